"""Keep the window's style in step with its theme, its size and the desktop."""

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QStatusBar, QWidget

from magicgui.gui.kit import theme
from magicgui.gui.kit.preferences import PREFERENCES


class Appearance(QObject):
    changed = Signal()  # the theme or the size

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.theme = "system"
        self.controls_away = False  # They then keep their size, since restyling would be a stall.
        self._window, self._size = window, window.size()
        self.settling = QTimer(self, singleShot=True, interval=60)  # Restyling takes a few frames.
        self.settling.timeout.connect(self.restyle)
        window.installEventFilter(self)
        QGuiApplication.styleHints().colorSchemeChanged.connect(
            self._follow_the_desktop, Qt.ConnectionType.QueuedConnection
        )

    def set_theme(self, key: str) -> None:
        self.theme = key if key in theme.THEMES else "system"
        theme.choose_theme(self.theme)
        self.restyle()
        self.changed.emit()

    def resize_text(self, by: int) -> None:
        step = min(max(theme.text_step() + by, theme.TEXT_STEPS[0]), theme.TEXT_STEPS[-1])
        PREFERENCES.set("text_step", str(step))
        self.restyle()

    def _follow_the_desktop(self) -> None:
        self.set_theme(self.theme)

    def restyle(self) -> None:
        size = self._window.size()
        self._size = size.boundedTo(self._size) if self.controls_away else size
        if (sheet := theme.style_sheet(self._size)) != self._window.styleSheet():
            self._window.setStyleSheet(sheet)
            for bar in self._window.findChildren(QStatusBar):
                bar.addPermanentWidget(spacer := QWidget())  # Only this makes it measure again.
                bar.removeWidget(spacer)
                spacer.deleteLater()

    def eventFilter(self, window: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.ApplicationPaletteChange, QEvent.Type.Show):
            self.restyle()
        elif event.type() == QEvent.Type.Resize:
            self.settling.start()
            self.changed.emit()
        return False
