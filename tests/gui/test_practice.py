"""On the Puzzles tab: boxes for sums, the count of puzzles solved, and the step up."""

import random

import pytest
from PySide6.QtWidgets import QLineEdit

from magicgui.core.puzzles import (
    PRINTED_KINDS,
    RANGES,
    Range,
    Recipe,
    another_puzzle,
    roomy_range,
    state_of,
)
from magicgui.core.puzzles.harder import step_up
from magicgui.core.puzzles.sheet.own import own_puzzle
from tests import naive
from tests.gui.finger import Finger
from tests.gui.test_card_table import open_puzzle


@pytest.fixture
def user(user):
    user.press("Ctrl+4")
    return user


def boxes(user):
    found = user.tab.table.findChildren(QLineEdit)
    return {box.accessibleName(): box for box in found if box.isVisible() and box.accessibleName()}


def solve(user):
    puzzle = user.tab.work.puzzle
    for spot, (clue, answer) in enumerate(zip(puzzle.cells, puzzle.answers, strict=True)):
        if clue is None:
            Finger(user).drag(str(answer), (spot // puzzle.order + 1, spot % puzzle.order + 1))


def go_on(user, button="Next puzzle"):
    Finger(user).tap(button)
    user.wait()


def test_each_line_has_a_box_that_is_marked_once_its_typing_is_done(user):
    assert not boxes(user)
    rows = open_puzzle(user, "is-it-magic", 3, "easy", Range(1, 20)).solution.tolist()
    first, second, *_ = every = boxes(user).values()
    assert len(every) == len(naive.totals(rows))
    first.setFocus()
    user.type(f"{sum(rows[0])}\n{sum(rows[1]) + 1}")
    assert (first.toolTip(), second.toolTip()) == ("Right", "")
    user.type("\n")
    assert second.toolTip() == "Not right"
    user.click("Undo")
    assert [first.text(), second.text()] == [str(sum(rows[0])), ""]
    Finger(user).tap("Yes")
    assert not boxes(user)


def test_the_total_has_a_box_that_takes_any_way_of_writing_it(user):
    total = open_puzzle(user, "total-hidden", 3, "easy", RANGES["tenths"][1]).target
    (box,) = boxes(user).values()
    Finger(user).tap(box.mapTo(user.front, box.rect().center()))
    user.type("100\n")
    assert "That is not the total." in user.words()
    box.setFocus()
    user.press("Ctrl+A")
    user.type(f"{total * 20}/20\n")
    assert "That is not the total." not in user.words()
    assert (box.accessibleName(), box.toolTip()) == ("Total", "Right")
    user.press("Ctrl+T")
    assert box.toolTip() == ""


def test_sums_are_still_there_after_a_restart(user, start):
    open_puzzle(user, "total-hidden", 3, "easy", Range(1, 50))
    boxes(user)["Total"].setFocus()
    user.type("about 40")
    user.close()
    again = start()
    again.press("Ctrl+4")
    again.wait()
    assert boxes(again)["Total"].text() == "about 40"


def test_three_without_hints_bring_a_step_up_with_other_numbers(user):
    table = user.tab.table
    for count in ("1 puzzle", "2 puzzles"):
        solve(user)
        assert (table.score.text(), table.harder.isVisible()) == (f"{count} solved", False)
        go_on(user)
    solve(user)
    go_on(user, "Step up")
    assert user.tab.work.recipe == Recipe(numbers=Range(1, 20))
    solve(user)
    assert (table.score.text(), table.harder.isVisible()) == ("4 puzzles solved", False)


def test_a_hint_puts_the_step_up_off_and_solve_and_redo_count_for_nothing(user):
    table = user.tab.table
    user.menu("Solve", under="More")
    assert table.score.text() == ""
    for hinted in (False, True, False):
        go_on(user)
        if hinted:
            user.click("Hint")
            user.wait()
        solve(user)
    user.click("Undo")
    user.menu("Start again", under="More")
    solve(user)
    assert (table.score.text(), table.harder.isVisible()) == ("3 puzzles solved", False)


@pytest.mark.parametrize("kind", PRINTED_KINDS)
def test_every_step_up_can_be_made_and_they_come_to_an_end(kind):
    steps = [
        Recipe(kind, 3, "gentle", roomy_range(kind, 3) if kind == "products" else Range(1, 20))
    ]
    while harder := step_up(steps[-1]):
        assert harder not in steps
        steps.append(harder)
    assert len(steps) > 3
    for recipe in steps:
        assert recipe.order > 4 or another_puzzle(recipe, [], random.Random(1))
        assert recipe.numbers.ends(recipe.order)


def test_enter_goes_on_to_the_next_blank_and_no_solution_comes_twice_in_a_round(user):
    solutions = set()
    for _ in range(5):
        puzzle = user.tab.work.puzzle
        pairs = zip(puzzle.cells, puzzle.answers, strict=True)
        user.tab.board.setFocus()
        user.type("\n".join(str(answer) for clue, answer in pairs if clue is None))
        assert user.tab.state.won
        solutions.add(puzzle.answers)
        go_on(user)
    assert len(solutions) == 5


def test_a_spoilt_square_is_ticked_for_its_own_total_and_two_lines_are_compared():
    puzzle = own_puzzle([2, 7, 9, 6, 5, 1, 4, 3, 8], set(), "is-it-magic")  # Three lines make 18.
    state = state_of(puzzle).solved()
    assert len(state.report.wrong_lines) == sum(t != 15 for t in naive.totals(state.grid.tolist()))
    assert "row 3 makes 15, but row 1 makes 18." in str(state.praise())
