"""The lesson's file: opening and saving it, and asking before unsaved slides are lost."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QMessageBox, QWidget

from magicgui.core.errors import Progress
from magicgui.core.text import tr, translated
from magicgui.core.work.lesson import BLANK_SLIDE, Lesson
from magicgui.formats.lesson import LESSON_SUFFIX, load_lesson, save_lesson
from magicgui.formats.state import LESSON_FILE
from magicgui.gui.export.files import Files
from magicgui.gui.kit import dialogs
from magicgui.gui.kit.feedback import Feedback
from magicgui.gui.kit.jobs import Job
from magicgui.gui.tabs import SLIDE_KINDS
from magicgui.gui.window.autosave import Autosave
from magicgui.gui.window.lesson.slides import Slides

_Button = QMessageBox.StandardButton


def _nothing() -> None:
    pass


def _translated(example: Lesson) -> Lesson:
    slides = tuple(
        replace(slide, caption=translated(slide.caption), notes=translated(slide.notes))
        for slide in example.slides
    )
    sheet = example.worksheet
    return Lesson(slides, sheet and replace(sheet, title=translated(sheet.title)))


def _load(path: Path, progress: Progress) -> Lesson:
    """The first slide's code is loaded too, which would otherwise stall the window."""
    lesson = load_lesson(path, progress)
    SLIDE_KINDS[lesson.slides[0].tab].module("tab")
    return lesson


def _load_copy(path: Path, progress: Progress) -> Lesson:
    """If the lesson's own file has been saved since, the copy must not take its place."""
    copy = _load(path, progress)
    with suppress(OSError, ValueError):
        if copy.copy_of and Path(copy.copy_of).stat().st_mtime > path.stat().st_mtime:
            return replace(copy, copy_of="")
    return copy


class LessonFile(QObject):
    single_opened = Signal(object)  # a LessonSlide that was saved by itself
    # Before a lesson opens, each in a turn of its own, so that the window never stalls for long.
    tab_needed, strip_needed = Signal(str), Signal()
    begun = Signal()  # a new, empty lesson

    def __init__(self, window: QWidget, slides: Slides, files: Files, feedback: Feedback) -> None:
        super().__init__(window)
        self._window, self._slides, self._files, self._feedback = window, slides, files, feedback
        self._path: Path | None = None
        self._title = ""  # of an example, in English
        self._example: Lesson | None = None  # in English, until it is saved
        self._saved = slides.lesson
        self._recovered = False
        self._saving = files.job(writes=True)
        self._recovering = Job(self)
        slides.changed.connect(self._show_title)

    @property
    def unsaved(self) -> bool:
        lesson = self._slides.lesson
        return bool(lesson.slides) and lesson != self._saved

    @property
    def name(self) -> str:
        return self._path.stem if self._path else translated(self._title) or tr("New lesson")

    def keep_a_copy(self, autosave: Autosave) -> None:
        """While the lesson is unsaved, so that it comes back after a crash."""

        def copy() -> Lesson | None:
            own_file = str(self._path or "")
            return replace(self._slides.lesson, copy_of=own_file) if self.unsaved else None

        self._slides.changed.connect(autosave.save_soon)
        self._recovering = autosave.keep(
            LESSON_FILE, copy, save_lesson, _load_copy, self._recover, lambda _: False
        )

    def _recover(self, copy: Lesson) -> bool:
        if self._slides.current:
            return False
        self._path, self._recovered = Path(copy.copy_of) if copy.copy_of else None, True
        self._slides.begin(replace(copy, copy_of="", single=False))
        self._feedback.noted.emit(tr("The lesson that you had not saved is back."))
        return True

    def take_over(self, earlier: "LessonFile") -> None:
        self._path, self._title, self._example = earlier._path, earlier._title, earlier._example
        self._saved, self._recovered, slides = earlier._saved, earlier._recovered, self._slides
        slides.history = earlier._slides.history
        if self._example and not (slides.can_move(-1) or slides.can_move(1)):
            self._saved = _translated(self._example)
            slides.begin(self._saved)
        if slides.current:
            slides.go(earlier._slides.index)

    def new(self) -> None:
        def begin() -> None:
            self._begin(Lesson((BLANK_SLIDE,)))
            self.begun.emit()

        self.after_asking(begin)

    def open(self, path: Path, example_title: str = "") -> None:
        def make_tab(lesson: Lesson) -> None:
            self.tab_needed.emit(lesson.slides[0].tab)
            self._files.reading.run(lambda _: lesson, done if lesson.single else make_strip)

        def make_strip(lesson: Lesson) -> None:
            self.strip_needed.emit()
            self._files.reading.run(lambda _: lesson, done)

        def done(lesson: Lesson) -> None:
            if lesson.single:
                self.single_opened.emit(lesson.slides[0])
            else:
                self.after_asking(partial(begin, replace(lesson, copy_of="")))
            if not example_title:
                self._files.remember(path)

        def begin(lesson: Lesson) -> None:
            if self._path == path and self._saved is not saved_before:
                self.open(path)  # It has just been saved, so what was read is out of date.
            else:
                self._begin(lesson, None if example_title else path, example_title)

        path, saved_before = path.absolute(), self._saved
        self._files.reading.run(partial(_load, path), make_tab, tr("Reading"))

    def close(self) -> None:
        self.after_asking(partial(self._begin, Lesson()))

    def _begin(self, lesson: Lesson, path: Path | None = None, title: str = "") -> None:
        """With a `title`, it is one of the examples."""
        self._path, self._title, self._example = path, title, lesson if title else None
        self._saved, self._recovered = _translated(lesson) if title else lesson, False
        self._slides.begin(self._saved)

    def save(self, then: Callable[[], object] = _nothing) -> None:
        if self._path:
            self._write(self._path, then)
        else:
            self.save_as(then)

    def save_as(self, then: Callable[[], object] = _nothing) -> None:
        dialogs.ask_where_to_save(
            self._window,
            tr("Save the lesson"),
            str(self._path or tr("lesson")),
            {LESSON_SUFFIX: tr("Lesson")},
            lambda path, _: self._write(path, then),
            self._feedback.complained.emit,
        )

    def _write(self, path: Path, then: Callable[[], object]) -> None:
        def done() -> None:
            self._saved, self._path, self._example, self._recovered = lesson, path, None, False
            self._slides.changed.emit()
            then()

        lesson = self._slides.lesson
        if self._saving.busy:  # Two at once could end in either order.
            self._saving.after(partial(self._write, path, then))
        else:
            self._files.write(partial(save_lesson, lesson, path), path, done, self._saving)

    def after_asking(self, then: Callable[[], object]) -> None:
        """Go on once the lesson is saved, or the user has let it go."""

        def answered(button: int) -> None:
            if button == _Button.Save.value:
                self.save(partial(self.after_asking, then))  # It may be edited as it is saved.
            elif button == _Button.Discard.value:
                self._begin(Lesson())
                then()

        if under_way := next((job for job in (self._recovering, self._saving) if job.busy), None):
            under_way.after(partial(self.after_asking, then))
            return
        if not self.unsaved:
            then()
            return
        box = QMessageBox(self._window, textFormat=Qt.TextFormat.PlainText)
        box.setIcon(QMessageBox.Icon.Question)
        box.setWindowTitle(tr("Magic Squares"))
        box.setText(tr("Save the changes to “{lesson}”?", lesson=self.name))
        if self._recovered:
            box.setInformativeText(tr("It was still unsaved when Magic Squares last stopped."))
        box.setStandardButtons(_Button.Save | _Button.Discard | _Button.Cancel)
        box.setDefaultButton(_Button.Save)
        box.finished.connect(answered)
        dialogs.open_once(box)

    def _show_title(self) -> None:
        title = tr("Magic Squares")
        if self._slides.current:  # Qt shows a doubled mark as it is.
            title = tr("{lesson}[*] – Magic Squares", lesson=self.name.replace("[*]", "[*][*]"))
        self._window.setWindowTitle(title)
        self._window.setWindowModified(self.unsaved)
