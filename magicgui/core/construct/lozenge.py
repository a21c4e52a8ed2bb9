"""Odd orders by Conway's lozenge: the odd numbers fill a diamond, and the even ones the corners."""

from collections.abc import Iterator

import numpy as np

from magicgui.core.construct.method import Method, fill_with_sum, shifted_rows
from magicgui.core.construct.step import Arrow, Patch, Step
from magicgui.core.grid import Cell, Grid, place
from magicgui.core.text import Message


def _fill(square: Grid) -> None:
    """A number is n·diagonal + position + 1, and each of those digits moves by one a row."""
    n = len(square)
    columns = np.arange(n, dtype=np.int32)
    diagonals, positions = (columns - n // 2) % n, (columns + n // 2) % n
    fill_with_sum(square, shifted_rows(n * diagonals, 1), shifted_rows(positions + 1, -1))


def _steps(n: int) -> Iterator[Step]:
    square = np.empty((n, n), dtype=np.int32)
    _fill(square)
    cells = {int(number): (r, c) for (r, c), number in np.ndenumerate(square)}

    def in_diamond(cell: Cell) -> bool:
        return abs(cell[0] - n // 2) + abs(cell[1] - n // 2) <= n // 2

    for number in [*range(1, n * n + 1, 2), *range(2, n * n, 2)]:
        cell = cells[number]
        # Below and to the left is the number before it on its diagonal.
        before = (cell[0] + 1) % n, (cell[1] - 1) % n
        aim = before[0] - 1, before[1] + 1
        facts = {"number": number, "last": int(square[before]), "place": place(cell)}
        arrows: tuple[Arrow, ...] = (Arrow(before, aim),)
        if number == 1:
            words, arrows = Message("Put 1 in the left corner of the diamond."), ()
        elif number % 2 and square[before] != number - 2:
            arrows = ()
            words = Message("Begin the diamond’s next diagonal with {number}, in {place}.", **facts)
        elif aim == cell:
            words = Message("From {last}, move up and right, and put {number} in {place}.", **facts)
        else:
            arrows += (Arrow(aim, cell, "wrap"),)
            words = Message(
                "Moving up and right from {last} leaves the grid, so {number} wraps round to "
                "{place}.",
                **facts,
            )
        rule = 0 if number == 1 else 1 if number % 2 else 2
        yield Step(words, rule, (Patch.of(cell, number),), arrows, marked=in_diamond)


LOZENGE = Method(
    key="lozenge",
    name=Message("Conway’s lozenge"),
    orders=Message("odd orders"),
    fits=lambda n: n % 2 == 1,
    rules=(
        Message("Mark a diamond, and put 1 in its left corner."),
        Message("Write the odd numbers up its diagonals, one diagonal after another."),
        Message("Carry each diagonal on with the even numbers, wrapping round."),
    ),
    why=Message(
        "Each rising diagonal holds a run of n numbers, and every row and column crosses each "
        "diagonal once, each at a different place in its run. So they all get the same sum. The "
        "two main diagonals are spread evenly round the middle number."
    ),
    why_shown="runs",
    fill=_fill,
    steps=_steps,
)
