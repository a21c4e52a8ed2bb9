"""The margins: row and column numbers, and each line's total with a tick, a cross or its miss."""

from collections import defaultdict

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from magicgui.core.explain.scene import Scene, Total
from magicgui.core.grid import Line
from magicgui.gui.board import ink, maths
from magicgui.gui.board.layout import DIGIT_WIDTH, Layout
from magicgui.gui.kit.theme import Colours

_TICK = (-0.3, 0, -0.08, 0.24), (-0.08, 0.24, 0.32, -0.26)
_CROSS = (-0.22, -0.22, 0.22, 0.22), (-0.22, 0.22, 0.22, -0.22)


def paint_margins(painter: QPainter, scene: Scene, layout: Layout, colours: Colours) -> None:
    m, area, side = layout.margins, layout.area, layout.cell
    if not layout.legible:
        return
    rows, columns = layout.visible()
    top, left, bottom, right = area.top(), area.left(), area.bottom(), area.right()
    first = layout.rect((0, 0)).center()
    # A number is drawn only beside a cell that is mostly in view.
    shown = [Line("row", r) for r in rows if top < first.y() + r * side < bottom]
    shown += [Line("column", c) for c in columns if left < first.x() + c * side < right]
    if m.header_font and scene.numbered:
        painter.setPen(QColor(colours.muted))
        digits = ink.Digits(painter, m.header_font, bold=False)
        for line in shown:
            centre = layout.label_centre(line)
            digits.write(centre.x(), centre.y(), str(line.position + scene.first_label))
    if m.total_font:
        groups = defaultdict(list)  # One pen at a time, since changing it is slow.
        for line in (*shown, Line("diagonal"), Line("antidiagonal")):
            if total := scene.total(line):
                tone = colours.good if total.right else colours.bad
                groups[colours.muted if total.right is None else tone].append((line, total))
        for tone, totals in groups.items():
            painter.setPen(ink.pen(tone, max(1.2, m.total_font / 11)))
            _paint_totals(painter, scene, layout, totals)


def _paint_totals(
    painter: QPainter, scene: Scene, layout: Layout, totals: list[tuple[Line, Total]]
) -> None:
    m, size = layout.margins, layout.margins.total_font
    bold = totals[0][1].right is not None
    digits, strokes = ink.Digits(painter, size, bold), []
    for line, (text, right, miss) in totals:
        rect = layout.total_rect(line)
        turned = line.kind == "column" and not m.upright
        if line.kind in ("diagonal", "antidiagonal"):
            strokes.append(_lead_stroke(rect, size, down=line.kind == "diagonal"))
        if turned:
            painter.rotate(90)
            rect = QRectF(rect.top(), -rect.right(), rect.height(), rect.width())
        if line.kind == "column" and not turned:
            number = QRectF(rect.left(), rect.top() + 0.2 * size, rect.width(), m.total_line)
            mark = number.translated(0, m.total_line - 0.3 * size)
            if m.ticks_beside and text and right is not None:
                number.translate(-0.4 * size, 0)
                mark = number.translated(maths.formula(text, size, bold).width / 2 + 0.55 * size, 0)
        else:
            room = rect.width() - size * (DIGIT_WIDTH * scene.total_digits + 0.7)
            number = rect.adjusted(0.5 * size, 0, -room, 0)
            mark = rect.adjusted(rect.width() - room - 0.2 * size, 0, 0, 0)
            if right is None and len(text) > scene.total_digits:
                number |= mark
        if text.isdigit() and len(text) <= scene.total_digits:
            digits.write(number.center().x(), number.center().y(), text)
        elif text:
            maths.write(painter, number, text, size, bold, stacked=m.stacked)
            painter.setFont(digits.font)
        if miss:
            maths.write(painter, mark, miss, max(0.66 * size, 9), stacked=m.stacked)
            painter.setFont(digits.font)
        elif right is not None:
            x, y = (centre := (mark if text else number).center()).x(), centre.y()
            at, scale = QPointF(-y, x) if turned else centre, size if text else 1.3 * size
            strokes += [
                QLineF(*(scale * end for end in stroke)).translated(at)
                for stroke in (_TICK if right else _CROSS)
            ]
        if turned:
            painter.rotate(-90)
    painter.drawLines(strokes)


def _lead_stroke(rect: QRectF, size: float, down: bool) -> QLineF:
    """A short stroke that carries a diagonal on to its total."""
    corner, way = rect.topLeft() if down else rect.bottomLeft(), QPointF(1, 1 if down else -1)
    return QLineF(corner + way * 0.14 * size, corner + way * 0.48 * size)
