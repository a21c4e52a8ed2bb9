"""The tables and matrices in LaTeX, and cells written as inline maths."""

import re

from magicgui.core.errors import InputError, Progress
from magicgui.core.text import tr
from magicgui.formats.limits import MAX_READ_ORDER, require_few, require_short
from magicgui.formats.read.cells import is_plain
from magicgui.formats.read.table import DRAWN, Row, prose

_GROUP = r"\{(?:[^{}]++|\{(?:[^{}]++|\{[^{}]*+\})*+\})*+\}"
_BEGIN = re.compile(
    rf"\\begin\{{(?:\w{{0,12}}[mM]atrix\*?\}}(?:\[\w\])?"
    rf"|(?:array|tabular[x*]?|longtable|tblr|NiceTabular)\}}(?:\s*\[\w\])?(?:\s*{_GROUP}){{1,2}}?"
    r"(?!\s*\{[^{}]*[lcrX]))"
)
_END = re.compile(r"\\end\{[\w*]+\}")
_ROW_END = re.compile(r"\\(?:\\\*?(?:\[[^\]]{0,20}\])?|cr\b|tabularnewline\b)")
_LATEX_COMMENT = re.compile(r"%(?<!\\%).*")
_FRACTION = re.compile(r"\\[dtcs]?(?:nice)?frac\s*(?:\{([^{}]*)\}|(\d))\s*(?:\{([^{}]*)\}|(\d))")
_BLANK = re.compile(r"\\(?:square|blacksquare|Box|star|cdot|bullet|ast|times|_)(?![a-zA-Z])")
# Only commands known to leave a number's value alone: \sqrt{2} must not be read as 2.
_DECORATION = re.compile(
    r"\\(?:(?:(?:cell|row|text)?color|colorbox|[hv]?phantom|[hv]space\*?|cline|hhline|cmidrule)"
    r"\s*(?:\[\w*\])?\{[^{}]*\}|rule(?:\[[^\]]*\])?\{[^{}]*\}\{[^{}]*\}|multicolumn\{1\}\{[^{}]*\}"
    r"|bbox(?:\[[^\]]*\])?|(?:h(?:dash)?line|[pb]?matrix|(?:top|mid|bottom)rule|text|null|hfill?"
    r"|(?:text|math)?(?:bf|it|rm|sf|tt|sl|sc|bb|normal|strut)(?:series|shape|family)?|boldsymbol|bm"
    r"|pmb|em|emph|underline|boxed|[fmh]box|num|(?:display|text|script)style|q?quad|space|centering"
    r"|(?i:large|huge)|small|tiny|(?:normal|script|footnote)size|red|blue|green|left|right)"
    r"(?![a-zA-Z])|[,;:! ()])|[$~]"
)
_AROUND = re.compile(r"\\(?:begin|end|usepackage|documentclass)\b\S*|\\[a-zA-Z]+|\\\W|[${}]")
_INLINE = re.compile(r"\\\(([^\n]{0,200}?)\\\)|\$([^$\n]{0,100}[\\{][^$\n]{0,100})\$")


def latex_parts(text: str, progress: Progress) -> list[list[Row] | str]:
    if "\\" not in text or not ("\\begin{" in text or ("&" in text and _ROW_END.search(text))):
        return []
    require_few("tags", sum(map(text.count, "\\{%")))
    require_few("cells", text.count("&"))
    comments = prose("\n".join(_LATEX_COMMENT.findall(text)))
    text, done = _LATEX_COMMENT.sub("", text), 0
    parts: list[list[Row] | str] = []
    while begin := _BEGIN.search(text, done):
        end = _END.search(text, begin.end())
        if not end:
            raise InputError(tr("The LaTeX table has no \\end: part of it may be missing."))
        before = text[max(done, begin.start() - 80) : begin.start()].rpartition("\n")[2]
        factor = re.search(r"(?:[-\d]|\d\}|\\cdot|\\times) *(?:\\left *[(\[] *)?$", before)
        if factor or re.match(r"\s*(?:\\right\s*\S\s*)?\^", text[end.end() : end.end() + 80]):
            raise InputError(
                tr("The matrix is part of a calculation. Give the numbers that result.")
            )
        parts += [
            _AROUND.sub(" ", text[done : begin.start()]),
            _rows(text[begin.end() : end.start()], progress),
        ]
        done = end.end()
    return [*parts, _AROUND.sub(" ", text[done:]) if parts else _rows(text, progress), comments]


def plain_maths(text: str) -> str:
    if "\\" not in text and "$" not in text:
        return text
    require_few("tags", text.count("\\(") + text.count("$"))
    return _INLINE.sub(lambda maths: _cells(maths[1] or maths[2] or "") or "?", text)


def _rows(body: str, progress: Progress) -> list[Row]:
    lines = _ROW_END.split(body, 2 * MAX_READ_ORDER)
    require_few("rows", (len(lines) + 1) / 2)
    require_short(lines)
    rows = []
    for index, line in enumerate(lines):
        progress(index / len(lines))
        rows.append(Row(_cells(line), DRAWN))
    return [row for row in rows if row.cells]


def _cells(row: str) -> str:
    row = row.replace("\\hline", "")
    if not is_plain(row, b"& \n"):
        row = _BLANK.sub("?", _DECORATION.sub("", row))
        row = _FRACTION.sub(lambda m: f" {m[1] or m[2]}/{m[3] or m[4]}", row)
        row = row.replace("{", "").replace("}", "")
    return "\t".join(map(str.strip, " ".join(row.split()).split("&")))
