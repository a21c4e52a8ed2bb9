"""Why a method works: its runs as two Latin squares, or the pairs that it exchanges."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from magicgui.core.check import examine
from magicgui.core.construct.method import Method
from magicgui.core.equation import Equation, joined
from magicgui.core.exact import Maths, joined_terms
from magicgui.core.explain import Explanation, Frame, Scene
from magicgui.core.explain.figures import Block, Working
from magicgui.core.explain.scene import Mark
from magicgui.core.explain.totals import verdict
from magicgui.core.grid import Cell, Grid, Line, magic_constant
from magicgui.core.text import Message, Paragraph

WHY = "why"  # as a view's topic
MAX_WHY_ORDER = 16  # Above this, and for a method with no picture, the reason is in words alone.


def why_it_works(method: Method, scene: Scene) -> Explanation:
    """The `scene` has the method's own square."""
    rest, square = Frame(Message("Why does it work?"), scene, method.why), scene.grid
    if not method.why_shown or not 1 < len(square) <= MAX_WHY_ORDER:
        return Explanation.of(rest)
    first, *others = {"runs": _runs, "pairs": _pairs}[method.why_shown](rest, square)
    told = Explanation.of(first, *(replace(frame, reveals=True) for frame in others))
    return replace(told, rest=rest)


def _runs(rest: Frame, square: Grid) -> Iterator[Frame]:
    n = len(square)
    starts, places = (square - 1) // n * n, (square - 1) % n + 1

    def coloured(grid: Grid, hues: Grid, last: int = n * n) -> Scene:
        tints = {(r, c): hues.item(r, c) for r, c in np.argwhere(square <= last).tolist()}
        return Scene(grid, margins=False, headers=False, tints=tints, sized_for=[n * n])

    def whole(last: int, said: Message) -> Frame:
        return replace(rest, scene=coloured(square, starts / n**2, last), sentence=said)

    yield whole(0, Message("Follow 1 to {n}. What do you notice?", n=n))
    yield whole(n, Message("That is one run of {n}. It visits every row and every column.", n=n))
    yield whole(2 * n, Message("So does the next run, {first} to {last}.", first=n + 1, last=2 * n))
    yield whole(n * n, Message("Every row and every column has each colour once."))
    halves = coloured(starts, starts / n**2), coloured(places, (places - 1) / n)
    titles = Message("Before its run"), Message("Its place in the run")
    split = replace(rest, scene=halves[0], second=halves[1], titles=titles)

    def lit(cells: list[Cell], said: Message) -> Frame:
        left, right = (
            replace(half, tints={cell: half.tints[cell] for cell in cells}) for half in halves
        )
        return replace(split, scene=left, second=right, sentence=said)

    parts = Maths(f"{square[0, 0]} = {starts[0, 0]} + {places[0, 0]}")
    yield lit([(0, 0)], Message("Split each number in two. At the top left, {sum}.", sum=parts))
    said = Message("Both are Latin squares: each row and column has each of their numbers once.")
    yield replace(split, sentence=said)
    for line in (Line("row"), Line("column"), Line("diagonal"), Line("antidiagonal")):
        cells = line.cells(n)
        numbers = ([grid.item(cell) for cell in cells] for grid in (starts, places))
        left, right = (Maths(f"{joined_terms([*map(str, v)], most=7)} = {sum(v)}") for v in numbers)
        facts = {"line": line, "left": left, "right": right}
        yield lit(cells, Message("{line:capital}:\n{left} and {right}.", **facts))
    made = Maths(f"{starts[0].sum()} + {places[0].sum()} = {square[0].sum()}")
    said = Message("Put them back together, and every line makes {sum}.", sum=made)
    scene = replace(coloured(square, starts / n**2), report=examine(square), margins=True)
    yield replace(rest, scene=scene, sentence=said)


def _pairs(rest: Frame, square: Grid) -> Iterator[Frame]:
    n, total = len(square), magic_constant(len(square))
    counted = np.arange(1, n * n + 1).reshape(n, n)
    grid, blocks = counted, list[Block]()

    def shown(said: Message | Paragraph, lines: int, cells: list[Cell], mark: Mark | None) -> Frame:
        links = [((r, c), (n - 1 - r, n - 1 - c)) for r, c in cells]
        marks = {cell: mark for pair in links for cell in pair if mark}
        scene = Scene(grid, examine(grid, total), links=() if mark else links, marks=marks)
        return replace(
            rest, scene=scene, sentence=said, working=Working(blocks, len(blocks), lines)
        )

    yield shown(Message("Count row by row. Which lines are wrong, and by how much?"), 0, [], None)
    for r in range(n // 2):
        cells = [(r, c) for c in range(n) if square[r, c] != counted[r, c]]
        gains = [square.item(cell) - counted.item(cell) for cell in cells]
        gain, low, high = sum(gains), int(counted[r].sum()), int(counted[-1 - r].sum())
        facts = {"line": Line("row", r), "other": Line("row", n - 1 - r), "gain": gain}
        maths = [
            Equation(joined(gains), [gain]),
            Equation([low, " + ", gain], [low + gain]),
            Equation([high, " − ", gain], [high - gain]),
        ]
        blocks = [*blocks, Block(Message("{line:capital} and {other}:", **facts), maths)]
        said = Message("{line:capital} is short by {gain}, and {other} has that to spare.", **facts)
        yield shown(said, 0, cells, None)
        said = Message("The joined numbers differ by {gain} in all.", gain=gain)
        yield shown(said, 1, cells, None)
        grid = np.where(np.isin(np.arange(n), (r, n - 1 - r))[:, None], square, grid)
        yield shown(Message("Exchange them, and both rows are right."), 3, cells, "changed")
    cells = [(r, 0) for r in range(n) if square[r, 0] != counted[r, 0]]
    yield shown(Message("The same exchanges even out each pair of columns."), 3, cells, None)
    said = Message("The diagonals were right already, and are only reversed.")
    yield shown(Paragraph(said, verdict(examine(grid))), 3, [], None)
