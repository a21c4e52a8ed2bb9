from PySide6.QtTest import QTest

from magicgui import build
from tests.classwork import printed
from tests.gui.user import LEFT, PLAIN


def choose_folder(user, button, folder):
    folder.mkdir(exist_ok=True)
    user.click(button)
    user.name_file(folder)
    user.wait()


def test_an_assignment_is_set_marked_and_handed_back(user, tmp_path):
    user.menu("File", "Programming assignment…")
    dialog = user.front
    assert not user.find("Mark the outputs…").isEnabled()
    user.choose("Task", "A magic square of any order")
    choose_folder(user, "Write the cases…", tmp_path / "cases")
    assert "Wrote 14 cases" in dialog.why.text()
    for student, largest in (("ann", 99), ("&bo", 3)):
        (folder := tmp_path / "class" / student).mkdir(parents=True)
        for case in (tmp_path / "cases").glob("*.in"):
            square = build(min(int(case.read_text()), largest))
            (folder / f"{case.stem}.out").write_text(printed(square))
    user.click("Close")
    user.return_to_window()
    user.menu("File", "Programming assignment…")
    dialog = user.front
    user.choose("Task", "Siamese method")
    choose_folder(user, "Open cases…", tmp_path / "class")
    assert "no cases" in dialog.why.text()
    choose_folder(user, "Open cases…", tmp_path / "cases")
    assert user.find("Task").currentText() == "A magic square of any order"
    choose_folder(user, "Mark the outputs…", tmp_path / "class")
    model = dialog.table.model()
    assert [model.index(0, column).data() for column in range(4)] == ["&bo", 1, "✓", "✗"]
    assert (model.rowCount(), model.columnCount()) == (2, 17)
    assert dialog.summary.text() == "1 of 2 students passed every case."
    assert "ignores its input" in dialog.why.text()
    spot = dialog.table.visualRect(model.index(0, 3)).center()
    QTest.mouseClick(dialog.table.viewport(), LEFT, PLAIN, spot)
    assert dialog.why.text().startswith("Case 02: The square is of order 3, but the input is 4.")
    choose_folder(user, "Write feedback…", tmp_path / "pages")
    assert "One right answer:\n16 2 3 13" in (tmp_path / "pages" / "&bo.txt").read_text("utf-8")
    user.click("Save…")
    user.name_file(tmp_path / "marks.csv")
    user.wait()
    assert "ann,14,14,1" in (tmp_path / "marks.csv").read_text("utf-8")


def test_a_doubtful_output_is_shown_and_can_be_accepted(user, tmp_path):
    user.menu("File", "Programming assignment…")
    dialog = user.front
    user.choose("Task", "The 3×3 forming cost")
    choose_folder(user, "Write the cases…", tmp_path / "cases")
    (folder := tmp_path / "class" / "ann").mkdir(parents=True)
    for answer in sorted((tmp_path / "cases").glob("*.ans"))[:-1]:
        (folder / f"{answer.stem}.out").write_text(f"<b>77\n77\n{answer.read_text()}")
    choose_folder(user, "Mark the outputs…", tmp_path / "class")
    assert "Doubtful outputs: 19" in dialog.summary.text()
    assert user.find("Output").toPlainText().startswith("<b>77\n77\n")
    for passed in (19, 0, 19):
        user.click("Accept")
        assert dialog.table.model().index(0, 1).data() == passed
    user.click("Close")
    user.return_to_window()
    user.menu("File", "Programming assignment…")
    assert user.front.table.model().index(0, 1).data() == 19
    user.click("Manual")
    assert user.find("Contents").currentItem().text() == "Marking a class"
