"""Going through a grid's patterns a group at a time, and a pupil's hunt for the groups of four."""

from dataclasses import dataclass, field
from typing import Literal

from magicgui.core.grid import Cell, Grid
from magicgui.core.patterns.groups import FOURS, Group, Pattern, written_out
from magicgui.core.patterns.shapes import SHAPES, GroupCells
from magicgui.core.text import Message, Paragraph, TellsTotal, Words

Stop = tuple[str, int]  # a pattern's key, and the index of one of its groups


def next_stop(patterns: dict[str, Pattern], stop: Stop, by: int) -> Stop | None:
    """One shape leads on to the next. The groups of four are so many that they stand apart."""
    keys = [FOURS] if stop[0] == FOURS else SHAPES
    stops = [(key, i) for key in keys if key in patterns for i in range(len(patterns[key].groups))]
    if stop not in stops or not 0 <= stops.index(stop) + by < len(stops):
        return None
    return stops[stops.index(stop) + by]


@dataclass
class Collection:
    grid: Grid
    groups: list[Group]  # all that there are to find
    found: list[int] = field(default_factory=list)  # indexes of `groups`, as they were found
    cells: GroupCells = ()  # those tapped, or a group that is being looked at again
    outcome: Literal["tapping", "new", "again", "wrong", "recalled"] = "tapping"

    def tap(self, cell: Cell) -> None:
        """A second tap takes a cell back, and a tap after the fourth begins a new group."""
        before = self.cells if self.outcome == "tapping" else ()
        self.cells = tuple(c for c in before if c != cell) if cell in before else (*before, cell)
        self.outcome = "tapping"
        if len(self.cells) == 4:
            index = self._index()
            self.outcome = "wrong" if index is None else "again" if index in self.found else "new"
            if index is not None and self.outcome == "new":
                self.found.append(index)

    def next_found(self, by: int) -> int | None:
        """The group found before or after the one on show. With none on show, back is the last."""
        index = self._index()
        at = self.found.index(index) if index is not None else len(self.found)
        return self.found[at + by] if 0 <= at + by < len(self.found) else None

    def recall(self, index: int) -> None:
        self.cells, self.outcome = self.groups[index].cells, "recalled"

    def start_again(self) -> None:
        self.found, self.cells, self.outcome = [], (), "tapping"

    def _index(self) -> int | None:
        tapped = set(self.cells)
        return next((i for i, group in enumerate(self.groups) if set(group.cells) == tapped), None)

    @property
    def words(self) -> Words:
        total, rules = self.groups[0].total, self.groups[0].rules
        numbers = tuple(map(self.grid.item, self.cells))
        if not numbers:
            return TellsTotal(
                Message("Tap four cells that make {total}.", total=total),
                Message("Tap four cells that make the total."),
            )
        if self.outcome == "tapping":
            return Message("{terms} and …", terms=written_out(numbers, rules.sign))
        if (index := self._index()) is None:
            return Group(Message("Four cells"), self.cells, numbers, total, rules).words
        remarks = {"new": Message("A new one!"), "again": Message("You have that one already.")}
        if len(self.found) == len(self.groups):
            remarks["new"] = Message("That was the last: you have found them all!")
        return Paragraph(remarks.get(self.outcome), self.groups[index].words)
