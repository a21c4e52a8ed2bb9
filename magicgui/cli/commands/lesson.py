"""`lesson`: a lesson's slides as a PDF."""

from argparse import Namespace
from pathlib import Path

from magicgui.cli.output import add_paper, file_or_stdout, paper_of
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
    parser.add_argument("-o", "--output", metavar="FILE.pdf", type=file_or_stdout, required=True)


def run(options: Namespace) -> int:
    if options.output is None or options.output.suffix.lower() != ".pdf":
        raise InputError(tr("A lesson is printed as a PDF file: give -o a name such as lesson.pdf"))
    lesson = load_lesson(options.file)
    start_qt(window=False)
    from magicgui.gui.export.pages import save_pdf
    from magicgui.gui.kit.language import font_warning
    from magicgui.gui.window.lesson.pages import lesson_pages

    pages = lesson_pages(
        lesson,
        options.file.stem,
        answers=options.answers,
        notes=options.notes,
        paper=paper_of(options.paper),
        progress=lambda share: show_progress(tr("Making pages: {share:.0%}", share=share)),
    )
    show_progress("")
    save_pdf(pages, options.output)
    if note := font_warning(*lesson.own_words(options.notes)):
        print_note(note)
    return 0
