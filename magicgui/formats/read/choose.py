"""From the blocks of a table to its one grid, to all of its grids, or to the reason for none."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NoReturn

from magicgui.core.errors import InputError, Progress
from magicgui.core.text import tr
from magicgui.formats.read.cells import is_plain, kinds
from magicgui.formats.read.convert import require_no_words
from magicgui.formats.read.edges import EDGES, TOP, reason, without
from magicgui.formats.read.interpret import interpret
from magicgui.formats.read.locate import Block, locate
from magicgui.formats.read.reading import Choice, Reading
from magicgui.formats.read.shape import flat_order, require_shape
from magicgui.formats.read.table import CODE, COLUMNS, DRAWN, ROWS, Box, Row, Table
from magicgui.formats.wording import order_asked, stated_totals

CRASH = re.compile(r"\b\w+(?:Error|Exception)\b.*|Segmentation fault.*|panic.*|\[+\w+@[\da-f]+")
_MOST_CELLS_OFFERED = 100_000


class Search:
    def __init__(self, table: Table, progress: Progress) -> None:
        self.table, self.progress = table, progress
        self.everything = range(len(table.rows))
        self.blocks = list(locate(table, progress))
        self.grids = [block for block in self.blocks if block.squares and self._counts(block)]

    def _counts(self, block: Block) -> bool:
        """One number among words is not a grid, nor are four on a line or with a slip."""
        box = block.squares[0]
        order = flat_order(box) or len(box.rows)
        if order > 2 or box.separator in (CODE, DRAWN) or len(box.marked) > 1:
            return True
        if box.is_square and order == 2:
            return len(self.blocks) == 1 or not box.count("word")
        is_alone = self.table.filled_rows == len(box.rows)
        return is_alone and sum(map(int.bit_count, self.table.filled)) == order**2

    def one_grid(self) -> Reading:
        if not self.grids:
            return self._empty_grid() or self._refuse()
        if len(self.grids) > 1:
            why = tr(
                "There are {count:,} grids. Give one at a time, or check them all with"
                ' "magic-squares mark" or File > Mark a folder.',
                count=len(self.grids),
            )
            raise Choice(why, self.table, self._offered())
        reading = self._settled(self.grids[0], self.everything)
        is_littered = sum(len(b.box.used[COLUMNS]) == len(reading.grid) for b in self.blocks) > 4
        for block in self.blocks:
            is_small = len(reading.grid) < 3 and len(block.box.used[COLUMNS]) > 1
            is_stray = block.is_loose and not block.box.count("word")
            if block is not self.grids[0] and (
                _is_broken(block) or is_stray or is_small or is_littered
            ):
                why = tr(
                    "There is a square of order {order}, and more numbers apart from it."
                    " Give the square alone.",
                    order=len(reading.grid),
                )
                raise Choice(why, self.table, [reading])
        return reading

    def any_block(self) -> Reading:
        """Any rectangle. Bare cells keep their shape, even if a square could be cut from them."""
        rows = [
            r
            for r, row in enumerate(self.table.rows)
            if row.cells or row.label or (row.separator == DRAWN and not row.source)
        ]
        whole = self.table.box(rows) if rows else None
        if whole and whole.is_even and not whole.count("word") + whole.count("unknown"):
            is_copied = whole.separator in ("\t", DRAWN)
            square = self.grids[0].squares[0] if len(self.grids) == 1 else None
            is_several = len(self.grids) > 1 and len(rows) <= rows[-1] - rows[0]
            if is_several or (square and _sheds_margins(whole, square, is_copied)):
                return self.one_grid()
            is_flat = len(rows) == 1 < len(whole.columns) - 2
            fold = is_flat and not is_copied and whole.separator != CODE
            return interpret(whole, self.everything, self.progress, fold=fold)
        if self.grids or self._empty_grid():
            return self.one_grid()
        _require_square(box := self._largest(), any_shape=True)
        return interpret(box, self.everything, self.progress, fold=False)

    def all_grids(self) -> Iterator[Reading | InputError]:
        if not self.grids:
            self._refuse()
        blocks = [
            b
            for b in self.blocks
            if (self._counts(b) if b.squares else _is_broken(b) or _is_glued(b))
        ]
        rows = [row.source or row.cells for row in self.table.rows]
        # A total between two grids goes with the one below, if the first grid has one above it.
        is_above = any(map(stated_totals, rows[: blocks[0].box.rows[0]]))
        ends = (
            [b.box.rows[-1] + 1 for b in blocks[:-1]] if is_above else [_top(b) for b in blocks[1:]]
        )
        crashes = _crashes(self.table)
        for block, start, stop in zip(blocks, [0, *ends], [*ends, len(rows)], strict=True):
            if crashes and crashes[0][0] < _top(block):
                yield crashes.pop()[1]
            around = range(min(start, _top(block)), max(stop, block.box.rows[-1] + 1))
            try:
                if not block.squares:
                    _require_square(_bare(block.box))
                yield self._settled(block, around)
            except InputError as error:
                yield error
        yield from (error for _, error in crashes)

    def _empty_grid(self) -> Reading | None:
        """For a question that names its numbers, and shows no grid."""
        rows = [] if any(b.box.rows[1:] for b in self.blocks) else self.table.rows[:20]
        if not (order := max((order_asked(row.source or row.cells) for row in rows), default=0)):
            return None
        table = Table([*self.table.rows, *[Row("\t".join("?" * order), CODE)] * order])
        everything = range(len(table.rows))
        return interpret(table.box([*everything[-order:]]), everything, self.progress)

    def _offered(self) -> list[Reading]:
        readings, cells = [], 0
        for block in self.grids:
            cells += len(block.box.rows) * len(block.box.columns) + 100
            if cells > _MOST_CELLS_OFFERED:
                break
            with suppress(InputError):
                around = range(block.box.rows[0], block.box.rows[-1] + 1)
                readings.append(interpret(block.squares[0], around, self.progress))
        return readings

    def _settled(self, block: Block, around: range) -> Reading:
        readings = [
            interpret(box, around, self.progress) for box in block.squares[:2] or [block.box]
        ]
        if len(readings) == 1:
            return readings[0]
        small, large = block.squares[:2]
        sizes = {"small": len(small.rows), "large": len(large.rows)}
        if sizes["small"] == sizes["large"]:
            why = tr(
                "A square of order {small} can be read here in two ways. Give the square alone.",
                small=sizes["small"],
            )
        elif small.total is not None:
            why = tr(
                "The last row and column may be totals, or part of a square of order {large}."
                ' Write "Total: {total}" in their place, or put the rows in brackets to keep them.',
                large=sizes["large"],
                total=small.total,
            )
        elif small.marked:
            why = tr(
                "Row {large} and column {large} add up the others, so they may be totals."
                ' Label them "Total", or put + before the last number of row 1 to keep them.',
                **sizes,
            )
        else:
            why = tr(
                "There is a square of order {small}, and more numbers apart from it. Clear"
                " them, or put ? in the empty corners to read all {large} rows.",
                **sizes,
            )
        raise Choice(why, self.table, readings)

    def _refuse(self) -> NoReturn:
        _require_square(self._largest())
        raise InputError(tr("There is a number or two among the words, but no grid."))

    def _largest(self) -> Box:
        """What is most like a grid, in a table that has no square."""
        table = self.table
        if crashes := _crashes(table):
            raise crashes[0][1]
        if not self.blocks:
            for row in table.rows[:1000]:
                if kinds(row.cells[:400].split("\t"))["number"] and "\t" in row.cells:
                    require_no_words([row.cells.strip("\t")])
            raise InputError(tr("There are no numbers to make a grid of."))
        span = range(self.blocks[0].box.rows[0], self.blocks[-1].box.rows[-1] + 1)
        whole = _bare(table.box([r for r in span if table.filled[r]]))
        largest = max((b.box for b in self.blocks), key=lambda b: len(b.rows) * len(b.columns))
        return whole if len(self.blocks) > 1 and whole.is_even else _bare(largest)


def _crashes(table: Table) -> list[tuple[int, InputError]]:
    """The first row, if any, that shows a program to have failed, with the reason."""
    for r, row in enumerate(table.rows):
        text = (row.source or row.cells)[:300]
        if not is_plain(text, b" \t,") and (crash := CRASH.search(text)):
            error = crash[0][:100].rstrip(". ")
            return [(r, InputError(tr("There is no grid, but an error: {text}.", text=error)))]
    return []


def _top(block: Block) -> int:
    return (block.squares[0] if block.squares else block.box).rows[0]


def _is_broken(block: Block) -> bool:
    """Whether the block is no square, yet too much like one to leave out."""
    box = block.box
    return (
        not block.squares
        and sum(kinds(box.cells(ROWS, r))["number"] > 2 for r in box.rows[:20]) > 1
    )


def _is_glued(block: Block) -> bool:
    """Whether the block is rows printed with nothing between their numbers."""
    rows = (block.box.table.rows[r].cells for r in block.box.rows)
    return sum(row.isdecimal() and len(row) > 2 for row in rows) > 2


def _sheds_margins(whole: Box, square: Box, is_copied: bool) -> bool:
    """Whether the square leaves out totals or labels on two sides, or else only drawing."""
    lost = [set(whole.used[axis]) - set(square.lines(axis)) for axis in (ROWS, COLUMNS)]
    if all(lost):
        return bool(square.marked) and (whole.is_square or square.total is not None)
    if whole.separator == "\t" or (is_copied and whole.is_square):
        return False
    lines = [whole.cells(axis, line) for axis in (ROWS, COLUMNS) for line in lost[axis]]
    return (
        not any(kinds(line)["number"] for line in lines)
        and (bool(lines) or not is_copied)
        and not flat_order(square)
    )


def _bare(box: Box) -> Box:
    """The box without the edges that are certainly labels."""
    if box.separator == CODE:
        return box
    box = box.trimmed()
    for edge in EDGES * 3:
        why = reason(box, edge) if len(box.rows) > 1 else None
        is_heading = edge == TOP and why == "count" and not box.cells(ROWS, box.rows[0])[0]
        if why and (why == "words" or is_heading or (edge, why) == (TOP, "letters")):
            less = without(box, edge, why)
            box = less if less.used[ROWS] else box
    return box


def _require_square(box: Box, *, any_shape: bool = False) -> None:
    rows = box.texts()
    require_no_words(rows[:100])
    require_shape(rows, any_shape=any_shape)
