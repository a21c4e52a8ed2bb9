"""The rules that the text around a grid states: its total, and the numbers to use."""

import math
import re
from dataclasses import replace
from functools import reduce

from magicgui.core.exact import Number
from magicgui.core.rules import MAX_ANY_ORDER, Rules
from magicgui.core.solve.words.reasons import numbers_named
from magicgui.core.text import Message, TellsTotal
from magicgui.formats.read.reading import Piece, Reading
from magicgui.formats.wording import is_about_lines, lists_in, numbers_in, stated_totals


def with_rules(reading: Reading) -> Reading:
    """The reading with the rules that its pieces state. A rule is no longer set aside."""
    grid, pieces = reading.grid, [p for p in reading.set_aside if re.search(r"\d", p.text)]
    if not 0 < len(pieces) < 200:
        return reading
    total = _one_total(reading, pieces)
    lists = {n for p in pieces for n in lists_in(p.text, stated=True) if len(n) == grid.size}
    numbers = lists.pop() if len(lists) == 1 else None
    is_puzzle = grid.dtype == object and None in grid
    sides = (grid, grid.T) if is_puzzle else ()
    if any(all(sum(filter(None, line)) == total for line in side) for side in sides):
        total = None  # it is what a spreadsheet's SUM makes of the cells that are filled

    def is_only_a_rule(piece: Piece) -> bool:
        said = [words for words, found in stated_totals(piece.text).items() if found == [total]]
        said += [words for n, words in lists_in(piece.text, stated=True).items() if n == numbers]
        rest = reduce(lambda text, words: text.replace(words, ""), said, piece.text)
        known = {str(grid.size), str(len(grid))} if said else set()
        return piece.kind != "totals" and {*re.findall(r"\d+", rest)} <= known

    rules, remarks = set(filter(is_only_a_rule, pieces)), reading.remarks
    if total is not None and (is_puzzle or rules):
        remarks += (TellsTotal(Message("The total is {total}.", total=total)),)
    if numbers:
        remarks += (Message("It asks for {numbers}.", numbers=numbers_named(sorted(numbers))),)
    rest = tuple(piece for piece in reading.set_aside if piece not in rules)
    return replace(reading, total=total, numbers=numbers, set_aside=rest, remarks=remarks)


def _one_total(reading: Reading, pieces: list[Piece]) -> Number | None:
    """The total that words and margins give, if they all agree."""
    grid, order, totals = reading.grid, len(reading.grid), {reading.box.total} - {None}
    for piece in pieces:
        stated = [total for found in stated_totals(piece.text).values() for total in found]
        if stated and order > 1 and stated == [grid[grid.nonzero()].sum() or None]:
            stated *= is_about_lines(piece.text)  # "Total: 45" under a square of 1 to 9
        found = stated or numbers_in(piece.text)
        if len(found) > order > 1 and found[-1] == sum(found[:order]):
            found = found[:-1]  # the total of all the cells
        is_margin = piece.kind in ("after", "totals") or len({*found}) == 1
        totals.update(found if stated or (is_margin and len(found) >= order > 2) else ())
    return totals.pop() if len(totals) == 1 else None


def possible_rules(reading: Reading) -> list[Rules]:
    """What the lines that were left out may state, in words that the reader does not know."""
    grid, lines = reading.grid, ("first", "last", "line")
    texts = [piece.text for piece in reading.set_aside[:20] if piece.kind in lines]
    if not texts or len(grid) > MAX_ANY_ORDER:
        return []
    lists = {n: words for text in texts for n, words in lists_in(text, stated=False).items()}
    lists = {numbers: words for numbers, words in lists.items() if len(numbers) == grid.size > 1}
    given = [cell for cell in grid.ravel().tolist() if cell is not None]
    least = max(given, default=len(grid)) if min(given, default=0) >= 0 else -math.inf
    known = {len(grid), grid.size, *numbers_in(" ".join(lists.values()))}
    if len(given) == grid.size:
        known |= {sum(given), *map(sum, grid.tolist())}
    totals = {n for text in texts for n in numbers_in(text, totals=True) if n > least} - known
    found = [Rules(numbers) for numbers in lists if not reading.numbers][:1]
    return found + [Rules(total=n) for n in sorted(totals)[::-1] if reading.total is None][:2]
