import re
from fractions import Fraction

import pytest

from magicgui.core.puzzles import make_puzzle
from tests import naive


@pytest.fixture
def user(user):
    user.press("Ctrl+4")
    return user


def open_puzzle(user, order=4, level="medium"):
    puzzle = make_puzzle(order, level, seed=1)
    user.fill("Puzzle code", puzzle.code.lower() + "\n")
    user.wait()
    return puzzle


def test_hints_alone_finish_a_puzzle(user):
    open_puzzle(user)
    for _ in range(sum(row.count("") for row in user.cells())):
        user.click("Hint")
        user.wait()
        pointer = user.sentence
        user.click("Why?")
        assert user.sentence != pointer
        user.click("Fill it in")
    assert naive.is_normal(user.cells())
    assert "Solved" in user.words()


def test_a_mistake_is_pointed_out_before_any_hint(user):
    puzzle = open_puzzle(user)
    cell = user.tab.board.cursor_cell
    user.type(next(c.text() for c in user.tab.table.cards if c.number != puzzle.solution[cell]))
    user.click("Hint")
    user.wait()
    assert user.tab.board.scene.marks[cell] == "fault"


def test_clues_cannot_be_typed_over_erased_or_pasted_over(user):
    open_puzzle(user)
    clues = user.cells()
    r, c = min(user.tab.board.scene.locked)
    user.click_cell(r + 1, c + 1)
    user.type("7")
    user.paste("99")
    user.press("Ctrl+A", "Del")
    assert user.cells() == clues


def test_a_hidden_total_stays_out_of_the_rule_and_the_hints_until_the_puzzle_is_solved(user):
    open_puzzle(user)
    user.press("Ctrl+T")
    while "Solved" not in user.words():
        assert not re.search(r"\b34\b| \?", user.words())
        user.press("PgDown")
        user.wait()
    assert user.sentence == "Solved! Every line makes 34."


def test_solve_and_a_new_puzzle_can_be_undone(user):
    open_puzzle(user)
    clues = user.cells()
    user.menu("Solve", under="More")
    assert naive.is_normal(user.cells())
    user.fill("Order", "5")
    user.click("New puzzle")
    user.wait()
    assert len(user.cells()) == 5
    user.press("Ctrl+Z", "Ctrl+Z")
    assert user.cells() == clues
    assert (user.question, user.find("Order").value()) == ("Make 34", 4)


def test_a_run_of_decimals(user):
    user.choose("Numbers", "Start and step…")
    user.fill("Start", "-1")
    user.fill("Step", "0.5\n")
    user.wait()
    user.menu("Solve", under="More")
    assert set(naive.totals([[Fraction(v) for v in row] for row in user.cells()])) == {3}


def test_order_3_says_that_it_has_no_hard_puzzles(user):
    assert "Order 3 has no hard puzzles" in user.words()


def test_a_mistyped_code_changes_nothing(user):
    before = user.cells()
    user.fill("Puzzle code", "1ABC-DEF\n")
    user.wait()
    assert user.window.banner.isVisible()
    assert (user.cells(), user.find("Puzzle code").text()) == (before, "1ABC-DEF")
