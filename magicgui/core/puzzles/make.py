"""Puzzles on a run: take clues from a random square for as long as it can still be reasoned out."""

import random
from collections.abc import Iterator
from functools import cache
from itertools import islice, product

import numpy as np

from magicgui.core.errors import InputError, Progress, unwatched
from magicgui.core.grid import symmetries
from magicgui.core.puzzles.levels import MAX_COUNT, MOST_GENTLE_BLANKS, levels_for, require_level
from magicgui.core.puzzles.puzzle import Puzzle, run_puzzle
from magicgui.core.puzzles.statement import PLACE_NUMBERS
from magicgui.core.solve.ranks import Ranks, Run
from magicgui.core.solve.reason import PartialSquare, graded, reasoned
from magicgui.core.solve.search.listed import completions
from magicgui.core.text import tr

_COUNTING = Run()


def make_puzzle(
    order: int,
    level: str,
    run: Run = _COUNTING,
    seed: int | None = None,
    progress: Progress = unwatched,
) -> Puzzle:
    return make_puzzles(order, level, 1, run, seed, progress)[0]


def make_puzzles(
    order: int,
    level: str,
    count: int,
    run: Run = _COUNTING,
    seed: int | None = None,
    progress: Progress = unwatched,
) -> list[Puzzle]:
    """Different puzzles; fewer than `count` only if no more exist."""
    require_level(order, level, levels_for(order))
    if not 1 <= count <= MAX_COUNT:
        raise InputError(tr("The number of puzzles must be from 1 to {most}.", most=MAX_COUNT))
    puzzles: list[Puzzle] = []

    def report(_share: float) -> None:
        progress(len(puzzles) / count)

    puzzles += islice(puzzles_on_run(order, level, run, seed, report), count)
    return puzzles


def puzzles_on_run(
    order: int, level: str, run: Run, seed: int | None, progress: Progress
) -> Iterator[Puzzle]:
    # As text, because Random takes −1 and 1 for the same seed.
    rng = random.Random(None if seed is None else hex(seed))
    source = _listed(level, rng, progress) if order == 3 else _drawn(order, level, rng, progress)
    for clues, square in source:
        progress(0)
        yield run_puzzle(PLACE_NUMBERS, level, run, clues, square)


def _drawn(
    order: int, level: str, rng: random.Random, progress: Progress
) -> Iterator[tuple[Ranks, Ranks]]:
    """Endless puzzles, each on a square of its own, so that no answer gives away another."""
    seen = set()
    while True:
        square = normal_square(order, rng, progress)
        if square not in seen and (clues := _clues(order, square, level, rng, progress)):
            seen.add(square)
            yield clues, square


def normal_square(order: int, rng: random.Random, progress: Progress) -> tuple[int, ...]:
    found = completions(order, [0] * order**2, seed=rng.getrandbits(64), progress=progress)
    # The search's order favours some squares a little; a random turn spreads that out.
    return tuple(rng.choice(_turns(order, next(found))))


def _turns(order: int, ranks: Ranks) -> list[Ranks]:
    return [turn.ravel().tolist() for turn in symmetries(np.reshape(ranks, (order, order)))]


def _clues(
    order: int, square: Ranks, level: str, rng: random.Random, progress: Progress
) -> Ranks | None:
    """Clues that need just this level, if one of a few tries finds some."""

    def solvable(clues: Ranks, level: str, patient: bool = False) -> bool:
        return reasoned(PartialSquare(order, clues, patient=patient), level, progress) is not None

    for _ in range(4):
        spots = rng.sample(range(len(square)), len(square))
        clues = square
        simple = level in ("gentle", "easy")
        for spot in spots[:MOST_GENTLE_BLANKS] if level == "gentle" else spots:
            if solvable(fewer := _without(clues, spot), "easy" if simple else "medium"):
                clues = fewer
        if simple or (level == "medium" and not solvable(clues, "easy")):
            return clues
        if level != "hard":
            continue
        for spot in spots:
            fewer = _without(clues, spot)
            # It is not hard if longer lists of ways would do in place of the cases.
            if clues[spot] and solvable(fewer, "hard") and not solvable(fewer, "medium", True):
                return fewer
    return None


def _without(ranks: Ranks, spot: int) -> Ranks:
    return [*ranks[:spot], 0, *ranks[spot + 1 :]]


def _listed(level: str, rng: random.Random, progress: Progress) -> Iterator[tuple[Ranks, Ranks]]:
    """Every 3×3 puzzle of a level: the fewest clues first, and the eight squares in rotation."""
    squares = _turns(3, next(completions(3, [0] * 9)))
    patterns = []
    for pattern in product((0, 1), repeat=9):
        progress(0)
        clues = tuple(rank * kept for rank, kept in zip(squares[0], pattern, strict=True))
        gentle = level == "gentle" and 2 <= clues.count(0) <= MOST_GENTLE_BLANKS
        if not all(pattern) and _small_level(clues) == ("easy" if gentle else level):
            patterns.append(_turns(3, clues))
    piles = [
        sorted(
            ((turns[i], square) for turns in patterns),
            key=lambda puzzle: (-puzzle[0].count(0), rng.random()),
        )
        for i, square in enumerate(squares)
    ]
    for round_ in zip(*piles, strict=True):
        yield from rng.sample(round_, len(round_))


@cache
def _small_level(clues: tuple[int, ...]) -> str | None:
    found = graded(PartialSquare(3, clues))
    return found[0] if found else None
