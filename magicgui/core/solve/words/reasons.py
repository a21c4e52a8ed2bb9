"""The solver's findings in words."""

from fractions import Fraction
from itertools import pairwise

from magicgui.core.exact import Number
from magicgui.core.expression import Expression, equations
from magicgui.core.grid import Grid, Line, place
from magicgui.core.rules import MAX_LIST_ORDER, NO_RULES
from magicgui.core.solve import findings
from magicgui.core.solve.ranks import ranked
from magicgui.core.solve.reason import Failure
from magicgui.core.solve.words.steps import StepWords
from magicgui.core.text import Message, Paragraph, Plural, Series, TellsTotal, Words, listed


def answer(found: findings.Outcome) -> Words:
    rule = _rule(found)
    if found.solutions == "none":
        verdict = Message("With {rule}, there is no solution.", rule=rule)
        return Paragraph(verdict, _obstacle(found))
    if found.square is None:
        return Message(
            "With {rule}, time ran out before a solution was found or ruled out.", rule=rule
        )
    if found.solutions == "unknown":
        return Message(
            "With {rule}, this is a solution, but time ran out before others could be ruled out.",
            rule=rule,
        )
    return (
        _in_letters(found, found.expressions)
        if found.expressions
        else _in_numbers(found, found.square)
    )


def _in_numbers(found: findings.Outcome, square: Grid) -> Words:
    rule, last = _rule(found), found.question.order**2
    said: list[Words] = [Message("With {rule}, there is exactly one solution.", rule=rule)]
    if found.solutions == "many" and found.numbers == "any":
        said = [
            Message(
                "With {rule}, there are endlessly many solutions, and this is one of them.",
                rule=rule,
            )
        ]
    elif found.solutions == "many":
        said = [
            Message(
                "With {rule}, there is more than one solution, and this is one of them.", rule=rule
            )
        ]
    if found.letters:
        said.append(Message("So {letters}.", letters=Series(equations(found.letters))))
    rules = found.question.rules
    total = rules.combine(square[0].tolist())
    if rules.total is None and rules.product:
        said.append(Message("Its product is {total}.", total=total))
    elif rules.total is None and found.numbers != "normal":
        said.append(Message("Its total is {total}.", total=total))
    cells = [] if found.listed else square.ravel().tolist()
    if repeats := sorted({value for value in cells if cells.count(value) > 1}):
        some = listed(repeats) if len(repeats) <= 4 else Message("several numbers")
        said.append(Message("It repeats {numbers}.", numbers=some))
    if found.solutions == "many" and (count := len(found.forced)):
        said.append(
            Plural(
                "One blank is the same in every solution.",
                "{count} blanks are the same in every solution.",
                count,
            )
        )
    elif found.solutions == "many" and found.all_tested:
        said.append(Message("No blank is the same in every solution."))
    if not found.all_tested:
        said.append(Message("Time ran out before every blank was tested for a second value."))
    if found.normal_failed and found.question.order > MAX_LIST_ORDER:
        said.append(
            Message("The search with 1 to n² stops at order {limit}.", limit=MAX_LIST_ORDER)
        )
    elif found.normal_failed:
        said.append(Message("The numbers 1 to {last} once each cannot finish it.", last=last))
    return Paragraph(*said)


def _in_letters(found: findings.Outcome, rows: list[list[Expression]]) -> Words:
    free = sorted({name for row in rows for e in row for name in e.weights})
    solved = equations({**found.letters, **found.related})
    return Paragraph(
        Message("There is a solution for every value of {letters}.", letters=listed(free)),
        Message("So {letters}.", letters=Series(solved)) if solved else None,
        TellsTotal(Message("Every line makes {total}.", total=sum(rows[0], Expression()))),
    )


def count(found: int | None, finished: bool, unlike: int | None) -> Words:
    if found is None:
        return Message("There are endlessly many solutions. List the numbers to count them.")
    if not finished:
        return Plural(
            "There is at least {count:,} solution.",
            "There are at least {count:,} solutions.",
            found,
        )
    if unlike:
        return Plural(
            "There is {count:,} solution ({unlike:,} apart from turns and flips).",
            "There are {count:,} solutions ({unlike:,} apart from turns and flips).",
            found,
            unlike=unlike,
        )
    return Plural("There is {count:,} solution.", "There are {count:,} solutions.", found)


def _rule(found: findings.Outcome) -> Words:
    rules = found.question.rules
    if found.listed:
        numbers = numbers_named(sorted(found.listed))
        return (
            Message("{numbers} and equal products", numbers=numbers) if rules.product else numbers
        )
    if rules.product and rules.total is not None:
        return Message("any positive numbers and a product of {total}", total=rules.total)
    if rules.product:
        return Message("any positive numbers and equal products")
    if rules.total is None:
        return Message("any numbers")
    return Message("any numbers and a total of {total}", total=rules.total)


def numbers_named(numbers: list[Number]) -> Words:
    steps = {after - before for before, after in pairwise(numbers)}
    facts = {"first": numbers[0], "last": numbers[-1]}
    if not steps:
        return Message("the number {first}", **facts)
    if steps == {1} and numbers[0].denominator == 1:
        return Message("the numbers {first} to {last} once each", **facts)
    if len(steps) == 1 and steps != {0}:
        return Message(
            "the numbers {first}, {second}, …, {last} once each", **facts, second=numbers[1]
        )
    return Message("the {count} listed numbers", count=len(numbers))


def _obstacle(found: findings.Outcome) -> Words:
    order, why, numbers = found.question.order, found.obstacle, found.listed or (1,)
    sums = {"sum": sum(numbers), "total": sum(numbers) / Fraction(order)}
    match why:
        case None:
            return Message(
                "A full search shows that however the unused numbers go in, some line is wrong."
            )
        case findings.Stranger(value, cell):
            return Message(
                "The {value} in {place} is not one of those numbers.",
                value=value,
                place=place(cell),
            )
        case findings.Repeat():
            return _repeat(why)
        case findings.OtherTotal():
            return Message("Those numbers make the total {made}, not {total}.", **why._asdict())
        case findings.OtherProduct(total):
            return Message("Those numbers cannot give every line the product {total}.", total=total)
        case findings.NoCentre(total):
            return Message(
                "They add up to {sum}, so each line makes {total} and the centre would be "
                "{centre}, which is not one of them.",
                **sums,
                centre=total / Fraction(3),
            )
        case findings.Uneven():
            return Message(
                "They add up to {sum}, so each line would make {total}, which no {order} of them "
                "do.",
                **sums,
                order=order,
            )
        case findings.Irrational(cell):
            return Message(
                "{place:capital} would have to be a root that no whole number or fraction equals.",
                place=place(cell),
            )
        case findings.Clash(lines):
            return _clash(lines, found.question.rules.product)
        case findings.WrongSum():
            return _wrong_product(why) if found.question.rules.product else _wrong_sum(why)
        case Failure() | findings.NoCase():
            every = Message("Every line must make {total}.", **sums)
            return Paragraph(every, _refuted(why, StepWords(order, *ranked(numbers))))
        case findings.Misplaced(value, cell):
            facts = {"value": value, "place": place(cell)}
            return Message(
                "The centre must be 5. A corner is on three lines, but 1, 3, 7 and 9 are each in "
                "only two sums that make 15. So the corners hold 2, 4, 6 and 8, and {value} "
                "cannot be in {place}.",
                **facts,
            )
        case findings.Unavailable():
            return _unavailable(why)
        case findings.Imbalance(sides, given, needed):
            return _imbalance(sides, given, needed)


def _refuted(why: Failure | findings.NoCase, steps: StepWords) -> Words:
    if isinstance(why, Failure):
        return Message("{clause:capital}.", clause=steps.failure(why))
    return steps.cases(why.spot, [], why.ways, why.failures)


def _repeat(why: findings.Repeat) -> Words:
    if len(why.cells) > 2:
        return Message("The grid has {value} more often than the list does.", value=why.value)
    facts = {"value": why.value, "first": place(why.cells[0]), "second": place(why.cells[1])}
    return Message("The number {value} is in {first} and again in {second}.", **facts)


def _clash(lines: list[Line], product: bool) -> Words:
    if product:
        return Message("No numbers give the right product in {lines}.", lines=listed(lines))
    return Message("No values of the letters give the right total in {lines}.", lines=listed(lines))


def _unavailable(why: findings.Unavailable) -> Words:
    facts = {"value": why.value, "place": place(why.cell), "total": why.total}
    if why.taken:
        return Message(
            "For every line to make {total}, {place} must be {value}, which is needed elsewhere.",
            **facts,
        )
    return Message(
        "For every line to make {total}, {place} must be {value}, which is not one of them.",
        **facts,
    )


def _wrong_sum(why: findings.WrongSum) -> Words:
    facts = why._asdict()
    against = Message("not {total}", **facts)
    if why.source:
        against = Message("but {source} adds up to {total}", **facts)
    if why.line:
        return Message("{line:capital} adds up to {made}, {against}.", **facts, against=against)
    return Message(
        "In a 3×3 magic square the total is three times the centre, so a centre of {centre} makes "
        "the total {made}, {against}.",
        **facts | {"against": against, "centre": why.made / Fraction(3)},
    )


def _wrong_product(why: findings.WrongSum) -> Words:
    facts = why._asdict()
    against = (
        Message("but {source} multiplies to {total}", **facts)
        if why.source
        else Message("not {total}", **facts)
    )
    if why.line:
        return Message("{line:capital} multiplies to {made}, {against}.", **facts, against=against)
    return Message(
        "In a 3×3 square the product is the cube of the centre, which is {made}, {against}.",
        **facts,
        against=against,
    )


def _imbalance(sides: list[dict[Line, int]], given: list[Number], total: Number | None) -> Words:
    facts = {"left": _named(sides[0]), "right": _named(sides[1])}
    if total is None:
        return Message(
            "{left:capital} on one side, and {right} on the other, hold the same blanks and must "
            "make the same "
            "sum. But their given numbers add up to {first} on one side and {second} on the other.",
            **facts | {"first": given[0], "second": given[1]},
        )
    wholes = (total * sum(side.values()) for side in sides)
    first, second = map(NO_RULES.written_rest, wholes, given)
    return Message(
        "{left:capital} on one side, and {right} on the other, hold the same blanks, which "
        "would have to add up to both {first} and {second}.",
        **facts | {"first": first, "second": second},
    )


def _named(side: dict[Line, int]) -> Words:
    in_order = sorted(side, key=lambda line: (line.kind != "row", len(line.kind), line.position))
    return listed(
        Plural("{line}", "{line} (counted {count} times)", side[line], line=line)
        for line in in_order
    )
