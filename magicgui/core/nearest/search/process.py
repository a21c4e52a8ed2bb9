"""Run searches in a second process, for the window.

Loading Numba is a second of Python. In a thread, it would take the GIL at each of the window's
calls to Qt, and one repaint could last the whole second. multiprocessing is no help: it would run
the main script again.
"""

import atexit
import os
import pickle
import signal
import subprocess
import sys
import threading
from collections.abc import Generator
from contextlib import closing, suppress
from dataclasses import replace
from itertools import count
from typing import Any

from magicgui.core.grid import Grid
from magicgui.core.nearest.answer import Nearest, going_on, improving, prepare_search
from magicgui.core.text import translated

Answers = Generator[Nearest, None, None]

_lock = threading.Lock()  # one request at a time, though searches may overlap
_keys = count()
_running: subprocess.Popen[bytes] | None = None


def prepare() -> None:
    """Start the process in the background, so that it is ready for the first search."""
    if _running is None:
        threading.Thread(target=_ask, args=("stop", -1), daemon=True).start()


def searching(grid: Grid, earlier: Nearest | None = None) -> Answers:
    """Like `improving`, or with an `earlier` answer like `going_on`."""
    with closing(_answers(grid, earlier)) as here:
        first = next(here)  # which needs no search
    yield first
    if first.proven:
        return
    key = next(_keys)
    _ask("start", key, grid, earlier)
    try:
        while answer := _ask("next", key):
            yield replace(answer, stage=translated(answer.stage))
    finally:
        _ask("stop", key)


def _answers(grid: Grid, earlier: Nearest | None) -> Answers:
    return going_on(grid, earlier) if earlier else improving(grid)


def _ask(*request: object) -> Any:
    global _running
    with _lock:
        if _running is None or _running.poll() is not None:
            end()
            _running = _start()
        assert _running.stdin
        assert _running.stdout
        pickle.dump(request, _running.stdin)
        _running.stdin.flush()
        reply = pickle.load(_running.stdout)
    if isinstance(reply, Exception):
        raise reply
    return reply


def _start() -> subprocess.Popen[bytes]:
    program = [] if getattr(sys, "frozen", False) else ["-P", "-m", "magicgui"]
    return subprocess.Popen(
        [sys.executable, *program, "--search-process"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
    )


@atexit.register
def end() -> None:
    global _running
    if process := _running:
        _running = None
        with suppress(OSError), process:
            process.kill()


def serve() -> None:
    """The second process. It ends when the first does, however that ends."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    requests, replies, sys.stdout = os.fdopen(0, "rb"), os.fdopen(1, "wb"), sys.stderr
    searches: dict[int, Answers] = {}
    prepare_search()
    with suppress(EOFError, OSError):
        while True:
            action, key, *question = pickle.load(requests)
            reply: object = None
            try:
                if action == "start":
                    searches[key] = _answers(*question)
                elif action == "next":
                    reply = next(searches[key], None)
                elif key in searches:
                    searches.pop(key).close()
            except Exception as error:
                reply = error
            pickle.dump(reply, replies)
            replies.flush()
    os._exit(0)  # with no wait for the compiler
