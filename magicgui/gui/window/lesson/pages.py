"""A lesson on paper: a page for each slide. Lengths are in tenths of a millimetre."""

from itertools import product

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPageSize, QPainter

from magicgui.core.errors import Progress, unwatched
from magicgui.core.explain import Frame
from magicgui.core.text import tr
from magicgui.core.work.lesson import Lesson
from magicgui.gui.board import ink
from magicgui.gui.export.pages import Pages, locale_paper
from magicgui.gui.kit.results import AtOnce
from magicgui.gui.kit.theme import LIGHT
from magicgui.gui.slide.layout import PAGE
from magicgui.gui.slide.painter import paint_frame
from magicgui.gui.tabs.slide_frames import printed_frames

_MARGIN, _GAP, _LINE = 120, 50, 60
_NOTES_SIZES = range(42, 27, -2)  # from 12 points down to 8
_NOTES_SHARE = 0.45  # of the page, at most


def lesson_pages(
    lesson: Lesson,
    title: str,
    *,
    answers: bool,
    notes: bool,
    paper: QPageSize.PageSizeId | None = None,
    progress: Progress = unwatched,
) -> Pages:
    paper = locale_paper() if paper is None else paper
    size = QPageSize(paper).size(QPageSize.Unit.Millimeter) * 10
    size = size if answers or notes else size.transposed()  # A slide alone fills its page.
    frames: list[list[Frame]] = []
    results = AtOnce(lambda _: progress(len(frames) / len(lesson.slides)), for_answers=answers)
    for slide in lesson.slides:
        results.progress(0)
        frames.append(printed_frames(slide, results))

    def paint_page(painter: QPainter, index: int) -> None:
        room = ink.inset(QRectF(QPointF(), size), _MARGIN)
        footer = room.adjusted(0, room.height() - _LINE / 2, 0, 0)
        place = tr("Slide {number} of {count}", number=index + 1, count=len(frames))
        painter.setPen(QColor(LIGHT.muted))
        ink.write(painter, footer.adjusted(0, 0, -room.width() / 3, 0), title, 32, align=ink.LEFT)
        ink.write(painter, footer, place, 32, align=ink.RIGHT)
        room.setBottom(footer.top() - _GAP)
        _paint_slide(painter, room, frames[index], lesson.slides[index].notes if notes else "")

    return Pages(title, size, paint_page, len(frames), paper)


def _paint_slide(painter: QPainter, room: QRectF, frames: list[Frame], notes: str) -> None:
    """The question, any answer and any notes, one under another."""
    heading = _LINE * (len(frames) > 1)
    notes, text_size, notes_height = _fitted(notes.strip(), room)
    height = (room.height() - notes_height) / len(frames) - heading - _GAP * bool(heading or notes)
    each = PAGE.scaled(QSizeF(room.width(), height), Qt.AspectRatioMode.KeepAspectRatio)
    left, top = room.center().x() - each.width() / 2, room.top()
    for frame, name in zip(frames, (tr("Question"), tr("Answer")), strict=False):
        rect = QRectF(QPointF(left, top + heading), each)
        paint_frame(painter, frame, ink.inset(rect, each.width() / 100), LIGHT)
        ink.outline(painter, rect, LIGHT.rule, 3)
        painter.setPen(QColor(LIGHT.ink))
        if heading:
            above = QRectF(left, top - 8, each.width(), heading)
            ink.write(painter, above, name, 42, bold=True, align=ink.LEFT)
        top = rect.bottom() + _GAP
    if notes:
        below = QRectF(room.left(), top, room.width(), notes_height)
        ink.write_paragraph(painter, below, notes, text_size)


def _fitted(notes: str, room: QRectF) -> tuple[str, int, float]:
    """With their size and the height that they take. Too many short lines are run together."""
    for text, size in product((notes, " ".join(notes.split())), _NOTES_SIZES):
        height = ink.paragraph_height(text, room.width(), size) if text else 0
        if height <= _NOTES_SHARE * room.height():
            break
    return text, size, min(height, _NOTES_SHARE * room.height())
