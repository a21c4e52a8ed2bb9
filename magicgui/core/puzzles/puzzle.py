"""A puzzle: a statement, with its answer."""

import math
from collections import Counter
from collections.abc import Sequence, Set
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property

from magicgui.core.errors import InputError, Progress, unwatched
from magicgui.core.exact import DecimalFraction, Number, as_mixed, simplest, style_of
from magicgui.core.grid import Cell, Grid
from magicgui.core.puzzles import code, words
from magicgui.core.puzzles.statement import Statement, Terms
from magicgui.core.rules import Question, Rules
from magicgui.core.solve import answer
from magicgui.core.solve.complete import square_of
from magicgui.core.solve.ranks import Ranks, Run, line_spots
from magicgui.core.text import Words, tr


@dataclass(frozen=True)
class Puzzle(Statement):
    """A statement that has exactly one solution. An open-ended one has many, and holds none."""

    answers: tuple[Number, ...] = ()  # the solution, row by row

    @cached_property
    def clues(self) -> Grid:
        return _grid(self.cells)

    @cached_property
    def solution(self) -> Grid:
        return _grid(self.answers)

    @cached_property
    def code(self) -> str:
        return code.spell_statement(self)

    @cached_property
    def rule(self) -> Words:
        return words.rule(self)

    @cached_property
    def given(self) -> frozenset[Cell]:
        spots = (spot for spot, clue in enumerate(self.cells) if clue is not None)
        return frozenset(divmod(spot, self.order) for spot in spots)

    @cached_property
    def unknowns(self) -> dict[Cell, str]:
        """The expressions, written with no spaces so that they can be large in a cell."""
        return {divmod(at, self.order): each.compact for at, each in self.letters}

    @cached_property
    def question(self) -> Question:
        return Question(self.clues, self.rules, self.unknowns)

    def in_mixed_numbers(self) -> "Puzzle":
        """A code does not say that a teacher typed them so."""
        return replace(
            self,
            cells=tuple(cell and as_mixed(cell) for cell in self.cells),
            total=self.total and as_mixed(self.total),
            numbers=tuple(map(as_mixed, self.numbers)),
            answers=tuple(map(as_mixed, self.answers)),
        )

    @property
    def letter_values(self) -> dict[str, Number]:
        found = {
            name: simplest((self.answers[spot] - written.constant) / Fraction(weight))
            for spot, written in self.letters
            for name, weight in written.weights.items()
        }
        return dict(sorted(found.items()))

    @cached_property
    def _line_totals(self) -> Counter[Number]:
        lines = line_spots(self.order).values()
        return Counter(self.rules.combine(self.answers[spot] for spot in spots) for spots in lines)

    @property
    def target(self) -> Number:
        """The total, told or not; of a square that is not magic, the commonest."""
        return self._line_totals.most_common()[0][0] if self.total is None else self.total

    @property
    def usual_total(self) -> Number:
        """What lines are ticked for. In a spoilt square: its mean row, if two lines make it."""
        totals = self._line_totals.items() if self.terms.asks_yes_or_no else ()
        intact = (t for t, count in totals if count > 1 and t * self.order == sum(self.answers))
        return next(intact, self.target)

    @property
    def is_magic(self) -> bool:
        return len(self._line_totals) == 1


def _grid(cells: Sequence[Number | None]) -> Grid:
    grid = square_of(cells)
    grid.flags.writeable = False
    return grid


def run_puzzle(terms: Terms, level: str, run: Run, clues: Ranks, solution: Ranks = ()) -> Puzzle:
    """Each number of a run is to be placed."""
    order = math.isqrt(len(clues))
    return Puzzle(
        terms,
        level,
        tuple(run.number(rank) if rank else None for rank in clues),
        run.total(order),
        tuple(run.numbers(order)),
        run=run,
        answers=tuple(map(run.number, solution)),
    )


class NotOneAnswer(InputError):
    """The message suits a grid that a teacher is turning into a puzzle."""


def solved_puzzle(told: Statement, progress: Progress = unwatched) -> Puzzle:
    """Solved from nothing but what a pupil is told."""
    puzzle = replace(Puzzle(**vars(told)), numbers=tuple(sorted(told.numbers)))
    if told.terms.asks_yes_or_no:
        return replace(puzzle, answers=tuple(cell for cell in told.cells if cell is not None))
    found = answer(puzzle.question, progress)
    if found.square is None:
        raise NotOneAnswer(found.reason)
    if found.solutions != "one":
        raise NotOneAnswer(tr("There is more than one answer. Put a number back in."))
    answers = found.square.ravel().tolist()
    if style_of([*told.cells, told.total]) is DecimalFraction:
        answers = [simplest(DecimalFraction(number)) for number in answers]
    return replace(puzzle, answers=tuple(answers))


def puzzle_on(
    square: Sequence[Number],
    blanks: Set[int],
    terms: Terms,
    level: str,
    progress: Progress = unwatched,
) -> Puzzle:
    """The square with these spots blank, and with as much told as the terms say."""
    total = Rules(product=terms.product).combine(square[: math.isqrt(len(square))])
    told = Statement(
        terms,
        level,
        tuple(left_blank(square, blanks)),
        total if terms.tells_total else None,
        tuple(square) if terms.lists_numbers else (),
    )
    return solved_puzzle(told, progress)


def left_blank(square: Sequence[Number], blanks: Set[int]) -> list[Number | None]:
    return [None if spot in blanks else number for spot, number in enumerate(square)]
