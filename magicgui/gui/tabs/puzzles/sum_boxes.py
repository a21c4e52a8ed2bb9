"""Boxes on the card table, for a pupil to write the total in, or the sum of each line."""

from collections.abc import Mapping, Sequence
from functools import partial

from PySide6.QtCore import QObject, QPointF, QRectF, Qt, Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from magicgui.core.errors import InputError
from magicgui.core.exact import Number, pretty
from magicgui.core.grid import Line
from magicgui.core.numerals import typed_number
from magicgui.core.puzzles.words import DIAGONAL_ARROWS, NOT_THE_TOTAL, sum_name
from magicgui.core.text import tr
from magicgui.gui.board.layout import DIGIT_WIDTH
from magicgui.gui.board.view import Board
from magicgui.gui.kit import widgets as w


class SumBoxes(QObject):
    typed = Signal(tuple, bool)  # every box's text; and whether it carries on the last typing

    def __init__(self, table: QWidget, board: Board) -> None:
        super().__init__(table)
        self._table, self._board = table, board
        self._wanted: Mapping[Line | None, Number] = {}
        self._boxes: list[QLineEdit] = []
        self._typing: QLineEdit | None = None  # Half a number is not marked wrong.
        self._marks = True
        self._label = w.label(tr("Total"), centred=True)
        self._wrong = w.label(str(NOT_THE_TOTAL), role="bad", centred=True)
        for label in (self._label, self._wrong):
            label.setParent(table)

    def show_sums(
        self, wanted: Mapping[Line | None, Number], texts: Sequence[str], marks: bool
    ) -> None:
        self._wanted, self._marks = wanted, marks
        while len(self._boxes) < len(wanted):
            box = QLineEdit(self._table, alignment=Qt.AlignmentFlag.AlignCenter, maxLength=40)
            box.textEdited.connect(partial(self._edited, box))
            box.editingFinished.connect(self._finish_typing)
            box.returnPressed.connect(partial(self._move_on, len(self._boxes) + 1))
            self._boxes.append(box)
        for index, box in enumerate(self._boxes):
            if box.hasFocus() and index >= len(wanted):
                self._board.setFocus()
            box.setVisible(index < len(wanted))
            if box.text() != (text := "".join(texts[index : index + 1])):
                box.setText(text)
        self._label.setVisible(None in wanted)
        self._mark()

    def arrange(self, tray: QRectF, unit: float) -> QRectF:
        """A box for the total takes the top of the tray. The result is what is left of that."""
        places = self._board.places
        digits = max((len(pretty(total)) for total in self._wanted.values()), default=1)
        for line, box in zip(self._wanted, self._boxes, strict=False):
            if line:
                rect, size = places.total_rect(line), places.margins.total_font
                centre = rect.center() + QPointF(self._board.pos())
                rect = QRectF(0, 0, min(rect.width(), places.cell) - size / 2, 1.5 * size)
                rect.moveCenter(centre)
            else:
                size = min(max(1.5 * unit, tray.height() / 16), tray.width() / 8)
                rect = QRectF(tray.center().x(), tray.top() + size, 3.8 * size, 1.8 * size)
                self._label.setGeometry(rect.translated(-rect.width(), 0).toRect())
                self._label.setStyleSheet(_font(0.9 * size))
                under = QRectF(tray.left(), rect.bottom(), tray.width(), 1.6 * size)
                self._wrong.setGeometry(under.toRect())
                self._wrong.setStyleSheet(_font(0.65 * size))
                tray = tray.adjusted(0, 4.2 * size, 0, 0)
            box.setGeometry(rect.toRect())
            box.setPlaceholderText(DIAGONAL_ARROWS.get(line.kind, "") if line else "")
            box.setStyleSheet(_font(min(size, (rect.width() - 10) / (DIGIT_WIDTH * digits))))
            box.setAccessibleName(str(sum_name(line)))
        return tray

    def _edited(self, box: QLineEdit, _text: str) -> None:
        carries_on, self._typing = box is self._typing, box
        self.typed.emit(tuple(each.text() for each in self._boxes[: len(self._wanted)]), carries_on)

    def _finish_typing(self) -> None:
        self._typing = None
        self._mark()

    def _move_on(self, index: int) -> None:
        (self._boxes[index] if index < len(self._wanted) else self._board).setFocus()

    def _mark(self) -> None:
        for total, box in zip(self._wanted.values(), self._boxes, strict=False):
            role, verdict = "sum", ""
            if self._marks and box.text().strip() and box is not self._typing:
                is_right = _number(box.text()) == total
                role, verdict = ("right", tr("Right")) if is_right else ("wrong", tr("Not right"))
            box.setToolTip(verdict)
            box.setProperty("role", role)
            box.style().polish(box)
        self._wrong.setVisible(None in self._wanted and self._boxes[0].property("role") == "wrong")


def _number(text: str) -> Number | None:
    try:
        return typed_number(text)
    except InputError:
        return None


def _font(size: float) -> str:
    return f"font-size: {max(int(size), 8)}px;"  # not translated
