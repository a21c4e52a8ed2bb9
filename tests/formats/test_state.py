from fractions import Fraction

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from magicgui.core.draft import Draft
from magicgui.core.errors import unwatched
from magicgui.core.exact import DecimalFraction, plain
from magicgui.core.grid import as_grid
from magicgui.core.puzzles import Run, make_puzzle
from magicgui.core.rules import Rules
from magicgui.core.work.tabs import BuildWork, GridWork, PuzzleWork
from magicgui.formats import state

WHOLE = st.integers(-20, 20) | st.integers(-(10**300), 10**300)
BOTTOM = st.integers(1, 10**300) | st.integers(0, 400).map(lambda power: 2**power)
CELL = (
    st.none()
    | WHOLE
    | st.builds(Fraction, WHOLE, BOTTOM)
    | st.builds(DecimalFraction, WHOLE, BOTTOM)
)
ROWS = st.integers(1, 4).flatmap(
    lambda n: st.lists(st.lists(CELL, min_size=n, max_size=n), min_size=n, max_size=n)
)
SHORT = st.fractions(-999_999, 999_999, max_denominator=999)


@pytest.fixture(scope="module")
def again(tmp_path_factory):
    def saved_and_loaded(work):
        tab = {BuildWork: "build", GridWork: "check", PuzzleWork: "puzzles"}[type(work)]
        path = tmp_path_factory.getbasetemp() / state.work_file(tab)
        state.save_work(work, path)
        return state.load_work(path)

    return saved_and_loaded


def shown(grid):
    return [[None if cell is None else plain(cell) for cell in row] for row in grid.tolist()]


@given(ROWS, st.text(min_size=1))
def test_any_grid_that_is_saved_loads(again, rows, typo):
    draft = Draft(as_grid(rows), {} if rows[0][0] is not None else {(0, 0): typo})
    loaded = again(GridWork(draft)).draft
    assert (shown(loaded.grid), loaded.typos) == (shown(draft.grid), draft.typos)


@given(
    st.sampled_from([None, "normal", "any"]) | st.lists(CELL.filter(bool), min_size=1).map(tuple),
    CELL,
    st.booleans(),
)
def test_any_rules_that_are_saved_load(again, numbers, total, product):
    rules = Rules(numbers, total, product)
    assert again(GridWork(Draft(as_grid([[None]])), rules=rules)).rules == rules


def test_a_number_longer_than_python_will_print_loads(again):
    grid = as_grid([[7**9000, Fraction(1, 7**9000)], [0, None]])
    assert (again(GridWork(Draft(grid))).draft.grid == grid).all()


@given(SHORT, SHORT.filter(bool))
@example(Fraction(-999_999_999, 999_999_998), Fraction(999_999_997, 999_999_999))
def test_any_puzzle_that_is_saved_loads(again, start, step):
    puzzle = make_puzzle(4, "easy", Run(start, step), seed=0)
    loaded = again(PuzzleWork(Draft(puzzle.solution), puzzle))
    assert (loaded.puzzle, shown(loaded.draft.grid)) == (puzzle, shown(puzzle.solution))


@given(
    st.integers(3, 12),
    st.lists(st.sampled_from(["turn", "flip", "complement", "another"]), max_size=3),
)
def test_any_built_square_that_is_saved_loads(again, order, transforms):
    work = BuildWork.built(order, None)
    for how in transforms:
        work = work.transformed(how, unwatched)
    loaded = again(work)
    assert (loaded.method, loaded.origin, shown(loaded.square)) == (
        work.method,
        work.origin,
        shown(work.square),
    )
