"""A listing on screen: it follows the lit line, scrolls, and says which line was picked."""

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractScrollArea, QWidget

from magicgui.core.explain.figures import Code
from magicgui.core.listings.listing import Listing
from magicgui.core.text import tr
from magicgui.gui.board import ink
from magicgui.gui.code.highlight import highlighted
from magicgui.gui.code.painter import CodeLayout, paint_code
from magicgui.gui.kit import theme
from magicgui.gui.kit.jobs import Job
from magicgui.gui.kit.widgets import ENTER_KEYS, announce

_MOVES: dict[int, int] = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}


class CodeView(QAbstractScrollArea):
    picked = Signal(str)  # the mark of the line that was clicked, or chosen with Enter

    def __init__(self, parent: QWidget, code: Code) -> None:
        super().__init__(parent)
        self.code, self._least = code, 1.0
        self._cursor = 0  # among the lines, for the keyboard
        self._coloured: Listing | None = None
        self._colouring = Job(self)
        self.setAccessibleName(tr("Program listing"))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    @property
    def places(self) -> CodeLayout:
        return CodeLayout(self.code.listing, QRectF(self.viewport().rect()), self._least)

    def show_code(self, code: Code, least: float) -> None:
        listing = code.listing
        if listing != self.code.listing or not (self._coloured or self._colouring.busy):
            self._cursor = 0
            self.verticalScrollBar().setValue(0)
            self._colouring.run(lambda _: highlighted(listing), lambda _: self._colour(listing))
        self.code, self._least = code, least
        self.setAccessibleDescription(" ".join(listing.lines[i].text.strip() for i in code.lit))
        self._follow()

    def _colour(self, listing: Listing) -> None:
        self._coloured = listing
        self.viewport().update()

    def _follow(self, lines: list[int] | None = None) -> None:
        places, bar = self.places, self.verticalScrollBar()
        bar.setRange(0, places.most_scroll)
        bar.setPageStep(places.visible)
        bar.setValue(places.scroll_to(lines or self.code.faulty or self.code.lit, bar.value()))
        self.viewport().update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._follow()

    def paintEvent(self, event: QPaintEvent) -> None:
        rect, scroll = QRectF(self.viewport().rect()), self.verticalScrollBar().value()
        colours, coloured = theme.colours(self), self._coloured == self.code.listing
        with QPainter(self.viewport()) as painter:
            paint_code(painter, rect, self.code, self._least, colours, scroll, coloured)
            if self.hasFocus():
                places = self.places
                rows = [i - scroll for i, row in enumerate(places.rows) if row.line == self._cursor]
                top, height = rows[0] * places.row_height, len(rows) * places.row_height
                box = QRectF(0, places.top + top, rect.width(), height)
                ink.outline(painter, box, colours.accent, 3)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        places = self.places
        row = int((event.position().y() - places.top) // places.row_height)
        if 0 <= row < places.visible:
            line = places.rows[self.verticalScrollBar().value() + row].line
            self.picked.emit(self.code.listing.lines[line].mark)

    mouseDoubleClickEvent = mousePressEvent  # Two quick taps are two guesses.

    def keyPressEvent(self, event: QKeyEvent) -> None:
        lines = self.code.listing.lines
        if by := _MOVES.get(event.key()):
            self._cursor = min(max(self._cursor + by, 0), len(lines) - 1)
            self._follow([self._cursor])
            announce(self, f"{lines[self._cursor].number} {lines[self._cursor].text.strip()}")
        elif event.key() in (*ENTER_KEYS, Qt.Key.Key_Space):
            self.picked.emit(lines[self._cursor].mark)
        else:
            event.ignore()
