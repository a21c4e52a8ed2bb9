"""With the total hidden, nothing that a puzzle or the solver says gives it away."""

import re
from fractions import Fraction

from hypothesis import given, settings
from hypothesis import strategies as st

from magicgui.core.puzzles import Run, make_puzzle, mistakes, unused
from tests.core.puzzles import judge
from tests.core.puzzles.judge import hint

KINDS = [(3, "easy"), (3, "medium"), (4, "easy"), (4, "medium"), (4, "hard"), (5, "hard")]
# From -4, -5 and -12, the totals of orders 3, 4 and 5 are among the puzzle's own numbers.
RUNS = [Run(), Run(-4), Run(-5), Run(-7), Run(-12), Run(Fraction(1, 2), Fraction(-1, 3))]
PLACE = r"(?i)(row|column) \d+|3×3"


def numbers_in(text):
    found = re.findall(r"−?\d+(?:/\d+)?", re.sub(PLACE, "", text))
    return [Fraction(number.replace("−", "-")) for number in found]


def hidden(words):
    text = words.text(hide_total=True)
    assert re.fullmatch(r"[A-Z\d−].*[\w)][.?]", text)
    assert not re.search(r"[{}]|None|  | [.,?]| − |×.*=|÷|needs −?\d", text)
    return text


@settings(max_examples=30)
@given(st.sampled_from(KINDS), st.sampled_from(RUNS), st.integers())
def test_hints_name_only_numbers_of_the_puzzle(kind, run, seed):
    puzzle = make_puzzle(*kind, run, seed)
    numbers, grid = run.numbers(puzzle.order), puzzle.clues.copy()
    assert numbers_in(hidden(puzzle.rule)) == numbers_in(str(puzzle.rule))[:-1]
    while step := hint(puzzle, grid):
        assert hidden(step.pointer) == str(step.pointer)
        text = hidden(step.reasoning)
        assert numbers_in(text)[-1] == step.value
        assert set(numbers_in(text)) <= set(numbers)
        assert "+" not in text
        grid[step.cell] = step.value


@settings(max_examples=30)
@given(st.sampled_from(KINDS), st.sampled_from(RUNS), st.integers(), st.data())
def test_mistakes_name_only_what_is_on_the_grid(kind, run, seed, data):
    puzzle = make_puzzle(*kind, run, seed)
    grid = puzzle.clues.copy()
    blanks = sorted(judge.given(puzzle.solution).keys() - judge.given(grid).keys())
    values = st.sampled_from([*unused(puzzle, grid), run.total(puzzle.order)])
    for cell, value in data.draw(st.dictionaries(st.sampled_from(blanks), values)).items():
        grid[cell] = value
    for found in [*mistakes(puzzle, grid), hint(puzzle, grid)]:
        if found and found.mistake:
            assert hidden(found.pointer) == str(found.pointer)
            text = hidden(found.reasoning)
            for made in re.findall(r"= (\S+),", text):
                assert numbers_in(made) != [run.total(puzzle.order)]
            named = numbers_in(re.sub(r"= \S+,", "", text))
            assert named
            assert set(named) <= set(judge.given(grid).values())
