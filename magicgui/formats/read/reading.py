"""What the reader gives back: a grid, its rules, and all of the input that is neither."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import reduce
from typing import NamedTuple

from magicgui.core.errors import InputError, one_line
from magicgui.core.exact import Number
from magicgui.core.grid import Cell, Grid
from magicgui.core.text import Message, Paragraph, Plural, TellsTotal, Words
from magicgui.formats.read.cells import kinds, names_a_total, stem
from magicgui.formats.read.table import PROSE, Box, Table

_NAMED, _LONGEST = 3, 40
_MATTERS = re.compile(r"[\d〇零一二三四五六七八九十百]|\w(?<!print)\(")


class Piece(NamedTuple):
    """Text that was set aside."""

    kind: str
    """Where it stood, or what it plainly is: one of the keys in `words`."""
    text: str
    matters: bool
    """Whether it holds a numeral or a call, or stands where a cell could. The user is then told."""

    @property
    def words(self) -> Message:
        text = one_line(self.text, _LONGEST)
        return {
            "first": Message("the first line, {text}", text=text),
            "last": Message("the last line, {text}", text=text),
            "line": Message("the line {text}", text=text),
            "before": Message("on the left, {text}", text=text),
            "after": Message("on the right, {text}", text=text),
            "labels": Message("the labels"),
            "totals": Message("the totals"),
            "bullets": Message("the bullet before each row, {text}", text=text),
        }[self.kind]


@dataclass(frozen=True, eq=False)
class Reading:
    grid: Grid
    """None stands for a blank, and for an unknown."""
    box: Box
    """Where in the input's `table` the grid stood."""
    unknowns: Mapping[Cell, str] = field(default_factory=dict)
    total: Number | None = None
    numbers: tuple[Number, ...] | None = None
    set_aside: tuple[Piece, ...] = ()
    remarks: tuple[Words, ...] = ()
    """Choices that the reader made, which the user should know of."""

    @property
    def table(self) -> Table:
        return self.box.table

    @property
    def note(self) -> Words | None:
        """The one quiet line, if there is anything to tell."""
        told: list[Words] = [
            p.words for p in {str(p.words): p for p in self.set_aside if p.matters}.values()
        ]
        if not (told or self.remarks):
            return None
        if more := len(told[_NAMED:]):
            told[_NAMED:] = [Plural("and {count:,} more piece", "and {count:,} more pieces", more)]
        rows, columns = self.grid.shape
        size = Message("Read as {rows}×{columns}.", rows=rows, columns=columns)
        if not told:
            return Paragraph(size, *self.remarks)
        pieces = reduce(lambda one, other: Message("{one}; {other}", one=one, other=other), told)
        left_out = Message("Left out: {pieces}", pieces=pieces)
        return Paragraph(
            size, *self.remarks, TellsTotal(left_out, Message("Some text was left out."))
        )


class Refusal(InputError):
    """The input was parted into cells, but gave no one grid. The user may choose from `table`."""

    def __init__(self, why: object, table: Table, readings: Sequence[Reading] = ()) -> None:
        super().__init__(why)
        self.table, self.readings = table, list(readings)


class Choice(Refusal):
    """There are several grids, or several likely ways to read one. `readings` has them."""


def pieces_around(box: Box, rows: range) -> Iterator[Piece]:
    """All that these rows of the table hold outside the box, but for mere punctuation."""
    table, inside, top = box.table, set(box.rows), box.rows[0]
    lines = [r for r in rows if table.filled[r] or table.rows[r].label or r == top]
    # Under a heading such as "A B C Total", the margins need not be spelt out.
    names = list(filter(None, table.cells(top - 1))) if top else []
    is_headed = len(names) > 1 and names_a_total(names[-1]) and None not in map(stem, names[:-1])
    for r in lines:
        if r == top:
            yield from _beside(box, is_headed)
        if r in inside:
            continue
        row, cells = table.rows[r], table.rows[r].cells[:400].strip("\t").split("\t")
        text, count = " ".join((row.source or row.cells).split()).strip(" ,;"), kinds(cells)
        is_near = top - 2 < r < box.rows[-1] + 2 and row.separator != PROSE
        is_cells = is_near and (count.total() >= min(len(box.columns), 20) or not count["word"])
        kind = "first" if r == 0 else "last" if r == lines[-1] else "line"
        if is_headed and (r == top - 1 or (r > top and names_a_total(cells[0]))):
            kind = "labels" if r < top else "totals"
        if is_cells or re.search(r"[^\W_]", text):
            yield Piece(kind, text, is_cells or bool(_MATTERS.search(text)))


def _beside(box: Box, is_headed: bool) -> Iterator[Piece]:
    """What the box's own rows hold to the left of it, and to the right."""
    table, columns, left, right = box.table, set(box.columns), [], []
    for r in box.rows:
        cells = [] if table.widths[r] == len(columns) else table.cells(r)
        beyond = [cell for c, cell in enumerate(cells) if c > box.columns[0] and c not in columns]
        left.append(" ".join(filter(None, [table.rows[r].label, *cells[: box.columns[0]]])))
        right.append(" ".join(filter(None, [*beyond, table.rows[r].comment])))
    left, right = list(filter(None, left)), list(filter(None, right))
    if len(left) > 1 and len(set(left)) == 1 and left[0] in "-*•+·...":
        yield Piece("bullets", left[0], True)
    elif left:
        are_labels = is_headed and None not in map(stem, left)
        yield Piece("labels" if are_labels else "before", ", ".join(left), True)
    if right:
        are_totals = is_headed and set(kinds(right)) == {"number"}
        yield Piece("totals" if are_totals else "after", ", ".join(right), True)
