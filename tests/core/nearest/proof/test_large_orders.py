"""Orders 7 to 10, where no other solver confirms a proof in good time. The annealer is off."""

import numpy as np
import pytest

from magicgui.core.construct import build
from magicgui.core.nearest.best import Best
from magicgui.core.nearest.compiling import compiled
from magicgui.core.nearest.problem import as_problem, lines_through
from magicgui.core.nearest.proof import descent
from magicgui.core.nearest.proof.bound import UNIT, priced
from magicgui.core.nearest.proof.rule_out import Proof
from magicgui.core.nearest.proof.symmetry import rearrangements
from magicgui.core.nearest.proof.tree import Branch, Stack, Tree
from tests import naive
from tests.core.nearest.cases import CASES

ORDERS = [7, 8, 9, 10]


@pytest.fixture(scope="module")
def kernel():
    return compiled(descent.descend, descent.SIGNATURE).result()


def planted(order, seed):
    """A grid made by spoiling a magic square, and that square."""
    rng = np.random.default_rng([order, seed])
    square = build(order).ravel()[rng.choice(rearrangements(order))].reshape(order, order)
    noise = rng.integers(-order, order + 1, square.shape) * (rng.random(square.shape) < 0.15 * seed)
    return (square + noise).tolist(), square.tolist()


KNOWN = [pytest.param(*planted(n, s), id=f"planted {n}") for n in ORDERS for s in (1, 3, 6)] + [
    pytest.param(case["grid"], case["square"], id=case["note"]) for case in CASES["found"]
]


@pytest.mark.parametrize(("grid", "square"), KNOWN)
def test_the_branch_that_holds_a_known_square_is_never_cut(grid, square, kernel):
    """It follows the search down to the square, with a limit of just that square's cost."""
    assert naive.is_normal(square)
    numbers, problem = np.ravel(square), as_problem(grid)
    tree = Tree(problem)
    stack, branch = Stack(tree, kernel), tree.root
    images = [numbers[m] for m in rearrangements(problem.order) if is_kept(problem.cells, m)]

    def holds(branch: Branch):
        allowed = branch.allowed[:-1].reshape(len(numbers), -1)
        return any(allowed[np.arange(len(numbers)), image - 1].all() for image in images)

    while (found := next(stack.squares(branch, naive.distance(grid, square), 1))) is None:
        halves = [stack.take_largest() for _ in range(len(stack))]
        assert any(map(holds, halves))
        branch = next(filter(holds, halves))
    assert any((found == image).all() for image in images)


def is_kept(cells, move):
    return (cells[move] == cells).all()


@pytest.mark.parametrize("case", CASES["found"], ids=lambda case: case["note"])
def test_a_round_never_rules_out_the_cost_of_the_cheapest_known_square(case, kernel):
    problem, cost = as_problem(case["grid"]), naive.distance(case["grid"], case["square"])
    best = Best(problem)
    best.raise_bound(cost)  # so that the first round asks for that very cost
    thread = Proof(problem, best).rule_out(kernel)
    for _ in range(150):
        if not best.proven:
            next(thread)
    assert best.bound == cost


@pytest.mark.parametrize("size", [0.999, 1.001, 1e6, np.inf, np.nan])
@pytest.mark.parametrize("signs", [(1, 1), (1, -1), (-1, 1), (-1, -1)])
@pytest.mark.parametrize("number", [0, 99])
def test_striking_out_cannot_overflow_at_order_10(size, signs, number):
    """Uncompiled, NumPy reports an overflow. Each price is as large as it may be, or larger, and
    each cell holds the number that is farthest from the mean."""
    prices = np.zeros(222 + 1 + descent.SHARE)
    prices[100:200] = signs[0] * size * descent.HIGHEST_PRICE
    prices[200:222] = signs[1] * size * descent.HIGHEST_PRICE * 2 / descent.LINE_SCALE
    allowed = np.append(np.tile(np.arange(100) == number, 100), 0).astype(np.uint8)
    costs, wholes = as_problem([[1] * 10] * 10).changes(), np.empty((2, 10_001), np.int64)
    lines_of = lines_through(10).astype(np.int64)
    with np.errstate(over="raise"):
        descent._strike_out(prices, allowed, costs, lines_of, np.int64(9_900), wholes)
    assert np.abs(wholes[1, :10_000]).max() < 2**54


@pytest.mark.parametrize("sign", [1, -1])
def test_the_first_bound_is_exact_at_order_10_with_the_largest_entries_and_prices(sign):
    grid, numbers = [[10**9, -(10**9)] * 5] * 10, build(10).ravel()
    bound = priced(as_problem(grid), np.full(100, 1e300), np.full(22, sign * 1e300))
    regrets = sum(bound.regret[np.arange(100), numbers - 1].tolist())
    assert bound.base + regrets == UNIT * naive.distance(grid, build(10).tolist())
