"""Orders that neither 2 nor 3 divides: walk by knight's moves. The square is pandiagonal."""

import numpy as np

from magicgui.core.construct.method import Method
from magicgui.core.construct.walk import DROP, START, WRAP, Walk
from magicgui.core.errors import Progress
from magicgui.core.grid import Grid, bands
from magicgui.core.text import Message

_WALK = Walk(rise=2, move=Message("up two and right one"))


def _rename_digits(square: Grid, rng: "np.random.Generator", progress: Progress) -> None:
    """Each line holds every base-n digit once in each place, so the digits can be renamed."""
    n = len(square)
    high, low = rng.permutation(n), rng.permutation(n)
    for band in bands(n, progress):
        laps, paces = np.divmod(square[band] - 1, n)
        square[band] = n * high[laps] + low[paces] + 1


KNIGHT = Method(
    key="knight",
    name=Message("Knight’s move"),
    orders=Message("orders from 5 that neither 2 nor 3 divides"),
    fits=lambda n: n >= 5 and n % 6 in (1, 5),
    rules=(START, Message("Move like a knight: up two and right one."), WRAP, DROP),
    why=Message(
        "The numbers go in runs of n. Knight’s moves spread each run so that every row, column and "
        "diagonal, even a broken one, meets it once, each run at a different place. So they all "
        "get the same sum."
    ),
    why_shown="runs",
    fill=_WALK.fill,
    steps=_WALK.steps,
    vary=_rename_digits,
)
