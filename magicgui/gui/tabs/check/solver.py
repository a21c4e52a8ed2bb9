"""Solving the grid: its rules, its answer, the other answers, and the working."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QWidget

from magicgui.core.draft import Draft
from magicgui.core.errors import Progress
from magicgui.core.grid import Grid
from magicgui.core.rules import NO_RULES, Question
from magicgui.core.text import tr
from magicgui.core.work.tabs import GridWork
from magicgui.gui.kit import widgets as w
from magicgui.gui.kit.feedback import Feedback
from magicgui.gui.kit.player import Player
from magicgui.gui.tabs.check.rules_form import RulesForm

if TYPE_CHECKING:
    from magicgui.core.solve import Solution
    from magicgui.core.solve.counting import Count
    from magicgui.core.solve.working import WorkedStep

_COUNTED_UNASKED = 4  # Up to this order, a count is over at once.


def question_in(work: GridWork) -> Question:
    work.draft.refuse_typos(letters=True)
    return Question(work.draft.grid, work.rules, work.draft.typos)


class Solver(QWidget):
    """An answer becomes the tab's work. The working is only a view of the question."""

    proposed = Signal(object, bool)  # new work, and whether it belongs to the last undo step
    changed = Signal()  # there is something else to show of the same work

    def __init__(self, work: GridWork, feedback: Feedback) -> None:
        super().__init__()
        self._feedback = feedback
        self._work = self._asked = work
        self._answered: GridWork | None = None
        self._edited: GridWork | None = None  # by the last change to the rules
        self._solution: Solution | None = None
        self._index, self._counts = 0, list["Count"]()
        self._steps: list[WorkedStep] = []
        self._solving, self._counting = feedback.job(self), feedback.job(self)

        self.form = RulesForm()
        self.solve = w.button(
            tr("Solve"), tr("Fill in the blanks, or find why not"), self._solve, "primary"
        )
        self.how = w.button(
            tr("Show how"), tr("Work it out a cell at a time"), self._toggle_working
        )
        self.how.setCheckable(True)
        self.previous = w.button(tr("Previous"), tr("The solution before"), partial(self._turn, -1))
        self.next = w.button(tr("Next"), tr("Another solution"), partial(self._turn, 1))
        self.count = w.button(tr("How many?"), tr("Count every solution"), self._count)
        self.position = w.label(centred=True)
        self._others = w.group(
            w.row(self.previous, self.next, equal=True), self.position, self.count
        )
        self.setLayout(w.column(self.form, w.row(self.solve, self.how, equal=True), self._others))
        self.player = Player()  # The tab puts it under the board.
        self.player.speed.setCurrentIndex(0)

        self._ticker = QTimer(self, interval=200)
        self._ticker.timeout.connect(self._show)
        self.form.edited.connect(self._edit_rules)
        self.form.submitted.connect(self._solve)
        self.player.moved.connect(self.changed)

    @property
    def solution(self) -> "Solution | None":
        """The solver's finding, while it is what the board shows."""
        found = self._solution
        if found and found.square is None:
            return found
        return found if self._work is self._answered or self.working else None

    @property
    def working(self) -> bool:
        return bool(self._steps)

    @property
    def step(self) -> "WorkedStep | None":
        """None before the first step. The last one stays once the working is over."""
        done = min(self.player.done or 0, len(self._steps))
        return self._steps[done - 1] if done else None

    def follow(self, work: GridWork) -> None:
        if work is not self._asked and work is not self._answered:
            self._asked, self._answered, self._solution = work, None, None
            self._counting.cancel()
        if work.rules != self.form.rules_so_far():
            self.form.show_rules(work.rules)
        self._solving.cancel()
        self._work = work
        self._edited = work if work is self._edited else None
        self._set_steps([])

    def show_if_needed(self, has_blanks: bool) -> None:
        in_use = self._work.rules != NO_RULES or self._edited or self._work is self._answered
        self.setVisible(bool(has_blanks or in_use))
        for button in (self.solve, self.how):
            button.setVisible(has_blanks or self._work is self._answered)

    def _edit_rules(self) -> None:
        amend = self._work is self._edited
        self._edited = replace(self._asked, rules=self.form.rules_so_far())
        self.proposed.emit(self._edited, amend)

    def _solve(self, then: Callable[[Grid], None] | None = None) -> None:
        from magicgui.core.solve import answer

        def done(solution: "Solution") -> None:
            self._solution, self._index, self._counts = solution, 0, []
            if solution.square is None:
                self._set_steps([])
                self.changed.emit()
            else:
                (then or self._show_answer)(solution.square)

        with self._feedback.complaining():
            self.form.rules()
            self._counting.cancel()
            self._solving.run(partial(answer, question_in(self._asked)), done, tr("Solving"))

    def _show_answer(self, square: Grid) -> None:
        amend = self._work is self._answered
        self._answered = GridWork(Draft(square), rules=self._asked.rules)
        self.proposed.emit(self._answered, amend)
        if not self._counts and len(square) <= _COUNTED_UNASKED:
            self._count()

    def _turn(self, by: int) -> None:
        from magicgui.core.solve.counting import nth_square

        def done(square: Grid | None) -> None:
            if square is None:
                self._feedback.noted.emit(tr("There are no more solutions to show."))
            else:
                self._index = index
                self._show_answer(square)

        if self._solution:
            index = self._index + by
            self._solving.run(partial(nth_square, self._solution, index), done, tr("Solving"))

    def _count(self) -> None:
        from magicgui.core.solve.counting import counts

        def work(solution: "Solution", progress: Progress) -> None:
            for count in counts(solution, progress):
                latest[:] = [count]

        if self._solution:
            self._counts = latest = list["Count"]()
            self._counting.run(
                partial(work, self._solution), lambda _: self._show(), tr("Counting")
            )
            self._ticker.start()

    def _toggle_working(self) -> None:
        self.how.setChecked(self.working)
        if not self.stop_working():
            self.start_working()

    def start_working(self, at: int = 1) -> None:
        def explain(square: Grid) -> None:
            from magicgui.core.solve.working import worked

            solution = self._solution
            assert solution is not None
            self._solving.run(
                lambda progress: [*worked(solution, square, progress)], done, tr("Solving")
            )

        def done(steps: "list[WorkedStep]") -> None:
            if self._work is not self._asked:
                self.proposed.emit(self._asked, False)
            self._set_steps(steps)
            self.player.go(at)

        if self._work is self._answered:
            explain(self._work.draft.grid)
        else:
            self._solve(explain)

    def stop_working(self) -> bool:
        if was_working := self.working:
            self._set_steps([])
            self.changed.emit()
        return was_working

    def _set_steps(self, steps: "list[WorkedStep]") -> None:
        self._steps = steps
        self.player.load(len(steps))
        self.player.setVisible(self.working)
        self.how.setChecked(self.working)
        self._show()

    def _show(self) -> None:
        found = self._solution if self._work is self._answered else None
        self._others.setVisible(bool(found and found.solutions == "many"))
        count = self._counts[-1] if self._counts else None
        if not self._counting.busy:
            self._ticker.stop()
        if not found:
            return
        facts = {"index": self._index + 1, "count": count and count.found}
        said = tr("Solution {index:,}", **facts)
        if found.listed is None:
            said = tr("Solution {index:,} of endlessly many", **facts)
        elif count and count.unlike:
            said = tr(
                "Solution {index:,} of {count:,} ({unlike:,} apart from turns and flips)",
                **facts,
                unlike=count.unlike,
            )
        elif count and count.finished:
            said = tr("Solution {index:,} of {count:,}", **facts)
        elif count:
            said = tr("Solution {index:,} of at least {count:,}", **facts)
        self.position.setText(said)
        finished = bool(count and count.finished)
        self.previous.setEnabled(self._index > 0)
        self.next.setEnabled(not (finished and facts["index"] == facts["count"]))
        self.count.setVisible(
            bool(found.listed) and not finished and len(found.question.grid) > _COUNTED_UNASKED
        )
        self.count.setEnabled(not self._counting.busy)
