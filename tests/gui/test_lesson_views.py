"""What the slides of saved lessons show, in each version of the format."""

import json
from pathlib import Path

import pytest

from magicgui.core.grid import Line, lines
from magicgui.gui.window.lesson.pages import lesson_pages

DATA = Path(__file__).parents[1] / "data"
VERSION_1, VERSION_2 = DATA / "lesson-version-1-views.magic", DATA / "lesson-version-2.magic"

# By caption: the grid, its lit cells and the program's lit line, in the release that saved it.
AS_RELEASED = json.loads(VERSION_1.with_suffix(".json").read_text("utf-8"))


def each_slide(user, path):
    user.open(path)
    slides = user.window.slides
    for index, slide in enumerate(slides.lesson.slides):
        assert slides.index == index
        yield slide.caption
        user.press("Ctrl+PgDown")
        user.wait()


def on_show(user):
    frame, shown = user.tab.frame, {"grid": None}
    if scene := frame.second or frame.scene:
        side = range(scene.order)
        shown["grid"] = " / ".join(" ".join(scene.text((r, c)) or "." for c in side) for r in side)
    if user.window.stack.key in ("check", "puzzles"):
        shown["lit"] = sorted(f"{r + 1},{c + 1}" for r, c in scene.marks)
    if code := frame.code:
        shown["line"] = [code.listing.lines[index].text.strip() for index in code.lit]
    return shown


def test_version_1_shows_what_its_own_release_showed(user):
    shown, said = {}, {}
    for caption in each_slide(user, VERSION_1):
        shown[caption], said[caption] = on_show(user), user.tab.slide.sentence
        assert user.question == caption
        assert user.tab.frame.hidden == ("hid" in caption), caption
    # That release opened a proof's slide at its answer, and left the working's last line lit.
    del shown["order 5 proof"]
    assert shown == AS_RELEASED | {"working ended": AS_RELEASED["working ended"] | {"lit": []}}
    openings = {
        "bug opening": "One line of this program is wrong.",
        "bug question": "The program ends, but a cell is still empty. Which line is at fault?",
        "bug question by line": "The program crashes: there is no cell at row 2, column 5.",
        "chapter 1 ended": "Of 362,880, the rows leave 2,592",
        "chapter 2 ended": "The first cell has run out of numbers too.",
        "chapter 3 step 1": "At order 4, backtracking",
        "order 5 proof": "A first magic square costs",
        "pairs": "Each line joins two numbers that make 17.",
        "collecting": "Tap four cells that make 34.",
        "puzzle hint 1": "Look at column 1.",
        "puzzle hint 2": "2 + 9 = 11, and 15 − 11 = 4.",
    }
    assert {name: said[name][: len(words)] for name, words in openings.items()} == openings


def test_version_2_shows_what_was_saved(user):
    slides = each_slide(user, VERSION_2)
    next(slides)
    assert user.question == "A magic square for 22\u00a0December\u00a01887"
    next(slides)
    assert user.question == "A magic square for 30"
    next(slides)
    assert "Found 2 of 86" in user.words()
    next(slides)
    scene = user.tab.board.scene
    told = {line for line in lines(3) if scene.total(line).text != "?"}
    assert (told, user.sentence) == ({Line("column", 2), Line("diagonal")}, "8 + 5 + 2 = 15")
    next(slides)
    assert on_show(user) == {"grid": ". 1 . / . . . / . . 2", "line": ["right = 0"]}
    assert user.tab.board.scene.colouring == "parity"
    next(slides)
    assert user.sentence.startswith("Row 1 makes 1 + 2 + 7 = 10")
    next(slides)
    assert user.sentence == "2 + 9 = 11, and 15 − 11 = 4. So 4 goes here."
    assert user.tab.board.scene.total(Line("column", 0)).text == "11+…"


HUGE = 10**30
ODD_VIEWS = {
    1: [
        {"step": HUGE, "tried": HUGE, "hint": HUGE},
        {"step": -5, "tried": -5, "hint": -5, "code": True, "by-line": True},
        {"step": HUGE, "code": True, "by-line": True, "bug": "corner", "chapter": 1},
        {"step": 3, "code": True, "by-line": True, "bug": "unknown", "chapter": "two"},
        {"pattern": "unknown", "group": HUGE},
        {"pattern": "pairs", "group": -1, "collecting": True},
        {"topic": "working", "line": HUGE, "solution": 5, "step": 1},
    ],
    2: [
        {"step": HUGE, "line": HUGE, "chosen": HUGE, "code": True, "by_line": True},
        {"step": 1, "line": HUGE, "code": True, "by_line": True, "bug": "corner"},
        {"line": 2, "bug": "corner", "property_name": "unknown", "chosen": HUGE},
        {"hidden": True, "step": 2, "tapped": [["row", 99], ["row", -1], ["sideways", 0]]},
        {"hidden": True, "tapped": [[["row"], 0], ["diagonal", 5]]},
        {"topic": "working", "solution": HUGE, "step": HUGE},
        {"topic": "patterns", "pattern": "pairs", "step": HUGE},
        {"topic": "collecting", "pattern": "unknown", "step": 3},
        {"topic": "one-square", "step": HUGE, "line": 1, "code": True},
    ],
}


@pytest.mark.parametrize("version", ODD_VIEWS)
def test_an_odd_view_on_any_tab_is_shown_and_stepped_or_else_refused(user, tmp_path, version):
    *_, check, build, cost, puzzle = json.loads(VERSION_2.read_text())["slides"]
    many_answers = {"order": 3, "typos": [], "grid": [[None, 1, None], *[[None] * 3] * 2]}
    works = [check, check | {"work": many_answers}, build, cost, puzzle]
    for number, view in enumerate(ODD_VIEWS[version]):
        slides = [slide | {"view": view, "caption": f"Odd {number}"} for slide in works]
        top = {"format": "magic-squares-lesson", "version": version, "slides": slides}
        (path := tmp_path / f"{number}.magic").write_text(json.dumps(top))
        user.open(path)
        if "tapped" in view and "is damaged" in user.words():
            continue
        user.press("F5")
        for slide in slides:
            assert (user.window.stack.key, user.question) == (slide["tab"], slide["caption"])
            index = user.window.slides.index
            for key in ("PgUp", "PgDown"):
                user.press(key)
                user.wait()
            user.window.slides.go(index + 1)
            user.wait()
        user.press("F5")
        user.window.grab()  # which asks for the thumbnails
        user.wait()
        assert lesson_pages(user.window.slides.lesson, "", answers=True, notes=True).count == 5
