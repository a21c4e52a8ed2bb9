"""The card table: a slide whose cards can be dragged or tapped."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QEvent, QObject, QPointF, QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QEventPoint, QMouseEvent, QPainter, QPaintEvent, QTouchEvent
from PySide6.QtWidgets import QLineEdit, QScrollBar, QWidget

from magicgui.core.exact import Number, pretty
from magicgui.core.explain.figures import Cards
from magicgui.core.explain.scene import CardLook
from magicgui.core.grid import blank_grid
from magicgui.core.text import tr
from magicgui.gui.board import ink
from magicgui.gui.board.cards import card_rect, paint_card, widest, write_number
from magicgui.gui.board.editable import EditableBoard
from magicgui.gui.kit import theme
from magicgui.gui.kit import widgets as w
from magicgui.gui.kit.touch import RepeatedClicks, is_on_screen
from magicgui.gui.slide.figures import card_rects
from magicgui.gui.slide.layout import Part, Text
from magicgui.gui.slide.view import Slide
from magicgui.gui.tabs.puzzles.card import Card, paint_stars
from magicgui.gui.tabs.puzzles.gestures import Gestures, Place
from magicgui.gui.tabs.puzzles.sum_boxes import SumBoxes

_MOUSE = -1  # among the fingers
_Type = QEvent.Type


class CardTable(Slide):
    board: EditableBoard

    def __init__(self) -> None:
        super().__init__(EditableBoard(tr("Puzzle"), blank_grid(3), swaps=True))
        self.board.tab_leaves = True
        self.cards: list[Card] = []
        self.sums = SumBoxes(self, self.board)
        texts = tr("Why only eight?"), tr("Next puzzle"), tr("Step up"), tr("Yes"), tr("No")
        self._choices = [Card(self, text) for text in texts]
        self.why, self.next, self.harder, self.yes, self.no = self._choices
        self.score = w.label(centred=True)  # over Next puzzle
        self.score.setParent(self)
        self.offered: list[Card] = []  # of those, in place of the cards
        self.gestures = Gestures(self.board, self._place_at)
        self.stars = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=1200)
        self._dragged, self._repeats = _DraggedCards(self), RepeatedClicks(self)
        self.setAttribute(Qt.WidgetAttribute.WA_AcceptTouchEvents)
        self.board.viewport().installEventFilter(self)
        self.stars.valueChanged.connect(lambda: self.update())

    def _deal(self, numbers: Sequence[Number]) -> None:
        """Lay out a puzzle's cards, and let go of any from the last."""
        for card in self.cards:
            card.hide()
            card.deleteLater()
        self.gestures.grips.clear()
        self.cards = [Card(self, pretty(number), number, widest(numbers)) for number in numbers]
        for card in self.cards:
            card.installEventFilter(self)
            # Only a key or a screen reader clicks a card: the table takes the mouse.
            card.clicked.connect(lambda _=False, card=card: self._play(card))
        self._dragged.raise_()

    def make_view(self, part: Part) -> QWidget:
        if not isinstance(part.content, Cards):
            return super().make_view(part)
        tray = QWidget(self)  # Each card is a widget of its own, for the keys.
        tray.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        return tray

    def arrange_parts(self) -> None:
        super().arrange_parts()
        if not ((part := self.parts.get("beside")) and isinstance(part.content, Cards)):
            for each in (*self.cards, *self._choices, self.score):
                each.hide()
            return
        (numbers, looks), tray, self.gestures.held = part.content, part.rect, None
        tray = self.sums.arrange(tray, part.least)
        if [card.number for card in self.cards] != list(numbers):
            self._deal(numbers)
        focused = self.focusWidget()
        for card, look, rect in zip(self.cards, looks, card_rects(tray, len(looks)), strict=True):
            if card is focused and (self.offered or look == "gone"):
                self.board.setFocus()
            card.setGeometry(rect.toRect())
            card.setEnabled(look != "gone")
            card.setVisible(not self.offered)
        size = QRectF(0, 0, min(0.9 * tray.width(), 0.6 * tray.height()), 0.2 * tray.height())
        for button in self._choices:
            place = self.offered.index(button) if button in self.offered else 0
            down = 1.2 * (place - (len(self.offered) - 1) / 2)
            if button is focused and button not in self.offered:
                self.board.setFocus()
            size.moveCenter(tray.center() + QPointF(0, down * size.height()))
            button.setGeometry(size.toRect())
            button.setVisible(button in self.offered)
        above = QRectF(self.next.geometry()).translated(0, -size.height())
        self.score.setGeometry(above.toRect())
        self.score.setStyleSheet(f"font-size: {int(1.2 * part.least)}px;")  # not translated
        self.score.setVisible(self.next in self.offered)
        self._dragged.setGeometry(self.rect())
        self._show_gestures()

    def _play(self, card: Card) -> None:
        self.gestures.carry(card, self.board.cursor_cell)

    def _place_at(self, point: QPointF) -> Place:
        places, on_board = self.board.places, point - self.board.pos()
        if places.area.contains(on_board):
            return places.nearest_cell(on_board)
        shown = (card for card in (*self.cards, *self._choices) if card.isVisible())
        # A finger that lands in the gap between two cards still takes one.
        near = (
            c for c in shown if ink.inset(QRectF(c.geometry()), -c.width() / 15).contains(point)
        )
        return next(near, None)

    def _show_gestures(self) -> None:
        looks: dict[Place, CardLook] = {self.gestures.held: "held"}
        looks |= {grip.source: "gone" for grip in self.gestures.grips.values() if grip.dragging}
        scene, usual = self.board.scene, self.frame.scene.cards if self.frame.scene else {}
        if (cards := {cell: looks.get(cell, look) for cell, look in usual.items()}) != scene.cards:
            self.board.show_scene(replace(scene, cards=cards))
        for card in self.cards:
            card.look = looks.get(card, "plain" if card.isEnabled() else "gone")
        self.update()

    def event(self, event: QEvent) -> bool:
        return self._pointed(self, event) or super().event(event)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        return isinstance(watched, QWidget) and self._pointed(watched, event)

    def _pointed(self, under: QWidget, event: QEvent) -> bool:
        """Hand a touch or a click, on the table or on anything that lies on it, to the gestures."""
        if not isinstance(event, QTouchEvent | QMouseEvent):
            return False
        gestures = self.gestures
        if isinstance(event, QTouchEvent):
            if not is_on_screen(event):  # A Mac reports the fingers on its touchpad too.
                return True
            first = self.childAt(event.points()[0].position()) if event.points() else None
            if event.type() == _Type.TouchBegin and isinstance(first, QScrollBar | QLineEdit):
                return False  # Qt then makes clicks of it.
            self._repeats.drop()
            state = QEventPoint.State
            if event.type() == _Type.TouchCancel:
                gestures.grips.clear()
            for point in event.points():
                acts = {state.Pressed: gestures.press, state.Released: gestures.release}
                act = acts.get(point.state(), gestures.move)
                act(point.id(), under.mapTo(self, point.position()))
        else:
            act = gestures.release if event.type() == _Type.MouseButtonRelease else gestures.press
            act = act if event.button() == Qt.MouseButton.LeftButton else gestures.move
            act(_MOUSE, under.mapTo(self, event.position()))
        if gestures.grips or event.type() != _Type.MouseMove:
            self.board.setFocus()
            self._show_gestures()
        event.accept()
        return True

    def paintEvent(self, event: QPaintEvent) -> None:
        heading = self.parts.get("title 0") or self.parts.get("question")
        if self.frame.tone == "good" and heading and isinstance(text := heading.content, Text):
            growing = self.stars.state() == self.stars.State.Running
            gap = min(ink.text_width(text.words, text.size, bold=True), heading.rect.width())
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                paint_stars(painter, heading.rect, gap, self.stars.currentValue() if growing else 1)


class _DraggedCards(QWidget):
    """A clear sheet over the table, for cards on their way and the cells where they would land."""

    def __init__(self, table: CardTable) -> None:
        super().__init__(table)
        self._table = table
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def paintEvent(self, event: QPaintEvent) -> None:
        gestures, board, colours = self._table.gestures, self._table.board, theme.colours(self)
        with QPainter(self) as painter:
            for grip in gestures.grips.values():
                if not grip.dragging or (number := gestures.number_at(grip.source)) is None:
                    continue
                places, point = board.places, grip.point - board.pos()
                cell = places.nearest_cell(point)
                if places.area.contains(point) and board.table.is_open(cell):
                    ink.outline(painter, places.rect(cell).translated(board.pos()), colours.move, 5)
                rect = card_rect(places, cell)
                rect.moveCenter(grip.point)
                face = paint_card(painter, rect, "held", colours)
                write_number(painter, face, number, widest([number]))
