"""The worksheet that is kept with a lesson."""

from magicgui.formats.assets import asset
from tests.gui.lessons import tabs


def test_a_worksheet_begins_a_lesson_whatever_is_on_the_tab(user):
    user.build(51)
    user.press("Ctrl+Shift+P")
    user.wait()
    sheet = user.front.sheet
    user.click("To lesson")
    user.click("Close")
    assert (tabs(user), user.window.slides.lesson.worksheet) == (["words"], sheet)


def test_a_change_to_the_lessons_worksheet_changes_the_lesson(user):
    user.menu("File", "Example lessons", "find all eight")
    user.wait()
    for title in ("", "Year 4"):
        user.click("Worksheet…")
        if title:
            user.fill("Title", title)
        user.wait()
        user.click("Close")
        user.return_to_window()
        assert user.window.isWindowModified() == bool(title)
    assert user.window.slides.lesson.worksheet.title == "Year 4"


def test_the_composer_leaves_alone_a_lesson_that_was_opened_behind_it(user):
    user.press("Ctrl+Shift+P")
    user.window.files.open(asset("lessons/ages-7-9.magic"))  # as a double click does
    user.wait()
    user.click("Close")
    assert (len(tabs(user)), user.window.isWindowModified()) == (5, False)
