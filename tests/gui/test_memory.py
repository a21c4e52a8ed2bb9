import shutil
from pathlib import Path

import pytest

from tests import naive

VERSION_1 = Path(__file__).parents[1] / "data/state-version-1.jsonl"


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
    assert user.window.recent == [str(tmp_path / "grid.txt")]


def test_a_crash_loses_nothing(start, file):
    crashed = start()
    crashed.press("Ctrl+2")
    crashed.type("31337")
    crashed.wait(lambda: file.exists() and "31337" in file.read_text())
    user = start()
    user.press("Ctrl+2")
    assert user.cells()[0][0] == 31337


def test_a_large_grid_comes_back(start):
    user = start()
    user.build(300)
    user.click("Another")
    user.wait()
    square = user.tab.board.scene.grid.tolist()
    user.window.close()
    user = start()
    user.wait()
    assert user.tab.board.scene.grid.tolist() == square


def test_version_1_opens(start, file):
    shutil.copy(VERSION_1, file)
    built, cost, checked, puzzle = all_cells(start())
    assert built == [[4, 3, 8], [9, 5, 1], [2, 7, 6]]
    assert cost[0] == [1, "oops", 9]
    assert checked == [["0.5", "1/3"], ["", 10**40]]
    assert puzzle == [[2, 7, 6], [9, "", ""], ["", "", ""]]
    assert naive.is_normal(built)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda text: "",
        lambda text: text[:-20],
        lambda text: "\x00" * 50,
        lambda text: "[" * 100_000,
        lambda text: text.replace('"version": 1', '"version": 2'),
        lambda text: text.replace('"tabs"', '"tubs"'),
        lambda text: text.replace('"siamese"', '"spiral"'),
        lambda text: text.replace('"typos": [[0, 1,', '"typos": [[7, 1,'),
        lambda text: text.replace("1W4C", "1W4D"),
    ],
)
def test_a_damaged_or_newer_file_is_set_aside_and_the_app_starts(start, file, spoil):
    spoilt = spoil(VERSION_1.read_text())
    file.write_text(spoilt)
    user = start()
    all_cells(user)
    assert "It is kept in" in user.words()
    user.window.close()
    (kept,) = file.parent.glob("*set-aside*")
    assert kept.read_text() == spoilt
