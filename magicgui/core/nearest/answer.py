"""The answer to a grid, at once or as it improves."""

import math
import numbers
from collections import deque
from collections.abc import Generator
from dataclasses import dataclass

import numpy as np

from magicgui.core.errors import InputError, quoted
from magicgui.core.grid import GridLike
from magicgui.core.nearest.listing import LISTED_ORDERS, cheapest
from magicgui.core.nearest.problem import PROVEN_UP_TO, Ints, Problem, as_problem, is_normal

REPORT_SECONDS = 0.02
DEFAULT_SECONDS = 10.0


@dataclass(frozen=True, eq=False)
class Nearest:
    """A magic square and its cost. No square costs less than `lower_bound`."""

    cost: int
    square: Ints
    lower_bound: int
    proven: bool
    stage: str


def nearest(grid: GridLike, *, time_limit: float | None = None) -> Nearest:
    """The normal magic square that is cheapest to turn the grid into, or the best found in time.

    With no `time_limit`, in seconds, orders up to 5 run until proven, and larger ones for 10 s.
    """
    return deque(improving(grid, time_limit=time_limit), maxlen=1)[0]


def improving(grid: GridLike, *, time_limit: float | None = None) -> Generator[Nearest, None, None]:
    """The best answer so far: at once, then at least every 50 ms. Closing it stops the search."""
    problem = as_problem(grid)
    return _answers(problem, _seconds(time_limit, problem.order))


def _answers(problem: Problem, seconds: float) -> Generator[Nearest, None, None]:
    if problem.order in LISTED_ORDERS:
        square = cheapest(problem)
        yield _verified(problem, square, problem.cost(square), "Listing")
        return
    from magicgui.core.nearest.search import Search

    search = Search(problem, seconds)
    best = search.best
    try:
        if not search.is_over():
            yield _verified(problem, best.square, best.bound, search.stage)
            search.start()
            while not search.wait(REPORT_SECONDS):
                yield _verified(problem, best.square, best.bound, search.stage)
    finally:
        search.stop()
    search.raise_any_failure()
    yield _verified(problem, best.square, best.bound, "Best found")


def _verified(problem: Problem, square: Ints, bound: int, stage: str) -> Nearest:
    cost = problem.cost(square)
    if not is_normal(square, problem.order) or bound > cost:
        raise RuntimeError(f"The search went wrong: {square.tolist()} with a bound of {bound}.")
    rows = square.astype(np.int64).reshape(problem.order, problem.order)
    return Nearest(cost, rows, bound, cost == bound, "Proven" if cost == bound else stage)


def _seconds(time_limit: float | None, order: int) -> float:
    if time_limit is None:
        return math.inf if order <= PROVEN_UP_TO else DEFAULT_SECONDS
    if not isinstance(time_limit, int | float | numbers.Real) or not time_limit >= 0:
        raise InputError(
            f"The time limit must be a number of seconds, 0 or more, not {quoted(str(time_limit))}."
        )
    return float(min(time_limit, 1e12))
