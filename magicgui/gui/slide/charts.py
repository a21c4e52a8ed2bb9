"""Two plots: how all costs are spread, and a search closing in on its bound."""

import math
from collections.abc import Callable
from typing import TYPE_CHECKING

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from magicgui.core.explain.figures import Histogram, SearchChart
from magicgui.core.text import formatted, tr
from magicgui.gui.board import ink
from magicgui.gui.kit.theme import Colours

if TYPE_CHECKING:
    from magicgui.core.nearest import Milestone

_Range = tuple[float, float]


def ticks(low: float, high: float, most: float, whole: bool = False) -> list[float]:
    """Round numbers from `low` to `high`, a step of 1, 2 or 5 times a power of ten apart."""
    least = max((high - low) / max(most, 2), 1 if whole else 1e-9)
    power = 10.0 ** math.floor(math.log10(least))
    step = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= least)
    return [k * step for k in range(math.ceil(low / step), math.floor(high / step + 1e-9) + 1)]


class _Axes:
    """Draws two scales with their names, and then says where any point lies."""

    def __init__(
        self, painter: QPainter, room: QRectF, colours: Colours, x: _Range, y: _Range, *names: str
    ) -> None:
        metrics = painter.fontMetrics()
        line, self._x, self._y = metrics.height(), x, y
        ys = ticks(*y, (room.height() - 3 * line) / (1.6 * line), whole=True)
        if len(ys) < 2:  # One mark is no scale.
            ys = [math.ceil(y[0]), math.floor(y[1])]
        wide = metrics.horizontalAdvance(formatted(y[1], ",.0f")) + 0.4 * line
        self.plot = plot = room.adjusted(1.3 * line + wide, line / 2, -line, -2.2 * line)
        for value in ys:
            level = self.at(x[0], value).y()
            painter.setPen(ink.pen(colours.shade, 1))
            painter.drawLine(QLineF(plot.left(), level, plot.right(), level))
            painter.setPen(QColor(colours.muted))
            painter.drawText(
                QRectF(plot.left() - line / 3, level, 0, 0), ink.RIGHT, formatted(value, ",.0f")
            )
        painter.setPen(ink.pen(colours.muted, 1))
        for value in ticks(
            *x, plot.width() / (metrics.horizontalAdvance(formatted(x[1], ",.0f")) + 1.5 * line)
        ):
            foot = self.at(value, y[0])
            painter.drawLine(foot, foot + QPointF(0, line / 5))
            label = QRectF(foot.x(), foot.y() + line / 5, 0, line)
            painter.drawText(label, ink.CENTRE, formatted(value, ",.12g"))
        painter.drawPolyline([plot.topLeft(), plot.bottomLeft(), plot.bottomRight()])
        painter.drawText(
            QRectF(plot.left(), room.bottom() - line, plot.width(), line), ink.CENTRE, names[0]
        )
        painter.save()
        painter.rotate(-90)
        painter.drawText(
            QRectF(-plot.bottom(), room.left(), plot.height(), line), ink.CENTRE, names[1]
        )
        painter.restore()

    def at(self, x: float, y: float) -> QPointF:
        (left, right), (low, high), plot = self._x, self._y, self.plot
        across, up = (x - left) / (right - left), (y - low) / (high - low)
        return QPointF(plot.left() + across * plot.width(), plot.bottom() - up * plot.height())


def paint_histogram(painter: QPainter, room: QRectF, chart: Histogram, colours: Colours) -> None:
    costs = chart.costs
    least = int(costs.min())
    counts = np.bincount((costs - least) // 2)  # All of one grid's costs share a parity.
    across = least - 2, least + 2 * max(len(counts), 8)
    axes = _Axes(painter, room, colours, across, (0, counts.max()), tr("cost"), tr("squares"))
    for index, count in enumerate(counts.tolist()):
        cost = least + 2 * index
        bar = QRectF(axes.at(cost - 0.85, count), axes.at(cost + 0.85, 0))
        bar.setTop(min(bar.top(), bar.bottom() - 3 * bool(count)))
        painter.fillRect(bar, QColor(colours.accent if index else colours.good))


def paint_search(painter: QPainter, room: QRectF, chart: SearchChart, colours: Colours) -> None:
    history, now, seconds, costs = chart
    _, cost, bound, _ = history[-1]
    metrics, (low, high) = painter.fontMetrics(), costs
    line, spare = metrics.height(), max((high - low) / 8, 2)
    scale, name = (1000, tr("search time (ms)")) if seconds < 1 else (1, tr("search time (s)"))
    tags = tr("cost {cost}", cost=cost), tr("bound {bound}", bound=bound)
    room = room.adjusted(0, 0, -1.15 * max(map(metrics.horizontalAdvance, tags)), 0)
    times = 0, max(seconds, 1e-3) * scale
    axes = _Axes(
        painter, room, colours, times, (max(low - spare, 0), high + spare), name, tr("cost")
    )

    def stairs(value: "Callable[[Milestone], int]") -> list[QPointF]:
        ends = [*(each.seconds for each in history[1:]), now]
        spans = zip(history, ends, strict=True)
        return [axes.at(t * scale, value(each)) for each, end in spans for t in (each.seconds, end)]

    falling, rising = stairs(lambda each: each.cost), stairs(lambda each: each.lower_bound)
    painter.setClipRect(axes.plot.adjusted(-line, 0, line, 0))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(ink.faded(colours.move, 45))
    ruled_out = QRectF(QPointF(axes.plot.left(), rising[-1].y()), axes.plot.bottomRight())
    painter.drawRect(ruled_out)
    if ruled_out.height() > line:
        painter.setPen(QColor(colours.ink))
        foot = ruled_out.adjusted(0, ruled_out.height() - line, -line / 2, 0)
        painter.drawText(foot, ink.RIGHT, tr("ruled out"))
    painter.setPen(ink.pen(colours.move, line / 6, dashed=True))
    painter.drawPolyline(rising)
    painter.setPen(ink.pen(colours.accent, 1, dashed=True))
    painter.drawLine(falling[-1], QPointF(axes.plot.right(), falling[-1].y()))
    painter.setPen(ink.pen(colours.accent, line / 6))
    painter.drawPolyline(falling)
    painter.setBrush(QColor(colours.accent))
    for index, point in enumerate(falling[::2]):
        if not index or history[index].cost < history[index - 1].cost:
            painter.drawEllipse(point, line / 6, line / 6)
    painter.setClipping(False)
    painter.setFont(ink.font(painter.font().pixelSize(), bold=True))
    apart = max(line - (rising[-1].y() - falling[-1].y()), 0) / 2
    levels = falling[-1].y() - apart, rising[-1].y() + apart
    for tag, level, tone in zip(tags, levels, (colours.accent, colours.move), strict=True):
        painter.setPen(QColor(tone))
        painter.drawText(QRectF(axes.plot.right() + line / 2, level, 0, 0), ink.LEFT, tag)
