"""Why there are only eight, by reasoning: the sums put the centre and the corners in place."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import combinations

import numpy as np

from magicgui.core.equation import Equation, joined
from magicgui.core.exact import Number, simplest
from magicgui.core.explain import Explanation, Frame, Scene
from magicgui.core.explain.figures import Block, SmallSquare, Squares, Working
from magicgui.core.explain.scene import Mark
from magicgui.core.grid import Cell, Line, lines
from magicgui.core.nearest import all_squares
from magicgui.core.solve.words.working import using
from magicgui.core.text import Message, Paragraph, Words, listed

TITLE = Message("Why eight?")

_CENTRE, _CORNERS = (1, 1), [(0, 0), (2, 2), (0, 2), (2, 0)]  # each corner, and its opposite


def only_eight(numbers: Sequence[Number] = range(1, 10)) -> Explanation:
    """The numbers go up in equal steps."""
    whole = simplest(sum(numbers))
    total = simplest(whole / Fraction(3))
    ways = [three for three in combinations(numbers, 3) if sum(three) == total]
    uses = Counter(number for three in ways for number in three)
    squares = np.array(numbers, dtype=object)[all_squares(3) - 1]
    middle, corners = uses.most_common()[0][0], [n for n in numbers if uses[n] == 3]
    facts = {"total": total, "middle": middle, "corners": listed(corners), "ways": len(ways)}
    sharing = [Equation(joined(numbers), [whole]), Equation([whole, " ÷ ", 3], [total])]
    sums = [Equation(joined(three), [total]) for three in ways]
    choices = [Equation([len(corners), " × ", len(corners) - 2], [len(squares)])]
    blocks = [
        Block(Message("Three rows share all the numbers."), sharing),
        Block(Message("The ways to make {total}:", **facts), sums),
        Block(Message("The choices:"), choices),
    ]
    frames: list[Frame] = []

    def add(
        said: Words,
        working: Working,
        filled: Collection[Cell] = (),
        lit: Collection[Cell] = (),
        bands: Sequence[Line] = (),
    ) -> None:
        grid = np.array(
            [
                [v if (r, c) in filled else None for c, v in enumerate(row)]
                for r, row in enumerate(squares[0])
            ]
        )
        marks: dict[Cell, Mark] = dict.fromkeys(lit, "lit")
        scene = Scene(
            grid, margins=False, headers=False, sized_for=numbers, marks=marks, bands=bands
        )
        question = Message("Why are there only eight?")
        frames.append(Frame(question, scene, said, working=working))

    def having(*wanted: Number) -> Working:
        lit = {index for index, three in enumerate(ways) if wanted and {*wanted} <= {*three}}
        return Working(blocks, 2, len(sums), lit)

    add(Paragraph(using(numbers), Message("What must each line make?")), Working(blocks))
    add(Message("Add them all up."), Working(blocks, 1, 1))
    add(Message("So every line makes {total}.", **facts), Working(blocks, 1, 2), bands=lines(3)[:3])
    for count in range(len(sums) + 1):
        ask = Message("Which three different numbers make {total}?", **facts)
        done = Message(
            "There are {ways} ways, and a square has 8 lines. It needs them all.", **facts
        )
        add(done if count == len(sums) else ask, Working(blocks, 2, count))
    said = Message("The centre is on four lines. Which number is in four sums?")
    add(said, having(), bands=_through(_CENTRE))
    said = Message("Only {middle} is. So it goes in the centre.", **facts)
    add(said, having(middle), [_CENTRE], bands=_through(_CENTRE))
    said = Message("A corner is on three lines. Which numbers are in three sums?")
    add(said, having(), [_CENTRE], bands=_through(_CORNERS[0]))
    said = Message("The others are in only two. So {corners} go in the corners.", **facts)
    for number in corners:
        add(Message("{number} is in three.", number=number), having(number), [_CENTRE])
    add(said, having(), [_CENTRE], _CORNERS)
    first, second = (squares[0][cell] for cell in _CORNERS[::2])
    said = Message("The top left has four choices. The far corner then follows.")
    add(said, having(first, middle), [_CENTRE, *_CORNERS[:2]], _CORNERS[:1])
    said = Message("That leaves two choices for the top right.")
    add(said, having(second, middle), [_CENTRE, *_CORNERS], _CORNERS[2:3])
    every = [(r, c) for r in range(3) for c in range(3)]
    said = Message("Each side now has one blank, so there is no more choice.")
    add(said, having(), every, {*every} - {_CENTRE, *_CORNERS})
    said = Message("Four choices, then two. So there are exactly eight.")
    add(said, Working(blocks[2:], 1, 1), every)
    shelf = Squares([SmallSquare(*each) for each in enumerate(squares)], 0)
    return Explanation.proof(*frames[:-1], replace(frames[-1], below=(shelf,)))


def _through(cell: Cell) -> list[Line]:
    return [line for line in lines(3) if cell in line.cells(3)]
