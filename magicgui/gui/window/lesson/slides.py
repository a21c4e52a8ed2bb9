"""The lesson's slides: keeping a tab as one, reordering them, and showing each on its tab."""

from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from magicgui.core.text import tr
from magicgui.core.work.lesson import Lesson, LessonSlide
from magicgui.gui.kit.feedback import Feedback
from magicgui.gui.kit.history import History
from magicgui.gui.kit.theme import is_presenting
from magicgui.gui.window.tab_stack import TabStack


class Slides(QObject):
    changed = Signal()  # the lesson, or which slide is current
    worksheet_wanted = Signal()

    def __init__(self, stack: TabStack, feedback: Feedback) -> None:
        super().__init__(stack)
        self._stack, self._feedback = stack, feedback
        self.history = History(Lesson(), lambda lesson: 0)
        self.index = 0
        self._typing = False  # Each key of one caption joins the same undo step.
        # How the class left each slide, so that a slip of the clicker loses nothing.
        self._in_class: dict[LessonSlide, LessonSlide] = {}
        stack.made.connect(lambda key: stack.tabs[key].slide_wanted.connect(self.click))
        stack.currentChanged.connect(self._tell_the_tab)
        self.changed.connect(self._tell_the_tab)

    @property
    def lesson(self) -> Lesson:
        return self.history.now

    @property
    def current(self) -> LessonSlide | None:
        return self.lesson.slides[self.index] if self.lesson.slides else None

    def begin(self, lesson: Lesson) -> None:
        self.history, self.index = History(lesson, lambda lesson: 0), 0
        self._in_class.clear()
        self._arrive(0)

    def take_over(self, earlier: "Slides") -> None:
        self.history, self.index = earlier.history, earlier.index

    def tab_as_slide(self, caption: str = "") -> LessonSlide:
        return LessonSlide(self._stack.key, self._stack.tab.work, self._stack.tab.view, caption)

    def add(self) -> None:
        at = self.index + 1 if self.current else 0
        self._splice(at, at, self.tab_as_slide())
        self._feedback.noted.emit(tr("Added as slide {number}", number=at + 1))

    def retake(self) -> None:
        if self.current:
            self._splice(self.index, self.index + 1, self.tab_as_slide(self.current.caption))
            self._feedback.noted.emit(tr("Slide {number} now shows this", number=self.index + 1))

    def set_caption(self, caption: str) -> None:
        if self.current:
            captioned = replace(self.current, caption=caption)
            self._splice(self.index, self.index + 1, captioned, amend=self._typing)
            self._typing = True

    def remove(self) -> None:
        self._splice(self.index, self.index + 1)
        self._arrive(self.index)

    def move(self, index: int, to: int) -> None:
        slides = list(self.lesson.slides)
        if 0 <= to < len(slides) and to != index:
            slides.insert(to, slides.pop(index))
            self.change(replace(self.lesson, slides=tuple(slides)))
            self._arrive(to)

    def undo(self) -> None:
        self.history.move(-1)
        self._arrive(self.index)

    def change(self, lesson: Lesson, amend: bool = False) -> None:
        self.history.push(lesson, amend=amend)
        self.index, self._typing = max(min(self.index, len(lesson.slides) - 1), 0), False
        self.changed.emit()

    def _splice(self, start: int, stop: int, *new: LessonSlide, amend: bool = False) -> None:
        old = self.lesson.slides
        lesson, self.index = replace(self.lesson, slides=(*old[:start], *new, *old[stop:])), start
        self.change(lesson, amend)

    def go(self, index: int) -> None:
        stack, left = self._stack, self.current
        if not is_presenting(stack):
            self._in_class.clear()
        elif left and left.tab == stack.key:
            self._in_class[left] = self.tab_as_slide(left.caption)
        self._arrive(index)

    def _arrive(self, index: int) -> None:
        self.index, self._typing = max(min(index, len(self.lesson.slides) - 1), 0), False
        if self.current:
            self.show(self._in_class.get(self.current, self.current))
        self.changed.emit()

    def show(self, slide: LessonSlide) -> None:
        stack = self._stack
        stack.show_tab(slide.tab)
        stack.tab.board.release_cell()
        stack.tab.board.light_line(None)
        stack.tab.change(slide.work, view=slide.view)

    def click(self, by: int) -> None:
        if 0 <= self.index + by < len(self.lesson.slides):
            self.go(self.index + by)
        elif by > 0:
            self._feedback.noted.emit(tr("That was the last slide."))

    def _tell_the_tab(self) -> None:
        slide, tab = self.current, self._stack.tab
        tab.slides_left = len(self.lesson.slides) - self.index - 1 if slide else None
        shown = slide if slide and slide.tab == self._stack.key else None
        if shown is not tab.lesson_slide:
            tab.lesson_slide = shown
            tab.refresh()
