"""What the painter really puts in the pixels. Colours are judged by hue, never by the theme's word,
and text by where its ink lies, so that no test depends on a font."""

from functools import cached_property, reduce

import numpy as np
import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from magicgui.core.check import examine
from magicgui.core.explain.scene import Scene
from magicgui.core.grid import Line, as_grid
from magicgui.gui.board.layout import Layout, fitting_cell
from magicgui.gui.board.painter import paint
from magicgui.gui.kit.theme import DARK, LIGHT

both_themes = pytest.mark.parametrize("colours", [LIGHT, DARK], ids=["light", "dark"])

HUES = {"red": (-12, 12), "orange": (14, 34), "yellow": (38, 60), "green": (100, 170)}
HUES["blue"] = (205, 235)


class Picture:
    def __init__(self, scene, colours=LIGHT, size=(800, 700)):
        room = QRectF(0, 0, *size)
        self.layout = Layout.of(scene, room, fitting_cell(scene, room.size()))
        image = QImage(*size, QImage.Format.Format_RGBA8888)
        image.fill(QColor(colours.page))
        with QPainter(image) as painter:
            paint(painter, scene, self.layout, colours)
        pixels = np.frombuffer(image.constBits(), np.uint8).reshape(size[1], size[0], 4)
        self.rgb = pixels[..., :3].astype(np.int16)
        self.inked = reduce(np.maximum, np.moveaxis(abs(self.rgb - self.rgb[0, 0]), 2, 0)) > 90

    @cached_property
    def _hue_and_strength(self):
        r, g, b = np.moveaxis(self.rgb, 2, 0)
        hue = np.degrees(np.arctan2(3**0.5 * (g - b), 2 * r - g - b))
        return np.where(hue < -30, hue + 360, hue), np.ptp(self.rgb, axis=2)

    def hued(self, name, least_strength=70):
        (hue, strength), (low, high) = self._hue_and_strength, HUES[name]
        return (strength > least_strength) & (hue > low) & (hue < high)

    def cell(self, cell, inset=0.0):
        by = inset * self.layout.cell
        return self.layout.rect(cell).adjusted(by, by, -by, -by)

    def total(self, kind, position=0):
        return self.layout.total_rect(Line(kind, position))

    def tick_place(self, row):
        rect = self.total("row", row)
        rect.setLeft(rect.right() - 1.4 * self.layout.margins.total_font)
        return rect


def within(mask, rect):
    left, top, right, bottom = (max(0, round(edge)) for edge in rect.getCoords())
    return mask[top:bottom, left:right]


def cropped(mask):
    rows, columns = np.nonzero(mask)
    return mask[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1]


def runs(flags):
    """How many separate stretches are true."""
    return int(np.count_nonzero(np.diff(np.r_[0, flags.astype(int)]) == 1))


def judged(rows, **options):
    grid = as_grid(rows)
    return Scene(grid, examine(grid), **options)
