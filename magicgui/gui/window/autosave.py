"""Keep the settings, each tab's work and an unsaved lesson on disk, so a crash loses nothing.

Each has a file in one folder. A file that has not been read is never overwritten, but set aside.
"""

import os
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from PySide6.QtCore import QObject, QTimer

from magicgui.core.errors import InputError, Progress, unwatched
from magicgui.core.text import tr
from magicgui.core.work.tabs import Work
from magicgui.formats import state
from magicgui.formats.atomic import clear_drafts, set_aside
from magicgui.formats.state import Settings
from magicgui.formats.stored import Newer, Unusable
from magicgui.gui.kit.feedback import Feedback
from magicgui.gui.kit.jobs import QUICK_CELLS, Job
from magicgui.gui.tabs.base import Tab

T = TypeVar("T")


class _Kept(NamedTuple):
    now: Callable[[], Any]  # None if there is nothing to keep
    save: Callable[[Any, Path, Progress], None]


class Autosave(QObject):
    """With no `folder`, nothing is read or saved."""

    def __init__(self, folder: Path | None, feedback: Feedback, earlier: "Autosave | None") -> None:
        """An `earlier` window, in another language, has already brought back what it kept."""
        super().__init__(feedback)
        self._folder: Path | None = earlier._folder if earlier else folder
        self._feedback = feedback
        self._kept: dict[str, _Kept] = {}  # by the name of the file
        self._saved: dict[str, object] = dict(earlier._saved) if earlier else {}
        self._unread: set[str] = set(earlier._unread) if earlier else set()
        self._warned: bool = bool(earlier and earlier._warned)
        self._writing = Job(self)
        self._writing.refused.connect(self._warn)
        self.delay = QTimer(self, singleShot=True, interval=300)
        self.delay.timeout.connect(self._save)
        if folder and not earlier:
            clear_drafts(folder)

    def keep(
        self,
        name: str,
        now: Callable[[], T | None],
        save: Callable[[T, Path, Progress], None],
        load: Callable[[Path, Progress], T],
        restore: Callable[[T], bool],
        quick: Callable[[Path], bool],
    ) -> Job:
        """Bring back what the file holds, by the job that is returned, and from now on save it."""

        def read(progress: Progress) -> T | InputError:
            try:
                return load(path, progress)
            except InputError as error:
                return error

        def done(found: T | InputError) -> None:
            if isinstance(found, InputError) or not restore(found):
                self._set_aside(name, found)
            else:
                self._saved[name] = found
                self._unread.discard(name)

        self._kept[name], job = _Kept(now, save), self._feedback.job(self)
        if name not in self._saved:
            self._saved[name] = now()
            if self._folder and os.access(path := self._folder / name, os.F_OK):
                self._unread.add(name)
                job.run(read, done, tr("Bringing back your work"), quick=quick(path))
        return job

    def keep_settings(self, now: Callable[[], Settings]) -> Settings:
        """Gives those on disk, or else the usual ones."""

        def restore(settings: Settings) -> bool:
            found.append(settings)
            return True

        name, found = state.SETTINGS_FILE, [Settings()]
        self.keep(name, now, state.save_settings, state.load_settings, restore, lambda _: True)
        return found[-1]

    def keep_tab(self, key: str, tab: Tab[Any, Any]) -> None:
        def restore(work: Work) -> bool:
            if not tab.restore(work):
                self._feedback.noted.emit(tr("Undo goes back to the grid from last time."))
            return True

        def is_small(path: Path) -> bool:
            with suppress(Unusable):
                return state.saved_order(path) ** 2 <= QUICK_CELLS
            return True

        tab.changed.connect(self.save_soon)
        name = state.work_file(key)
        self.keep(
            name, lambda: tab.own_history.now, state.save_work, state.load_work, restore, is_small
        )

    def _set_aside(self, name: str, why: object = None) -> None:
        if not self._folder:  # Nothing is being saved.
            return
        path = self._folder / name
        try:
            path = set_aside(path)
        except OSError:
            self._folder = None  # It must not be overwritten.
        self._unread.discard(name)
        said = tr("Your earlier work was not brought back. It is kept in {path}", path=path)
        if isinstance(why, Newer):
            said = tr(
                "Your earlier work is from a newer Magic Squares. It is kept in {path}", path=path
            )
        elif isinstance(why, InputError):
            said = tr("Your earlier work could not be read. It is kept in {path}", path=path)
        self._feedback.warned.emit(said)

    @property
    def is_idle(self) -> bool:
        return not (self.delay.isActive() or any(job.busy for job in self.findChildren(Job)))

    def save_soon(self) -> None:
        if not self.delay.isActive():
            self.delay.start()

    def _save(self) -> None:
        if self.is_idle:
            self._writing.run(partial(self._write, self._changes()), lambda _: None)
        else:
            self.save_soon()

    def save_now(self) -> None:
        self.delay.stop()
        for job in self.findChildren(Job):
            job.shut_down()
        with suppress(InputError):  # The window is closing, and has warned if it could.
            self._write(self._changes())

    def _changes(self) -> dict[str, object]:
        every = {name: kept.now() for name, kept in self._kept.items()}
        changes = {name: now for name, now in every.items() if now != self._saved[name]}
        for name in self._unread & changes.keys():
            self._set_aside(name)
        return changes

    def _write(self, changes: dict[str, object], progress: Progress = unwatched) -> None:
        """The largest grids go last, and one file's failure does not hold back the others."""
        if not (changes and (folder := self._folder)):
            return
        with suppress(OSError):  # Writing then fails, with a plainer message.
            folder.mkdir(parents=True, exist_ok=True)
        failures = []
        for name, now in sorted(changes.items(), key=lambda item: getattr(item[1], "order", 0)):
            try:
                if now is None:
                    with suppress(OSError):
                        (folder / name).unlink()
                else:
                    self._kept[name].save(now, folder / name, progress)
                self._saved[name] = now
            except InputError as error:
                failures.append(error)
        if failures:
            raise failures[0]

    def _warn(self, why: str) -> None:
        if not self._warned:
            self._warned = True
            self._feedback.warned.emit(
                tr("Your work will not be remembered next time. {why}", why=why)
            )
