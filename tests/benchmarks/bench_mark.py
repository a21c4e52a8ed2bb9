"""Marking 1,000 small files, and 300 students, beside one `check`; and the memory taken."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

from magicgui import build
from tests.classwork import printed


def measure(*words):
    """Seconds, and megabytes at the peak."""
    start = time.perf_counter()
    child = subprocess.Popen([sys.executable, "-m", "magicgui", *words], stdout=subprocess.DEVNULL)
    usage = os.wait4(child.pid, 0)[2]
    return time.perf_counter() - start, usage.ru_maxrss / 1024


def hand_in(folder, count):
    """A third of the files hold three squares, and a tenth count from 0."""
    folder.mkdir()
    for i in range(count):
        orders = (3, 5, 7) if i % 3 == 0 else (5,)
        squares = (
            f"Magic square of order {n}:\n{printed(build(n) - (i % 10 == 0))}\n" for n in orders
        )
        (folder / f"{i:05}.txt").write_text("".join(squares))
    return folder


def sit_assignment(folder, task):
    """300 students with 20 cases each. No two print the same, and a third go wrong."""
    cases = folder / "cases"
    measure("cases", task, "-o", cases)
    for extra in range(len([*cases.glob("*.in")]), 20):
        (cases / f"{extra + 1}.in").write_text(f"{2 * extra - 15}\n")
    for i in range(300):
        (student := folder / "class" / f"student {i}").mkdir(parents=True)
        prompt = f"{''.join(chr(97 + int(digit)) for digit in str(i))} says: enter the input: "
        for case in cases.glob("*.in"):
            if task == "forming-cost":
                cost = int(case.with_suffix(".ans").read_text()) + (i % 3 == 0) * i
                answer = f"Minimum cost: {cost}"
            else:
                square = np.rot90(build(int(case.read_text())), i // 3 * (i % 3 == 0))
                square = square - (i % 3 == 0) * (i % 5)
                answer = "\n" + "\n".join(" ".join(map(str, row)) for row in square.tolist())
            (student / f"{case.stem}.out").write_text(f"{prompt}{answer}\n")
    return "mark", folder / "class", "--cases", cases, "--json", "--feedback", folder / "pages"


def main():
    with tempfile.TemporaryDirectory() as name:
        small, large = hand_in(Path(name, "a"), 1000), hand_in(Path(name, "b"), 10_000)
        runs = [
            (measure("mark", small, "--json"), measure("check", small / "00001.txt"))
            for _ in range(5)
        ]
        marking, checking = (statistics.median(run[i][0] for run in runs) for i in (0, 1))
        print(f"1,000 files {marking:.2f} s, one check {checking:.2f} s", end=": ")
        print(f"{marking / checking:.1f}x (target 10x)")
        peaks = runs[0][0][1], measure("mark", large, "--json")[1]
        print("peak memory: {:.0f} MB; for 10,000 files {:.0f} MB".format(*peaks))
        for task in ("forming-cost", "siamese", "square"):
            words = sit_assignment(Path(name, task), task)
            runs = [(measure(*words), measure("check", small / "00001.txt")) for _ in range(5)]
            marking, checking = (statistics.median(run[i][0] for run in runs) for i in (0, 1))
            ratio, peak = marking / checking, runs[0][0][1]
            print(f"{task}: {marking:.2f} s, {ratio:.1f}x (target 20x), {peak:.0f} MB (target 100)")


if __name__ == "__main__":
    main()
