"""The proof alone, with no annealer: a bound that cut too much would lose the cheapest square."""

from itertools import cycle

import pytest

from magicgui.core.nearest.best import Best
from magicgui.core.nearest.compiling import compiled
from magicgui.core.nearest.problem import as_problem
from magicgui.core.nearest.proof import descent
from magicgui.core.nearest.proof.rule_out import Proof
from tests import naive
from tests.core.nearest.cases import CASES


@pytest.mark.parametrize(
    "case",
    CASES["order_5"][::2] + CASES["awkward"] + CASES["slowest"] + CASES["order_6"],
    ids=lambda case: f"{case['note']} {case['cost']}",
)
def test_from_a_poor_start_threads_that_take_turns_find_and_prove_the_minimum(case):
    problem = as_problem(case["grid"])
    best = Best(problem)  # a textbook square, and the bound from sorting
    proof, kernel = Proof(problem, best), compiled(descent.descend, descent.SIGNATURE).result()
    threads = cycle([proof.rule_out(kernel) for _ in range(3)])
    while not best.proven:
        next(next(threads))
    assert best.cost == naive.distance(case["grid"], best.history[-1].square) == case["cost"]
    bounds = sorted({milestone.lower_bound for milestone in best.history})
    assert bounds == list(range(bounds[0], case["cost"] + 1, 2))


def test_the_chequerboard_closes_since_each_colour_has_an_even_total():
    """Its cost is twice the total of the 1s' cells, less 36. Prices allow that total to be 189."""
    problem = as_problem([[1, 36] * 3, [36, 1] * 3] * 3)
    best, kernel = Best(problem), compiled(descent.descend, descent.SIGNATURE).result()
    spells = zip(range(2_000), Proof(problem, best).rule_out(kernel), strict=False)
    assert any(best.bound == 2 * 190 - 36 for _ in spells)


def test_a_round_is_not_over_while_a_stopped_thread_holds_a_branch():
    case = CASES["order_6"][1]
    problem = as_problem(case["grid"])
    best = Best(problem)
    best.raise_bound(case["cost"] - 2)
    proof, kernel = Proof(problem, best), compiled(descent.descend, descent.SIGNATURE).result()
    stopped = proof.rule_out(kernel)
    assert next(stopped)
    assert not all(proof.rule_out(kernel))
    assert best.bound == case["cost"] - 2
    assert any(best.proven for _ in stopped)
    assert best.cost == case["cost"]
