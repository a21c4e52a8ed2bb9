"""What a worked solution has written so far, and how a step is added to it."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from magicgui.core.equation import Equation
from magicgui.core.exact import Number
from magicgui.core.expression import Expression, equations
from magicgui.core.grid import Line
from magicgui.core.solve.complete import Solution
from magicgui.core.solve.linear import settled
from magicgui.core.solve.ranked_question import RankedQuestion
from magicgui.core.solve.ranks import line_spots
from magicgui.core.solve.words import working as say
from magicgui.core.solve.working import arithmetic, centre
from magicgui.core.solve.working.arithmetic import for_purpose, secret
from magicgui.core.solve.working.letters import SolvedLetters
from magicgui.core.solve.working.step import Technique, WorkedStep
from magicgui.core.text import Message, Paragraph, Words, listed


def _needs_list(solution: Solution) -> bool:
    """Whether the working uses the list. Unless asked to, it does so only if the totals fail."""
    question = solution.question
    if question.rules.numbers or question.rules.product:
        return True
    fixed = settled(question.order, question.cells, question.rules.total, question.algebra)
    blanks = (spot for spot, cell in enumerate(question.cells) if cell is None)
    return not (isinstance(fixed, dict) and all(spot in fixed for spot in blanks))


class Page:
    def __init__(self, solution: Solution, answers: list[Number], first: Line | None) -> None:
        question = solution.question
        self._solution, self._answers = solution, answers
        self._order, self._rules = question.order, question.rules
        self._lines = dict(sorted(line_spots(self._order).items(), key=lambda at: at[0] != first))
        self.numbers, self._algebra = list(question.cells), dict(question.algebra)
        self._total: Expression | None = None
        self._letters = SolvedLetters()
        self._names = {name for found in self._algebra.values() for name in found.weights}
        self._total_letter, self._centre_letter = centre.letters_for(self._names)
        numbers = solution.listed if _needs_list(solution) else None
        self._ranked = RankedQuestion(question, numbers) if numbers else None
        self._true_total = self._rules.combine(answers[: self._order])
        self._centre_proven = False
        self.steps: list[WorkedStep] = []
        if question.rules.total is not None:
            self._total = Expression(self._true_total)
            self._write("total", say.given_total(self._true_total, self._rules))
        elif numbers and not self._rules.product:
            maths = arithmetic.shared(sorted(numbers), self._true_total)
            self._find_total("total", say.using(numbers), maths)

    def _find_total(
        self,
        technique: Technique,
        why: Words,
        maths: list[Equation],
        lines: Iterable[Line] = (),
        spot: int | None = None,
    ) -> bool:
        self._total = Expression(self._true_total)
        said = say.found_total(self._true_total, self._rules)
        return self._write(technique, why, secret(maths), lines, spot, said)

    def _fill(
        self,
        technique: Technique,
        spot: int,
        why: Words,
        maths: Sequence[Equation] = (),
        lines: Iterable[Line] = (),
    ) -> bool:
        """If the cell has a letter in it, that letter follows."""
        self.numbers[spot] = value = self._answers[spot]
        said = say.goes_in(value, divmod(spot, self._order))
        written = self._algebra.pop(spot, Expression())
        if (left := written.given(self._letters.values)).weights:
            known = self._letters.collected([written])
            solved, found = self._solve(left, Expression(value))
            purpose = Message("That cell holds {written}.", written=written)
            more = (line._replace(spots=(spot,)) for line in for_purpose(purpose, known + solved))
            maths, said = [*maths, *more], Paragraph(said, found)
        return self._write(technique, why, maths, lines, spot, said)

    def _equate(
        self,
        why: Words,
        maths: list[Equation],
        left: Expression,
        right: Expression,
        lines: Iterable[Line] = (),
        spot: int | None = None,
    ) -> bool:
        solved, said = self._solve(left, right)
        solved = for_purpose(Message("Set them equal."), solved, named=True) if maths else solved
        return self._write("algebra", why, secret(maths + solved), lines, spot, said)

    def _solve(self, left: Expression, right: Expression) -> tuple[list[Equation], Words]:
        """The cells keep what is written in them. A total is stated once it is a number."""
        total = self._total if self._known_total() is None else None
        before = dict(self._letters.values)
        maths = self._letters.solve(left, right)
        found = {key: now for key, now in self._letters.values.items() if before.get(key) != now}
        said: Words = Message("So {letters}.", letters=listed(equations(found)))
        if total and self._known_total() is not None:
            is_checked = total in (left, right) and len(maths) > 1
            maths += [] if is_checked else self._total_so_far()
            said = Paragraph(said, say.given_total(self._true_total, self._rules))
            self._total = Expression(self._true_total)
        return maths, said

    def _total_so_far(self) -> list[Equation]:
        """With the letters that are known put in, if it has any."""
        maths = self._letters.collected([self._total]) if self._total else []
        return secret(for_purpose(Message("Now find the total."), maths, named=True))

    def _collected(self, line: Line) -> list[Equation]:
        spots = tuple(self._lines[line])
        maths = self._letters.collected(list(map(self._cell, spots)))
        purpose = Message("Add up {line}.", line=line)
        return [each._replace(spots=spots) for each in for_purpose(purpose, maths, named=True)]

    def _write(
        self,
        technique: Technique,
        heading: Words,
        maths: Iterable[Equation] = (),
        lines: Iterable[Line] = (),
        spot: int | None = None,
        result: Words | None = None,
    ) -> bool:
        order, numbers = self._order, (*self.numbers,)
        written = {divmod(at, order): each for at, each in self._algebra.items()}
        cell = None if spot is None else divmod(spot, order)
        state = cell, numbers, written, self._true_total
        self.steps.append(WorkedStep(technique, heading, (*maths,), result, (*lines,), *state))
        return True

    def _point(self, pointer: Words) -> bool:
        """Say how the step just written is given as a hint."""
        self.steps[-1] = replace(self.steps[-1], pointer=pointer)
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
        return sum(map(self._cell, self._lines[line]), Expression()).given(self._letters.values)

    def _cell(self, spot: int) -> Expression:
        return self._algebra.get(spot) or Expression(self.numbers[spot] or 0)
