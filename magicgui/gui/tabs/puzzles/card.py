"""A card in the tray, and the stars for a puzzle that is solved."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent, QPolygonF
from PySide6.QtWidgets import QAbstractButton, QWidget

from magicgui.core.exact import Number
from magicgui.core.explain.scene import CardLook
from magicgui.gui.board import ink
from magicgui.gui.board.cards import paint_card, write_number
from magicgui.gui.kit import theme
from magicgui.gui.kit.widgets import ENTER_KEYS

_GOLD = "#f5b301"


class Card(QAbstractButton):
    """A card in the tray. With no number, it is a large button that bears words."""

    def __init__(self, table: QWidget, text: str, number: Number | None = None, digits: int = 1):
        super().__init__(table)
        self.number, self._digits = number, digits
        self.look: CardLook = "plain"
        self.setText(text)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, rect = theme.colours(self), ink.inset(QRectF(self.rect()), 1)
        with QPainter(self) as painter:
            face = paint_card(painter, rect, self.look, colours)
            if self.number is None:
                room = ink.inset(face, 0.08 * min(face.width(), face.height()))
                word = max(ink.text_width(word, 100, bold=True) for word in self.text().split())
                size = int(min(0.45 * room.height(), 96 * room.width() / word))
                ink.write_paragraph(painter, room, self.text(), size, bold=True, centred=True)
            elif self.look != "gone":
                write_number(painter, face, self.number, self._digits)
            if self.hasFocus():
                ink.outline(painter, QRectF(self.rect()), colours.move, 3)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self.click()
        else:
            super().keyPressEvent(event)


def paint_stars(painter: QPainter, room: QRectF, gap: float, share: float) -> None:
    """Three on each side of the gap. They grow one after another as `share` goes from 0 to 1."""
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(_GOLD))
    pitch = min(0.7 * room.height(), (room.width() - gap) / 7)
    for i in range(3):
        grown = min(max(2 * share - i / 2, 0), 1)
        radius = pitch * (0.5 - 0.09 * i) * grown
        for way in (-1, 1):
            centre = room.center() + QPointF(way * (gap / 2 + (i + 0.9) * pitch), 0)
            turns = (math.pi * (k / 5 + way * (1 - grown) / 2) for k in range(10))
            corners = [
                centre + QPointF(math.sin(turn), -math.cos(turn)) * radius * (0.48 if k % 2 else 1)
                for k, turn in enumerate(turns)
            ]
            painter.drawPolygon(QPolygonF(corners))
