from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from magicgui.core.draft import Draft
from magicgui.core.errors import InputError
from magicgui.core.grid import as_grid
from magicgui.core.patterns.transforms import transformed
from magicgui.core.rules import Rules
from tests import naive

NUMBER = st.one_of(st.integers(1, 4), st.integers(), st.fractions(max_denominator=9))


def draft_of(rows):
    texts = {
        (r, c): v for r, row in enumerate(rows) for c, v in enumerate(row) if isinstance(v, str)
    }
    return Draft(as_grid([[None if isinstance(v, str) else v for v in row] for row in rows]), texts)


def after(how, rows):
    draft = transformed(how, draft_of(rows)).draft
    n = len(rows)
    return [[draft.typos.get((r, c), draft.grid.item(r, c)) for c in range(n)] for r in range(n)]


def grids(cell):
    def of_order(n):
        return st.lists(st.lists(cell, min_size=n, max_size=n), min_size=n, max_size=n)

    return st.integers(1, 4).flatmap(of_order)


@given(grids(st.one_of(NUMBER, st.sampled_from([None, "a", "2b+1", "oops"]))))
def test_letters_and_typos_move_with_their_cells(rows):
    assert after("turn", rows) == [list(row) for row in zip(*rows[::-1], strict=True)]
    assert after("flip", rows) == [row[::-1] for row in rows]


@given(grids(st.one_of(NUMBER, st.none())))
def test_a_complement_has_one_sum_with_the_grid_and_undoes_itself(rows):
    once = after("complement", rows)
    pairs = [pair for both in zip(rows, once, strict=True) for pair in zip(*both, strict=True)]
    assert len({a + b for a, b in pairs if a is not None}) <= 1
    assert all((a is None) == (b is None) for a, b in pairs)
    assert after("complement", once) == rows


@pytest.mark.parametrize(
    ("rows", "wanted"),
    [
        ([[2, None], [None, 1]], [[3, None], [None, 4]]),
        ([[10, 20], [30, 50]], [[50, 40], [30, 10]]),
        ([[Fraction(3, 2), 2], [2, 3]], [[3, Fraction(5, 2)], [Fraction(5, 2), Fraction(3, 2)]]),
        ([[1, "a"], ["2a-1", "oops"]], [[4, "5−a"], ["6−2a", "oops"]]),
        ([[1, "x"], ["x", 3]], [[4, "x"], ["x", 2]]),  # These mark blanks.
    ],
)
def test_complements(rows, wanted):
    assert after("complement", rows) == wanted


def test_a_complement_does_not_overflow():
    top = 2**31 - 1
    draft = Draft(np.array([[top, top - 1], [top - 5, top - 2]], np.int32))
    assert (top - transformed("complement", draft).draft.grid).tolist() == [[5, 4], [0, 3]]


def test_the_rules_follow_a_complement():
    primes = [[17, 89, 71], [113, 59, 5], [47, 29, 101]]
    rules = Rules((1, 2, 3, 4, 5, 6, 7, 8, 200), 177)
    draft, changed, _ = transformed("complement", draft_of(primes), rules)
    assert set(naive.totals(draft.grid)) == {changed.total}
    assert changed.numbers == (1, *range(193, 201))
    with pytest.raises(InputError, match="lines that multiply"):
        transformed("complement", draft, Rules(product=True))
