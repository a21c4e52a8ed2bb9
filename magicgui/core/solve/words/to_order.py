"""What is said of a square made to order."""

from magicgui.core.exact import Number
from magicgui.core.grid import magic_constant
from magicgui.core.text import Message, Paragraph, Words, listed


def made(order: int, total: Number, positive: bool) -> Words:
    facts = {"total": total, "order": order, "least": magic_constant(order), "last": order**2}
    why: list[Words] = []
    if total % 1:
        why.append(
            Message("Whole numbers cannot add up to {total}, so it uses fractions.", **facts)
        )
    elif order == 3 and total % 3:
        why.append(
            Message(
                "The centre of a 3×3 square is a third of the total, and 3 does not divide "
                "{total}, so it uses thirds.",
                **facts,
            )
        )
    if not positive and not total % 1:
        why.append(
            Message(
                "The smallest different positive whole numbers, 1 to {last}, already make "
                "{least}, so it goes down to 0 or below.",
                **facts,
            )
        )
    said = Message("Every line makes {total}, with different positive whole numbers.", **facts)
    if why:
        said = Message("Every line makes {total}, with different numbers.", **facts)
    return Paragraph(said, *why)


def birthday(top: list[int], repeated: list[int], has_zero: bool) -> Words:
    said = Message("The top row is the date, and every line makes {total}.", total=sum(top))
    if repeated:
        why = Message(
            "It repeats {numbers}: with no negative numbers, no square for this date has fewer "
            "repeats.",
            numbers=listed(repeated),
        )
        return Paragraph(said, why)
    if has_zero and 0 not in top:
        return Paragraph(said, Message("For this date, the numbers can all differ only with a 0."))
    return Paragraph(said, Message("All the numbers are different."))


def changed(added: bool, amount: Number) -> Words:
    if added:
        return Message("Every cell had {amount} added.", amount=amount)
    return Message("Every cell was multiplied by {amount}.", amount=amount)


def changed_unevenly(each: int, some: int) -> Words:
    return Message(
        "One cell in each line had {some} added, and the others {each}, so that all stay whole.",
        each=each,
        some=some,
    )


def replaced(about: Words) -> Words:
    return Paragraph(
        Message("This is a new square, so that the numbers stay whole and different."), about
    )
