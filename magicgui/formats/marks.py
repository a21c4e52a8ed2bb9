"""Mark a class's files, a row for each grid, and save the rows for a spreadsheet."""

import csv
import io
import os
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from pathlib import Path
from typing import BinaryIO, NamedTuple

from magicgui.core.check.marking import MarkScheme
from magicgui.core.errors import InputError, Progress, unwatched
from magicgui.core.rules import Rules
from magicgui.core.text import Paragraph, tr
from magicgui.formats.atomic import name_of, replacing
from magicgui.formats.read import file_bytes, find_grids

MARK_SUFFIXES = (".csv", ".xlsx")

Rows = Iterable[Sequence[object]]


class MarkRow(NamedTuple):
    file: str
    number: int | None  # of the grid in its file, from 1; None for a file with no grid
    order: int | None
    verdict: str | None
    passed: bool
    why: str


def class_files(paths: Iterable[Path], skip: Path | None = None) -> list[Path]:
    """These files, and those in these folders at any depth, by name. Hidden ones are left out."""
    found = set()
    for path in paths:
        if not os.access(path, os.F_OK):
            raise InputError(tr('The file "{name}" does not exist.', name=name_of(path)))
        found |= set(_files_in(path)) if path.is_dir() else {path}
    if skip:  # The marks of an earlier run may lie among the work.
        found = {
            path for path in found if path.name != skip.name or path.resolve() != skip.resolve()
        }
    if not found:
        raise InputError(tr("There are no files to mark."))
    return sorted(found)


def _files_in(folder: Path) -> Iterator[Path]:
    unreadable: list[OSError] = []  # Such a folder gets a failed row.
    for parent, folders, names in os.walk(folder, onerror=unreadable.append, followlinks=True):
        inner = [Path(parent, name) for name in folders if not name.startswith(".")]
        # A link to a folder that it is in would lead on for ever. It too gets a failed row.
        above = [path.resolve() for path in (Path(parent), *Path(parent).parents)]
        loops = [path for path in inner if any(at.is_relative_to(path.resolve()) for at in above)]
        folders[:] = [path.name for path in inner if path not in loops]
        yield from loops
        for path in (Path(parent, name) for name in names if not name.startswith(".")):
            if not path.is_fifo():  # Reading one would wait for ever.
                yield path
    yield from (Path(error.filename) for error in unreadable)


def mark_files(
    files: Sequence[Path], scheme: MarkScheme, progress: Progress = unwatched
) -> Iterator[MarkRow]:
    def within_a_file(_: float) -> None:
        progress(index / len(files))

    for index, path in enumerate(files):
        progress(index / len(files))
        yield from _mark_file(path, scheme, within_a_file)


def _mark_file(path: Path, scheme: MarkScheme, progress: Progress) -> Iterator[MarkRow]:
    name = os.fsencode(path).decode(errors="replace")
    try:
        found = find_grids(file_bytes(path), progress)
    except InputError as error:
        yield MarkRow(name, None, None, None, False, str(error))
        return
    for number, reading in enumerate(found, 1):
        if isinstance(reading, InputError):
            yield MarkRow(name, number, None, None, False, str(reading))
        else:
            rules = Rules(reading.numbers, reading.total)
            verdict, passed, why = scheme.grade(reading.grid, progress, rules)
            if reading.box.reasons & {"total", "sums"}:  # They may have been meant as cells.
                why = Paragraph(why, reading.note)
            yield MarkRow(name, number, len(reading.grid), verdict, passed, str(why))


def save_marks(rows: Iterable[MarkRow], path: Path, separator: str = ",") -> None:
    columns = zip(MarkRow._fields, (36, 10, 10, 13, 10, 110), strict=True)
    save_table(list(columns), rows, path, separator)


def save_table(columns: Sequence[tuple[str, int]], rows: Rows, path: Path, separator: str) -> None:
    """As a workbook if the name asks for one, or else as CSV. Text never becomes a formula.

    Each column has a heading and a width.
    """
    with replacing(path) as file:
        if path.suffix.lower() == ".xlsx":
            _write_xlsx(columns, rows, file)
        else:
            _write_csv(chain([[heading for heading, _ in columns]], rows), file, separator)


def _write_csv(rows: Rows, file: BinaryIO, separator: str) -> None:
    def inert(value: object) -> object:
        risky = isinstance(value, str) and value.lstrip(" ").startswith(tuple("=+-@\t\r\n"))
        return f"'{value}" if risky else value

    text = io.TextIOWrapper(file, "utf-8-sig", newline="")  # Excel needs the mark to know UTF-8.
    try:
        writer = csv.writer(text, delimiter=separator)
        writer.writerows(map(inert, row) for row in rows)
    finally:
        text.detach()


def _write_xlsx(columns: Sequence[tuple[str, int]], rows: Rows, file: BinaryIO) -> None:
    from magicgui.formats.write.xlsx import workbook

    with workbook(packed := io.BytesIO()) as book:
        sheet, last = book.add_worksheet(tr("Marks")), 0
        sheet.add_write_handler(str, lambda sheet, *cell: sheet.write_string(*cell))
        sheet.write_row(0, 0, [name for name, _ in columns], book.add_format({"bold": True}))
        for last, row in enumerate(rows, 1):
            sheet.write_row(last, 0, row)
        for column, (_, width) in enumerate(columns):
            sheet.set_column(column, column, width)
        sheet.autofilter(0, 0, last, len(columns) - 1)
        sheet.freeze_panes(1, 0)
    file.write(packed.getvalue())
