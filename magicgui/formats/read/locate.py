"""Cut a table into blocks of rows and columns, each of which may hold a square."""

import re
from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import NamedTuple

from magicgui.core.errors import InputError, Progress
from magicgui.core.text import tr
from magicgui.formats.limits import MAX_CAPTION_LINES
from magicgui.formats.read.cells import is_plain, kind_of, kinds, names_a_total, stem
from magicgui.formats.read.edges import is_plain_square, squares_in
from magicgui.formats.read.shape import flat_order
from magicgui.formats.read.table import CODE, COLUMNS, MIXED, PROSE, ROWS, Box, Row, Table
from magicgui.formats.wording import is_question

_FILLED = re.compile(r"[^\t]+")
_SIZE = re.compile(r"(\d+)\t(?:rows\t)?[x×]\t\1\t[a-zA-Z]{2}")
_SPOILT = re.compile(r"\W{0,2}\d")  # such as 8% or a date: a cell, though it will be refused


class Block(NamedTuple):
    box: Box
    squares: list[Box]
    """One as a rule; none if the block is no square; several if they are equally likely."""
    is_loose: bool = False
    """Whether only empty cells part it from a square, which it may then belong to."""


def locate(table: Table, progress: Progress) -> Iterator[Block]:
    """Every block of rows that are more numbers than words, in order of position."""
    roles, captions = _roles(table, progress), 0
    for is_caption, run in groupby(range(len(roles)), lambda r: roles[r] == "caption"):
        rows = [r for r in run if table.filled[r]]
        captions = captions + len(rows) if is_caption else 0 if rows else captions
        if captions > MAX_CAPTION_LINES:
            raise InputError(
                tr("There are more than {n:,} lines with no grid.", n=MAX_CAPTION_LINES)
            )
        if rows and not is_caption:
            yield from _blocks(_section(table, rows[0], rows[-1]), progress)


def _roles(table: Table, progress: Progress) -> list[str]:
    roles, series = [], []
    for r, row in enumerate(table.rows):
        progress(0)
        is_numbers = table.widths[r] > 1 and is_plain(row.cells[:400]) and not row.label
        cells = [] if is_numbers else _FILLED.findall(row.cells[:400])[:40]
        words = [
            c
            for c in cells
            if kind_of(c) == "word" and not ((cells[2:] or len(c) == 3) and _SPOILT.match(c))
        ]
        roles.append(_role(row, cells, len(words)))
        is_labelled = words == cells[:1] != [] and table.widths[r] > 2 and row.separator != PROSE
        series.append(is_labelled and not names_a_total(cells[0]) and (stem(cells[0]),))
    # A puzzle's labelled row may have one number or none.
    for key, run in groupby(range(len(roles)), series.__getitem__):
        rows = list(run)
        has_cells = key and (
            key[0] is not None or any(table.filled[r].bit_count() > 1 for r in rows)
        )
        if has_cells and (len(rows) > 1 or key == ("Row ",)):
            roles[rows[0] : rows[-1] + 1] = ["cells"] * len(rows)
    return roles


def _role(row: Row, cells: list[str], words: int) -> str:
    if row.separator == PROSE or names_a_total(row.label) or (words and is_question(row.source)):
        return "caption"
    if row.separator == CODE or not cells:
        return "cells"
    is_one = len(cells) == 1 or (len(cells) == 2 and cells[1].isalpha())  # Time: 0.2 s
    if names_a_total(cells[0]) or (row.label and is_one and "\t\t" not in row.cells):
        return "cells" if row.label and row.cells.count("\t") > 1 else "caption"
    is_parted = row.separator not in (" ", MIXED) and len(cells) > 3
    is_numbers = len(cells) + is_parted > 2 * words or kinds(cells[:3])["number"] == 3
    return "cells" if is_numbers and not _SIZE.search(row.cells[:60]) else "caption"


def _section(table: Table, top: int, bottom: int) -> Box:
    """The rows, with a line of words at either end if it may be a heading or a row with a slip."""
    above = next((r for r in reversed(range(top)) if table.filled[r]), top)
    rows = [r for r in range(top, bottom + 1) if table.filled[r] or table.widths[r] > 1]
    box, names = table.box(rows), table.cells(above)
    if box.separator == CODE or (is_plain_square(box) and not any(map(names_a_total, names))):
        return box
    if any(row.separator == PROSE for row in table.rows[above:top]):
        above, names = top, []
    for r, beside in ((above, top), (bottom + 1, bottom)):
        if (
            r not in (top, len(table.rows))
            and table.widths[r] == table.widths[beside]
            and table.rows[r].separator != PROSE
        ):
            first = next(filter(None, table.cells(r)), "")
            is_totals = any(
                map(names_a_total, [table.rows[r].label, first, *table.cells(r) * (r > top)])
            )
            if table.filled[r].bit_count() > 1 and not is_totals:
                between = [i for i in range(r + 1, top) if table.widths[i] > 1]
                rows = [r, *between, *rows] if r < top else [*rows, r]
    return _without_named_totals(table.box(rows), [names, table.cells(top)])


def _without_named_totals(box: Box, headings: list[list[str]]) -> Box:
    """The box without the columns that are headed "Total", in whatever language."""
    table = box.table
    for names in headings:
        filled = list(filter(None, names))
        serial = [stem(name) is not None or kind_of(name) == "number" for name in filled]
        if box.separator in (" ", MIXED) and 2 * sum(serial) <= len(serial):
            continue  # spaces part the words of any title into cells
        if any(serial) and len(names) == table.widths[box.rows[len(box.rows) // 2]] - 1:
            names = ["", *names]  # and they leave no trace of an empty corner
        totals = {c for c, name in enumerate(names) if names_a_total(name) and name.count(" ") < 3}
        last = next(filter(None, table.cells(box.rows[-1])), "")
        if (
            serial[-2:] == [True, False]
            and filled[-1] == last
            and kind_of(last) == "word"
            and len(box.rows) > 3
        ):
            box = box.keeping(ROWS, box.rows[:-1])
            totals = {len(names) - names[::-1].index(last) - 1}
        kept = box.keeping(COLUMNS, [c for c in box.columns if c not in totals])
        is_heading = kinds(filled)["word"] == len(filled) > 1 or (
            sum(serial) > 1 and not all(serial[:: len(serial) - 1])
        )
        if (
            totals
            and kept.used[ROWS]
            and (is_heading or (not any(serial) and min(totals) >= len(box.rows) > 2))
        ):
            return kept
    return box


def _blocks(box: Box, progress: Progress) -> list[Block]:
    progress(0)
    if squares := squares_in(box):
        return [Block(box, squares)]
    for axis in (ROWS, COLUMNS):
        blocks = _blocks_of(_at_gaps(box, axis), progress)
        if any(b.squares and len(b.squares[0].columns) > 1 for b in blocks):
            is_loose = axis == COLUMNS or len(box.used[ROWS]) < len(box.rows)
            return [block._replace(is_loose=block.is_loose or is_loose) for block in blocks]
    # Nothing parts these, so one square proves little.
    blocks = _blocks_of(_at_changes_of_width(box), progress)
    found = [b.squares[0] for b in blocks if b.squares and len(b.squares[0].columns) > 1]
    is_sure = len(found) > 1 and all((flat_order(b) or len(b.rows)) > 2 for b in found)
    return blocks if is_sure else [Block(box, [])]


def _blocks_of(parts: list[Box], progress: Progress) -> list[Block]:
    return [b for part in parts if parts[1:] and part.rows for b in _blocks(part, progress)]


def _at_gaps(box: Box, axis: int) -> list[Box]:
    """The widest gaps first, since a square's own rows may be spaced out."""
    used = box.used[axis]
    widest = max([2, *(b - a for a, b in pairwise(used))])
    starts = [0, *(i for i in range(1, len(used)) if used[i] - used[i - 1] == widest), len(used)]
    return [box.keeping(axis, used[a:b]).trimmed() for a, b in pairwise(starts)]


def _at_changes_of_width(box: Box) -> list[Box]:
    """Squares printed one under another, with nothing between."""
    parts = []
    for wide, run in groupby(box.rows, lambda r: box.table.filled[r].bit_count()):
        rows = list(run)
        step = wide if wide > 2 and len(rows) % wide == 0 else len(rows)
        parts += [rows[i : i + step] for i in range(0, len(rows), step) if wide]
    return [box.keeping(ROWS, rows).trimmed() for rows in parts]
