"""Paint what stands beside or below a grid, and say it for a screen reader."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from magicgui.core.exact import pretty
from magicgui.core.explain import Scene
from magicgui.core.explain.figures import (
    Box,
    Boxes,
    Cards,
    Figure,
    Histogram,
    SearchChart,
    SmallSquare,
    Squares,
    Tree,
)
from magicgui.core.text import tr
from magicgui.gui.board import ink
from magicgui.gui.board.cards import paint_card, widest, write_number
from magicgui.gui.board.layout import Layout
from magicgui.gui.board.painter import paint
from magicgui.gui.kit.theme import Colours
from magicgui.gui.slide.charts import paint_histogram, paint_search
from magicgui.gui.slide.tree import call_texts, paint_tree

_CARD_GAP = 0.12  # of a card's side
_COST_HEIGHT = 1.7  # under a small square, by the size of text


def paint_figure(
    painter: QPainter, room: QRectF, figure: Figure, size: float, colours: Colours
) -> None:
    """No text in it is below that `size`, if it can be helped."""
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setFont(ink.font(size))
    match figure:
        case Boxes():
            _paint_boxes(painter, room, figure, size, colours)
        case Squares():
            _paint_squares(painter, room, figure, size, colours)
        case Histogram():
            paint_histogram(painter, room, figure, colours)
        case SearchChart():
            paint_search(painter, room, figure, colours)
        case Cards():
            _paint_cards(painter, room, figure, colours)
        case Tree():
            paint_tree(painter, room, figure, size, colours)


def described(figure: Figure) -> str:
    match figure:
        case Boxes(rows):
            return "\n".join(f"{box.name}: {box.value}" for row in rows for box in row if box.value)
        case Squares(squares):
            return "\n".join(map(square_name, squares))
        case Histogram(costs):
            return tr("Histogram of costs, {least} to {most}", least=costs.min(), most=costs.max())
        case SearchChart([*_, (_, cost, bound, _)]):
            return tr("Best cost {cost}, lower bound {bound}", cost=cost, bound=bound)
        case Tree():
            return "\n".join([*call_texts(figure), str(figure.note or "")])
    return ""


def square_name(small: SmallSquare) -> str:
    numbers = " / ".join(" ".join(map(pretty, row)) for row in small.square.tolist())
    if small.cost is None:
        return numbers
    if small.cost == "?":
        return tr("{numbers}, cost hidden", numbers=numbers)
    if small.good:
        return tr("{numbers}, cost {cost}, the cheapest", numbers=numbers, cost=small.cost)
    return tr("{numbers}, cost {cost}", numbers=numbers, cost=small.cost)


def _paint_boxes(
    painter: QPainter, room: QRectF, boxes: Boxes, size: float, colours: Colours
) -> None:
    height = min(room.height() / len(boxes.rows), 5.5 * size)
    top = room.center().y() - height * len(boxes.rows) / 2
    for row in boxes.rows:
        left, unit = room.left(), room.width() / sum(box.width for box in row)
        for box in row:
            rect = ink.inset(QRectF(left, top, box.width * unit, height), size / 8)
            _paint_box(painter, rect, box, size, colours)
            left += box.width * unit
        top += height


def _paint_box(painter: QPainter, rect: QRectF, box: Box, size: float, colours: Colours) -> None:
    """Each look has a weight or a sign as well as a tint."""
    fill, edge, writing, sign = {
        "plain": (colours.cell, colours.rule, colours.ink, ""),
        "now": (colours.accent_tint, colours.accent, colours.ink, ""),
        "changed": (colours.lit, colours.ink, colours.ink, ""),
        "good": (colours.good_tint, colours.good, colours.good, "✓ "),
        "bad": (colours.bad_tint, colours.bad, colours.bad, "✗ "),
        "heading": ("", "", colours.ink, ""),
    }[box.look]
    if fill:
        painter.setPen(ink.pen(edge, 1 if box.look == "plain" else 2.5))
        painter.setBrush(QColor(fill))
        painter.drawRoundedRect(rect, size / 3, size / 3)
    painter.setPen(QColor(writing))
    large = min(0.45 * rect.height(), (1.8 if fill else 1.25) * size)
    spare = (rect.height() - 1.25 * (size + large)) / 2
    name = QRectF(rect.left(), rect.top() + spare, rect.width(), 1.25 * size)
    value = QRectF(rect.left(), name.bottom(), rect.width(), 1.25 * large) if box.name else rect
    ink.write(painter, name, f"{sign}{box.name}", size)
    ink.write(painter, value, str(box.value), max(large, size), bold=True)


def squares_height(squares: Squares, width: float, size: float) -> float:
    """In one row."""
    pitch = width / max(len(squares.squares), squares.places)
    return min(pitch, 5.6 * size) + _cost_height(squares, size)


def _cost_height(squares: Squares, size: float) -> float:
    return _COST_HEIGHT * size if any(each.cost is not None for each in squares.squares) else 0


def square_rects(room: QRectF, squares: Squares, size: float) -> list[QRectF]:
    """A place for each, with its cost below it."""
    count = max(len(squares.squares), squares.places)
    return _tiles(room, count, room.width(), _cost_height(squares, size))


def _tiles(room: QRectF, count: int, largest: float, below: float = 0) -> list[QRectF]:
    """Squares with a strip `below` each, in as many columns as make them largest."""

    def side_with(columns: int) -> float:
        return min(room.width() / columns, room.height() / -(-count // columns) - below, largest)

    columns = max(range(1, count + 1), key=side_with)
    side, rows = side_with(columns), -(-count // columns)
    first = QRectF(0, 0, side, side + below)
    first.moveCenter(room.center())
    first.translate(-(columns - 1) * side / 2, -(rows - 1) * first.height() / 2)
    places = (divmod(index, columns) for index in range(count))
    return [first.translated(column * side, row * first.height()) for row, column in places]


def _paint_squares(
    painter: QPainter, room: QRectF, squares: Squares, size: float, colours: Colours
) -> None:
    for index, rect in enumerate(square_rects(room, squares, size)):
        side = rect.width()
        place = QRectF(ink.inset(QRectF(rect.left(), rect.top(), side, side), side / 15).toRect())
        if index >= len(squares.squares):
            paint_card(painter, place, "gone", colours)
            continue
        number, square, cost, good = squares.squares[index]
        tones = colours._replace(cell=colours.good_tint) if good else colours
        if number == squares.chosen:
            tones = colours._replace(cell=colours.lit)
            ink.outline(painter, rect, colours.accent, 3)
        scene = Scene(square, least_text=size)
        paint(painter, scene, Layout.filling(len(square), place, 1), tones)
        if cost is not None:
            painter.setPen(QColor(colours.good if good else colours.ink))
            under = rect.adjusted(0, side - size / 8, 0, 0)
            ink.write(painter, under, f"✓ {cost}" if good else str(cost), 1.15 * size, bold=True)


def card_rects(room: QRectF, count: int) -> list[QRectF]:
    tiles = _tiles(room, count, room.height() / 4.4) if count else []
    return [ink.inset(tile, _CARD_GAP * tile.width() / 2) for tile in tiles]


def _paint_cards(painter: QPainter, room: QRectF, cards: Cards, colours: Colours) -> None:
    for number, look, rect in zip(*cards, card_rects(room, len(cards.looks)), strict=True):
        face = paint_card(painter, rect, look, colours)
        if look != "gone":
            write_number(painter, face, number, widest(cards.numbers))
