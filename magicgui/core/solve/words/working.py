"""The sentences of a worked solution."""

import math
from collections.abc import Mapping, Sequence

from magicgui.core.exact import Number, pretty, term
from magicgui.core.expression import Expression, equations
from magicgui.core.grid import Cell, Line, place
from magicgui.core.rules import Rules
from magicgui.core.solve.words import reasons
from magicgui.core.text import Message, Paragraph, TellsTotal, Words, listed


def given_total(total: Number, rules: Rules) -> Words:
    if rules.product:
        shown = Message("Every line must multiply to {total}.", total=total)
        return TellsTotal(shown, Message("Every line must multiply to the given product."))
    shown = Message("Every line must make {total}.", total=total)
    return TellsTotal(shown, Message("Every line must make the given total."))


def total_of_list(numbers: tuple[Number, ...], total: Number) -> Words:
    order = math.isqrt(len(numbers))
    using = Message("We use {numbers}.", numbers=reasons.numbers_named(sorted(numbers)))
    shown = Message(
        "They add up to {sum}, and the {order} rows share that equally, so every line "
        "makes {total}.",
        sum=order * total,
        order=order,
        total=total,
    )
    hidden = Message("Share their sum among the rows: that is the total.")
    return Paragraph(using, TellsTotal(shown, hidden))


def total_of_line(line: Line, numbers: list[Number], rules: Rules) -> Words:
    facts = {"line": line.name, "numbers": listed(numbers), "total": rules.combine(numbers)}
    hidden = Message("{line:capital} has {numbers}, and every line must match it.", **facts)
    shown = Message("{line:capital} has {numbers}, so every line makes {total}.", **facts)
    if rules.product:
        shown = Message(
            "{line:capital} has {numbers}, so every line multiplies to {total}.", **facts
        )
    return TellsTotal(shown, hidden)


def look_at(lines: Sequence[Line]) -> Words:
    if not 1 <= len(lines) <= 2:
        return Message("Look at what is lit.")
    return Message("Look at {where}.", where=listed(line.name for line in lines))


def look_at_last_blank(line: Line) -> Words:
    return Paragraph(look_at([line]), Message("It has only one blank."))


def last_blank(numbers: list[Number], total: Number, rules: Rules) -> Words:
    if not numbers:
        return Message("The one cell is a whole line.")
    has = rules.combine(numbers)
    facts = {"sum": rules.written(numbers), "has": has, "rest": rules.written_rest(total, has)}
    shown = Message("{sum} = {has}, and {rest}.", **facts)
    if len(numbers) == 1:
        shown = Message("{rest}.", **facts)
    hidden = Message("Take {numbers} from the total.", numbers=listed(numbers))
    if rules.product:
        hidden = Message("Divide the product by {numbers}.", numbers=listed(numbers))
    return TellsTotal(shown, hidden)


def in_line(line: Line, why: Words) -> Words:
    return Message("{line:capital}: {why}", line=line.name, why=why)


def look_at_centre() -> Words:
    return Message("Look at the centre. Four lines pass through it.")


def centre_line(turn: int, line: Line) -> Words:
    return [
        Message("Four lines pass through the centre. The first is {line}.", line=line.name),
        Message("The second is {line}.", line=line.name),
        Message("The third is {line}.", line=line.name),
        Message("The fourth is {line}.", line=line.name),
    ][turn]


def centre_proof(rules: Rules) -> Words:
    if rules.product:
        return Message(
            "These four lines use every cell once, as three rows do, and the centre three more "
            "times. So three centres multiply to the same as one line."
        )
    return Message(
        "These four lines make four totals. They use every cell once, which is three totals, and "
        "the centre three more times. So three centres make one total."
    )


def centre_of(total: Number, centre: Number, rules: Rules) -> Words:
    facts = {"total": total, "centre": centre}
    shown = Message("The centre is a third of the total, and {total} ÷ 3 = {centre}.", **facts)
    if rules.product:
        shown = Message("The centre is the cube root of {total}.", **facts)
    return TellsTotal(shown, Message("That settles the centre."))


def total_of_centre(centre: Number, rules: Rules) -> Words:
    facts = {"centre": centre, "term": term(centre), "total": rules.combine([centre] * 3)}
    shown = Message("The centre is {centre}, so every line makes 3 × {term} = {total}.", **facts)
    if rules.product:
        shown = Message(
            "The centre is {centre}, so every line multiplies to {centre} × {centre} × {centre} = "
            "{total}.",
            **facts,
        )
    return TellsTotal(shown, Message("That settles what every line must make."))


def three_centres(centre: Expression, total: Expression | None) -> Words:
    facts = {"centre": centre, "three": centre * 3, "total": total}
    shown = Message("The centre is {centre}, so every line makes {three}.", **facts)
    if total:
        shown = Message(
            "The centre is {centre}, and three centres make the total, so {three} = {total}.",
            **facts,
        )
    return TellsTotal(shown, Message("The centre is {centre}.", **facts))


def named(name: str, cell: Cell) -> Words:
    return Message(
        "No line gives a number yet, so write {name} in {place}.",
        name=name,
        place=place(cell),
    )


def total_in_letters(line: Line, total: Expression) -> Words:
    shown = Message(
        "{line:capital} makes {total}, so every line does.", line=line.name, total=total
    )
    return TellsTotal(shown, Message("Add up {line}: every line must match it.", line=line.name))


def expressed(line: Line, has: Expression, total: Expression, cell: Cell) -> Words:
    facts = {
        "line": line.name,
        "has": has,
        "total": total,
        "need": total - has,
        "place": place(cell),
    }
    return TellsTotal(
        Message(
            "{line:capital} has {has} so far and must make {total}, so {place} is {need}.", **facts
        ),
        Message("To finish {line}, {place} must be {need}.", **facts),
    )


def equation(line: Line, made: Expression, total: Expression) -> Words:
    return TellsTotal(
        Message(
            "{line:capital} must make the total, so {made} = {total}.",
            line=line.name,
            made=made,
            total=total,
        ),
        Message("{line:capital} must make the total.", line=line.name),
    )


def equal_lines(sums: Mapping[Line, Expression]) -> Words:
    (line, left), (other, right) = sums.items()
    facts = {"line": line.name, "other": other.name, "left": left, "right": right}
    return TellsTotal(
        Message("{line:capital} must match {other}, so {left} = {right}.", **facts),
        Message("{line:capital} must match {other}.", **facts),
    )


def line_of_three(line: Line, made: Expression, centre: Expression) -> Words:
    facts = {"line": line.name, "made": made, "three": centre * 3}
    return TellsTotal(
        Message("{line:capital} must make three times the centre, so {made} = {three}.", **facts),
        Message("{line:capital} must make three times the centre.", **facts),
    )


def cell_equation(written: Expression, value: Number) -> Words | None:
    if not written.constant and list(written.weights.values()) == [1]:
        return None
    return Message("Then {left} = {right}.", left=written, right=value)


def solved(name: str, value: Expression) -> Words:
    return Message("So {name} = {value}.", name=name, value=value)


def solved_by_cell(name: str, value: Expression) -> Words:
    return Message("That makes {name} = {value}.", name=name, value=value)


def known(letters: Mapping[str, Expression]) -> Words:
    return Message("We know that {letters}.", letters=listed(equations(letters)))


def substituted(written: Expression, letters: Mapping[str, Expression], value: Number) -> Words:
    if str(written) in letters:
        return known(letters)
    worked_out = f"{written} = {pretty(value)}"
    return Message("With {letters}, {sum}.", letters=listed(equations(letters)), sum=worked_out)


def letter_follows(
    name: str, old: Expression, letters: Mapping[str, Expression], new: Expression
) -> Words:
    worked_out = f"{name} = {old} = {new}"
    return Message("With {letters}, {sum}.", letters=listed(equations(letters)), sum=worked_out)


def total_of_letters(
    written: Expression, letters: Mapping[str, Expression], total: Number
) -> Words:
    facts = {"letters": listed(equations(letters)), "written": written, "total": total}
    shown = Message("With {letters}, every line makes {written} = {total}.", **facts)
    return TellsTotal(shown, Message("That settles what every line must make."))


def chosen(value: Number, forced: bool) -> Words:
    if forced:
        return Message(
            "There is no short reason here, but only {value} lets the square be finished.",
            value=value,
        )
    return Message("No line settles a blank now, so we choose: {value} will work.", value=value)


def goes_in(value: Number, cell: Cell) -> Words:
    return Message("So {number} goes in {place}.", number=value, place=place(cell))


def goes_here(value: Number) -> Words:
    return Message("So {value} goes here.", value=value)
