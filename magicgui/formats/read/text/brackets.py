"""Lists in brackets: Python, NumPy, JSON, C, Wolfram, MATLAB, R and their like.

Nothing is run. A grid is a run of neighbouring innermost lists, and the statement around it is
read only for what would change its meaning. A list on a line of its own is left to `split`.
"""

import re
from typing import NamedTuple

from magicgui.core.errors import InputError, Progress, quoted
from magicgui.core.text import tr
from magicgui.formats.limits import MAX_NESTING, MAX_READ_ORDER, require_few, require_short
from magicgui.formats.read.cells import is_value
from magicgui.formats.read.shape import folded, is_square, transposed
from magicgui.formats.read.table import CODE, MIXED, Row, prose
from magicgui.formats.read.text.split import lines_of, split_lines

_BRACKET = re.compile(r"[\[\](){}]")
_COMMENT = re.compile(
    r"(/\*(?:[^*/]++|\*(?!/)|/(?!\*))*+\*/|\(\*[^*]*+\*\)|#(?!\d).*|%(?<!\d%)(?!>%|\*%).*"
    r"|//(?! ?(?:Transpose|Reverse|Inverse|\d)).*)"
)
# Each is tried only if its cue is in the text, since a search of 50 MB takes its time.
_SYNTAX = [
    ("//", r"//(?<=\d//)(?=\d)", "/"),
    ("...", r"\.\.\.(?<!\n \.\.\.) *\n", " "),
    ("...", r"\n(?:\.\.\.| +\.\.\.:) ", "\n"),
    ("[]", r"\[\](?<=[\w\]]\[\])", ""),
    ("import", r"(?m)^(?:from \w+ )?import [\w. ]+$", ""),
]
_NUMBERS = [
    ("Fraction", r"Fraction\((-?\d+), ?(\d+)\)", r"\1/\2"),
    ("Rational", r"Rational[(\[](-?\d+), ?(\d+)[)\]]", r"\1/\2"),
    ("np.", r"np\.(?:u?int|float)\d*\(([-+.\de]+|nan)\)", r"\1"),
    ("np.nan", r"np\.nan", "nan"),
    ("(", r"(?:Fraction|Decimal|Some)\(['\"]?([-+./\d]+)['\"]?\)", r"\1"),
]
_JSON_KEY = re.compile(r'"(?:grid|square)"\s*:\s*\[\s*$')
_LABEL = r"[\"']?\w[\w ]{0,20}[\"']? ?[:=]\s*"
_BETWEEN_ROWS = re.compile(
    rf"[\s,;]*+(?:(?P<maker>(?:new )?[A-Za-z_][\w.!]*+ ?)|(?P<label>{_LABEL}))?"
    r"|\),?\s*[\w.]+\(|,\s*(?!dim)\w+ ?= ?c"
)
_LEFT_OUT = re.compile(r"[\s,]*+(?:\.\.\.|…)")
_TYPE_SUFFIX = re.compile(r"(?<=[\d.])(?:[uU]?[lL]{1,2}|[fn])\b")
_TOKEN = re.compile(r"[^\s,;'\"]+")
_TWO_NUMBERS = re.compile(r"\d[ \t,;|]+-?\d")

_CALLS = re.compile(r"(?:[\w.!]*[\[({]\s*(?:\w+ ?= ?)?)*$")
_ASSIGNMENT = re.compile(r"[A-Za-z_>][\w\[\]<>:.*& ]*(?:=|<-) *(?:new )?$|= *$")
_METHODS = re.compile(r"(?:\.\w+(?:\([^\n]*?\)+)?|\.?')*;?")
_TURNS = re.compile(
    r"(?:\w+\.)?\b(?:t|[tT]ranspose|cbind|hcat|data\.frame|column_stack)(?=[(\[](?![\d)]))"
    r"|\.T\b|\.t(?:ranspose)?\(\)|\.swapaxes\((?:0, ?1|1, ?0)\)|// ?Transpose|(?:\|>|%>%) t\(\)"
)
_HARMLESS = re.compile(
    r"(?i)[\w.]*(?:array\w*|mat|matrix\w*|tensor|dataframe|list(?:of)?|\.of|vec\w*!?|tuple|reshape"
    r"|vstack|rbind|vcat|structure|print\w*!?|disp\w*|grid|table\w*|u?int\d*|float\d*|double|constant)"
    r"|c|to_?numpy|values|copy|astype"
)
_R_MATRIX = re.compile(r"\b(?:matrix|array|structure|dim)\(")
_BY_COLUMN = re.compile(r"(?<!\.)reshape\(|order ?= ?.F")
_BY_ROW = re.compile(r"byrow ?= ?T|, ?T(?:RUE)?\s*\)")
_CHANGES = re.compile(
    r"(?i:\b(?:rot|flip|rev|inv|sort|roll|circshift|permute|zip|tri[lu]|cum|abs|kron)\w*)"
)
_SUM_BEFORE = re.compile(r"(?:[*/^@+]|[\w=)] ?-) *$|(?<!<)-$")
_SUM_AFTER = re.compile(r"[\])}'] *(?:\.?[-+*/^@](?!/ ?T)|%\*%|\[)")


class _Run(NamedTuple):
    start: int
    stop: int
    lists: list[str]
    labels: list[str]
    values: int
    is_grid: bool
    """Whether it is too much like a grid to be an aside, such as a size or a list of totals."""


def plain_numbers(text: str) -> str:
    """The text with numbers such as Fraction(1, 3) written plainly."""
    require_few("brackets", "(" in text and text.count("(") / 10)
    return _rewritten(text, _NUMBERS)


def _rewritten(text: str, rewrites: list[tuple[str, str, str]]) -> str:
    for cue, pattern, plain in rewrites:
        text = re.sub(pattern, plain, text) if cue[0] in text and cue in text else text
    return text


def bracket_parts(text: str, progress: Progress) -> list[list[Row] | str]:
    if not any(bracket in text for bracket in "[({"):
        return []
    has_comments = any(cue in text for cue in "#%/*")
    comments = sum(map(text.count, ("#", "%", "//"))) if has_comments else 0
    require_few("brackets", max(sum(map(text.count, "[({")), comments))
    pieces = _COMMENT.split(text) if has_comments else [text]
    text = _rewritten("".join(pieces[::2]), _SYNTAX)
    found = _runs(text, progress)
    if any(_LEFT_OUT.match(text, run.stop) for run in found if len(run.lists) > 1):
        raise InputError(tr('Some rows were left out, at "...". Print the grid in full.'))
    keyed = [run for run in found if _JSON_KEY.search(text[max(0, run.start - 80) : run.start])]
    runs = keyed[:1] or [run for run in found if run.is_grid] or _lone_list(text, found)
    parts: list[list[Row] | str] = []
    done = 0
    for run in runs:
        before, after = (
            text[max(done, run.start - 300) : run.start + 1],
            text[run.stop : run.stop + 300],
        )
        rows, lead, tail, call = _meant(run, before, after, progress)
        labels = [call, *run.labels[1:]] + [""] * len(rows)
        parts += [
            text[done : max(done, run.start + 1 - lead)],
            [Row(row, CODE, "", labels[r]) for r, row in enumerate(rows)],
        ]
        done = run.stop + tail
    parts += [text[done:], prose("\n".join(pieces[1::2]))] if runs else []
    return [
        prose(" ".join(part.split())) if keyed and isinstance(part, str) else part for part in parts
    ]


def _lone_list(text: str, runs: list[_Run]) -> list[_Run]:
    """The longest list, unless there are more numbers around it."""
    for run in sorted(runs, key=lambda run: -run.values)[:1]:
        around = f"{text[max(0, run.start - 5000) : run.start]}\n{text[run.stop : run.stop + 5000]}"
        inside = len(_TWO_NUMBERS.findall(text[run.start : run.stop][:10_000]))
        if len(_TWO_NUMBERS.findall(around)) <= max(inside, 1) or "dim" in around:
            return [run]
    return []


def _runs(text: str, progress: Progress) -> list[_Run]:
    spans: list[list[tuple[int, int]]] = []
    depth, opened, is_reshaped = 0, None, "(" in text and "reshape(" in text
    for count, bracket in enumerate(_BRACKET.finditer(text)):
        progress(0)
        require_few("brackets", count / 2)
        if bracket[0] in "[({":
            depth, opened = depth + 1, bracket.start()
            if depth > MAX_NESTING:
                raise InputError(
                    tr("The brackets are nested past the limit of {n} deep.", n=MAX_NESTING)
                )
            continue
        if opened is not None and (
            depth > 1 or is_reshaped or not _is_line(text, opened, bracket.end())
        ):
            if not (spans and _are_neighbours(text, spans[-1][-1], opened)):
                spans.append([])
            spans[-1].append((opened, bracket.end()))
        depth, opened = max(0, depth - 1), None
    require_few("tables", len(spans) / 10)
    runs = (_run(text, span) for span in spans)
    return [run for run in runs if run.values]


def _is_line(text: str, start: int, stop: int) -> bool:
    """Whether a list is one row, and the only one on its line."""
    lead = text[max(0, start - 80) : start].rpartition("\n")[2]
    tail, body = text[stop : stop + 80].partition("\n")[0], text[start:stop]
    is_alone = not re.search(r"[\[({]|\w$", lead) and text[start] not in tail and "'" not in tail
    return (
        is_alone and ";" not in body and "\n" not in body and len(_TOKEN.findall(body[1:200])) > 1
    )


def _are_neighbours(text: str, last: tuple[int, int], start: int) -> bool:
    """Whether a list follows the last as its next row, written in the same way."""
    between = _BETWEEN_ROWS.fullmatch(text, last[1], start)
    if not between or text[start] != text[last[0]] or ";" in text[last[0] : last[1]][:400]:
        return False
    if between["label"]:
        return bool(_label(text, last[0])) and "\n" not in text[last[0] : last[1]][:400]
    return text.endswith(between["maker"] or "", 0, last[0])


def _label(text: str, start: int) -> str:
    label = re.search(f"{_LABEL}$", text[max(0, start - 30) : start])
    return label[0].strip() if label else ""


def _run(text: str, spans: list[tuple[int, int]]) -> _Run:
    """The lists with a count of their first values; 0 if they are indices, sizes or prose."""
    start, stop = spans[0][0], spans[-1][1]
    lists = [text[left + 1 : right - 1] for left, right in spans]
    labels = ["", *(_label(text, left) for left, _ in spans[1:MAX_READ_ORDER])]
    tokens = [_TOKEN.findall(_TYPE_SUFFIX.sub("", body.lstrip()[:400])) for body in lists[:20]]
    values = sum(is_value(token) for row in tokens for token in row)
    is_numbers = any(body[:400].count(",") > 1 for body in lists[:20]) or re.search(
        r"[\d?]|None|null|N[aA]", text[start:stop][:2000]
    )
    if max(map(len, tokens)) < 2 and "," not in lists[0][:400].strip().removesuffix(","):
        # One number in brackets is a grid only where no other number is in sight.
        alone = len(text) < 1000 and not re.search(r"\d", text[:start] + text[stop:].split("=")[0])
        called = re.search(r"(?:\w\w|[^\Wc])$", text[max(0, start - 2) : start])  # magic(4)
        values *= alone and len(lists) == 1 and not called
    if len(lists) == 1:
        is_grid = values > 8 or (
            values > 3 and bool(re.search(r"\S\s*[;\n]\s*\S", lists[0][:2000]))
        )
    else:
        is_grid = not any(labels) or {len(row) for row in tokens} == {len(lists)}
    is_index = lists[0].startswith(",") and all(
        len(row) == 1 and "," not in body[1:] for row, body in zip(tokens, lists, strict=False)
    )
    values *= 2 * values >= sum(map(len, tokens)) and bool(is_numbers) and not is_index
    return _Run(start, stop, lists, labels, values, is_grid)


def _meant(
    run: _Run, before: str, after: str, progress: Progress
) -> tuple[list[str], int, int, str]:
    """The rows as the code would arrange them, its length on either side, and any unknown call."""
    nested = bool(re.search(r"[\[{]\s*[\[({]$", before))
    if nested and not re.match(r"[\s,;]*(?:[\])}]|$)", after):
        raise InputError(
            tr(
                "After row {row} comes {text}, not a row.",
                row=len(run.lists),
                text=quoted(after.strip()),
            )
        )
    calls = _CALLS.search(before)
    assert calls  # it matches the empty string
    lead = before[: calls.start()].rpartition("\n")[2]
    closed = _closed_at(after, sum(map(calls[0].count, "[({")) - 1)
    rest = "]" + after[:closed] + re.split("[\n;]", after[closed:])[0]
    code, turns = _TURNS.subn("", calls[0] + rest)
    unknown = _unknown_calls(lead, code)
    turns += bool(re.search(r"[\])]\.?'", rest)) and "'" not in lead
    if len(run.lists) > 1 or nested:
        lines = [" ".join(body.split("\n")).strip() for body in run.lists]
        # A last comma leaves an empty slot only in a row that is short without it.
        rows = _split(
            [
                f"{line}?" if line.endswith(",") and line.count(",") == len(lines) - 1 else line
                for line in lines
            ],
            progress,
        )
    else:
        # R and MATLAB fill a matrix column by column, perhaps in a later statement.
        code = before + after
        in_r = before.endswith("c(") and bool(_R_MATRIX.search(code))
        shaped = in_r or "reshape(" in code
        rows = _one_list(run.lists[0], shaped, progress)
        if shaped:
            _require_size(rest, len(rows))
            turns += not _BY_ROW.search(code) if in_r else bool(_BY_COLUMN.search(code))
    rows = transposed(rows) if turns % 2 else rows
    name, methods = _ASSIGNMENT.search(lead), _METHODS.match(after, closed)
    assert methods  # it matches the empty string
    return rows, len(calls[0]) + (len(name[0]) if name else 0), methods.end(), unknown


def _unknown_calls(lead: str, code: str) -> str:
    """A program's own function is most likely handed the grid. A library's may change it."""
    names = re.findall(r"\b[A-Za-z_][\w.!]*(?=[\[(])", code.partition("]")[0])
    for chain in re.findall(r"[\])}]((?:\.[A-Za-z]\w*)+)|(?:\|>|%>%) ?([\w.]+)", code):
        names += [f".{name}" for name in "".join(chain).split(".") if name]
    names = [name for name in names if not _HARMLESS.fullmatch(name.lstrip("."))]
    if change := (
        _CHANGES.search(code)
        or _SUM_BEFORE.search(lead.removeprefix("- "))
        or _SUM_AFTER.search(code)
        or re.search(r"(?<!\S)(?:np|numpy|torch|scipy|pd|)\.\S+", " ".join(names))
    ):
        why = tr(
            "The grid is part of a calculation, at {text}. Give the numbers that result.",
            text=quoted(change[0].strip()),
        )
        raise InputError(why)
    return " ".join(f"{name}(…)" for name in names)


def _closed_at(after: str, depth: int) -> int:
    for index, char in enumerate(after):
        if depth <= 0:
            return index
        depth += (char in "[({") - (char in "])}")
    if depth > 0 and len(after) < 300:
        raise InputError(tr("A bracket is never closed: part of the grid may be missing."))
    return len(after)


def _split(lines: list[str], progress: Progress) -> list[str]:
    require_few("rows", len(lines))
    require_short(lines)
    lines = [line.strip().removesuffix(",") for line in lines]
    lines = [
        _TYPE_SUFFIX.sub("", line) if any(c in line for c in "lLfn") else line for line in lines
    ]
    return [row.cells for row in split_lines(lines, progress, (",", MIXED))]


def _one_list(body: str, shaped: bool, progress: Progress) -> list[str]:
    """MATLAB ends a row with a semicolon or a line; elsewhere a flat list is folded."""
    if body.count("'") + body.count('"') == 2:
        body = body.strip("'\"")  # np.matrix("4 9; 3 5")
    lines = [line for line in lines_of(body.replace(";", "\n")) if line.strip()]
    wrapped = ";" not in body and lines[0].rstrip().endswith(",")
    if wrapped and len(lines) > MAX_READ_ORDER:
        lines = ["".join(lines)]
    rows = _split(lines, progress)
    if is_square(rows) and not (shaped and ";" in body):
        return rows
    if ";" not in body and (shaped or wrapped or len(rows) == 1):
        return folded(["\t".join(rows)])
    if shaped:
        raise InputError(tr("The grid is reshaped by the code. Give the numbers that result."))
    return rows


def _require_size(arguments: str, order: int) -> None:
    arguments = arguments.partition("dimnames")[0]
    for size in re.findall(r"(?<![\w-])(\d{1,9})L?\b", arguments):
        if int(size) != order and order > 1:
            raise InputError(
                tr("The code asks for {size} rows or columns, which is not a square.", size=size)
            )
