"""A puzzle in play: how it stands, what is said about it, and what can happen next."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, Self

from magicgui.core.check import Report
from magicgui.core.equation import Equation
from magicgui.core.errors import Progress, unwatched
from magicgui.core.exact import Number
from magicgui.core.expression import equations
from magicgui.core.grid import Grid, Line
from magicgui.core.puzzles import hints, marking, words
from magicgui.core.puzzles.marking import Hint
from magicgui.core.puzzles.puzzle import Puzzle
from magicgui.core.text import Message, Paragraph, Words, listed


class Collection(NamedTuple):
    """The different squares that have been made, where there are many to find."""

    squares: list[Grid]
    on_board: int | None  # an index into them
    possible: int

    @property
    def is_complete(self) -> bool:
        return len(self.squares) == self.possible

    @property
    def score(self) -> Words:
        return Message("{found} of {all:,} found", found=len(self.squares), all=self.possible)


@dataclass(frozen=True, eq=False)
class PuzzleState:
    """Filling in blanks. A kind that is played otherwise has a subclass, which `state_of` picks."""

    puzzle: Puzzle
    grid: Grid
    found: tuple[int, ...] = ()  # in free play, the number of each square made, repeats too
    said: bool | None = None  # the answer given to a question of yes or no

    @cached_property
    def report(self) -> Report:
        return marking.report_on(self.puzzle, self.grid)

    @cached_property
    def mistakes(self) -> list[Hint]:
        return marking.mistakes(self.puzzle, self.grid)

    @property
    def untouched(self) -> bool:
        return self.said is None and self.grid.tolist() == self.puzzle.clues.tolist()

    @property
    def finished(self) -> bool:
        if self.report.blanks or self.mistakes:
            return False
        # A full square can be magic, and still not be what its letters say.
        return not self.puzzle.letters or bool((self.grid == self.puzzle.solution).all())

    @property
    def won(self) -> bool:
        """Whether it was finished in a way that deserves the stars."""
        return self.finished

    @property
    def collection(self) -> Collection | None:
        return None

    @property
    def sums_to_find(self) -> dict[Line | None, Number]:
        """What the pupil has boxes for: each line's sum, or under None the total."""
        is_asked = self.puzzle.total is None and not self.puzzle.letters
        return {None: self.puzzle.target} if is_asked else {}

    def hint(self, progress: Progress = unwatched) -> Hint | None:
        """None if there is nothing left to do."""
        return hints.next_hint(self.puzzle, self.grid, progress)

    def working(self, progress: Progress = unwatched) -> list[tuple[Words, Sequence[Equation]]]:
        """From the clues to the answer, for a key: sentences, each with its maths."""
        steps = hints.worked_from(self.puzzle, self.puzzle.given, progress)
        return [
            (s.heading if s.maths else s.words, s.maths) for s in steps if s.technique != "proof"
        ]

    def with_grid(self, grid: Grid) -> Self:
        """The state after a move."""
        return replace(self, grid=grid)

    def solved(self) -> Self:
        return self.with_grid(self.puzzle.solution)

    def prompt(self) -> Words:
        """What to say until it is finished, unless there is a mistake."""
        blanks = self.report.blanks
        if blanks == self.puzzle.cells.count(None):
            return Message("Drag a card to a cell. Or tap a card, then a cell.")
        return words.to_go(blanks)

    def praise(self) -> Words:
        """What to say once it is finished."""
        found = equations(self.puzzle.letter_values)
        letters = Message("So {letters}.", letters=listed(found)) if found else None
        return Paragraph(Message("Solved!"), self._lines_agree(), letters)

    def _lines_agree(self) -> Words:
        return Message("Every line makes {total}.", total=self.puzzle.target)
