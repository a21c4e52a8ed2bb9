"""At order 4 every square is known, so the search can be checked square by square."""

import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from magicgui.core.construct import build
from magicgui.core.nearest import all_squares
from magicgui.core.nearest.compiling import compiled
from magicgui.core.nearest.problem import as_problem
from magicgui.core.nearest.proof import descent
from magicgui.core.nearest.proof.symmetry import rearrangements
from magicgui.core.nearest.proof.tree import Stack, Tree
from tests import naive

SQUARES = all_squares(4).reshape(-1, 16).astype(int)
MOVES = rearrangements(4)
GRID = [[3, 9, 14, 1], [16, 2, 2, 7], [11, 5, 20, 8], [6, 13, 4, 10]]


@pytest.fixture(scope="module")
def kernel():
    return compiled(descent.descend, descent.SIGNATURE).result()


def assert_finds_all(grid, above, kernel, steps=1000, depth=48, spoil=None):
    """Every square that is at most so much above the minimum comes, or else an image of it."""
    cells, tree = np.ravel(grid), Tree(as_problem(grid))
    costs = np.abs(SQUARES - cells).sum(axis=1)
    limit = int(costs.min()) + above
    stack, waiting, found = Stack(tree, kernel, depth), [tree.root], []
    while waiting:
        branch = waiting.pop()
        for square in stack.squares(spoil(branch) if spoil else branch, limit, steps):
            if square is not None:
                found.append(square)
            if stack.full:
                waiting.append(stack.take_largest())
    cells = cells.clip(1, 16)
    moves = [move for move in MOVES if (cells[move] == cells).all()]
    assert len({tuple(square) for square in found}) == len(found)
    images = {tuple(square[move]) for square in found for move in moves}
    assert images == set(map(tuple, SQUARES[costs <= limit]))
    return len(found), len(images)


@settings(max_examples=25)
@given(st.integers(0, 10**6), st.integers(0, 7))
def test_exactly_the_squares_within_the_limit_are_found(kernel, seed, above):
    assert_finds_all(np.random.default_rng(seed).integers(-2, 20, (4, 4)), above, kernel)


@settings(max_examples=20)
@given(st.integers(0, 10**6), st.integers(2, 16), st.integers(1, 3), st.integers(0, 2))
def test_a_pattern_loses_only_images_of_squares_that_are_found(kernel, seed, kinds, folds, above):
    rng = np.random.default_rng(seed)
    cells = rng.choice(rng.integers(1, 17, kinds), 16)
    for move in [*rng.choice(MOVES, folds)] * 16:
        cells = np.minimum(cells, cells[move])
    costs = np.abs(SQUARES - cells).sum(axis=1)
    assume((costs <= costs.min() + above).sum() < 400)  # Thousands of ties would take long.
    assert_finds_all(cells.reshape(4, 4), above, kernel)


@pytest.mark.parametrize("rows", [(0, 1, 0, 1), (0, 0, 1, 1), (0, 1, 1, 1)])
@pytest.mark.parametrize("entries", [(1, 16), (5, 11), (12, 7)])
def test_the_parity_of_a_chequered_group_loses_no_square(kernel, rows, entries):
    assert_finds_all(np.where(np.not_equal.outer(rows, (0, 1, 0, 1)), *entries), 0, kernel)


@pytest.mark.parametrize("order", [5, 6, 7, 8, 10])
def test_a_chequered_group_has_the_parity_that_is_claimed(order):
    rng = np.random.default_rng(order)
    for _ in range(10):
        rows, columns = (rng.permutation(order) < rng.integers(2, order - 1) for _ in "rc")
        *_, groups, label, parity = Tree(as_problem(1 + (rows[:, None] ^ columns))).constants
        assert label
        assert build(order).ravel()[groups == label].sum() % 2 == parity


def test_symmetry_spares_most_of_a_patterns_squares(kernel):
    found, images = assert_finds_all(np.where(np.eye(4), 12, 5), 0, kernel)
    assert 2 * found < images


def test_pausing_and_passing_branches_on_lose_nothing(kernel):
    found, _ = assert_finds_all(GRID, 8, kernel, steps=1, depth=3)
    assert found > 10


@pytest.mark.parametrize("error", [1e-3, 1, 1e300, np.nan])
def test_errors_in_floating_point_lose_nothing(kernel, error):
    rng = np.random.default_rng(0)

    def spoil(branch):
        table = branch.table.copy()
        numbers = table[:, : -descent.PLACING]
        numbers += error * rng.uniform(-1, 1, numbers.shape)
        return branch._replace(table=table)

    with np.errstate(all="ignore"):
        assert_finds_all(GRID, 6, kernel, spoil=spoil)


@pytest.mark.parametrize(("order", "count"), [(4, 32), (5, 32), (6, 192), (7, 192)])
def test_the_moves_keep_a_square_magic_and_form_a_group(order, count):
    moves = rearrangements(order)
    assert all(naive.is_normal(build(order).ravel()[move].reshape(order, -1)) for move in moves)
    distinct = {move.tobytes() for move in moves}
    assert len(distinct) == len(moves) == count
    assert {both.tobytes() for move in moves for both in moves[:, move]} == distinct
