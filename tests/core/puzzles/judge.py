"""Slow, plain solvers that share no code with the product."""

import re
from collections import Counter
from fractions import Fraction
from itertools import combinations

from magicgui.core.grid import as_grid
from magicgui.core.puzzles import state_of
from tests.naive import rows_of


def line_cells(n):
    return [
        *([(r, c) for c in range(n)] for r in range(n)),
        *([(r, c) for r in range(n)] for c in range(n)),
        [(i, i) for i in range(n)],
        [(i, n - 1 - i) for i in range(n)],
    ]


def given(grid):
    rows = rows_of(grid)
    return {(r, c): v for r, row in enumerate(rows) for c, v in enumerate(row) if v is not None}


def all_solutions(grid, numbers=None):
    """Every way to use each number once with equal line totals."""
    n = len(grid)
    numbers = set(numbers or range(1, n * n + 1))
    total, lines = Fraction(sum(numbers), n), line_cells(n)
    total = int(total) if total.denominator == 1 else total

    def extend(filled):
        gaps = [
            ([c for c in line if c not in filled], total - sum(filled.get(c, 0) for c in line))
            for line in lines
        ]
        left = sorted(numbers - set(filled.values()))
        for blanks, need in gaps:
            if not sum(left[: len(blanks)]) <= need <= sum(left[::-1][: len(blanks)]):
                return
        if not left:
            yield [[filled[r, c] for c in range(n)] for r in range(n)]
            return
        blanks, need = min((gap for gap in gaps if gap[0]), key=lambda gap: len(gap[0]))
        for value in left:
            if len(blanks) > 1 or value == need:
                yield from extend({**filled, blanks[0]: value})

    clues = given(grid)
    sound = len(numbers & set(clues.values())) == len(clues)
    return list(extend(clues)) if sound else []


def finished_by(grid, *, crossing):
    """Whether last blanks, and perhaps each cell's list of possible numbers, fill a 1..n² grid."""
    n, filled = len(grid), given(grid)
    total = n * (n * n + 1) // 2
    while len(filled) < n * n:
        left = set(range(1, n * n + 1)) - set(filled.values())
        possible = {(r, c): set(left) for r in range(n) for c in range(n) if (r, c) not in filled}
        for line in line_cells(n):
            blanks = [cell for cell in line if cell not in filled]
            need = total - sum(filled.get(cell, 0) for cell in line)
            if len(blanks) == 1 or (blanks and crossing):
                fits = {
                    v for way in combinations(left, len(blanks)) if sum(way) == need for v in way
                }
                for cell in blanks:
                    possible[cell] &= fits
        forced = {cell: min(values) for cell, values in possible.items() if len(values) == 1}
        for value in left if crossing else ():
            homes = [cell for cell, values in possible.items() if value in values]
            if len(homes) == 1:
                forced[homes[0]] = value
        if not forced:
            return False
        filled |= forced
    return True


def fixed_by_equations(grid, total=None):
    """Each unknown that equal line sums settle. A cell may be None, or text such as "2x-3"."""
    rows, n = rows_of(grid), len(grid)

    def terms(cell):
        value = rows[cell[0]][cell[1]]
        if not isinstance(value, str):
            return {cell: 1} if value is None else {1: Fraction(value)}
        weight, name, rest = re.fullmatch(r"(\d*)([a-z])(.*)", value.replace("−", "-")).groups()
        return {name: int(weight or 1), 1: Fraction(rest or 0)}

    equations = []
    for line in line_cells(n):
        equation = Counter({"total": -1} if total is None else {1: -Fraction(total)})
        for cell in line:
            equation.update(terms(cell))
        equations.append(equation)
    for equation in equations:
        pivot = next((key for key, weight in equation.items() if weight and key != 1), None)
        assert pivot is not None or not equation[1], "no solution"
        for other in equations if pivot is not None else ():
            if other is not equation and other[pivot]:
                factor = Fraction(other[pivot]) / equation[pivot]
                other.subtract({key: factor * weight for key, weight in equation.items()})
    fixed = {1: 1}
    for equation in equations:
        if len(keys := [key for key, weight in equation.items() if weight and key != 1]) == 1:
            fixed[keys[0]] = -Fraction(equation[1]) / equation[keys[0]]
    return [
        [
            sum(w * fixed[key] for key, w in parts.items())
            if parts.keys() <= fixed.keys()
            else None
            for parts in (terms((r, c)) for c in range(n))
        ]
        for r in range(n)
    ]


def only_answer(puzzle):
    """From what is printed, and nothing else. It fails unless there is just one."""
    grid = rows_of(puzzle.clues)
    for (r, c), text in puzzle.unknowns.items():
        grid[r][c] = text
    if puzzle.numbers:
        (square,) = all_solutions(grid, puzzle.numbers)
    elif puzzle.kind == "products":
        square = [[1] * len(grid) for _ in grid]
        for prime in (2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31):
            powers = [[v and _power(v, prime) for v in row] for row in grid]
            found = fixed_by_equations(powers, _power(puzzle.total, prime))
            square = [
                [v * Fraction(prime) ** p for v, p in zip(*rows, strict=True)]
                for rows in zip(square, found, strict=True)
            ]
    else:
        square = fixed_by_equations(grid, puzzle.total)
    assert all(None not in row for row in square), "many solutions"
    return square


def _power(number, prime):
    return 0 if number % prime else 1 + _power(number // prime, prime)


def hint(puzzle, grid, *progress):
    return state_of(puzzle, as_grid(grid)).hint(*progress)
