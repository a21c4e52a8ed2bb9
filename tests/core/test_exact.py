from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from magicgui.core.errors import InputError
from magicgui.core.exact import plain, pretty
from magicgui.core.numerals import parse_number


@pytest.mark.parametrize(
    ("text", "value"),
    [("−7", -7), ("０４", 4), ("1e3", 1000), ("0,5", "1/2"), ("8 1/2", "17/2"), ("-8½", "-17/2")],
)
def test_spellings(text, value):
    assert parse_number(text) == Fraction(value)


@pytest.mark.parametrize("text", ["", "-", "²", "1/0", "1,000", "1e999999999", "9" * 101, "1_0"])
def test_refusals(text):
    with pytest.raises(InputError):
        parse_number(text)


def test_decimals_stay_decimals_and_fractions_fractions():
    assert plain(parse_number("0.1") + parse_number("0.2")) == "0.3"
    assert pretty(-parse_number("1/4")) == "−1/4"


@given(st.fractions(max_denominator=10**20, min_value=-(10**20), max_value=10**20))
def test_what_is_written_reads_back(value):
    assert parse_number(plain(value)) == parse_number(pretty(value)) == value
