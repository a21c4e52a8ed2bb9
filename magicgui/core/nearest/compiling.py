"""Turn a kernel, a plain Python function, into machine code. Only this file touches Numba."""

import atexit
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any

Kernel = Callable[..., Any]

_compiled: dict[Kernel, Future[Kernel]] = {}
_lock = threading.Lock()
_one_at_a_time = threading.Lock()


def compiled(kernel: Kernel, signature: str) -> Future[Kernel]:
    """The kernel as code that runs without the GIL. The first call starts a thread to make it.

    That thread outlives a stopped search, so that the next search need not begin again.
    """
    with _lock:
        future = _compiled.get(kernel)
        if future is None or (future.done() and future.exception()):
            future = _compiled[kernel] = Future()
            threading.Thread(
                target=_compile, args=(kernel, signature, future), name="compiler", daemon=True
            ).start()
        return future


def _compile(kernel: Kernel, signature: str, future: Future[Kernel]) -> None:
    try:
        with _one_at_a_time:
            future.set_result(_machine_code(kernel, signature))
    except Exception as error:
        future.set_exception(error)


def _machine_code(kernel: Kernel, signature: str) -> Kernel:
    from numba import njit

    try:
        code: Kernel = njit(signature, nogil=True, cache=True)(kernel)
    except Exception:
        # Nowhere to keep a cache, a full disk or a damaged file. Any other fault recurs here.
        code = njit(signature, nogil=True)(kernel)
    return code


@atexit.register
def _keep_out_of_llvm() -> None:
    """Exit tears LLVM down, which would crash a thread inside it. Its lock keeps threads out."""
    library = getattr(sys.modules.get("llvmlite.binding.ffi"), "lib", None)
    lock = getattr(getattr(library, "_lock", None), "_lock", None)
    if lock and not all(future.done() for future in _compiled.values()):
        lock.acquire()
