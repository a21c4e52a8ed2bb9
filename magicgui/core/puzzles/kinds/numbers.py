"""Place these numbers: the pupil is told the total, and the numbers to use once each."""

import random

from magicgui.core.errors import Progress
from magicgui.core.puzzles.kinds.blanks import with_blanks
from magicgui.core.puzzles.kinds.kind import BY_LINES, Kind
from magicgui.core.puzzles.kinds.recipe import Recipe
from magicgui.core.puzzles.kinds.squares import random_run
from magicgui.core.puzzles.make import make_puzzle
from magicgui.core.puzzles.puzzle import Puzzle
from magicgui.core.puzzles.statement import PLACE_NUMBERS
from magicgui.core.solve.ranks import Run
from magicgui.core.text import Message


def _make(recipe: Recipe, rng: random.Random, progress: Progress) -> Puzzle:
    """The harder levels reason with a run, and larger squares need one for a short code."""
    order, level = recipe.order, recipe.level
    if isinstance(recipe.numbers, Run) or level in ("medium", "hard") or order > 4:
        run = random_run(order, recipe.numbers, rng)
        return make_puzzle(order, level, run, rng.getrandbits(64), progress)
    return with_blanks(PLACE_NUMBERS, recipe, rng, progress)


KIND = Kind(
    PLACE_NUMBERS,
    Message("Place these numbers"),
    Message("Use each number once. Every row, column and diagonal must make the total."),
    (
        *BY_LINES[:2],
        Message("You need the unused numbers, or two crossing lines."),
        Message("You need to try a number and see whether it works."),
    ),
    _make,
    hardest=("medium", "hard"),
)
