"""What fingers and the mouse do with cards: drag one, or tap it and then tap where it is to go."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QPointF

from magicgui.core.exact import Number, as_typed
from magicgui.core.grid import Cell
from magicgui.gui.board.editable import EditableBoard
from magicgui.gui.tabs.puzzles.card import Card

Place = Cell | Card | None  # None is the bare table

_TAP_WOBBLE = 16  # pixels that a finger may slide and still be tapping


@dataclass
class Grip:
    source: Place
    start: QPointF
    point: QPointF
    dragging: bool = False


class Gestures:
    """Each finger has a grip of its own, so two children can move cards at once."""

    def __init__(self, board: EditableBoard, place_at: Callable[[QPointF], Place]) -> None:
        self._board, self._place_at = board, place_at
        self.grips: dict[int, Grip] = {}
        self.held: Place = None  # the card that was tapped

    def number_at(self, place: Place) -> Number | None:
        if isinstance(place, Card):
            return place.number if place.isEnabled() else None
        scene = self._board.scene
        return scene.grid.item(place) if place and place in scene.cards else None

    def press(self, finger: int, point: QPointF) -> None:
        self.grips[finger] = Grip(self._place_at(point), point, point)

    def move(self, finger: int, point: QPointF) -> None:
        if grip := self.grips.get(finger):
            far = (point - grip.start).manhattanLength() > _TAP_WOBBLE
            grip.point = point
            grip.dragging = (grip.dragging or far) and self.number_at(grip.source) is not None

    def release(self, finger: int, point: QPointF) -> None:
        self.move(finger, point)
        if grip := self.grips.pop(finger, None):
            if (place := self._place_at(point)) == grip.source:
                self._tap(place)
            elif grip.dragging:
                self.carry(grip.source, place)

    def carry(self, source: Place, target: Place) -> None:
        """A card goes to an open cell, changing places with any there; or else off the board."""
        board, number = self._board, self.number_at(source)
        self.held = None
        if number is None:
            return
        if not isinstance(target, tuple):
            if isinstance(source, tuple):
                board.apply([(source, "")])
        elif board.table.is_open(target):
            swapped = [(source, board.draft.content(target))] if isinstance(source, tuple) else []
            board.point_to(target)
            board.apply([*swapped, (target, as_typed(number))])

    def _tap(self, place: Place) -> None:
        board, held = self._board, self.held
        has_card = self.number_at(place) is not None
        waiting = board.blocks() and board.scene.grid.item(board.cursor_cell) is None
        if isinstance(place, Card) and place.number is None:
            place.click()
        elif isinstance(place, Card) and has_card and (waiting or isinstance(held, tuple)):
            self.carry(place, held if isinstance(held, tuple) else board.cursor_cell)
        elif held and place == held:
            self.carry(held, None)
        elif held and not (isinstance(place, Card) and has_card):
            self.carry(held, place)
        else:
            self.held = place if has_card else None
            board.release_cell()
            if isinstance(place, tuple):
                board.go_to(place)
