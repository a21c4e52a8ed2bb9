"""Saving, opening and crashing, with no lesson lost."""

import json
import os
import shutil
import subprocess
import sys
import threading
from pathlib import Path

import pytest

from magicgui.gui.window.lesson import file as lesson_file
from tests.gui.lessons import THREE, ask, new_slide, prepare, tabs

VERSION_1 = Path(__file__).parents[1] / "data/lesson-version-1.magic"


@pytest.fixture
def copy(tmp_path):
    (tmp_path / "state").mkdir()
    return tmp_path / "state" / "unsaved.magic"


def saved_tabs(path):
    return [slide["tab"] for slide in json.loads(path.read_text())["slides"]]


def title(user):
    return user.window.windowHandle().title()


def test_save_saves_the_lesson_even_on_a_puzzle(user, tmp_path):
    prepare(user)
    new_slide(user, "Puzzles")
    assert title(user) == "New lesson* – Magic Squares"
    user.press("Ctrl+S")
    user.name_file(tmp_path / "monday")
    user.wait()
    assert saved_tabs(tmp_path / "monday.magic") == ["build", "check", "cost", "puzzles"]
    assert title(user) == "monday – Magic Squares"
    user.click("Remove")
    assert title(user) == "monday* – Magic Squares"
    user.press("Ctrl+Z")
    assert title(user) == "monday – Magic Squares"
    user.press("Ctrl+Y", "Ctrl+S", "Ctrl+D", "Ctrl+S")
    user.wait()
    assert saved_tabs(tmp_path / "monday.magic") == ["build", "check", "cost", "cost"]


def test_a_name_with_a_dot_gets_its_ending_but_replaces_no_file_unasked(user, tmp_path):
    for keys in (["Ctrl+N"], ["Ctrl+D"]):
        user.press(*keys, "Ctrl+Shift+S")
        user.name_file(tmp_path / "Unit 1.2")
        user.wait()
        assert saved_tabs(tmp_path / "Unit 1.2.magic") == ["words"]
    assert "was not saved" in user.words()


def test_a_save_that_fails_leaves_the_lesson_open_and_unsaved(user, tmp_path):
    shutil.copy(VERSION_1, path := tmp_path / "a.magic")
    user.open(path)
    user.press("Ctrl+D")
    path.chmod(0o444)
    user.press("Ctrl+Q")
    user.answer("Save")
    user.wait()
    assert "read-only" in user.words()
    assert (user.window.isVisible(), user.window.isWindowModified()) == (True, True)


def test_quitting_asks_about_unsaved_slides(start, tmp_path):
    user = start()
    prepare(user)
    user.press("Ctrl+Q")
    user.answer("Cancel")
    assert user.window.isVisible()
    user.press("Ctrl+Q")
    user.answer("Save")
    user.name_file(tmp_path / "a.magic")
    user.wait(user.window.isHidden)
    assert len(saved_tabs(tmp_path / "a.magic")) == 3
    user = start()
    user.wait()
    assert tabs(user) == []


def test_opening_another_lesson_asks_too(user):
    user.press("Ctrl+3", "Ctrl+L")
    user.open(VERSION_1)
    user.answer("Cancel")
    assert tabs(user) == ["check"]
    user.open(VERSION_1)
    user.answer("Discard")
    assert tabs(user) == ["build", "cost", "check", "puzzles"]


def test_after_a_crash_the_lesson_is_back_and_knows_its_file(start, tmp_path):
    shutil.copy(VERSION_1, path := tmp_path / "monday.magic")
    user = start()
    user.open(path)
    ask(user, "Why?")
    user.crash()
    user = start()
    user.wait()
    assert (user.question, title(user)) == ("Why?", "monday* – Magic Squares")
    user.press("Ctrl+S")
    user.wait()
    assert "Why?" in path.read_text()
    user.crash()
    user = start()
    user.wait()
    assert tabs(user) == []


def test_a_copy_does_not_take_the_place_of_a_file_that_was_saved_since(start, tmp_path, copy):
    shutil.copy(VERSION_1, path := tmp_path / "monday.magic")
    user = start()
    user.open(path)
    ask(user, "Why?")
    user.crash()
    os.utime(path, (later := copy.stat().st_mtime + 60, later))
    user = start()
    user.wait()
    assert (user.question, title(user)) == ("Why?", "New lesson* – Magic Squares")


@pytest.fixture
def slow_recovery(monkeypatch):
    """Reading the unsaved lesson waits until this event is set."""
    go, load = threading.Event(), lesson_file.load_lesson

    def slowly(path, progress):
        while path.stem == "unsaved" and not go.wait(0.01):
            progress(0)
        return load(path, progress)

    monkeypatch.setattr(lesson_file, "load_lesson", slowly)
    yield go
    go.set()


@pytest.mark.parametrize("first", ["the other", "the unsaved"])
def test_a_double_click_after_a_crash_asks_about_the_unsaved_lesson(
    start, tmp_path, slow_recovery, first
):
    prepare(user := start())
    user.crash()
    user = start()
    user.window.files.open(VERSION_1)  # as start-up does
    if first == "the other":
        user.wait(lambda: not user.window.files.reading.busy)
    slow_recovery.set()
    user.wait()
    assert "still unsaved" in user.words()
    user.answer("Save")
    user.name_file(tmp_path / "rescued")
    user.wait()
    assert saved_tabs(tmp_path / "rescued.magic") == ["build", "check", "cost"]
    assert tabs(user) == ["build", "cost", "check", "puzzles"]


@pytest.mark.parametrize("key", ["Esc", "Ctrl+T"], ids=["stopped", "overtaken"])
def test_a_lesson_that_is_not_brought_back_is_set_aside(start, copy, slow_recovery, key):
    shutil.copy(VERSION_1, copy)
    user = start()
    user.press(key, "Ctrl+3", "Ctrl+L")
    slow_recovery.set()
    user.wait(lambda: user.window.autosave.is_idle)
    assert "It is kept in" in user.words()
    user.open(*copy.parent.glob("*set-aside*"))
    user.answer("Discard")
    assert tabs(user) == ["build", "cost", "check", "puzzles"]


def test_quitting_before_it_is_back_keeps_it(start, copy, slow_recovery):
    shutil.copy(VERSION_1, copy)
    start().close()
    assert copy.read_bytes() == VERSION_1.read_bytes()


@pytest.mark.parametrize(
    ("old", "new", "says"),
    [("\n]}", "", "could not be read"), ('"version": 1', '"version": 9', "newer")],
    ids=["damaged", "newer"],
)
def test_an_unusable_copy_is_set_aside(start, copy, old, new, says):
    copy.write_text(text := VERSION_1.read_text().replace(old, new))
    user = start()
    user.wait()
    assert says in user.words()
    user.press("Ctrl+3", "Ctrl+L")
    user.crash()
    (aside,) = copy.parent.glob("*set-aside*")
    assert (aside.read_text(), saved_tabs(copy)) == (text, ["check"])


def test_what_a_killed_save_leaves_is_cleared_up(start, tmp_path, copy):
    code = "import os, pathlib, sys, magicgui.formats.atomic as a\n"
    code += "with a.replacing(pathlib.Path(sys.argv[1])) as file: os._exit(0)"
    shutil.copy(VERSION_1, path := tmp_path / "monday.magic")
    for target in (path, copy):
        subprocess.run([sys.executable, "-c", code, target], check=True)
    (mine := tmp_path / ".my-own.part").touch()
    assert len([*tmp_path.rglob("*.part")]) == 3
    user = start()
    user.open(path)
    user.press("Ctrl+S")
    user.wait()
    user.close()
    assert [*tmp_path.rglob("*.part")] == [mine]


def test_version_1_opens(user):
    user.open(VERSION_1)
    grids = []
    for number in range(1, 5):
        user.click_slide(number)
        grids.append(user.cells())
    assert [grid[0] for grid in grids] == [[4, 3, 8], [1, "oops", 9], ["0.5", "1/3"], [2, 7, 6]]
    assert not user.window.isWindowModified()


@pytest.mark.parametrize(
    ("old", "new", "says"),
    [
        ("\n]}", "", "Line 6 is cut short"),
        ('"tab": "cost"', '"tab": cost', "Line 3"),
        ("magic-squares-lesson", "other", "not a lesson"),
        ('"version": 1', '"version": 4', "newer"),
        ('"tab": "cost"', '"tab": "puzzles"', "at slide 2. Its “tab”"),
        ("1W4C", "1W4D", "at slide 4"),
        ('"order": 3', '"order": 9999', "up to order 50"),
        ("\n]}", "]}" + " " * 21 * 1024**2, "20 MB"),
    ],
    ids=lambda text: text[:12],
)
def test_a_bad_file_is_refused_and_changes_nothing(user, tmp_path, old, new, says):
    (tmp_path / "bad.magic").write_text(VERSION_1.read_text().replace(old, new))
    user.build(3)
    user.press("Ctrl+L")
    user.open(tmp_path / "bad.magic")
    assert says in user.window.banner.words.text()
    assert (tabs(user), user.cells(), user.front) == (["build"], THREE, user.window)


def test_a_saved_puzzle_reopens_as_a_puzzle_or_joins_the_lesson(user, tmp_path):
    user.press("Ctrl+4")
    user.type("7\n")
    puzzle, cells = user.tab.work.puzzle, user.cells()
    user.press("Ctrl+S")
    user.name_file(tmp_path / "mine")
    user.click("New puzzle")
    user.wait()
    for keys, expected in [(["Ctrl+1"], []), (["Ctrl+1", "Ctrl+L"], ["build", "puzzles"])]:
        user.press(*keys)
        user.open(tmp_path / "mine.magic")
        assert (user.tab.work.puzzle, user.cells(), tabs(user)) == (puzzle, cells, expected)
