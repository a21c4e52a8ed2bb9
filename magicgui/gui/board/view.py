"""The board: a scene on screen, with a selection and its sum, and totals that light their lines."""

from PySide6.QtCore import (
    QEasingCurve,
    QEvent,
    QItemSelection,
    QPointF,
    QRectF,
    Qt,
    QVariantAnimation,
    Signal,
)
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent

from magicgui.core.errors import Progress
from magicgui.core.exact import simplest
from magicgui.core.explain import Scene
from magicgui.core.grid import Cell, Grid, Line
from magicgui.core.tally import block_sum
from magicgui.core.text import tr
from magicgui.gui.board import ink
from magicgui.gui.board.layout import Layout
from magicgui.gui.board.model import cell_of
from magicgui.gui.board.painter import paint
from magicgui.gui.board.surface import Surface
from magicgui.gui.board.turning import has_moved, paint_turning
from magicgui.gui.kit import theme
from magicgui.gui.kit.jobs import QUICK_CELLS, Job

Block = tuple[slice, slice]


class Board(Surface):
    summed = Signal(str)  # a sentence on the selection, or nothing
    picked = Signal(object)  # the cell that was clicked, or chosen with Enter or Space
    total_picked = Signal(object)  # the line whose "?" was clicked

    def __init__(self, name: str, scene: Scene) -> None:
        super().__init__(scene)
        self.setAccessibleName(name)
        self.setMouseTracking(True)
        self.lit_line: Line | None = None
        self.shows_cursor = True  # before any cell is chosen, if there is typing to do
        self._summing = Job(self)
        self.turning = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=900)
        self.turning.setEasingCurve(QEasingCurve.Type.InOutSine)
        self.turning.valueChanged.connect(lambda: self.viewport().update())
        self.selectionModel().selectionChanged.connect(self.sum_selection)
        self.clicked.connect(lambda index: self.picked.emit(cell_of(index)))

    @property
    def cursor_cell(self) -> Cell:
        return cell_of(self.currentIndex()) if self.currentIndex().isValid() else (0, 0)

    def blocks(self) -> list[Block]:
        """The selection as rectangles. A list of its cells could be 100 million long."""
        ranges = self.selectionModel().selection()
        return [
            (slice(part.top(), part.bottom() + 1), slice(part.left(), part.right() + 1))
            for part in map(ranges.at, range(ranges.count()))
        ]

    def show_scene(self, scene: Scene) -> None:
        changed = scene.grid is not self.scene.grid
        if changed:
            self.turning.stop()
            if has_moved(self.scene, scene):
                self.turning.start()
        if scene.order != self.scene.order:
            self.lit_line = None
        super().show_scene(scene)
        if changed:
            self.sum_selection()

    def sum_selection(self) -> None:
        parts = [self.scene.grid[block] for block in self.blocks()]
        cells = sum(part.size for part in parts)
        self.summed.emit(tr("Adding up…") if cells > QUICK_CELLS else "")
        self._summing.run(
            lambda progress: _sum_in_words(parts, progress),
            self.summed.emit,
            quick=cells <= QUICK_CELLS,
        )

    def selectionChanged(self, selected: QItemSelection, deselected: QItemSelection) -> None:
        # Not passed on: with a screen reader running, Qt would list every selected cell.
        self.viewport().update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, places = theme.colours(self), self.places
        with QPainter(self.viewport()) as painter:
            if self.turning.state() == self.turning.State.Running:
                paint_turning(painter, self.scene, places, self.turning.currentValue(), colours)
                return
            paint(painter, self.scene, places, colours)
            if self.lit_line:
                ink.outline(painter, places.total_rect(self.lit_line), colours.move, 2)
            painter.setClipRect(places.area)
            for rect in self._lit_rects(places):
                painter.fillRect(rect, ink.faded("#ffc400", 80))
                ink.outline(painter, rect, colours.move, 3)
            blocks = self.blocks()
            for rows, columns in blocks:
                rect = places.rect((rows.start, columns.start), (rows.stop - 1, columns.stop - 1))
                rect &= ink.inset(places.area, -4)
                if len(blocks) > 1 or rect.width() * rect.height() > places.cell**2:
                    painter.fillRect(rect, ink.faded(colours.accent, 45))
                ink.outline(painter, rect, colours.accent, 2)
            if self.hasFocus() and (blocks or (self.table.editable and self.shows_cursor)):
                ink.outline(painter, places.rect(self.cursor_cell), colours.accent, 4)

    def _lit_rects(self, places: Layout) -> list[QRectF]:
        if not self.lit_line:
            return []
        cells = self.lit_line.cells(places.order)
        if self.lit_line.kind in ("row", "column"):
            return [places.rect(cells[0], cells[-1]) & ink.inset(places.area, -4)]
        return [places.rect(cells[r]) for r in places.visible()[0]]

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._point_at(event.position())
        if event.buttons():
            super().mouseMoveEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._point_at(event.position())  # A whiteboard's pen does not hover.
        if self.places.area.contains(event.position()):
            super().mousePressEvent(event)
            return
        self.clearSelection()
        if (line := self.lit_line) and self.scene.is_hidden(line) and self.scene.total(line):
            self.light_line(None)
            self.total_picked.emit(line)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self.places.line_at(event.position()):  # Two quick taps reveal two totals.
            self.mousePressEvent(event)
        elif self.places.legible:
            super().mouseDoubleClickEvent(event)
        else:
            self.zoom_to_numbers(event.position())

    def leaveEvent(self, event: QEvent) -> None:
        self._point_at(QPointF(-1, -1))

    def _point_at(self, point: QPointF) -> None:
        self.light_line(self.places.line_at(point) if self.scene.report else None)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self.go_to(self.cursor_cell)

    def go_to(self, cell: Cell) -> None:
        self.selectionModel().setCurrentIndex(
            self.table.index(*cell), self.selectionModel().SelectionFlag.ClearAndSelect
        )

    def point_to(self, cell: Cell) -> None:
        """Move the cursor, but select nothing: the user has not chosen that cell."""
        self.selectionModel().setCurrentIndex(
            self.table.index(*cell), self.selectionModel().SelectionFlag.Clear
        )

    def release_cell(self) -> None:
        """Leave no cell being worked on."""
        self.clearSelection()

    def light_line(self, line: Line | None) -> None:
        if line != self.lit_line:
            self.lit_line = line
            self.viewport().update()

    def scroll_page(self, by: int) -> None:
        bar = self.verticalScrollBar()
        bar.setValue(bar.value() + by * bar.pageStep())

    def letters_in(
        self, blocks: list[Block] | None = None, allowed: bool = True
    ) -> dict[Cell, str]:
        """Of all cells, or of these. An InputError if one holds any other text."""
        return {}

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.clearSelection()
            event.ignore()  # The window has its own use for it.
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self.picked.emit(self.cursor_cell)
        else:
            super().keyPressEvent(event)

    def keyboardSearch(self, search: str) -> None:
        """Qt would read a whole column in search of what was typed."""


def _sum_in_words(parts: list[Grid], progress: Progress) -> str:
    sums = [block_sum(part, progress) for part in parts]
    total, count = simplest(sum(s for s, _ in sums)), sum(c for _, c in sums)
    return tr("Sum of {count:,} cells: {total}", count=count, total=total) if count > 1 else ""
