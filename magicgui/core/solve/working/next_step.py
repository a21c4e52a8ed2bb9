"""Which step comes next in a worked solution."""

import math
from collections.abc import Iterator, Sequence
from itertools import combinations

from magicgui.core.equation import Equation
from magicgui.core.errors import Progress, unwatched
from magicgui.core.expression import letter
from magicgui.core.grid import Grid, Line, place
from magicgui.core.solve.complete import Solution
from magicgui.core.solve.linear import settled
from magicgui.core.solve.ranks import busiest
from magicgui.core.solve.reason import CENTRE_LINES, PartialSquare, lines_of, next_step
from magicgui.core.solve.words import working as say
from magicgui.core.solve.words.steps import ListStep, StepWords
from magicgui.core.solve.working import arithmetic, centre
from magicgui.core.solve.working.arithmetic import Value, for_purpose, secret
from magicgui.core.solve.working.page import Page
from magicgui.core.solve.working.step import WorkedStep
from magicgui.core.text import Message, Paragraph


def worked(
    solution: Solution,
    square: Grid,
    progress: Progress = unwatched,
    *,
    for_pupil: bool = False,
    first: Line | None = None,
) -> Iterator[WorkedStep]:
    """The way from the question to one of its solutions.

    A pupil finds it easier to list the unused numbers than to follow the proof of the centre.
    Of lines that are equally good, the `first` is taken.
    """
    page = _Ways(solution, square.ravel().tolist(), first)
    while (blanks := page.numbers.count(None)) and not page.is_done_in_letters():
        progress(1 - blanks / square.size)
        page.go_on(for_pupil)
        yield from page.steps
        page.steps = []


class _Ways(Page):
    """The ways to go on. Each says whether it applied."""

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
                where = place(divmod(spot, self._order))
                why = Message("{place:capital} holds {written}.", place=where, written=written)
                return self._fill("letter", spot, why, self._letters.collected([written]))
        return False

    def _full_line(self) -> bool:
        if self._total is not None:
            return False
        for line, spots in self._lines.items():
            if not self._blanks(line):
                combined = arithmetic.multiplied if self._rules.product else arithmetic.added
                maths = combined([self._answers[spot] for spot in spots], self._true_total)
                return self._find_total("total", say.full_line(line), maths, [line])
        return False

    def _last_blank(self) -> bool:
        if self._known_total() is None:
            return False
        for line, spots in self._lines.items():
            if len(blanks := self._blanks(line)) == 1:
                others = [self._answers[spot] for spot in spots if spot not in blanks]
                maths = self._rest(self._true_total, others, self._answers[blanks[0]])
                why = say.last_blank(line, has_letter=blanks[0] in self._algebra)
                self._fill("subtraction", blanks[0], why, maths, [line])
                return self._point(say.look_at_last_blank(line))
        return False

    def _rest(self, total: Value, others: Sequence[Value], answer: Value) -> list[Equation]:
        """What a line's last blank must be."""
        if not others:
            return []
        taken = arithmetic.divided_out if self._rules.product else arithmetic.taken_from
        has, rest = taken(total, others, answer)
        rest = for_purpose(say.the_rest(self._rules) if has else None, secret(rest))
        return [*for_purpose(say.so_far(self._rules), has), *rest]

    def _centre(self) -> bool:
        """In a 3×3 square, the centre gives the total, or the total gives the centre."""
        finds_total = self._order == 3 and self._total is None and self.numbers[4] is not None
        finds_centre = self._order == 3 and self._known_total() is not None
        if not (finds_total or (finds_centre and self.numbers[4] is None)):
            return False
        self._prove_centre()
        middle, total, rules = self._answers[4], self._true_total, self._rules
        maths = arithmetic.multiplied([middle] * 3 if rules.product else [3, middle], total)
        if finds_total:
            return self._find_total("centre", say.total_from_centre(rules), maths, spot=4)
        maths = maths if rules.product else arithmetic.divided(total, 3, middle)
        return self._fill("centre", 4, say.centre_from_total(rules), secret(maths))

    def _prove_centre(self) -> None:
        if not self._centre_proven:
            names = self._total_letter, self._centre_letter
            for heading, maths, lines in centre.centre_proof(*names, self._rules.product):
                why = (
                    Message("First, a rule for every 3×3 magic square.")
                    if len(lines) == 1
                    else None
                )
                self._write("proof", Paragraph(why, heading), maths, lines)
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
        self._fill("hint", step.spot, wording.why(step), (), lines_of(step))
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
            self._total, said = sums[line], say.found_total(sums[line], self._rules)
            maths = secret(self._letters.collected([*map(self._cell, self._lines[line])]))
            return self._write("algebra", say.full_line(line), maths, [line], result=said)
        total = self._total.given(self._letters.values)
        sizes = {line: len((made - total).weights) for line, made in sums.items() if made != total}
        if not sizes or min(sizes.values()) > most_letters:
            return False
        line = min(sizes, key=sizes.__getitem__)
        why = Message("{line:capital} must make the total.", line=line)
        maths = [*self._collected(line), *self._total_so_far()]
        return self._equate(why, maths, sums[line], total, [line])

    def _two_lines(self) -> bool:
        """An equation in one letter that leaves out the total, which may have another."""
        sums = self._full_sums() if self._algebra else {}
        for line, other in combinations(sums, 2):
            if len((sums[line] - sums[other]).weights) == 1:
                why = Message("{line:capital} must match {other}.", line=line, other=other)
                maths = [*self._collected(line), *self._collected(other)]
                return self._equate(why, maths, sums[line], sums[other], [line, other])
        if self._order != 3 or 4 not in self._algebra:
            return False
        for line, made in sums.items():
            three = self._algebra[4].given(self._letters.values) * 3
            if len((made - three).weights) == 1:
                self._prove_centre()
                why = Message("{line:capital} must make three times the centre.", line=line)
                maths = [*self._collected(line), *self._three_centres()]
                return self._equate(why, maths, made, three, [line], 4)
        return False

    def _centre_in_letters(self) -> bool:
        if self._order != 3 or 4 not in self._algebra:
            return False
        three = self._algebra[4].given(self._letters.values) * 3
        if self._total and self._total.given(self._letters.values) == three:
            return False
        self._prove_centre()
        why, maths = say.total_from_centre(self._rules), self._three_centres()
        if self._total:
            maths += self._total_so_far()
            return self._equate(why, maths, three, self._total.given(self._letters.values), spot=4)
        self._total, said = three, say.found_total(three, self._rules)
        return self._write("algebra", why, secret(maths), spot=4, result=said)

    def _three_centres(self) -> list[Equation]:
        middle = self._algebra[4].given(self._letters.values)
        is_bare = len(middle.terms) == 1 and middle.terms[0][1] > 0
        three = Equation([3, " × ", *([middle] if is_bare else ["(", middle, ")"])], [middle * 3])
        maths = self._letters.collected([self._algebra[4]])
        maths += [] if is_bare and middle.weights and middle.terms[0][1] == 1 else [three]
        return [line._replace(spots=(4,)) for line in maths]

    def _express(self) -> bool:
        for line, spots in self._lines.items():
            if self._total and len(empty := self._empty(line)) == 1:
                known, spot = self._letters.values, empty[0]
                cells = [self._cell(at) for at in spots if at != spot]
                total, has = self._total.given(known), self._sum(line)
                maths = self._total_so_far()
                if any(cell != cell.given(known) for cell in cells):
                    maths, cells = [*maths, *self._letters.collected(cells)], [has]
                maths += self._rest(total, cells, total - has)
                self._algebra[spot] = total - has
                if not (total - has).weights:
                    self.numbers[spot] = self._algebra.pop(spot).constant
                said = say.goes_in(total - has, divmod(spot, self._order))
                return self._write("algebra", say.last_blank(line), maths, [line], spot, said)
        return False

    def _name(self) -> bool:
        spot = busiest([self._empty(line) for line in self._lines])
        taken = {*self._names, *self._total_letter.weights, *self._centre_letter.weights}
        name = letter(centre.free_letter("xyzw", taken))
        if self._order == 3 and 4 in self._empty(CENTRE_LINES[0]):
            spot, name = 4, self._centre_letter
        self._names |= name.weights.keys()
        self._algebra[spot] = name
        return self._write("algebra", say.named(name, divmod(spot, self._order)), spot=spot)

    def _choose(self) -> None:
        spot = busiest([self._blanks(line) for line in self._lines])
        forced = divmod(spot, self._order) in self._solution.forced
        self._fill("choice", spot, say.chosen(self._answers[spot], forced))
