"""Find the grid in a table, among its titles, closing lines, margins and labels.

Whatever is set aside, the rest must be a square: that is the check on every guess made here.
"""

from collections.abc import Iterable

from magicgui.core.errors import InputError
from magicgui.formats.convert import not_a_number
from magicgui.formats.labels import (
    label_stem,
    names_a_total,
    squares_within,
    without_bare_totals,
    without_labels,
)
from magicgui.formats.limits import MAX_CAPTION_LINES, MAX_ORDER, too_many
from magicgui.formats.markup import two_grids
from magicgui.formats.shape import folded, require_shape
from magicgui.formats.table import (
    Table,
    cut_to,
    filled_width,
    first_cells,
    is_empty,
    is_number,
    is_square,
    is_value,
    is_word,
    left_margin,
    trimmed,
    usual_width,
    width,
)


def locate(table: Table, *, any_shape: bool) -> list[str]:
    """The rows of the grid, each with the same number of cells."""
    rows = table.rows
    top = _first_row(rows, range(len(rows)))
    bottom = _first_row(rows, reversed(range(len(rows)))) + 1
    if bottom - top > 2 * MAX_ORDER and max(map(width, rows[top:bottom])) > 1:
        raise too_many("rows", MAX_ORDER)
    # A line such as "Size 4 x 4" has too many numbers to be known for a title at first sight.
    inner_top, inner_bottom = top, bottom
    words = _words(rows[(top + bottom) // 2])
    while _words(rows[inner_top]) > words:
        inner_top = _first_row(rows, range(inner_top + 1, bottom))
    while _words(rows[inner_bottom - 1]) > words and inner_bottom - 1 > inner_top:
        inner_bottom = _first_row(rows, reversed(range(inner_top, inner_bottom - 1))) + 1
    for start, stop in dict.fromkeys([(top, bottom), (inner_top, inner_bottom)]):
        if square := _square(table, start, stop, any_shape):
            return square
    return _rectangle(rows, top, bottom, any_shape)


def _words(row: str) -> int:
    return sum(map(is_word, first_cells(row)))


def _first_row(rows: list[str], indices: Iterable[int]) -> int:
    """The first of these rows that is more numbers than words."""
    captions = 0
    for r in indices:
        if _holds_numbers(rows, r):
            return r
        captions += not is_empty(rows[r])
        if captions > MAX_CAPTION_LINES:
            raise InputError(f"There are more than {MAX_CAPTION_LINES:,} lines with no grid.")
    for row in rows[:MAX_CAPTION_LINES]:
        if any(map(is_number, cells := first_cells(row))) and any(map(is_word, cells)):
            raise not_a_number(row.strip("\t"), 0)
    raise InputError("There are no numbers to make a grid of.")


def _holds_numbers(rows: list[str], r: int) -> bool:
    cells = first_cells(rows[r])
    words = sum(map(is_word, cells))
    if not cells or names_a_total(cells[0]) or names_a_total(cells[-1]):
        return False
    if len(cells) > 2 * words:
        return True
    # A puzzle's labelled row may have one number or none.
    stem = label_stem(rows[r]) if words == 1 and width(rows[r]) > 2 else None
    beside = rows[max(0, r - 1) : r] + rows[r + 1 : r + 2]
    return stem is not None and (stem == "Row " or stem in map(label_stem, beside))


def _square(table: Table, top: int, bottom: int, any_shape: bool) -> list[str] | None:
    rows, body = table.rows, table.rows[top:bottom]
    heading = next((row for row in reversed(rows[:top]) if not is_empty(row)), "")
    footing = next((row for row in rows[bottom:] if not is_empty(row)), "")
    bare, labelled = without_labels(body, heading, footing)
    tight = trimmed(bare)
    headed = len(first_cells(heading)) >= min(width(body[0]) - 1, 40) > 1
    if labelled:
        # The labels say how many rows there are, so an empty row or column may be part of it.
        bare = cut_to(bare, max(len(bare), filled_width(bare)))
        spare = min(left_margin(bare), max(0, usual_width(bare) - len(bare)))
        frame = [row[spare:] for row in bare]
    else:
        frame = _with_empty_rows(rows, top, bottom)
    drawn = labelled or table.separator == "|"
    untouched = tight == trimmed(body)
    if is_square(frame) and (labelled or untouched):
        if is_square(tight):
            believed = drawn or len(tight) < 3
        else:
            believed = drawn or headed or not (heading or footing)
        tight = frame if believed else tight
    alone = not (heading or footing) and untouched
    if is_square(tight):
        # One number among words is not a grid, nor are four in the corner of a grid of letters.
        if len(tight) < 3 and labelled and len(first_cells(heading)) == width(body[0]):
            return None
        if len(tight) == 1 and not (alone or labelled or any_shape):
            return None
        return without_bare_totals(tight, heading if headed else "")
    if any_shape and alone and len(set(map(width, tight))) == 1:
        is_flat = len(tight) == 1 and table.separator != "\t"
        return folded(tight) if is_flat and is_square(folded(tight)) else None
    if any(_words(row) for row in (tight[0], tight[-1])) and not is_square(folded(tight[:1])):
        return None
    if flat := _flat(tight, alone, headed):
        return flat
    squares = squares_within(tight, labelled or headed or not untouched)
    return next(filter(is_square, squares), None)


def _with_empty_rows(rows: list[str], top: int, bottom: int) -> list[str]:
    while top > 0 and rows[top - 1] and is_empty(rows[top - 1]):
        top -= 1
    while bottom < len(rows) and rows[bottom] and is_empty(rows[bottom]):
        bottom += 1
    return rows[top:bottom]


def _flat(rows: list[str], alone: bool, headed: bool) -> list[str] | None:
    """One row or one column of numbers as a square, perhaps after a line that gives its order."""
    if len(rows) > 1 and rows[0].isdecimal() and len(rows[0]) < 5:
        rest = rows[1:]
        square = folded(rest) if len(rest) == 1 or max(map(width, rest)) == 1 else []
        if is_square(square) and len(square) == int(rows[0]) > 1:
            return square
    if (len(rows) > 1 and max(map(width, rows)) > 1) or headed:
        return None
    square = folded(rows)
    return square if is_square(square) and (alone or len(square) > 2) else None


def _rectangle(rows: list[str], top: int, bottom: int, any_shape: bool) -> list[str]:
    """Rows that make no square: a block where that will do, or else the likeliest fault."""
    body = trimmed(rows[top:bottom])
    if is_square(body) and len(body) > 1:
        return body  # one of its cells is a word, which the next stage will name
    # A line of words as wide as the rows beside it is likely a row with a slip in it.
    for r, index in ((top - 1, 0), (bottom, len(body))):
        if 0 <= r < len(rows) and width(rows[r]) == width(rows[top]):
            cells = first_cells(rows[r])
            missing = len(body) < width(body[0]) or any_shape
            if missing and any(map(is_value, cells)) and not names_a_total(cells[0]):
                raise not_a_number(rows[r][left_margin(rows[top:bottom]) :], index)
    usual = usual_width(body)
    gaps = [r for r, row in enumerate(body[: 2 * MAX_ORDER]) if not _holds_numbers(body, r)]
    if gaps and gaps[0] > 1 and is_square(trimmed(body[: gaps[0]])):
        raise two_grids()
    bare = trimmed(without_labels(body, "", "")[0])
    for r, row in enumerate(bare[:MAX_ORDER]):
        if _words(row):
            raise not_a_number(row, r)
    if len(body) == 1 == usual and not any_shape:
        raise InputError("There is only one number among the words, so there is no grid.")
    require_shape(bare, any_shape=any_shape)
    if is_square(bare) and not any_shape:
        raise not_a_number(body[0], 0)
    require_shape(body, any_shape=any_shape)
    return body
