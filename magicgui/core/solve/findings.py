"""What the solver can find: an answer, and each kind of reason why there is none."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from magicgui.core.exact import Number
from magicgui.core.expression import Expression
from magicgui.core.grid import Cell, Grid, Line
from magicgui.core.rules import Question
from magicgui.core.solve.reason import Failure, Ways


class Stranger(NamedTuple):
    """A clue that is not one of the numbers."""

    value: Number
    cell: Cell


class Repeat(NamedTuple):
    value: Number
    cells: list[Cell]


class OtherTotal(NamedTuple):
    """The numbers make a total that is not the given one."""

    made: Number
    total: Number


class OtherProduct(NamedTuple):
    total: Number


class NoCentre(NamedTuple):
    """A third of the total that nine numbers make is not one of them."""

    total: Number


class Uneven(NamedTuple):
    """The numbers make a total that no line of them can reach, such as a half."""

    total: Number


class Irrational(NamedTuple):
    """Equal products force a root that is not a fraction."""

    cell: Cell


class Clash(NamedTuple):
    """Lines that no values of the letters, or no product, can suit together."""

    lines: list[Line]


class WrongSum(NamedTuple):
    """A full line, or else a 3×3 centre, misses the total that is given or that `source` makes."""

    line: Line | None
    made: Number
    total: Number
    source: Line | None = None


class Misplaced(NamedTuple):
    """In a normal 3×3 square, an odd corner or an even side."""

    value: Number
    cell: Cell


class Unavailable(NamedTuple):
    """The totals force a number that is `taken`, or is not one of the numbers."""

    value: Number
    cell: Cell
    taken: bool
    total: Number


class NoCase(NamedTuple):
    spot: int
    ways: tuple[Ways, ...]
    failures: dict[int, Failure]


class Imbalance(NamedTuple):
    """Two sets of lines, each line so many times, with the same blanks but different needs."""

    sides: list[dict[Line, int]]
    given: list[Number]
    total: Number | None  # None where the sides have equally many lines


Obstacle = (
    Stranger
    | Repeat
    | OtherTotal
    | WrongSum
    | Misplaced
    | Unavailable
    | NoCase
    | Imbalance
    | Failure
    | OtherProduct
    | NoCentre
    | Uneven
    | Irrational
    | Clash
)


@dataclass(frozen=True, eq=False)
class Outcome:
    solutions: Literal["none", "one", "many", "unknown"]
    question: Question
    listed: tuple[Number, ...] | None = None  # the numbers that were used; None for any
    square: Grid | None = None
    forced: frozenset[Cell] = frozenset()  # the blanks proven to have one value
    all_tested: bool = True  # whether every blank was tested for a second value
    letters: Mapping[str, Number] = field(default_factory=dict)  # those with one value
    # Every cell, where the grid's own letters are left free and settle every blank.
    expressions: list[list[Expression]] | None = None
    related: Mapping[str, Expression] = field(default_factory=dict)  # letters in the free ones
    obstacle: Obstacle | None = None  # None beside "none": a full search found nothing
    normal_failed: bool = False  # 1..n² was preferred, but had no solution or was too large

    @property
    def numbers(self) -> Literal["normal", "any", "list"]:
        if self.listed is None:
            return "any"
        return "normal" if sorted(self.listed) == [*range(1, len(self.listed) + 1)] else "list"
