"""Slow things that a view needs, each worked out once, when it is first asked for."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import Any, NamedTuple, TypeVar

from PySide6.QtCore import QObject, Signal

from magicgui.core.errors import Progress, unwatched
from magicgui.gui.kit.feedback import Feedback
from magicgui.gui.kit.jobs import Job

T = TypeVar("T")


class AtOnce(NamedTuple):
    """In place of `Results`, for frames that are made in a job, with no tab to show them."""

    progress: Progress
    for_answers: bool = False  # Only then is a search of seconds worth the wait.

    def get(
        self, key: Hashable, work: Callable[[Progress], T], label: str = "", *, quick: bool = False
    ) -> T:
        return work(self.progress)


class Results(QObject):
    arrived = Signal()
    abandoned = Signal()  # One was stopped by the user, or refused.

    def __init__(self, parent: QObject, feedback: Feedback) -> None:
        super().__init__(parent)
        self._known: dict[Hashable, Any] = {}
        self._wanted: Hashable = None
        self._job: Job = feedback.job(self)
        self._job.stopped.connect(self.abandoned)
        self._job.refused.connect(self.abandoned)

    @property
    def busy(self) -> bool:
        return self._wanted is not None and self._job.busy

    def get(
        self, key: Hashable, work: Callable[[Progress], T], label: str = "", *, quick: bool = False
    ) -> T | None:
        """None until it has `arrived`. Asking for another that is slow cancels it."""
        if key not in self._known and quick:
            self._known[key] = work(unwatched)
        elif key not in self._known and not (self.busy and key == self._wanted):
            self._wanted = key
            self._job.run(work, partial(self._keep, key), label)
        found: T | None = self._known.get(key)
        return found

    def forget(self) -> None:
        self._job.cancel()
        self._known.clear()

    def _keep(self, key: Hashable, result: object) -> None:
        self._known[key], self._wanted = result, None
        self.arrived.emit()


AnyResults = Results | AtOnce
