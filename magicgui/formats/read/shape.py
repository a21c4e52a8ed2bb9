"""Whether rows make a square, and what to say if they do not."""

import math
import re
from collections import Counter

from magicgui.core.errors import InputError
from magicgui.core.text import Message, Paragraph, Plural, tr
from magicgui.formats.limits import MAX_READ_ORDER, require_few
from magicgui.formats.read.table import Box, width

_RUN_TOGETHER = re.compile(r"(?:[\d?_xX*]{3}\t){3}")


def flat_order(box: Box) -> int:
    """The order of the square that one row or one column spells out, or else 0."""
    cells = len(box.rows) * len(box.columns)
    if 1 not in (len(box.rows), len(box.columns)) or not box.is_even:
        return 0
    if cells == 3 and _RUN_TOGETHER.fullmatch("\t".join([*box.texts(), ""])):
        return 3
    return math.isqrt(cells) if math.isqrt(cells) ** 2 == cells else 0


def folded(rows: list[str]) -> list[str]:
    """A square number of cells as a square, row by row; any other number as they were."""
    cells = sum(map(width, rows))
    order = math.isqrt(cells)
    if order * order != cells or order > MAX_READ_ORDER:
        return rows
    flat = "\t".join(rows).split("\t")
    return ["\t".join(flat[start : start + order]) for start in range(0, cells, order)]


def transposed(rows: list[str]) -> list[str]:
    require_shape(rows, any_shape=True)
    return ["\t".join(cells) for cells in zip(*(row.split("\t") for row in rows), strict=True)]


def is_square(rows: list[str]) -> bool:
    return bool(rows) and all(width(row) == len(rows) for row in rows)


def require_shape(rows: list[str], *, any_shape: bool) -> None:
    counts = Counter(map(width, rows))
    usual = max(counts, key=lambda cells: (counts[cells], cells == len(rows)))
    require_few("rows", len(rows))
    require_few("columns", usual)
    for r, row in enumerate(rows):
        if width(row) != usual:
            raise InputError(_uneven(r, width(row), usual, len(rows)))
    if any_shape or usual == len(rows):
        return
    size = {"rows": len(rows), "n": usual}
    if len(rows) == 1:
        raise InputError(tr("There is 1 row of {n}, and {n} numbers do not make a square.", **size))
    if min(usual, len(rows)) > 2 and not max(usual, len(rows)) % min(usual, len(rows)):
        raise InputError(tr("There are {rows} rows of {n}, which may be two grids.", **size))
    found = Message(
        "There are {rows} rows of {n}, but a square has as many rows as columns.", **size
    )
    hint = Message("If a whole row or column is blank, put ? in one of its cells.")
    gaps = any("\t\t" in f"\t{row}\t" for row in rows)
    raise InputError(Paragraph(found, hint if gaps else None))


def _uneven(r: int, count: int, usual: int, height: int) -> Plural:
    if height > 2:
        return Plural(
            "Row {row} has {count} number, but the others have {usual}.",
            "Row {row} has {count} numbers, but the others have {usual}.",
            count,
            row=r + 1,
            usual=usual,
        )
    return Plural(
        "Row {row} has {count} number, but row {other} has {usual}.",
        "Row {row} has {count} numbers, but row {other} has {usual}.",
        count,
        row=r + 1,
        other=2 - r,
        usual=usual,
    )
