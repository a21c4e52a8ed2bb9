"""A button whose sign is drawn, because a font may lack it or show it as an emoji."""

from collections.abc import Callable

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QPushButton

from magicgui.gui.board import ink
from magicgui.gui.kit import theme
from magicgui.gui.kit.widgets import described

_ON: list[tuple[float, float, float, float]] = [(-0.25, -0.5, 0.3, 0), (0.3, 0, -0.25, 0.5)]
_LAST = [*_ON, (0.5, -0.5, 0.5, 0.5)]
_DOTS = [(x, 0.0, x + 0.02, 0.0) for x in (-0.5, 0, 0.5)]
_SIGNS = {
    "first": (-1, _LAST),
    "back": (-1, _ON),
    "on": (1, _ON),
    "last": (1, _LAST),
    "more": (1, _DOTS),
}


class SignButton(QPushButton):
    def __init__(self, sign: str, name: str, tip: str, slot: Callable[[], object]) -> None:
        super().__init__("    ")
        self._sign = sign
        described(self, name, tip)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.clicked.connect(lambda: slot())

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        (way, strokes), colours = _SIGNS[self._sign], theme.colours(self)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(QRectF(self.rect()).center())
            painter.scale(way * 0.4 * self.height(), 0.4 * self.height())
            painter.setPen(ink.pen(colours.muted if self.isFlat() else colours.ink, 0.18))
            painter.drawLines([QLineF(*stroke) for stroke in strokes])
