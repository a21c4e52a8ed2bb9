import json
import math
from pathlib import Path

import pytest

from tests import naive

LO_SHU = [[4, 9, 2], [3, 5, 7], [8, 1, 6]]
KNOWN = json.loads((Path(__file__).parents[1] / "data/verdicts.json").read_text("utf-8"))


@pytest.fixture
def user(user):
    user.press("Ctrl+3")
    return user


def test_the_gallery_holds_the_famous_squares_with_computed_badges(user):
    for famous in (case for case in KNOWN if "name" in case):
        user.menu(famous["name"].replace("8x8", "8×8"), under="Gallery")
        assert user.cells() == famous["grid"]
        assert user.tab.board.scene.report.verdict == famous["verdict"]
        badges = [name for name, button in user.tab.findings.buttons.items() if button.isVisible()]
        assert badges == famous["properties"]


def test_dragging_swaps_and_the_faults_are_named(user):
    user.drag((1, 1), (1, 3))
    assert user.cells()[0] == [2, 9, 4]
    assert "Column 1 makes 13. It needs 2 more." in user.words()
    user.press("Alt+Left")
    assert user.cells()[0] == [2, 4, 9]
    user.press("Ctrl+Z", "Ctrl+Z")
    assert user.cells() == LO_SHU


def test_an_unfinished_grid_lists_what_is_left(user):
    user.click("Clear")
    user.type("4 9 2 3")
    assert "Not used yet: 1, 5, 6, 7, 8" in user.words()
    assert "It needs" not in user.words()


def test_clearing_an_empty_grid_is_no_undo_step(user):
    user.click("Clear")
    user.click("Clear")
    assert user.cells() == [[""] * 3] * 3
    user.press("Ctrl+Z")
    assert user.cells() == LO_SHU


def test_the_verdict_is_away_while_the_lines_are_added_up(user):
    user.press("PgDown")
    assert (user.sentence, user.tab.findings.verdict.isVisible()) == ("4 + 9 + 2 = 15", False)
    user.press(*["PgDown"] * 8)
    assert user.sentence == "Every line makes 15. It is a magic square."
    assert user.tab.findings.verdict.isVisible()


def test_a_property_lights_its_cells(user):
    user.menu("Khajuraho", under="Gallery")
    user.click("Pandiagonal")
    user.click_cell(1, 2)
    assert set(user.tab.board.scene.marks) == {(0, 1), (1, 2), (2, 3), (3, 0)}
    assert "12 + 8 + 5 + 9 = 34" in user.words()


def test_making_the_total_17_gives_halves(user):
    user.menu("(1514)", under="Gallery")
    user.click("Change…")
    user.choose("Change", "Make the total")
    user.fill("Amount", "17\n")
    assert user.cells()[0] == [8, "3/2", 1, "13/2"]
    assert "every line makes 17" in user.words()
    assert "Every cell was multiplied by 1/2." in user.words()
    user.press("Ctrl+Z")
    assert user.cells()[0] == [16, 3, 2, 13]
    user.fill("Amount", "lots\n")
    assert 'Amount: "lots" is not a number' in user.words()


def test_homework_is_impossible_with_one_total_and_solved_without(user):
    user.paste("? ? 5 / ? 8 ? / ? ? 9")
    user.fill("Total", "18\n")
    user.wait()
    assert "24" in user.sentence
    assert "No solution" in user.words()
    assert user.cells()[0] == ["", "", 5]
    user.fill("Total", "\n")
    user.wait()
    assert user.cells() == [[7, 12, 5], [6, 8, 10], [11, 4, 9]]
    user.press("Ctrl+Z")
    assert user.cells()[0] == ["", "", 5]
    assert "No solution" not in user.words()


def test_with_many_solutions_the_forced_cells_are_marked(user, monkeypatch):
    # On a busy machine, the search for them would give up with some not yet found.
    monkeypatch.setattr("magicgui.core.solve.complete._FORCED_SECONDS", math.inf)
    user.paste("? 1 ? / ? ? ? / ? ? ?")
    user.click("Solve")
    user.wait()
    assert naive.is_normal(user.cells())
    assert user.tab.board.scene.notes == {(1, 1): "forced", (2, 1): "forced"}


def test_a_smaller_block_pastes_at_the_cursor_as_one_step(user):
    user.click_cell(2, 2)
    user.paste("10\t11\r\n12\t13\r\n")
    assert user.cells() == [[4, 9, 2], [3, 10, 11], [8, 12, 13]]
    user.press("Ctrl+Z")
    assert user.cells() == LO_SHU
    user.paste("1\t2\t3")
    assert "does not fit at row 2, column 2" in user.words()


def test_a_broken_paste_names_the_place_and_changes_nothing(user):
    user.paste("4 9 2\nfive 5 7\n8 1 6")
    assert "row 2, column 1" in user.words()
    assert user.cells() == LO_SHU


def test_changing_the_order_keeps_what_was_typed(user):
    user.fill("Order", "4\n")
    assert user.cells()[:2] == [[4, 9, 2, ""], [3, 5, 7, ""]]
    user.press("Down", "Down", "Down", "Up", "Up")
    assert user.cells() == LO_SHU


def test_keys_typed_into_a_huge_grid_all_arrive(user):
    user.press("Ctrl+1")
    user.build(600)
    user.menu("Edit", "Send to", "Check")
    user.type("11 22 33\n")
    user.wait()
    assert user.tab.board.scene.grid[0, :3].tolist() == [11, 22, 33]
    assert "Not magic" in user.words()


def test_every_fault_of_a_small_grid_is_named(user):
    user.paste("5 9 2 / 3 4 7 / 8 1 9")
    assert user.words().count("It needs") == 8
    assert "9 appears twice." in user.words()
