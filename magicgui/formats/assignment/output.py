"""Find the answer in what a student's program printed, among its prompts and labels."""

import re
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from magicgui.core.assignment.task import Printed
from magicgui.core.errors import InputError
from magicgui.core.exact import Number
from magicgui.core.text import Term, tr
from magicgui.formats.read import Reading, find_grids
from magicgui.formats.wording import any_word, is_about_lines, numbers_in, stated_totals

_LEAST = Term("in an output: the answer", "min*, least, lowest, best, answer, result, final")
_COST = Term("in an output: a cost", "cost*")
_PROMPT = Term("in an output: a prompt", "enter, input, type, please, give, reading")

_ROW = re.compile(
    r"(.*[:?>=])?[ \t\[|]*+((?:-?\d{1,9}+,?[ \t]++(?:\| ++)?)+-?\d{1,9}+)[ \t\]|,]*+", re.ASCII
)
_RUN = re.compile(r"(?<![\d.])-?\d+(?:[ \t,|\[\]()]+-?\d+){2,}")  # such as a grid's row
_SIZE_OR_TIME = re.compile(r"\d+ ?(?:[x×*]|by) ?\d+|(?<![\d.])\d[\d.e-]* ?(?:[mnµ]?s|\w*sec\w*)\b")
_LONGEST_LINE = 1000  # that is searched for words


class Found(NamedTuple):
    answers: list[Printed]  # all that could be the answer
    total: Number | None = None  # that the output states
    is_unsure: bool = False  # Nothing marks them as answers.


@lru_cache(maxsize=32)  # for a class that prints alike
def find_squares(text: str, order: int) -> Found:
    """Those of that order, if there are any. Raises InputError if there is no grid."""
    if plain := _plain_square(text, order):
        return plain
    found = find_grids(text)
    readings = [each for each in found if isinstance(each, Reading) and len(each.grid) > 1]
    if not readings:
        errors = (each for each in found if isinstance(each, InputError))
        raise next(errors, InputError(tr("There is only one number.")))
    readings = [each for each in readings if len(each.grid) == order] or readings
    squares = dict.fromkeys(tuple(map(tuple, each.grid.tolist())) for each in readings)
    return Found([*squares], readings[-1].total)


def _plain_square(text: str, order: int) -> Found | None:
    """The usual output, which the reader would give the same but ten times more slowly."""
    lines = text.split("\n")
    matches = [len(line) < 20 * order + 200 and _ROW.fullmatch(line) for line in lines]
    at = [index for index, match in enumerate(matches) if match]
    rows = [match for match in matches if match]
    if len(at) != order or at[-1] - at[0] >= order or any(row[1] for row in rows[1:]):
        return None
    square = tuple(
        tuple(map(int, row[2].replace(",", "").replace("|", "").split())) for row in rows
    )
    rest = [*lines[: at[0]], rows[0][1] or "", *lines[at[-1] + 1 :]]
    if {*map(len, square)} != {order} or len(re.findall(r"\d+", " ".join(rest))) > 5:
        return None
    totals = {total for line in rest for total in _totals(line[:_LONGEST_LINE])}
    return Found([square], totals.pop() if len(totals) == 1 else None)


@lru_cache(maxsize=1024)
def _totals(line: str) -> list[Number]:
    return [total for found in stated_totals(line).values() for total in found]


def find_cost(text: str) -> Found:
    """A number that stands alone or is called the least; or else a cost; or else any."""
    alone: list[Number] = []
    labelled: list[tuple[str, Number]] = []
    totals: set[Number] = set()
    for line in dict.fromkeys(line[:_LONGEST_LINE] for line in text.split("\n")):
        for label, number in _labelled(line):
            if _is_constant(label):
                totals.add(number)
            elif label.strip(" \t.!*#-_|[]()"):
                labelled.append((label, number))
            else:
                alone.append(number)

    def called(term: Term) -> list[Number]:
        return [number for label, number in labelled if re.search(any_word(term), label)]

    numbers = [*alone, *(called(_LEAST) or called(_COST))] or [number for _, number in labelled]
    total = totals.pop() if len(totals) == 1 else None
    answers: list[Printed] = [((number,),) for number in dict.fromkeys(numbers or numbers_in(text))]
    return Found(answers, total, is_unsure=not numbers)


def _is_constant(label: str) -> bool:
    """A bare "Total: 7" is the cost, added up."""
    is_cost = re.search(f"{any_word(_COST)}|{any_word(_LEAST)}", label)
    return is_about_lines(label) and not is_cost and bool(_totals(f"{label} 15"))


@lru_cache(maxsize=1024)
def _labelled(line: str) -> list[tuple[str, Number]]:
    """A number before a colon belongs to a prompt, unless it is the value of the label before."""
    *pieces, last = re.split(r"[:=?>]", _RUN.sub(" ", _SIZE_OR_TIME.sub(" ", line)))
    found = [
        (label, number)
        for label, piece in pairwise(pieces)
        if (leading := re.match(r"\s*(-?[\d.]+)[\s,;(]+[^\W\d]", piece))
        for number in numbers_in(leading[1])
    ]
    label = "".join(pieces[-1:])
    if re.fullmatch(r"[-+\d\s.]+", label):  # as in "Cost: 1 + 2 = 3"
        label = "".join(pieces[-2:-1])
    if re.match(rf"\W*{any_word(_PROMPT)}", last):
        return found
    if re.match(rf"\W*{any_word(_PROMPT)}", label):
        label = ""
    return found + [(label + re.sub(r"[\d.]", "", last), number) for number in numbers_in(last)]
