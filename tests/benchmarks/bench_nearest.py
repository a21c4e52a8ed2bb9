"""The forming cost, beside CP-SAT and HiGHS, both from OR-Tools, and known answers."""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from datetime import timedelta
from multiprocessing import get_context
from statistics import median

import numpy as np

from magicgui.core.nearest import all_squares, improving, nearest
from tests import naive
from tests.core.nearest.cases import CASES

CP_SAT_SECONDS = 25

FIRST_USE = """
import sys, time
from magicgui.core.nearest import improving
began = last = time.perf_counter()
longest, costs, ready = 0, [], None
for answer in improving({grid}, time_limit=8):  # long enough to compile
    now = time.perf_counter()
    longest, last = max(longest, now - last), now
    if now - began <= 1:
        costs.append(answer.cost)
    ready = now - began - answer.seconds
print(f"cost {{costs[0]}} at once and {{costs[-1]}} after 1 s; ready after {{ready:.2f}} s;",
      f"longest silence {{1000 * longest:.0f}} ms (target 50)")
"""


def timed(function, *arguments, **options):
    began = time.perf_counter()
    result = function(*arguments, **options)
    return result, time.perf_counter() - began


def cp_sat(grid, seconds=CP_SAT_SECONDS):
    """The best cost found, and how far above the solver's lower bound it is."""
    from ortools.sat.python import cp_model

    n = len(grid)
    model = cp_model.CpModel()
    square = [[model.new_int_var(1, n * n, "") for _ in row] for row in grid]
    cells = [cell for row in square for cell in row]
    model.add_all_different(cells)
    for total in naive.totals(square):
        model.add(total == n * (n * n + 1) // 2)
    changes = [model.new_int_var(0, n * n, "") for _ in cells]
    for change, cell, entry in zip(changes, cells, np.ravel(grid).tolist(), strict=True):
        model.add_abs_equality(change, cell - entry)
    model.minimize(sum(changes))
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 2
    solver.parameters.max_time_in_seconds = seconds
    if solver.solve(model) not in (cp_model.OPTIMAL, cp_model.FEASIBLE):
        return np.inf, np.inf
    cost = round(solver.objective_value)
    return cost, cost - round(solver.best_objective_bound)


def highs(grid, seconds):
    """The same, with a yes or no for each number in each cell. It is told the cost's parity."""
    from ortools.math_opt.python import mathopt

    n, entries, model = len(grid), np.ravel(grid).tolist(), mathopt.Model()
    numbers = range(1, n * n + 1)
    holds = [[model.add_binary_variable() for _ in numbers] for _ in entries]
    for once in [*holds, *zip(*holds, strict=True)]:
        model.add_linear_constraint(mathopt.fast_sum(once) == 1)

    def weighted(weight):
        return [
            mathopt.fast_sum(weight(entry, k) * yes for k, yes in zip(numbers, cell, strict=True))
            for entry, cell in zip(entries, holds, strict=True)
        ]

    cells = [model.add_integer_variable(lb=1, ub=n * n) for _ in entries]  # to branch on
    for cell, number in zip(cells, weighted(lambda _, k: k), strict=True):
        model.add_linear_constraint(cell == number)
    for total in naive.totals([cells[r * n : r * n + n] for r in range(n)]):
        model.add_linear_constraint(total == n * (n * n + 1) // 2)
    model.minimize(mathopt.fast_sum(weighted(lambda entry, k: abs(entry - k))))
    limits = mathopt.SolveParameters(
        time_limit=timedelta(seconds=seconds), absolute_gap_tolerance=1.99
    )
    result = mathopt.solve(model, mathopt.SolverType.HIGHS, params=limits)
    if not result.has_primal_feasible_solution():
        return np.inf, np.inf
    cost = round(result.objective_value())
    return cost, 2 * int((cost - result.best_objective_bound()) / 2 + 1e-6)


def race(cases, target):
    cp_sat(CASES["order_3"][0]["grid"])
    ours, theirs = [], []
    for case in cases:
        runs = [timed(nearest, case["grid"]) for _ in range(3)]
        assert all(answer.proven and answer.cost == case["cost"] for answer, _ in runs)
        (cost, gap), seconds = timed(cp_sat, case["grid"])
        assert cost == case["cost"] or gap
        ours.append(median(seconds for _, seconds in runs))
        theirs.append(seconds)
        note = " (stopped unproven)" if gap else ""
        print(f"  cost {case['cost']:3}: {1000 * ours[-1]:7.2f} ms, CP-SAT {seconds:5.2f} s{note}")
    ratio = median(b / a for a, b in zip(ours, theirs, strict=True))
    print(f"  medians: {1000 * median(ours):.2f} ms, CP-SAT {median(theirs):.2f} s")
    print(f"  median ratio {ratio:,.0f}× (target {target}×)")


def random_cases(order):
    return [case for case in CASES[f"order_{order}"] if case["note"] == "random"]


def order_4(count):
    print(f"  making the table: {timed(all_squares, 4)[1]:.3f} s (target 0.5)")
    race(random_cases(4)[:count], target=100)


def patterns(count):
    nearest(CASES["order_5"][0]["grid"])
    times = []
    for case in (CASES["order_5"] + CASES["awkward"] + CASES["slowest"])[:count]:
        answer, seconds = timed(nearest, case["grid"])
        assert (answer.cost, answer.proven) == (case["cost"], True)
        times.append((seconds, case["note"]))
    for seconds, note in sorted(times, reverse=True)[:3]:
        print(f"  {note}: {seconds:.2f} s (target 60)")
    print(f"  median of {len(times)}: {1000 * median(seconds for seconds, _ in times):.0f} ms")
    if sys.platform == "linux":
        import resource

        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024
        print(f"  peak memory of this process: {peak} MB (target 500)")


def patterned_grids():
    """Shapes that a class might type, each in a few pairs of numbers."""
    r, c = np.indices((5, 5))
    far = np.maximum(abs(r - 2), abs(c - 2))
    shapes = {
        **{f"block {h}×{w}": (r < h) & (c < w) for h in range(1, 5) for w in range(h, 6)},
        **{f"ring {k}": far == k for k in range(3)},
        "plus": (r == 2) | (c == 2),
        "cross": (r == c) | (r + c == 4),
        "diagonal": r == c,
        "triangle": r > c,
        "corners": (r % 4 == 0) & (c % 4 == 0),
        "chequers": (r + c) % 2 == 0,
        "stripes": r % 2 == 0,
        "middle row": r == 2,
        "diamond": abs(r - 2) + abs(c - 2) <= 2,
        "L": (r == 4) | (c == 0),
        "T": (r == 0) | (c == 2),
        "H": (r == 2) | (c % 4 == 0),
        "Z": (r % 4 == 0) | (r + c == 4),
    }
    pairs = [
        (25, 13),
        (16, 10),
        (25, 1),
        (1, 25),
        (13, 1),
        (20, 10),
        (10, 5),
        (15, 10),
        (5, 20),
        (13, 25),
    ]
    return [
        (f"{name} of {inside} among {outside}", np.where(shape, inside, outside))
        for inside, outside in pairs
        for name, shape in shapes.items()
    ]


def shapes(count):
    nearest(CASES["order_5"][0]["grid"])
    times = sorted((timed(nearest, grid)[1], name) for name, grid in patterned_grids()[:count])
    for seconds, name in times[:-6:-1]:
        print(f"  {name}: {seconds:.2f} s (target 5)")
    print(f"  median of {len(times)}: {1000 * median(seconds for seconds, _ in times):.0f} ms")


def order_5(count):
    nearest(CASES["order_5"][0]["grid"])
    race(random_cases(5)[:count], target=50)


def order_6(count):
    nearest(CASES["order_5"][0]["grid"])
    for case in CASES["order_6"][:count]:
        answer, seconds = timed(nearest, case["grid"])
        assert answer.lower_bound <= case["cost"] <= answer.cost
        (cost, gap), theirs = timed(cp_sat, case["grid"], 10)
        print(
            f"  cost {answer.cost}, gap {answer.cost - answer.lower_bound} in {seconds:.2f} s;"
            f" CP-SAT cost {cost}, gap {gap} in {theirs:.1f} s"
        )


def random_6(count):
    nearest(CASES["order_5"][0]["grid"])
    times = []
    for grid in np.random.default_rng(6).integers(1, 37, (count or 60, 6, 6)):
        answer, seconds = timed(nearest, grid, time_limit=120)
        times.append(seconds if answer.proven else np.inf)
    for limit, target in (10, "half"), (120, "three in four"):
        proven = sum(seconds <= limit for seconds in times)
        print(f"  proven within {limit} s: {proven} of {len(times)} (target {target})")
    print(f"  median {median(times):.2f} s, slowest {max(times):.1f} s")


def larger(count):
    for case in CASES["larger"][:count]:
        answer, seconds = timed(nearest, case["grid"])
        print(
            f"  order {len(case['grid'])} in {seconds:.1f} s: cost {answer.cost},"
            f" {answer.cost / case['best_known'] - 1:+.1%} on best known (target +2%);"
            f" bound {answer.lower_bound},"
            f" {answer.lower_bound / case['lp_bound'] - 1:+.1%} on the LP (target −2%)"
        )


def random_grids(order, count):
    """Not the seeds on which the search was tuned."""
    return np.random.default_rng(1000 + order).integers(
        1, order**2 + 1, (count or 20, order, order)
    )


def random_7_to_10(count, rivals=()):
    nearest(CASES["order_5"][0]["grid"])
    for order, target in {7: "all", 8: "nine in ten", 9: "3 in 4", 10: "3 in 4"}.items():
        grids = random_grids(order, count)
        answers = [nearest(grid) for grid in grids]
        print(
            f"  order {order}: {sum(a.proven for a in answers)} of {len(grids)} proven in 10 s"
            f" (target {target}); median {median(a.seconds for a in answers):.2f} s,"
            f" widest gap {max(a.cost - a.lower_bound for a in answers)}",
            flush=True,
        )
        for rival in rivals:
            # HiGHS searches on one core, so it can take two grids at a time.
            with get_context("spawn").Pool(2 if rival is highs else 1) as pool:
                theirs = pool.starmap(rival, [(grid.tolist(), 10) for grid in grids], chunksize=1)
            pairs = list(zip(answers, theirs, strict=True))
            assert all(a.lower_bound <= cost for a, (cost, _) in pairs)
            assert all(cost - gap <= a.cost for a, (cost, gap) in pairs if cost < np.inf)
            print(
                f"    {rival.__name__}: {sum(gap < 2 for _, gap in theirs)} proven;"
                f" no square for {sum(cost == np.inf for cost, _ in theirs)},"
                f" a cheaper one than ours for {sum(cost < a.cost for a, (cost, _) in pairs)}",
                flush=True,
            )


def rivals_7_to_10(count):
    """It takes 25 minutes."""
    random_7_to_10(count, (highs, cp_sat))


def chequerboards(_):
    nearest(CASES["order_5"][0]["grid"])
    for pair in (1, 36), (9, 28), (10, 30), (12, 25):
        answer, seconds = timed(nearest, np.where(np.indices((6, 6)).sum(axis=0) % 2, *pair))
        print(f"  {pair}: cost {answer.cost}, bound {answer.lower_bound} in {seconds:.2f} s")


def first_use(_):
    script = FIRST_USE.format(grid=CASES["larger"][-1]["grid"])
    with tempfile.TemporaryDirectory() as cache:
        for state in ("empty", "filled"):
            print(f"  order 10, cache {state}: ", end="", flush=True)
            environment = {**os.environ, "NUMBA_CACHE_DIR": cache}
            subprocess.run([sys.executable, "-c", script], env=environment, check=True)


def stopping(_):
    delays = []
    for reports in range(2, 50, 4):
        search = improving(CASES["larger"][-1]["grid"])
        for _ in range(reports):
            next(search)
        delays.append(timed(search.close)[1])
    print(f"  longest of {len(delays)} stops: {1000 * max(delays):.0f} ms (target 200)")


# The memory figure comes before OR-Tools is loaded.
SECTIONS = {
    f.__name__: f
    for f in (
        *(patterns, shapes, chequerboards, random_6, random_7_to_10, larger, first_use, stopping),
        *(order_4, order_5, order_6, rivals_7_to_10),
    )
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sections", nargs="*", help=f"any of {', '.join(SECTIONS)}; default all")
    parser.add_argument("--cases", type=int, help="at most this many grids in a section")
    arguments = parser.parse_args()
    if unknown := set(arguments.sections) - set(SECTIONS):
        parser.error(f"no such section: {', '.join(sorted(unknown))}")
    for name in arguments.sections or SECTIONS:
        print(name, flush=True)
        SECTIONS[name](arguments.cases)


if __name__ == "__main__":
    main()
