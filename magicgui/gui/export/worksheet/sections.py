"""The list of a worksheet's sections, and the settings of the one that is chosen."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QCheckBox, QListWidget, QMenu, QPlainTextEdit, QSizePolicy, QWidget

from magicgui.core.errors import InputError
from magicgui.core.puzzles import (
    KINDS,
    MAX_COUNT,
    PRINTED_KINDS,
    Puzzle,
    Recipe,
    roomy_range,
)
from magicgui.core.puzzles.sheet import MAX_SECTIONS, Section
from magicgui.core.text import Term, tr
from magicgui.gui.kit import widgets as w
from magicgui.gui.kit.puzzle_form import PuzzleForm


class SectionList(QWidget):
    edited = Signal()
    refused = Signal(str)
    own_grid_wanted = Signal(object)  # the teacher's puzzle to change, or None for a new one

    def __init__(self) -> None:
        super().__init__()
        self.sections: list[Section] = []
        self.list = w.described(QListWidget(), tr("Sections"), tr("In the order of the sheet"))
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setStyleSheet("QListView::item { padding: 0.35em 0; }")  # not translated
        self.add = w.button(tr("Add"), tr("Add a section"), None)
        self.add.setMenu(menu := QMenu(self.add))
        for key in PRINTED_KINDS:
            section = Section(Recipe(key, numbers=roomy_range(key, 3)), 4)
            menu.addAction(str(KINDS[key].name), partial(self.insert, section))
        menu.addAction(tr("My own grid…"), lambda: self.own_grid_wanted.emit(None))
        self.remove = w.button(tr("Remove"), tr("Remove this section"), self._remove)
        self.up = w.button(tr("Up"), tr("Move this section up"), lambda: self._move(-1))
        self.down = w.button(tr("Down"), tr("Move this section down"), lambda: self._move(1))
        self.form = PuzzleForm(PRINTED_KINDS)
        how_many = str(Term("how many", "Puzzles"))
        self.count = w.spinner(how_many, tr("How many, all different"), 1, MAX_COUNT, 4)
        self.rising = w.described(
            QCheckBox(tr("Start easier")),
            "",
            tr("The puzzles get harder down the page, and their numbers larger"),
        )
        self.example = w.described(
            QCheckBox(tr("Worked example")), "", tr("Open the section with one that is worked out")
        )
        self.blanks = w.button(
            tr("Change the blanks…"),
            tr("Tap other cells of your own grid"),
            lambda: self.own_grid_wanted.emit(self.chosen.source),
        )
        self.instruction = QPlainTextEdit(tabChangesFocus=True)
        w.described(self.instruction, tr("Instruction"), tr("Printed above this section's puzzles"))
        self.instruction.setPlaceholderText(tr("Your own words, printed after the rule"))
        self._recipe = w.group(
            self.form,
            w.row(w.named(how_many, self.count), self.count, self.rising),
            self.example,
        )
        buttons = w.row(self.add, self.remove, self.up, self.down)
        self.setLayout(
            layout := w.column(self.list, buttons, self._recipe, self.blanks, self.instruction)
        )
        for box, share in ((self.list, 2), (self.instruction, 1)):
            box.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
            box.setMinimumHeight(40 * share)
            layout.setStretchFactor(box, share)
        self.list.currentRowChanged.connect(self._show_chosen)
        for signal in (self.form.altered, self.count.valueChanged, self.rising.clicked):
            signal.connect(self._read_recipe)
        self.example.clicked.connect(lambda on: self.put(replace(self.chosen, example=on)))
        self.instruction.textChanged.connect(self._read_instruction)

    @property
    def chosen(self) -> Section:
        return self.sections[self.list.currentRow()]

    def show_sections(self, sections: list[Section], chosen: int = 0) -> None:
        self.sections = sections
        with QSignalBlocker(self.list):
            self.list.clear()
            self.list.addItems(list(map(_summary, sections)))
        self.list.setCurrentRow(min(chosen, len(sections) - 1))

    def insert(self, section: Section) -> None:
        self._rearrange([*self.sections, section], len(self.sections))

    def put(self, section: Section) -> None:
        """In place of the one that is chosen."""
        self.sections[self.list.currentRow()] = section
        self.list.currentItem().setText(_summary(section))
        self.edited.emit()

    def _rearrange(self, sections: list[Section], chosen: int) -> None:
        self.show_sections(sections, chosen)
        self.edited.emit()

    def _remove(self) -> None:
        row = self.list.currentRow()
        self._rearrange(self.sections[:row] + self.sections[row + 1 :], row)

    def _move(self, by: int) -> None:
        row, sections = self.list.currentRow(), list(self.sections)
        sections.insert(row + by, sections.pop(row))
        self._rearrange(sections, row + by)

    def _show_chosen(self, row: int) -> None:
        section, count = self.chosen, len(self.sections)
        self._recipe.setVisible(isinstance(section.source, Recipe))
        self.blanks.setVisible(isinstance(section.source, Puzzle))
        if isinstance(section.source, Recipe):
            self.form.show_choice(section.source)
        with QSignalBlocker(self.count):
            self.count.setValue(section.count)
        self.rising.setChecked(section.rising)
        self.example.setChecked(section.example)
        with QSignalBlocker(self.instruction):
            self.instruction.setPlainText(section.instruction)
        self.add.setEnabled(count < MAX_SECTIONS)
        self.remove.setEnabled(count > 1)
        self.up.setEnabled(row > 0)
        self.down.setEnabled(row < count - 1)

    def _read_instruction(self) -> None:
        self.put(replace(self.chosen, instruction=self.instruction.toPlainText()))

    def _read_recipe(self) -> None:
        try:
            recipe = self.form.choice()
        except InputError as error:
            self.refused.emit(str(error))
            return
        old = self.chosen
        new = replace(old, source=recipe, count=self.count.value(), rising=self.rising.isChecked())
        self.put(new if new == old else new.without_puzzles())


def _summary(section: Section) -> str:
    source = section.source
    facts = {"kind": KINDS[source.kind].name, "count": section.count}
    if isinstance(source, Puzzle):
        return tr("My own grid: {kind}", **facts)
    return tr("{kind} ({count})", **facts)
