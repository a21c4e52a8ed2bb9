"""A lesson on paper, from the window and from the command line."""

import json
import sys
from pathlib import Path

import pytest
from pypdf import PdfReader

from magicgui.cli import main
from magicgui.formats.assets import asset
from magicgui.gui.tabs import slide_frames
from tests.gui.lessons import prepare
from tests.gui.paper import page_texts, squeezed

DATA = Path(__file__).parents[1] / "data"


@pytest.fixture
def printed(prepared, tmp_path):
    def pages(lesson, *flags):
        assert main(["lesson", str(lesson), *flags, "-o", str(tmp_path / "out.pdf")]) == 0
        return page_texts(tmp_path / "out.pdf")

    return pages


@pytest.mark.parametrize(
    ("name", "answers"),
    [
        ("ages-7-9", ["Itisamagicsquare", "Notmagic", "Everylinemakes18", "Solved!", "1of8found"]),
        ("ages-11-13", ["makes0", "makes−3", "makes3", "makes1.5", "makes9.9", "makes10.6"]),
        ("ages-9-11", ["Itisamagicsquare", "Itisamagicsquare", "Solved!", "makes5"]),
        ("ages-14-16", ["makes27", "x=4", "makes24", "3c", "exactlyeight", "runsofn"]),
        ("programming", ["makes15", "Line14should", "=14", "2,592", "=152"]),
    ],
)
def test_answers_and_notes_are_printed_only_when_asked_for(printed, name, answers):
    path = asset(f"lessons/{name}.magic")
    slides = json.loads(path.read_text())["slides"]
    every = printed(path), printed(path, "--answers"), printed(path, "--notes")
    for slide, answer, *pages in zip(slides, answers, *every, strict=True):
        notes = squeezed(slide["notes"])
        assert all(squeezed(slide["caption"]) in page for page in pages)
        assert [answer in page.replace(notes, "") for page in pages] == [False, True, False]
        assert [notes in page for page in pages] == [False, False, True]


def test_every_slide_of_version_1_is_printed(printed):
    path = DATA / "lesson-version-1-views.magic"
    captions = [squeezed(slide["caption"]) for slide in json.loads(path.read_text())["slides"]]
    pages = printed(path, "--answers")
    assert all(name in page for name, page in zip(captions, pages, strict=True))


def test_a_handout_does_not_wait_for_slow_working(printed, monkeypatch):
    monkeypatch.setattr(slide_frames, "_PATIENCE", -1)
    page = printed(asset("lessons/ages-14-16.magic"))[2]
    assert ("threetimesthecentre" in page, "Wherewouldyoubegin" in page) == (True, False)


def test_a_grid_with_blanks_is_solved_for_the_answer(user, printed, tmp_path):
    user.press("Ctrl+3")
    user.paste("? ? 15 / ? 18 ? / ? ? 19")
    user.click("Solve")
    user.wait()
    user.press("Ctrl+L", "Ctrl+S")
    user.name_file(path := tmp_path / "a.magic")
    user.wait()
    assert "22" not in printed(path)[0]
    assert "22" in printed(path, "--answers")[0]
    shown = user.cells(), user.sentence, user.tab.board.scene.marks
    user.menu("File", "Close the lesson")
    user.open(path)
    assert (user.cells(), user.sentence, user.tab.board.scene.marks) == shown


@pytest.mark.parametrize(
    "notes", ["word " * 399 + "last", "a\n" * 998 + "last"], ids=["long", "tall"]
)
def test_words_stay_text_and_the_longest_notes_fit(printed, tmp_path, notes):
    lesson = json.loads((DATA / "lesson-version-3.magic").read_text())
    lesson["slides"][1]["notes"] = notes
    (path := tmp_path / "long.magic").write_text(json.dumps(lesson))
    words, grid = printed(path, "--answers", "--notes")
    assert ("<b>Monday</b>" in words, "Answer" in words) == (True, False)
    assert squeezed(notes) in grid


@pytest.mark.parametrize(
    ("file", "output", "says"),
    [
        ("lesson-version-3.magic", "out.docx", "PDF or a web page"),
        ("lesson-version-3.magic", "-", "PDF"),
        ("homework.json", "out.pdf", "not a lesson"),
        ("nowhere.magic", "out.pdf", "nowhere.magic"),
    ],
)
def test_the_command_says_what_is_wrong(prepared, capfd, monkeypatch, tmp_path, file, output, says):
    monkeypatch.chdir(tmp_path)
    assert main(["lesson", str(DATA / file), "-o", output]) == 2
    assert (says in capfd.readouterr().err, [*tmp_path.iterdir()]) == (True, [])


def test_the_window_saves_a_pdf(user, tmp_path):
    prepare(user)
    user.fill("Notes", "Take guesses")
    user.press("Ctrl+P")
    for box in ("With the answers", "With my notes"):
        user.find(box).setFocus()
        user.press("Space")
    user.click("Save as PDF…")
    user.name_file(tmp_path / "monday")
    user.wait()
    first, _, last = page_texts(tmp_path / "monday.pdf")
    assert "Our<b>first</b>square" in first
    assert ("=19" in last, "Takeguesses" in last) == (True, True)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems bring their own print dialog")
def test_the_window_prints_a_handout_across_the_page(user, tmp_path):
    prepare(user)
    user.press("Ctrl+P")
    user.click("Print…")
    user.front.printer().setOutputFileName(str(tmp_path / "handout.pdf"))
    user.front.done(1)
    user.wait()
    pages = PdfReader(tmp_path / "handout.pdf").pages
    assert [page.mediabox.width > page.mediabox.height for page in pages] == [True] * 3
    assert "19" not in pages[2].extract_text()


@pytest.mark.parametrize("with_notes", [False, True])
def test_the_window_saves_a_web_page_and_says_what_is_not_in_it(user, tmp_path, with_notes):
    user.open(path := asset("lessons/ages-7-9.magic"))
    user.menu("File", "Save the lesson as a web page…")
    if with_notes:
        user.find("With my notes").setFocus()
        user.press("Space")
    user.click("Save…")
    user.name_file(tmp_path / "away.html")
    user.wait()
    first = json.loads(path.read_text())["slides"][0]
    page = (tmp_path / "away.html").read_text("utf-8")
    assert (first["caption"] in page, first["notes"] in page) == (True, with_notes)
    assert "Saved away.html. Its worksheet is saved separately." in user.words()
