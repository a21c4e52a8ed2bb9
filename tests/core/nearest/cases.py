"""Grids with known answers.

Costs up to order 5 are the least over every magic square, and those of order 6 are from a
separate branch and bound in C. Under "larger", `best_known` is from
5 s of plain simulated annealing, and `lp_bound` from the assignment LP with the line totals.
Under "found" are the cheapest squares that this program has found: the tests check each one.
"""

import json
from pathlib import Path

from hypothesis import strategies as st

from tests import naive

CASES = json.loads(Path(__file__).with_name("cases.json").read_text())


def grids(order, low=-3, high=None):
    entry = st.integers(low, high or order * order + 3)
    row = st.lists(entry, min_size=order, max_size=order)
    return st.lists(row, min_size=order, max_size=order)


def assert_sound(grid, answer):
    assert naive.is_normal(answer.square)
    assert answer.cost == naive.distance(grid, answer.square)
    assert 0 <= answer.lower_bound <= answer.cost
    assert answer.proven is (answer.lower_bound == answer.cost)
    assert type(answer.cost) is type(answer.lower_bound) is int
