from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from magicgui.core.explain.eight import give_up_early
from magicgui.core.explain.eight.give_up_early import attempts, estimate_placed, outcomes, placed
from magicgui.core.explain.eight.try_everything import trials

ALL = list(permutations(range(1, 10)))
ROWS = [(0, 1, 2), (3, 4, 5), (6, 7, 8)]
COLUMNS = [(0, 3, 6), (1, 4, 7), (2, 5, 8)]
DIAGONALS = [(0, 4, 8), (2, 4, 6)]


def right(numbers, lines):
    return all(sum(numbers[i] for i in line) == 15 for line in lines if max(line) < len(numbers))


def passed(numbers):
    tests = [ROWS, COLUMNS, DIAGONALS]
    return next((k for k, test in enumerate(tests) if not right(numbers, test)), 3)


PASSED = {k: passed(p) for k, p in enumerate(ALL, 1) if p[0] + p[1] + p[2] == 15}
EIGHT = [ALL[k - 1] for k, count in PASSED.items() if count == 3]


def test_the_tests_leave_2592_then_72_then_8():
    assert (len(trials()), trials().left(len(trials()))) == (362_880, [2592, 72, 8])
    assert trials().left(0) == [0, 0, 0]


@given(st.integers(1, len(ALL)) | st.sampled_from(trials().highlights()))
def test_any_trial_and_the_counts_up_to_it(number):
    grid, count, wrong = trials().trial(number)
    assert (tuple(grid.flat), count) == (ALL[number - 1], passed(ALL[number - 1]))
    assert count == 3 if wrong is None else sum(grid[cell] for cell in wrong.cells(3)) != 15
    so_far = [count for k, count in PASSED.items() if k <= number]
    assert trials().left(number) == [sum(count > test for count in so_far) for test in range(3)]


def test_the_highlights_show_each_fate_and_all_eight():
    fates = [trials().trial(number).passed for number in trials().highlights()]
    assert (set(fates), fates.count(3)) == ({0, 1, 2, 3}, 8)
    shown = [attempts()[number - 1] for number in give_up_early.highlights()]
    assert {a.outcome for a in shown} == {"fits", "fails", "magic", "back"}
    assert [a.numbers for a in shown if a.outcome == "magic"] == EIGHT


def test_backtracking_extends_exactly_the_starts_whose_full_lines_are_right():
    level, expected = [()], []
    while level:
        grown = [(*start, k) for start in level for k in range(1, 10) if k not in start]
        expected += grown
        level = [start for start in grown if right(start, ROWS + COLUMNS + DIAGONALS)]
    assert [a.numbers for a in attempts() if a.outcome != "back"] == sorted(expected)
    assert placed(len(attempts())) == len(expected) == estimate_placed(3)
    assert outcomes(len(attempts()))["magic"] == 8


def test_the_line_that_is_blamed_is_full_and_wrong():
    for numbers, outcome, line in attempts():
        assert (outcome == "fails") != right(numbers, ROWS + COLUMNS + DIAGONALS)
        if outcome == "fails":
            assert sum(numbers[3 * r + c] for r, c in line.cells(3)) != 15


def test_a_small_sample_estimates_well():
    assert estimate_placed(3, sample=300) == pytest.approx(placed(len(attempts())), rel=0.1)
