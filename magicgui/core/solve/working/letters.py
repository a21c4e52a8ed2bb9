"""Equations solved a named move at a time, and the letters that have been solved for."""

from collections.abc import Sequence
from fractions import Fraction

from magicgui.core.equation import Equation, joined
from magicgui.core.exact import Number, is_slashed
from magicgui.core.expression import Expression, equations, letter
from magicgui.core.solve.working import arithmetic
from magicgui.core.text import Message, TellsTotal, Words, listed


class SolvedLetters:
    def __init__(self) -> None:
        self.values: dict[str, Expression] = {}  # as numbers, or in other letters

    def collected(self, cells: Sequence[Expression]) -> list[Equation]:
        """Their sum, with what is known put in."""
        names = sorted({name for cell in cells for name in cell.weights} & self.values.keys())
        if not names:
            return arithmetic.added(cells, sum(cells, Expression()))
        known = {name: self.values[name] for name in names}
        if [*cells] == [letter(names[0])]:
            return [Equation(cells, [known[names[0]]], _put_in(known))]
        return arithmetic.substituted(cells, known, _put_in(known))

    def solve(self, left: Expression, right: Expression) -> list[Equation]:
        """Solve for one letter, and bring up to date each that was written with it."""
        zero = left - right
        name = min(reversed(list(zero.weights)), key=lambda key: abs(zero.weights[key]) != 1)
        found = {name: letter(name) - zero * (1 / Fraction(zero.weights[name]))}
        moves = _moves(left, right, name, found[name])
        lines = [Equation([left], [right]), *moves]
        if moves and not any(side.given(found).weights for side in (left, right)):
            lines += _check(left, right, found)
        for key, old in self.values.items():
            if name in old.weights:
                self.values[key] = old.given(found)
                follows = arithmetic.substituted([old], found, _put_in(found))
                lines += [Equation([letter(key)], [old]), *_going_on(follows)]
        self.values |= found
        return lines


def _put_in(known: dict[str, Expression]) -> Words:
    return Message("We know that {letters}.", letters=listed(equations(known)))


def _going_on(lines: list[Equation]) -> list[Equation]:
    return [line._replace(goes_on=True) for line in lines]


def _moves(left: Expression, right: Expression, name: str, answer: Expression) -> list[Equation]:
    """The letter stays on the side that has more of it."""
    lines: list[Equation] = []

    def write(why: Words) -> None:
        lines.append(Equation([left], [right], why, is_named=True))

    fewer = min(left, right, key=lambda side: side.weights.get(name, 0))
    other = right if fewer is left else left
    is_alone = len(fewer.terms) == 1 and name not in other.weights  # as in −2x = 6
    if not is_alone and (weight := fewer.weights.get(name)):
        left, right = (side - letter(name) * weight for side in (left, right))
        write(_taking(letter(name) * weight, weight))
    if name in right.weights:
        left, right = right, left
        write(Message("Swap the sides."))
    for key, weight in left.terms:
        if key != name:
            term = letter(key) * weight if key else Expression(weight)
            _, sums = arithmetic.taken_from(right, [term], right - term)
            left, right = left - term, right - term
            if not key and any(map(is_slashed, (weight, right.constant))) and len(sums) > 1:
                lines += [Equation([left], sums[0].left, _taking(term, weight), is_named=True)]
                lines += _going_on(sums)
            else:
                write(_taking(term, weight))
    weight = left.weights[name]
    if is_slashed(weight):
        by, weight = weight.denominator, weight.numerator
        left, right = left * by, right * by
        write(Message("Multiply both sides by {by}.", by=by))
    if weight != 1:
        why = Message("Divide both sides by {by}.", by=weight)
        sums = [] if right.weights else arithmetic.divided(right.constant, weight, answer.constant)
        if len(sums) > 1:
            lines += [
                Equation([letter(name)], joined([right.constant, weight], "÷"), why, False, True)
            ]
            return lines + _going_on(sums)
        left, right = letter(name), answer
        write(why)
    return lines


def _taking(term: Expression, weight: Number) -> Words:
    if weight < 0:
        return Message("Add {term} to both sides.", term=term * -1)
    return Message("Take {term} from both sides.", term=term)


def _check(left: Expression, right: Expression, found: dict[str, Expression]) -> list[Equation]:
    why = Message("Check with {letters}.", letters=listed(equations(found)))
    sides = (side for side in (left, right) if side.weights and side != letter(*found))
    lines = [line for side in sides for line in arithmetic.substituted([side], found, why)]
    if lines:
        made = left.given(found).constant
        agreed = TellsTotal(Message("Both sides make {made}, so it is right.", made=made))
        lines[0], lines[-1] = lines[0]._replace(is_named=True), lines[-1]._replace(why=agreed)
    return lines
