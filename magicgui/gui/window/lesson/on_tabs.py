"""What the tab shows is the selected slide: editing it edits the slide, except in class."""

from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import QMimeData, QObject, QTimer
from PySide6.QtGui import QGuiApplication

from magicgui.core.errors import InputError
from magicgui.core.text import tr
from magicgui.core.work.lesson import BLANK_SLIDE, LessonSlide, require_slide_work
from magicgui.core.work.tabs import WORDS, Work
from magicgui.core.work.views import VIEWS
from magicgui.gui.kit.feedback import Feedback
from magicgui.gui.kit.history import History
from magicgui.gui.tabs import TABS
from magicgui.gui.window.lesson.slides import Slides
from magicgui.gui.window.presenter import Presenter
from magicgui.gui.window.tab_stack import TabStack

_SLIDE_TYPE = "application/x-magic-squares-slide"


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
        self._copied: LessonSlide | None = None
        self._blank: LessonSlide | None = None  # the selected slide as it was made, if just now
        # How the class left each slide, so that a slip of the clicker loses nothing.
        self._in_class: dict[int, _InClass] = {}
        self._taught = slides.lesson.slides
        self._stopped_at: tuple[tuple[LessonSlide, ...], int] | None = None
        # A command may make a slide, change its tab and fill it: that is one undo step.
        self._one_command = QTimer(self, singleShot=True, interval=0)
        stack.made.connect(self._connect)
        stack.currentChanged.connect(self._change_tab)
        stack.make_room = self._make_room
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
        self._slides.insert(blank := LessonSlide(key, tab.blank_work(), VIEWS[key]()))
        self._blank = blank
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

    def remove(self) -> None:
        number = self._slides.index + 1
        self._slides.remove()
        self._feedback.noted.emit(
            tr("Slide {number} is removed. Undo brings it back.", number=number)
        )

    def copy(self) -> None:
        """The clipboard only marks it, so that whatever is copied later takes its place."""
        self._copied, data = self._slides.current, QMimeData()
        data.setData(_SLIDE_TYPE, b"1")
        QGuiApplication.clipboard().setMimeData(data)
        self._feedback.noted.emit(tr("Copied the slide. It can go in another lesson too."))

    def paste(self) -> bool:
        """False if what was last copied is not a slide. A class never adds one."""
        data = QGuiApplication.clipboard().mimeData()
        slide = self._copied if data and data.hasFormat(_SLIDE_TYPE) else None
        if slide and not self._presenter.active:
            self._slides.insert(slide)
        return slide is not None

    def open_single(self, slide: LessonSlide) -> None:
        """A saved puzzle, which joins any lesson that is being edited."""
        if self.editing:
            with self._feedback.complaining():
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
    def was_interrupted(self) -> bool:
        stopped_part_way = self._stopped_at == (self._slides.lesson.slides, self._slides.index)
        return self.editing and (stopped_part_way or bool(self._class_changes()))

    def present_from_here(self) -> None:
        """If a class has had the lesson as it stands, their slides are as they left them."""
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
            self._blank = None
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
        if not self._slides.current:
            return
        index = self._slides.index
        self._stopped_at = (self._slides.lesson.slides, index) if index else None
        if self._presenting and not resuming:
            self._in_class.clear()
            index = 0
        if index == self._slides.index and self.on_show() == self.slide_at(index):
            self._stack.tab.forget_history()  # Not shown afresh, so that any search goes on.
            self._tell_the_tabs()
        else:
            self._slides.go(index)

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
        elif shown.view.at(None) != slide.view.at(None):
            self._slides.edit(shown)
        elif shown != slide and not tab.player.playing:  # Play is only a preview.
            self._slides.edit(shown, "step")
            self._feedback.noted.emit(tr("In class, this slide will begin as it is now."))

    def _type(self, part: str, text: str) -> None:
        if part == "question" and (slide := self._slides.current):
            with self._feedback.complaining():
                self._slides.edit(replace(slide, caption=text.replace("\n", " ")), "question")
            self._stack.tab.slide.arrange_parts()  # What was refused leaves the box too.

    def _change_tab(self) -> None:
        """Another tab is another slide, with the tab's own grid. Going straight back drops it."""
        slides, key, tab = self._slides, self._stack.key, self._stack.tab
        if self._showing or not self.editing:
            return
        if slides.has_just("look") and slides.lesson.slides[slides.index - 1].tab == key:
            slides.move(-1)
            return
        work, is_new = tab.own_history.now, not self._is_blank
        try:
            require_slide_work(work)
        except InputError:
            work = tab.blank_work()
        try:
            self._put(key, work, "look" if is_new or slides.has_just("look") else "", not is_new)
        except InputError as error:
            slides.go(slides.index)
            # Later, since a change of tab clears the banner.
            QTimer.singleShot(0, self, partial(self._feedback.complained.emit, str(error)))
            return
        self._blank = slides.current
        if is_new:
            self._feedback.noted.emit(tr("This is a new slide. The one before is unchanged."))

    def _make_room(self, key: str, replaces: bool) -> None:
        if self.editing:
            work = self._stack.tab_for(key).blank_work()
            self._put(key, work, "work", replaces or self._is_blank, joins=False)
            self._one_command.start()

    @property
    def _is_blank(self) -> bool:
        """The selected slide has nothing to lose."""
        return self._slides.current in (self._blank, BLANK_SLIDE)

    def _put(self, key: str, work: Work, kind: str, in_place: bool, joins: bool = True) -> None:
        slide, view = self._slides.current, VIEWS[key]()
        if slide and in_place:
            self._showing = True
            self._slides.edit(slide := replace(slide, tab=key, work=work, view=view), kind, joins)
            self._show_slide(slide, None, is_other=True)
            self._showing = False
        else:
            self._slides.insert(LessonSlide(key, work, view), kind)
