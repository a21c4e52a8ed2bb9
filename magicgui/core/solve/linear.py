"""Exact linear algebra: what "every line has the same total" says about a grid's blanks."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple, TypeVar

from magicgui.core.exact import Number
from magicgui.core.expression import Expression
from magicgui.core.grid import Line
from magicgui.core.rules import MAX_ANY_ORDER
from magicgui.core.solve.ranks import line_spots

TOTAL = -1  # stands among the spots for a total that is not given

Cells = Sequence[Number | None]
Unknown = int | str  # a spot, TOTAL or a letter
Algebra = Mapping[int, Expression]  # what some spots hold
NO_ALGEBRA: Algebra = {}
_Key = TypeVar("_Key")


class Formula(NamedTuple):
    """A blank is (constant + Σ weight × free blank) / divisor."""

    constant: Number
    weights: dict[int, int]
    divisor: int

    def value(self, free: Mapping[int, Number]) -> Number:
        top = self.constant + sum(weight * free[spot] for spot, weight in self.weights.items())
        return _divided(top, self.divisor)


class Conflict(NamedTuple):
    """Lines that, taken so many times each, cancel every blank and leave a false statement."""

    times: dict[Line | int, int]  # a spot stands for the expression in it


@dataclass
class _Equation:
    """Σ weight × unknown = constant, and the lines that were added up to get it."""

    weights: dict[Unknown, int]
    constant: Number
    times: dict[Line | int, int]

    def without(self, unknown: Unknown, other: "_Equation") -> "_Equation":
        mine, theirs = other.weights[unknown], -self.weights[unknown]
        weights = mixed(self.weights, mine, other.weights, theirs)
        times = mixed(self.times, mine, other.times, theirs)
        constant = self.constant * mine + other.constant * theirs
        common = math.gcd(*times.values())
        if common == 1:
            return _Equation(weights, constant, times)
        return _Equation(
            {key: weight // common for key, weight in weights.items()},
            _divided(constant, common),
            {key: count // common for key, count in times.items()},
        )


def mixed(left: dict[_Key, int], a: int, right: dict[_Key, int], b: int) -> dict[_Key, int]:
    """a × left + b × right, without the zeros."""
    sums = dict(left) if a == 1 else {key: a * value for key, value in left.items()}
    for key, value in right.items():
        sums[key] = sums.get(key, 0) + b * value
        if not sums[key]:
            del sums[key]
    return sums


def formulas(
    order: int,
    cells: Cells,
    total: Number | None,
    blanks: Sequence[int],
    algebra: Algebra = NO_ALGEBRA,
) -> dict[int, Formula] | Conflict:
    """A formula for each blank that follows from free ones listed before it in `blanks`."""
    solved = _eliminated(order, cells, total, blanks, algebra)
    if isinstance(solved, Conflict):
        return solved
    spots = (key for key in solved if isinstance(key, int) and key != TOTAL)
    return {spot: _formula(spot, solved[spot]) for spot in spots}


def settled(
    order: int, cells: Cells, total: Number | None, algebra: Algebra = NO_ALGEBRA
) -> dict[Unknown, Number] | Conflict:
    """Each unknown that can have only one value."""
    blanks = [spot for spot, cell in enumerate(cells) if cell is None]
    solved = _eliminated(order, cells, total, blanks, algebra)
    if isinstance(solved, Conflict):
        return solved
    alone = {key: equation for key, equation in solved.items() if len(equation.weights) == 1}
    return {key: _divided(found.constant, found.weights[key]) for key, found in alone.items()}


def in_letters(
    order: int, cells: Cells, total: Number | None, algebra: Algebra
) -> dict[Unknown, Expression]:
    """Each unknown that follows from the free letters, which are the first in the alphabet."""
    blanks = [spot for spot, cell in enumerate(cells) if cell is None]
    solved = _eliminated(order, cells, total, blanks, algebra, letters_first=True)
    assert not isinstance(solved, Conflict)
    found: dict[Unknown, Expression] = {}
    for key, equation in solved.items():
        others = {
            name: -w
            for name, w in equation.weights.items()
            if isinstance(name, str) and name != key
        }
        if len(others) == len(equation.weights) - 1:
            found[key] = Expression(equation.constant, others) * Fraction(1, equation.weights[key])
    return found


def agreement(cells: Cells, total: Number | None) -> float:
    """1 if every line can make the total, or any one total. Otherwise, the share that do."""
    n = math.isqrt(len(cells))
    if n <= MAX_ANY_ORDER and not isinstance(settled(n, cells, total), Conflict):
        return 1
    lines = ([cells[spot] for spot in spots] for spots in line_spots(n).values())
    sums = Counter(sum(filter(None, line)) for line in lines if None not in line)
    # With no total given, one line only sets it.
    return (max(sums.values(), default=1) - 1 if total is None else sums[total]) / (2 * n + 2)


def _eliminated(
    order: int,
    cells: Cells,
    total: Number | None,
    blanks: Sequence[int],
    algebra: Algebra,
    letters_first: bool = False,
) -> dict[Unknown, _Equation] | Conflict:
    """Gauss–Jordan elimination, which solves each equation for its latest unknown."""
    letters = sorted({name for expression in algebra.values() for name in expression.weights})
    unknowns: list[Unknown] = (
        [*letters, *blanks, TOTAL] if letters_first else [*blanks, TOTAL, *letters]
    )
    lateness = {unknown: i for i, unknown in enumerate(unknowns)}
    # The fullest lines go first, so that a conflict names few lines.
    lines = sorted(_line_equations(order, cells, total), key=lambda e: len(e.weights))
    solved: dict[Unknown, _Equation] = {}
    for equation in [*(_cell_equation(s, cells[s], e) for s, e in algebra.items()), *lines]:
        for unknown, other in solved.items():
            if unknown in equation.weights:
                equation = equation.without(unknown, other)
        if equation.weights:
            latest = max(equation.weights, key=lateness.__getitem__)
            for unknown, other in solved.items():
                if latest in other.weights:
                    solved[unknown] = other.without(latest, equation)
            solved[latest] = equation
        elif equation.constant:
            return Conflict(equation.times)
    return solved


def _line_equations(order: int, cells: Cells, total: Number | None) -> list[_Equation]:
    equations = []
    for line, spots in line_spots(order).items():
        weights: dict[Unknown, int] = {spot: 1 for spot in spots if cells[spot] is None}
        if total is None:
            weights[TOTAL] = -1
        given = sum([cells[spot] or 0 for spot in spots])
        equations.append(_Equation(weights, (total or 0) - given, {line: 1}))
    return equations


def _cell_equation(spot: int, value: Number | None, expression: Expression) -> _Equation:
    scale = math.lcm(*(weight.denominator for weight in expression.weights.values()))
    weights: dict[Unknown, int] = {key: -int(w * scale) for key, w in expression.weights.items()}
    if value is None:
        weights[spot] = scale
    return _Equation(weights, (expression.constant - (value or 0)) * scale, {spot: 1})


def _formula(spot: int, equation: _Equation) -> Formula:
    """In lowest terms, so that two blanks which must be equal have equal formulas."""
    common = math.gcd(*equation.weights.values()) * (1 if equation.weights[spot] > 0 else -1)
    weights = {int(key): -w // common for key, w in equation.weights.items() if key != spot}
    return Formula(_divided(equation.constant, common), weights, equation.weights[spot] // common)


def _divided(top: Number, bottom: int) -> Number:
    return top // bottom if top % bottom == 0 else top / Fraction(bottom)
