"""The sentences of a worked solution. Its sums stand on lines of their own."""

from collections.abc import Sequence

from magicgui.core.exact import Number
from magicgui.core.expression import Expression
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


def found_total(total: Number | Expression, rules: Rules) -> Words:
    shown = Message("So every line makes {total}.", total=total)
    if rules.product:
        shown = Message("So every line multiplies to {total}.", total=total)
    return TellsTotal(shown, Message("Now we know what every line must make."))


def using(numbers: Sequence[Number]) -> Words:
    return Message("We use {numbers}.", numbers=reasons.numbers_named(sorted(numbers)))


def full_line(line: Line) -> Words:
    return Message("{line:capital} is full.", line=line)


def last_blank(line: Line, has_letter: bool = False) -> Words:
    if has_letter:
        return Message("{line:capital} has one unknown number.", line=line)
    return Message("{line:capital} has one blank.", line=line)


def so_far(rules: Rules) -> Words:
    return Message("Multiply what is there.") if rules.product else Message("Add up what is there.")


def the_rest(rules: Rules) -> Words:
    if rules.product:
        return Message("Divide the product by that.")
    return Message("Take that from the total.")


def look_at(lines: Sequence[Line]) -> Words:
    if not 1 <= len(lines) <= 2:
        return Message("Look at what is lit.")
    return Message("Look at {where}.", where=listed(line.name for line in lines))


def look_at_last_blank(line: Line) -> Words:
    return Paragraph(look_at([line]), Message("It has only one blank."))


def centre_from_total(rules: Rules) -> Words:
    if rules.product:
        return Message("The centre is the cube root of the product.")
    return Message("The centre is a third of the total.")


def total_from_centre(rules: Rules) -> Words:
    if rules.product:
        return Message("The product is the centre cubed.")
    return Message("The total is three times the centre.")


def named(name: Expression, cell: Cell) -> Words:
    facts = {"name": name, "place": place(cell)}
    return Message("No line gives a number yet, so write {name} in {place}.", **facts)


def chosen(value: Number, forced: bool) -> Words:
    if forced:
        return Message(
            "Any number but {value} here would leave the square with no answer.",
            value=value,
        )
    return Message(
        "We cannot work out a blank yet, so we choose a number: {value} will work.", value=value
    )


def goes_in(value: Number | Expression, cell: Cell) -> Words:
    return Message("So {number} goes in {place}.", number=value, place=place(cell))
