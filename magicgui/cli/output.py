"""Where a command's result goes, and which format a file's name asks for."""

from argparse import ArgumentParser
from pathlib import Path
from typing import TYPE_CHECKING

from magicgui.core.text import tr
from magicgui.formats import write

if TYPE_CHECKING:
    from PySide6.QtGui import QPageSize

PICTURE_FORMATS = ("png", "svg", "pdf")
_NOT_WRITTEN = ("gif", "jpg", "jpeg", "doc", "docx", "pptx", "odt", "ods", "xls", "html")


def file_or_stdout(text: str) -> Path | None:
    """The `type` of `-o`, where "-" is standard output."""
    return None if text == "-" else Path(text)


def promised_format(path: Path | None) -> str | None:
    """What other programs will expect in a file of this name, if its ending is well known."""
    if path is None:
        return None
    ending = {"htm": "html"}.get(suffix := path.suffix[1:].lower(), suffix)
    return ending if ending in (*PICTURE_FORMATS, *_NOT_WRITTEN) else write.format_for(path)


def add_paper(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--paper", choices=["a4", "letter"], type=str.lower, help=tr("default: by locale")
    )


def paper_of(name: str | None) -> "QPageSize.PageSizeId | None":
    from PySide6.QtGui import QPageSize

    return QPageSize.PageSizeId[name.capitalize()] if name else None
