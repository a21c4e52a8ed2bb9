from fractions import Fraction

import numpy as np
import pytest

from magicgui.core import variety
from magicgui.core.construct import build
from magicgui.core.errors import InputError
from magicgui.core.grid import as_grid
from tests import naive


@pytest.mark.parametrize("order", range(3, 16))
def test_another_is_magic_and_new(order):
    rng, square = np.random.default_rng(order), build(order)
    for _ in range(20):
        other = variety.another(square, rng)
        assert naive.is_normal(other)
        same = [np.rot90(side, k).tolist() for side in (square, square.T) for k in range(4)]
        assert other.tolist() not in (same if order > 3 else same[:1])
        square = other


def test_complement():
    assert variety.complement(build(3)).tolist() == [[2, 9, 4], [7, 5, 3], [6, 1, 8]]


def with_total(grid, total, wanted):
    change, amount = variety.way_to_total(len(grid), total, wanted)
    return change(grid, amount)


def test_34_to_17_gives_halves():
    assert with_total(build(4), 34, 17)[0].tolist() == [8, 1, Fraction(3, 2), Fraction(13, 2)]


def test_totals_of_zero_are_reached_and_left_by_adding():
    centred = with_total(build(3), 15, 0)
    assert centred[0].tolist() == [3, -4, 1]
    assert set(naive.totals(with_total(centred, 0, 10))) == {10}


def test_arithmetic_keeps_blanks_and_does_not_overflow():
    grid = variety.multiplied(as_grid([[2, None], [3, 4]]), 10**30)
    assert grid.tolist() == [[2 * 10**30, None], [3 * 10**30, 4 * 10**30]]
    with pytest.raises(InputError, match="100 digits"):
        variety.multiplied(grid, 10**80)
