"""Boards side by side as a picture, a PDF or a printed page, by the screen's own painter."""

import math
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QBuffer, QPointF, QRect, QRectF, QSize, QSizeF
from PySide6.QtGui import QColor, QImage, QPainter

from magicgui.core.errors import Progress, unwatched
from magicgui.core.explain import Scene
from magicgui.core.text import tr
from magicgui.formats.atomic import replacing
from magicgui.gui.board import ink
from magicgui.gui.board.layout import Layout, extent, readable_cell
from magicgui.gui.board.painter import paint
from magicgui.gui.export.pages import Pages, page_image, print_pages, save_pdf
from magicgui.gui.kit.theme import LIGHT, Colours

if TYPE_CHECKING:
    from PySide6.QtPrintSupport import QPrinter

_SIDE = 640  # of the grid alone: as on a screen, so that lines have the same weight
_CAPTION_FONT, _PADDING = 30, 18
_LARGEST_SIDE = 4000  # A grid whose numbers need more is drawn as a colour map.


def picture_kinds() -> dict[str, str]:
    return {".png": tr("PNG picture"), ".svg": tr("SVG drawing"), ".pdf": tr("PDF")}


def _picture(scenes: list[Scene], colours: Colours) -> Pages:
    """One page, just large enough for the scenes in a row."""
    room, layouts, captions = QRect(), [], []
    for scene in scenes:
        cell: float = max(_SIDE // scene.order, readable_cell(scene))
        if cell * scene.order > _LARGEST_SIDE:
            cell = min(_SIDE / scene.order, 0.7 * readable_cell(scene))
        size = extent(scene, cell, cell >= readable_cell(scene)).toSize() + QSize(24, 24)
        own = QRect(room.width(), 0, size.width(), size.height())
        if scene.caption:
            width = size.width() - 2 * _PADDING
            height = ink.paragraph_height(scene.caption, width, _CAPTION_FONT)
            captions.append((QRectF(own.left() + _PADDING, _PADDING, width, height), scene.caption))
            own.moveTop(math.ceil(height) + _PADDING)
        layouts.append(Layout.of(scene, QRectF(own), cell))
        room.setSize(QSize(own.right() + 1, max(room.height(), own.bottom() + 1)))

    def draw(painter: QPainter, _: int) -> None:
        for scene, layout in zip(scenes, layouts, strict=True):
            paint(painter, scene, layout, colours)
        painter.setPen(QColor(colours.ink))
        for rect, caption in captions:
            ink.write_paragraph(painter, rect, caption, _CAPTION_FONT)

    title = tr("{order}×{order} square", order=scenes[0].order)
    return Pages(title, QSizeF(room.size()), draw, background=colours.page)


def image_of(scenes: list[Scene], colours: Colours = LIGHT) -> QImage:
    picture = _picture(scenes, colours)
    return page_image(picture, 0, 2 if picture.size.width() < _LARGEST_SIDE / 2 else 1)


def print_scenes(scenes: list[Scene], printer: "QPrinter", progress: Progress) -> None:
    """Paper is white, so this is always in the light colours."""
    print_pages(_picture(scenes, LIGHT), printer, progress)


def save_picture(
    scenes: list[Scene],
    path: Path,
    suffix: str,
    colours: Colours = LIGHT,
    progress: Progress = unwatched,
) -> None:
    if suffix == ".pdf":
        save_pdf(_picture(scenes, LIGHT), path, progress)
        return
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    if suffix == ".png":
        image_of(scenes, colours).save(buffer, "PNG")  # type: ignore[call-overload]
    else:
        _write_svg(_picture(scenes, colours), buffer)
    progress(0.9)
    with replacing(path) as file:
        file.write(buffer.data().data())


def _write_svg(picture: Pages, buffer: QBuffer) -> None:
    from PySide6.QtSvg import QSvgGenerator

    room = QRectF(QPointF(), picture.size)
    svg = QSvgGenerator()
    svg.setOutputDevice(buffer)
    svg.setResolution(96)
    svg.setSize(picture.size.toSize())
    svg.setViewBox(room)
    svg.setTitle(picture.title)
    svg.setDescription(tr("Made with Magic Squares"))
    with QPainter(svg) as painter:
        painter.fillRect(room, QColor(picture.background))
        picture.paint(painter, 0)
