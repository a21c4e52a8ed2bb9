"""Print the lesson, or save it as a PDF, with or without its answers and notes."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QCheckBox, QDialog, QWidget

from magicgui.core.errors import Progress
from magicgui.core.text import tr
from magicgui.core.work.lesson import Lesson
from magicgui.gui.export.files import Files
from magicgui.gui.export.pages import print_pages, save_pdf
from magicgui.gui.kit import dialogs
from magicgui.gui.kit import widgets as w
from magicgui.gui.window.lesson.pages import lesson_pages

if TYPE_CHECKING:
    from PySide6.QtPrintSupport import QPrinter


def ask_to_print_lesson(window: QWidget, lesson: Lesson, name: str, files: Files) -> None:
    def go_on(to_printer: bool) -> None:
        def send(printer: "QPrinter", progress: Progress) -> None:
            print_pages(pages(progress=progress), printer, progress)

        def save(path: Path, _: str, progress: Progress) -> None:
            save_pdf(pages(progress=progress), path, progress)

        pages = partial(
            lesson_pages, lesson, name, answers=answers.isChecked(), notes=notes.isChecked()
        )
        dialog.accept()
        if to_printer:
            files.print(send)
        else:
            is_handout = not (answers.isChecked() or notes.isChecked())
            stem = name if is_handout else tr("{lesson} (teacher)", lesson=name)
            files.export(tr("Save a PDF"), f"{stem}.pdf", {".pdf": tr("PDF")}, save)

    dialog = QDialog(window)
    dialog.setWindowTitle(tr("Print the lesson"))
    answers, notes = QCheckBox(tr("With the answers")), QCheckBox(tr("With my notes"))
    buttons = w.row(
        w.button(tr("Print…"), "", partial(go_on, True), "primary"),
        w.button(tr("Save as PDF…"), "", partial(go_on, False)),
        w.button(tr("Cancel"), tr("Close this window (Esc)"), dialog.reject),
    )
    about = w.label(tr("Each slide has a page. For a pupils’ handout, tick nothing."))
    dialog.setLayout(layout := w.column(about, answers, notes, buttons))
    layout.setContentsMargins(16, 16, 16, 16)
    layout.setSpacing(12)
    dialogs.open_once(dialog)
