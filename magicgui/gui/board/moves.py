"""Lines over the cells: arrows, ghosts and letters, the path from 1 to n², links and bands."""

import math
from collections.abc import Sequence
from itertools import cycle, pairwise, product

from PySide6.QtCore import QLineF, QPointF
from PySide6.QtGui import QColor, QPainter, QPainterPath

from magicgui.core.construct.step import Arrow, Step
from magicgui.core.explain import Scene
from magicgui.core.grid import Cell, Grid, Line
from magicgui.gui.board import ink
from magicgui.gui.board.layout import Layout
from magicgui.gui.kit.theme import Colours

_ASIDE = 0.46  # of a cell: how far from the centres a long arrow runs
_BANDS = "#3b78e7", "#e8821e", "#2e9e5b", "#a94fd1"


def paint_path(painter: QPainter, scene: Scene, layout: Layout, colours: Colours) -> None:
    numbered = sorted((v, i) for i, v in enumerate(scene.grid.ravel().tolist()) if v is not None)
    points = [layout.rect(divmod(i, scene.order)).center() for _, i in numbered]
    if not points:
        return
    # Qt draws hairlines many times faster than wide ones, and a long path needs that.
    width = max(1.5, layout.cell / 28) if scene.order <= 12 else 0
    painter.setPen(ink.pen(ink.faded(colours.accent, 200 if width else 130), width))
    painter.drawLines([QLineF(a, b) for a, b in pairwise(points)])
    radius = 0.3 * layout.cell
    painter.setBrush(QColor(colours.cell))
    painter.setPen(ink.pen(colours.accent, 1))
    for point in points if width else []:
        painter.drawEllipse(point, radius, radius)
    painter.setBrush(QColor(colours.lit))
    painter.setPen(ink.pen(colours.ink, max(1.5, width)))
    painter.drawEllipse(points[0], radius * 1.2, radius * 1.2)
    painter.drawRect(ink.inset(layout.rect(layout.nearest_cell(points[-1])), 0.16 * layout.cell))


def paint_bands(painter: QPainter, bands: Sequence[Line], layout: Layout) -> None:
    """They are clear enough to show where they overlap."""
    for line, tone in zip(bands, cycle(_BANDS)):
        first, *_, last = (layout.rect(cell).center() for cell in line.cells(layout.order))
        painter.setPen(ink.pen(ink.faded(tone, 85), 0.44 * layout.cell))
        painter.drawLine(first, last)


def paint_links(
    painter: QPainter,
    links: Sequence[tuple[Cell, Cell]],
    layout: Layout,
    colours: Colours,
    radius: float = 0.27,
) -> None:
    """Each end is a bead, for its number to sit in. The `radius` is a share of a cell."""
    width = max(1.5, layout.cell / 26)
    for start, end in links:
        painter.strokePath(_link_path(start, end, layout), ink.pen(colours.move, width))
    painter.setPen(ink.pen(colours.move, max(1.5, 0.7 * width)))
    painter.setBrush(QColor(colours.cell))
    for cell in (cell for link in links for cell in link):
        painter.drawEllipse(layout.rect(cell).center(), radius * layout.cell, radius * layout.cell)


def _link_path(start: Cell, end: Cell, layout: Layout) -> QPainterPath:
    """Straight, unless it would run through another cell's centre and seem to join that too."""
    a, b = layout.rect(start).center(), layout.rect(end).center()
    down, right = end[0] - start[0], end[1] - start[1]
    steps = math.gcd(down, right)
    # It bows away from the centre; two that overlap on a diagonal bow to opposite sides.
    middle = (layout.order - 1) / 2
    outwards = down * (start[1] - middle) - right * (start[0] - middle) or start[0] % 2 - 0.5
    side = math.copysign(steps > 1, outwards)
    bow = 0.48 if down and right else 0.56  # A diagonal passes between beads on both sides.
    aside = QPointF(down, -right) * (side * bow * layout.cell / math.hypot(down, right))
    path, along = QPainterPath(a), (b - a) / (2 * steps)
    path.cubicTo(a + along + aside, b - along + aside, b)
    return path


def paint_blocks(painter: QPainter, step: Step, layout: Layout, colours: Colours) -> None:
    size, n = step.block_size, layout.order
    painter.setPen(ink.pen(colours.ink, max(2, layout.cell / 30)))
    for edge in range(size, n, size):
        rest = layout.rect((edge, 0), (n - 1, n - 1)), layout.rect((0, edge), (n - 1, n - 1))
        painter.drawLine(rest[0].topLeft(), rest[0].topRight())
        painter.drawLine(rest[1].topLeft(), rest[1].bottomLeft())


def paint_letters(
    painter: QPainter, grid: Grid, step: Step, layout: Layout, colours: Colours
) -> None:
    """Each block shows its letter until it has its numbers."""
    size = step.block_size
    painter.setPen(QColor(colours.accent))
    for r, c in product(range(0, len(grid), size), repeat=2):
        if step.letter and grid[r, c] is None:
            block = layout.rect((r, c), (r + size - 1, c + size - 1))
            letter = step.letter((r // size, c // size))
            ink.write(painter, block, letter, 0.55 * block.height(), bold=True)


def paint_arrows(painter: QPainter, step: Step, layout: Layout, colours: Colours) -> None:
    width = max(2, layout.cell / 20)
    for arrow in step.arrows:
        if arrow.end in layout.ghosts:
            ghost = ink.inset(layout.rect(arrow.end), 0.04 * layout.cell)
            ink.outline(painter, ghost, colours.muted, width / 2, dashed=True)
            if arrow.kind == "move" and step.writes:
                size = max(0.36 * layout.cell, layout.margins.header_font)
                ink.write(painter, ghost, str(step.writes[0].numbers.flat[0]), size)
    if step.blocked:
        blocked = layout.rect(step.blocked)
        ink.outline(painter, blocked, colours.bad, width)
        # In a corner, to leave the number that blocks the way readable.
        cross = blocked.adjusted(*(share * layout.cell for share in (0.12, 0.12, -0.76, -0.76)))
        painter.setPen(ink.pen(colours.bad, 0.7 * width))
        painter.drawLine(cross.topLeft(), cross.bottomRight())
        painter.drawLine(cross.topRight(), cross.bottomLeft())
    for arrow in step.arrows:
        _paint_arrow(painter, arrow, layout, colours, width)


def _paint_arrow(
    painter: QPainter, arrow: Arrow, layout: Layout, colours: Colours, width: float
) -> None:
    if arrow.start == arrow.end:
        return
    points, side = _arrow_points(arrow, layout), layout.cell
    tone = colours.muted if arrow.kind == "tried" else colours.move
    painter.setPen(ink.pen(tone, width / 2))
    painter.setBrush(QColor(tone))
    for end, neighbour in [(-1, -2), (0, 1)] if arrow.kind == "swap" else [(-1, -2)]:
        tip = points[end]
        back = _towards(tip, points[neighbour], max(5, 0.17 * side)) - tip
        across = QPointF(back.y(), -back.x()) * 0.5
        painter.drawPolygon([tip, tip + back + across, tip + back - across])
        points[end] = tip + back / 2  # or the shaft would blunt the head
    dashed = arrow.kind in ("wrap", "tried")
    painter.strokePath(_rounded(points, side), ink.pen(tone, width, dashed))


def _arrow_points(arrow: Arrow, layout: Layout) -> list[QPointF]:
    """An arrow's two ends, each clear of its cell's number, and the bends between."""
    origin, side = layout.rect((0, 0)).center(), layout.cell
    points = [origin + QPointF(column, row) * side for row, column in _route(arrow, layout)]
    points[0] = _clear_of_number(points[0], points[1], side)
    points[-1] = _clear_of_number(points[-1], points[-2], side)
    return points


def _route(arrow: Arrow, layout: Layout) -> list[tuple[float, float]]:
    """The rows and columns of an arrow's ends and bends. A long one goes between the numbers."""
    start, end = (r0, c0), (r1, c1) = arrow.start, arrow.end
    down, right = math.copysign(1, r1 - r0), math.copysign(1, c1 - c0)
    if math.dist(start, end) < 2.5:
        return [start, end]
    if c0 == c1:
        return [start, (r0 + 0.6 * down, c0 + _ASIDE), (r1 - 0.6 * down, c1 + _ASIDE), end]
    if r0 == r1:
        return [start, (r0 - _ASIDE, c0 + 0.7 * right), (r1 - _ASIDE, c1 - 0.7 * right), end]
    if start in layout.ghosts:  # off a corner: across, outside the grid, and then along a column
        row, column = r0 - 0.25 * down, c1 - 0.5 * right
        return [(row, c0), (row, column), (r1 - 0.6 * down, column), end]
    dr, dc = ((b - a) / math.dist(start, end) for a, b in ((r0, r1), (c0, c1)))
    r, c = -0.38 * dc, 0.38 * dr  # midway between a diagonal's numbers and the next one's
    return [start, (r0 + dr + r, c0 + dc + c), (r1 - dr + r, c1 - dc + c), end]


def _rounded(points: list[QPointF], radius: float) -> QPainterPath:
    path = QPainterPath(points[0])
    for before, bend, after in zip(points, points[1:], points[2:], strict=False):
        reach = [min(radius, QLineF(bend, other).length() / 2) for other in (before, after)]
        path.lineTo(_towards(bend, before, reach[0]))
        path.quadTo(bend, _towards(bend, after, reach[1]))
    path.lineTo(points[-1])
    return path


def _clear_of_number(centre: QPointF, towards: QPointF, side: float) -> QPointF:
    """Where a line from a cell's centre leaves the box that its number takes."""
    way = towards - centre
    return centre + way * (side / max(abs(way.x()) / 0.36, abs(way.y()) / 0.27))


def _towards(start: QPointF, end: QPointF, distance: float) -> QPointF:
    return start + (end - start) * (distance / (QLineF(start, end).length() or 1))
