"""The one reader of grids. Each stage is called once, and hands its result to the next.

decode → text/ or workbook/ → a table → locate, edges → boxes → choose → interpret → a Reading

Every piece of the input ends up as a cell, as a rule, as mere punctuation, or in `set_aside`.
`blank` names a further mark for a blank, such as "#". A number cannot be one.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from magicgui.core.errors import InputError, Progress, unwatched
from magicgui.core.exact import Number
from magicgui.core.text import tr
from magicgui.formats.atomic import file_bytes
from magicgui.formats.limits import MAX_BYTES, MAX_READ_ORDER, too_large
from magicgui.formats.read.choose import Search
from magicgui.formats.read.decode import decode
from magicgui.formats.read.interpret import interpret
from magicgui.formats.read.reading import Choice, Piece, Reading, Refusal
from magicgui.formats.read.shape import flat_order, require_shape
from magicgui.formats.read.table import Box, Row, Table
from magicgui.formats.read.text import copied_rows, text_rows
from magicgui.formats.read.text.split import has_gaps

__all__ = [
    "MAX_BYTES",
    "MAX_READ_ORDER",
    "Choice",
    "Piece",
    "Reading",
    "Refusal",
    "Table",
    "file_bytes",
    "find_grids",
    "read_block",
    "read_bytes",
    "read_file",
    "read_grid",
    "read_rectangle",
    "read_text",
]


def read_grid(text: str) -> list[list[Number | None]]:
    """The square grid in the text, as rows of ints and Fractions. A blank or a letter is None.

    Raises InputError if there is no such grid, or if the text could be read in two ways.
    """
    if not isinstance(text, str):
        raise InputError(
            tr("The grid must be given as text, not as {kind}.", kind=type(text).__name__)
        )
    rows: list[list[Number | None]] = read_text(text).grid.tolist()
    return rows


def read_text(text: str, progress: Progress = unwatched, *, blank: str | None = None) -> Reading:
    with _searching(_rows(text, blank, progress), progress) as search:
        return search.one_grid()


def read_bytes(data: bytes, progress: Progress = unwatched, *, blank: str | None = None) -> Reading:
    """The grid in a workbook, or in text."""
    with _searching(_rows(data, blank, progress), progress) as search:
        return search.one_grid()


def read_file(path: Path, progress: Progress = unwatched, *, blank: str | None = None) -> Reading:
    return read_bytes(file_bytes(path), progress, blank=blank)


def read_block(text: str, progress: Progress = unwatched) -> Reading:
    """Like `read_text`, for pasting at the cursor: any rectangle will do, and keeps its shape."""
    rows = copied_rows(text) or _rows(text, None, progress)
    with _searching(rows, progress) as search:
        reading = search.any_block()
        if reading.grid.shape[0] != reading.grid.shape[1] and has_gaps(text):
            raise InputError(tr("The columns do not line up. If a gap is a blank, put ? in it."))
        return reading


def find_grids(data: str | bytes, progress: Progress = unwatched) -> list[Reading | InputError]:
    """Every grid in a text or a workbook, in order. Raises InputError if there is none.

    Among others, a grid that cannot be read stands as the error that says why.
    """
    with _searching(_rows(data, None, progress), progress) as search:
        return list(search.all_grids())


def read_rectangle(
    table: Table, rows: range, columns: range, progress: Progress = unwatched
) -> Reading:
    """The cells that the user chose by hand. Where a row stops short, its cells are blanks."""
    chosen = tuple(r for r in rows if table.filled[r] or table.widths[r] > 1)
    if not chosen or not columns:
        raise InputError(tr("There are no numbers to make a grid of."))
    padding = {r: "\t" * (columns.stop - table.widths[r]) for r in chosen}
    padded = [
        row._replace(cells=row.cells + padding.get(r, "")) for r, row in enumerate(table.rows)
    ]
    box = Box(Table(padded), chosen, tuple(columns))
    if not flat_order(box):
        require_shape(box.texts(), any_shape=False)
    return interpret(box, range(len(padded)), progress)


def _rows(data: str | bytes, blank: str | None, progress: Progress) -> list[Row]:
    def first_half(share: float) -> None:
        progress(share / 2)

    if len(data) > MAX_BYTES:
        raise too_large()
    if isinstance(data, bytes) and data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        from magicgui.formats.read.workbook import workbook_rows

        return workbook_rows(data, blank, first_half)
    return text_rows(data if isinstance(data, str) else decode(data), blank, first_half)


@contextmanager
def _searching(rows: list[Row], progress: Progress) -> Iterator[Search]:
    table = Table(rows)
    try:
        yield Search(table, lambda share: progress(0.5 + share / 2))
    except InputError as error:
        raise error if isinstance(error, Refusal) else Refusal(error, table) from None
