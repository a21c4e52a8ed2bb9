"""Frames as TikZ pictures that a lecturer can edit. A unit is a pixel, counted downwards."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from string import Template

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import (
    QColor,
    QPainter,
    QPainterPath,
    QTextItem,
)

from magicgui.core.errors import Progress
from magicgui.core.text import MATHS_ENDS, MATHS_STARTS, tr
from magicgui.formats.assets import asset
from magicgui.gui.board.maths import FRACTION
from magicgui.gui.export.recorder import Notation, Recorder
from magicgui.gui.kit.theme import LIGHT
from magicgui.gui.slide.layout import Part, Text
from magicgui.gui.slide.painter import paint_part, text_colour

_POINTS_PER_PIXEL = 0.355  # so that a picture is as large as one of Beamer's slides
_TYPEWRITER_WIDTH = 0.525  # of a character, as a share of its size
_COLOURS = {
    tone: "magic" + name.replace("_", "") for name, tone in [*LIGHT._asdict().items()][::-1]
}

# TeX's special characters, and the signs in our sentences that its standard fonts lack.
_ESCAPES = {char: f"\\{char}" for char in "#$%&_"} | {
    "\\": r"\textbackslash{}",
    "{": r"\textbraceleft{}",
    "}": r"\textbraceright{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    "-": "{-}",
    "−": "$-$",
    "×": r"$\times$",
    "÷": r"$\div$",
    "≤": r"$\leq$",
    "≥": r"$\geq$",
    "≠": r"$\neq$",
    "←": r"$\leftarrow$",
    "∞": r"$\infty$",
    "→": r"$\rightarrow$",
    "…": r"\ldots{}",
    "✓": r"\checkmark{}",
    "✗": r"$\times$",
    "\u202f": r"\,",
    "≈": r"$\approx$",
    "√": r"$\surd$",
    "«": "``",
    "»": "''",
    "λ": r"$\lambda$",
    "\n": " ",
    **{g: rf"$\{unicodedata.name(g).split()[-1].lower()}$" for g in "αβγδεζηθικμνξπρστυφχψω"},
    **{raised: f"$^{digit}$" for digit, raised in enumerate("⁰¹²³⁴⁵⁶⁷⁸⁹")},
}
# The typewriter font has every ASCII sign in its own place, but for the upright quotes.
_CODE_ESCAPES = _ESCAPES | {char: f"\\symbol{{{ord(char)}}}" for char in '\\{}~^_"<>|'}
_CODE_ESCAPES |= {" ": "~", "'": r"\symbol{13}", "`": r"\symbol{18}"}
_HAN = re.compile("[\u4e00-\u9fff]")


def tikz_document(
    parts: Callable[[int], Sequence[Part]], count: int, size: QSizeF, progress: Progress
) -> str:
    """A whole document, with a page for each frame."""
    body, page = [], Recorder(size, Notation(_path, _text, _clipped))
    for index in range(count):
        page.lines.clear()
        with QPainter(page) as painter:
            for part in parts(index):
                if isinstance(part.content, Text):
                    page.lines.append(_paragraph(part.rect, part.content))
                else:
                    paint_part(painter, part, LIGHT)
        body += ["", "% " + tr("Step {number} of {count}", number=index + 1, count=count)]
        body += [r"\begin{tikzpicture}[magic-square]"]
        # Rounding must not overfill the page.
        body += [rf"\useasboundingbox (0,0) rectangle ({size.width() - 2},{size.height() - 2});"]
        body += [*page.lines, r"\end{tikzpicture}\newpage"]
        progress((index + 1) / count)
    text = "\n".join(body)
    # A sign that the standard fonts lack shows as "?", until the lecturer gives it a meaning.
    lacking = sorted({ord(sign) for sign in text if sign > "ſ" and sign not in "‘’“”–—"})
    signs = "".join(f"\\DeclareUnicodeCharacter{{{code:04X}}}{{?}}\n" for code in lacking)
    tools = {"compiler": "pdflatex", "script": signs}
    if _HAN.search(text):
        tools = {"compiler": "xelatex", "script": "\\usepackage[UTF8]{ctex}\n"}
    colours = (rf"\definecolor{{{name}}}{{HTML}}{{{tone[1:]}}}" for tone, name in _COLOURS.items())
    return Template(asset("steps-template.tex").read_text("utf-8")).substitute(
        tools,
        width=_length(size.width()),
        height=_length(size.height()),
        pixel=f"{_POINTS_PER_PIXEL}pt",
        colours="\n".join(colours),
        pictures=text,
    )


def _paragraph(rect: QRectF, text: Text) -> str:
    """Whole, so that it can be reworded, and TeX breaks its lines."""
    style = f"{_COLOURS[text_colour(text, LIGHT)]}, font={_font(text.size, text.bold)}"
    style += f", text width={_length(rect.width())}, align=flush center"  # not translated
    pieces = re.split(f"[{MATHS_STARTS}{MATHS_ENDS}]", text.marked)
    words = "".join(
        _maths(piece) if index % 2 else piece.translate(str.maketrans(_ESCAPES))
        for index, piece in enumerate(pieces)
    )
    return rf"\node[{style}] at {_point(rect.center())} {{{words}}};"


def _maths(text: str) -> str:
    signs = {sign: f"{_ESCAPES[sign].strip('$')} " for sign in {*text} & _ESCAPES.keys()}
    stacked = FRACTION.sub(lambda m: f"\0{m[1].strip('()')}\1{m[2]}\2", text)
    parts = {"\0": r"\frac{", "\1": "}{", "\2": "}", ",": "{,}"}
    return f"${stacked.translate(str.maketrans(signs | parts))}$"


def _font(size: float, bold: bool) -> str:
    return rf"\magicfont{{{_length(size)}}}" + (r"\bfseries" if bold else "")


def _length(pixels: float) -> str:
    return f"{pixels * _POINTS_PER_PIXEL:.2f}pt"


def _point(point: QPointF) -> str:
    return f"({round(point.x(), 1):g},{round(point.y(), 1):g})"


def _box(rect: QRectF) -> str:
    return f"{_point(rect.topLeft())} rectangle {_point(rect.bottomRight())}"


def _outline(path: QPainterPath) -> str:
    box, pieces, curve = QPainterPath(), [], 0
    box.addRect(path.boundingRect())
    if path == box:
        return " " + _box(path.boundingRect())
    for at in map(path.elementAt, range(path.elementCount())):
        curve = 0 if at.isMoveTo() or at.isLineTo() else curve % 3 + 1
        joint = " " if at.isMoveTo() else (" -- ", " .. controls ", " and ", " .. ")[curve]
        pieces.append(joint + _point(QPointF(at.x, at.y)))
    return "".join(pieces)


def _colour(colour: QColor) -> str:
    red, green, blue = colour.red(), colour.green(), colour.blue()
    return _COLOURS.get(colour.name(), f"{{rgb,255:red,{red};green,{green};blue,{blue}}}")


def _path(painter: QPainter, path: QPainterPath, filled: bool) -> str:
    pen, brush, styles = painter.pen(), painter.brush(), []
    if filled and brush.style() != Qt.BrushStyle.NoBrush:
        styles += [f"fill={_colour(brush.color())}"]
        styles += [f"opacity={brush.color().alphaF():.2f}"] if brush.color().alpha() < 255 else []
    if pen.style() != Qt.PenStyle.NoPen:
        styles += [f"draw={_colour(pen.color())}"]
        styles += [f"line width={_length(pen.widthF() or 1)}"]  # not translated
        alpha = pen.color().alphaF()
        styles += [f"draw opacity={alpha:.2f}"] if alpha < 1 else []  # not translated
        styles += ["dashed"] if pen.style() == Qt.PenStyle.DashLine else []
    return rf"\path[{', '.join(styles)}]{_outline(path)};"


def _clipped(line: str, clip: QRectF) -> str:
    return rf"\begin{{scope}}\clip {_box(clip)}; {line}\end{{scope}}"


def _text(painter: QPainter, start: QPointF, item: QTextItem) -> str:
    """By its middle, since TeX's letters are not as wide as the screen's."""
    font, place, text = painter.font(), painter.transform(), item.text()
    style, escapes = _font(font.pixelSize(), font.bold()), _ESCAPES
    if font.styleHint() == font.StyleHint.Monospace:
        size = item.width() / len(text) / _TYPEWRITER_WIDTH
        style, escapes = _font(size, False) + r"\ttfamily", _CODE_ESCAPES
    where = _point(place.map(start + QPointF(item.width() / 2, 0)))
    words = rf"\color{{{_COLOURS.get(painter.pen().color().name(), 'black')}}}{style} "
    words += _maths(text) if font.italic() else text.translate(str.maketrans(escapes))
    return rf"\magictext{where}{{{-90 * round(place.m12())}}}{{{words}}}"
