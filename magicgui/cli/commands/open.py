"""`open`: the window."""

from pathlib import Path
from typing import TYPE_CHECKING

from magicgui.gui.startup.qt_check import start_qt

if TYPE_CHECKING:
    from argparse import Namespace

    from magicgui.cli.parser import Parser


def add_arguments(parser: "Parser") -> None:
    parser.add_argument("file", metavar="FILE", type=Path)


def run(options: "Namespace") -> int:
    return show_window(options.file, options.lang)


def show_window(file: Path | None, language: str | None) -> int:
    application = start_qt(window=True)
    from magicgui.gui.startup import app  # only now, since it needs a Qt that loads

    return app.run(application, file, language)
