"""What every tab is: one value of work with its history, a board, and keys that step."""

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING, Generic, TypeVar

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QShortcut
from PySide6.QtWidgets import QBoxLayout, QScrollArea, QWidget

from magicgui.core.draft import Draft
from magicgui.core.errors import InputError
from magicgui.core.grid import Grid
from magicgui.core.text import Words, tr
from magicgui.core.work.tabs import Hideable, SlideView, Work
from magicgui.gui.board.editable import EditableBoard
from magicgui.gui.board.scene import Scene
from magicgui.gui.board.view import Board
from magicgui.gui.kit import widgets as w
from magicgui.gui.kit.feedback import Feedback
from magicgui.gui.kit.history import History
from magicgui.gui.kit.theme import is_presenting

if TYPE_CHECKING:
    from magicgui.gui.export.steps import StepsToExport

W = TypeVar("W", bound=Work)

_Key = Qt.Key
ARROW_STEPS = {_Key.Key_Right: 1, _Key.Key_Down: 1, _Key.Key_Left: -1, _Key.Key_Up: -1}


class Tab(QWidget, Generic[W]):
    changed = Signal()  # there is something new to undo and to save
    slide_wanted = Signal(object)  # the next with +1, the last with −1
    hiding_toggled = Signal(str)  # The tab wants this hidden or revealed, as by its button.
    worksheet_wanted = Signal(object)  # the kind of puzzle to begin with, or None

    hideable: tuple[Hideable, ...] = ("totals", "constant")
    board: Board  # the one that holds the tab's grid

    def __init__(self, first: W, feedback: Feedback) -> None:
        super().__init__()
        self.history = History(first, lambda work: work.order**2)
        self.feedback = feedback
        self.hidden: frozenset[Hideable] = frozenset()  # from the class
        self.in_lesson = False  # The clicker then goes through the slides too.
        self.slide_caption = w.label(role="slide")
        self.slide_caption.hide()
        for key, by in ((_Key.Key_PageUp, -1), (_Key.Key_PageDown, 1)):
            QShortcut(key, self).activated.connect(lambda by=by: self._clicked(by))

    def arrange(
        self,
        side: QScrollArea,
        stage: QBoxLayout,
        *movable: QWidget,
        moved_to: QBoxLayout | None = None,
    ) -> None:
        """To enlarge the grid, presenter mode moves the `movable` parts to the side's top.

        Or they go into `moved_to`: below any controls that changing words would push about.
        """
        stage.setContentsMargins(8, 8, 12, 8)
        self.setLayout(layout := w.row(side, stage))
        layout.setSpacing(0)
        top = w.column(self.slide_caption)
        self._side, self._stage = top if moved_to is None else moved_to, stage
        self._movable = sorted((stage.indexOf(part), part) for part in movable)
        w.column_of(side).insertLayout(0, top)
        self.board.installEventFilter(self)

    def set_presenting(self, presenting: bool) -> None:
        w.show_for_presenting(self, presenting)
        for index, part in self._movable:
            if presenting and self._stage.indexOf(part) >= 0:
                self._stage.removeWidget(part)
                self._side.addWidget(part)
            elif not presenting and self._stage.indexOf(part) < 0:
                self._stage.insertWidget(index, part)

    @property
    def work(self) -> W:
        return self.history.now

    def change(self, work: W, *, amend: bool = False) -> None:
        """Go on to new work, as one undo step; with `amend`, as part of the last one."""
        self.history.push(work, amend=amend)
        self.show_work()
        self.changed.emit()

    def restore(self, work: W) -> bool:
        """Put saved work where the history begins. False if newer work stands in front of it."""
        self.history.replace_first(work)
        if self.work is work:
            self.show_work()
        self.changed.emit()
        return self.work is work

    def can_move_in_history(self, by: int) -> bool:
        return self.history.can_move(by)

    def move_in_history(self, by: int) -> None:
        """Undo with −1, redo with +1."""
        self.history.move(by)
        self.show_work()
        self.changed.emit()

    def edit_on(self, board: EditableBoard, with_draft: Callable[[Draft], W]) -> None:
        """Make what is typed in the board the tab's work."""
        board.edited.connect(lambda draft, amend: self.change(with_draft(draft), amend=amend))
        board.typing_cancelled.connect(lambda: self.move_in_history(-1))

    def show_work(self) -> None:
        """`work` is another value: set the controls to it, and work out what follows from it."""
        raise NotImplementedError

    def refresh(self) -> None:
        """Show the same work anew, with what is `hidden` left out."""
        raise NotImplementedError

    def say(self, words: Words) -> str:
        return words.text(hide_total="constant" in self.hidden)

    def for_the_class(self, scene: Scene) -> Scene:
        """The scene without what is hidden, and when presenting with all the room for its grid."""
        totals, constant = "totals" in self.hidden, "constant" in self.hidden
        return replace(scene, hide_totals=totals, hide_constant=constant, slim=is_presenting(self))

    def step(self, by: int) -> None:
        """What a clicker does: forward with +1, back with −1."""
        raise NotImplementedError

    def has_step(self, by: int) -> bool:
        """Whether steps are under way, and go on in this direction. If not, a lesson moves on."""
        return False

    def _clicked(self, by: int) -> None:
        if self.in_lesson and is_presenting(self) and not self.has_step(by):
            self.slide_wanted.emit(by)
        else:
            self.step(by)

    def slide_view(self) -> SlideView:
        """What is on show beyond the work, such as the step reached, for a lesson to keep."""
        return {}

    def show_view(self, view: SlideView) -> None:
        """Called after `show_work`. The view comes from a file, so anything in it may be odd."""

    def arrows_step(self) -> bool:
        """Some clickers send arrows. Those move among the cells only once a cell is chosen."""
        return is_presenting(self) and not self.board.blocks()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if watched is not self.board or not (key := plain_key(event)):
            return False
        if stepping := key in ARROW_STEPS and self.arrows_step():
            self._clicked(ARROW_STEPS[key])
        return stepping

    def stop(self) -> bool:
        """Stop a search of the tab's own. False if none is running."""
        return False

    def take(self, grid: Grid) -> None:
        """Make this the tab's grid, as one undo step."""
        raise NotImplementedError

    @property
    def has_grid(self) -> bool:
        return True

    @property
    def scenes(self) -> list[Scene]:
        """What a picture of this tab shows."""
        return [self.board.scene]

    def steps_to_export(self) -> "tuple[int, StepsToExport]":
        """The order, and a way to picture each step of its construction."""
        raise InputError(tr("To export its steps, first build a square on the Build tab."))

    def ask_for_worksheet(self) -> None:
        self.worksheet_wanted.emit(None)


def plain_key(event: QEvent) -> Qt.Key | None:
    """The key, if the event is a press of one with nothing held down."""
    if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
        held = event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
        return None if held else _Key(event.key())
    return None
