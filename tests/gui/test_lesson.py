"""A lesson edits like slides: what is on show is the selected slide."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QModelIndex
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests import naive
from tests.gui.lessons import THREE, ask, new_slide, prepare, tabs
from tests.gui.user import LEFT, breathe


def test_a_lesson_is_saved_opened_and_given_with_a_clicker(start, tmp_path):
    user = start()
    prepare(user)
    user.click("Save")
    user.name_file(tmp_path / "monday")
    user.wait()
    user.window.close()
    user = start()
    user.open(tmp_path / "monday.magic")
    user.press("F5")
    assert (user.cells(), user.question) == (THREE, "Our <b>first</b> square")
    user.press("PgDown")
    assert user.cells() == [[1, 2], [3, "1/2"]]
    assert (user.question, user.sentence) == ("Add up each line. What do you notice?", "")
    assert "first" not in user.words()
    for written in ("1 + 2 = 3", "3 + 1/2 = 7/2", "1 + 3 = 4", "2 + 1/2 = 5/2", "1 + 1/2 = 3/2"):
        user.press("Right")
        assert user.sentence == written
    user.press("Right", "Right")
    assert "Not magic" in user.sentence
    user.press("Right", "Right")
    assert user.sentence.endswith("= 19.")
    assert user.window.slide_bar.words.text() == "That was the last slide."
    assert user.window.slides.index == 2
    user.press("PgUp")
    assert user.cells() == [[1, 2], [3, "1/2"]]
    assert "Not magic" in user.sentence  # as the class left it
    assert not user.window.isWindowModified()


def test_an_edit_is_still_there_after_a_look_at_another_slide(user):
    prepare(user)
    user.click_cell(1, 1)
    user.type("55")  # The cell is still open.
    user.click_slide(1)
    user.build(4)
    user.click_slide(3)
    assert user.cells()[0][0] == 55
    user.click_slide(1)
    assert (len(user.cells()), user.question) == (4, "Our <b>first</b> square")


def test_each_slide_keeps_its_own_question_and_notes(user):
    user.press("Ctrl+3", "Ctrl+L")
    ask(user, "First?")
    user.fill("Notes", "Slowly")
    user.press("Ctrl+M")
    assert (user.question, user.find("Notes").toPlainText()) == ("What is missing?", "")
    user.type("8 1 6 3 5 7 4 9 2")
    ask(user, "Second?")
    user.click("Duplicate")
    assert (user.question, user.cells()) == ("Second?", THREE)
    user.fill("Question", "Third?")  # which first empties the box
    assert user.question == "Third?"
    user.fill("Question", "\n")
    assert user.question == "Is it magic?"
    user.click_slide(1)
    assert (user.question, user.find("Notes").toPlainText()) == ("First?", "Slowly")


def test_a_click_on_the_question_selects_it_to_be_typed_over(user):
    user.press("Ctrl+3", "Ctrl+L")
    for act in (QTest.mousePress, QTest.mouseRelease) * 2:
        act(user.find("Question").viewport(), LEFT)
        breathe()
    assert user.window.slides.current.caption == ""
    user.type("Why?\n7")
    assert (user.question, user.cells()[0][0]) == ("Why?", 7)


def test_a_slide_of_words_shows_the_class_nothing_else(user):
    user.press("Ctrl+N")
    assert not user.window.isWindowModified()
    user.type("Magic <i>squares\tYear 4\nMonday")
    assert user.window.stack.tabBar().tabRect(user.window.stack.currentIndex()).isEmpty()
    new_slide(user, "Puzzles")
    user.click_slide(1)
    user.present()
    assert user.words().split("\n")[-4:].count("1 / 2") == 1
    assert (user.question, user.sentence) == ("Magic <i>squares", "Year 4\nMonday")
    assert not any(box.isVisible() for box in user.tab.slide.boxes.values())
    assert min(part.content.size for part in user.tab.slide.parts.values()) >= 768 / 32
    user.press("Right")
    assert user.window.stack.key == "puzzles"


def test_one_undo_covers_edits_adding_removing_and_reordering(user):
    def seen():
        user.wait()
        return tabs(user), user.question, user.cells(), user.find("Notes").toPlainText()

    def drag():
        user.find("Slides").model().moveRow(QModelIndex(), 0, QModelIndex(), 3)  # as a drop does
        breathe()

    prepare(user)
    changes = [
        lambda: user.press("Ctrl+Shift+PgUp"),
        lambda: (user.click_cell(2, 2), user.type("123\n")),
        lambda: ask(user, "How much?"),
        lambda: user.fill("Notes", "Take guesses"),
        lambda: user.click("Duplicate"),
        lambda: user.press("Shift+F3"),
        lambda: user.click("Remove"),
        lambda: new_slide(user, "Words"),
        lambda: (user.click_slide(1), drag()),
        lambda: (user.find("Slides").setFocus(), user.press("Del")),
    ]
    states = [user.window.slides.lesson]
    for change in changes:
        change()
        states.append(user.window.slides.lesson)
    last = seen()
    assert sorted(tabs(user)) == ["check", "cost", "cost", "words"]
    for lesson in states[-2::-1]:
        user.press("Ctrl+Z")
        assert user.window.slides.lesson == lesson
        assert user.window.on_tabs.on_show() == user.window.slides.current
    assert (tabs(user), user.window.slides.index) == (["build", "check", "cost"], 2)
    user.press(*["Ctrl+Y"] * len(changes))
    assert seen() == last


def test_undo_in_a_text_box_is_the_same_undo(user):
    prepare(user)
    user.fill("Question", "Cheap?")
    user.press("Ctrl+Z")
    assert user.find("Question").toPlainText() == user.question != "Cheap?"
    user.press("Ctrl+Z")
    assert tabs(user) == ["build", "check"]


def test_esc_takes_back_the_typing_in_a_cell_and_nothing_else(user):
    prepare(user)
    user.type("5 77")
    user.press("Esc")
    assert user.cells()[0] == [5, 2, 9]


def test_another_tab_is_another_slide_and_never_replaces_one(user):
    prepare(user)
    user.click_slide(2)
    lesson = user.window.slides.lesson
    user.press("Ctrl+4")
    assert tabs(user) == ["build", "check", "puzzles", "cost"]
    user.press("Ctrl+1")
    assert tabs(user) == ["build", "check", "build", "cost"]
    user.press("Ctrl+3")  # It was only a look.
    assert (user.window.slides.lesson, user.cells()) == (lesson, [[1, 2], [3, "1/2"]])
    user.press("Ctrl+2")
    user.type("5\n")
    user.press("Ctrl+3")
    assert tabs(user) == ["build", "check", "cost", "check", "cost"]
    assert user.window.slides.lesson.slides[1] == lesson.slides[1]


def test_an_empty_slide_takes_the_kind_of_the_tab(user):
    user.press("Ctrl+N", "Ctrl+2")
    new_slide(user, "Words")
    user.press("Ctrl+3", "Ctrl+2")
    assert tabs(user) == ["cost", "cost"]


def test_a_grid_that_is_pasted_or_sent_to_another_tab_leaves_its_slide(user):
    user.build(3)
    user.press("Ctrl+L", "Shift+F2", "Ctrl+PgUp")
    user.paste("1 2 / 3 4")
    assert (tabs(user), user.cells()) == (["build", "check", "cost"], [[1, 2], [3, 4]])
    user.press("Ctrl+Z")
    assert (tabs(user), user.cells()) == (["build", "cost"], THREE)


def test_a_full_lesson_refuses_another_slide_and_loses_none(user, tmp_path):
    user.press("Ctrl+3", "Ctrl+L")
    slides = user.window.slides
    slides.change(lesson := replace(slides.lesson, slides=slides.lesson.slides * 200))
    (tmp_path / "grid.txt").write_text("1 2\n3 4")
    for keys in ("Ctrl+D", "Ctrl+M", "Shift+F2", "Ctrl+4", ""):
        user.press(keys) if keys else user.open(tmp_path / "grid.txt")
        assert "up to 200 slides" in user.window.banner.words.text(), keys
        assert (slides.lesson, user.window.stack.key) == (lesson, "check")
        user.press("Esc")


def test_a_slide_is_copied_to_another_lesson(user):
    user.menu("File", "Example lessons", "find all eight")
    user.wait()
    user.click_slide(4)
    slide = user.window.slides.current
    user.press("Ctrl+C", "Ctrl+N", "Esc", "Ctrl+V")
    assert user.window.slides.lesson.slides[1:] == (slide,)


def test_a_puzzles_undo_button_takes_back_only_its_own_moves(user):
    prepare(user)
    new_slide(user, "Puzzles")
    assert not user.find("Undo").isEnabled()
    clues = user.cells()
    user.type("7\n")
    user.click("Undo")
    assert (user.cells(), user.find("Undo").isEnabled()) == (clues, False)
    assert user.window.on_tabs.on_show() == user.window.slides.current


def test_the_clicker_turns_the_slides_at_the_desk_and_changes_none(user):
    prepare(user)
    lesson = user.window.slides.lesson
    user.press("PgUp", "PgUp", "PgDown", "PgDown", "PgDown")
    assert "That was the last slide." in user.words()
    assert user.window.slides.lesson is lesson


def test_a_slide_begins_at_the_step_where_it_was_left(user):
    prepare(user)
    user.click_slide(1)
    assert "will see it finished" in user.sentence
    user.click("Build it in class")
    assert "will begin as it is now" in user.words()
    user.press("PgDown", "PgUp", "Esc", "F5", "PgDown")
    assert user.cells() == [["", 1, ""], ["", "", ""], ["", "", ""]]


def test_play_is_a_preview_unless_it_is_paused(user):
    user.build(3)
    user.press("Ctrl+L")
    user.choose("Speed", "Racing")
    lesson = user.window.slides.lesson
    user.click("Play")
    user.wait(lambda: user.cells()[0][0] == "")
    user.wait(lambda: not user.tab.player.playing)
    assert (user.window.slides.lesson, user.cells(), user.tab.view.step) == (lesson, THREE, None)
    user.choose("Speed", "Slow")
    user.click("Play")
    user.press("Ctrl+M", "Ctrl+PgUp")
    assert user.cells() == THREE
    user.click("Play")
    user.click("Pause")
    assert user.window.slides.current.view.step == 1


def test_undo_works_from_the_order_box(user):
    user.press("Ctrl+3", "Ctrl+L")
    user.find("Order").setFocus()
    user.press("Up")
    assert len(user.cells()) == 4
    user.press("Ctrl+Z")
    assert len(user.cells()) == 3


def test_what_a_class_does_leaves_the_lesson_as_it_was(user):
    prepare(user)
    lesson = user.window.slides.lesson
    user.press("Shift+F5")
    user.type("55\n")
    user.press("PgUp", "Ctrl+PgDown")
    assert user.cells()[0][0] == 55  # A slip of the clicker loses nothing.
    user.press("Ctrl+Z", "Ctrl+Z", "Ctrl+Y", "Ctrl+1", "Ctrl+2", "F5")
    assert (user.cells()[0][0], user.window.slides.lesson) == (7, lesson)
    user.click("Carry on presenting")
    assert user.cells()[0][0] == 55  # and nor does a slip of Esc
    user.press("F5", "F5")
    assert user.cells() == THREE
    user.press("Ctrl+PgDown", "Ctrl+PgDown")
    assert user.cells()[0][0] == 7


def test_a_slip_of_esc_is_taken_back_though_the_class_changed_nothing(user):
    user.press("Ctrl+3", "Ctrl+L", "Ctrl+D", "Ctrl+D", "F5", "Ctrl+PgDown", "Esc")
    user.click("Carry on presenting")
    assert (user.window.presenter.active, user.window.slides.index) == (True, 1)


def test_a_class_cannot_paste_a_slide_into_the_lesson(user):
    user.press("Ctrl+3", "Ctrl+L")
    user.window.strip.list.setFocus()
    user.press("Ctrl+C", "Ctrl+V", "F5", "Ctrl+V")
    assert len(user.window.slides.lesson.slides) == 2


def test_the_tabs_own_grids_wait_until_the_lesson_is_closed(start):
    user = start()
    user.press("Ctrl+3")
    user.paste("1 2 3 / 4 5 6 / 7 8 0")
    own = user.cells()
    user.menu("File", "Example lessons", "find all eight")
    user.wait()
    user.menu("File", "Close the lesson")
    assert (user.cells(), user.window.windowTitle()) == (own, "Magic Squares")
    user.menu("File", "Example lessons", "find all eight")
    user.wait()
    user.close()
    user = start()
    user.press("Ctrl+3")
    assert user.cells() == own


def test_a_puzzle_that_is_still_being_made_does_not_land_on_the_next_slide(user):
    user.press("Ctrl+4", "Ctrl+L", "Ctrl+D")
    lesson = user.window.slides.lesson
    QTest.mouseClick(user.find("New puzzle"), LEFT)
    user.window.slides.go(0)  # before the window has had a turn
    user.wait()
    assert user.window.slides.lesson == lesson


def test_a_grid_from_a_file_gets_a_slide_of_its_own(user, tmp_path):
    (tmp_path / "grid.txt").write_text("1 2\n3 4")
    prepare(user)
    user.click_slide(2)
    user.open(tmp_path / "grid.txt")
    assert (tabs(user), user.cells()) == (["build", "check", "check", "cost"], [[1, 2], [3, 4]])
    user.press("Ctrl+Z")
    assert len(tabs(user)) == 3
    new_slide(user, "Check")
    user.open(tmp_path / "grid.txt")
    assert (len(tabs(user)), user.cells()) == (4, [[1, 2], [3, 4]])


def test_a_grid_too_large_for_a_slide_is_refused(user, tmp_path):
    user.build(51)
    user.press("Ctrl+L")
    assert ("up to order 50" in user.words(), tabs(user)) == (True, [])
    user.press("Ctrl+3", "Ctrl+L", "Ctrl+1")
    user.build(3)
    lesson, large = user.window.slides.lesson, "\n".join(["1 " * 51] * 51)
    (tmp_path / "large.txt").write_text(large)
    for too_large in (
        user.build,
        lambda _: user.paste(large),
        lambda _: user.open(tmp_path / "large.txt"),
    ):
        too_large(51)
        assert "up to order 50" in user.window.banner.words.text()
        assert (user.cells(), user.find("Order").value()) == (THREE, 3)
        assert user.window.slides.lesson == lesson
        user.press("Esc")


@pytest.mark.parametrize(("box", "limit"), [("Question", 200), ("Words", 500), ("Notes", 2000)])
def test_too_many_words_are_refused_and_not_cut_short(user, box, limit):
    user.press("Ctrl+N")
    user.fill(box, "Kept")
    QApplication.clipboard().setText("x" * limit)
    user.press("Ctrl+V")
    assert f"up to {limit:,} characters" in user.window.banner.words.text()
    assert user.find(box).toPlainText() == "Kept"


def test_thumbnails_show_each_slide_and_its_question(user):
    prepare(user)
    new_slide(user, "Words")
    user.type("The end")
    row = user.find("Slides")
    user.wait(lambda: all(map(row.thumbnail, range(4))) and row.thumbnail(3).question == "The end")
    made = [row.thumbnail(index) for index in range(4)]
    assert [each.question for each in made] == [
        "Our <b>first</b> square",
        "Add up each line. What do you notice?",
        "What does it cost to make this magic?",
        "The end",
    ]
    user.click_slide(1)
    user.build(4)
    user.wait(lambda: row.thumbnail(0).picture != made[0].picture)
    assert naive.is_normal(user.cells())
