"""The verdict on a grid, and the faults and properties behind it."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Literal

import numpy as np

from magicgui.core import tally
from magicgui.core.errors import Progress, unwatched
from magicgui.core.exact import Number, pretty
from magicgui.core.grid import Grid, GridLike, as_grid, lines, magic_constant, sentence
from magicgui.core.properties import PROPERTIES

Verdict = Literal["normal", "magic", "repeats", "semi-magic", "not-magic", "unfinished"]

_LISTED = 100  # of the repeated and of the unused numbers


@dataclass(frozen=True)
class Report:
    verdict: Verdict
    total: Number | None  # shared by all rows and columns, if there is one
    faults: list[str]
    properties: list[str]
    summary: str
    target: Number | None = field(repr=False)  # what the lines are measured against
    totals: list[Number | None] = field(repr=False)  # by `lines`; None for an empty line
    complete: list[bool] = field(repr=False)
    repeated: Grid | None = field(repr=False, compare=False)  # a mask of cells
    unused: str = field(repr=False)  # those of 1..n² that are left, if no other number is there

    @property
    def is_magic(self) -> bool:
        return self.verdict in ("normal", "magic")


def check(grid: GridLike) -> Report:
    """Judge a grid of exact numbers and blanks."""
    return examine(as_grid(grid))


def examine(grid: Grid, wanted: Number | None = None, progress: Progress = unwatched) -> Report:
    """Judge a grid. Lines are measured against `wanted`, or else the likeliest total."""
    n = len(grid)
    numbers = tally.scaled(grid, progress)
    sums = tally.line_sums(numbers.values, lambda share: progress(0.2 * share))
    counts = [n] * len(sums) if numbers.filled is None else tally.line_sums(numbers.filled)
    totals = [numbers.number(s) if count else None for s, count in zip(sums, counts, strict=True)]
    complete = [count == n for count in counts]
    blanks = n * n - int(sum(counts[:n]))

    used = tally.used_numbers(numbers, lambda share: progress(0.2 + 0.6 * share))
    distinct = used is not None and np.count_nonzero(used) == n * n - blanks
    repeated = None if distinct else tally.repeats(numbers, progress)
    if repeated is not None and not repeated.any():
        repeated = None

    verdict = _verdict(totals, blanks, repeated is not None, used is not None)
    finished = [t for t, done in zip(totals, complete, strict=True) if done and t is not None]
    total = None if verdict in ("not-magic", "unfinished") else totals[0]
    target = wanted if wanted is not None else total
    if target is None:
        target = _likeliest(finished, n, used is not None, distinct and not blanks)
    faults = [
        f"{sentence(str(line))} makes {pretty(t)}, {_miss(t - target)}."
        for line, t, done in zip(lines(n), totals, complete, strict=True)
        if done and t is not None and target is not None and t != target
    ]
    wrong_lines = len(faults)
    if repeated is not None:
        faults += _repeat_faults(grid, repeated)
    properties = [
        name
        for name, kind in PROPERTIES.items()
        if verdict in ("normal", "magic") and kind.holds(numbers, lambda s: progress(0.8 + 0.2 * s))
    ]
    summary = _summary(verdict, n, total, target, wrong_lines, blanks)
    unused = (
        "" if used is None or (distinct and not blanks) else _listing(np.flatnonzero(~used) + 1)
    )
    return Report(
        verdict, total, faults, properties, summary, target, totals, complete, repeated, unused
    )


def _verdict(totals: list[Number | None], blanks: int, repeats: bool, in_range: bool) -> Verdict:
    if blanks:
        return "unfinished"
    if len(set(totals)) == 1:
        return "repeats" if repeats else "normal" if in_range else "magic"
    return "semi-magic" if len(set(totals[:-2])) == 1 else "not-magic"


def _likeliest(finished: list[Number], n: int, in_range: bool, all_used: bool) -> Number | None:
    """The commonest total. With numbers from 1..n², only a majority outvotes the constant."""
    votes = Counter(finished)
    commonest, count = votes.most_common(1)[0] if votes else (None, 0)
    constant = magic_constant(n)
    if all_used or (in_range and count <= max(len(finished) // 2, 2)):
        return constant
    return commonest


def _miss(off: Number) -> str:
    return f"{pretty(off)} too much" if off > 0 else f"{pretty(-off)} too little"


def _repeat_faults(grid: Grid, repeated: Grid) -> list[str]:
    counts: Counter[Number] = Counter()
    for row, mask in zip(grid, repeated, strict=True):
        counts.update(row[mask].tolist())
    faults: list[str] = []
    for number, count in counts.items():
        if len(faults) == _LISTED:
            return [*faults, f"{len(counts) - _LISTED:,} more numbers are repeated."]
        faults.append(f"{pretty(number)} appears {'twice' if count == 2 else f'{count} times'}.")
    return faults


def _listing(numbers: Grid) -> str:
    more = f" and {len(numbers) - _LISTED:,} more" if len(numbers) > _LISTED else ""
    return ", ".join(map(str, numbers[:_LISTED])) + more


def _summary(
    verdict: Verdict, n: int, total: Number | None, target: Number | None, wrong: int, blanks: int
) -> str:
    makes = "" if total is None else pretty(total)
    aim = "" if target is None else pretty(target)
    return {
        "normal": f"A normal magic square: every line makes {makes}, with 1 to {n * n} once each.",
        "magic": f"A magic square: every line makes {makes}, and no number is repeated.",
        "repeats": f"Not quite magic: every line makes {makes}, but a number is repeated.",
        "semi-magic": f"Semi-magic: every row and column makes {makes}, but not both diagonals.",
        "not-magic": f"Not magic: {wrong} of the {2 * n + 2} lines "
        f"{'does' if wrong == 1 else 'do'} not make {aim}.",
        "unfinished": f"Unfinished: {blanks:,} {'cell is' if blanks == 1 else 'cells are'} blank.",
    }[verdict]
