import shutil
import threading
from pathlib import Path

import pytest

from magicgui.formats import state
from tests import naive

VERSION_1 = Path(__file__).parents[1] / "data/state-version-1.jsonl"
VERSION_2 = VERSION_1.with_name("state-version-2")


@pytest.fixture
def file(tmp_path):
    (tmp_path / "state").mkdir()
    return tmp_path / "state" / "state.jsonl"


def all_cells(user):
    grids = []
    for number in "1234":
        user.press(f"Ctrl+{number}")
        user.wait()
        grids.append(user.cells())
    return grids


def test_every_tab_the_size_and_recent_files_come_back(start, tmp_path):
    user = start()
    user.window.resize(790, 600)
    user.build(4)
    user.click("Change…")
    user.click("Turn")
    user.press("Ctrl+2")
    user.type("1 oops\n")
    (tmp_path / "grid.txt").write_text(f"0.5 1/3\n? {10**40}")
    user.press("Ctrl+3", "Ctrl+O")
    user.name_file(tmp_path / "grid.txt")
    user.wait()
    user.press("Ctrl+4")
    user.type("7\n")
    before = all_cells(user)
    user.window.close()
    start().window.close()  # Tabs that are never opened must keep their state too.
    user = start()
    assert all_cells(user) == before
    assert user.window.size().toTuple() == (790, 600)
    assert user.window.files.recent == (str(tmp_path / "grid.txt"),)


def test_a_crash_loses_nothing(start, file):
    crashed = start()
    crashed.press("Ctrl+2")
    crashed.type("31337")
    crashed.wait(
        lambda: any("31337" in path.read_text() for path in file.parent.glob("cost.jsonl"))
    )
    user = start()
    user.press("Ctrl+2")
    assert user.cells()[0][0] == 31337


def test_a_large_grid_comes_back(start):
    user = start()
    user.build(300)
    user.click("Change…")
    user.click("Another")
    user.wait()
    square = user.tab.board.scene.grid.tolist()
    user.window.close()
    user = start()
    user.wait()
    assert user.tab.board.scene.grid.tolist() == square


@pytest.mark.parametrize("version", [1, 2])
def test_every_version_opens_and_opens_again(start, file, version):
    if version == 1:
        shutil.copy(VERSION_1, file)
    else:
        shutil.copytree(VERSION_2, file.parent, dirs_exist_ok=True)
    start().window.close()
    user = start()
    assert "Siamese method, transformed" in user.words()
    built, cost, checked, puzzle = all_cells(user)
    assert built == [[4, 3, 8], [9, 5, 1], [2, 7, 6]]
    assert cost[0] == [1, "oops", 9]
    assert checked == [["0.5", "1/3"], ["", 10**40]]
    assert puzzle == [[2, 7, 6], [9, "", ""], ["", "", ""]]
    assert naive.is_normal(built)
    assert user.window.files.recent == ("grid.txt",)


@pytest.mark.parametrize(
    ("old", "new", "kept"),
    [
        ("[2, 7, 6]\n[9, null, null]", "[2, 7", "state"),
        ("{", "\x00", "state"),
        ("{", "[" * 100_000, "state"),
        ('"version": 1', '"version": 3', "state"),
        ('"tabs"', '"tubs"', "state"),
        ('"siamese"', '"spiral"', "build"),
        ('"typos": [[0, 1,', '"typos": [[7, 1,', "cost"),
        ('"1/3"', '"1/0"', "check"),
        ("1W4C", "1W4D", "puzzles"),
    ],
    ids=lambda text: text[:12],
)
def test_a_damaged_or_newer_file_is_set_aside_and_the_app_starts(start, file, old, new, kept):
    file.write_text(VERSION_1.read_text().replace(old, new))
    user = start()
    all_cells(user)
    assert "It is kept in" in user.words()
    user.window.close()
    (aside,) = file.parent.glob("*set-aside*")
    assert aside.name.startswith(kept)
    assert new in aside.read_text()


@pytest.mark.parametrize("text", ["8 1 6 / 3 5 7 / 4 9 2", "no grid"])
def test_opening_a_file_leaves_the_notice_of_damage_until_it_is_closed(start, file, tmp_path, text):
    file.write_text("")
    (tmp_path / "grid.txt").write_text(text)
    user = start()
    user.window.files.open(tmp_path / "grid.txt")
    user.wait()
    assert "It is kept in" in user.words()
    user.click("Close")
    user.press("Ctrl+2")
    assert "It is kept in" not in user.words()


def leave_a_large_grid_on_check(user):
    user.build(60)
    user.press("Shift+F3")
    user.wait()
    large = user.cells()
    user.window.close()
    return large


@pytest.fixture
def slow_restore(monkeypatch):
    """Reading Check's saved grid waits until this event is set."""
    go, load = threading.Event(), state.load_work

    def slowly(path, progress):
        while path.stem == "check" and not go.wait(0.01):
            progress(0)
        return load(path, progress)

    monkeypatch.setattr(state, "load_work", slowly)
    yield go
    go.set()


def test_a_slow_restore_goes_behind_newer_work(start, tmp_path, slow_restore):
    large = leave_a_large_grid_on_check(start())
    (tmp_path / "small.txt").write_text("1 2\n3 4")
    user = start()
    user.window.files.open(tmp_path / "small.txt")
    user.wait(lambda: "Opened" in user.words())
    slow_restore.set()
    user.wait()
    assert user.cells() == [[1, 2], [3, 4]]
    user.press("Ctrl+Z")
    assert user.cells() == large


def test_quitting_during_a_restore_keeps_the_saved_grid(start, slow_restore):
    large = leave_a_large_grid_on_check(start())
    user = start()
    user.press("Ctrl+3")
    user.window.close()
    slow_restore.set()
    assert all_cells(start())[2] == large


def test_only_what_has_changed_is_written(start, file):
    def versions():
        return {path.stem: path.stat().st_ino for path in file.parent.iterdir()}

    leave_a_large_grid_on_check(start())
    before, user = versions(), start()
    all_cells(user)
    user.press("Ctrl+2")
    user.type("5\n")
    user.window.close()
    written = {name for name, version in versions().items() if version != before.get(name)}
    assert written - {"state"} == {"cost"}


def test_a_composed_worksheet_comes_back(start):
    user = start()
    user.press("Ctrl+Shift+P")
    user.fill("Title", "Year 4")
    user.click("Remove")
    user.wait()
    sheet = user.front.sheet
    user.click("Close")
    user.window.close()
    user = start()
    user.press("Ctrl+Shift+P")
    user.wait()
    assert (user.front.sheet, len(sheet.sections)) == (sheet, 3)
    user.click("Close")
