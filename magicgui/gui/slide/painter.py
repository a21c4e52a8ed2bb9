"""Paint a frame, or one part of it. It needs no widget, so any thread may."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from magicgui.core.explain import Frame, Scene
from magicgui.core.explain.figures import Code, Working
from magicgui.gui.board import maths
from magicgui.gui.board.painter import paint_whole
from magicgui.gui.code.painter import paint_code
from magicgui.gui.kit.theme import Colours
from magicgui.gui.slide.figures import paint_figure
from magicgui.gui.slide.layout import PAGE, Part, Text, on_page
from magicgui.gui.slide.working import paint_working


def text_colour(text: Text, colours: Colours) -> str:
    tones = {None: colours.accent, "good": colours.good, "bad": colours.bad}
    return tones.get(text.tone, colours.ink)


def paint_frame(painter: QPainter, frame: Frame, rect: QRectF, colours: Colours) -> None:
    """The whole slide, scaled to the width of `rect`."""
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(rect.topLeft())
    painter.scale(rect.width() / PAGE.width(), rect.width() / PAGE.width())
    for part in on_page(frame).values():
        paint_part(painter, part, colours)
    painter.restore()


def paint_part(painter: QPainter, part: Part, colours: Colours) -> None:
    rect, content, least = part
    painter.save()
    if isinstance(content, Text):
        painter.setPen(QColor(text_colour(content, colours)))
        maths.write_sentence(painter, rect, content.marked, content.size, content.bold)
    elif isinstance(content, Scene):
        paint_whole(painter, content, rect, colours)
    elif isinstance(content, Code):
        paint_code(painter, rect, content, least, colours)
    elif isinstance(content, Working):
        paint_working(painter, rect, content, least, colours)
    else:
        paint_figure(painter, rect, content, least, colours)
    painter.restore()
