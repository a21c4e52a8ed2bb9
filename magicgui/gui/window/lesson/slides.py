"""The lesson as one document: its slides, which is selected, and one undo for every change."""

from dataclasses import replace
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from magicgui.core.work.lesson import BLANK_SLIDE, Lesson, LessonSlide, within_limits
from magicgui.gui.kit.history import History


class _Change(NamedTuple):
    lesson: Lesson
    before: int  # the slide that was selected, to which Undo goes back
    after: int


class Slides(QObject):
    """A lesson is open for as long as it has a slide."""

    changed = Signal()  # the lesson, or which slide is selected
    arrived = Signal()  # The selected slide is not the one on show.

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.history, self.index = _history(Lesson()), 0
        self._kind = ""  # of the last change. More of the same may join its undo step.

    @property
    def lesson(self) -> Lesson:
        return self.history.now.lesson

    @property
    def current(self) -> LessonSlide | None:
        return self.lesson.slides[self.index] if self.lesson.slides else None

    def begin(self, lesson: Lesson) -> None:
        self.history = _history(lesson)
        self.go(0)

    def go(self, index: int) -> None:
        self.index, self._kind = max(min(index, len(self.lesson.slides) - 1), 0), ""
        self.arrived.emit()
        self.changed.emit()

    def edit(self, slide: LessonSlide, kind: str = "", joins: bool = True) -> None:
        """Change the selected slide, without showing it again."""
        slides = list(self.lesson.slides)
        slides[self.index] = within_limits(slide)
        joins = joins and bool(kind) and kind == self._kind
        self.change(replace(self.lesson, slides=tuple(slides)), joins=joins)
        self._kind = kind

    def change(self, lesson: Lesson, index: int | None = None, joins: bool = False) -> None:
        """With an `index`, that slide is then selected."""
        before = self.history.now.before if joins else self.index
        after = self.index if index is None else index
        self.history.push(_Change(lesson, before, after), amend=joins)
        self._kind = ""
        if index is None:
            self.changed.emit()
        else:
            self.go(index)

    def insert(self, slide: LessonSlide, kind: str = "") -> None:
        """After the selected one. If no lesson is open, it begins one."""
        old, at, slide = self.lesson.slides, self.index + 1, within_limits(slide)
        if old:
            self.change(replace(self.lesson, slides=(*old[:at], slide, *old[at:])), at)
        else:
            self.begin(Lesson((slide,)))
        self._kind = kind

    def remove(self) -> None:
        old, at = self.lesson.slides, self.index
        left = (*old[:at], *old[at + 1 :]) or (BLANK_SLIDE,)
        self.change(replace(self.lesson, slides=left), at)

    def reorder(self, index: int, to: int) -> None:
        slides = list(self.lesson.slides)
        if 0 <= to < len(slides) and to != index:
            slides.insert(to, slides.pop(index))
            self.index = index
            self.change(replace(self.lesson, slides=tuple(slides)), to)

    def has_just(self, kind: str) -> bool:
        return kind == self._kind

    def can_move(self, by: int) -> bool:
        return self.history.can_move(by)

    def move(self, by: int) -> None:
        """Undo with −1, redo with +1."""
        if self.can_move(by):
            undone = self.history.now
            self.history.move(by)
            self.go(undone.before if by < 0 else self.history.now.after)


def _history(lesson: Lesson) -> History[_Change]:
    return History(_Change(lesson, 0, 0), lambda _: 0)
