"""Paint a listing and its lit line. It needs no widget, so any thread may."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter

from magicgui.core.explain.figures import Code
from magicgui.core.listings.listing import CodeLine, Listing
from magicgui.core.text import tr
from magicgui.gui.board import ink
from magicgui.gui.code.highlight import Spans, highlighted
from magicgui.gui.kit.theme import Colours

_GUTTER = 3.3  # in characters, for the line numbers
_OUTCOME = 6  # likewise, for the "true" or "false" after a test
_LINE, _ROOMY_LINE = 1.22, 1.55  # the height of a line, by the size of its text
_LARGEST = 1.7  # times the least size


def _advance(size: float) -> float:
    return QFontMetricsF(ink.font(size, mono=True)).horizontalAdvance("0")


def _indent(line: CodeLine) -> int:
    """Half of what the file has, which lets the text be larger."""
    return line.indent // 2


def code_width(listing: Listing, size: float) -> float:
    """With no line broken."""
    widths = (_indent(n) + len(n.text.strip()) + _OUTCOME * n.is_test for n in listing.lines)
    return (_GUTTER + 0.5 + max(widths)) * _advance(size)


class Row(NamedTuple):
    """A line, or a piece of one that is too long."""

    line: int
    indent: int
    start: int
    stop: int


def _rows(listing: Listing, columns: int) -> Iterator[Row]:
    for index, line in enumerate(listing.lines):
        text, indent, start = line.text.strip(), _indent(line), 0
        while indent + len(text) - start > columns:
            if (stop := text.rfind(" ", start, start + columns - indent + 1)) <= start:
                break
            yield Row(index, indent, start, stop)
            start, indent = stop + 1, _indent(line) + 4
        yield Row(index, indent, start, len(text))


class CodeLayout:
    """The largest text that fits. Sooner than go below the `least`, it wraps and scrolls."""

    def __init__(self, listing: Listing, rect: QRectF, least: float) -> None:
        across = 100 * rect.width() / code_width(listing, 100)
        down = rect.height() / (len(listing.lines) * _LINE)
        self.size = size = max(int(min(across, down, _LARGEST * least)), math.ceil(least))
        self.rows = list(_rows(listing, int(rect.width() / _advance(size) - _GUTTER)))
        count = len(self.rows)
        self.row_height = min(max(rect.height() / count, _LINE * size), _ROOMY_LINE * size)
        self.visible = max(min(int(rect.height() / self.row_height + 0.01), count), 1)
        self.top = rect.top() + max(rect.height() - self.visible * self.row_height, 0) / 2
        self.most_scroll = count - self.visible

    def scroll_to(self, lines: list[int], scroll: int) -> int:
        """The first row to show, as near to `scroll` as leaves those lines well in view."""
        if lit := [index for index, row in enumerate(self.rows) if row.line in lines]:
            scroll = min(max(scroll, lit[-1] + 3 - self.visible), lit[0] - 2)
        return min(max(scroll, 0), self.most_scroll)


def paint_code(
    painter: QPainter,
    rect: QRectF,
    code: Code,
    least: float,
    colours: Colours,
    scroll: int | None = None,
    coloured: bool = True,
) -> None:
    """`scroll` is the first row in view. By default the lit line is brought into view."""
    layout, moment = CodeLayout(code.listing, rect, least), code.state
    first = layout.scroll_to(code.faulty or code.lit, 0) if scroll is None else scroll
    size, box = layout.size, QRectF(rect.left(), layout.top, rect.width(), layout.row_height)
    lit, faulty = [] if code.fault else code.lit, code.faulty
    for row in layout.rows[first : first + layout.visible]:
        line = code.listing.lines[row.line]
        if row.line in faulty and code.spotted:
            _light(painter, box, colours.good_tint, colours.good, size)
        elif row.line in faulty or (row.line in lit and moment.failed):
            _light(painter, box, colours.bad_tint, colours.bad, size)
        elif row.line in lit:
            _light(painter, box, colours.lit, colours.ink, size)
        elif line.mark in moment.passed:
            _light(painter, box, colours.page, colours.move, size)
        if not row.start:
            painter.setPen(QColor(colours.muted))
            gutter = QRectF(box.left(), box.top(), (_GUTTER - 0.8) * _advance(size), box.height())
            ink.write(painter, gutter, str(line.number), size, align=ink.RIGHT, mono=True)
        plain: Spans = ((line.text.strip(), "plain"),)
        spans = highlighted(code.listing)[row.line] if coloured else plain
        end = _paint_row(painter, box, row, spans, colours, size)
        if row.line in code.lit and not row.start and moment.outcome is not None:
            after = end if row.stop == len(line.text.strip()) else box.right()
            _paint_outcome(painter, box, after, moment.outcome, colours, size)
        box.translate(0, layout.row_height)


def _light(painter: QPainter, box: QRectF, tint: str, bar: str, size: int) -> None:
    painter.fillRect(box, QColor(tint))
    painter.fillRect(QRectF(box.left(), box.top(), size / 4, box.height()), QColor(bar))


def _paint_row(
    painter: QPainter, box: QRectF, row: Row, spans: Spans, colours: Colours, size: int
) -> float:
    """Returns where its text ends."""
    inks = {"keyword": colours.accent, "number": colours.bad, "string": colours.good}
    painter.setFont(font := ink.font(size, mono=True))
    metrics, char, at = QFontMetricsF(font), _advance(size), 0
    x = box.left() + (_GUTTER + row.indent) * char
    baseline = box.center().y() + (metrics.ascent() - metrics.descent()) / 2
    for text, kind in spans:
        piece = text[max(row.start - at, 0) : max(row.stop - at, 0)]
        painter.setPen(QColor(inks.get(kind, colours.ink)))
        painter.drawText(QPointF(x, baseline), piece)
        x, at = x + char * len(piece), at + len(text)
    return x


def _paint_outcome(
    painter: QPainter, row: QRectF, after: float, outcome: bool, colours: Colours, size: int
) -> None:
    """With no room after the line, it covers the line's number: a break would cost more."""
    text = tr("true") if outcome else tr("false")
    painter.setFont(font := ink.font(1.12 * size))
    width = QFontMetricsF(font).horizontalAdvance(text) + size / 5
    left = after + size / 3 if after + size / 3 + width <= row.right() else row.left()
    box = QRectF(left, row.center().y() - size * 0.6, width, size * 1.2)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colours.good if outcome else colours.muted))
    painter.drawRoundedRect(box, size / 4, size / 4)
    painter.setPen(QColor(colours.page))
    painter.drawText(box, ink.CENTRE, text)
