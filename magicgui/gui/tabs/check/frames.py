"""The Check tab's frames. They need no widget, so any thread may make them."""

from dataclasses import dataclass, replace
from datetime import date
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QDate, QLocale

from magicgui.core.check import examine, examine_question
from magicgui.core.check.report import LetterReport, Report
from magicgui.core.errors import InputError, Progress
from magicgui.core.exact import Number
from magicgui.core.explain import Explanation, Frame
from magicgui.core.explain import patterns as told
from magicgui.core.explain.centre import three_centres
from magicgui.core.explain.scene import Mark, draft_scene
from magicgui.core.explain.totals import totals, with_swap
from magicgui.core.explain.working import MISSING, with_answer, working
from magicgui.core.grid import Cell, Grid, Line
from magicgui.core.patterns.groups import FOURS, Pattern, patterns
from magicgui.core.text import Message, Paragraph, Verbatim, Words, tr
from magicgui.core.work.tabs import GridWork
from magicgui.core.work.views import THREE_CENTRES, CheckView
from magicgui.gui.kit.results import AnyResults, AtOnce

if TYPE_CHECKING:
    from magicgui.core.solve import Solution
    from magicgui.core.solve.working import WorkedStep

TOPICS = ("patterns", "collecting", THREE_CENTRES)  # of the Patterns panel

_QUICK_PATTERNS = 16  # the order up to which they are found within a few frames
_MAX_ADDED_UP = 20  # Above this order, PageDown scrolls unless the totals are hidden.


def for_slide(work: GridWork, view: CheckView, caption: str, results: AtOnce) -> Explanation:
    checked = Checked(work, view, *judge(work, results.progress), results)
    return checked.explain(Paragraph(), for_class=True)


def judge(work: GridWork, progress: Progress) -> tuple[Report, str]:
    """The report, and what is wrong if the text or the rules had to be left out of it."""
    try:
        return examine_question(work.question(work.draft), progress), ""
    except InputError as error:
        return examine(work.draft.grid, None, progress), str(error)


@dataclass(frozen=True)
class Checked:
    work: GridWork
    view: CheckView
    report: Report | None  # once it is ready
    refusal: str  # why the rules cannot judge this grid
    results: AnyResults

    def explain(self, remark: Words, for_class: bool) -> Explanation:
        """The `remark` is said when there is nothing else to say."""
        work, view, rest = self.work, self.view, self._at_rest(remark, for_class)
        if view.topic == "working":
            solving = partial(_worked_out, work, view.solution)
            if found := self.results.get(("working", view.solution), solving, tr("Solving")):
                unworked = replace(rest, sentence=found[0].words, reveals=True)
                return working(*found, view.hidden) if found[1] else Explanation.of(unworked)
            return Explanation.of(rest)
        if view.topic == THREE_CENTRES:
            return three_centres()
        if view.topic not in TOPICS:
            adds_up = view.hidden or work.order <= _MAX_ADDED_UP
            is_stuck = rest.reveals or self.refusal
            return totals(rest, view) if adds_up and not is_stuck else Explanation.of(rest)
        (shapes, instead), key = self.patterns(), self.pattern_key()
        if key == FOURS and view.topic == "collecting":
            return told.collecting(rest, shapes[key], work.groups, view)
        if key in shapes:
            return told.pattern_tour(rest, shapes[key])
        return told.pairs(rest) if key else Explanation.of(replace(rest, sentence=instead))

    def _at_rest(self, remark: Words, for_class: bool) -> Frame:
        work, report = self.work, self.report
        strangers: dict[Cell, Mark] = dict.fromkeys(report.strangers if report else (), "fault")
        scene = draft_scene(work.draft, birthday_marks(work) | strangers, letters=True)
        scene = replace(scene, report=report, ring_repeats=True, running_sums=not for_class)
        if not (for_class or self.view.hidden or self.view.topic):  # A class looks for it first.
            scene = with_swap(scene)
        unfinished = work.solved or (report and report.blanks)
        question: Words = MISSING if unfinished else Message("Is it magic?")
        if work.made_for is not None and not self.view.hidden:
            question = made_title(work.made_for)
        if self.refusal:
            return Frame(question, scene, Verbatim(self.refusal), "bad")
        if not work.solved:
            return Frame(question, scene, remark)
        solution = work.solved.solution
        if solution.square is None:  # That verdict was asked for.
            return Frame(question, scene, solution.words, reveals=True)
        return Frame(question, with_answer(scene, solution), solution.words)

    def patterns(self) -> tuple[dict[str, Pattern], Words]:
        found = None
        if self.report and self.view.topic in TOPICS:
            search = partial(_search, self.work.draft.grid, self.report)
            quick = self.work.order <= _QUICK_PATTERNS
            found = self.results.get("patterns", search, tr("Looking for patterns"), quick=quick)
        return found or ({}, Message("Looking for patterns…"))

    def pattern_names(self) -> dict[str, Words]:
        names = {key: pattern.title for key, pattern in self.patterns()[0].items()}
        has_pairs = FOURS in names and self.report and self.report.verdict == "normal"
        return names | {told.PAIRS: told.PAIRS_NAME} if has_pairs else names

    def pattern_key(self) -> str:
        names = self.pattern_names()
        key = FOURS if self.view.topic == "collecting" else self.view.pattern
        return key if key in names else next(iter(names), "")


def _search(grid: Grid, report: Report, progress: Progress) -> tuple[dict[str, Pattern], Words]:
    """The patterns, and what to say if there are none."""
    none = Message("No quadrant, block, broken diagonal or other such group makes the total.")
    if isinstance(report, LetterReport):
        none = Message("Patterns are found among numbers, not letters.")
    elif report.blanks:
        none = Message("No group makes the total yet. Fill in more cells.")
    if report.target is None:
        return {}, none
    try:
        return patterns(grid, report.target, report.rules, progress), none
    except InputError as error:
        return {}, Verbatim(str(error))


def _worked_out(
    work: GridWork, position: int, progress: Progress
) -> "tuple[Solution, list[WorkedStep]]":
    """The working towards one of the solutions. With none, there are no steps."""
    from magicgui.core.solve import answer
    from magicgui.core.solve.counting import nth_square
    from magicgui.core.solve.working import worked

    solution = answer(work.question(work.asked), progress)
    square = nth_square(solution, position, progress)
    return solution, [] if square is None else [*worked(solution, square, progress)]


def made_title(made_for: date | Number) -> Words:
    if not isinstance(made_for, date):
        return Message("A magic square for {total}", total=made_for)
    day = QDate(made_for.year, made_for.month, made_for.day)
    # Translators: a date's order: d is the day, MMMM or M the month, and yyyy the year.
    written = QLocale().toString(day, tr("d\u00a0MMMM\u00a0yyyy"))
    return Message("A magic square for {date}", date=written)


def birthday_marks(work: GridWork, mark: Mark = "lit") -> dict[Cell, Mark]:
    dated = isinstance(work.made_for, date) and work.order == 4
    return dict.fromkeys(Line("row").cells(4), mark) if dated else {}
