"""Orders a·b: a magic square of order a, each of whose cells is a magic square of order b."""

from collections.abc import Iterator
from math import isqrt

import numpy as np

from magicgui.core.construct.complement import COMPLEMENT
from magicgui.core.construct.method import Method
from magicgui.core.construct.siamese import SIAMESE
from magicgui.core.construct.step import Patch, Step
from magicgui.core.construct.strachey import STRACHEY
from magicgui.core.grid import Cell, Grid
from magicgui.core.text import Message


def _blocks_across(n: int) -> int | None:
    return next((a for a in range(3, isqrt(n) + 1) if n % a == 0), None)


def _plain_square(n: int) -> Grid:
    square = np.empty((n, n), dtype=np.int32)
    next(method for method in (SIAMESE, COMPLEMENT, STRACHEY) if method.fits(n)).fill(square)
    return square


def _factors(n: int) -> tuple[Grid, Grid]:
    """The square that numbers the blocks, and the one in each block."""
    across = _blocks_across(n)
    assert across is not None
    return _plain_square(across), _plain_square(n // across)


def _fill(square: Grid) -> None:
    outer, inner = _factors(len(square))
    blocks = square.reshape(len(outer), len(inner), len(outer), len(inner))
    np.add((outer[:, None, :, None] - 1) * inner.size, inner[:, None, :], out=blocks)


def _steps(n: int) -> Iterator[Step]:
    outer, inner = _factors(n)
    side = len(inner)

    def letter(block: Cell) -> str:
        return str(outer[block])

    words = Message(
        "Divide the grid into {side}×{side} blocks, and number them as a {across}×{across} magic "
        "square.",
        side=side,
        across=len(outer),
    )
    yield Step(words, 0, block_size=side, letter=letter)
    for done, index in enumerate(np.argsort(outer, axis=None).tolist()):
        (down, across), add = divmod(index, len(outer)), done * inner.size
        facts = {"side": side, "add": add, "first": add + 1, "last": add + inner.size}
        words = Message("Fill block 1 with a {side}×{side} magic square, 1 to {last}.", **facts)
        if done:
            words = Message(
                "Copy that square to block {block}, adding {add} to get {first} to {last}.",
                block=done + 1,
                **facts,
            )
        patch = Patch((down * side, across * side), inner + add)
        yield Step(words, 2 if done else 1, (patch,), block_size=side, letter=letter)


COMPOSITE = Method(
    key="composite",
    name=Message("Composite square"),
    orders=Message("orders a × b with both 3 or more, such as 9, 12 and 15"),
    fits=lambda n: _blocks_across(n) is not None,
    rules=(
        Message("Number the blocks as a magic square."),
        Message("Fill block 1 with a small magic square."),
        Message("Copy it to each block in turn, counting on."),
    ),
    why=Message(
        "Every line crosses its blocks along a line of the small square, and those are all equal. "
        "What was added to the blocks is a magic square too, so every line gains the same amount."
    ),
    fill=_fill,
    steps=_steps,
)
