"""All that a pupil is told about a puzzle, which is also all that its code spells."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

from magicgui.core.exact import Number
from magicgui.core.expression import Expression
from magicgui.core.rules import Rules
from magicgui.core.solve.ranks import Run
from magicgui.core.text import Words


@dataclass(frozen=True)
class Terms:
    """What every puzzle of one kind tells and asks. Codes, rules and worksheets go by these."""

    key: str  # as in --kind and in stored sheets
    code_number: int  # as in printed codes, so it must never change
    tells_total: bool = False
    lists_numbers: bool = False
    has_letters: bool = False
    product: bool = False
    asks_yes_or_no: bool = False  # about a grid with no blanks
    open_ended: bool = False  # an empty grid, with many answers
    task: Words | None = None  # these two are for a kind that is not about filling in blanks
    rule: Words | None = None


# The first kind, and the only one that a version 1 code can spell.
PLACE_NUMBERS = Terms("numbers", 1, tells_total=True, lists_numbers=True)


@dataclass(frozen=True)
class Statement:
    terms: Terms
    level: str
    cells: tuple[Number | None, ...]  # the clues, row by row
    total: Number | None = None  # if it is told
    numbers: tuple[Number, ...] = ()  # if these, clues and all, are to be used once each
    letters: tuple[tuple[int, Expression], ...] = ()  # the blank spots that show an expression
    run: Run | None = None  # if the numbers are a run

    @property
    def order(self) -> int:
        return math.isqrt(len(self.cells))

    @property
    def kind(self) -> str:
        return self.terms.key

    @property
    def rules(self) -> Rules:
        return Rules(self.numbers or "any", self.total, self.terms.product)

    def ranks(self, cells: Iterable[Number | None]) -> list[int]:
        """Each one's place among the numbers, from 1; and 0 for anything else."""
        return [self.numbers.index(cell) + 1 if cell in self.numbers else 0 for cell in cells]
