"""Grids, their lines and their symmetries.

order    the side of a grid, n
line     a row, a column or one of the two main diagonals
total    the sum of a line
normal   of a magic square: it holds 1..n² once each

People count rows and columns from 1; code counts from 0. Zero is a number; a blank is None.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from typing import Any, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from magicgui.core.errors import InputError, Progress, unwatched
from magicgui.core.exact import Number
from magicgui.core.numerals import as_number
from magicgui.core.text import Index, Message, Plural, tr

Grid = NDArray[Any]
"""A square array that nobody changes: of machine integers, or else of ints, Fractions and None."""

GridLike = Sequence[Sequence[Any]] | NDArray[Any]
Cell = tuple[int, int]

# Below this, no line of 10,000 numbers overflows 64 bits.
_MACHINE_LIMIT = 10**14


class Line(NamedTuple):
    kind: Literal["row", "column", "diagonal", "antidiagonal"]
    position: int = 0

    def cells(self, order: int) -> list[Cell]:
        if self.kind == "row":
            return [(self.position, i) for i in range(order)]
        if self.kind == "column":
            return [(i, self.position) for i in range(order)]
        return [(i, i if self.kind == "diagonal" else order - 1 - i) for i in range(order)]

    @property
    def name(self) -> Message:
        if self.kind == "row":
            return Message("row {number}", number=Index(self.position))
        if self.kind == "column":
            return Message("column {number}", number=Index(self.position))
        if self.kind == "diagonal":
            return Message("the diagonal from the top left")
        return Message("the diagonal from the top right")

    def __str__(self) -> str:
        return str(self.name)


def lines(order: int) -> list[Line]:
    """Every line: the rows, then the columns, then the two diagonals."""
    return [
        *(Line("row", i) for i in range(order)),
        *(Line("column", i) for i in range(order)),
        Line("diagonal"),
        Line("antidiagonal"),
    ]


def magic_constant(order: int) -> int:
    return order * (order * order + 1) // 2


def place(cell: Cell) -> Message:
    return Message("row {row}, column {column}", row=Index(cell[0]), column=Index(cell[1]))


def in_cell(cell: Cell, problem: object) -> InputError:
    """The error for one cell. The `problem` is a clause, such as `parse_number` raises."""
    return InputError(tr("In {place}, {problem}.", place=place(cell), problem=problem))


def symmetries(grid: Grid) -> list[Grid]:
    """The four turns of the grid, and of its mirror image."""
    return [np.rot90(side, turns) for side in (grid, np.fliplr(grid)) for turns in range(4)]


def blank_grid(order: int) -> Grid:
    return np.full((order, order), None, dtype=object)


def bands(order: int, progress: Progress = unwatched, cells: int = 100_000) -> Iterator[slice]:
    """A grid's rows, a few at a time, so that long work can report, stop and share the GIL."""
    height = max(1, cells // order)
    for top in range(0, order, height):
        progress(top / order)
        yield slice(top, min(top + height, order))


def as_grid(rows: GridLike) -> Grid:
    """Check that the rows make a square of numbers and blanks, and store it compactly."""
    if type(rows) is np.ndarray and rows.ndim == 2 and rows.dtype.kind in "iu":
        _require_square(rows)
        if int(rows.min()) > -_MACHINE_LIMIT and int(rows.max()) < _MACHINE_LIMIT:
            return rows if rows.dtype in (np.int32, np.int64) else rows.astype(np.int64)
    if isinstance(rows, np.matrix):
        rows = np.asarray(rows)
    table = [
        row
        if type(row) is np.ndarray and row.ndim == 1
        else _listed(row, Message("Row {row} must be a list of numbers.", row=r + 1))
        for r, row in enumerate(_listed(rows, Message("The grid must be a list of rows.")))
    ]
    _require_square(table)
    exact = [_exact_row(r, row) for r, row in enumerate(table)]
    machine = all(
        set(map(type, row)) == {int} and min(row) > -_MACHINE_LIMIT and max(row) < _MACHINE_LIMIT
        for row in exact
    )
    grid = np.empty((len(exact), len(exact)), dtype=np.int64 if machine else object)
    for r, row in enumerate(exact):
        grid[r] = row
    return grid


def _listed(items: object, complaint: Message) -> list[Any]:
    if isinstance(items, np.ndarray) and hasattr(items, "mask"):  # Masked cells are blanks.
        items = items.tolist()
    unordered = isinstance(items, str | bytes | Mapping | Set)
    if unordered or not isinstance(items, Iterable) or getattr(items, "ndim", 1) == 0:
        raise InputError(complaint)
    return list(items)


def _require_square(rows: Sequence[Any] | Grid) -> None:
    widths = [len(row) for row in rows]
    if not any(widths):
        raise InputError(tr("The grid has no numbers."))
    usual = max(set(widths), key=lambda width: (widths.count(width), width == len(widths)))
    for r, width in enumerate(widths):
        if width != usual:
            raise InputError(
                Plural(
                    "Row {row} has {count} number, but the others have {usual}.",
                    "Row {row} has {count} numbers, but the others have {usual}.",
                    width,
                    row=r + 1,
                    usual=usual,
                )
            )
    if usual != len(widths):
        raise InputError(
            Plural(
                "There is {count} row of {width}, but a square has as many rows as columns.",
                "There are {count} rows of {width}, but a square has as many rows as columns.",
                len(widths),
                width=usual,
            )
        )


def _exact_row(r: int, row: Any) -> list[Any]:
    # tolist() would widen a float32's 0.1 to 0.10000000149.
    values = row.tolist() if type(row) is np.ndarray and row.dtype.kind != "f" else list(row)
    if set(map(type, values)) <= {int, type(None)}:
        return values
    return [_exact_cell((r, c), value) for c, value in enumerate(values)]


def _exact_cell(cell: Cell, value: object) -> Number | None:
    try:
        return None if value is None else as_number(value)
    except InputError as error:
        raise in_cell(cell, error) from None
