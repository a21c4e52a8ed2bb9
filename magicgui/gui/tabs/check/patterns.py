"""The Patterns panel: the groups that make the total, and a pupil's turn at collecting them."""

from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from magicgui.core.check.report import LetterReport, Report
from magicgui.core.errors import InputError, Progress
from magicgui.core.explain.patterns import PAIRS, PAIRS_NAME
from magicgui.core.grid import Grid
from magicgui.core.patterns.groups import FOURS, Pattern, patterns
from magicgui.core.text import Message, Verbatim, Words, tr
from magicgui.core.work.views import CheckView
from magicgui.gui.kit import widgets as w

TOPICS = ("patterns", "collecting")


class PatternsPanel(QWidget):
    wanted = Signal(object)  # a CheckView

    def __init__(self) -> None:
        super().__init__()
        self._view, self._offered = CheckView(), list[tuple[str, str]]()
        self.toggle = w.toggle(
            tr("Patterns"),
            tr("Other groups of cells that make the total"),
            lambda on: self._want("patterns", "", 1) if on else self._want("", "", None),
        )
        self.kind = w.chooser(tr("Pattern"), tr("The patterns that this grid has"))
        self.turn = w.toggle(
            tr("Your turn"),
            tr("Tap four cells that make the total"),
            lambda on: self._want(TOPICS[on], self._view.pattern, None if on else 1),
        )
        self.again = w.button(tr("Start again"), tr("Forget the groups found"), None)
        self._pupil = w.group(w.row(self.turn, self.again, equal=True))
        self.setLayout(w.column(self._pupil, self.kind))
        self.kind.activated.connect(lambda: self._want("patterns", self.kind.currentData(), 1))

    def _want(self, topic: str, pattern: str, step: int | None) -> None:
        self.wanted.emit(replace(self._view.at(step), topic=topic, pattern=pattern))

    def follow(self, view: CheckView, names: dict[str, Words], key: str, found: bool) -> None:
        self._view, collecting = view, view.topic == "collecting"
        self.toggle.setChecked(view.topic in TOPICS)
        self.setVisible(view.topic in TOPICS)
        if (offered := [(str(name), each) for each, name in names.items()]) != self._offered:
            self._offered = offered
            self.kind.clear()
            for item in offered:
                self.kind.addItem(*item)
        self.kind.setCurrentIndex(self.kind.findData(key))
        self.kind.setEnabled(bool(names))
        self._pupil.setVisible(FOURS in names)
        self.turn.setChecked(collecting)
        self.again.setEnabled(collecting and found)


def names_of(found: dict[str, Pattern], report: Report | None) -> dict[str, Words]:
    names = {key: pattern.title for key, pattern in found.items()}
    has_pairs = FOURS in found and report and report.verdict == "normal"
    return names | {PAIRS: PAIRS_NAME} if has_pairs else names


def search(grid: Grid, report: Report, progress: Progress) -> tuple[dict[str, Pattern], Words]:
    """The patterns, and what to say if there are none."""
    none = Message("No quadrant, block, broken diagonal or other such group makes the total.")
    if isinstance(report, LetterReport):
        none = Message("Patterns are found among numbers, not letters.")
    elif report.blanks:
        none = Message("No group makes the total yet. Fill in more cells.")
    if report.target is None:
        return {}, none
    try:
        return patterns(grid, report.target, report.rules, progress), none
    except InputError as error:
        return {}, Verbatim(str(error))
