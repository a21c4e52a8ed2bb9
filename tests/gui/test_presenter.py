import pytest
from PySide6.QtCore import QPoint, QTimer
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSlider,
    QAbstractSpinBox,
    QComboBox,
    QLineEdit,
    QTabBar,
    QWidget,
)

from magicgui.core.grid import Line
from tests import naive
from tests.gui.finger import Finger
from tests.gui.reader import written_on
from tests.gui.user import LEFT, breathe

LO_SHU = [[4, 9, 2], [3, 5, 7], [8, 1, 6]]


def is_black(window):
    image = window.grab().toImage()
    across, down = range(0, image.width(), 7), range(0, image.height(), 7)
    return all(image.pixelColor(x, y).lightness() == 0 for x in across for y in down)


def controls(user):
    kinds = QAbstractButton, QAbstractSpinBox, QAbstractSlider, QComboBox, QLineEdit, QTabBar
    found = [widget for widget in user.window.findChildren(QWidget) if isinstance(widget, kinds)]
    return {widget.accessibleName() or widget.text() for widget in found if widget.isVisible()}


def on_slide(user):
    return [each.text for each in written_on(user.window)]


@pytest.mark.parametrize("tab", ["Ctrl+1", "Ctrl+3"])
def test_the_class_sees_a_question_a_grid_a_sentence_and_three_buttons(user, tab):
    user.build(3)
    user.press(tab, "F11")
    assert user.window.isFullScreen()
    assert controls(user) == {"Back", "Forward", "Teacher’s controls"}
    assert set(user.words().split("\n")) - {""} == {user.question, user.sentence} - {""}


def test_one_tap_brings_up_the_order_box_and_another_puts_it_away(user):
    user.build(3)
    user.present()
    Finger(user).tap("Teacher’s controls")
    user.build(4)
    Finger(user).tap("Teacher’s controls")
    assert naive.is_normal(user.cells())
    assert len(user.cells()) == 4
    assert "Build square" not in controls(user)


def test_with_nothing_built_presenting_begins_with_the_controls(user):
    user.present()
    assert {"Order", "Build square"} <= controls(user)


def test_row_numbers_show_only_where_a_sentence_uses_them(user):
    user.build(3)
    user.present()
    assert on_slide(user).count("1") == 1
    user.press("PgDown")
    assert user.cells() == [[""] * 3] * 3
    user.press("PgDown")
    assert (user.sentence, on_slide(user).count("1")) == ("Put 1 in the middle of the top row.", 1)
    user.press("PgDown")
    assert "row 3, column 3" in user.sentence
    assert on_slide(user).count("1") == 3


def test_hidden_totals_come_one_at_a_time_and_then_the_verdict(user):
    user.press("Ctrl+3", "Ctrl+T")
    user.present()
    for shown, line in enumerate([*LO_SHU, *zip(*LO_SHU, strict=True), (4, 5, 6), (2, 5, 8)]):
        assert (on_slide(user).count("?"), on_slide(user).count("15")) == (8 - shown, shown)
        assert "magic" not in user.words()
        user.press("PgDown")
        assert user.sentence == " + ".join(map(str, line)) + " = 15"
        assert sorted(LO_SHU[r][c] for r, c in user.tab.board.scene.marks) == sorted(line)
    user.press("PgDown")
    assert user.sentence == "Every line makes 15. It is a magic square."
    user.press("PgUp", "PgUp")
    assert on_slide(user).count("?") == 1


def tap_total(user, line):
    board = user.tab.board
    spot = board.places.total_rect(line).center().toPoint()
    Finger(user).tap(board.viewport().mapTo(user.window, spot))


def test_a_tap_on_a_question_mark_reveals_that_total(user):
    user.press("Ctrl+3", "Ctrl+T")
    user.present()
    tap_total(user, Line("column", 1))
    assert (user.sentence, on_slide(user).count("?")) == ("9 + 5 + 1 = 15", 7)
    user.press("PgDown")
    tap_total(user, Line("antidiagonal"))
    assert (user.sentence, on_slide(user).count("?")) == ("2 + 5 + 8 = 15", 5)
    tap_total(user, Line("column", 1))
    assert on_slide(user).count("?") == 5


def test_a_total_can_be_tapped_while_a_square_is_being_built(user):
    user.build(3)
    user.press("Ctrl+T", "Home", *["PgDown"] * 6)
    user.present()
    tap_total(user, Line("antidiagonal"))
    assert (on_slide(user).count("15"), user.tab.view.step) == (1, 6)


def test_a_tapped_guess_prices_that_square_alone_and_a_typed_one_changes_nothing(user):
    user.press("Ctrl+2", "Ctrl+T")
    user.present()
    grid = user.cells()
    user.type("14")
    assert user.cells() == grid
    Finger(user).tap("8 3 4 / 1 5 9 / 6 7 2, cost hidden")
    assert f"= {naive.distance(grid, [[8, 3, 4], [1, 5, 9], [6, 7, 2]])}: " in user.sentence
    assert on_slide(user).count("?") == 7
    user.press("PgDown")
    assert on_slide(user).count("?") == 6


def test_no_line_is_marked_wrong_part_way_through_a_method(user):
    user.build(4)
    user.present()
    user.press("PgDown", "PgDown")
    assert user.tab.board.scene.total(Line("row", 0)) == ("10", None, "")


def test_a_screen_reader_hears_each_sentence_each_hint_and_each_wrong_card(user, monkeypatch):
    heard = []  # Qt lets no Python code listen in, so this stands in for the system's reader.
    monkeypatch.setattr(
        QAccessible, "updateAccessibility", lambda said: heard.append(said.message())
    )
    user.build(3)
    user.press("PgDown")
    assert heard[-1] == "Put 1 in the middle of the top row."
    user.press("Ctrl+4", "PgDown")
    user.wait()
    assert heard[-1] == user.sentence == "Look at row 1. It has only one blank."
    user.type("8\n")
    assert "2 + 8 + 6 = 16" in heard[-1]


@pytest.mark.parametrize("show", ["showNormal", "showMaximized", "showFullScreen"])
def test_f5_presents_and_esc_restores_what_was_there(user, show):
    getattr(user.window, show)()
    breathe()
    before = user.window.windowState()
    user.press("F5")
    assert user.window.isFullScreen()
    assert not user.window.menuBar().isVisible()
    user.press("Esc")
    assert user.window.windowState() == before
    assert user.window.menuBar().isVisible()


@pytest.mark.parametrize(
    ("key", "back"),
    [(".", "."), ("B", "B"), (".", "PgDown"), ("B", "Esc"), (".", "7"), ("B", "click")],
)
def test_a_clickers_key_blanks_the_screen_and_changes_nothing(user, key, back):
    user.press("Ctrl+3", "F5")
    user.click_cell(2, 2)
    user.press(key)
    assert is_black(user.window)
    if back == "click":
        QTest.mouseClick(user.window.childAt(500, 300), LEFT)
        breathe()
    else:
        user.press(back)
    assert not is_black(user.window)
    assert (user.cells(), user.tab.view.step) == (LO_SHU, None)
    assert user.tab.board.hasFocus()
    assert user.window.isFullScreen()


def test_a_point_in_a_number_that_is_being_typed_is_a_point(user):
    user.press("Ctrl+3", "F5")
    user.type("0.5\n")
    assert user.cells()[0][0] == "0.5"


def test_an_arrow_clicker_steps_on_every_tab(user):
    user.build(3)
    user.press("Ctrl+3")
    user.click_cell(1, 1)
    user.press("Ctrl+1", "F5", "Right", "Right")
    assert "Put 1 in" in user.sentence
    user.press("Ctrl+2", "Right", "Down", "Left")
    assert "1 of 8 tried" in user.words()
    user.press("Ctrl+3", "Right", "Right")
    assert user.sentence == "3 + 5 + 7 = 15"
    user.press("Ctrl+4")
    blanks = str(user.cells()).count("''")
    for _ in range(6):
        user.press("Right")
        user.wait()
    assert str(user.cells()).count("''") == blanks - 2


def test_arrows_move_among_the_cells_once_one_is_chosen(user):
    user.press("Ctrl+3", "F5")
    user.click_cell(1, 1)
    user.press("Right")
    assert (user.tab.board.cursor_cell, user.tab.view.step) == ((0, 1), None)


def test_an_old_complaint_stays_off_the_projector(user):
    user.paste("no grid")
    assert user.window.banner.isVisible()
    user.press("F5")
    assert not user.window.banner.isVisible()
    user.paste("no grid")
    assert user.window.banner.isVisible()
    (timer,) = user.window.banner.findChildren(QTimer)
    assert timer.isActive()
    timer.start(0)
    user.wait(user.window.banner.isHidden)


def test_the_buttons_hold_still(user):
    def places(*names):
        user.settle()
        return [user.find(name).mapTo(user.window, QPoint()) for name in names]

    user.press("Ctrl+3")
    user.present()
    bar = places("Back", "Forward", "Teacher’s controls")
    user.click("Teacher’s controls")
    hiding = places("Hide the answers")
    user.click("Hide the answers")
    assert places("Hide the answers") == hiding
    user.press("Ctrl+2")
    assert places("Back", "Forward", "Teacher’s controls") == bar


def test_the_player_and_its_buttons_have_one_place_on_every_tab(user):
    def place(name):
        user.settle()
        return user.find(name).mapTo(user.window, user.find(name).rect().center())

    user.build(3)
    user.click("Change…")
    forward, code, turn, flip = map(place, ("Step forward", "Code", "Turn", "Flip"))
    user.click("Code")
    by_line = place("By line")
    assert (place("Step forward"), place("Code")) == (forward, code)
    user.press("Ctrl+2", "PgDown")
    assert (place("Step forward"), place("Code")) == (forward, code)
    user.click("Code")
    assert (place("Step forward"), place("Code"), place("By line")) == (forward, code, by_line)
    user.press("Ctrl+3", "PgDown")
    user.click("Change…")
    assert (place("Step forward"), place("Turn"), place("Flip")) == (forward, turn, flip)


def test_the_size_of_the_text_is_remembered(start):
    def size():
        user.settle()
        return user.tab.slide.parts["sentence"].content.size

    user = start()
    usual = size()
    user.press("F8", "F8", "F8", "F7")
    larger, room = size(), user.window.size()
    assert larger > 1.1 * usual
    user.window.close()
    user = start()
    user.window.resize(room)
    assert size() == larger


@pytest.mark.parametrize("order", [3, 5, 12])
def test_zooming_in_leaves_more_than_a_strip(user, order):
    user.build(order)
    user.press("Right", "Right", *["Ctrl+="] * 12)
    board = user.tab.board
    assert board.places.area.height() > 0.5 * board.height()
