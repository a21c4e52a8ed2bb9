"""One step of a worked solution: what it is about, its lines of maths, and the grid after it."""

from dataclasses import dataclass
from typing import Literal

from magicgui.core.equation import Equation
from magicgui.core.exact import Number
from magicgui.core.expression import Expression
from magicgui.core.grid import Cell, Grid, Line
from magicgui.core.solve.complete import square_of
from magicgui.core.text import Paragraph, Words

# From the simplest: the total is given, or a full line shows it; a line's last blank; a known
# letter; the proof about the 3×3 centre, and its use; a hint on the unused numbers; algebra; and a
# number with no short reason.
Technique = Literal[
    "total", "subtraction", "letter", "proof", "centre", "hint", "algebra", "choice"
]


@dataclass(frozen=True, eq=False)
class WorkedStep:
    technique: Technique
    heading: Words  # what it is about; or all of its reasoning, if it has no maths
    maths: tuple[Equation, ...]
    result: Words | None
    lines: tuple[Line, ...]  # to light
    cell: Cell | None  # that this step writes in
    numbers: tuple[Number | None, ...]  # so far, by spot
    expressions: dict[Cell, Expression]  # so far
    total: Number  # whether it has been found yet or not
    pointer: Words | None = None  # as a hint: where to look, without the answer

    @property
    def words(self) -> Words:
        return Paragraph(self.heading, self.result)

    @property
    def grid(self) -> Grid:
        return square_of(self.numbers)
