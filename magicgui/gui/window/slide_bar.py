"""Under a slide: back, forward, and one quiet button that brings up the teacher's controls."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QLabel, QWidget

from magicgui.core.text import tr
from magicgui.gui.board import ink
from magicgui.gui.kit import theme
from magicgui.gui.kit import widgets as w
from magicgui.gui.kit.activity import Activity
from magicgui.gui.kit.feedback import Feedback
from magicgui.gui.slide.layout import slide_text
from magicgui.gui.window.lesson.slides import Slides
from magicgui.gui.window.presenter import Presenter
from magicgui.gui.window.tab_stack import TabStack

_HEIGHT, _BUTTON_WIDTH = 2, 3.5  # by the size of text: room for a finger


class _Button(QAbstractButton):
    def __init__(self, name: str, way: int, slot: Callable[[], object]) -> None:
        """It shows a chevron that points that `way`, or with 0 three dots."""
        super().__init__()
        self._way = way
        w.described(self, name, name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.clicked.connect(lambda: slot())

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, side = theme.colours(self), self.height() / 5
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.isDown() or self.isChecked():
                painter.fillRect(self.rect(), QColor(colours.accent_tint))
            if self.hasFocus():
                ink.outline(painter, QRectF(self.rect()), colours.accent, 3)
            painter.translate(QRectF(self.rect()).center())
            painter.setPen(ink.pen(colours.muted, side / (3 if self._way else 2)))
            if x := self._way * side / 2:
                painter.drawPolyline([QPointF(-x, -side), QPointF(x, 0), QPointF(-x, side)])
            else:
                painter.drawPoints([QPointF(across * side, 0) for across in (-1, 0, 1)])


class _Words(QLabel):
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setPen(QColor(theme.colours(self).muted))
            ink.write(painter, QRectF(self.rect()), self.text(), self.height() / _HEIGHT)


class SlideBar(QWidget):
    def __init__(
        self, stack: TabStack, slides: Slides, presenter: Presenter, feedback: Feedback
    ) -> None:
        super().__init__()
        self._stack, self._slides, self._presenter, self._said = stack, slides, presenter, ""
        self.back = _Button(tr("Back"), -1, lambda: stack.tab.step(-1))
        self.forward = _Button(tr("Forward"), 1, lambda: stack.tab.step(1))
        self.controls = _Button(
            tr("Teacher’s controls"), 0, lambda: presenter.show_controls(stack.for_class)
        )
        self.controls.setCheckable(True)
        self.words, self._balance = _Words(textFormat=Qt.TextFormat.PlainText), QWidget()
        self.words.setMinimumWidth(1)
        activity = Activity(patience=500)
        feedback.working.connect(lambda job: activity.watch(job) if stack.for_class else None)
        parts = self.back, self._balance, self.words, activity, self.controls, self.forward
        self.setLayout(row := w.row(*parts))
        row.setStretchFactor(self.words, 1)
        self.hide()

    def say(self, text: str) -> None:
        """What the status bar says, while that is out of sight."""
        self._said = text
        self.follow()

    def follow(self) -> None:
        slides, for_class = self._slides, self._stack.for_class
        place = f"{slides.index + 1} / {len(slides.lesson.slides)}" if slides.current else ""
        self.words.setText(self._said if self._said and for_class else place)
        self.controls.setChecked(not for_class)
        self.setVisible(self._presenter.active)

    def resizeEvent(self, event: QResizeEvent) -> None:
        unit = slide_text(QSizeF(self.window().size()))
        for part in (self.back, self._balance, self.controls, self.forward):
            part.setFixedSize(round(_BUTTON_WIDTH * unit), _HEIGHT * unit)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(theme.colours(self).page))
