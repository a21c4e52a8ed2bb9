"""A tab's work as JSON values: a head, and the rows of a grid. Saved state and lessons share it."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from datetime import date
from decimal import Decimal
from fractions import Fraction
from functools import partial
from itertools import chain
from typing import Any

from magicgui.core.draft import Draft
from magicgui.core.errors import Progress
from magicgui.core.exact import DecimalFraction, MixedFraction, Number, plain
from magicgui.core.grid import Grid, as_grid
from magicgui.core.numerals import as_number
from magicgui.core.rules import NO_RULES, Rules, as_numbers
from magicgui.core.work.tabs import OPENING_ORDER, BuildWork, GridWork, PuzzleWork, WordsWork, Work
from magicgui.formats.stored import Record, optional, require, value

MAX_SAVED_ORDER = 2000  # A transformed square larger than this comes back as its method built it.

Row = list[Any]
Load = Callable[[str | int | None], Number | None]


def work_to_json(work: Work) -> tuple[Record, Iterator[Row]]:
    head: Record = {"order": work.order}
    grid: Iterable[Grid] = ()
    if isinstance(work, WordsWork):
        head["words"] = work.text
    elif isinstance(work, GridWork):
        grid = work.draft.grid
        head["typos"] = [[*cell, text] for cell, text in work.draft.typos.items()]
        if MixedFraction in map(type, _fractions(work)):
            head["mixed"] = True
        if work.rules != NO_RULES:
            numbers, total, product = work.rules
            listed = list(map(_saved_cell, numbers)) if isinstance(numbers, tuple) else numbers
            head["rules"] = {"numbers": listed, "total": _saved_cell(total), "product": product}
        if isinstance(work.made_for, date):
            head["birthday"] = work.made_for.isoformat()
        elif work.made_for is not None:
            head["made_for"] = _saved_cell(work.made_for)
        if work.groups:
            head["groups"] = [[4 * r + c for r, c in cells] for cells in work.groups]
    else:
        head["method"] = work.method
        if work.square is not None and work.origin != "method" and work.order <= MAX_SAVED_ORDER:
            grid, head["origin"] = work.square, work.origin
    if isinstance(work, PuzzleWork):
        head |= {"code": work.puzzle.code, "found": work.found, "said": work.said}
        head |= {"sums": work.sums} if any(work.sums) else {}
    return head, (
        list(map(_saved_cell, row)) if row.dtype == object else row.tolist() for row in grid
    )


def work_from_json(head: Record, rows: Iterable[Row], progress: Progress) -> Work:
    """To be called inside `checking`."""
    if "words" in head:
        return WordsWork(value(head, "words", str))
    order, table = value(head, "order", int), []
    load = partial(_loaded_cell, kind=MixedFraction if head.get("mixed") is True else Fraction)
    for r, row in enumerate(rows):
        progress(r / order)
        table.append(list(map(load, row)) if str in map(type, row) else row)
    require(len(table) == (order if "typos" in head or "origin" in head else 0), "grid")
    if "typos" in head:
        return _grid_work(head, as_grid(table), load, progress)
    return _build_work(head, table)


def _fractions(work: GridWork) -> Iterable[Number | None]:
    cells = work.draft.grid.flat if work.draft.grid.dtype == object else ()
    return chain(cells, work.rules.listed, [work.rules.total])


def _build_work(head: Record, table: list[Row]) -> BuildWork:
    require("method" in head, "method")
    if not (method := optional(head, "method", str)):
        return BuildWork(2 if head["order"] == 2 else OPENING_ORDER)
    work = BuildWork.built(head["order"], method)
    origin: Any = "another" if head.get("origin") == "another" else "transformed"
    return replace(work, square=as_grid(table), origin=origin) if table else work


def _grid_work(head: Record, grid: Grid, load: Load, progress: Progress) -> GridWork:
    typos = {(r, c): str(text) for r, c, text in value(head, "typos", list)}
    draft = Draft(grid, {at: typos[at] for at in typos if grid[at] is None and min(at) >= 0})
    if "code" not in head:
        total = as_number(load(head["made_for"])) if "made_for" in head else None
        birthday, rules = optional(head, "birthday", str), optional(head, "rules", dict)
        groups = value(head, "groups", list, [])
        return GridWork(
            draft,
            rules=NO_RULES if rules is None else _rules(rules, load),
            made_for=total if birthday is None else date.fromisoformat(birthday),
            groups=tuple(tuple(divmod(spot, 4) for spot in each) for each in groups),
        )
    from magicgui.core.puzzles import from_code

    puzzle = from_code(value(head, "code", str), progress)
    puzzle = puzzle.in_mixed_numbers() if head.get("mixed") is True else puzzle
    found, squares = tuple(value(head, "found", list, [])), {3: 8, 4: 7040}.get(puzzle.order, 0)
    require(puzzle.order == len(grid), "code")
    require(all(type(n) is int and 0 <= n < squares for n in found), "found")
    sums = tuple(value(head, "sums", list, []))
    require(all(isinstance(text, str) for text in sums), "sums")
    return PuzzleWork(draft, puzzle, found, optional(head, "said", bool), sums=sums)


def _rules(saved: Record, load: Load) -> Rules:
    numbers, total = saved["numbers"], load(saved["total"])
    if isinstance(numbers, list):
        numbers = list(map(load, numbers))
    listed = None if numbers is None else as_numbers(numbers)
    return Rules(listed, None if total is None else as_number(total), value(saved, "product", bool))


def _saved_cell(cell: Number | None) -> str | int | None:
    return cell if cell is None or (type(cell) is int and cell.bit_length() < 64) else plain(cell)


def _loaded_cell(saved: str | int | None, kind: type[Fraction]) -> Number | None:
    """Unlike typing, this has no limit on digits: arithmetic can make numbers of any length."""
    if not isinstance(saved, str):
        return saved
    require(re.fullmatch(r"-?\d+(?:[./]\d+)?", saved), "grid")
    top, _, bottom = saved.partition("/")
    kind = DecimalFraction if "." in saved else kind
    return kind(Fraction(Decimal(top)), int(Decimal(bottom or 1)))
