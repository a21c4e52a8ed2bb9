"""How each text format sets out a grid."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator
from fractions import Fraction
from typing import TYPE_CHECKING, NamedTuple

from magicgui.core.exact import DecimalFraction, Number, plain, to_json

if TYPE_CHECKING:
    from magicgui.core.grid import Grid


class TextStyle(NamedTuple):
    between_cells: str
    blank: str
    head: str = ""
    row: str = "{}"
    between_rows: str = "\n"
    foot: str = "\n"
    spell: Callable[[Number], str] = plain
    aligned: bool = True
    least_width: int = 1
    corner: str | None = None
    """A blank corner, where an empty one would let the reader take the grid for a smaller one."""
    is_code: bool = False


def text_style(grid: Grid) -> TextStyle:
    return TextStyle(" ", "?")


def csv_style(grid: Grid) -> TextStyle:
    return TextStyle(",", "", aligned=False, corner='""')


def tsv_style(grid: Grid) -> TextStyle:
    return csv_style(grid)._replace(between_cells="\t")


def json_style(grid: Grid) -> TextStyle:
    def spell(value: Number) -> str:
        return plain(value) if value.denominator == 1 else json.dumps(to_json(value))

    return TextStyle(
        ", ", "null", "[\n", "  [{}]", ",\n", "\n]\n", spell, aligned=False, is_code=True
    )


def markdown_style(grid: Grid) -> TextStyle:
    # No row of a square is a heading, but Markdown needs one.
    head = f"|{'     |' * len(grid)}\n|{' --: |' * len(grid)}\n"
    return TextStyle(" | ", "", head, "| {} |", least_width=3, corner="?")


def latex_style(grid: Grid) -> TextStyle:
    def spell(value: Number) -> str:
        top, slash, bottom = plain(value).lstrip("-").partition("/")
        return ("-" if value < 0 else "") + (rf"\frac{{{top}}}{{{bottom}}}" if slash else top)

    head = f"\\[\n\\begin{{array}}{{|{'c|' * len(grid)}}}\n\\hline\n"
    foot = "\n\\end{array}\n\\]\n"
    return TextStyle(" & ", "", head, r"{} \\ \hline", "\n", foot, spell, corner="?")


def python_style(grid: Grid) -> TextStyle:
    def spell(value: Number) -> str:
        if value.denominator == 1:
            return plain(value)
        if isinstance(value, DecimalFraction):
            return f'Fraction("{plain(value)}")'
        return f"Fraction({plain(value).replace('/', ', ')})"

    fractions = any(isinstance(value, Fraction) for value in awkward_numbers(grid))
    imports = "from fractions import Fraction\n\n"  # not translated
    head = (imports if fractions else "") + "square = [\n"
    return TextStyle(", ", "None", head, "    [{}],", "\n", "\n]\n", spell, is_code=True)


_AS_TEXT = "Kept as text, because a double would round these numbers."  # not translated


def matlab_style(grid: Grid) -> TextStyle:
    layout = TextStyle(", ", "NaN", "M = [\n", "    {}", ";\n", "\n];\n", is_code=True)
    if _fits_doubles(grid):
        return layout
    head = f"% {_AS_TEXT}\nM = {{\n"
    return layout._replace(head=head, foot="\n};\n", spell=lambda v: f"'{plain(v)}'")


def r_style(grid: Grid) -> TextStyle:
    foot = f"\n), nrow = {len(grid)}, byrow = TRUE)\n"
    layout = TextStyle(", ", "NA", "m <- matrix(c(\n", "  {}", ",\n", foot, is_code=True)
    if _fits_doubles(grid):
        return layout
    return layout._replace(head=f"# {_AS_TEXT}\n{layout.head}", spell=lambda v: f'"{plain(v)}"')


def awkward_numbers(grid: Grid) -> Iterator[Number]:
    """The numbers of a grid that is not of machine integers, which alone can be awkward."""
    return (value for value in grid.flat if value is not None) if grid.dtype == object else iter(())


def _fits_doubles(grid: Grid) -> bool:
    return all(max(abs(v.numerator), v.denominator) <= 2**53 for v in awkward_numbers(grid))
