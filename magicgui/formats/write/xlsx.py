"""A grid as an Excel workbook, with live totals in labelled margins, the same in every language."""

import io
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from tempfile import TemporaryDirectory
from traceback import clear_frames
from typing import Any

import xlsxwriter
from xlsxwriter.exceptions import FileCreateError
from xlsxwriter.utility import xl_range, xl_rowcol_to_cell

from magicgui.core.errors import InputError, Progress
from magicgui.core.exact import DecimalFraction, Number, plain
from magicgui.core.grid import Cell, Grid, Line
from magicgui.core.text import tr
from magicgui.formats.doubles import as_double
from magicgui.formats.limits import MAX_WORKBOOK_ORDER

# A function takes at most 255 arguments.
_TERMS = 250
_STYLES: dict[str, dict[str, Any]] = {
    "label": {"bold": True, "bg_color": "#E8ECF2"},
    "cell": {"border": 1},
    "total": {"bold": True, "bg_color": "#FFF6D8"},
}
_NUMBER_FORMATS = {"whole": "0", "decimal": "General", "fraction": "?/???", "text": "@"}


def workbook_bytes(grid: Grid, letters: Mapping[Cell, str], progress: Progress) -> bytes:
    if len(grid) > MAX_WORKBOOK_ORDER:
        raise InputError(
            tr(
                "A workbook can hold a square up to order {n:,}. Save a larger one as CSV.",
                n=MAX_WORKBOOK_ORDER,
            )
        )
    output = io.BytesIO()
    with workbook(output) as book:
        _Sheet(book, grid, letters).fill(progress)
    progress(1)
    return output.getvalue()


@contextmanager
def workbook(output: io.BytesIO) -> Iterator[Any]:
    """One whose rows go straight to scratch files. A full disk raises OSError."""
    try:
        with (
            TemporaryDirectory() as scratch,
            xlsxwriter.Workbook(output, {"constant_memory": True, "tmpdir": scratch}) as book,
        ):
            yield book
    except FileCreateError as error:
        why: OSError = error.args[0]
        clear_frames(why.__traceback__)  # Or the half-made zip outlives `output`, and complains.
        raise why from None


class _Sheet:
    def __init__(self, book: Any, grid: Grid, letters: Mapping[Cell, str]) -> None:
        self.grid, self.letters = grid, letters
        self.cells = book.add_worksheet("Square")
        self.styles = {
            (role, kind): book.add_format({"align": "center", "num_format": code, **style})
            for role, style in _STYLES.items()
            for kind, code in _NUMBER_FORMATS.items()
        }
        self.widest = len("Column 1000")
        self.as_text: set[Line] = set()

    def fill(self, progress: Progress) -> None:
        """Write from the top down, as a sheet that streams must be written."""
        order = len(self.grid)
        for c in range(order):
            self._label(0, c + 1, f"Column {c + 1}")
        self._label(0, order + 1, "Total")
        for r in range(order):
            progress(r / order * 0.9)
            self._label(r + 1, 0, f"Row {r + 1}")
            for c, value in enumerate(self.grid[r].tolist()):
                self._number(r, c, value)
            self._total(r + 1, order + 1, Line("row", r))
        self._label(order + 1, 0, "Total")
        for c in range(order):
            progress(0.9)
            self._total(order + 1, c + 1, Line("column", c))
        self._label(order + 2, 0, "Diagonal ↘")
        self._total(order + 2, 1, Line("diagonal"))
        self._label(order + 3, 0, "Diagonal ↙")
        self._total(order + 3, 1, Line("antidiagonal"))
        self.cells.set_column(0, order + 1, self.widest + 2)
        self.cells.freeze_panes(1, 1)
        if order <= 30:
            self.cells.fit_to_pages(1, 1)

    def _label(self, row: int, column: int, text: str) -> None:
        self.cells.write_string(row, column, text, self.styles["label", "text"])

    def _number(self, r: int, c: int, value: Number | None) -> None:
        if (r, c) in self.letters:
            self.cells.write_string(r + 1, c + 1, self.letters[r, c], self.styles["cell", "text"])
        elif value is None:
            self.cells.write_blank(r + 1, c + 1, None, self.styles["cell", "decimal"])
        elif (double := as_double(value)) is not None:
            self.cells.write_number(r + 1, c + 1, double, self.styles["cell", _kind(value)])
        else:
            self._text(r + 1, c + 1, value, "cell")
            self.as_text |= {Line("row", r), Line("column", c)}
            if r == c:
                self.as_text.add(Line("diagonal"))
            if r + c == len(self.grid) - 1:
                self.as_text.add(Line("antidiagonal"))

    def _text(self, row: int, column: int, value: Number, role: str) -> None:
        text = plain(value)[:32_000]
        self.widest = min(max(self.widest, len(text)), 110)
        self.cells.write_string(row, column, text, self.styles[role, "text"])

    def _total(self, row: int, column: int, line: Line) -> None:
        places = line.cells(len(self.grid))
        total = sum(self.grid.item(place) or 0 for place in places)
        if line in self.as_text or as_double(int(total)) is None:
            # SUM would skip the cells kept as text, or round the total.
            self._text(row, column, total, "total")
            return
        if line.kind in ("row", "column"):
            (top, left), (bottom, right) = places[0], places[-1]
            formula = f"SUM({xl_range(top + 1, left + 1, bottom + 1, right + 1)})"
        else:
            names = [xl_rowcol_to_cell(r + 1, c + 1) for r, c in places]
            parts = (",".join(names[i : i + _TERMS]) for i in range(0, len(names), _TERMS))
            formula = "+".join(f"SUM({part})" for part in parts)
        self.widest = max(self.widest, min(len(plain(total)), 20))
        style = self.styles["total", _kind(total)]
        self.cells.write_formula(row, column, f"={formula}", style, float(total))


def _kind(value: Number) -> str:
    if value.denominator == 1:
        # "General" shows long numbers as 1E+11, but "0" would hide a half typed in later.
        return "whole" if abs(value.numerator) >= 10**10 else "decimal"
    return (
        "decimal" if isinstance(value, DecimalFraction) or value.denominator > 999 else "fraction"
    )
