"""What the smoke tests share: two grids with known costs, a user, and patience."""

import os
import sys
import time
from pathlib import Path

import numpy as np
import pytest

from magicgui.core.draft import Draft
from magicgui.core.work.lesson import Lesson, LessonSlide
from magicgui.core.work.tabs import BuildWork, GridWork
from magicgui.core.work.views import BuildView, CostView
from magicgui.formats.lesson import save_lesson

DIST = Path(__file__).parents[3] / "dist"
ORDER_3 = [[4, 8, 2], [4, 5, 7], [6, 1, 6]]
ORDER_5 = [
    [17, 21, 1, 21, 12],
    [13, 16, 8, 25, 2],
    [7, 10, 15, 11, 4],
    [2, 1, 2, 4, 25],
    [5, 17, 19, 6, 8],
]
COSTS = pytest.mark.parametrize(("grid", "cost"), [(ORDER_3, 4), (ORDER_5, 75)], ids=["3", "5"])
NOBODY = {"user": 65534, "group": 65534, "extra_groups": []}  # Root could write anywhere.


def as_a_user(home, **variables):
    """Arguments for `subprocess`: an empty home, and no Python on PATH."""
    env = {"HOME": home, "PATH": home / "empty", "LANG": "C.UTF-8", **variables}
    if sys.platform == "win32":  # It starts nothing without some of its own variables.
        env = os.environ | {"PATH": str(home / "empty"), "QT_QPA_PLATFORM": "windows"}
    is_root = sys.platform != "win32" and os.geteuid() == 0
    return {"cwd": home, "env": env, "text": True, **(NOBODY if is_root else {})}


def as_text(grid):
    return "".join("\t".join(map(str, row)) + "\n" for row in grid)


def until(attempt, seconds=120):
    deadline = time.monotonic() + seconds
    while not (found := attempt()):
        assert time.monotonic() < deadline, "What was expected never happened"
        time.sleep(0.2)
    return found


def write_lesson(path):
    """Two slides: a square of order 4, then ORDER_5 on Forming cost."""
    built = LessonSlide("build", BuildWork.built(4, None), BuildView(), "Every line makes 34")
    cost = LessonSlide("cost", GridWork(Draft(np.array(ORDER_5))), CostView())
    save_lesson(Lesson((built, cost)), path)
    return path
