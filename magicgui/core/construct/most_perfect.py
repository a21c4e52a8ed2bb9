"""Orders 4k: count, reverse two halves, then exchange the halves of every second row and column."""

from collections.abc import Iterator

import numpy as np

from magicgui.core.construct.method import Method
from magicgui.core.construct.step import Arrow, Patch, Step
from magicgui.core.grid import Grid
from magicgui.core.text import Index, Message


def half_reversed(n: int) -> Grid:
    """0 to n − 1 with the second half reversed, so that any two n/2 apart make n − 1."""
    return np.array([*range(n // 2), *reversed(range(n // 2, n))], dtype=np.int32)


def fill_most_perfect(square: Grid, down_weight: int, across_weight: int) -> None:
    """Each cell is 1 and two digits: one that follows the rows, and one the columns."""
    n, half = len(square), len(square) // 2
    digits, columns = half_reversed(n), np.arange(n)
    for top in (0, half):
        rows = np.arange(top, top + 4)[:, None]
        down, across = digits[(rows + half * columns) % n], digits[(columns + half * rows) % n]
        first = (down_weight * down + across_weight * across + 1).astype(square.dtype)
        # Within a half, each row differs from the one two above it by the same amounts.
        square[top : top + 2], change = first[:2], first[2] - first[0]
        for r in range(top + 2, top + half, 2):
            np.add(square[r - 2 : r], change, out=square[r : r + 2])


def _steps(n: int) -> Iterator[Step]:
    half = n // 2
    grid = np.arange(1, n * n + 1).reshape(n, n)
    words = Message("Count from 1 to {last}, row by row.", last=n * n)
    yield Step(words, 0, (Patch((0, 0), grid.copy()),))

    grid[:, half:] = grid[:, : half - 1 : -1]
    words = Message("Reverse the right half of every row.")
    arrow = Arrow((0, half), (0, n - 1), "swap")
    yield Step(words, 1, (Patch((0, half), grid[:, half:].copy()),), (arrow,), block_size=half)

    grid[half:] = grid[: half - 1 : -1]
    words = Message("Reverse the lower half of every column.")
    arrow = Arrow((half, 0), (n - 1, 0), "swap")
    yield Step(words, 1, (Patch((half, 0), grid[half:].copy()),), (arrow,), block_size=half)

    for r in range(1, n, 2):
        grid[r] = np.roll(grid[r], half)
        words = Message("Swap the left and right halves of row {row}.", row=Index(r))
        patch, arrow = Patch((r, 0), grid[[r]]), Arrow((r, 0), (r, half), "swap")
        yield Step(words, 2, (patch,), (arrow,), block_size=half)
    for c in range(1, n, 2):
        grid[:, c] = np.roll(grid[:, c], half)
        words = Message("Swap the upper and lower halves of column {column}.", column=Index(c))
        patch, arrow = Patch((0, c), grid[:, [c]]), Arrow((0, c), (half, c), "swap")
        yield Step(words, 3, (patch,), (arrow,), block_size=half)


MOST_PERFECT = Method(
    key="most-perfect",
    name=Message("Most-perfect square"),
    orders=Message("orders 4, 8, 12, …"),
    fits=lambda n: n % 4 == 0,
    rules=(
        Message("Count from 1, row by row."),
        Message("Reverse the right half, and then the lower half."),
        Message("Swap the halves of every second row."),
        Message("Swap the halves of every second column."),
    ),
    why=Message(
        "After the reversals, any two cells half a diagonal apart make n² + 1. The swaps keep "
        "that, and leave every 2×2 block with a sum of twice as much. Each diagonal is made of "
        "such pairs, and each row and column balances its small numbers with large ones."
    ),
    fill=lambda square: fill_most_perfect(square, len(square), 1),
    steps=_steps,
)
