"""First use, in a fresh process."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

import magicgui
from magicgui.core.nearest.compiling import compiled
from magicgui.core.nearest.proof import descent
from magicgui.core.nearest.search import annealing
from tests.core.nearest.cases import CASES

CASE = CASES["order_5"][0]
LARGE = CASES["larger"][-1]["grid"]
PROVE = f"print(nearest({CASE['grid']}).cost)"
# Takes the same path as the real kernels, which need seconds to compile.
SMALL_KERNEL = """
from magicgui.core.nearest.compiling import compiled
from small import kernel
print(compiled(kernel, "i8()").result()())
"""


@pytest.fixture(scope="module")
def filled_cache():
    """The cache that all the tests share, so that the real kernels are compiled only once."""
    compiled(annealing.swap_numbers, annealing.SIGNATURE).result()
    compiled(descent.descend, descent.SIGNATURE).result()
    return os.getenv("NUMBA_CACHE_DIR", "")


@pytest.fixture
def small_kernel(tmp_path):
    (tmp_path / "small.py").write_text("def kernel(): return 7")
    return f"sys.path.append({str(tmp_path)!r}){SMALL_KERNEL}"


def run(script, cache, **environment):
    return subprocess.run(
        [sys.executable, "-c", f"import sys, time\nfrom magicgui.core.nearest import *\n{script}"],
        env={**os.environ, "NUMBA_CACHE_DIR": str(cache), **environment},
        cwd=Path(magicgui.__file__).parents[1],
        capture_output=True,
        text=True,
        timeout=240,  # so that a process that hangs ends before its test does
    )


def output(script, cache, **environment):
    done = run(script, cache, **environment)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout.strip()


def test_small_orders_and_first_answers_load_no_numba(tmp_path):
    script = (
        f"nearest([[1] * 4] * 4); nearest({LARGE}, time_limit=0); print('numba' in sys.modules)"
    )
    assert output(script, tmp_path) == "False"


def test_compiling_shows_as_a_stage(filled_cache):
    # The compiler cannot finish until the stage has been seen.
    script = (
        "import threading; from numba.core import event\n"
        "seen, clock = threading.Event(), []\n"
        "class Hold(event.Listener):\n"
        "    on_start = on_end = lambda *_: seen.wait()\n"
        "event.register('numba:compiler_lock', Hold())\n"
        f"for answer in improving({CASE['grid']}):\n"
        "    if 'Preparing' in answer.stage and not seen.is_set():\n"
        "        clock.append(answer.seconds)\n"
        "        if len(clock) == 3: print(len(set(clock))); seen.set()\n"
        "print(answer.cost)"
    )
    times, cost = map(int, output(script, filled_cache).split())
    assert times == 1  # The clock stands still meanwhile.
    assert cost == CASE["cost"]


def test_a_damaged_cache_is_no_failure(tmp_path, small_kernel):
    assert output(small_kernel, tmp_path) == "7"
    assert len(list(tmp_path.rglob("*.nbc"))) == 1
    for file in tmp_path.rglob("*.nb?"):
        file.write_text("damaged")
    assert output(small_kernel, tmp_path) == "7"


def test_nowhere_to_cache_is_no_failure(tmp_path, small_kernel):
    (tmp_path / "file").touch()
    only_there = {"NUMBA_CACHE_LOCATOR_CLASSES": "UserProvidedCacheLocator"}
    assert output(small_kernel, tmp_path / "file" / "cache", **only_there) == "7"


@pytest.mark.parametrize("is_compiling", [True, False])
def test_the_process_can_exit_with_a_search_left_open(tmp_path, filled_cache, is_compiling):
    moment = "'numba' in sys.modules" if is_compiling else "'Ruling' in answer.stage"
    script = (
        f"search = improving({LARGE}, time_limit=float('inf'))\n"
        f"next(answer for answer in search if {moment})\n"
        "print('leaving')"
    )
    assert output(script, tmp_path if is_compiling else filled_cache) == "leaving"


def test_exit_waits_for_a_call_into_llvm_but_not_for_the_whole_compile(tmp_path):
    script = """
import atexit, threading
from numba.core import event
from magicgui.core.nearest import compiling
inside, leaving = threading.Event(), threading.Event()
class Hold(event.Listener):
    def on_start(self, _):
        if not inside.is_set():
            inside.set(); leaving.wait(); time.sleep(0.3); print('left LLVM')
    def on_end(self, _): pass
def kernel():
    return 1
class Compiling(Hold):
    def on_start(self, _): event.register('numba:llvm_lock', Hold())
    def on_end(self, _): threading.Event().wait()
event.register('numba:compile', Compiling())
compiling.compiled(kernel, 'i8()')
inside.wait()
atexit.register(leaving.set)
"""
    assert output(script, tmp_path) == "left LLVM"


def test_a_failure_in_a_thread_reaches_the_caller(tmp_path):
    (tmp_path / "numba.py").write_text("raise ImportError('a broken install')")
    done = run(PROVE, tmp_path, PYTHONPATH=str(tmp_path))
    assert done.returncode == 1
    assert done.stderr.endswith("ImportError: a broken install\n")


def test_a_prepared_search_comes_from_the_cache_and_never_waits(filled_cache):
    script = (
        "import threading; from numba.core import event\n"
        "with event.install_recorder('numba:compile') as compiles:\n"
        "    prepare_search()\n"
        "    [thread.join() for thread in threading.enumerate() if thread.daemon]\n"
        "print(len(compiles.buffer))\n"
        f"print(any('Preparing' in answer.stage for answer in improving({CASE['grid']})))"
    )
    assert output(script, filled_cache).split() == ["0", "False"]


def test_a_bundle_loads_the_code_that_was_made_with_it_wherever_it_is_put(tmp_path):
    hook = Path(magicgui.__file__).parents[1] / "packaging" / "hooks" / "compiled_search.py"

    def hits(folder):
        script = f"""
from magicgui.core.nearest.compiling import compiled
sys.frozen, sys._MEIPASS = True, {str(folder)!r}
exec(open({str(hook)!r}).read())
exec(compile("def kernel(): return 1", {f"{folder.name}/kernel.py"!r}, "exec"))
print(sum(compiled(kernel, "i8()").result().stats.cache_hits.values()))
"""
        return output(script, "")

    (built := tmp_path / "built").mkdir()
    assert hits(built) == "0"
    assert hits(built.rename(tmp_path / "moved")) == "1"
