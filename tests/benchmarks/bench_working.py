"""Seeded 3×3 and 4×4 questions of each kind: from the question to its last frame, laid out."""

import random
import time
from fractions import Fraction
from statistics import median

from PySide6.QtWidgets import QApplication

from magicgui.core.exact import DecimalFraction, plain
from magicgui.core.explain.working import working
from magicgui.core.puzzles import make_puzzle
from magicgui.core.solve import solve
from magicgui.core.solve.working import worked
from magicgui.gui.slide.working import rows_so_far

EACH = 40
UNITS = {"whole": 1, "negative": -1, "decimal": DecimalFraction(1, 10), "fraction": Fraction(1, 12)}


def question(kind, n, rng):
    square = make_puzzle(n, "easy", seed=rng.getrandbits(32)).solution.ravel().tolist()
    cells, share = [UNITS.get(kind, 1) * v for v in square], rng.random() * 0.7
    clues = [v if rng.random() < share else None for v in cells]
    if kind == "letters":
        for spot in rng.sample(range(n * n), n + 1):
            name, weight = rng.choice("xy"), rng.randint(1, 3)
            clues[spot] = f"{weight}{name} + {plain(cells[spot] - 4 * weight)}"
    return [clues[i : i + n] for i in range(0, n * n, n)], rng.choice([None, "any", cells])


def main():
    app, rng = QApplication([]), random.Random(0)
    print("order kind      working and layout (ms)   with solving (ms)   × solving   most lines")
    for n in (3, 4):
        for kind in (*UNITS, "letters"):
            runs = []
            for _ in range(EACH):
                rows, numbers = question(kind, n, rng)
                start = time.perf_counter()
                found = solve(rows, numbers=numbers)
                solved = time.perf_counter()
                steps = list(worked(found, found.square))
                told = working(found, steps)
                rows_so_far(told.frame(told.last).working, 480, 24)
                end, lines = time.perf_counter(), sum(len(step.maths) for step in steps)
                runs.append((end - solved, end - start, (end - solved) / (solved - start), lines))
            own, whole, ratio, lines = zip(*runs, strict=True)
            print(
                f"{n:5} {kind:9} {1000 * median(own):8.0f}, worst {1000 * max(own):4.0f}"
                f"{1000 * median(whole):12.0f}, worst {1000 * max(whole):4.0f}"
                f"{median(ratio):10.1f} {max(lines):10}"
            )
    print("Target: 200 ms with solving.")
    app.quit()


if __name__ == "__main__":
    main()
