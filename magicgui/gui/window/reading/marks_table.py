"""A sortable table of marks, with the reason for the chosen one under it."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QSortFilterProxyModel, Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QDialog, QPushButton, QTableView, QWidget

from magicgui.core.language import current_language
from magicgui.core.text import tr
from magicgui.gui.board.model import Index
from magicgui.gui.kit import dialogs, theme
from magicgui.gui.kit import widgets as w
from magicgui.gui.kit.activity import Activity
from magicgui.gui.kit.feedback import Feedback

_Role = Qt.ItemDataRole
_ROOT = QModelIndex()


class Verdict(NamedTuple):
    text: str
    colour: str  # its name in the theme


class _Model(QAbstractTableModel):
    def __init__(self, dialog: QWidget) -> None:
        super().__init__(dialog)
        self.headings: Sequence[object] = ()
        self.rows: Sequence[Sequence[object]] = ()
        self._dialog = dialog

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return len(self.headings)

    def headerData(
        self, section: int, way: Qt.Orientation, role: int = _Role.DisplayRole
    ) -> object:
        is_heading = role == _Role.DisplayRole and way == Qt.Orientation.Horizontal
        return str(self.headings[section]) if is_heading else None

    def data(self, index: Index, role: int = _Role.DisplayRole) -> object:
        value = self.rows[index.row()][index.column()]
        if role == _Role.TextAlignmentRole and not isinstance(value, str):
            return Qt.AlignmentFlag.AlignCenter
        if not isinstance(value, Verdict):
            return value if role == _Role.DisplayRole else None
        if role == _Role.ForegroundRole:
            return QColor(getattr(theme.colours(self._dialog), value.colour))
        return value.text if role == _Role.DisplayRole else None


class MarksTable(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._model, self._sorted = _Model(self), QSortFilterProxyModel(self)
        self.feedback = Feedback(self)
        self.marking, self.writing = self.feedback.job(self), self.feedback.job(self, writes=True)
        self.summary, self.why = w.label(role="title"), w.label()
        self.why.setMinimumHeight(3 * self.fontMetrics().height())  # so that the table holds still
        self.table = w.described(QTableView(wordWrap=False, showGrid=False), tr("Marks"), "")
        self.table.setObjectName("marks")
        self._sorted.setSourceModel(self._model)
        self.table.setModel(self._sorted)
        self.table.verticalHeader().hide()
        self.table.horizontalHeader().setStretchLastSection(True)
        self.table.horizontalHeader().setMinimumSectionSize(1)
        self.table.horizontalHeader().setHighlightSections(False)
        self.table.setTabKeyNavigation(False)
        self.table.setAlternatingRowColors(True)
        self.table.sortByColumn(-1, Qt.SortOrder.AscendingOrder)
        self.table.setSortingEnabled(True)
        self.table.horizontalHeader().setSortIndicatorShown(False)
        self.save = w.button(tr("Save…"), tr("Save the marks for a spreadsheet"), self._ask_to_save)
        self.resize(parent.size() * 0.92)
        self.feedback.complained.connect(self.why.setText)
        self.table.selectionModel().currentChanged.connect(self.show_choice)
        self.marking.stopped.connect(lambda: self.summary.setText(tr("Stopped.")))
        self.finished.connect(self.marking.cancel)

    def arrange(self, top: w.Part, *buttons: QPushButton, below: QWidget | None = None) -> None:
        close = w.button(tr("Close"), tr("Close this window (Esc)"), self.reject)
        self.feedback.working.connect((activity := Activity()).watch)
        bottom = w.row(activity, w.STRETCH, *buttons, self.save, close)
        self.setLayout(
            layout := w.column(top, self.table, self.why, *filter(None, [below]), bottom)
        )
        layout.setContentsMargins(10, 10, 10, 10)
        for each in self.findChildren(QPushButton):
            each.setAutoDefault(False)

    def fill(
        self, headings: Sequence[object], rows: Sequence[Sequence[object]], summary: str
    ) -> None:
        self._model.beginResetModel()
        self._model.headings, self._model.rows = headings, rows
        self._model.endResetModel()
        self.summary.setText(summary if rows else "")
        self.save.setEnabled(bool(rows))
        self.table.horizontalHeader().setResizeContentsPrecision(50)
        for column in range(len(headings) - 1):
            # Qt's own width keeps room for the arrow of sorting, and twenty cases would not fit.
            heading = self.fontMetrics().horizontalAdvance(f"{headings[column]}M")
            self.table.setColumnWidth(column, max(heading, self.table.sizeHintForColumn(column)))
        self.table.setColumnWidth(0, min(self.table.columnWidth(0), self.width() // 3))
        self.table.setFocus()
        self.table.setCurrentIndex(self._sorted.index(0, 0))
        self.show_choice()

    def choose(self, row: int, column: int) -> None:
        self.table.setCurrentIndex(self._sorted.mapFromSource(self._model.index(row, column)))

    @property
    def choice(self) -> QModelIndex:
        """The chosen cell, as it was before sorting."""
        return self._sorted.mapToSource(self.table.currentIndex())

    def show_choice(self) -> None:
        raise NotImplementedError

    def saver(self) -> Callable[[Path, str], None]:
        """What writes the marks now on show to a path, given the separator for a CSV."""
        raise NotImplementedError

    def _ask_to_save(self) -> None:
        # Where the comma is the decimal mark, Excel expects semicolons.
        save, separator = self.saver(), ";" if current_language().decimal_mark == "," else ","
        kinds, title = {".xlsx": tr("Excel workbook"), ".csv": tr("CSV")}, tr("Save the marks")
        dialogs.ask_to_save(
            self,
            title,
            tr("marks"),
            kinds,
            self.writing,
            lambda path, *_: save(path, separator),
            self.why.setText,
        )
