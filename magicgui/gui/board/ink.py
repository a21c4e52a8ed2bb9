"""Pens, fonts and text that fits its place: for the board, and for the pages that hold one."""

import unicodedata

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen, QTextOption

from magicgui.gui.board.layout import SMALLEST_FONT

CENTRE = int(Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip)
LEFT = int(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip)
RIGHT = int(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip)
_WRAP = int(Qt.TextFlag.TextWordWrap)
NO_BRUSH = Qt.BrushStyle.NoBrush


def font(size: float, bold: bool = False, mono: bool = False) -> QFont:
    face = QFont()
    if mono:
        face.setFamilies(["DejaVu Sans Mono", "Consolas", "Menlo", "monospace"])  # not translated
        face.setStyleHint(QFont.StyleHint.Monospace)
    face.setPixelSize(max(1, int(size)))
    face.setBold(bold)
    face.setFeature(QFont.Tag("tnum"), 1)  # digits of one width
    return face


class Digits:
    """Centres whole numbers by counting their digits, at a third of the cost of measuring them."""

    def __init__(self, painter: QPainter, size: float, bold: bool) -> None:
        self.font = font(size, bold)
        painter.setFont(self.font)
        metrics = QFontMetricsF(self.font)
        self.half_width = metrics.horizontalAdvance("0") / 2
        self.drop = (metrics.ascent() - metrics.descent()) / 2  # from the centre to the baseline
        self._draw = painter.drawText

    def write(self, x: float, y: float, digits: str) -> None:
        self._draw(round(x - self.half_width * len(digits)), round(y + self.drop), digits)


def pen(colour: str | QColor, width: float, dashed: bool = False) -> QPen:
    style = Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine
    return QPen(QColor(colour), width, style, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)


def faded(colour: str, alpha: int) -> QColor:
    tone = QColor(colour)
    tone.setAlpha(alpha)
    return tone


def inset(rect: QRectF, by: float) -> QRectF:
    return rect.adjusted(by, by, -by, -by)


def outline(
    painter: QPainter, rect: QRectF, colour: str, width: float, dashed: bool = False
) -> None:
    stroke = pen(colour, width, dashed)
    stroke.setJoinStyle(Qt.PenJoinStyle.MiterJoin)
    painter.setPen(stroke)
    painter.setBrush(NO_BRUSH)
    painter.drawRect(inset(rect, width / 2))


def text_width(text: str, size: float, bold: bool = False) -> float:
    return QFontMetricsF(font(size, bold)).horizontalAdvance(text)


def write(
    painter: QPainter,
    rect: QRectF,
    text: str,
    size: float,
    bold: bool = False,
    *,
    align: int = CENTRE,
    mono: bool = False,
) -> None:
    """One line of text. It shrinks to fit, and as a last resort loses its middle."""
    room, face = rect.width() * (0.92 if align == CENTRE else 1), font(size, bold, mono)
    width = QFontMetricsF(face).horizontalAdvance(text)
    if width > room:
        face.setPixelSize(max(1, int(max(int(size) * room / width, min(size, SMALLEST_FONT - 1)))))
        if face.pixelSize() < SMALLEST_FONT:
            text = QFontMetricsF(face).elidedText(text, Qt.TextElideMode.ElideMiddle, rect.width())
    painter.setFont(face)
    painter.drawText(rect, align, text)


def paragraph_height(text: str, width: float, size: float, bold: bool = False) -> float:
    """Enough for `write_paragraph` to keep this size."""
    wrapped = QFontMetricsF(font(size, bold)).boundingRect(QRectF(0, 0, width, 0), _WRAP, text)
    return wrapped.height() + size / 3


def write_paragraph(
    painter: QPainter, rect: QRectF, text: str, size: int, bold: bool = False, centred: bool = False
) -> None:
    """Wrapped, in the text's own direction, and as large as fits."""
    strong = (kind for kind in map(unicodedata.bidirectional, text) if kind in ("L", "R", "AL"))
    flag = Qt.AlignmentFlag
    side = flag.AlignLeft if next(strong, "L") == "L" else flag.AlignRight
    option = QTextOption(flag.AlignHCenter if centred else side | flag.AlignAbsolute)
    option.setAlignment(option.alignment() | flag.AlignVCenter)
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    option.setTextDirection(Qt.LayoutDirection.LayoutDirectionAuto)
    for smaller in range(size, SMALLEST_FONT, -2):
        painter.setFont(font(smaller, bold))
        if painter.boundingRect(rect, text, option).height() <= rect.height():
            break
    painter.drawText(rect, text, option)
