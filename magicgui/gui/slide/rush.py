"""A long skip is shown rushing by, so that a class sees how much was passed over."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QEasingCurve, QObject, QVariantAnimation

from magicgui.core.explain import Explanation, Frame
from magicgui.core.text import Message

_FAR = 20  # steps
_LONGEST = 700  # milliseconds


class Rush(QVariantAnimation):
    def __init__(self, parent: QObject, show: Callable[[Frame], None]) -> None:
        super().__init__(parent)
        self._show = show
        self.setEasingCurve(QEasingCurve.Type.InOutSine)
        self.valueChanged.connect(self._show_step)

    @property
    def running(self) -> bool:
        return self.state() == self.State.Running

    def begin(self, explanation: Explanation, start: int, end: int, step_time: int | None) -> None:
        """While the steps play, it is over well before the next."""
        if end - start > _FAR:
            self._explanation = explanation
            self.setDuration(min(_LONGEST, step_time // 2) if step_time else _LONGEST)
            self.setStartValue(start + 1)
            self.setEndValue(min(end, explanation.count))
            self.start()
            self._show_step(start + 1)

    def _show_step(self, step: int) -> None:
        if self.running:
            count = self.endValue() - self.startValue() + 1
            passing = Message("{count:,} steps go by…", count=count)
            self._show(replace(self._explanation.frame(step), sentence=passing))
