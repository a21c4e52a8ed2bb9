"""What the tab shows is the selected slide: editing it edits the slide, except in class."""

from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, QTimer

from magicgui.core.errors import InputError
from magicgui.core.text import tr
from magicgui.core.work.lesson import LessonSlide, require_slide_work
from magicgui.core.work.tabs import WORDS
from magicgui.core.work.views import VIEWS
from magicgui.gui.kit.feedback import Feedback
from magicgui.gui.kit.history import History
from magicgui.gui.tabs import TABS
from magicgui.gui.window.lesson.slides import Slides
from magicgui.gui.window.presenter import Presenter
from magicgui.gui.window.tab_stack import TabStack


class _InClass(NamedTuple):
    slide: LessonSlide
    history: History[Any] | None


class SlidesOnTabs(QObject):
    def __init__(
        self, stack: TabStack, slides: Slides, presenter: Presenter, feedback: Feedback
    ) -> None:
        super().__init__(stack)
        self._stack, self._slides, self._presenter = stack, slides, presenter
        self._feedback = feedback
        self._showing = self._presenting = self._resuming = False
        self._shown_at = -1
        self._blank: LessonSlide | None = None  # the slide last made, if it was made empty
        # How the class left each slide, so that a slip of the clicker loses nothing.
        self._in_class: dict[int, _InClass] = {}
        self._taught = slides.lesson.slides
        # A command may make a slide, change its tab and fill it: that is one undo step.
        self._one_command = QTimer(self, singleShot=True, interval=0)
        stack.made.connect(self._connect)
        stack.currentChanged.connect(self._change_tab)
        stack.opening.connect(self._make_room)
        slides.arrived.connect(self._show)
        slides.changed.connect(self._tell_the_tabs)
        presenter.toggled.connect(self._follow_the_presenter)

    def _connect(self, key: str) -> None:
        tab = self._stack.tabs[key]
        tab.refreshed.connect(partial(self._follow, key))
        tab.slide_wanted.connect(self.click)
        tab.slide.typed.connect(self._type)

    @property
    def editing(self) -> bool:
        return self._slides.current is not None and not self._presenter.active

    def on_show(self) -> LessonSlide:
        key, tab, slide = self._stack.key, self._stack.tab, self._slides.current
        if slide and slide.tab == key:
            return replace(slide, work=tab.work, view=tab.view)
        return LessonSlide(key, tab.work, tab.view)

    # Commands

    def new(self, key: str | None = None) -> None:
        """An empty slide; by default, of the kind on show."""
        tab = self._stack.tab_for(key := key or self._stack.key)
        self._blank = LessonSlide(key, tab.blank_work(), VIEWS[key]())
        self._slides.insert(self._blank)
        self.begin_typing()

    def begin_typing(self) -> None:
        tab = self._stack.tab
        if self.editing and self._stack.key == WORDS:
            tab.slide.boxes["question"].setFocus()
        elif self.editing:
            tab.board.setFocus()
            self._feedback.noted.emit(tr("Click the question to type your own."))

    def duplicate(self) -> None:
        self._slides.insert(self.on_show())
        self._feedback.noted.emit(
            tr("You are now on slide {number}.", number=self._slides.index + 1)
        )

    def open_single(self, slide: LessonSlide) -> None:
        """A saved puzzle, which joins any lesson that is being edited."""
        if self.editing:
            self._slides.insert(slide)
        else:
            self._stack.show_tab(slide.tab)
            self._stack.tab.change(slide.work, view=slide.view)

    def click(self, by: int) -> None:
        if 0 <= self._slides.index + by < len(self._slides.lesson.slides):
            self._slides.go(self._slides.index + by)
        elif by > 0:
            self._feedback.noted.emit(tr("That was the last slide."))

    @property
    def can_resume(self) -> bool:
        return self.editing and bool(self._class_changes())

    def resume(self) -> None:
        self._resuming = True
        self._presenter.toggle()

    def slide_at(self, index: int) -> LessonSlide:
        return self._as_left(index).slide

    def _as_left(self, index: int) -> _InClass:
        untouched = _InClass(self._slides.lesson.slides[index], None)
        return self._class_changes().get(index, untouched) if self._presenting else untouched

    def _class_changes(self) -> dict[int, _InClass]:
        if self._taught is not self._slides.lesson.slides:
            self._taught, self._in_class = self._slides.lesson.slides, {}
        return self._in_class

    # From the lesson to the tabs

    def _show(self) -> None:
        index, self._showing = self._slides.index, True
        try:
            if self._slides.current is None:
                self._show_own_work()
                return
            slide, history = self._as_left(index)
            has_only_moved = slide is self._stack.tab.lesson_slide and slide == self.on_show()
            if not has_only_moved:
                self._show_slide(slide, history, index != self._shown_at)
        finally:
            self._showing, self._shown_at = False, index

    def _show_own_work(self) -> None:
        self._tell_the_tabs(refresh=False)
        if self._stack.key == WORDS:
            self._stack.show_tab(next(iter(TABS)))
        for tab in self._stack.tabs.values():
            tab.show_slide(None)

    def _show_slide(self, slide: LessonSlide, history: History[Any] | None, is_other: bool) -> None:
        tab = self._stack.tab_for(slide.tab)
        if is_other:
            tab.board.release_cell()
            tab.board.light_line(None)
        self._stack.show_tab(slide.tab)
        self._tell_the_tabs(refresh=False)
        tab.show_slide(slide, history)

    def _tell_the_tabs(self, refresh: bool = True) -> None:
        slides, slide, shown = self._slides, self._slides.current, self._stack.tab
        before = shown.caption, shown.lesson_history, shown.lesson_slide and shown.lesson_slide.work
        for key, tab in self._stack.tabs.items():
            tab.slides_left = len(slides.lesson.slides) - slides.index - 1 if slide else None
            tab.lesson_slide = slide if slide and slide.tab == key else None
            tab.lesson_history = slides if tab.lesson_slide and self.editing else None
        after = shown.caption, shown.lesson_history, shown.lesson_slide and shown.lesson_slide.work
        if refresh and after != before:
            shown.refresh()

    def _follow_the_presenter(self) -> None:
        if self._presenting == self._presenter.active:
            return
        self._presenting, resuming, self._resuming = self._presenter.active, self._resuming, False
        if self._presenting and not resuming:
            self._in_class.clear()
        if not self._slides.current:
            return
        if self.on_show() == self.slide_at(self._slides.index):  # Any search then goes on.
            self._stack.tab.forget_history()
            self._tell_the_tabs()
        else:
            self._slides.go(self._slides.index)
        if self.can_resume:
            self._feedback.noted.emit(
                tr("The lesson is as it was. Shift+F5 carries on where the class stopped.")
            )

    # From the tabs to the lesson

    def _follow(self, key: str) -> None:
        slide, tab = self._slides.current, self._stack.tabs[key]
        if self._showing or not slide or not slide.tab == key == self._stack.key:
            return
        shown = self.on_show()
        if self._presenting:
            changes = self._class_changes()
            changes[self._slides.index] = _InClass(shown, tab.history)
            if shown == slide:
                del changes[self._slides.index]
        elif shown.work is not slide.work or (self._one_command.isActive() and shown != slide):
            self._slides.edit(shown, "work", tab.amended or self._one_command.isActive())
        elif shown != slide and (shown.view.step, shown.view.line) != (
            slide.view.step,
            slide.view.line,
        ):
            self._slides.edit(shown, "step")
            self._feedback.noted.emit(tr("In class, this slide will begin as it is now."))
        elif shown != slide:
            self._slides.edit(shown)

    def _type(self, part: str, text: str) -> None:
        if part == "question" and (slide := self._slides.current):
            with self._feedback.complaining():
                self._slides.edit(replace(slide, caption=text.replace("\n", " ")), "question")
            self._stack.tab.slide.arrange_parts()  # What was refused leaves the box too.

    def _change_tab(self) -> None:
        """The slide goes to that tab, and at first shows the tab's own grid."""
        slide, tab = self._slides.current, self._stack.tab
        if self._showing or not (slide and self.editing):
            return
        work = tab.own_history.now
        try:
            require_slide_work(work)
        except InputError:
            work = tab.blank_work()
        view = replace(VIEWS[self._stack.key](), hidden=slide.view.hidden)
        moved = slide.on_tab(self._stack.key, work, view)
        self._showing = True
        self._slides.edit(moved, "work", self._one_command.isActive())
        tab.show_slide(moved)
        self._showing = False
        self._one_command.start()
        facts = {"number": self._slides.index + 1, "tab": TABS[moved.tab].title}
        self._feedback.noted.emit(
            tr("Slide {number} now shows {tab}. Undo takes that back.", **facts)
        )

    def _make_room(self) -> None:
        """A grid from a file gets a slide of its own, unless an empty one is waiting."""
        slide, blank = self._slides.current, self._blank
        is_empty = slide and blank and slide.work is blank.work and slide.tab != WORDS
        if self.editing and not is_empty:
            work = self._stack.tab_for("check").blank_work()
            self._slides.insert(LessonSlide("check", work, VIEWS["check"]()), "work")
            self._one_command.start()
