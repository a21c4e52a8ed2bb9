"""The buttons that make a square to order, and print it as a card."""

from datetime import date
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from magicgui.core.draft import Draft
from magicgui.core.explain.scene import Scene
from magicgui.core.grid import Grid
from magicgui.core.text import Message, Paragraph, Words, tr
from magicgui.core.work.tabs import GridWork
from magicgui.gui.kit import dialogs
from magicgui.gui.kit import widgets as w
from magicgui.gui.kit.feedback import Feedback
from magicgui.gui.tabs.check.frames import birthday_marks, made_title

if TYPE_CHECKING:
    from magicgui.core.solve.to_order import Made
    from magicgui.gui.tabs.check.make_dialog import MakeDialog, Request


class Maker(QWidget):
    made = Signal(object)  # a GridWork

    def __init__(self, work: GridWork, feedback: Feedback) -> None:
        super().__init__()
        self._work, self._feedback = work, feedback
        self._making, self._printing = feedback.job(self), feedback.job(self, writes=True)
        self.make = w.button(
            tr("Make a square…"),
            tr("With your own total, or for a birthday"),
            lambda: self._dialog.open(),
        )
        self.print = w.button(
            tr("Print as a card…"), tr("With its title, on one page"), self._print
        )
        self.setLayout(w.column(self.print, self.make))

    @cached_property
    def _dialog(self) -> "MakeDialog":
        from magicgui.gui.tabs.check.make_dialog import MakeDialog

        dialog = MakeDialog(self.window())
        dialog.requested.connect(self._make)
        return dialog

    def _make(self, request: "Request") -> None:
        def done(made: "Made") -> None:
            self.made.emit(
                GridWork(Draft(made.square), about=made.words, made_for=request.made_for)
            )

        self._making.run(request.make, done, tr("Making"))

    def follow(self, work: GridWork) -> None:
        self._work = work
        self.print.setVisible(work.made_for is not None)

    def _print(self) -> None:
        from magicgui.gui.export.card import card_page
        from magicgui.gui.export.pages import locale_paper, print_pages

        if (made_for := self._work.made_for) is not None:
            grid, paper = self._work.draft.grid, locale_paper()
            # A tint alone, since a lit cell's outline would thicken the grid's top edge.
            scene = Scene(grid, marks=birthday_marks(self._work, "changed"))
            about = _about(grid, isinstance(made_for, date))
            card = card_page(str(made_title(made_for)), scene, str(about), paper)
            work, say = partial(print_pages, card), self._feedback.noted.emit
            dialogs.ask_to_print(self.window(), paper, self._printing, work, say)


def _about(grid: Grid, dated: bool) -> Words:
    top_row = Message("The top row is the date: the day, the month, and the year in two halves.")
    total = Message("Every row, column and diagonal makes {total}.", total=sum(grid[0].tolist()))
    return Paragraph(top_row if dated else None, total)
