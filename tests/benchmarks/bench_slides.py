"""From a key press to the finished repaint: each kind of step, and entering presenter mode."""

import os
import statistics
import sys
import time

from PySide6.QtWidgets import QApplication

from magicgui.gui.startup import app
from tests.gui.user import User

SCREEN = 1920, 1080
LESSONS = "find all eight", "negatives and decimals", "algebra and a proof", "a bug and a search"


def milliseconds(action, *arguments):
    start = time.perf_counter()
    action(*arguments)
    QApplication.processEvents()
    return 1000 * (time.perf_counter() - start)


def press(user, key):
    took = milliseconds(user.press, key)
    user.settle()
    return took


def report(name, times, user):
    repaint = statistics.median(milliseconds(user.window.repaint) for _ in range(5))
    middle = statistics.median(times)
    print(f"  {name:36}{middle:4.0f}{max(times):4.0f} ms{middle / repaint:5.1f}x")


def building(user):
    """Near the end, where the grid is fullest."""
    for order in (5, 14, 15):
        user.build(order)
        for name, button in [("", ""), (", code", "Code"), (", by line", "By line")]:
            if button:
                user.click(button)
            user.click("Last step")
            user.present(SCREEN)
            times = [press(user, key) for key in ["PgUp"] * 15 + ["PgDown"] * 15]
            report(f"order {order}{name}", times, user)
            press(user, "F5")
        user.click("By line")
        user.click("Code")


def lessons(user):
    for title in LESSONS:
        user.menu("File", "Example lessons", title)
        user.wait()
        user.present(SCREEN)
        steps, slides = [], []
        while "That was the last slide." not in user.words():
            index, took = user.window.slides.index, press(user, "PgDown")
            (steps if index == user.window.slides.index else slides).append(took)
        report(title, steps, user)
        report("  on to its next slide", slides, user)
        press(user, "F5")
        user.window.status.show_sum("")


def toggle(user):
    """Until the window manager has resized the window, and it has been painted again."""
    before = user.window.size()
    user.press("F5")
    user.wait(lambda: user.window.size() != before)


def there_and_back(user, name):
    times = []
    for _ in range(10):
        times.append(milliseconds(toggle, user))
        user.settle()
    report(f"{name}: entering", times[::2], user)
    report(f"{name}: leaving", times[1::2], user)


def entering(user):
    user.window.resize(1536, 864)
    there_and_back(user, "a lesson")
    user.menu("File", "Close the lesson")
    for number in "1234":
        press(user, f"Ctrl+{number}")
        there_and_back(user, f"tab {number}")


def main():
    if sys.platform == "linux" and "DISPLAY" not in os.environ:
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    app.prepare(QApplication([]))
    user = User(None, SCREEN)
    for number in "2341":
        press(user, f"Ctrl+{number}")
    print("median, worst, and the median beside a bare repaint of the window")
    print("a step (target 50 ms)")
    building(user)
    lessons(user)
    print("presenter mode (target 100 ms)")
    entering(user)
    user.close()


if __name__ == "__main__":
    main()
