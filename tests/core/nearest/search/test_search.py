import math
import threading
from itertools import islice, pairwise

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from magicgui.core.construct import build
from magicgui.core.nearest import MAX_ENTRY, going_on, improving, nearest
from magicgui.core.nearest.best import Best
from magicgui.core.nearest.compiling import compiled
from magicgui.core.nearest.problem import as_problem
from magicgui.core.nearest.proof.bound import rising_bounds
from magicgui.core.nearest.search import annealing
from magicgui.core.nearest.search.annealing import Annealer
from tests import naive
from tests.core.nearest.cases import CASES, assert_sound, grids

UNPROVABLE = CASES["larger"][-1]["grid"]
RULING_OUT = "Ruling out cheaper squares"


def searching_threads():
    return [thread for thread in threading.enumerate() if thread.name == "forming_cost"]


@pytest.mark.parametrize(
    "case",  # test_rule_out.py has the other half of order 5.
    CASES["order_5"][1::2] + CASES["awkward"] + CASES["order_6"],
    ids=lambda case: f"{case['note']} {case['cost']}",
)
def test_orders_5_and_6_are_proven(case):
    answers = list(improving(case["grid"], time_limit=math.inf))
    for answer in answers:
        assert_sound(case["grid"], answer)
    for earlier, later in pairwise(answers):
        assert earlier.cost >= later.cost
        assert earlier.lower_bound <= later.lower_bound
    last = answers[-1]
    assert (last.cost, last.proven, last.stage) == (case["cost"], True, "Proven")
    for earlier, later in pairwise(last.history):
        assert earlier.seconds <= later.seconds <= last.seconds
        assert (later.cost < earlier.cost) != (later.lower_bound > earlier.lower_bound)
    for _, cost, bound, square in last.history:
        assert naive.is_normal(square)
        assert bound <= case["cost"] <= cost == naive.distance(case["grid"], square)


def test_a_plus_sign_which_has_every_symmetry_is_proven():
    grid = np.full((5, 5), 10)
    grid[2] = grid[:, 2] = 16
    answer = nearest(grid)
    assert (answer.cost, answer.proven) == (141, True)


def test_a_square_that_is_not_magic_is_never_recorded():
    grid = CASES["order_5"][0]["grid"]
    best = Best(as_problem(grid))
    with pytest.raises(RuntimeError, match="went wrong"):
        best.offer(np.ravel(grid))
    assert naive.is_normal(best.history[-1].square)


@settings(max_examples=10)
@given(st.integers(0, 10**6))
def test_transposing_and_complementing_a_grid_keep_its_cost(seed):
    grid = np.random.default_rng(seed).integers(-2, 29, (5, 5))
    assert nearest(grid).cost == nearest(26 - grid.T).cost


@pytest.mark.parametrize("case", CASES["larger"], ids=lambda case: case["best_known"])
def test_larger_orders_reach_the_best_known_cost(case):
    problem = as_problem(case["grid"])
    best = Best(problem)
    *_, (bound, start) = rising_bounds(problem)
    kernel = compiled(annealing.swap_numbers, annealing.SIGNATURE).result()
    spells = islice(Annealer(problem, bound, start, best).runs(kernel, seed=0), 20_000)
    assert any(best.cost <= case["best_known"] for _ in spells)
    assert naive.is_normal(best.square.reshape(problem.order, -1))


def test_at_order_10_the_bound_rises_past_that_of_the_linear_programme():
    case = CASES["larger"][-1]
    search = improving(case["grid"], time_limit=math.inf)
    answer = next(answer for answer in search if answer.lower_bound > case["lp_bound"] + 1)
    search.close()
    assert_sound(case["grid"], answer)


def test_a_search_goes_on_from_where_it_stopped():
    case = CASES["order_6"][1]
    search = improving(case["grid"], time_limit=math.inf)
    stopped = next(answer for answer in search if answer.stage == RULING_OUT or answer.proven)
    search.close()
    answers = list(going_on(case["grid"], stopped))
    first, last = answers[0], answers[-1]
    assert (first.cost, first.lower_bound) == (stopped.cost, stopped.lower_bound)
    assert (last.cost, last.proven) == (case["cost"], True)
    assert_sound(case["grid"], last)
    assert all(a is b for a, b in zip(stopped.history, last.history, strict=False))
    assert stopped.seconds <= first.seconds <= last.seconds


@pytest.mark.parametrize("case", CASES["larger"], ids=lambda case: case["best_known"])
def test_a_decent_square_needs_no_compiler(case):
    problem = as_problem(case["grid"])
    best = Best(problem)
    *_, (bound, start) = rising_bounds(problem)
    list(Annealer(problem, bound, start, best).first_square())
    assert naive.is_normal(best.square.reshape(problem.order, -1))
    assert best.cost <= 1.15 * case["best_known"]


@settings(max_examples=25)
@given(st.integers(5, 10).flatmap(grids), st.sampled_from([0, 0.03]))
def test_an_answer_cut_short_is_still_sound(grid, time_limit):
    assert_sound(grid, nearest(grid, time_limit=time_limit))


@pytest.mark.parametrize("order", range(3, 11))
@pytest.mark.parametrize("entry", [-MAX_ENTRY, 7, MAX_ENTRY])
def test_every_square_is_equally_near_a_constant_grid(order, entry):
    answer = nearest([[entry] * order] * order, time_limit=0)
    assert answer.proven
    assert answer.cost == sum(abs(entry - number) for number in range(1, order**2 + 1))


@pytest.mark.parametrize("order", range(5, 11))
def test_a_magic_square_with_one_wild_cell_is_put_right(order):
    square = np.rot90(build(order)).astype(np.int64)
    assert nearest(square, time_limit=0).cost == 0
    grid = square.copy()
    grid[1, 2] = -MAX_ENTRY
    answer = nearest(grid, time_limit=math.inf)
    assert_sound(grid, answer)
    assert (answer.cost, answer.proven) == (MAX_ENTRY + square[1, 2], True)


def test_the_time_limit_ends_a_search_that_cannot_finish():
    answer = nearest(UNPROVABLE, time_limit=0.2)
    assert (answer.proven, answer.stage) == (False, "Best found")


@pytest.mark.parametrize("interrupt", [False, True])
def test_stopping_ends_the_threads(interrupt):
    search = improving(UNPROVABLE, time_limit=math.inf)
    next(answer for answer in search if answer.stage == RULING_OUT)
    threads = searching_threads()
    assert threads
    if interrupt:
        with pytest.raises(KeyboardInterrupt):
            search.throw(KeyboardInterrupt)
    else:
        search.close()
    for thread in threads:
        thread.join()
    assert not any(thread.is_alive() for thread in threads)


def test_two_searches_can_overlap():
    other = improving(UNPROVABLE, time_limit=math.inf)
    list(islice(other, 3))
    case = CASES["order_5"][0]
    assert nearest(case["grid"]).cost == case["cost"]
    assert_sound(UNPROVABLE, next(other))
    other.close()
