"""Why a grid cannot be completed: the plainest obstacle that applies."""

import math
from collections import Counter
from fractions import Fraction

from magicgui.core.exact import Number
from magicgui.core.grid import Line
from magicgui.core.rules import Question
from magicgui.core.solve import findings
from magicgui.core.solve.findings import Obstacle
from magicgui.core.solve.linear import Conflict, settled
from magicgui.core.solve.ranked_question import RankedQuestion
from magicgui.core.solve.ranks import line_spots, unused_ranks
from magicgui.core.solve.reason import PartialSquare, failure, tried


def why_not_these_numbers(question: Question, numbers: tuple[Number, ...]) -> Obstacle | None:
    """What in the clues or the total does not belong to the numbers, if anything."""
    order, total, left = question.order, question.rules.total, Counter(numbers)
    for spot, value in enumerate(question.cells):
        if value is None:
            continue
        if value not in left:
            return findings.Stranger(value, divmod(spot, order))
        left[value] -= 1
        if left[value] < 0:
            spots = (s for s in range(spot + 1) if question.cells[s] == value)
            return findings.Repeat(value, [divmod(s, order) for s in spots])
    if total is not None and question.rules.product:
        return None if math.prod(numbers) == total**order else findings.OtherProduct(total)
    if total is not None and total * order != sum(numbers):
        return findings.OtherTotal(sum(numbers) / Fraction(order), total)
    return None


def why_not_listed(question: Question, ranked: RankedQuestion) -> Obstacle | None:
    """A short reason why clues from a list have no completion, if there is one."""
    if question.rules.product:
        return _wrong_line(question, question.rules.total)
    order, cells, ranks = question.order, question.cells, ranked.ranks
    numbers = ranked.numbers(ranks)
    total = sum(numbers) / Fraction(order)
    if order == 3 and total / 3 not in numbers:
        return findings.NoCentre(total)
    if sum(ranks) % order:
        return findings.Uneven(total)
    if order == 3 and cells[4] is not None and 3 * cells[4] != total:
        return findings.WrongSum(None, 3 * cells[4], total)
    position = PartialSquare(order, ranked.clues, ranks)
    different = len(set(ranks)) == len(ranks)
    if different and (failed := failure(position, most_blanks=3)):
        return failed
    if sorted(numbers) == [*range(1, 10)] and (misplaced := _misplaced(ranked)):
        return misplaced
    fixed = settled(order, cells, total, question.algebra)
    if isinstance(fixed, Conflict):
        return why_no_total(question, fixed, total)
    unused = ranked.numbers(unused_ranks(ranks, ranked.clues))
    for key, value in fixed.items():
        if isinstance(key, int):
            if value not in unused:
                return findings.Unavailable(value, divmod(key, order), value in numbers, total)
            unused.remove(value)
    if different:
        for spot, left, ways, failures in tried(position):
            if not left:
                return findings.NoCase(spot, ways, failures)
    return None


def _misplaced(ranked: RankedQuestion) -> Obstacle | None:
    for spot, rank in enumerate(ranked.clues):
        if spot != 4 and rank and (rank == 5 or spot % 2 != rank % 2):
            return findings.Misplaced(rank, divmod(spot, 3))
    return None


def why_no_total(question: Question, conflict: Conflict, total: Number | None = None) -> Obstacle:
    """Why no numbers at all can make the lines agree."""
    total = question.rules.total if total is None else total
    if wrong := _wrong_line(question, total):
        return wrong
    times = {line: n for line, n in conflict.times.items() if isinstance(line, Line)}
    if question.rules.product or len(times) < len(conflict.times):
        return findings.Clash(sorted(times, key=list(line_spots(question.order)).index))
    sides = [{line: abs(n) for line, n in times.items() if n * sign > 0} for sign in (1, -1)]
    spots, cells = line_spots(question.order), question.cells
    given = [
        sum(n * (cells[s] or 0) for line, n in side.items() for s in spots[line]) for side in sides
    ]
    return findings.Imbalance(sides, given, total if sum(times.values()) else None)


def _wrong_line(question: Question, total: Number | None) -> Obstacle | None:
    source, rules = None, question.rules
    for line, spots in line_spots(question.order).items():
        values = [value for spot in spots if (value := question.cells[spot]) is not None]
        if len(values) == question.order:
            made = rules.combine(values)
            if total is None:
                total, source = made, line
            elif made != total:
                return findings.WrongSum(line, made, total, source)
    if question.order == 3 and (centre := question.cells[4]) is not None and total is not None:
        made = rules.combine([centre] * 3)
        return None if made == total else findings.WrongSum(None, made, total, source)
    return None
