"""Pages of drawing, and the one way that they reach an image, a PDF or a printer."""

import os
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QBuffer, QLocale, QMarginsF, QRectF, QSizeF
from PySide6.QtGui import (
    QColor,
    QImage,
    QPagedPaintDevice,
    QPageLayout,
    QPageSize,
    QPainter,
    QPdfWriter,
)

from magicgui.core.errors import Cancelled, InputError, Progress, unwatched
from magicgui.core.text import tr
from magicgui.formats.atomic import replacing

if TYPE_CHECKING:
    from PySide6.QtPrintSupport import QPrinter

_LETTER_LANDS = {"BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE"}
_POINTS_PER_PIXEL = 0.75
_PRINTED_MARGIN = 0.04  # of the paper's width, round a picture


@dataclass(frozen=True)
class Pages:
    title: str
    size: QSizeF  # of each page, in the units that `paint` uses
    paint: Callable[[QPainter, int], None]  # one page, counted from 0
    count: int = 1
    paper: QPageSize.PageSizeId | None = None  # that they were laid out for; None for a picture
    background: str = "#ffffff"


def locale_paper() -> QPageSize.PageSizeId:
    name = os.environ.get("LC_ALL") or os.environ.get("LC_PAPER")
    land = QLocale.territoryToCode((QLocale(name) if name else QLocale.system()).territory())
    return QPageSize.PageSizeId.Letter if land in _LETTER_LANDS else QPageSize.PageSizeId.A4


def page_image(pages: Pages, index: int, scale: float) -> QImage:
    # With an alpha channel, text gets no coloured fringes meant for one screen's pixels.
    image = QImage((pages.size * scale).toSize(), QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(QColor(pages.background))
    with QPainter(image) as painter:
        _paint_fitted(painter, QRectF(image.rect()), pages, index)
    return image


def save_pdf(pages: Pages, path: Path, progress: Progress = unwatched) -> None:
    """On the pages' own paper or, for a picture, cropped to it."""
    # Through memory, because QPdfWriter does not report a failed write.
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(pages.title)
    writer.setCreator("Magic Squares")  # not translated
    if pages.paper is None:
        points = (pages.size * _POINTS_PER_PIXEL).toSize()
        writer.setPageSize(QPageSize(points, "", QPageSize.SizeMatchPolicy.ExactMatch))
    else:
        writer.setPageSize(QPageSize(pages.paper))
        _turn_to_fit(writer, pages)
    writer.setPageMargins(QMarginsF())
    _paint_all(writer, _whole_paper(writer), pages, progress)
    with replacing(path) as file:
        file.write(buffer.data().data())


def print_pages(pages: Pages, printer: "QPrinter", progress: Progress = unwatched) -> None:
    """To fit the paper that the printer has."""

    def watched(share: float) -> None:
        try:
            progress(share)
        except Cancelled:
            printer.abort()  # or else the pages painted so far would still be printed
            raise

    _turn_to_fit(printer, pages)
    room = _whole_paper(printer)  # Pages laid out for paper bring their own margins.
    if pages.paper is None:
        margin = _PRINTED_MARGIN * printer.width()
        room = QRectF(0, 0, printer.width(), printer.height()) - QMarginsF(*[margin] * 4)
    _paint_all(printer, room, pages, watched)


def _turn_to_fit(device: QPagedPaintDevice, pages: Pages) -> None:
    if pages.paper is not None and pages.size.width() > pages.size.height():
        device.setPageOrientation(QPageLayout.Orientation.Landscape)


def _whole_paper(device: QPagedPaintDevice) -> QRectF:
    layout, resolution = device.pageLayout(), device.logicalDpiX()
    origin = layout.paintRectPixels(resolution).topLeft()
    return QRectF(layout.fullRectPixels(resolution).translated(-origin))


def _paint_all(device: QPagedPaintDevice, room: QRectF, pages: Pages, progress: Progress) -> None:
    progress(0)
    painter = QPainter()
    if not painter.begin(device):
        raise InputError(tr("Printing could not start: check the printer, or the file's name."))
    with painter:
        painter.setRenderHint(QPainter.RenderHint.LosslessImageRendering)
        for index in range(pages.count):
            if index and not device.newPage():
                raise InputError(
                    tr("Printing stopped before page {page}: check the printer.", page=index + 1)
                )
            _paint_fitted(painter, room, pages, index)
            progress((index + 1) / pages.count)


def _paint_fitted(painter: QPainter, room: QRectF, pages: Pages, index: int) -> None:
    """As large as fits, at the top of the room."""
    scale = min(room.width() / pages.size.width(), room.height() / pages.size.height())
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(room.center().x() - scale * pages.size.width() / 2, room.top())
    painter.scale(scale, scale)
    pages.paint(painter, index)
    painter.restore()
