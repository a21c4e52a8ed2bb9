"""Ranges of numbers, and random magic squares of different numbers within one."""

import math
import random
import re
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import cache

from magicgui.core.errors import InputError, Progress, quoted
from magicgui.core.exact import DecimalFraction, Number, simplest
from magicgui.core.numerals import parse_number
from magicgui.core.puzzles.make import normal_square
from magicgui.core.solve.ranks import Run, transversals
from magicgui.core.text import Message, tr

_LIMIT = 10**6
_DRAWS = 20


@dataclass(frozen=True)
class Range:
    """From `low` to `high` units, where each square takes one of the units."""

    low: int
    high: int | None  # None: twice as many numbers as a square has cells
    units: tuple[Number, ...] = (1,)
    total: int | None = None  # to come as near to as can be: in units, and without its sign

    def ends(self, order: int) -> tuple[int, int]:
        high = self.low + 2 * order**2 - 1 if self.high is None else self.high
        if (count := high - self.low + 1) < order**2:
            raise InputError(
                tr(
                    "A {order}×{order} square needs {cells} different numbers, but {low} to {high} "
                    "has only {count}. Choose a wider range or a smaller order.",
                    order=order,
                    cells=order**2,
                    low=self.low,
                    high=high,
                    count=count,
                )
            )
        return self.low, high

    def used(self, order: int) -> tuple[int, int]:
        """The ends of the part that suits the total."""
        low, high = self.ends(order)
        if self.total is None:
            return low, high
        middle = self.total / order * (-1 if high <= 0 else 1)
        if low < 0 < high:
            end = math.ceil(0.65 * order**2 + 3 * middle)
            return max(low, -end), min(high, end)
        reach = min(middle - low, high - middle)
        return math.floor(middle - reach), math.ceil(middle + reach)

    def near_total(self, order: int, draw: Callable[[], list[int]]) -> list[int]:
        """Drawn numbers, all moved alike: within the range, and keeping both their signs."""
        if self.total is None:
            return draw()
        (low, high), by_miss = self.ends(order), dict[float, list[int]]()
        for _ in range(_DRAWS):
            ranked = sorted(values := draw())
            least, most = low - ranked[0], high - ranked[-1]
            if kept := min(_of_rarer_sign(values), 2):
                least, most = max(least, 1 - ranked[-kept]), min(most, -1 - ranked[kept - 1])
            miss = math.copysign(self.total, sum(values)) - sum(values) / order
            shift = min(max(round(miss / order), least), most)
            by_miss[abs(miss - order * shift)] = [value + shift for value in values]
            if min(by_miss) < 1:
                break
        return by_miss[min(by_miss)]


def totals_in(order: int, numbers: Range) -> range:
    """Without their signs, and in units."""
    low, high = numbers.ends(order)
    if low < 0 < high:
        return range(0, order * (max(-low, high) // 4) + 1, order)
    (low, high), spread = sorted((abs(low), abs(high))), order * (order**2 - 1) // 2
    return range(order * low + spread, order * high - spread + 1, order)


RANGES = {
    "to-20": (Message("Up to 20"), Range(1, 20)),
    "to-50": (Message("Up to 50"), Range(1, 50)),
    "to-100": (Message("Up to 100"), Range(1, 100)),
    "any": (Message("Up to 999"), Range(1, 999)),
    "negatives": (Message("Negatives"), Range(-20, 20)),
    "tenths": (Message("Tenths"), Range(1, 50, (DecimalFraction(1, 10),))),
    "fractions": (
        Message("Fractions"),
        Range(1, None, tuple(Fraction(1, n) for n in (4, 6, 8, 12))),
    ),
}


def parse_range(text: str) -> Range:
    """A..B in whole numbers, or a name in RANGES."""
    if named := RANGES.get(text.strip().lower()):
        return named[1]
    ends = re.split(r"\.\.+|…", text)
    try:
        low, high = map(parse_number, ends)
    except ValueError:
        raise InputError(tr("{text} is not a range such as 1..50", text=quoted(text))) from None
    if not (isinstance(low, int) and isinstance(high, int) and -_LIMIT <= low <= high <= _LIMIT):
        raise InputError(
            tr(
                "{text} must go up from one whole number to another, within ±{limit:,}",
                text=quoted(text),
                limit=_LIMIT,
            )
        )
    return Range(low, high)


def range_text(numbers: Range) -> str:
    """What `parse_range` reads back."""
    names = (key for key, (_, named) in RANGES.items() if named == numbers)
    return next(names, f"{numbers.low}..{numbers.high}")


def random_run(order: int, numbers: Run | Range, rng: random.Random) -> Run:
    if isinstance(numbers, Run):
        return numbers
    ends, unit = numbers.used(order), rng.choice(numbers.units)
    start, second, *_ = numbers.near_total(order, lambda: _run_within(order, *ends, rng))
    return Run(start * unit, (second - start) * unit)


def _run_within(order: int, low: int, high: int, rng: random.Random) -> list[int]:
    gaps = order**2 - 1
    step = rng.randint(1, (high - low) // gaps)
    first, last = low, high - gaps * step
    if low < 0 < high:  # Whoever asks for both signs wants both in each square.
        last = max(first, min(last, -1 - (order - 1) * step))
        first = min(last, max(first, 1 - (gaps - order + 1) * step))
    start = rng.randint(first, last)
    return [start + at * step for at in range(order**2)]


def random_square(
    order: int, numbers: Run | Range, rng: random.Random, progress: Progress
) -> list[Number]:
    """A magic square of different numbers: that of a run, with small magic squares added."""
    ranks = normal_square(order, rng, progress)
    if isinstance(numbers, Run):
        return list(map(numbers.number, ranks))
    ends, unit = numbers.used(order), rng.choice(numbers.units)
    square = numbers.near_total(order, lambda: _square_within(ranks, *ends, rng))
    return [simplest(value * unit) for value in square]


def _square_within(ranks: tuple[int, ...], low: int, high: int, rng: random.Random) -> list[int]:
    run = _run_within(order := math.isqrt(len(ranks)), low, high, rng)
    square, reach = [run[rank - 1] for rank in ranks], (high - low) // 4 + 1
    for _ in range(20 * order):
        amount = rng.randint(-reach, reach)
        shape = rng.choice(_shapes(order))
        moved = [value + amount * times for value, times in zip(square, shape, strict=True)]
        fits = low <= min(moved) and max(moved) <= high and len(set(moved)) == len(moved)
        if fits and _of_rarer_sign(moved) >= min(_of_rarer_sign(square), order):
            square = moved
    return square


def _of_rarer_sign(numbers: list[int]) -> int:
    return min(sum(number < 0 for number in numbers), sum(number > 0 for number in numbers))


@cache
def _shapes(order: int) -> list[tuple[int, ...]]:
    """Small magic squares that, added together, make any other."""
    if order == 3:  # which has no set of cells with just one in each line
        return [(1,) * 9, (1, -1, 0, -1, 0, 1, 0, 1, -1), (0, -1, 1, 1, 0, -1, -1, 1, 0)]
    return [tuple(int(spot in each) for spot in range(order**2)) for each in transversals(order)]
