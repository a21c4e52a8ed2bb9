"""Orders 4k: count, then replace each v on a 4×4 block's diagonals by n² + 1 − v."""

from collections.abc import Iterator

import numpy as np

from magicgui.core.construct.method import Method
from magicgui.core.construct.step import Arrow, Patch, Step
from magicgui.core.grid import Cell, Grid
from magicgui.core.text import Index, Message


def _marked(cell: Cell) -> bool:
    return (cell[0] % 4 in (0, 3)) == (cell[1] % 4 in (0, 3))


def _fill(square: Grid) -> None:
    n = len(square)
    marked = np.tile([[_marked((r, c)) for c in range(4)] for r in range(4)], n // 4)
    counting = np.arange(1, 4 * n + 1).reshape(4, n)
    square[:4] = np.where(marked, n * n + 1 - counting, counting)
    # Four rows further down, every number has counted 4n up or, if marked, 4n down.
    change = np.where(marked, -4 * n, 4 * n).astype(square.dtype)
    for top in range(4, n, 4):
        np.add(square[top - 4 : top], change, out=square[top : top + 4])


def _steps(n: int) -> Iterator[Step]:
    for r in range(n):
        first, last = r * n + 1, r * n + n
        row = Patch((r, 0), np.arange(first, last + 1).reshape(1, n))
        words = Message(
            "Count from {first} to {last} along row {row}.", first=first, last=last, row=Index(r)
        )
        yield Step(words, 0, (row,))
    words = Message(
        "Mark both diagonals of each 4×4 block: that is {half} of the {all} cells.",
        half=n * n // 2,
        all=n * n,
    )
    yield Step(words, 1, block_size=4, marked=_marked)
    for low in range(1, n * n // 2 + 1):
        high = n * n + 1 - low
        here, opposite = divmod(low - 1, n), divmod(high - 1, n)
        if _marked(here):
            yield Step(
                Message(
                    "Swap {low} with {high}, its opposite: {low} + {high} = {pair}.",
                    low=low,
                    high=high,
                    pair=low + high,
                ),
                2,
                writes=(Patch.of(here, high), Patch.of(opposite, low)),
                arrows=(Arrow(here, opposite, "swap"),),
                block_size=4,
                marked=_marked,
                nudge=Message(
                    "Take the first marked number that has not moved, and the one opposite it "
                    "through the centre."
                ),
            )


COMPLEMENT = Method(
    key="complement",
    name=Message("Complement method"),
    orders=Message("orders 4, 8, 12, …"),
    fits=lambda n: n % 4 == 0,
    rules=(
        Message("Count from 1, row by row."),
        Message("Mark both diagonals of each 4×4 block."),
        Message("Swap each marked number with the one opposite, through the centre."),
    ),
    why=Message(
        "After counting, each row falls short by just as much as its mirror row has too much. "
        "Half of each row is marked, so the swaps even them out, and the columns likewise. "
        "The diagonals were right already, and are only reversed."
    ),
    why_shown="pairs",
    fill=_fill,
    steps=_steps,
)
