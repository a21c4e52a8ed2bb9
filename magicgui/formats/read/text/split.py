"""Lines of text to a table: find what parts the cells, and drop what is only drawing."""

import csv
import re
from itertools import dropwhile, takewhile

from magicgui.core.errors import InputError, Progress, quoted, unwatched
from magicgui.core.text import tr
from magicgui.formats.limits import (
    MAX_LINE_LENGTH,
    MAX_LINES,
    MAX_READ_ORDER,
    require_few,
    require_short,
    too_many,
)
from magicgui.formats.read.cells import is_plain, is_value, kind_of, names_a_total
from magicgui.formats.read.shape import is_square
from magicgui.formats.read.table import MIXED, Row, width
from magicgui.formats.wording import is_question

# Where two serve equally well the earlier wins, so that a comma can be a decimal comma.
_SEPARATORS = ("\t", ";", "|", "&", " ", ",", MIXED)
_ANY_SEPARATOR = str.maketrans(';|,"', "    ")
_WIDEST_SHEET = 16_384

_RULE = re.compile(
    r"(?=[-=+|: ]+$)(?=.*?(?:---|==|-\+|\+-|:-|-:)).+|_{3,}|[*~]{3,}|[+ ]+|```\w*|\[\]"
)
_MARKDOWN_RULE = re.compile(r"(?=.*\|)(?=.*-)[-|: ]+")
_LABEL = re.compile(
    r" *((?!Unnamed)"  # "Unnamed: 0" is the name that pandas gives to a column of labels
    r"(?![^:=]*(?: +(?:-?\d+|[?_a-z])){2} +=)"  # x 5 7 = 15 is a row
    r"[^\W\d_](?:\([^()]{0,40}\)|[^\t;|,:=(]){0,60}?(?:[:=]|(?<=[a-z]{2})[?>](?= ))"  # Row 1:
    r"|\d+:|\(?(?:\d{1,3}[a-z]?|[a-zA-Z]|[ivx]+)\)(?![-+*/^])"  # 1: or (a)
    r"|\[\d+,\]|\[\d+\](?!.*\[)|\.{2,}"  # R's labels, and dots as an indent
    r"|(?:Q\.?|Question |Ex\.? ?|No\. ?|#)\d+[a-z]?[.:)]?(?= )"
    r"|(?:[a-zA-Z]|\d{1,3}[a-z]?)\.(?= )(?!.*\d\.(?: |$))"  # but NumPy prints 4. 9. 2.
    r") *(?=[^\s;,])"
)
# These are labels only if each row has one: "- 2, 7, 6" or "top 2, 7, 6".
_BULLET = re.compile(r" *([-*•+·]) +(?=[\[(]|[^\s,;|]+ *[\t,;|])(?!.*[\t,;|] *- \d)")
_NAME = re.compile(r" *([^\W\d]+(?: [^\W\d]+)*(?= |(?<![ -~]))) *(?=-?\d+ *[,;|])")
_LIST = re.compile(
    r"((?![-\d])[^\[\](){}\t,;|]{0,40})[\[({] *+(?!\d+,\]|,\d+\] *\[)"
    r"(?!(?!None|null|[nN]a[nN]|NA)[a-zA-Z]{2})"
    r"(?=[^\[\](){}]*?(?:,| [^\s\])}]))([^\[\](){}]*+)[\])}][\])},;.]*(?= |$)"
)
_SPACED_LABEL = re.compile(r"\b(Row|Col|Column) (\d)")
_COMMENT = re.compile(r"(?<=[\d,;\]]) +(?:#|//|%) .*")
_SPACED_SUM = re.compile(r"(?<=[\w)]) ([-+]) (?=[\w(])")
_BOXED_CELL = re.compile(r"\[ *+([^\s\[\],]*+) *+\]|\( +\)")
_EMPHASIS = re.compile(r"(\*\*?|`|\$|')([^*`$']+)\1|_+([^_]+)_+")
_BREAK = re.compile(r"(?<=[\d|])<br ?/?>|(?<=\| )<br ?/?>")
# These part cells only where that makes a square.
_BETWEEN_CELLS = {
    "-": re.compile(r" *\d{1,3}(?:(?:-\d+)+|(?: - \d+)+) *"),
    " / ": re.compile(r" *[^\s,;|]+(?: +/ +[^\s,;|]+)+ *"),
}
_PLAIN_ROW = re.compile(r" *(?:-?\d++[ \t,]*+){3,100}")
_COUNTING = re.compile(r"\b(?:0\D+1\D+2|1\D+2\D+3)\b")  # as the headings of columns do
_DOTS = re.compile(r"(?<=\d)\.{2,}(?=-?\d)")
_QUOTED_TEXT = re.compile(r'"[^"\t,;]')
_MORE_COLUMNS = re.compile(r" *(?:Columns? \d+(?: (?:through|to|and) \d+)?:?|(?: *\[,\d+\])+) *")
_R_LABEL = re.compile(r"^ *\[\d+,\]")
_SCALE = re.compile(r" *(?:\d\.\d+[eE][+-]\d+ +\*|Common scale factor .*) *")


def lines_of(text: str) -> list[str]:
    lines = text.split("\n", MAX_LINES)
    if len(lines) > MAX_LINES and not lines.pop().strip("\n\t ,;"):
        return lines  # a spreadsheet may save a million empty rows
    require_few("lines", len(lines) + 1)
    return lines


def split_text(text: str, progress: Progress) -> list[Row]:
    if "<" in text or "&" in text:
        text = _BREAK.sub(" " if "|" in text else "\n", text.replace("&nbsp;", " "))
    if "%" in text:
        text = re.sub(r" %(?<=\d %)(?![^\n\t,;|])", "%", text)
    lines = lines_of(text)
    numeric = [line for line in lines[:100] if re.match(r" *(?:[-\d?]|[\w+-]{1,4} / )", line)]
    for mark, row in _BETWEEN_CELLS.items() if len(numeric) > 2 else ():
        if all(n.count(mark) == len(numeric) - 1 and row.fullmatch(n) for n in numeric):
            lines = [line.replace(mark, " ") if line in numeric else line for line in lines]
    for line in lines:
        if _SCALE.fullmatch(line[:80]):
            raise InputError(
                tr(
                    "The numbers under {line} are scaled and rounded."
                    ' Print them again after "format long g".',
                    line=quoted(line.strip()),
                )
            )
    return split_lines(_rows_on_one_line(_unwrapped(_without_rules(lines))), progress)


def split_lines(
    lines: list[str], progress: Progress, choices: tuple[str, ...] = _SEPARATORS
) -> list[Row]:
    require_short(lines)
    rows = _taken_apart(lines, progress)
    bodies = [row.cells for row in rows]
    if any(
        re.search(r"\b[a-z] \+ \w|\w \+ \d*[a-z]\b", line[:300])
        for line in bodies[:100]
        if "+" in line
    ):
        bodies = [_SPACED_SUM.sub(r"\1", line) for line in bodies]
    separator = _separator(bodies, choices)
    if separator == "|":
        bodies = _without_outer_bars(bodies)
    # A writer that quotes nothing else means something by "": a blank that is no margin.
    quoting = any('"' in line and _QUOTED_TEXT.search(line) for line in bodies)
    cells = 0
    for r, line in enumerate(bodies):
        progress(r / len(lines))
        if not quoting and '"' in line:
            line = line.replace('""', "?")
        rows[r] = rows[r]._replace(cells=_row(line, separator), separator=separator)
        cells += (wide := width(rows[r].cells))
        require_few("cells", cells)
        if wide > _WIDEST_SHEET and cells > wide + _WIDEST_SHEET:
            raise too_many("columns")
    return rows


def _taken_apart(lines: list[str], progress: Progress) -> list[Row]:
    """Each line as a label, what is still to be parted into cells, and a comment."""
    names = [name[1] for line in lines[:100] if (name := _NAME.match(line[:200]))]
    bullets = sum(bool(_BULLET.match(line[:200])) for line in lines[:100])
    patterns = [_LABEL]
    if not any(re.match(r" *-?\d+ *[\t,;|]", line) for line in lines[:100]):
        if bullets > 1:
            patterns.insert(0, _BULLET)
        if len({*names}) == len(names) > 1:
            patterns.append(_NAME)
    rows = []
    for i, source in enumerate(lines):
        progress(0)
        line, labels, comment = source, [], ""
        if "- " in line[:20] or not is_plain(line[:200] + line[-200:], b"? \t,;|&"):
            if any(sign in line for sign in "#/%") and (found := _COMMENT.search(line)):
                line, comment = line[: found.start()], found[0]
            if prompt := _prompt(line, lines, i):
                line, labels = line[len(prompt) :], [prompt]
            for pattern in patterns:
                if label := pattern.match(line[:200]):
                    line = line[label.end() :]
                    labels.append(label[1])
            if (listed := _LIST.match(line)) and line[listed.end(1)] not in line[listed.end() :]:
                line, comment = listed[2], line[listed.end() :] + comment
                labels.append(listed[1])
        rows.append(Row(line, "", source, " ".join(labels).strip(), comment.strip()))
    return rows


def _prompt(line: str, lines: list[str], i: int) -> str:
    """Words before as many numbers as the rows below need, to make a square with them."""
    below = [*takewhile(_PLAIN_ROW.fullmatch, lines[i + 1 : i + 101])]
    order = len(below) + 1
    if order < 3 or {len(row.replace(",", " ").split()) for row in below} != {order}:
        return ""
    row = re.search(rf"(?<![\d-])(?:-?\d++[ \t,]*+){{{order}}}$", line[:2000])
    prompt = line[: row.start()] if row and not _COUNTING.search(row[0]) else ""
    is_words = re.search(r"[^\W\d]{2}|[^\W -~]|[a-z] ?\?|>", prompt) and "\ufffd" not in prompt
    return (
        prompt if is_words and not (names_a_total(prompt) or is_value(prompt.strip(" \t,"))) else ""
    )


def _row(line: str, separator: str) -> str:
    if is_plain(line, b"? \t,;|&") or (".." not in line and is_plain(line, b".? \t,;|&")):
        return _parted(line, separator)
    if separator in (" ", MIXED):
        if "[" in line or "( " in line:
            line = _BOXED_CELL.sub(lambda cell: f" {cell[1] or '?'} ", line)
        if ".." in line and len(_DOTS.findall(line)) > 1:
            line = _DOTS.sub(" ", line)
        if "Row " in line or "Col" in line:
            line = _SPACED_LABEL.sub(r"\1\2", line)
    row = _parted(line, separator)
    if separator == "|" and "_" in row and re.fullmatch(r"(?:(?=\d*_)[\d_]{3,}+\t?)++", row[:300]):
        row = "\t".join(cell.strip("_") or cell for cell in row.split("\t"))  # underlined cells
    if any(char in row for char in "*_`$'"):
        row = "\t".join(map(_unadorned, row.split("\t")))
    return row


def _unadorned(cell: str) -> str:
    """The cell without Markdown's emphasis or a program's quotes."""
    match = _EMPHASIS.fullmatch(cell)
    return (match[2] or match[3]).strip() if match else cell


def _parted(line: str, separator: str) -> str:
    if separator == MIXED:
        return "\t".join(line.translate(_ANY_SEPARATOR).split())
    if separator == " ":
        if '"' in line:
            line = line.replace('""', "?").replace('"', " ")
        if "\t" in line or "  " in line:
            return "\t".join(line.split())
        return line.strip().replace(" ", "\t")
    if separator != "\t":
        line = line.replace("\t", " ")
    if '"' in line and len(line) < csv.field_size_limit():
        cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True))
        return "\t".join(cell.replace("\t", " ").strip() for cell in cells)
    if " " in line:
        return "\t".join(map(str.strip, line.replace('"', "").split(separator)))
    return line.replace('"', "").replace(separator, "\t")


def _separator(lines: list[str], choices: tuple[str, ...]) -> str:
    """The separator that turns the most lines wholly into values."""
    likely = [line[:300] for line in lines if line[:300].strip("\t ,;")] or lines
    sample = likely[:: len(likely) // 60 + 1]

    def merit(separator: str) -> tuple[int, int]:
        whole = partial = 0
        for line in sample:
            cells = _row(line[:300], separator).split("\t")
            if len(line) >= 300:
                cells.pop()  # it may have been cut in two
            if len(cells) < 2 or not any(map(is_value, cells)):
                continue
            partial += 1
            first = next(filter(None, cells))
            if kind_of(first) == "word" and any(map(str.isalpha, first)) and first[-1] not in ",;|":
                cells.remove(first)  # a label
            if len(cells) > 1 and "word" not in map(kind_of, cells):
                # Spaces would swallow an empty cell, so such a line outweighs a title or two.
                whole += 4 if "" in cells and len(cells) > 2 else 1
        return whole * (2 if separator == MIXED else 3), partial

    present = [s for s in choices if s == MIXED or any(s in line for line in lines[:2000])]
    if present == [" ", MIXED]:
        return " "
    best = max(present, key=merit)
    return best if any(merit(best)) else next((s for s in present if s != MIXED), " ")


def _without_rules(lines: list[str]) -> list[str]:
    """Drop the rules within a box, and empty any others, which may part two grids."""
    lines = ["", *(line if line.strip(" \f\v") else "" for line in lines), ""]
    kept: list[str] = []
    for i in range(1, len(lines) - 1):
        before, line, after = lines[i - 1 : i + 2]
        # "| - | - |" further down is a row of blanks; only under the first row is it a rule.
        if "|" in before and "|" not in lines[i - 2] and _MARKDOWN_RULE.fullmatch(line):
            body = sum(
                1
                for _ in takewhile(lambda row: "|" in row, lines[i + 1 : i + 2 + before.count("|")])
            )
            if not before.strip("| ") and body != before.count("|") - 2 and "+" not in lines[i - 2]:
                del kept[-1:]  # the empty heading that Markdown needs, unless the grid needs it too
        elif not (_RULE.fullmatch(line[:80].strip()) or _underlines(line, before)):
            kept.append(line)
        elif "|" not in before or "|" not in after:
            kept.append("")
    return kept


def _underlines(line: str, row: str) -> bool:
    """Whether |___|___| is a rule, under a row that pads its cells with spaces."""
    return "___|" in line[:80] and not line.strip().strip("_|") and " |" in row and "_" not in row


def _without_outer_bars(lines: list[str]) -> list[str]:
    barred = [line.strip() for line in lines if "|" in line]
    start = 1 if all(line.startswith("|") for line in barred) else 0
    stop = -1 if all(line.endswith("|") for line in barred) else None
    unruled = (line if line.strip("_ ") else "" for line in lines)
    return [line.strip()[start:stop] if "|" in line else line for line in unruled]


def _unwrapped(spaced: list[str]) -> list[str]:
    """Join the bands of columns in which MATLAB, Octave and R print a wide matrix."""
    lines = list(filter(None, spaced))
    heads = [i for i, line in enumerate(lines) if _MORE_COLUMNS.fullmatch(line[:2000])]
    firsts = [i for i in heads if re.match(r"\D*1\b", lines[i])]
    if len(heads) < 2 or firsts != heads[:1]:
        return spaced
    height = heads[1] - heads[0] - 1
    if heads != list(range(heads[0], heads[-1] + 1, height + 1)):
        raise InputError(tr("The bands of columns do not all have the same number of rows."))
    rows = [
        " ".join(
            _R_LABEL.sub("", line) for line in lines[top : heads[-1] + height + 1 : height + 1]
        )
        for top in range(heads[0] + 1, heads[1])
    ]
    return [*lines[: heads[0]], *rows, *lines[heads[-1] + height + 1 :]]


def _rows_on_one_line(lines: list[str]) -> list[str]:
    """Unfold "4 9 2 / 3 5 7 / 8 1 6", alone or among lines of words."""
    if not 0 < sum(map(bool, lines)) < 10 or max(map(len, lines)) > MAX_LINE_LENGTH:
        return lines
    at = max(range(len(lines)), key=lambda i: sum(map(lines[i].count, "0123456789?_/;")))
    others = "\n".join(line[:300] for line in lines[:at] + lines[at + 1 :])
    has_more = re.search(r"(?m)[\d?] +[-\d?]|^(?!.*[a-z]{2} [a-z]{2}).*[\t,;|]", others)
    if "\t" in lines[at] or has_more or is_question(lines[at]):
        return lines
    for end in (" / ", ";", r"\|", ", ", "/", r"(?<=\d)[ ,.]+(?=[^\W\d]{2}|[^\W\d]\d*:|[^\W -~])"):
        parts = re.split(end, lines[at].strip(" /;|,"), maxsplit=MAX_READ_ORDER)
        cells = (row.cells.split("\t") for row in split_lines(parts, unwatched))
        rows = ["\t".join(dropwhile(lambda cell: kind_of(cell) == "word", row)) for row in cells]
        if len(end) > 3 or end == "/":  # it may well be a sentence, or a fraction's
            believed = len(rows) > 2 and (
                is_square(rows) or bool(re.fullmatch(r"\d{3}/\d{3}/\d{3}", lines[at].strip()))
            )
        else:
            believed = len(rows) > 1 and (
                is_square(rows)
                or max(map(width, rows)) > 2
                or {*map(len, parts)} == {3} == {len(parts)}
            )
        if believed:
            return [*lines[:at], *parts, *lines[at + 1 :]]
    return lines


def has_gaps(text: str) -> bool:
    """Whether spaces seem to stand for blanks: lines are padded, yet the columns do not line up."""
    lines = [line for line in text[:5000].split("\n") if is_plain(line, b" ") and line.strip()]
    spans = [[number.span() for number in re.finditer(r"\S+", line)] for line in lines[:20]]
    apart = any(
        max(start for start, _ in column) > min(stop for _, stop in column)
        for column in zip(*spans, strict=False)
    )
    return apart and any("   " in line for line in lines)
