"""What a class can read: every piece of text that a widget paints, with its size and place."""

from typing import NamedTuple

from PySide6.QtCore import QPoint, QRectF
from PySide6.QtGui import QFont, QImage, QPaintDevice, QPaintEngine, QPainter


class Written(NamedTuple):
    text: str
    size: float  # in pixels
    is_code: bool
    rect: QRectF


class _Engine(QPaintEngine):
    def __init__(self):
        super().__init__(QPaintEngine.PaintEngineFeature.AllFeatures)
        self.written = []

    def drawTextItem(self, start, item):
        font, place = self.painter().font(), self.painter().combinedTransform()
        size = font.pixelSize()
        rect = place.mapRect(QRectF(start.x(), start.y() - 0.7 * size, item.width(), 0.7 * size))
        if item.text().strip():
            is_code = font.styleHint() == QFont.StyleHint.Monospace
            self.written.append(Written(item.text(), size, is_code, rect))

    def type(self):
        return QPaintEngine.Type.User

    def _ignore(self, *_):
        return True

    begin = end = _ignore

    def _pass(self, *_):
        pass

    updateState = drawPath = drawPolygon = drawPixmap = drawImage = _pass


class _Device(QPaintDevice):
    def __init__(self, size):
        super().__init__()
        self.engine, self._like = _Engine(), QImage(size, QImage.Format.Format_Mono)

    def paintEngine(self):
        return self.engine

    def metric(self, metric):
        return self._like.metric(metric)


def written_on(widget):
    device = _Device(widget.size())
    with QPainter(device) as painter:
        widget.render(painter, QPoint())
    return device.engine.written


def hard_to_read(window):
    """Text under 1/32 of the screen's height, code under 1/36, and any that runs off the screen."""
    written = written_on(window)
    assert written
    return [
        (each.text, each.size)
        for each in written
        if each.size < window.height() / (36 if each.is_code else 32)
        or not QRectF(window.rect()).contains(each.rect)
    ]
