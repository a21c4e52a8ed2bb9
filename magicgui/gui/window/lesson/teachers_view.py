"""The teacher's own screen in class: what is on show, what the next press shows, and the notes."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QCloseEvent, QColor, QImage, QKeyEvent, QPainter, QPaintEvent, QScreen
from PySide6.QtWidgets import QFrame, QSizePolicy, QTextEdit, QWidget

from magicgui.core.errors import Progress
from magicgui.core.explain import Frame
from magicgui.core.text import joined_sentences, tr
from magicgui.core.work.lesson import LessonSlide
from magicgui.gui.board import ink
from magicgui.gui.export.pages import Pages, page_image
from magicgui.gui.kit import theme
from magicgui.gui.kit import widgets as w
from magicgui.gui.kit.jobs import Job
from magicgui.gui.kit.results import AtOnce
from magicgui.gui.kit.theme import Colours
from magicgui.gui.slide.layout import PAGE
from magicgui.gui.slide.painter import paint_frame
from magicgui.gui.tabs.clicker import ARROW_STEPS, PAGE_STEPS
from magicgui.gui.tabs.slide_frames import first_frame

_STEPS = ARROW_STEPS | PAGE_STEPS


def _drawn(
    shown: Frame | LessonSlide, colours: Colours, progress: Progress
) -> tuple[Frame, QImage]:
    frame = shown if isinstance(shown, Frame) else first_frame(shown, AtOnce(progress))

    def paint(painter: QPainter, _: int) -> None:
        paint_frame(painter, frame, QRectF(QPointF(), PAGE), colours)

    return frame, page_image(Pages("", PAGE, paint, background=colours.page), 0, 1)


class SmallSlide(QWidget):
    """It is painted in the background, so that it never delays the projector."""

    def __init__(self, name: str) -> None:
        super().__init__(accessibleName=name)
        self.frame: Frame | None = None
        self._picture, self._painting = QImage(), Job(self)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_frame(self, shown: Frame | LessonSlide | None) -> None:
        if shown:
            drawing = partial(_drawn, shown, theme.colours(self))
            self._painting.run(drawing, lambda drawn: self._keep(*drawn))
        else:
            self._painting.cancel()
            self._keep(None, QImage())

    def _keep(self, frame: Frame | None, picture: QImage) -> None:
        self.frame, self._picture = frame, picture
        said = [frame.say(frame.question), frame.say(frame.sentence)] if frame else []
        self.setAccessibleDescription(joined_sentences(said))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        size = PAGE.scaled(QSizeF(self.size()), Qt.AspectRatioMode.KeepAspectRatio)
        rect, colours = QRectF(QPointF(), size), theme.colours(self)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawImage(rect, self._picture)
            if not (self.frame or self._painting.busy):
                painter.setPen(QColor(colours.muted))
                ink.write(painter, rect, tr("The end of the lesson"), size.height() / 14)
            ink.outline(painter, rect, colours.rule, 1)


class TeachersView(QFrame):
    stepped = Signal(int)
    skip_wanted = Signal()
    swap_wanted = Signal()
    left = Signal()

    def __init__(self, window: QWidget) -> None:
        # The keyboard and the clicker stay with the slides.
        super().__init__(window, Qt.WindowType.Window | Qt.WindowType.WindowDoesNotAcceptFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setObjectName("teacher")
        self.setWindowTitle(tr("Teacher’s view"))
        self.now, self.next = SmallSlide(tr("On the projector")), SmallSlide(tr("Next"))
        self.place = w.label(role="title")
        self.notes = w.described(QTextEdit(readOnly=True), tr("Notes"), "")
        self.notes.setPlaceholderText(tr("This slide has no notes."))
        buttons = [
            w.button(tr("Back"), tr("Left, PageUp"), partial(self.stepped.emit, -1)),
            w.button(
                tr("Forward"), tr("Right, PageDown"), partial(self.stepped.emit, 1), "primary"
            ),
            w.button(tr("Next slide"), tr("Skip the rest of this slide"), self.skip_wanted.emit),
            w.button(
                tr("Swap screens"), tr("Show the slides on this screen"), self.swap_wanted.emit
            ),
            w.button(tr("Leave (Esc)"), "", self.left.emit),
        ]
        for each in (self.notes, *buttons):
            each.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        pictures = w.row(
            w.column(self.place, self.now),
            w.column(w.label(tr("Next"), "title"), self.next),
            equal=True,
        )
        pictures.setSpacing(16)
        bar = w.row(*buttons[:3], w.STRETCH, *buttons[3:])
        self.setLayout(layout := w.column(pictures, self.notes, bar))
        layout.setContentsMargins(16, 12, 16, 12)
        layout.setSpacing(12)
        layout.setStretch(0, 2)
        layout.setStretch(1, 1)

    def show_on(self, screen: QScreen) -> None:
        self.setScreen(screen)
        self.setGeometry(screen.geometry())
        self.setStyleSheet(theme.style_sheet(screen.size()))
        self.setWindowState(Qt.WindowState.WindowFullScreen)
        self.show()

    def follow(
        self, now: Frame, after: Frame | LessonSlide | None, notes: str, number: int, count: int
    ) -> None:
        self.place.setText(tr("Slide {number} of {count}", number=number, count=count))
        self.now.show_frame(now)
        self.next.show_frame(after)
        if notes != self.notes.toPlainText():
            self.notes.setPlainText(notes)

    def dismiss(self) -> None:
        self.hide()
        for job in self.findChildren(Job):
            job.shut_down()
        self.deleteLater()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Some desktops give this window the keys all the same."""
        if (key := Qt.Key(event.key())) in _STEPS:
            self.stepped.emit(_STEPS[key])
        elif key in (Qt.Key.Key_Escape, Qt.Key.Key_F5):
            self.left.emit()

    def closeEvent(self, event: QCloseEvent) -> None:
        if event.spontaneous():
            self.left.emit()
