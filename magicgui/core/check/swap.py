"""The two numbers of a magic square that someone has swapped."""

from fractions import Fraction
from itertools import combinations
from typing import NamedTuple

import numpy as np

from magicgui.core import tally
from magicgui.core.exact import Number
from magicgui.core.grid import Cell, Grid, lines, place
from magicgui.core.text import Message

MAX_SWAP_ORDER = 10


class Swap(NamedTuple):
    cells: tuple[Cell, Cell]  # in reading order
    numbers: tuple[Number, Number]

    @property
    def words(self) -> Message:
        return Message(
            "Swap {one} ({here}) and {other} ({there}) to make it magic.",
            one=self.numbers[0],
            other=self.numbers[1],
            here=place(self.cells[0]),
            there=place(self.cells[1]),
        )


def find_swap(grid: Grid) -> Swap | None:
    """The first exchange that gives every line one total. The grid has no blanks."""
    n, sums = len(grid), tally.line_sums(grid.astype(object))
    total = sum(sums[:n]) / Fraction(n)
    excess = {i: made - total for i, made in enumerate(sums) if made != total}
    through: dict[Cell, set[int]] = {(r, c): set() for r, c in np.ndindex(n, n)}
    for i, line in enumerate(lines(n)):
        for cell in line.cells(n):
            through[cell].add(i)
    for one, other in combinations(through, 2):
        if through[one] ^ through[other] == excess.keys():
            a, b = grid.item(one), grid.item(other)
            if all(by == (a - b if i in through[one] else b - a) for i, by in excess.items()):
                return Swap((one, other), (a, b))
    return None
