"""The worksheet composer's place in the window: it starts from the tab, or from the lesson."""

import json
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from magicgui.core.errors import Progress
from magicgui.core.text import tr
from magicgui.core.work.lesson import BLANK_SLIDE
from magicgui.gui.kit.feedback import Feedback
from magicgui.gui.kit.preferences import PREFERENCES
from magicgui.gui.window.lesson.slides import Slides
from magicgui.gui.window.tab_stack import TabStack

if TYPE_CHECKING:
    from magicgui.core.puzzles import Recipe
    from magicgui.core.puzzles.sheet import Sheet
    from magicgui.gui.export.worksheet.dialog import WorksheetDialog


class Worksheets(QObject):
    def __init__(
        self, window: QWidget, stack: TabStack, slides: Slides, feedback: Feedback
    ) -> None:
        super().__init__(window)
        self._window, self._stack, self._slides = window, stack, slides
        self._feedback = feedback
        self._dialog: WorksheetDialog | None = None
        self._own: Sheet | None = None  # as last composed, apart from any lesson
        self._lessons: Sheet | None = None  # the lesson's, if the composer is editing that one
        self._reading = feedback.job(self)

    def take_over(self, earlier: "Worksheets") -> None:
        self._own = earlier._own

    def show(self, recipe: "Recipe | None" = None) -> None:
        """Reading the sheet from last time solves its puzzles, which takes a moment."""
        is_at_hand = self._own or self._slides.lesson.worksheet
        stored = "" if is_at_hand else PREFERENCES.get("worksheet", "")
        reading, show = partial(_remembered, stored), partial(self._show, recipe)
        self._reading.run(reading, show, tr("Opening"), quick=not stored)

    def _show(self, recipe: "Recipe | None", remembered: "Sheet | None") -> None:
        if self._dialog is None:
            from magicgui.gui.export.worksheet.dialog import WorksheetDialog

            self._dialog = WorksheetDialog(self._window)
            self._dialog.kept.connect(self._keep)
            self._dialog.finished.connect(self._remember)
        self._lessons = self._slides.lesson.worksheet
        sheet = self._lessons or self._own or remembered
        if sheet and sheet is not self._dialog.sheet:
            self._dialog.take(sheet)
        self._dialog.keep.setVisible(not self._lessons)
        tab, (width, height) = self._stack.tab, (self._window.width(), self._window.height())
        self._dialog.resize(min(width, height * 5 // 4) - 40, height - 40)
        self._dialog.begin(recipe, tab.board.scene.grid if tab.has_grid else None)

    def _remember(self) -> None:
        from magicgui.formats.sheet_json import sheet_to_json

        assert self._dialog
        # A double click elsewhere may have opened another lesson meanwhile.
        if self._lessons and self._lessons is self._slides.lesson.worksheet:
            self._keep(self._dialog.sheet)
            return
        self._own = self._dialog.sheet
        if self._dialog.is_composed:
            PREFERENCES.set("worksheet", json.dumps(sheet_to_json(self._own)))

    def _keep(self, sheet: "Sheet") -> None:
        """With no lesson open it begins one, under the sheet's title."""
        slides = self._slides
        if not slides.current:
            slides.insert(replace(BLANK_SLIDE, caption=sheet.title))
        if sheet != slides.lesson.worksheet:
            slides.change(replace(slides.lesson, worksheet=sheet))
            self._feedback.noted.emit(tr("This sheet is now kept with the lesson."))
        self._lessons = slides.lesson.worksheet


def _remembered(stored: str, progress: Progress) -> "Sheet | None":
    from magicgui.formats.sheet_json import sheet_from_json

    try:
        return sheet_from_json(json.loads(stored), progress)
    except ValueError:  # There is none, or it is from a newer release.
        return None
