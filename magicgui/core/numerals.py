"""Reading a number from its text, exactly."""

import math
import numbers
import re
import unicodedata
from fractions import Fraction

from magicgui.core.errors import InputError, quoted
from magicgui.core.exact import DecimalFraction, MixedFraction, Number, simplest
from magicgui.core.language import current_language
from magicgui.core.text import tr

MAX_DIGITS = 100

_PLAIN_SIGNS = str.maketrans("−–—‐‑‒﹣－＋．，／⁄٫。", "--------+.,//..")
_DECIMAL = re.compile(r"(\d*)(?:([.,])(\d*))?(?:[eE]([+-]?\d+))?")
_FRACTION = re.compile(r"(?:(\d+)\s+)?(\d+)\s*/\s*(\d+)")
_FRACTION_SIGN = re.compile("[¼-¾⅐-⅞]")
_POWER = re.compile(r"(?:\d++|\(-\d++\))(?:(?:\^|\*\*)\(?-?\d++\)?|⁻?[⁰¹²³⁴-⁹]++)")
GROUPED = re.compile(r"[+-]?[1-9]\d{0,2}([ ',.])(?:\d{2,3}\1)*\d{3}(?:(?!\1)[.,]\d+)?")

NUMBER = re.compile(
    r"[+-]? ?(?:"
    r"(?:\d++|\d{1,3}(?:[ ',.]\d{2,3})*[ ',.]\d{3})(?:[.,]\d*+)?(?:[eE][+-]?\d++)?"
    r"|[.,]\d++(?:[eE][+-]?\d++)?"
    r"|(?:\d++ )?\d++ ?[/⁄] ?\d++"
    rf"|\d*+ ?[¼-¾⅐-⅞]|{_POWER.pattern})(?<!,)"
)
"""What a cell looks like if it is a number. It may still have no value, as 1/0 has none."""

LETTER = r"[\dA-Za-z_À-ÖØ-öø-ӿ]"  # Not \w: Chinese puts no space between words and numbers.
IN_WORDS = (
    rf"(?<!{LETTER})(?<!\.)-?(?>{_POWER.pattern}|(?:\d++ ?)?[¼-¾⅐-⅞]|\d++(?:(?: \d++)?[/⁄]\d++"
    rf"|\.\d++|(?<!,\d)(?<!,\d\d),\d\d?(?!\d|,\d))?)(?!{LETTER}|[%^])"
)
"""A number in a sentence, where a space or a comma is more likely to part two numbers."""


def typed_number(text: str) -> Number:
    """A number as the user types it in the language. A file is read the same in every language."""
    return parse_number(text, current_language().decimal_mark)


def parse_number(text: str, decimal_mark: str = ".", *, is_sure: bool = False) -> Number:
    """Read 7, −7, 0.5, 0,5, 1e3, 17/2, 8 1/2, 8½, 2^3, 3² or 1 000, in the digits of any script.

    Either mark makes a decimal, unless it is not the `decimal_mark` and could part thousands.
    Then the number is refused, or if the caller `is_sure` of its mark, they are thousands.
    """
    body = text.strip()
    if len(body) > 4 * MAX_DIGITS:
        raise _too_long(text)
    body = body.translate(_PLAIN_SIGNS)
    sign = -1 if body.startswith("-") else 1
    body = body[1:] if body.startswith(("+", "-")) else body
    body = _FRACTION_SIGN.sub(lambda m: " " + unicodedata.normalize("NFKC", m[0]), body)
    body = body.replace("⁄", "/").strip()
    if _POWER.fullmatch(body):
        return sign * _power(body, text)
    if match := _FRACTION.fullmatch(body):
        return sign * _fraction(match, text)
    if grouped := GROUPED.fullmatch(body):
        is_clear = sum(map(body.count, ".,")) > 1 or grouped[1] in " '"
        if is_clear or (is_sure and grouped[1] != decimal_mark):
            body = body.replace(grouped[1], "")
    return _decimal(sign, body, decimal_mark, text)


def _power(body: str, text: str) -> Number:
    parts = re.findall(r"-?\d+|⁻?[⁰¹²³⁴-⁹]+", body)
    base, exponent = (int(parse_number(unicodedata.normalize("NFKC", part))) for part in parts)
    if abs(exponent) * math.log10(abs(base) or 1) >= MAX_DIGITS:
        raise _too_long(text)
    if not base and exponent <= 0:
        raise InputError(tr("{text} has no value", text=quoted(text)))
    return simplest(Fraction(base) ** exponent)


def _fraction(match: re.Match[str], text: str) -> Number:
    whole, top, bottom = match.groups("0")
    if max(len(whole), len(top), len(bottom)) > MAX_DIGITS:
        raise _too_long(text)
    if int(bottom) == 0:
        raise InputError(tr("{text} divides by zero", text=quoted(text)))
    kind = MixedFraction if int(whole) else Fraction
    return simplest(int(whole) + kind(int(top), int(bottom)))


def _decimal(sign: int, body: str, decimal_mark: str, text: str) -> Number:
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
