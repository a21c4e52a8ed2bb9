"""Sentences. Each is one whole template with named values, translated and filled in at the edge.

`tr` gives text at once. A `Message` waits until it is shown, so it can stand in a table or a
result. `tr`, `Message`, `Plural` and `Term` mark their templates for gettext, so each takes a
literal. A comment just above one that begins "Translators:" goes into the catalogues.

In a template, a number is typeset exactly, `{count:,}` groups its digits, and `{line:capital}`
gives a phrase a capital to begin a sentence.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import reduce
from string import Formatter

from magicgui.core.exact import Maths, pretty
from magicgui.core.language import current_language

MATHS_STARTS, MATHS_ENDS = "\ufdd0", "\ufdd1"  # Unicode keeps these for a program's own use.

_BETWEEN_MATHS = re.compile(f"{MATHS_ENDS}( [=+−×÷] ){MATHS_STARTS}")  # as in "{sum} = {made}"
_BARE_NUMBER = re.compile(f"{MATHS_STARTS}([\\d.,]*){MATHS_ENDS}")
_DECIMAL_COMMA = re.compile(r"\d,\d")


class Words:
    """Anything that can be put into words. `str` gives them, with nothing hidden."""

    def text(self, hide_total: bool = False, first: int = 1) -> str:
        """`first` is the number of the top row: programmers count from 0."""
        return self.filled(_Filler(hide_total, first))

    def marked(self, hide_total: bool = False, first: int = 1) -> str:
        """For a typesetter: the maths in it stands between `MATHS_STARTS` and `MATHS_ENDS`."""
        text = self.filled(_Filler(hide_total, first, marks=True))
        return _BARE_NUMBER.sub(r"\1", _BETWEEN_MATHS.sub(r"\1", text))

    def filled(self, filler: "_Filler") -> str:
        raise NotImplementedError

    def __str__(self) -> str:
        return self.text()


class Message(Words):
    def __init__(self, template: str, /, **values: object) -> None:
        self.template, self.values = template, values

    def filled(self, filler: "_Filler") -> str:
        return filler.format(self._translated(), **self.values)

    def _translated(self) -> str:
        return current_language().catalogue.gettext(self.template)

    def __repr__(self) -> str:
        return repr(self.text())


class Plural(Message):
    """A message whose form depends on `{count}`."""

    def __init__(self, one: str, many: str, /, count: int, **values: object) -> None:
        super().__init__(one, count=count, **values)
        self._many, self._count = many, count

    def _translated(self) -> str:
        return current_language().catalogue.ngettext(self.template, self._many, self._count)


class Term(Message):
    """Words that have two meanings in English, with the one that is meant here."""

    def __init__(self, meaning: str, template: str, /, **values: object) -> None:
        super().__init__(template, **values)
        self.meaning = meaning

    def _translated(self) -> str:
        return current_language().catalogue.pgettext(self.meaning, self.template)


@dataclass(frozen=True)
class TellsTotal(Words):
    """Words that give the total away, and what to say instead while a class is to find it."""

    shown: Words
    hidden: Words | None = None

    def filled(self, filler: "_Filler") -> str:
        words = self.hidden if filler.hide_total else self.shown
        return words.filled(filler) if words else ""


@dataclass(frozen=True)
class Index(Words):
    """A row's or a column's number. `position` counts from 0."""

    position: int

    def filled(self, filler: "_Filler") -> str:
        return str(self.position + filler.first)


@dataclass(frozen=True)
class Verbatim(Words):
    """Text that is finished already, such as a teacher's own."""

    said: str

    def filled(self, filler: "_Filler") -> str:
        return self.said


class Paragraph(Words):
    """Whole sentences, one after another."""

    def __init__(self, *sentences: Words | None) -> None:
        self.sentences = [sentence for sentence in sentences if sentence]

    def filled(self, filler: "_Filler") -> str:
        return joined_sentences(sentence.filled(filler) for sentence in self.sentences)


def joined_sentences(sentences: Iterable[str]) -> str:
    said = list(filter(None, sentences)) or [""]
    # Translators: one sentence after another. Leave out the space if your script has none.
    return reduce(lambda before, after: tr("{before} {after}", before=before, after=after), said)


def tr(template: str, /, **values: object) -> str:
    return Message(template, **values).text()


def translated(text: str) -> str:
    """Words from a file in resources/, which are no template."""
    return current_language().catalogue.gettext(text) if text else ""


def listed(items: Iterable[object], *, either: bool = False) -> Words:
    """Such as "1, 2 and 3"; or, with `either`, "1, 2 or 3". There is at least one item."""
    *others, last = items
    if not others:
        return Series([last])
    if either:
        return Message("{others} or {last}", others=Series(others), last=last)
    return Message("{others} and {last}", others=Series(others), last=last)


class Series(Words):
    """Such as "1, 2, 3". Where a comma is the decimal mark, "0,5; 1; 1,5"."""

    def __init__(self, items: Iterable[object]) -> None:
        self.items = list(items)

    def filled(self, filler: "_Filler") -> str:
        texts = [filler.format_field(item, "") for item in self.items] or [""]
        if current_language().decimal_mark == "," and any(map(_DECIMAL_COMMA.search, texts)):
            return "; ".join(texts)
        # Translators: one item of a list after another.
        return reduce(lambda before, item: tr("{before}, {item}", before=before, item=item), texts)


def formatted(value: float, format_spec: str = ",") -> str:
    """A count or a measurement, with the language's marks. An exact number takes `pretty`."""
    language = current_language()
    marks = {ord("."): language.decimal_mark, ord(","): language.thousands_mark}
    return format(value, format_spec).translate(marks)


def unmarked(marked: str) -> str:
    return marked.replace(MATHS_STARTS, "").replace(MATHS_ENDS, "")


@dataclass
class _Filler(Formatter):
    hide_total: bool
    first: int
    marks: bool = False

    def format_field(self, value: object, format_spec: str) -> str:
        if isinstance(name := getattr(value, "name", None), Words):  # such as a line's
            value = name
        if isinstance(value, Words):
            value = value.filled(self)
        elif isinstance(value, int | Fraction) and not format_spec:
            value = Maths(pretty(value))
        if self.marks and isinstance(maths := getattr(value, "maths", value), Maths):
            return MATHS_STARTS + maths + MATHS_ENDS
        if format_spec == "capital":
            return str(value)[:1].upper() + str(value)[1:]
        if isinstance(value, int | float):
            return formatted(value, format_spec)
        return format(value, format_spec)
