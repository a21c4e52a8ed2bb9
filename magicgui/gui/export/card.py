"""A square as a card to give away. Lengths are in tenths of a millimetre."""

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPageSize, QPainter

from magicgui.core.explain import Scene
from magicgui.core.text import tr
from magicgui.gui.board import ink
from magicgui.gui.board.layout import Layout
from magicgui.gui.board.painter import paint
from magicgui.gui.export.pages import Pages
from magicgui.gui.kit.theme import LIGHT

_MARGIN, _SIDE = 150, 1280


def card_page(title: str, scene: Scene, about: str, paper: QPageSize.PageSizeId) -> Pages:
    size = QPageSize(paper).size(QPageSize.Unit.Millimeter) * 10
    border = ink.inset(QRectF(QPointF(), size), _MARGIN)
    middle = border.center()
    grid = QRectF(middle.x() - _SIDE / 2, middle.y() - _SIDE / 2 + 40, _SIDE, _SIDE)

    def band(top: float, height: float) -> QRectF:
        return QRectF(border.left() + 160, top, border.width() - 320, height)

    def draw(painter: QPainter, _: int) -> None:
        ink.outline(painter, border, LIGHT.accent, 16)
        ink.outline(painter, ink.inset(border, 36), LIGHT.accent, 4)
        paint(painter, scene, Layout.filling(scene.order, grid, rule_width=4), LIGHT)
        painter.setPen(ink.pen(LIGHT.ink, 3))
        ink.write_paragraph(painter, band(grid.top() - 560, 300), title, 104, True, centred=True)
        ink.write_paragraph(painter, band(grid.bottom() + 70, 380), about, 58, centred=True)
        label, line = tr("Name"), QRectF(grid.left(), grid.top() - 190, _SIDE, 80)
        ink.write(painter, line, label, 58, align=ink.LEFT)
        start, y = line.left() + ink.text_width(label, 58) + 25, line.bottom() - 15
        painter.drawLine(QLineF(start, y, line.right(), y))

    return Pages(title, size, draw, paper=paper)
