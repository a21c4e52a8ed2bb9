import re

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from magicgui.core.grid import Line, lines
from tests import naive
from tests.gui.user import LEFT, PLAIN

THREE = [[8, 1, 6], [3, 5, 7], [4, 9, 2]]


def filled(user):
    return sorted(value for row in user.cells() for value in row if value != "")


def margins(user):
    """What stands at the end of each row, column and diagonal."""
    scene = user.tab.board.scene
    return [total and total.text for total in map(scene.total, lines(scene.order))]


def tap_total(user, line):
    spot = user.tab.board.places.total_rect(line).center().toPoint()
    QTest.mouseClick(user.tab.board.viewport(), LEFT, PLAIN, spot)
    user.settle()


def test_one_click_fills_the_table(user):
    assert user.window.windowTitle() == "Magic Squares"
    assert filled(user) == []
    user.click("Build square")
    assert user.cells()[0] == [17, 24, 1, 8, 15]
    assert user.tab.board.scene.report.totals == [65] * 12
    for words in ("Siamese method", "Magic constant: 65", "5 × 26 / 2", "✓ Magic"):
        assert words in user.words()


def test_typing_an_order_and_enter_builds(user):
    user.type("3\n")
    assert user.cells() == THREE


def test_order_2_gets_a_proof_and_no_numbers(user):
    user.build(3)
    user.build(2)
    assert user.cells() == [["a", "b"], ["c", "d"]]
    assert "a + b = a + c" in user.words()
    assert "✓" not in user.words()


def test_the_chooser_offers_the_methods_that_fit(user):
    user.build(9)
    assert user.find("Method").findText("Knight’s move") == -1
    user.build(6)
    strachey = user.cells()
    user.choose("Method", "Conway’s LUX method")
    assert naive.is_normal(user.cells())
    assert user.cells() != strachey


def test_a_selection_is_summed_and_copied_for_a_spreadsheet(user):
    user.build(3)
    user.drag((1, 1), (2, 2))
    assert "Sum of 4 cells: 17" in user.words()
    user.press("Ctrl+C")
    assert QApplication.clipboard().text().splitlines() == ["8\t1", "3\t5"]


def test_a_large_square_scrolls_sums_and_refuses_to_be_copied(user):
    user.build(2001)
    assert f"Magic constant: {2001 * (2001**2 + 1) // 2}" in user.words()
    assert "✓ Magic" in user.words()
    user.press("Ctrl+End")
    assert 2000 in user.tab.board.places.visible()[0]
    user.press("Ctrl+A")
    user.wait()
    assert str(2001**2 * (2001**2 + 1) // 2) in user.words()
    user.press("Ctrl+C")
    assert "too many for the clipboard" in user.words()


@pytest.mark.parametrize("order", [1000, 1001, 1002])
def test_zoomed_out_it_is_one_picture_and_a_double_click_finds_numbers(user, order):
    user.build(order)
    user.click("Fit the whole square")
    board = user.tab.board
    assert board.places.visible() == (range(order), range(order))
    picture, area = board.viewport().grab().toImage(), board.places.area.toRect()
    colours = {picture.pixel(area.left() + 9, y) for y in range(area.top(), area.bottom())}
    assert len(colours) > 30
    QTest.mouseDClick(board.viewport(), LEFT, PLAIN, user.spot(900, 900))
    assert board.places.legible
    assert abs(board.places.visible()[0][0] - 900) < 20


def test_a_later_build_wins_over_a_slow_one(user):
    user.type("5000\n3\n")
    user.wait()
    assert user.cells() == THREE


def test_keys_drive_the_steps(user):
    user.build(3)
    user.press("Right", "PgDown", "Down")
    assert filled(user) == [1, 2, 3]
    user.press("Right")
    assert "is taken by 1, so 4 goes below 3" in user.words()
    lit = [rule.text() for rule in user.tab.facts.rules if rule.property("role") == "rule-lit"]
    assert lit == ["Cell taken? Go down one instead."]
    assert "✓" not in user.words()
    user.press("Left", "PgUp")
    assert filled(user) == [1, 2]
    user.press("Home")
    assert filled(user) == []
    user.press("End")
    assert user.cells() == THREE
    assert "✓ Magic" in user.words()


def test_space_plays_to_the_end(user):
    user.build(3)
    user.choose("Speed", "Racing")
    QTest.keyClick(user.tab.board, Qt.Key.Key_Space)  # No timer can fire before the next line.
    assert user.find("Pause")
    user.wait(lambda: not user.tab.player.playing)
    assert user.sentence == "Every line makes 15. It is a magic square."
    assert user.tab.board.scene.step is None
    assert user.cells() == THREE
    assert user.find("Play")


def test_your_turn_answers_a_miss_with_the_rule(user):
    user.build(3)
    user.click("Your turn")
    user.click_cell(1, 2)
    user.click_cell(2, 2)
    assert "Not there. Moving up and right from 1 crosses the top edge" in user.words()
    assert filled(user) == [1]
    user.press("Down", "Right", "Return")
    assert filled(user) == [1, 2]
    for cell in [(2, 1), (3, 1), (2, 2), (1, 3), (2, 3), (1, 1), (3, 2)]:
        user.click_cell(*cell)
    assert user.cells() == THREE
    assert "That was the last number" in user.words()


def test_exploring_keeps_it_magic_and_undoes(user):
    user.build(4)
    seen = [user.cells()]
    user.click("Change…")
    for name in ("Turn", "Flip", "Complement", "Another"):
        user.click(name)
        user.wait()
        assert naive.is_normal(user.cells())
        assert user.cells() != seen[-1]
        seen.append(user.cells())
    assert seen[1][0] == [4, 9, 5, 16]
    for earlier in reversed(seen[:-1]):
        user.press("Ctrl+Z")
        assert user.cells() == earlier
    user.press("Ctrl+Y")
    assert user.cells() == seen[1]


def test_each_view_draws_something_of_its_own(user):
    user.build(6)
    pictures = set()
    for view in ("Numbers", "Colour map", "Path", "Odd and even"):
        user.choose("View", view)
        image = user.tab.board.grab().toImage()
        pictures.add(bytes(image.constBits()))
    assert len(pictures) == 4


def test_pointing_at_a_total_lights_its_line(user):
    user.build(5)
    board = user.tab.board
    for line in (Line("row", 1), Line("column", 4), Line("antidiagonal")):
        tap_total(user, line)
        assert board.lit_line == line


def test_cells_have_accessible_names_and_the_model_is_sound(user, qtmodeltester):
    user.build(3)
    board = QAccessible.queryAccessibleInterface(user.tab.board)
    names = {board.child(i).text(QAccessible.Text.Name) for i in range(board.childCount())}
    assert "Row 2, column 3: 7" in names
    qtmodeltester.check(user.tab.board.model())


def test_touching_a_cell_leaves_the_arrows_stepping(user):
    user.build(3)
    user.press("Right")
    user.click_cell(2, 2)
    user.press("Right")
    assert filled(user) == [1, 2]


def test_in_your_turn_a_miss_is_marked_and_undo_takes_back_one_move(user):
    user.build(3)
    user.click("Your turn")
    for cell in [(1, 2), (3, 3), (1, 1)]:
        user.click_cell(*cell)
    assert user.tab.board.scene.marks == {(0, 0): "fault"}
    user.press("Ctrl+Z")
    assert filled(user) == [1]
    assert "where does 2 go?" in user.words()


def test_your_turn_at_the_complement_method_takes_both_cells_in_either_order(user):
    user.build(4)
    user.click("Your turn")
    assert user.cells()[0] == [1, 2, 3, 4]
    user.click_cell(4, 4)
    user.click_cell(1, 2)
    assert user.tab.board.scene.marks == {(3, 3): "changed", (0, 1): "fault"}
    assert "Not there" in user.words()
    user.click_cell(1, 1)
    assert user.cells()[0] == [16, 2, 3, 4]
    for cell in [(1, 4), (4, 1), (2, 2), (3, 3), (3, 2), (2, 3)]:
        user.click_cell(*cell)
    assert naive.is_normal(user.cells())
    assert "That was the last" in user.words()


def test_why_it_works_colours_the_runs_and_then_gives_way_to_the_construction(user):
    user.build(3)
    user.click("Why it works")
    user.press("PgDown")
    assert sorted(user.cells()[r][c] for r, c in user.tab.board.scene.tints) == [1, 2, 3]
    user.click("Why it works")
    user.press("PgDown")
    assert user.sentence == "Put 1 in the middle of the top row."


def test_a_line_has_no_total_until_it_is_finished(user):
    user.build(3)
    user.press(*["PgDown"] * 7)
    assert user.cells() == [["", 1, 6], [3, 5, 7], [4, "", 2]]
    assert margins(user) == [None, "15", None, None, None, "15", None, "15"]


# With the answers hidden


def test_a_hidden_square_gives_its_totals_one_at_a_time_and_then_the_verdict(user):
    user.build(3)
    user.press("Ctrl+T")
    assert (user.cells(), user.question) == (THREE, "Add up each line. What do you notice?")
    assert margins(user) == ["?"] * 8
    assert not re.search("15|✓|Magic", user.words())
    sums = ["8 + 1 + 6", "3 + 5 + 7", "4 + 9 + 2", "8 + 3 + 4", "1 + 5 + 9", "6 + 7 + 2"]
    for count, terms in enumerate([*sums, "8 + 5 + 2", "6 + 5 + 4"], 1):
        user.press("PgDown")
        assert user.sentence == f"{terms} = 15"
        assert margins(user) == ["15"] * count + ["?"] * (8 - count)
        assert not re.search("✓|Magic", user.words())
    user.press("PgDown")
    assert user.sentence == "Every line makes 15. It is a magic square."
    assert "✓ Magic" in user.words()


def test_a_tap_on_a_hidden_total_gives_that_one_and_the_clicker_gives_the_rest(user):
    user.build(3)
    user.press("Ctrl+T")
    user.settle()
    tap_total(user, Line("column", 1))
    assert (user.sentence, margins(user)) == ("1 + 5 + 9 = 15", [*"????", "15", *"???"])
    user.press("PgDown")
    assert (user.sentence, margins(user)) == ("8 + 1 + 6 = 15", ["15", *"???", "15", *"???"])


def test_the_next_square_is_hidden_too_until_the_same_key_shows_it(user):
    user.build(3)
    user.press("Ctrl+T", "PgDown", "PgDown")
    user.build(4)
    assert margins(user) == ["?"] * 10
    assert "34" not in user.words()
    user.press("Ctrl+T")
    assert margins(user) == ["34"] * 10
    assert "Magic constant: 34" in user.words()


def test_a_hidden_square_that_was_turned_is_the_one_that_is_added_up(user):
    user.build(3)
    user.click("Change…")
    user.click("Turn")
    user.press("Ctrl+T", "PgDown")
    assert (user.cells()[0], user.sentence) == ([4, 3, 8], "4 + 3 + 8 = 15")
    user.press("PgUp", "PgUp", "PgUp")
    assert user.cells()[0] == [4, 3, 8]


@pytest.mark.parametrize("method", ["strachey", "bordered"])
def test_a_hidden_constant_stays_out_of_the_narration(user, method):
    user.build(6)
    while user.tab.work.method != method:
        user.choose("Method", user.find("Method").itemText(user.find("Method").currentIndex() + 1))
    user.press("Ctrl+T", "Home")
    said = []
    for _ in user.tab.steps:
        user.press("Right")
        said.append(user.words())
        assert set(margins(user)) <= {"?", None}
    assert naive.is_normal(user.cells())
    assert not any("111" in words for words in said)
    instead = {
        "strachey": "The columns agree, but the upper rows make 84",
        "bordered": "Fill its top row to the right total",
    }
    assert any(instead[method] in words for words in said)
    user.press("Right")
    assert user.question == "Add up each line. What do you notice?"
    assert "111" not in user.words()
