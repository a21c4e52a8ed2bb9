"""Of the endless solutions that any numbers allow, those that a teacher would write."""

import math
from collections.abc import Iterator
from itertools import count, islice

from magicgui.core.errors import Progress
from magicgui.core.exact import Number, simplest, style_of
from magicgui.core.expression import Expression
from magicgui.core.solve.linear import Algebra, Cells, Conflict, formulas
from magicgui.core.solve.search.example import example
from magicgui.core.solve.search.swaps import by_swapping
from magicgui.core.solve.search.whole import WholeSearch

_QUICK, _THOROUGH = 12, 600  # batches to spend on a narrow range of numbers, and on the widest
_FEW_FREE = 7  # With no more free blanks, solutions are too scarce for swapping to find.
_SWAPS = 40  # for each blank
_MOST_SWAPPED = 400  # numbers, since every pair is weighed


def friendly(
    order: int, cells: Cells, total: Number | None, algebra: Algebra, progress: Progress
) -> Iterator[list[Number]]:
    """Different, positive, whole and small, or else one that is as near as a few tries come.

    All that the totals force, the total too, is already filled in.
    """
    blanks = [spot for spot, cell in enumerate(cells) if cell is None]
    solved = formulas(order, cells, total, blanks, algebra)
    assert not isinstance(solved, Conflict)
    shapes = [(f.constant, frozenset(f.weights.items()), f.divisor) for f in solved.values()]
    shapes += [(0, frozenset({(spot, 1)}), 1) for spot in blanks if spot not in solved]
    repeats = len(shapes) - len(set(shapes))
    # Beside halves or tenths, count in halves or tenths.
    known = [value for value in (*cells, total) if value is not None]
    unit = math.lcm(*(value.denominator for value in known))
    kind = style_of(known)
    scaled = [None if cell is None else int(cell * unit) for cell in cells]
    scaled_total = None if total is None else int(total * unit)
    scaled_algebra = {spot: expression * unit for spot, expression in algebra.items()}
    seen = set()
    for square in _whole(order, scaled, scaled_total, scaled_algebra, repeats, progress):
        if tuple(square) not in seen:
            seen.add(tuple(square))
            found = (v if unit == 1 else simplest(kind(v, unit)) for v in square)
            yield [new if old is None else old for old, new in zip(cells, found, strict=True)]
    if not seen:
        yield example(order, cells, total, solved, progress)


def _whole(
    order: int,
    cells: list[int | None],
    total: int | None,
    algebra: Algebra,
    repeats: int,
    progress: Progress,
) -> Iterator[list[int]]:
    """Positive solutions or, failing those, ones that go as little below 1 as a few tries find."""
    size = max([len(cells), *(abs(value or 0) for value in (*cells, total))])
    for lift in [0, *sorted({1 + 4 * size // 2**i for i in range(0, 8, 1 if order <= 4 else 3)})]:
        lifted = [None if cell is None else cell + lift for cell in cells]
        letters = {spot: expression + Expression(lift) for spot, expression in algebra.items()}
        aim = None if total is None else total + order * lift
        found = False
        for square in _positive(order, lifted, aim, letters, repeats, not lift, progress):
            found = True
            yield [value - lift for value in square]
        if found:
            return


def _positive(
    order: int,
    cells: list[int | None],
    total: int | None,
    algebra: Algebra,
    repeats: int,
    thorough: bool,
    progress: Progress,
) -> Iterator[list[int]]:
    """Solutions from ever wider ranges of numbers, so that the small ones come first."""
    search = WholeSearch(order, cells, total, 1, algebra)
    if search.least_high is None:
        return
    given = [cell for cell in cells if cell is not None]
    blanks = len(cells) - len(given)
    smallest = list(islice((v for v in count(1) if v not in given), blanks - repeats))
    least = max(search.least_high, smallest[-1])
    widest = 16 * max([least, *map(abs, given)])
    if total is not None:
        need = order * total - sum(given)
        least = max(least, (need + math.comb(blanks - repeats, 2)) // blanks)
        widest = min(need - sum(smallest[:-1]), total + order * max([0, *(-v for v in given)]))
    for high in _widening(least, widest):
        for batch in search.batches(high, repeats, _QUICK + blanks, progress):
            yield from batch.tolist()
        if search.free > _FEW_FREE and high <= _MOST_SWAPPED and not (algebra or repeats):
            spare = [v for v in range(1, high + 1) if v not in given]
            aim = total or (sum(given) + blanks * sum(spare) // len(spare)) // order
            swaps = _SWAPS * blanks * (5 if high == widest else 1)
            small = max([abs(aim), *map(abs, given)]) < 10**6
            if (
                small
                and len(spare) >= blanks
                and (found := by_swapping(order, cells, spare, aim, swaps, progress))
            ):
                yield found
    if thorough:
        for batch in search.batches(widest, repeats, _THOROUGH, progress):
            yield from batch.tolist()


def _widening(least: int, widest: int) -> list[int]:
    """From one to the other by growing steps, about a dozen at most."""
    if least > widest:
        return []
    gap = 1 + least // 16
    bits = ((widest - least) // gap).bit_length()
    steps = (least + gap * (2**power - 1) for power in range(0, bits, 1 + bits // 12))
    return [*(high for high in steps if high < widest), widest]
