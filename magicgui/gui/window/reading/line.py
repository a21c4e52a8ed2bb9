"""One quiet line under the board, on what the reader left out, with a way to see the input."""

from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from magicgui.core.rules import Rules
from magicgui.core.text import tr
from magicgui.core.work.tabs import Work
from magicgui.gui.kit import widgets as w
from magicgui.gui.kit.dialogs import open_once
from magicgui.gui.kit.feedback import Feedback
from magicgui.gui.window.tab_stack import TabStack

if TYPE_CHECKING:
    from magicgui.formats.read import Reading, Refusal, Table
    from magicgui.gui.window.reading.marks import MarksDialog

_MOST_OFFERS = 2


class ReadingLine(QWidget):
    """It shows for as long as the grid stands as it was read."""

    def __init__(self, stack: TabStack, feedback: Feedback) -> None:
        super().__init__()
        self._stack, self._feedback = stack, feedback
        self._about: Work | None = None
        self._reading: Reading | None = None
        self.words = w.label(role="muted")
        self._mark = ""  # of a grid that was opened from the table of marks
        self.back_to_marks = w.button(tr("Back to the marks"), "", None)
        self._see_input = w.button(
            tr("See the input…"),
            tr("See all that was read, and choose the grid by hand"),
            self._see,
        )
        tip = tr("Take it as a rule for this grid")
        self.offers = [w.button("", tip, partial(self._accept, i)) for i in range(_MOST_OFFERS)]
        self._offered: list[Rules] = []
        self.setLayout(
            layout := w.row(self.words, *self.offers, self._see_input, self.back_to_marks)
        )
        layout.setStretch(0, 1)
        layout.setContentsMargins(12, 0, 8, 4)
        self.hide()

    def take_over(self, earlier: "ReadingLine") -> None:
        self._reading, self._about, self._mark = earlier._reading, earlier._about, earlier._mark
        self.refresh()

    def tell_of(self, reading: "Reading") -> None:
        self._reading, self._about, self._mark = reading, self._stack.tab.work, ""
        self.refresh()

    def refresh(self) -> None:
        tab = self._stack.tab
        stands = tab.work is self._about
        note = self._reading.note if self._reading and stands else None
        lines = [self._mark if stands else "", tab.frame.say(note) if note else ""]
        self.words.setText("\n".join(filter(None, lines)))
        self._see_input.setVisible(note is not None)
        self._offer(self._reading if note and self._stack.key == "check" else None)
        self.back_to_marks.setVisible(bool(self._mark))
        wanted = any(lines) or (bool(self._mark) and self._stack.key == "check")
        self.setVisible(wanted and not self._stack.for_class)

    def _offer(self, reading: "Reading | None") -> None:
        self._offered = []
        if reading and not self._stack.tab.frame.hidden:
            from magicgui.formats.read.rules import possible_rules

            self._offered = possible_rules(reading)[:_MOST_OFFERS]
        for button, (numbers, total, _) in zip(self.offers, self._offered, strict=False):
            if numbers:
                button.setText(tr("Use {first} … {last}?", first=numbers[0], last=numbers[-1]))
            else:
                button.setText(tr("Is {total} the total?", total=total))
        for index, button in enumerate(self.offers):
            button.setVisible(index < len(self._offered))

    def _accept(self, index: int) -> None:
        (numbers, total, _), reading, tab = self._offered[index], self._reading, self._stack.tab
        assert reading
        assert isinstance(numbers, tuple | None)
        total = reading.total if total is None else total
        self._reading = reading = replace(reading, total=total, numbers=numbers or reading.numbers)
        self._about = replace(tab.work, rules=Rules(reading.numbers, total))
        tab.change(self._about)
        tab.board.setFocus()

    def offer_a_choice(self, refusal: "Refusal") -> None:
        from magicgui.formats.read import Choice

        def choose() -> None:
            self._choose(str(refusal), refusal.table, refusal.readings)

        if isinstance(refusal, Choice):
            self._feedback.complained.emit("")  # The dialog says it better.
            self._choose(
                tr("There is more than one grid to choose from."), refusal.table, refusal.readings
            )
        elif any(refusal.table.filled):
            self._feedback.offered.emit(tr("See the input…"), choose)

    def _see(self) -> None:
        if reading := self._reading:
            self._choose(self.words.text(), reading.table, [reading])

    def _choose(self, words: str, table: "Table", found: "list[Reading]") -> None:
        from magicgui.gui.window.reading.choose import ChooseDialog

        dialog = ChooseDialog(self.window(), words, table, found)
        dialog.chosen.connect(self.open)
        open_once(dialog)

    def open(self, reading: "Reading", key: str | None = None) -> None:
        with self._feedback.complaining():
            self._stack.open(reading, key)
            self.tell_of(reading)

    @cached_property
    def _marks(self) -> "MarksDialog":
        from magicgui.gui.window.reading.marks import MarksDialog

        dialog = MarksDialog(self.window())
        dialog.opened.connect(self.open_marked)
        self.back_to_marks.clicked.connect(dialog.show)
        return dialog

    def mark(self, folder: Path) -> None:
        self._marks.mark(folder)
        self._marks.show()
        self._marks.raise_()

    def bring_back_marks(self, earlier: "ReadingLine") -> None:
        """The folder is marked again, for its reasons to be in the new language."""
        if old := vars(earlier).get("_marks"):
            self._marks.scheme.setCurrentIndex(old.scheme.currentIndex())
            self._marks.mark(old.folder)
            self._marks.setVisible(old.isVisible())

    def open_marked(self, reading: "Reading", mark: str) -> None:
        self.open(reading, "check")
        self._mark = mark
        self.refresh()
