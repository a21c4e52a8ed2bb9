"""A symmetric grid's magic squares come in families of one cost. One of each will do."""

from itertools import permutations, product

import numpy as np
from numpy.typing import NDArray

from magicgui.core.nearest.problem import Ints, Problem


def rearrangements(order: int) -> NDArray[np.uint8]:
    """Moves that send lines to lines: `square[move]` is magic if `square` is.

    Rows and columns are shuffled alike, keeping opposite ones opposite; then the square may be
    mirrored and transposed. That makes 32 moves at order 5, and 192 at order 6.
    """
    middle = [order // 2] if order % 2 else []
    shuffles = np.array(
        [
            [*half, *middle, *(order - 1 - k for k in reversed(half))]
            for places in permutations(range(order // 2))
            for half in product(*((k, order - 1 - k) for k in places))
        ],
        np.uint8,
    )
    moved = order * shuffles[:, :, None] + shuffles[:, None, :]
    moved = np.concatenate([moved, moved[:, ::-1]])
    return np.concatenate([moved, moved.swapaxes(1, 2)]).reshape(-1, order * order)


def keeping(problem: Problem) -> Ints:
    """The moves that leave the grid as it is, and so keep every square's cost."""
    moves = rearrangements(problem.order)
    kept: Ints = moves[(problem.cells[moves] == problem.cells).all(axis=1)].astype(np.int64)
    return kept
