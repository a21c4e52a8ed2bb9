"""Under a slide: back, forward, and one quiet button that brings up the teacher's controls."""

from PySide6.QtCore import QSizeF
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QWidget

from magicgui.core.text import tr
from magicgui.gui.kit import widgets as w
from magicgui.gui.kit.activity import Activity
from magicgui.gui.kit.feedback import Feedback
from magicgui.gui.slide.layout import slide_text
from magicgui.gui.slide.sign_button import SignButton
from magicgui.gui.window.lesson.slides import Slides
from magicgui.gui.window.presenter import Presenter
from magicgui.gui.window.tab_stack import TabStack

_HEIGHT, _BUTTON_WIDTH = 2, 3.5  # by the size of text: room for a finger


class SlideBar(QFrame):
    def __init__(
        self, stack: TabStack, slides: Slides, presenter: Presenter, feedback: Feedback
    ) -> None:
        super().__init__()
        self._stack, self._slides, self._presenter, self._said = stack, slides, presenter, ""
        self.back = SignButton("back", tr("Back"), "", lambda: stack.tab.step(-1))
        self.forward = SignButton("on", tr("Forward"), "", lambda: stack.tab.step(1))
        name = tr("Teacher’s controls")
        self.controls = SignButton(
            "more", name, name, lambda: presenter.show_controls(stack.for_class)
        )
        self.controls.setCheckable(True)
        for button in (self.back, self.controls, self.forward):
            button.setFlat(True)
        self.words, self._balance = w.label(role="muted", centred=True), QWidget()
        self.words.setWordWrap(False)
        activity = Activity(patience=500)
        feedback.working.connect(lambda job: activity.watch(job) if stack.for_class else None)
        parts = self.back, self._balance, self.words, activity, self.controls, self.forward
        self.setLayout(row := w.row(*parts))
        row.setStretchFactor(self.words, 1)
        self.hide()

    def say(self, text: str) -> None:
        """What the status bar says, while that is out of sight."""
        self._said = text if self._stack.for_class else ""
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
        self.words.setStyleSheet(f"font-size: {unit}px;")
