"""A program's output with one cell a line, such as "a[0][2] = 6"; or with one square a line."""

import re
from itertools import groupby, product
from math import isqrt

from magicgui.core.errors import Progress
from magicgui.formats.limits import MAX_LINE_LENGTH
from magicgui.formats.read.table import CODE, Row

_NUMBER = re.compile(r"-?\d+(?:[./]\d+)?")


def indexed_parts(text: str, progress: Progress) -> list[list[Row] | str]:
    lines = re.findall(r".+\s*", text) if len(text) < MAX_LINE_LENGTH else []
    if all(map(_is_order_and_cells, lines)) and lines[1:] and len(lines) != len(lines[0].split()):
        return [re.sub(r"(?m)^[ \t]*(\d+)[ \t]+", r"\1\n", text)]
    parts: list[list[Row] | str] = [""]
    for is_triple, run in groupby(lines, lambda line: len(_NUMBER.findall(line[:200])) == 3):
        progress(0)
        rest = list(run)
        while is_triple and (rows := _square(rest, 0) or _square(rest, 1)):
            parts += [[Row(row, CODE) for row in rows], ""]
            del rest[: len(rows) ** 2]
        parts[-1] = f"{parts[-1]}{''.join(rest)}"
    return parts if parts[1:] else []


def _is_order_and_cells(line: str) -> bool:
    order = isqrt(len(words := line.split()))
    return len(words) == order**2 + 1 > 9 and words[0] == str(order)


def _square(lines: list[str], first: int) -> list[str]:
    """The first lines, if their numbers from the `first` on name each place of a square once."""
    step = -1 if re.search(r"(?i)\b(?:col.*\b(?:row|fila)|x\b.*\by\b)", "".join(lines[:1])) else 1
    cells: dict[tuple[str, ...], str] = {}
    for numbers in map(_NUMBER.findall, lines):
        place = tuple(index.lstrip("-") for index in numbers[first : first + 2][::step])
        if place in cells:
            break
        cells[place] = numbers[0 if first else 2]
    start = ("0", "0") not in cells
    indices = [str(start + i) for i in range(isqrt(len(cells)))]
    if len(indices) < 3 or set(cells) != set(product(indices, indices)):
        return []
    return ["\t".join(cells[r, c] for c in indices) for r in indices]
