"""Fingers on a touch screen. Their events go to the window, as a real screen's do."""

from functools import cache

from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QInputDevice, QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.gui.user import LEFT, PLAIN, breathe

touch_device = cache(QTest.createTouchDevice)


class Finger:
    def __init__(self, user, device=QInputDevice.DeviceType.TouchScreen):
        self.user, self.device = user, device

    def point(self, target):
        """Of a cell counted from 1, a control's name, a widget, or a point in the window."""
        if isinstance(target, QPoint):
            return target
        if isinstance(target, tuple):
            return self.user.tab.board.viewport().mapTo(self.user.front, self.user.spot(*target))
        widget = self.user.find(target) if isinstance(target, str) else target
        return widget.mapTo(self.user.front, widget.rect().center())

    def touch(self, *acts):
        """One event. Each act is press, move, stationary or release; a finger; and any place."""
        window = self.user.front.windowHandle()
        sequence = QTest.touchEvent(window, touch_device(self.device), False)
        for act, finger, *place in acts:
            getattr(sequence, act)(finger, *([self.point(place[0]), window] if place else []))
        sequence.commit()
        breathe()

    def tap(self, *targets):
        for target in targets:
            point = self.point(target)
            self.touch(("press", 0, point))
            self.touch(("release", 0, point))
            self.user.wait()

    def repeat_as_click(self, point):
        """As Windows does once the finger has lifted."""
        window, device = self.user.front.windowHandle(), touch_device(self.device)
        place = QPointF(point), QPointF(window.mapToGlobal(point))
        for kind, held in (QEvent.MouseButtonPress, LEFT), (QEvent.MouseButtonRelease, Qt.NoButton):
            QApplication.sendEvent(window, QMouseEvent(kind, *place, LEFT, held, PLAIN, device))
        self.user.wait()

    def drag(self, start, end):
        start, end = self.point(start), self.point(end)
        self.touch(("press", 0, start))
        self.touch(("move", 0, (start + end) / 2))
        self.touch(("move", 0, end))
        self.touch(("release", 0, end))
