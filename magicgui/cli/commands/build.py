"""`build`: a magic square, or its construction."""

import sys
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from magicgui.cli.output import PICTURE_FORMATS, file_or_stdout, promised_format
from magicgui.cli.parser import Parser, number
from magicgui.cli.steps import write_steps
from magicgui.cli.streams import print_note
from magicgui.core import construct
from magicgui.core.errors import InputError, quoted
from magicgui.core.grid import Grid
from magicgui.core.text import listed, tr
from magicgui.formats import write

if TYPE_CHECKING:
    from magicgui.core.explain import Frame

_FORMATS = (*write.FORMATS, *PICTURE_FORMATS)


def add_arguments(parser: Parser) -> None:
    orders = tr("{least} to {most}", least=1, most=construct.MAX_BUILD_ORDER)
    parser.add_argument("order", metavar="N", type=int, help=orders)
    parser.add_choice("--method", "M", construct.METHODS)
    parser.add_argument(
        "--steps",
        action="store_true",
        help=tr("narrate it; to a .pdf, .gif or .tex file, draw it too"),
    )
    parser.add_argument("--total", metavar="T", type=number, help=tr("what every line is to make"))
    parser.add_argument(
        "--date", metavar="YYYY-MM-DD", help=tr("the top row of a square of order 4")
    )
    parser.add_choice("--format", "F", _FORMATS)
    parser.add_argument(
        "-o", "--output", metavar="FILE", type=file_or_stdout, help=tr("its ending sets the format")
    )


def run(options: Namespace) -> int:
    wishes = {"--total": options.total, "--date": options.date, "--method": options.method}
    given = [flag for flag, value in wishes.items() if value is not None]
    if options.steps:
        given.append("--steps")
    to_order = options.total is not None or options.date is not None
    if to_order and len(given) > 1:
        raise InputError(tr("{flags} cannot be used together.", flags=listed(given)))
    if options.steps:
        _write_steps(options)
        return 0
    path, key = options.output, _format(options.format, options.output)
    square = (
        _to_order(options) if to_order else construct.build(options.order, method=options.method)
    )
    if path is None:
        sys.stdout.writelines(write.chunks(square, key))
    elif key in PICTURE_FORMATS:
        _save_picture(square, path, key)
    else:
        write.write_file(square, path, key)
    return 0


def _to_order(options: Namespace) -> Grid:
    from magicgui.core.solve.to_order import birthday, parse_date, with_total

    if options.date is None:
        made = with_total(options.order, options.total)
    elif options.order == 4:
        made = birthday(parse_date(options.date))
    else:
        raise InputError(tr("A date fills a row of four, so a birthday square has order 4."))
    print_note(str(made.words))
    return made.square


def _write_steps(options: Namespace) -> None:
    def frames() -> "list[Frame]":
        from magicgui.gui.export.steps import construction_frames

        return construction_frames(options.order, options.method)

    def lines() -> Iterator[str]:
        return (step.text for step in construct.steps(options.order, method=options.method))

    write_steps(lines, frames, options.output, options.format)


def _format(named: str | None, path: Path | None) -> str:
    key = named or promised_format(path) or (path.suffix[1:].lower() if path else "") or "text"
    if key not in _FORMATS:
        raise InputError(
            tr(
                "There is no format {name}. Give --format one of {formats}.",
                name=quoted(key),
                formats=listed(_FORMATS, either=True),
            )
        )
    if path is None and (key in PICTURE_FORMATS or not write.FORMATS[key].is_text):
        raise InputError(tr("The {format} format needs a file: add -o square.{format}", format=key))
    return key


def _save_picture(square: Grid, path: Path, key: str) -> None:
    from magicgui.gui.startup.qt_check import start_qt

    start_qt(window=False)
    from magicgui.core.check import examine
    from magicgui.core.explain import Scene
    from magicgui.gui.export.pictures import save_picture

    save_picture([Scene(square, examine(square))], path, f".{key}")
