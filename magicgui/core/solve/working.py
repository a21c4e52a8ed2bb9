"""A solution worked out a cell at a time, as a parent would show it."""

import math
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import combinations, count
from string import ascii_lowercase
from typing import Literal

from magicgui.core.errors import Progress, unwatched
from magicgui.core.exact import Number
from magicgui.core.expression import Expression, letter
from magicgui.core.grid import Cell, Grid, Line
from magicgui.core.solve.complete import Solution, square_of
from magicgui.core.solve.letters import SolvedLetters
from magicgui.core.solve.linear import settled
from magicgui.core.solve.ranked_question import RankedQuestion
from magicgui.core.solve.ranks import busiest, line_spots
from magicgui.core.solve.reason import CENTRE_LINES, PartialSquare, lines_of, next_step
from magicgui.core.solve.words import working as say
from magicgui.core.solve.words.steps import ListStep, StepWords
from magicgui.core.text import Paragraph, Words

# From the simplest: the total is given, or a full line shows it; a line's last blank; a known
# letter; the 3×3 centre; a hint on the unused numbers; algebra; and a number with no short reason.
Technique = Literal["total", "subtraction", "letter", "centre", "hint", "algebra", "choice"]


@dataclass(frozen=True, eq=False)
class WorkedStep:
    technique: Technique
    words: Words
    lines: tuple[Line, ...]  # to light
    cell: Cell | None  # that this step writes in
    numbers: tuple[Number | None, ...]  # so far, by spot
    expressions: dict[Cell, Expression]  # so far
    total: Number  # whether it has been found yet or not
    pointer: Words | None = None  # as a hint: where to look, without the answer
    as_hint: Words | None = None  # in place of `words`, after the pointer and with the cell lit

    @property
    def grid(self) -> Grid:
        return square_of(self.numbers)


def worked(
    solution: Solution, square: Grid, progress: Progress = unwatched, *, for_pupil: bool = False
) -> Iterator[WorkedStep]:
    """The way from the question to one of its solutions.

    A pupil finds it easier to list the unused numbers than to follow the proof of the centre.
    """
    page = _Page(solution, square.ravel().tolist())
    while (blanks := page.numbers.count(None)) and not page.is_done_in_letters():
        progress(1 - blanks / square.size)
        page.go_on(for_pupil)
        yield from page.steps
        page.steps = []


def _needs_list(solution: Solution) -> bool:
    """Whether the working uses the list. Unless asked to, it does so only if the totals fail."""
    question = solution.question
    if question.rules.numbers or question.rules.product:
        return True
    fixed = settled(question.order, question.cells, question.rules.total, question.algebra)
    blanks = (spot for spot, cell in enumerate(question.cells) if cell is None)
    return not (isinstance(fixed, dict) and all(spot in fixed for spot in blanks))


class _Page:
    """What has been written so far. Each way to go on says whether it applied."""

    def __init__(self, solution: Solution, answers: list[Number]) -> None:
        question = solution.question
        self._solution, self._answers = solution, answers
        self._order, self._rules = question.order, question.rules
        self._lines = line_spots(question.order)
        self.numbers, self._algebra = list(question.cells), dict(question.algebra)
        self._total: Expression | None = None
        self._letters = SolvedLetters()
        self._names = {name for found in self._algebra.values() for name in found.weights}
        listed = solution.listed if _needs_list(solution) else None
        self._ranked = RankedQuestion(question, listed) if listed else None
        self._true_total = self._rules.combine(answers[: self._order])
        self._centre_proven = False
        self.steps: list[WorkedStep] = []
        if question.rules.total is not None:
            self._total = Expression(self._true_total)
            self._write("total", say.given_total(self._true_total, self._rules))
        elif listed and not self._rules.product:
            self._total = Expression(self._true_total)
            self._write("total", say.total_of_list(listed, self._true_total))

    def go_on(self, for_pupil: bool) -> None:
        """Take the simplest step. Algebra is used only where it will settle a blank."""
        if self._substitute() or self._full_line() or self._last_blank():
            return
        if (for_pupil and self._hint()) or self._centre():
            return
        if self._equation(most_letters=1) or self._two_lines() or self._hint():
            return
        algebra = (self._centre_in_letters, self._equation, self._express, self._name)
        helps = self._solution.expressions or self._algebra_helps()
        if not (helps and any(way() for way in algebra)):
            self._choose()

    def is_done_in_letters(self) -> bool:
        """Whether the answer is in letters, and every cell is written and every line agrees."""
        sums = list(self._full_sums().values()) if self._solution.expressions else []
        is_open = (
            written.given(self._letters.values).weights for written in self._algebra.values()
        )
        return len(sums) == len(self._lines) and len(set(sums)) == 1 and all(is_open)

    def _substitute(self) -> bool:
        for spot, written in self._algebra.items():
            if not written.given(self._letters.values).weights:
                why = say.substituted(written, self._letters.used_in(written), self._answers[spot])
                return self._fill("letter", spot, why)
        return False

    def _full_line(self) -> bool:
        if self._total is not None:
            return False
        for line, spots in self._lines.items():
            if not self._blanks(line):
                self._total = Expression(self._true_total)
                values = [self._answers[spot] for spot in spots]
                return self._write("total", say.total_of_line(line, values, self._rules), [line])
        return False

    def _last_blank(self) -> bool:
        if self._known_total() is None:
            return False
        for line, spots in self._lines.items():
            if len(blanks := self._blanks(line)) == 1:
                values = [self._answers[spot] for spot in spots if spot not in blanks]
                why, spot = say.last_blank(values, self._true_total, self._rules), blanks[0]
                short = Paragraph(why, say.goes_here(self._answers[spot]))
                as_hint = None if spot in self._algebra else short
                self._fill("subtraction", spot, say.in_line(line, why), [line])
                return self._point(say.look_at_last_blank(line), as_hint)
        return False

    def _centre(self) -> bool:
        """In a 3×3 square, the centre gives the total, or the total gives the centre."""
        finds_total = self._order == 3 and self._total is None and self.numbers[4] is not None
        finds_centre = self._order == 3 and self._known_total() is not None
        if not (finds_total or (finds_centre and self.numbers[4] is None)):
            return False
        self._prove_centre()
        if not finds_total:
            self._fill("centre", 4, say.centre_of(self._true_total, self._answers[4], self._rules))
            proven = Paragraph(say.centre_proof(self._rules), self.steps[-1].words)
            return self._point(say.look_at_centre(), proven)
        self._total = Expression(self._true_total)
        return self._write("centre", say.total_of_centre(self._answers[4], self._rules), spot=4)

    def _prove_centre(self) -> None:
        if not self._centre_proven:
            for turn, line in enumerate(CENTRE_LINES):
                self._write("centre", say.centre_line(turn, line), [line])
            self._write("centre", say.centre_proof(self._rules), CENTRE_LINES)
        self._centre_proven = True

    def _hint(self) -> bool:
        """Reason with the unused numbers, where they are listed and all different."""
        ranked = self._ranked
        if not ranked or self._rules.product or len(set(ranked.ranks)) < len(ranked.ranks):
            return False
        position = PartialSquare(self._order, ranked.ranks_of(self.numbers), ranked.ranks)
        step = next_step(position)
        if not isinstance(step, ListStep):
            return False
        wording = StepWords(self._order, ranked.scale, ranked.ranks)
        self._fill("hint", step.spot, wording.why(step), lines_of(step))
        return self._point(wording.pointer(step))

    def _algebra_helps(self) -> bool:
        if self._rules.product:
            return False
        algebra = {
            spot: written.given(self._letters.values) for spot, written in self._algebra.items()
        }
        fixed = settled(self._order, self.numbers, self._known_total(), algebra)
        return isinstance(fixed, dict) and any(spot in fixed for spot in range(self._order**2))

    def _equation(self, most_letters: float = math.inf) -> bool:
        """Compare a line that is full, of numbers and expressions, with the total."""
        if not (sums := self._full_sums()):
            return False
        if self._total is None:
            line = min(sums, key=lambda line: len(sums[line].weights))
            if len(sums[line].weights) > most_letters:
                return False
            self._total = sums[line]
            said = Paragraph(self._recalled([line]), say.total_in_letters(line, self._total))
            return self._write("algebra", said, [line])
        total = self._total.given(self._letters.values)
        sizes = {line: len((made - total).weights) for line, made in sums.items() if made != total}
        if not sizes or min(sizes.values()) > most_letters:
            return False
        line = min(sizes, key=sizes.__getitem__)
        why = self._recalled([line], self._total), say.equation(line, sums[line], total)
        return self._write("algebra", Paragraph(*why, self._solve(sums[line] - total)), [line])

    def _two_lines(self) -> bool:
        """An equation in one letter that leaves out the total, which may have another."""
        sums = self._full_sums() if self._algebra else {}
        for pair in combinations(sums, 2):
            if len((zero := sums[pair[0]] - sums[pair[1]]).weights) == 1:
                why = self._recalled(pair), say.equal_lines({line: sums[line] for line in pair})
                return self._write("algebra", Paragraph(*why, self._solve(zero)), pair)
        if self._order != 3 or 4 not in self._algebra:
            return False
        for line, made in sums.items():
            centre = self._algebra[4].given(self._letters.values)
            if len((zero := made - centre * 3).weights) == 1:
                self._prove_centre()
                why = (
                    self._recalled([line], self._algebra[4]),
                    say.line_of_three(line, made, centre),
                )
                return self._write("algebra", Paragraph(*why, self._solve(zero)), [line], 4)
        return False

    def _centre_in_letters(self) -> bool:
        if self._order != 3 or 4 not in self._algebra:
            return False
        centre = self._algebra[4].given(self._letters.values)
        total = self._total and self._total.given(self._letters.values)
        if total == centre * 3:
            return False
        self._prove_centre()
        known = self._recalled([], self._algebra[4], self._total)
        said = Paragraph(known, say.three_centres(centre, total))
        if total:
            said = Paragraph(said, self._solve(centre * 3 - total))
        self._total = self._total or centre * 3
        return self._write("algebra", said, spot=4)

    def _express(self) -> bool:
        for line in self._lines:
            if self._total and len(empty := self._empty(line)) == 1:
                total, has = self._total.given(self._letters.values), self._sum(line)
                known, cell = self._recalled([line], self._total), divmod(empty[0], self._order)
                why = Paragraph(known, say.expressed(line, has, total, cell))
                self._algebra[empty[0]] = total - has
                if not (total - has).weights:
                    self.numbers[empty[0]] = self._algebra.pop(empty[0]).constant
                return self._write("algebra", why, [line], empty[0])
        return False

    def _name(self) -> bool:
        spot = busiest([self._empty(line) for line in self._lines])
        spot = 4 if self._order == 3 and 4 in self._empty(CENTRE_LINES[0]) else spot
        letters = (chr(code) for code in count(ord("α")))
        name = next(
            n for names in ("xyzw", ascii_lowercase, letters) for n in names if n not in self._names
        )
        self._names.add(name)
        self._algebra[spot] = letter(name)
        return self._write("algebra", say.named(name, divmod(spot, self._order)), spot=spot)

    def _choose(self) -> None:
        spot = busiest([self._blanks(line) for line in self._lines])
        forced = divmod(spot, self._order) in self._solution.forced
        self._fill("choice", spot, say.chosen(self._answers[spot], forced))

    def _fill(
        self, technique: Technique, spot: int, why: Words, lines: Iterable[Line] = ()
    ) -> bool:
        self.numbers[spot] = value = self._answers[spot]
        said: list[Words | None] = [why, say.goes_in(value, divmod(spot, self._order))]
        written = self._algebra.pop(spot, Expression())
        if (left := written.given(self._letters.values)).weights:
            said += [self._recalled([], written), say.cell_equation(left, value)]
            said.append(self._solve(left - Expression(value), say.solved_by_cell))
        return self._write(technique, Paragraph(*said), lines, spot)

    def _solve(
        self, zero: Expression, wording: Callable[[str, Expression], Words] = say.solved
    ) -> Words:
        """The cells keep what is written in them. A total is stated once it is a number."""
        total = self._total if self._known_total() is None else None
        said = self._letters.solve(zero, wording)
        if total and self._known_total() is not None:
            used = self._letters.used_in(total)
            said = Paragraph(said, say.total_of_letters(total, used, self._true_total))
            self._total = Expression(self._true_total)
        return said

    def _recalled(self, lines: Iterable[Line], *others: Expression | None) -> Words | None:
        """The solved letters that a step replaces in these lines and expressions."""
        written = [*(self._algebra.get(s) for line in lines for s in self._lines[line]), *others]
        used = self._letters.used_in(*filter(None, written))
        return say.known(used) if used else None

    def _write(
        self,
        technique: Technique,
        words: Words,
        lines: Iterable[Line] = (),
        spot: int | None = None,
    ) -> bool:
        order = self._order
        expressions = {divmod(at, order): written for at, written in self._algebra.items()}
        cell = None if spot is None else divmod(spot, order)
        self.steps.append(
            WorkedStep(
                technique, words, (*lines,), cell, (*self.numbers,), expressions, self._true_total
            )
        )
        return True

    def _point(self, pointer: Words, as_hint: Words | None = None) -> bool:
        """Say how the step just written is given as a hint."""
        self.steps[-1] = replace(self.steps[-1], pointer=pointer, as_hint=as_hint)
        return True

    def _known_total(self) -> Number | None:
        known = self._total and not self._total.given(self._letters.values).weights
        return self._true_total if known else None

    def _blanks(self, line: Line) -> list[int]:
        return [spot for spot in self._lines[line] if self.numbers[spot] is None]

    def _empty(self, line: Line) -> list[int]:
        """The blanks that have no expression either."""
        return [spot for spot in self._blanks(line) if spot not in self._algebra]

    def _full_sums(self) -> dict[Line, Expression]:
        full = (line for line in self._lines if not (self._rules.product or self._empty(line)))
        return {line: self._sum(line) for line in full}

    def _sum(self, line: Line) -> Expression:
        terms = (
            self._algebra.get(s) or Expression(self.numbers[s] or 0) for s in self._lines[line]
        )
        return sum(terms, Expression()).given(self._letters.values)
