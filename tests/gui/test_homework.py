"""The Check tab's rules, working, counting and squares made to order."""

import sys

import pytest
from pypdf import PdfReader

from magicgui.core.explain.working import working
from magicgui.core.grid import lines
from magicgui.core.solve import solve
from magicgui.core.solve.working import worked
from magicgui.gui.board.layout import stacked_font_size
from magicgui.gui.kit.theme import is_presenting
from tests import naive
from tests.core.solve.homework import is_friendly, line_values


@pytest.fixture
def user(user):
    user.press("Ctrl+3")
    return user


def type_grid(user, text):
    user.click("Clear")
    user.type(text.replace(" / ", " ") + "\n")


def press_and_wait(user, name):
    user.click(name)
    user.wait()


def shows(user, name):
    try:
        return bool(user.find(name))
    except ValueError:
        return False


def totals(scene):
    return [*filter(None, map(scene.total, lines(scene.order)))]


def test_the_rules_show_only_beside_blanks(user):
    assert not shows(user, "Numbers")
    user.click("Clear")
    assert shows(user, "Numbers")


def test_a_list_of_numbers_is_part_of_the_work(user):
    user.paste("? 2 ? / ? ? 14 / ? ? ?")
    user.choose("Numbers", "These numbers…")
    user.fill("List of numbers", "2,4..16\n")
    user.wait()
    assert "The list has 8 numbers" in user.words()
    user.fill("List of numbers", "2,4..18")
    assert "Not used yet: 4, 6, 8, 10, 12, 16, 18" in user.words()
    press_and_wait(user, "Solve")
    assert user.cells() == [[16, 2, 12], [6, 10, 14], [8, 18, 4]]
    user.press("Ctrl+Z")
    assert (user.cells()[0], user.find("List of numbers").text()) == (["", 2, ""], "2,4..18")
    user.press("Ctrl+Z")
    assert not shows(user, "List of numbers")


def test_letters_are_typed_totalled_and_solved(user):
    type_grid(user, "2x 1 x+2 / ? x+1 ? / ? 9 ?")
    texts = [total.text for total in totals(user.tab.board.scene)]
    assert texts[:3] == ["3x+3", "x+1+…", "9+…"]
    assert "fault" not in user.tab.board.scene.marks.values()
    press_and_wait(user, "Solve")
    assert user.cells() == [[8, 1, 6], [3, 5, 7], [4, 9, 2]]
    assert "x = 4" in user.words()
    assert user.tab.board.scene.notes[0, 0] == "2x"


def test_what_is_not_linear_is_named(user):
    type_grid(user, "x*y")
    assert 'In row 1, column 1, "x*y" multiplies letters' in user.words()


def test_the_general_square_is_magic_for_all_values(user):
    user.menu("in letters", under="Gallery")
    assert "Magic for all values of the letters: every line makes 3c." in user.words()
    assert set(totals(user.tab.board.scene)) == {("3c", True, "")}
    user.press("Ctrl+T")
    assert "3c" not in user.words()


def test_show_how_goes_a_cell_at_a_time_and_leaves_the_question(user):
    type_grid(user, "12 5 a / 7 9 b / c d 6")
    press_and_wait(user, "Show how")
    assert "is full. So every line makes 27." in user.words()
    assert set(user.tab.board.scene.marks) == {(0, 0), (1, 1), (2, 2)}
    user.press(*["Right"] * 3)
    assert user.cells()[:2] == [[12, 5, 10], [7, 9, "b"]]
    user.type("1")
    user.press(*["PgDown"] * 3, "Ctrl+T")
    assert user.cells()[1] == [7, 9, 11]
    assert "27" not in user.words()
    user.press("Esc")
    assert user.cells()[0] == [12, 5, "a"]


def test_the_questions_verdict_is_not_shown_beside_the_finished_working(user):
    type_grid(user, "12 5 a / 7 9 b / c d 6")
    press_and_wait(user, "Show how")
    user.press("End")
    assert set(naive.totals(user.cells())) == {27}
    assert "Unfinished" not in user.words()


def test_esc_ends_presenting_before_it_ends_the_working(user):
    type_grid(user, "12 5 a / 7 9 b / c d 6")
    press_and_wait(user, "Show how")
    user.press("F5", "Esc")
    assert not is_presenting(user.tab)
    assert "So every line makes 27." in user.words()


def test_a_change_of_language_keeps_the_workings_step(user):
    type_grid(user, "12 5 a / 7 9 b / c d 6")
    press_and_wait(user, "Show how")
    user.press(*["PgDown"] * 6)
    cells, english = user.cells(), user.sentence
    user.choose_language("Español")
    assert user.cells() == cells == [[12, 5, 10], [7, 9, 11], ["c", "d", 6]]
    assert ("11" in user.sentence, user.sentence == english) == (True, False)
    user.press("PgUp")
    assert user.cells()[1] == [7, 9, "b"]


def test_show_how_explains_the_solution_on_view(user):
    user.click("Clear")
    press_and_wait(user, "Solve")
    press_and_wait(user, "Next")
    square = user.cells()
    press_and_wait(user, "Show how")
    assert user.cells() == [[""] * 3] * 3
    user.click("Last step")
    assert user.cells() == square


def test_next_and_previous_go_through_every_solution(user):
    user.click("Clear")
    press_and_wait(user, "Solve")
    seen = [user.cells()]
    while user.find("Next").isEnabled():
        press_and_wait(user, "Next")
        seen.append(user.cells())
    assert "Solution 8 of 8" in user.words()
    assert all(naive.is_normal(square) and seen.count(square) == 1 for square in seen)
    press_and_wait(user, "Previous")
    assert user.cells() == seen[6]
    user.press("Ctrl+Z")
    assert user.cells() == [[""] * 3] * 3


def test_a_stopped_count_says_at_least(user):
    user.fill("Order", "5\n")
    user.click("Clear")
    press_and_wait(user, "Solve")
    user.click("How many?")
    user.wait(lambda: "at least" in user.words() and shows(user, "Stop"))
    user.click("Stop")
    user.wait(lambda: user.find("How many?").isEnabled())
    assert "Solution 1 of at least" in user.words()


def test_products(user):
    user.paste("? 1 12 / ? 6 ? / ? ? ?")
    user.choose("Add or multiply", "Lines multiply to")
    press_and_wait(user, "Solve")
    assert user.cells()[0] == [18, 1, 12]
    assert "The product is 216." in user.words()
    user.paste("18 1 12 / 4 6 9 / 3 36 2")
    user.click("Multiply the lines instead")
    assert "The product is 216." in user.words()


def test_zeros_are_offered_as_blanks(user):
    user.paste("0 4 7 / 6 0 6 / 5 8 0")
    user.click("Read the zeros as blanks")
    press_and_wait(user, "Solve")
    assert user.cells() == [[7, 4, 7], [6, 6, 6], [5, 8, 5]]


def make(user, field, text):
    user.click("Make a square…")
    user.press(*["Ctrl+Tab"] * (field == "Date"))
    user.fill(field, text)
    user.click("Make")
    if user.front is user.window:
        user.return_to_window()
        user.wait()


def test_a_square_with_my_total(user):
    make(user, "Total", "lots")
    assert '"lots" is not a number' in user.words()
    user.click("Cancel")
    user.return_to_window()
    make(user, "Total", "35")
    assert is_friendly(user.cells())
    assert line_values(user.cells()) == {35}


@pytest.mark.skipif(sys.platform != "linux", reason="other systems bring their own print dialog")
def test_a_birthday_square_prints_as_a_card_even_after_an_undo(user, tmp_path):
    make(user, "Date", "1887-12-22")
    assert user.cells()[0] == [22, 12, 18, 87]
    user.click("Clear")
    user.press("Ctrl+Z")
    user.click("Print as a card…")
    user.front.printer().setOutputFileName(str(tmp_path / "card.pdf"))
    user.front.done(1)
    user.wait()
    (page,) = PdfReader(tmp_path / "card.pdf").pages
    text = "".join(page.extract_text().split())
    assert all(part in text for part in ("22December1887", "Name", "toprowisthedate"))
    assert text.count("139") == 1


def test_undoing_back_to_a_birthday_square_brings_back_its_title_and_its_card(user):
    make(user, "Date", "1887-12-22")
    user.type("5\n")
    assert (user.question, shows(user, "Print as a card…")) == ("Is it magic?", False)
    user.press("Ctrl+Z")
    assert user.question.replace("\u00a0", " ") == "A magic square for 22 December 1887"
    assert shows(user, "Print as a card…")
    assert set(user.tab.board.scene.marks) == {(0, column) for column in range(4)}


def test_with_no_date_typed_the_calendars_is_used(user):
    user.click("Make a square…")
    user.press("Ctrl+Tab")
    day = user.front.calendar.selectedDate()
    user.press("Return")
    user.return_to_window()
    user.wait()
    assert user.cells()[0] == [day.day(), day.month(), *divmod(day.year(), 100)]


def test_fractions_in_the_working_are_stacked():
    found = solve([["2x", 3, "x+4"], [None, 9, None], [None, 15, "y"]])
    told = working(found, list(worked(found, found.square)))
    scenes = [told.frame(step).scene for step in range(1, told.last)]
    with_fractions = [scene for scene in scenes if scene.stacked_digits]
    assert with_fractions
    assert all(stacked_font_size(scene, 150) for scene in with_fractions)


def test_making_durers_total_100_keeps_whole_numbers(user):
    user.menu("(1514)", under="Gallery")
    user.click("Change…")
    user.choose("Change", "Make the total")
    user.fill("Amount", "100\n")
    assert is_friendly(user.cells())
    assert line_values(user.cells()) == {100}


def test_pasted_letters_and_rules_are_used(user):
    user.paste("12 ? a\n? ? ?\n? 13 ?\nMagic sum = 27")
    assert user.find("Total").text() == "27"
    press_and_wait(user, "Solve")
    assert user.cells() == [[12, 5, 10], [7, 9, 11], [8, 13, 6]]
    assert "a = 10" in user.words()
