"""Letters in cells: linear expressions such as 2x, x+2, c−a−b or n/2, read and held exactly.

sum      product, then any number of + product or − product
product  factor, then any number of × factor, / factor, or a letter or bracket with no sign
factor   a number, a letter, (sum), or a sign and a factor
"""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction

from magicgui.core.errors import InputError, quoted
from magicgui.core.exact import Maths, Number, improper, plain, pretty, simplest
from magicgui.core.grid import Cell, in_cell
from magicgui.core.numerals import parse_number, typed_number
from magicgui.core.text import tr

MAX_LENGTH = 100

_PLAIN_SIGNS = str.maketrans("−–—‐‑‒－＋×·⋅∗÷⁄／（）[]", "-------+****///()()")
_LETTER = "[A-Za-zΑ-Ωα-ωА-я]"
_TOKEN = re.compile(r"\d*[¼-¾⅐-⅞]|\d*[.,]\d+|\d+|\S")
_SHAPE = re.compile(rf"(?:{_LETTER}(?!{_LETTER}|\s*[\d.,]|\s+{_LETTER})|[-+*/()^√²³\d.,¼-¾⅐-⅞\s])+")


@dataclass(frozen=True)
class Expression:
    """constant + Σ weight × letter. No weight is 0."""

    constant: Number = 0
    weights: Mapping[str, Number] = field(default_factory=dict)

    def __add__(self, other: "Expression") -> "Expression":
        letters = {**self.weights, **other.weights}
        sums = {key: self.weights.get(key, 0) + other.weights.get(key, 0) for key in letters}
        weights = {letter: simplest(weight) for letter, weight in sums.items() if weight}
        return Expression(simplest(self.constant + other.constant), weights)

    def __mul__(self, factor: Number) -> "Expression":
        weights = {key: simplest(weight * factor) for key, weight in self.weights.items() if factor}
        return Expression(simplest(self.constant * factor), weights)

    def __sub__(self, other: "Expression") -> "Expression":
        return self + other * -1

    def __hash__(self) -> int:
        return hash((self.constant, frozenset(self.weights.items())))

    def given(self, values: Mapping[str, "Expression"]) -> "Expression":
        """With these letters replaced."""
        terms = (values.get(key, letter(key)) * weight for key, weight in self.weights.items())
        return sum(terms, Expression(self.constant))

    @property
    def terms(self) -> list[tuple[str, Number]]:
        """Each letter with its weight, and "" with the constant. Those to take away come last."""
        terms = sorted(self.weights.items())
        if self.constant or not terms:
            terms.append(("", self.constant))
        return sorted(terms, key=lambda term: term[1] < 0)

    @property
    def compact(self) -> Maths:
        """With no spaces, for a cell or a margin."""
        return Maths(self._written("", lambda number: pretty(improper(number))))

    @property
    def plain(self) -> str:
        """For programs: the same in every language, with a plain minus."""
        return self._written(" ", plain).replace("−", "-")

    def __str__(self) -> str:
        """Such as "2x + 3" or "15 − n/2", which `parse_expression` reads back."""
        return self._written(
            " ", lambda number: pretty(improper(number) if self.weights else number)
        )

    @property
    def maths(self) -> Maths:
        return Maths(self)

    def _written(self, gap: str, spell: Callable[[Number], str]) -> str:
        (sign, first), *others = (
            (value, _term(spell(value), key) if key else spell(value).lstrip("−-"))
            for key, value in self.terms
        )
        rest = "".join(f"{gap}{'−' if weight < 0 else '+'}{gap}{text}" for weight, text in others)
        return ("−" if sign < 0 else "") + first + rest


def letter(name: str) -> Expression:
    return Expression(0, {name: 1})


def equations(letters: Mapping[str, Expression | Number]) -> list[Maths]:
    """Such as "x = 3", for each letter."""
    return [
        Maths(f"{name} = {value if isinstance(value, Expression) else pretty(value)}")
        for name, value in letters.items()
    ]


def _term(weight: str, name: str) -> str:
    top, bar, bottom = weight.lstrip("−-").partition("/")
    return ("" if top == "1" else top) + name + bar + bottom


def is_expression(text: str) -> bool:
    """Whether the text looks like algebra, linear or not. "five", "2nd" and "A1" do not."""
    if len(text) > MAX_LENGTH or not re.search(_LETTER, text):
        return False
    return bool(_SHAPE.fullmatch(text.translate(_PLAIN_SIGNS)))


def parse_expression(text: str) -> Expression:
    """Like `parse_number`, it refuses with a clause that `in_cell` can complete."""
    shown = quoted(text.strip())
    if len(text) > MAX_LENGTH:
        raise InputError(
            tr(
                "{text} is longer than the limit of {limit} characters",
                text=shown,
                limit=MAX_LENGTH,
            )
        )
    if re.search(r"[\^√²³]|\*\*|sqrt", text):
        raise InputError(tr("{text} has a power or a root, so it is not linear", text=shown))
    if re.search(_LETTER * 2, text):
        raise InputError(
            tr("{text} is a word, or multiplies letters, so it is not linear", text=shown)
        )
    parser = _Parser(shown, _TOKEN.findall(text.translate(_PLAIN_SIGNS)))
    found = parser.sum()
    if parser.tokens:
        raise parser.unreadable()
    return found


def parse_letters(unknowns: Mapping[Cell, str]) -> dict[Cell, Expression]:
    """A grid's expressions. A bare x in several cells, with no other letter, marks blanks."""
    if len(unknowns) > 1 and {text.strip().lower() for text in unknowns.values()} == {"x"}:
        return {}
    found = {}
    for cell, text in sorted(unknowns.items()):
        try:
            found[cell] = parse_expression(text)
        except InputError as error:
            raise in_cell(cell, error) from None
    return found


@dataclass
class _Parser:
    shown: str
    tokens: list[str]

    def sum(self) -> Expression:
        found = self._product()
        while self._next() in ("+", "-"):
            found += self._product()
        return found

    def _product(self) -> Expression:
        found = self._factor()
        while self._next() in ("*", "/", "(") or self._next().isalpha():
            sign = self.tokens.pop(0) if self._next() in ("*", "/") else "*"
            other = self._factor()
            found = self._times(found, self._inverse(other) if sign == "/" else other)
        return found

    def _factor(self) -> Expression:
        token = self.tokens.pop(0) if self.tokens else ""
        if token in ("+", "-"):
            return self._factor() * (-1 if token == "-" else 1)
        if re.fullmatch(_LETTER, token):
            return letter(token)
        if token[-1:].isnumeric():
            return Expression(typed_number(token) if "," in token else parse_number(token))
        if token == "(":
            found = self.sum()
            if self._next() == ")":
                self.tokens.pop(0)
                return found
        raise self.unreadable()

    def _times(self, left: Expression, right: Expression) -> Expression:
        if left.weights and right.weights:
            raise InputError(tr("{text} multiplies letters, so it is not linear", text=self.shown))
        return right * left.constant if right.weights else left * right.constant

    def _inverse(self, divisor: Expression) -> Expression:
        if divisor.weights:
            raise InputError(tr("{text} divides by a letter, so it is not linear", text=self.shown))
        if not divisor.constant:
            raise InputError(tr("{text} divides by zero", text=self.shown))
        return Expression(Fraction(1) / divisor.constant)

    def _next(self) -> str:
        return self.tokens[0] if self.tokens else ""

    def unreadable(self) -> InputError:
        return InputError(
            tr("{text} is not a number, or an expression such as 2x + 1", text=self.shown)
        )
