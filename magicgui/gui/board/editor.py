"""The text box that opens over a cell. Every keystroke goes straight to the grid."""

import re

from PySide6.QtCore import QAbstractItemModel, QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QLineEdit, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from magicgui.core.expression import is_expression
from magicgui.gui.board.layout import DIGIT_WIDTH
from magicgui.gui.board.model import Index

_Key, _Standard = Qt.Key, QKeySequence.StandardKey
_ALWAYS_LEAVE = {_Key.Key_Return, _Key.Key_Enter, _Key.Key_Tab, _Key.Key_Backtab, _Key.Key_Space}
_ALWAYS_LEAVE |= {_Key.Key_Up, _Key.Key_Down, _Key.Key_Escape}
_SIGNS = "-−+*×/"
_FOR_THE_GRID = (_Standard.Undo, _Standard.Redo, _Standard.Paste)


class CellEditor(QStyledItemDelegate):
    opened = Signal()
    left_by = Signal(object)  # the key event that ended the typing

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        box = QLineEdit(parent, alignment=Qt.AlignmentFlag.AlignCenter, maxLength=250)
        box.setAccessibleName(index.data(Qt.ItemDataRole.AccessibleTextRole))
        box.setText(index.data(Qt.ItemDataRole.EditRole))
        box.textEdited.connect(lambda: self.commitData.emit(box))
        box.textChanged.connect(lambda: _fit_text(box))
        self.opened.emit()
        return box

    def destroyEditor(self, editor: QWidget, index: Index) -> None:
        editor.blockSignals(True)  # It is deleted later, and a key may still be on its way to it.
        super().destroyEditor(editor, index)

    def setEditorData(self, editor: QWidget, index: Index) -> None:
        """Filled once, on opening. Refilling would turn a half-typed "1." into "1"."""

    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: Index) -> None:
        if isinstance(editor, QLineEdit) and editor.isModified():
            editor.setModified(False)
            model.setData(index, editor.text())

    def updateEditorGeometry(self, editor: QWidget, option: QStyleOptionViewItem, _: Index) -> None:
        if isinstance(editor, QLineEdit):
            editor.setGeometry(option.rect)
            _fit_text(editor)

    def eventFilter(self, box: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and isinstance(box, QLineEdit):
            if event.type() == QEvent.Type.ShortcutOverride:
                if any(event.matches(keys) for keys in _FOR_THE_GRID):
                    return True
            elif event.type() == QEvent.Type.KeyPress and _leaves(box, event):
                self.closeEditor.emit(box)
                self.left_by.emit(event)
                return True
        return super().eventFilter(box, event)


def _leaves(box: QLineEdit, event: QKeyEvent) -> bool:
    if event.key() in (_Key.Key_Left, _Key.Key_Right):
        # As in a spreadsheet: they move the caret only in text that was opened to be corrected.
        return bool(box.property("typed_over"))
    if event.key() == _Key.Key_Space and box.text().endswith(tuple(_SIGNS)):
        return False  # x + is not finished.
    return event.key() in _ALWAYS_LEAVE


def goes_on(before: str, text: str) -> bool:
    """Whether what is typed after a space belongs with what came before, as in 2 2/3 or x + 2."""
    if re.fullmatch(r"[-−+]?\d+", before) and (part := re.fullmatch(r"(\d+)/(\d+)|[¼-¾⅐-⅞]", text)):
        return not part[1] or int(part[1]) < int(part[2])
    if is_expression(before):
        return bool(re.fullmatch(rf"\+|[{_SIGNS}] ", text))
    return before[-1:].isnumeric() and text in ("+ ", "- ", "− ", "* ", "× ")


def _fit_text(box: QLineEdit) -> None:
    side = box.width()
    size = min(0.5 * side, 0.8 * side / (DIGIT_WIDTH * max(len(box.text()), 1)))
    sheet = f"font-size: {max(int(size), 9)}px;" + (" border-width: 1px;" if side < 50 else "")
    if sheet != box.styleSheet():
        box.setStyleSheet(sheet)
