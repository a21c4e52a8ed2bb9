"""What the text of one cell looks like.

empty    nothing, which may be a blank or just a margin
number   it looks like one; whether it has a value is found out last
mark     it says "blank", as ? and None do
unknown  a letter, or an expression such as 2x+1
word     anything else
"""

import re
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from itertools import islice

from magicgui.core.errors import InputError
from magicgui.core.exact import Number
from magicgui.core.expression import is_expression
from magicgui.core.numerals import NUMBER, parse_number

_MARK = re.compile(
    r"\?+|_+|--?|[.×*·•□☐▢◻⬜]|\[ *[?_]* *\]|\( *\)"
    r"|(?i:none|null|nil|nan|<?n/?a>?|<br/?>|missing|undefined)"
)
_NO_ALGEBRA = re.compile(r"\d[oOl]|\d[eE][+-]\d\d|^[^(]*\)")  # slips such as 6o, and labels: a)
_SERIAL = re.compile(r"(\D+)\d+\W{0,2}|[^\W\d]\W?|\ufffd")
_TOTAL = re.compile(
    r"(?i:\b(?:totaa?l(?:s|es?|i|t)?|totaux|sums?|\w*summ[ae]n?|somm?[ae]?s?|sumas?|gesamt\w*"
    r"|razem|toplam|celkem|součet|összeg|jumlah|yhteensä|diag\w*|итого?|всего|сумм?а|σύνολο)\b)"
    r"|[合总總小][計计和]|합계|المجموع|סכום|^(?:[Σ∑和計=→⇒]|[-=]>)$"
)
_ENOUGH_TO_JUDGE = 40


def kind_of(cell: str) -> str:
    return _kind_of(cell[:500])


@lru_cache(4096)
def _kind_of(cell: str) -> str:
    # A number whose sign could not be decoded must be refused, not taken for a label.
    if NUMBER.fullmatch(cell.replace("\ufffd", "")):
        return "number"
    if _MARK.fullmatch(cell):
        return "mark"
    if is_expression(cell) and not _NO_ALGEBRA.search(cell):
        return "unknown"
    return "word" if cell else "empty"


def kinds(cells: Iterable[str]) -> Counter[str]:
    """How many of each kind there are among the first cells that are not empty."""
    return Counter(map(kind_of, islice(filter(None, cells), _ENOUGH_TO_JUDGE)))


def is_value(cell: str) -> bool:
    return kind_of(cell) not in ("word", "empty")


def number_in(cell: str) -> Number | None:
    try:
        return int(cell) if len(cell) < 50 and cell.isdecimal() else parse_number(cell)
    except InputError:
        return None


def names_a_total(cell: str) -> bool:
    return bool(_TOTAL.search(cell[:60]))


def stem(label: str) -> str | None:
    """What the labels of one series share: "Row " for "Row 2", and "" for a single letter."""
    match = kind_of(label) != "number" and _SERIAL.fullmatch(label[:60])
    return (match[1] or "") if match else None


def is_plain(text: str, others: bytes = b"\t") -> bool:
    """Whether the text holds only ASCII digits, minus signs and the other characters given."""
    return text.isascii() and not text.encode().translate(None, b"0123456789-" + others)
