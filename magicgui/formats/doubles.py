"""Between exact numbers and the doubles in a spreadsheet, which keeps 15 digits of each."""

import math
from fractions import Fraction

from magicgui.core.errors import InputError
from magicgui.core.exact import Number, parse_number

_LARGEST = 10**15


def double_text(value: float) -> str:
    """What a spreadsheet's user means by a double: 0.3 for 0.1 + 0.2, and 1/3 for 0.333…"""
    if value.is_integer():
        return str(int(value))
    text = f"{value:.15g}"
    if math.isfinite(value) and 1e-3 < abs(value) < 1e6 and text != f"{value:.12g}":
        fraction = Fraction(value).limit_denominator(999)
        if f"{float(fraction):.15g}" == text:
            return str(fraction)
    return text


def as_double(value: Number) -> float | None:
    """The double that stands for the number, or None if a spreadsheet would change it."""
    if not -_LARGEST < value < _LARGEST:
        return None
    if value.denominator == 1:
        return int(value)
    try:
        return float(value) if parse_number(double_text(float(value))) == value else None
    except InputError:
        return None
