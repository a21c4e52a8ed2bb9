"""What the file of each kind of puzzle provides."""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from magicgui.core.errors import Progress
from magicgui.core.puzzles.kinds.recipe import Recipe
from magicgui.core.puzzles.kinds.squares import RANGES, Range, totals_in
from magicgui.core.puzzles.levels import LEVELS, ORDERS
from magicgui.core.puzzles.play import PuzzleState
from magicgui.core.puzzles.puzzle import Puzzle
from magicgui.core.puzzles.statement import Terms
from magicgui.core.text import Message

# What the levels mean, where the blanks follow from the lines alone.
BY_LINES = (
    Message("Only two or three blanks."),
    Message("Some line always has just one blank."),
    Message("You need the centre of a 3×3, or a letter for one blank."),
    Message("You need algebra to get started."),
)


@dataclass(frozen=True)
class Kind:
    terms: Terms
    name: Message
    instruction: Message  # for any puzzle of the kind
    meanings: tuple[Message, ...]  # of its levels, gentlest first
    make: Callable[[Recipe, random.Random, Progress], Puzzle]
    state: type[PuzzleState] = PuzzleState  # how it is played
    hardest: tuple[str, str] = ("hard", "hard")  # at order 3, and above it
    orders: tuple[int, ...] = ORDERS
    ranges: tuple[str, ...] = tuple(RANGES)
    takes_runs: bool = True
    roomy_top: int = 50  # up to order 4, a range to here is wide enough for the totals to differ
    totals: Callable[[int, Range], Sequence[int]] = totals_in  # to aim at, for an order; ascending

    def levels(self, order: int) -> tuple[str, ...]:
        small, larger = self.hardest
        return LEVELS[: LEVELS.index(small if order == 3 else larger) + 1]
