"""The further properties that a magic square may have, each with cells that show it."""

import math
import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from magicgui.core.errors import Progress
from magicgui.core.exact import Number, joined_terms, simplest, term
from magicgui.core.grid import Cell, Grid, Line, bands
from magicgui.core.patterns.shapes import GroupCells, bent_diagonal, block, broken_diagonal
from magicgui.core.tally import Scaled, line_sums
from magicgui.core.text import Message, Words


@dataclass(frozen=True)
class Property:
    name: Message
    meaning: Message
    holds: Callable[[Scaled, Progress], bool]  # asked only of a magic square
    group: Callable[[int, Cell], Sequence[Cell]]  # the cells that show it, through a given cell
    power: int = 1  # the group's numbers are raised to this before they are added
    needs_diagonals: bool = True  # If not, it is asked of a semi-magic square too.


def _associative(grid: Scaled, progress: Progress) -> bool:
    values, turned = grid.values, grid.values[::-1, ::-1]
    pair = _wide(values[0, :1])[0] + turned[0, 0]
    return all((_wide(values[b]) + turned[b] == pair).all() for b in bands(len(values), progress))


def _pandiagonal(grid: Scaled, progress: Progress) -> bool:
    values, n = grid.values, len(grid.values)
    total, rows = _wide(values[0]).sum(), np.arange(n)
    for shift in range(n):
        progress(shift / n)
        if any(_wide(values[rows, (shift + way * rows) % n]).sum() != total for way in (1, -1)):
            return False
    return True


def _most_perfect(grid: Scaled, progress: Progress) -> bool:
    values, n = grid.values, len(grid.values)
    if n % 4:
        return False
    total = _wide(values[0]).sum()
    for r in range(n):
        progress(r / n)
        row = _wide(values[r])
        stacked = row + values[(r + 1) % n]
        partners = row + np.roll(values[(r + n // 2) % n], n // 2)
        blocks = stacked + np.roll(stacked, 1)
        if (blocks * (n // 4) != total).any() or (partners * (n // 2) != total).any():
            return False
    return True


def _bordered(grid: Scaled, progress: Progress) -> bool:
    """The square inside a magic one is magic just if the cells that face across it all agree."""
    values, n = grid.values, len(grid.values)
    for depth in range((n - 3) // 2):
        progress(2 * depth / n)
        ring = values[depth : n - depth, depth : n - depth]
        pair, other = _wide(ring[0, [0, -1]]) + ring[-1, [-1, 0]]
        sides = (ring[0], ring[-1]), (ring[:, 0], ring[:, -1])
        if pair != other or any((_wide(a[1:-1]) + b[1:-1] != pair).any() for a, b in sides):
            return False
    return n >= 5


def _inner_square(n: int, cell: Cell) -> GroupCells:
    """The least square round the centre that holds the cell, short of the whole."""
    depth = min(max(min(*cell, n - 1 - max(cell)), 1), (n - 3) // 2)
    return block(n, (depth, depth), n - 2 * depth)


def _franklin(grid: Scaled, progress: Progress) -> bool:
    values, n = grid.values, len(grid.values)
    if n % 4:
        return False
    total, across = _wide(values[0]).sum(), np.arange(n)
    bend = np.minimum(across, n - 1 - across)
    for i in range(n):
        progress(i / n)
        stacked = _wide(values[i]) + values[(i + 1) % n]
        if ((stacked + np.roll(stacked, 1)) * (n // 4) != total).any():
            return False
        for side in (values, values.T):
            bent = (_wide(side[(i + way * bend) % n, across]).sum() for way in (1, -1))
            if 2 * _wide(side[i, : n // 2]).sum() != total or any(made != total for made in bent):
                return False
    return True


def _bimagic(grid: Scaled, progress: Progress) -> bool:
    values = grid.values
    # Nearly every square fails on its first rows, which saves squaring it all in long integers.
    if len({sum(v * v for v in row) for row in [*values[:3].tolist(), values[:, 0].tolist()]}) > 1:
        return False
    return len(set(line_sums(values.astype(object) ** 2, progress))) == 1


def _all_prime(grid: Scaled, progress: Progress) -> bool:
    for index, value in enumerate(grid.values.flat):
        progress(index / grid.values.size)
        if not is_prime(grid.number(value)):
            return False
    return True


def is_prime(number: Number) -> bool:
    """Miller–Rabin: certain below 3.3·10²⁴, and wrong less than once in 4³² times above."""
    bases = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41]
    if not isinstance(number, int) or number < 2 or any(number % base == 0 for base in bases):
        return number in bases
    if number > 3 * 10**24:
        chance = random.Random(number)
        bases += [chance.randrange(2, number - 1) for _ in range(32)]
    twos = ((number - 1) & (1 - number)).bit_length() - 1
    odd = (number - 1) >> twos
    return all(
        pow(base, odd, number) == 1
        or any(pow(base, odd << i, number) == number - 1 for i in range(twos))
        for base in bases
    )


def _wide(values: Grid) -> Grid:
    return values if values.dtype == object else values.astype(np.int64)


PROPERTIES = {
    "associative": Property(
        Message("Associative"),
        Message("Any two cells opposite each other through the centre have the same sum."),
        _associative,
        lambda n, cell: [cell, (n - 1 - cell[0], n - 1 - cell[1])],
    ),
    "pandiagonal": Property(
        Message("Pandiagonal"),
        Message("The broken diagonals, which wrap round the edges, make the total too."),
        _pandiagonal,
        lambda n, cell: broken_diagonal(n, cell[1] - cell[0], 1),
    ),
    "most-perfect": Property(
        Message("Most-perfect"),
        Message("All 2×2 blocks have one sum, as do all pairs half a diagonal apart."),
        _most_perfect,
        block,
    ),
    "bordered": Property(
        Message("Bordered"),
        Message("It is still magic as each border is peeled off."),
        _bordered,
        _inner_square,
    ),
    "franklin": Property(
        Message("Franklin"),
        Message(
            "Every bent diagonal makes the total, every half row and half column makes half of "
            "it, and all 2×2 blocks have one sum."
        ),
        _franklin,
        lambda n, cell: bent_diagonal(n, cell[0] - min(cell[1], n - 1 - cell[1]), 1),
        needs_diagonals=False,
    ),
    "bimagic": Property(
        Message("Bimagic"),
        Message("The lines still agree when every number is squared."),
        _bimagic,
        lambda n, cell: Line("row", cell[0]).cells(n),
        power=2,
    ),
    "prime": Property(
        Message("Prime"), Message("Every number is prime."), _all_prime, lambda n, cell: [cell]
    ),
}


def witness(name: str, grid: Grid, cell: Cell) -> tuple[list[Cell], Words]:
    """The cells through `cell` that show a property of this square, and their sum written out."""
    shown = PROPERTIES[name]
    cells = list(shown.group(len(grid), cell))
    numbers = [grid.item(at) for at in cells]
    if name == "prime":
        return cells, Message("{number} is prime", number=numbers[0])
    if name == "bordered":
        side = math.isqrt(len(cells))
        return cells, Message(
            "The {side}×{side} square inside is magic too: every line makes {total}.",
            side=side,
            total=simplest(sum(numbers[:side])),
        )
    written = joined_terms([term(v) + ("²" if shown.power == 2 else "") for v in numbers])
    makes = sum(v**shown.power for v in numbers)
    return cells, Message("{terms} = {result}", terms=written, result=makes)
