"""A table view with the board's own geometry: square cells, centred, at any zoom.

QTableView gives selection, editing and accessibility. Its headers cannot make a cell smaller than
a pixel or leave room for margins, so every question of where things are is answered here instead.
"""

import math

from PySide6.QtCore import (
    QItemSelection,
    QItemSelectionModel,
    QModelIndex,
    QPoint,
    QPointF,
    QRect,
    QRectF,
    QSize,
    QSizeF,
    Qt,
    Signal,
)
from PySide6.QtGui import QRegion, QWheelEvent
from PySide6.QtWidgets import QAbstractButton, QAbstractItemView, QSizePolicy, QTableView

from magicgui.core.explain import Scene
from magicgui.core.grid import Cell
from magicgui.gui.board.layout import Layout, extent, fitting_cell, readable_cell
from magicgui.gui.board.model import BoardModel, Index, cell_of

_LARGEST_CELL = 400
_Action = QAbstractItemView.CursorAction
_MOVES = {_Action.MoveUp: (-1, 0), _Action.MoveDown: (1, 0)}
_MOVES |= {_Action.MoveLeft: (0, -1), _Action.MoveRight: (0, 1)}


class Surface(QTableView):
    arranged = Signal()

    def __init__(self, scene: Scene) -> None:
        super().__init__()
        self.table = BoardModel(scene, self)
        self._zoom: float | None = None  # a cell's side; None leaves it to the board, 0 fits
        self._cell = 1.0
        self._arranged_for: object = None
        self.overflows = False
        self.setModel(self.table)
        for header in (self.horizontalHeader(), self.verticalHeader()):
            header.hide()
            # Sharing the table's selection, a header walks every cell on select-all.
            header.setSelectionModel(QItemSelectionModel(self.table, header))
        for corner in self.findChildren(QAbstractButton):
            corner.hide()
        self.setTabKeyNavigation(False)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    @property
    def scene(self) -> Scene:
        return self.table.scene

    @property
    def places(self) -> Layout:
        scroll = self.verticalOffset(), self.horizontalOffset()
        return Layout.of(self.scene, QRectF(self.viewport().rect()), self._cell, scroll)

    def show_scene(self, scene: Scene) -> None:
        if (scene.order, scene.colouring) != (self.scene.order, self.scene.colouring):
            self._zoom = None
            self.scrollToTop()
            self.horizontalScrollBar().setValue(0)
        self.table.set_scene(scene)
        self.updateGeometries()

    def zoom_by(self, factor: float, around: QPointF | None = None) -> None:
        before = self.places
        around = around or before.area.center()
        spot = (around - before.origin) / before.cell
        cell = min(before.cell * factor, max(_LARGEST_CELL, before.cell))
        cell = cell if cell < 8 else math.ceil(cell) if factor > 1 else math.floor(cell)
        while cell > before.cell and not self._shows_enough(cell):
            cell -= 1
        self._zoom = cell if cell > self._fitting() else 0
        self.updateGeometries()
        offset = spot * self._cell - (around - self.places.area.topLeft())
        self.horizontalScrollBar().setValue(round(offset.x()))
        self.verticalScrollBar().setValue(round(offset.y()))

    def zoom_to_fit(self) -> None:
        self._zoom = 0
        self.updateGeometries()

    def zoom_to_numbers(self, around: QPointF | None = None) -> None:
        self.zoom_by(max(1.2 * readable_cell(self.scene) / self._cell, 1), around)

    def _shows_enough(self, cell: float) -> bool:
        """The margins grow with the cells, and would in the end leave only a strip of grid."""
        room = QRectF(self.contentsRect())
        area = Layout.of(self.scene, room, cell).area
        return min(area.width(), area.height()) >= min(
            0.6 * min(room.width(), room.height()), cell * self.scene.order
        )

    def _fitting(self) -> float:
        return fitting_cell(self.scene, QSizeF(self.contentsRect().size()))

    def updateGeometries(self) -> None:
        # Qt calls this dozens of times for one change of style, and again for each scroll bar.
        wanted = self.scene, self._zoom, self.contentsRect()
        if wanted == self._arranged_for:
            return
        self._arranged_for = wanted
        fit, scene = self._fitting(), self.scene
        least = readable_cell(scene) if scene.colouring == "numbers" and self._zoom is None else 0
        # Slightly small digits are better than scroll bars for the sake of a row or two.
        self._cell = max(fit, self._zoom or (round(1.2 * least) if fit < 0.85 * least else 0))
        size = extent(scene, self._cell, self.places.legible)
        room, bar = self.contentsRect(), self.verticalScrollBar().sizeHint().width()
        self.overflows = self._cell > fit
        policy = Qt.ScrollBarPolicy
        wide = self.overflows and size.width() > room.width() - bar
        tall = self.overflows and size.height() > room.height() - bar
        self.setHorizontalScrollBarPolicy(
            policy.ScrollBarAlwaysOn if wide else policy.ScrollBarAlwaysOff
        )
        self.setVerticalScrollBarPolicy(
            policy.ScrollBarAlwaysOn if tall else policy.ScrollBarAlwaysOff
        )
        # Worked out here, since a hidden board's viewport is not yet its true size.
        inside = QRectF(0, 0, room.width() - bar * tall, room.height() - bar * wide)
        area, side = Layout.of(scene, inside, self._cell).area, self._cell * scene.order
        bars = self.horizontalScrollBar(), self.verticalScrollBar()
        for scroller, shown in zip(bars, (area.width(), area.height()), strict=True):
            scroller.setRange(0, max(0, round(side - shown)))
            scroller.setPageStep(int(shown))
            scroller.setSingleStep(max(20, int(self._cell)))
        self.scrollContentsBy(0, 0)
        self.arranged.emit()

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        self.updateEditorGeometries()
        self.viewport().update()

    def horizontalOffset(self) -> int:
        return self.horizontalScrollBar().value()

    def verticalOffset(self) -> int:
        return self.verticalScrollBar().value()

    def sizeHint(self) -> QSize:
        return QSize(240, 240)

    def minimumSizeHint(self) -> QSize:
        return QSize(140, 140)

    def visualRect(self, index: Index) -> QRect:
        return self.places.rect(cell_of(index)).toAlignedRect() if index.isValid() else QRect()

    def visualRegionForSelection(self, selection: QItemSelection) -> QRegion:
        return QRegion(self.viewport().rect())

    def indexAt(self, point: QPoint) -> QModelIndex:
        places = self.places
        if not places.area.contains(point):
            return QModelIndex()
        return self.table.index(*places.nearest_cell(QPointF(point)))

    def scrollTo(self, index: Index, hint: object = None) -> None:
        if index.isValid():
            self.bring_into_view(cell_of(index))

    def bring_into_view(self, cell: Cell, border: int = 0) -> None:
        (r, c), area = cell, self.places.area
        rect = self.places.rect((r - border, c - border), (r + border, c + border))
        for bar, before, after in [
            (self.horizontalScrollBar(), rect.left() - area.left(), rect.right() - area.right()),
            (self.verticalScrollBar(), rect.top() - area.top(), rect.bottom() - area.bottom()),
        ]:
            bar.setValue(bar.value() + round(before if before < 0 else max(after, 0)))

    def moveCursor(self, action: _Action, modifiers: Qt.KeyboardModifier) -> QModelIndex:
        (r, c), last = cell_of(self.currentIndex()), self.scene.order - 1
        if r < 0 and action != _Action.MoveEnd:
            return self.table.index(0, 0)
        r, c = max(r, 0), max(c, 0)
        far = bool(modifiers & Qt.KeyboardModifier.ControlModifier)
        page = len(self.places.visible()[0])
        down, across = _MOVES.get(action) or {
            _Action.MovePageUp: (-page, 0),
            _Action.MovePageDown: (page, 0),
            _Action.MoveHome: (-last * far, -last),
            _Action.MoveEnd: (last * far, last),
        }.get(action, (0, 0))
        return self.table.index(min(max(r + down, 0), last), min(max(c + across, 0), last))

    def setSelection(self, rect: QRect, command: QItemSelectionModel.SelectionFlag) -> None:
        ends = [self.places.nearest_cell(QPointF(p)) for p in (rect.topLeft(), rect.bottomRight())]
        first, last = (self.table.index(*map(pick, *ends)) for pick in (min, max))
        self.selectionModel().select(QItemSelection(first, last), command)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.zoom_by(1.3 ** (event.angleDelta().y() / 120), event.position())
        else:
            super().wheelEvent(event)
