"""Sums, products and letters worked out a move to a line, as a pupil is taught to."""

import math
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from magicgui.core.equation import Equation, Part, Side, Unsimplified, joined, written
from magicgui.core.exact import MixedFraction, Number, improper, is_slashed, simplest
from magicgui.core.expression import Expression, letter
from magicgui.core.text import Message, Paragraph, Words

_SIMPLIFY = Message("Simplify the fraction.")


class Addend(NamedTuple):
    value: Number
    name: str = ""  # of its letter
    over: int = 0  # the denominator that it is written with, if that is not the lowest

    @property
    def part(self) -> Number | Unsimplified | Expression:
        if self.name:
            return letter(self.name) * self.value
        return Unsimplified(int(self.value * self.over), self.over) if self.over > 1 else self.value

    @property
    def denominator(self) -> int:
        return self.over or self.value.denominator

    def __neg__(self) -> "Addend":
        return self._replace(value=-self.value)


Value = Expression | Number
Group = Sequence[Addend]  # what one cell holds, or one bracket


def terms_of(written: Value) -> list[Addend]:
    if not isinstance(written, Expression):
        return [Addend(written)]
    return [Addend(value, name) for name, value in written.terms]


class Chain:
    """One thing written again and again, each time a move simpler."""

    def __init__(self, start: Side) -> None:
        self._last = start
        self.lines: list[Equation] = []

    def then(self, side: Side, why: Words | None = None) -> None:
        """A move that changes nothing takes no line."""
        if written(side) != written(self._last):
            self.lines.append(Equation(self._last, side, why, goes_on=bool(self.lines)))
            self._last = side

    def add_up(self, groups: Sequence[Group], less: Group = ()) -> list[Addend]:
        """From the `sum_of` these to their terms collected. A fraction is left unsimplified."""
        numbers = [term for group in (*groups, less) for term in group if not term.name]
        has_fractions = len(numbers) > 1 and any(t.over or is_slashed(t.value) for t in numbers)
        if has_fractions := has_fractions and (bool(less) or not _is_plain_mixed(numbers)):
            *groups, less = ([_as_fraction(term) for term in group] for group in (*groups, less))
            self.then(sum_of(groups, less), _to_fractions(term.value for term in numbers))
        terms = [*(term for group in groups for term in group), *(-term for term in less)]
        if not less or less[0].value:
            self.then(_flat(terms), _about_signs(less))
        over = 0
        if has_fractions:
            over = math.lcm(*(term.denominator for term in terms if not term.name))
            terms = [term if term.name else term._replace(over=over) for term in terms]
            self.then(_flat(terms), Message("Use a common denominator, {over}.", over=over))
        made = sum((letter(t.name) * t.value for t in terms if t.name), Expression())
        made += Expression(sum(term.value for term in terms if not term.name))
        result = [t if t.name or not t.value else t._replace(over=over) for t in terms_of(made)]
        why = _about_numerators(terms) if over else None
        self.then(_flat(result), Message("Collect like terms.") if made.weights else why)
        return result

    def simplify(self, answer: Value) -> None:
        """On to the answer as the grid has it, which may be a mixed number or a decimal."""
        terms = terms_of(answer)
        if any(isinstance(part, Unsimplified) for part in self._last):
            self.then(_flat([*map(_as_fraction, terms)]), _SIMPLIFY)
        is_mixed = any(is_slashed(term.value) for term in terms)
        mixed, decimal = Message("Write it as a mixed number."), Message("Write it as a decimal.")
        self.then(_flat(terms), mixed if is_mixed else decimal)

    def multiply(self, factors: Sequence[Number], answer: Number) -> None:
        if len(factors) > 1 and any(map(is_slashed, factors)):
            self.then(joined(map(Fraction, factors), "×"), _to_fractions(factors))
            why = Message("Multiply the numerators, and multiply the denominators.")
            if sum(map(is_slashed, factors)) == 1:
                why = Message("Multiply the numerator. The denominator stays.")
            self.then([_product(factors).part], why)
            self.simplify(answer)
        self.then([answer])


def _as_fraction(term: Addend) -> Addend:
    return term if term.name else term._replace(value=Fraction(term.value))


def _is_plain_mixed(terms: Group) -> bool:
    """Such as 1 + 1 2/3, where only the whole numbers need adding."""
    parts = [term for term in terms if term.denominator > 1]
    is_mixed = len(parts) == 1 and isinstance(parts[0].value, MixedFraction) and not parts[0].over
    return is_mixed and all(term.value >= 0 for term in terms)


def _to_fractions(numbers: Iterable[Number]) -> Words:
    if any(number.denominator > 1 and not is_slashed(number) for number in numbers):
        return Message("Write the decimals as fractions.")
    return Message("Turn each mixed number into a fraction.")


def _about_numerators(terms: Group) -> Words:
    if all(term.value >= 0 for term in terms[1:]):
        return Message("Add the numerators.")
    if all(term.value <= 0 for term in terms[1:]):
        return Message("Subtract the numerators.")
    return Message("Add and subtract the numerators.")


def _about_signs(less: Group) -> Words:
    if len(less) > 1:
        return Message("Take away each term in the bracket.")
    if less and less[0].value < 0:
        return Message("Taking away a negative is the same as adding.")
    return Message("Adding a negative is the same as taking away.")


def _product(factors: Sequence[Number]) -> Addend:
    over = math.prod(factor.denominator for factor in factors)
    return Addend(simplest(math.prod(factors)), over=over if any(map(is_slashed, factors)) else 0)


def _flat(terms: Group) -> Side:
    first, *others = terms
    signed = ((" − ", (-t).part) if t.value < 0 else (" + ", t.part) for t in others)
    return [first.part, *(part for pair in signed for part in pair)]


def sum_of(groups: Sequence[Group], less: Group = ()) -> Side:
    """Such as 3 + (−2) + x + 1, or 3k − (2k + 4)."""
    side = [*_flat(groups[0])]
    for sign, group in (*((" + ", group) for group in groups[1:]), (" − ", less)):
        if group and (group[0].value < 0 or (group is less and len(group) > 1)):
            side += [sign, "(", *_flat(group), ")"]
        elif group:
            side += [sign, *_flat(group)]
    return side


def added(cells: Iterable[Value], answer: Value) -> list[Equation]:
    groups = list(map(terms_of, cells))
    chain = Chain(sum_of(groups))
    chain.add_up(groups)
    chain.simplify(answer)
    return chain.lines


def taken_from(
    total: Value, cells: Sequence[Value], answer: Value
) -> tuple[list[Equation], list[Equation]]:
    """The cells added up, and then that taken from the total."""
    groups, whole = list(map(terms_of, cells)), terms_of(total)
    first = Chain(sum_of(groups))
    has = first.add_up(groups)
    # 14/12 is better left as it is, if it is then to be taken from quarters.
    if has[-1].over and (has[-1].over % whole[-1].denominator or whole[-1].denominator == 1):
        has = [term._replace(over=0, value=improper(term.value)) for term in has]
        first.then(_flat(has), _SIMPLIFY)
    second = Chain(sum_of([whole], has if len(groups) > 1 else groups[0]))
    second.add_up([whole], has if len(groups) > 1 else groups[0])
    second.simplify(answer)
    return first.lines if len(groups) > 1 else [], second.lines


def divided_out(
    product: Value, cells: Sequence[Value], answer: Value
) -> tuple[list[Equation], list[Equation]]:
    """The same for a line that multiplies, which has only numbers."""
    whole, rest, *factors = (terms_of(each)[0].value for each in (product, answer, *cells))
    has = simplest(math.prod(factors))
    return multiplied(factors, has), divided(whole, has, rest)


def shared(numbers: Sequence[Number], total: Number) -> list[Equation]:
    """The total of a square that holds these numbers."""
    order, whole = math.isqrt(len(numbers)), simplest(sum(numbers))
    first = for_purpose(Message("Add them all up."), added(numbers, whole) if order < 5 else [])
    why = Message("They add up to {sum}, which {order} rows share equally.", sum=whole, order=order)
    return [*first, *for_purpose(why, divided(whole, order, total), named=not first)]


def for_purpose(why: Words | None, lines: list[Equation], named: bool = False) -> list[Equation]:
    """The first line says what they are all for, before its own move."""
    if not (why and lines):
        return lines
    first = lines[0]._replace(why=why if named else Paragraph(why, lines[0].why), is_named=named)
    return [first, *lines[1:]]


def secret(lines: list[Equation]) -> list[Equation]:
    """They show "?" for it while a class is to find the total."""
    return [line._replace(tells_total=True) for line in lines]


def multiplied(factors: Sequence[Number], answer: Number) -> list[Equation]:
    chain = Chain(joined(factors, "×"))
    chain.multiply(factors, answer)
    return chain.lines


def divided(top: Number, bottom: Number, answer: Number) -> list[Equation]:
    chain = Chain(joined([top, bottom], "÷"))
    if any(map(is_slashed, (top, bottom))) and top != bottom:
        chain.then(joined(map(Fraction, (top, bottom)), "÷"), _to_fractions((top, bottom)))
        factors = Fraction(top), 1 / Fraction(bottom)
        why = Message(
            "To divide by {by}, multiply by {over}.", by=improper(bottom), over=factors[1]
        )
        chain.then(joined(factors, "×"), why)
        chain.multiply(factors, answer)
    chain.then([answer])
    return chain.lines


def substituted(
    cells: Sequence[Expression], values: Mapping[str, Expression], why: Words
) -> list[Equation]:
    """The sum of the cells, with values put in for their letters."""
    terms = [term for cell in cells for term in terms_of(cell)]
    chain, groups = Chain(_flat(terms)), list[Group]()
    put: list[Part] = []
    for index, term in enumerate(terms):
        value = values.get(term.name)
        sign = (" − " if index else "−") if term.value < 0 else " + " if index else ""
        size = -term.value if term.value < 0 else term.value
        if value is None:
            put += [sign, term._replace(value=size).part]
            groups[-1:] = [[*(groups[-1] if groups else ()), term]]
            continue
        inner = terms_of(value)
        is_bare = (len(inner) == 1 and inner[0].value >= 0) or (term.value == 1 and not index)
        put += [sign, *((size, " × ") if size != 1 else ())]
        put += _flat(inner) if is_bare else ["(", *_flat(inner), ")"]
        groups.append([_times(each, term.value) for each in inner])
    chain.then(put, why)
    if any(term.name in values and term.value != 1 for term in terms):
        is_product = any(term.name in values and abs(term.value) != 1 for term in terms)
        groups = [[term for group in groups for term in group]]
        chain.then(_flat(groups[0]), Message("Multiply first.") if is_product else None)
    chain.add_up(groups)
    chain.simplify(sum(cells, Expression()).given(values))
    return chain.lines


def _times(term: Addend, factor: Number) -> Addend:
    if term.name or abs(factor) == 1:
        return term._replace(value=term.value * factor)
    made = _product([factor, term.value])
    return made._replace(over=0) if made.value.denominator == 1 else made
