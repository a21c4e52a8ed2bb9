"""Orders 4k+2 by Conway's method: 2×2 blocks lettered L, U or X, visited in Siamese order."""

from collections.abc import Iterator
from functools import partial
from itertools import pairwise

import numpy as np

from magicgui.core.construct.method import Method
from magicgui.core.construct.siamese import SIAMESE_WALK
from magicgui.core.construct.step import Arrow, Patch, Step
from magicgui.core.construct.strachey import STRACHEY
from magicgui.core.grid import Cell, Grid
from magicgui.core.text import Index, Message

_STROKES = {
    "L": np.array([[4, 1], [2, 3]]),
    "U": np.array([[1, 4], [2, 3]]),
    "X": np.array([[1, 4], [3, 2]]),
}


def _plain_letter(k: int, block: Cell) -> str:
    return "L" if block[0] <= k else "U" if block[0] == k + 1 else "X"


def _letter(k: int, block: Cell) -> str:
    return {(k, k): "U", (k + 1, k): "L"}.get(block) or _plain_letter(k, block)


def _fill(square: Grid) -> None:
    p, k = len(square) // 2, len(square) // 4
    strokes = {name: np.tile(stroke - 4, p).astype(np.int32) for name, stroke in _STROKES.items()}
    row = np.empty(2 * p, dtype=np.int32)
    for r, laps, paces in zip(range(p), *SIAMESE_WALK.digit_rows(p, scale=2), strict=False):
        band = square[2 * r : 2 * r + 2]
        np.add(np.add(laps, paces, out=row), strokes[_plain_letter(k, (r, 0))], out=band)
        if r in (k, k + 1):
            band[:, 2 * k : 2 * k + 2] = row[2 * k] - 4 + _STROKES[_letter(k, (r, k))]


def _steps(n: int) -> Iterator[Step]:
    k = n // 4
    letter = partial(_letter, k)
    words = Message("Give each 2×2 block a letter: {ls} rows of L, then 1 row of U.", ls=k + 1)
    if k > 1:
        words = Message(
            "Give each 2×2 block a letter: {ls} rows of L, 1 row of U, then {xs} of X.",
            ls=k + 1,
            xs=k - 1,
        )
    yield Step(words, 0, block_size=2, letter=partial(_plain_letter, k))
    yield Step(
        Message(
            "Swap the U in the middle of block row {row} with the L above it.", row=Index(k + 1)
        ),
        1,
        block_size=2,
        letter=letter,
        marked=lambda cell: cell[0] // 2 in (k, k + 1) and cell[1] // 2 == k,
    )
    for done, visit in enumerate(SIAMESE_WALK.visits(n // 2)):
        name = letter(visit.cell)
        patch = Patch((2 * visit.cell[0], 2 * visit.cell[1]), 4 * done + _STROKES[name])
        stroke = [cell for _, cell in sorted(zip(patch.numbers.flat, patch.cells(), strict=True))]
        yield Step(
            _visit_words(visit.kind, first=4 * done + 1, last=4 * done + 4, letter=name),
            2,
            writes=(patch,),
            arrows=tuple(Arrow(start, end) for start, end in pairwise(stroke)),
            block_size=2,
            letter=letter,
        )


def _visit_words(kind: str, **facts: object) -> Message:
    return {
        "start": Message(
            "Start in the middle of the top row, and write {first} to {last} along its {letter}.",
            **facts,
        ),
        "move": Message(
            "Move one block up and right, and write {first} to {last} along its {letter}.", **facts
        ),
        "wrap": Message(
            "Move one block up and right, wrapping round, "
            "and write {first} to {last} along its {letter}.",
            **facts,
        ),
        "drop": Message(
            "The block up and right is taken, so go down one, "
            "and write {first} to {last} along its {letter}.",
            **facts,
        ),
    }[kind]


LUX = Method(
    key="lux",
    name=Message("Conway’s LUX method"),
    orders=STRACHEY.orders,
    fits=STRACHEY.fits,
    rules=(
        Message("Give each 2×2 block a letter: rows of L, one row of U, then X."),
        Message("Swap the middle U with the L above it."),
        Message(
            "Visit the blocks in Siamese order; write four numbers along each letter’s stroke."
        ),
    ),
    why=Message(
        "The Siamese order makes the blocks magic, so only the order within each block matters. "
        "Every letter balances its two rows. The numbers of L, U and X balance the columns, and "
        "swapping the middle U mends the diagonals."
    ),
    fill=_fill,
    steps=_steps,
)
