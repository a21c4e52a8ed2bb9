"""The verdict on a grid, and the faults and properties behind it."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction

import numpy as np

from magicgui.core import tally
from magicgui.core.check.report import LetterReport, ProductReport, Report, Verdict, WrongLine
from magicgui.core.check.swap import MAX_SWAP_ORDER, find_swap
from magicgui.core.errors import InputError, Progress, unwatched
from magicgui.core.exact import DecimalFraction, Number, simplest
from magicgui.core.expression import Expression
from magicgui.core.grid import Grid, GridLike, Line, as_grid, lines, magic_constant
from magicgui.core.patterns.properties import PROPERTIES
from magicgui.core.rules import Question, Rules
from magicgui.core.text import tr

__all__ = [
    "Report",
    "check",
    "examine",
    "examine_lines",
    "examine_question",
    "looks_multiplied",
    "zeros_look_blank",
]

MAX_RULES_ORDER = 30  # for products and letters, which are added up a cell at a time


def check(grid: GridLike) -> Report:
    """Judge a grid of exact numbers and blanks."""
    report = examine(as_grid(grid))
    if report.rounded and any(isinstance(v, float | np.floating) for row in grid for v in row):
        return replace(report, rounded="floats")
    return report


def examine_question(question: Question, progress: Progress = unwatched) -> Report:
    """Judge a grid by its rules, with its letters."""
    n, rules = question.order, question.rules
    if (rules.product or question.algebra) and n > MAX_RULES_ORDER:
        raise InputError(tr("Products and letters go up to order {limit}.", limit=MAX_RULES_ORDER))
    if rules.product:
        question.require_products()
    listed = rules.listed if len(rules.listed) == n * n else None
    if listed and rules.total is None and not rules.product:
        rules = rules._replace(total=simplest(sum(listed) / Fraction(n)))
    report = _against_rules(question, examine_lines(question.grid, rules, progress))
    if listed:
        left = Counter(listed) - Counter(v for v in question.cells if v is not None)
        report = replace(report, unused_numbers=np.array(sorted(left.elements()), dtype=object))
    elif rules.product or question.algebra or rules.numbers == "any":
        report = replace(report, unused_numbers=np.empty(0, int))
    if rules.product:
        return report
    if report.verdict in ("not-magic", "semi-magic") and not report.repeats and n <= MAX_SWAP_ORDER:
        return replace(report, swap=find_swap(question.grid))
    return _with_letters(question, report) if question.algebra else report


def _against_rules(question: Question, report: Report) -> Report:
    """Whether the total and the numbers are those that were stated, if any were."""
    n, rules, met = question.order, question.rules, []
    if rules.total is not None:
        met.append(not report.wrong_lines)
    if rules.numbers == "normal" and n > MAX_RULES_ORDER:
        met.append(report.verdict == "normal")
    elif rules.numbers == "normal" or len(rules.listed) == n * n:
        asked = Counter(rules.listed or range(1, n * n + 1))
        met.append(Counter(question.cells) == asked)
        given = ((spot, v) for spot, v in enumerate(question.cells) if v is not None)
        report = replace(report, strangers={divmod(s, n): v for s, v in given if v not in asked})
    return replace(report, meets_rules=all(met) and not report.blanks if met else None)


def examine_lines(grid: Grid, rules: Rules, progress: Progress = unwatched) -> Report:
    """Judge a grid whose lines are combined as the rules say, against their total."""
    if not rules.product:
        return examine(grid, rules.total, progress)
    n, report = len(grid), examine(grid, None, progress)
    factors = [[v for at in line.cells(n) if (v := grid.item(at)) is not None] for line in lines(n)]
    totals = [rules.combine(some) if some else None for some in factors]
    verdict = _verdict(totals, report.blanks, bool(report.repeats), in_range=False)
    total = None if verdict in ("not-magic", "unfinished") else totals[0]
    finished = _finished(totals, report.complete)
    target = rules.total or total or _likeliest([*finished.values()], n, False, False)
    report = replace(report, verdict=verdict, total=total, target=target, totals=totals)
    report = replace(
        report, wrong_lines=_wrong_lines(finished, target), properties=[], rounded=None
    )
    return ProductReport(**vars(report))


def _with_letters(question: Question, report: Report) -> Report:
    n = question.order
    cells = {
        divmod(spot, n): question.algebra.get(spot) or Expression(value or 0)
        for spot, value in enumerate(question.cells)
        if value is not None or spot in question.algebra
    }
    terms = [[cells[at] for at in line.cells(n) if at in cells] for line in lines(n)]
    sums = tuple(sum(some, Expression()) if some else None for some in terms)
    found = LetterReport(**vars(report), sums=sums)
    if len(cells) < n * n or len(set(sums)) > 1:
        return found
    different = len(set(cells.values())) == n * n
    return replace(found, verdict="magic" if different else "repeats", blanks=0, shared=sums[0])


def looks_multiplied(grid: Grid, report: Report) -> bool:
    """Whether lines that do not agree when added do when multiplied."""
    if report.verdict != "not-magic" or len(grid) > 10 or grid.min() <= 0:
        return False
    return examine_lines(grid, Rules(product=True)).verdict in ("magic", "repeats")


def zeros_look_blank(report: Report) -> bool:
    """Some sites write a blank as 0."""
    return report.repeats.get(0, 0) > 1 and report.verdict in ("not-magic", "semi-magic")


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
    finished = _finished(totals, complete)
    total = None if verdict in ("not-magic", "unfinished") else totals[0]
    target = wanted if wanted is not None else total
    if target is None:
        target = _likeliest([*finished.values()], n, used is not None, distinct and not blanks)
    wrong_lines = _wrong_lines(finished, target)
    magic = verdict in ("normal", "magic")
    but_for_diagonals = verdict == "semi-magic" and repeated is None
    properties = [
        name
        for name, kind in PROPERTIES.items()
        if (magic or (but_for_diagonals and not kind.needs_diagonals))
        and kind.holds(numbers, lambda share: progress(0.8 + 0.2 * share))
    ]
    repeats: Counter[Number] = Counter()
    if repeated is not None:
        for row, mask in zip(grid, repeated, strict=True):
            repeats.update(row[mask].tolist())
    unused = (
        np.empty(0, int) if used is None or (distinct and not blanks) else np.flatnonzero(~used) + 1
    )
    facts = target, totals, complete, wrong_lines, blanks, repeats, repeated, unused
    is_decimal = numbers.style is DecimalFraction
    rounded = is_decimal and not blanks and _only_rounding(grid, [*finished.values()])
    return Report(verdict, total, properties, *facts, "decimals" if rounded else None)


def _finished(totals: list[Number | None], complete: list[bool]) -> dict[Line, Number]:
    each = zip(lines(len(totals) // 2 - 1), totals, complete, strict=True)
    return {line: total for line, total, done in each if done and total is not None}


def _wrong_lines(finished: dict[Line, Number], target: Number | None) -> list[WrongLine]:
    if target is None:
        return []
    return [WrongLine(line, t, t - target) for line, t in finished.items() if t != target]


def _only_rounding(grid: Grid, totals: list[Number]) -> bool:
    """Whether the lines differ, but only as they would if exact numbers had been cut short."""
    spread, n = max(totals) - min(totals), len(grid)
    if not spread or n > MAX_RULES_ORDER:
        return 0 < spread * 10**12 < max(map(abs, map(Fraction, totals)))
    cells = [Fraction(cell) for cell in grid.flat]
    # A spreadsheet keeps so many digits, so the largest numbers have the fewest places.
    places = [next((p for p in range(40) if 10**p % cell.denominator == 0), 0) for cell in cells]
    if max(places) >= 6:
        return spread * 10 ** max(max(places) - 3, 6) <= n or spread * 10**12 < max(map(abs, cells))
    # With few places a slip looks much the same, so the simple fractions must be found.
    simple = [cell.limit_denominator(9) for cell in cells]
    close = all(abs(a - b) * 2 * 10 ** max(places) <= 1 for a, b in zip(cells, simple, strict=True))
    sums = tally.line_sums(np.array(simple, dtype=object).reshape(n, n))
    return max(places) >= 2 and close and len(set(sums)) == 1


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
