"""What a tab is: its work, its view of that work, and the frame that follows from the two."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtGui import QHideEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from magicgui.core.draft import Draft
from magicgui.core.errors import InputError, Progress
from magicgui.core.explain import Explanation, Frame, Scene
from magicgui.core.grid import Grid, Line
from magicgui.core.work.lesson import LessonSlide, require_slide_work
from magicgui.core.work.tabs import Work
from magicgui.core.work.views import View
from magicgui.gui.board.editable import EditableBoard
from magicgui.gui.board.view import Board
from magicgui.gui.code.tools import CodeTools
from magicgui.gui.kit import widgets as w
from magicgui.gui.kit.feedback import Feedback
from magicgui.gui.kit.history import History, Undoable
from magicgui.gui.kit.jobs import Job
from magicgui.gui.kit.preferences import PREFERENCES
from magicgui.gui.kit.results import Results
from magicgui.gui.kit.theme import is_presenting
from magicgui.gui.slide.player import Player
from magicgui.gui.slide.rush import Rush
from magicgui.gui.slide.view import Slide
from magicgui.gui.tabs import clicker

W = TypeVar("W", bound=Work)
V = TypeVar("V", bound=View)


def _history(first: W) -> History[W]:
    return History(first, lambda work: work.order**2)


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
        self.first, self.view = first, view
        # The tab's own work waits, with its history, while the tab shows a lesson's slides.
        self.history = self.own_history = _history(first)
        self.own_view = view
        self.amended = False  # The last change was part of the one before.
        self.feedback, self.results = feedback, Results(self, feedback)
        self.for_class = False  # Only the slide shows.
        self.slides_left: int | None = None  # of the lesson, if one is open
        self.lesson_slide: LessonSlide | None = None  # if it is on this tab
        self.lesson_history: Undoable | None = None  # while changing the tab changes that slide
        self.sending = feedback.job(self)  # of the grid to another tab, which may take solving
        self.player = Player()
        self._code_tools = CodeTools(feedback)
        self.rush = Rush(self, lambda at: self.slide.show_frame(self._shown(at), self.for_class))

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
        for key, by in clicker.PAGE_STEPS.items():
            QShortcut(key, self).activated.connect(partial(clicker.page, self, by))
        QShortcut(QKeySequence("Alt+C"), self).activated.connect(self.player.code.click)
        self.player.wanted.connect(self.move_to)
        self.player.stepped.connect(self.step)
        self.board.total_picked.connect(self._reveal_total)
        self.results.arrived.connect(self.refresh)
        self.results.abandoned.connect(self._give_up)
        self.rush.finished.connect(self.refresh)
        PREFERENCES.changed.connect(self.refresh)

    # The work

    @property
    def work(self) -> W:
        return self.history.now

    def change(self, work: W, *, amend: bool = False, view: V | None = None) -> None:
        """Go on to new work, as one undo step; with `amend`, as part of the last one."""
        if self.lesson_history:
            try:
                require_slide_work(work)
            except InputError:
                self.begin(self.view)  # The controls go back to the work that stays.
                raise
        self.history.push(work, amend=amend or work is self.work)
        self.amended = amend
        self.begin(view)

    def restore(self, work: W) -> bool:
        """Put saved work where the history begins. False if newer work stands in front of it."""
        self.own_history.replace_first(work)
        if self.work is work:
            self.begin()
        return self.own_history.now is work

    def show_slide(self, slide: LessonSlide | None, history: History[W] | None = None) -> None:
        """With None, the tab goes back to its own work."""
        if self.history is self.own_history:
            self.own_view = self.view
        for job in self.findChildren(Job):
            if not job.writes:  # What it makes would land on the wrong slide.
                job.cancel()
        work: Any = slide and slide.work
        view: Any = slide.view if slide else self.own_view
        self.history = (history or _history(work)) if slide else self.own_history
        self.begin(view)

    def forget_history(self) -> None:
        self.history = _history(self.work)

    def blank_work(self) -> W:
        """For a new slide."""
        return self.first

    def can_move_in_history(self, by: int) -> bool:
        return (self.lesson_history or self.history).can_move(by)

    def move_in_history(self, by: int) -> None:
        """Undo with −1, redo with +1."""
        if self.lesson_history:
            self.lesson_history.move(by)
        else:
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
        self.show_view(self.explanation.hiding(self.view, hidden))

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
    def manual_page(self) -> str:
        """The file in docs/ that explains what is on show."""
        return "lessons"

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
        same_topic = slide and (self.lesson_history or slide.view.topic == self.view.topic)
        return slide.caption if slide and same_topic else ""

    @property
    def own_words(self) -> dict[str, str]:
        """What the teacher has typed on each part of a slide that takes typing."""
        return {"question": self.caption}

    def refresh(self) -> None:
        self.rush.stop()
        self.explanation = explanation = self.explain()
        self.frame = frame = self._shown(self.with_pupil(explanation.frame_of(self.view)))
        at_desk = not self.for_class
        self.side.setVisible(at_desk and not self.is_wide)
        self._bar.setVisible(at_desk and self.is_wide)
        if self._answers:
            self._answers.setVisible(not (frame.hidden or self.midway))
        self.player.only_previews = self.lesson_history is not None
        self.player.follow(explanation, self.view, self.offers_steps, self.offers_code)
        self.player.setVisible(at_desk and (self.offers_steps or self.offers_code))
        self._code_tools.follow(frame.code)
        self.board.shows_cursor = at_desk and not self.view.step
        self.show_controls()
        self.slide.own_words = self.own_words if self.lesson_history else {}
        self.slide.show_frame(frame, self.for_class)
        self.refreshed.emit()

    def _shown(self, frame: Frame) -> Frame:
        return frame.shown(self.view, self.caption, self.for_class)

    # Stepping

    def step(self, by: int) -> None:
        """What a clicker does: forward with +1, back with −1."""
        clicker.step(self, by)

    def coming(self) -> Frame | tuple[W, V] | None:
        """What the next press shows, or the work and view that give it. None for another slide."""
        return clicker.coming(self)

    @property
    def teaching(self) -> bool:
        """The clicker then goes through a lesson's slides too."""
        return self.slides_left is not None and is_presenting(self)

    @property
    def waiting(self) -> bool:
        """For steps that are still being worked out, which a press must not skip."""
        return self.results.busy

    def view_beyond(self, by: int) -> V | None:
        """Where a press past either end of the explanation leads, if to another."""
        return None

    def go_beyond(self, by: int) -> bool:
        """Act on such a press, if it leads to no view. False if there is nothing to do."""
        return False

    def move_to(self, view: V) -> None:
        """To where the player or the clicker has asked."""
        start, end = self.view.step or 0, view.step or 0
        skipping = self.explanation.stops and view == self.explanation.after(self.view, 1)
        self.board.release_cell()
        self.show_view(view)
        if skipping:
            step_time = self.player.speed.currentData() if self.player.playing else None
            self.rush.begin(self.explanation, start, end, step_time)

    def arrows_step(self) -> bool:
        """Some clickers send arrows. Those move among the cells only once a cell is chosen."""
        typing = self.board.table.editable and not is_presenting(self)
        has_steps = self.explanation.last > 0 or is_presenting(self)
        return has_steps and not (typing or self.board.blocks())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        key = w.plain_key(event)
        return key is not None and self.arrows_step() and clicker.use_key(self, key)

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self.player.pause()

    def stop(self) -> bool:
        """What Esc does: stop a search, or leave steps that are no part of a lesson's slide."""
        rest = replace(self.view, topic="").for_new_work()
        if leaving := rest != self.view and not (is_presenting(self) or self.lesson_history):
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
            raise InputError(clicker.NOT_READY)
        frames, view, caption = self.frames_to_export(), self.view, self.caption
        return lambda progress: [each.shown(view, caption, True) for each in frames(progress)]

    def ask_for_worksheet(self) -> None:
        self.worksheet_wanted.emit(None)
