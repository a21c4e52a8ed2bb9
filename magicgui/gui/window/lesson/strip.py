"""Under the tabs, while a lesson is edited: its slides, their buttons and the teacher's notes."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QModelIndex, QSize, Qt, QTimer
from PySide6.QtGui import QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import QFrame, QSizePolicy

from magicgui.core.text import tr
from magicgui.gui.kit import widgets as w
from magicgui.gui.kit.feedback import Feedback
from magicgui.gui.kit.text_box import TextBox
from magicgui.gui.window.lesson.menu import SlideMenu
from magicgui.gui.window.lesson.slides import Slides
from magicgui.gui.window.lesson.thumbnails import Thumbnails


class Strip(QFrame):
    def __init__(
        self,
        slides: Slides,
        menu: SlideMenu,
        feedback: Feedback,
        save: Callable[[], object],
        show_worksheet: Callable[[], object],
    ) -> None:
        super().__init__()
        self.setObjectName("strip")
        self._slides, self._feedback = slides, feedback
        self.list = Thumbnails()
        self.notes = w.described(TextBox(), tr("Notes"), tr("The class does not see these"))
        self.notes.setPlaceholderText(tr("Your notes on this slide"))
        self.notes.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        new = w.button(tr("New slide"), tr("Add a slide after this one"), None, "menu")
        new.setMenu(menu.kinds)
        duplicate = w.button(
            tr("Duplicate"), tr("Copy this slide (Ctrl+D)"), menu.duplicate.trigger
        )
        remove = w.button(
            tr("Remove"), tr("Take this slide out of the lesson"), menu.remove.trigger
        )
        saving = w.button(tr("Save"), tr("Save the lesson (Ctrl+S)"), save)
        tip = tr("The worksheet kept with this lesson")
        self.worksheet = w.button(tr("Worksheet…"), tip, show_worksheet)
        below = w.row(self.notes, w.column(self.worksheet, w.STRETCH))
        below.setStretch(0, 1)
        right = w.column(w.row(new, duplicate, remove, saving), below)
        right.setStretch(1, 1)
        right.setContentsMargins(0, 3, 0, 4)
        self.setLayout(layout := w.row(self.list, right))
        layout.setStretch(0, 2)
        layout.setStretch(1, 1)
        layout.setContentsMargins(6, 4, 8, 0)

        self.list.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.list.customContextMenuRequested.connect(
            lambda spot: menu.menu.popup(self.list.mapToGlobal(spot))
        )
        delete = QShortcut(self.list)
        delete.setContext(Qt.ShortcutContext.WidgetShortcut)
        delete.setKeys([QKeySequence(Qt.Key.Key_Delete), QKeySequence(Qt.Key.Key_Backspace)])
        delete.activated.connect(partial(self._keeping_focus, menu.remove.trigger))
        self.list.currentRowChanged.connect(
            lambda row: self._keeping_focus(partial(slides.go, row))
        )
        self.list.model().rowsMoved.connect(self._dragged)
        self.notes.typed.connect(self._type_notes)
        self.notes.finished.connect(self.list.setFocus)
        slides.changed.connect(self._show_slides)
        self._show_slides()

    def _keeping_focus(self, act: Callable[[], object]) -> None:
        act()
        self.list.setFocus()

    def _dragged(self, _: QModelIndex, row: int, __: int, ___: QModelIndex, before: int) -> None:
        # Later, since the list is still in the middle of the drop.
        reorder = partial(self._slides.reorder, row, before - (before > row))
        QTimer.singleShot(0, self, partial(self._keeping_focus, reorder))

    def _type_notes(self, notes: str) -> None:
        if slide := self._slides.current:
            with self._feedback.complaining():
                self._slides.edit(replace(slide, notes=notes), "notes")
            self._show_slides()  # What was refused leaves the box too.

    def _show_slides(self) -> None:
        lesson, slide = self._slides.lesson, self._slides.current
        self.list.show_slides(lesson.slides, self._slides.index)
        self.notes.show_text(slide.notes if slide else "")
        self.worksheet.setVisible(lesson.worksheet is not None)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Five slides are in view on the smallest screen."""
        height = min(max(round(0.145 * self.window().height()), 104), 170)
        width = min(max(self.width() // 8.2, height), 1.4 * height)
        self.list.set_card_size(QSize(int(width), height))
