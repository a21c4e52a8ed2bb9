import json
from pathlib import Path

import pytest
from PySide6.QtCore import QModelIndex
from PySide6.QtTest import QTest

from tests.gui.user import LEFT, PLAIN, breathe

VERSION_1 = Path(__file__).parents[1] / "data/lesson-version-1.magic"
THREE = [[8, 1, 6], [3, 5, 7], [4, 9, 2]]


def prepare(user):
    """Three slides: a built square, a grid with its totals hidden, and a cost."""
    user.build(3)
    user.press("Ctrl+L")
    user.fill("Caption", "Our <b>first</b> square")
    user.paste("1 2 / 3 1/2")
    user.press("Ctrl+T", "Ctrl+L", "Ctrl+T", "Ctrl+2", "Ctrl+L")


def tabs(user):
    return [slide.tab for slide in user.window.slides.lesson.slides]


def click_slide(user, number):
    strip = user.find("Slides")
    spot = strip.visualItemRect(strip.item(number - 1)).center()
    QTest.mouseClick(strip.viewport(), LEFT, PLAIN, spot)
    breathe()


def open_file(user, path):
    user.press("Ctrl+O")
    user.name_file(path)
    user.wait()


def test_a_lesson_is_saved_opened_and_given_with_a_clicker(start, tmp_path):
    user = start()
    prepare(user)
    user.click("Save")
    user.name_file(tmp_path / "monday")
    user.wait()
    user.press("Ctrl+1")
    user.build(7)
    user.window.close()
    user = start()
    open_file(user, tmp_path / "monday.magic")
    user.press("F5")
    assert (user.cells(), user.question) == (THREE, "Our <b>first</b> square")
    user.press("PgDown")
    assert user.cells() == [[1, 2], [3, "1/2"]]
    assert (user.question, user.sentence) == ("Add up each line. What do you notice?", "")
    assert "first" not in user.words()
    for written in ("1 + 2 = 3", "3 + 1/2 = 7/2", "1 + 3 = 4", "2 + 1/2 = 5/2", "1 + 1/2 = 3/2"):
        user.press("Right")
        assert user.sentence == written
    user.press("Right", "Right")
    assert "Not magic" in user.sentence
    user.press("Right", "Right")
    assert user.sentence.endswith("= 19.")
    assert user.window.slide_bar.words.text() == "That was the last slide."
    assert user.window.slides.index == 2
    user.press("PgUp")
    assert user.cells() == [[1, 2], [3, "1/2"]]
    assert "Not magic" in user.sentence  # as the class left it


def test_slides_are_reordered_updated_removed_and_brought_back(user):
    prepare(user)
    user.click("Move earlier")
    assert tabs(user) == ["build", "cost", "check"]
    user.find("Slides").model().moveRow(QModelIndex(), 0, QModelIndex(), 3)  # as a drop does
    breathe()
    assert tabs(user) == ["cost", "check", "build"]
    user.build(4)
    user.click("Update")
    click_slide(user, 1)
    user.click("Remove")
    click_slide(user, 2)
    assert (len(user.cells()), "first" in user.words()) == (4, True)
    user.menu("File", "This lesson", "Undo the last change to it")
    assert tabs(user) == ["cost", "check", "build"]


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
    assert len(json.loads((tmp_path / "a.magic").read_text())["slides"]) == 3
    user = start()
    user.wait()
    assert tabs(user) == []


def test_opening_another_lesson_asks_too(user):
    user.press("Ctrl+3", "Ctrl+L")
    open_file(user, VERSION_1)
    user.answer("Cancel")
    assert tabs(user) == ["check"]
    open_file(user, VERSION_1)
    user.answer("Discard")
    assert tabs(user) == ["build", "cost", "check", "puzzles"]


def test_a_crash_loses_no_slide(start, tmp_path):
    crashed, copy = start(), tmp_path / "state" / "unsaved.magic"
    prepare(crashed)
    crashed.wait(lambda: copy.exists() and '"cost"' in copy.read_text())
    user = start()
    user.wait()
    assert tabs(user) == ["build", "check", "cost"]


def test_version_1_opens(user):
    open_file(user, VERSION_1)
    grids = []
    for number in range(1, 5):
        click_slide(user, number)
        grids.append(user.cells())
    assert [grid[0] for grid in grids] == [[4, 3, 8], [1, "oops", 9], ["0.5", "1/3"], [2, 7, 6]]


@pytest.mark.parametrize(
    ("old", "new", "says"),
    [
        ("\n]}", "", "damaged"),
        ("magic-squares-lesson", "other", "not a lesson"),
        ('"version": 1', '"version": 3', "newer"),
        ('"tab": "cost"', '"tab": "puzzles"', "at slide 2"),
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
    open_file(user, tmp_path / "bad.magic")
    assert says in user.window.banner.words.text()
    assert (tabs(user), user.cells(), user.front) == (["build"], THREE, user.window)


def test_a_grid_too_large_for_a_slide_is_refused(user):
    user.build(51)
    user.press("Ctrl+L")
    assert ("up to order 50" in user.words(), tabs(user)) == (True, [])


def test_a_saved_puzzle_reopens_as_a_puzzle(user, tmp_path):
    user.press("Ctrl+L", "Ctrl+4")
    user.type("7\n")
    puzzle, cells = user.tab.work.puzzle, user.cells()
    user.press("Ctrl+S")
    user.name_file(tmp_path / "mine")
    user.click("New puzzle")
    user.wait()
    user.press("Ctrl+1")
    open_file(user, tmp_path / "mine.magic")
    assert (user.tab.work.puzzle, user.cells(), tabs(user)) == (puzzle, cells, ["build"])


def test_a_slip_of_the_clicker_loses_nothing_that_the_class_did(user):
    user.press("Ctrl+3", "Ctrl+L", "Ctrl+2", "Ctrl+L", "F5")
    user.type("55\n")
    user.press("PgUp", "PgDown")
    assert user.cells()[0][0] == 55
    user.press("Esc")
    click_slide(user, 2)
    assert user.cells()[0][0] == 7
