"""The Gallery button: famous squares, even when turned or flipped, and all 880 of order 4."""

import json
from functools import partial
from typing import Any, NamedTuple

import numpy as np
from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QMenu

from magicgui.core.draft import Draft
from magicgui.core.grid import Grid, as_grid
from magicgui.core.patterns.order_four import Listed, frenicle_squares, look_up, squares_by_type
from magicgui.core.patterns.same_square import SYMMETRY_NAMES, symmetry_between
from magicgui.core.text import Message, Words, tr, translated
from magicgui.formats.assets import asset
from magicgui.gui.kit import dialogs
from magicgui.gui.kit import widgets as w
from magicgui.gui.kit.feedback import Feedback


class Famous(NamedTuple):
    name: str
    about: str
    grid: list[list[Any]]  # A cell is a number or an expression.

    @property
    def draft(self) -> Draft:
        cells = np.ndenumerate(np.array(self.grid, dtype=object))
        texts = {(r, c): v for (r, c), v in cells if isinstance(v, str)}
        numbers = [[None if isinstance(v, str) else v for v in row] for row in self.grid]
        return Draft(as_grid(numbers), texts)


def read_gallery() -> list[Famous]:
    return [Famous(**each) for each in json.loads(asset("gallery.json").read_text("utf-8"))]


class Gallery(QObject):
    chosen = Signal(object)  # a Draft

    def __init__(self, squares: list[Famous], feedback: Feedback) -> None:
        self.button = w.button(tr("Gallery"), tr("Famous squares"), None)
        super().__init__(self.button)
        self.number = w.label()  # of the tab's square, if it is one of the 880
        self.number.setToolTip(tr("Its place among the 880 squares of order 4, and its type of 12"))
        self._listed: Listed | None = None
        self._squares = squares
        self._listing, self._numbering = feedback.job(self), feedback.job(self)
        self.button.setMenu(menu := QMenu(self.button))
        for famous in squares:
            menu.addAction(translated(famous.name), partial(self._choose, famous))
        menu.addSeparator()
        menu.addAction(tr("All 880 squares of order 4…"), self._browse)

    def _choose(self, famous: Famous) -> None:
        self.chosen.emit(famous.draft)

    def _browse(self) -> None:
        from magicgui.gui.tabs.check.order_four_dialog import OrderFourDialog

        def show(by_type: dict[int, list[int]]) -> None:
            dialog = OrderFourDialog(self.button.window(), by_type, self._listed)
            dialog.chosen.connect(lambda square: self.chosen.emit(Draft(square)))
            dialogs.open_once(dialog)

        self._listing.run(lambda _: squares_by_type(), show, tr("Listing"))

    def number_square(self, square: Grid | None) -> None:
        """Give a normal square's number and type, if its order is 4."""
        self._numbering.cancel()
        self._show_number(None)
        if square is not None and len(square) == 4:
            derived = bool(frenicle_squares.cache_info().currsize)
            self._numbering.run(lambda _: look_up(square), self._show_number, quick=derived)

    def _show_number(self, listed: Listed | None) -> None:
        self._listed = listed
        said = listed and tr(
            "Frénicle number {frenicle}\nDudeney type {dudeney}", **listed._asdict()
        )
        w.tell(self.number, said or "")

    def about(self, draft: Draft) -> Words | None:
        """What the gallery knows of this grid."""
        same_order = [each for each in self._squares if len(each.grid) == len(draft.grid)]
        if not same_order:
            return None
        cells: Grid = draft.grid.astype(object)
        for cell, text in draft.typos.items():
            cells[cell] = text
        for famous in same_order:
            symmetry = symmetry_between(np.array(famous.grid, dtype=object), cells)
            name = translated(famous.name)
            if symmetry:
                how = SYMMETRY_NAMES[symmetry]
                return Message("This is the gallery’s “{name}”, {how}.", name=name, how=how)
            if symmetry == 0:
                return Message("{name}. {story}", name=name, story=translated(famous.about))
        return None
