"""Orders 5 to 10: threads that push the cost down and the bound up until the two meet."""

import atexit
import math
import os
import threading
import time
from collections.abc import Generator, Iterator
from concurrent import futures
from itertools import islice

from magicgui.core.nearest.best import Best, Task
from magicgui.core.nearest.compiling import Kernel, compiled
from magicgui.core.nearest.problem import Problem, is_normal
from magicgui.core.nearest.proof import descent
from magicgui.core.nearest.proof.bound import rising_bounds
from magicgui.core.nearest.proof.rule_out import Proof
from magicgui.core.nearest.search import annealing
from magicgui.core.nearest.search.annealing import Annealer
from magicgui.core.text import tr

THREADS = min(os.cpu_count() or 1, 4)

# A few milliseconds of annealing give the proof a cheap square to aim below.
SPELLS_BEFORE_PROOF = 32

# Seconds. The share shrinks as a proof goes on, since the best square is soon found.
ANNEALING_IN_FIRST_SECOND = 0.04

# A lasting share for each order above 5, where the best square is harder to find, and to prove.
ANNEALING_FOR_EACH_ORDER = 0.06


def compile_kernels() -> list[futures.Future[Kernel]]:
    return [
        compiled(annealing.swap_numbers, annealing.SIGNATURE),
        compiled(descent.descend, descent.SIGNATURE),
    ]


def compile_now() -> None:
    """Fill Numba's cache, as a step of installing."""
    for kernel in compile_kernels():
        kernel.result()


class CostSearch:
    """One search. `best` and `stage` may be read at any time, from any thread."""

    def __init__(self, problem: Problem, seconds: float, best: Best) -> None:
        self._deadline = time.monotonic() + seconds
        self._problem = problem
        self._over = threading.Event()
        self._threads: list[threading.Thread] = []
        self.failure: BaseException | None = None
        self.best = best
        self._seed = THREADS * round(best.seconds())
        self.stage = tr("Working out a lower bound")

    def start(self) -> None:
        atexit.register(self.stop)  # Exit tears down the libraries that the threads run in.
        self._spawn(self._lead())

    def is_over(self) -> bool:
        return self._over.is_set() or self.best.proven or time.monotonic() >= self._deadline

    def wait(self, seconds: float) -> bool:
        """Wait that long at most. Returns whether the search is over."""
        self._over.wait(min(seconds, self._deadline - time.monotonic()))
        return self.is_over()

    def stop(self) -> None:
        atexit.unregister(self.stop)
        self._over.set()
        patience = time.monotonic() + 0.15
        for thread in self._threads:
            # The garbage collector may close a forgotten search from one of its own threads.
            if thread is not threading.current_thread():
                thread.join(max(0, patience - time.monotonic()))

    def _spawn(self, job: Task) -> None:
        def work() -> None:
            try:
                for _ in job:
                    if self.is_over():
                        break
            except BaseException as error:
                self.failure = error
            self._over.set()

        thread = threading.Thread(target=work, name="forming_cost", daemon=True)
        thread.start()
        self._threads.append(thread)

    def _lead(self) -> Task:
        """Prepare what the threads share, start the others, and join in."""
        problem, best = self._problem, self.best
        for bound, rounded in rising_bounds(problem):
            best.raise_bound(bound.at_least)
            if is_normal(rounded, problem.order):
                best.offer(rounded)
            yield
        annealer = Annealer(problem, bound, rounded, best)

        stopgap = annealer.first_square()
        swap = yield from self._load(annealing.swap_numbers, annealing.SIGNATURE, stopgap)
        # A search that goes on from an earlier one should not repeat its runs.
        runs = [annealer.runs(swap, self._seed + thread) for thread in range(THREADS)]
        descend = yield from self._load(descent.descend, descent.SIGNATURE, runs[0])
        self.stage = tr("Ruling out cheaper squares")
        yield from islice(runs[0], SPELLS_BEFORE_PROOF)
        proof = Proof(problem, best)
        mine, *others = (_proving(proof.rule_out(descend), each, problem.order) for each in runs)
        for job in others:
            self._spawn(job)
        yield from mine

    def _load(self, kernel: Kernel, types: str, meanwhile: Task) -> Generator[None, None, Kernel]:
        loading = compiled(kernel, types)
        with self.best.clock_stopped():
            while not loading.done():
                self.stage = tr("Preparing the search")
                if next(meanwhile, "finished"):
                    futures.wait([loading], timeout=0.01)
                yield
        return loading.result()


def _proving(ruling_out: Iterator[bool], annealing: Task, order: int) -> Task:
    """The proof, with some annealing: a cheaper square leaves fewer costs to rule out."""
    share = ANNEALING_FOR_EACH_ORDER * (order - 5)
    began, annealed = time.perf_counter(), 0.0
    while True:
        now = time.perf_counter()
        due = ANNEALING_IN_FIRST_SECOND * math.sqrt(now - began) + share * (now - began)
        if annealed < due or not next(ruling_out):
            now = time.perf_counter()
            next(annealing)
            annealed += time.perf_counter() - now
        yield
