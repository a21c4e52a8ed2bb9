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
from magicgui.core.text import Message, Paragraph, Series, joined_sentences, tr
from magicgui.formats.assignment.cases import Cases, as_lines
from magicgui.formats.assignment.output import Found, find_cost, find_squares
from magicgui.formats.atomic import file_bytes, name_of
from magicgui.formats.read.choose import CRASH
from magicgui.formats.read.decode import decode, plain_text

MAX_OUTPUT = 1_000_000  # bytes
_SHOWN = 2000  # characters, at the end of an output
_COMPILER = re.compile(r"[^/\\\s]+:\d+: error.*")
_NO_MORE_INPUT = re.compile("EOFError|NoSuchElementException")


class CaseMark(NamedTuple):
    case: str
    passed: bool
    why: str
    doubtful: bool = False  # It has not passed, but a person should look at it.
    remarked: bool = False  # It has passed, and `why` has more to say.
    output: str = ""  # if it has not passed


class StudentMarks(NamedTuple):
    student: str
    cases: list[CaseMark]
    mistake: str | None

    def accepting(self, names: Collection[str]) -> "StudentMarks":
        """With these cases passed on the teacher's word."""
        why = tr("The teacher has accepted this output.")
        cases = [
            mark._replace(passed=True, why=why, doubtful=False) if mark.case in names else mark
            for mark in self.cases
        ]
        return StudentMarks(
            self.student, cases, None if all(mark.passed for mark in cases) else self.mistake
        )

    def why(self, mark: CaseMark) -> str:
        """Of one of their cases, with the known mistake if it has not passed."""
        return joined_sentences([mark.why, "" if mark.passed else self.mistake or ""])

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
            marks.append(mark)
            runs.append(Run(given, printed, mark.passed))
        mistake = cases.task.mistake_in(runs)
        student = os.fsencode(folder.name).decode(errors="replace")
        yield StudentMarks(student, marks, str(mistake) if mistake else None)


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
    file, text, printed = f"{name}.out", "", None
    crash = _crash_in(files.get(f"{name}.err".lower(), []))
    try:
        texts = {_text(path) for path in files.get(file.lower(), ())}
        if not texts:
            raise InputError(tr("There is no {name}.", name=file))
        if len(texts) > 1:
            why = tr("There are several files called {name}, and they differ.", name=file)
            return CaseMark(name, False, why, doubtful=True), None
        if not (text := texts.pop()).strip():
            raise InputError(tr("The output is empty."))
        if in_output := CRASH.search(text):
            crash, answered = in_output[0], text[: in_output.start()].partition("Traceback")[0]
        else:
            answered = text
        find = find_squares if task.prints_a_square else find_cost
        mark, printed = _judged(task, name, given, find(answered, given), bool(crash))
    except InputError as error:
        mark = CaseMark(name, False, str(error))
    if task.prints_a_square and not (mark.passed or mark.doubtful):
        digits = re.sub(r"\D", "", as_lines(task.answer(given)))
        if digits in re.sub(r"\D", "", text):
            why = tr("The digits are right, but the numbers run together or cannot be read.")
            mark, printed = CaseMark(name, False, why, doubtful=True), None
    if crash:
        if mark.passed and not _NO_MORE_INPUT.match(crash):  # That one is "Press Enter to end".
            mark = CaseMark(name, False, tr("The answer is right, but the program failed."), True)
        said = tr("The error was: {error}", error=one_line(crash, 120))
        mark = mark._replace(why=joined_sentences([mark.why, said]), remarked=mark.passed)
    shown = "" if mark.passed else "…" * (len(text) > _SHOWN) + text[-_SHOWN:].rstrip()
    return mark._replace(output=shown), printed


def _text(path: Path) -> str:
    if not path.is_file():  # Reading a pipe would wait for ever.
        raise InputError(tr('"{name}" is not a file.', name=name_of(path)))
    if path.stat().st_size > MAX_OUTPUT:
        raise InputError(tr("The output is over 1 MB. The program may be in an endless loop."))
    return plain_text(decode(file_bytes(path)), unwatched)


def _crash_in(paths: list[Path]) -> str:
    """From what went to standard error."""
    with suppress(InputError):
        text = _text(paths[0]) if paths else ""
        if crash := CRASH.search(text) or _COMPILER.search(text):
            return crash[0]
    return ""


def _judged(
    task: Task, name: str, given: Given, found: Found, crashed: bool
) -> tuple[CaseMark, Printed | None]:
    verdicts = [task.judge(given, answer) for answer in found.answers]
    right = [passed for passed, _ in verdicts]
    if not verdicts or (found.is_unsure and (crashed or not any(right))):
        raise InputError(tr("There is no answer in the output."))
    passed, why = verdicts[-1]
    of_last = Message("Of the last answer: {why}", why=why)
    if found.is_unsure or (any(right) and not all(right) and not (passed and found.concludes)):
        doubt = Message(
            "The right answer is in the output, but it is not clear that it is the answer."
        )
        why = Paragraph(doubt, None if passed or found.is_unsure else of_last)
        return CaseMark(name, False, str(why), doubtful=True), None
    if len(verdicts) > 1 and not (passed or found.concludes):
        why = Paragraph(Message("There are several answers, and none is right."), of_last)
        return CaseMark(name, False, str(why)), None
    constant = magic_constant(given[0][0] if task.prints_a_square else 3)
    if remarked := found.total not in (None, constant):
        facts = {"stated": found.total, "constant": constant}
        remark = Message(
            "It gives the magic constant as {stated}, which should be {constant}.", **facts
        )
        why = Paragraph(why, remark)
    printed = None if found.answers[-1] == ((None,),) else found.answers[-1]
    return CaseMark(name, passed, str(why), remarked=remarked), printed
