"""Between exact numbers and the doubles in a spreadsheet, which keeps 15 digits of each."""

import math
from fractions import Fraction

from magicgui.core.errors import InputError
from magicgui.core.exact import Number
from magicgui.core.numerals import parse_number

_LARGEST = 10**15


def double_text(value: float, largest: float = 0) -> str:
    """What a spreadsheet's user means by a double: 0.3 for 0.1 + 0.2, and 1/3 for 0.333…

    A difference keeps the error of its terms, so noise is judged by the `largest` number nearby.
    """
    if value.is_integer():
        return str(int(value))
    text = f"{value:.15g}"
    if not _is_long(value):
        return text
    noise = min(max(largest, abs(value)) * 4e-15, 1e-10)
    if largest and abs((short := round(value, int(-math.log10(noise)) - 4)) - value) <= noise:
        return str(int(short)) if short.is_integer() else f"{short:.15g}"
    fraction = Fraction(value).limit_denominator(999)
    is_near = f"{float(fraction):.15g}" == text or (largest and abs(fraction - value) <= noise / 4)
    return str(fraction) if is_near and 1e-3 < abs(value) < 1e6 else text


def _is_long(value: float) -> bool:
    return math.isfinite(value) and f"{value:.15g}" != f"{value:.12g}"


def as_double(value: Number) -> float | None:
    """The double that stands for the number, or None if a spreadsheet would change it."""
    if not -_LARGEST < value < _LARGEST:
        return None
    if value.denominator == 1:
        return int(value)
    text = double_text(double := float(value))
    if _is_long(double) and "/" not in text:
        return None  # beside a larger number, its last digits would pass for noise
    try:
        return double if parse_number(text) == value else None
    except InputError:
        return None
