"""Give up early: backtracking fills the cells, shows the line that fails, and backs up."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache, partial
from itertools import chain
from math import factorial
from typing import Literal, NamedTuple

import numpy as np

from magicgui.core.errors import Progress
from magicgui.core.explain import Frame
from magicgui.core.explain.eight.search import (
    TOTAL,
    Count,
    kept,
    line_facts,
    search_frame,
    tested_grid,
)
from magicgui.core.explain.explanation import Explanation, Lines
from magicgui.core.explain.scene import Mark, Scene
from magicgui.core.grid import Cell, Grid, Line, lines, magic_constant
from magicgui.core.listings.listing import Listing
from magicgui.core.listings.trace import Moment, trace
from magicgui.core.text import Message, Paragraph, Plural, Words

TITLE = Message("Give up early")


Outcome = Literal["fits", "fails", "magic", "back"]


class Attempt(NamedTuple):
    """A number is placed; or a cell has run out of numbers, and the search backs up."""

    numbers: tuple[int, ...]  # in the cells filled so far
    outcome: Outcome
    line: Line | None = None  # the one that fails, or else one that has just been filled


@cache
def _lines_ending(order: int) -> list[list[tuple[Line, list[int]]]]:
    """For each cell, the lines that it fills, with their cells."""
    every = [(line, [r * order + c for r, c in line.cells(order)]) for line in lines(order)]
    return [[each for each in every if max(each[1]) == cell] for cell in range(order * order)]


def _fill(start: tuple[int, ...]) -> Iterator[Attempt]:
    ending = _lines_ending(3)[len(start)]
    for number in range(1, 10):
        if number in start:
            continue
        numbers = (*start, number)
        wrong = [line for line, cells in ending if sum(numbers[cell] for cell in cells) != TOTAL]
        if wrong:
            yield Attempt(numbers, "fails", wrong[0])
        elif len(numbers) == 9:
            yield Attempt(numbers, "magic")
        else:
            yield Attempt(numbers, "fits", ending[0][0] if ending else None)
            yield from _fill(numbers)
            yield Attempt(numbers, "back")


@cache
def attempts() -> list[Attempt]:
    """The whole search at order 3."""
    return list(_fill(()))


def outcomes(done: int) -> Counter[Outcome]:
    """Of the first so many attempts."""
    return Counter(attempt.outcome for attempt in attempts()[:done])


def placed(done: int) -> int:
    """How many numbers the first so many attempts put in a cell."""
    return done - outcomes(done)["back"]


@cache
def highlights() -> list[int]:
    """Counting from 1: the opening, the first of each kind, the magic squares, and the last."""
    firsts: dict[tuple[Outcome, str | None], int] = {}
    chosen = {1, 2, 3, 4, len(attempts())}
    for number, (_, outcome, line) in enumerate(attempts(), 1):
        firsts.setdefault((outcome, line.kind if line else None), number)
        if outcome == "magic":
            chosen.add(number)
    back_up = firsts["back", None]
    return sorted(chosen | {*firsts.values(), back_up - 1, back_up + 1})


def estimate_placed(order: int, sample: int = 5_000) -> float:
    """About how many numbers the search would place, from a random sample of its starts at each
    depth. With a sample as large as the search, the count is exact."""
    rng, size = np.random.default_rng(0), order * order
    starts, weight, count = np.zeros((1, size), np.int16), 1.0, 0.0
    free = np.ones((1, size), bool)
    for cell, ending in enumerate(_lines_ending(order)):
        count += weight * len(starts) * (size - cell)
        fits = free.copy()
        for _, cells in ending:
            lacking = magic_constant(order) - starts[:, cells].sum(axis=1, keepdims=True)
            fits &= lacking == np.arange(1, size + 1)
        kept = np.flatnonzero(fits)
        if len(kept) > sample:
            weight *= len(kept) / sample
            kept = rng.choice(kept, sample, replace=False)
        parents, picks = np.divmod(kept, size)
        starts, free = starts[parents], free[parents]
        starts[:, cell], free[np.arange(len(kept)), picks] = picks + 1, False
    return count


def give_up_early(listing: Listing | None, run: Sequence[Sequence[Moment]]) -> Explanation:
    """With a `listing` to show, the `run` is from `lines_by_step`, or empty until that is ready."""
    count = len(attempts())

    def moments(done: int) -> Sequence[Moment]:
        return run[done] if run else ()

    def frame(done: int) -> Frame:
        moment = next(reversed(moments(done)), None)
        if not 0 < done <= count:
            said, counts = _conclusion() if done else _OPENING, _counts(min(done, count), None)
            return search_frame(TITLE, _scene((), 0, {}), said, counts, listing, moment)
        attempt = numbers, outcome, line = attempts()[done - 1]
        cell = divmod(len(numbers) - 1, 3)
        marks: dict[Cell, Mark] = {cell: "lit" if outcome == "back" else "changed"}
        if line and outcome == "fails":
            marks = dict.fromkeys(line.cells(3), "fault")
        scene, counts = _scene(numbers, len(numbers), marks), _counts(done, attempt)
        return search_frame(
            TITLE, scene, _in_words(attempt, counts[-1][1]), counts, listing, moment
        )

    def line_frame(moment: Moment) -> Frame:
        """The grid is the program's own, and the step's outcome is not yet known."""
        numbers, cell = tuple(filter(None, chain(*moment.rows))), moment.variables["cell"]
        assert isinstance(cell, int)
        marks: dict[Cell, Mark] = {divmod(cell, 3): "lit"} if cell < 9 else {}
        scene = _scene(numbers, len(numbers) - (moment.mark == "write"), marks)
        return search_frame(TITLE, scene, _line_in_words(moment), (), listing, moment)

    def leading_to(done: int) -> Lines:
        return [partial(line_frame, moment) for moment in moments(done)[:-1]]

    return Explanation(frame(0), count, frame, stops=highlights(), lines=leading_to)


def _scene(numbers: Sequence[int], tested: int, marks: dict[Cell, Mark]) -> Scene:
    full = [line for line in lines(3) if max(line.cells(3)) < divmod(tested, 3)]
    return tested_grid(_grid(numbers), full, marks)


def _counts(done: int, latest: Attempt | None) -> list[Count]:
    counts, now = outcomes(done), latest.outcome if latest else None
    return [
        (Message("Placed"), placed(done), "now" if now == "fits" else "plain"),
        (Message("Dead ends"), counts["fails"], "bad" if now == "fails" else "plain"),
        (Message("Backed up"), counts["back"], "now" if now == "back" else "plain"),
        (Message("Found"), counts["magic"], "good" if now == "magic" else "plain"),
    ]


def _in_words(attempt: Attempt, found: int) -> Words:
    numbers, outcome, line = attempt
    facts = {"number": numbers[-1], **(line_facts(_grid(numbers), line) if line else {})}
    if outcome == "magic":
        return kept(found)
    if outcome == "back":
        return Message("No number is left to try after the {number}. Back up to it.", **facts)
    if outcome == "fails":
        wrong = Message("{line:capital} makes {sum}, not {total}.", **facts)
        return Paragraph(wrong, _spared(9 - len(numbers)))
    if line:
        return Message("{line:capital} makes {sum}. Go on to the next cell.", **facts)
    return Message("Try {number}. It fills no line, so go on to the next cell.", **facts)


def _conclusion() -> Message:
    return Message(
        "The first cell has run out of numbers too. "
        "That found the same {magic}, by placing only {placed:,} numbers.",
        magic=outcomes(len(attempts()))["magic"],
        placed=placed(len(attempts())),
    )


_OPENING = Message(
    "Fill the cells one at a time. As soon as a full line misses {total}, give up on that start.",
    total=TOTAL,
)


def _grid(numbers: Sequence[int]) -> Grid:
    return np.array([*numbers, *[None] * (9 - len(numbers))], object).reshape(3, 3)


def _spared(empty: int) -> Message:
    if empty < 2:
        return Message("Give up on this start.")
    return Plural(
        "Giving up now rules out {count:,} arrangement at once.",
        "Giving up now rules out {count:,} arrangements at once.",
        factorial(empty),
    )


def _line_in_words(moment: Moment) -> Message:
    facts = moment.variables
    if moment.mark == "full":
        return (
            Message("Every cell is full.")
            if moment.outcome
            else Message("Cell {cell} is empty.", **facts)
        )
    if moment.mark == "unused" and moment.outcome:
        return Message("{number} is not in the grid yet.", **facts)
    return {
        "next": Message("Can {number} go in cell {cell}?", **facts),
        "unused": Message("{number} is in the grid already.", **facts),
        "write": Message("Put {number} in cell {cell}.", **facts),
        "test": Message("Every full line makes {total}.", total=TOTAL),
        "deeper": Message("Go on to the next cell."),
        "erase": Message("Take the {number} out again.", **facts),
        "return": Message("Return, to look for more."),
    }[moment.mark]


def lines_by_step(python: Listing, progress: Progress) -> list[list[Moment]]:
    """The program's run, cut after each line that settles an attempt."""
    steps: list[list[Moment]] = [[], []]
    for moment in trace(python, [0] * 9, 0, progress=progress):
        steps[-1].append(moment)
        if moment.mark == "test":
            settled = not (moment.outcome and moment.variables["cell"] == 8)
        else:  # A loop that gets no new number is over.
            settled = moment.mark == "show" or (moment.mark == "next" and not moment.outcome)
        if settled:
            steps.append([])
    return steps[:-1]
