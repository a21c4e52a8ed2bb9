"""Why a method works: its runs as two Latin squares, or the pairs that it exchanges."""

from collections.abc import Iterator, Sequence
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
from magicgui.core.text import Message, Paragraph, Words

MAX_WHY_ORDER = 16  # Above this, and for a method with no picture, the reason is in words alone.
_MOST_TERMS = 9


def why_it_works(method: Method, scene: Scene) -> Explanation:
    """The `scene` has the method's own square."""
    rest, square = Frame(Message("Why does it work?"), scene, method.why), scene.grid
    if not method.why_shown or not 1 < len(square) <= MAX_WHY_ORDER:
        return Explanation.of(rest)
    if method.why_shown == "runs":
        rest = replace(rest, sentence=Paragraph(Message("Call the order n."), method.why))
    frames = {"runs": _runs, "pairs": _pairs}[method.why_shown](rest, square)
    return replace(Explanation.proof(*frames, rest), rest=rest)


def _runs(rest: Frame, square: Grid) -> Iterator[Frame]:
    n = len(square)
    starts, places = (square - 1) // n * n, (square - 1) % n + 1

    def coloured(grid: Grid, hues: Grid, last: int = n * n) -> Scene:
        tints = {(r, c): hues.item(r, c) for r, c in np.argwhere(square <= last).tolist()}
        return Scene(grid, margins=False, numbered=False, tints=tints, sized_for=[n * n])

    def whole(last: int, said: Message) -> Frame:
        return replace(rest, scene=coloured(square, starts / n**2, last), sentence=said)

    yield whole(0, Message("Follow 1 to {n}. What do you notice?", n=n))
    yield whole(n, Message("That is one run of {n}. It visits every row and every column.", n=n))
    yield whole(2 * n, Message("So does the next run, {first} to {last}.", first=n + 1, last=2 * n))
    yield whole(n * n, Message("Every row and every column has each colour once."))
    halves = coloured(starts, starts / n**2), coloured(places, (places - 1) / n)
    titles = Message("Multiples of {n}", n=n), Message("{first} to {last}", first=1, last=n)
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
        numbers = [[grid.item(cell) for cell in cells] for grid in (starts, places)]
        if n > _MOST_TERMS:  # Dots must leave a pattern that can be carried on.
            numbers = [sorted(each) for each in numbers]
        left, right = (
            Maths(f"{joined_terms([*map(str, v)], most=_MOST_TERMS)} = {sum(v)}") for v in numbers
        )
        facts = {"line": line, "left": left, "right": right}
        said = {
            "row": Message("So every row has the same two sums:\n{left} and {right}.", **facts),
            "column": Message("So has every column:\n{left} and {right}.", **facts),
        }.get(line.kind, Message("So has {line}:\n{left} and {right}.", **facts))
        if any(len({grid[cell] for cell in cells}) < n for grid in (starts, places)):
            said = Message(
                "Here numbers repeat, but they average the middle one:\n{left} and {right}.",
                **facts,
            )
        yield lit(cells, said)
    made = Maths(f"{starts[0].sum()} + {places[0].sum()} = {square[0].sum()}")
    said = Message("Put them back together, and every line makes {sum}.", sum=made)
    scene = replace(coloured(square, starts / n**2), report=examine(square), margins=True)
    yield replace(rest, scene=scene, sentence=said)


def _pairs(rest: Frame, square: Grid) -> Iterator[Frame]:
    n, total = len(square), magic_constant(len(square))
    counted = np.arange(1, n * n + 1).reshape(n, n)
    grid, block = counted, Block(Paragraph())

    def shown(said: Words, lines: int, cells: Sequence[Cell] = (), swapped: bool = False) -> Frame:
        links = [((r, c), (n - 1 - r, n - 1 - c)) for r, c in cells]
        marks: dict[Cell, Mark] = {cell: "changed" for pair in links for cell in pair if swapped}
        scene = Scene(grid, examine(grid, total), links=() if swapped else links, marks=marks)
        working = Working([block], 1, lines, share=0.36)
        return replace(rest, scene=scene, sentence=said, working=working)

    yield shown(Message("Count row by row. Which lines are wrong, and by how much?"), 0)
    for r in range(n // 2):
        cells = [(r, c) for c in range(n) if square[r, c] != counted[r, c]]
        pairs = [(square.item(cell), counted.item(cell)) for cell in cells]
        gains = [a - b for a, b in pairs]
        low, high = int(counted[r].sum()), int(counted[-1 - r].sum())
        gain, line, other = sum(gains), Line("row", r), Line("row", n - 1 - r)
        maths = [Equation([a, " − ", b], [a - b]) for a, b in pairs]
        maths += [
            Equation(joined(gains), [gain]),
            Equation([low, " + ", gain], [low + gain]),
            Equation([high, " − ", gain], [high - gain]),
        ]
        facts = {"line": line, "other": other, "gain": gain}
        block = Block(Message("{line:capital} and {other}:", **facts), maths)
        yield shown(
            Message("{line:capital} needs {gain} more, and {other} needs {gain} less.", **facts),
            0,
            cells,
        )
        for count in range(1, len(pairs) + 1) if r == 0 else ():
            yield shown(Message("What would each swap add to {line}?", line=line), count, cells)
        yield shown(
            Message("Together the swaps move exactly {gain}.", gain=gain), len(pairs) + 1, cells
        )
        grid = np.where(np.isin(np.arange(n), (r, n - 1 - r))[:, None], square, grid)
        yield shown(Message("Swap them, and both rows are right."), len(maths), cells, True)
    low, high = int(counted[:, 0].sum()), int(counted[:, -1].sum())
    changes = [int(change) for change in square[:, 0] - counted[:, 0] if change]
    gain = sum(changes)
    maths = [
        Equation(
            joined(changes),
            [gain],
            Message("The swaps change {line} by:", line=Line("column")),
            is_named=True,
        )
    ]
    maths += [Equation([low, " + ", gain], [low + gain]), Equation([high, " − ", gain], [total])]
    facts = {"line": Line("column"), "other": Line("column", n - 1)}
    block = Block(Message("{line:capital} and {other}:", **facts), maths)
    cells = [(r, 0) for r in range(n) if square[r, 0] != counted[r, 0]]
    yield shown(Message("The same swaps have put each pair of columns right."), 3, cells)
    said = Message("The diagonals were right already, and are only reversed.")
    yield shown(Paragraph(said, verdict(examine(grid))), 3)
