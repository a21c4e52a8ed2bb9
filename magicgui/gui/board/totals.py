"""The margins: row and column numbers, and each line's total with a tick or its miss."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from magicgui.core.exact import pretty
from magicgui.core.grid import Line
from magicgui.gui.board import ink
from magicgui.gui.board.layout import Layout
from magicgui.gui.board.scene import Scene
from magicgui.gui.theme import Colours


def paint_margins(painter: QPainter, scene: Scene, layout: Layout, colours: Colours) -> None:
    n, m, area = scene.order, layout.margins, layout.area
    rows, columns = layout.visible()
    # A number is drawn only beside a cell that is mostly in view.
    rows_in = [r for r in rows if area.top() < layout.rect((r, 0)).center().y() < area.bottom()]
    columns_in = [
        c for c in columns if area.left() < layout.rect((0, c)).center().x() < area.right()
    ]
    if m.header_font:
        painter.setPen(QColor(colours.muted))
        painter.setFont(ink.font(m.header_font))
        for r in rows_in:
            rect = QRectF(area.left() - m.left, layout.rect((r, 0)).top(), m.left, layout.cell)
            painter.drawText(rect, ink.CENTRE, str(r + 1))
        height = m.header_font * 1.6
        for c in columns_in:
            rect = QRectF(layout.rect((0, c)).left(), area.top() - height, layout.cell, height)
            painter.drawText(rect, ink.CENTRE, str(c + 1))
    if m.total_font and scene.report:
        shown = {r: Line("row", r) for r in rows_in} | {
            n + c: Line("column", c) for c in columns_in
        }
        for index, line in (shown | {-2: Line("diagonal"), -1: Line("antidiagonal")}).items():
            _paint_total(painter, scene, layout, colours, line, index)


def _paint_total(
    painter: QPainter, scene: Scene, layout: Layout, colours: Colours, line: Line, index: int
) -> None:
    report, size = scene.report, layout.margins.total_font
    total = report.totals[index] if report else None
    if report is None or total is None:
        return
    judged = report.complete[index] and not scene.hide_totals
    off = total - report.target if judged and report.target is not None else None
    tone = colours.muted if off is None else colours.bad if off else colours.good
    rect = layout.total_rect(line)
    turned = line.kind == "column" and not layout.margins.upright
    painter.save()
    if line.kind == "column" and not turned:
        number = QRectF(rect.left(), rect.top() + 0.2 * size, rect.width(), 1.4 * size)
        mark = QRectF(rect.left(), number.bottom() - 0.1 * size, rect.width(), size)
    else:
        if turned:
            painter.translate(rect.topRight())
            painter.rotate(90)
            rect = QRectF(0, 0, rect.height(), rect.width())
        number = rect.adjusted(0.45 * size, 0, -1.45 * size, 0)
        mark = QRectF(number.right() - 0.05 * size, rect.top(), 1.6 * size, rect.height())
    painter.setPen(ink.pen(tone, max(1.2, size / 11)))
    if line.kind in ("diagonal", "antidiagonal"):
        # A short stroke carries the diagonal on to its total.
        down = line.kind == "diagonal"
        corner, way = rect.topLeft() if down else rect.bottomLeft(), QPointF(1, 1 if down else -1)
        painter.drawLine(corner + way * 0.14 * size, corner + way * 0.48 * size)
    ink.write(painter, number, "?" if scene.hide_totals else pretty(total), size, off is not None)
    if off:
        ink.write(painter, mark, pretty(off, signed=True), max(0.66 * size, 9))
    elif off is not None:
        tick = [QPointF(-0.3, 0), QPointF(-0.08, 0.24), QPointF(0.32, -0.26)]
        painter.translate(mark.center())
        painter.rotate(-90 * turned)
        painter.drawPolyline([point * size for point in tick])
    painter.restore()
