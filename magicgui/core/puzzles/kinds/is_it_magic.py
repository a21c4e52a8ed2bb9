"""Is it magic? Half the squares are spoilt: the higher the level, the fewer lines show it."""

import random
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import Self

import numpy as np

from magicgui.core.equation import Equation
from magicgui.core.errors import Progress, unwatched
from magicgui.core.exact import Number
from magicgui.core.grid import Line, lines, symmetries
from magicgui.core.puzzles.kinds.kind import Kind
from magicgui.core.puzzles.kinds.recipe import Recipe
from magicgui.core.puzzles.kinds.squares import random_square
from magicgui.core.puzzles.marking import Hint
from magicgui.core.puzzles.play import PuzzleState
from magicgui.core.puzzles.puzzle import Puzzle, puzzle_on
from magicgui.core.puzzles.statement import Terms
from magicgui.core.puzzles.words import all_agree
from magicgui.core.text import Message, Paragraph, TellsTotal, Words, listed

_NAME = Message("Is it magic?")
_TERMS = Terms(
    "is-it-magic",
    4,
    asks_yes_or_no=True,
    task=_NAME,
    rule=Message("Is it magic? Every row, column and diagonal must make the same total."),
)


def _make(recipe: Recipe, rng: random.Random, progress: Progress) -> Puzzle:
    order, level, magic = recipe.order, recipe.level, rng.random() < 0.5
    while True:
        square = random_square(order, recipe.numbers, rng, progress)
        grid = np.array(square, dtype=object).reshape(order, order)
        here, there = rng.sample(range(order), 2)
        if magic:
            pass
        elif level == "gentle":  # Two rows and two columns go wrong.
            grid[0, here], grid[1, there] = grid[1, there], grid[0, here]
        elif level == "easy":  # Two columns do.
            row = rng.randrange(order)
            grid[row, [here, there]] = grid[row, [there, here]]
        else:  # Only the diagonals can; and once the columns follow the rows, only one.
            grid[[here, there]] = grid[[there, here]]
            if level == "hard":
                grid[:, [here, there]] = grid[:, [there, here]]
        puzzle = puzzle_on(rng.choice(symmetries(grid)).ravel().tolist(), set(), _TERMS, level)
        if puzzle.is_magic == magic:
            return puzzle


class _YesOrNo(PuzzleState):
    @cached_property
    def mistakes(self) -> list[Hint]:
        return []

    @property
    def finished(self) -> bool:
        return self.said is not None

    @property
    def won(self) -> bool:
        return self.said == self.puzzle.is_magic

    @property
    def sums_to_find(self) -> dict[Line | None, Number]:
        made = zip(lines(self.puzzle.order), self.report.totals, strict=True)
        return {line: total or 0 for line, total in made}

    def hint(self, progress: Progress = unwatched) -> Hint:
        """The same advice whatever the answer: add up two lines, which differ if any do."""
        order = self.puzzle.order
        made, (first, *others) = self.sums_to_find, lines(order)
        other = next((line for line in others if made[line] != made[first]), others[-1])
        look = Message("Add up {lines}.", lines=listed([first.name, other.name]))
        sums = Paragraph(self._added_up(first), self._added_up(other))
        why = TellsTotal(sums, Message("Do they make the same total?"))
        return Hint(look, why, tuple(sorted({*first.cells(order), *other.cells(order)})))

    def _added_up(self, line: Line) -> Words:
        row = [self.puzzle.clues.item(cell) for cell in line.cells(self.puzzle.order)]
        facts = {"line": line.name, "sum": self.puzzle.rules.written(row), "made": sum(row)}
        return Message("{line:capital} makes {sum} = {made}.", **facts)

    def working(self, progress: Progress = unwatched) -> list[tuple[Words, Sequence[Equation]]]:
        puzzle = self.puzzle
        verdict: Words = Paragraph(all_agree(puzzle.target), Message("It is magic."))
        if not puzzle.is_magic:
            verdict = Message("The totals are not all the same, so it is not magic.")
        return [(said, ()) for said in (*map(self._added_up, lines(puzzle.order)), verdict)]

    def solved(self) -> Self:
        return replace(self, said=self.puzzle.is_magic)

    def prompt(self) -> Words:
        return Message("Add up each line. Then tap Yes or No.")

    def praise(self) -> Words:
        opening = Message("Well done!") if self.won else Message("Not this time.")
        if self.puzzle.is_magic:
            return Paragraph(opening, Message("It is magic."), self._lines_agree())
        made, usual = self.sums_to_find, self.puzzle.usual_total
        right = next(line for line in lines(self.puzzle.order) if made[line] == usual)
        wrong = next(line for line in lines(self.puzzle.order) if made[line] != usual)
        differ = Message(
            "It is not magic: {line} makes {total}, but {other} makes {made}.",
            line=right.name,
            total=usual,
            other=wrong.name,
            made=made[wrong],
        )
        return Paragraph(opening, differ)


KIND = Kind(
    _TERMS,
    _NAME,
    Message(
        "A square is magic if every row, column and diagonal makes the same total. Add them up."
    ),
    (
        Message("A wrong square is wrong in many lines."),
        Message("A wrong square may be right in every row."),
        Message("Only the diagonals can be wrong."),
        Message("Only one diagonal can be wrong."),
    ),
    _make,
    _YesOrNo,
)
