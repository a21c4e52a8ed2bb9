"""Files and the printer. Readers and writers load on first use, for a quick start."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QMimeData, QObject, Signal
from PySide6.QtWidgets import QWidget

from magicgui.core.errors import InputError, Progress
from magicgui.core.explain import Frame, Scene
from magicgui.core.text import tr
from magicgui.core.work.lesson import Lesson, LessonSlide
from magicgui.formats.lesson import LESSON_SUFFIX, is_lesson_file, save_lesson
from magicgui.gui.board.view import Board
from magicgui.gui.kit import dialogs, theme
from magicgui.gui.kit.feedback import Feedback
from magicgui.gui.kit.jobs import Job

if TYPE_CHECKING:
    from PySide6.QtPrintSupport import QPrinter

    from magicgui.formats.read import Reading

_RECENT_FILES = 8


def local_file(data: QMimeData) -> Path | None:
    urls = data.urls()
    return Path(urls[0].toLocalFile()) if urls and urls[0].isLocalFile() else None


class Files(QObject):
    recent_changed = Signal()
    lesson_chosen = Signal(object)  # its path
    folder_chosen = Signal(object)  # to be marked
    was_read = Signal(object)  # a Reading, once its grid is on show
    not_read = Signal(object)  # a Refusal, which may be a Choice, once it is in the banner

    def __init__(
        self, window: QWidget, feedback: Feedback, show: "Callable[[Reading], None]"
    ) -> None:
        super().__init__(window)
        self.recent: tuple[str, ...] = ()
        self._window, self._feedback, self._show = window, feedback, show
        self.reading = self.job()
        self._writers: list[Job] = []

    def job(self, *, writes: bool = False) -> Job:
        job = self._feedback.job(self, writes=writes)
        job.stopped.connect(lambda: self._feedback.noted.emit(tr("Stopped. Nothing was changed.")))
        return job

    def writer(self) -> Job:
        """An idle job, so that a second save never cancels the first."""
        if all(job.busy for job in self._writers):
            self._writers.append(self.job(writes=True))
        return next(job for job in self._writers if not job.busy)

    def ask_to_open(self) -> None:
        dialogs.ask_what_to_open(self._window, self.open)

    def ask_to_mark(self) -> None:
        title = tr("Choose the folder to mark")
        dialogs.ask_for_folder(self._window, title, self.folder_chosen.emit)

    def open(self, path: Path) -> None:
        from magicgui.formats.read import read_file

        def done(reading: "Reading") -> None:
            self._show(reading)
            self.remember(path)
            self._feedback.noted.emit(tr("Opened {name}", name=path.name))

        if is_lesson_file(path):
            self.lesson_chosen.emit(path)
        elif os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises on a name that is too long)
            self.folder_chosen.emit(path)
        else:
            self.read(partial(read_file, path), done)

    def open_dropped(self, data: QMimeData) -> None:
        from magicgui.formats.read import read_text

        if path := local_file(data):
            self.open(path)
        else:
            self.read(partial(read_text, data.text()), self._show)

    def read(
        self,
        source: "Callable[[Progress], Reading]",
        use: "Callable[[Reading], None]",
        *,
        quick: bool = False,
    ) -> None:
        from magicgui.formats.read import Refusal

        def work(progress: Progress) -> "Reading | Refusal":
            try:
                return source(progress)
            except Refusal as refusal:
                return refusal

        def done(result: "Reading | Refusal") -> None:
            if isinstance(result, InputError):
                self._feedback.complained.emit(str(result))
                self.not_read.emit(result)
            else:
                use(result)
                self.was_read.emit(result)

        self.reading.run(work, done, tr("Reading"), quick=quick)

    def remember(self, path: Path) -> None:
        self.recent = tuple(dict.fromkeys([str(path.absolute()), *self.recent]))[:_RECENT_FILES]
        self.recent_changed.emit()

    def write(
        self,
        work: Callable[[Progress], object],
        path: Path,
        then: Callable[[], object] = lambda: None,
        job: Job | None = None,
    ) -> None:
        """A file that can be opened again, and so is among the recent ones."""

        def done(_: object) -> None:
            self._feedback.noted.emit(tr("Saved {name}", name=path.name))
            self.remember(path)
            then()

        (job or self.writer()).run(work, done, tr("Saving"))

    def save(self, board: Board, whole: LessonSlide | None = None) -> None:
        """Save the grid; or, as the first choice if it is given, the `whole` of a puzzle."""
        from magicgui.formats.write import FORMATS, write_file

        grid, letters = board.scene.grid, board.letters_in()
        keys = {".csv": "csv"} | {kind.suffix: key for key, kind in FORMATS.items()}

        def begin(path: Path, suffix: str) -> None:
            if whole and suffix == LESSON_SUFFIX:
                self.write(partial(save_lesson, Lesson((whole,), single=True), path), path)
            else:
                self.write(partial(write_file, grid, path, keys[suffix], letters=letters), path)

        kinds = {LESSON_SUFFIX: tr("Puzzle")} if whole else {}
        kinds |= {suffix: str(FORMATS[key].label) for suffix, key in keys.items()}
        name, complain = tr("square-{order}", order=len(grid)), self._feedback.complained.emit
        dialogs.ask_where_to_save(self._window, tr("Save the grid"), name, kinds, begin, complain)

    def export_picture(self, scenes: list[Scene]) -> None:
        from magicgui.gui.export.pictures import picture_kinds, save_picture

        def write(path: Path, suffix: str, progress: Progress) -> None:
            save_picture(scenes, path, suffix, colours, progress)

        colours, name = theme.colours(self._window), tr("square-{order}", order=scenes[0].order)
        self.export(tr("Export a picture"), name, picture_kinds(), write)

    def export_steps(self, order: int, frames: Callable[[Progress], list[Frame]]) -> None:
        from magicgui.gui.export.steps import check_export_order, save_steps, step_kinds

        def write(path: Path, suffix: str, progress: Progress) -> None:
            save_steps(frames(progress), path, suffix, progress)

        check_export_order(order)
        self.export(tr("Export the steps"), tr("steps-{order}", order=order), step_kinds(), write)

    def export(
        self,
        title: str,
        name: str,
        kinds: dict[str, str],
        write: Callable[[Path, str, Progress], object],
    ) -> None:
        say = self._feedback.noted.emit
        dialogs.ask_to_save(self._window, title, name, kinds, self.writer(), write, say)

    def print_picture(self, scenes: list[Scene]) -> None:
        from magicgui.gui.export.pictures import print_scenes

        self.print(partial(print_scenes, scenes))

    def print(self, work: "Callable[[QPrinter, Progress], None]") -> None:
        from magicgui.gui.export.pages import locale_paper

        say = self._feedback.noted.emit
        dialogs.ask_to_print(self._window, locale_paper(), self.writer(), work, say)
