import random
from fractions import Fraction
from functools import cache
from itertools import product

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from magicgui.core.errors import Cancelled, InputError
from magicgui.core.numerals import parse_number
from magicgui.core.puzzles import (
    MAX_COUNT,
    ORDERS,
    Recipe,
    Run,
    levels_for,
    make_puzzle,
    make_puzzles,
)
from magicgui.core.puzzles.make import _listed
from magicgui.core.puzzles.sheet import Section, Sheet, sheet_parts
from magicgui.core.solve.reason import PartialSquare, graded
from tests import naive
from tests.core.puzzles import judge

KINDS = [(order, level) for order in ORDERS for level in levels_for(order)]
small_numbers = st.fractions(-50, 50, max_denominator=12)
runs = st.builds(Run, small_numbers, small_numbers.filter(bool))


@pytest.mark.parametrize(("order", "level"), KINDS)
def test_a_puzzle_has_one_solution_and_needs_just_its_level(order, level):
    for puzzle in make_puzzles(order, level, {5: 4, 6: 2}.get(order, 12), seed=1):
        assert (puzzle.order, puzzle.level) == (order, level)
        assert naive.is_normal(puzzle.solution)
        assert judge.all_solutions(puzzle.clues) == [puzzle.solution.tolist()]
        assert judge.finished_by(puzzle.clues, crossing=False) == (level in ("gentle", "easy"))
        if order > 3:  # at order 3, medium also knows the centre
            assert judge.finished_by(puzzle.clues, crossing=True) == (level != "hard")


@settings(max_examples=25)
@given(runs, st.sampled_from(KINDS[:4]), st.integers())
def test_any_run_has_one_solution(run, kind, seed):
    puzzle = make_puzzle(*kind, run, seed)
    numbers = [run.start + i * run.step for i in range(puzzle.order**2)]
    assert run.numbers(puzzle.order) == numbers
    assert judge.all_solutions(puzzle.clues, numbers) == [puzzle.solution.tolist()]
    assert set(naive.totals(puzzle.solution)) == {run.total(puzzle.order)}


@cache
def every_small_puzzle():
    squares = judge.all_solutions([[None] * 3] * 3)
    flat = [tuple(np.ravel(square).tolist()) for square in squares]
    return {
        clues
        for square, pattern in product(flat, product((0, 1), repeat=9))
        if 0 in (clues := tuple(v * kept for v, kept in zip(square, pattern, strict=True)))
        and sum(all(c in (0, v) for c, v in zip(clues, s, strict=True)) for s in flat) == 1
    }


def test_order_3_has_no_hard_puzzle():
    assert {graded(PartialSquare(3, clues))[0] for clues in every_small_puzzle()} == {
        "easy",
        "medium",
    }
    with pytest.raises(
        InputError, match="Order 3 has no hard puzzles: choose gentle, easy or medium"
    ):
        make_puzzle(3, "hard")


def test_order_3_draws_on_every_puzzle_once():
    rng = random.Random(0)
    drawn = [
        tuple(c) for level in ("easy", "medium") for c, _ in _listed(level, rng, lambda _: None)
    ]
    assert sorted(drawn) == sorted(every_small_puzzle())


@pytest.mark.parametrize(
    ("order", "level"), [(3, "gentle"), (3, "easy"), (3, "medium"), (4, "easy")]
)
def test_the_largest_set_has_no_puzzle_twice(order, level):
    puzzles = make_puzzles(order, level, MAX_COUNT, seed=0)
    assert len({str(puzzle.clues.tolist()) for puzzle in puzzles}) == MAX_COUNT


@pytest.mark.parametrize("order", [5, 6])
def test_squares_are_not_one_square_disguised(order):
    # Turning, or swapping rows and columns, keeps the sets of numbers in the lines.
    def line_sets(square):
        return frozenset(frozenset(line) for line in [*square.tolist(), *square.T.tolist()])

    assert len({line_sets(p.solution) for p in make_puzzles(order, "easy", 12, seed=0)}) == 12


def test_a_seed_decides_the_puzzle():
    seeds = [0, 1, -1, 2**64, 10**5000]
    codes = [make_puzzle(4, "medium", seed=seed).code for seed in seeds]
    assert codes == [make_puzzle(4, "medium", seed=seed).code for seed in seeds]
    assert len(set(codes)) == len(seeds)
    assert len({make_puzzle(5, "easy").code for _ in range(3)}) == 3


def test_the_rule_names_the_numbers_and_the_total():
    assert "1 to 16 once each" in str(make_puzzle(4, "easy").rule)
    rule = str(make_puzzle(3, "easy", Run(parse_number("-0.2"), parse_number("0.1"))).rule)
    assert "−0.2, −0.1, 0, …, 0.6 (in steps of 0.1)" in rule
    assert rule.endswith("add up to 0.6.")


@pytest.mark.parametrize(
    ("attempt", "message"),
    [
        (lambda: Run(1, 0), "step cannot be 0"),
        (lambda: Run(10**9), "start is longer"),
        (lambda: Run(1, Fraction(1, 10**40)), "step is longer"),
        (lambda: make_puzzle(7, "easy"), "from 3 to 6"),
        (lambda: make_puzzle(4, "fiendish"), "choose gentle, easy, medium or hard"),
        (lambda: make_puzzles(4, "easy", 0), "from 1 to 200"),
        (lambda: make_puzzles(4, "easy", 201), "from 1 to 200"),
    ],
)
def test_bad_requests(attempt, message):
    with pytest.raises(InputError, match=message):
        attempt()


def test_progress_rises_and_can_stop_the_work():
    shares = []

    def stop_half_way(share):
        shares.append(share)
        if share >= 0.5:
            raise Cancelled

    with pytest.raises(Cancelled):
        make_puzzles(4, "hard", 6, seed=0, progress=stop_half_way)
    assert shares == sorted(shares)


# What the first release gives for seed 1.
RELEASED = {
    (3, "easy"): ["18DN-8W", "1N6W-4C", "17J7-1A"],
    (3, "medium"): ["1VCT-D", "14VC-41", "1EX0-41"],
    (4, "hard"): ["10Q4-PRA5-4V", "1GFH-RV92-5J", "1F45-AG0X-6M"],
    (6, "easy"): [
        "1XCN-4X7D-RPE2-F8KG-NRV0-C2GT-3PTP-M32Q",
        "1480-MPA9-HACC-E1MV-HW2N-4PAK-MJ4N-TH13",
        "11RD-9360-C5Q0-C7VH-8DNP-7KDQ-0X2Q-EF2K",
    ],
}


@pytest.mark.parametrize(("order", "level"), RELEASED)
def test_released_seeds_give_what_they_gave(order, level):
    (part,) = sheet_parts(Sheet("", (Section(Recipe("numbers", order, level), 3),), 1))
    assert [puzzle.code for puzzle in part.puzzles] == RELEASED[order, level]
    assert make_puzzle(order, level, seed=1) == part.puzzles[0]
