"""The row of small slides. Each is painted in the background, when it first comes into view."""

from dataclasses import replace
from functools import partial, reduce
from html import escape
from typing import NamedTuple

from PySide6.QtCore import (
    QModelIndex,
    QPersistentModelIndex,
    QRectF,
    QSignalBlocker,
    QSize,
    Qt,
    QTimer,
)
from PySide6.QtGui import QColor, QFontMetricsF, QImage, QPainter, QTextLayout, QTextOption
from PySide6.QtWidgets import QListWidget, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from magicgui.core.errors import Progress
from magicgui.core.text import tr
from magicgui.core.work.lesson import MAX_SLIDES, LessonSlide
from magicgui.gui.board import ink
from magicgui.gui.kit import theme
from magicgui.gui.kit import widgets as w
from magicgui.gui.kit.jobs import Job
from magicgui.gui.kit.results import AtOnce
from magicgui.gui.kit.theme import Colours
from magicgui.gui.slide.layout import Text, on_page
from magicgui.gui.slide.painter import paint_part
from magicgui.gui.tabs import SLIDE_KINDS
from magicgui.gui.tabs.slide_frames import first_frame

_PICTURE_HEIGHT = 200  # pixels, which is enough for the largest thumbnail


class Thumbnail(NamedTuple):
    question: str
    picture: QImage | None  # None for words alone


def _thumbnail(slide: LessonSlide, colours: Colours, progress: Progress) -> Thumbnail:
    """The picture is the slide without its text, which could not be read at this size."""
    frame = first_frame(slide, AtOnce(progress))
    question = frame.say(frame.question) or frame.say(frame.sentence)
    if frame.scene:
        frame = replace(frame, scene=replace(frame.scene, margins=False, headers=False))
    parts = [part for part in on_page(frame).values() if not isinstance(part.content, Text)]
    if not parts:
        return Thumbnail(question, None)
    whole = reduce(QRectF.united, (part.rect for part in parts))
    scale = 2 * _PICTURE_HEIGHT / whole.height()
    picture = QImage((whole.size() * scale).toSize(), QImage.Format.Format_ARGB32_Premultiplied)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(scale, scale)
        painter.translate(-whole.topLeft())
        for part in parts:
            paint_part(painter, part, colours)
    smooth = Qt.TransformationMode.SmoothTransformation
    return Thumbnail(question, picture.scaledToHeight(_PICTURE_HEIGHT, smooth))


class Thumbnails(QListWidget):
    def __init__(self) -> None:
        super().__init__()
        w.described(self, tr("Slides"), "")
        self.slides: tuple[LessonSlide, ...] = ()
        self.card = QSize(1, 1)
        self._made: dict[tuple[LessonSlide, Colours], Thumbnail] = {}
        self._selected: tuple[int, Thumbnail] | None = None
        self._painting = Job(self)
        # The slide itself is painted first, since a busy thread would slow that down.
        self._waiting = QTimer(self, singleShot=True, interval=30)
        self._waiting.timeout.connect(self._paint_the_wanted)
        self.setItemDelegate(_Card(self))
        self.setFlow(self.Flow.LeftToRight)
        self.setUniformItemSizes(True)
        self.setDragDropMode(self.DragDropMode.InternalMove)
        self.setHorizontalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def set_card_size(self, card: QSize) -> None:
        if card != self.card:
            self.card = card
            self.setFixedHeight(card.height() + self.horizontalScrollBar().sizeHint().height())
            self.doItemsLayout()

    def show_slides(self, slides: tuple[LessonSlide, ...], index: int) -> None:
        self.slides = slides
        with QSignalBlocker(self):
            while self.count() > len(slides):
                self.takeItem(self.count() - 1)
            self.addItems([""] * (len(slides) - self.count()))
            for row, slide in enumerate(slides):  # for a screen reader
                item, words = self.item(row), slide.caption or str(SLIDE_KINDS[slide.tab].title)
                if item.text() != f"{row + 1}. {words}":
                    item.setText(f"{row + 1}. {words}")
                    item.setToolTip(f"<p>{escape(words)}</p>")
            self.setCurrentRow(index)
        self.scrollTo(self.currentIndex())
        self.viewport().update()

    def thumbnail(self, row: int) -> Thumbnail | None:
        """While an edited slide is painted again, it keeps the picture that it had."""
        key, index = (replace(self.slides[row], notes=""), theme.colours(self)), self.currentRow()
        if made := self._made.get(key):
            if row == index:
                self._selected = index, made
            return made
        if not (self._painting.busy or self._waiting.isActive()):
            self._wanted = key
            self._waiting.start()
        return self._selected[1] if self._selected and self._selected[0] == row == index else None

    def _paint_the_wanted(self) -> None:
        self._painting.run(partial(_thumbnail, *self._wanted), partial(self._keep, self._wanted))

    def _keep(self, key: tuple[LessonSlide, Colours], made: Thumbnail) -> None:
        self._made = dict([*self._made.items(), (key, made)][-MAX_SLIDES // 2 :])
        self.viewport().update()


class _Card(QStyledItemDelegate):
    def __init__(self, row: Thumbnails) -> None:
        super().__init__(row)
        self._row = row

    def sizeHint(
        self, option: QStyleOptionViewItem, _: QModelIndex | QPersistentModelIndex
    ) -> QSize:
        return self._row.card

    def paint(
        self,
        painter: QPainter,
        option: QStyleOptionViewItem,
        index: QModelIndex | QPersistentModelIndex,
    ) -> None:
        row, colours = index.row(), theme.colours(self._row)
        card, size = ink.inset(QRectF(option.rect), 3), option.rect.height() / 9.2
        selected = bool(option.state & QStyle.StateFlag.State_Selected)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(ink.pen(colours.accent if selected else colours.rule, 3 if selected else 1))
        painter.setBrush(QColor(colours.page))
        painter.drawRoundedRect(card, 5, 5)
        room = ink.inset(card, 4)
        made = self._row.thumbnail(row) or Thumbnail(self._row.slides[row].caption, None)
        painter.setPen(QColor(colours.accent))
        if made.picture:
            lines = max(_write_lines(painter, room, made.question, size, 3), 2)
            below = room.adjusted(0.8 * size, (1.25 * lines + 0.2) * size, -0.8 * size, 0)
            fitted = made.picture.size().scaled(
                below.size().toSize(), Qt.AspectRatioMode.KeepAspectRatio
            )
            (target := QRectF(below.topLeft(), fitted.toSizeF())).moveCenter(below.center())
            sharp = fitted * self._row.devicePixelRatio()
            painter.drawImage(
                target, made.picture.scaled(sharp, mode=Qt.TransformationMode.SmoothTransformation)
            )
        else:
            _write_lines(painter, room.adjusted(0, 1.3 * size, 0, 0), made.question, size, 4)
        painter.setPen(QColor(colours.ink if selected else colours.muted))
        corner = room.adjusted(1, room.height() - 1.2 * size, 0, 0)
        ink.write(painter, corner, str(row + 1), size, bold=selected, align=ink.LEFT)
        if self._row.slides[row].view.hidden and made.picture:  # The class has to find out.
            ink.write(painter, corner.translated(-2, 0), "?", size, bold=True, align=ink.RIGHT)
        painter.restore()


def _write_lines(painter: QPainter, room: QRectF, text: str, size: float, most: int) -> int:
    """Centred from the top, and cut short where the lines run out. Gives how many it took."""
    font, rest = ink.font(size, bold=True), " ".join(text.split())
    painter.setFont(font)
    wrapping = QTextOption()
    wrapping.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    for number in range(most):
        line = QFontMetricsF(font).elidedText(rest, Qt.TextElideMode.ElideRight, room.width())
        if number < most - 1 and line != rest:
            layout = QTextLayout(rest, font)
            layout.setTextOption(wrapping)
            layout.beginLayout()
            (first := layout.createLine()).setLineWidth(room.width())
            line = rest[: first.textLength()]
        band = QRectF(room.left(), room.top() + 1.25 * size * number, room.width(), 1.25 * size)
        painter.drawText(band, ink.CENTRE, line.strip())
        if not (rest := rest[len(line) :]):
            break
    return number + 1
