"""Orders 4k+2: four Siamese squares of order p = n/2, mended by swaps between the halves."""

from collections.abc import Iterator
from functools import partial

import numpy as np

from magicgui.core.construct.step import Arrow, Method, Patch, Step
from magicgui.core.construct.walk import SIAMESE_WALK
from magicgui.core.construct.wording import PHRASES, say
from magicgui.core.grid import Cell, Grid, magic_constant

# In counting order: each quadrant holds the next p² numbers.
_QUADRANTS = {
    "top left": (0, 0),
    "bottom right": (1, 1),
    "top right": (0, 1),
    "bottom left": (1, 0),
}


def _swapped_columns(n: int, middle_row: bool) -> list[int]:
    k = n // 4
    return [*range(middle_row, k + middle_row), *range(n - k + 1, n)]


def _is_swapped(n: int, cell: Cell) -> bool:
    return cell[1] in _swapped_columns(n, cell[0] % (n // 2) == n // 4)


def _additions(n: int, swapped: list[int]) -> Grid:
    """What each column adds to the Siamese number, in the upper and in the lower half."""
    p = n // 2
    add = np.empty((2, 2, p), dtype=np.int32)
    for count, quadrant in enumerate(_QUADRANTS.values()):
        add[quadrant] = count * p * p
    halves = add.reshape(2, n)
    halves[:, swapped] = halves[::-1, swapped]
    return add


def _fill(square: Grid) -> None:
    n, p = len(square), len(square) // 2
    usual, middle = (_additions(n, _swapped_columns(n, flag)) for flag in (False, True))
    quadrants = square.reshape(2, p, 2, p)
    for r, row in enumerate(SIAMESE_WALK.rows(p)):
        np.add(row, middle if r == p // 2 else usual, out=quadrants[:, r])


def _steps(n: int) -> Iterator[Step]:
    p, k = n // 2, n // 4
    small = np.empty((p, p), dtype=np.int32)
    SIAMESE_WALK.fill(small)
    for count, (where, (down, across)) in enumerate(_QUADRANTS.items()):
        add = count * p * p
        facts = {"where": PHRASES[where], "side": p, "add": add, "first": add + 1}
        text = say("strachey.copy" if count else "strachey.first", last=add + p * p, **facts)
        yield Step(text, 0, (Patch((down * p, across * p), small + add),), block_size=p)

    upper, lower = _additions(n, []).reshape(2, n)
    totals = [2 * magic_constant(p) + int(half.sum()) for half in (upper, lower)]
    text = say("strachey.wrong", constant=magic_constant(n), upper=totals[0], lower=totals[1])
    yield Step(text, 1, block_size=p)
    marked = partial(_is_swapped, n)
    text = say(
        "strachey.mark" if k > 1 else "strachey.mark-left", left=k, right=k - 1, column=k + 1
    )
    yield Step(text, 2, block_size=p, marked=marked)

    for r in range(p):
        moved = 0
        for c in _swapped_columns(n, r == k):
            a, b = (int(small[r, c % p] + half[c]) for half in (upper, lower))
            moved += b - a
            rows = {"upper_row": r + 1, "lower_row": r + p + 1}
            sums = {"upper_total": totals[0] + moved, "lower_total": totals[1] - moved}
            yield Step(
                say("strachey.swap", upper=a, lower=b, column=c + 1, **rows, **sums),
                2,
                writes=(Patch.of((r, c), b), Patch.of((r + p, c), a)),
                arrows=(Arrow((r, c), (r + p, c), "swap"),),
                block_size=p,
                marked=marked,
            )


STRACHEY = Method("strachey", lambda n: n > 2 and n % 4 == 2, _fill, _steps)
