"""A judge that shares no code with the product."""

import numpy as np


def rows_of(grid):
    return grid.tolist() if hasattr(grid, "tolist") else [list(row) for row in grid]


def totals(grid):
    rows = rows_of(grid)
    n = len(rows)
    return [
        *(sum(row) for row in rows),
        *(sum(row[c] for row in rows) for c in range(n)),
        sum(rows[i][i] for i in range(n)),
        sum(rows[i][n - 1 - i] for i in range(n)),
    ]


def is_normal(grid):
    rows = rows_of(grid)
    numbers = sorted(value for row in rows for value in row)
    return numbers == list(range(1, len(rows) ** 2 + 1)) and len(set(totals(rows))) == 1


def is_large_normal(array):
    """The same, in NumPy, for millions of cells."""
    cells = array.astype(np.int64, casting="safe")
    sums = {*cells.sum(axis=0), *cells.sum(axis=1), cells.trace(), cells[::-1].trace()}
    return len(sums) == 1 and np.array_equal(np.sort(cells.ravel()), np.arange(len(cells) ** 2) + 1)


def distance(grid, square):
    pairs = zip(rows_of(grid), rows_of(square), strict=True)
    return sum(abs(a - b) for left, right in pairs for a, b in zip(left, right, strict=True))
