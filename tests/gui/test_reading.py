import re

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QDialog
from python_calamine import CalamineWorkbook

from tests.classwork import hand_in
from tests.gui.user import LEFT, PLAIN, breathe

THREE = [[8, 1, 6], [3, 5, 7], [4, 9, 2]]


def select(user, first, last):
    view = user.find("The input")
    for cell, held in ((first, PLAIN), (last, Qt.KeyboardModifier.ShiftModifier)):
        spot = view.visualRect(view.model().index(*cell)).center()
        QTest.mouseClick(view.viewport(), LEFT, held, spot)


def use_the_cells(user):
    user.click("Use these cells")
    user.wait()


def test_a_clean_grid_gets_no_line(user):
    user.paste("8 1 6\n3 5 7\n4 9 2")
    assert "Read as" not in user.words()


def test_what_was_left_out_is_told_and_the_grid_can_be_chosen_by_hand(user):
    user.paste("1 2 3\n8 1 6\n3 5 7\n4 9 2")
    assert user.cells() == THREE
    assert "Read as 3×3. Left out: the first line, 1 2 3" in user.words()
    user.click("See the input…")
    select(user, (0, 0), (1, 2))
    use_the_cells(user)
    assert "2 rows of 3" in user.words()
    select(user, (0, 0), (2, 2))
    use_the_cells(user)
    assert user.cells() == [[1, 2, 3], *THREE[:2]]
    assert "the last line, 4 9 2" in user.words()


def test_the_line_goes_with_its_grid(user):
    user.paste("1 2 3\n8 1 6\n3 5 7\n4 9 2")
    user.type("7\n")
    assert "Left out" not in user.words()
    user.press("Ctrl+Z")
    assert "Left out" in user.words()
    user.press("Ctrl+1")
    assert "Left out" not in user.words()


def test_several_grids_are_offered_as_a_choice(user):
    user.paste("First\n4 9 2\n3 5 7\n8 1 6\n\nSecond\n8 1 6\n3 5 7\n4 9 2")
    assert not user.window.banner.isVisible()
    user.choose("Grids found", "Grid 2 of 2: 3×3")
    use_the_cells(user)
    assert (user.cells(), user.window.banner.isVisible()) == (THREE, False)


def test_after_a_refusal_the_grid_can_be_chosen_by_hand(user):
    user.paste("8 1 6 0 4\n3 5 7 11 2\n4 9 2 5 5")
    user.click("See the input…")
    select(user, (0, 0), (2, 2))
    use_the_cells(user)
    assert user.cells() == THREE


def test_a_stated_total_is_the_one_solved_for(user):
    user.paste("Magic sum = 27\n12 ? ?\n? ? ?\n8 ? ?")
    user.click("Solve")
    user.wait()
    assert [sum(row) for row in user.cells()] == [27] * 3


@pytest.mark.parametrize("keys", ["Ctrl+2", "Ctrl+3"])
def test_letters_arrive_as_letters(user, keys):
    user.press(keys)
    user.paste("12 5 a / 7 9 b / c d 6")
    assert user.cells() == [[12, 5, "a"], [7, 9, "b"], ["c", "d", 6]]
    user.click_cell(1, 1)
    user.paste("2a\t3")
    assert user.cells()[0] == ["2a", 3, "a"]


def test_a_folder_is_marked_sorted_saved_and_opened_on_check(user, tmp_path):
    user.menu("File", "Mark a folder…")
    user.name_file(hand_in(tmp_path / "class"))
    user.wait()
    (dialog,) = [d for d in user.window.findChildren(QDialog) if d.isVisible()]
    table, header = dialog.table, dialog.table.horizontalHeader()
    assert dialog.summary.text() == "3 of 6 passed."
    spot = header.rect().center()
    spot.setX(header.sectionViewportPosition(3) + 8)
    QTest.mouseClick(header.viewport(), LEFT, PLAIN, spot)
    marks = [table.model().index(r, 3).data() for r in range(6)]
    assert marks in (sorted(marks), sorted(marks, reverse=True))
    (row,) = [r for r in range(6) if table.model().index(r, 0).data() == "bo.txt"]
    spot = table.visualRect(table.model().index(row, 0)).center()
    QTest.mouseClick(table.viewport(), LEFT, PLAIN, spot)
    assert "1 too small" in dialog.why.text()
    QTest.mouseClick(dialog.open_row, LEFT)
    user.wait()
    assert (user.window.stack.key, user.cells()[0]) == ("check", [16, 23, 0, 7, 14])
    assert (dialog.isVisible(), "bo.txt, grid 1:" in user.words()) == (False, True)
    user.click("Back to the marks")
    assert dialog.isVisible()
    QTest.keyClick(dialog.scheme, Qt.Key.Key_Down)
    user.wait()
    assert dialog.summary.text() == "4 of 6 passed."
    QTest.mouseClick(dialog.save, LEFT)
    breathe()
    user.name_file(tmp_path / "marks")
    user.wait()
    with CalamineWorkbook.from_path(tmp_path / "marks.xlsx") as book:
        assert len(book.get_sheet_by_index(0).to_python()) == 7


def test_a_change_of_language_keeps_the_marks_table(user, tmp_path):
    def marks_dialog():
        (dialog,) = [d for d in user.window.findChildren(QDialog) if d.isVisible()]
        return dialog

    def column(dialog, index):
        model = dialog.table.model()
        return [model.index(row, index).data() for row in range(model.rowCount())]

    user.menu("File", "Mark a folder…")
    user.name_file(hand_in(tmp_path / "class"))
    user.wait()
    QTest.keyClick(marks_dialog().scheme, Qt.Key.Key_Down)
    user.wait()
    files, marks, reasons = (column(marks_dialog(), index) for index in (0, 3, 4))
    user.choose_language("Español")
    dialog = marks_dialog()
    assert (column(dialog, 0), len(files)) == (files, 6)
    assert [mark[0] for mark in column(dialog, 3)] == [mark[0] for mark in marks]
    assert re.findall(r"\d+", dialog.summary.text()) == ["4", "6"]
    assert column(dialog, 4) != reasons
