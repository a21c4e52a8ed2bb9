"""Cells as colours: the colour map, and odd against even."""

import numpy as np
from PySide6.QtGui import QColor, QImage, QPainter

from magicgui.core.explain import Scene
from magicgui.core.grid import Grid
from magicgui.gui.board.layout import Layout
from magicgui.gui.kit.theme import Colours

# Stops of viridis (CC0). Its lightness only rises, so it reads with any colour vision and in grey.
SCALE = ["#440154", "#472d7b", "#3b528b", "#2c728e", "#21918c"]
SCALE += ["#28ae80", "#5ec962", "#addc30", "#fde725"]
ODD, EVEN = "#23407c", "#f4f1e6"

_STOPS = np.array([list(bytes.fromhex(stop[1:])) for stop in SCALE])
_RAMP = sum(
    np.interp(np.linspace(0, 8, 256), range(9), _STOPS[:, i]).astype(np.uint32) << shift
    for i, shift in enumerate((16, 8, 0))
) | np.uint32(0xFF000000)


def paint_shading(painter: QPainter, scene: Scene, layout: Layout, colours: Colours) -> Grid:
    """Colour the visible cells, and say which of them came out dark."""
    rows, columns = layout.visible()
    most = 200 if scene.grid.dtype == object else 900
    # An odd stride keeps the look of patterns that repeat every 2 or 4 cells.
    stride = -(-max(len(rows), len(columns)) // most) | 1
    values = _floats(scene.grid[rows[0] : rows.stop : stride, columns[0] : columns.stop : stride])
    blank = np.isnan(values)
    values[blank] = 0
    if scene.colouring == "parity":
        dark = values.astype(np.int64) & 1 == 1
        pixels = np.where(dark, np.uint32(QColor(ODD).rgb()), np.uint32(QColor(EVEN).rgb()))
    else:
        least, most_value = _span(scene)
        levels = (
            ((values - least) * (255 / (most_value - least or 1))).clip(0, 255).astype(np.uint8)
        )
        pixels, dark = np.asarray(_RAMP)[levels], levels < 140
    pixels[blank] = QColor(colours.cell).rgb()
    pixels = np.ascontiguousarray(pixels)
    if painter.paintEngine().type() != painter.paintEngine().Type.Raster and pixels.size <= 900:
        for (r, c), colour in np.ndenumerate(pixels):  # Not every kind of file can hold an image.
            painter.fillRect(layout.rect((rows[r], columns[c])), QColor(int(colour)))
        return np.asarray(dark)
    image = QImage(pixels.data, pixels.shape[1], len(pixels), QImage.Format.Format_RGB32).copy()
    target = layout.rect((rows[0], columns[0]), (rows[-1], columns[-1]))
    if painter.paintEngine().type() != painter.paintEngine().Type.Raster:
        # PDF and SVG viewers would blur a tiny image as they stretch it.
        image = image.scaled(image.size() * max(1, 2000 // len(pixels)))
    painter.drawImage(target, image)
    return np.asarray(dark)


def _span(scene: Scene) -> tuple[float, float]:
    stride = scene.order // 60 + 1
    sample = _floats(scene.grid[::stride, ::stride])
    sample = sample[~np.isnan(sample)]
    if not sample.size or 1 <= sample.min() <= sample.max() <= scene.grid.size:
        return 1, scene.grid.size
    return sample.min(), sample.max()


def _floats(block: Grid) -> Grid:
    if block.dtype == object:  # An exact number may be too large for a float.
        block = np.frompyfunc(lambda value: value and max(min(value, 1e300), -1e300), 1, 1)(block)
    return block.astype(np.float64)  # A blank becomes NaN.
