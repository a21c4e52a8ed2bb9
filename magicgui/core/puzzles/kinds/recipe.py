"""What is asked for when a puzzle is to be made."""

from dataclasses import dataclass, field

from magicgui.core.exact import DecimalFraction, Number
from magicgui.core.puzzles.kinds.squares import RANGES, Range
from magicgui.core.puzzles.puzzle import Puzzle
from magicgui.core.solve.ranks import Run


@dataclass(frozen=True)
class Recipe:
    kind: str = "numbers"
    order: int = 3
    level: str = "easy"
    numbers: Run | Range = field(default_factory=Run)

    @classmethod
    def like(cls, puzzle: Puzzle) -> "Recipe":
        """A recipe for more like it. Its range is a guess, since a code does not hold that."""
        numbers = puzzle.run or _range_like(puzzle.answers)
        return cls(puzzle.kind, puzzle.order, puzzle.level, numbers)


def _range_like(numbers: tuple[Number, ...]) -> Range:
    if min(numbers) < 0:
        return RANGES["negatives"][1]
    if parts := [number for number in numbers if number.denominator > 1]:
        return RANGES["tenths" if isinstance(parts[0], DecimalFraction) else "fractions"][1]
    fits = (high for high in (20, 50, 100) if max(*numbers, len(numbers)) <= high)
    return Range(1, next(fits, 999))
