"""Numbers, lists and expressions as the fields of a code; and the same read back."""

import math
from fractions import Fraction

from magicgui.core.exact import DecimalFraction, Number, simplest, style_of
from magicgui.core.expression import Expression
from magicgui.core.solve.ranks import Run

Field = tuple[int, int]  # a value, and how many values it could have had

_LETTERS = "xyabc"
_MOST_WEIGHT = 5


def _whole_fields(whole: int) -> list[Field]:
    digits = reversed(str(whole)) if whole else ""
    return [*((int(digit) + 1, 11) for digit in digits), (0, 11)]


def number_fields(number: Number) -> list[Field]:
    fields = [(int(number < 0), 2), (int(isinstance(number, DecimalFraction)), 2)]
    return fields + _whole_fields(abs(number.numerator)) + _whole_fields(number.denominator - 1)


def run_fields(run: Run) -> list[Field]:
    """A run's start and step. They end a code, so those of 1..n² can be left out."""
    return [] if run == Run() else number_fields(run.start) + number_fields(run.step)


def list_fields(numbers: list[Number]) -> list[Field]:
    """The numbers in a common unit, each as the count of units by which it passes the least."""
    bottom = math.lcm(*(number.denominator for number in numbers))
    decimal = style_of(numbers) is DecimalFraction
    counts = [int(number * bottom) for number in numbers]
    least = min(counts, default=0)
    spread = max(counts, default=0) - least
    return [
        (int(least < 0), 2),
        (int(decimal), 2),
        *(field for whole in (abs(least), bottom - 1, spread) for field in _whole_fields(whole)),
        *((count - least, spread + 1) for count in counts),
    ]


def letter_fields(written: Expression | None) -> list[Field]:
    """A small multiple of one letter, and a number."""
    if written is None:
        return [(0, len(_LETTERS) + 1)]
    ((name, weight),) = written.weights.items()
    fields = [(_LETTERS.index(name) + 1, len(_LETTERS) + 1), (int(weight) - 1, _MOST_WEIGHT)]
    return fields + number_fields(written.constant)


class Fields:
    def __init__(self, packed: int) -> None:
        self.packed = packed

    def take(self, choices: int) -> int:
        self.packed, value = divmod(self.packed, choices)
        return value

    def whole(self) -> int:
        digit = self.take(11)
        return digit - 1 + 10 * self.whole() if digit else 0

    def _sign_and_style(self) -> tuple[int, type[Fraction]]:
        return -1 if self.take(2) else 1, DecimalFraction if self.take(2) else Fraction

    def number(self) -> Number:
        sign, style = self._sign_and_style()
        return simplest(style(sign * self.whole(), self.whole() + 1))

    def run(self) -> Run:
        return Run(self.number(), self.number()) if self.packed else Run()

    def numbers(self, count: int) -> list[Number]:
        sign, style = self._sign_and_style()
        least, bottom, spread = sign * self.whole(), self.whole() + 1, self.whole()
        return [simplest(style(least + self.take(spread + 1), bottom)) for _ in range(count)]

    def expression(self) -> Expression | None:
        if not (place := self.take(len(_LETTERS) + 1)):
            return None
        weights = {_LETTERS[place - 1]: self.take(_MOST_WEIGHT) + 1}
        return Expression(self.number(), weights)
