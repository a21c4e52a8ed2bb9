"""Why the total of a 3×3 square is three times its centre: four lines, and then two equations."""

from collections.abc import Collection
from typing import NamedTuple

from magicgui.core.equation import Equation, Side
from magicgui.core.expression import Expression, letter
from magicgui.core.grid import Line
from magicgui.core.solve.reason import CENTRE_LINES
from magicgui.core.text import Message, Words


class ProofStep(NamedTuple):
    heading: Words
    maths: list[Equation]
    lines: list[Line]  # laid down so far


def free_letter(choices: str, used: Collection[str]) -> str:
    others = (chr(code) for start in "aα" for code in range(ord(start), ord(start) + 25))
    return next(name for name in (*choices, *others) if name not in used)


def centre_proof(total: Expression, centre: Expression, product: bool) -> list[ProofStep]:
    """`total` and `centre` are the letters that stand for them."""
    first, second, third, fourth = CENTRE_LINES
    laid = [
        Message("Four lines pass through the centre. The first is {line}.", line=first),
        Message("The second is {line}.", line=second),
        Message("The third is {line}.", line=third),
        Message("The fourth is {line}.", line=fourth),
    ]
    heading = Message("Call the total {total} and the centre {centre}.", total=total, centre=centre)
    covers = Message(
        "The lines use every cell once, as three rows do, and the centre 3 more times."
    )
    cancel = Message("Take {term} from both sides.", term=total * 3)
    maths = [
        Equation([total * 4], [total * 3, " + ", centre * 3], covers, is_named=True),
        Equation([total], [centre * 3], cancel, is_named=True),
    ]
    if product:
        facts = {"total": total, "centre": centre}
        heading = Message("Call the product {total} and the centre {centre}.", **facts)
        cancel = Message("Divide both sides by {total} three times.", total=total)
        maths = [
            Equation(
                _times(*[total] * 4), _times(*[total] * 3, *[centre] * 3), covers, is_named=True
            ),
            Equation([total], _times(*[centre] * 3), cancel, is_named=True),
        ]
    steps = [ProofStep(said, [], CENTRE_LINES[: turn + 1]) for turn, said in enumerate(laid)]
    return [*steps, ProofStep(heading, maths, CENTRE_LINES)]


def letters_for(used: Collection[str]) -> tuple[Expression, Expression]:
    """T for the total and c for the centre, unless the grid has those."""
    return letter(free_letter("TSM", used)), letter(free_letter("cm", used))


def _times(*factors: Expression) -> Side:
    return [part for factor in factors for part in (" × ", factor)][1:]
