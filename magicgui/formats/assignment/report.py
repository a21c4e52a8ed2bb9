"""A class's marks as a table, as JSON, and as a page of feedback for each student."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from magicgui.core.errors import Progress, one_line, unwatched
from magicgui.core.text import joined_sentences, tr
from magicgui.formats.assignment.cases import Cases, as_lines
from magicgui.formats.assignment.students import CaseMark, StudentMarks
from magicgui.formats.atomic import make_folder, replacing
from magicgui.formats.marks import save_table


def sign(mark: CaseMark) -> str:
    return "✓" if mark.passed else "?" if mark.doubtful else "✗"


def summary(students: Sequence[StudentMarks]) -> str:
    full = sum(each.passed == len(each.cases) for each in students)
    said = tr("{passed:,} of {all:,} students passed every case.", passed=full, all=len(students))
    doubts = sum(mark.doubtful for each in students for mark in each.cases)
    if not doubts:
        return said
    return joined_sentences([said, tr("Doubtful outputs: {count:,}.", count=doubts)])


def remark(student: StudentMarks) -> str:
    """The known mistake; or else the first failure, or the first thing remarked on."""
    first = next((mark for mark in student.cases if not mark.passed), None)
    first = first or next((mark for mark in student.cases if mark.remarked), None)
    said = tr("Case {case}: {why}", case=first.case, why=first.why) if first else ""
    return student.mistake or said


def as_text(students: Sequence[StudentMarks], cases: Cases) -> Iterator[str]:
    """A row for each student and a column for each case; and under them, what went wrong."""
    total, names = len(cases.inputs), [one_line(each.student) for each in students]
    score = len(f"{total}/{total}")
    yield " ".join(map(one_line, cases.inputs))
    for name, each in zip(names, students, strict=True):
        signs = (sign(mark).rjust(len(mark.case)) for mark in each.cases)
        yield " ".join([*signs, "", f"{each.passed}/{total}".rjust(score), "", name])
    for name, each in zip(names, students, strict=True):
        if said := remark(each):
            yield tr("{student}: {remark}", student=name, remark=said)
    yield summary(students)


def as_json(student: StudentMarks) -> dict[str, object]:
    def as_record(mark: CaseMark) -> dict[str, object]:
        why = student.why(mark)
        return {"case": mark.case, "passed": mark.passed, "why": why, "doubtful": mark.doubtful}

    return {
        "student": student.student,
        "passed": student.passed,
        "of": len(student.cases),
        "mistake": student.mistake,
        "cases": list(map(as_record, student.cases)),
    }


def save_students(
    students: Iterable[StudentMarks], cases: Cases, path: Path, separator: str
) -> None:
    """A case's cell is 1, 0 or ?, so that a row adds up."""
    rows = (
        (
            each.student,
            each.passed,
            len(each.cases),
            *("?" if mark.doubtful else int(mark.passed) for mark in each.cases),
            remark(each),
        )
        for each in students
    )
    columns = [("student", 28), ("passed", 10), ("of", 7), *((name, 6) for name in cases.inputs)]
    save_table([*columns, ("why", 110)], rows, path, separator)


def write_feedback(
    students: Sequence[StudentMarks], cases: Cases, folder: Path, progress: Progress = unwatched
) -> None:
    make_folder(folder)
    taken = Counter[str]()
    for index, student in enumerate(students):
        progress(index / len(students))
        taken[key := student.student.lower()] += 1  # Two classes may each have an Ann.
        name = student.student + (f" ({taken[key]})" if taken[key] > 1 else "")
        with replacing(folder / f"{name}.txt") as file:
            file.write(_page(student, cases).encode())


def _page(student: StudentMarks, cases: Cases) -> str:
    task, facts = cases.task, {"passed": student.passed, "all": len(student.cases)}
    parts = [
        f"{student.student}\n{task.name}\n",
        tr("Cases passed: {passed} of {all}.", **facts) + "\n",
    ]
    parts += [f"{student.mistake}\n"] if student.mistake else []
    unpassed = sorted((mark for mark in student.cases if not mark.passed), key=lambda m: m.doubtful)
    for first in unpassed[:1]:
        given = cases.inputs[first.case]
        which = tr("The first case to fail is {case}. Its input:", case=first.case)
        if first.doubtful:
            which = tr(
                "Your answer to case {case} could not be picked out. Its input:", case=first.case
            )
        wanted = tr("Expected:") if task.has_one_answer else tr("One right answer:")
        parts += [f"{which}\n{as_lines(given)}", f"{wanted}\n{as_lines(task.answer(given))}"]
        parts += [tr("Your output:") + f"\n{first.output}\n"] if first.output else []
    parts.append("".join(f"{sign(mark)} {mark.case}  {mark.why}\n" for mark in student.cases))
    return "\n".join(parts)
