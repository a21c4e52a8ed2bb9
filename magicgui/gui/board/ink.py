"""Small drawing helpers that the parts of the painter share."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen

from magicgui.gui.board.layout import SMALLEST_FONT

CENTRE = int(Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip)
NO_BRUSH = Qt.BrushStyle.NoBrush


def font(size: float, bold: bool = False) -> QFont:
    face = QFont()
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
    painter.setPen(pen(colour, width, dashed))
    painter.setBrush(NO_BRUSH)
    painter.drawRect(inset(rect, width / 2))


def write(painter: QPainter, rect: QRectF, text: str, size: float, bold: bool = False) -> None:
    """Centre text in the rectangle. It shrinks to fit, and as a last resort loses its middle."""
    room, face = 0.92 * rect.width(), font(size, bold)
    width = QFontMetricsF(face).horizontalAdvance(text)
    if width > room:
        face = font(max(int(size) * room / width, min(size, SMALLEST_FONT - 1)), bold)
        text = QFontMetricsF(face).elidedText(text, Qt.TextElideMode.ElideMiddle, rect.width())
    painter.setFont(face)
    painter.drawText(rect, CENTRE, text)
