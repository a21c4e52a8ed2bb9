"""With the answers hidden, Forming cost and Check keep the cost, the total and the verdict."""

import re

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QComboBox, QLabel, QLineEdit, QWidget

from magicgui.core.grid import lines
from magicgui.gui.board.view import Board
from tests import naive
from tests.gui.costs import EIGHT, figure, small_squares, target

ROLES = Qt.ItemDataRole.AccessibleTextRole, Qt.ItemDataRole.AccessibleDescriptionRole
VERDICT = re.compile(r"(?i)not magic|magic:|semi-magic|it is a magic|agree|too (much|little)|twice")


def totals(board):
    return [*filter(None, map(board.scene.total, lines(board.scene.order)))]


def texts_of(widget):
    yield from (widget.accessibleName(), widget.accessibleDescription(), widget.toolTip())
    if isinstance(widget, QLabel | QAbstractButton):
        yield widget.text()
    elif isinstance(widget, QLineEdit):
        yield widget.displayText()
    elif isinstance(widget, QComboBox):
        yield from map(widget.itemText, range(widget.count()))
    elif isinstance(widget, Board):
        model, side = widget.model(), range(widget.scene.order)
        yield from (model.index(r, c).data(role) for r in side for c in side for role in ROLES)
        yield from (f"{total.text} {total.miss}" for total in totals(widget))


def everything(user):
    """All that an eye or a screen reader can find in the window."""
    in_view = [widget for widget in user.window.findChildren(QWidget) if widget.isVisible()]
    return "\n".join(text for widget in in_view for text in texts_of(widget) if text)


def tells(user, number):
    return str(number) in re.findall(r"\d+", everything(user))


def at_the_desk_and_in_class(user):
    yield
    user.press("F5")
    yield
    user.click("Teacher’s controls")
    yield
    user.press("F5")


@pytest.mark.parametrize("order", [3, 4, 5])
def test_the_cost_is_nowhere_until_it_is_revealed(user, order):
    user.build(order)
    user.menu("Edit", "Send to", "Forming cost")
    user.press("Ctrl+T")
    user.click_cell(1, 1)
    user.type("700\n")  # so that no cell holds the cost by chance
    user.wait()
    cost = naive.distance(user.cells(), user.tab.explanation.rest.second.grid)
    for _ in at_the_desk_and_in_class(user):
        assert not tells(user, cost)
        assert not re.search("Proven|least|cheapest|Histogram", everything(user))
        assert target(user) == [[""] * order] * order
        unpriced = [(square, "?", False) for square in EIGHT if order == 3]
        assert [(s.square.tolist(), s.cost, s.good) for s in small_squares(user)] == unpriced
    assert not user.find("Apply").isEnabled()
    user.press("Ctrl+T")
    assert (figure(user), tells(user, cost)) == (str(cost), True)


def test_an_examples_lesson_is_hidden_with_its_cost(user):
    user.press("Ctrl+2", "Ctrl+T")
    user.menu("Two shortcuts that fail", under="Examples")
    assert "fall short" not in everything(user)
    user.press("Ctrl+T")
    assert "fall short" in everything(user)


@pytest.mark.parametrize(
    ("grid", "total", "verdict"),
    [
        ("4 9 2 / 3 5 7 / 8 1 6", 15, "every line makes 15"),
        ("2 9 4 / 3 5 7 / 8 1 6", 15, "Column 1 makes 13. It needs 2 more."),
        ("7 12 1 14 / 2 13 8 11 / 16 3 10 5 / 9 6 15 4", 34, "Pandiagonal"),
        ("13 6 11 / 8 10 12 / 9 14 10", 30, "10 appears twice."),
    ],
    ids=["Lo Shu", "two swapped", "Khajuraho", "a repeat"],
)
def test_the_total_and_the_verdict_are_nowhere_until_they_are_revealed(user, grid, total, verdict):
    user.press("Ctrl+3", "Ctrl+T")
    user.paste(grid)
    board = user.tab.board
    for _ in at_the_desk_and_in_class(user):
        assert not tells(user, total)
        assert verdict not in everything(user)
        assert not VERDICT.search(everything(user))
        assert totals(board) == [("?", None, "")] * len(naive.totals(user.cells()))
        assert (board.scene.marks, board.scene.ring_repeats) == ({}, False)
    user.click("Hide the answers")
    assert (tells(user, total), verdict in everything(user)) == (True, True)


def test_a_total_that_was_given_or_solved_for_is_hidden_too(user):
    user.press("Ctrl+3", "Ctrl+T")
    user.paste("Magic sum = 27\n12 ? ?\n? ? ?\n8 ? ?")
    assert not tells(user, 27)
    user.click("Solve")
    user.wait()
    assert set(naive.totals(user.cells())) == {27}
    assert not tells(user, 27)
    user.press("Ctrl+T")
    assert user.find("Total").displayText() == "27"


def test_a_square_made_to_order_does_not_tell_its_total(user):
    user.press("Ctrl+3", "Ctrl+T")
    user.click("Make a square…")
    user.fill("Total", "135\n")
    user.return_to_window()
    user.wait()
    assert (set(naive.totals(user.cells())), tells(user, 135)) == ({135}, False)
    user.press("Ctrl+T")
    assert user.question == "A magic square for 135"


def test_a_lit_property_does_not_tell_the_total(user):
    user.press("Ctrl+3")
    user.menu("Khajuraho", under="Gallery")
    user.click("Pandiagonal")
    assert tells(user, 34)
    user.press("Ctrl+T")
    assert not tells(user, 34)


def test_hiding_the_total_hides_no_other_number(user):
    user.press("Ctrl+3")
    user.paste("3 -4 1 / -2 ? 2 / -1 4 -3")
    user.click("Show how")
    user.wait()
    user.press("Ctrl+T")
    while user.cells()[1][1] == "":
        user.press("PgDown")
    assert set(naive.totals(user.cells())) == {0}
    assert user.sentence.endswith("So 0 goes in row 2, column 2.")


def test_the_last_click_gives_the_verdict_and_none_before_it(user):
    user.press("Ctrl+3", "Ctrl+T")
    user.drag((1, 1), (1, 3))
    for total in naive.totals(user.cells()):
        user.press("PgDown")
        assert user.sentence.endswith(f" = {total}")
        assert not VERDICT.search(everything(user))
        assert {each.right for each in totals(user.tab.board)} == {None}
    user.press("PgDown")
    assert "Not magic" in user.sentence
    assert "Column 1 makes 13. It needs 2 more." in user.words()


def test_a_question_with_no_answer_says_why_when_it_is_asked(user):
    user.press("Ctrl+3", "Ctrl+T")
    user.paste("1 2 3 / 4 5 ? / 7 8 9")
    assert not tells(user, 24)
    user.click("Solve")
    user.wait()
    assert "there is no solution. Row 3 adds up to 24, but row 1 adds up to 6." in user.sentence
    assert "No solution" in user.words()


def test_a_cell_that_cannot_be_read_is_still_named(user):
    user.press("Ctrl+3", "Ctrl+T")
    user.type("x*y\n")
    assert 'In row 1, column 1, "x*y" multiplies letters' in user.words()
