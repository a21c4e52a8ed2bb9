"""`mark`: a row for each grid in a class's files."""

import json
from argparse import Namespace
from collections import Counter, deque
from collections.abc import Iterator
from pathlib import Path

from magicgui.cli.output import file_or_stdout
from magicgui.cli.parser import Parser
from magicgui.cli.streams import show_progress
from magicgui.core.check.marking import EXPECTATIONS, MarkScheme
from magicgui.core.construct import METHODS
from magicgui.core.errors import InputError, one_line
from magicgui.core.text import listed, tr
from magicgui.formats.marks import MARK_SUFFIXES, MarkRow, class_files, mark_files, save_marks


def add_arguments(parser: Parser) -> None:
    parser.add_argument("paths", metavar="PATH", nargs="+", type=Path, help=tr("files or folders"))
    parser.add_choice("--expect", "E", EXPECTATIONS, default="normal")
    parser.add_choice("--method", "M", METHODS)
    parser.add_json()
    about = tr("write the marks, as CSV or xlsx")
    parser.add_argument("-o", "--output", metavar="FILE", type=file_or_stdout, help=about)
    about = tr("between the columns of a CSV: , or ;")
    parser.add_argument("--separator", metavar="S", choices=[",", ";"], default=",", help=about)


def run(options: Namespace) -> int:
    scheme, output = MarkScheme(options.expect, options.method), options.output
    if output and output.suffix.lower() not in MARK_SUFFIXES:
        raise InputError(
            tr(
                "The name after -o must end in {endings}.",
                endings=listed(MARK_SUFFIXES, either=True),
            )
        )
    files, passes = class_files(options.paths, skip=output), Counter[bool]()

    def printed() -> Iterator[MarkRow]:
        """Each row is printed and saved as it comes, so that none is kept."""
        for row in mark_files(
            files, scheme, lambda share: show_progress(tr("Marking: {share:.0%}", share=share))
        ):
            show_progress("")
            if options.json:
                print(",\n" if passes else "[", json.dumps(row._asdict()), sep="", end="")
            elif not output:
                print(_line(row))
            passes[row.passed] += 1
            yield row

    if output:
        save_marks(printed(), output, options.separator)
    else:
        deque(printed(), maxlen=0)
    if options.json:
        print("]")
    else:
        print(tr("{passed:,} of {all:,} passed.", passed=passes[True], all=passes.total()))
    return int(passes[False] > 0)


def _line(row: MarkRow) -> str:
    where = one_line(row.file if row.number is None else f"{row.file} #{row.number}")
    if row.passed:
        return tr("pass  {where}: {why}", where=where, why=row.why)
    return tr("FAIL  {where}: {why}", where=where, why=row.why)
