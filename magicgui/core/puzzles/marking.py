"""A puzzle in play, judged by its rules: the cards that are left, the lines, and the mistakes."""

import random
from collections import Counter, defaultdict
from dataclasses import dataclass

from magicgui.core.check import Report, examine_lines
from magicgui.core.errors import InputError
from magicgui.core.exact import Number, simplest
from magicgui.core.grid import Cell, GridLike, as_grid
from magicgui.core.puzzles import words
from magicgui.core.puzzles.puzzle import Puzzle
from magicgui.core.solve.ranks import ranked
from magicgui.core.solve.working import WorkedStep
from magicgui.core.text import Words, tr

_DECOYS = 3


@dataclass(frozen=True)
class Hint:
    pointer: Words  # where to look
    reasoning: Words  # why
    cells: tuple[Cell, ...]  # to light up
    cell: Cell | None = None  # the cell to change
    value: Number | None = None  # what belongs there; None for an entry to take out
    mistake: bool = False
    steps: tuple[WorkedStep, ...] = ()  # of working, which give the reason a line at a time


def entries_of(puzzle: Puzzle, grid: GridLike) -> dict[Cell, Number]:
    rows = as_grid(grid).tolist()
    if len(rows) != puzzle.order:
        raise InputError(
            tr(
                "The puzzle has order {order}, but the grid has {rows}.",
                order=puzzle.order,
                rows=len(rows),
            )
        )
    return {
        (r, c): value
        for r, row in enumerate(rows)
        for c, value in enumerate(row)
        if value is not None
    }


def cards(puzzle: Puzzle) -> list[Number]:
    """The cards to choose from. Where any number may be used, near misses hide the answers."""
    if puzzle.numbers:
        clues = (clue for clue in puzzle.cells if clue is not None)
        return sorted((Counter(puzzle.numbers) - Counter(clues)).elements())
    needed = [n for n, clue in zip(puzzle.answers, puzzle.cells, strict=True) if clue is None]
    unit = ranked([0, *puzzle.answers])[0].step
    near = {simplest(number + by * unit) for number in needed for by in (-3, -2, -1, 1, 2, 3)}
    decoys = sorted(n for n in near - set(puzzle.answers) if n > 0 or min(puzzle.answers) < 0)
    return sorted(needed + random.Random(puzzle.code).sample(decoys, min(_DECOYS, len(decoys))))


def unused(puzzle: Puzzle, grid: GridLike) -> list[Number]:
    """The cards that are not on the grid, smallest first."""
    played = (n for cell, n in entries_of(puzzle, grid).items() if cell not in puzzle.given)
    return sorted((Counter(cards(puzzle)) - Counter(played)).elements())


def report_on(puzzle: Puzzle, grid: GridLike) -> Report:
    """The lines are measured against the puzzle's total, even one that the pupil is to find."""
    return examine_lines(as_grid(grid), puzzle.rules._replace(total=puzzle.usual_total))


def mistakes(puzzle: Puzzle, grid: GridLike) -> list[Hint]:
    """The rules that the grid breaks. Of the solution, only its total is consulted."""
    entries = entries_of(puzzle, grid)
    found = _against_the_list(puzzle.numbers, entries) if puzzle.numbers else []
    for wrong in report_on(puzzle, grid).wrong_lines:
        cells = wrong.line.cells(puzzle.order)
        rules, values = puzzle.rules, [entries[cell] for cell in cells]
        made = rules.written(values), rules.combine(values)
        advice = words.wrong_line(wrong.line, *made, rules.total, rules.product)
        found.append(Hint(*advice, tuple(cells), mistake=True))
    return found


def _against_the_list(numbers: tuple[Number, ...], entries: dict[Cell, Number]) -> list[Hint]:
    found, places = [], defaultdict(list)
    for cell, value in entries.items():
        if value in numbers:
            places[value].append(cell)
        else:
            found.append(Hint(*words.stranger(value, cell), (cell,), cell, mistake=True))
    for value, cells in places.items():
        if len(cells) > numbers.count(value):
            found.append(Hint(*words.repeat(value, cells), tuple(cells), mistake=True))
    return found
