"""The Patterns panel: step through the groups that make the total, or let a pupil collect them."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QWidget

from magicgui.core.check.report import LetterReport, Report
from magicgui.core.errors import InputError, Progress
from magicgui.core.grid import Cell, Grid, blank_grid
from magicgui.core.patterns.groups import FOURS, Pattern, patterns
from magicgui.core.patterns.order_four import complementary_pairs, dudeney_type
from magicgui.core.patterns.tour import Collection, Stop, next_stop
from magicgui.core.text import Message, Paragraph, TellsTotal, Words, tr
from magicgui.core.work.tabs import SlideView
from magicgui.gui.board.scene import Mark, Scene
from magicgui.gui.kit import widgets as w
from magicgui.gui.kit.feedback import Feedback

_PAIRS = "pairs"  # a key beside those of the patterns
_QUICK_ORDER = 16
_MARKS: dict[str, Mark] = {"tapping": "changed", "wrong": "fault"}


class PatternsPanel(QWidget):
    changed = Signal()  # there is something else to show of the same grid

    def __init__(self, feedback: Feedback) -> None:
        super().__init__()
        self._finding = feedback.job(self)
        self._grid = blank_grid(1)
        self._report: Report | None = None
        self._patterns: dict[str, Pattern] = {}
        self._instead: Words = Paragraph()  # why there is nothing to show
        self._stop: Stop = ("", 0)
        # One for each grid, so that a slip and its Undo lose nothing.
        self._collections: dict[object, Collection] = {}
        self._collection: Collection | None = None

        self.toggle = w.button(
            tr("Patterns"), tr("Other groups of cells that make the total"), None
        )
        self.toggle.setCheckable(True)
        self.kind = w.chooser(tr("Pattern"), tr("The patterns that this grid has"))
        self.previous = w.button(
            tr("Back"), tr("The group before (PageUp)"), partial(self.step, -1)
        )
        self.next = w.button(tr("Forward"), tr("The next group (PageDown)"), partial(self.step, 1))
        self.position = w.label(centred=True)
        self.position.setWordWrap(False)
        self.turn = w.button(tr("Your turn"), tr("Tap four cells that make the total"), None)
        self.turn.setCheckable(True)
        self.again = w.button(tr("Start again"), tr("Forget the groups found"), self._start_again)
        self._pupil = w.group(w.row(self.turn, self.again, equal=True))
        steps = w.row(self.previous, self.next, equal=True)
        self.setLayout(w.column(self._pupil, self.kind, steps, self.position))
        self.hide()

        self.toggle.toggled.connect(self._toggled)
        self.turn.toggled.connect(self._show)
        self.kind.activated.connect(self._kind_chosen)
        self._finding.stopped.connect(self.shut)

    @property
    def active(self) -> bool:
        return self.toggle.isChecked()

    @property
    def collection(self) -> Collection | None:
        """While it is a pupil's turn."""
        return self._collection if self.active and self.turn.isChecked() else None

    def shut(self) -> bool:
        """False if it was not open."""
        was_active = self.active
        self.toggle.setChecked(False)
        return was_active

    def follow(self, grid: Grid, report: Report | None) -> None:
        self._grid, self._report = grid, report
        if self.active:
            self._find()

    def _toggled(self, on: bool) -> None:
        self.setVisible(on)
        self._stop = ("", 0)
        self._finding.cancel()
        self.turn.setChecked(False)
        if on:
            self._find()
        self.changed.emit()

    def _find(self) -> None:
        quick = len(self._grid) <= _QUICK_ORDER
        if self._report is None or not quick:
            self._finding.cancel()
            self._found(({}, Message("Looking for patterns…")))
        if self._report:
            work = partial(_search, self._grid, self._report)
            self._finding.run(work, self._found, tr("Looking for patterns"), quick=quick)

    def _found(self, found: tuple[dict[str, Pattern], Words]) -> None:
        self._patterns, self._instead = found
        self._collection = None
        if fours := self._patterns.get(FOURS):
            content = *self._grid.flat, fours.groups[0].total, fours.groups[0].rules.sign
            fresh = Collection(self._grid, fours.groups)
            self._collection = self._collections.setdefault(content, fresh)
        self.kind.clear()
        for name, pattern in self._patterns.items():
            self.kind.addItem(str(pattern.title), name)
        if fours and self._report and self._report.verdict == "normal":
            self.kind.addItem(tr("Complementary pairs"), _PAIRS)
        key, index = self._stop
        if self.kind.count() and self.kind.findData(key) < 0:
            self._stop = self.kind.itemData(0), 0
        elif key in self._patterns:
            self._stop = key, min(index, len(self._patterns[key].groups) - 1)
        self._show()

    def _kind_chosen(self) -> None:
        self._stop = self.kind.currentData(), 0
        self.turn.setChecked(False)
        self._show()

    def has_step(self, by: int) -> bool:
        if self.collection:
            return self.collection.next_found(by) is not None
        return self.active and next_stop(self._patterns, self._stop, by) is not None

    def step(self, by: int) -> None:
        if not self.collection:
            self._stop = next_stop(self._patterns, self._stop, by) or self._stop
        elif (index := self.collection.next_found(by)) is not None:
            self.collection.recall(index)
        self._show()

    def tap(self, cell: Cell) -> None:
        if self.collection and self._grid.item(cell) is not None:
            self.collection.tap(cell)
            self._show()

    def _start_again(self) -> None:
        if self.collection:
            self.collection.start_again()
            self._show()

    def _show(self) -> None:
        (key, index), collection = self._stop, self.collection
        position = " "  # It keeps its height.
        if collection:
            facts = {"found": len(collection.found), "count": len(collection.groups)}
            position = tr("Found {found} of {count:,}", **facts)
        elif pattern := self._patterns.get(key):
            position = tr("{index:,} of {count:,}", index=index + 1, count=len(pattern.groups))
        self.position.setText(position)
        self.kind.setCurrentIndex(self.kind.findData(FOURS if collection else key))
        self.kind.setEnabled(bool(self._patterns))
        self.previous.setEnabled(self.has_step(-1))
        self.next.setEnabled(self.has_step(1))
        self._pupil.setVisible(self._collection is not None)
        self.again.setEnabled(bool(collection and collection.found))
        self.changed.emit()

    def shown_on(self, scene: Scene) -> tuple[Scene, Words]:
        """The scene with the group lit, and the words for it."""
        key, index = self._stop
        if collection := self.collection:
            cells, words = collection.cells, collection.words
            mark = _MARKS.get(collection.outcome, "lit")
        elif key in self._patterns:
            group = self._patterns[key].groups[index]
            cells, words, mark = group.cells, group.words, "lit"
        elif self.kind.currentData() == _PAIRS:
            return replace(scene, links=complementary_pairs(self._grid)), _about_pairs(self._grid)
        else:
            return scene, self._instead
        faults = {cell: each for cell, each in scene.marks.items() if each == "fault"}
        return replace(scene, marks=faults | dict.fromkeys(cells, mark)), words

    def slide_view(self) -> SlideView:
        key, index = self._stop
        return {"pattern": key, "group": index, "collecting": self.collection is not None}

    def show_view(self, view: SlideView) -> None:
        key, index = view.get("pattern"), view.get("group")
        self.toggle.setChecked(isinstance(key, str))
        if isinstance(key, str):
            self._stop = key, max(index, 0) if isinstance(index, int) else 0
            with QSignalBlocker(self.turn):
                self.turn.setChecked(view.get("collecting") is True)
            self._find()


def _search(grid: Grid, report: Report, progress: Progress) -> tuple[dict[str, Pattern], Words]:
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
        return {}, Message("{problem}", problem=error)


def _about_pairs(square: Grid) -> Words:
    return Paragraph(
        TellsTotal(
            Message("Each line joins two numbers that make 17."),
            Message("Each line joins two numbers that make half the total."),
        ),
        Message("This is Dudeney’s type {kind}.", kind=dudeney_type(square)),
    )
