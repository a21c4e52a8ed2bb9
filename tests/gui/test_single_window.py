"""A second launch is a real process. The first window is this one."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from magicgui.gui.startup import single_window
from magicgui.gui.startup.app import come_forward
from magicgui.gui.startup.single_window import SingleWindow
from tests.gui.user import User

ROOT = Path(__file__).parents[2]


@pytest.fixture
def folder(prepared, tmp_path):
    return tmp_path / "magic-squares"


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux lets a test move the data folder")
def test_a_second_launch_hands_its_file_to_the_first_window(user, folder, tmp_path):
    first = SingleWindow(folder)
    assert first.claim(None) == "ours"
    for lock in folder.rglob("window.lock"):
        os.utime(lock, (0, 0))  # An old lock is still a lock.
    first.asked.connect(lambda file: come_forward(user.window, file))
    first.listen()
    (tmp_path / "é.txt").write_text("1 2\n3 4")
    environment = os.environ | {"XDG_DATA_HOME": str(tmp_path), "PYTHONPATH": str(ROOT)}
    command = [sys.executable, "-m", "magicgui", "open", "é.txt"]
    with subprocess.Popen(command, cwd=tmp_path, env=environment) as second:
        try:
            user.wait(lambda: "Opened" in user.words() and second.poll() is not None)
        finally:
            second.kill()
    assert (second.returncode, user.cells()) == (0, [[1, 2], [3, 4]])
    first.release()


def test_a_crashed_window_does_not_hold_up_the_next(folder):
    program = (
        "import os, pathlib, sys; from magicgui.gui.startup.single_window import SingleWindow\n"
        "(single := SingleWindow(pathlib.Path(sys.argv[1]))).claim(None); os._exit(0)"
    )
    subprocess.run([sys.executable, "-c", program, folder], cwd=ROOT, check=True)
    assert (folder / "window.lock").exists()
    assert SingleWindow(folder).claim(None) == "ours"


def test_a_window_that_does_not_answer_keeps_its_saved_work(folder, monkeypatch):
    monkeypatch.setattr(single_window, "_PATIENCE", 0)
    hung = SingleWindow(folder)
    assert [hung.claim(None), SingleWindow(folder).claim(None)] == ["ours", "no-answer"]
    assert not list(folder.rglob("*.note"))


def launch_on(display, folder, monkeypatch):
    monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)
    monkeypatch.setenv("DISPLAY", display)
    monkeypatch.setattr(single_window, "_PATIENCE", 0)
    single = SingleWindow(folder)
    return single, single.claim(None)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux lets a test change desktop")
def test_each_desktop_gets_a_window_and_finds_its_own_work_again(folder, monkeypatch):
    def type_in(single, text):
        user = User(single.folder)
        user.press("Ctrl+3")
        found = user.cells()[0][0]
        user.tab.board.setFocus()
        user.tab.board.go_to((0, 0))
        user.type(text + "\n")
        user.close()
        return found

    first, _ = launch_on(":5", folder, monkeypatch)
    type_in(first, "11")
    assert launch_on(":5.0", folder, monkeypatch)[1] == "no-answer"  # the same desktop
    second, claim = launch_on(":6", folder, monkeypatch)
    assert claim == "ours"
    assert [type_in(second, "22"), type_in(first, "33")] == [11, 11]
    first.release()
    second.release()
    again = [launch_on(display, folder, monkeypatch)[0] for display in (":6", ":5")]
    assert [type_in(single, "0") for single in again] == [22, 33]


def test_a_file_that_a_mac_sends_is_opened(tmp_path):
    (tmp_path / "grid.txt").write_text("1 2\n3 4")
    program = """
import sys
from PySide6.QtCore import QStandardPaths, QTimer
from PySide6.QtGui import QFileOpenEvent
from magicgui.gui.startup import app, qt_check
application = qt_check.start_qt(window=True)
app.SingleWindow = lambda _, kind=app.SingleWindow: kind(app.Path(sys.argv[1]).parent)
def look():
    (window,) = (w for w in application.topLevelWidgets() if isinstance(w, app.MainWindow))
    if window.stack.key == "check":
        print(window.stack.board.scene.grid.tolist())
        application.exit()
QTimer(application, interval=50, timeout=look).start()
application.postEvent(application, QFileOpenEvent(sys.argv[1]))
app.run(application)
"""
    command = [sys.executable, "-c", program, tmp_path / "grid.txt"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=60)
    assert done.stdout.strip() == "[[1, 2], [3, 4]]"
