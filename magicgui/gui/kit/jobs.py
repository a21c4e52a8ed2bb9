"""The window's only threading code: progress, cancel, and stale results dropped."""

import threading
from collections import deque
from collections.abc import Callable, Generator
from contextlib import closing
from typing import Any, TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from magicgui.core.errors import Cancelled, InputError, Progress, unwatched

T = TypeVar("T")

QUICK_CELLS = 2_500
"""Work on a grid of up to this many cells is over within a frame or two, and needs no thread."""


class _Run:
    """All that a worker shares with the GUI thread. The worker never touches a widget."""

    def __init__(self, work: Callable[["_Run"], None]) -> None:
        self.share = 0.0
        self.cancelled = False
        self.replies: deque[Callable[[], object]] = deque()
        self.error: Exception | None = None
        self.thread = threading.Thread(target=self._main, args=(work,), daemon=True)
        self.thread.start()

    def progress(self, share: float) -> None:
        if self.cancelled:
            raise Cancelled
        self.share = share

    def _main(self, work: Callable[["_Run"], None]) -> None:
        try:
            work(self)
        except Cancelled:
            pass
        except Exception as error:
            self.error = error


class Job(QObject):
    """One piece of background work at a time. Starting another cancels it and drops its result."""

    started = Signal(object)  # this job, if it has a label for the status bar
    refused = Signal(str)  # the work, or the use of its result, raised an InputError
    stopped = Signal()  # by the user

    def __init__(self, parent: QObject, *, writes: bool = False) -> None:
        super().__init__(parent)
        self.writes = writes  # a file or a printout, which the window waits for before it closes
        self._waiting: list[Callable[[], object]] = []
        self.label = ""
        self._run: _Run | None = None
        self._threads: list[threading.Thread] = []
        self._timer = QTimer(self, interval=10)
        self._timer.timeout.connect(self._collect)

    @property
    def busy(self) -> bool:
        return self._run is not None

    @property
    def share(self) -> float:
        return self._run.share if self._run else 0.0

    def run(
        self,
        work: Callable[[Progress], T],
        done: Callable[[T], object],
        label: str = "",
        *,
        quick: bool = False,
    ) -> None:
        """Do `work` in a thread, or at once if it is `quick`, and give its result to `done`."""

        def in_thread(run: _Run) -> None:
            result = work(run.progress)
            run.replies.append(lambda: done(result))

        if not quick:
            self._start(in_thread, label)
            return
        self.cancel()
        try:
            done(work(unwatched))
        except InputError as error:
            self.refused.emit(str(error))

    def follow(
        self,
        source: Generator[T, Any, Any],
        each: Callable[[T], object],
        done: Callable[[], object],
    ) -> None:
        """Run a generator in a thread, giving each of its values to `each`."""

        def in_thread(run: _Run) -> None:
            with closing(source):
                for value in source:
                    run.progress(0)
                    run.replies.append(lambda value=value: each(value))  # type: ignore[misc]
            run.replies.append(done)

        self._start(in_thread, "")

    def after(self, then: Callable[[], object]) -> None:
        """Call this once the work in hand has ended well."""
        self._waiting.append(then)

    def cancel(self) -> None:
        if self._run:
            self._run.cancelled = True
        self._run, self._waiting = None, []
        self._timer.stop()

    def stop(self) -> None:
        """Cancel at the user's wish."""
        if self.busy:
            self.cancel()
            self.stopped.emit()

    def shut_down(self) -> None:
        """Cancel, and give the threads time to tidy up, such as a half-written file."""
        self.cancel()
        for thread in self._threads:
            thread.join(timeout=2)

    def _start(self, work: Callable[[_Run], None], label: str) -> None:
        self.cancel()
        self._run, self.label = _Run(work), label
        self._threads = [*filter(threading.Thread.is_alive, self._threads), self._run.thread]
        self._timer.start()
        if label:
            self.started.emit(self)

    def _collect(self) -> None:
        run = self._run
        if run is None:
            return
        ended = not run.thread.is_alive()
        # A reply may start the next job, which makes the rest of this one's stale.
        while run.replies and self._run is run:
            try:
                run.replies.popleft()()
            except InputError as error:
                self.refused.emit(str(error))
        if ended and self._run is run:
            waiting = self._waiting
            self.cancel()
            if isinstance(run.error, InputError):
                self.refused.emit(str(run.error))
            elif run.error:
                raise run.error
            else:
                for then in waiting:
                    then()
