"""The kinds of puzzle, each one file and one place in a table; and sets of puzzles that differ."""

import random
from collections import Counter
from collections.abc import Callable, Sequence

from magicgui.core.errors import InputError, Progress, quoted, unwatched
from magicgui.core.grid import Grid
from magicgui.core.puzzles.kinds import (
    algebra,
    free_play,
    is_it_magic,
    numbers,
    products,
    total_given,
    total_hidden,
)
from magicgui.core.puzzles.kinds.kind import Kind
from magicgui.core.puzzles.kinds.recipe import Recipe
from magicgui.core.puzzles.kinds.squares import Range
from magicgui.core.puzzles.levels import require_level, require_order
from magicgui.core.puzzles.play import PuzzleState
from magicgui.core.puzzles.puzzle import Puzzle
from magicgui.core.text import listed, tr

_TRIES = 12  # at a total that is new, before a repeat will do

_FILES = (numbers, free_play, total_given, total_hidden, is_it_magic, algebra, products)
KINDS: dict[str, Kind] = {file.KIND.terms.key: file.KIND for file in _FILES}
PRINTED_KINDS = tuple(key for key, kind in KINDS.items() if not kind.terms.open_ended)


def state_of(
    puzzle: Puzzle, grid: Grid | None = None, found: tuple[int, ...] = (), said: bool | None = None
) -> PuzzleState:
    """A puzzle in play. With no grid, it has not been started."""
    return KINDS[puzzle.kind].state(puzzle, puzzle.clues if grid is None else grid, found, said)


def require(recipe: Recipe, among: Sequence[str] = tuple(KINDS)) -> Kind:
    """The recipe's kind, if it has such an order and such a level."""
    if recipe.kind not in among:
        facts = {"text": quoted(recipe.kind), "kinds": listed(among, either=True)}
        raise InputError(tr("There is no kind {text}: choose {kinds}.", **facts))
    kind = KINDS[recipe.kind]
    require_order(recipe.order, kind.orders)
    require_level(recipe.order, recipe.level, kind.levels(recipe.order))
    return kind


def roomy_range(kind: str, order: int) -> Range:
    """The range to use when none is chosen: wide enough for the totals to differ."""
    return Range(1, 100 if order > 4 else KINDS[kind].roomy_top)


def another_puzzle(
    recipe: Recipe,
    others: Sequence[Puzzle],
    rng: random.Random,
    progress: Progress = unwatched,
    is_unwanted: Callable[[Puzzle], bool] = lambda _: False,
    fewest_blanks: int = 0,
) -> Puzzle | None:
    """A puzzle as unlike the others as a few tries can make it; None if all were repeats."""
    make, seen = require(recipe).make, set(others)
    totals, squares = Counter(p.target for p in others), {p.answers for p in others}
    verdicts = {p.is_magic for p in others[-2:] if p.kind == recipe.kind and p.terms.asks_yes_or_no}
    is_sized = isinstance(recipe.numbers, Range) and recipe.numbers.total is not None
    number_sets = {frozenset(square) for square in squares}

    def sameness(puzzle: Puzzle) -> tuple[int, ...]:
        same_verdict = len(verdicts) == 1 and puzzle.is_magic in verdicts
        serious = puzzle in seen, is_unwanted(puzzle), same_verdict
        if is_sized:
            lacking = max(fewest_blanks - puzzle.cells.count(None), 0)
            return *serious, lacking, frozenset(puzzle.answers) in number_sets
        return *serious, totals[puzzle.target], puzzle.answers in squares

    # Once the totals have run out, tries at a new one are wasted.
    patience = _TRIES if len(others) < 2 * _TRIES and len(totals) > len(others) / 2 else 0
    tries = [5 * _TRIES] * 3 + [patience] * 2  # for each flaw
    if is_sized:  # Larger puzzles are slow to make.
        tries[3:] = (_TRIES, 2) if recipe.order == 3 else (recipe.level in ("gentle", "easy"), 0)
    best, repeats = make(recipe, rng, progress), 0
    while any(flaw and repeats < most for flaw, most in zip(sameness(best), tries, strict=True)):
        best, repeats = min(best, make(recipe, rng, progress), key=sameness), repeats + 1
    return None if best in seen else best
