"""Letters and algebra: some cells show a letter, or an expression such as 2x + 1."""

import random
from collections.abc import Sequence

from magicgui.core.errors import Progress
from magicgui.core.exact import Number, simplest
from magicgui.core.expression import Expression, letter
from magicgui.core.puzzles.kinds.blanks import choose_blanks
from magicgui.core.puzzles.kinds.kind import Kind
from magicgui.core.puzzles.kinds.recipe import Recipe
from magicgui.core.puzzles.kinds.squares import random_square
from magicgui.core.puzzles.puzzle import Puzzle, left_blank, solved_puzzle
from magicgui.core.puzzles.statement import Statement, Terms
from magicgui.core.solve.linear import settled
from magicgui.core.solve.ranks import line_spots, ranked
from magicgui.core.text import Message

_TERMS = Terms("algebra", 5, has_letters=True)


def _make(recipe: Recipe, rng: random.Random, progress: Progress) -> Puzzle:
    order, level = recipe.order, recipe.level
    square = random_square(order, recipe.numbers, rng, progress)
    if level == "gentle":
        blanks = choose_blanks(order, level, False, rng, progress)
        letters = dict(zip(sorted(blanks), map(letter, "abc"), strict=False))
    else:
        blanks, letters = _with_expressions(square, order, level, rng, progress)
    cells = tuple(left_blank(square, blanks))
    return solved_puzzle(Statement(_TERMS, level, cells, letters=tuple(sorted(letters.items()))))


def _with_expressions(
    square: Sequence[Number], order: int, level: str, rng: random.Random, progress: Progress
) -> tuple[set[int], dict[int, Expression]]:
    """Blanks, and expressions for some. Each letter needs a full line, and so does the total."""
    names, lines = "xy" if level == "hard" else "x", list(line_spots(order).values())
    unit = simplest(ranked([0, *square])[0].step)
    most = max(int(max(*square, -min(square)) / unit / 4), 5)
    while True:
        progress(0)
        values = dict(zip(names, rng.sample(range(2, most + 1), len(names)), strict=True))
        whole = rng.sample(lines, len(names) + 1)
        empty = choose_blanks(order, "easy", True, rng, progress).difference(*whole)
        # An easy puzzle keeps a line of plain numbers, which gives the total at once.
        free = sorted(set().union(*whole).difference(whole[0] if level == "easy" else ()))
        letters = {}
        for i, spot in enumerate(rng.sample(free, min(len(free), len(names) + 2))):
            name, weight = names[i % len(names)], rng.randint(1, 3)
            letters[spot] = Expression(
                simplest(square[spot] - weight * values[name] * unit), {name: weight}
            )
        blanks = empty | letters.keys()
        fixed = settled(order, left_blank(square, blanks), None, letters)
        sums = {_weights(line, letters) for line in whole}
        if (
            empty
            and len(sums) == len(whole)
            and any(map(blanks.isdisjoint, lines)) == (level == "easy")
            and (level == "easy" or order > 3 or 4 in blanks)  # or the centre gives the total
            and isinstance(fixed, dict)
            and {*blanks, *names} <= fixed.keys()
        ):
            return blanks, letters


def _weights(line: Sequence[int], letters: dict[int, Expression]) -> frozenset[object]:
    written = sum((letters[spot] for spot in line if spot in letters), Expression())
    return frozenset(written.weights.items())


KIND = Kind(
    _TERMS,
    Message("Letters and algebra"),
    Message(
        "Every row, column and diagonal makes the same total. Find the letters and the blanks."
    ),
    (
        Message("Two or three blanks have letters."),
        Message("One line gives the total, and another gives x."),
        Message("Two lines give an equation for x."),
        Message("There are two letters to find."),
    ),
    _make,
)
