"""The tables in wikitext."""

import re

from magicgui.core.errors import InputError, Progress
from magicgui.core.text import tr
from magicgui.formats.limits import require_few, require_short
from magicgui.formats.read.table import DRAWN, Row, prose
from magicgui.formats.read.text.split import lines_of

_STYLE = re.compile(r"^[^|\[{]*=[^|]*\||'{2,}|</?(?!sup)\w[^<>]*>|&nbsp;|\[\[(?:[^\[\]|]*\|)?|\]\]")


def wiki_parts(text: str, progress: Progress) -> list[list[Row] | str]:
    before, *tables = (
        re.split(r"(?m)^[ :]*\{\|.*", text) if "{" in text and "{|" in text else [text]
    )
    require_few("cells", len(tables) and text.count("|") / 2)
    parts: list[list[Row] | str] = [before] if tables else []
    for table in tables:
        body, closed, after = table.partition("|}")
        if not closed:
            raise InputError(tr("The wiki table has no |}}: part of it may be missing."))
        require_short(lines := lines_of(body))
        rows: list[list[str]] = [[]]
        for line in map(str.strip, lines):
            progress(0)
            if re.match(r"\|-(?![\d ]*\d *(?:\||$))", line):
                rows.append([])
            elif line.startswith(("|", "!")) and not line.startswith("|+"):
                cells = re.split(r"\|\||!!", line[1:])
                rows[-1] += [" ".join(_STYLE.sub("", cell).split()) for cell in cells]
            elif line:
                parts.append(prose(line.removeprefix("|+")))
        parts += [[Row("\t".join(row), DRAWN) for row in rows if row], after]
    return parts
