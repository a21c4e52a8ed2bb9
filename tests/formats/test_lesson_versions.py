"""Lessons of each version of the format, as the release that wrote them saved them."""

import json
from datetime import date
from pathlib import Path

import pytest

from magicgui.core.errors import InputError
from magicgui.core.grid import Line
from magicgui.core.work.views import BuildView, CheckView, CostView, PuzzleView
from magicgui.formats.lesson import load_lesson, save_lesson

DATA = Path(__file__).parents[1] / "data"
SAMPLES = {1: DATA / "lesson-version-1-views.magic", 2: DATA / "lesson-version-2.magic"}
SAMPLES[3] = DATA / "lesson-version-3.magic"


@pytest.fixture(scope="module")
def version_1():
    return load_lesson(SAMPLES[1])


@pytest.fixture
def altered(tmp_path):
    """Loads a sample's first slide on a tab, with some of its keys changed."""

    def load(version, tab, view, work=(), **more):
        top = json.loads(SAMPLES[version].read_text())
        slide = next(slide for slide in top["slides"] if slide["tab"] == tab)
        top["slides"] = [slide | {"view": view, "work": slide["work"] | dict(work)} | more]
        (tmp_path / "altered.magic").write_text(json.dumps(top))
        return load_lesson(tmp_path / "altered.magic").slides[0]

    return load


def test_version_1_keeps_the_teachers_choices(version_1):
    views = {slide.caption: slide.view for slide in version_1.slides}
    expected = {
        "build at rest": BuildView(),
        "build path and why": BuildView(colouring="path", topic="why"),
        "build parity at a step": BuildView(colouring="parity", step=5),
        "code step 4": BuildView(code=True, step=4),
        "code line 0": BuildView(code=True, by_line=True, step=0),
        "code line 1": BuildView(code=True, by_line=True, step=1, line=0),
        "bug step 3": BuildView(code=True, bug="right-edge", step=3),
        "cost at rest": CostView(),
        "cost tried 3": CostView(step=3),
        "chapter 2 code": CostView(topic="early", step=7, code=True),
        "order 5 proof": CostView(step=2),
        "check at rest": CheckView(),
        "working step 0": CheckView(topic="working", step=0),
        "pattern": CheckView(topic="patterns", pattern="quadrants", step=3),
        "collecting": CheckView(topic="collecting", pattern="fours"),
        "puzzle running sums": PuzzleView(running_sums=True),
        "puzzle hint 2": PuzzleView(step=2),
    }
    assert {name: views[name] for name in expected} == expected


def test_each_kind_of_hiding_in_version_1_hides_the_answers(version_1):
    saved = [slide["hidden"] for slide in json.loads(SAMPLES[1].read_text())["slides"]]
    assert {kind for kinds in saved for kind in kinds} == {"totals", "constant", "answer"}
    assert [slide.view.hidden for slide in version_1.slides] == list(map(bool, saved))


def test_version_1_is_saved_as_version_3_with_the_same_views(version_1, tmp_path):
    save_lesson(version_1, path := tmp_path / "again.magic")
    assert json.loads(path.read_text())["version"] == 3
    again = load_lesson(path)
    assert [slide.view for slide in again.slides] == [slide.view for slide in version_1.slides]


def test_version_2_holds_what_was_made_found_and_tapped():
    birthday, total, found, tapped, *_ = load_lesson(SAMPLES[2]).slides
    assert (birthday.work.made_for, total.work.made_for) == (date(1887, 12, 22), 30)
    assert found.work.groups == (((0, 0), (0, 3), (3, 0), (3, 3)), ((1, 1), (1, 2), (2, 1), (2, 2)))
    assert tapped.view.tapped == (Line("column", 2), Line("diagonal"))


@pytest.mark.parametrize("version", [2, 3])
def test_it_is_saved_again_with_nothing_lost(tmp_path, version):
    save_lesson(load_lesson(SAMPLES[version]), path := tmp_path / "again.magic")
    old = json.loads(SAMPLES[version].read_text())
    slides = [{"notes": ""} | slide for slide in old["slides"]]
    assert json.loads(path.read_text()) == old | {"version": 3, "slides": slides}


def test_version_3_holds_words_notes_and_the_worksheets_puzzles():
    lesson = load_lesson(SAMPLES[3])
    title, grid = lesson.slides
    assert (title.caption, title.work.text) == ("Magic squares", "Year 4\n<b>Monday</b>")
    assert grid.notes == "Ask Zoë first.\n幻方"
    assert lesson.worksheet.sections[1].puzzles[0][1].code == "2YJX-D3WV-63FG-D95J"


@pytest.mark.parametrize("cell", [10**400, -(10**400), str(10**400), f"1/{10**400}"], ids=range(4))
@pytest.mark.parametrize("version", SAMPLES)
def test_a_number_of_401_digits_is_refused(altered, version, cell):
    work = {"order": 1, "typos": [], "grid": [[cell]]}
    with pytest.raises(InputError, match=r"at slide 1.*up to 400 digits"):
        altered(version, "check", {}, work)
    assert altered(version, "check", {}, work | {"grid": [[10**399]]}).work.order == 1


@pytest.mark.parametrize(
    ("version", "tab", "view", "usual"),
    [
        (1, "build", {"view": 3, "step": "4", "code": 1, "bug": "no", "new": 1}, BuildView()),
        (1, "build", {"step": True, "by-line": "yes", "why": "why"}, BuildView()),
        (1, "cost", {"tried": -1}, CostView()),
        (1, "cost", {"chapter": 9, "step": "x"}, CostView(topic="everything")),
        (1, "check", {"step": "2", "group": 3}, CheckView()),
        (1, "puzzles", {"running_sums": "odd", "hint": "2"}, PuzzleView()),
        (2, "build", {"step": -1, "line": 1.5, "colouring": [], "bug": {}}, BuildView()),
        (2, "build", {"turn": [1], "missed_bug": True, "chosen": 1, "new": 1}, BuildView()),
        (2, "cost", {"topic": "no", "hidden": 1, "skip": None, "chosen": "1"}, CostView()),
        (2, "check", {"picked": [[9, 9]], "pattern": 4, "solution": True}, CheckView()),
        (2, "puzzles", {"step": None, "running_sums": "odd"}, PuzzleView()),
    ],
)
def test_what_is_odd_in_a_view_is_ignored(altered, version, tab, view, usual):
    assert altered(version, tab, view).view == usual


@pytest.mark.parametrize(
    ("version", "view", "more"),
    [
        *[(version, view, {}) for version in SAMPLES for view in (None, [], "step", 3)],
        (1, {"step": [1]}, {}),
        (1, {"step": 1.5}, {}),
        (1, {}, {"hidden": ["everything"]}),
        (1, {}, {"hidden": [["totals"]]}),
        (1, {}, {"hidden": True}),
        (2, {"tapped": 3}, {}),
        (2, {"tapped": [[["row"], 0]]}, {}),
        (3, {}, {"solved": {"position": 0, "asked": {"order": 0, "words": ""}}}),
        (2, {"tapped": [["row"]]}, {}),
        (2, {"tapped": [["row", "first"]]}, {}),
        (2, {"tapped": [["row", float("inf")]]}, {}),
        (2, {}, {"work": {"birthday": "1887-13-22"}}),
        (2, {}, {"work": {"birthday": 1887}}),
        (2, {}, {"work": {"made_for": "plenty"}}),
        (2, {}, {"work": {"groups": [["a", "b", "c", "d"]]}}),
        (2, {}, {"work": {"groups": [0, 1, 2, 3]}}),
        (3, {}, {"notes": 7}),
        (3, {}, {"notes": "x" * 2001}),
        (3, {}, {"caption": "x" * 201}),
        (3, {}, {"work": {"words": "not on this tab"}}),
    ],
)
def test_a_damaged_slide_is_refused_by_its_number(altered, version, view, more):
    with pytest.raises(InputError, match="damaged, at slide 1"):
        altered(version, "check", view, **more)


def test_a_solved_slide_that_cannot_be_solved_again_opens_as_it_was_asked(altered):
    asked = {"order": 3, "typos": [[0, 0, "x +* 1"]], "grid": [[None, 9, 2], [3, 5, 7], [8, 1, 6]]}
    work = altered(3, "check", {}, solved={"position": 0, "asked": asked}).work
    assert (work.solved, work.draft.typos) == (None, {(0, 0): "x +* 1"})
