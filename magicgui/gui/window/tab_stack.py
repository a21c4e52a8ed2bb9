"""The tabs, each made when it is first shown, and the carrying of grids to them."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QTabWidget

from magicgui.core.draft import Draft
from magicgui.core.rules import NO_RULES, Rules
from magicgui.core.text import tr
from magicgui.core.work.lesson import require_slide_order
from magicgui.core.work.tabs import WORDS, GridWork, Work
from magicgui.gui.board.editable import EditableBoard
from magicgui.gui.board.view import Board
from magicgui.gui.kit import widgets as w
from magicgui.gui.kit.feedback import Feedback
from magicgui.gui.tabs import SLIDE_KINDS
from magicgui.gui.tabs.base import Tab

if TYPE_CHECKING:
    from magicgui.formats.read import Reading


class TabStack(QTabWidget):
    made = Signal(str)  # a tab's key

    def __init__(self, feedback: Feedback) -> None:
        super().__init__()
        self.tabs: dict[str, Tab[Any, Any]] = {}  # those made so far
        self.for_class = False
        self._last: Tab[Any, Any] | None = None  # to be in view
        self._feedback = feedback
        # In an open lesson, which may refuse.
        self.make_room: Callable[[str, bool], None] = lambda *_: None
        self._holders = {key: w.column() for key in SLIDE_KINDS}
        for key, kind in SLIDE_KINDS.items():
            self.addTab(w.group(self._holders[key]), str(kind.title))
        self.setTabVisible(list(SLIDE_KINDS).index(WORDS), False)
        self.tabBar().setAccessibleName(tr("Tabs"))
        self.tabBar().setDrawBase(False)
        self.currentChanged.connect(self.enter_tab)

    @property
    def key(self) -> str:
        return list(SLIDE_KINDS)[self.currentIndex()]

    @property
    def tab(self) -> Tab[Any, Any]:
        return self.tabs[self.key]

    @property
    def board(self) -> Board:
        """The board that commands act on."""
        focused = self.focusWidget()
        return focused if isinstance(focused, Board) and focused.isVisible() else self.tab.board

    def show_tab(self, key: str) -> None:
        self.setCurrentIndex(list(SLIDE_KINDS).index(key))

    def show_for_a_grid(self, key: str, replaces: bool = False) -> None:
        """With `replaces`, a lesson has no more need of the slide that the grid came from."""
        self.make_room(key, replaces)
        self.show_tab(key)

    def tab_for(self, key: str) -> Tab[Any, Any]:
        if key not in self.tabs:
            self.tabs[key] = SLIDE_KINDS[key].make(self._feedback)
            self.made.emit(key)
            self._holders[key].addWidget(self.tabs[key])
        return self.tabs[key]

    def enter_tab(self) -> None:
        """Hidden answers stay hidden from one tab to the next."""
        tab = self.tab_for(self.key)
        left, self._last = self._last, tab
        tab.for_class = self.for_class
        if left and left.view.hidden != tab.view.hidden:
            tab.hide_answers(left.view.hidden)
        tab.refresh()
        tab.show()
        tab.board.sum_selection()
        if not self.tabBar().hasFocus():
            tab.board.setFocus()

    def take_over(self, earlier: "TabStack") -> None:
        """Show each tab as it stood there, with its undo history."""
        for key in [*earlier.tabs, earlier.key]:
            self.show_tab(key)
            self.enter_tab()
            tab, old = self.tab, earlier.tabs[key]
            tab.history, tab.own_history, tab.own_view = old.history, old.own_history, old.own_view
            tab.begin(old.view)

    def show_only_the_slide(self, for_class: bool) -> None:
        self.for_class = self.tab.for_class = for_class
        self.tabBar().setVisible(not for_class)
        # Tab would stop here, at a bar that is out of sight.
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus if for_class else Qt.FocusPolicy.TabFocus)
        self.tabBar().setFocusPolicy(self.focusPolicy())
        self.tab.refresh()

    def send_to(self, key: str) -> None:
        if key == "puzzles":
            self._send_as_puzzle()
            return
        self.board.letters_in(allowed=False)
        grid = self.board.scene.grid
        self.show_for_a_grid(key)
        self.tab.take(grid)

    def _send_as_puzzle(self) -> None:
        """A solved grid goes as it was asked. If it makes no puzzle, the tab stays in view."""
        from magicgui.gui.tabs.puzzles.own_puzzle import make_puzzle

        def show(work: Work) -> None:
            with self._feedback.complaining():
                self.show_for_a_grid("puzzles", replaces=self.key == "check")
                self.tab.change(work)

        tab, work = self.tab, self.tab.work
        draft, rules = Draft(self.board.scene.grid), NO_RULES
        if isinstance(work, GridWork) and self.board is tab.board:
            draft, rules = work.asked, work.rules
        make_puzzle(self.window(), tab.sending, draft, rules, show)

    def open(self, reading: "Reading", key: str | None = None, *, pasted: bool = False) -> None:
        """Show a grid on that tab; by default, on Forming cost if in view, or else on Check."""
        if self.tab.lesson_history:
            require_slide_order(len(reading.grid))
        key = key or ("cost" if self.key == "cost" else "check")
        if not (pasted and key == self.key):
            self.show_for_a_grid(key)
        self.tab.take(reading.grid)
        rules = Rules(reading.numbers, reading.total) if self.key == "check" else NO_RULES
        if reading.unknowns or rules != NO_RULES:
            self.tab.change(
                GridWork(Draft(reading.grid, reading.unknowns), rules=rules), amend=True
            )

    @property
    def room_to_paste(self) -> int:
        return self.tab.board.scene.order if isinstance(self.tab.board, EditableBoard) else 0

    def paste(self, reading: "Reading") -> None:
        board = self.tab.board
        if isinstance(board, EditableBoard) and (
            note := board.paste(reading.grid, reading.unknowns)
        ):
            self._feedback.noted.emit(note)
        else:
            self.open(reading, pasted=True)
