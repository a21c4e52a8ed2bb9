"""The tables in HTML or MathML."""

import re
from html.parser import HTMLParser

from magicgui.core.errors import Progress, unwatched
from magicgui.formats.limits import MAX_LINE_LENGTH, require_few, too_many
from magicgui.formats.read.decode import plain_text
from magicgui.formats.read.table import DRAWN, Row

_ROW = re.compile(r"<m?tr[\s>]", re.IGNORECASE)
# Any other tag leaves a number's value alone.
_SIGNS = {"sup": "^", "sub": "_", "mfrac": "÷", "msup": "÷", "msqrt": "√"}
_SIGNS |= {tag: f"<{tag}>" for tag in ("s", "del", "strike")}
_SIGNS |= dict.fromkeys(("br", "p", "div", "li", "pre", "h1", "h2", "h3", "h4"), "\n")
_UNSEEN = ("style", "script", "title")


def html_parts(text: str, progress: Progress) -> list[list[Row] | str]:
    if "<" not in text or not _ROW.search(text):
        return []
    require_few("tags", text.count("<"))
    page = _Page()
    for start in range(0, len(text), MAX_LINE_LENGTH):
        progress(start / len(text))
        reached = page.getpos()
        piece, is_last = text[start : start + MAX_LINE_LENGTH], start + MAX_LINE_LENGTH >= len(text)
        page.feed(f"{piece}<p>" if is_last else piece)  # a tag flushes the text before it
        if start and page.getpos() == reached:  # each piece would start the endless tag afresh
            raise too_many("characters")
    parts: list[list[Row] | str] = []
    for words, rows in page.sections:
        cells = ("\t".join(" ".join("".join(cell).split()) for cell in row) for row in rows if row)
        parts += [
            plain_text("".join(words).replace("\t", " "), unwatched),
            [Row(plain_text(row, unwatched), DRAWN) for row in cells],
        ]
    return parts


class _Page(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.sections: list[tuple[list[str], list[list[list[str]]]]] = [([], [])]
        """Each has the text before a table, and the table's rows of cells, as pieces of text."""
        self.pieces = self.sections[-1][0]
        self.is_seen = True
        self.reach: dict[tuple[int, int], int] = {}
        """For a table and a column, the last row that a cell there has covered."""

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        rows = self.sections[-1][1]
        self.is_seen = tag not in _UNSEEN
        if tag in ("tr", "mtr"):
            rows.append([])
        elif tag in ("td", "th", "mtd") and rows:
            self._start_cell(rows, dict(attrs))
        elif tag in ("table", "mtable"):
            self.handle_endtag(tag)
        elif tag in ("img", "input"):
            shown = dict(attrs).get("alt", "<img>") if tag == "img" else dict(attrs).get("value")
            self.pieces.append(f" {shown or ''} ")
        elif any(
            re.match(r"hidden|style.*display: *none", f"{key}{value}") for key, value in attrs
        ):
            self.pieces.append("<hidden>")
        else:
            self.pieces.append(_SIGNS.get(tag, ""))

    def _start_cell(self, rows: list[list[list[str]]], attrs: dict[str, str | None]) -> None:
        """A merged cell has its text in its first place, and nothing in the others."""
        spans = (re.fullmatch(r"\d\d?", attrs.get(key) or "") for key in ("rowspan", "colspan"))
        down, across = (int(span[0]) if span else 1 for span in spans)
        self._pass_merged(rows)
        self.pieces = ["↕"] if down > 1 else []  # so that it cannot pass for one row's cell
        for extra in range(across or 1):
            self.reach[len(self.sections), len(rows[-1])] = len(rows) + down - 1
            rows[-1].append([] if extra else self.pieces)

    def _pass_merged(self, rows: list[list[list[str]]]) -> None:
        while rows and self.reach.get((len(self.sections), len(rows[-1])), 0) >= len(rows):
            rows[-1].append([])

    def handle_endtag(self, tag: str) -> None:
        self.is_seen = True
        if tag == "tr":
            self._pass_merged(self.sections[-1][1])
        if tag in ("table", "mtable") and self.sections[-1][1]:
            self.sections.append(([], []))
        if tag in ("table", "mtable", "tr", "mtr"):
            self.pieces = self.sections[-1][0]

    def handle_data(self, data: str) -> None:
        if self.is_seen:
            self.pieces.append(data)
