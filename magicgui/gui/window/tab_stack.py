"""The tabs, each made when it is first shown, and the carrying of grids to them."""

from typing import TYPE_CHECKING, Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QTabWidget

from magicgui.core.draft import Draft
from magicgui.core.rules import NO_RULES, Rules
from magicgui.core.text import tr
from magicgui.core.work.tabs import GridWork, Hideable
from magicgui.gui.board.editable import EditableBoard
from magicgui.gui.board.view import Board
from magicgui.gui.kit import widgets as w
from magicgui.gui.kit.feedback import Feedback
from magicgui.gui.kit.theme import is_presenting
from magicgui.gui.tabs import TABS
from magicgui.gui.tabs.base import Tab

if TYPE_CHECKING:
    from magicgui.formats.read import Reading


class TabStack(QTabWidget):
    made = Signal(str)  # a tab's key
    hiding_changed = Signal()

    def __init__(self, feedback: Feedback) -> None:
        super().__init__()
        self.tabs: dict[str, Tab[Any]] = {}  # those made so far
        self.hidden: frozenset[Hideable] = frozenset()
        self._feedback = feedback
        self._holders = {key: w.column() for key in TABS}
        for key, kind in TABS.items():
            self.addTab(w.group(self._holders[key]), str(kind.title))
        self.tabBar().setAccessibleName(tr("Tabs"))
        self.tabBar().setDrawBase(False)
        self.currentChanged.connect(self.enter_tab)

    @property
    def key(self) -> str:
        return list(TABS)[self.currentIndex()]

    @property
    def tab(self) -> Tab[Any]:
        return self.tabs[self.key]

    @property
    def board(self) -> Board:
        """The board that commands act on."""
        focused = self.focusWidget()
        return focused if isinstance(focused, Board) and focused.isVisible() else self.tab.board

    def show_tab(self, key: str) -> None:
        self.setCurrentIndex(list(TABS).index(key))

    def enter_tab(self) -> None:
        if (key := self.key) not in self.tabs:
            self.tabs[key] = TABS[key].make(self._feedback)
            self.made.emit(key)
            self._holders[key].addWidget(self.tab)
        self.suit_the_class()
        self.tab.show()
        self.tab.board.sum_selection()
        if not self.tabBar().hasFocus():
            self.tab.board.setFocus()

    def take_over(self, earlier: "TabStack") -> None:
        """Show each tab as it stood there, with its undo history."""
        self.hidden = earlier.hidden
        for key, old in earlier.tabs.items():
            self.show_tab(key)
            self.enter_tab()
            self.tab.history = old.history
            self.tab.show_work()
            self.tab.show_view(old.slide_view())
        self.show_tab(earlier.key)

    def toggle_hidden(self, what: Hideable) -> None:
        self.hidden ^= {what}
        self.suit_the_class()
        self.hiding_changed.emit()

    def suit_the_class(self) -> None:
        """Bring the tab in view into line with presenter mode, and with what is hidden."""
        self.tab.set_presenting(is_presenting(self))
        self.tab.hidden = self.hidden
        self.tab.refresh()

    def send_to(self, key: str) -> None:
        self.board.refuse_typos()
        grid = self.board.scene.grid
        self.show_tab(key)
        self.tab.take(grid)

    def open(self, reading: "Reading", key: str | None = None) -> None:
        """Show a grid on that tab; by default, on this one if it takes grids, or else on Check."""
        self.show_tab(key or (self.key if TABS[self.key].orders else "check"))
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
            self.open(reading)
