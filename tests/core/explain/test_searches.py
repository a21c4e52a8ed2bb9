from itertools import permutations
from math import factorial

import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from magicgui.core.explain.eight import backtracking, branch_and_bound
from magicgui.core.explain.eight.backtracking import estimate_placed
from magicgui.core.explain.eight.brute_force import trials
from magicgui.core.explain.eight.permutations import arranging, nodes
from magicgui.core.work.views import CostView
from magicgui.formats.listings import read_listing

SEARCH = backtracking.searched()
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
    shown = [SEARCH.attempts[number - 1] for number in SEARCH.highlights()]
    assert {a.outcome for a in shown} == {"fits", "fails", "full", "back"}
    assert [a.numbers for a in shown if a.outcome == "full"] == EIGHT


def test_backtracking_extends_exactly_the_starts_whose_full_lines_are_right():
    level, expected = [()], []
    while level:
        grown = [(*start, k) for start in level for k in range(1, 10) if k not in start]
        expected += grown
        level = [start for start in grown if right(start, ROWS + COLUMNS + DIAGONALS)]
    assert [a.numbers for a in SEARCH.attempts if a.outcome != "back"] == sorted(expected)
    assert SEARCH.placed() == len(expected) == estimate_placed(3)
    assert SEARCH.outcomes()["full"] == 8


def test_the_line_that_is_blamed_is_full_and_wrong():
    for numbers, outcome, line in SEARCH.attempts:
        assert (outcome == "fails") != right(numbers, ROWS + COLUMNS + DIAGONALS)
        if outcome == "fails":
            assert sum(numbers[3 * r + c] for r, c in line.cells(3)) != 15


def test_a_small_sample_estimates_well():
    assert estimate_placed(3, sample=300) == pytest.approx(SEARCH.placed(), rel=0.1)


def distance(entries, numbers):
    return sum(abs(a - b) for a, b in zip(entries, numbers, strict=False))


@given(st.integers(1, len(SEARCH.attempts)))
def test_the_tree_crosses_out_the_starts_that_have_failed_and_counts_what_they_saved(done):
    tried = {attempt.numbers for attempt in SEARCH.attempts[:done]}
    numbers = SEARCH.attempts[done - 1].numbers
    frame = backtracking.backtracking(None, ()).frame(done)
    for depth, level in enumerate(frame.tree.levels):
        start = numbers[:depth]
        assert [n.numbers for n in level] == [(*start, k) for k in range(1, 10) if k not in start]
        for node in level:
            fails = not right(node.numbers, ROWS + COLUMNS + DIAGONALS)
            assert (node.look == "dead") == (fails and node.numbers in tried)
            assert node.on_path == (node.numbers == numbers[: depth + 1])
    assert [number for _, number in frame.tree.stack if number] == list(numbers)
    if frame.tree.note:
        dead = sum(node.look == "dead" for node in level)
        assert str(frame.tree.note) == f"{dead} × {factorial(8 - depth):,} arrangements skipped"


def test_every_arrangement_is_ruled_out_or_found():
    told = backtracking.backtracking(None, ())
    assert [box.value for (box,) in told.frame(told.last).beside.rows] == ["9,505", "362,872", "8"]


@pytest.mark.parametrize(("size", "count"), [(3, 6), (9, 4)])
def test_the_recursion_arranges_in_dictionary_order_beside_its_program(size, count):
    listing = read_listing("forming-cost", inner=True)
    kept = []
    for frame in arranging(size, listing, listing).every_frame(CostView(code=True)):
        if moment := frame.code.moment:
            held = [number for row in moment.rows for number in row if number]
            assert [cell for cell, _ in frame.tree.stack] in (
                [*range(moment.variables["cell"] + 1)],
                [],
            )
            assert [n for _, n in frame.tree.stack[:-1]] == held[: moment.variables["cell"]]
            kept += [tuple(held)] * str(frame.sentence).startswith("Keep")
    assert kept == list(permutations(range(1, size + 1)))[:count]
    assert nodes(3) == len({p[:k] for p in permutations(range(3)) for k in (1, 2, 3)})


@settings(max_examples=25)
@given(st.lists(st.integers(-3, 14) | st.integers(-(10**9), 10**9), min_size=9, max_size=9))
@example([5] * 9)
@example([8, 1, 6, 3, 5, 7, 4, 9, 2])
def test_branch_and_bound_finds_the_least_cost_and_cuts_no_better_square(entries):
    search, bests = branch_and_bound.searched(tuple(entries))
    least = min(distance(entries, square) for square in EIGHT)
    assert (bests[-1].cost, bests[-1].numbers in EIGHT) == (least, True)
    assert search.placed() <= SEARCH.placed()
    for (numbers, outcome, _), best in zip(search.attempts, bests, strict=False):
        below = [distance(entries, s) for s in EIGHT if s[: len(numbers)] == numbers]
        assert outcome != "cut" or min(below, default=best.cost) >= best.cost
    told = branch_and_bound.branch_and_bound(np.reshape(entries, (3, 3)))
    said = [str(frame.sentence) for frame in told.every_frame(CostView())]
    assert any("cut this branch" in sentence for sentence in said)
    assert f"the least cost is {least}." in said[-2]


@given(st.lists(st.integers(-3, 14), min_size=9, max_size=9), st.permutations(range(1, 10)))
def test_the_sorting_bound_is_the_cheapest_placing_of_the_rest(entries, numbers):
    start = branch_and_bound.Start(tuple(entries), tuple(numbers[:4]))
    assert start.bound == min(distance(entries[4:], rest) for rest in permutations(numbers[4:]))


@pytest.mark.parametrize("language", ["python", "java"])
def test_the_tree_beside_the_program_is_the_tree_of_the_search(language):
    run = backtracking.program_run(read_listing("backtracking"), lambda share: None)
    beside = backtracking.backtracking(read_listing("backtracking", language), run)
    alone = backtracking.backtracking(None, ())
    for done in [*range(1, 200), *alone.stops]:
        assert beside.frame(done).tree.levels == alone.frame(done).tree.levels
        for frame in (line() for line in beside.lines(done)):
            path = [n.numbers[-1] for level in frame.tree.levels for n in level if n.on_path]
            held = [number for number in frame.scene.grid.flat if number]
            assert path[: len(held)] == held
            assert len(path) <= len(held) + 1
