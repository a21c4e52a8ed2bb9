"""A question's numbers, and the ranks that stand for them while solving.

run      n² evenly spaced numbers, which a puzzle uses once each
rank     a number's place in its run, from 1. Ranks make a normal square whatever the run,
         so all reasoning is done on ranks, and only the words use the real numbers.
         Any other list is part of a longer run, so its ranks have gaps or repeats.
spot     a cell's index, counting row by row. `Ranks` holds a rank for each spot, or 0 for a blank.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache

from magicgui.core.errors import InputError
from magicgui.core.exact import Number, simplest, style_of
from magicgui.core.expression import Expression
from magicgui.core.grid import Line, lines, magic_constant
from magicgui.core.numerals import as_number
from magicgui.core.text import Message, tr

Ranks = Sequence[int]

MAX_RUN_DIGITS = 9
_TOO_LONG = {
    "start": Message("The start is longer than the limit of {limit} digits.", limit=MAX_RUN_DIGITS),
    "step": Message("The step is longer than the limit of {limit} digits.", limit=MAX_RUN_DIGITS),
}


@dataclass(frozen=True)
class Scale:
    """Which number each rank stands for."""

    start: Number = 1
    step: Number = 1

    def number(self, rank: int, count: int = 1) -> Number:
        """The number for a rank; or the sum of `count` numbers, for the sum of their ranks."""
        return simplest(count * self.start + (rank - count) * self.step)

    def in_ranks(self, expression: Expression) -> Expression:
        return (expression - Expression(self.number(0))) * (1 / Fraction(self.step))


@dataclass(frozen=True)
class Run(Scale):
    def __post_init__(self) -> None:
        for name, too_long in _TOO_LONG.items():
            value = as_number(getattr(self, name))
            if max(abs(value.numerator), value.denominator) >= 10**MAX_RUN_DIGITS:
                raise InputError(too_long)
            object.__setattr__(self, name, value)
        if self.step == 0:
            raise InputError(tr("The step cannot be 0, because the numbers must all be different."))

    def numbers(self, order: int) -> list[Number]:
        return [self.number(rank) for rank in range(1, order * order + 1)]

    def total(self, order: int) -> Number:
        return self.number(magic_constant(order), order)


def ranked(numbers: Sequence[Number]) -> tuple[Scale, list[int]]:
    """The coarsest scale that has all the numbers, and their ranks on it."""
    start, unit = min(numbers), math.lcm(*(number.denominator for number in numbers))
    offsets = [int((number - start) * unit) for number in numbers]
    common = math.gcd(*offsets) or 1
    step = simplest(style_of(numbers)(common, unit))
    return Scale(start, step), [offset // common + 1 for offset in offsets]


def unused_ranks(ranks: Ranks, clues: Ranks) -> list[int]:
    left = sorted(ranks)
    for clue in filter(None, clues):
        left.remove(clue)
    return left


@cache
def line_spots(order: int) -> dict[Line, tuple[int, ...]]:
    return {line: tuple(r * order + c for r, c in line.cells(order)) for line in lines(order)}


def transversals(order: int, columns: tuple[int, ...] = ()) -> Iterator[set[int]]:
    """Each set of spots with just one on every line. `columns` are those of the rows so far."""
    on_diagonals = [sum(c == abs(end - r) for r, c in enumerate(columns)) for end in (0, order - 1)]
    if max(on_diagonals) > 1:
        return
    if len(columns) == order and all(on_diagonals):
        yield {r * order + c for r, c in enumerate(columns)}
    for column in range(order):
        if column not in columns:
            yield from transversals(order, (*columns, column))


def busiest(gaps: Sequence[Sequence[int]]) -> int:
    """Given each line's blanks, the one whose filling brings its lines nearest to being full."""
    spots = sorted({spot for gap in gaps for spot in gap})
    return max(spots, key=lambda spot: sum(3.0 ** -len(gap) for gap in gaps if spot in gap))
