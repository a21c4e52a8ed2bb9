"""How any part of the window tells the user what happened."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from PySide6.QtCore import QObject, Signal

from magicgui.core.errors import InputError
from magicgui.gui.kit.jobs import Job


class Feedback(QObject):
    complained = Signal(str)  # for the banner, until the next change
    offered = Signal(str, object)  # a button to go with that complaint, and what it does
    warned = Signal(str)  # for the banner, until it is closed
    noted = Signal(str)  # for the status bar
    working = Signal(object)  # a Job, for the progress bar

    def job(self, parent: QObject, *, writes: bool = False) -> Job:
        job = Job(parent, writes=writes)
        job.started.connect(self.working)
        job.refused.connect(self.complained)
        return job

    def guarded(self, slot: Callable[[], object]) -> Callable[[], object]:
        return lambda: self.complaining()(slot)()

    @contextmanager
    def complaining(self) -> Iterator[None]:
        """Show an InputError to the user, and carry on."""
        try:
            yield
        except InputError as error:
            self.complained.emit(str(error))
