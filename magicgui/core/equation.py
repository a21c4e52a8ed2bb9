"""A line of working: one equation, held as values until it is written."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import NamedTuple

from magicgui.core.exact import Maths, Number, is_slashed, plain, pretty
from magicgui.core.expression import Expression
from magicgui.core.text import Words

_PLAIN_SIGNS = str.maketrans("−×÷", "-*/")


class Unsimplified(NamedTuple):
    """A fraction such as 8/12."""

    top: int
    bottom: int


Part = Number | Unsimplified | Expression | str  # Text is for signs and brackets.
Side = Sequence[Part]


class Equation(NamedTuple):
    left: Side
    right: Side
    why: Words | None = None  # the move that gives it
    goes_on: bool = False  # Its left is the right of the line above, so it is not written again.
    is_named: bool = False  # The move's name stays above it.
    spots: tuple[int, ...] = ()  # the cells that it comes from, if not all of its step's
    tells_total: bool = False

    @property
    def sides(self) -> tuple[Maths, Maths]:
        """As they stand before the equals sign, and from it on."""
        return Maths("" if self.goes_on else written(self.left)), Maths(f"= {written(self.right)}")

    def hiding(self, total: Number) -> "Equation":
        """With "?" wherever it would tell the total."""

        def hide(part: Part) -> Part:
            value = Fraction(*part) if isinstance(part, Unsimplified) else part
            return "?" if self.tells_total and value in (total, Expression(total)) else part

        return self._replace(left=[*map(hide, self.left)], right=[*map(hide, self.right)])

    @property
    def is_brief(self) -> bool:
        """Whether it is a whole sum of whole numbers."""
        parts = (*self.left, *self.right)
        return not self.goes_on and all(isinstance(part, int | str) for part in parts)

    @property
    def plain(self) -> str:
        """For programs: whole, in ASCII, the same in every language, and with no mixed numbers."""
        return f"{written(self.left, True)} = {written(self.right, True)}"


def written(side: Side, for_programs: bool = False) -> str:
    def spelt(part: Part, before: object) -> str:
        if isinstance(part, str):
            return part
        if isinstance(part, Unsimplified):
            return f"{pretty(part.top)}/{pretty(part.bottom)}"
        if isinstance(part, Expression):
            return part.plain if for_programs else str(part)
        if not for_programs:
            return pretty(part)
        return f"({plain(part)})" if before == " ÷ " and is_slashed(part) else plain(part)

    text = "".join(map(spelt, side, ["", *side]))
    return text.translate(_PLAIN_SIGNS) if for_programs else text


def joined(numbers: Iterable[Number], sign: str = "+") -> Side:
    """Such as 8 + (−1) + 6."""
    first, *others = numbers
    side: list[Part] = [first]
    for number in others:
        side += [f" {sign} ", "(", number, ")"] if number < 0 else [f" {sign} ", number]
    return side


def as_text(heading: str, lines: Sequence[Equation]) -> str:
    """To print or to copy, with the equals signs one under another."""
    sides = [line.sides for line in lines]
    width = max((len(left) for left, _ in sides), default=0)
    rows = [f"    {left:>{width}} {right}" for left, right in sides]
    end = max(map(len, rows), default=0)
    named = (
        f"{row:<{end}}    {line.why}" if line.is_named else row
        for row, line in zip(rows, lines, strict=True)
    )
    return "\n".join([heading, *named])
