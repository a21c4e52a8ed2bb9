"""The window's two strips: a banner for what went wrong, and the status bar."""

from collections.abc import Callable

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QFrame, QLabel, QStatusBar

from magicgui.core.text import tr
from magicgui.gui.kit import widgets as w
from magicgui.gui.kit.activity import Activity
from magicgui.gui.kit.feedback import Feedback
from magicgui.gui.kit.theme import is_presenting


class Banner(QFrame):
    """It blocks nothing. A complaint stays until the next change; a warning until it is closed."""

    def __init__(self, feedback: Feedback) -> None:
        super().__init__()
        self.setObjectName("banner")
        self.words = w.label()
        self._remedy: Callable[[], object] = self.dismiss
        self._offer = w.button("", "", lambda: self._remedy())
        self._warnings: list[str] = []
        # Nobody may be at the keyboard to close it, and a class should not have to look at it.
        self._off_the_projector = QTimer(self, singleShot=True, interval=8000)
        self._off_the_projector.timeout.connect(self.dismiss)
        self.setLayout(
            layout := w.row(
                self.words, self._offer, w.button(tr("Close"), tr("Close this (Esc)"), self.close)
            )
        )
        layout.setStretch(0, 1)
        layout.setContentsMargins(12, 6, 8, 6)
        feedback.complained.connect(self._show)
        feedback.offered.connect(self._show_offer)
        feedback.warned.connect(self._warn)
        self.hide()

    def dismiss(self) -> None:
        self._show("")

    def _show_offer(self, text: str, remedy: Callable[[], object]) -> None:
        self._remedy = remedy
        self._offer.setText(text)
        self._offer.show()

    def _warn(self, text: str) -> None:
        self._warnings.append(text)
        self._show("")

    def _show(self, complaint: str) -> None:
        presenting = is_presenting(self)
        lines = [complaint] if presenting else [*self._warnings, complaint]
        self.words.setText("\n".join(filter(None, lines)))
        self._offer.hide()
        self.setVisible(any(lines))
        self._off_the_projector.stop()
        if presenting and complaint:
            self._off_the_projector.start()

    def closeEvent(self, event: QCloseEvent) -> None:
        if not is_presenting(self):  # Warnings wait for the lesson to end.
            self._warnings.clear()


class StatusBar(QStatusBar):
    said = Signal(str)

    def __init__(self, feedback: Feedback) -> None:
        super().__init__(sizeGripEnabled=False)
        self.words = QLabel(textFormat=Qt.TextFormat.PlainText, indent=8)
        self.words.setProperty("role", "text")
        self.words.setMinimumWidth(1)
        self.activity = Activity()
        self._sum = ""
        self._timer = QTimer(self, singleShot=True, interval=6000)
        self._timer.timeout.connect(lambda: self.show_sum(self._sum))
        self.addWidget(self.words, 1)
        self.addPermanentWidget(self.activity)
        feedback.noted.connect(self._note)
        feedback.working.connect(self.activity.watch)

    def show_sum(self, text: str) -> None:
        self._sum = text
        self._say(text)

    def _note(self, text: str) -> None:
        self._say(text)
        self._timer.start()

    def _say(self, text: str) -> None:
        self.words.setText(text)
        self.said.emit(text)
