"""`lesson`: a lesson's slides as a PDF or a web page."""

from argparse import Namespace
from pathlib import Path

from magicgui.cli.output import add_paper, file_or_stdout, paper_of, promised_format
from magicgui.cli.parser import Parser
from magicgui.cli.streams import print_note, show_progress
from magicgui.core.errors import InputError
from magicgui.core.text import tr
from magicgui.formats.lesson import load_lesson
from magicgui.gui.startup.qt_check import start_qt


def add_arguments(parser: Parser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path)
    parser.add_argument("--answers", action="store_true", help=tr("with each slide's answer"))
    parser.add_argument("--notes", action="store_true", help=tr("with the teacher's notes"))
    add_paper(parser)
    parser.add_argument(
        "-o", "--output", metavar="FILE.pdf|.html", type=file_or_stdout, required=True
    )


def run(options: Namespace) -> int:
    kind = promised_format(options.output)
    if kind not in ("pdf", "html"):
        raise InputError(
            tr("A lesson is a PDF or a web page: give -o a name such as a.pdf or a.html")
        )
    lesson, title = load_lesson(options.file), options.file.stem
    start_qt(window=False)
    from magicgui.gui.export.pages import save_pdf
    from magicgui.gui.export.web.page import save_page
    from magicgui.gui.kit.language import font_warning
    from magicgui.gui.window.lesson.pages import lesson_pages
    from magicgui.gui.window.lesson.web_page import lesson_page

    def report(share: float) -> None:
        show_progress(tr("Making pages: {share:.0%}", share=share))

    if kind == "html":
        page, note = lesson_page(lesson, title, notes=options.notes, progress=report)
        save_page(page, options.output)
    else:
        choices = {"answers": options.answers, "notes": options.notes}
        pages = lesson_pages(
            lesson, title, **choices, paper=paper_of(options.paper), progress=report
        )
        save_pdf(pages, options.output)
        note = font_warning(*lesson.own_words(options.notes))
    show_progress("")
    if note:
        print_note(note)
    return 0
