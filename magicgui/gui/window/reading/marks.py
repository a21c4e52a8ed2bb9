"""File > Mark a folder: a sortable table of marks, whose rows open on Check."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QTableView, QWidget

from magicgui.core.check.marking import EXPECTATIONS, MarkScheme
from magicgui.core.construct import METHODS
from magicgui.core.errors import InputError, Progress
from magicgui.core.text import Message, tr
from magicgui.formats.marks import MarkRow, class_files, mark_files, save_marks
from magicgui.formats.read import Reading, file_bytes, find_grids
from magicgui.gui.kit import widgets as w
from magicgui.gui.window.reading.marks_table import MarksTable, Verdict

_HEADINGS = Message("File"), Message("Grid"), Message("Order"), Message("Mark"), Message("Why")


class MarksDialog(MarksTable):
    """It steps aside while a row is looked at, and comes back as it was."""

    opened = Signal(object, str)  # a Reading, and what its row says

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.folder, self._opening = Path(), self.feedback.job(self)
        self._rows: list[MarkRow] = []
        schemes = [(name, MarkScheme(key)) for key, name in EXPECTATIONS.items()]
        schemes += [(method.name, MarkScheme(method=key)) for key, method in METHODS.items()]
        self.scheme = w.chooser(tr("To pass"), tr("What a grid must be to pass"), schemes)
        self.open_row = w.button(
            tr("Open on Check"), tr("Or double-click a row"), self._open, "primary"
        )
        top = w.row(self.summary, w.named(tr("To &pass"), self.scheme), self.scheme, equal=True)
        top.setStretch(1, 0)
        self.arrange(top, self.open_row)
        self.scheme.activated.connect(lambda: self.mark(self.folder))
        self.table.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.table.activated.connect(self._open)

    def mark(self, folder: Path) -> None:
        def work(progress: Progress) -> list[MarkRow]:
            rows = mark_files(class_files([folder]), scheme, progress)
            return [row._replace(file=os.path.relpath(row.file, folder)) for row in rows]

        self.folder, scheme = folder, self.scheme.currentData()
        self.setWindowTitle(tr("Marks for {folder}", folder=folder.name))
        self._marked([])
        self.marking.run(work, self._marked, tr("Marking"))

    def _marked(self, rows: list[MarkRow]) -> None:
        def cells(row: MarkRow) -> tuple[object, ...]:
            mark = Verdict(tr("✓ Pass"), "good") if row.passed else Verdict(tr("✗ Fail"), "bad")
            return row.file, row.number, row.order, mark, row.why

        self._rows, passed = rows, sum(row.passed for row in rows)
        summary = tr("{passed:,} of {all:,} passed.", passed=passed, all=len(rows))
        self.fill(_HEADINGS, list(map(cells, rows)), summary)

    @property
    def _row(self) -> MarkRow | None:
        return self._rows[self.choice.row()] if self.choice.isValid() else None

    def show_choice(self) -> None:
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

    def saver(self) -> Callable[[Path, str], None]:
        return partial(save_marks, self._rows)


def _read_again(path: Path, number: int, progress: Progress) -> Reading:
    for reading in find_grids(file_bytes(path), progress)[number - 1 : number]:
        if isinstance(reading, Reading):
            return reading
    raise InputError(tr("The file has changed since it was marked."))
