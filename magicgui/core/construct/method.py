"""The record that each method's file ends in, and the quick way to fill that several share."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Literal

import numpy as np

from magicgui.core.construct.step import Step
from magicgui.core.errors import Progress
from magicgui.core.grid import Grid
from magicgui.core.text import Message


@dataclass(frozen=True)
class Method:
    key: str
    name: Message
    orders: Message  # what `fits` accepts, as it reads after "for"
    fits: Callable[[int], bool]
    rules: tuple[Message, ...]
    why: Message  # it works, in a few sentences
    fill: Callable[[Grid], None]
    steps: Callable[[int], Iterator[Step]]
    why_shown: Literal["runs", "pairs"] | None = None  # the picture that shows it too
    why_none: Callable[[int], Message | None] | None = None  # exists, at an order that does not fit
    # Changes the method's square, in place, into a random other magic square.
    vary: "Callable[[Grid, np.random.Generator, Progress], None] | None" = None


def shifted_rows(top: Grid, shift: int) -> Iterator[Grid]:
    """A square's rows, each `shift` cells left of the one above. All are views of one table."""
    n, twice = len(top), np.tile(top, 2)
    return (twice[start : start + n] for start in (np.arange(n) * shift % n).tolist())


def fill_with_sum(square: Grid, first: Iterable[Grid], second: Iterable[Grid]) -> None:
    for row, a, b in zip(square, first, second, strict=True):
        np.add(a, b, out=row)
