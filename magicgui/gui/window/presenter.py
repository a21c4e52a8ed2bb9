"""Presenter mode: the slide on the full screen, with a clicker's key to blank it."""

from collections.abc import Callable

from PySide6.QtCore import QByteArray, QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeySequence, QPainter, QPaintEvent, QScreen, QShortcut
from PySide6.QtWidgets import QMainWindow, QWidget

from magicgui.core.text import tr
from magicgui.gui.kit.theme import is_presenting
from magicgui.gui.window.tab_stack import TabStack


class BlankScreen(QWidget):
    """Covers the window in black until any key or click, which does nothing else."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.setAccessibleName(tr("Blank screen. Press any key to return."))
        self.setCursor(Qt.CursorShape.BlankCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._focus_before = window.focusWidget()
        self.resize(window.size().expandedTo(window.screen().size()))
        self.show()
        self.setFocus()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), Qt.GlobalColor.black)

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.KeyPress, QEvent.Type.MouseButtonPress):
            if self._focus_before:
                self._focus_before.setFocus()
            self.close()
        elif event.type() != QEvent.Type.ShortcutOverride:
            return super().event(event)
        event.accept()
        return True


class Presenter(QObject):
    toggled = Signal()  # presenting, or the teacher's controls

    def __init__(self, window: QMainWindow, stack: TabStack) -> None:
        super().__init__(window)
        self._window, self._stack = window, stack
        self._state_before, self._geometry_before = window.windowState(), QByteArray()
        self.projector: Callable[[], QScreen | None] = lambda: None
        self._moved = False  # to another screen
        # A text box that is being typed in keeps these keys for itself.
        self._blanking = QShortcut(window)
        self._blanking.setKeys([QKeySequence(key) for key in (".", "B", "Shift+B")])
        self._blanking.setEnabled(False)
        self._blanking.activated.connect(lambda: BlankScreen(window))
        stack.currentChanged.connect(self._free_the_arrows)

    @property
    def active(self) -> bool:
        return is_presenting(self._window)

    def usual_geometry(self) -> QByteArray:
        """The window's place and size, apart from presenting."""
        return self._geometry_before if self.active else self._window.saveGeometry()

    def toggle(self) -> None:
        window, starting = self._window, not self.active
        if starting:
            self._state_before, self._geometry_before = window.windowState(), window.saveGeometry()
        window.setProperty("presenting", starting)
        window.menuBar().setVisible(not starting)
        if starting:
            self.fill(self.projector() or window.screen())
        else:
            window.setWindowState(self._state_before)
            if self._moved:
                window.restoreGeometry(self._geometry_before)
            self._moved = False
        self._blanking.setEnabled(starting)
        # With nothing built yet, the controls are all that there is to show.
        self.show_controls(not starting or self._stack.tab.is_empty)

    def fill(self, screen: QScreen) -> None:
        window = self._window
        if screen is not window.screen() or not screen.geometry().contains(
            window.geometry().center()
        ):
            self._moved = True
            window.setWindowState(Qt.WindowState.WindowNoState)
            window.setScreen(screen)
            window.setGeometry(screen.geometry())
        window.setWindowState(self._state_before | Qt.WindowState.WindowFullScreen)

    def show_controls(self, shown: bool) -> None:
        self._stack.show_only_the_slide(not shown)
        self._stack.tab.board.setFocus()
        self._free_the_arrows()
        self.toggled.emit()

    def _free_the_arrows(self) -> None:
        if self.active:
            self._stack.tab.board.release_cell()
