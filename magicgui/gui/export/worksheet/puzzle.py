"""One puzzle on paper: as a question, or in the key. Lengths are in tenths of a millimetre."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter

from magicgui.core.exact import Maths, is_slashed, pretty
from magicgui.core.explain import Scene
from magicgui.core.explain.figures import Block
from magicgui.core.expression import equations
from magicgui.core.grid import lines
from magicgui.core.puzzles import Puzzle, cards, state_of
from magicgui.core.text import Message, Series, Words, tr
from magicgui.gui.board import ink, maths
from magicgui.gui.board.ink import LEFT, RIGHT
from magicgui.gui.board.layout import Layout
from magicgui.gui.board.painter import paint
from magicgui.gui.kit.theme import LIGHT
from magicgui.gui.slide.working import Row, paint_rows, rows_of

GAP = 30  # under each row of puzzles
_BLACK_AND_WHITE = LIGHT._replace(
    ink="#000000", rule="#000000", accent=LIGHT.muted, shade="#d9d9d9"
)
_GUTTER = 100  # left of a grid, for the puzzle's number
_CODE_HEIGHT = 50
_SMALLEST_CELL = 100
_SUM_BOX = 0.8  # of a cell: its height, with the gap before it
_COLUMNS = 2  # of working
KEY_TEXT, EXAMPLE_TEXT = 27, 32  # the sizes of working
_WORKING_GRID = 520  # the room beside it for the answer
_WRAPPED = int(Qt.TextFlag.TextWordWrap)


def _cells_high(puzzle: Puzzle) -> float:
    """With any boxes for sums, which stand above and below."""
    return puzzle.order + 2 * _SUM_BOX * puzzle.terms.asks_yes_or_no


def least_height(puzzle: Puzzle) -> float:
    return max(_cells_high(puzzle) * _SMALLEST_CELL, 480) + _CODE_HEIGHT + GAP


def is_narrow(puzzle: Puzzle) -> bool:
    """Whether two can stand side by side."""
    return puzzle.order + puzzle.terms.asks_yes_or_no <= 6


def wrapped_height(text: str, width: float, size: int) -> float:
    room = QRectF(0, 0, 0.97 * width, 10**5)  # A printer may set it a little wider.
    return QFontMetricsF(ink.font(size)).boundingRect(room, _WRAPPED, text).height()


def write_wrapped(painter: QPainter, rect: QRectF, text: str, size: int) -> None:
    """At the top of the rectangle."""
    height = min(wrapped_height(text, rect.width(), size) + 4, rect.height())
    ink.write_paragraph(painter, QRectF(rect.left(), rect.top(), rect.width(), height), text, size)


def working_columns(
    blocks: list[Block], width: float, height: float, size: int
) -> list[list[list[Row]]]:
    """For each page that it takes, the working in columns of about one length."""
    column = (width - _WORKING_GRID) / _COLUMNS - 2 * GAP
    steps = [rows_of(block, column, size, largest=1.1) for block in blocks]
    dark = [[row._replace(is_dark=True) for row in rows] for rows in steps]
    pieces = [p for rows in dark for p in ([rows] if _tall(rows) <= height else zip(rows))]
    tall = min(sum(map(_tall, pieces)) / _COLUMNS, height)
    while True:
        columns: list[list[Row]] = [[]]
        for piece in pieces:
            if columns[-1] and _tall([*columns[-1], *piece]) > tall:
                columns.append([])
            columns[-1] += piece
        if len(columns) <= _COLUMNS or tall == height:
            return [columns[at : at + _COLUMNS] for at in range(0, len(columns), _COLUMNS)]
        tall = min(tall + size, height)


def _tall(rows: Sequence[Row]) -> float:
    return sum(row.height for row in rows)


def working_height(columns: Sequence[Sequence[Row]]) -> float:
    return max(*map(_tall, columns), _WORKING_GRID - GAP) + 2 * GAP


def paint_question(painter: QPainter, slot: QRectF, number: int, puzzle: Puzzle) -> None:
    room = slot.adjusted(_GUTTER, 0, -20, -_CODE_HEIGHT)
    beside = room.width() > 0.8 * room.height()  # where the total and the numbers to use go
    side = min(room.width() * (0.72 if puzzle.order < 6 else 0.76), room.height())
    if not beside:
        side = min(room.width() - _GUTTER, 0.6 * room.height())
    if puzzle.terms.asks_yes_or_no:
        _paint_is_it_magic(painter, room, number, puzzle)
        return
    grid = QRectF(room.left(), room.top(), side, side)
    _paint_grid(painter, grid, number, Scene(puzzle.clues, texts=puzzle.unknowns))
    _write_code(painter, QRectF(grid.left(), grid.bottom() + 8, room.width(), 46), puzzle.code, 27)
    rest = room.adjusted(side + 25, 0, 0, side - room.height())
    if not beside:
        rest = room.adjusted(0, side + _CODE_HEIGHT + 30, side - room.width(), 0)
    width = min(rest.width(), 0.33 * side, 330)
    scale = max(min(width / 190, side / 480), 0.9)
    stacked = not puzzle.letters and _has_fractions(puzzle)
    box = QRectF(rest.left(), rest.top(), width, (195 if stacked else 115) * scale)
    painter.setBrush(ink.NO_BRUSH)
    if not puzzle.letters:
        _paint_total(painter, box, puzzle, scale)
    for i, name in enumerate(puzzle.letter_values):
        painter.drawRoundedRect(own := box.translated(0, 135 * scale * i), 16, 16)
        maths.formula(f"{name} =", 38 * scale).draw(painter, own.left() + 14, own.center().y())
    if puzzle.numbers:
        rest.setTop(box.bottom() + 20 * scale)
        _paint_cards(painter, rest, [pretty(card) for card in cards(puzzle)], side / 13)


def _has_fractions(puzzle: Puzzle) -> bool:
    return any(map(is_slashed, (*puzzle.answers, puzzle.target)))


def _paint_total(painter: QPainter, box: QRectF, puzzle: Puzzle, scale: float) -> None:
    """The box is empty if the pupil is to find it."""
    label = tr("Product") if puzzle.rules.product else tr("Total")
    value = "" if puzzle.total is None else pretty(puzzle.total)
    painter.drawRoundedRect(box, 16, 16)
    ink.write(painter, box.adjusted(0, 4, 0, 39 * scale - box.height()), label, 27 * scale)
    below = box.adjusted(0, 35 * scale, 0, -2)
    maths.write(painter, below, value, 54 * scale, bold=True)


def _paint_is_it_magic(painter: QPainter, room: QRectF, number: int, puzzle: Puzzle) -> None:
    scale = min(max(room.width() / 1000, 0.9), 1.2)
    whole = _paint_with_sums(painter, room.adjusted(0, 0, -205 * scale, 0), number, puzzle, False)
    _write_code(painter, QRectF(room.left(), whole.bottom() + 8, room.width(), 46), puzzle.code, 27)
    box = QRectF(whole.right() + 50 * scale, whole.top() + 90, 160 * scale, 115 * scale)
    _paint_yes_no(painter, box, scale)


def _paint_with_sums(
    painter: QPainter, room: QRectF, number: int, puzzle: Puzzle, filled: bool
) -> QRectF:
    """Each line runs on into a box for its sum. The result is the room that it all takes."""
    n = puzzle.order
    cell = min(room.width() / (n + 1), room.height() / _cells_high(puzzle))
    gap, tall = 0.2 * cell, (_SUM_BOX - 0.2) * cell
    grid = QRectF(room.left(), room.top() + _SUM_BOX * cell, n * cell, n * cell)
    _paint_grid(painter, grid, number, Scene(puzzle.clues))
    totals = state_of(puzzle).sums_to_find
    for line in lines(n):
        along = (line.position + 0.5) * cell
        start, way = {
            "row": (grid.topRight() + QPointF(0, along), QPointF(1, 0)),
            "column": (grid.bottomLeft() + QPointF(along, 0), QPointF(0, 1)),
            "diagonal": (grid.bottomRight(), QPointF(1, 1)),
            "antidiagonal": (grid.topRight(), QPointF(1, -1)),
        }[line.kind]
        box, end = QRectF(0, 0, cell - gap, tall), start + way * gap
        box.moveCenter(end + QPointF(way.x() * box.width(), way.y() * tall) / 2)
        painter.drawLine(start, end)
        painter.setBrush(QColor(_BLACK_AND_WHITE.shade) if filled else ink.NO_BRUSH)
        painter.drawRect(box)
        if filled:
            maths.write(painter, box, pretty(totals[line]), 0.4 * cell, True, stacked=False)
    return QRectF(room.left(), room.top(), (n + 1) * cell, _cells_high(puzzle) * cell)


def _paint_yes_no(painter: QPainter, box: QRectF, scale: float) -> None:
    ink.write(
        painter,
        box.adjusted(0, 0, 0, -0.6 * box.height()),
        tr("Magic?"),
        34 * scale,
        True,
        align=LEFT,
    )
    painter.setBrush(ink.NO_BRUSH)
    for i, answer in enumerate((tr("Yes"), tr("No"))):
        tick = QRectF(box.left(), box.top() + (75 + 85 * i) * scale, 55 * scale, 55 * scale)
        painter.drawEllipse(tick)  # unlike a box for a sum
        words = tick.adjusted(75 * scale, 0, box.width() - tick.width(), 0)
        ink.write(painter, words, answer, 38 * scale, align=LEFT)


def _paint_cards(painter: QPainter, rect: QRectF, texts: list[str], largest: float) -> None:
    """The numbers to cross off, as large as they fit."""
    ink.write(painter, rect.adjusted(4, 0, 0, 36 - rect.height()), tr("Use"), 27, align=LEFT)
    rect = rect.adjusted(0, 42, 0, 0)
    for size in range(min(int(largest), 64), 3, -1):
        cards = [maths.formula(text, size) for text in texts]
        width = max(card.width for card in cards) + 0.8 * size
        height = max(card.height for card in cards) + 0.35 * size
        columns = max(int(rect.width() // width), 1)
        if width <= rect.width() and columns * (rect.height() // height) >= len(texts):
            break
    for i, text in enumerate(texts):
        row, column = divmod(i, columns)
        place = QRectF(column * width, row * height, width - 0.2 * size, height - 0.2 * size)
        painter.drawRoundedRect(place.translated(rect.topLeft()), 0.2 * size, 0.2 * size)
        maths.write(painter, place.translated(rect.topLeft()), text, size)


def paint_answer(
    painter: QPainter, slot: QRectF, number: int, puzzle: Puzzle, working: Sequence[Sequence[Row]]
) -> None:
    """With no number, it is a worked example."""
    for index, rows in enumerate(working):
        left = _WORKING_GRID + index * (slot.width() - _WORKING_GRID) / _COLUMNS
        paint_rows(painter, slot.adjusted(left, -KEY_TEXT / 2, 0, 0), rows, _BLACK_AND_WHITE)
    width = _WORKING_GRID - 10 if working else slot.width()
    room = slot.adjusted(_GUTTER, 0, width - slot.width() - 30, -2 * _CODE_HEIGHT)
    if not number:
        painter.setPen(ink.pen("#000000", 2))
        painter.setBrush(ink.NO_BRUSH)
        painter.drawRoundedRect(slot.adjusted(0, -KEY_TEXT / 2, 0, 0), 20, 20)
        room.adjust(35 - _GUTTER, 65, 0, 40)
        label = QRectF(room.left(), slot.top(), room.width(), 50)
        ink.write(painter, label, tr("Example"), 40, bold=True, align=LEFT)
    side = min(room.width(), room.height(), 150 * puzzle.order)
    grid = QRectF(room.left(), room.top(), side, side)
    if puzzle.terms.asks_yes_or_no:
        grid = _paint_with_sums(painter, room, number, puzzle, True)
    else:
        filled = {divmod(spot, puzzle.order) for spot in range(len(puzzle.cells))} - puzzle.given
        letters = {cell: Maths(text) for cell, text in puzzle.unknowns.items()}
        scene = Scene(puzzle.solution, locked=frozenset(filled), notes=letters)
        _paint_grid(painter, grid, number, scene)
    line = QRectF(grid.left(), grid.bottom() + 8, room.width() + 15, 42)
    answer = _answer(puzzle).marked()
    sizes = (maths.wrapped(answer, math.inf, size, bold=True)[0] for size in range(30, 0, -1))
    written = next(each for each in sizes if each.width <= line.width() or each.height < 5)
    written.draw(painter, line.left(), line.top() + written.height / 2)
    if number:
        _write_code(painter, line.translated(0, written.height + 4), puzzle.code, 22)


def _answer(puzzle: Puzzle) -> Words:
    if puzzle.letters:
        return Series(equations(puzzle.letter_values))
    if puzzle.terms.asks_yes_or_no:
        magic = Message("Magic: {total}", total=puzzle.target)
        return magic if puzzle.is_magic else Message("Not magic")
    if puzzle.rules.product:
        return Message("Product {total}", total=puzzle.target)
    return Message("Total {total}", total=puzzle.target)


def _paint_grid(painter: QPainter, grid: QRectF, number: int, scene: Scene) -> None:
    label = QRectF(grid.left() - _GUTTER + 12, grid.top() - 5, _GUTTER - 28, 55)
    ink.write(painter, label, f"{number}." if number else "", 44, bold=True, align=RIGHT)
    paint(painter, scene, Layout.filling(scene.order, grid, rule_width=2.5), _BLACK_AND_WHITE)


def _write_code(painter: QPainter, rect: QRectF, code: str, size: int) -> None:
    """A long one takes more lines, broken at its hyphens."""
    count = 1 if len(code) <= rect.width() / 13 else 2 if len(code) <= rect.width() / 4 else 3
    length = 5 * -(-(len(code) + 1) // (5 * count))
    parts = [code[start : start + length] for start in range(0, len(code), length)]
    size = size if count == 1 else 42 // count
    for i, line in enumerate(parts):
        place = QRectF(rect.left(), rect.top() + 1.15 * size * i, rect.width(), 1.4 * size)
        ink.write(painter, place, line, size, align=LEFT, mono=True)
