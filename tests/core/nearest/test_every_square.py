from itertools import permutations

import numpy as np
import pytest
from hypothesis import given, settings

from magicgui.core.errors import InputError
from magicgui.core.nearest import all_squares, nearest, ranking
from tests import naive
from tests.core.nearest.cases import CASES, assert_sound, grids


def test_order_3_has_the_squares_that_trying_every_arrangement_finds():
    arrangements = ([p[:3], p[3:6], p[6:]] for p in permutations(range(1, 10)) if sum(p[:3]) == 15)
    magic = [naive.rows_of(rows) for rows in arrangements if naive.is_normal(rows)]
    assert all_squares(3).tolist() == magic


def test_order_4_has_7040_different_magic_squares():
    squares = all_squares(4)
    assert squares.shape == (7040, 4, 4)
    assert len({square.tobytes() for square in squares}) == 7040
    assert all(naive.is_normal(square) for square in squares)


def test_order_4_has_880_up_to_symmetry_with_48_pandiagonal_and_48_associative():
    def least_image(square):
        return min(tuple(np.rot90(s, k).flat) for s in (square, square.T) for k in range(4))

    classes = np.reshape(sorted({least_image(square) for square in all_squares(4)}), (-1, 4, 4))
    pandiagonal = [s for s in classes if all(naive.is_normal(np.roll(s, k, 1)) for k in range(4))]
    associative = [s for s in classes if (s + s[::-1, ::-1] == 17).all()]
    assert (len(classes), len(pandiagonal), len(associative)) == (880, 48, 48)


@pytest.mark.parametrize("case", CASES["order_3"] + CASES["order_4"], ids=lambda c: c["note"])
def test_known_costs_and_ties(case):
    answer = nearest(case["grid"])
    assert_sound(case["grid"], answer)
    assert (answer.cost, answer.proven) == (case["cost"], True)
    assert ranking(case["grid"]).ties == case["cheapest_targets"]


@settings(max_examples=15)
@given(grids(3) | grids(4) | grids(3, -(10**9), 10**9) | grids(4, -(10**9), 10**9))
def test_the_ranking_prices_every_square(grid):
    ranked = ranking(grid)
    costs = [naive.distance(grid, square) for square in ranked.squares]
    assert ranked.costs.tolist() == costs
    assert ranked.cheapest_first.tolist() == sorted(range(len(costs)), key=costs.__getitem__)
    assert ranked.ties == costs.count(min(costs))
    assert nearest(grid).square.tolist() == ranked.squares[ranked.cheapest_first[0]].tolist()


def test_a_caller_cannot_spoil_the_table():
    with pytest.raises(ValueError, match="read-only"):
        all_squares(3)[0, 0, 0] = 0
    nearest([[5] * 3] * 3).square[:] = 0
    assert naive.is_normal(nearest([[5] * 3] * 3).square)


def test_order_5_is_not_listed():
    with pytest.raises(InputError, match="orders 3 and 4"):
        ranking([[1] * 5] * 5)
