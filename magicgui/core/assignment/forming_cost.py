"""The task of the 3×3 forming cost, with cases that tell its popular wrong methods apart."""

from collections.abc import Callable
from functools import cache, lru_cache, partial
from itertools import permutations, product
from random import Random

import numpy as np

from magicgui.core.assignment.task import Given, Mistake, Printed, Task, answering
from magicgui.core.grid import Grid, lines, magic_constant
from magicgui.core.nearest import all_squares
from magicgui.core.text import Message, Words

_CASES = 20
_LARGEST = 10**9  # of an entry in a teacher's own case

Method = Callable[[Grid], object]  # of finding a cost


def _costs(squares: Grid, grid: Grid) -> Grid:
    return np.asarray(np.abs(squares - grid).sum(axis=(1, 2)))


def _least(squares: Grid, grid: Grid) -> int:
    return int(_costs(squares, grid).min())


def _misses(squares: Grid, count: int = 8) -> Grid:
    """By how much each of the first so many lines is off."""
    totals = [sum(squares[..., r, c] for r, c in line.cells(3)) for line in lines(3)[:count]]
    return np.asarray(np.abs(np.stack(totals, axis=-1) - magic_constant(3)))


@cache
def _rows_right() -> Grid:
    """The 2,592 arrangements whose rows make 15: those of the rows or columns of any of the 8."""
    square = all_squares(3)[0]
    orders = (rows for each in (square, square.T) for rows in permutations(each.tolist()))
    return np.array([grid for rows in orders for grid in product(*map(permutations, rows))])


def _right_in(*tested: int) -> Grid:
    """The arrangements that pass a test of the rows, the columns and these other lines."""
    return np.asarray(_rows_right()[~_misses(_rows_right())[:, [3, 4, 5, *tested]].any(axis=1)])


def _mended(grid: Grid) -> int:
    """Each repeat in turn becomes the nearest number that is missing."""
    entries, cost = grid.ravel().tolist(), 0
    missing = [number for number in range(1, 10) if number not in entries]
    for index, entry in enumerate(entries):
        if entry in entries[:index]:
            missing.remove(nearest := min(missing, key=lambda number: abs(number - entry)))
            cost += abs(nearest - entry)
    return cost


@cache
def _wrong_methods() -> list[tuple[Message, list[Method]]]:
    """Each with the forms that it takes."""
    eight = all_squares(3)

    def among(*sets: Grid) -> list[Method]:
        return [partial(_least, squares) for squares in sets]

    turns = (np.array([np.rot90(s, k) for k in range(4)]) for s in (eight[0], eight[0].T))
    return [
        (
            Message("These are the answers of a program that never checks the diagonals."),
            among(_right_in()),
        ),
        (
            Message("These are the answers of a program that checks only one of the diagonals."),
            among(_right_in(6), _right_in(7)),
        ),
        (
            Message("These are the answers of a program that checks only the rows."),
            among(_rows_right()),
        ),
        (
            Message(
                "These are the answers of a program that tries a magic square’s four turns, "
                "but not the flips: their mirror images."
            ),
            among(*turns),
        ),
        (
            Message("These are the answers of a program that lacks one of the eight squares."),
            among(*(np.delete(eight, index, axis=0) for index in range(8))),
        ),
        (
            Message(
                "These are the answers of a program that tries only one magic square, "
                "or never resets its total."
            ),
            among(*eight[:, np.newaxis]),
        ),
        (
            Message("These are the answers of a program that adds each row’s distance from 15."),
            [lambda grid: _misses(grid, 3).sum()],
        ),
        (
            Message("These are the answers of a program that adds the lines’ distances from 15."),
            [lambda grid: _misses(grid, 6).sum(), lambda grid: _misses(grid).sum()],
        ),
        (
            # Pairing the repeats with the missing numbers in order of size comes to the same.
            Message(
                "These are the answers of a program that only sorts the numbers, or mends the "
                "repeats, and never checks a line."
            ),
            [lambda grid: np.abs(np.sort(grid, axis=None) - np.arange(1, 10)).sum()],
        ),
        (
            Message("These are the answers of a program that only mends the repeats."),
            [_mended],
        ),
        (
            Message("These are the answers of a program that counts the changed cells."),
            [
                lambda grid: (eight != grid).sum(axis=(1, 2)).min(),
                lambda grid: (eight[_costs(eight, grid).argmin()] != grid).sum(),
            ],
        ),
        (
            Message("These are the answers of a program that takes the greatest cost."),
            [lambda grid: _costs(eight, grid).max()],
        ),
        (
            Message("These are the answers of a program that lets rises and falls cancel."),
            [lambda grid, sign=sign: sign * (eight[0] - grid).sum() for sign in (1, -1)]
            + [lambda grid: abs((eight[0] - grid).sum())],
        ),
    ]


def _by(method: Method, given: Given) -> Printed:
    return ((np.asarray(method(np.array(given))).item(),),)


@lru_cache(maxsize=256)
def _answer(given: Given) -> Printed:
    return _by(partial(_least, all_squares(3)), given)


@cache
def _mistakes() -> list[Mistake]:
    wrong = _wrong_methods()
    return [answering(words, partial(_by, form)) for words, forms in wrong for form in forms]


def _inputs(rng: Random) -> list[Given]:
    """Drawn again until no two methods, right or wrong, give the same answers."""
    while True:
        cases: list[Given] = [tuple(map(tuple, grid.tolist())) for grid in _drawn(rng)]
        forms = [(words, form) for words, each in _wrong_methods() for form in each]
        answers = {(words, tuple(_by(form, case) for case in cases)) for words, form in forms}
        distinct = {tuple(map(_answer, cases)), *(each for _, each in answers)}
        if len(distinct) > len(answers) and len({*cases}) == _CASES:
            return cases


def _drawn(rng: Random) -> list[Grid]:
    eight = all_squares(3)

    def any_grid() -> Grid:
        return np.reshape([rng.randint(1, 9) for _ in range(9)], (3, 3))

    def only_nearest(index: int) -> Grid:
        while True:
            costs = _costs(eight, grid := any_grid())
            if costs[index] < np.delete(costs, index).min():
                return grid

    def one_wrong(squares: Grid, line: int) -> Grid:
        return np.asarray(rng.choice([*squares[_misses(squares)[:, line] > 0]]))

    traps = [one_wrong(_rows_right(), 3), one_wrong(_right_in(7), 6), one_wrong(_right_in(6), 7)]
    neither = _right_in()[_misses(_right_in())[:, 6:].all(axis=1)]
    extremes = [np.full((3, 3), 5), np.full((3, 3), rng.choice((1, 9)))]
    shuffled = np.reshape(rng.sample(range(1, 10), 9), (3, 3))
    grids = [*map(only_nearest, range(8)), *traps, rng.choice([*neither]), *extremes, shuffled]
    grids += [rng.choice([*eight]), *(any_grid() for _ in range(_CASES - len(grids) - 1))]
    return rng.sample(grids, _CASES)


def _accepts(given: Given) -> bool:
    return [*map(len, given)] == [3] * 3 and all(abs(n) <= _LARGEST for row in given for n in row)


def _judge(given: Given, printed: Printed) -> tuple[bool, Words]:
    facts = {"printed": printed[0][0], "cost": _answer(given)[0][0]}
    if printed[0][0] is None:
        return False, Message("It gives no number, but the least cost is {cost}.", **facts)
    if printed == _answer(given):
        return True, Message("The least cost is {cost}.", **facts)
    return False, Message("It gives {printed}, but the least cost is {cost}.", **facts)


FORMING_COST = Task(
    key="forming-cost",
    name=Message("The 3×3 forming cost"),
    statement=Message(
        "Read three lines of three whole numbers, each from 1 to 9. Changing a number from a to b "
        "costs |a − b|. Print the least cost of making the grid a magic square: one that holds "
        "each of 1 to 9 once, and whose rows, columns and two diagonals all have the same total."
    ),
    example=((4, 8, 2), (4, 5, 7), (6, 1, 6)),
    inputs=_inputs,
    accepts=_accepts,
    answer=_answer,
    judge=_judge,
    mistakes=_mistakes,
    prints_a_square=False,
)
