"""Ranges of numbers, and random magic squares of different numbers within one."""

import random
import re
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


@dataclass(frozen=True)
class Range:
    """From `low` to `high` units, where each square takes one of the units."""

    low: int
    high: int | None  # None: twice as many numbers as a square has cells
    units: tuple[Number, ...] = (1,)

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
    (low, high), unit = numbers.ends(order), rng.choice(numbers.units)
    start, step = _start_and_step(order, low, high, rng)
    return Run(start * unit, step * unit)


def _start_and_step(order: int, low: int, high: int, rng: random.Random) -> tuple[int, int]:
    gaps = order**2 - 1
    step = rng.randint(1, (high - low) // gaps)
    first, last = low, high - gaps * step
    if low < 0 < high:  # Whoever asks for both signs wants both in each square.
        last = max(first, min(last, -1 - (order - 1) * step))
        first = min(last, max(first, 1 - (gaps - order + 1) * step))
    return rng.randint(first, last), step


def random_square(
    order: int, numbers: Run | Range, rng: random.Random, progress: Progress
) -> list[Number]:
    """A magic square of different numbers: that of a run, with small magic squares added."""
    ranks = normal_square(order, rng, progress)
    if isinstance(numbers, Run):
        return list(map(numbers.number, ranks))
    (low, high), unit = numbers.ends(order), rng.choice(numbers.units)
    start, step = _start_and_step(order, low, high, rng)
    square, reach = [start + (rank - 1) * step for rank in ranks], (high - low) // 4 + 1
    for _ in range(20 * order):
        amount = rng.randint(-reach, reach)
        shape = rng.choice(_shapes(order))
        moved = [value + amount * times for value, times in zip(square, shape, strict=True)]
        fits = low <= min(moved) and max(moved) <= high and len(set(moved)) == len(moved)
        if fits and _of_rarer_sign(moved) >= min(_of_rarer_sign(square), order):
            square = moved
    return [simplest(value * unit) for value in square]


def _of_rarer_sign(numbers: list[int]) -> int:
    return min(sum(number < 0 for number in numbers), sum(number > 0 for number in numbers))


@cache
def _shapes(order: int) -> list[tuple[int, ...]]:
    """Small magic squares that, added together, make any other."""
    if order == 3:  # which has no set of cells with just one in each line
        return [(1,) * 9, (1, -1, 0, -1, 0, 1, 0, 1, -1), (0, -1, 1, 1, 0, -1, -1, 1, 0)]
    return [tuple(int(spot in each) for spot in range(order**2)) for each in transversals(order)]
