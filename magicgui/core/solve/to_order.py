"""Squares made to order: with a total, with a date in the top row, or changed to a new total."""

import re
from collections import Counter
from datetime import date
from fractions import Fraction
from functools import cache
from itertools import count, islice
from typing import NamedTuple

import numpy as np

from magicgui.core import variety
from magicgui.core.errors import InputError, Progress, quoted, unwatched
from magicgui.core.exact import Number
from magicgui.core.grid import Grid, as_grid, magic_constant
from magicgui.core.solve.complete import square_of
from magicgui.core.solve.ranks import transversals
from magicgui.core.solve.search.swaps import by_swapping
from magicgui.core.solve.search.whole import WholeSearch
from magicgui.core.solve.words import to_order as say
from magicgui.core.text import Words, tr

LEAST_ORDER, MOST_ORDER = 3, 10
_ROUTES = 500  # sets of cells, one on each line, to try in a square that is changed


class Made(NamedTuple):
    square: Grid
    words: Words


def with_total(order: int, total: Number, progress: Progress = unwatched) -> Made:
    """Different positive whole numbers, as close together as can be; or the nearest kind."""
    if not LEAST_ORDER <= order <= MOST_ORDER:
        facts = {"least": LEAST_ORDER, "most": MOST_ORDER}
        raise InputError(
            tr("A square with your total has an order from {least} to {most}.", **facts)
        )
    more = total - magic_constant(order)
    if order == 3:
        square = variety.added(_raised(order, 0), more / Fraction(order), progress)
    elif total.denominator > 1:
        whole = with_total(order, total.numerator, progress).square
        square = variety.multiplied(whole, total / Fraction(total.numerator), progress)
    else:
        square = variety.added(_raised(order, int(more % order)), more // order, progress)
    return Made(square, say.made(order, total, positive=bool(square.min() > 0)))


@cache
def _raised(order: int, extra: int) -> Grid:
    """A square of 1..n² whose largest numbers are one more, so that each line has `extra` more."""
    numbers = [v + 1 if v > order * (order - extra) else v for v in range(1, order * order + 1)]
    total = magic_constant(order) + extra
    found = by_swapping(order, [None] * order**2, numbers, total, 10**6)
    assert found  # The tests make every one.
    return np.reshape(found, (order, order))


def parse_date(text: str) -> date:
    """The year comes first, since 3/4/2010 is a different day in different countries."""
    match = re.fullmatch(r"(\d{4})[-/. ](\d\d?)[-/. ](\d\d?)", text.strip())
    if not match:
        raise InputError(
            tr(
                "Write the date as year-month-day, such as 1887-12-22, not {text}.",
                text=quoted(text),
            )
        )
    try:
        return date(*map(int, match.groups()))
    except ValueError:
        raise InputError(tr("The calendar has no day {text}.", text=quoted(text))) from None


def birthday(day: date, progress: Progress = unwatched) -> Made:
    """The date on top, no negative number, the fewest repeats, and then no 0 if that can be."""
    top = [day.day, day.month, *divmod(day.year, 100)]
    search = cache(lambda low: WholeSearch(4, [*top, *[None] * 12], sum(top), low))
    found = (
        batch
        for repeats in count()
        for low in (1, 0)
        for batch in search(low).batches(sum(top), repeats, progress=progress)
    )
    batch = next(found)
    cells = batch[batch[:, 4:].max(axis=1).argmin()].tolist()
    repeated = sorted(value for value, times in Counter(cells).items() if times > 1)
    return Made(as_grid(np.reshape(cells, (4, 4))), say.birthday(top, repeated, 0 in cells))


def changed_to_total(
    grid: Grid, total: Number, wanted: Number, progress: Progress = unwatched
) -> Made:
    """The grid, whose rows and columns make `total`, kept whole and positive if it can be."""
    order, (change, amount) = len(grid), variety.way_to_total(len(grid), total, wanted)
    whole = grid.dtype != object and wanted.denominator == 1
    if whole and change is variety.multiplied and amount.denominator > 1:
        more, positive = int(wanted - total), bool(grid.min() > 0)
        each, left = divmod(more, order)
        stays_positive = not positive or int(grid.min()) + each > 0
        uneven = 3 < order <= MOST_ORDER
        if uneven and not stays_positive and wanted >= magic_constant(order):
            return _fresh(order, wanted, progress)
        if stays_positive or amount.denominator > order:  # Halves are kinder than negatives.
            if left and uneven:
                return _uneven_change(grid, more, wanted, progress)
            change, amount = variety.added, Fraction(more, order)
    return changed(grid, change, amount, progress)


def changed(grid: Grid, change: variety.Rescaling, amount: Number, progress: Progress) -> Made:
    return Made(change(grid, amount, progress), say.changed(change is variety.added, amount))


def _uneven_change(grid: Grid, more: int, wanted: Number, progress: Progress) -> Made:
    """Add the same to every cell, and the rest to one cell of each line, with no new repeat."""
    order, cells = len(grid), grid.ravel().tolist()
    routes = list(islice(transversals(order), _ROUTES))
    for each in range(more // order, more // order - order - 1, -1):
        extra = more - order * each
        if 0 < min(cells) <= -each:  # Positive numbers are to stay positive.
            continue
        for route in routes:
            progress(0)
            new = [v + each + (extra if spot in route else 0) for spot, v in enumerate(cells)]
            if len(set(new)) >= len(set(cells)):
                return Made(square_of(new), say.changed_unevenly(each, each + extra))
    return _fresh(order, wanted, progress)


def _fresh(order: int, wanted: Number, progress: Progress) -> Made:
    made = with_total(order, wanted, progress)
    return Made(made.square, say.replaced(made.words))
