"""A report in words: the verdict, the faults, and a button for each property."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QPushButton, QWidget

from magicgui.core.check import Report, looks_multiplied, zeros_look_blank
from magicgui.core.check.report import LetterReport
from magicgui.core.grid import Grid
from magicgui.core.patterns.properties import PROPERTIES
from magicgui.core.text import tr
from magicgui.gui.kit import widgets as w

_FAULTS_SHOWN = 24


class Findings(QWidget):
    lit = Signal(str)  # the name of the property to show, or nothing
    zeros_wanted = Signal()  # as blanks
    products_wanted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.verdict, self.faults, self.unused = w.label(), w.label(), w.label()
        self.zeros = w.button(
            tr("Read the zeros as blanks"),
            tr("Some sites write a blank as 0"),
            self.zeros_wanted.emit,
        )
        self.products = w.button(
            tr("Multiply the lines instead"), tr("Their products agree"), self.products_wanted.emit
        )
        self.buttons: dict[str, QPushButton] = {}
        self._groups: dict[str, QWidget] = {}
        for name, kind in PROPERTIES.items():
            tip = tr("Light up cells that show it")
            button = w.toggle(str(kind.name), tip, partial(self._light, name))
            self.buttons[name] = button
            self._groups[name] = w.group(button, w.label(str(kind.meaning), "muted"))
        offers = self.zeros, self.products
        self.details = w.group(*offers, self.unused, self.faults, *self._groups.values())
        self.setLayout(w.column(self.verdict, self.details))

    def _light(self, name: str, on: bool) -> None:
        self.lit.emit(name if on else "")

    def show_report(self, grid: Grid, report: Report, lit: str) -> None:
        faults = report.faults
        if (more := len(faults) - _FAULTS_SHOWN) > 0:
            faults[_FAULTS_SHOWN:] = [tr("And {more:,} more, marked on the board.", more=more)]
        # Franklin's square is not magic, but it is no failure either.
        is_wanted = report.properties and report.meets_rules is not False
        no_failure = report.blanks or is_wanted or isinstance(report, LetterReport)
        role = "neutral" if no_failure else "bad"
        role = "good" if report.is_right else role
        w.tell(self.verdict, report.summary, role)
        w.tell(self.faults, "\n".join(faults))
        w.tell(self.unused, report.unused and tr("Not used yet: {numbers}", numbers=report.unused))
        for name, group in self._groups.items():
            group.setVisible(name in report.properties)
            self.buttons[name].setChecked(name == lit)
        self.zeros.setVisible(zeros_look_blank(report))
        self.products.setVisible(type(report) is Report and looks_multiplied(grid, report))

    def show_instead(self, text: str, role: str = "neutral") -> None:
        w.tell(self.verdict, text, role)
        self.details.hide()
