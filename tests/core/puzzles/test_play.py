import random
import re
from pathlib import Path

import pytest

import magicgui
from magicgui.core.expression import parse_expression
from magicgui.core.grid import as_grid
from magicgui.core.puzzles import KINDS, Range, Recipe, Run, another_puzzle, state_of
from magicgui.core.puzzles.puzzle import solved_puzzle
from magicgui.core.puzzles.statement import Statement
from tests import naive

SUMS = ["numbers", "total-given", "total-hidden", "algebra"]


def made(kind, level="gentle", seed=0):
    numbers = Run() if kind == "free-play" else Range(1, 100)
    return another_puzzle(Recipe(kind, 3, level, numbers), [], random.Random(seed))


def played(state, cell, value):
    grid = state.grid.astype(object)
    grid[cell] = value
    return state.with_grid(grid)


@pytest.mark.parametrize("kind", KINDS)
def test_every_kind_gives_a_hint_and_can_be_solved(kind):
    state = state_of(made(kind))
    assert not state.finished
    assert str(state.hint().reasoning)
    assert state.solved().finished
    assert state.solved().won


def test_a_magic_square_whose_letters_do_not_fit_is_not_accepted():
    # The top row, x + 7, x and x + 5, makes three centres only if it is 8 1 6.
    letters = tuple(enumerate(map(parse_expression, ["x + 7", "x", "x + 5"])))
    cells = (None, None, None, None, 5, None, None, None, None)
    puzzle = solved_puzzle(Statement(KINDS["algebra"].terms, "hard", cells, letters=letters))
    assert state_of(puzzle, as_grid([[8, 1, 6], [3, 5, 7], [4, 9, 2]])).won
    state = state_of(puzzle, as_grid([[6, 1, 8], [7, 5, 3], [2, 9, 4]]))
    assert set(naive.totals(state.grid)) == {puzzle.target}
    assert not state.mistakes
    assert not state.finished
    assert not state.won
    assert str(state.prompt()) == "The lines agree, but the letters do not fit."
    assert state.hint().mistake


@pytest.mark.parametrize("kind", SUMS)
def test_the_report_measures_the_lines_against_the_total(kind):
    puzzle = made(kind)
    assert state_of(puzzle).report.target == puzzle.target
    assert state_of(puzzle).solved().report.totals == naive.totals(puzzle.solution)


@pytest.mark.parametrize("value", [0, -2])
def test_any_number_typed_among_products_is_marked(value):
    puzzle = made("products")
    cell = divmod(puzzle.cells.index(None), 3)
    state = played(state_of(puzzle).solved(), cell, value)
    assert "which is not the product" in str(state.mistakes[0].reasoning)
    assert state.hint().cell == cell


def test_free_play_collects_each_square_once():
    state = first = state_of(made("free-play")).solved()
    for _ in range(7):
        state = state.solved()
    assert state.collection.is_complete
    again = state.with_grid(first.grid)
    assert (again.finished, again.won, again.collection.on_board) == (True, False, 0)
    assert len(again.collection.squares) == 8


def test_a_hint_starts_from_where_the_pupil_is():
    puzzle = made("total-hidden", "medium")
    state = played(state_of(puzzle).solved(), divmod(puzzle.cells.index(None), 3), None)
    assert re.fullmatch(r"[^.]*\. So \d+ goes here\.", str(state.hint().reasoning))


def test_no_code_tests_the_name_of_a_kind():
    names = "|".join(KINDS)
    for path in Path(magicgui.__file__).parent.rglob("*.py"):
        assert not re.search(rf'kind (==|!=|in|not in) \(?"({names})"', path.read_text("utf-8"))
