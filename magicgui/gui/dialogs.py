"""The standard dialogs. None of them blocks: each calls back with its answer."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QPageSize
from PySide6.QtWidgets import QApplication, QDialog, QFileDialog, QMessageBox, QWidget

if TYPE_CHECKING:
    from PySide6.QtPrintSupport import QPrinter


def open_once(dialog: QDialog) -> None:
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.open()


def ask_what_to_open(parent: QWidget, then: Callable[[Path], None]) -> None:
    dialog = QFileDialog(parent, "Open a grid")
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.fileSelected.connect(lambda name: then(Path(name)))
    open_once(dialog)


def ask_where_to_save(
    parent: QWidget, title: str, name: str, kinds: dict[str, str], then: Callable[[Path, str], None]
) -> None:
    """`kinds` names each suffix. `then` gets the suffix that was typed, or else the one chosen."""
    suffixes = {f"{label} (*{suffix})": suffix for suffix, label in kinds.items()}
    dialog = QFileDialog(parent, title)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setNameFilters(list(suffixes))
    dialog.setDefaultSuffix(next(iter(kinds)))
    dialog.selectFile(name)
    dialog.filterSelected.connect(lambda chosen: dialog.setDefaultSuffix(suffixes[chosen]))

    def selected(file: str) -> None:
        typed = [suffix for suffix in kinds if suffix.lower() == Path(file).suffix.lower()]
        then(Path(file), typed[0] if typed else f".{dialog.defaultSuffix()}")

    dialog.fileSelected.connect(selected)
    open_once(dialog)


def ask_for_printer(
    parent: QWidget, paper: QPageSize.PageSizeId, then: Callable[["QPrinter"], None]
) -> None:
    from PySide6.QtPrintSupport import QPrintDialog, QPrinter

    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setPageSize(QPageSize(paper))
    dialog = QPrintDialog(printer, parent)
    dialog.setOption(QPrintDialog.PrintDialogOption.PrintPageRange, False)
    dialog.finished.connect(lambda accepted: then(printer) if accepted else None)
    open_once(dialog)


def show_failure(parent: QWidget, details: str) -> None:
    """The last resort, for an error that nobody expected."""
    if parent.findChild(QMessageBox, "failure"):  # An error in painting would repeat for ever.
        return
    box = QMessageBox(
        QMessageBox.Icon.Warning, "Magic Squares", "Something went wrong.", parent=parent
    )
    box.setObjectName("failure")
    box.setInformativeText("Your grids are safe, and you can carry on.")
    box.setDetailedText(details)
    copy = box.addButton("Copy details", QMessageBox.ButtonRole.ActionRole)
    copy.clicked.connect(lambda: QApplication.clipboard().setText(details))
    box.setDefaultButton(box.addButton(QMessageBox.StandardButton.Close))
    open_once(box)
