"""Which cells to leave blank when any numbers may be used. Only their places matter."""

import random
from collections.abc import Iterable, Set

from magicgui.core.errors import Progress
from magicgui.core.puzzles.kinds.recipe import Recipe
from magicgui.core.puzzles.kinds.squares import random_square
from magicgui.core.puzzles.levels import MOST_GENTLE_BLANKS
from magicgui.core.puzzles.puzzle import Puzzle, left_blank, puzzle_on
from magicgui.core.puzzles.statement import Terms
from magicgui.core.solve.linear import settled
from magicgui.core.solve.ranks import line_spots


def with_blanks(terms: Terms, recipe: Recipe, rng: random.Random, progress: Progress) -> Puzzle:
    """A puzzle on a random square of sums."""
    square = random_square(recipe.order, recipe.numbers, rng, progress)
    blanks = choose_blanks(recipe.order, recipe.level, terms.tells_total, rng, progress)
    return puzzle_on(square, blanks, terms, recipe.level, progress)


def _stuck_on(order: int, blanks: Iterable[int], knows_total: bool) -> set[int]:
    """The blanks that are left after filling each line's last blank, for as long as one can."""
    left, lines = set(blanks), line_spots(order).values()
    if not knows_total and not any(map(left.isdisjoint, lines)):
        return left
    while last := [gap for line in lines if len(gap := left.intersection(line)) == 1]:
        left.difference_update(*last)
    return left


def level_of(order: int, blanks: Set[int], knows_total: bool) -> str:
    """The level that these blanks need, given that they have one answer."""
    if not (left := _stuck_on(order, blanks, knows_total)):
        return "gentle" if len(blanks) <= MOST_GENTLE_BLANKS else "easy"
    if order == 3:
        by_centre = (knows_total or 4 not in left) and not _stuck_on(3, left - {4}, True)
        return "medium" if by_centre else "hard"
    # One letter, for one blank or for the total, carries a pupil through all the others.
    one_letter = any(not _stuck_on(order, left - {spot}, knows_total) for spot in left)
    return "medium" if one_letter or not _stuck_on(order, left, True) else "hard"


def choose_blanks(
    order: int, level: str, knows_total: bool, rng: random.Random, progress: Progress
) -> set[int]:
    spots = range(order * order)
    blanks: set[int] = set()
    most = rng.randint(2, MOST_GENTLE_BLANKS) if level == "gentle" else len(spots)
    for spot in rng.sample(spots, len(spots)):
        if len(blanks) < most and not _stuck_on(order, {spot, *blanks}, knows_total):
            blanks.add(spot)
    if level == "easy":
        fewest = max(len(blanks) - 2, MOST_GENTLE_BLANKS + 1)
        return set(rng.sample(sorted(blanks), rng.randint(fewest, len(blanks))))
    # Move one clue, or drop one, at a time, for as long as there is still one answer.
    while level_of(order, blanks, knows_total) != level:
        progress(0)
        moved = blanks | {rng.choice([spot for spot in spots if spot not in blanks])}
        fewer = (moved - {spot} for spot in rng.sample(sorted(blanks), len(blanks)))
        tries = (moved, *fewer)
        blanks = next((b for b in tries if _has_one_answer(order, b, knows_total)), blanks)
    return blanks


def _has_one_answer(order: int, blanks: Set[int], knows_total: bool) -> bool:
    fixed = settled(order, left_blank([0] * order**2, blanks), 0 if knows_total else None)
    return isinstance(fixed, dict) and blanks <= fixed.keys()
