"""Give a lesson with a projector, and pull the plug. It needs an X screen of its own."""

import subprocess

from PySide6.QtCore import QRect
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QPushButton

from magicgui.gui.startup import app
from tests.gui.user import LEFT, User

LAPTOP, PROJECTOR = QRect(0, 0, 1280, 800), QRect(1280, 0, 1024, 768)


def xrandr(*words):
    subprocess.run(["xrandr", *words], check=True, capture_output=True)


def plug_in():
    xrandr("--setmonitor", "projector", "1024/270x768/200+1280+0", "none")
    xrandr("--output", "screen", "--noprimary")  # Only a change to an output is announced.


def unplug():
    xrandr("--delmonitor", "projector")
    xrandr("--output", "screen", "--primary")


def main():
    xrandr("--setmonitor", "*laptop", "1280/340x800/190+0+0", "screen")
    plug_in()
    app.prepare(QApplication([]))
    user = User()
    window, screens = user.window, user.window.second_screen

    def next_sentence():
        frame = screens.view and screens.view.next.frame
        return frame and frame.say(frame.sentence)

    def click(text):
        (button,) = [b for b in screens.view.findChildren(QPushButton) if b.text() == text]
        QTest.mouseClick(button, LEFT)

    user.press("F5")
    assert screens.view is None  # With no lesson there are no notes.
    user.press("F5")
    user.menu("File", "Example lessons", "find all eight")
    user.wait()
    user.press("F5", "PgDown")
    user.wait(lambda: next_sentence() == "3 + 5 + 7 = 15")
    assert (window.geometry(), screens.view.geometry()) == (PROJECTOR, LAPTOP)
    assert screens.view.notes.toPlainText().startswith("Let the class guess")
    assert not window.strip.isVisible()
    click("Forward")
    assert user.sentence == "3 + 5 + 7 = 15"

    unplug()
    user.wait(lambda: screens.view is None and window.screen().geometry() == LAPTOP)
    user.wait(lambda: window.geometry() == LAPTOP)
    assert (window.presenter.active, user.sentence) == (True, "3 + 5 + 7 = 15")
    plug_in()
    user.wait(lambda: next_sentence() == "8 + 1 + 6 = 15" and window.geometry() == PROJECTOR)
    click("Next slide")
    assert user.question == "Swap two numbers to mend it."
    click("Swap screens")
    user.wait(lambda: (window.geometry(), screens.view.geometry()) == (LAPTOP, PROJECTOR))
    click("Leave (Esc)")
    assert (screens.view, window.presenter.active, window.isWindowModified()) == (
        None,
        False,
        False,
    )
    user.close()
    print("given")


if __name__ == "__main__":
    main()
