"""Working and proofs in the window, on the clipboard, in lessons and in files."""

import json

import pytest
from PySide6.QtWidgets import QApplication

from magicgui.cli import main
from magicgui.core.exact import joined_terms, pretty
from magicgui.core.text import Message
from magicgui.formats.lesson import load_lesson
from magicgui.gui.board import maths
from tests.gui.paper import page_texts
from tests.gui.reader import written_on

FRACTIONS = "Each line makes 1 1/4\n2/3 ? 1/2\n? 5/12 ?\n? ? ?"


def show_how(user, text):
    user.press("Ctrl+3")
    user.paste(text)
    user.click("Show how")
    user.wait()
    return user.tab.slide.views["working"]


def lines(view):
    rows = view.accessibleDescription().splitlines()
    return [row.strip().split("    ")[0] for row in rows if "=" in row]


def test_one_press_adds_one_line_and_the_last_fills_the_cell(user):
    view = show_how(user, FRACTIONS)
    wanted = [
        "2/3 + 1/2 = 4/6 + 3/6",
        "= 7/6",
        "1 1/4 − 7/6 = 5/4 − 7/6",
        "= 15/12 − 14/12",
        "= 1/12",
    ]
    for count in range(1, 6):
        assert user.cells()[0][1] == ""
        user.press("PgDown")
        assert lines(view) == wanted[:count]
    assert user.cells()[0][1] == "1/12"
    assert [row.is_dark for row in view.rows] == [False] * (len(view.rows) - 1) + [True]
    signs = [each.rect.left() for each in written_on(view.viewport()) if each.text.startswith("=")]
    assert (len(signs), max(signs) - min(signs) < 1) == (5, True)
    user.press("PgUp")
    assert (lines(view), user.cells()[0][1]) == (wanted[:4], "")


def test_long_working_follows_its_newest_line_and_scrolls_back(user):
    view = show_how(user, FRACTIONS)
    user.press("End")
    bar = view.verticalScrollBar()
    assert bar.value() == bar.maximum() > 0
    assert not written_on(view.viewport())[0].text.startswith("Every line must make")
    bar.setValue(0)
    assert written_on(view.viewport())[0].text.startswith("Every line must make")


def test_hidden_working_has_a_question_mark_for_the_total(user):
    view = show_how(user, "12 5 ?\n7 9 ?\n? ? 6")
    user.press("Ctrl+T", "PgDown", "PgDown")
    assert (lines(view), user.cells()[0][2]) == (
        ["12 + 9 + 6 = ?", "12 + 5 = 17", "? − 17 = 10"],
        10,
    )
    assert "27" not in user.words() + view.accessibleDescription()


def test_copy_takes_all_the_working(user):
    show_how(user, "3x 5 10\nx+3 ? ?\n2x ? ?")
    user.press("Ctrl+C")
    copied = [" ".join(line.split()) for line in QApplication.clipboard().text().splitlines()]
    assert "3x + 3 = 15 Take 3x from both sides." in copied
    assert copied[-1].endswith(("= 6", "= 11", "= 13"))


def test_mixed_numbers_come_back_as_they_were_typed(start):
    user = start()
    user.press("Ctrl+3")
    user.paste("Each line makes 5\n2 2/3;?;2\n1;1 2/3;?\n?;3;2/3")
    user.click("Solve")
    user.wait()
    assert user.cells()[1] == [1, "1 2/3", "2 1/3"]
    user.close()
    user = start()
    user.press("Ctrl+3")
    user.wait()
    assert user.cells()[1] == [1, "1 2/3", "2 1/3"]


def test_a_puzzle_s_why_builds_up_in_place_of_the_cards(user):
    user.press("Ctrl+4")
    user.fill("Puzzle code", "1VCT-D\n")
    user.wait()
    table = user.tab.table
    for button in ("Hint", "Why?", "Next line", "Next line"):
        user.click(button)
        user.wait()
    assert lines(table.views["working"]) == ["4T = 3T + 3c", "T = 3c", "15 ÷ 3 = 5"]
    user.click("Fill it in")
    assert user.cells()[1][1] == 5
    assert all(card.isVisible() for card in table.cards)


def test_a_full_shelf_offers_why_there_are_only_eight(user):
    user.press("Ctrl+4")
    user.fill("Puzzle code", "278\n")
    user.wait()
    for found in range(8):
        assert not user.tab.table.why.isVisible()
        if found:
            user.click("Find another")
        user.menu("Solve", under="More")
    user.click("Why only eight?")
    user.press(*["PgDown"] * 23)
    assert user.sentence == "Four choices, then two. So there are exactly eight."
    user.press("PgDown")
    assert "8 of 8 found" in user.words()
    user.press("PgDown")
    assert user.question == "Why are there only eight?"


@pytest.mark.parametrize(
    ("tab", "buttons", "topic", "end"),
    [
        ("Ctrl+1", ["Build square", "Why it works"], "why", "runs of n"),
        ("Ctrl+2", ["Where do the eight come from?", "Why eight?"], "only-eight", "exactly eight"),
        ("Ctrl+3", ["Patterns", "Why 3 × the centre?"], "three-centres", "every 3×3"),
    ],
)
def test_a_proof_is_hidden_kept_in_a_lesson_and_printed(user, tmp_path, tab, buttons, topic, end):
    user.press(tab)
    for button in buttons:
        user.click(button)
        user.wait()
    asked = user.sentence
    user.press("PgDown", "PgDown", "Ctrl+T")
    assert user.sentence == asked
    user.press("PgDown", "Ctrl+L", "Ctrl+S")
    user.name_file(path := tmp_path / "proof.magic")
    user.wait()
    (slide,) = load_lesson(path).slides
    assert (slide.view.topic, slide.view.step) == (topic, 1)
    assert main(["lesson", str(path), "-o", str(tmp_path / "a.pdf"), "--answers"]) == 0
    assert end.replace(" ", "") in page_texts(tmp_path / "a.pdf")[0]


def test_an_equation_in_a_sentence_is_not_broken(qapp):
    marked = Message("So {sum} = {made} now.", sum=joined_terms(["3", "8"], "×"), made=24).marked()
    width = maths.formula("3 × 8 = 24", 20).width + 25
    texts = [[run.text for run in line.runs] for line in maths.wrapped(marked, width, 20)]
    assert any("3 × 8 = 24" in line for line in texts)
    assert len(texts) > 1


def test_letters_are_italic_and_fractions_stacked(qapp):
    written = maths.formula("2x/3 + 1 1/4", 20)
    assert [run.text for run in written.runs if run.font.italic()] == ["x"]
    assert (len(written.bars), any("/" in run.text for run in written.runs)) == (2, False)


def test_the_command_gives_the_working_as_json_as_text_and_as_slides(qapp, tmp_path, capfd):
    (question := tmp_path / "q.txt").write_text(FRACTIONS)
    solve = ["solve", str(question), "--steps"]
    assert main([*solve, "--json"]) == 0
    assert json.loads(capfd.readouterr().out)["working"][1] == {
        "text": "Row 1 has one blank. So 1/12 goes in row 1, column 2.",
        "cell": [1, 2],
        "maths": [
            "2/3 + 1/2 = 4/6 + 3/6",
            "4/6 + 3/6 = 7/6",
            "5/4 - 7/6 = 15/12 - 14/12",
            "15/12 - 14/12 = 1/12",
        ],
    }
    main(solve)
    assert "= 15/12 − 14/12" in capfd.readouterr().out
    main([*solve, "-o", str(tmp_path / "a.pdf")])
    assert "Useacommondenominator,12." in page_texts(tmp_path / "a.pdf")[5]
    assert main(["solve", str(question), "-o", str(tmp_path / "b.pdf")]) == 2


def test_copy_takes_a_proof_with_its_argument(user):
    user.press("Ctrl+2")
    for button in ("Where do the eight come from?", "Why eight?"):
        user.click(button)
        user.wait()
    user.press("Ctrl+C")
    copied = QApplication.clipboard().text()
    assert copied.index("4 + 5 + 6 = 15") < copied.index("Only 5 is") < copied.index("4 × 2 = 8")


def test_a_puzzle_in_mixed_numbers_opens_in_them(user, tmp_path):
    user.press("Ctrl+3")
    user.paste("2 2/3;?;2\n1;1 2/3;?\n?;3;2/3")
    user.press("Ctrl+L")
    user.click("Make it a card puzzle")
    user.wait()
    user.press("Ctrl+S")
    user.name_file(path := tmp_path / "mixed.magic")
    user.wait()
    puzzle = load_lesson(path).slides[-1].work.puzzle
    assert [*map(pretty, puzzle.answers[3:6])] == ["1", "1 2/3", "2 1/3"]
