"""Complete any grid with blanks or letters: in no way, one way or many."""

import math
import time
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from magicgui.core.draft import Draft
from magicgui.core.errors import InputError, Progress, unwatched
from magicgui.core.exact import MixedFraction, Number, as_mixed, style_of
from magicgui.core.expression import Expression, is_expression
from magicgui.core.grid import Cell, Grid, GridLike, as_grid
from magicgui.core.numerals import as_number
from magicgui.core.rules import MAX_ANY_ORDER, MAX_LIST_ORDER, Question, Rules, as_numbers
from magicgui.core.solve import impossible, products
from magicgui.core.solve.findings import Irrational, Obstacle, Outcome
from magicgui.core.solve.linear import (
    TOTAL,
    Cells,
    Conflict,
    Unknown,
    formulas,
    in_letters,
    settled,
)
from magicgui.core.solve.ranked_question import RankedQuestion
from magicgui.core.solve.search.friendly import friendly
from magicgui.core.solve.words import reasons
from magicgui.core.text import Words, tr

_FORCED_SECONDS = 5  # "many" is known by then, and is not worth holding back for longer


class Solution(Outcome):
    @property
    def words(self) -> Words:
        return reasons.answer(self)

    @property
    def reason(self) -> str:
        return str(self.words)

    @property
    def shown(self) -> Draft | None:
        """The answer for a board: in letters, if that is what it is."""
        if self.expressions is None:
            return None if self.square is None else Draft(self.square)
        cells = {(r, c): e for r, row in enumerate(self.expressions) for c, e in enumerate(row)}
        numbers = square_of([None if e.weights else e.constant for e in cells.values()])
        return Draft(
            numbers, {cell: e.plain.replace(" ", "") for cell, e in cells.items() if e.weights}
        )

    def __repr__(self) -> str:
        square = None if self.square is None else self.square.tolist()
        return f"Solution(solutions={self.solutions!r}, square={square}, reason={self.reason!r})"


class _OutOfTime(Exception):
    pass


def solve(
    grid: GridLike,
    *,
    numbers: str | Iterable[object] | None = None,
    total: Number | None = None,
    product: bool = False,
    time_limit: float | None = None,
    progress: Progress = unwatched,
) -> Solution:
    """Fill the cells that hold None, or text such as "a" or "2x + 1".

    `numbers` is "normal", "any", the n² numbers to use, or text such as "2,4..18".
    Without it, 1..n² is used if that can work, and otherwise any numbers.
    """
    unknowns = _letters_in(grid)
    if unknowns:
        grid = [
            [None if (r, c) in unknowns else v for c, v in enumerate(row)]
            for r, row in enumerate(grid)
        ]
    chosen = None if numbers is None else as_numbers(numbers)
    rules = Rules(chosen, None if total is None else as_number(total), product)
    return answer(Question(as_grid(grid), rules, unknowns), progress, time_limit)


def _letters_in(grid: Any) -> dict[Cell, str]:
    """Whatever is not rows of cells is left for `as_grid` to refuse."""
    rows = grid.tolist() if isinstance(grid, np.ndarray) else grid
    return {
        (r, c): value
        for r, row in enumerate(rows if isinstance(rows, list | tuple) else ())
        for c, value in enumerate(row if isinstance(row, list | tuple) else ())
        if isinstance(value, str) and is_expression(value)
    }


def answer(
    question: Question, progress: Progress = unwatched, time_limit: float | None = None
) -> Solution:
    if time_limit is not None and not time_limit >= 0:
        raise InputError(tr("The time limit must be a number of seconds, 0 or more."))
    deadline = time.monotonic() + (math.inf if time_limit is None else time_limit)
    _require_solvable(question)
    order, rules = question.order, question.rules
    with_any = partial(_with_any, question, deadline, progress)
    if rules.numbers == "any" or (
        not rules.numbers and (rules.product or _has_free_letter(question))
    ):
        return with_any()
    numbers = rules.listed or tuple(range(1, order**2 + 1))
    none = Solution("none", question, numbers)
    if misfit := impossible.why_not_these_numbers(question, numbers):
        return replace(none, obstacle=misfit) if rules.numbers else with_any()
    if order <= MAX_LIST_ORDER:
        found = _with_list(none, RankedQuestion(question, numbers), deadline, progress)
        if rules.numbers or found.solutions != "none":
            return found
    return replace(with_any(), normal_failed=True)


def _has_free_letter(question: Question) -> bool:
    """Then 1..n² would give the letter a value that nobody asked for."""
    fixed = _settled(question) if question.algebra else None
    names = (name for written in question.algebra.values() for name in written.weights)
    return isinstance(fixed, dict) and any(name not in fixed for name in names)


def _until(deadline: float, progress: Progress) -> Progress:
    def report(share: float) -> None:
        progress(share)
        if time.monotonic() > deadline:
            raise _OutOfTime

    return report


def _require_solvable(question: Question) -> None:
    order, numbers = question.order, question.rules.numbers
    limit = MAX_ANY_ORDER if numbers in (None, "any") else MAX_LIST_ORDER
    if order > limit:
        rule = tr("1 to n²") if numbers == "normal" else tr("a list of numbers")
        facts = {"rule": tr("any numbers") if limit == MAX_ANY_ORDER else rule, "limit": limit}
        raise InputError(
            tr(
                "Solving with {rule} goes up to order {limit}, but this is {order}.",
                **facts,
                order=order,
            )
        )
    question.require_count()
    if question.rules.product:
        question.require_products()


def _with_list(
    none: Solution, ranked: RankedQuestion, deadline: float, progress: Progress
) -> Solution:
    question, order = none.question, ranked.order

    def report(share: float) -> None:
        _until(deadline, progress)(share)

    # A short reason takes longer to find than a small search does, but may save a large one.
    if order > 5 and (obstacle := impossible.why_not_listed(question, ranked)):
        return replace(none, obstacle=obstacle)
    found, search = np.empty((0, order * order), dtype=np.int8), ranked.batches(report)
    result = replace(none, solutions="unknown")
    forced: list[int] = []
    try:
        while len(found) < 2 and (batch := next(search, None)) is not None:
            found = np.concatenate([found, batch])
        if not len(found):
            return replace(none, obstacle=impossible.why_not_listed(question, ranked))
        result = replace(none, solutions="one" if len(found) == 1 else "many")
        deadline = min(deadline, time.monotonic() + _FORCED_SECONDS)
        for spot in _blanks(question) if len(found) == 1 else ranked.forced(found, search, report):
            forced.append(spot)
    except _OutOfTime:
        result = replace(result, all_tested=False)
    if not len(found):
        return result
    values, letters = ranked.numbers(found[0].tolist()), {}
    if question.algebra:
        known = [values[spot] if spot in forced else v for spot, v in enumerate(question.cells)]
        rules = question.rules._replace(total=question.rules.combine(values[:order]))
        fixed = _settled(Question(square_of(known), rules, question.unknowns))
        assert isinstance(fixed, dict)
        letters = _letters(fixed)
    return replace(result, square=square_of(values), forced=_cells(order, forced), letters=letters)


def _with_any(question: Question, deadline: float, progress: Progress) -> Solution:
    progress(0)
    fixed = _settled(question)
    if not isinstance(fixed, dict):
        return Solution("none", question, obstacle=fixed)
    forced = [spot for spot in _blanks(question) if spot in fixed]
    try:
        cells = next(examples(question, _until(deadline, progress)))
    except _OutOfTime:
        if question.rules.product:
            return Solution("unknown", question)
        cells = _plain_example(question)
    found = Solution(
        "one" if forced == _blanks(question) else "many",
        question,
        square=square_of(cells),
        forced=_cells(question.order, forced),
        letters=_letters(fixed),
    )
    in_algebra = found.solutions == "many" and question.algebra and not question.rules.product
    return _with_expressions(found) if in_algebra else found


def _plain_example(question: Question) -> Cells:
    """With no search for friendly numbers: the free blanks just count up."""
    blanks = _blanks(question)
    solved = formulas(
        question.order, question.cells, question.rules.total, blanks, question.algebra
    )
    assert not isinstance(solved, Conflict)
    free = {spot: spot + 1 for spot in blanks if spot not in solved}
    values = free | {spot: formula.value(free) for spot, formula in solved.items()}
    return [values.get(spot, cell) for spot, cell in enumerate(question.cells)]


def _with_expressions(found: Solution) -> Solution:
    question, n = found.question, found.question.order
    known = in_letters(n, question.cells, question.rules.total, question.algebra)
    if any(spot not in known for spot in _blanks(question)):
        return found
    cells = [known[s] if v is None else Expression(v) for s, v in enumerate(question.cells)]
    related = {key: e for key, e in known.items() if isinstance(key, str) and e.weights}
    rows = [cells[start : start + n] for start in range(0, n * n, n)]
    return replace(found, expressions=rows, related=dict(sorted(related.items())))


def examples(question: Question, progress: Progress) -> Iterator[Cells]:
    """Solutions in any numbers, the friendliest first, of a question that has some."""
    fixed = _settled(question)
    assert isinstance(fixed, dict)
    cells = [fixed.get(spot, cell) for spot, cell in enumerate(question.cells)]
    if None not in cells:
        yield cells
    elif question.rules.product:
        primes = products.primes_of(products.numbers_in(question))
        yield products.friendly_product(question, primes, progress)
    else:
        total = fixed.get(TOTAL, question.rules.total)
        yield from friendly(question.order, cells, total, question.algebra, progress)


def _settled(question: Question) -> dict[Unknown, Number] | Obstacle:
    """The blanks, letters and total that have one value whatever numbers are allowed."""
    order = question.order
    if not question.rules.product:
        fixed = settled(order, question.cells, question.rules.total, question.algebra)
        return impossible.why_no_total(question, fixed) if isinstance(fixed, Conflict) else fixed
    primes, exponents = products.primes_of([2, *products.numbers_in(question)]), []
    for prime in primes:
        fixed = settled(order, *products.in_exponents(question, prime))
        if isinstance(fixed, Conflict):
            return impossible.why_no_total(question, fixed)
        for spot in _blanks(question):
            if fixed.get(spot, 0) % 1:
                return Irrational(divmod(spot, order))
        exponents.append(fixed)
    return {
        key: products.from_exponents(primes, (fixed[key] for fixed in exponents))
        for key in exponents[0]
    }


def square_of(values: Cells) -> Grid:
    order = math.isqrt(len(values))
    if style_of(values) is MixedFraction:
        values = [value and as_mixed(value) for value in values]
    return as_grid([values[i : i + order] for i in range(0, len(values), order)])


def _blanks(question: Question) -> list[int]:
    return [spot for spot, value in enumerate(question.cells) if value is None]


def _letters(fixed: dict[Unknown, Number]) -> dict[str, Number]:
    return dict(sorted((key, value) for key, value in fixed.items() if isinstance(key, str)))


def _cells(order: int, spots: list[int]) -> frozenset[Cell]:
    return frozenset(divmod(spot, order) for spot in spots)
