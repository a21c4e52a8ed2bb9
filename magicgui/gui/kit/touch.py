"""Windows follows each touch with a click, on whatever is under the finger by then."""

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QTimer
from PySide6.QtGui import QInputDevice, QInputEvent, QMouseEvent, QWindow


def is_on_screen(event: QInputEvent) -> bool:
    return event.deviceType() == QInputDevice.DeviceType.TouchScreen


class RepeatedClicks(QObject):
    """Keeps that click from every control, when the touch itself has been acted on."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        # A filter on the whole application slows every event, so it does not stay.
        self._ending = QTimer(self, singleShot=True, interval=2000)
        self._ending.timeout.connect(self._end)

    def drop(self) -> None:
        """Until the next touch begins."""
        if application := QCoreApplication.instance():
            application.installEventFilter(self)
            self._ending.start()

    def _end(self) -> None:
        if application := QCoreApplication.instance():
            application.removeEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.TouchBegin and isinstance(watched, QWindow):
            self._end()
        return isinstance(event, QMouseEvent) and is_on_screen(event)
