"""A board to type in, with spreadsheet keys, pasting and swapping."""

from collections.abc import Mapping

import numpy as np
from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QLineEdit

from magicgui.core.draft import Change, Draft
from magicgui.core.errors import InputError
from magicgui.core.explain.scene import Scene
from magicgui.core.grid import Cell, Grid, place
from magicgui.core.text import tr
from magicgui.gui.board import ink
from magicgui.gui.board.editor import CellEditor, goes_on
from magicgui.gui.board.model import Index
from magicgui.gui.board.view import Block, Board
from magicgui.gui.kit import theme
from magicgui.gui.kit.jobs import Job

_Key = Qt.Key
_ARROWS = {
    _Key.Key_Up: (-1, 0),
    _Key.Key_Down: (1, 0),
    _Key.Key_Left: (0, -1),
    _Key.Key_Right: (0, 1),
}
_QUICK_COPY = 250_000  # cells


class EditableBoard(Board):
    # A new draft, and whether it belongs to the last undo step. The tab answers with a scene.
    edited = Signal(object, bool)
    typing_cancelled = Signal()  # by Esc, which takes back that undo step

    def __init__(self, name: str, grid: Grid, *, swaps: bool = False) -> None:
        super().__init__(name, Scene(grid))
        self.draft = Draft(grid)
        self.table.editable = True
        self.table.typed.connect(self._typed)
        self.tab_leaves = False  # at once, and not cell by cell
        self._swaps = swaps
        self._drag: tuple[Cell, QPointF] | None = None
        self._typing = False  # the open editor has its undo step already
        self._last: tuple[Cell, str] | None = None  # what was typed
        self._spaced: tuple[Cell, str] | None = None  # the same, if Space has just ended it
        self._return_column: int | None = None  # where a run of Tabs began
        self._pending: list[Change] = []
        self._copying = Job(self)
        self._editor = CellEditor(self)
        self._editor.opened.connect(self._new_undo_step)
        self._editor.left_by.connect(self._left_editor)
        self.setItemDelegate(self._editor)
        trigger = self.EditTrigger
        self.setEditTriggers(trigger.DoubleClicked | trigger.EditKeyPressed | trigger.AnyKeyPressed)

    def show_scene(self, scene: Scene) -> None:
        if scene.order != self.scene.order:  # Qt would hide the box, yet leave it the keys.
            self._close_editor()
        super().show_scene(scene)
        if box := self.indexWidget(self.currentIndex()):  # It covers the cell's own mark.
            box.setProperty("fault", scene.marks.get(self.cursor_cell) == "fault")
            box.style().polish(box)

    def set_draft(self, draft: Draft) -> None:
        """Edit this from now on. Unless it came from the board, any typing ends."""
        if draft is not self.draft:
            self._close_editor()
            self._copying.cancel()
            self.draft, self._pending = draft, []
            self.light_line(None)

    def letters_in(
        self, blocks: list[Block] | None = None, allowed: bool = True
    ) -> dict[Cell, str]:
        side = range(self.scene.order)
        texts = {
            (r, c): text
            for (r, c), text in self.draft.typos.items()
            if blocks is None
            or any(r in side[down] and c in side[across] for down, across in blocks)
        }
        Draft(self.draft.grid, texts).refuse_typos(letters=allowed)
        return texts

    def release_cell(self) -> None:
        self._close_editor()
        super().release_cell()

    def apply(self, changes: list[Change]) -> None:
        """Change some cells, as one undo step."""
        self._close_editor()
        self._commit(changes)

    def paste(self, block: Grid, letters: Mapping[Cell, str]) -> str:
        """Put a smaller block at the cursor, as a spreadsheet does, and say where.

        A square that has no place there is left for the caller to open whole.
        """
        blocks, (height, width), n = self.blocks(), block.shape, self.scene.order
        top, left = (blocks[0][0].start, blocks[0][1].start) if blocks else self.cursor_cell
        fits = max(top + height, left + width) <= n
        everything = blocks == [(slice(0, n), slice(0, n))]
        if height == width and (
            height >= n or (height > 2 and (everything or not blocks or not fits))
        ):
            return ""
        at = place((top, left))
        if not fits:
            raise InputError(
                tr(
                    "A block of {height}×{width} does not fit at {place}.",
                    height=height,
                    width=width,
                    place=at,
                )
            )
        lettered: list[Change] = [((top + r, left + c), text) for (r, c), text in letters.items()]
        self._fill([((top, left), block), *lettered])
        if height == width > 2:
            return tr("Pasted at {place}. To replace the whole grid, select all first.", place=at)
        return tr("Pasted at {place}.", place=at)

    def erase(self) -> None:
        if not self.blocks():
            self.go_to(self.cursor_cell)
        if self.draft.is_empty:
            return
        self._fill(
            [
                (
                    (rows.start, columns.start),
                    np.broadcast_to(np.array(None), self.draft.grid[rows, columns].shape),
                )
                for rows, columns in self.blocks()
            ]
        )

    def _fill(self, changes: list[Change]) -> None:
        self.apply(changes + [(cell, self.draft.content(cell)) for cell in self.scene.locked])

    def _commit(self, changes: list[Change], amend: bool = False) -> None:
        def done(draft: Draft) -> None:
            self.draft, self._pending = draft, []
            self.edited.emit(draft, merge)

        # A huge grid is copied in the background, and keys typed meanwhile join the same step.
        merge = amend and not self._pending
        self._pending = pending = self._pending + changes
        base = self.draft
        quick = base.grid.size <= _QUICK_COPY
        self._copying.run(lambda progress: base.changed(pending, progress), done, quick=quick)

    def _typed(self, cell: Cell, text: str) -> None:
        if self._spaced and goes_on(self._spaced[1], text):
            cell, text = self._spaced[0], f"{self._spaced[1]} {text}"
            self._reopen(cell, text)
        amend, self._typing = self._typing, self.state() == self.State.EditingState
        self._last = cell, text
        self._commit([(cell, text)], amend)

    def _reopen(self, cell: Cell, text: str) -> None:
        """Go back to typing in that cell, and leave this one as it was."""
        if self._typing:
            self.typing_cancelled.emit()
        self._close_editor()
        self.go_to(cell)
        self.edit(self.currentIndex())
        if isinstance(box := self.indexWidget(self.currentIndex()), QLineEdit):
            box.setText(text)
            box.setProperty("typed_over", True)
        self._typing = True

    def _new_undo_step(self) -> None:
        self._typing = False

    def _close_editor(self) -> None:
        if box := self.indexWidget(self.currentIndex()):
            self._editor.closeEditor.emit(box)
        self._typing, self._spaced = False, None

    def _left_editor(self, event: QKeyEvent) -> None:
        typed, self._typing = self._typing, False
        if event.key() == _Key.Key_Escape:
            if typed:
                self.typing_cancelled.emit()
        elif event.key() in (_Key.Key_Tab, _Key.Key_Backtab):
            forward = event.key() == _Key.Key_Tab
            if not self._advance(1 if forward else -1):
                super().focusNextPrevChild(forward)
        else:
            self.keyPressEvent(event)
        self._spaced = self._last if typed and event.key() == _Key.Key_Space else None

    def currentChanged(self, current: Index, previous: Index) -> None:
        self._spaced = None
        super().currentChanged(current, previous)

    def _advance(self, by: int) -> bool:
        """Move to the next open cell in reading order, if there is one."""
        n, (r, c) = self.scene.order, self.cursor_cell
        cells = (divmod(i, n) for i in range(r * n + c + by, n * n if by > 0 else -1, by))
        cell = next(filter(self.table.is_open, cells), None)
        if cell:
            start = c if self._return_column is None else self._return_column
            self.go_to(cell)
            self._return_column = start if by > 0 and cell[0] == r else None
        return cell is not None

    def focusNextPrevChild(self, forward: bool) -> bool:
        # Past the last cell Tab leaves the board, so that the keyboard is never trapped in it.
        if self.tab_leaves:
            self.go_to(self.cursor_cell)  # It stays marked, as the cell that a card would go to.
        elif self._advance(1 if forward else -1):
            return True
        return super().focusNextPrevChild(forward)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, n, (r, c) = _Key(event.key()), self.scene.order, self.cursor_cell
        if key in (_Key.Key_Return, _Key.Key_Enter):
            if self.scene.locked:  # On to a puzzle's next blank, since a clue takes no typing.
                cells = (divmod((r * n + c + by) % n**2, n) for by in range(1, n**2))
                self.go_to(next((at for at in cells if self.draft.grid[at] is None), (r, c)))
            elif self._return_column is not None:
                self.go_to(((r + 1) % n, min(self._return_column, n - 1)))
            else:
                self.go_to((r + 1, c) if r + 1 < n else (0, (c + 1) % n))
            self._return_column = None
        elif key == _Key.Key_Space:
            self._advance(1)
        elif key in (_Key.Key_Delete, _Key.Key_Backspace) and self.table.editable:
            self.erase()
        elif key in _ARROWS and self._swaps and event.modifiers() & Qt.KeyboardModifier.AltModifier:
            self._swap((r, c), ((r + _ARROWS[key][0]) % n, (c + _ARROWS[key][1]) % n))
        else:
            if key in _ARROWS:
                self._return_column = None
            if not self.currentIndex().isValid():
                self.point_to((0, 0))  # This key may be only the Ctrl of a copy or a paste.
            if key == _Key.Key_F2:  # On a Mac, Qt corrects a cell only with Enter, which is ours.
                self.edit(self.currentIndex(), self.EditTrigger.EditKeyPressed, event)
                return
            super().keyPressEvent(event)
            if isinstance(box := self.focusWidget(), QLineEdit):
                box.setProperty("typed_over", True)

    def _swap(self, a: Cell, b: Cell) -> None:
        if a != b and self.table.is_open(a) and self.table.is_open(b):
            self.apply([(a, self.draft.content(b)), (b, self.draft.content(a))])
            self.go_to(b)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        self._return_column, self._drag = None, None
        plain = event.button() == Qt.MouseButton.LeftButton and not event.modifiers()
        if self._swaps and plain and self.places.area.contains(event.position()):
            self._drag = self.cursor_cell, event.position()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._drag and event.buttons():
            self._drag = self._drag[0], event.position()
            self.viewport().update()
        else:
            super().mouseMoveEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        drag, self._drag = self._drag, None
        super().mouseReleaseEvent(event)
        places = self.places
        if drag and max(drag[0]) < places.order and places.area.contains(event.position()):
            self._swap(drag[0], places.nearest_cell(event.position()))
        self.viewport().update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        places = self.places
        if not self._drag or max(self._drag[0]) >= places.order:
            return
        cell, point = self._drag
        if places.nearest_cell(point) != cell:
            colours, tile = theme.colours(self), ink.inset(places.rect(cell), 0.12 * places.cell)
            tile.moveCenter(point)
            with QPainter(self.viewport()) as painter:
                ink.outline(painter, places.rect(places.nearest_cell(point)), colours.move, 4)
                painter.fillRect(tile, ink.faded(colours.accent_tint, 235))
                ink.outline(painter, tile, colours.accent, 2)
                ink.write(painter, tile, self.scene.text(cell), 0.4 * places.cell, bold=True)
