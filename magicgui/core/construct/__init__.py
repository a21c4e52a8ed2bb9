"""The table of methods, and building a square by one of them."""

import numbers
from collections.abc import Iterator

import numpy as np

from magicgui.core.construct.bordered import BORDERED
from magicgui.core.construct.complement import COMPLEMENT
from magicgui.core.construct.composite import COMPOSITE
from magicgui.core.construct.knight import KNIGHT
from magicgui.core.construct.lozenge import LOZENGE
from magicgui.core.construct.lux import LUX
from magicgui.core.construct.method import Method
from magicgui.core.construct.most_perfect import MOST_PERFECT
from magicgui.core.construct.pandiagonal import PANDIAGONAL
from magicgui.core.construct.siamese import SIAMESE
from magicgui.core.construct.step import Step
from magicgui.core.construct.strachey import STRACHEY
from magicgui.core.errors import InputError, quoted
from magicgui.core.grid import Grid
from magicgui.core.text import Message, Paragraph, listed, tr

MAX_BUILD_ORDER = 10_000

# The first that fits an order is its default.
METHODS = {
    method.key: method
    for method in (
        *(SIAMESE, COMPLEMENT, STRACHEY, LUX, KNIGHT),
        *(PANDIAGONAL, MOST_PERFECT, BORDERED, LOZENGE, COMPOSITE),
    )
}


def methods_for(order: int) -> list[Method]:
    return [method for method in METHODS.values() if method.fits(order)]


def choose(order: int, key: str | None = None) -> Method:
    """The method of that name, or the order's default; an InputError if it does not fit."""
    if isinstance(order, bool) or not isinstance(order, numbers.Integral):
        raise InputError(
            tr("The order must be a whole number, not {text}.", text=quoted(str(order)))
        )
    if not 1 <= order <= MAX_BUILD_ORDER:
        raise InputError(tr("The order must be from 1 to {limit:,}.", limit=MAX_BUILD_ORDER))
    if order == 2:
        raise InputError(
            tr(
                "There is no magic square of order 2. In a b / c d, the top row and the left "
                "column must agree: a + b = a + c. So b = c, but the four numbers must all "
                "differ."
            )
        )
    fitting, key = methods_for(int(order)), key.lower() if isinstance(key, str) else key
    for method in fitting:
        if key in (None, method.key):
            return method
    others = listed((method.key for method in fitting), either=True)
    advice = Message("For order {order}, use {methods}.", order=order, methods=others)
    if not (named := METHODS.get(key or "")):
        problem = Message("There is no method called {text}.", text=quoted(str(key)))
        raise InputError(str(Paragraph(problem, advice)))
    problem = Message("The {key} method is for {orders}.", key=key, orders=named.orders)
    raise InputError(str(Paragraph(problem, named.why_none and named.why_none(order), advice)))


def build(order: int, *, method: str | None = None) -> Grid:
    """A normal magic square. By default it is the one that MATLAB's and Octave's `magic` give."""
    fill = choose(order, method).fill
    square = np.empty((int(order), int(order)), dtype=np.int32)
    fill(square)
    return square


def steps(order: int, *, method: str | None = None) -> Iterator[Step]:
    """The construction, a step at a time. Replayed, the steps give what `build` gives."""
    return choose(order, method).steps(int(order))
