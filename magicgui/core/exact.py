"""Exact numbers, and how they are written. `numerals.py` reads them."""

import math
from collections.abc import Callable, Iterable
from decimal import Decimal
from fractions import Fraction
from typing import Any

from magicgui.core.language import current_language

Number = int | Fraction


def _decimal_places(denominator: int) -> int | None:
    """How many places a fraction takes as a decimal, or None if it never ends."""
    if pow(10, denominator.bit_length(), denominator):
        return None
    places = 0
    while denominator > 1:
        denominator //= math.gcd(denominator, 10)
        places += 1
    return places


def _keeping_style(operation: Callable[..., Any]) -> Any:
    def method(self: Fraction, *others: Any) -> Any:
        result = operation(self, *others)
        return type(self)(result) if isinstance(result, Fraction) else result

    return method


class _Styled(Fraction):
    """A fraction that remembers how it was written, and passes that on to what follows from it."""

    __slots__ = ()
    __add__ = _keeping_style(Fraction.__add__)
    __radd__ = _keeping_style(Fraction.__radd__)
    __sub__ = _keeping_style(Fraction.__sub__)
    __rsub__ = _keeping_style(Fraction.__rsub__)
    __mul__ = _keeping_style(Fraction.__mul__)
    __rmul__ = _keeping_style(Fraction.__rmul__)
    __truediv__ = _keeping_style(Fraction.__truediv__)
    __rtruediv__ = _keeping_style(Fraction.__rtruediv__)
    __neg__ = _keeping_style(Fraction.__neg__)
    __abs__ = _keeping_style(Fraction.__abs__)


class DecimalFraction(_Styled):
    """So that 0.1 + 0.2 shows as 0.3, not as 3/10."""

    __slots__ = ()


class MixedFraction(_Styled):
    """So that 1 1/4 shows so, and not as 5/4. Files and JSON always have 5/4."""

    __slots__ = ()

    def __repr__(self) -> str:
        return repr(Fraction(self))


class Maths(str):
    """Text that is all maths, such as "2x + 1/2". In a sentence it is set as such, in one piece."""

    __slots__ = ()


def style_of(numbers: Iterable[Number | None]) -> type[Fraction]:
    """The type for a fraction that follows from these numbers."""
    kinds = set(map(type, numbers))
    return next((kind for kind in (DecimalFraction, MixedFraction) if kind in kinds), Fraction)


def as_mixed(value: Number) -> Number:
    return simplest(MixedFraction(value))


def improper(value: Number) -> Number:
    """1 1/4 as 5/4."""
    return Fraction(value) if isinstance(value, MixedFraction) else value


def is_slashed(value: Number) -> bool:
    """Whether it is written as a fraction, and not as a whole number or a decimal."""
    is_decimal = isinstance(value, DecimalFraction) and _decimal_places(value.denominator)
    return value.denominator > 1 and not is_decimal


def simplest(value: Number) -> Number:
    """An int where the value is whole."""
    return value.numerator if value.denominator == 1 else value


def plain(value: Number) -> str:
    """The number in ASCII, as `parse_number` reads it back: 17, -8.5 or 17/2."""
    # Through Decimal, because str() refuses the very long ints that sums of fractions can reach.
    top, bottom = int(value.numerator), value.denominator
    if bottom == 1:
        return str(top if top.bit_length() < 1000 else Decimal(top))
    places = _decimal_places(bottom) if isinstance(value, DecimalFraction) else None
    if places is None:
        return f"{Decimal(top)}/{Decimal(bottom)}"
    return format(Decimal(f"{Decimal(top * 10**places // bottom)}e-{places}"), "f")


def pretty(value: Number, *, signed: bool = False) -> str:
    """The number for a reader, with a true minus sign and the language's decimal mark."""
    return ("+" if signed and value > 0 else "") + as_typed(value).replace("-", "−")


def term(value: Number) -> str:
    """The number as it is written after a sign such as + or ×: in brackets, if it is negative."""
    return f"({pretty(value)})" if value < 0 else pretty(value)


def joined_terms(terms: list[str], sign: str = "+", most: int = 10) -> Maths:
    """Such as "8 + 1 + 6". A sum of more terms than `most` loses its middle."""
    return Maths(f" {sign} ".join(terms if len(terms) <= most else [*terms[:4], "…", terms[-1]]))


def as_typed(value: Number) -> str:
    """The number for a cell or a field, as `typed_number` reads it back."""
    if isinstance(value, MixedFraction) and abs(value) > 1 and value.denominator > 1:
        return f"{plain(math.trunc(value))} {plain(abs(value) % 1)}"
    text = plain(value)
    return text.replace(".", current_language().decimal_mark) if "." in text else text


def to_json(value: Number | None) -> int | str | None:
    """A whole number as a number, any other as a string such as "17/2"."""
    if value is None:
        return None
    return int(value) if value.denominator == 1 else plain(Fraction(value))
