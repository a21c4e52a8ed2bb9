"""The standard dialogs. None of them blocks: each calls back with its answer."""

import os
import re
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QPageSize
from PySide6.QtWidgets import QApplication, QDialog, QFileDialog, QMessageBox, QWidget

from magicgui.core.errors import Progress, quoted
from magicgui.core.text import listed, tr
from magicgui.gui.kit.jobs import Job

if TYPE_CHECKING:
    from PySide6.QtPrintSupport import QPrinter

_NOT_IN_NAMES = re.compile(r'[\\/:*?"<>|]')  # on Windows
_ENDING = re.compile(r"(\.[A-Za-z]\w*)?")


def open_once(dialog: QDialog) -> None:
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    QDialog.open(dialog)  # In PySide, a print dialog's own `open` demands a slot.


def _file_dialog(parent: QWidget, title: str) -> QFileDialog:
    """It starts in the folder of the last file chosen."""
    app = QApplication.instance()
    assert app is not None
    dialog = QFileDialog(parent, title, app.property("folder") or "")
    dialog.fileSelected.connect(lambda file: app.setProperty("folder", str(Path(file).parent)))
    return dialog


def ask_what_to_open(parent: QWidget, then: Callable[[Path], None]) -> None:
    dialog = _file_dialog(parent, tr("Open a grid or a lesson"))
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.fileSelected.connect(lambda name: then(Path(name)))
    open_once(dialog)


def ask_for_folder(parent: QWidget, title: str, then: Callable[[Path], None]) -> None:
    dialog = _file_dialog(parent, title)
    dialog.setFileMode(QFileDialog.FileMode.Directory)
    dialog.fileSelected.connect(lambda name: then(Path(name)))
    open_once(dialog)


def ask_where_to_save(
    parent: QWidget,
    title: str,
    name: str,
    kinds: dict[str, str],
    then: Callable[[Path, str], None],
    complain: Callable[[str], object],
) -> None:
    """`kinds` names each suffix. `then` gets the suffix that was typed, or else the one chosen."""
    suffixes = {f"{label} (*{suffix})": suffix for suffix, label in kinds.items()}
    dialog = _file_dialog(parent, title)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setNameFilters(list(suffixes))
    dialog.setDefaultSuffix(next(iter(kinds)))
    dialog.selectFile(name)
    dialog.filterSelected.connect(lambda chosen: dialog.setDefaultSuffix(suffixes[chosen]))

    def selected(file: str) -> None:
        path = Path(file)
        whole = Path(f"{file}.{dialog.defaultSuffix()}")
        # The dot of "Unit 1.2" begins no ending. Nobody has agreed to replace that file, though.
        if not (_ENDING.fullmatch(path.suffix) or os.path.lexists(whole)):
            path = whole
        typed = path.suffix or whole.suffix
        if known := [suffix for suffix in kinds if suffix.lower() == typed.lower()]:
            then(path, known[0])
        else:
            facts = {"name": quoted(path.name), "endings": listed(kinds, either=True)}
            complain(tr("{name} was not saved. End its name with {endings}", **facts))

    dialog.fileSelected.connect(selected)
    open_once(dialog)


def ask_to_save(
    parent: QWidget,
    title: str,
    name: str,
    kinds: dict[str, str],
    job: Job,
    write: Callable[[Path, str, Progress], object],
    say: Callable[[str], object],
) -> None:
    """Have `job` `write` the chosen file, given its suffix, and `say` that it is saved.

    If `write` gives words, they are said too.
    """

    def begin(path: Path, suffix: str) -> None:
        def saved(note: object) -> None:
            has_note = isinstance(note, str) and note
            facts = {"name": path.name, "note": note}
            say(tr("Saved {name}. {note}", **facts) if has_note else tr("Saved {name}", **facts))

        job.run(partial(write, path, suffix), saved, tr("Saving"))

    name = " ".join(_NOT_IN_NAMES.sub(" ", name).split())
    ask_where_to_save(parent, title, name, kinds, begin, job.refused.emit)


def ask_to_print(
    parent: QWidget,
    paper: QPageSize.PageSizeId,
    job: Job,
    work: Callable[["QPrinter", Progress], None],
    say: Callable[[str], object],
) -> None:
    """Have `job` do `work` on the chosen printer, or on a PDF, and `say` where the pages went."""
    from PySide6.QtPrintSupport import QPrintDialog, QPrinter

    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setPageSize(QPageSize(paper))

    def begin(*, quick: bool = False) -> None:
        name = Path(printer.outputFileName()).name
        news = tr("Saved {name}", name=name) if name else tr("Sent to the printer")
        job.run(partial(work, printer), lambda _: say(news), tr("Printing"), quick=quick)

    def to_file(path: Path, _: str) -> None:
        printer.setOutputFileName(str(path))
        begin()

    def answered(accepted: int) -> None:
        if accepted:
            # For "Open in Preview", Qt opens the file on the next turn of the event loop.
            begin(quick=sys.platform == "darwin" and bool(printer.outputFileName()))

    # With no printer, Qt's dialog offers a PDF on Linux, and elsewhere never appears.
    if sys.platform != "linux" and printer.outputFormat() != QPrinter.OutputFormat.NativeFormat:
        _offer_pdf(parent, to_file, job.refused.emit)
        return
    dialog = QPrintDialog(printer, parent)
    dialog.setOption(QPrintDialog.PrintDialogOption.PrintPageRange, False)
    dialog.finished.connect(answered)
    open_once(dialog)


def _offer_pdf(
    parent: QWidget, then: Callable[[Path, str], None], complain: Callable[[str], object]
) -> None:
    title, button = tr("Magic Squares"), QMessageBox.StandardButton
    words = tr("This computer has no printer. Save a PDF, to print somewhere else?")
    box = QMessageBox(QMessageBox.Icon.Question, title, words, button.Save | button.Cancel, parent)

    def answered(answer: int) -> None:
        if answer == button.Save:
            kinds = {".pdf": tr("PDF")}
            ask_where_to_save(parent, tr("Save a PDF"), title, kinds, then, complain)

    box.finished.connect(answered)
    open_once(box)
