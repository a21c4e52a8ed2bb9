"""Set maths as a textbook does: stacked fractions, italic letters, and no break in an equation.

It takes the program's own notation, such as "2x/3 + 1 1/4 = 5", alone or marked in a sentence.
"""

import re
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QFont, QFontMetricsF, QPainter

from magicgui.core.text import MATHS_ENDS, MATHS_STARTS
from magicgui.gui.board import ink
from magicgui.gui.board.layout import SMALLEST_FONT

STACKED_HEIGHT = 2.35  # of a fraction, by the size of its digits
_LINE_HEIGHT = 1.25
IN_SENTENCE = 0.83  # the size of a fraction's digits, beside words
LETTER = r"[^\W\d_²³¼-¾⅐-⅞]"
FRACTION = re.compile(rf"(?:(?<=\d) )?(\([^()]*\)|[\d.,]*{LETTER}|[\d.,]*\d)/(\d+)")
_MATHS = f"{MATHS_STARTS}[^{MATHS_ENDS}]*{MATHS_ENDS}"
_HAN = "\u3400-\u9fff"
# What a line may not break within: a word, with its maths and punctuation.
_WORD = re.compile(rf"\n|(?:[{_HAN}]|{_MATHS}|[^\s])(?:{_MATHS}|[^\s{_HAN}])* *")


class _Run(NamedTuple):
    text: str
    font: QFont
    x: float
    baseline: float  # below the middle of the line


class Formula(NamedTuple):
    runs: tuple[_Run, ...] = ()
    bars: tuple[QLineF, ...] = ()
    width: float = 0
    height: float = 0

    def then(self, other: "Formula", down: float = 0, gap: float = 0) -> "Formula":
        x = self.width + gap
        runs = (run._replace(x=run.x + x, baseline=run.baseline + down) for run in other.runs)
        bars = (bar.translated(x, down) for bar in other.bars)
        height = max(self.height, other.height)
        return Formula((*self.runs, *runs), (*self.bars, *bars), x + other.width, height)

    def draw(self, painter: QPainter, left: float, middle: float) -> None:
        for text, font, x, baseline in self.runs:
            painter.setFont(font)
            painter.drawText(QPointF(left + x, middle + baseline), text)
        if self.bars:
            usual = painter.pen()
            painter.setPen(ink.pen(usual.color(), max(1, self.height / 34)))
            painter.drawLines([bar.translated(left, middle) for bar in self.bars])
            painter.setPen(usual)


def formula(text: str, size: float, bold: bool = False, fractions: float = 1) -> Formula:
    """`fractions` is the size of their digits beside the others; with 0 they keep their slash."""
    whole, start = _plain("", size, bold), 0
    for found in FRACTION.finditer(text) if fractions else ():
        whole = whole.then(_flat(text[start : found.start()], size, bold))
        top, bottom = (_flat(part.strip("()"), fractions * size, bold) for part in found.groups())
        whole, start = whole.then(_stacked(top, bottom, fractions * size)), found.end()
    return whole.then(_flat(text[start:], size, bold))


def _flat(text: str, size: float, bold: bool) -> Formula:
    whole = Formula()
    for index, part in enumerate(re.split(f"({LETTER})", text)):
        whole = whole.then(_plain(part, size, bold, italic=index % 2 == 1)) if part else whole
    return whole


def _stacked(top: Formula, bottom: Formula, size: float) -> Formula:
    width, axis = max(top.width, bottom.width) + size / 3, size / 28  # level with a minus sign
    above = Formula().then(top, axis - 0.6 * size, (width - top.width) / 2)
    both = above.then(bottom, axis + 0.58 * size, (width - bottom.width) / 2 - above.width)
    bar = QLineF(size / 9, axis, width - size / 9, axis)
    return Formula(both.runs, (bar,), width, STACKED_HEIGHT * size)


def _plain(text: str, size: float, bold: bool, italic: bool = False) -> Formula:
    return _measured(text, int(size), bold, italic, QFont().family())


@lru_cache(maxsize=8192)
def _measured(text: str, size: int, bold: bool, italic: bool, family: str) -> Formula:
    font = ink.font(size, bold)
    upright = QFontMetricsF(font)
    if italic:
        font.setFamilies(["DejaVu Serif", "Cambria", "Georgia", "serif"])  # not translated
        font.setItalic(True)
    run = _Run(text, font, 0, (upright.ascent() - upright.descent()) / 2)
    width = QFontMetricsF(font).horizontalAdvance(text) + (size / 25 if italic else 0)
    return Formula((run,) if text.strip() else (), (), width, _LINE_HEIGHT * size)


def write(
    painter: QPainter,
    rect: QRectF,
    text: str,
    size: float,
    bold: bool = False,
    *,
    stacked: bool = True,
) -> None:
    """In the middle of `rect`, shrunk to fit. A fraction that would be too small is slashed."""
    for fractions in (1, 0) if stacked else (0,):
        full = formula(text, size, bold, fractions)
        tall = rect.height() / full.height if full.bars else 1
        fitting = int(size) * min(1, 0.92 * rect.width() / (full.width or 1), tall)
        if fitting >= min(int(size), SMALLEST_FONT):
            shown = formula(text, fitting, bold, fractions)
            shown.draw(painter, rect.center().x() - shown.width / 2, rect.center().y())
            return
    ink.write(painter, rect, text, size, bold)


def has_fraction(marked: str) -> bool:
    return any(map(FRACTION.search, re.findall(_MATHS, marked)))


def sentence_height(marked: str, width: float, size: float, bold: bool = False) -> float:
    if MATHS_STARTS not in marked:
        return ink.paragraph_height(marked, width, size, bold)
    return sum(line.height for line in wrapped(marked, width, size, bold)) + size / 3


def write_sentence(
    painter: QPainter, rect: QRectF, marked: str, size: int, bold: bool = False
) -> None:
    """Centred, and as large as fits."""
    if MATHS_STARTS not in marked:
        ink.write_paragraph(painter, rect, marked, size, bold, centred=True)
        return
    for smaller in range(size, min(SMALLEST_FONT, size - 1), -2):
        lines = wrapped(marked, rect.width(), smaller, bold)
        if (height := sum(line.height for line in lines)) <= rect.height():
            break
    top = rect.center().y() - height / 2
    for line in lines:
        line.draw(painter, rect.center().x() - line.width / 2, top + line.height / 2)
        top += line.height


def wrapped(
    marked: str, width: float, size: float, bold: bool = False, fractions: float = IN_SENTENCE
) -> list[Formula]:
    """A sentence's lines. Maths breaks, before a sign, only if it is wider than a whole line."""

    def typeset(words: str) -> Formula:
        line = Formula(height=_LINE_HEIGHT * size)
        for index, part in enumerate(re.split(f"[{MATHS_STARTS}{MATHS_ENDS}]", words.rstrip())):
            is_maths = index % 2 == 1
            line = line.then(
                formula(part, size, bold, fractions) if is_maths else _plain(part, size, bold)
            )
        return line

    def loosened(maths: re.Match[str]) -> str:
        is_wide = typeset(maths[0]).width > width - size
        apart = f"{MATHS_ENDS} {MATHS_STARTS}"
        return re.sub(r" (?=[=+−×÷] )", apart, maths[0]) if is_wide else maths[0]

    lines, used, space = [""], 0.0, _plain(" ", size, bold).width
    for word in _WORD.findall(re.sub(_MATHS, loosened, marked)):
        needed = typeset(word).width
        if word == "\n" or (used and used + needed > width):
            lines, used = [*lines, ""], 0
        lines[-1] += word.strip("\n")
        used += needed + (space if word.endswith(" ") else 0)
    return list(map(typeset, lines))
