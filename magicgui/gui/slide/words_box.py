"""Words are typed on the slide itself, in a box that is clear until it is clicked."""

from PySide6.QtCore import QRectF, QSignalBlocker, Qt
from PySide6.QtGui import (
    QColor,
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QTextOption,
)
from PySide6.QtWidgets import QWidget

from magicgui.core.text import tr
from magicgui.gui.board import ink
from magicgui.gui.kit import theme
from magicgui.gui.kit.text_box import TextBox
from magicgui.gui.kit.widgets import ENTER_KEYS, described
from magicgui.gui.slide.layout import Part, Text
from magicgui.gui.slide.painter import text_colour


class WordsBox(TextBox):
    def __init__(self, slide: QWidget, is_question: bool) -> None:
        super().__init__(slide)
        self._is_question, self._own, self._shown = is_question, "", Text("", 1)
        self._prompt = tr("Type a title or a question") if is_question else tr("Type more words")
        name = tr("Question") if is_question else tr("Words")
        described(self, name, tr("Click to type your own words"))
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.document().setDocumentMargin(0)
        centred = QTextOption(Qt.AlignmentFlag.AlignHCenter)
        centred.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        self.document().setDefaultTextOption(centred)

    def follow(self, part: Part, own: str) -> None:
        """Until the teacher has words of their `own` here, the part has the usual ones."""
        assert isinstance(part.content, Text)
        self._own, self._shown = own, part.content
        if own != self.toPlainText() or not self.hasFocus():  # Once emptied, it stays empty.
            self.show_text(own or self._shown.words)
            self._select_the_usual()
        self.setGeometry(part.rect.toAlignedRect())
        text, weight = self._shown, "bold" if self._shown.bold else "normal"
        colour = text_colour(text, theme.colours(self))
        sheet = f"WordsBox {{ font-size: {text.size}px; font-weight: {weight}; color: {colour} }}"
        if sheet != self.styleSheet():
            with QSignalBlocker(self):
                self.setStyleSheet(sheet)
        height = ink.paragraph_height(text.words or " ", self.width(), text.size, text.bold)
        self.setViewportMargins(
            0, max(round((self.height() - height + text.size / 3) / 2), 0), 0, 0
        )
        self.update()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self._select_the_usual()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        self._select_the_usual()

    def _select_the_usual(self) -> None:
        if self.hasFocus() and not self._own:
            self.show_text(self._shown.words)
            self.selectAll()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._is_question and event.key() in ENTER_KEYS:
            self.finished.emit()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Unless it is being typed in, the slide's own words show through."""
        if self.hasFocus():
            super().paintEvent(event)
        if not self._shown.words:
            with QPainter(self.viewport()) as painter:
                painter.setPen(QColor(theme.colours(self).faint))
                height = ink.paragraph_height(" ", self.width(), self._shown.size)
                line = QRectF(0, 0, self.width(), height - self._shown.size / 3)
                ink.write(painter, line, self._prompt, 0.75 * self._shown.size)
