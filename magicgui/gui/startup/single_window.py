"""One window on each desktop, with a folder to itself, so that none overwrites another's work.

A second launch on the same desktop leaves a note, with any file to open, and ends once the first
has taken it.
"""

import ctypes
import os
import re
import shutil
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import Literal

from PySide6.QtCore import QFileSystemWatcher, QLockFile, QObject, Signal

from magicgui.formats.atomic import replacing

_PATIENCE = 10  # seconds; the first window may be starting, or saving as it closes
_ANY_PROCESS = -1


def desktop_name() -> str:
    """One account may have several desktops at once: on a terminal server, or over ssh."""
    if sys.platform == "win32":
        session = ctypes.c_ulong()
        ctypes.windll.kernel32.ProcessIdToSessionId(os.getpid(), ctypes.byref(session))
        return str(session.value)
    if sys.platform == "darwin":
        return "1"
    display = os.getenv("WAYLAND_DISPLAY") or re.sub(r"\.\d+$", "", os.getenv("DISPLAY", ""))
    return re.sub(r"\W+", "-", f"{os.uname().nodename} {display}")


class SingleWindow(QObject):
    asked = Signal(object)  # by a later launch: a file to open, or None

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self.folder = folder  # for this window's work
        self._own_folder = folder / "desktops" / desktop_name()
        self._notes = folder / "launches" / desktop_name()
        self._desktop_lock = QLockFile(str(self._notes / "window.lock"))
        self._folder_lock = QLockFile(str(folder / "window.lock"))

    def claim(self, file: Path | None) -> Literal["ours", "handed-over", "no-answer"]:
        with suppress(OSError):  # Autosave says so, if the folder cannot be written.
            self._notes.mkdir(parents=True, exist_ok=True)
        if self._take_desktop():
            return "ours"
        if sys.platform == "win32":  # Only the process that the user started may raise a window.
            ctypes.windll.user32.AllowSetForegroundWindow(_ANY_PROCESS)
        note, deadline = self._notes / f"{os.getpid()}.note", time.monotonic() + _PATIENCE
        try:
            with replacing(note) as stream:
                stream.write(os.fsencode(file.absolute() if file else ""))
            while time.monotonic() < deadline:
                if not note.exists():
                    return "handed-over"
                if self._take_desktop():
                    return "ours"
                time.sleep(0.05)
            return "no-answer"
        finally:
            note.unlink(missing_ok=True)

    def _take_desktop(self) -> bool:
        """If another desktop has the usual folder, this one goes on from a copy, and keeps it."""
        if not _take(self._desktop_lock):
            return False
        if os.access(self._own_folder, os.F_OK):
            self.folder = self._own_folder
        elif not _take(self._folder_lock):
            with suppress(OSError):
                self._own_folder.mkdir(parents=True)
                for saved in self.folder.glob("*.jsonl"):
                    shutil.copy(saved, self._own_folder)
            self.folder = self._own_folder
        return True

    def listen(self) -> None:
        QFileSystemWatcher([str(self._notes)], self).directoryChanged.connect(self._take_notes)
        self._take_notes()

    def _take_notes(self) -> None:
        for note in self._notes.glob("*.note"):
            with suppress(OSError):  # That launch has stopped waiting.
                name = os.fsdecode(note.read_bytes())
                note.unlink()
                self.asked.emit(Path(name) if name else None)

    def release(self) -> None:
        self._folder_lock.unlock()
        self._desktop_lock.unlock()


def _take(lock: QLockFile) -> bool:
    return lock.tryLock(0) or lock.error() != QLockFile.LockError.LockFailedError
