"""Sentences and working as HTML, with their maths set as on the board."""

import re
from collections.abc import Sequence
from html import escape

from magicgui.core.equation import Equation
from magicgui.core.text import MATHS_ENDS, MATHS_STARTS, Words
from magicgui.gui.board.maths import FRACTION, LETTER

_STOP_AFTER_MATHS = re.compile(f"{MATHS_ENDS}([.,:;。，：；])")


def html_of(words: Words | str) -> str:
    """Of words, or of text that is marked for the typesetter."""
    marked = words if isinstance(words, str) else words.marked()
    marked = _STOP_AFTER_MATHS.sub(rf"\1{MATHS_ENDS}", marked)  # so that it never begins a line
    return "".join(
        f"<span class=m>{maths_html(piece)}</span>" if index % 2 else escape(piece, quote=False)
        for index, piece in enumerate(re.split(f"[{MATHS_STARTS}{MATHS_ENDS}]", marked))
    )


def maths_html(text: str) -> str:
    def flat(part: str) -> str:
        pieces = enumerate(re.split(f"({LETTER}+)", part))
        return "".join(f"<var>{each}</var>" if at % 2 else escape(each) for at, each in pieces)

    first, *rest = FRACTION.split(text)
    fractions = zip(rest[::3], rest[1::3], rest[2::3], strict=True)
    return flat(first) + "".join(
        f"<span class=f><sup>{flat(top.strip('()'))}</sup>/<sub>{bottom}</sub></span>{flat(after)}"
        for top, bottom, after in fractions
    )


def working_html(heading: Words, lines: Sequence[Equation]) -> str:
    """With the equals signs one under another."""
    rows = ""
    for line in lines:
        if line.is_named and line.why:
            rows += f"<tr><td colspan=2>{html_of(line.why)}"
        rows += "<tr>" + "".join(f"<td>{maths_html(side)}" for side in line.sides)
    table = f"<table role=none>{rows}</table>" if rows else ""
    return f"<p>{html_of(heading)}</p>{table}"
