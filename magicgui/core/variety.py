"""New grids from old: turns, complements, rescalings, and other squares of the same order."""

from collections.abc import Callable

import numpy as np

from magicgui.core.construct import build, methods_for
from magicgui.core.errors import InputError, Progress, unwatched
from magicgui.core.exact import Number, simplest, style_of
from magicgui.core.grid import Grid, as_grid, bands, symmetries
from magicgui.core.numerals import MAX_DIGITS
from magicgui.core.text import tr

Rescaling = Callable[[Grid, Number, Progress], Grid]


def complement(
    grid: Grid, progress: Progress = unwatched, ends: tuple[Number, Number] | None = None
) -> Grid:
    """Each v replaced by low + high − v. The `ends` are 1 and n² unless given."""
    low, high = ends or (1, grid.size)
    if grid.dtype == object:
        return _mapped(grid, lambda value: low + high - value, progress)
    result = np.empty(grid.shape, grid.dtype)
    for band in bands(len(grid), progress):
        result[band] = high - grid[band] + low  # low + high itself may not fit
    return result


def shuffled(square: Grid, rng: "np.random.Generator", progress: Progress = unwatched) -> Grid:
    """The square turned, with rows and columns reordered alike so that every line stays a line."""
    n = len(square)
    half = rng.permutation(n // 2)
    half = np.where(rng.random(n // 2) < 0.5, half, n - 1 - half)
    # Opposite rows stay opposite, which keeps both diagonals together.
    order = np.concatenate([half, np.full(n % 2, n // 2), n - 1 - half[::-1]])
    result = np.empty(square.shape, square.dtype)
    for band in bands(n, progress):
        result[band] = square[order[band]][:, order]
    return symmetries(result)[rng.integers(8)]


def another(square: Grid, rng: "np.random.Generator", progress: Progress = unwatched) -> Grid:
    """A different normal square of this order; from order 4, not just a turn or a flip."""
    n = len(square)
    if n == 1:
        raise InputError(tr("There is only one magic square of order 1."))
    # Comparing top rows is enough to tell that two squares differ, and is quick at any order.
    seen = [known[0] for known in (symmetries(square) if n > 3 else [square])]
    while True:
        candidate = shuffled(_any_square(n, rng, progress), rng, progress)
        if not any(np.array_equal(candidate[0], row) for row in seen):
            return candidate


def _any_square(n: int, rng: "np.random.Generator", progress: Progress) -> Grid:
    if n == 4:
        from magicgui.core.nearest import all_squares

        return np.asarray(rng.choice(all_squares(4)))
    fitting = methods_for(n)
    methods = [method for method in fitting if method.vary] or fitting
    method = methods[rng.integers(len(methods))]
    square = build(n, method=method.key)
    if method.vary:
        method.vary(square, rng, progress)
    return complement(square, progress) if rng.random() < 0.5 else square


def added(grid: Grid, amount: Number, progress: Progress = unwatched) -> Grid:
    return _mapped(grid, lambda value: value + amount, progress)


def multiplied(grid: Grid, factor: Number, progress: Progress = unwatched) -> Grid:
    return _mapped(grid, lambda value: value * factor, progress)


def way_to_total(order: int, total: Number, wanted: Number) -> tuple[Rescaling, Number]:
    """What to do to every cell, and by how much, so that lines of `total` make `wanted`."""
    ratio = style_of([total, wanted])
    if total == 0 or wanted == 0:
        # No factor leads from 0, and a factor of 0 would wipe the square out.
        return added, ratio(wanted - total, order)
    return multiplied, ratio(wanted, total)


def _mapped(grid: Grid, change: Callable[[Number], Number], progress: Progress) -> Grid:
    limit = 10**MAX_DIGITS

    def changed(value: Number) -> Number:
        result = simplest(change(value))
        if max(abs(result.numerator), result.denominator) >= limit:
            raise InputError(
                tr("That would make a number longer than {limit} digits.", limit=MAX_DIGITS)
            )
        return result

    rows = []
    for band in bands(len(grid), progress, cells=5_000):
        rows += [[None if v is None else changed(v) for v in row] for row in grid[band].tolist()]
    return as_grid(rows)
