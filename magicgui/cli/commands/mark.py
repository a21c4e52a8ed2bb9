"""`mark`: a row for each grid in a class's files; or, with cases, for each student."""

import json
from argparse import Namespace
from collections import Counter, deque
from collections.abc import Iterator
from pathlib import Path

from magicgui.cli.output import file_or_stdout
from magicgui.cli.parser import Parser
from magicgui.cli.streams import print_note, show_progress
from magicgui.core.check.marking import EXPECTATIONS, MarkScheme
from magicgui.core.construct import METHODS
from magicgui.core.errors import InputError, one_line
from magicgui.core.text import listed, tr
from magicgui.formats.marks import MARK_SUFFIXES, MarkRow, class_files, mark_files, save_marks


def add_arguments(parser: Parser) -> None:
    parser.add_argument("paths", metavar="PATH", nargs="+", type=Path, help=tr("files or folders"))
    parser.add_choice("--expect", "E", EXPECTATIONS)
    parser.add_choice("--method", "M", METHODS)
    about = tr("mark each student’s NAME.out files against these cases")
    parser.add_argument("--cases", metavar="DIR", type=Path, help=about)
    about = tr("with --cases, write a page for each student")
    parser.add_argument("--feedback", metavar="DIR", type=Path, help=about)
    parser.add_json()
    about = tr("write the marks, as CSV or xlsx")
    parser.add_argument("-o", "--output", metavar="FILE", type=file_or_stdout, help=about)
    about = tr("between the columns of a CSV: , or ;")
    parser.add_argument("--separator", metavar="S", choices=[",", ";"], default=",", help=about)


def run(options: Namespace) -> int:
    scheme, output = MarkScheme(options.expect or "normal", options.method), options.output
    if output and output.suffix.lower() not in MARK_SUFFIXES:
        raise InputError(
            tr(
                "The name after -o must end in {endings}.",
                endings=listed(MARK_SUFFIXES, either=True),
            )
        )
    if options.cases:
        return _mark_students(options)
    if options.feedback:
        raise InputError(tr("--feedback needs --cases."))
    files, passes = class_files(options.paths, skip=output), Counter[bool]()

    def printed() -> Iterator[MarkRow]:
        """Each row is printed and saved as it comes, so that none is kept."""
        for row in mark_files(files, scheme, _progress):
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


def _progress(share: float) -> None:
    show_progress(tr("Marking: {share:.0%}", share=share))


def _mark_students(options: Namespace) -> int:
    from magicgui.formats.assignment import report
    from magicgui.formats.assignment.cases import read_cases
    from magicgui.formats.assignment.students import mark_students, student_folders

    if options.expect or options.method:
        raise InputError(tr("The cases say what passes, so leave out --expect and --method."))
    cases = read_cases(options.cases)
    own = [path for path in (options.cases, options.feedback, options.output) if path]
    folders, note = student_folders(options.paths, skip=own)
    students = list(mark_students(folders, cases, _progress))
    show_progress("")
    if options.output:
        report.save_students(students, cases, options.output, options.separator)
    if options.feedback:
        report.write_feedback(students, cases, options.feedback)
    if options.json:
        rows = (json.dumps(report.as_json(student)) for student in students)
        print("[", ",\n".join(rows), "]", sep="")
    elif options.output:
        print(report.summary(students))
    else:
        print(*report.as_text(students, cases), sep="\n")
    if note:
        print_note(note)
    return int(any(student.passed < len(student.cases) for student in students))


def _line(row: MarkRow) -> str:
    where = one_line(row.file if row.number is None else f"{row.file} #{row.number}")
    if row.passed:
        return tr("pass  {where}: {why}", where=where, why=row.why)
    return tr("FAIL  {where}: {why}", where=where, why=row.why)
