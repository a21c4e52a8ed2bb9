"""The choice of a kind of puzzle, which the Puzzles tab and the worksheet share."""

from collections.abc import Iterable

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QComboBox, QWidget

from magicgui.core.exact import as_typed
from magicgui.core.puzzles import (
    KINDS,
    LEVEL_NAMES,
    LEVELS,
    RANGES,
    Range,
    Recipe,
    Run,
    roomy_range,
)
from magicgui.core.puzzles.kinds.squares import parse_range, range_text
from magicgui.core.text import Message, Paragraph, Term, tr
from magicgui.gui.kit import widgets as w

_COUNTING, _RUN = "counting", "run"  # beside the ranges, among the choices of numbers


class PuzzleForm(QWidget):
    altered = Signal()
    submitted = Signal()  # by Enter, or by choosing another kind

    def __init__(self, kinds: Iterable[str] = KINDS) -> None:
        super().__init__()
        names = [(KINDS[key].name, key) for key in kinds]
        self.kind = w.chooser(tr("Kind"), tr("The kind of puzzle"), names)
        self.order = w.spinner(tr("Order"), tr("The side of the puzzle"), 3, 6, 3)
        self.level = w.chooser(tr("Level"), tr("The reasoning that it needs"))
        self.numbers = w.chooser(tr("Numbers"), tr("The numbers in the squares"))
        self.start = w.field(tr("Start"), tr("The first number: whole, decimal or a fraction"), "1")
        self.step = w.field(
            str(Term("between numbers", "Step")), tr("From one number to the next"), "1"
        )
        self.meaning = w.label(role="muted")
        self._level_wanted = "easy"
        self._run = w.group(
            w.row(
                w.named(tr("&Start"), self.start),
                self.start,
                w.named(tr("Ste&p"), self.step),
                self.step,
            )
        )
        size = w.row(
            w.named(tr("&Order"), self.order),
            self.order,
            w.named(tr("&Level"), self.level),
            self.level,
        )
        size.setStretchFactor(self.level, 1)
        numbers = w.row(w.named(tr("&Numbers"), self.numbers), self.numbers)
        self.setLayout(w.column(self.kind, size, numbers, self._run, self.meaning))
        self.show_choice(Recipe())
        self.kind.activated.connect(self._kind_chosen)
        for signal in (self.order.valueChanged, self.level.activated, self.numbers.activated):
            signal.connect(self._chosen)
        for box in (self.start, self.step):
            box.textEdited.connect(self.altered)
            box.returnPressed.connect(self.submitted)

    def choice(self) -> Recipe:
        self.order.interpretText()
        numbers: Run | Range = Run()
        if (key := self.numbers.currentData()) == _RUN:
            numbers = Run(w.number_in(self.start), w.number_in(self.step))
        elif key != _COUNTING:
            numbers = parse_range(key)
        return Recipe(
            self.kind.currentData(), self.order.value(), self.level.currentData(), numbers
        )

    def show_choice(self, recipe: Recipe) -> None:
        """Or the nearest to it that is on offer."""
        self.kind.setCurrentIndex(max(self.kind.findData(recipe.kind), 0))
        if isinstance(numbers := recipe.numbers, Run):
            self.start.setText(as_typed(numbers.start))
            self.step.setText(as_typed(numbers.step))
            key = _COUNTING if numbers == Run() else _RUN
        else:
            key = range_text(numbers)
        self._offer(recipe.order, recipe.level, key)

    def _kind_chosen(self) -> None:
        kind, order, key = self.kind.currentData(), self.order.value(), self.numbers.currentData()
        # With 1..n² every total is the same, which suits only the kinds that name their numbers.
        if key == _COUNTING and not KINDS[kind].terms.lists_numbers:
            key = range_text(roomy_range(kind, order))
        self._offer(order, self._level_wanted, key)
        self.altered.emit()
        self.submitted.emit()

    def _chosen(self) -> None:
        self._offer(self.order.value(), self.level.currentData(), self.numbers.currentData())
        self.altered.emit()

    def _offer(self, order: int, level: str, numbers: str) -> None:
        kind = KINDS[self.kind.currentData()]
        with QSignalBlocker(self.order):
            self.order.setRange(kind.orders[0], kind.orders[-1])
            self.order.setValue(order)
        order = self.order.value()
        levels = kind.levels(order)
        _fill(self.level, {key: LEVEL_NAMES[key] for key in levels}, level)
        self.level.setEnabled(len(levels) > 1)
        if len(levels) > 1:
            self._level_wanted = level  # Free play has no levels, and must not lose this one.
        choices = {key: RANGES[key][0] for key in kind.ranges}
        if kind.ranges and ".." in numbers:  # from a lesson file
            other = parse_range(numbers)
            choices[numbers] = Message("{first} to {last}", first=other.low, last=other.high)
        if kind.takes_runs:
            counting = Message("{first} to {last}", first=1, last=order**2)
            choices = {_COUNTING: counting, **choices, _RUN: Message("Start and step…")}
        _fill(
            self.numbers,
            choices,
            _COUNTING if kind.takes_runs and numbers not in choices else numbers,
        )
        self._run.setVisible(self.numbers.currentData() == _RUN)
        lacking = None
        if len(levels) < len(kind.meanings) == len(LEVELS):
            lacking = Message("Order {order} has no hard puzzles.", order=order)
        self.meaning.setText(str(Paragraph(kind.meanings[self.level.currentIndex()], lacking)))


def _fill(box: QComboBox, choices: dict[str, Message], chosen: str) -> None:
    """The last choice stands in for one that is not there."""
    box.clear()
    for key, name in choices.items():
        box.addItem(str(name), key)
    box.setCurrentIndex(box.findData(chosen) % box.count())
