"""What the searches share: a grid with its totals, the counts, and the squares found."""

from collections.abc import Collection, Mapping, Sequence

import numpy as np

from magicgui.core.check import examine
from magicgui.core.exact import Maths
from magicgui.core.explain import Frame
from magicgui.core.explain.figures import Box, Boxes, BoxLook, SmallSquare, Squares
from magicgui.core.explain.scene import Mark, Scene
from magicgui.core.grid import Cell, Grid, Line, lines, magic_constant
from magicgui.core.nearest import all_squares
from magicgui.core.text import Message, Words, formatted

TOTAL = magic_constant(3)
Count = tuple[Words, int, BoxLook]


def tested_grid(grid: Grid, tested: Collection[Line], marks: Mapping[Cell, Mark]) -> Scene:
    """Only the `tested` lines show their totals."""
    return Scene(grid, examine(grid, TOTAL), marks=marks).without_totals({*lines(3)} - {*tested})


def part_filled(numbers: Sequence[int]) -> Grid:
    return np.array([*numbers, *[None] * (9 - len(numbers))], object).reshape(3, 3)


def with_counts(title: Words, scene: Scene, sentence: Words, counts: Sequence[Count]) -> Frame:
    """The last count is of the squares found, which a search meets in dictionary order."""
    _, found, look = counts[-1]
    squares = [SmallSquare(i, square) for i, square in enumerate(all_squares(3)[:found])]
    return Frame(
        title,
        scene,
        sentence,
        beside=Boxes([[Box(name, formatted(number), look)] for name, number, look in counts]),
        below=(Squares(squares, found - 1 if look == "good" else None, places=8),),
        reveals=True,
    )


def line_facts(grid: Grid, line: Line) -> dict[str, object]:
    """The values for a sentence about a line."""
    numbers = [grid.item(cell) for cell in line.cells(3)]
    written = Maths(f"{' + '.join(map(str, numbers))} = {sum(numbers)}")
    return {"line": line.name, "sum": written, "total": TOTAL}


def kept(found: int) -> Message:
    return Message(
        "Every line makes {total}. Keep it: that is magic square number {found}.",
        total=TOTAL,
        found=found,
    )
