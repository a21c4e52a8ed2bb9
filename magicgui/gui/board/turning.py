"""A square part-way through a quarter turn or a flip. Its numbers stay upright."""

import math

import numpy as np
from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QColor, QPainter, QTransform

from magicgui.core.explain import Scene
from magicgui.gui.board import ink
from magicgui.gui.board.layout import Layout, font_size
from magicgui.gui.kit.theme import Colours


def has_moved(before: Scene, after: Scene) -> bool:
    if not after.moved_by:
        return False
    moved = np.fliplr(before.grid) if after.moved_by == "flip" else np.rot90(before.grid, -1)
    return np.array_equal(moved, after.grid)


def paint_turning(
    painter: QPainter, scene: Scene, layout: Layout, share: float, colours: Colours
) -> None:
    """The `scene` is where it ends, as `share` reaches 1."""
    flipping, half = scene.moved_by == "flip", scene.order / 2
    angle = 0 if flipping else (share - 1) * math.pi / 2
    side = layout.cell / (math.cos(angle) - math.sin(angle))  # so that its corners stay in view
    squeeze = -math.cos(share * math.pi) if flipping else 1
    centre = layout.area.center()
    place = QTransform().translate(centre.x(), centre.y()).rotateRadians(angle)
    place.scale(side * squeeze, side)
    tints = {"lit": colours.lit, "changed": colours.accent_tint}
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for r, c in np.ndindex(scene.grid.shape):
        cell, box = QRectF(c - half, r - half, 1, 1), QRectF(0, 0, side, side)
        painter.setPen(ink.pen(colours.rule, 1))
        painter.setBrush(QColor(tints.get(scene.marks.get((r, c), ""), colours.cell)))
        painter.drawPolygon(place.map(cell))
        box.moveCenter(place.map(cell.center()))
        painter.setPen(ink.faded(colours.ink, round(255 * min(1, 2 * squeeze**2))))
        ink.write(painter, box, scene.text((r, c)), font_size(scene, side))
    painter.setPen(ink.pen(colours.ink, 3))
    painter.setBrush(ink.NO_BRUSH)
    painter.drawPolygon(place.map(QRectF(-half, -half, 2 * half, 2 * half)))
    if flipping:
        painter.setPen(ink.pen(colours.move, 3, dashed=True))
        painter.drawLine(place.map(QLineF(0, -half, 0, half)))
