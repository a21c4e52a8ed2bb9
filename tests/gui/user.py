"""Someone at the window, with only a keyboard, a mouse and eyes."""

import time

from PySide6.QtCore import QEvent, Qt, QVariantAnimation
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QFileDialog,
    QLabel,
    QMenu,
    QMessageBox,
    QWidget,
)

from magicgui.gui.kit.jobs import Job
from magicgui.gui.window.main_window import MainWindow

LEFT = Qt.MouseButton.LeftButton
PLAIN = Qt.KeyboardModifier.NoModifier


def breathe():
    QApplication.processEvents()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


class User:
    def __init__(self, state_folder=None, size=(1024, 768)):
        self.window = MainWindow(state_folder)
        if not (state_folder and state_folder.exists()):
            self.window.resize(*size)
        self.window.show()
        self.return_to_window()

    def return_to_window(self):
        if self.window.isHidden():
            return
        self.window.activateWindow()
        assert QTest.qWaitForWindowActive(self.window) or self.window.isHidden()
        breathe()

    @property
    def tab(self):
        return self.window.stack.tab

    @property
    def question(self):
        return self.tab.slide.views["question"].text()

    @property
    def sentence(self):
        return self.tab.slide.views["sentence"].text()

    @property
    def front(self):
        return QApplication.activePopupWidget() or QApplication.activeModalWidget() or self.window

    def press(self, *chords):
        for chord in chords:
            combination = QKeySequence(chord)[0]
            target = self.front.focusWidget() or self.front
            QTest.keyClick(target, combination.key(), combination.keyboardModifiers())
            breathe()

    def type(self, text):
        for char in text:
            if char in "\t\n":
                self.press("Tab" if char == "\t" else "Return")
            else:
                QTest.keyClicks(self.front.focusWidget(), char)
                breathe()

    def find(self, name):
        """The visible control with this text or accessible name."""
        (found,) = [
            widget
            for widget in self.front.findChildren(QWidget)
            if widget.isVisible()
            and name
            in (widget.accessibleName(), isinstance(widget, QAbstractButton) and widget.text())
        ]
        return found

    def click(self, name):
        QTest.mouseClick(self.find(name), LEFT)
        breathe()

    def fill(self, name, text):
        self.find(name).setFocus()
        self.press("Ctrl+A", "Backspace")
        self.type(text)

    def choose(self, name, text):
        box = self.find(name)
        box.setFocus()
        by = box.findText(text) - box.currentIndex()
        self.press(*["Down" if by > 0 else "Up"] * abs(by))
        assert box.currentText() == text

    def menu(self, *path, under=None):
        """Click through the menu bar, or through the menu under a button."""
        holder = self.find(under).menu() if under else self.window.menuBar()
        for text in path:
            if isinstance(holder, QMenu):
                holder.popup(self.window.pos())
            (action,) = [a for a in holder.actions() if a.text().replace("&", "").endswith(text)]
            if inner := holder.findChildren(QMenu):
                inner = [menu for menu in inner if menu.menuAction() is action]
            if inner:
                if isinstance(holder, QMenu):
                    holder.close()
                holder = inner[0]
            else:
                QTest.mouseClick(holder, LEFT, PLAIN, holder.actionGeometry(action).center())
                holder.close()
        breathe()
        if self.front is self.window:
            self.return_to_window()

    def choose_language(self, name):
        """Another window takes this one's place."""
        self.window.replaced.connect(lambda window: setattr(self, "window", window))
        menu = self.window.menus.languages
        menu.popup(self.window.pos())
        (action,) = [action for action in menu.actions() if action.text() == name]
        QTest.mouseClick(menu, LEFT, PLAIN, menu.actionGeometry(action).center())
        self.return_to_window()
        self.wait()

    def spot(self, row, column):
        return self.tab.board.places.rect((row - 1, column - 1)).center().toPoint()

    def click_cell(self, row, column):
        QTest.mouseClick(self.tab.board.viewport(), LEFT, PLAIN, self.spot(row, column))
        breathe()

    def drag(self, start, end):
        viewport = self.tab.board.viewport()
        QTest.mousePress(viewport, LEFT, PLAIN, self.spot(*start))
        QTest.mouseMove(viewport, self.spot(*end))
        breathe()
        QTest.mouseRelease(viewport, LEFT, PLAIN, self.spot(*end))
        breathe()

    def build(self, order):
        self.fill("Order", str(order))
        self.click("Build square")
        self.wait()

    def paste(self, text):
        QApplication.clipboard().setText(text)
        self.tab.board.setFocus()
        self.press("Ctrl+V")
        self.wait()

    def name_file(self, path):
        dialog = self.front
        assert isinstance(dialog, QFileDialog)
        dialog.findChild(QWidget, "fileNameEdit").setText(str(path))
        QTest.keyClick(dialog.findChild(QWidget, "fileNameEdit"), Qt.Key.Key_Return)
        breathe()
        if self.front is self.window:
            self.return_to_window()

    def close(self):
        """Let any file be finished, and let go of any unsaved lesson."""
        self.wait(lambda: not any(j.writes and j.busy for j in self.window.findChildren(Job)))
        self.window.close()
        if self.window.isVisible():
            self.answer("Discard")

    def crash(self):
        """The window ends with no last word, once its autosave has had its moment."""
        self.wait(lambda: self.window.autosave.is_idle)
        self.window.hide()
        for job in self.window.findChildren(Job):
            job.shut_down()
        self.window.deleteLater()
        self.window = None
        breathe()

    def open(self, path):
        self.press("Ctrl+O")
        self.name_file(path)
        self.wait()

    def click_slide(self, number):
        strip = self.window.strip.list
        strip.scrollToItem(strip.item(number - 1))
        spot = strip.visualItemRect(strip.item(number - 1)).center()
        QTest.mouseClick(strip.viewport(), LEFT, PLAIN, spot)
        breathe()

    def answer(self, button):
        QTest.mouseClick(self.front.button(QMessageBox.StandardButton[button]), LEFT)
        breathe()
        breathe()
        if self.front is self.window:
            self.return_to_window()

    def wait(self, until=None):
        """Until the condition holds or, with none, until no background work is left."""
        until = until or (lambda: not any(job.busy for job in self.window.findChildren(Job)))
        patience = time.monotonic() + 120
        while not until():
            assert time.monotonic() < patience, self.words()
            time.sleep(0.003)
            breathe()
        breathe()

    def settle(self):
        """Until nothing works or moves. A layout takes a turn of the loop at each depth."""
        self.wait()
        for motion in self.window.findChildren(QVariantAnimation):
            if motion.state() == motion.State.Running:
                motion.setCurrentTime(motion.duration())
        if self.window.appearance.settling.isActive():
            self.window.appearance.settling.stop()
            self.window.appearance.restyle()
        for _ in range(4):
            breathe()

    def present(self, size=(1024, 768)):
        self.press("F5")
        self.window.showNormal()  # The tests' screen is no projector's size.
        self.window.resize(*size)
        self.settle()

    def cells(self, board=None):
        """The table's texts, with whole numbers as ints."""
        model = (board or self.tab.board).model()
        side = range(model.rowCount())
        texts = [[model.index(r, c).data().replace("−", "-") for c in side] for r in side]
        return [[int(t) if t.lstrip("-").isdigit() else t for t in row] for row in texts]

    def words(self):
        labels = [label for label in self.front.findChildren(QLabel) if label.isVisible()]
        return "\n".join(label.text() for label in labels)
