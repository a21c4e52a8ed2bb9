from fractions import Fraction
from functools import cache

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from magicgui.core.errors import Cancelled, InputError
from magicgui.core.exact import plain
from magicgui.core.numerals import parse_number
from magicgui.core.puzzles import make_puzzle
from magicgui.core.solve import solve
from magicgui.core.solve.search.listed import completions
from magicgui.core.solve.search.lopsided import lopsided_bound
from tests import naive
from tests.core.puzzles import judge

HOMEWORK = "? ? 5 / ? 8 ? / ? ? 9"


def grid(text, order=None):
    """Short rows, and missing ones, are padded with blanks."""
    rows = [[None if t == "?" else parse_number(t) for t in r.split()] for r in text.split(" / ")]
    order = order or len(rows)
    return [(row + [None] * order)[:order] for row in (rows + [[]] * order)[:order]]


def keeps(square, clues):
    return judge.given(clues).items() <= judge.given(square).items()


@cache
def normal_square(order, seed):
    return make_puzzle(order, "easy", seed=seed).solution.ravel()


@st.composite
def partial_squares(draw, orders, fewest, values=None):
    """Some cells of a normal square, with perhaps one changed."""
    order = draw(st.sampled_from(orders))
    square = normal_square(order, draw(st.integers(0, 7))).tolist()
    count = draw(st.integers(fewest(order), min(fewest(order) + order + 2, order * order)))
    kept = draw(st.permutations(range(order * order)))[:count]
    if kept and values is not None and draw(st.booleans()):
        square[kept[0]] = draw(values)
    cells = [value if spot in kept else None for spot, value in enumerate(square)]
    return [cells[i : i + order] for i in range(0, len(cells), order)]


def test_the_default_falls_back_to_any_numbers_and_says_so():
    found = solve(grid(HOMEWORK))
    assert (found.solutions, found.numbers, len(found.forced)) == ("one", "any", 6)
    assert found.square.tolist() == [[7, 12, 5], [6, 8, 10], [11, 4, 9]]
    assert found.reason.startswith("With any numbers, there is exactly one solution.")
    assert "1 to 9 once each cannot finish it" in found.reason


def test_the_default_is_normal_where_that_works():
    found = solve(grid("8 1 ? / ? ? ? / ? ? ?"), total=15)
    assert (found.solutions, found.numbers) == ("one", "normal")
    assert "1 to 9" in found.reason


@pytest.mark.parametrize(
    ("clues", "numbers", "total", "why"),
    [
        (grid(HOMEWORK), None, 18, "a centre of 8 makes the total 24, not 18"),
        (grid(HOMEWORK), "normal", None, "a centre of 8 makes the total 24, not 15"),
        (grid("8", 3), "normal", 18, "make the total 15, not 18"),
        (grid("0", 3), "normal", None, "The 0 in row 1, column 1 is not one of those"),
        (grid("4 4", 3), "normal", None, "4 is in row 1, column 1 and again in row 1, column 2"),
        (grid("1 2 3", 4), "normal", None, "Row 1 needs 28, which is not one of the numbers"),
        (grid("1 2 3 4", 6), "normal", None, "no two unused numbers make that"),
        (grid("1", 3), "normal", None, "corners hold 2, 4, 6 and 8, and 1 cannot be in row 1"),
        (grid("? 2", 3), "normal", None, "2 cannot be in row 1, column 2"),
        (grid("1 2 / 3", 4), "normal", None, "That leaves"),
        (grid("?", 2), "normal", None, "must be 5/2"),
        (grid("1 2 3 / 4 5 6", 3), "any", None, "Row 2 adds up to 15, but row 1 adds up to 6"),
        (grid("1 2 3", 3), "any", 0, "Row 1 adds up to 6, not 0"),
        (grid("1 2 3 / ? 7", 3), "any", None, "total 21, but row 1 adds up to 6"),
        (grid("1 / ? ? 7 / ? 4"), None, None, "2 on one side and 11 on the other"),
        (grid("1 ? ? 2 / ? / ? / 3 ? ? 4"), None, 34, "68 − 0 = 68 and 136 − 20 = 116"),
        (grid("5 1 / ? 7 2 6 / ? / ? ? ? 4 ? 3", 6), "normal", None, "A full search"),
    ],
)
def test_no_solution_comes_with_its_reason(clues, numbers, total, why):
    found = solve(clues, numbers=numbers, total=total)
    assert (found.solutions, found.square) == ("none", None)
    assert why in found.reason


@settings(max_examples=40)
@given(partial_squares([3, 4, 5, 6], {3: 0, 4: 3, 5: 10, 6: 19}.get, st.integers(1, 16)))
def test_normal_answers_agree_with_the_judge(clues):
    squares = judge.all_solutions(clues)
    found = solve(clues, numbers="normal")
    assert found.solutions == ["none", "one", "many"][min(len(squares), 2)]
    if squares:
        assert found.square.tolist() in squares
        blanks = judge.given(squares[0]).keys() - judge.given(clues).keys()
        assert found.forced == {(r, c) for r, c in blanks if len({s[r][c] for s in squares}) == 1}


@pytest.mark.parametrize(("order", "count"), [(1, 1), (2, 0), (3, 8), (4, 7040)])
def test_the_search_finds_every_square_once(order, count):
    squares = list(completions(order, [0] * order**2))
    assert len(squares) == len(set(map(tuple, squares))) == count


@pytest.mark.parametrize(
    "clues",
    [
        *(grid("?", order) for order in (5, 6, 7, 8)),
        grid("1 2 3", 6),
        grid("? ? ? 6 4 / 1 ? ? ? ? 5 / ? ? ? 2 ? 3 / ? 8 ? ? 7 10", 6),
    ],
)
def test_sparse_grids_have_many_solutions(clues):
    found = solve(clues)
    assert (found.solutions, found.numbers) == ("many", "normal")
    assert naive.is_normal(found.square)
    assert keeps(found.square, clues)


@settings(max_examples=20)
@given(st.integers(0, 7), st.integers(6, 16))
def test_the_bound_on_lopsided_clues_never_shuts_out_a_real_square(seed, smallest):
    square = normal_square(6, seed)
    ranks = np.where(square <= smallest, square, 0)
    if bound := lopsided_bound(6, ranks.tolist(), range(smallest + 1, 37)):
        assert bound.weights @ square == bound.total
        assert bound.allows(ranks[None], np.arange(smallest + 1, 37)[None]).all()
    assert solve(np.where(ranks, ranks, None).reshape(6, 6), numbers="normal").square is not None


def test_a_forced_cell_in_a_sparse_grid_is_marked():
    assert solve(grid("1 36 2 35 3", 6)).forced == {(0, 5)}


@given(
    partial_squares([3, 4, 5], {3: 0, 4: 4, 5: 11}.get, st.integers(-9, 40)),
    st.none() | st.integers(0, 70),
)
def test_any_number_answers_agree_with_matrix_ranks(clues, total):
    n, known = len(clues), judge.given(clues)
    cells = [(r, c) for r in range(n) for c in range(n)]

    def pinned(cell):
        return [other == cell for other in cells] + [0]

    rows = [[cell in line for cell in cells] + [-1, 0] for line in judge.line_cells(n)]
    rows += [[*pinned(cell), value] for cell, value in known.items()]
    rows += [[0] * len(cells) + [1, total]] * (total is not None)
    system = np.array(rows, dtype=float)
    rank = np.linalg.matrix_rank(system[:, :-1])
    found = solve(clues, numbers="any", total=total)
    if np.linalg.matrix_rank(system) > rank:
        assert found.solutions == "none"
        return
    assert found.solutions == ("one" if rank == n * n + 1 else "many")
    assert keeps(found.square, clues)
    (made,) = set(naive.totals(found.square))
    assert total in (None, made)
    assert found.forced == {
        cell
        for cell in set(cells) - known.keys()
        if np.linalg.matrix_rank(np.vstack([system[:, :-1], pinned(cell)])) == rank
    }


@settings(max_examples=25)
@given(partial_squares([3, 4, 5, 6], lambda order: order * order // 2 - order), st.booleans())
def test_distinct_whole_numbers_are_shown_where_they_exist(clues, with_total):
    n = len(clues)
    found = solve(clues, numbers="any", total=n * (n * n + 1) // 2 if with_total else None)
    values = found.square.ravel().tolist()
    assert len(set(values)) == n * n
    assert all(isinstance(value, int) for value in values)


def test_a_repeat_in_the_only_solution_is_mentioned():
    found = solve(grid("5 5 5", 3))
    assert (found.solutions, found.square.tolist()) == ("one", [[5] * 3] * 3)
    assert "It repeats 5." in found.reason


def test_decimals_and_fractions_stay_exact():
    found = solve(grid("0.8 0.1 0.6", 3))
    assert [plain(value) for value in found.square[1]] == ["0.3", "0.5", "0.7"]
    assert solve(grid("?", 3), total=10).square[1, 1] == Fraction(10, 3)


def test_running_out_of_time_is_not_none():
    found = solve(grid("?", 6), time_limit=0)
    assert (found.solutions, found.numbers) == ("unknown", "normal")
    assert "time ran out" in found.reason


@pytest.mark.parametrize("numbers", ["normal", "any"])
def test_solving_can_be_stopped(numbers):
    def stop(share):
        raise Cancelled

    with pytest.raises(Cancelled):
        solve(grid("?", 6), numbers=numbers, progress=stop)


def test_limits():
    with pytest.raises(InputError, match="up to order 8"):
        solve(grid("?", 9), numbers="normal")
    with pytest.raises(InputError, match="up to order 12"):
        solve(grid("?", 13))
    with pytest.raises(InputError, match="normal"):
        solve(grid("?", 3), numbers="primes")
    with pytest.raises(InputError, match="time limit"):
        solve(grid("?", 3), time_limit=float("nan"))
    past = solve(grid("?", 9))
    assert past.numbers == "any"
    assert "stops at order 8" in past.reason
