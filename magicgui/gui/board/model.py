"""A scene as a Qt table, for selection, editing and screen readers."""

from PySide6.QtCore import (
    QAbstractTableModel,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    Qt,
    Signal,
)

from magicgui.core.exact import as_typed
from magicgui.core.explain import Scene
from magicgui.core.grid import Cell, Line, place
from magicgui.core.text import tr

Index = QModelIndex | QPersistentModelIndex

# Looking these up costs microseconds, and Qt asks for them in loops.
_ROLE = Qt.ItemDataRole
_DISPLAY, _EDIT, _TIP = _ROLE.DisplayRole, _ROLE.EditRole, _ROLE.ToolTipRole
_NAME, _DESCRIPTION = _ROLE.AccessibleTextRole, _ROLE.AccessibleDescriptionRole
_FIXED = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
_OPEN = _FIXED | Qt.ItemFlag.ItemIsEditable
_NOTHING = Qt.ItemFlag.NoItemFlags
_ROOT = QModelIndex()


def cell_of(index: Index) -> Cell:
    return index.row(), index.column()


def _about(cell: Cell, content: str) -> str:
    return tr("{place:capital}: {content}", place=place(cell), content=content)


class BoardModel(QAbstractTableModel):
    typed = Signal(object, str)  # a cell, and its new text

    def __init__(self, scene: Scene, parent: QObject) -> None:
        super().__init__(parent)
        self.scene = scene
        self.editable = False

    def set_scene(self, scene: Scene) -> None:
        if scene.order == self.scene.order:
            self.scene, last = scene, scene.order - 1
            self.dataChanged.emit(self.index(0, 0), self.index(last, last))
        else:
            self.beginResetModel()
            self.scene = scene
            self.endResetModel()

    def is_open(self, cell: Cell) -> bool:
        return self.editable and cell not in self.scene.locked

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else self.scene.order

    def columnCount(self, parent: Index = _ROOT) -> int:
        return self.rowCount(parent)

    def flags(self, index: Index) -> Qt.ItemFlag:
        if not index.isValid():
            return _NOTHING
        return _OPEN if self.is_open(cell_of(index)) else _FIXED

    def data(self, index: Index, role: int = _DISPLAY) -> str | None:
        if not index.isValid():
            return None
        scene, cell = self.scene, cell_of(index)
        if role == _DISPLAY:
            return scene.text(cell)
        if role == _EDIT:
            value = scene.grid.item(cell)
            return scene.text(cell) if value is None else as_typed(value)
        if role == _NAME:
            extras = [scene.notes.get(cell), tr("given") if cell in scene.locked else None]
            return _about(cell, ", ".join(filter(None, [scene.text(cell) or tr("blank"), *extras])))
        if role == _DESCRIPTION and scene.report and not scene.ticks_only:
            totals = scene.total(Line("row", cell[0])), scene.total(Line("column", cell[1]))
            row, column = (total.text if total else "?" for total in totals)
            return tr("Row total {row}, column total {column}", row=row, column=column)
        if role == _TIP and scene.grid.item(cell) is not None:
            hard_to_read = scene.order > 20 or len(scene.text(cell)) > 8
            return _about(cell, scene.text(cell)) if hard_to_read else None
        return None

    def setData(self, index: Index, value: object, role: int = _EDIT) -> bool:
        if role != _EDIT or not index.isValid() or not self.is_open(cell_of(index)):
            return False
        self.typed.emit(cell_of(index), str(value))
        return True
