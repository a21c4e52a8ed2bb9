"""A question: a grid with blanks or letters, and the rules that it is to be finished by."""

import math
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from itertools import pairwise
from typing import Literal, NamedTuple

import numpy as np

from magicgui.core.equation import joined, written
from magicgui.core.errors import InputError, quoted
from magicgui.core.exact import Maths, Number, plain, pretty, simplest, term
from magicgui.core.expression import Expression, parse_letters
from magicgui.core.grid import Cell, Grid, in_cell
from magicgui.core.language import current_language
from magicgui.core.numerals import as_number, parse_number
from magicgui.core.text import Plural, tr

MAX_LIST_ORDER = 8  # the search keeps the unused numbers in one 64-bit word
MAX_ANY_ORDER = 12

Numbers = Literal["normal", "any"] | tuple[Number, ...]

_CHINESE_COMMAS = str.maketrans("，、；", ",,;")
_DECIMAL_POINT = re.compile(r"(?<=\d)\.(?=\d)")
_PARTED_WITHOUT_COMMAS = re.compile(
    r";|\d,?\s+[-−]?\d|^[^,]+,\d+\s*(?:\.{2,}|…|[-–—])[^,]+,\d+\s*$"
)
# A dash is a range in 1-9 and 1 - 9, but a minus in 1 -9.
_DOTS = re.compile(
    r"[\s,;]*(?:\.{2,}|[…⋯~～]+|\bto\b|\bthrough\b)[\s,;]*|(?<=\d)(?:[-–—]|\s+[-–—]\s)\s*"
)
# 1 1/2 is one number only where commas part the list.
_ITEM = re.compile(r"[-−]?\d+ [¼-¾⅐-⅞]|[^\s,;]+")
_ITEM_AMONG_COMMAS = re.compile(rf"[-−]?\d+ \d+/\d+(?= *(?:[,;]|$))|{_ITEM.pattern}")


class Rules(NamedTuple):
    numbers: Numbers | None = None  # None: 1..n² if that can work, and otherwise any
    total: Number | None = None
    product: bool = False  # lines are multiplied, and `total` is their product

    @property
    def sign(self) -> str:
        return "×" if self.product else "+"

    @property
    def listed(self) -> tuple[Number, ...]:
        """The numbers to use, if they are given one by one."""
        return self.numbers if isinstance(self.numbers, tuple) else ()

    def combine(self, numbers: Iterable[Number]) -> Number:
        """What these numbers make in a line."""
        return simplest(math.prod(numbers) if self.product else sum(numbers))

    def written(self, numbers: Iterable[Number]) -> Maths:
        """Such as "8 + (−1) + 6"."""
        return Maths(written(joined(numbers, self.sign)))

    def written_rest(self, whole: Number, part: Number) -> Maths:
        """What a line still needs, such as "15 − 10 = 5"."""
        sign, rest = ("÷", whole / Fraction(part)) if self.product else ("−", whole - part)
        return Maths(f"{pretty(whole)} {sign} {term(part)} = {pretty(rest)}")


NO_RULES = Rules()


@dataclass(frozen=True, eq=False)
class Question:
    grid: Grid
    rules: Rules = NO_RULES
    unknowns: Mapping[Cell, str] = field(default_factory=dict)  # the letters in blank cells

    @property
    def order(self) -> int:
        return len(self.grid)

    @cached_property
    def cells(self) -> list[Number | None]:
        return list(self.grid.ravel().tolist())

    @cached_property
    def algebra(self) -> dict[int, Expression]:
        """The expression in each spot that has one."""
        return {r * self.order + c: found for (r, c), found in parse_letters(self.unknowns).items()}

    def require_count(self) -> None:
        if isinstance(numbers := self.rules.numbers, tuple) and len(numbers) != self.order**2:
            raise InputError(
                Plural(
                    "The list has {count} number, but a {order}×{order} square needs {cells}.",
                    "The list has {count} numbers, but a {order}×{order} square needs {cells}.",
                    len(numbers),
                    order=self.order,
                    cells=self.order**2,
                )
            )

    def require_products(self) -> None:
        """Refuse anything but positive numbers, and letters or their multiples."""
        for number in (*self.rules.listed, self.rules.total):
            if number is not None and number <= 0:
                raise InputError(tr("Products need positive numbers, not {number}.", number=number))
        for spot, value in enumerate(self.cells):
            if value is not None and value <= 0:
                problem = tr("products need a positive number, not {number}", number=value)
                raise in_cell(divmod(spot, self.order), problem)
        for spot, found in self.algebra.items():
            if found.constant or len(found.weights) != 1 or min(found.weights.values()) < 0:
                problem = tr(
                    "products allow a letter or a multiple such as 2x, not {text}", text=found
                )
                raise in_cell(divmod(spot, self.order), problem)


def with_blanks(grid: Grid, blank: Number) -> Grid:
    return np.where(grid == blank, np.array(None), grid)


def as_numbers(numbers: str | Iterable[object], decimal_mark: str = ".") -> Numbers:
    """From "normal", "any", numbers, or text such as -7..8, 2,4..18 or 1,1,2,3.

    With a comma as the `decimal_mark`, it may be 0,5; 1; 1,5 or 0,5..8,5.
    """
    if not isinstance(numbers, str):
        return tuple(map(as_number, numbers))
    for name in ("normal", "any"):
        if numbers.strip().lower() == name:
            return name
    if decimal_mark == "," and _PARTED_WITHOUT_COMMAS.search(numbers.translate(_CHINESE_COMMAS)):
        numbers = re.sub(r"(?<=\d),(?=\d)", ".", numbers)
    try:
        return _parse_list(numbers.translate(_CHINESE_COMMAS))
    except InputError as error:
        raise InputError(
            tr(
                'The numbers must be "normal", "any", or a list such as 1..9 or 2,4..18, '
                "but {problem}.",
                problem=error,
            )
        ) from None


def numbers_text(numbers: Numbers) -> str:
    """The shortest text that `as_numbers` reads back."""
    if isinstance(numbers, str):
        return numbers
    steps = {after - before for before, after in pairwise(numbers)}
    if len(numbers) < 4 or len(steps) > 1 or steps == {0}:
        return ",".join(map(plain, numbers))
    return ",".join(map(plain, numbers[: 1 if steps == {1} else 2])) + f"..{plain(numbers[-1])}"


def typed_numbers(text: str) -> Numbers:
    return as_numbers(text, current_language().decimal_mark)


def numbers_as_typed(numbers: Numbers) -> str:
    text = numbers_text(numbers)
    if current_language().decimal_mark == "," and _DECIMAL_POINT.search(text):
        return _DECIMAL_POINT.sub(",", text.replace(",", "; "))
    return text


def _parse_list(text: str) -> tuple[Number, ...]:
    numbers: list[Number] = []
    before: list[Number] = []
    item = _ITEM_AMONG_COMMAS if "," in text or ";" in text else _ITEM
    for i, part in enumerate(_DOTS.split(text.strip().strip("[]{}()"))):
        items = list(map(parse_number, item.findall(part)))
        if not items:
            raise InputError(tr("{text} lacks a number", text=quoted(text)))
        if i:
            numbers += _between(before, items[0], len(numbers))
        numbers += items
        # The number that ends one run of dots sets no step for the next.
        before = items[1:] if i and len(items) > 1 else items
    return tuple(numbers)


def _between(before: list[Number], last: Number, so_far: int) -> list[Number]:
    """What dots stand for. The two numbers before them set the step."""
    start = before[-1]
    step = start - before[-2] if len(before) > 1 else 1 if last >= start else -1
    steps = Fraction(last - start) / step if step else Fraction(0)
    if steps < 1 or steps.denominator != 1:
        facts = {"step": step, "start": start, "last": last}
        raise InputError(tr("steps of {step} from {start} do not lead to {last}", **facts))
    if so_far + steps > MAX_ANY_ORDER**2:
        raise InputError(tr("this one has more than {limit} numbers", limit=MAX_ANY_ORDER**2))
    return [simplest(start + i * step) for i in range(1, int(steps))]
