"""Painting as the elements of an SVG, small and alike enough for frames to share them."""

from html import escape

from PySide6.QtCore import QBuffer, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QTextItem

from magicgui.gui.export.recorder import Notation

_LARGEST_IMAGE = 400  # pixels


def _short(*values: float) -> str:
    return " ".join(f"{round(value, 1):g}" for value in values)


def _colour(colour: QColor) -> str:
    return colour.name() + (f"{colour.alpha():02x}" if colour.alpha() < 255 else "")


def _path(painter: QPainter, path: QPainterPath, filled: bool) -> str:
    pen, brush, outline = painter.pen(), painter.brush(), ""
    for at in map(path.elementAt, range(path.elementCount())):
        move = "M" if at.isMoveTo() else "L" if at.isLineTo() else "C" if at.isCurveTo() else " "
        outline += move + _short(at.x, at.y)
    is_filled = filled and brush.style() != Qt.BrushStyle.NoBrush
    style = f"fill={_colour(brush.color()) if is_filled else 'none'}"
    if pen.style() != Qt.PenStyle.NoPen:
        width = pen.widthF() or 1
        style += f" stroke={_colour(pen.color())} stroke-width={_short(width)}"  # not translated
        if pen.style() == Qt.PenStyle.DashLine:
            style += f" stroke-dasharray={_short(3 * width)}"
    return f"<path d='{outline}' {style} />"  # not translated


def _text(painter: QPainter, start: QPointF, item: QTextItem) -> str:
    """The pupil's fonts are not ours, so words are held to the width that they have here."""
    font, place, text = painter.font(), painter.transform(), item.text()
    middle = place.map(start + QPointF(item.width() / 2, 0))
    x, y = _short(middle.x()), _short(middle.y())
    style = f"x={x} y={y} font-size={font.pixelSize()} fill={_colour(painter.pen().color())}"
    looks = {
        "bold": font.bold(),
        "letter": font.italic(),
        "code": font.styleHint() == font.StyleHint.Monospace,
    }
    if names := " ".join(name for name, applies in looks.items() if applies):
        style += f" class='{names}'"
    if len(text) > 1 and not text.isdigit():
        style += f" textLength={_short(item.width())} lengthAdjust=spacingAndGlyphs"
    if turn := round(place.m12()):
        style += f" transform='rotate({90 * turn} {x} {y})'"
    return f"<text {style}>{escape(text)}</text>"


def sides(rect: QRectF) -> dict[str, str]:
    every = {"x": rect.x(), "y": rect.y(), "width": rect.width(), "height": rect.height()}
    return {name: _short(value) for name, value in every.items()}


def view_box(rect: QRectF) -> str:
    return f"viewBox='{' '.join(sides(rect).values())}'"


def _box(rect: QRectF) -> str:
    return " ".join(map("=".join, sides(rect).items()))


def _clipped(element: str, rect: QRectF) -> str:
    return f"<svg {_box(rect)} {view_box(rect)}>{element}</svg>"


def _image(rect: QRectF, image: QImage) -> str:
    buffer = QBuffer()
    image.scaledToWidth(_LARGEST_IMAGE).save(buffer, "PNG")  # type: ignore[call-overload]
    encoded = bytes(buffer.data().toBase64().data()).decode()
    return f"<image {_box(rect)} href='data:image/png;base64,{encoded}' />"  # not translated


SVG = Notation(_path, _text, _clipped, _image)
