"""Keep the settings and each tab's work on disk, soon after a change, so a crash loses nothing."""

import os
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, QTimer

from magicgui.core.errors import InputError, Progress, unwatched
from magicgui.core.text import tr
from magicgui.core.work.tabs import Work
from magicgui.formats import state
from magicgui.formats.state import Settings
from magicgui.formats.stored import Newer, Unusable
from magicgui.gui.kit.feedback import Feedback
from magicgui.gui.kit.jobs import QUICK_CELLS, Job
from magicgui.gui.tabs.base import Tab


class Autosave(QObject):
    """With no `folder`, nothing is read or saved."""

    def __init__(
        self, folder: Path | None, settings: Callable[[], Settings], feedback: Feedback
    ) -> None:
        super().__init__(feedback)
        self._folder, self._settings, self._feedback = folder, settings, feedback
        self._tabs: dict[str, Tab[Any, Any]] = {}
        self._saved: dict[str, Work] = {}  # what each tab would come back with
        self._saved_settings = Settings()
        self._warned = False
        self._writing = Job(self)
        self._writing.refused.connect(self._warn)
        self._timer = QTimer(self, singleShot=True, interval=300)
        self._timer.timeout.connect(self._save)

    def load_settings(self) -> Settings:
        if self._folder and os.access(path := self._folder / state.SETTINGS_FILE, os.F_OK):
            try:
                self._saved_settings = state.load_settings(self._folder)
            except Unusable as error:
                self._set_aside(path, error)
        return self._saved_settings

    def take_over(self, earlier: "Autosave") -> None:
        self._folder, self._warned = earlier._folder, earlier._warned
        self._saved, self._saved_settings = dict(earlier._saved), earlier._saved_settings

    def follow(self, key: str, tab: Tab[Any, Any]) -> None:
        """Bring back the tab's work, and from now on save it."""
        self._tabs[key] = tab
        tab.changed.connect(self.save_soon)
        if key in self._saved:  # An earlier window brought it back.
            return
        self._saved[key] = tab.work
        if not (self._folder and os.access(path := state.work_file(self._folder, key), os.F_OK)):
            return

        def read(progress: Progress) -> Work | Unusable:
            try:
                return state.load_work(path, progress)
            except Unusable as error:
                return error

        def done(found: Work | Unusable) -> None:
            if isinstance(found, Unusable):
                self._set_aside(path, found)
            else:
                self._saved[key] = found
                if not tab.restore(found):
                    self._feedback.noted.emit(tr("Undo goes back to the grid from last time."))

        quick = True
        with suppress(Unusable):
            quick = state.saved_order(path) ** 2 <= QUICK_CELLS
        self._feedback.job(self).run(read, done, tr("Bringing back your grid"), quick=quick)

    def _set_aside(self, path: Path, error: Unusable) -> None:
        try:
            path = state.set_aside(path)
        except OSError:
            self._folder = None  # It must not be overwritten.
        self._feedback.warned.emit(
            tr("Your earlier work is from a newer Magic Squares. It is kept in {path}", path=path)
            if isinstance(error, Newer)
            else tr("Your earlier work could not be read. It is kept in {path}", path=path)
        )

    def save_soon(self) -> None:
        if not self._timer.isActive():
            self._timer.start()

    def _save(self) -> None:
        if any(job.busy for job in self.findChildren(Job)):
            self.save_soon()
        else:
            self._writing.run(partial(self._write, self._settings(), self._works()), lambda _: None)

    def save_now(self) -> None:
        self._timer.stop()
        for job in self.findChildren(Job):
            job.shut_down()
        with suppress(InputError):  # The window is closing, and has warned if it could.
            self._write(self._settings(), self._works())

    def _works(self) -> dict[str, Work]:
        return {key: tab.work for key, tab in self._tabs.items()}

    def _write(
        self, settings: Settings, works: dict[str, Work], progress: Progress = unwatched
    ) -> None:
        if not (folder := self._folder):
            return
        for key, work in sorted(works.items(), key=lambda item: item[1].order):
            if work is not self._saved[key]:
                state.save_work(work, state.work_file(folder, key), progress)
                self._saved[key] = work
        if settings != self._saved_settings:
            state.save_settings(settings, folder)
            self._saved_settings = settings

    def _warn(self, why: str) -> None:
        if not self._warned:
            self._warned = True
            self._feedback.warned.emit(
                tr("Your grids will not be remembered next time. {why}", why=why)
            )
