"""The eight are one square: watch it turn and flip into each of the others."""

import numpy as np

from magicgui.core.explain import Explanation, Frame
from magicgui.core.explain.figures import SmallSquare, Squares
from magicgui.core.explain.scene import Mark, Scene
from magicgui.core.grid import Cell
from magicgui.core.nearest import all_squares
from magicgui.core.text import Message

TITLE = Message("One square")
_MOVES = 7
_FLIP = 4  # the move that is a flip; the others are quarter turns clockwise
_TO_FOLLOW: dict[int, Mark] = {1: "lit", 2: "changed"}


def one_square() -> Explanation:
    return Explanation(_frame(0), _MOVES, _frame)


def _frame(done: int) -> Frame:
    eight = all_squares(3)
    square, met = eight[0], [0]
    for move in range(1, min(done, _MOVES) + 1):
        square = np.fliplr(square) if move == _FLIP else np.rot90(square, -1)
        met.append(eight.tolist().index(square.tolist()))
    facts = {"met": len(set(met)), "all": len(eight)}
    if not done:
        said = Message("Are the eight really different? Take the first, and watch its 1 and 2.")
    elif done > _MOVES:
        said = Message("Four turns, and four more after a flip. The eight are all one square.")
    elif done == _FLIP:
        said = Message("Flip it over, left to right. That makes {met} of the {all}.", **facts)
    else:
        said = Message("Give it a quarter turn. That makes {met} of the {all}.", **facts)
    marks: dict[Cell, Mark] = {
        (r, c): _TO_FOLLOW[n] for (r, c), n in np.ndenumerate(square) if n in _TO_FOLLOW
    }
    scene = Scene(
        square,
        margins=False,
        headers=False,
        marks=marks,
        moved_by="flip" if done == _FLIP else "turn",
    )
    small = [SmallSquare(i, each, good=i in met) for i, each in enumerate(eight)]
    return Frame(TITLE, scene, said, below=(Squares(small, met[-1]),))
