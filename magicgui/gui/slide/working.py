"""Lines of working, with their equals signs one under another and the newest darkest."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractScrollArea, QFrame, QWidget

from magicgui.core.explain.figures import Block, Working
from magicgui.core.text import MATHS_ENDS, MATHS_STARTS, tr
from magicgui.gui.board import maths
from magicgui.gui.board.maths import Formula
from magicgui.gui.kit import theme
from magicgui.gui.kit.theme import Colours

SCROLL_BAR = 16
_SIZES = 1.35, 1.15, 1  # of the maths, beside the least size of text
_FEW_BLOCKS = 3
_EQUALS_AT = 0.52  # of the width, where there is room


class Row(NamedTuple):
    formula: Formula
    left: float
    height: float  # with the gap above it
    line: int  # of its block; −1 for the heading
    is_first: bool = False
    is_dark: bool = False
    is_lit: bool = False
    is_name: bool = False  # of a move


def rows_of(
    block: Block, width: float, size: float, hidden: bool = False, largest: float = _SIZES[0]
) -> Sequence[Row]:
    names = (line.why.marked() if line.is_named and line.why else "" for line in block.maths)
    lines = tuple((*line.sides, name) for line, name in zip(block.maths, names, strict=True))
    return _rows(block.heading.marked(hidden), lines, width, size, largest)


@lru_cache(maxsize=512)
def _rows(
    heading: str,
    lines: tuple[tuple[str, str, str], ...],
    width: float,
    least: float,
    largest: float,
) -> list[Row]:
    def wrapped(marked: str, size: float, line: int, left: float = 0) -> Iterator[Row]:
        for each in maths.wrapped(marked, width - left, size, fractions=1) if marked else ():
            yield Row(each, left, each.height + size / 8, line)

    rows = list(wrapped(heading, least, -1))
    rows[:1] = [row._replace(height=row.height + least / 2, is_first=True) for row in rows[:1]]
    for size in (least * min(times, largest) for times in _SIZES):
        sides = [(maths.formula(a and f"{a} ", size), maths.formula(b, size)) for a, b, _ in lines]
        equals, misfits = _equals_at([(a.width, b.width) for a, b in sides], width)
        if not misfits:
            break
    for index, ((left, right), (before, after, name)) in enumerate(zip(sides, lines, strict=True)):
        rows += [row._replace(is_name=True) for row in wrapped(name, least, index, left=least)]
        if before and left.width + right.width > width:
            rows += wrapped(MATHS_STARTS + before + MATHS_ENDS, size, index)
            left = Formula()
        if right.width > width:
            rows += wrapped(MATHS_STARTS + after + MATHS_ENDS, size, index)
        else:
            whole = left.then(right)
            start = min(max(equals - left.width, 0), width - whole.width)
            rows.append(Row(whole, start, whole.height + size / 6, index))
    return rows


def _equals_at(sides: list[tuple[float, float]], width: float) -> tuple[float, int]:
    """Where the most lines can have their equals signs, and how many cannot."""
    usual = _EQUALS_AT * width

    def misfits(at: float) -> int:
        return sum(left > at + 0.1 or right > width - at + 0.1 for left, right in sides)

    places = [usual, *(at for left, right in sides for at in (left, width - right))]
    best = min(places, key=lambda at: (misfits(at), abs(at - usual)))
    return best, misfits(best)


def rows_so_far(working: Working, width: float, size: float) -> list[Row]:
    blocks = working.blocks[: working.begun]
    *earlier, newest = [rows_of(block, width, size, working.hidden) for block in blocks] or [()]
    dark = working.lit or {working.lines - 1}
    shown = [
        row._replace(is_dark=row.line in dark, is_lit=row.line in working.lit)
        for row in newest
        if row.line < working.lines
    ]
    return [*(row for rows in earlier for row in rows), *shown]


def placed(working: Working, room: QRectF, least: float) -> tuple[QRectF, float]:
    """Its place and its size of text. A little working is larger, and level with the grid."""
    width = room.width() - SCROLL_BAR
    for size in (1.25 * least, least) if len(working.blocks) <= _FEW_BLOCKS else ():
        rows = [row for block in working.blocks for row in rows_of(block, width, size)]
        spare = room.height() - sum(row.height for row in rows)
        unbroken = sum(len(block.maths) for block in working.blocks) == sum(
            row.line >= 0 and not row.is_name for row in rows
        )
        if spare > 2 and (unbroken or size == least):
            return room.adjusted(0, 0.45 * spare, 0, 0), size
    return room, least


def first_in_view(rows: Sequence[Row], height: float) -> int:
    """So that the last is in view too, and if it can be, no step is cut in two."""
    fitting = sum(used <= height for used in accumulate(row.height for row in reversed(rows)))
    first = max(len(rows) - max(fitting, 1), 0)
    starts = (at for at in range(first, len(rows)) if rows[at].is_first)
    return next(starts, first) if first else 0


def paint_rows(painter: QPainter, room: QRectF, rows: Sequence[Row], colours: Colours) -> None:
    """As many as fit whole."""
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for index, (row, used) in enumerate(zip(rows, accumulate(r.height for r in rows), strict=True)):
        if index and used > room.height() + 1:
            break
        tone = colours.accent if row.is_name else colours.ink if row.is_dark else colours.muted
        painter.setPen(QColor(tone))
        middle = room.top() + used - row.formula.height / 2
        if row.is_lit:
            pad, (_, _, wide, tall) = row.formula.height / 4, row.formula
            patch = QRectF(room.left() + row.left - pad, middle - tall / 2, wide + 2 * pad, tall)
            painter.fillRect(patch, QColor(colours.lit))
        row.formula.draw(painter, room.left() + row.left, middle)


def paint_working(
    painter: QPainter, room: QRectF, working: Working, size: float, colours: Colours
) -> None:
    rows = rows_so_far(working, room.width() - SCROLL_BAR, size)
    paint_rows(painter, room, rows[first_in_view(rows, room.height()) :], colours)


class WorkingView(QAbstractScrollArea):
    """It follows the newest line, and scrolls back to the others."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.working, self._size = Working(), 1.0
        self.rows: list[Row] = []
        self.setAccessibleName(tr("Lines of working"))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # The keys step, and so scroll it.
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def show_working(self, working: Working, size: float) -> None:
        self.working, self._size = working, size
        self.setAccessibleDescription(working.so_far)
        self.rows = rows_so_far(working, self.width() - SCROLL_BAR, size)
        bar, first = self.verticalScrollBar(), first_in_view(self.rows, self.height())
        bar.setRange(0, first)
        bar.setPageStep(len(self.rows) - first)
        bar.setValue(first)
        self.viewport().update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.oldSize().height() != event.size().height():
            self.show_working(self.working, self._size)

    def paintEvent(self, event: QPaintEvent) -> None:
        room, colours = QRectF(self.viewport().rect()), theme.colours(self)
        with QPainter(self.viewport()) as painter:
            painter.fillRect(room, QColor(colours.page))
            paint_rows(painter, room, self.rows[self.verticalScrollBar().value() :], colours)
