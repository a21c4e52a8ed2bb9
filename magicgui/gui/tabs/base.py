"""What a tab is: its work, its view of that work, and the frame that follows from the two."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QEasingCurve, QEvent, QObject, Qt, QVariantAnimation, Signal
from PySide6.QtGui import QHideEvent, QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from magicgui.core.draft import Draft
from magicgui.core.errors import InputError, Progress
from magicgui.core.explain import Explanation, Frame, Scene
from magicgui.core.grid import Grid, Line
from magicgui.core.text import Message
from magicgui.core.work.lesson import LessonSlide
from magicgui.core.work.tabs import Work
from magicgui.core.work.views import View
from magicgui.gui.board.editable import EditableBoard
from magicgui.gui.board.view import Board
from magicgui.gui.code.tools import CodeTools
from magicgui.gui.kit import widgets as w
from magicgui.gui.kit.feedback import Feedback
from magicgui.gui.kit.history import History
from magicgui.gui.kit.preferences import PREFERENCES
from magicgui.gui.kit.results import Results
from magicgui.gui.kit.theme import is_presenting
from magicgui.gui.slide.player import Player
from magicgui.gui.slide.view import Slide

W = TypeVar("W", bound=Work)
V = TypeVar("V", bound=View)

_Key = Qt.Key
_ARROW_STEPS = {_Key.Key_Right: 1, _Key.Key_Down: 1, _Key.Key_Left: -1, _Key.Key_Up: -1}
_FAR = 20  # A skip of more steps than this is shown rushing by.
_RUSH = 700  # milliseconds
_NOT_READY = Message("Still working. Try again in a moment.")


class Tab(QWidget, Generic[W, V]):
    changed = Signal()  # there is something new to undo and to save
    refreshed = Signal()
    slide_wanted = Signal(object)  # the next with +1, the last with −1
    worksheet_wanted = Signal(object)  # the kind of puzzle to begin with, or None

    board: Board  # the one that holds the tab's grid
    explanation: Explanation
    frame: Frame  # as it is shown

    def __init__(self, first: W, view: V, feedback: Feedback) -> None:
        super().__init__()
        self.history, self.view = History(first, lambda work: work.order**2), view
        self.feedback, self.results = feedback, Results(self, feedback)
        self.for_class = False  # Only the slide shows.
        self.slides_left: int | None = None  # of the lesson, if one is open
        self.lesson_slide: LessonSlide | None = None  # if it is on this tab
        self.player = Player()
        self._code_tools = CodeTools(feedback)
        self.rush = QVariantAnimation(self)
        self.rush.setEasingCurve(QEasingCurve.Type.InOutSine)

    def arrange(
        self, slide: Slide, side: QWidget, answers: QWidget | None = None, bar: w.Part = w.STRETCH
    ) -> None:
        """The `answers` in the side panel are hidden with the frame's.

        The `bar` takes the panel's place while the slide needs the whole width.
        """
        self.slide, self.side, self._answers = slide, side, answers
        self._bar = w.group(bar, self._code_tools)
        self._bar.setContentsMargins(12, 8, 12, 0)
        for part in (self._bar, self.player):  # As they come and go, the window must not widen.
            part.setMinimumWidth(1)
        stage = w.column(self._bar, slide, self.player)
        stage.setStretch(1, 1)
        self.setLayout(layout := w.row(side, stage))
        layout.setSpacing(0)
        self.board.installEventFilter(self)
        for key, by in ((_Key.Key_PageUp, -1), (_Key.Key_PageDown, 1)):
            QShortcut(key, self).activated.connect(lambda by=by: self.step(by))
        QShortcut(QKeySequence("Alt+C"), self).activated.connect(self.player.code.click)
        self.player.wanted.connect(self.move_to)
        self.player.stepped.connect(self.step)
        self.board.total_picked.connect(self._reveal_total)
        self.results.arrived.connect(self.refresh)
        self.results.abandoned.connect(self._give_up)
        self.rush.valueChanged.connect(self._show_rushing)
        self.rush.finished.connect(self.refresh)
        PREFERENCES.changed.connect(self.refresh)

    # The work

    @property
    def work(self) -> W:
        return self.history.now

    def change(self, work: W, *, amend: bool = False, view: V | None = None) -> None:
        """Go on to new work, as one undo step; with `amend`, as part of the last one."""
        self.history.push(work, amend=amend or work is self.work)
        self.begin(view)

    def restore(self, work: W) -> bool:
        """Put saved work where the history begins. False if newer work stands in front of it."""
        self.history.replace_first(work)
        if self.work is work:
            self.begin()
        return self.work is work

    def can_move_in_history(self, by: int) -> bool:
        return self.history.can_move(by)

    def move_in_history(self, by: int) -> None:
        """Undo with −1, redo with +1."""
        self.history.move(by)
        self.begin()

    def edit_on(self, board: EditableBoard, with_draft: Callable[[Draft], W]) -> None:
        """Make what is typed in the board the tab's work."""

        def edited(draft: Draft, amend: bool) -> None:
            view = replace(self.view.for_new_work(), hidden=self.is_hiding)  # What is out, stays.
            self.change(with_draft(draft), amend=amend, view=view)

        board.edited.connect(edited)
        board.typing_cancelled.connect(lambda: self.move_in_history(-1))

    def begin(self, view: V | None = None) -> None:
        """Show work that has just become the tab's."""
        self.player.pause()
        self.results.forget()
        self.view = view or self.view.for_new_work()
        self.show_work()
        self.refresh()
        self.changed.emit()

    def show_work(self) -> None:
        """Set the controls to `work`, and start working out what follows from it."""
        raise NotImplementedError

    def take(self, grid: Grid) -> None:
        """Make this the tab's grid, as one undo step."""
        raise NotImplementedError

    # The view

    def look(self, **changes: Any) -> None:
        self.player.pause()
        self.show_view(replace(self.view, **changes))

    def show_view(self, view: V) -> None:
        self.view = view
        self.refresh()

    @property
    def is_hiding(self) -> bool:
        """False once the steps have revealed what they asked."""
        return self.frame.hidden or (self.view.hidden and self.explanation.asks_at is None)

    def hide_answers(self, hidden: bool) -> None:
        """Steps that were revealing them begin again."""
        asks_at, view = self.explanation.asks_at, replace(self.view, hidden=hidden, tapped=())
        revealing = asks_at is not None and (view.step or 0) >= asks_at
        self.show_view(view.at(None) if revealing else view)

    def _reveal_total(self, line: Line) -> None:
        scene, view = self.explanation.frame_of(self.view).scene, self.view
        if scene and scene.revealed is not None:  # The totals are coming one by one.
            step = (self.explanation.step_of(view) or 0) + 1
            self.show_view(replace(view, tapped=(*scene.revealed, line)).at(step))
        else:
            self.look(tapped=(*view.tapped, line))

    def _give_up(self) -> None:
        self.show_view(replace(self.view, topic="", code=False).for_new_work())

    # The frame

    def explain(self) -> Explanation:
        """Of the work, as the view has it. What is slow comes from `results`."""
        raise NotImplementedError

    def show_controls(self) -> None:
        """Set the tab's own controls to the view and the frame."""
        raise NotImplementedError

    def with_pupil(self, frame: Frame) -> Frame:
        """With what a pupil has just done, which is no part of the explanation."""
        return frame

    @property
    def is_wide(self) -> bool:
        return self.frame.code is not None

    @property
    def offers_steps(self) -> bool:
        return bool(self.explanation.count) and (self.view.step is not None or self.view.hidden)

    @property
    def offers_code(self) -> bool:
        return False

    @property
    def is_empty(self) -> bool:
        return not (self.has_grid or self.explanation.count)

    @property
    def midway(self) -> bool:
        step = self.explanation.step_of(self.view)
        return step is not None and step < self.explanation.last

    @property
    def caption(self) -> str:
        """A lesson's caption is the question, until the slide goes on to another topic."""
        slide = self.lesson_slide
        return slide.caption if slide and slide.view.topic == self.view.topic else ""

    def refresh(self) -> None:
        self.rush.stop()
        self.explanation = explanation = self.explain()
        self.frame = frame = self._shown(self.with_pupil(explanation.frame_of(self.view)))
        at_desk = not self.for_class
        self.side.setVisible(at_desk and not self.is_wide)
        self._bar.setVisible(at_desk and self.is_wide)
        if self._answers:
            self._answers.setVisible(not (frame.hidden or self.midway))
        self.player.follow(explanation, self.view, self.offers_steps, self.offers_code)
        self.player.setVisible(at_desk and (self.offers_steps or self.offers_code))
        self._code_tools.follow(frame.code)
        self.board.shows_cursor = at_desk and not self.view.step
        self.show_controls()
        self.slide.show_frame(frame, self.for_class)
        self.refreshed.emit()

    def _shown(self, frame: Frame) -> Frame:
        return frame.shown(self.view, self.caption, self.for_class)

    # Stepping

    def step(self, by: int) -> None:
        """What a clicker does: forward with +1, back with −1."""
        self.player.pause()
        view = self.view
        if self.rush.state() == self.rush.State.Running:  # Or the class would miss where it lands.
            self.refresh()
        elif self.teaching and view.step is None and not (view.hidden and by > 0):
            self.slide_wanted.emit(by)
        elif by > 0 and self.waiting:
            self.feedback.noted.emit(str(_NOT_READY))
        elif after := self.explanation.after(view, by):
            self.move_to(after)
        elif self.go_beyond(by):
            return
        elif by > 0 and self.frame.hidden:
            self.hide_answers(False)
        elif self.teaching:
            self.slide_wanted.emit(by)
        else:
            self.board.scroll_page(by)

    @property
    def teaching(self) -> bool:
        """The clicker then goes through a lesson's slides too."""
        return self.slides_left is not None and is_presenting(self)

    @property
    def waiting(self) -> bool:
        """For steps that are still being worked out, which a press must not skip."""
        return self.results.busy

    def go_beyond(self, by: int) -> bool:
        """Act on a press past either end of the explanation. False if there is nothing to do."""
        return False

    def move_to(self, view: V) -> None:
        """To where the player or the clicker has asked."""
        start, end = self.view.step or 0, view.step or 0
        skipping = self.explanation.stops and view == self.explanation.after(self.view, 1)
        self.board.release_cell()
        self.show_view(view)
        if skipping and end - start > _FAR:
            step_time = self.player.speed.currentData() if self.player.playing else 2 * _RUSH
            self.rush.setDuration(min(_RUSH, step_time // 2))
            self.rush.setStartValue(start + 1)
            self.rush.setEndValue(min(end, self.explanation.count))
            self.rush.start()
            self._show_rushing(start + 1)

    def _show_rushing(self, step: int) -> None:
        if self.rush.state() == self.rush.State.Running:
            count = self.rush.endValue() - self.rush.startValue() + 1
            passing = Message("{count:,} steps go by…", count=count)
            frame = replace(self.explanation.frame(step), sentence=passing)
            self.slide.show_frame(self._shown(frame), self.for_class)

    def arrows_step(self) -> bool:
        """Some clickers send arrows. Those move among the cells only once a cell is chosen."""
        typing = self.board.table.editable and not is_presenting(self)
        has_steps = self.explanation.last > 0 or is_presenting(self)
        return has_steps and not (typing or self.board.blocks())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        key = plain_key(event)
        if key is None or not self.arrows_step():
            return False
        if key in _ARROW_STEPS:
            self.step(_ARROW_STEPS[key])
        elif self.board.table.editable or not self.offers_steps:
            # A guess that is typed must not overwrite the question.
            return self.frame.hidden and _Key.Key_0 <= key <= _Key.Key_9
        elif key == _Key.Key_Space:
            self.player.toggle()
        elif key in (_Key.Key_Home, _Key.Key_End):
            self.player.go(0 if key == _Key.Key_Home else self.explanation.end)
        else:
            return False
        return True

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self.player.pause()

    def stop(self) -> bool:
        """What Esc does: stop a search, or leave the steps. False if there is nothing to stop."""
        rest = replace(self.view, topic="").for_new_work()
        if leaving := rest != self.view and not is_presenting(self):
            self.player.pause()
            self.show_view(rest)
        return leaving

    # Exporting

    @property
    def has_grid(self) -> bool:
        return self.frame.scene is not None

    @property
    def scenes(self) -> list[Scene]:
        """What a picture of this tab shows."""
        return [scene for scene in (self.frame.scene, self.frame.second) if scene]

    def frames_to_export(self) -> Callable[[Progress], Iterable[Frame]]:
        """The result is called in a job."""
        frames = self.explanation.every_frame(self.view)
        return lambda _: frames

    def slides_to_export(self) -> Callable[[Progress], list[Frame]]:
        """Those frames as a class would see them."""
        if self.waiting:
            raise InputError(_NOT_READY)
        frames, view, caption = self.frames_to_export(), self.view, self.caption
        return lambda progress: [each.shown(view, caption, True) for each in frames(progress)]

    def ask_for_worksheet(self) -> None:
        self.worksheet_wanted.emit(None)


def plain_key(event: QEvent) -> Qt.Key | None:
    """The key, if the event is a press of one with nothing held down."""
    if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
        held = event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
        return None if held else _Key(event.key())
    return None
