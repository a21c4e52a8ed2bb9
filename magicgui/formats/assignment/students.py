"""Mark each student's folder of outputs against the cases. No student's program is ever run."""

import os
import re
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from magicgui.core.assignment.task import Given, Printed, Run, Task
from magicgui.core.errors import InputError, Progress, one_line, unwatched
from magicgui.core.grid import magic_constant
from magicgui.core.text import Message, Paragraph, Series, Verbatim, Words, tr
from magicgui.formats.assignment.cases import Cases
from magicgui.formats.assignment.output import Found, find_cost, find_squares
from magicgui.formats.atomic import file_bytes, name_of
from magicgui.formats.read.choose import CRASH
from magicgui.formats.read.decode import decode, plain_text

MAX_OUTPUT = 1_000_000  # bytes
_COMPILER = re.compile(r"\berror\b.*")


class CaseMark(NamedTuple):
    case: str
    passed: bool
    why: str
    doubtful: bool = False  # It has not passed, but a person should look at it.
    remarked: bool = False  # on a wrong magic constant, or on a crash


class StudentMarks(NamedTuple):
    student: str
    cases: list[CaseMark]
    mistake: str | None
    printed: Printed | None  # in the first case that failed

    @property
    def passed(self) -> int:
        return sum(case.passed for case in self.cases)


def student_folders(paths: Sequence[Path], skip: Collection[Path]) -> tuple[list[Path], str]:
    """The folders in these, by name, and a note of any files that lie loose among them."""
    folders, loose, skipped = [], [], {os.path.realpath(path) for path in skip}
    for path in paths:
        if not os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises on a name that is too long)
            raise InputError(tr('There is no folder called "{name}".', name=name_of(path)))
        inside = [
            each
            for each in sorted(path.iterdir())
            if not each.name.startswith((".", "__MACOSX")) and os.path.realpath(each) not in skipped
        ]
        folders += [each for each in inside if each.is_dir()]
        loose += [name_of(each) for each in inside if not each.is_dir()]
    if not folders:
        raise InputError(tr("There must be a folder for each student, holding their .out files."))
    names = one_line(str(Series(loose)), 200)
    return folders, names and tr("Not marked, being in no student’s folder: {names}", names=names)


def mark_students(
    folders: Sequence[Path], cases: Cases, progress: Progress = unwatched
) -> Iterator[StudentMarks]:
    for index, folder in enumerate(folders):
        files, marks, runs = _files_by_name(folder), [], []
        for name, given in cases.inputs.items():
            progress(index / len(folders))
            mark, printed = _mark_case(cases.task, name, given, files)
            marks.append(_with_errors(mark, files.get(f"{name}.err".lower(), [])))
            runs.append(Run(given, printed, mark.passed))
        mistake = cases.task.mistake_in(runs)
        printed = next((run.printed for run in runs if not run.passed), None)
        student = os.fsencode(folder.name).decode(errors="replace")
        yield StudentMarks(student, marks, str(mistake) if mistake else None, printed)


def _files_by_name(folder: Path) -> dict[str, list[Path]]:
    """At any depth and in any case, and without the ".txt" that Notepad adds."""
    files: dict[str, list[Path]] = {}
    for parent, inner, names in os.walk(folder):
        inner[:] = [name for name in inner if not name.startswith((".", "__MACOSX"))]
        for name in names:
            files.setdefault(name.lower().removesuffix(".txt"), []).append(Path(parent, name))
    return files


def _mark_case(
    task: Task, name: str, given: Given, files: dict[str, list[Path]]
) -> tuple[CaseMark, Printed | None]:
    file = f"{name}.out"
    try:
        texts = {_text(path) for path in files.get(file.lower(), ())}
        if len(texts) > 1:
            why = tr("There are several files called {name}, and they differ.", name=file)
            return CaseMark(name, False, why, doubtful=True), None
        if not texts:
            raise InputError(tr("There is no {name}.", name=file))
        if not (text := texts.pop()).strip():
            raise InputError(tr("The output is empty."))
        found = find_squares(text, given[0][0]) if task.prints_a_square else find_cost(text)
        return _judged(task, name, given, found, text)
    except InputError as error:
        return CaseMark(name, False, str(error)), None


def _text(path: Path) -> str:
    if not path.is_file():  # Reading a pipe would wait for ever.
        raise InputError(tr('"{name}" is not a file.', name=name_of(path)))
    if path.stat().st_size > MAX_OUTPUT:
        raise InputError(tr("The output is over 1 MB. The program may be in an endless loop."))
    return plain_text(decode(file_bytes(path)), unwatched)


def _with_errors(mark: CaseMark, paths: list[Path]) -> CaseMark:
    """A crash on standard error says why nothing came, or is remarked on."""
    with suppress(InputError):
        text = _text(paths[0]) if paths else ""
        if crash := CRASH.search(text) or _COMPILER.search(text):
            why = Paragraph(Verbatim(mark.why), _crashed(crash[0]))
            return mark._replace(why=str(why), remarked=True)
    return mark


def _crashed(line: str) -> Message:
    return Message("The program ended with: {error}", error=one_line(line, 120))


def _judged(
    task: Task, name: str, given: Given, found: Found, text: str
) -> tuple[CaseMark, Printed | None]:
    crash = CRASH.search(text)
    verdicts = [task.judge(given, answer) for answer in found.answers]
    right = [passed for passed, _ in verdicts]
    why: Words
    if any(right) and (crash or found.is_unsure or not all(right)):
        why = Message("The right answer is there, but so are others. Look at it yourself.")
        if crash or found.is_unsure:
            why = Message("The right answer is there, but may not be meant. Look at it yourself.")
        why = Paragraph(why, crash and _crashed(crash[0]))
        return CaseMark(name, False, str(why), doubtful=True), None
    if crash:
        raise InputError(_crashed(crash[0]))
    if not verdicts or found.is_unsure:
        raise InputError(tr("There is no answer in the output."))
    passed, why = verdicts[-1]
    if len(verdicts) > 1 and not passed:
        several = Message("There are several answers, and none is right. This is of the last:")
        return CaseMark(name, False, str(Paragraph(several, why))), None
    constant = magic_constant(given[0][0] if task.prints_a_square else 3)
    if remarked := found.total not in (None, constant):
        facts = {"stated": found.total, "constant": constant}
        remark = Message(
            "It gives the magic constant as {stated}, which should be {constant}.", **facts
        )
        why = Paragraph(why, remark)
    return CaseMark(name, passed, str(why), remarked=remarked), found.answers[-1]
