"""Find the square in a block of rows, by explaining its edges: labels, totals, rules and notes.

An edge goes only for a reason, and the square that loses the fewest edges wins.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile

from magicgui.core.solve.linear import agreement
from magicgui.formats.limits import MAX_ORDER_WITH_BARE_TOTALS, MAX_READ_ORDER
from magicgui.formats.read.cells import kind_of, kinds, number_in, stem
from magicgui.formats.read.shape import flat_order
from magicgui.formats.read.table import CODE, COLUMNS, DRAWN, ROWS, Box

Edge = tuple[int, int]
TOP, LEFT, BOTTOM, RIGHT = EDGES = (ROWS, 0), (COLUMNS, 0), (ROWS, -1), (COLUMNS, -1)

_LABELS, _TOTALS = {"words", "letters", "count"}, {"total", "sums"}
_SIZE = re.compile(r"(\d{1,4})(?: (?:[xX×*] )?\1)?")
_KEEP = re.compile(r"\+|-0\d")  # marks a cell, so that a grid which happens to add up can be given
_MOST_EDGES, _MOST_TRIES, _SAMPLE = 12, 40, 40


def squares_in(block: Box) -> list[Box]:
    """The square in the block. There are several if they are equally likely, or may be none."""
    if block.separator == CODE:  # every cell in its brackets counts
        return [block] if block.is_square else []
    if len(block.rows) > 2 * MAX_READ_ORDER + _MOST_EDGES:
        return []
    level = [whole := block.trimmed()]
    if is_plain_square(whole):  # the common case, quickly
        return [whole]
    doubted: list[tuple[Box, dict[Edge, str]]] = []
    for _ in range(_MOST_EDGES):
        found, smaller = [], []
        for box in [box for box in dict.fromkeys(level) if box.rows and box.columns][:_MOST_TRIES]:
            reasons = {edge: why for edge in EDGES if (why := reason(box, edge))}
            square = _as_square(box, reasons)
            if square and not _is_doubtful(box, square, reasons):
                # A square with a slip in it is refused: it must not shrink to a sound one.
                is_sound = not square.count("word") and (
                    square.rows[1:] or box == whole or _is_labelled(box)
                )
                if is_sound:
                    found += _with_island(square)
                else:
                    doubted.append((square, {}))
            else:
                doubted += [(square, reasons)] if square else []
                waiting = "empty" if _LABELS & {*reasons.values()} else None  # it may be blanks
                smaller += [without(box, e, why) for e, why in reasons.items() if why != waiting]
                smaller += _without_inner_lines(box)
        if found:
            return _weighed(list(dict.fromkeys(found)), doubted)
        level = smaller
    squares = [square for square, _ in doubted]
    return [square for square in squares if len(square.rows) > 2][-1:] or squares[:1]


def is_plain_square(box: Box) -> bool:
    if not (2 < len(box.rows) <= 20 and box.is_square) or box.separator == DRAWN:
        return False
    is_digits = all(cell.isdecimal() for r in box.rows for cell in box.cells(ROWS, r))
    return is_digits and not any(_sums(box, edge) for edge in EDGES)


def _weighed(found: list[Box], doubted: list[tuple[Box, dict[Edge, str]]]) -> list[Box]:
    """The squares found, against the larger ones that were passed on the way to them."""
    for square, reasons in doubted:
        unlabelled = _corner(square) or reasons.get(TOP) == reasons.get(LEFT) == "letters"
        if len(found[0].rows) < 3 and len(square.rows) == 3 and unlabelled:
            return [square]  # four numbers in the corner of a grid of words
        if "sums" in reasons.values() and "words" not in reasons.values():
            return [*found, square]
        if "total" in reasons.values() and not _LABELS & {*reasons.values()} and not square.marked:
            return _likelier(found[0], square) + found[1:]
    return found


def _likelier(inner: Box, whole: Box) -> list[Box]:
    """Whether a number all along two edges is the total of the inner square, or more cells."""
    small, large = (
        [number_in(c) for r in b.rows for c in b.cells(ROWS, r)] for b in (inner, whole)
    )
    given, total = [cell for cell in small if cell is not None], inner.total
    if total is None or not inner.is_square or total > max([0, *given]):
        return [inner]
    if lead := agreement(small, total) - agreement(large, None):
        return [inner if lead > 0 else whole]
    return [inner] if len({total, *given}) > len(given) else [inner, whole]


def _as_square(box: Box, reasons: dict[Edge, str]) -> Box | None:
    for axis, end in (TOP, LEFT):
        is_marked = [(axis, line) in box.marked for line in box.lines(axis)[:2]]
        if is_marked == [False, True] and reasons.get((axis, end)) in _LABELS:
            return None  # the one line that has no label of its own is the other labels
    if box.is_square and len(box.rows) > 2 and box.separator != DRAWN:
        return box
    if (framed := with_blank_edges(box)).is_square:
        return framed
    flat = (row for row in (framed, box) if flat_order(row) and not box.marked)
    return box if box.is_square else next(flat, None)


def _is_doubtful(box: Box, square: Box, reasons: dict[Edge, str]) -> bool:
    """Whether the box may be square only by chance, with labels or totals still on it."""
    if "words" in reasons.values() or (box.total and "total" in reasons.values()):
        return True
    if _is_labelled(box):
        return False
    across, down = ({reasons.get((axis, end)) for end in (0, -1)} for axis in (ROWS, COLUMNS))
    # Bare cells are what this program saves, so 1 2 3 beside an empty edge is a row of them.
    is_bare = not box.reasons and box.table.filled_rows == len(box.used[ROWS])
    has_labels = {reasons.get(TOP), reasons.get(LEFT)} <= _LABELS
    return bool(
        (across & _TOTALS and down & (_TOTALS | _LABELS))
        or (down & _TOTALS and across & _LABELS)
        or (has_labels and kind_of(_corner(box)) in ("empty", "word"))
        or (square != box and ({"letters"} if is_bare else _LABELS) & (across | down))
        or ("letters" in across and with_blank_edges(box).rows[-1] > box.rows[-1])
    )


def _is_labelled(box: Box) -> bool:
    last = {(ROWS, box.rows[-1]), (COLUMNS, box.columns[-1])}
    return last <= box.marked and not box.reasons & _TOTALS


def _corner(box: Box) -> str:
    return box.table.cell(box.rows[0], box.columns[0])


def reason(box: Box, edge: Edge) -> str | None:
    """Why the edge may be no part of the grid."""
    axis, end = edge
    if len(lines := box.lines(axis)) < 2:
        return None
    if lines[end] not in box.used[axis]:
        return "empty" if len(lines) > len(box.lines(1 - axis)) else None
    cells, inner = (box.cells(axis, lines[i], _SAMPLE) for i in (end, -2 if end else 1))
    filled = list(filter(None, cells))
    if len(filled) > 1 == len(set(filled)) and kind_of(filled[0]) == "mark":
        is_drawing = len(filled) == len(cells) > 2 and (axis, lines[end]) not in box.marked
        return "marks" if is_drawing and filled[0] != "?" else None
    is_total = box.total and {*map(number_in, filled)} - {None} == {box.total}
    why = _labels(box, edge, cells, inner) or ("total" if is_total else _sums(box, edge))
    return why or (None if axis else _remark(box, end, filled, inner))


def _labels(box: Box, edge: Edge, cells: list[str], inner: list[str]) -> str | None:
    """Whether the cells are "words", "letters", or a "count" that the next line does not go on."""
    (axis, end), names, count = edge, list(filter(None, cells)), kinds(cells)
    are_words = count["word"] and not count["number"] if axis else _has_own_words(names, inner)
    if are_words and 2 * count["word"] >= count.total():
        return "words"
    names = names[1:] if names and kind_of(names[0]) == "word" else names
    if len(set(names)) == len(names) > 1 and {*map(stem, names)} == {""}:
        return "letters"
    n, has_corner = len(names), len(names) < len(cells) or bool(box.marked)
    start = number_in(names[0]) if n > 2 - has_corner and not end else None
    if start not in (0, 1) or [*map(number_in, names)] != [*range(int(start), int(start) + n)]:
        return None
    return None if [*map(number_in, inner)] == [start + n + i for i in range(n)] else "count"


def _sums(box: Box, edge: Edge) -> str | None:
    """Whether the edge holds one "total" for all the lines across it, or their own "sums"."""
    axis, end = edge
    if len(box.lines(axis)) < 4 or (box.is_square and len(box.rows) > MAX_ORDER_WITH_BARE_TOTALS):
        return None
    totals, added, verdicts = [], [], []
    for across in box.lines(1 - axis)[:12]:
        cells = box.cells(1 - axis, across)
        total = number_in(written := cells.pop(end))
        if _KEEP.match(written) and box.is_square:
            return None
        rest = [number_in(cell) for cell in cells if total and kind_of(cell) != "word"]
        if total and set(rest) - {None} != {total}:  # or else this is the other margin
            totals.append(total)
            added.append(sum(given := list(filter(None, rest))))
            could = min([total, *given]) < 0 or added[-1] <= total
            verdicts.append(added[-1] == total if all(rest) else could and "could")
        if len(totals) < 4 and len({*totals}) > 1 and not (end and all(verdicts)):
            return None
    if len(totals) < max(3, min(12, len(box.used[1 - axis])) - 2):
        return None
    if len({*totals[: max(3, len(totals) - 1)], box.total or totals[0]}) == 1:
        return "total" if 2 * verdicts.count(False) < len(verdicts) else None
    is_exact = totals[:3] == added[:3] and min(totals[:3]) > 0
    return "sums" if end and (is_exact or (True in verdicts and all(verdicts))) else None


def _remark(box: Box, end: int, filled: list[str], inner: list[str]) -> str | None:
    """A row that gives the order or one number, or has words that the next row has not."""
    table, r, beside = box.table, box.rows[end], box.rows[-2 if end else 1]
    others, label = box.keeping(ROWS, [i for i in box.rows if i != r]), table.rows[r].label
    is_ragged = table.widths[r] != table.widths[beside]
    if size := _SIZE.fullmatch(" ".join(filled)):
        rest = others.trimmed()
        if (
            not end
            and int(size[1]) in (len(others.used[ROWS]), flat_order(rest))
            and size[1] != "1"
        ):
            return "remark"
    if len({*filled}) == 1 and len(filled) < 3 <= len(others.used[COLUMNS]):
        line = others.cells(ROWS, others.used[ROWS][end])
        if is_ragged or number_in(filled[0]) == sum(filter(None, map(number_in, line))):
            return "remark"
    if label and (end or is_ragged or label.count(" ") > 1):
        theirs = table.rows[beside].label
        if is_ragged or not theirs or stem(label) != stem(theirs):
            return "remark"
    return "remark" if _has_own_words(filled, inner) else None


def _has_own_words(row: list[str], inner: list[str]) -> bool:
    """Whether a row has words beyond such labels, or words for a blank, as the next row has."""
    ours, theirs = ([cell for cell in cells if kind_of(cell) == "word"] for cells in (row, inner))
    if len(ours) > 2 and len({*ours}) == 1 and ours[0].isalpha():
        return False
    if len(ours) == 1 == len(theirs):
        return stem(ours[0]) != stem(theirs[0]) or ours[0][0].isalpha() != theirs[0][0].isalpha()
    return not {*ours} <= {*theirs}


def without(box: Box, edge: Edge, why: str) -> Box:
    axis, end = edge
    lines = box.lines(axis)
    cells = dict(zip(box.lines(1 - axis), box.cells(axis, lines[end]), strict=True))
    filled = [cell for cell in cells.values() if cell]
    if why == "total":
        box = replace(box, total=box.total or number_in(filled[len(filled) // 2]))
    if why == "words" and not axis:  # not every line of words names the columns
        cells = {line: cell for line, cell in cells.items() if stem(cell) is not None}
    if why in _TOTALS or (why in _LABELS and not end and (filled[1:] or stem(filled[0]))):
        box = replace(box, marked=box.marked | {(1 - axis, i) for i in cells if cells[i]})
    box = replace(box, reasons=box.reasons | {why})
    return box.keeping(axis, lines[:-1] if end else lines[1:]).trimmed()


def _without_inner_lines(box: Box) -> Iterator[Box]:
    """The box without empty lines or rules between its rows, or without notes on the right."""
    rows, columns = box.used
    if min(len(rows), len(columns)) > 2:
        ruled = [r for r in rows if box.table.rows[r].cells.strip("\t_-")]
        for kept in {(*ruled,), (*rows,), box.rows} - {()}:
            spaced = (box.keeping(ROWS, kept), box.keeping(ROWS, kept).keeping(COLUMNS, columns))
            yield from (less for less in spaced if less != box and less.is_square)
    for i in range(max(2, len(box.columns) - _SAMPLE), len(box.columns) - 1):
        if reason(box.keeping(COLUMNS, box.columns[: i + 1]), RIGHT) == "words":
            notes = box.keeping(COLUMNS, box.columns[i:])
            # More numbers than this may be a second grid.
            if all(kinds(notes.cells(ROWS, r))["number"] < 2 for r in box.rows[:_SAMPLE]):
                yield box.keeping(COLUMNS, box.columns[:i]).trimmed()
            return


def with_blank_edges(box: Box) -> Box:
    """The box with the empty rows and columns around it, which may be blanks."""
    table, top, bottom = box.table, box.rows[0], box.rows[-1]
    wide = min(table.widths[r] for r in box.rows)
    if not any(axis == ROWS for axis, _ in box.marked):
        while top > 0 and table.widths[top - 1] > 1 and not table.filled[top - 1]:
            top -= 1
        for r in range(bottom + 1, len(table.rows)):
            if table.widths[r] == 1 or table.filled[r]:
                break
            bottom = r
    beyond = table.widths[max(0, top - 1) : top] + table.widths[bottom + 1 : bottom + 2]
    if wide in beyond and not box.marked and box.separator != DRAWN:
        return box  # on a sheet with a title, what is empty is a margin
    rows = (*range(top, box.rows[0]), *box.rows, *range(box.rows[-1] + 1, bottom + 1))
    columns = box.columns
    if not any(axis == COLUMNS for axis, _ in box.marked):
        used = set(table.box(list(box.rows)).used[COLUMNS])
        left = [*takewhile(lambda c: c not in used, reversed(range(columns[0])))]
        right = takewhile(lambda c: c not in used, range(columns[-1] + 1, wide))
        columns = (*reversed(left), *columns, *right)
        if box.marked and not left:
            columns = columns[: max(len(rows), len(box.columns))]
    return replace(box, rows=rows, columns=columns)


def _with_island(square: Box) -> list[Box]:
    """Also a full square in a corner, if the other numbers share no row or column with it."""
    if square.marked:
        return [square]
    table = square.table
    for rows in (square.used[ROWS], square.used[ROWS][::-1]):
        mask = table.filled[rows[0]]
        order = mask.bit_count()
        inside = [table.filled[r] == mask for r in rows[:order]]
        apart = rows[order:] and not any(table.filled[r] & mask for r in rows[order:])
        if order > 2 and all(inside) and apart and square.separator != DRAWN:
            island = square.keeping(ROWS, sorted(rows[:order])).trimmed()
            if island.is_square:
                is_explained = "remark" in (reason(square, TOP), reason(square, BOTTOM))
                return [island] if is_explained and len(rows) == order + 1 else [island, square]
    return [square]
