"""The opening puzzle is 2 _ 6 / 9 _ _ / _ _ _, and its answer 2 7 6 / 9 5 1 / 4 3 8."""

import random

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QInputDevice
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QAbstractSpinBox, QComboBox, QLineEdit

from magicgui.core.exact import pretty
from magicgui.core.explain.scene import Total
from magicgui.core.grid import Line, lines
from magicgui.core.puzzles import RANGES, Recipe, another_puzzle, make_puzzle
from tests import naive
from tests.core.puzzles import judge
from tests.gui.finger import Finger
from tests.gui.user import LEFT, PLAIN, breathe

ANSWER = {(1, 2): "7", (2, 2): "5", (2, 3): "1", (3, 1): "4", (3, 2): "3", (3, 3): "8"}
EMPTY = [[2, "", 6], [9, "", ""], ["", "", ""]]


class Mouse(Finger):
    def touch(self, *acts):
        ((act, _, place),) = acts
        window, point = self.user.front.windowHandle(), self.point(place)
        if act == "move":
            QTest.mouseMove(window, point)
        else:
            getattr(QTest, f"mouse{act.capitalize()}")(window, LEFT, PLAIN, point)
        breathe()


@pytest.fixture
def user(user):
    user.press("Ctrl+4")
    return user


@pytest.fixture
def finger(user):
    return Finger(user)


@pytest.fixture(params=[Finger, Mouse])
def hand(user, request):
    return request.param(user)


def open_puzzle(user, *recipe):
    puzzle = another_puzzle(Recipe(*recipe), [], random.Random(1))
    user.fill("Puzzle code", puzzle.code + "\n")
    user.wait()
    return puzzle


def tray(user):
    return [card.text() for card in user.tab.table.cards if card.isEnabled() and card.isVisible()]


def margins(user):
    scene = user.tab.board.scene
    return {line: total for line in lines(scene.order) if (total := scene.total(line))}


def shelf(user):
    """Its title, and the square on it that is lit."""
    (found,) = user.tab.frame.below
    lit = [small.square.tolist() for small in found.squares if small.number == found.chosen]
    return user.tab.slide.views["below-title"].text(), lit


def test_cards_are_dragged_in_between_cells_and_back(user, hand):
    hand.drag("7", (1, 2))
    hand.drag("5", (3, 3))
    assert user.cells() == [[2, 7, 6], [9, "", ""], ["", "", 5]]
    assert tray(user) == ["1", "3", "4", "8"]
    hand.drag((3, 3), (1, 2))
    assert user.cells() == [[2, 5, 6], [9, "", ""], ["", "", 7]]
    hand.drag("1", (1, 2))
    hand.drag((3, 3), "8")
    assert user.cells() == [[2, 1, 6], [9, "", ""], ["", "", ""]]
    assert tray(user) == ["3", "4", "5", "7", "8"]


def test_cards_are_tapped_in_between_cells_and_back(user, hand):
    hand.tap("7", (2, 2), (3, 1), "4")
    assert user.cells() == [[2, "", 6], [9, 7, ""], [4, "", ""]]
    hand.tap((2, 2), (1, 2))
    assert user.cells() == [[2, 7, 6], [9, "", ""], [4, "", ""]]
    hand.tap((1, 2), "7")  # its empty place in the tray
    hand.tap((3, 1), (3, 1))
    assert user.cells() == EMPTY
    hand.tap("1", "3", (2, 2))  # a change of mind
    assert user.cells()[1] == [9, 3, ""]


def test_clues_stay_put(user, hand):
    hand.drag((1, 1), (2, 2))
    hand.drag("7", (1, 1))
    hand.tap("7", (1, 3), (2, 1), (2, 1))
    hand.drag("4", QPoint(5, 5))
    assert user.cells() == EMPTY
    assert not user.find("Undo").isEnabled()


def test_a_wobbly_tap_is_still_a_tap(user, finger):
    finger.drag("7", finger.point("7") + QPoint(12, 12))
    finger.tap((1, 2))
    assert user.cells()[0] == [2, 7, 6]


def test_fingers_resting_on_a_touchpad_move_nothing(user):
    Finger(user, QInputDevice.DeviceType.TouchPad).drag("7", (1, 2))
    assert user.cells() == EMPTY


def test_two_children_drag_at_once(user, finger):
    finger.touch(("press", 0, "7"), ("press", 1, "8"))
    finger.touch(("move", 0, (1, 2)), ("move", 1, (2, 2)))
    finger.touch(("release", 0, (1, 2)), ("move", 1, (3, 3)))
    finger.touch(("release", 1, (3, 3)))
    assert user.cells() == [[2, 7, 6], [9, "", ""], ["", "", 8]]


def test_keys_place_cards_too(user):
    user.type("7\t")
    user.find("5").setFocus()
    user.press("Space")
    assert user.cells()[:2] == [[2, 7, 6], [9, 5, ""]]
    assert user.window.focusWidget() is user.tab.board
    user.press("Del")
    assert "5" in tray(user)


def test_a_wrong_card_is_no_dead_end_for_a_finger_in_presenter_mode(user, finger):
    user.present()
    finger.drag("4", (1, 2))
    assert "2 + 4 + 6 = 12" in user.sentence
    finger.tap("Back")
    assert user.cells() == EMPTY
    finger.drag("4", (2, 2))
    finger.tap("Forward", "Forward")
    assert user.cells() != EMPTY
    finger.tap("Forward")
    assert user.cells() == EMPTY
    finger.drag("4", (2, 2))
    finger.tap("Teacher’s controls")
    user.settle()
    finger.tap("Hint", "Why?", "Take it out")
    assert user.cells() == EMPTY


def test_lines_tick_and_running_sums_are_an_option(user, finger):
    assert (user.question, margins(user), user.tab.board.scene.numbered) == ("Make 15", {}, False)
    finger.drag("7", (1, 2))
    assert margins(user) == {Line("row", 0): Total("", right=True)}
    user.menu("Show running sums", under="More")
    assert margins(user)[Line("column", 0)] == Total("11+…")
    user.press("Ctrl+T")
    assert not margins(user)


def test_a_hint_lights_its_line(user, finger):
    finger.tap("Hint")
    assert user.tab.board.scene.marks == dict.fromkeys([(0, 0), (0, 1), (0, 2)], "lit")
    finger.tap("Why?")
    assert "2 + 6 = 8, and 15 − 8 = 7. So 7 goes here." in user.words()


def test_finishing_brings_stars_and_the_next_puzzle(user, finger):
    for cell, card in ANSWER.items():
        assert not user.tab.table.next.isVisible()
        finger.drag(card, cell)
    assert "Solved!" in user.words()
    assert user.tab.frame.tone == "good"
    assert set(user.tab.board.scene.cards.values()) == {"right"}
    finger.tap("Next puzzle")
    assert user.cells() != EMPTY
    assert len(tray(user)) == 6


def test_all_eight_are_found_by_touch_and_a_repeat_is_known(user, finger):
    def make(square):
        for r, row in enumerate(square, 1):
            for c, number in enumerate(row, 1):
                finger.drag(str(number), (r, c))

    user.choose("Kind", "Free play")
    user.wait()
    user.present()
    squares = judge.all_solutions([[None] * 3] * 3)
    for count, square in enumerate(squares[:7], 1):
        make(square)
        assert (user.sentence, shelf(user)) == ("A new one!", (f"{count} of 8 found", [square]))
        finger.tap("Find another")
    make(squares[2])
    assert user.sentence.endswith("already.")
    assert shelf(user) == ("7 of 8 found", [squares[2]])
    finger.tap("Find another")
    for _ in range(9):
        finger.tap("Forward", "Forward", "Forward")
    assert user.cells() == squares[7]
    assert (user.sentence, shelf(user)[0]) == ("You found them all!", "8 of 8 found")
    finger.tap("Back")
    assert "7 of 8 found" in user.words()


def test_the_shelf_is_there_next_time(user, start):
    user.choose("Kind", "Free play")
    user.wait()
    user.menu("Solve", under="More")
    user.close()
    again = start()
    again.press("Ctrl+4")
    again.wait()
    assert "1 of 8 found" in again.words()
    assert again.find("Kind").currentText() == "Free play"


@pytest.mark.parametrize(
    ("kind", "numbers", "target"),
    [
        ("numbers", "to-50", "Make"),
        ("total-given", "fractions", "Make"),
        ("total-hidden", "negatives", "Find the total"),
        ("total-hidden", "tenths", "Find the total"),
        ("algebra", "to-20", "Find x"),
        ("products", "to-100", "Multiply to"),
    ],
)
def test_a_printed_code_opens_and_is_solved_by_touch(user, finger, kind, numbers, target):
    puzzle = open_puzzle(user, kind, 3, "easy", RANGES[numbers][1])
    assert user.question.startswith(target)
    assert user.tab.form.choice().kind == kind
    for r, row in enumerate(judge.only_answer(puzzle)):
        for c, number in enumerate(row):
            if (r, c) not in puzzle.given:
                assert "Solved" not in user.words()
                (card,) = [each for each in user.tab.table.cards if each.number == number]
                finger.tap(card, (r + 1, c + 1))
    assert f"Solved! Every line makes {pretty(puzzle.target)}." in user.words()


def test_is_it_magic_gives_nothing_away_until_it_is_answered(user, finger):
    puzzle = open_puzzle(user, "is-it-magic", 3, "medium", RANGES["to-20"][1])
    right, wrong = ("Yes", "No") if len(set(naive.totals(puzzle.clues))) == 1 else ("No", "Yes")
    user.menu("Show running sums", under="More")
    assert not margins(user)
    finger.tap(wrong)
    assert "Not this time" in user.words()
    assert [int(total.text) for total in margins(user).values()] == naive.totals(puzzle.clues)
    finger.tap("Undo", right)
    assert "Well done" in user.words()


@pytest.mark.parametrize("size", [(1024, 768), (1920, 1080)])
@pytest.mark.parametrize("order", [3, 4, 6])
def test_projected_cells_and_cards_fit_a_finger_and_hold_still(user, finger, size, order):
    user.fill("Puzzle code", make_puzzle(order, "medium", seed=1).code + "\n")
    user.wait()
    user.present(size)
    table, board, finger_width = user.tab.table, user.tab.board, 44 * size[1] / 768
    assert user.window.size().toTuple() == size
    assert board.places.cell >= finger_width
    for card in table.cards:
        assert min(card.width(), card.height()) >= finger_width
        assert table.rect().contains(card.geometry())
        assert not card.geometry().intersects(board.geometry())
    places = set()
    for _ in range(9):
        parts = "Forward", (1, 1), (order, order), table.cards[0]
        places.add(tuple(finger.point(part).toTuple() for part in parts))
        finger.tap("Forward")
    assert len(places) == 1


def test_the_hint_button_holds_still(user, finger):
    hint, places = user.tab.hint, set()
    for _ in range(9):
        places.add((finger.point(hint).toTuple(), hint.size().toTuple()))
        finger.tap(hint)
    assert len(places) == 1


def test_at_rest_there_are_ten_controls_beside_the_cards(user):
    kinds = QAbstractButton, QAbstractSpinBox, QComboBox, QLineEdit
    shown = [each for kind in kinds for each in user.tab.findChildren(kind) if each.isVisible()]
    own = [each for each in shown if not isinstance(each.parent(), QAbstractSpinBox)]
    assert len(own) - len(user.tab.table.cards) == 10


def test_a_picture_has_the_question_and_no_sums(user, finger):
    user.menu("Show running sums", under="More")
    finger.tap("Hint")
    (scene,) = user.tab.scenes
    assert "1 to 9 once each" in scene.caption
    assert "15" in scene.caption
    assert not any([scene.margins, scene.headers, scene.marks])
    user.press("Ctrl+T")
    assert "15" not in user.tab.scenes[0].caption + user.question


def test_a_slide_keeps_the_running_sums_and_the_hint(user, finger):
    user.menu("Show running sums", under="More")
    finger.tap("Hint", "Why?")
    before = user.sentence, margins(user)
    user.press("Ctrl+L", "Ctrl+D")
    user.tab.step(-1)
    user.tab.step(-1)
    user.menu("Show running sums", under="More")
    assert (user.sentence == before[0], margins(user)) == (False, {})
    user.press("Ctrl+PgUp")
    user.wait()
    assert (user.sentence, margins(user)) == before


def test_new_puzzle_clears_the_grid_of_free_play_and_keeps_the_shelf(user):
    user.choose("Kind", "Free play")
    user.wait()
    user.menu("Solve", under="More")
    user.click("New puzzle")
    user.wait()
    assert "1 of 8 found" in user.words()
    assert user.tab.work.draft.grid.tolist() == [[None] * 3] * 3


class WindowsFinger(Finger):
    def tap(self, *targets):
        for target in targets:
            super().tap(point := self.point(target))
            self.repeat_as_click(point)


def test_the_click_that_repeats_a_touch_does_not_skip_the_verdict(user):
    puzzle = open_puzzle(user, "is-it-magic")
    yes, no, next_puzzle = user.find("Yes"), user.find("No"), user.tab.table.next
    for answer in yes, no:
        # The edge nearest the middle, where Next puzzle is about to be.
        edge = QPoint(answer.width() // 2, answer.height() - 3 if answer is yes else 3)
        point = answer.mapTo(user.window, edge)
        WindowsFinger(user).tap(point)
        assert user.window.childAt(point) is next_puzzle
        assert user.tab.work.puzzle == puzzle
        user.press("Ctrl+Z")


def test_one_touch_is_one_action_on_cards_cells_and_buttons(user):
    finger, puzzle = WindowsFinger(user), user.tab.work.puzzle
    *first, (last_cell, last_card) = sorted(ANSWER.items(), key=lambda each: each[1] == "5")
    for cell, card in first:
        finger.tap(card, cell)
    finger.tap(last_cell, last_card)
    assert (user.cells(), user.tab.work.puzzle) == ([[2, 7, 6], [9, 5, 1], [4, 3, 8]], puzzle)
    Finger(user).tap("Undo")  # A button takes no touch, so the click is all that it gets.
    assert tray(user) == ["5"]
