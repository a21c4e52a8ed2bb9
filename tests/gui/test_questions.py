"""The window answers the question that was asked, and takes a cell as it is typed."""

import pytest
from PySide6.QtCore import QLocale

SWAPPED = "16 3 2 13\n10 5 11 8\n9 6 7 12\n4 15 14 1"


@pytest.fixture
def user(user):
    user.press("Ctrl+3")
    return user


def marked(user, mark):
    return sorted(cell for cell, its in user.tab.board.scene.marks.items() if its == mark)


@pytest.mark.parametrize(
    ("keys", "cells"),
    [
        ("8 1 6", [8, 1, 6]),
        ("2 2/3 1 6", ["2 2/3", 1, 6]),
        ("-1 1/12 7 ½ 6", ["-1 1/12", "7 1/2", 6]),
        ("4 3/2 -1", [4, "3/2", -1]),
        ("2\t2/3\t1", [2, "2/3", 1]),
        ("1/2 1/3 1", ["1/2", "1/3", 1]),
        ("x + 2 15 - x x", ["x + 2", "15 - x", "x"]),
        ("x -2 x +2", ["x", -2, "x +2"]),
    ],
)
def test_a_space_parts_cells_unless_it_is_within_one(user, keys, cells):
    user.click("Clear")
    user.type(keys + "\n")
    assert user.cells() == [cells, [""] * 3, [""] * 3]


@pytest.mark.parametrize("at", [(1, 1), (3, 3)])
def test_a_mixed_number_leaves_its_neighbour_alone_and_is_one_step_to_undo(user, at):
    before = user.cells()
    user.click_cell(*at)
    user.type("2 2/3\n")
    wanted = [list(row) for row in before]
    wanted[at[0] - 1][at[1] - 1] = "2 2/3"
    assert user.cells() == wanted
    user.press("Ctrl+Z")
    assert user.cells() == before


def test_a_magic_square_of_other_numbers_is_not_green(user):
    user.paste("Use the numbers 2, 4, ..., 18\n13 6 11\n8 10 12\n9 14 7")
    verdict = user.tab.findings.verdict
    assert (verdict.text(), verdict.property("role")) == ("Magic, but not what was asked.", "bad")
    assert marked(user, "fault") == [(0, 0), (0, 2), (2, 0), (2, 2)]


def test_a_number_in_other_words_becomes_the_total_in_one_click(user):
    user.paste("Chaque ligne doit faire 36.\n9 ? ?\n? ? ?\n? 4 ?")
    user.click("Is 36 the total?")
    assert "Is 36 the total?" not in user.words()
    user.click("Solve")
    user.wait()
    assert user.cells() == [[9, 20, 7], [10, 12, 14], [17, 4, 15]]


def test_the_swap_is_lit_at_the_desk_and_a_class_looks_for_it_first(user):
    user.paste(SWAPPED)
    assert marked(user, "lit") == [(1, 0), (1, 1)]
    assert "Swap 10 (row 2, column 1) and 5" in user.words()
    user.present()
    assert (marked(user, "lit"), "Swap" in user.words()) == ([], False)
    for _ in range(12):
        if "Swap 10" not in user.sentence:
            user.press("PgDown")
    assert marked(user, "lit") == [(1, 0), (1, 1)]
    assert "Swap 10" in user.sentence


def test_a_square_in_letters_is_answered_in_letters(user):
    user.paste("k+3 ? k+1\n? k ?\n? ? k-3")
    user.click("Solve")
    user.wait()
    assert user.cells() == [["k+3", "k-4", "k+1"], ["k-2", "k", "k+2"], ["k-1", "k+4", "k-3"]]
    assert user.sentence == "There is a solution for every value of k. Every line makes 3k."


def test_a_right_card_is_not_blamed_for_its_neighbour(user):
    user.press("Ctrl+4")
    assert user.tab.work.puzzle.code == "1W4C-A1E"
    for cell, card in (((1, 2), "7"), ((3, 1), "4"), ((2, 2), "3")):
        user.click_cell(*cell)
        user.type(card + "\n")
    for button in ("Hint", "Why?"):
        assert [c for c, look in user.tab.board.scene.cards.items() if look == "wrong"] == [(1, 1)]
        user.click(button)
        user.wait()


@pytest.mark.parametrize(
    ("system", "shown"), [("es_ES", "1,25"), ("es_MX", "1,250"), ("es_US", "1,250")]
)
def test_the_decimal_mark_is_the_system_s(user, monkeypatch, system, shown):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(system))
    user.choose_language("Español")
    user.click_cell(1, 1)
    user.type("1,250\n")
    assert user.cells()[0][0] == shown
    assert ("1250" in user.sentence) == (system != "es_ES")
