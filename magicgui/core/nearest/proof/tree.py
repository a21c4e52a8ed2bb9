"""The branches into which the proof splits a grid's magic squares, and the kernel's arrays."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from magicgui.core.grid import magic_constant
from magicgui.core.nearest.compiling import Kernel
from magicgui.core.nearest.problem import Ints, Problem, is_normal, lines_through
from magicgui.core.nearest.proof.descent import FOUND, LENGTH, MARGIN, PLACING, SHARE, USUAL_GAIN
from magicgui.core.nearest.proof.symmetry import keeping

STACK_DEPTH = 48

# How much spread a question must have settled before its own gains count as much as the usual.
# A pattern's questions differ greatly in worth. A random grid's differ mostly by chance.
PATTERN_DOUBT, RANDOM_DOUBT = 5.0, 1000.0


class Branch(NamedTuple):
    """Some of the magic squares. A stack of branches has one more axis, in front."""

    table: NDArray[np.float64]
    """The simplex method's state, from which the branch's prices are found."""
    allowed: NDArray[np.uint8]
    """For each placing, whether the squares may have it; then a 0, for a row with no placing."""
    symmetric: NDArray[np.uint8]
    """For each of the grid's symmetries, whether the branch has it too."""
    origin: NDArray[np.float64]
    """The answer that made the branch, and its parent's bound and spread."""


class Tree:
    """What the threads share. Only `gains` changes, and it is just advice, so it needs no lock."""

    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        size, costs = problem.cells.size, problem.changes()
        moves, groups = keeping(problem), _groups(problem)
        # For each answer to each question: the rise in the bound so far, and the spread it took.
        doubt = PATTERN_DOUBT if groups.any() else RANDOM_DOUBT
        self.gains = np.tile([USUAL_GAIN * doubt, doubt], (2 * size * (groups.max() + 1), 1))
        # Ties could send the simplex method round in circles.
        nudged = costs + np.random.default_rng(0).uniform(0, MARGIN / (2 * size), costs.shape)
        blank = _blank_table(problem.order)
        lines_of, chequered = lines_through(problem.order), _chequered(groups, problem.order)
        self.constants = blank, costs, nudged, lines_of, moves, groups, *chequered
        everything = np.append(np.ones(size * size), 0).astype(np.uint8)
        self.root = Branch(blank, everything, np.ones(len(moves), np.uint8), np.zeros(3))


class Stack:
    """The branches that one thread has yet to search, with the largest at the bottom."""

    def __init__(self, tree: Tree, kernel: Kernel, depth: int = STACK_DEPTH) -> None:
        self._tree, self._kernel = tree, kernel
        self._arrays: list[Any] = [np.empty((depth, *part.shape), part.dtype) for part in tree.root]
        self._top = -1
        # Room for the kernel's working: code that allocates is slow to compile.
        room, size = len(tree.root.allowed), tree.problem.cells.size
        self._scratch = (
            np.empty((size, size)),
            np.empty((2, room), np.int64),
            np.empty((3, room)),
        )

    def __len__(self) -> int:
        return self._top + 1

    @property
    def full(self) -> bool:
        """If so, the search stands still until a branch is taken away."""
        return len(self) == len(self._arrays[0])

    def take_largest(self) -> Branch:
        branch = Branch(*(array[0].copy() for array in self._arrays))
        for array in self._arrays:
            array[: self._top] = array[1 : self._top + 1]
        self._top -= 1
        return branch

    def squares(self, branch: Branch, limit: int, steps: int) -> Iterator[Ints | None]:
        """The branch's squares that cost `limit` or less, and None after each so many steps. Of
        squares that the grid's symmetry makes alike, one comes at least."""
        tree, problem = self._tree, self._tree.problem
        self._top = 0
        for array, part in zip(self._arrays, branch, strict=True):
            array[0] = part
        fixed = *self._arrays, *self._scratch, tree.gains, *tree.constants
        while self._top >= 0:
            outcome, self._top = self._kernel(self._top, *fixed, limit - problem.surcharge, steps)
            square = None
            if outcome == FOUND:
                allowed = Branch(*self._arrays).allowed[self._top]
                square = np.flatnonzero(allowed) % problem.cells.size + 1
                self._top -= 1
            yield square if square is not None and is_normal(square, problem.order) else None


def _groups(problem: Problem) -> Ints:
    """A label from 1 up for each large group of cells with one entry, and 0 for the other cells.

    A pattern's cost hangs on which numbers go to such a group, and not on where they go within it.
    """
    _, entry, counts = np.unique(problem.cells, return_inverse=True, return_counts=True)
    large = counts >= problem.order
    large &= 2 * counts[large].sum() > problem.cells.size  # not the chance repeats of a random grid
    labels: Ints = (large * large.cumsum())[entry].astype(np.int64)
    return labels


def _chequered(groups: Ints, order: int) -> tuple[int, int]:
    """The label of a group whose total must be even or must be odd, and 0 or 1 for which.

    Take some rows and some columns, and leave out the cells where they cross. What remains, such as
    one colour of a chequerboard, totals those lines less twice the crossings. Label 0 means none.
    """
    for label in range(1, groups.max() + 1):
        group = (groups == label).reshape(order, order)
        rows, columns = group[:, 0], group[0] ^ group[0, 0]
        if 0 < rows.sum() < order and columns.any() and (group == rows[:, None] ^ columns).all():
            return label, int(rows.sum() + columns.sum()) * magic_constant(order) % 2
    return 0, 0


def _blank_table(order: int) -> NDArray[np.float64]:
    """No prices, and no placings: each cell and each number lacks the whole of its share."""
    size = order * order
    rules = 2 * size + 2 * order + 2
    table = np.zeros((rules + 1, rules + 1 + SHARE))
    table[:rules, :rules] = np.eye(rules)
    table[: 2 * size, -SHARE] = 1
    table[:, -LENGTH] = (table**2).sum(axis=1)
    table[:, -PLACING] = size * size
    return table
