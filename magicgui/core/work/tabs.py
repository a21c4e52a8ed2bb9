"""What each tab is working on, as one value that never changes. Undo and autosave hold these."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Literal

import numpy as np

from magicgui.core import construct, variety
from magicgui.core.draft import Draft
from magicgui.core.errors import Progress
from magicgui.core.grid import Grid
from magicgui.core.patterns.transforms import Transform, transformed
from magicgui.core.rules import NO_RULES, Rules

if TYPE_CHECKING:
    from magicgui.core.puzzles import Puzzle

OPENING_ORDER = 5
COST_ORDERS = range(3, 11)  # A test holds this to `nearest`, which is slow to load.

Hideable = Literal["totals", "constant", "answer"]
SlideView = Mapping[str, str | int | bool]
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


@dataclass(frozen=True, eq=False)
class GridWork:
    """A grid that is being typed, on Forming cost or on Check."""

    draft: Draft
    rules: Rules = field(default=NO_RULES, kw_only=True)  # on Check

    @property
    def order(self) -> int:
        return len(self.draft.grid)


@dataclass(frozen=True, eq=False)
class PuzzleWork(GridWork):
    puzzle: "Puzzle"
    found: tuple[int, ...] = ()  # in free play, the number of each square made, repeats too
    said: bool | None = None  # the answer given to "Is it magic?"


Work = BuildWork | GridWork


def suits(tab: str, work: Work) -> bool:
    """Whether a tab can show this work, which may have come from a file."""
    kinds = {"build": BuildWork, "cost": GridWork, "check": GridWork, "puzzles": PuzzleWork}
    return type(work) is kinds.get(tab) and (tab != "cost" or work.order in COST_ORDERS)
