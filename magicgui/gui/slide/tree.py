"""Paint a search's tree, with each call of its stack beside the level that it fills."""

import math

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from magicgui.core.explain.figures import Node, Tree
from magicgui.gui.board import ink
from magicgui.gui.kit.theme import Colours

_PITCH, _WHOLE_PITCH, _ROOMY_PITCH = 1.45, 1.9, 2.6  # from node to node, by the size of text
_NOTE, _ROOT = 1.6, 1.3  # heights, likewise
_CALLS = "{0}(cell={1})  number={2}", "{0}(cell={1})", "cell={1}"  # The longest that fits is used.


def call_texts(tree: Tree, form: str = _CALLS[0]) -> list[str]:
    """The outermost first."""
    unnumbered = form.partition("  ")[0]
    return [
        (unnumbered if number is None else form).format(tree.function, cell, number)
        for cell, number in tree.stack
    ]


def _across(tree: Tree) -> int:
    return max(map(len, tree.levels)) if tree.whole else tree.size


def _stack_width(tree: Tree, size: float, form: str) -> float:
    """The same for every frame, so that the tree holds still."""
    return ink.text_width(form.format(tree.function, 9, 10), size) + size if tree.function else 0


def tree_widths(tree: Tree, size: float) -> list[float]:
    """The most that it can use; and the least that it needs with each form of its calls."""
    stacks, across = [_stack_width(tree, size, form) for form in _CALLS], _across(tree) * size
    pitch = _WHOLE_PITCH if tree.whole else _PITCH
    return [stacks[0] + _ROOMY_PITCH * across, *(stack + pitch * across for stack in stacks)]


def paint_tree(painter: QPainter, room: QRectF, tree: Tree, size: float, colours: Colours) -> None:
    fitting = zip(_CALLS, tree_widths(tree, size)[1:], strict=True)
    form = next((form for form, width in fitting if width <= room.width() + 1), _CALLS[-1])
    stack, depth = _stack_width(tree, size, form), len(tree.levels)
    # The levels close up only as each row of the grid is begun.
    rows = tree.size + 1 if tree.whole or depth > 6 else 3 * math.ceil(depth / 3)
    down = min((room.height() - (_ROOT + _NOTE) * size) / rows, 5 * size)
    first = QRectF(room.left() + stack, room.top() + _ROOT * size, room.width() - stack, down)
    radius = min(0.47 * first.width() / _across(tree), 0.42 * down, 1.15 * size)
    root = QPointF(first.center().x(), room.top() + size / 3)
    _paint_branches(painter, _places(tree, root, first), radius, size, colours)
    box = QRectF(room.left() + 1, 0, stack - size / 3, min(0.86 * down, 2 * size))
    for level, text in enumerate(call_texts(tree, form)):
        box.moveTop(first.center().y() + level * down - box.height() / 2)
        running = level == len(tree.stack) - 1
        painter.setPen(ink.pen(colours.ink if running else colours.rule, 2 if running else 1))
        painter.setBrush(QColor(colours.lit if running else colours.cell))
        painter.drawRoundedRect(box, size / 4, size / 4)
        painter.setPen(QColor(colours.ink))
        ink.write(painter, box.adjusted(size / 3, 0, 0, 0), text, size, align=ink.LEFT)
    if tree.note:
        under = first.center().y() + (depth - 1) * down + max(radius, box.height() / 2) + size / 4
        width = min(max(ink.text_width(str(tree.note), size) + 2, first.width()), room.width())
        painter.setPen(QColor(colours.bad))
        note = QRectF(room.right() - width, under, width, _NOTE * size)
        ink.write(painter, note, str(tree.note), size, align=ink.LEFT)


def _places(tree: Tree, root: QPointF, first: QRectF) -> list[tuple[Node, QPointF, QPointF]]:
    """Each node whose parent has been reached, with where it lies and where that does."""
    placed = []
    reached: dict[tuple[int, ...], QPointF] = {(): root}
    for depth, level in enumerate(tree.levels):
        pitch = first.width() / (len(level) if tree.whole else tree.size)
        for index, node in enumerate(level):
            at = QPointF(
                first.left() + (index + 0.5) * pitch, first.center().y() + depth * first.height()
            )
            if node.numbers[:-1] in reached:
                placed.append((node, at, reached[node.numbers[:-1]]))
            if node.on_path or node.look != "open":
                reached[node.numbers] = at
    return sorted(placed, key=lambda each: each[0].on_path)


def _paint_branches(
    painter: QPainter,
    places: list[tuple[Node, QPointF, QPointF]],
    radius: float,
    size: float,
    colours: Colours,
) -> None:
    for (numbers, _, on_path), at, parent in places:
        painter.setPen(ink.pen(colours.accent, size / 7) if on_path else ink.pen(colours.rule, 1))
        painter.drawLine(parent + QPointF(0, radius if numbers[1:] else 0), at - QPointF(0, radius))
    painter.setPen(ink.pen(colours.accent, 1))
    painter.setBrush(QColor(colours.accent))
    painter.drawEllipse(min((parent for *_, parent in places), key=QPointF.y), size / 4, size / 4)
    for node, at, _ in places:
        _paint_node(painter, at, radius, node, size, colours)


def _paint_node(
    painter: QPainter, centre: QPointF, radius: float, node: Node, size: float, colours: Colours
) -> None:
    """A dead end is crossed out, and a branch that is cut has a bar across its foot too."""
    fill, edge, writing = {
        "open": (colours.cell, colours.rule, colours.muted),
        "done": (colours.shade, colours.muted, colours.muted),
        "found": (colours.good_tint, colours.good, colours.good),
        "dead": (colours.bad_tint, colours.bad, colours.ink),
        "cut": (colours.lit, colours.move, colours.ink),
    }[node.look]
    if node.on_path and node.look in ("open", "done"):
        fill, edge, writing = colours.lit, colours.accent, colours.ink
    painter.setPen(ink.pen(edge, size / 8 if node.on_path or node.look == "found" else 1.2))
    painter.setBrush(QColor(fill))
    painter.drawEllipse(centre, radius, radius)
    face = QRectF(centre - QPointF(radius, radius), centre + QPointF(radius, radius))
    if node.look in ("dead", "cut"):
        corners = ink.inset(face, 0.29 * radius)
        painter.setPen(ink.pen(ink.faded(edge, 110), size / 10))
        painter.drawLine(corners.bottomLeft(), corners.topRight())
        painter.drawLine(corners.topLeft(), corners.bottomRight())
    if node.look == "cut":
        painter.setPen(ink.pen(edge, size / 5))
        painter.drawLine(QLineF(face.bottomLeft(), face.bottomRight()))
    painter.setPen(QColor(writing))
    text_size = min(max(size, 1.1 * radius), 1.6 * radius)
    ink.write(painter, face, str(node.numbers[-1]), text_size, bold=node.on_path)
