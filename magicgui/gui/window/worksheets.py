"""The worksheet composer's place in the window: it starts from the tab, or from the lesson."""

import json
from dataclasses import replace
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from magicgui.gui.kit.preferences import PREFERENCES
from magicgui.gui.window.lesson.slides import Slides
from magicgui.gui.window.tab_stack import TabStack

if TYPE_CHECKING:
    from magicgui.core.puzzles import Recipe
    from magicgui.core.puzzles.sheet import Sheet
    from magicgui.gui.export.worksheet.dialog import WorksheetDialog


class Worksheets:
    def __init__(self, window: QWidget, stack: TabStack, slides: Slides) -> None:
        self._window, self._stack, self._slides = window, stack, slides
        self._dialog: WorksheetDialog | None = None
        self._waiting: Sheet | None = None  # for the composer's next opening
        self._lessons: Sheet | None = None
        slides.changed.connect(self._follow_the_lesson)

    def take_over(self, earlier: "Worksheets") -> None:
        dialog = earlier._dialog
        self._waiting = earlier._waiting or (dialog.sheet if dialog else None)

    def _follow_the_lesson(self) -> None:
        if (sheet := self._slides.lesson.worksheet) is not self._lessons:
            self._lessons = self._waiting = sheet

    def show(self, recipe: "Recipe | None") -> None:
        if self._dialog is None:
            from magicgui.gui.export.worksheet.dialog import WorksheetDialog

            self._dialog = WorksheetDialog(self._window)
            self._dialog.kept.connect(self._keep)
            self._dialog.finished.connect(self._remember)
            self._waiting = self._waiting or _remembered()
        if self._waiting:
            self._dialog.take(self._waiting)
            self._waiting = None
        tab, (width, height) = self._stack.tab, (self._window.width(), self._window.height())
        self._dialog.resize(min(width, height * 5 // 4) - 40, height - 40)
        self._dialog.begin(recipe, tab.board.scene.grid if tab.has_grid else None)

    def show_the_lessons(self) -> None:
        self._waiting = self._lessons
        self.show(None)

    def _remember(self) -> None:
        from magicgui.formats.sheet_json import sheet_to_json

        if self._dialog and self._dialog.is_composed and self._dialog.sheet != self._lessons:
            PREFERENCES.set("worksheet", json.dumps(sheet_to_json(self._dialog.sheet)))

    def _keep(self, sheet: "Sheet") -> None:
        if not self._slides.current:
            self._slides.add()
        self._lessons = sheet
        self._slides.change(replace(self._slides.lesson, worksheet=sheet))


def _remembered() -> "Sheet | None":
    from magicgui.formats.sheet_json import sheet_from_json

    try:
        return sheet_from_json(json.loads(PREFERENCES.get("worksheet", "")))
    except ValueError:  # There is none, or it is from a newer release.
        return None
