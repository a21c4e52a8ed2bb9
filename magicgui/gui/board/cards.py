"""How a card looks: in the tray, on the board, or under a finger."""

from collections.abc import Iterable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from magicgui.core.exact import Number, pretty
from magicgui.core.explain.scene import CardLook, Scene
from magicgui.core.grid import Cell
from magicgui.gui.board import ink, maths
from magicgui.gui.board.layout import DIGIT_WIDTH, Layout
from magicgui.gui.kit.theme import Colours


def paint_card(painter: QPainter, rect: QRectF, look: CardLook, colours: Colours) -> QRectF:
    """A blank card. The result is its face, and the pen is left ready to write on it."""
    side = min(rect.width(), rect.height())
    radius, thickness = 0.14 * side, 0.05 * side
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    if look == "gone":
        painter.setPen(ink.pen(colours.faint, 1.5, dashed=True))
        painter.setBrush(ink.NO_BRUSH)
        painter.drawRoundedRect(ink.inset(rect, 2), radius, radius)
        return rect
    fill, edge, writing = {
        "plain": (colours.accent, "", colours.on_accent),
        "held": (colours.lit, colours.move, colours.ink),
        "right": (colours.good, "", colours.on_accent),
        "wrong": (colours.bad_tint, colours.bad, colours.bad),
    }[look]
    face = rect.adjusted(0, 0, 0, -thickness)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(edge or fill).darker(150))
    painter.drawRoundedRect(rect.adjusted(0, thickness, 0, 0), radius, radius)
    painter.setBrush(QColor(fill))
    if edge:
        painter.setPen(ink.pen(edge, max(2, side / 30)))
    painter.drawRoundedRect(ink.inset(face, side / 60 if edge else 0), radius, radius)
    painter.setPen(QColor(writing))
    return face


def write_number(painter: QPainter, face: QRectF, number: Number, digits: int) -> None:
    """Sized for numbers of so many digits, so that a set of cards matches."""
    text, side = pretty(number), face.height()
    size = 0.84 * face.width() / (DIGIT_WIDTH * digits)
    maths.write(painter, face, text, min(size, (0.36 if "/" in text else 0.6) * side), True)


def widest(numbers: Iterable[Number]) -> int:
    """In digits, with fractions stacked."""
    return max(
        (len(part.replace(" ", "")) for n in numbers for part in pretty(n).split("/")), default=1
    )


def card_rect(layout: Layout, cell: Cell) -> QRectF:
    return ink.inset(layout.rect(cell), 0.08 * layout.cell)


def paint_placed_cards(painter: QPainter, scene: Scene, layout: Layout, colours: Colours) -> None:
    for cell, look in scene.cards.items():
        if look == "gone":
            continue
        face = paint_card(painter, card_rect(layout, cell), look, colours)
        if note := scene.notes.get(cell):
            strip = face.adjusted(0, 0.66 * face.height(), 0, -0.02 * face.height())
            maths.write(painter, strip, note, max(0.8 * strip.height(), scene.least_text))
            face.setBottom(strip.top() + 0.08 * face.height())
        write_number(painter, face, scene.grid.item(cell), widest(scene.sized_for))
