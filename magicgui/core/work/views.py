"""How each tab is showing its work, as one value. Lessons and a change of language keep these."""

from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple, Self

from magicgui.core.grid import Cell, Line

Colouring = Literal["numbers", "colours", "path", "parity"]

CHAPTERS = ("everything", "early", "compare", "bound", "one-square")  # the topics of Forming cost
INSIDE = ("three-numbers", "nine-numbers")  # the first chapter's recursion: topics too
WHY, THREE_CENTRES, ONLY_EIGHT = PROOFS = "why", "three-centres", "only-eight"  # topics too
LAST = 10**9  # as a step: the last, however many there are


@dataclass(frozen=True, kw_only=True)
class View:
    topic: str = ""  # which of the tab's explanations; empty for its usual one
    step: int | None = None  # None is at rest, with no explanation under way
    line: int | None = None  # of the program, part-way through the step
    hidden: bool = False  # The answers are kept from the class.
    tapped: tuple[Line, ...] = ()  # whose hidden totals were asked for, in that order
    code: bool = False
    by_line: bool = False
    skip: bool = True  # to the steps worth stopping at

    def at(self, step: int | None, line: int | None = None) -> Self:
        return replace(self, step=step, line=line)

    def at_whole_step(self) -> Self:
        """The last that is complete."""
        return self if self.line is None else self.at((self.step or 1) - 1)

    def for_new_work(self) -> Self:
        """At rest, with the teacher's choices kept."""
        return replace(self.at(None), topic="", tapped=())


class Turn(NamedTuple):
    """A pupil's turn at a method."""

    found: frozenset[Cell] = frozenset()  # of the next step's cells
    missed: Cell | None = None
    right: bool = False  # The pupil made the step on show.


@dataclass(frozen=True, kw_only=True)
class BuildView(View):
    """Its topic may be "why" the method works."""

    colouring: Colouring = "numbers"
    bug: str = ""  # that the class is to spot
    guess: str | None = None  # the mark of the line that a student has picked
    turn: Turn | None = None

    def at(self, step: int | None, line: int | None = None) -> Self:
        turn = None if self.turn is None else Turn()
        return replace(super().at(step, line), guess=None, turn=turn)

    def for_new_work(self) -> Self:
        return replace(super().for_new_work(), bug="", turn=None)


@dataclass(frozen=True, kw_only=True)
class CostView(View):
    by_line: bool = True
    chosen: int | None = None  # the square to compare the grid with, if not the nearest
    guessed: tuple[int, ...] = ()  # the squares that were tapped, which are priced first

    def at(self, step: int | None, line: int | None = None) -> Self:
        return replace(super().at(step, line), chosen=None)

    def for_new_work(self) -> Self:
        return replace(super().for_new_work(), code=False, guessed=())


@dataclass(frozen=True, kw_only=True)
class CheckView(View):
    """Its topics are "working", "patterns" and "collecting", a pupil's hunt for groups of four."""

    solution: int = 0  # which of many the working leads to
    pattern: str = ""
    picked: tuple[Cell, ...] = ()  # by the pupil who is collecting
    is_new: bool = False  # They make a group that had not been found.
    property_name: str = ""  # whose cells are lit

    def at(self, step: int | None, line: int | None = None) -> Self:
        return replace(super().at(step, line), picked=(), is_new=False)

    def for_new_work(self) -> Self:
        """The patterns stay open, to show what a change does to them."""
        if self.topic in ("patterns", "collecting"):
            return replace(self.at(self.step), tapped=())
        return super().for_new_work()


class Score(NamedTuple):
    """How a pupil is getting on. Puzzles go by their codes, so that none counts twice."""

    solved: int = 0
    unaided: int = 0  # the latest of those in a row, with no hint
    recipe: object = None  # that they were all made to
    finished: frozenset[str] = frozenset()
    hinted: frozenset[str] = frozenset()

    def after(self, code: str, recipe: object, won: bool) -> "Score":
        if code in self.finished:
            return self
        before = self.unaided if recipe == self.recipe else 0
        unaided = before + 1 if won and code not in self.hinted else 0
        return Score(self.solved + won, unaided, recipe, self.finished | {code}, self.hinted)


@dataclass(frozen=True, kw_only=True)
class PuzzleView(View):
    step: int | None = 0  # The next hint is always on offer.
    running_sums: bool = False
    score: Score = field(default_factory=Score)

    def for_new_work(self) -> Self:
        return replace(self.at(0), topic="")


VIEWS: dict[str, type[View]] = {
    "build": BuildView,
    "cost": CostView,
    "check": CheckView,
    "puzzles": PuzzleView,
    "words": View,
}
