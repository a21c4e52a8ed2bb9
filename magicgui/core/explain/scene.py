"""Everything that a board shows, as one value that any thread may paint."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal, NamedTuple

from magicgui.core.check.report import LetterReport, ProductReport, Report
from magicgui.core.construct.step import Step
from magicgui.core.draft import Draft
from magicgui.core.exact import Number, pretty
from magicgui.core.grid import Cell, Grid, Line, lines, magic_constant
from magicgui.core.text import tr
from magicgui.core.work.views import Colouring

Mark = Literal["changed", "lit", "fault"]
CardLook = Literal["plain", "held", "right", "wrong", "gone"]

MAX_PATH_ORDER = 50  # Beyond this the path is a solid blot.
_MAX_DIGITS = 20  # that a cell is sized for; longer numbers shrink


class Total(NamedTuple):
    """What stands at the end of a line."""

    text: str
    right: bool | None = None  # None if it is not judged
    miss: str = ""


class GhostRoom(NamedTuple):
    """How many cells are kept free on each side of the grid, for moves that leave it."""

    top: int = 0
    right: int = 0
    bottom: int = 0
    left: int = 0


def ghost_cells(step: Step, order: int) -> list[Cell]:
    """The cells outside the grid that a step's arrows touch."""
    ends = (cell for arrow in step.arrows for cell in (arrow.start, arrow.end))
    return [cell for cell in ends if min(cell) < 0 or max(cell) >= order]


def ghost_room(steps: Iterable[Step], order: int) -> GhostRoom:
    """Room for the ghosts of all these steps, so that the grid stays still while they play."""
    rows, columns = zip(
        (0, 0), *(c for step in steps for c in ghost_cells(step, order)), strict=True
    )
    last = order - 1
    return GhostRoom(-min(rows), max(*columns, last) - last, max(*rows, last) - last, -min(columns))


def _stacked_length(text: str) -> int:
    return len(re.sub(r" ?(\w+)/(\d+)", lambda found: max(found.groups(), key=len), text))


@dataclass(frozen=True, eq=False)
class Scene:
    grid: Grid
    report: Report | None = None  # the source of the totals and of the repeats
    margins: bool = True  # room for totals
    headers: bool = True  # room for row and column numbers
    numbered: bool = True  # They are drawn.
    first_label: int = 1  # of the rows and columns; 0 beside code
    least_text: float = 0  # in pixels, for a class to read
    sized_for: Sequence[Number] = ()  # numbers still to come, so that the grid holds still
    hidden: bool = False  # Totals show as "?".
    revealed: Collection[Line] | None = None  # in spite of that
    running_sums: bool = False  # of unfinished lines
    ticks_only: bool = False  # A right line does not give its total, nor a wrong one its miss.
    ring_repeats: bool = False
    colouring: Colouring = "numbers"
    texts: Mapping[Cell, str] = field(default_factory=dict)  # shown in place of a blank
    marks: Mapping[Cell, Mark] = field(default_factory=dict)
    notes: Mapping[Cell, str] = field(default_factory=dict)  # small print in a cell
    cards: Mapping[Cell, CardLook] = field(default_factory=dict)  # numbers that a pupil has placed
    links: Sequence[tuple[Cell, Cell]] = ()  # pairs of cells, joined by lines
    bands: Sequence[Line] = ()  # each laid over its cells in a colour of its own
    tints: Mapping[Cell, float] = field(default_factory=dict)  # hues, from 0 to 1
    locked: frozenset[Cell] = frozenset()  # a puzzle's clues
    bold: frozenset[Cell] = frozenset()
    caption: str = ""  # above the grid in a picture; never on screen
    step: Step | None = None
    ghost_room: GhostRoom = field(default_factory=GhostRoom)
    moved_by: Literal["turn", "flip"] | None = None  # from the scene before, which a board animates

    @property
    def order(self) -> int:
        return len(self.grid)

    def text(self, cell: Cell) -> str:
        value = self.grid.item(cell)
        return self.texts.get(cell, "") if value is None else pretty(value)

    def is_full(self, line: Line) -> bool:
        if isinstance(self.report, LetterReport):
            return all(map(self.text, line.cells(self.order)))
        return self.report is not None and self.report.complete[self._index(line)]

    def is_hidden(self, line: Line) -> bool:
        return self.hidden and line not in (self.revealed or ())

    def made(self, line: Line) -> str:
        """What the line makes so far; nothing if it is empty."""
        report, index = self.report, self._index(line)
        if isinstance(report, LetterReport):
            return letters.compact if (letters := report.sums[index]) else ""
        return pretty(total) if report and (total := report.totals[index]) is not None else ""

    def total(self, line: Line) -> Total | None:
        report, text = self.report, self.made(line)
        if not (report and text) or (self.is_hidden(line) and self.ticks_only):
            return None
        if not self.is_full(line):  # A bare sum would look like a total.
            shown = self.running_sums and not self.hidden
            return Total(f"{text}{report.rules.sign}…") if shown else None
        if self.hidden:  # A tick would tell the class what it is to notice.
            return Total("?" if self.is_hidden(line) else text)
        total = report.totals[self._index(line)]
        if isinstance(report, LetterReport) or total is None or report.target is None:
            return Total(text, True if getattr(report, "shared", None) else None)
        if total == report.target:
            return Total("" if self.ticks_only else text, True)
        if self.step and self.least_text:  # Part-way through a method, nothing is wrong yet.
            return Total(text)
        plain = self.ticks_only or self.least_text or isinstance(report, ProductReport)
        return Total(text, False, "" if plain else pretty(total - report.target, signed=True))

    def without_totals(self, unasked: Collection[Line]) -> "Scene":
        assert self.report
        every = zip(lines(self.order), self.report.totals, strict=True)
        totals = [None if line in unasked else total for line, total in every]
        return replace(self, report=replace(self.report, totals=totals))

    def _index(self, line: Line) -> int:
        """Its place among `lines`, of which a large grid has too many to search."""
        starts = {"row": 0, "column": self.order, "diagonal": -2, "antidiagonal": -1}
        return starts[line.kind] + line.position

    @cached_property
    def _sample(self) -> list[str]:
        stride = self.order // 12 + 1
        values = self.sized_for or self.grid[::stride, ::stride].ravel().tolist()
        return [pretty(value) for value in values if value is not None]

    @cached_property
    def digits(self) -> int:
        """The length that digits are sized for. A few longer numbers shrink alone."""
        return self._usual_length(self._sample + self._formulas)

    @property
    def _formulas(self) -> list[str]:
        return [text for cell, text in self.texts.items() if self.marks.get(cell) != "fault"]

    def _usual_length(self, texts: list[str], length: Callable[[str], int] = len) -> int:
        lengths = sorted(map(length, texts)) or [1]
        usual = lengths[len(lengths) * 3 // 4]
        usual = lengths[-1] if lengths[-1] <= usual + 2 else usual
        return min(max(usual, len(str(self.order**2))), _MAX_DIGITS)

    @cached_property
    def stacked_digits(self) -> int:
        """The same with each numerator above its denominator; 0 if there are no fractions."""
        texts = self._sample + self._formulas
        return max(map(_stacked_length, texts)) if any("/" in text for text in texts) else 0

    @cached_property
    def total_digits(self) -> int:
        longer = self._usual_length(self._sample, _stacked_length) - len(str(self.order**2))
        usual = len(str(magic_constant(self.order))) + longer
        if isinstance(self.report, LetterReport):
            return max(
                usual,
                min(max(map(_stacked_length, map(self.made, lines(self.order)))), _MAX_DIGITS),
            )
        if isinstance(self.report, ProductReport) and self.report.target is not None:
            return min(len(pretty(self.report.target)), _MAX_DIGITS)
        return usual


def draft_scene(
    draft: Draft,
    marks: Mapping[Cell, Mark] | None = None,
    notes: Mapping[Cell, str] | None = None,
    *,
    letters: bool = False,
) -> Scene:
    """With text that is not a number pointed out. With `letters`, algebra is not."""
    typos = draft.problems(letters)
    faults: dict[Cell, Mark] = dict.fromkeys(typos, "fault")
    return Scene(
        draft.grid,
        texts={
            cell: text if cell in typos else text.replace("-", "−")
            for cell, text in draft.typos.items()
        },
        marks={**(marks or {}), **faults},
        notes={**(notes or {}), **dict.fromkeys(typos, tr("not a number"))},
    )
