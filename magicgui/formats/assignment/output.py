"""Find the answer in what a student's program printed, among its prompts and labels."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import groupby
from typing import Literal, NamedTuple

from magicgui.core.assignment.task import Given, Printed
from magicgui.core.errors import InputError
from magicgui.core.exact import Number
from magicgui.core.text import Term
from magicgui.formats.read import Choice, Reading, find_grids
from magicgui.formats.wording import any_word, is_about_lines, numbers_in, stated_totals

_PROMPT = Term("in an output: a prompt", "enter, input, type, please, give, press")
_COST = Term("in an output: a cost", "cost*")
_LEAST = Term("in an output: the answer", "min*, least, lowest, best, answer, result, final, total")
_OTHER = Term(
    "in an output: what is no answer",
    "square*, index, candidate*, matri*, grid*, cell*, change*, swap*, time, check*, found, "
    "arrangement*, permutation*, iteration*, step*, exit code",
)

_CELL = r"-?\d{1,9}+(?:\.0++)?"
_ROW = re.compile(  # with any label before it, and any total after it
    rf"(.*?[:?>=])?[ \t\[|]*+((?:{_CELL},?[ \t]++(?:\| ++)?)+{_CELL})"
    r"[ \t\]|,]*+(?:(?:[A-Za-z]+ ?[:=]|=>?|->) *\d+ *)?",
    re.ASCII,
)
_NO_COST = re.compile(
    r"(?<![\d.])-?\d+(?:[ \t,|\[\]()]+-?\d+){2,}"  # a grid's row
    r"|(?<![\d.])\d+ ?(?:[x×]|by) ?\d+|\[\d\]\[\d\]"  # its size, or a cell of it
    r"|(?<![\d.])\d[\d.e-]* ?(?:[mnµ]?s|\w*sec\w*)\b"  # a time
    r"|--+"
)
_NUMBER = re.compile(r"(?<![\d_])-?\d+(?:\.\d+)?|(\b(?:None|null|inf|Infinity|NaN)\b|<\w+ .*)")
_LONGEST_LINE = 1000  # that is searched for words


class Found(NamedTuple):
    answers: list[Printed]  # all that could be the answer, with the latest last
    total: Number | None = None  # that the output states
    is_unsure: bool = False  # Nothing marks them as answers.
    concludes: bool = False  # The last is plainly the answer, and the others are working.


@cache
def _prompts(ending: str) -> re.Pattern[str]:
    return re.compile(rf"(?m)^(?:[^\w\n]*+{any_word(_PROMPT)}[^:?>\n]*+(?:{ending}))+")


@lru_cache(maxsize=32)  # for a class that prints alike
def find_squares(text: str, given: Given) -> Found:
    """Raises InputError if there are numbers, but no grid."""
    text = _prompts("[:?>]").sub("", text)
    if not re.search(r"\d", text):
        return Found([])
    squares, total = _plain_squares(text, given[0][0])
    is_unsure = False
    if not squares:
        readings, is_unsure = _readings(text)
        squares = [tuple(map(tuple, each.grid.tolist())) for each in readings]
        total = readings[-1].total if readings else None
    unfinished = all(not all(map(all, square)) for square in squares[:-1])
    return Found(_distinct(squares), total, is_unsure, concludes=unfinished)


def _distinct(answers: list[Printed]) -> list[Printed]:
    return [*dict.fromkeys(reversed(answers))][::-1]


def _readings(text: str) -> tuple[list[Reading], bool]:
    """And whether one grid could be read in several ways. A lone number is an echo of the input."""
    try:
        found = find_grids(text)
    except Choice as choice:
        found = [choice]
    readings = [each for each in found if isinstance(each, Reading) and len(each.grid) > 1]
    choices = [each for error in found if isinstance(error, Choice) for each in error.readings]
    errors = [error for error in found if isinstance(error, InputError)]
    if errors and not (readings or choices):
        raise errors[0]
    return readings + choices, bool(choices)


def _plain_squares(text: str, order: int) -> tuple[list[Printed], Number | None]:
    """The usual output, a row to a line: ten times as quick as the reader, and told the order."""
    lines = text.split("\n")
    matches = [(x, len(x) < 20 * order + 200 and _ROW.fullmatch(x)) for x in lines]
    squares: list[Printed] = []
    for _, block in groupby((row for _, row in matches), bool):
        cells = (re.sub(r"[,|]|\.0+", "", row[2]).split() for row in block if row)
        rows = tuple(tuple(map(int, each)) for each in cells)
        if len(rows) % order == 0 and all(len(row) == order for row in rows):
            squares += [rows[top : top + order] for top in range(0, len(rows), order)]
        elif len(rows) > 1:
            return [], None
    rest = (line if not row else row[1] or "" for line, row in matches)
    totals = {total for line in rest for total in _totals(line[:_LONGEST_LINE])}
    return squares, totals.pop() if len(totals) == 1 else None


@lru_cache(maxsize=1024)
def _totals(line: str) -> list[Number]:
    return [total for found in stated_totals(line).values() for total in found]


_Kind = Literal["alone", "least", "cost", "constant", "other", "unknown"]  # of a label


class _Said(NamedTuple):
    number: Number | None  # None for what a program prints when it has no number
    label: str
    kind: _Kind


def find_cost(text: str, given: Given) -> Found:
    """A number that stands alone or is called a cost; and any after it that may be one too."""
    lines = _prompts("[:?>]|$").sub("", text).split("\n")
    every = [said for line in lines for said in _numbers_said(line[:_LONGEST_LINE])]
    # A stray None comes of printing what a function returns, after it has printed the answer.
    every = [said for said in every if said.number is not None or said.kind in ("least", "cost")]
    echo = [number for row in given for number in row]
    if [said.number for said in every[: len(echo)]] == echo:
        del every[: len(echo)]
    totals = {said.number for said in every if said.kind == "constant"}
    likely = [at for at, said in enumerate(every) if said.kind in ("alone", "least", "cost")]
    after = every[max(likely, default=-1) + 1 :]
    chosen = [*(every[at] for at in likely), *(said for said in after if said.kind == "unknown")]
    *earlier, last = chosen or [_Said(0, "", "unknown")]
    is_working = all(said.kind != "alone" and said.label != last.label for said in earlier)
    labels = Counter(said.label for said in earlier)
    ends_a_list = last.kind == "alone" and min(labels.values(), default=0) > 1
    digits = re.findall(r"\d{1,12}", re.sub(r"\[\d\]", "", text))
    numbers = [said.number for said in chosen] or [*map(int, digits)]
    return Found(
        _distinct([((number,),) for number in numbers]),
        totals.pop() if len(totals) == 1 else None,
        is_unsure=not chosen,
        concludes=is_working and (last.kind == "least" or ends_a_list),
    )


@lru_cache(maxsize=1024)
def _numbers_said(line: str) -> list[_Said]:
    return [_Said(number, label, _kind(label)) for label, number in _labelled(line)]


def _labelled(line: str) -> Iterator[tuple[str, Number | None]]:
    """Each number, with the words before it. One that is part of a label is left out."""
    line, start = _NO_COST.sub(" ", line), 0
    for match in _NUMBER.finditer(line):
        label, rest = re.sub(r"\d", "", line[start : match.start()]).strip(), line[match.end() :]
        is_value = label.endswith(tuple(":=?>")) and not re.match(r" *[-+*] *\d", rest)
        is_named = re.search(rf"{any_word(_OTHER)}[ #]*$", label)  # as in "square 3"
        if is_value or not (is_named or re.search("[:=]", rest)):
            numbers = [] if match[1] else numbers_in(match[0])
            yield label or rest.strip(), numbers[0] if numbers else None
            start = match.end()


def _kind(label: str) -> _Kind:
    def has(term: Term) -> bool:
        return bool(re.search(any_word(term), label))

    if not re.search(r"[^\W_]", label):
        return "alone"
    if has(_COST):
        return "least" if has(_LEAST) else "cost"
    if is_about_lines(label) and _totals(f"{label} 15"):  # A bare "Total" is the cost, added up.
        return "constant"
    return "other" if has(_OTHER) else "least" if has(_LEAST) else "unknown"
