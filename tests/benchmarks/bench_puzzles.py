"""How long a puzzle, a homework grid and a class set take."""

import random
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path
from statistics import median

from magicgui.core.puzzles import KINDS, LEVELS, ORDERS, PRINTED_KINDS, levels_for, make_puzzle
from magicgui.core.solve import solve


def seconds(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def puzzles():
    print("One puzzle (target: a median of 0.2 s or less)")
    for order in ORDERS:
        for level in levels_for(order):
            times = [seconds(partial(make_puzzle, order, level, seed=seed)) for seed in range(31)]
            print(
                f"  order {order} {level:6}  median {median(times):.3f} s, worst {max(times):.3f} s"
            )


def homework():
    print("A 6×6 homework grid with random clues from 1 to 36")
    rng = random.Random(0)
    for count in (0, 4, 8, 12, 16):
        times = []
        for _ in range(21):
            clues = dict(
                zip(rng.sample(range(36), count), rng.sample(range(1, 37), count), strict=True)
            )
            grid = [[clues.get(6 * r + c) for c in range(6)] for r in range(6)]
            times.append(seconds(partial(solve, grid)))
        print(f"  {count:2} clues  median {median(times):.3f} s, worst {max(times):.3f} s")


def worksheets():
    from tests.benchmarks.bench_startup import APP, first_paint

    print("30 puzzles of order 4 to PDF (target: under 3× the app's start-up)")
    with tempfile.TemporaryDirectory() as folder:
        released = [["--level", level] for level in LEVELS]
        kinds = [
            ["--level", KINDS[kind].levels(4)[-1], "--kind", kind, "--range", "1..100"]
            for kind in PRINTED_KINDS
        ]
        rising = [[*flags, "--rising", "--example"] for flags in kinds]
        for flags in released + kinds + rising:
            command = [sys.executable, "-m", "magicgui", "worksheet", "--order", "4", *flags]
            command += ["--count", "30", "-o", Path(folder) / "sheet.pdf"]
            run = partial(subprocess.run, command, check=True, capture_output=True)
            # In turn, so that a busy machine slows both alike.
            pairs = [(seconds(run), first_paint(APP)[0]) for _ in range(5)]
            taken, start_up = map(median, zip(*pairs, strict=True))
            print(f"  {' '.join(flags):70}  {taken:.2f} s, {taken / start_up:.1f}×")


if __name__ == "__main__":
    puzzles()
    homework()
    worksheets()
