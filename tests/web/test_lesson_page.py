import json
from dataclasses import replace

import pytest

from magicgui.cli import main
from magicgui.core.work.lesson import BLANK_SLIDE, Lesson, LessonSlide
from magicgui.core.work.tabs import BuildWork, WordsWork
from magicgui.core.work.views import BuildView
from magicgui.formats.assets import asset
from magicgui.formats.lesson import load_lesson
from magicgui.gui.window.lesson import web_page
from magicgui.gui.window.lesson.web_page import lesson_page
from tests import naive
from tests.web.conftest import PHONE

NAMES = list(json.loads(asset("lessons/titles.json").read_text()))


def building(order, **view):
    return LessonSlide("build", BuildWork.built(order, None), BuildView(**{"step": 0} | view))


def grid_heard(page):
    rows = page.locator("svg.grid").get_attribute("aria-label").split("Row")[1:]
    return [row.partition(":")[2].strip(" .").split(", ") for row in rows]


@pytest.mark.parametrize("name", NAMES[:4])
def test_an_example_is_stepped_through_to_its_end_without_the_notes(visit, name, tmp_path):
    path = asset(f"lessons/{name}")
    assert main(["lesson", str(path), "-o", str(tmp_path / "out.html")]) == 0
    source, slides = (
        (tmp_path / "out.html").read_text("utf-8"),
        json.loads(path.read_text())["slides"],
    )
    assert not any(slide["notes"][:30] in source for slide in slides)
    page, questions = visit(source, PHONE), []
    while True:
        questions.append(page.text_content("h2"))
        assert page.evaluate("document.querySelector('#frame').scrollWidth") <= PHONE[0]
        if page.get_attribute("#next", "aria-disabled") == "true":
            break
        page.keyboard.press("ArrowRight")
    assert list(dict.fromkeys(questions)) == [slide["caption"] for slide in slides]
    assert len(questions) > 5 * len(slides)


def test_a_square_is_built_tap_by_tap_and_a_reload_keeps_the_place(visit):
    page = visit(lesson_page(Lesson((building(3),)), "Siamese", notes=False)[0])
    for count in range(1, 10):
        page.get_by_role("button", name="Next").tap()
        assert sum(cell != "blank" for row in grid_heard(page) for cell in row) == count
    page.reload()
    assert set(naive.totals([list(map(int, row)) for row in grid_heard(page)])) == {15}
    assert {*"123456789"} <= {*page.locator("svg.grid text").all_text_contents()}
    page.get_by_role("button", name="Back").tap()
    assert "blank" in grid_heard(page)[2]


def test_words_and_notes_stay_text(visit):
    words = "</script><img src=x> <!--<script> $title & 'a'"
    slide = replace(BLANK_SLIDE, work=WordsWork(words), caption=words, notes=words)
    page = visit(lesson_page(Lesson((slide,)), words, notes=True)[0])
    shown = [page.text_content(each) for each in ("h1", "h2", "p.part", "#notes")]
    assert shown == [words] * 4
    assert not page.locator("img").count()


def test_too_many_frames_are_thinned_and_both_ends_are_kept(visit, monkeypatch):
    monkeypatch.setattr(web_page, "_ROOM", 60_000)
    lesson = Lesson((building(3), building(9)))
    source, note = lesson_page(lesson, "Long", notes=False)
    assert note == "Slide 2 has too many steps for a web page, so some are left out."
    page = visit(source)
    assert not page.get_by_text("some are left out").is_visible()
    page.get_by_label("Slide").select_option(index=1)
    assert page.get_by_text("some are left out").is_visible()
    assert {cell for row in grid_heard(page) for cell in row} == {"blank"}
    page.locator("#next").press("End")
    assert set(naive.totals([list(map(int, row)) for row in grid_heard(page)])) == {369}


def test_a_square_too_large_for_its_numbers_is_a_picture(visit):
    page = visit(lesson_page(Lesson((building(50, step=None),)), "Large", notes=False)[0])
    assert page.locator("svg image").get_attribute("href").startswith("data:image/png;base64,iVBOR")


@pytest.mark.parametrize("size", [PHONE, PHONE[::-1]], ids=str)
def test_a_pupil_who_was_away_sees_each_answer_beside_its_grid(visit, size):
    lesson = load_lesson(asset("lessons/ages-7-9.magic"))
    page, said = visit(lesson_page(lesson, "Away", notes=False)[0], size), ""
    while page.text_content("#step") != "The end":
        page.tap("#next")
        said += page.text_content("#frame")
        grid = page.locator("svg.grid").bounding_box()
        assert grid["height"] >= 170
        assert grid["y"] >= 0
    assert "Swap 7 (row 2, column 1) and 3 (row 2, column 3)" in said
    assert "8 of 8 found" in page.text_content("#frame")
