"""Free play: an empty grid and all the cards, to make as many different squares as one can.

A square's number is its place among all the squares of its order, in dictionary order.
"""

import random
from dataclasses import replace
from functools import cached_property
from typing import Self

import numpy as np

from magicgui.core.errors import Progress, unwatched
from magicgui.core.grid import Grid, as_grid, place
from magicgui.core.nearest.every_square import all_squares
from magicgui.core.puzzles.kinds.kind import Kind
from magicgui.core.puzzles.kinds.recipe import Recipe
from magicgui.core.puzzles.kinds.squares import random_run
from magicgui.core.puzzles.levels import FREE_PLAY_ORDERS
from magicgui.core.puzzles.marking import Hint
from magicgui.core.puzzles.play import Collection, PuzzleState
from magicgui.core.puzzles.puzzle import Puzzle, run_puzzle
from magicgui.core.puzzles.statement import Terms
from magicgui.core.solve.ranks import busiest, line_spots
from magicgui.core.text import Message, Words

SQUARE_COUNTS = {3: 8, 4: 7040}  # turned and flipped squares counted apart

_TERMS = Terms("free-play", 7, tells_total=True, lists_numbers=True, open_ended=True)


def _make(recipe: Recipe, rng: random.Random, progress: Progress) -> Puzzle:
    run = random_run(recipe.order, recipe.numbers, rng)
    return run_puzzle(_TERMS, "gentle", run, [0] * recipe.order**2)


class _FreePlay(PuzzleState):
    @property
    def won(self) -> bool:
        return self.finished and self.found.count(self._number) <= 1

    @property
    def collection(self) -> Collection:
        numbers = list(dict.fromkeys(self.found))
        on_board = numbers.index(self._number) if self._number in numbers else None
        squares = list(map(self._square, numbers))
        return Collection(squares, on_board, SQUARE_COUNTS[self.puzzle.order])

    def hint(self, progress: Progress = unwatched) -> Hint | None:
        progress(0)
        order, goal = self.puzzle.order, self._nearest_new_square()
        for (r, c), value in np.ndenumerate(self.grid):
            if value is not None and value != goal[r, c]:
                facts = {"value": self.grid.item(r, c), "place": place((r, c))}
                look = Message("Look again at {place}.", **facts)
                why = Message(
                    "No new square has all these cards here. Take back the {value}.", **facts
                )
                return Hint(look, why, ((r, c),), (r, c), mistake=True)
        cells = self.grid.ravel().tolist()
        gaps = [[s for s in spots if cells[s] is None] for spots in line_spots(order).values()]
        if not any(gaps):
            return None
        spot = busiest(gaps)
        cell, value = divmod(spot, order), goal.item(spot)
        look = Message("Which card could go in the cell that is lit?")
        why = Message("Try {value} there. It leads to a square.", value=value)
        return Hint(look, why, (cell,), cell, value)

    def with_grid(self, grid: Grid) -> Self:
        """A square joins the collection in the move that makes it."""
        after = super().with_grid(grid)
        if after._number is None or after._number == self._number:
            return after
        return replace(after, found=(*self.found, after._number))

    def solved(self) -> Self:
        return self.with_grid(self._nearest_new_square())

    def praise(self) -> Words:
        if self.collection.is_complete:
            return Message("You found them all!")
        return Message("A new one!") if self.won else Message("You have found this one already.")

    @cached_property
    def _number(self) -> int | None:
        """The number of the square on the board, if there is one."""
        return int(self._cards_kept().argmax()) if self.finished else None

    def _cards_kept(self) -> Grid:
        """For each square, how many of the cards on the board are where it has them."""
        squares = all_squares(self.puzzle.order).reshape(-1, self.grid.size)
        return np.asarray((squares == self.puzzle.ranks(self.grid.ravel().tolist())).sum(axis=1))

    def _nearest_new_square(self) -> Grid:
        """Once all are found, any will do."""
        kept = self._cards_kept()
        kept[list(self.found)] -= self.grid.size + 1
        return self._square(int(kept.argmax()))

    def _square(self, number: int) -> Grid:
        rows = all_squares(self.puzzle.order)[number].tolist()
        return as_grid([[self.puzzle.numbers[rank - 1] for rank in row] for row in rows])


KIND = Kind(
    _TERMS,
    Message("Free play"),
    Message("Make every row, column and diagonal add up to the total. How many ways are there?"),
    (Message("An empty grid and all the cards."),),
    _make,
    _FreePlay,
    hardest=("gentle", "gentle"),
    orders=FREE_PLAY_ORDERS,
    ranges=(),
)
