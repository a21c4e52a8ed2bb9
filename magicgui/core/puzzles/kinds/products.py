"""Squares whose lines all multiply to the same product."""

import math
import random
from functools import cache
from itertools import combinations, product

from magicgui.core.errors import InputError, Progress
from magicgui.core.puzzles.kinds.blanks import choose_blanks
from magicgui.core.puzzles.kinds.kind import BY_LINES, Kind
from magicgui.core.puzzles.kinds.recipe import Recipe
from magicgui.core.puzzles.kinds.squares import Range
from magicgui.core.puzzles.puzzle import Puzzle, puzzle_on
from magicgui.core.puzzles.statement import Terms
from magicgui.core.solve.ranks import Run
from magicgui.core.text import Message, tr

_TERMS = Terms("products", 6, tells_total=True, product=True)
_LARGEST = 200  # for a cell: the products of larger numbers are no work for a child
_KINDEST = 60  # of the products, to aim at

# Two Latin squares whose diagonals, too, hold one of each, and in which no pair repeats.
_FIRST = (0, 1, 2, 3, 2, 3, 0, 1, 3, 2, 1, 0, 1, 0, 3, 2)
_SECOND = (0, 1, 2, 3, 3, 2, 1, 0, 1, 0, 3, 2, 2, 3, 0, 1)


def _make(recipe: Recipe, rng: random.Random, progress: Progress) -> Puzzle:
    square = _square(recipe.order, recipe.numbers, rng)
    blanks = choose_blanks(recipe.order, recipe.level, True, rng, progress)
    return puzzle_on(square, blanks, _TERMS, recipe.level)


def _choices(order: int, numbers: Run | Range) -> dict[int, list[tuple[int, ...]]]:
    if not isinstance(numbers, Range) or numbers.units != (1,) or numbers.low < 1:
        raise InputError(tr("Products need a range of positive whole numbers, such as 1 to 100."))
    low, high = numbers.ends(order)
    if not (choices := _by_product(order, low, high := min(high, _LARGEST))):
        raise InputError(
            tr(
                "No {order}×{order} square of products was found in {low} to {high}. Try 1 to 100.",
                order=order,
                low=low,
                high=high,
            )
        )
    return choices


def _square(order: int, numbers: Run | Range, rng: random.Random) -> list[int]:
    choices = _choices(order, numbers)
    assert isinstance(numbers, Range)
    # Small products are kinder. One is drawn first, or those with many squares would crowd a sheet.
    total = numbers.total or min(rng.choices(list(choices), k=2 + len(choices) // 25))
    chosen = rng.choice(choices[total])
    if order == 3:
        return list(chosen)
    left, right = rng.sample(chosen[:4], 4), rng.sample(chosen[4:], 4)
    return [left[i] * right[j] for i, j in zip(_FIRST, _SECOND, strict=True)]


@cache
def _by_product(order: int, low: int, high: int) -> dict[int, list[tuple[int, ...]]]:
    groups: dict[int, list[tuple[int, ...]]] = {}
    for each in _order_3(low, high) if order == 3 else _factors_of_order_4(low, high):
        groups.setdefault(math.prod(each[:3] if order == 3 else each), []).append(each)
    return groups


def _order_3(low: int, high: int) -> list[tuple[int, ...]]:
    """Every square in the range: opposite cells make the centre², so two corners fix the rest."""
    found = []
    for centre in range(low, high):
        pair = centre**2
        factors = [n for n in range(low, high + 1) if not pair % n and low <= pair // n <= high]
        for a, c in product(factors, repeat=2):
            b, d = centre**3 / (a * c), centre * c / a
            if b in factors and d in factors:
                half = (a, int(b), c, int(d))
                found.append((*half, centre, *(pair // n for n in reversed(half))))
    return [square for square in found if len(set(square)) == 9]


def _factors_of_order_4(low: int, high: int) -> list[tuple[int, ...]]:
    """Two sets of four, from the times tables, whose sixteen products all differ."""
    return [
        (*left, *right)
        for left in combinations(range(1, 8), 4)
        for right in combinations(range(1, 13), 4)
        if low <= left[0] * right[0]
        and left[-1] * right[-1] <= high
        and len({a * b for a in left for b in right}) == 16
    ]


KIND = Kind(
    _TERMS,
    Message("Products"),
    Message("Fill in the blanks. Every row, column and diagonal must multiply to the product."),
    (*BY_LINES[:2], Message("The centre is the cube root of the product.")),
    _make,
    hardest=("medium", "easy"),
    orders=(3, 4),
    ranges=("to-50", "to-100"),
    takes_runs=False,
    roomy_top=100,
    totals=lambda order, numbers: sorted(_choices(order, numbers))[:_KINDEST],
)
