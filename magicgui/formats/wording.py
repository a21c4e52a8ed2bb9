"""The total and the numbers to use, as a sentence states them in any language of the program."""

import re
from contextlib import suppress
from functools import cache
from math import isqrt

from magicgui.core.errors import InputError
from magicgui.core.exact import Number
from magicgui.core.numerals import IN_WORDS, LETTER, parse_number
from magicgui.core.rules import as_numbers
from magicgui.core.text import Term
from magicgui.formats.languages import in_every_language

# Translators: the entries marked "in a question" list the words that the program looks for.
# Give as many as your language needs, with commas between. * is any ending, and # any number.
_TOTAL = Term(
    "in a question: the total",
    "sum, sums, total, totals, totaling, totalling, constant*, magic number, target, add* to, "
    "add* up to",
)
_EVERY = Term("in a question: it is about every line", "magi*, each, every, all, with")
_BETWEEN = Term(
    "in a question: may stand between those and the total",
    "of, in, for, along, any, the, a, this, square, row*, column*, line*, diagonal*, and, or, is, "
    "are, be, must, should, will, equal*, to, of order #, #x#, # x #, #×#, # × #, s, m, "
    "numbers in each, numbers in every, numbers in any, numbers in a, numbers in all, "
    "numbers in the row*",
)
_NO_TOTAL = Term(
    "in a question: after a number that is no total",
    "is, of #, mark*, point*, ms, s, sec*, square*, and a, and one, times, more, less",
)
_USE = Term("in a question: use the numbers", "use, using, with, place, put, fill*, arrange")
_NOUN = Term("in a question: just before the numbers", "numbers, digits, integers, from")
_NOT = Term("in a question: do not use them", "not, *n't, never, without")
_TO = Term("in a question: 1 to 9", "to, through")
_AND = Term("in a question: 8 and 9", "and")
_PARITY = Term("in a question: even numbers", "even"), Term("in a question: odd numbers", "odd")

_MORE_TOTALS = (
    r"\b(?:\w*summe|somme|somm?a|сумма|(?:line|row|column|diagonal)s? (?:must |should )?"
    r"(?:make|equal)s?)\b"  # not translated
)
_MORE_BETWEEN = r"\b(?:ist|beträgt|est)\b"
_LONGEST = 1000


@cache
def any_word(term: Term) -> str:
    words = {word.strip() for word in re.split("[,，、]", ",".join(in_every_language(term)))}
    every = sorted(map(re.escape, filter(None, words)), key=lambda word: (-len(word), word))
    spaced, others = ([w for w in every if (w < "\u2e80") == side] for side in (True, False))
    pattern = "|".join([rf"(?<!{LETTER})(?:{'|'.join(spaced)})(?!{LETTER})", *others])
    return "(?i:" + pattern.replace(r"\*", r"\w*").replace(r"\#", r"\d+") + ")"


@cache
def _total_patterns() -> tuple[re.Pattern[str], re.Pattern[str]]:
    """The words with their totals, and what comes before if they are surely about every line."""
    between = f"{any_word(_BETWEEN)}|{any_word(_EVERY)}|{_MORE_BETWEEN}"
    return re.compile(
        rf"(?i)(?:{any_word(_TOTAL)}|{_MORE_TOTALS})(?:[\s,;:=|(\[\"/]|{between})*+"
        rf"({IN_WORDS}(?:(?:[\s,;]+|,?\s*{any_word(_AND)}\s*){IN_WORDS})*+)"
        rf"(?!\s*(?:[:=]\s*-?\d|[-+*×/]\s*\d|{any_word(_NO_TOTAL)}))"
    ), re.compile(rf"(?i)(?:^|[.!?:;(]|[^\w -~]|{any_word(_EVERY)})(?:\W|{between})*+$")


@cache
def _list_pattern(stated: bool) -> re.Pattern[str]:
    verb = rf"({any_word(_NOT)} ?)?{any_word(_USE)}(?:[^.\d]{{0,40}}?{any_word(_NOUN)})?"
    lead = (
        rf"{verb}(?:[\s,:\[{{(]|{'|'.join(map(any_word, (*_PARITY, _NOUN)))})*" if stated else "()"
    )
    return re.compile(
        rf"{lead}({IN_WORDS}(?:[-\d\s,;/.…⋯~¼-¾⅐-⅞]|{any_word(_AND)}|{any_word(_TO)})*)"
    )


def numbers_in(text: str, *, totals: bool = False) -> list[Number]:
    """7 and 1/2 is one number. With `totals`, those to offer as one: 1,500 is then 1500."""
    text = text[:_LONGEST]
    if totals:
        text = re.sub(r"(?<![\d.,])([1-9]\d?),(\d{3})(?!,?\d)", r"\1\2", text)
    text = re.sub(rf"(?<![\d/])(\d+) ?{any_word(_AND)} ?(?=\d+/\d)", r"\1 ", text)
    numbers = []
    for written in re.findall(
        IN_WORDS + (rf"(?!\s*{any_word(_NO_TOTAL)})" if totals else ""), text
    ):
        with suppress(InputError):
            numbers.append(parse_number(written))
    return numbers


def is_about_lines(text: str) -> bool:
    return bool(re.search(any_word(_EVERY), text[:_LONGEST]))


def stated_totals(text: str) -> dict[str, list[Number]]:
    """The totals in words such as "Each line adds up to 27" or "Row sums: 15 15 15"."""
    pattern, lead = _total_patterns()
    return {
        found[0]: numbers_in(found[1])
        for found in pattern.finditer(text[:_LONGEST])
        if lead.search(text[: found.start()][-80:]) or is_about_lines(found[0])
    }


def lists_in(text: str, *, stated: bool) -> dict[tuple[Number, ...], str]:
    """Each list or range, with its words. It is `stated` after such as "Use the numbers"."""
    lists: dict[tuple[Number, ...], str] = {}
    for found in _list_pattern(stated).finditer(text := text[:_LONGEST]):
        parities = [rest for rest, term in enumerate(_PARITY) if re.search(any_word(term), text)]
        listed = re.sub(any_word(_AND), ", ", re.sub(any_word(_TO), "..", found[2]))
        listed = re.sub(r"(?<!\.)\. .*|[^\d¼-¾⅐-⅞]+$", "", listed)  # the end of the sentence
        for mark in "" if found[1] else ".,":
            with suppress(InputError):
                numbers = as_numbers(re.sub(r"^(\d+) ?-+ ?(\d+)$", r"\1..\2", listed), mark)
                assert isinstance(numbers, tuple)
                halves = [tuple(n for n in numbers if n % 2 == rest) for rest in parities]
                lists |= dict.fromkeys(halves or [numbers], found[0])
    return lists


def order_asked(text: str) -> int:
    """The order of the square that words such as "Use the numbers 1 to 9" ask for, or else 0."""
    counts = map(len, lists_in(text, stated=True))
    return next((isqrt(count) for count in counts if isqrt(count) ** 2 == count > 4), 0)


def is_question(line: str) -> bool:
    """Whether a line names the numbers to use, and has too few others to hold a grid as well."""
    said = max(lists_in(line, stated=True).values(), key=len, default="")
    return (
        bool(said and order_asked(line))
        and len(re.findall(r"\d+|[?_]", line.replace(said, ""))) < 7
    )
