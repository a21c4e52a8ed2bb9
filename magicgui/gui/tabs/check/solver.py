"""Solving the grid: its rules, its answer, and the other answers."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QWidget

from magicgui.core.draft import Draft
from magicgui.core.errors import Progress
from magicgui.core.grid import Grid
from magicgui.core.rules import NO_RULES
from magicgui.core.text import tr
from magicgui.core.work.tabs import GridWork, Solved
from magicgui.gui.kit import widgets as w
from magicgui.gui.kit.feedback import Feedback
from magicgui.gui.tabs.check.rules_form import RulesForm

if TYPE_CHECKING:
    from magicgui.core.solve import Solution
    from magicgui.core.solve.counting import Count

_COUNTED_UNASKED = 4  # Up to this order, a count is over at once.


class Solver(QWidget):
    proposed = Signal(object, bool)  # new work, and whether it belongs to the last undo step
    working_wanted = Signal(bool)

    def __init__(self, work: GridWork, feedback: Feedback) -> None:
        super().__init__()
        self._work, self._feedback = work, feedback
        self._editing = self._edited = False  # the rules: just now, and as the last change
        self._counted: Solution | None = None
        self._counts: list[Count] = []  # The counting thread keeps its latest here.
        self._solving, self._counting = feedback.job(self), feedback.job(self)

        self.form = RulesForm()
        self.solve = w.button(
            tr("Solve"), tr("Fill in the blanks, or find why not"), self._solve, "primary"
        )
        self.how = w.toggle(tr("Show how"), tr("Work it out a cell at a time"), self._ask_how)
        self.previous = w.button(tr("Previous"), tr("The solution before"), partial(self._turn, -1))
        self.next = w.button(tr("Next"), tr("Another solution"), partial(self._turn, 1))
        self.count = w.button(tr("How many?"), tr("Count every solution"), self._count)
        self.position = w.label(centred=True)
        self._others = w.group(
            w.row(self.previous, self.next, equal=True), self.position, self.count
        )
        self.setLayout(w.column(self.form, w.row(self.solve, self.how, equal=True), self._others))
        self._ticker = QTimer(self, interval=200)
        self._ticker.timeout.connect(self._show)
        self.form.edited.connect(self._edit_rules)
        self.form.submitted.connect(self._solve)

    @property
    def _answered(self) -> Solved | None:
        work = self._work
        return work.solved if work.asked is not work.draft else None

    def follow(self, work: GridWork) -> None:
        self._work, self._edited = work, self._editing
        if work.rules != self.form.rules_so_far():
            self.form.show_rules(work.rules)
        self._solving.cancel()
        solution = self._answered.solution if self._answered else None
        if solution is not self._counted:
            self._counting.cancel()
            self._counted, self._counts = solution, []
            if work.order <= _COUNTED_UNASKED:
                self._count()
        self._show()

    def show_if_needed(self, has_blanks: bool) -> None:
        can_solve = has_blanks or bool(self._answered)
        self.setVisible(can_solve or self._edited or self._work.rules != NO_RULES)
        for button in (self.solve, self.how):
            button.setVisible(can_solve)

    def _edit_rules(self) -> None:
        self._editing = True
        self.proposed.emit(GridWork(self._work.asked, rules=self.form.rules_so_far()), self._edited)
        self._editing = False

    def _ask_how(self, on: bool) -> None:
        self.how.setChecked(not on)
        with self._feedback.complaining():
            self.form.rules()
            self.working_wanted.emit(on)

    def _solve(self) -> None:
        from magicgui.core.solve import answer

        def done(solution: "Solution") -> None:
            self._propose(Solved(work.asked, solution), solution.shown)

        with self._feedback.complaining():
            self.form.rules()
            work = self._work
            self._solving.run(partial(answer, work.question(work.asked)), done, tr("Solving"))

    def _propose(self, solved: Solved, answer: Draft | None) -> None:
        draft, amend = answer or solved.asked, answer is None or bool(self._answered)
        self.proposed.emit(GridWork(draft, rules=self._work.rules, solved=solved), amend)

    def _turn(self, by: int) -> None:
        from magicgui.core.solve.counting import nth_square

        def done(solved: Solved, square: Grid | None) -> None:
            if square is None:
                self._feedback.noted.emit(tr("There are no more solutions to show."))
            else:
                self._propose(solved, Draft(square))

        if self._answered:
            solved = self._answered._replace(position=self._answered.position + by)
            finding = partial(nth_square, solved.solution, solved.position)
            self._solving.run(finding, partial(done, solved), tr("Solving"))

    def _count(self) -> None:
        def work(solution: "Solution", progress: Progress) -> None:
            from magicgui.core.solve.counting import counts

            for count in counts(solution, progress):
                latest[:] = [count]

        if self._counted:
            self._counts = latest = list["Count"]()
            self._counting.run(partial(work, self._counted), lambda _: self._show(), tr("Counting"))
            self._ticker.start()

    def _show(self) -> None:
        found, position = self._counted, self._answered.position if self._answered else 0
        self._others.setVisible(bool(found and found.solutions == "many" and not found.expressions))
        count = self._counts[-1] if self._counts else None
        if not self._counting.busy:
            self._ticker.stop()
        if not found:
            return
        facts = {"index": position + 1, "count": count and count.found}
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
        self.previous.setEnabled(position > 0)
        self.next.setEnabled(not (finished and facts["index"] == facts["count"]))
        self.count.setVisible(
            bool(found.listed) and not finished and len(found.question.grid) > _COUNTED_UNASKED
        )
        self.count.setEnabled(not self._counting.busy)
