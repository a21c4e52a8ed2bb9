"""Exact numbers: how they are read, and how they are written."""

import math
import numbers
import re
import unicodedata
from collections.abc import Callable
from decimal import Decimal
from fractions import Fraction
from typing import Any

from magicgui.core.errors import InputError, quoted
from magicgui.core.language import current_language
from magicgui.core.text import tr

MAX_DIGITS = 100

Number = int | Fraction

_PLAIN_SIGNS = str.maketrans("−–—‐‑‒﹣－＋．，／⁄٫。", "--------+.,//..")
_DECIMAL = re.compile(r"(\d*)(?:([.,])(\d*))?(?:[eE]([+-]?\d+))?")
_FRACTION = re.compile(r"(?:(\d+)\s+)?(\d+)\s*/\s*(\d+)")
_FRACTION_SIGN = re.compile("[¼-¾⅐-⅞]")


def _decimal_places(denominator: int) -> int | None:
    """How many places a fraction takes as a decimal, or None if it never ends."""
    if pow(10, denominator.bit_length(), denominator):
        return None
    places = 0
    while denominator > 1:
        denominator //= math.gcd(denominator, 10)
        places += 1
    return places


def _staying_decimal(operation: Callable[..., Any]) -> Any:
    def method(*operands: Any) -> Any:
        result = operation(*operands)
        return DecimalFraction(result) if isinstance(result, Fraction) else result

    return method


class DecimalFraction(Fraction):
    """A fraction that was written as a decimal, so that 0.1 + 0.2 shows as 0.3, not as 3/10."""

    __slots__ = ()
    __add__ = _staying_decimal(Fraction.__add__)
    __radd__ = _staying_decimal(Fraction.__radd__)
    __sub__ = _staying_decimal(Fraction.__sub__)
    __rsub__ = _staying_decimal(Fraction.__rsub__)
    __mul__ = _staying_decimal(Fraction.__mul__)
    __rmul__ = _staying_decimal(Fraction.__rmul__)
    __truediv__ = _staying_decimal(Fraction.__truediv__)
    __rtruediv__ = _staying_decimal(Fraction.__rtruediv__)
    __neg__ = _staying_decimal(Fraction.__neg__)
    __abs__ = _staying_decimal(Fraction.__abs__)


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


def as_typed(value: Number) -> str:
    """The number for a cell or a field, as `typed_number` reads it back."""
    text = plain(value)
    return text.replace(".", current_language().decimal_mark) if "." in text else text


def to_json(value: Number | None) -> int | str | None:
    """A whole number as a number, any other as a string such as "17/2"."""
    if value is None:
        return None
    return int(value) if value.denominator == 1 else plain(Fraction(value))


def typed_number(text: str) -> Number:
    """A number as the user types it in the language. A file is read the same in every language."""
    return parse_number(text, current_language().decimal_mark)


def parse_number(text: str, decimal_mark: str = ".") -> Number:
    """Read 7, −7, 0.5, 0,5, 1e3, 17/2, 8 1/2 or 8½, in the digits of any script.

    Either mark makes a decimal, unless it is not the `decimal_mark` and could part thousands.
    """
    body = text.strip()
    if len(body) > 4 * MAX_DIGITS:
        raise _too_long(text)
    body = body.translate(_PLAIN_SIGNS)
    sign = -1 if body.startswith("-") else 1
    body = body[1:] if body.startswith(("+", "-")) else body
    body = _FRACTION_SIGN.sub(lambda m: " " + unicodedata.normalize("NFKC", m[0]), body)
    body = body.replace("⁄", "/").strip()
    if match := _FRACTION.fullmatch(body):
        whole, top, bottom = match.groups("0")
        if max(len(whole), len(top), len(bottom)) > MAX_DIGITS:
            raise _too_long(text)
        if int(bottom) == 0:
            raise InputError(tr("{text} divides by zero", text=quoted(text)))
        return simplest(sign * (int(whole) + Fraction(int(top), int(bottom))))
    match = _DECIMAL.fullmatch(body)
    if not match or not (match[1] or match[3]):
        raise InputError(tr("{text} is not a number", text=quoted(text)))
    whole, point, part, exponent = match.groups("")
    if point != decimal_mark and len(part) == 3 and len(whole) <= 3 and int(whole or 0):
        readings = {"whole": whole + part, "decimal": whole + (decimal_mark or point) + part}
        raise InputError(
            tr("{text} could mean {whole} or {decimal}", text=quoted(text), **readings)
        )
    shift = int(exponent or 0) - len(part)
    if max(len((whole + part).lstrip("0")) + max(shift, 0), -shift) > MAX_DIGITS:
        raise _too_long(text)
    digits = sign * int(whole + part)
    if shift >= 0:
        return int(digits * 10**shift)
    return simplest(DecimalFraction(digits, 10**-shift))


def as_number(value: object) -> Number:
    """Any Python or NumPy number, or its text, exactly. A float counts as the decimal it prints."""
    if isinstance(value, numbers.Integral) and not isinstance(value, bool):
        return int(value)
    if isinstance(value, Fraction):
        return simplest(value)
    return parse_number(str(value))


def _too_long(text: str) -> InputError:
    return InputError(
        tr("{text} is longer than the limit of {limit} digits", text=quoted(text), limit=MAX_DIGITS)
    )
