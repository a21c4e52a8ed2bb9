"""Where the parts of a frame lie: the one layout, for the window, the projector and files."""

import math
from dataclasses import dataclass, replace
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSizeF

from magicgui.core.explain import Scene
from magicgui.core.explain.figures import (
    Box,
    Boxes,
    Cards,
    Code,
    Figure,
    SearchChart,
    Squares,
    Working,
)
from magicgui.core.explain.frame import Frame, Tone
from magicgui.core.text import unmarked
from magicgui.gui.board import ink, maths
from magicgui.gui.board.layout import DIGIT_WIDTH, extent, fitting_cell, margins
from magicgui.gui.code.painter import code_width
from magicgui.gui.slide.figures import squares_height
from magicgui.gui.slide.tree import tree_widths
from magicgui.gui.slide.working import SCROLL_BAR, placed

PAGE = QSizeF(1024, 768)

_CODE_TEXT = 32 / 36  # of the least size of other text


def slide_text(screen: QSizeF) -> int:
    """The least size of text that a class can read: 1/32 of the screen's height."""
    return math.ceil(min(screen.height(), 0.8 * screen.width()) / 32)


@dataclass(frozen=True)
class Text:
    marked: str
    size: int
    tone: Tone | None = None  # None for the question
    bold: bool = False

    @property
    def words(self) -> str:
        return unmarked(self.marked)


class Part(NamedTuple):
    rect: QRectF
    content: Text | Scene | Code | Working | Figure
    least: float = 0  # size of its text


def arrange(frame: Frame, room: QRectF, unit: int, for_class: bool) -> dict[str, Part]:
    """`unit` is the least size of text. For a class, even a grid's margins keep to it."""
    room = room.adjusted(unit / 2, unit / 3, -unit / 2, 0)
    if frame.words_alone:
        return _words_alone(frame, room.adjusted(unit, 0, -unit, 0), unit)
    question = _fitted(frame.marked(frame.question), room, 1.75 * unit, 2.5 * unit, unit, bold=True)
    parts = {"question": _cut_top(room, *question)}
    sentence = frame.marked(frame.sentence)
    size = (1.9 if frame.tone == "sum" else 1.25) * unit
    height, text = _fitted(sentence, room.adjusted(unit, 0, -unit, 0), size, 4.15 * unit, unit)
    band = _cut_bottom(room, height + unit / 4).adjusted(unit, unit / 4, -unit, 0)
    parts["sentence"] = Part(band, replace(text, tone=frame.tone))
    parts |= _below(frame, room, unit)
    least: float = unit if for_class else 0
    grids = [replace(each, least_text=least) for each in (frame.scene, frame.second) if each]
    if frame.tree:
        parts |= _tree(frame, room, unit)
    elif frame.code:
        parts |= _code(frame.code, room, unit)
    is_tall = any(maths.has_fraction(frame.marked(title)) for title in frame.titles)
    title_height = (2.5 if is_tall else 1.8) * unit if frame.titles else 0
    widths = [room.width() / max(len(grids), 1)] * len(grids)
    if (figure := frame.beside or frame.working) and not frame.tree:
        free, right = QSizeF(room.width(), room.height() - title_height), room.right()
        widths, aside = _shared(grids, figure, free, unit)
        room.setLeft(room.center().x() - (sum(widths) + aside) / 2)
        rect = QRectF(room.left() + sum(widths), room.top(), aside, room.height())
        if not frame.working:
            parts["beside"] = Part(rect, figure, unit)
        else:
            if frame.beside:  # A puzzle's grid holds still, and all to its right is free.
                cell = fitting_cell(grids[0], QSizeF(widths[0], free.height()))
                left = rect.left() - margins(grids[0], cell).right
                rect.setCoords(left, rect.top(), min(right, left + 24 * unit), rect.bottom())
            rect, size = placed(frame.working, rect.adjusted(0.8 * unit, 0, 0, 0), unit)
            parts["working"] = Part(rect, frame.working, size)
    if frame.second:  # They stay by their titles, and by each other.
        side = min(widths[0] - 0.75 * unit, room.height() - title_height)
        widths = [min(widths[0], side + 4 * unit)] * 2
        spare = room.width() / 2 - widths[0], (room.height() - title_height - side) / 2
        room.adjust(spare[0], spare[1], 0, -spare[1])
    for index, (scene, width) in enumerate(zip(grids, widths, strict=True)):
        rect = QRectF(room.left() + index * width, room.top(), width, room.height())
        if frame.second:  # Or the two would read as one wide grid.
            rect.adjust(0.75 * unit * index, 0, -0.75 * unit * (1 - index), 0)
        elif isinstance(frame.beside, SearchChart):  # A tall chart must not part grid and title.
            spare_height = max(rect.height() - title_height - width, 0) / 2
            rect.adjust(0, spare_height, 0, -spare_height)
        if frame.titles:
            title = _fitted(frame.marked(frame.titles[index]), rect, 1.2 * unit, 0, unit, bold=True)
            parts[f"title {index}"] = _cut_top(rect, title_height, replace(title[1], tone="plain"))
        parts["second" if index else "grid"] = Part(rect, scene)
    return parts


def on_page(frame: Frame, size: QSizeF = PAGE) -> dict[str, Part]:
    """As a class would see it, for a file or a small picture."""
    unit = slide_text(PAGE)
    parts = arrange(frame, QRectF(0, 0, size.width(), size.height() - unit / 2), unit, True)
    if code := parts.get("code"):  # Paper cannot scroll, so a long listing gets smaller.
        parts["code"] = code._replace(least=0.6 * code.least)
    return parts


def _words_alone(frame: Frame, room: QRectF, unit: int) -> dict[str, Part]:
    """The title keeps its place, and the words grow downwards from it."""
    size, high = max(room.height() / 11, unit), room.height()
    room.setTop(room.top() + high / 6)
    _, title = _fitted(frame.marked(frame.question), room, size, high / 3, unit, bold=True)
    parts = {"question": _cut_top(room, high / 3, title)}
    room.adjust(0, unit / 2, 0, -unit / 2)
    _, text = _fitted(
        frame.marked(frame.sentence), room, max(0.6 * size, unit), room.height(), unit
    )
    needed = ink.paragraph_height(f"{text.words} ", room.width(), text.size) + unit / 2
    parts["sentence"] = _cut_top(room, min(needed, room.height()), replace(text, tone="plain"))
    return parts


def _fitted(
    words: str, room: QRectF, size: float, height: float, least: int, bold: bool = False
) -> tuple[float, Text]:
    """As large as fits in that height. Sooner than go below the `least`, it takes more room."""
    if maths.has_fraction(words):
        least = math.ceil(least / maths.IN_SENTENCE)
    for smaller in range(max(int(size), least), least - 1, -1):
        needed = maths.sentence_height(words, room.width(), smaller, bold)
        if needed - smaller / 3 <= max(height, 1.6 * smaller):
            return height, Text(words, smaller, bold=bold)
    return min(needed, room.height() / 2), Text(words, least, bold=bold)


def _code(code: Code, room: QRectF, unit: int) -> dict[str, Part]:
    """The listing takes the left, and its variables stand under the grid."""
    needed = code_width(code.listing, math.ceil(_CODE_TEXT * unit)) + SCROLL_BAR
    width = min(max(needed, room.width() / 2), 0.575 * room.width())
    listing = Part(room.adjusted(0, 0, width - room.width(), 0), code, _CODE_TEXT * unit)
    room.setLeft(room.left() + width + unit / 4)
    boxes = [box._replace(width=_box_width(box, unit)) for box in code.variables.rows[0]]
    count = math.ceil(sum(box.width for box in boxes) / room.width())
    each = -(-len(boxes) // count)
    rows = [boxes[start : start + each] for start in range(0, len(boxes), each)]
    strip = _cut_bottom(room, 3.2 * unit * len(rows))
    return {"code": listing, "variables": Part(strip, Boxes(rows), unit)}


def _tree(frame: Frame, room: QRectF, unit: int) -> dict[str, Part]:
    """The tree takes the right. The grid keeps the left: under any code, and over its counts."""
    assert frame.tree
    code, least = frame.code, _CODE_TEXT * unit
    widest, *needed = tree_widths(frame.tree, unit)
    left = code_width(code.listing, math.ceil(least)) + SCROLL_BAR if code else 0
    spare = min(room.width() - 0.75 * left, 0.56 * room.width())  # A little code may wrap.
    narrowest = next((width for width in needed if width <= spare), needed[-1])
    left = max(left, (0.5 if code else 0.31) * room.width())
    width = min(max(room.width() - left - unit / 2, min(narrowest, 0.6 * room.width())), widest)
    parts = {"tree": Part(room.adjusted(room.width() - width, 0, 0, 0), frame.tree, unit)}
    room.setRight(room.right() - width - unit / 2)
    if code:
        listing = room.adjusted(0, 0, 0, -(0.4 if frame.scene else 0.2) * room.height())
        room.setTop(listing.bottom())
        boxes = code.variables.rows[0]
        strip = room.adjusted(0.6 * room.width(), 0, 0, 0)
        room.setRight(strip.left() - unit / 2)
        strip.adjust(0, spare := max(strip.height() / 2 - 1.7 * unit, 0), 0, -spare)
        sized = Boxes([[box._replace(width=_box_width(box, unit)) for box in boxes]])
        parts |= {"code": Part(listing, code, least), "variables": Part(strip, sized, unit)}
    if isinstance(frame.beside, Boxes):
        height = 3.2 * unit * len(frame.beside.rows) if frame.scene else room.height()
        spare = max(room.width() / 2 - 8 * unit, 0)
        strip = _cut_bottom(room, height).adjusted(spare, 0, -spare, 0)
        parts["beside"] = Part(strip, frame.beside, unit)
    return parts


def _box_width(box: Box, unit: int) -> float:
    return 1.1 * max(ink.text_width(str(box.name), unit), DIGIT_WIDTH * unit * box.width) + unit / 4


def _below(frame: Frame, room: QRectF, unit: int) -> dict[str, Part]:
    if not frame.below:
        return {}
    [first, *others], parts = frame.below, {}
    title_height = 1.6 * unit if frame.below_title else 0
    if isinstance(frame.beside, Cards):  # At the left, which leaves a puzzle the whole height.
        strip = QRectF(room.topLeft(), QSizeF(min(10.5 * unit, room.width() / 4), room.height()))
        spare = max(strip.height() - 2 * strip.width() - title_height, 0) / 2
        strip.adjust(0, spare, 0, -spare)
        room.setLeft(strip.right())
    elif isinstance(first, Squares) and not others:
        height = min(squares_height(first, room.width(), unit), 0.4 * room.height())
        strip = _cut_bottom(room, height + (title_height or unit / 2))
    else:
        strip = _cut_bottom(room, room.height() / 3)
    if frame.below_title:
        title = Text(frame.marked(frame.below_title), unit, "plain")
        parts["below-title"] = _cut_top(strip, title_height, title)
    width = strip.width() / len(frame.below)
    for index, figure in enumerate(frame.below):
        rect = QRectF(strip.left() + index * width, strip.top(), width, strip.height())
        parts[f"below {index}"] = Part(rect, figure, unit)
    return parts


def _shared(
    grids: list[Scene], figure: Figure | Working, room: QSizeF, unit: int
) -> tuple[list[float], float]:
    """The width of the grid, if there is one, and of the figure beside it."""
    if not grids:
        return [], min(room.width(), 48 * unit)
    least, most = 0.54 * room.width(), room.width()
    if isinstance(figure, Boxes):
        least = most = 14 * unit
    elif isinstance(figure, Working):
        least = (1 if grids[0].order < 5 else 0.8) * figure.share * room.width()
        most = 46 * figure.share * unit
    elif isinstance(figure, Cards):
        share = max(0.42, math.sqrt(len(figure.numbers)) / 8)
        least, most = share * min(room.height(), 0.55 * room.width()), 1.3 * share * room.height()
    left = QSizeF(max(room.width() - least, room.width() / 3), room.height())
    width = min(extent(grids[0], fitting_cell(grids[0], left)).width() + 2, left.width())
    return [width], min(room.width() - width, most)


def _cut_top(room: QRectF, height: float, text: Text) -> Part:
    part = Part(QRectF(room.left(), room.top(), room.width(), height), text)
    room.setTop(room.top() + height)
    return part


def _cut_bottom(room: QRectF, height: float) -> QRectF:
    room.setBottom(room.bottom() - height)
    return QRectF(room.left(), room.bottom(), room.width(), height)
