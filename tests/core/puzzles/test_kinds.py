import random
import re
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from magicgui.core.errors import InputError
from magicgui.core.exact import pretty
from magicgui.core.nearest.every_square import all_squares
from magicgui.core.puzzles import (
    KINDS,
    PRINTED_KINDS,
    RANGES,
    Range,
    Recipe,
    Run,
    another_puzzle,
    cards,
    from_code,
    mistakes,
)
from magicgui.core.puzzles.kinds.free_play import SQUARE_COUNTS
from tests import naive
from tests.core.puzzles import judge
from tests.core.puzzles.judge import hint

EVERY = [
    (kind, order, level)
    for kind in PRINTED_KINDS
    for order in KINDS[kind].orders
    for level in KINDS[kind].levels(order)
]
WITH_BLANKS = [each for each in EVERY if each[0] != "is-it-magic"]
SMALL_SUMS = [each for each in WITH_BLANKS if each[0] != "products" and each[1] <= 4]


def made(*recipe, count=1, seed=0):
    rng, puzzles = random.Random(seed), []
    for _ in range(count):
        puzzles.append(another_puzzle(Recipe(*recipe), puzzles, rng))
    return puzzles


@pytest.mark.parametrize(("kind", "order", "level"), WITH_BLANKS)
def test_what_is_printed_has_one_answer_and_hints_reach_it(kind, order, level):
    for puzzle in made(kind, order, level, Range(1, 100), count={3: 4, 4: 2}.get(order, 1)):
        assert judge.only_answer(puzzle) == puzzle.solution.tolist()
        assert len(set(puzzle.answers)) == order**2
        assert all(1 <= number <= 100 for number in puzzle.answers)
        assert from_code(puzzle.code) == puzzle
        assert (puzzle.cells.count(None) in (2, 3)) == (level == "gentle") or kind == "algebra"
        grid, tray = puzzle.clues.copy(), cards(puzzle)
        while step := hint(puzzle, grid):
            assert grid[step.cell] is None
            assert step.cell in step.cells
            assert "no short reason" not in str(step.reasoning)
            grid[step.cell] = step.value
            tray.remove(step.value)
            assert not mistakes(puzzle, grid)
        assert grid.tolist() == puzzle.solution.tolist()


@given(
    st.sampled_from(SMALL_SUMS),
    st.sampled_from(["negatives", "tenths", "fractions"]),
    st.integers(),
)
def test_other_numbers_stay_as_they_were_asked_for(recipe, numbers, seed):
    (puzzle,) = made(*recipe, RANGES[numbers][1], seed=seed)
    assert judge.only_answer(puzzle) == puzzle.solution.tolist()
    texts = " ".join(map(pretty, puzzle.answers))
    assert " ".join(map(pretty, from_code(puzzle.code).answers)) == texts
    assert set(re.findall("[−./]", texts)) == {{"n": "−", "t": ".", "f": "/"}[numbers[0]]}


@given(st.sampled_from(SMALL_SUMS), st.integers(-60, 60), st.integers(0, 30), st.integers())
def test_no_number_repeats_or_leaves_any_range(recipe, low, spare, seed):
    high = low + recipe[1] ** 2 - 1 + spare
    (puzzle,) = made(*recipe, Range(low, high), seed=seed)
    assert len(set(puzzle.answers) & set(range(low, high + 1))) == recipe[1] ** 2


@pytest.mark.parametrize(("kind", "order", "level"), [e for e in EVERY if e[1] == 3])
def test_twelve_puzzles_to_50_have_at_least_eight_totals(kind, order, level):
    high = 100 if kind == "products" else 50  # Only one square of products fits in 1..50.
    puzzles = made(kind, order, level, Range(1, high), count=12)
    least = 4 if kind == "products" else 8
    assert len({sum(puzzle.answers[:3]) for puzzle in puzzles}) >= least
    assert len({puzzle.code for puzzle in puzzles}) == 12


@pytest.mark.parametrize("kind", ["total-given", "total-hidden"])
@pytest.mark.parametrize("order", [3, 4])
def test_only_the_gentle_and_the_easy_yield_to_subtraction(kind, order):
    def yields(puzzle):
        known, lines = set(judge.given(puzzle.clues)), list(map(set, judge.line_cells(order)))
        if puzzle.total is None and not any(line <= known for line in lines):
            return False
        for line in lines * order**2:
            known |= line if len(line - known) == 1 else set()
        return len(known) == order**2

    for level in KINDS[kind].levels(order):
        for puzzle in made(kind, order, level, Range(1, 50), count=6):
            assert yields(puzzle) == (level in ("gentle", "easy"))


@pytest.mark.parametrize("order", [3, 4, 5])
@pytest.mark.parametrize("level", KINDS["is-it-magic"].levels(3))
def test_is_it_magic_mixes_its_answers_and_hides_the_fault_by_level(order, level):
    puzzles = made("is-it-magic", order, level, Range(1, 50), count=8)
    assert 3 <= sum(puzzle.is_magic for puzzle in puzzles) <= 5
    for puzzle in puzzles:
        totals = naive.totals(puzzle.clues)
        assert puzzle.is_magic == from_code(puzzle.code).is_magic == (len(set(totals)) == 1)
        if not puzzle.is_magic:
            assert (len(set(totals[:-2])) == 1) == (level in ("medium", "hard"))
            assert level != "hard" or totals[0] in totals[-2:]
            first, second = re.findall(r"= (\d+)", str(hint(puzzle, puzzle.clues).reasoning))
            assert first != second


def test_a_wrong_card_is_pointed_out_without_giving_the_total_away():
    (puzzle,) = made("total-hidden", 3, "gentle", Range(1, 50))
    cell = divmod(puzzle.cells.index(None), 3)
    grid = puzzle.solution.astype(object)
    grid[cell] += 100
    found = hint(puzzle, grid)
    assert (found.mistake, found.cell) == (True, cell)
    assert f"must make {puzzle.target}" not in str(found.reasoning)


def test_free_play_counts_every_square():
    assert SQUARE_COUNTS[3] == len(judge.all_solutions([[None] * 3] * 3))
    assert SQUARE_COUNTS[4] == len(all_squares(4))


@pytest.mark.parametrize(
    ("recipe", "message"),
    [
        (
            ("total-given", 4, "easy", Range(1, 10)),
            "needs 16 different numbers, but 1 to 10 has only 10",
        ),
        (("numbers", 4, "hard", Range(1, 10)), "needs 16 different numbers"),
        (("products", 3, "easy", Range(1, 20)), "No 3×3 square of products was found in 1 to 20"),
        (("products", 3, "easy", Range(-20, 50)), "positive whole numbers"),
        (("products", 3, "easy", Run(Fraction(1, 2))), "positive whole numbers"),
        (("products", 5, "easy", Range(1, 99)), "from 3 to 4"),
        (("total-given", 3, "hard", Range(1, 50)), "no hard puzzles"),
        (("sudoku", 3, "easy"), "no kind"),
    ],
)
def test_a_request_that_cannot_be_met_says_why(recipe, message):
    with pytest.raises(InputError, match=message):
        made(*recipe)
