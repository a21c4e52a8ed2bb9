"""Text of each kind to the rows of a table."""

import re

from magicgui.core.errors import Progress, unwatched
from magicgui.core.numerals import IN_WORDS
from magicgui.formats.limits import MAX_BYTES, MAX_LINE_LENGTH, MAX_READ_ORDER, require_few
from magicgui.formats.read.cells import kind_of, number_in
from magicgui.formats.read.decode import plain_text
from magicgui.formats.read.table import Row, prose, width
from magicgui.formats.read.text.brackets import bracket_parts, plain_numbers
from magicgui.formats.read.text.html import html_parts
from magicgui.formats.read.text.indexed import indexed_parts
from magicgui.formats.read.text.latex import latex_parts, plain_maths
from magicgui.formats.read.text.split import lines_of, split_text
from magicgui.formats.read.text.wiki import wiki_parts


def text_rows(text: str, blank: str | None, progress: Progress) -> list[Row]:
    """Each finder parts the text into its own kind of table and the plain text between."""
    text = plain_numbers(with_blanks(plain_text(text, progress), blank))
    for finder in (html_parts, wiki_parts, latex_parts, indexed_parts, bracket_parts):
        if finder == bracket_parts:
            text = plain_maths(text)
        if parts := finder(text, progress):
            require_few("tables", len(parts) / 3)
            rows = []
            for part in parts:
                rows += (split_text(part, progress) if isinstance(part, str) else part) + prose("")
            return rows
    return split_text(text, progress)


def with_blanks(text: str, blank: str | None) -> str:
    """The user's own mark as ?. Not a number, which a label or a total may hold too."""
    if not blank or not blank.strip() or number_in(blank) is not None:
        return text
    mark = re.escape(plain_text(blank.strip(), unwatched))
    return re.sub(rf"""(?<![^\s,;|&\[({{>"']){mark}(?![^\s,;|&\])}}<"'])""", "?", text)


def copied_rows(text: str) -> list[Row] | None:
    """The cells, if the text is just what a spreadsheet copies: numbers and empty cells."""
    text = plain_text(text, unwatched) if len(text) <= MAX_BYTES else ""
    is_one = re.fullmatch(rf"\+?{IN_WORDS}|[-+]?\d+,\d+", text[:200].strip())  # 8 1/2 or 0,5
    if "\t" not in text and ("," in text or " " in text) and not is_one:
        return None
    rows = lines_of(text.removesuffix("\n").replace('""', "?"))
    if not text or len(set(map(width, rows))) != 1 or max(map(len, rows)) > MAX_LINE_LENGTH:
        return None
    cells = (cell for row in rows[:20] + rows[-20:] for cell in row.split("\t", MAX_READ_ORDER))
    if any(kind_of(cell) in ("word", "unknown") or cell.startswith("- ") for cell in cells):
        return None
    return [Row(row or "?", "\t") for row in rows]
