"""Where a board's cells and margins lie."""

import math
from dataclasses import dataclass
from typing import Literal, NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF

from magicgui.core.explain.scene import Scene, ghost_cells
from magicgui.core.grid import Cell, Line

DIGIT_WIDTH = 0.68  # of the font's size: enough for a wide bold face
SMALLEST_FONT = 8
_READABLE_FONT = 10
_READABLE_FRACTION = 13
_MAX_CLASS_ORDER = 6  # up to which totals turn on end sooner than be too small for a class
_FILL = 0.88  # of a cell's width that digits may take
_PADDING = 6


def font_size(scene: Scene, cell: float) -> float:
    usual = max(0.52 * cell, min(scene.least_text, 0.68 * cell))
    return min(usual, _FILL * cell / (DIGIT_WIDTH * scene.digits))


def stacked_font_size(scene: Scene, cell: float) -> float:
    """The size for a grid whose fractions are stacked; 0 if they read better on one line."""
    if not scene.stacked_digits or scene.colouring == "path":
        return 0
    size = min(
        (0.25 if scene.notes else 0.33) * cell, _FILL * cell / (DIGIT_WIDTH * scene.stacked_digits)
    )
    return size if size >= min(_READABLE_FRACTION, font_size(scene, cell)) else 0


def readable_cell(scene: Scene) -> int:
    """The smallest cell whose digits are comfortable to read."""
    return math.ceil(_READABLE_FONT / font_size(scene, 1))


class Margins(NamedTuple):
    left: float = 0
    top: float = 0
    right: float = 0
    bottom: float = 0
    header_font: float = 0  # 0: none drawn
    total_font: float = 0
    total_width: float = 0  # of a row's total
    total_height: float = 0  # of a column's
    upright: bool = True  # column totals too wide for their column are turned on end
    ticks_beside: bool = False  # a column's total, and not below it
    stacked: bool = False  # fractions

    @property
    def total_line(self) -> float:
        """The height of one total."""
        return self.total_font * (2.4 if self.stacked else 1.4)


def margins(scene: Scene, cell: float, legible: bool = True) -> Margins:
    if not legible:
        return Margins()
    least = min(scene.least_text, 0.6 * cell)
    header = max(min(max(0.26 * cell, 10), 26), least) if scene.headers else 0
    left, top = header * (0.9 + DIGIT_WIDTH * len(str(scene.order))), header * 1.7
    above, after, below, before = (cells * cell for cells in scene.ghost_room)
    if not scene.margins:
        return Margins(left + before, top + above, after, below, header)
    usual = (0.21 if scene.stacked_digits else 0.29) * cell
    size = min(max(usual, 12, least), 0.84 * cell / (DIGIT_WIDTH * scene.total_digits))
    needed = least if scene.order <= _MAX_CLASS_ORDER else 0
    upright = size >= max(_READABLE_FONT, needed)
    size = size if upright else max(min(0.5 * cell, 14), needed)
    no_misses = bool(scene.least_text or scene.ticks_only)
    wide = size * (DIGIT_WIDTH * scene.total_digits + (1.75 if no_misses else 2.4))
    beside = no_misses and size * (DIGIT_WIDTH * scene.total_digits + 1.3) <= cell
    stacked = upright and bool(scene.stacked_digits)
    line = 2.7 if stacked else 1.7
    tall = size * (line if beside else 2 * line - 0.7) if upright else wide
    edges = left + before, max(top + above, size * line), wide + after, tall + below
    return Margins(*edges, header, size, wide, tall, upright, beside, stacked)


def extent(scene: Scene, cell: float, legible: bool = True) -> QSizeF:
    """The size of the whole board with cells of this side."""
    m, side = margins(scene, cell, legible), cell * scene.order + 2 * _PADDING
    return QSizeF(m.left + side + m.right, m.top + side + m.bottom)


def fitting_cell(scene: Scene, room: QSizeF) -> float:
    """The largest cell with which the whole board fits."""
    bare = max(min(room.width(), room.height()) - 2 * _PADDING, 1) / scene.order
    cell = math.floor(bare)
    while font_size(scene, cell) >= SMALLEST_FONT:
        size = extent(scene, cell)
        if size.width() <= room.width() and size.height() <= room.height():
            return cell
        cell -= 1 + cell // 100
    # No room for numbers: a picture, without margins.
    return min(bare, 0.999 * SMALLEST_FONT / font_size(scene, 1))


@dataclass(frozen=True)
class Layout:
    order: int
    cell: float
    legible: bool
    margins: Margins
    area: QRectF  # the visible part of the grid; the margins stay round it as it scrolls
    origin: QPointF  # the grid's top left corner
    ghosts: tuple[Cell, ...] = ()  # Each pushes aside the label or total that it would cover.
    rule_width: float = 1

    @classmethod
    def of(cls, scene: Scene, room: QRectF, cell: float, scroll: Cell = (0, 0)) -> "Layout":
        legible = font_size(scene, cell) >= SMALLEST_FONT
        m, side = margins(scene, cell, legible), cell * scene.order
        free = room.adjusted(m.left, m.top, -m.right, -m.bottom)
        width, height = (max(min(side, s - 2 * _PADDING), 1) for s in (free.width(), free.height()))
        left, top = round(free.center().x() - width / 2), round(free.center().y() - height / 2)
        origin = QPointF(left - scroll[1], top - scroll[0])
        ghosts = tuple(ghost_cells(scene.step, scene.order)) if scene.step else ()
        area = QRectF(left, top, width, height)
        return cls(
            scene.order, cell, legible, m, area, origin, ghosts, max(scene.least_text // 16, 1)
        )

    @classmethod
    def filling(cls, order: int, area: QRectF, rule_width: float) -> "Layout":
        """The grid alone, exactly on this square, with its numbers however small."""
        return cls(
            order, area.width() / order, True, Margins(), area, area.topLeft(), (), rule_width
        )

    def rect(self, cell: Cell, last: Cell | None = None) -> QRectF:
        """The rectangle of a cell, or of the block from it to `last`."""
        (top, left), (bottom, right), side = cell, last or cell, self.cell
        x, y = self.origin.x() + left * side, self.origin.y() + top * side
        return QRectF(x, y, (right - left + 1) * side, (bottom - top + 1) * side)

    def nearest_cell(self, point: QPointF) -> Cell:
        offset = (point - self.origin) / self.cell
        last = self.order - 1
        return min(max(int(offset.y()), 0), last), min(max(int(offset.x()), 0), last)

    def visible(self) -> tuple[range, range]:
        top, left = self.nearest_cell(self.area.topLeft())
        bottom, right = self.nearest_cell(self.area.bottomRight() - QPointF(0.01, 0.01))
        return range(top, bottom + 1), range(left, right + 1)

    def label_centre(self, line: Line) -> QPointF:
        """Of a row's or a column's number."""
        size, at = self.margins.header_font, self.rect((line.position, line.position))
        if line.kind == "column":
            rect = QRectF(at.left(), self.area.top() - 1.7 * size, self.cell, 1.7 * size)
            return self._past_ghosts(rect, "up").center()
        width = size * (0.9 + DIGIT_WIDTH * len(str(self.order)))
        rect = QRectF(self.area.left() - width, at.top(), width, self.cell)
        return self._past_ghosts(rect, "left").center()

    def total_rect(self, line: Line) -> QRectF:
        m, area, at = self.margins, self.area, self.rect((line.position, line.position))
        if line.kind == "column":
            rect = QRectF(at.left(), area.bottom(), self.cell, m.total_height)
            return self._past_ghosts(rect, "down")
        if line.kind == "row":
            top, height = at.top(), self.cell
        else:
            height = m.total_line + 0.3 * m.total_font
            top = area.bottom() if line.kind == "diagonal" else area.top() - height
        return self._past_ghosts(QRectF(area.right(), top, m.total_width, height), "right")

    def _past_ghosts(self, rect: QRectF, way: Literal["up", "down", "left", "right"]) -> QRectF:
        for row, column in self.ghosts:
            ghost = self.rect((row, column))
            if way == "down" and not 0 <= column < self.order:
                # From a lower corner, the arrow that wraps runs under every column.
                ghost |= self.rect((row, 0), (row, self.order - 1))
            if not ghost.adjusted(1, 1, -1, -1).intersects(rect):
                continue
            if way == "up":
                rect.moveBottom(ghost.top())
            elif way == "down":
                rect.moveTop(ghost.bottom())
            elif way == "left":
                rect.moveRight(ghost.left())
            else:
                rect.moveLeft(ghost.right())
        return rect

    def line_at(self, point: QPointF) -> Line | None:
        """The line whose total is under the point."""
        row, column = self.nearest_cell(point)
        near = [Line("diagonal"), Line("antidiagonal"), Line("row", row), Line("column", column)]
        shown = near if self.margins.total_font else []
        return next((line for line in shown if self.total_rect(line).contains(point)), None)
