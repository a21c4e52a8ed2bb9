"""Orders 3 and 4: list every magic square, and price them all."""

from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from magicgui.core.errors import InputError
from magicgui.core.grid import GridLike, magic_constant
from magicgui.core.nearest.problem import Ints, Problem, as_problem, incidence, moves, read_only

LISTED_ORDERS = (1, 3, 4)


@dataclass(frozen=True, eq=False)
class Ranking:
    """Every magic square of a grid's order, with what each one costs."""

    squares: Ints
    costs: Ints
    cheapest_first: NDArray[np.intp]
    ties: int


def ranking(grid: GridLike) -> Ranking:
    problem = as_problem(grid)
    distances = _distances(problem)
    return Ranking(
        squares=all_squares(problem.order),
        costs=distances.astype(np.int64) + problem.surcharge,
        cheapest_first=np.argsort(distances, kind="stable"),
        ties=int(np.count_nonzero(distances == distances.min())),
    )


def cheapest(problem: Problem) -> Ints:
    """The first square of the ranking, row after row."""
    square: Ints = all_squares(problem.order)[_distances(problem).argmin()]
    return square.ravel()


@cache
def all_squares(order: int) -> Ints:
    """Every normal magic square of order 3 or 4, in dictionary order."""
    if order not in LISTED_ORDERS:
        raise InputError(f"Only the squares of orders 3 and 4 can be listed, not of order {order}.")
    squares = _one_of_each_family(order)[:, moves(order)].reshape(-1, order * order)
    squares = squares[np.lexsort(squares.T[::-1])]
    return read_only(squares.astype(np.int64)).reshape(-1, order, order)


def _one_of_each_family(order: int) -> NDArray[np.int8]:
    """Grow all part-filled squares together, a cell at a time. A family is a square's `moves`."""
    numbers = np.arange(1, order * order + 1, dtype=np.int8)
    on_line = incidence(order).astype(bool)
    empty = np.ones(order * order, bool)
    squares = np.zeros((1, order * order), np.int8)
    used = np.zeros(1, np.int32)
    unbroken = moves(order)
    smaller: list[list[int]] = [[] for _ in numbers]
    while empty.any():
        # The line nearest to full goes next, and a diagonal before its equals.
        line = min(
            (line for line in on_line[::-1] if empty[line].any()),
            key=lambda line: empty[line].sum(),
        )
        cell = int(np.flatnonzero(line & empty)[0])
        empty[cell] = False
        fits = (used[:, None] >> numbers) & 1 == 0
        for full in on_line[on_line[:, cell] & ~(on_line & empty).any(axis=1)]:
            fits &= numbers == magic_constant(order) - squares[:, full].sum(axis=1, keepdims=True)
        for other in smaller[cell]:
            fits &= numbers > squares[:, [other]]
        parents, choices = np.nonzero(fits)
        squares, used = squares[parents], used[parents] | np.int32(2) << choices.astype(np.int32)
        squares[:, cell] = numbers[choices]
        # Of all the cells that a move could bring here, keep only the least.
        for other in set(unbroken[:, cell].tolist()) - {cell}:
            smaller[other].append(cell)
        unbroken = unbroken[unbroken[:, cell] == cell]
    return squares


@cache
def _by_cell(order: int) -> NDArray[np.int8]:
    """The table with a row of bytes for each cell, which is the quickest to price."""
    return all_squares(order).reshape(-1, order * order).T.astype(np.int8, order="C")


def _distances(problem: Problem) -> NDArray[np.int16]:
    changes = np.abs(_by_cell(problem.order) - problem.cells.astype(np.int8)[:, None])
    distances: NDArray[np.int16] = changes.sum(axis=0, dtype=np.int16)
    return distances
