"""The manual's lessons, given from their files by touch alone and by clicker alone."""

from fractions import Fraction

import numpy as np
import pytest
from pypdf import PdfReader

from magicgui.core.grid import lines
from magicgui.core.text import tr, translated
from magicgui.formats.languages import load_language
from magicgui.gui.kit.language import use_language
from tests import naive
from tests.gui.finger import Finger
from tests.gui.reader import hard_to_read, written_on

LO_SHU = np.array([[4, 9, 2], [3, 5, 7], [8, 1, 6]])
EIGHT = [np.rot90(side, turns) for side in (LO_SHU, LO_SHU.T) for turns in range(4)]


@pytest.fixture(params=[(1024, 768), (1920, 1080)], ids=str)
def begin(user, request):
    def lesson(title):
        user.menu("File", "Example lessons", title)
        user.wait()
        Finger(user).tap("Presenter mode")
        user.window.showNormal()  # The tests' screen is no projector's size.
        user.window.resize(*request.param)
        user.settle()
        return Finger(user)

    return lesson


def place_the_cards(finger, square):
    cells = finger.user.cells()
    for (r, c), number in np.ndenumerate(square):
        if finger.user.tab.work.draft.grid[r, c] != number:
            text = format(float(number), "g").replace("-", "−")
            finger.drag(text, (r + 1, c + 1))
            finger.user.wait()
    assert cells != finger.user.cells()


def solve(finger):
    place_the_cards(finger, finger.user.tab.work.puzzle.solution)
    numbers = [[Fraction(str(cell)) for cell in row] for row in finger.user.cells()]
    assert len(set(naive.totals(numbers))) == 1
    assert finger.user.sentence.startswith("Solved!")


def printed(finger, path):
    user = finger.user
    finger.tap("Teacher’s controls")
    user.settle()
    finger.tap("Presenter mode")
    user.return_to_window()
    user.settle()
    finger.tap(user.window.strip.worksheet, "Save as PDF…")
    user.name_file(path)
    user.wait()
    finger.tap("Close")
    return ["".join(page.extract_text().split()) for page in PdfReader(path).pages]


def to_the_end(finger):
    """Of this slide's steps. Gives what was said on the way."""
    told = []
    while finger.user.tab.midway:
        finger.tap("Forward")
        told.append(finger.user.sentence)
    return told


def test_ages_7_to_9(user, begin, tmp_path):
    finger = begin("find all eight")
    assert to_the_end(finger)[-1] == "Every line makes 15. It is a magic square."
    finger.tap("Forward")
    finger.drag((2, 1), (2, 3))
    assert naive.is_normal(user.cells())
    assert user.sentence == "Every line makes 15. It is a magic square."
    finger.tap("Forward")
    to_the_end(finger)
    assert set(naive.totals(user.cells())) == {18}
    finger.tap("Forward")
    solve(finger)
    finger.tap("Forward")
    for count, square in enumerate(EIGHT, 1):
        if count > 1:
            finger.tap("Find another")
        place_the_cards(finger, square)
        assert f"{count} of 8 found" in user.words()
    pages = printed(finger, tmp_path / "sheet.pdf")
    assert len(pages) == 6
    assert len(set(pages)) == 6


def test_ages_11_to_13(user, begin, tmp_path):
    finger = begin("negatives and decimals")
    assert "Every line makes 0." in to_the_end(finger)[-1]
    finger.tap("Forward")
    assert any("Taking away a negative" in said for said in to_the_end(finger))
    finger.tap("Forward")
    assert not any(map(user.tab.board.scene.total, lines(3)))  # A tick would answer the question.
    solve(finger)
    finger.tap("Forward")
    assert "1.5" not in user.words()
    assert "Every line makes 1.5." in to_the_end(finger)[-1]
    finger.tap("Forward")
    assert "9.9" in to_the_end(finger)[-1]
    finger.tap("Forward")
    solve(finger)
    assert "−" in printed(finger, tmp_path / "sheet.pdf")[0]


def test_ages_14_to_16(user, begin, tmp_path):
    finger = begin("algebra and a proof")
    assert "Take 3x from both sides." in to_the_end(finger)
    finger.tap("Forward")
    solve(finger)
    finger.tap("Forward")
    assert "Take 3T from both sides." in to_the_end(finger)
    assert set(naive.totals(user.cells())) == {24}
    finger.tap("Forward")
    assert "3c" not in user.words()
    assert "3c" in to_the_end(finger)[-1]
    assert "x" in printed(finger, tmp_path / "sheet.pdf")[0]


def test_programming(user, begin):
    finger = begin("a bug and a search")
    to_the_end(finger)
    assert naive.is_normal(user.cells())
    finger.tap("Forward")
    while "Which line is at fault?" not in user.sentence:
        finger.tap("Forward")
    code = user.tab.slide.views["code"]
    (wrong,) = [each for each in written_on(code) if each.text == ">"]
    finger.tap(code.mapTo(user.window, wrong.rect.center().toPoint()))
    assert "should be “if right == n:”" in user.sentence
    for _ in range(130):
        if "that is the proof" in user.sentence:
            break
        finger.tap("Forward")
    assert "152 is the minimum" in user.sentence


ENDINGS = {
    "Ages 7 to 9: find all eight": ["15", None, "makes 18", "15", "exactly eight"],
    "Ages 9 to 11: fractions": ["1 7/8", "makes 5/4", "Solved!", "makes 5"],
    "Ages 11 to 13: negatives and decimals": [
        "makes 0",
        "makes −3",
        "Solved!",
        "1.5",
        "9.9",
        "Solved!",
    ],
    "Ages 14 to 16: algebra and a proof": ["x = 4", "x = ", "24", "3c", "eight", "runs of n"],
    "Programming: a loop, a bug and a search": ["15", "right == n", "14", "one square", "152"],
}


@pytest.mark.parametrize("title", ENDINGS)
@pytest.mark.parametrize(
    ("code", "size"), [("en", (1920, 1080)), ("es", (1024, 768)), ("zh", (1024, 768))], ids=str
)
def test_a_clicker_alone_reaches_every_answer_in_text_that_can_be_read(start, title, code, size):
    use_language(load_language(code))
    user, last_words = start(), {}
    user.menu(*(translated(name).replace("&", "") for name in ("&File", "Example &lessons", title)))
    user.wait()
    user.present(size)
    for presses in range(300):
        # The last two hundred presses of free play only repeat its first square's.
        is_repeat = presses > 100 and user.window.stack.key == "puzzles"
        assert is_repeat or not hard_to_read(user.window), user.sentence
        if is_repeat and code != "en":
            break
        last_words[user.window.slides.index] = user.sentence
        user.press("PgDown")
        user.settle()
        if tr("That was the last slide.") in user.words():
            break
    else:
        pytest.fail("The lesson never ended.")
    assert len(last_words) == len(ENDINGS[title])
    if code == "en":
        for said, ending in zip(last_words.values(), ENDINGS[title], strict=True):
            assert ending in said if ending else not said


def test_a_composed_worksheet_is_kept_with_the_lesson(start, tmp_path):
    user = start()
    user.press("Ctrl+Shift+P")
    user.fill("Title", "Year 4")
    user.wait()
    codes = [puzzle.code for puzzle in user.front.parts[0].puzzles]
    user.click("To lesson")
    user.click("Close")
    user.return_to_window()
    user.click("Save")
    user.name_file(tmp_path / "a.magic")
    user.close()
    user = start()
    user.window.files.open(tmp_path / "a.magic")
    user.wait()
    user.click("Worksheet…")
    user.wait()
    assert [puzzle.code for puzzle in user.front.parts[0].puzzles] == codes
    assert user.find("Title").text() == "Year 4"
    user.click("Close")
