"""File > Programming assignment: write its cases, then mark a row for each student."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QMainWindow, QPlainTextEdit, QPushButton

from magicgui.core.assignment import TASKS
from magicgui.core.errors import Progress
from magicgui.core.text import joined_sentences, tr
from magicgui.formats.assignment import report
from magicgui.formats.assignment.cases import DEFAULT_SEED, Cases, read_cases, write_cases, written
from magicgui.formats.assignment.students import (
    CaseMark,
    StudentMarks,
    mark_students,
    student_folders,
)
from magicgui.gui.board import ink
from magicgui.gui.kit import widgets as w
from magicgui.gui.kit.dialogs import ask_for_folder, open_once
from magicgui.gui.window.manual import Manual
from magicgui.gui.window.reading.marks_table import MarksTable, Verdict

_BEFORE_CASES = 2  # columns


class AssignmentDialog(MarksTable):
    def __init__(self, parent: QMainWindow) -> None:
        super().__init__(parent)
        self._window = parent
        self._cases: Cases | None = None
        self._folder = Path()  # of the cases
        self._marked: list[StudentMarks] = []  # by the program alone
        self._accepted: list[set[str]] = []  # for each of those, by the teacher
        self.setWindowTitle(tr("Programming assignment"))
        tasks = [(task.name, key) for key, task in TASKS.items()]
        self.task = w.chooser(tr("Task"), tr("What the students are to program"), tasks)
        self.seed = w.spinner(
            tr("Seed"), tr("The same seed, the same cases"), 0, 9999, DEFAULT_SEED
        )
        write = self._asking(
            tr("Write the cases…"), tr("Choose a new folder for the cases"), self._write
        )
        read = self._asking(tr("Open cases…"), tr("Choose the folder of the cases"), self._read)
        title = tr("Choose the folder that holds a folder for each student")
        self.mark = self._asking(tr("Mark the outputs…"), title, self._mark)
        title = tr("Choose a folder for the feedback")
        self.pages = self._asking(tr("Write feedback…"), title, self._write_feedback)
        w.set_role(self.mark, "primary")
        choices = (
            w.named(tr("&Task"), self.task),
            self.task,
            w.named(tr("&Seed"), self.seed),
            self.seed,
        )
        tip = tr("Pass the chosen case, or on a student’s name all their doubtful ones")
        self._accepting = w.toggle(tr("Accept"), tip, self._accept)
        self.output = w.described(QPlainTextEdit(readOnly=True), tr("Output"), "")
        self.output.setFont(ink.font(self.fontInfo().pixelSize(), mono=True))
        self.output.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        self.output.setFixedHeight(7 * self.fontMetrics().height())
        manual = w.button(tr("Manual"), tr("How to run the students’ programs (F1)"), self._help)
        manual.setShortcut("F1")
        second = w.row(self.summary, manual, self.mark)
        second.setStretch(0, 1)
        self.arrange(
            w.column(w.row(*choices, write, read), second),
            self._accepting,
            self.pages,
            below=self.output,
        )
        self._begin([], "")
        self.summary.setText(tr("First write the cases, or open some that you wrote before."))

    def _asking(self, text: str, title: str, then: Callable[[Path], None]) -> QPushButton:
        return w.button(text, title, partial(ask_for_folder, self, title, then))

    def _write(self, folder: Path) -> None:
        key, seed = self.task.currentData(), self.seed.value()
        self.writing.run(
            lambda _: write_cases(key, folder, seed),
            lambda cases: self._take(cases, folder, written(cases, folder)),
            tr("Saving"),
        )

    def _read(self, folder: Path) -> None:
        self.marking.run(
            lambda _: read_cases(folder), lambda cases: self._take(cases, folder, ""), tr("Reading")
        )

    def _take(self, cases: Cases, folder: Path, news: str) -> None:
        self._cases, self._folder = cases, folder
        self.task.setCurrentIndex(self.task.findData(cases.task.key))
        advice = tr(
            "Run each student’s program on each NAME.in, and keep what it prints as NAME.out in "
            "that student’s folder. The manual has a script for it."
        )
        self._begin([], joined_sentences([news, advice]))
        self.summary.setText(
            tr(
                "Cases ready: {count}, from “{folder}”.",
                folder=folder.name,
                count=len(cases.inputs),
            )
        )

    def _mark(self, folder: Path) -> None:
        def work(progress: Progress) -> tuple[list[StudentMarks], str]:
            assert cases
            folders, note = student_folders([folder], skip=[own])
            return list(mark_students(folders, cases, progress)), note

        cases, own = self._cases, self._folder
        self.marking.run(work, lambda marked: self._begin(*marked), tr("Marking"))

    def _begin(self, students: list[StudentMarks], note: str) -> None:
        self._marked, self._accepted = students, [set() for _ in students]
        self._show()
        if note:
            self.why.setText(note)

    def _show(self) -> None:
        def verdict(mark: CaseMark) -> Verdict:
            colour = "good" if mark.passed else "move" if mark.doubtful else "bad"
            return Verdict(report.sign(mark), colour)

        self._students = students = [*map(StudentMarks.accepting, self._marked, self._accepted)]
        rows = [(s.student, s.passed, *map(verdict, s.cases), report.remark(s)) for s in students]
        names = self._cases.inputs if self._cases else ()
        headings = [tr("Student"), tr("Passed"), *names, tr("Why")] if rows else []
        self.fill(headings, rows, report.summary(students))
        self.mark.setEnabled(self._cases is not None)
        self.pages.setEnabled(bool(students))

    def show_choice(self) -> None:
        """On a student's name, it is of their first case that has not passed."""
        index = self.choice
        cases = self._students[index.row()].cases if index.isValid() else []
        mark = next((mark for mark in cases if mark.output or not mark.passed), None)
        said = report.remark(self._students[index.row()]) if cases else ""
        if 0 <= (case := index.column() - _BEFORE_CASES) < len(cases):
            mark = cases[case]
            why = self._students[index.row()].why(mark)
            said = tr("Case {case}: {why}", case=mark.case, why=why)
        self.why.setText(said)
        self.output.setPlainText(mark.output if mark else "")
        self.output.setVisible(bool(cases))
        self.output.verticalScrollBar().setValue(self.output.verticalScrollBar().maximum())
        self._accepting.setEnabled(bool(names := self._acceptable))
        self._accepting.setChecked(bool(names) and names <= self._accepted[index.row()])

    @property
    def _acceptable(self) -> set[str]:
        cases = self._marked[self.choice.row()].cases if self.choice.isValid() else []
        if 0 <= (case := self.choice.column() - _BEFORE_CASES) < len(cases):
            return set() if cases[case].passed else {cases[case].case}
        return {mark.case for mark in cases if mark.doubtful}

    def _accept(self, on: bool) -> None:
        row, column, names = self.choice.row(), self.choice.column(), self._acceptable
        self._accepted[row] = self._accepted[row] | names if on else self._accepted[row] - names
        self._show()
        self.choose(row, column)

    def _help(self) -> None:
        manual = Manual(self._window, "marking")
        manual.setParent(self, manual.windowFlags())
        open_once(manual)

    def saver(self) -> Callable[[Path, str], None]:
        assert self._cases
        return partial(report.save_students, self._students, self._cases)

    def _write_feedback(self, folder: Path) -> None:
        assert self._cases
        news = tr("Each student’s page is in {folder}.", folder=folder.name)
        work = partial(report.write_feedback, self._students, self._cases, folder)
        self.writing.run(work, lambda _: self.why.setText(news), tr("Saving"))
