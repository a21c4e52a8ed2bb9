"""Backtracking fills the cells, shows the line that fails, and backs up."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache, partial
from math import factorial

import numpy as np

from magicgui.core.errors import Progress
from magicgui.core.explain import Frame
from magicgui.core.explain.eight.recursion import (
    Attempt,
    Numbers,
    Search,
    backed_up,
    fill,
    filled,
    line_in_words,
    lines_by_step,
)
from magicgui.core.explain.eight.search import (
    TOTAL,
    Count,
    kept,
    line_facts,
    part_filled,
    tested_grid,
    with_counts,
)
from magicgui.core.explain.explanation import Explanation, Lines
from magicgui.core.explain.figures import Box, Boxes, Code, Tree
from magicgui.core.explain.scene import Mark, Scene
from magicgui.core.grid import Cell, Line, lines, magic_constant
from magicgui.core.listings.listing import Listing
from magicgui.core.listings.trace import Moment, trace
from magicgui.core.text import Message, Paragraph, Words, formatted

TITLE = Message("Backtracking")
_OPENING = Message(
    "Fill the cells one at a time. As soon as a full line misses {total}, give up on that start.",
    total=TOTAL,
)


@cache
def _lines_ending(order: int) -> list[list[tuple[Line, list[int]]]]:
    """For each cell, the lines that it fills, with their cells."""
    every = [(line, [r * order + c for r, c in line.cells(order)]) for line in lines(order)]
    return [[each for each in every if max(each[1]) == cell] for cell in range(order * order)]


def judge(numbers: Numbers) -> Attempt:
    ending = _lines_ending(3)[len(numbers) - 1]
    for line, cells in ending:
        if sum(numbers[cell] for cell in cells) != TOTAL:
            return Attempt(numbers, "fails", line)
    if len(numbers) == 9:
        return Attempt(numbers, "full")
    return Attempt(numbers, "fits", ending[0][0] if ending else None)


@cache
def searched() -> Search:
    return Search(9, fill(9, judge), "fill")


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


def program_run(python: Listing, progress: Progress) -> list[Sequence[Moment]]:
    return lines_by_step(trace(python, [0] * 9, 0, progress=progress), 9, "test")


def backtracking(listing: Listing | None, run: Sequence[Sequence[Moment]]) -> Explanation:
    """With a `listing` to show, the `run` is from `program_run`, or empty until that is ready."""
    search = searched()
    count = len(search.attempts)

    def moments(done: int) -> Sequence[Moment]:
        return run[done] if run else ()

    def framed(scene: Scene, said: Words, done: int, moment: Moment | None) -> Frame:
        shown = Frame(TITLE, scene, said, reveals=True)
        if not listing:
            boxes = [Box(name, formatted(number), look) for name, number, look in _counts(done)]
            counts = Boxes([boxes[1:2], boxes[::2]])
            return replace(shown, tree=with_skipped(search.tree_after(done)), beside=counts)
        code = Code(listing, moment)
        tree = search.tree_at(code) if moment else search.tree_after(done)
        tree = replace(with_skipped(tree), function=listing.function)
        # Beside code, there is no room for totals.
        return replace(shown, scene=replace(scene, margins=False), code=code, tree=tree)

    def frame(done: int) -> Frame:
        moment = next(reversed(moments(done)), None)
        if done > count and not listing:
            return with_counts(TITLE, _scene((), 0, {}), _conclusion(), _counts(done))
        if not 0 < done <= count:
            return framed(_scene((), 0, {}), _conclusion() if done else _OPENING, done, moment)
        attempt = search.attempts[done - 1]
        said = in_words(attempt, search.outcomes(done)["full"])
        return framed(scene_of(attempt), said, done, moment)

    def line_frame(moment: Moment) -> Frame:
        """The grid is the program's own, and the step's outcome is not yet known."""
        numbers, cell = filled(moment), moment.variables["cell"]
        marks: dict[Cell, Mark] = {divmod(at, 3): "changed" for at in range(9) if at == cell}
        scene = _scene(numbers, len(numbers) - (moment.mark == "write"), marks)
        return framed(scene, line_in_words(moment), 0, moment)

    def leading_to(done: int) -> Lines:
        return [partial(line_frame, moment) for moment in moments(done)[:-1]]

    return Explanation(frame(0), count, frame, stops=search.highlights(), lines=leading_to)


def with_skipped(tree: Tree) -> Tree:
    """With the arrangements saved by the branches that have ended at its lowest level."""
    ended = sum(node.look in ("dead", "cut") for node in tree.levels[-1])
    each = factorial(9 - len(tree.levels))
    note = Message("{count} × {each:,} arrangements skipped", count=ended, each=each)
    return replace(tree, note=note) if ended and len(tree.levels) < 9 else tree


def scene_of(attempt: Attempt) -> Scene:
    numbers, outcome, line = attempt
    cell = divmod(len(numbers) - 1, 3)
    marks: dict[Cell, Mark] = {cell: "lit" if outcome == "back" else "changed"}
    if line and outcome == "fails":
        marks = dict.fromkeys(line.cells(3), "fault")
    return _scene(numbers, len(numbers), marks)


def _scene(numbers: Numbers, tested: int, marks: dict[Cell, Mark]) -> Scene:
    full = [line for line in lines(3) if max(line.cells(3)) < divmod(tested, 3)]
    return tested_grid(part_filled(numbers), full, marks)


def _counts(done: int) -> list[Count]:
    search = searched()
    dead = (numbers for numbers, outcome, _ in search.attempts[:done] if outcome == "fails")
    skipped = sum(factorial(9 - len(numbers)) for numbers in dead)
    is_found = 0 < done <= len(search.attempts) and search.attempts[done - 1].outcome == "full"
    return [
        (Message("Placed"), search.placed(done), "plain"),
        (Message("Ruled out"), skipped, "plain"),
        (Message("Found"), search.outcomes(done)["full"], "good" if is_found else "plain"),
    ]


def in_words(attempt: Attempt, found: int) -> Words:
    numbers, outcome, line = attempt
    facts = {"number": numbers[-1], **(line_facts(part_filled(numbers), line) if line else {})}
    if outcome == "full":
        return kept(found)
    if outcome == "back":
        return backed_up(numbers)
    if outcome == "fails":
        wrong = Message("{line:capital} makes {sum}, not {total}.", **facts)
        return Paragraph(wrong, Message("Give up here.") if len(numbers) < 9 else None)
    if line:
        return Message("{line:capital} makes {sum}. Go on to the next cell.", **facts)
    return Message("Try {number}. It fills no line, so go on to the next cell.", **facts)


def _conclusion() -> Message:
    return Message(
        "The first cell has run out of numbers too. "
        "That found the same {magic}, by placing only {placed:,} numbers.",
        magic=searched().outcomes()["full"],
        placed=searched().placed(),
    )
