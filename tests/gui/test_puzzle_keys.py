"""Puzzles with no pointer: by a clicker alone, and by the keyboard alone."""

import random
from itertools import chain

import pytest

from magicgui.core.puzzles import KINDS, RANGES, Recipe, another_puzzle
from tests import naive
from tests.core.puzzles import judge

EMPTY = [[2, "", 6], [9, "", ""], ["", "", ""]]


@pytest.fixture
def user(user):
    user.press("Ctrl+4")
    return user


def open_puzzle(user, kind):
    numbers = RANGES["to-100" if kind == "products" else "to-20"][1]
    level = "gentle" if kind == "free-play" else "easy"
    puzzle = another_puzzle(Recipe(kind, 3, level, numbers), [], random.Random(1))
    user.fill("Puzzle code", puzzle.code + "\n")
    user.wait()
    return puzzle


def press(user, *keys):
    for key in keys:
        user.press(key)
        user.wait()


def blanks(user):
    return sum(row.count("") for row in user.cells())


def tab_to(user, name):
    for _ in range(40):
        if user.window.focusWidget() is user.find(name):
            return
        user.press("Tab")
    pytest.fail(f"Tab never reaches {name}")


@pytest.mark.parametrize("kind", [key for key in KINDS if key != "is-it-magic"])
def test_a_clicker_gives_hint_reason_and_card_and_takes_the_cards_back(user, kind):
    puzzle = open_puzzle(user, kind)
    user.present()
    grids = [user.cells()]
    for _ in range(puzzle.cells.count(None)):
        said = {user.sentence}
        for _ in ("hint", "reason"):
            press(user, "PgDown")
            said.add(user.sentence)
            assert user.tab.frame.working or user.cells() == grids[-1]
        assert len(said) == 3
        while user.tab.view.line is not None:  # An equation takes a press for each line.
            press(user, "PgDown")
        press(user, "PgDown")
        pairs = zip(chain(*grids[-1]), chain(*user.cells()), strict=True)
        assert sum(old != new for old, new in pairs) == 1
        grids.append(user.cells())
    assert user.tab.frame.tone == "good"
    if kind == "free-play":
        assert len(set(naive.totals(grids[-1]))) == 1
    else:
        assert grids[-1] == judge.only_answer(puzzle)
    for grid in [*grids[-2::-1], grids[0]]:  # One press too many leaves the puzzle on show.
        press(user, "PgUp")
        assert user.cells() == grid


def test_a_clicker_answers_is_it_magic_after_its_reason_and_takes_that_back(user):
    puzzle = open_puzzle(user, "is-it-magic")
    user.present()
    press(user, "PgDown", "PgDown")
    assert ("magic" in user.sentence, user.find("Yes").isVisible()) == (False, True)
    press(user, "PgDown")
    is_magic = len(set(naive.totals(puzzle.clues))) == 1
    assert ("It is magic" if is_magic else "It is not magic") in user.sentence
    press(user, "PgUp")
    assert ("It is" in user.sentence, user.find("Yes").isVisible()) == (False, True)


def test_a_clicker_that_sends_arrows_goes_back_through_a_hint_before_a_card(user):
    user.present()
    press(user, "Right", "Right", "Right")
    one_card = user.cells()
    assert one_card[0] == [2, 7, 6]
    press(user, "Right", "Right", "Left", "Left")
    assert (user.cells(), user.sentence) == (one_card, "5 cards to go.")
    press(user, "Left")
    assert user.cells() == EMPTY


def test_in_a_lesson_the_clicker_leaves_a_puzzle_only_at_either_end(user):
    user.press("Ctrl+3", "Ctrl+L", "Ctrl+4", "Ctrl+M", "Ctrl+2")
    user.present()
    user.press("Ctrl+PgDown")
    press(user, *["PgDown"] * 3, "PgUp")
    assert (user.window.stack.key, user.cells()) == ("puzzles", EMPTY)
    press(user, "PgUp")
    assert user.window.stack.key == "check"
    press(user, *["PgDown"] * (1 + 3 * 6))
    assert (user.window.stack.key, naive.is_normal(user.cells())) == ("puzzles", True)
    press(user, "PgDown")
    assert user.window.stack.key == "cost"
    press(user, "PgUp", "PgUp")
    assert (user.window.stack.key, blanks(user)) == ("puzzles", 1)


@pytest.mark.parametrize("presenting", [False, True])
def test_enter_takes_the_next_puzzle_once_this_one_is_solved(user, presenting):
    if presenting:
        user.present()
    first = user.tab.work.puzzle
    press(user, "Return")
    assert user.tab.work.puzzle == first
    for _ in range(6):
        press(user, "PgDown", "PgDown", "PgDown")
    assert "Solved!" in user.sentence
    press(user, "Return")
    assert user.tab.work.puzzle != first
    assert blanks(user) == 6


def test_the_enter_that_ends_the_last_number_leaves_the_praise_on_show(user):
    for number, cell in zip(
        "751438", [(1, 2), (2, 2), (2, 3), (3, 1), (3, 2), (3, 3)], strict=True
    ):
        user.click_cell(*cell)
        user.type(f"{number}\n")
    user.wait()
    assert "Solved!" in user.sentence
    press(user, "Return")
    assert blanks(user) == 6


@pytest.mark.parametrize("presenting", [False, True])
def test_tab_reaches_a_card_and_space_or_enter_plays_it(user, presenting):
    if presenting:
        user.present()
    for card, cell, key in [("7", (1, 2), "Space"), ("5", (2, 2), "Return")]:
        user.click_cell(*cell)
        tab_to(user, card)
        user.press(key)
        assert user.window.focusWidget() is user.tab.board
    assert user.cells() == [[2, 7, 6], [9, 5, ""], ["", "", ""]]


@pytest.mark.parametrize(("answer", "key"), [("Yes", "Space"), ("No", "Return")])
def test_tab_reaches_yes_and_no_and_enter_then_goes_on(user, answer, key):
    puzzle = open_puzzle(user, "is-it-magic")
    user.present()
    tab_to(user, answer)
    press(user, key)
    right = (answer == "Yes") == (len(set(naive.totals(puzzle.clues))) == 1)
    assert user.sentence.startswith("Well done!" if right else "Not this time.")
    press(user, "Return")
    assert user.tab.work.puzzle != puzzle
    assert user.find(answer).isVisible()
