import re
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from magicgui.core.errors import InputError
from magicgui.core.exact import pretty
from magicgui.core.numerals import parse_number
from magicgui.core.puzzles import (
    ORDERS,
    Run,
    code,
    from_code,
    levels_for,
    make_puzzle,
    make_puzzles,
    mistakes,
    unused,
)
from tests.core.puzzles import judge
from tests.core.puzzles.judge import hint

KINDS = [(order, level) for order in ORDERS for level in levels_for(order)]
RUNS = [Run(), Run(-4, 3), Run(Fraction(1, 2), Fraction(-1, 3)), Run(0, parse_number("0.1"))]
NUMBER = r"\(?−?\d+(?:[./]\d+)?\)?"
# Its solution is 8 1 6 / 3 5 7 / 4 9 2.
SMALL = from_code(code.spell(3, Run(), [8, 0, 0, 3, 0, 7, 0, 0, 0]))


def value_of(text):
    return Fraction(text.strip("()").replace("−", "-"))


def played(puzzle, entries):
    grid = puzzle.clues.copy()
    for cell, value in entries.items():
        grid[cell] = value
    return grid


def check_the_sums(reasoning, left):
    for whole, part, rest in re.findall(f"({NUMBER}) − ({NUMBER}) = ({NUMBER})", reasoning):
        assert value_of(whole) - value_of(part) == value_of(rest)
    for need, ways in re.findall(rf"needs ({NUMBER}) more from [^:]*: (.*?)\. ", reasoning):
        for way in re.split(", | or ", ways):
            terms = [value_of(term) for term in re.findall(NUMBER, way)]
            assert sum(terms) == value_of(need)
            assert set(terms) <= set(left)


@pytest.mark.parametrize(("order", "level"), KINDS)
@pytest.mark.parametrize("run", RUNS)
def test_hints_lead_to_the_solution_with_true_sums(order, level, run):
    for puzzle in make_puzzles(order, level, 2 if order < 5 else 1, run, seed=RUNS.index(run)):
        grid, tries = puzzle.clues.copy(), 0
        while step := hint(puzzle, grid):
            assert not step.mistake
            assert grid[step.cell] is None
            assert step.cell in step.cells
            ending = rf"So {pretty(step.value)} goes (here|in row {step.cell[0] + 1},)"
            assert re.search(ending, str(step.reasoning))
            check_the_sums(str(step.reasoning), unused(puzzle, grid))
            tries += "If it is" in str(step.reasoning)
            grid[step.cell] = step.value
        assert grid.tolist() == puzzle.solution.tolist()
        assert bool(tries) == (level == "hard")


@settings(max_examples=30)
@given(st.sampled_from(KINDS[:11]), st.integers(), st.data())
def test_a_pupil_who_went_ahead_still_gets_a_reason(kind, seed, data):
    puzzle = make_puzzle(*kind, seed=seed)
    blanks = sorted(judge.given(puzzle.solution).keys() - judge.given(puzzle.clues).keys())
    ahead = data.draw(st.lists(st.sampled_from(blanks), max_size=min(4, len(blanks) - 1)))
    step = hint(puzzle, played(puzzle, {cell: puzzle.solution[cell] for cell in ahead}))
    assert step.value == puzzle.solution[step.cell]
    assert "no short reason" not in str(step.reasoning)


@settings(max_examples=30)
@given(st.sampled_from(KINDS[:11]), st.sampled_from(RUNS), st.integers(), st.data())
def test_every_wrong_entry_is_pointed_out_before_any_step(kind, run, seed, data):
    puzzle = make_puzzle(*kind, run, seed)
    blanks = sorted(judge.given(puzzle.solution).keys() - judge.given(puzzle.clues).keys())
    values = st.sampled_from([*unused(puzzle, puzzle.clues), 1000])
    entries = data.draw(st.dictionaries(st.sampled_from(blanks), values, min_size=1, max_size=5))
    wrong = {cell for cell, value in entries.items() if value != puzzle.solution[cell]}
    grid = played(puzzle, entries)
    while wrong:
        found = hint(puzzle, grid)
        assert (found.mistake, found.value) == (True, None)
        wrong.remove(found.cell)
        grid[found.cell] = None
    assert not hint(puzzle, grid).mistake


def test_a_hint_points_first_and_explains_after():
    step = hint(SMALL, SMALL.clues)
    assert str(step.pointer) == "Look at row 2. It has only one blank."
    assert str(step.reasoning) == "3 + 7 = 10, and 15 − 10 = 5. So 5 goes here."
    assert step.cells == ((1, 0), (1, 1), (1, 2))


def test_marking_goes_by_the_rules_alone():
    quiet = played(SMALL, {(0, 1): 2})
    assert mistakes(SMALL, quiet) == []
    assert str(hint(SMALL, quiet).reasoning).startswith("With 2 in row 1, column 2, ")
    assert mistakes(SMALL, SMALL.solution) == []


@pytest.mark.parametrize(
    ("entries", "words", "cells"),
    [
        ({(0, 1): 0}, "0 is not one of this puzzle's numbers", {(0, 1)}),
        ({(0, 1): 7}, "each number is used only once", {(0, 1), (1, 2)}),
        (
            {(2, 0): 5},
            "Column 1 makes 8 + 3 + 5 = 16, but it must make 15",
            {(0, 0), (1, 0), (2, 0)},
        ),
    ],
)
def test_each_rule_is_marked(entries, words, cells):
    (found,) = mistakes(SMALL, played(SMALL, entries))
    assert words in str(found.reasoning)
    assert set(found.cells) == cells


@pytest.mark.parametrize("value", [None, 2])
def test_a_changed_clue_is_put_back(value):
    found = hint(SMALL, played(SMALL, {(0, 0): value}))
    assert (found.mistake, found.cell, found.value) == (True, (0, 0), 8)


def test_unused_numbers():
    assert unused(SMALL, played(SMALL, {(0, 1): 9, (0, 2): 99})) == [1, 2, 4, 5, 6]


def test_a_grid_of_another_order_is_refused():
    with pytest.raises(InputError, match="order 3"):
        hint(SMALL, [[None] * 4] * 4)
