"""What a grid holds: the totals of its lines, and the numbers that it repeats or leaves out."""

import math
from collections import Counter
from dataclasses import dataclass
from fractions import Fraction

import numpy as np

from magicgui.core.errors import Progress, unwatched
from magicgui.core.exact import Number, simplest, style_of
from magicgui.core.grid import Grid, bands


@dataclass(frozen=True)
class Scaled:
    """A grid over one common denominator, with 0 for a blank, so that NumPy can work on it."""

    values: Grid
    filled: Grid | None = None  # None: no blanks
    denominator: int = 1
    style: type[Fraction] = Fraction

    def number(self, value: Number) -> Number:
        """One of the values, or a sum of them, as the number that it stands for."""
        value = int(value) if isinstance(value, np.integer) else value
        if self.denominator == 1:
            return simplest(value)
        return simplest(self.style(value, self.denominator))


def scaled(grid: Grid, progress: Progress = unwatched) -> Scaled:
    if grid.dtype != object:
        return Scaled(grid)
    n = len(grid)
    filled = np.empty((n, n), dtype=bool)
    denominator, style = 1, Fraction
    for band in bands(n, progress, cells=20_000):
        cells = grid[band].ravel().tolist()
        filled[band].flat[:] = [cell is not None for cell in cells]
        style = style_of([style(), *cells])
        for bottom in {cell.denominator for cell in cells if cell is not None}:
            denominator = math.lcm(denominator, bottom) if denominator < 10**200 else denominator
    if denominator >= 10**200:
        # Unrelated fractions: their common denominator only gets in the way.
        return Scaled(np.where(filled, grid, 0), None if filled.all() else filled)
    parts = []
    for band in bands(n, progress, cells=20_000):
        tops = [
            0 if cell is None else cell.numerator * (denominator // cell.denominator)
            for cell in grid[band].ravel().tolist()
        ]
        parts.append(np.array(tops, dtype=np.int64 if max(map(abs, tops)) < 10**14 else object))
    values = np.concatenate(parts).reshape(n, n)
    return Scaled(values, None if filled.all() else filled, denominator, style)


def line_sums(values: Grid, progress: Progress = unwatched) -> list[Number]:
    """The sums of all lines, in the order of `lines`."""
    n = len(values)
    if values.strides[0] in (values.itemsize, -values.itemsize) and abs(values.strides[1]) > 64:
        # A turned view is stored column by column, and is far quicker to read that way.
        sums = line_sums(values.T, progress)
        return [*sums[n : 2 * n], *sums[:n], *sums[2 * n :]]
    wide = object if values.dtype == object else np.int64
    rows, columns = [], np.zeros(n, dtype=wide)
    for band in bands(n, progress):
        rows += values[band].sum(axis=1, dtype=wide).tolist()
        columns += values[band].sum(axis=0, dtype=wide)
    diagonals = [sum(side.diagonal().tolist()) for side in (values, np.fliplr(values))]
    return [*rows, *columns.tolist(), *diagonals]


def block_sum(block: Grid, progress: Progress = unwatched) -> tuple[Number, int]:
    """The sum of a rectangle of cells, and how many of them are not blank."""
    total: Number = 0
    count = 0
    for r, row in enumerate(block):
        progress(r / len(block))
        numbers = [v for v in row if v is not None] if row.dtype == object else row
        total += sum(numbers) if row.dtype == object else int(row.sum(dtype=np.int64))
        count += len(numbers)
    return simplest(total), count


def used_numbers(grid: Scaled, progress: Progress = unwatched) -> Grid | None:
    """Which of 1..n² appear, at index v − 1; or None if the grid holds any other number."""
    values = grid.values
    if grid.denominator != 1 or values.dtype == object:
        return None
    used = np.zeros(values.size + 1, dtype=bool)
    for band in bands(len(values), progress):
        numbers = values[band] if grid.filled is None else values[band][grid.filled[band]]
        if numbers.size and not 1 <= numbers.min() <= numbers.max() <= values.size:
            return None
        used[numbers] = True
    return used[1:]


def repeats(grid: Scaled, progress: Progress = unwatched) -> Grid:
    """A mask of the cells whose number stands in another cell too."""
    values, n = grid.values, len(grid.values)
    filled = np.ones((n, n), dtype=bool) if grid.filled is None else grid.filled
    mask = np.zeros((n, n), dtype=bool)
    if values.dtype == object:
        counts: Counter[Number] = Counter()
        for band in bands(n, progress, cells=20_000):
            counts.update(values[band][filled[band]].tolist())
        for band in bands(n, progress, cells=20_000):
            mask[band].flat[:] = [counts[value] > 1 for value in values[band].flat]
        return mask & filled
    ordered = np.sort(values[filled])
    twice = ordered[1:][ordered[1:] == ordered[:-1]]
    if not twice.size:
        return mask
    for band in bands(n, progress):
        nearest = np.searchsorted(twice, values[band]).clip(max=twice.size - 1)
        mask[band] = twice[nearest] == values[band]
    return mask & filled
