import re
import subprocess
import sys

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication

from magicgui.core.listings.bugs import EXPLANATIONS
from magicgui.gui.kit import theme
from tests.gui.user import LEFT, PLAIN, breathe


@pytest.fixture
def lecturer(user):
    user.build(3)
    user.click("Code")
    return user


def said(user):
    return user.words().replace("\u00a0", " ")


def filled(user):
    return sorted(value for row in user.cells() for value in row if value != "")


def shown_lines(user):
    """Each line in view, with a point at its right end. One that is broken comes once."""
    view = user.find("Program listing")
    first, places = view.verticalScrollBar().value(), view.places
    for index, row in enumerate(places.rows[first : first + places.visible]):
        if not row.start:
            top = places.top + (index + 0.06) * places.row_height
            spot = QPoint(view.viewport().width() - 1, int(top + 1))
            yield view.code.listing.lines[row.line].text.strip(), spot


def tinted(user, tint="lit"):
    """The lines that are really painted in that colour."""
    view = user.find("Program listing")
    picture, colour = view.viewport().grab().toImage(), getattr(theme.colours(view), tint)
    return [text for text, spot in shown_lines(user) if picture.pixelColor(spot).name() == colour]


def click_line(user, text):
    QTest.mouseClick(
        user.find("Program listing").viewport(), LEFT, PLAIN, dict(shown_lines(user))[text]
    )
    breathe()


def variables(user):
    boxes = user.tab.slide.parts["variables"].content
    return {box.name: box.value for row in boxes.rows for box in row}


def tab_to(user, name):
    for _ in range(40):
        if user.find(name).hasFocus():
            return
        user.press("Tab")
    pytest.fail(f"Tab never comes to {name}")


def has_control(user, name):
    buttons = user.window.findChildren(QAbstractButton)
    return any(button.isVisible() and button.text() == name for button in buttons)


def test_code_is_off_at_first_and_one_click_opens_it_on_a_square(user):
    assert not user.find("Code").isChecked()
    place = user.find("Code").mapTo(user.window, QPoint())
    user.click("Code")
    assert len(filled(user)) == 25
    assert next(shown_lines(user))[0] == "def siamese(n):"
    assert user.find("Code").mapTo(user.window, QPoint()) == place


def test_it_goes_by_step_or_by_line_forwards_and_back(lecturer):
    lecturer.press("Right", "Right")
    assert (filled(lecturer), tinted(lecturer)) == ([1, 2], ["square[row][col] = number"])
    lecturer.click("By line")
    lecturer.press("PgUp")
    assert (filled(lecturer), tinted(lecturer)) == ([1], ["row, col = up, right"])
    lecturer.press(*["PgUp"] * 5)
    assert tinted(lecturer) == ["up, right = row - 1, col + 1"]
    assert variables(lecturer)["up"] == "-1"
    lecturer.press(*["PgDown"] * 8)
    lecturer.click("Code")
    assert filled(lecturer) == [1, 2]
    assert "2 / 9" in lecturer.words()


@pytest.mark.parametrize(
    ("order", "presses", "from_0", "from_1"),
    [
        (3, 2, "row 2, column 2", "row 3, column 3"),
        (4, 1, "along row 0", "along row 1"),
        (6, 7, "in column 0: row", "in column 1: row"),
    ],
)
def test_rows_count_from_0_only_while_code_shows(lecturer, order, presses, from_0, from_1):
    lecturer.build(order)
    lecturer.press(*["Right"] * presses)
    assert from_0 in said(lecturer)
    assert lecturer.tab.board.scene.first_label == 0
    lecturer.click("Code")
    assert from_1 in said(lecturer)
    assert lecturer.tab.board.scene.first_label == 1


def test_another_language_lights_its_matching_lines_and_is_remembered(start):
    user = start()
    user.click("Code")
    user.click("By line")
    user.press(*["PgDown"] * 11)
    user.choose("Language", "Java")
    assert tinted(user) == ["row = up;", "col = right;"]
    user.close()
    user = start()
    user.click("Code")
    assert user.find("Language").currentText() == "Java"


def test_a_long_listing_keeps_its_lit_line_in_view(lecturer):
    lecturer.build(6)
    lecturer.choose("Language", "C#")
    lecturer.press(*["PgDown"] * 7)
    assert tinted(lecturer) == ["square[row, col] = number;"]
    assert lecturer.find("Program listing").places.size >= 14


def test_copy_and_save_give_a_program_that_runs(lecturer, tmp_path):
    lecturer.click("Copy")
    lecturer.click("Save…")
    lecturer.name_file(tmp_path / "mine")
    assert (tmp_path / "mine.py").read_text() == QApplication.clipboard().text()
    printed = subprocess.check_output([sys.executable, tmp_path / "mine.py"], input="3", text=True)
    assert printed == "8 1 6\n3 5 7\n4 9 2\n"


def test_a_method_with_no_listing_offers_no_code_and_still_steps(lecturer):
    lecturer.build(6)
    lecturer.choose("Method", "Conway’s LUX method")
    lecturer.press("PgDown", "PgDown", "PgDown", "Alt+C")
    assert lecturer.tab.frame.code is None
    assert not has_control(lecturer, "Code")
    assert not has_control(lecturer, "By line")
    assert filled(lecturer) == [1, 2, 3, 4]
    lecturer.build(2)
    assert not has_control(lecturer, "Code")
    lecturer.build(3)
    assert next(shown_lines(lecturer))[0] == "def siamese(n):"


def test_before_anything_is_built_order_2_offers_no_code(user):
    user.find("Order").setValue(2)
    assert not has_control(user, "Code")
    user.find("Order").setValue(3)
    assert has_control(user, "Code")


@pytest.mark.parametrize(
    ("language", "error"),
    [("Java", "ArrayIndexOutOfBoundsException"), ("C#", "IndexOutOfRangeException")],
)
def test_a_crash_is_in_the_words_of_its_language(lecturer, language, error):
    lecturer.menu("Bug 1", under="Spot the bug")
    lecturer.click("Last step")
    lecturer.choose("Language", language)
    assert error in lecturer.sentence
    assert "IndexError" not in lecturer.sentence


def test_squares_with_no_steps_or_a_long_trace(lecturer):
    lecturer.build(101)
    assert tinted(lecturer) == []
    lecturer.build(21)
    lecturer.press("Right", "Right")
    assert variables(lecturer)["row"] == "20"


def test_spot_the_bug(lecturer):
    lecturer.menu("Bug 2", under="Spot the bug")
    assert "One line of this program is wrong" in said(lecturer)
    lecturer.click("Last step")
    assert filled(lecturer) == list(range(1, 16))
    assert "no cell at row 4, column 5. It prints “IndexError: list index" in said(lecturer)
    assert tinted(lecturer, "bad_tint") == ["if square[up][right] == 0:"]
    click_line(lecturer, "if up < 0:")
    assert lecturer.sentence.startswith("No, the fault is not in line 12.")
    click_line(lecturer, "if square[up][right] == 0:")
    assert "it crashes there, but the fault is in an earlier line" in said(lecturer)
    click_line(lecturer, "elif right == n:")
    assert "should be “if right == n:”" in said(lecturer)
    assert lecturer.sentence.startswith("Yes!")
    assert (tinted(lecturer, "good_tint"), tinted(lecturer, "bad_tint")) == (
        ["elif right == n:"],
        [],
    )
    lecturer.click("Done")
    assert lecturer.cells() == [[8, 1, 6], [3, 5, 7], [4, 9, 2]]


@pytest.mark.parametrize("number", range(1, len(EXPLANATIONS) + 1))
def test_a_clicker_goes_from_the_question_to_the_answer(lecturer, number):
    lecturer.menu(f"Bug {number}", under="Spot the bug")
    for _ in range(lecturer.tab.explanation.count):
        assert not re.search("at fault|should be", said(lecturer))
        lecturer.press("PgDown")
    assert "Which line is at fault?" in said(lecturer)
    lecturer.press("PgDown")
    assert "should be" in said(lecturer)
    assert len(tinted(lecturer, "bad_tint")) == 1


def test_presenting_keeps_the_method_the_speed_and_code_in_reach(user):
    user.build(6)
    user.present()
    user.press("Alt+C")
    assert user.find("Program listing")
    user.click("Teacher’s controls")
    for _ in range(2):
        assert all(user.find(name) for name in ("Method", "Speed"))
        was = user.find("Code").isChecked()
        user.press("Alt+C")
        assert user.find("Code").isChecked() != was


def test_a_slide_brings_back_the_line_and_the_bug(lecturer):
    def seen():
        lines = [text for text, _ in shown_lines(lecturer)]
        return lecturer.cells(), lecturer.sentence, lines, tinted(lecturer)

    lecturer.menu("Bug 1", under="Spot the bug")
    lecturer.click("By line")
    lecturer.press(*["PgDown"] * 20, "Ctrl+L", "Ctrl+D")
    lecturer.settle()
    before = seen()
    lecturer.click("Done")
    lecturer.click("Code")
    assert len(filled(lecturer)) == 9
    lecturer.press("Ctrl+PgUp")
    lecturer.settle()
    assert seen() == before


@pytest.mark.parametrize("presenting", [False, True], ids=["at the desk", "presenting"])
def test_spot_the_bug_by_keyboard_alone(user, presenting):
    user.type("3\n")
    user.press("Alt+C")
    tab_to(user, "Spot the bug")
    user.press("Space", "Down", "Down", "Return")
    user.return_to_window()
    assert user.question == "Bug 2, with n = 5"
    if presenting:
        user.present()
    user.press(*["PgDown"] * 17)
    assert user.sentence.endswith("Which line is at fault? Click it.")
    listing = user.find("Program listing")
    pictures = [listing.grab().toImage()]
    user.press("Down")
    assert listing.hasFocus()
    assert user.sentence.endswith("Which line is at fault? Click it.")
    pictures.append(listing.grab().toImage())
    user.press(*["Down"] * 8)
    pictures.append(listing.grab().toImage())
    assert pictures[0] != pictures[1] != pictures[2]
    user.press("Return")
    assert user.sentence.startswith("No, the fault is not")
    user.press("Down", "Down", "Down", "Up", "Return")
    assert "should be “if right == n:”" in said(user)
    if presenting:
        tab_to(user, "Teacher’s controls")
        user.press("Space")
    tab_to(user, "Done")
    user.press("Space")
    assert user.cells() == [[8, 1, 6], [3, 5, 7], [4, 9, 2]]


def test_the_fault_can_be_shown_at_any_time(lecturer):
    lecturer.menu("Bug 2", under="Spot the bug")
    lecturer.click("Show the fault")
    assert "should be “if right == n:”" in said(lecturer)


def test_playing_a_bug_stops_at_the_question(lecturer):
    lecturer.menu("Bug 2", under="Spot the bug")
    lecturer.choose("Speed", "Racing")
    lecturer.click("Play")
    lecturer.wait(lambda: not lecturer.tab.player.playing)
    assert lecturer.sentence.endswith("Which line is at fault? Click it.")
