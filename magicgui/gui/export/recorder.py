"""A surface on which whatever is painted becomes lines of text, such as TikZ or SVG."""

from collections.abc import Callable
from typing import Any, NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import (
    QImage,
    QPaintDevice,
    QPaintEngine,
    QPainter,
    QPainterPath,
    QPolygonF,
    QTextItem,
)


class Notation(NamedTuple):
    """Each takes the painter, for its pen, its brush and its font."""

    path: Callable[[QPainter, QPainterPath, bool], str]  # and whether it is filled
    text: Callable[[QPainter, QPointF, QTextItem], str]
    clipped: Callable[[str, QRectF], str]
    image: Callable[[QRectF, QImage], str] | None = None


class Recorder(QPaintDevice):
    def __init__(self, size: QSizeF, notation: Notation) -> None:
        super().__init__()
        self.lines: list[str] = []
        self._size, self._engine = size.toSize(), _Engine(self.lines, notation)

    @property
    def lowest(self) -> float:
        """How far down anything has been painted."""
        return self._engine.lowest

    def paintEngine(self) -> QPaintEngine:
        return self._engine

    def metric(self, metric: QPaintDevice.PaintDeviceMetric) -> int:
        kind = QPaintDevice.PaintDeviceMetric
        known = {kind.PdmWidth: self._size.width(), kind.PdmHeight: self._size.height()}
        known |= dict.fromkeys((kind.PdmDpiX, kind.PdmDpiY), 96)
        return known.get(metric) or super().metric(metric)


class _Engine(QPaintEngine):
    def __init__(self, lines: list[str], notation: Notation) -> None:
        super().__init__(QPaintEngine.PaintEngineFeature.AllFeatures)
        self._lines, self._notation, self.lowest = lines, notation, 0.0

    def begin(self, device: QPaintDevice) -> bool:
        return True

    def end(self) -> bool:
        return True

    def updateState(self, state: object) -> None:
        """The painter is asked for its pen and brush as they are needed."""

    def type(self) -> QPaintEngine.Type:
        return QPaintEngine.Type.User

    def drawPolygon(self, points: Any, mode: Any) -> None:
        path = QPainterPath()
        path.addPolygon(QPolygonF(points))
        is_line = mode == QPaintEngine.PolygonDrawMode.PolylineMode
        if not is_line:
            path.closeSubpath()
        self._write(path, filled=not is_line)

    def drawPath(self, path: QPainterPath) -> None:
        self._write(path, filled=True)

    def _write(self, path: QPainterPath, filled: bool) -> None:
        painter = self.painter()
        placed, clip = painter.transform().map(path), painter.clipBoundingRect()
        line = self._notation.path(painter, placed, filled)
        ends = path.boundingRect().topLeft(), path.boundingRect().bottomRight()
        if painter.hasClipping() and not all(map(clip.contains, ends)):
            line = self._notation.clipped(line, painter.transform().mapRect(clip))
        self._lines.append(line)
        self.lowest = max(self.lowest, placed.boundingRect().bottom())

    def drawTextItem(self, start: Any, item: QTextItem) -> None:
        if item.text().strip():
            self._lines.append(self._notation.text(self.painter(), QPointF(start), item))
            self.lowest = max(
                self.lowest, self.painter().transform().map(start).y() + item.descent()
            )

    def drawImage(self, rect: Any, image: Any, *_: Any) -> None:
        assert self._notation.image
        self._lines.append(self._notation.image(rect, image))
