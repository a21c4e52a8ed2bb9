"""File > Mark a folder: a sortable table of marks, whose rows open on Check."""

import os
from functools import partial
from pathlib import Path

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QSortFilterProxyModel, Qt, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QDialog, QTreeView, QWidget

from magicgui.core.check.marking import EXPECTATIONS, MarkScheme
from magicgui.core.construct import METHODS
from magicgui.core.errors import InputError, Progress
from magicgui.core.language import current_language
from magicgui.core.text import Message, tr
from magicgui.formats.marks import MarkRow, class_files, mark_files, save_marks
from magicgui.formats.read import Reading, file_bytes, find_grids
from magicgui.gui.board.model import Index
from magicgui.gui.kit import dialogs, theme
from magicgui.gui.kit import widgets as w
from magicgui.gui.kit.activity import Activity
from magicgui.gui.kit.feedback import Feedback

_Role = Qt.ItemDataRole
_ROOT = QModelIndex()
_HEADINGS = Message("File"), Message("Grid"), Message("Order"), Message("Mark"), Message("Why")
_MARK_COLUMN = 3


class _Marks(QAbstractTableModel):
    def __init__(self, dialog: QWidget) -> None:
        super().__init__(dialog)
        self.rows: list[MarkRow] = []
        self._dialog = dialog

    def set_rows(self, rows: list[MarkRow]) -> None:
        self.beginResetModel()
        self.rows = rows
        self.endResetModel()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return len(_HEADINGS)

    def headerData(self, section: int, _: Qt.Orientation, role: int = _Role.DisplayRole) -> object:
        return str(_HEADINGS[section]) if role == _Role.DisplayRole else None

    def data(self, index: Index, role: int = _Role.DisplayRole) -> object:
        row = self.rows[index.row()]
        if role == _Role.DisplayRole:
            mark = tr("✓ Pass") if row.passed else tr("✗ Fail")
            return (row.file, row.number, row.order, mark, row.why)[index.column()]
        if role == _Role.ForegroundRole and index.column() == _MARK_COLUMN:
            colours = theme.colours(self._dialog)
            return QColor(colours.good if row.passed else colours.bad)
        return None


class MarksDialog(QDialog):
    """It steps aside while a row is looked at, and comes back as it was."""

    opened = Signal(object, str)  # a Reading, and what its row says

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.folder, self._marks = Path(), _Marks(self)
        feedback = Feedback(self)
        self._marking, self._opening = feedback.job(self), feedback.job(self)
        self._writing = feedback.job(self, writes=True)
        schemes = [(name, MarkScheme(key)) for key, name in EXPECTATIONS.items()]
        schemes += [(method.name, MarkScheme(method=key)) for key, method in METHODS.items()]
        self.scheme = w.chooser(tr("To pass"), tr("What a grid must be to pass"), schemes)
        self.summary, self.why, activity = w.label(role="title"), w.label(), Activity()
        self.why.setMinimumHeight(3 * self.fontMetrics().height())  # so that the table holds still
        self.table = w.described(
            QTreeView(rootIsDecorated=False, uniformRowHeights=True), tr("Marks"), ""
        )
        self._sorted = QSortFilterProxyModel(self)
        self._sorted.setSourceModel(self._marks)
        self.table.setModel(self._sorted)
        self.table.sortByColumn(-1, Qt.SortOrder.AscendingOrder)
        self.table.setSortingEnabled(True)
        self.open_row = w.button(
            tr("Open on Check"), tr("Or double-click a row"), self._open, "primary"
        )
        self.save = w.button(tr("Save…"), tr("Save the marks for a spreadsheet"), self._save)
        close = w.button(tr("Close"), tr("Close this window (Esc)"), self.reject)
        for button in (self.open_row, self.save, close):
            button.setAutoDefault(False)
        top = w.row(self.summary, w.named(tr("To &pass"), self.scheme), self.scheme, equal=True)
        top.setStretch(1, 0)
        bottom = w.row(activity, w.STRETCH, self.open_row, self.save, close)
        self.setLayout(layout := w.column(top, self.table, self.why, bottom))
        layout.setContentsMargins(10, 10, 10, 10)
        self.resize(parent.size() * 0.85)

        feedback.working.connect(activity.watch)
        feedback.complained.connect(self.why.setText)
        self.scheme.activated.connect(lambda: self.mark(self.folder))
        self.table.activated.connect(self._open)
        self.table.selectionModel().currentChanged.connect(self._show_row)
        self._marking.stopped.connect(lambda: self.summary.setText(tr("Stopped.")))
        self._marking.refused.connect(self.summary.clear)
        self.finished.connect(self._marking.cancel)

    def mark(self, folder: Path) -> None:
        def work(progress: Progress) -> list[MarkRow]:
            rows = mark_files(class_files([folder]), scheme, progress)
            return [row._replace(file=os.path.relpath(row.file, folder)) for row in rows]

        self.folder, scheme = folder, self.scheme.currentData()
        self.setWindowTitle(tr("Marks for {folder}", folder=folder.name))
        self._marked([])
        self._marking.run(work, self._marked, tr("Marking"))

    def _marked(self, rows: list[MarkRow]) -> None:
        self._marks.set_rows(rows)
        passed = sum(row.passed for row in rows)
        self.summary.setText(
            tr("{passed:,} of {all:,} passed.", passed=passed, all=len(rows)) if rows else ""
        )
        self.save.setEnabled(bool(rows))
        for column in range(len(_HEADINGS) - 1):
            self.table.resizeColumnToContents(column)
        self.table.setColumnWidth(0, min(self.table.columnWidth(0), self.width() // 3))
        self.table.setFocus()
        self.table.setCurrentIndex(self._sorted.index(0, 0))
        self._show_row()

    @property
    def _row(self) -> MarkRow | None:
        index = self._sorted.mapToSource(self.table.currentIndex())
        return self._marks.rows[index.row()] if index.isValid() else None

    def _show_row(self) -> None:
        row = self._row
        self.why.setText(row.why if row else "")
        self.open_row.setEnabled(bool(row and row.order))

    def _open(self) -> None:
        if (row := self._row) and row.order and row.number:
            work = partial(_read_again, self.folder / row.file, row.number)
            words = tr(
                "{file}, grid {number}: {why}", file=row.file, number=row.number, why=row.why
            )
            self._opening.run(work, lambda reading: self._leave_for(reading, words), tr("Reading"))

    def _leave_for(self, reading: Reading, words: str) -> None:
        self.hide()
        self.opened.emit(reading, words)

    def _save(self) -> None:
        def write(path: Path, *_: object) -> None:
            # Where the comma is the decimal mark, Excel expects semicolons.
            save_marks(rows, path, ";" if current_language().decimal_mark == "," else ",")

        rows, kinds = self._marks.rows, {".xlsx": tr("Excel workbook"), ".csv": tr("CSV")}
        title, say = tr("Save the marks"), self.why.setText
        dialogs.ask_to_save(self, title, tr("marks"), kinds, self._writing, write, say)


def _read_again(path: Path, number: int, progress: Progress) -> Reading:
    for reading in find_grids(file_bytes(path), progress)[number - 1 : number]:
        if isinstance(reading, Reading):
            return reading
    raise InputError(tr("The file has changed since it was marked."))
