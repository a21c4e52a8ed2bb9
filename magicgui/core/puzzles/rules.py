"""What a puzzle can be: its order, its level and its run of numbers.

run      the n² evenly spaced numbers that a puzzle uses once each
rank     a number's place in its run, from 1. Ranks make a normal square whatever the run,
         so all reasoning is done on ranks, and only the words use the real numbers.
board    a grid's ranks row by row in one sequence, with 0 for a blank
spot     a cell's index in a board
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache

from magicgui.core.errors import InputError, quoted
from magicgui.core.exact import Number, as_number, pretty, simplest
from magicgui.core.grid import Line, lines, magic_constant

Board = Sequence[int]

ORDERS = (3, 4, 5, 6)
LEVELS = ("easy", "medium", "hard")
LEVEL_MEANINGS = {
    "easy": "Some line always has just one blank.",
    "medium": "You need the unused numbers, or two crossing lines.",
    "hard": "You need to try a number and see whether it works.",
}
MAX_COUNT = 200
MAX_RUN_DIGITS = 9


def levels_for(order: int) -> tuple[str, ...]:
    if order not in ORDERS:
        raise InputError(f"A puzzle's order must be from {ORDERS[0]} to {ORDERS[-1]}.")
    # Medium reasoning finishes every 3×3 puzzle that has one solution; a test tries them all.
    return LEVELS[:2] if order == 3 else LEVELS


def require_level(order: int, level: str) -> None:
    offered = levels_for(order)
    if level not in offered:
        problem = (
            f"Order {order} has no {level} puzzles"
            if level in LEVELS
            else f"There is no level {quoted(str(level))}"
        )
        raise InputError(f"{problem}: choose {listed(offered, 'or')}.")


@dataclass(frozen=True)
class Run:
    start: Number = 1
    step: Number = 1

    def __post_init__(self) -> None:
        for name in ("start", "step"):
            value = as_number(getattr(self, name))
            if max(abs(value.numerator), value.denominator) >= 10**MAX_RUN_DIGITS:
                raise InputError(f"The {name} is longer than the limit of {MAX_RUN_DIGITS} digits.")
            object.__setattr__(self, name, value)
        if self.step == 0:
            raise InputError("The step cannot be 0, because the numbers must all be different.")

    def number(self, rank: int) -> Number:
        return simplest(self.start + (rank - 1) * self.step)

    def numbers(self, order: int) -> list[Number]:
        return [self.number(rank) for rank in range(1, order * order + 1)]

    def total(self, order: int) -> Number:
        return simplest(order * self.start + (magic_constant(order) - order) * self.step)

    def rule(self, order: int) -> str:
        first, second, third, *_, last = map(pretty, self.numbers(order))
        counting = self.step == 1 and self.start.denominator == 1
        numbers = f"{first} to {last}" if counting else f"{first}, {second}, {third}, …, {last}"
        if not counting:
            numbers += f" (in steps of {pretty(self.step)})"
        return (
            f"Use the numbers {numbers} once each, so that every row, every column "
            f"and both diagonals add up to {pretty(self.total(order))}."
        )


@cache
def line_spots(order: int) -> dict[Line, tuple[int, ...]]:
    return {line: tuple(r * order + c for r, c in line.cells(order)) for line in lines(order)}


def listed(items: Iterable[str], last_word: str = "and") -> str:
    *others, last = items
    return f"{', '.join(others)} {last_word} {last}" if others else last
