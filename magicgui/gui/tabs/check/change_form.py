"""The form that moves or changes every cell."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal

from magicgui.core import variety
from magicgui.core.check.report import Report
from magicgui.core.draft import Draft
from magicgui.core.errors import InputError, Progress
from magicgui.core.grid import Grid
from magicgui.core.patterns.transforms import TRANSFORMS, Transform, Transformed, transformed
from magicgui.core.rules import NO_RULES
from magicgui.core.text import Words, tr
from magicgui.core.work.tabs import GridWork
from magicgui.gui.kit import widgets as w
from magicgui.gui.kit.feedback import Feedback
from magicgui.gui.kit.jobs import QUICK_CELLS
from magicgui.gui.tabs.change_panel import ChangePanel


class ChangeForm(ChangePanel):
    made = Signal(object)  # a Transformed

    def __init__(self, work: GridWork, feedback: Feedback) -> None:
        kinds = {
            tr("Add to each"): variety.added,
            tr("Multiply each by"): variety.multiplied,
            tr("Make the total"): None,
        }
        kind = w.chooser(tr("Change"), tr("What to do to every cell"), kinds.items())
        amount = w.field(tr("Amount"), tr("A whole number, a decimal or a fraction"))
        go = w.button(tr("Go"), tr("Change every cell"), self._rescale)
        standard = w.button(*TRANSFORMS["standard"].texts(), partial(self._transform, "standard"))
        super().__init__(self._transform, standard, kind, w.row(amount, go))
        self.kind, self.amount, self.go = kind, amount, go
        self._work, self._feedback, self._changing = work, feedback, feedback.job(self)
        self._report: Report | None = None
        amount.returnPressed.connect(self._rescale)

    def follow(self, work: GridWork, report: Report | None) -> None:
        if work is not self._work:
            self._changing.cancel()
        self._work, self._report = work, report

    def _transform(self, how: Transform) -> None:
        change = partial(transformed, how, self._work.draft, self._work.rules)
        quick = how in ("turn", "flip") or self._work.order**2 <= QUICK_CELLS
        self._changing.run(change, self.made.emit, tr("Changing"), quick=quick)

    def _rescale(self) -> None:
        def done(made: tuple[Grid, Words]) -> None:
            self.made.emit(Transformed(Draft(made[0]), NO_RULES, made[1]))

        n = self._work.order
        with self._feedback.complaining():
            self._work.draft.refuse_typos()
            quick = n * n <= QUICK_CELLS and bool(self.kind.currentData() or n <= 4)
            self._changing.run(self._rescaling(), done, tr("Changing"), quick=quick)

    def _rescaling(self) -> Callable[[Progress], tuple[Grid, Words]]:
        from magicgui.core.solve.to_order import changed, changed_to_total

        grid, amount = self._work.draft.grid, w.number_in(self.amount)
        if change := self.kind.currentData():
            return partial(changed, grid, change, amount)
        if self._report is None or self._report.total is None or self._work.rules.product:
            raise InputError(
                tr("To change the total, the rows and columns must first agree on one.")
            )
        return partial(changed_to_total, grid, self._report.total, amount)
