"""The Windows installer: install, open a lesson, install again and uninstall.

Windows keeps one Start menu and one data folder for an account, so use one that has never had the
app. The data folder is removed afterwards.
"""

import ctypes
import os
import shutil
import subprocess
import winreg
from pathlib import Path

import pytest

from magicgui import __version__
from magicgui.formats.state import load_settings
from tests.packaging.smoke.common import DIST, until, write_lesson

FOLDER = Path(os.environ["LOCALAPPDATA"], "Programs", "Magic Squares")
STATE = Path(os.environ["LOCALAPPDATA"], "magic-squares")
SHORTCUT = Path(os.environ["APPDATA"], "Microsoft/Windows/Start Menu/Programs/Magic Squares.lnk")
APPS_ENTRY = r"Software\Microsoft\Windows\CurrentVersion\Uninstall\MagicSquares"
LESSON_ENDING = r"Software\Classes\.magic"
WM_CLOSE = 0x10
user32 = ctypes.windll.user32


def registered(key, name="", whose=winreg.HKEY_CURRENT_USER):
    try:
        with winreg.OpenKey(whose, key) as opened:
            return winreg.QueryValueEx(opened, name)[0]
    except FileNotFoundError:
        return None


def install(kind="setup"):
    (setup,) = DIST.glob(f"magic-squares-{__version__}-*-{kind}.exe")
    return subprocess.call([setup, "/S"], timeout=600)


def uninstall(whose=winreg.HKEY_CURRENT_USER):
    subprocess.run(registered(APPS_ENTRY, "QuietUninstallString", whose), check=True, timeout=600)
    # It goes on in a copy of itself.
    until(lambda: not registered(APPS_ENTRY, "DisplayName", whose))


def double_click(lesson):
    if hasattr(ctypes.windll.ntdll, "wine_get_version"):  # It ignores a user's own file types.
        command = registered(rf"Software\Classes\{registered(LESSON_ENDING)}\shell\open\command")
        _, program, arguments = command.split('"', 2)
        os.startfile(program, arguments=arguments.replace("%1", str(lesson)))
    else:
        os.startfile(lesson)


def window(kind=None):
    """The handle of ours, whose title also names any open lesson."""
    handle, title = 0, ctypes.create_unicode_buffer(500)
    while handle := user32.FindWindowExW(0, handle, kind, None):
        user32.GetWindowTextW(handle, title, len(title))
        if user32.IsWindowVisible(handle) and title.value.endswith("Magic Squares"):
            break
    return handle


def has_ended(folder):
    try:
        (folder / "magic-squares-gui.exe").open("ab").close()
    except PermissionError:
        return False
    return True


def close(handle, folder=FOLDER):
    user32.PostMessageW(handle, WM_CLOSE, 0, 0)
    until(lambda: has_ended(folder))


def has_opened(lesson):
    return (STATE / "state.jsonl").exists() and lesson in map(
        Path, load_settings(STATE / "state.jsonl").recent
    )


@pytest.fixture
def installed(monkeypatch):
    monkeypatch.delenv("QT_QPA_PLATFORM")  # The other tests keep their windows off the screen.
    assert not any(map(Path.exists, [FOLDER, STATE])), "This account has used Magic Squares"
    assert install() == 0
    yield
    if registered(APPS_ENTRY, "DisplayName"):
        uninstall()
    shutil.rmtree(STATE, ignore_errors=True)
    shutil.rmtree(FOLDER, ignore_errors=True)


def test_work_outlives_installing_again_and_uninstalling(installed, tmp_path):
    assert registered(APPS_ENTRY, "DisplayVersion") == __version__
    assert SHORTCUT.exists()

    # A double click opens a lesson, and the next goes to the same window.
    first = write_lesson(tmp_path / "lección 1.magic")
    second = write_lesson(FOLDER / "kept here.magic")
    double_click(first)
    until(lambda: has_opened(first))
    handle = until(window)
    double_click(second)
    until(lambda: has_opened(second))
    assert window() == handle

    assert install() == 2, "It must leave a running program alone"
    close(handle)
    work = {file: file.read_bytes() for file in STATE.glob("*.jsonl")}
    assert install() == 0
    assert {file: file.read_bytes() for file in work} == work
    os.startfile(SHORTCUT)
    close(until(window))

    uninstall()
    assert list(FOLDER.iterdir()) == [second]
    assert has_opened(first)
    assert not SHORTCUT.exists()
    assert not registered(LESSON_ENDING)


def test_the_windowed_program_says_why_it_cannot_start(installed):
    next(FOLDER.rglob("Qt6Widgets.dll")).unlink()
    os.startfile(SHORTCUT)
    box = until(lambda: window("#32770"))  # Windows' own kind of dialog
    words = ctypes.create_unicode_buffer(500)
    user32.GetDlgItemTextW(box, 0xFFFF, words, len(words))
    close(box)
    assert "Qt cannot load" in words.value


@pytest.mark.skipif(not ctypes.windll.shell32.IsUserAnAdmin(), reason="needs an administrator")
def test_a_technician_installs_it_for_all_users(monkeypatch, tmp_path):
    monkeypatch.delenv("QT_QPA_PLATFORM")
    machine, folder = winreg.HKEY_LOCAL_MACHINE, Path(os.environ["PROGRAMFILES"], "Magic Squares")
    shortcut = Path(os.environ["PROGRAMDATA"], SHORTCUT.relative_to(os.environ["APPDATA"]))
    assert not any(map(Path.exists, [folder, STATE])), "This account has used Magic Squares"
    assert install("setup-all-users") == 0
    try:
        assert Path(registered(APPS_ENTRY, "InstallLocation", machine)) == folder
        assert shortcut.exists()
        assert not any([FOLDER.exists(), SHORTCUT.exists(), registered(APPS_ENTRY, "DisplayName")])
        os.startfile(lesson := write_lesson(tmp_path / "for all.magic"))
        until(lambda: has_opened(lesson))
        close(until(window), folder)
    finally:
        uninstall(machine)
        shutil.rmtree(STATE, ignore_errors=True)
    assert not any([folder.exists(), shortcut.exists(), registered(LESSON_ENDING, "", machine)])
