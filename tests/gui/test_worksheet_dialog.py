import pytest
from pypdf import PdfReader
from PySide6.QtCore import QPoint

from tests.core.puzzles import judge
from tests.gui.finger import Finger

NAMES = ["Support", "Core", "Stretch"]


@pytest.fixture
def user(user):
    user.press("Ctrl+4")
    user.click("Worksheet…")
    user.wait()
    return user


def codes(user):
    user.wait()
    return [puzzle.code for part in user.front.parts for puzzle in part.puzzles]


def saved(user, folder):
    user.wait()
    user.click("Save as PDF…")
    user.name_file(folder / "class")
    user.wait()
    return ["".join(page.extract_text().split()) for page in PdfReader(folder / "class.pdf").pages]


def test_it_opens_ready_to_print(user, tmp_path):
    assert not user.front.preview.image.isNull()
    printed = codes(user)
    pages = saved(user, tmp_path)
    assert (len(pages), len(printed)) == (3, 12)
    assert all(code in pages[0] + pages[1] for code in printed)


def test_a_sheet_is_composed_of_sections(user, tmp_path):
    user.fill("Title", "7B <b>&")
    for _ in range(3):
        user.click("Remove")
    assert not user.find("Remove").isEnabled()
    user.choose("Numbers", "Negatives")
    user.fill("Puzzles", "2\t")
    user.menu("Letters and algebra", under="Add")
    user.fill("Instruction", "Find x, <i>quickly")
    user.click("Up")
    user.wait()
    algebra, hidden = user.front.parts
    assert [p.kind for p in algebra.puzzles + hidden.puzzles] == ["algebra"] * 4 + [
        "total-hidden"
    ] * 2
    assert all(min(puzzle.answers) < 0 for puzzle in hidden.puzzles)
    page = saved(user, tmp_path)[0]
    assert 0 <= page.index("7B<b>&") < page.index("Findx,<i>quickly") < page.index("Findit")


def test_three_versions_with_working_by_touch(user, tmp_path):
    dialog, finger = user.front, Finger(user)
    for box in (dialog.versions, dialog.working):
        finger.tap(box.mapTo(dialog, QPoint(30, box.height() // 2)))
    pages = saved(user, tmp_path)
    assert [sign for page in pages[:6] for sign in "▲●■" if sign in page] == [*"▲▲●●■■"]
    assert {name for page in pages[6:] for name in NAMES if name in page} == {*NAMES}
    assert all("Answerkey" in page for page in pages[6:])
    assert "hasoneblank." in pages[6]


def test_a_worked_example_is_added_and_the_questions_stay(user, tmp_path):
    before = codes(user)
    user.click("Worked example")
    assert "Example" in saved(user, tmp_path)[0]
    assert codes(user) == before
    assert 0 not in [slot.number for slot in user.front.preview.slots]


def test_the_sheet_in_the_preview_is_saved_as_a_web_page(user, tmp_path):
    user.choose("Language", "Español")
    user.wait()
    user.click("Save as a web page…")
    user.name_file(tmp_path / "class")
    user.wait()
    page = (tmp_path / "class.html").read_text("utf-8")
    assert '<html lang="es">' in page
    assert '"hint":"Pista"' in page
    for puzzle in (puzzle for part in user.front.parts for puzzle in part.puzzles):
        assert ",".join(f'"{number}"' for number in puzzle.answers) in page


def test_one_puzzle_is_swapped_and_the_others_stay(user):
    before, preview, finger = codes(user), user.front.preview, Finger(user)
    assert not user.find("Swap puzzle").isEnabled()
    finger.tap(preview.mapTo(user.front, preview.rect_of(preview.slots[3]).center().toPoint()))
    finger.tap("Swap puzzle")
    user.fill("Title", "Another title")
    assert [old != new for old, new in zip(before, codes(user), strict=True)] == [
        i == 3 for i in range(12)
    ]


def test_a_request_that_cannot_be_met_says_why_and_cannot_be_printed(user):
    user.choose("Numbers", "Up to 20")
    user.fill("Order", "5\t")
    user.wait()
    assert "needs 25 different numbers, but 1 to 20 has only 20" in user.words()
    assert not user.find("Print…").isEnabled()
    user.choose("Numbers", "Up to 50")
    user.wait()
    assert user.find("Print…").isEnabled()
    assert "needs 25" not in user.words()


def test_the_puzzles_stay_until_others_are_asked_for(user):
    user.fill("Order", "4\t")
    first = codes(user)
    user.click("Close")
    user.return_to_window()
    user.choose("Level", "Medium")
    user.click("Worksheet…")
    assert codes(user) == first
    user.click("Other puzzles")
    assert codes(user) != first


def test_an_untouched_sheet_follows_the_tab(user):
    user.click("Close")
    user.return_to_window()
    user.choose("Kind", "Total given")
    user.wait()
    user.click("Worksheet…")
    assert len(codes(user)) == 12
    assert {puzzle.kind for puzzle in user.front.parts[0].puzzles} == {"total-given"}


def test_my_own_grid_says_at_once_whether_it_has_one_answer(user):
    def tap(*cells):
        for cell in cells:
            board = user.front.board
            finger.tap(
                board.viewport().mapTo(user.front, board.places.rect(cell).center().toPoint())
            )

    finger = Finger(user)
    user.click("Close")
    user.return_to_window()
    user.press("Ctrl+1")
    user.build(3)
    square = user.cells()
    user.press("Ctrl+Shift+P")
    user.wait()
    user.menu("My own grid…", under="Add")
    user.wait()
    tap((0, 0), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1))
    assert "just one answer" in user.words()
    tap((2, 2))
    assert "more than one answer" in user.words()
    assert not user.find("Put on the sheet").isEnabled()
    tap((2, 2))
    finger.tap("Put on the sheet")
    (puzzle,) = user.front.parts[-1].puzzles
    assert puzzle in [slot.puzzle for slot in user.front.preview.slots]
    assert (sorted(puzzle.given), judge.only_answer(puzzle)) == ([(0, 1), (1, 1), (2, 2)], square)


def test_the_rule_follows_the_puzzles_and_the_teachers_words_stay(user, tmp_path):
    user.fill("Instruction", "Work in pairs.")
    user.choose("Numbers", "Up to 50")
    page = saved(user, tmp_path)[0]
    assert "mustmakethetotal.Workinpairs." in page
    assert "1to9" not in page


def test_the_preview_turns_to_a_new_section(user):
    user.menu("Products", under="Add")
    user.wait()
    assert "products" in {slot.puzzle.kind for slot in user.front.preview.slots}
