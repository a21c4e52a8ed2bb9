"""Turn a kernel, a plain Python function, into machine code. Only this file touches Numba."""

import atexit
import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any, TypeVar, cast

Kernel = Callable[..., Any]
Part = TypeVar("Part", bound=Kernel)

# Sums of floats may be taken in any order, and dividing by zero raises nothing: both let loops be
# vectorised. Whole numbers stay exact.
_OPTIONS: dict[str, Any] = {"fastmath": {"reassoc", "contract"}, "error_model": "numpy"}

_parts: list[Kernel] = []
_compiled: dict[Kernel, Future[Kernel]] = {}
_lock = threading.Lock()
_inside_llvm = threading.RLock()


def part_of_kernel(function: Part) -> Part:
    """Let a kernel call this function, without loading Numba yet."""
    _parts.append(function)
    return function


def compiled(kernel: Kernel, signature: str) -> Future[Kernel]:
    """The kernel as code that runs without the GIL. The first call starts a thread to make it.

    That thread outlives a stopped search, so that the next search need not begin again.
    """
    with _lock:
        future = _compiled.get(kernel)
        if future is None or (future.done() and future.exception()):
            future = _compiled[kernel] = Future()
            threading.Thread(target=_compile, args=(kernel, signature, future), daemon=True).start()
        return future


def _compile(kernel: Kernel, signature: str, future: Future[Kernel]) -> None:
    try:
        future.set_result(_machine_code(kernel, signature))
    except Exception as error:
        future.set_exception(error)


def _machine_code(kernel: Kernel, signature: str) -> Kernel:
    with _inside_llvm:  # importing Numba starts LLVM
        from numba import njit
        from numba.core import event
        from numba.extending import register_jitable

        while _parts:
            register_jitable(**_OPTIONS)(_parts.pop())
    compiler = threading.current_thread()

    class Gate(event.Listener):
        def on_start(self, _: object) -> None:
            if threading.current_thread() is compiler:
                _inside_llvm.acquire()

        def on_end(self, _: object) -> None:
            if threading.current_thread() is compiler:
                _inside_llvm.release()

    with event.install_listener("numba:llvm_lock", Gate()):
        try:
            return cast(Kernel, njit(signature, nogil=True, cache=True, **_OPTIONS)(kernel))
        except Exception:
            # Nowhere to keep a cache, a full disk or a damaged file. Any other fault recurs here.
            return cast(Kernel, njit(signature, nogil=True, **_OPTIONS)(kernel))


# Exit tears LLVM down, which would crash a thread inside it. Wait for one call, and allow no more.
atexit.register(_inside_llvm.acquire)
