"""Mark a pupil's square: whether it passes, and if not, the likeliest slip."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

import numpy as np

from magicgui.core import construct
from magicgui.core.check import Report, examine_question
from magicgui.core.check.report import Verdict
from magicgui.core.errors import InputError, Progress, quoted, unwatched
from magicgui.core.exact import Number
from magicgui.core.grid import Grid, place
from magicgui.core.patterns.same_square import SYMMETRY_NAMES, symmetry_between
from magicgui.core.rules import NO_RULES, Question, Rules
from magicgui.core.text import Message, Paragraph, Words, listed, tr

Expect = Literal["normal", "magic"]
EXPECTATIONS: dict[Expect, Message] = {
    "normal": Message("A normal magic square"),
    "magic": Message("Any magic square"),
}

_FAULTS_TOLD = 2
_TRANSPOSED = 5  # of the `symmetries`


class Grade(NamedTuple):
    verdict: Verdict
    passed: bool
    why: Words


@dataclass(frozen=True)
class MarkScheme:
    expect: Expect = "normal"
    method: str | None = None  # Only this method's own square passes.

    def __post_init__(self) -> None:
        for given, known in ((self.expect, EXPECTATIONS), (self.method, construct.METHODS)):
            if given is not None and given not in known:
                choices = listed(known, either=True)
                raise InputError(
                    tr(
                        "{text} is not a choice: use {choices}.",
                        text=quoted(given),
                        choices=choices,
                    )
                )

    def grade(self, grid: Grid, progress: Progress = unwatched, rules: Rules = NO_RULES) -> Grade:
        """The `rules` that came with the grid must be met as well."""
        report = examine_question(Question(grid, rules), progress)
        if len(grid) == 1:  # Magic by definition, but far more likely an echo of the input.
            return Grade(report.verdict, False, Message("There is only one number."))
        if report.is_magic and not report.is_right:
            return Grade(
                report.verdict, False, Paragraph(report.summary_words, report.fault_words[0])
            )
        if self.method:
            return Grade(report.verdict, *_against_method(grid, report, self.method))
        passed = report.verdict == "normal" or (self.expect == "magic" and report.is_magic)
        why = report.summary_words if passed else _why_not(grid, report, self.expect)
        if report.is_right and rules.listed and not passed:
            why = Message("It keeps its own file’s rules, and would pass as any magic square.")
        return Grade(report.verdict, passed, why)


def _why_not(grid: Grid, report: Report, expect: Expect) -> Words:
    wrong_numbers = _wrong_numbers(grid, report) if expect == "normal" else None
    if report.is_magic:
        return Paragraph(Message("It is magic, but not normal."), wrong_numbers)
    return Paragraph(report.summary_words, *report.fault_words[:_FAULTS_TOLD], wrong_numbers)


def _shift(grid: Grid, report: Report) -> Number:
    """By how much a magic square's numbers are above 1..n², if they are such a run; or else 0."""
    is_run = report.is_magic and (np.diff(np.sort(grid, axis=None)) == 1).all()
    return grid.item(int(grid.argmin())) - 1 if is_run else 0


def _wrong_numbers(grid: Grid, report: Report) -> Message | None:
    if report.blanks:
        return None
    if by := _shift(grid, report):
        if by < 0:
            return Message("Its count is off: every number is {by} too small.", by=-by)
        return Message("Its count is off: every number is {by} too large.", by=by)
    is_stranger = (grid < 1) | (grid > grid.size) | (grid % 1 != 0)
    for r, c in np.argwhere(is_stranger)[:1].tolist():
        facts = {"number": grid.item(r, c), "place": place((r, c)), "last": grid.size}
        if is_stranger.sum() == 1 and not report.repeats:
            missing = grid.size * (grid.size + 1) // 2 - int(grid[~is_stranger].sum())
            return Message(
                "{missing} is missing: {place} has {number} instead.", missing=missing, **facts
            )
        return Message("The {number} in {place} is not one of 1 to {last}.", **facts)
    return None


def _against_method(grid: Grid, report: Report, key: str) -> tuple[bool, Words]:
    method = construct.METHODS[key]
    if not method.fits(len(grid)):
        facts = {"order": len(grid), "key": key, "orders": method.orders}
        return False, Message(
            "Its order is {order}, but the {key} method is for {orders}.", **facts
        )
    wanted = construct.build(len(grid), method=key)
    if np.array_equal(grid, wanted):
        return True, Message("It is the {key} method’s square.", key=key)
    by = _shift(grid, report)
    miscounted = _wrong_numbers(grid, report) if by else None
    counted = grid - by if by else grid
    if (symmetry := symmetry_between(wanted, counted)) is not None:
        return False, Paragraph(_how_moved(symmetry, key), miscounted)
    r, c = np.argwhere(grid != wanted)[0].tolist()
    cell = {"place": place((r, c)), "found": grid.item(r, c), "wanted": wanted.item(r, c)}
    first = Message("The first difference is in {place}: {found} in place of {wanted}.", **cell)
    if cell["found"] is None:
        first = Message("The first difference is in {place}: a blank in place of {wanted}.", **cell)
    return False, Paragraph(first, report.summary_words, miscounted)


def _how_moved(symmetry: int, key: str) -> Message:
    if symmetry == _TRANSPOSED:  # the commonest slip in a program, so it has its programmers' name
        return Message("It is the {key} square, transposed: rows are columns.", key=key)
    if how := SYMMETRY_NAMES[symmetry]:
        return Message("It is the {key} square, {how}.", key=key, how=how)
    return Message("The pattern is right.")
