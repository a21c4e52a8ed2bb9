"""The second process is a real one."""

import subprocess
import sys
from itertools import islice, zip_longest
from pathlib import Path

import pytest

from magicgui.core.grid import as_grid
from magicgui.core.language import in_language
from magicgui.core.nearest.search import process
from magicgui.formats.languages import load_language
from tests.core.nearest.cases import CASES, assert_sound

FIRST, SECOND = CASES["order_5"][:2]
LONG = CASES["found"][9]["grid"]


def answers(grid):
    return process.searching(as_grid(grid))


def test_searches_that_overlap_each_get_their_own_answers():
    both = zip(*zip_longest(answers(FIRST["grid"]), answers(SECOND["grid"])), strict=True)
    for case, found in zip((FIRST, SECOND), both, strict=True):
        *_, last = filter(None, found)
        assert_sound(case["grid"], last)
        assert (last.cost, last.proven) == (case["cost"], True)


def test_a_stage_is_in_the_language_of_whoever_asks():
    with in_language(load_language("es")):
        assert list(answers(FIRST["grid"]))[-1].stage == "Demostrado"


def test_if_the_process_is_killed_that_search_fails_and_the_next_works():
    search = answers(LONG)
    list(islice(search, 2))
    process.end()
    with pytest.raises(KeyError):
        next(search)
    assert list(answers(FIRST["grid"]))[-1].cost == FIRST["cost"]


def test_the_asker_loads_no_numba_and_its_crash_leaves_no_process():
    script = f"""
import os, sys
from magicgui.core.grid import as_grid
from magicgui.core.nearest.search.process import searching
search = searching(as_grid({LONG}))
next(answer for answer in search if "Ruling" in answer.stage)
print("numba" in sys.modules, flush=True)
os._exit(0)
"""
    # The second process shares standard error, so this returns only once it has ended too.
    root = Path(__file__).parents[4]
    done = subprocess.run(
        [sys.executable, "-c", script], cwd=root, capture_output=True, timeout=200
    )
    assert (done.stdout.strip(), done.stderr) == (b"False", b"")
