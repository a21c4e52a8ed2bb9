"""What each tab is working on, as one value that never changes. Undo and autosave hold these."""

from dataclasses import KW_ONLY, dataclass, replace
from datetime import date
from typing import TYPE_CHECKING, Literal, NamedTuple

import numpy as np

from magicgui.core import construct, variety
from magicgui.core.draft import Draft
from magicgui.core.errors import Progress
from magicgui.core.exact import Number
from magicgui.core.grid import Cell, Grid
from magicgui.core.patterns.transforms import Transform, transformed
from magicgui.core.rules import NO_RULES, Question, Rules
from magicgui.core.text import Words

if TYPE_CHECKING:
    from magicgui.core.puzzles import Puzzle, PuzzleState, Recipe
    from magicgui.core.solve import Solution

OPENING_ORDER = 5
# Tests hold these to `nearest` and `puzzles`, which are slow to load.
COST_ORDERS, PUZZLE_ORDERS = range(3, 11), range(3, 9)

Variation = Transform | Literal["another"]


@dataclass(frozen=True, eq=False)
class BuildWork:
    order: int
    method: str | None = None  # None, with no square, before the first build and for order 2
    square: Grid | None = None
    origin: Literal["method", "transformed", "another"] = "method"

    @classmethod
    def built(cls, order: int, method: str | None) -> "BuildWork":
        if order == 2:
            return cls(order)
        key = construct.choose(order, method).key
        return cls(order, key, construct.build(order, method=key))

    def transformed(self, how: Variation, progress: Progress) -> "BuildWork":
        assert self.square is not None
        if how == "another":
            square = variety.another(self.square, np.random.default_rng(), progress)
        else:
            square = transformed(how, Draft(self.square), progress=progress).draft.grid
        another = "another" in (how, self.origin)
        return replace(self, square=square, origin="another" if another else "transformed")


class Solved(NamedTuple):
    asked: Draft
    solution: "Solution"
    position: int = 0  # of the square on show, among many


@dataclass(frozen=True, eq=False)
class GridWork:
    """A grid that is being typed, on Forming cost or on Check. Only Check uses more than that."""

    draft: Draft
    _: KW_ONLY
    rules: Rules = NO_RULES
    about: Words | None = None  # what the change that made it has to say
    made_for: date | Number | None = None  # a birthday, or a total
    solved: Solved | None = None
    groups: tuple[tuple[Cell, ...], ...] = ()  # of four, as a pupil has found them
    cut_from: Draft | None = None  # by resizing, which can then bring the cells back

    @property
    def asked(self) -> Draft:
        """The grid before the solver filled it."""
        return self.solved.asked if self.solved else self.draft

    @property
    def order(self) -> int:
        return len(self.draft.grid)

    def question(self, draft: Draft) -> Question:
        draft.refuse_typos(letters=True)
        return Question(draft.grid, self.rules, draft.typos)


@dataclass(frozen=True, eq=False)
class PuzzleWork(GridWork):
    puzzle: "Puzzle"
    found: tuple[int, ...] = ()  # in free play, the number of each square made, repeats too
    said: bool | None = None  # the answer given to "Is it magic?"
    recipe: "Recipe | None" = None  # if it was made here
    sums: tuple[str, ...] = ()  # as typed in the boxes for the total, or for each line's

    @classmethod
    def unsolved(cls, puzzle: "Puzzle") -> "PuzzleWork":
        return cls(Draft(puzzle.clues), puzzle)

    def as_in(self, state: "PuzzleState") -> "PuzzleWork":
        return replace(self, draft=Draft(state.grid), found=state.found, said=state.said)


@dataclass(frozen=True)
class WordsWork:
    """A lesson's slide of words alone. These stand under its title."""

    text: str = ""
    order = 0


Work = BuildWork | GridWork | WordsWork
WORDS = "words"  # in place of a tab's key


def suits(tab: str, work: Work) -> bool:
    """Whether a tab can show this work, which may have come from a file."""
    kinds = {"build": BuildWork, "cost": GridWork, "check": GridWork, "puzzles": PuzzleWork}
    return type(work) is {**kinds, WORDS: WordsWork}.get(tab) and (
        tab != "cost" or work.order in COST_ORDERS
    )
