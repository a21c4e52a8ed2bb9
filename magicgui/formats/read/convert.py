"""From the text of each cell to an exact number, a blank or an unknown."""

import re

import numpy as np

from magicgui.core.errors import InputError, Progress, quoted
from magicgui.core.exact import Number
from magicgui.core.expression import parse_expression
from magicgui.core.grid import Cell, Grid, in_cell
from magicgui.core.numerals import GROUPED, parse_number
from magicgui.core.text import tr
from magicgui.formats.read.cells import is_plain, kind_of
from magicgui.formats.read.table import CODE, SHEET

_SMALL = 10**14
_SAFE_CELL = (
    r"(?:[-+]?\d{1,40}+(?:/[1-9]\d{0,40}+|(?:[.,]\d{0,30}+)?(?:[eE][+-]?[012]?\d)?)|[?_x.]|)"
)
_SAFE_ROW = re.compile(rf"{_SAFE_CELL}(?:\t{_SAFE_CELL})*+")
_LONG_NUMBER = re.compile(r"\d{50}|[eE][+-]?\d{3}")
_ZERO_DECIMALS = re.compile(r"\.(?<=\d\.)0*(?![^\t])")
# A cell that can be read in one way only shows how the whole table writes its decimals.
_SHOWS = {
    point: re.compile(
        rf"[{point}](?:\d{{1,2}}(?![\d.,])|\d{{4}}|(?<=(?<!\d)0.)\d|(?<=\d{{4}}.)\d"
        rf"|(?<=[ '{other}]\d{{3}}.)\d)|[{other}]\d{{3}}[{other}]\d"
    )
    for point, other in (".,", ",.")
}
_ROUND_THOUSAND = re.compile(r"\.\d\d0(?!\d)")
_WHOLE_CELL = re.compile(r"(?<![^\t])-?\d+(?![^\t])")
_UNCLEAR = re.compile(r"([.,])(?<=\d.)\d{3}(?![^\t])")
_DATE = re.compile(
    r"\d{4}-\d\d-\d\d.*|\d\d?[-. ]+[A-Za-z]{3}\b.*|\d\d?([./])\d\d?\1\d{2,4}|[A-Z][a-z]{2}-\d\d"
)


def to_grid(rows: list[str], point: str, progress: Progress) -> tuple[Grid, dict[Cell, str]]:
    """The numbers, as machine integers if all are small and whole; and the unknowns."""
    done: dict[int, Grid] = {}
    unknowns: dict[Cell, str] = {}
    waiting = []
    for r, row in enumerate(rows):
        progress(len(done) / len(rows))
        if (whole := _whole_numbers(row)) is not None:
            done[r] = whole
        else:
            is_safe = len(rows) <= 100 or bool(_SAFE_ROW.fullmatch(row))
            waiting.append((is_safe, is_safe or not _LONG_NUMBER.search(row), r))
    # Rows that may hold a fault go first, so that a refusal does not wait for all the rest.
    for *_, r in sorted(waiting):
        progress(len(done) / len(rows))
        whole = _whole_numbers(_ZERO_DECIMALS.sub("", rows[r])) if point == "." else None
        done[r] = _exact_numbers(rows[r], r, point, unknowns) if whole is None else whole
    machine = all(row.dtype != object for row in done.values())
    grid = np.empty((len(rows), len(done[0])), dtype=np.int64 if machine else object)
    for r in range(len(rows)):
        progress(1)
        grid[r] = done.pop(r)
    are_blanks = len(unknowns) > 1 and set(unknowns.values()) <= {"x", "X"}
    return grid, {} if are_blanks else dict(sorted(unknowns.items()))


def require_no_words(rows: list[str]) -> None:
    for r, row in enumerate(rows):
        for c, cell in enumerate([] if is_plain(row) else row[:400].split("\t")[:40]):
            if kind_of(cell) == "word":
                raise in_cell((r, c), _why_not(cell))


def _why_not(cell: str) -> str:
    text = quoted(cell)
    if "\ufffd" in cell:
        return tr("{text} has a character that cannot be read. Save the file as UTF-8", text=text)
    if cell in ("..", "...", "…", "⋯", "⋮") or cell.endswith("dots"):
        return tr("{text} stands for numbers that were left out. Print the grid in full", text=text)
    if cell.startswith("="):
        return tr("{text} is a formula with no saved result", text=text)
    if cell.endswith("%"):
        return tr("{text} is a percentage. Percentages are not read: give plain numbers", text=text)
    if _DATE.fullmatch(cell):
        return tr(
            "{text} is a date. Spreadsheets make dates of cells such as 1/2 or 8.10:"
            " format the cells as numbers or text, and enter them again",
            text=text,
        )
    return tr("{text} is not a number", text=text)


def _whole_numbers(row: str) -> Grid | None:
    if len(row) < 100 or not is_plain(row):
        return None
    try:
        numbers = np.loadtxt([row], dtype=np.int64, delimiter="\t", comments=None, ndmin=1)
    except ValueError:
        return None
    return numbers if numbers.min() > -_SMALL and numbers.max() < _SMALL else None


def _exact_numbers(row: str, r: int, point: str, unknowns: dict[Cell, str]) -> Grid:
    values: list[Number | None] = []
    for c, cell in enumerate(row.split("\t")):
        kind = "digits" if len(cell) < 50 and cell.isdecimal() else kind_of(cell)
        try:
            if kind == "unknown":
                parse_expression(cell)  # to refuse what is not linear
                unknowns[r, c] = cell
            if kind == "digits":
                values.append(int(cell))
            else:
                is_blank = kind in ("empty", "mark", "unknown")
                values.append(None if is_blank else parse_number(cell, point, is_sure=True))
        except InputError as error:
            is_word = (kind == "word" or "\ufffd" in cell) and len(cell) < 100
            raise in_cell((r, c), _why_not(cell) if is_word else error) from None
    small = all(type(value) is int and abs(value) < _SMALL for value in values)
    return np.array(values, dtype=np.int64 if small else object)


def decimal_points(rows: list[str], separator: str) -> tuple[str, tuple[Cell, str] | None]:
    """The likely decimal marks, and a cell such as 1.234 if no other cell settles its meaning."""
    marked = [row[:2000] for row in rows if "." in row or "," in row][:500]
    if separator in (CODE, SHEET) or not marked:
        return ".", None
    shown = "".join(point for point, shows in _SHOWS.items() if any(map(shows.search, marked)))
    unclear = (
        ((r, c), cell)
        for r, row in enumerate(rows)
        if _UNCLEAR.search(row)
        for c, cell in enumerate(row.split("\t"))
        if GROUPED.fullmatch(cell[:200])
        and sum(map(cell.count, ".,")) == 1
        and _UNCLEAR.search(cell)
    )
    if len(shown) == 1 or not (first := next(unclear, None)):
        return shown[:1] or ".", None
    # No program writes 1.040 beside 980, unless the point groups thousands.
    is_grouped = any(map(_ROUND_THOUSAND.search, marked)) and any(
        map(_WHOLE_CELL.search, rows[:500])
    )
    either = shown or separator == ";" or "," in first[1] or is_grouped
    return ".," if either else ".", first
