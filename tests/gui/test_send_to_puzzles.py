import pytest

from magicgui.core.puzzles import from_code
from magicgui.core.puzzles.levels import OWN_ORDERS
from magicgui.core.work.tabs import PUZZLE_ORDERS
from tests import naive
from tests.core.puzzles import judge
from tests.gui.finger import Finger
from tests.gui.lessons import ask, tabs


def send(user, grid):
    user.press("Ctrl+3")
    user.paste(grid)
    user.menu("Edit", "Send to", "Puzzles")
    user.wait()


def test_the_orders_on_offer_are_those_of_a_puzzle():
    assert PUZZLE_ORDERS == OWN_ORDERS


@pytest.mark.parametrize(
    ("grid", "kind", "total"),
    [
        ("8 1 ? / ? ? ? / ? ? ?", "numbers", 15),
        ("? ? 15 / ? 18 ? / ? ? 19", "total-hidden", 54),
        ("Magic sum = 27\n12 ? ?\n? ? ?\n8 ? ?", "total-given", 27),
        ("0.8 0.1 0.6 / 0.3 ? ? / ? ? ?", "total-hidden", 1.5),
        ("16 3 2 13 / 5 ? ? 8 / 9 6 ? 12 / 4 15 ? ?", "numbers", 34),
    ],
)
def test_a_grid_with_one_answer_becomes_a_puzzle_that_the_hints_solve(user, grid, kind, total):
    send(user, grid)
    puzzle = user.tab.work.puzzle
    assert user.cells() == user.cells(user.window.stack.tabs["check"].board)
    assert (puzzle.kind, from_code(puzzle.code)) == (kind, puzzle)
    assert judge.only_answer(puzzle) == puzzle.solution.tolist()
    while not user.tab.state.finished:
        user.press("PgDown")
        user.wait()
    assert set(naive.totals(user.tab.work.draft.grid)) == {total}


@pytest.mark.parametrize(
    ("grid", "says"),
    [
        ("? 1 ? / ? ? ? / ? ? ?", "more than one answer"),
        ("2 ? 6 / 9 1 ? / ? ? ?", "cannot be a puzzle"),
        ("x 1 6 / 3 5 7 / 4 9 2", "no letters"),
    ],
)
def test_any_other_stays_on_its_tab_and_is_told_why(user, grid, says):
    send(user, grid)
    assert (user.window.stack.key, says in user.words()) == ("check", True)


def test_a_full_square_asks_for_its_blanks(user):
    user.build(3)
    user.press("Shift+F4")
    board = user.front.board
    for cell in [(0, 0), (1, 1)]:
        spot = board.places.rect(cell).center().toPoint()
        Finger(user).tap(board.viewport().mapTo(user.front, spot))
    user.click("Make the puzzle")
    assert user.cells() == [["", 1, 6], [3, "", 7], [4, 9, 2]]


def test_in_a_lesson_the_slide_becomes_the_puzzle_in_one_undo_step(user):
    user.press("Ctrl+3")
    user.paste("8 1 ? / ? ? ? / ? ? ?")
    user.press("Ctrl+L")
    ask(user, "Can you finish it?")
    user.click("Solve")
    user.wait()
    user.click("Make it a card puzzle")
    user.wait()
    assert (tabs(user), user.question) == (["puzzles"], "Can you finish it?")
    assert user.cells()[0] == [8, 1, ""]
    user.press("Ctrl+Z")
    assert (tabs(user), naive.is_normal(user.cells())) == (["check"], True)
