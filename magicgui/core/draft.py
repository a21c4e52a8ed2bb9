"""A grid as it is being typed: numbers, blanks, and text: letters or mistakes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from magicgui.core.errors import InputError, Progress, quoted, unwatched
from magicgui.core.expression import is_expression, parse_expression
from magicgui.core.grid import Cell, Grid, bands, in_cell
from magicgui.core.numerals import parse_number, typed_number
from magicgui.core.text import tr

Change = tuple[Cell, Grid | str]
"""A block of numbers and blanks with its top left cell, or one cell's text."""

_BLANKS = ("", "?", "_")


@dataclass(frozen=True, eq=False)
class Draft:
    grid: Grid
    typos: Mapping[Cell, str] = field(default_factory=dict)  # these cells are blank in the grid

    @property
    def is_empty(self) -> bool:
        return not self.typos and all(value is None for value in self.grid.flat)

    def changed(self, changes: Sequence[Change], progress: Progress = unwatched) -> "Draft":
        typos, blocks = dict(self.typos), []
        for (top, left), content in changes:
            block = _typed(content) if isinstance(content, str) else content
            rows, columns = range(top, top + len(block)), range(left, left + len(block[0]))
            typos = {
                at: text for at, text in typos.items() if at[0] not in rows or at[1] not in columns
            }
            if isinstance(content, str) and block[0, 0] is None and content.strip() not in _BLANKS:
                typos[top, left] = content
            blocks.append((rows, columns, block))
        kind = np.result_type(self.grid, *(block for _, _, block in blocks))
        grid = np.empty(self.grid.shape, kind)
        for band in bands(len(grid), progress):
            grid[band] = self.grid[band]
        for rows, columns, block in blocks:
            for r, values in zip(rows, block, strict=True):
                grid[r, columns.start : columns.stop] = values
        return Draft(grid, typos)

    def problems(self, letters: bool = False) -> dict[Cell, InputError]:
        """What is wrong with each text, and where it is. With `letters`, algebra is not wrong."""
        found = {}
        for cell, text in sorted(self.typos.items()):
            try:
                (parse_expression if letters and is_expression(text) else _refuse)(text)
            except InputError as error:
                found[cell] = in_cell(cell, error)
        return found

    def refuse_typos(self, *, letters: bool = False) -> None:
        for problem in self.problems(letters).values():
            raise problem

    def complaint(self, letters: bool = False) -> str:
        return str(next(iter(self.problems(letters).values()), ""))

    def content(self, cell: Cell) -> Grid | str:
        """One cell, in the form that a change takes."""
        return self.typos.get(cell) or self.grid[cell[0] : cell[0] + 1, cell[1] : cell[1] + 1]


def _refuse(text: str) -> None:
    typed_number(text)
    parse_number(text, "")  # It was typed in another language, where its mark was in doubt.
    raise InputError(tr("{text} was saved as text. Enter it again", text=quoted(text)))


def _typed(text: str) -> Grid:
    try:
        value = typed_number(text)
    except InputError:
        return np.array([[None]])
    small = isinstance(value, int) and abs(value) < 10**9
    return np.array([[value]], dtype=np.int32 if small else object)
