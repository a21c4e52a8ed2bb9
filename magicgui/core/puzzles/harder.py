"""The next step up for a pupil who finds a puzzle easy."""

from dataclasses import replace

from magicgui.core.puzzles.kinds import KINDS
from magicgui.core.puzzles.kinds.recipe import Recipe
from magicgui.core.puzzles.kinds.squares import RANGES, Range
from magicgui.core.solve.ranks import Run

_TOPS = {"to-20": 20, "to-50": 50, "to-100": 100}


def step_up(recipe: Recipe) -> Recipe | None:
    """Larger numbers and a higher level by turns, and then a larger square. None at the top."""
    kind, order = KINDS[recipe.kind], recipe.order
    levels = kind.levels(order)
    level = levels.index(recipe.level)
    roomy = [key for key, top in _TOPS.items() if key in kind.ranges and top >= 2 * order**2]
    ladder: list[Run | Range] = [Run(), *(RANGES[key][1] for key in roomy)]
    rung = ladder.index(recipe.numbers) if recipe.numbers in ladder else len(ladder)
    if rung < min(level, len(ladder) - 1):
        return replace(recipe, numbers=ladder[rung + 1])
    if level + 1 < len(levels):
        return replace(recipe, level=levels[level + 1])
    if order + 1 not in kind.orders:
        return None
    numbers = recipe.numbers
    if isinstance(numbers, Range) and (numbers.high or 10**9) - numbers.low < (order + 1) ** 2:
        numbers = RANGES["to-100"][1]
    return Recipe(recipe.kind, order + 1, "easy", numbers)
