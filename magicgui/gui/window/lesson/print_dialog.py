"""Print the lesson, or save it as a PDF or a web page, with or without its notes."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QCheckBox, QDialog, QWidget

from magicgui.core.errors import Progress
from magicgui.core.text import tr
from magicgui.core.work.lesson import Lesson
from magicgui.gui.export.files import Files
from magicgui.gui.export.pages import print_pages, save_pdf
from magicgui.gui.export.web.page import page_kinds, save_page
from magicgui.gui.kit import dialogs
from magicgui.gui.kit import widgets as w
from magicgui.gui.window.lesson.pages import lesson_pages
from magicgui.gui.window.lesson.web_page import lesson_page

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
        if to_printer:
            files.print(send)
        else:
            is_handout = not (answers.isChecked() or notes.isChecked())
            stem = name if is_handout else tr("{lesson} (teacher)", lesson=name)
            files.export(tr("Save a PDF"), f"{stem}.pdf", {".pdf": tr("PDF")}, save)

    answers, notes = QCheckBox(tr("With the answers")), QCheckBox(tr("With my notes"))
    about = tr("Each slide has a page. For a pupils’ handout, tick nothing.")
    buttons = {tr("Print…"): partial(go_on, True), tr("Save as PDF…"): partial(go_on, False)}
    _ask(window, tr("Print the lesson"), about, [answers, notes], buttons)


def ask_to_save_page(window: QWidget, lesson: Lesson, name: str, files: Files) -> None:
    def go_on() -> None:
        def save(path: Path, _: str, progress: Progress) -> str:
            page, left_out = lesson_page(lesson, name, notes=with_notes, progress=progress)
            save_page(page, path)
            return left_out

        with_notes = notes.isChecked()
        files.export(title, f"{name}.html", page_kinds(), save)

    title, notes = tr("Save as a web page"), QCheckBox(tr("With my notes"))
    about = tr(
        "One file that steps through the lesson, answers and all, on any tablet or computer."
    )
    _ask(window, title, about, [notes], {tr("Save…"): go_on})


def _ask(
    window: QWidget,
    title: str,
    about: str,
    choices: list[QCheckBox],
    actions: Mapping[str, Callable[[], None]],
) -> None:
    def act(action: Callable[[], None]) -> None:
        dialog.accept()
        action()

    dialog = QDialog(window)
    dialog.setWindowTitle(title)
    buttons = [w.button(text, "", partial(act, action)) for text, action in actions.items()]
    w.set_role(buttons[0], "primary")
    cancel = w.button(tr("Cancel"), tr("Close this window (Esc)"), dialog.reject)
    label = w.label(about)
    label.setMinimumWidth(48 * label.fontMetrics().averageCharWidth())  # or the title is cut
    dialog.setLayout(layout := w.column(label, *choices, w.row(*buttons, cancel)))
    layout.setContentsMargins(16, 16, 16, 16)
    layout.setSpacing(12)
    dialogs.open_once(dialog)
