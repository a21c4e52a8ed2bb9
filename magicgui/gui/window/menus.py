"""Every command, with its keys and its place in the menus.

No key has Ctrl+Alt or a bracket: on many keyboards Ctrl+Alt is AltGr, which types the brackets.
"""

import json
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QListWidget, QMainWindow, QMenu

from magicgui.core.text import tr, translated
from magicgui.core.work.tabs import PuzzleWork
from magicgui.formats.assets import asset
from magicgui.gui.export.clipboard import Clipboard
from magicgui.gui.export.files import Files
from magicgui.gui.kit.dialogs import open_once
from magicgui.gui.kit.feedback import Feedback
from magicgui.gui.kit.theme import THEMES
from magicgui.gui.tabs import TABS
from magicgui.gui.window.appearance import Appearance
from magicgui.gui.window.language_menu import LanguageMenu
from magicgui.gui.window.lesson.file import LessonFile
from magicgui.gui.window.lesson.menu import SlideMenu
from magicgui.gui.window.lesson.on_tabs import SlidesOnTabs
from magicgui.gui.window.lesson.slides import Slides
from magicgui.gui.window.presenter import Presenter
from magicgui.gui.window.tab_stack import TabStack

_Keys = QKeySequence.StandardKey


@dataclass(eq=False)
class Menus:
    window: QMainWindow
    stack: TabStack
    files: Files
    clipboard: Clipboard
    slides: Slides
    on_tabs: SlidesOnTabs
    lesson_file: LessonFile
    presenter: Presenter
    appearance: Appearance
    feedback: Feedback
    after_update: Callable[[], None] = lambda: None

    def __post_init__(self) -> None:
        bar = self.window.menuBar()
        self._file(bar.addMenu(tr("&File")))
        self._edit(bar.addMenu(tr("&Edit")))
        self.slide = SlideMenu(bar.addMenu(tr("Sli&de")), self.slides, self.on_tabs, self._add)
        self._view(bar.addMenu(tr("&View")))
        add = partial(self._add, bar.addMenu(tr("&Help")))
        add(
            tr("&Manual"),
            lambda: self._show_manual(self.stack.tab.manual_page),
            _Keys.HelpContents,
            "F1",
        )
        add(tr("&Keys and rules"), partial(self._show_manual, ""), "Ctrl+F1")
        add(tr("&About Magic Squares"), self._show_about)

    def _add(
        self, menu: QMenu, text: str, slot: Callable[[], object], *keys: _Keys | str
    ) -> QAction:
        action = menu.addAction(text, self.feedback.guarded(slot))
        bound = [
            QKeySequence.keyBindings(k) if isinstance(k, _Keys) else [QKeySequence(k)] for k in keys
        ]
        # A key that is listed twice would be ambiguous, and do nothing.
        action.setShortcuts(list({key.toString(): key for each in bound for key in each}.values()))
        if keys:
            self.window.addAction(action)  # so that it works with the menu bar hidden
        return action

    def _file(self, menu: QMenu) -> None:
        files, stack, add = self.files, self.stack, partial(self._add, menu)
        file = self.lesson_file
        add(tr("&Open…"), files.ask_to_open, _Keys.Open)
        self.recent = menu.addMenu(tr("Open &recent"))
        menu.aboutToShow.connect(self._list_recent)
        self.save = add(tr("&Save…"), self._save, _Keys.Save)
        save_as = add(tr("Save the lesson &as…"), file.save_as, "Ctrl+Shift+S")
        page = add(tr("Save t&he lesson as a web page…"), self._save_as_page)
        grid = add(tr("Export the &grid…"), self._save_the_grid)
        picture = add(
            tr("&Export a picture…"), lambda: files.export_picture(stack.tab.scenes), "Ctrl+E"
        )
        self._steps = add(tr("Export s&teps…"), self._export_steps)
        self._printing = add(tr("&Print…"), self._print, _Keys.Print)
        self._need_a_grid = [grid, picture]
        menu.addSeparator()
        add(tr("&New lesson"), file.new, "Ctrl+N")
        self._begin_lesson = add(tr("&Begin a lesson with this"), self.on_tabs.duplicate, "Ctrl+L")
        examples = menu.addMenu(tr("Example &lessons"))
        examples.aboutToShow.connect(partial(self._list_examples, examples))
        self._need_a_lesson = [save_as, page, grid, add(tr("&Close the lesson"), file.close)]
        menu.addSeparator()
        add(tr("&Mark a folder…"), files.ask_to_mark)
        add(tr("Programming ass&ignment…"), self._show_assignment)
        add(tr("&Worksheet…"), lambda: stack.tab.ask_for_worksheet(), "Ctrl+Shift+P")
        menu.addSeparator()
        add(tr("&Quit"), self.window.close, "Ctrl+Q").setMenuRole(QAction.MenuRole.QuitRole)

    def _edit(self, menu: QMenu) -> None:
        stack, add = self.stack, partial(self._add, menu)
        self.undo = add(tr("&Undo"), lambda: stack.tab.move_in_history(-1), _Keys.Undo)
        self.redo = add(
            tr("&Redo"), lambda: stack.tab.move_in_history(1), _Keys.Redo, "Ctrl+Y", "Ctrl+Shift+Z"
        )
        menu.addSeparator()
        self._copying = add(tr("&Copy"), self._copy, _Keys.Copy)
        self.copy_as = menu.addMenu(tr("Copy &as"))
        self.copy_as.aboutToShow.connect(self._list_formats)
        add(tr("&Paste"), self._paste, _Keys.Paste)
        add(tr("Select a&ll"), lambda: stack.board.selectAll(), _Keys.SelectAll)
        menu.addSeparator()
        send, self.send = menu.addMenu(tr("&Send to")), {}
        for number, (key, kind) in enumerate(TABS.items(), 1):
            if kind.orders:
                carry = partial(stack.send_to, key)
                self.send[key] = self._add(send, str(kind.title), carry, f"Shift+F{number}")
                self.send[key].setIconText(tr("Send to {tab}", tab=kind.title))
        self._need_a_grid += [self.copy_as.menuAction(), send.menuAction()]

    def _view(self, menu: QMenu) -> None:
        stack, add = self.stack, partial(self._add, menu)
        # On a Mac, F11 shows the desktop, and the full-screen key is Control-Command-F.
        keys = ("F5", "F11", _Keys.FullScreen)
        self.present = add(tr("&Presenter mode"), self.presenter.toggle, *keys)
        self.hide = add(tr("&Hide the answers"), self._toggle_hidden, "Ctrl+T")
        menu.addSeparator()
        self.zoom_in = add(tr("Zoom &in"), lambda: stack.board.zoom_by(1.4), _Keys.ZoomIn, "Ctrl+=")
        self.zoom_out = add(tr("Zoom &out"), lambda: stack.board.zoom_by(1 / 1.4), _Keys.ZoomOut)
        self.fit = add(tr("&Fit the whole square"), lambda: stack.board.zoom_to_fit(), "Ctrl+0")
        self.numbers = add(
            tr("Zoom to the &numbers"), lambda: stack.board.zoom_to_numbers(), "Ctrl+9"
        )
        menu.addSeparator()
        self.larger = add(tr("&Larger text"), partial(self.appearance.resize_text, 1), "F8")
        self.smaller = add(tr("&Smaller text"), partial(self.appearance.resize_text, -1), "F7")
        submenu, group = menu.addMenu(tr("&Theme")), QActionGroup(menu)
        themes = {
            key: group.addAction(
                self._add(submenu, str(name), partial(self.appearance.set_theme, key))
            )
            for key, name in THEMES.items()
        }
        submenu.aboutToShow.connect(lambda: themes[self.appearance.theme].setChecked(True))
        for action in (self.present, self.hide, *themes.values()):
            action.setCheckable(True)
        self.languages = LanguageMenu(menu)
        menu.addMenu(self.languages)
        menu.addSeparator()
        for number, (key, kind) in enumerate(TABS.items(), 1):
            add(str(kind.title), partial(stack.show_tab, key), f"Ctrl+{number}")

    def update(self) -> None:
        """Offer what applies to the tab in view."""
        stack, tab = self.stack, self.stack.tab
        self.undo.setEnabled(tab.can_move_in_history(-1))
        self.redo.setEnabled(tab.can_move_in_history(1))
        for action in self._need_a_grid:
            action.setEnabled(tab.has_grid)
        self._steps.setEnabled(not tab.is_empty)
        for key, action in self.send.items():
            fits = tab.has_grid and tab.board.scene.order in TABS[key].orders
            action.setEnabled(fits and key != stack.key)
        self.hide.setChecked(tab.is_hiding)
        self.present.setChecked(self.presenter.active)
        has_lesson = self.slides.current is not None
        for action in self._need_a_lesson:
            action.setVisible(has_lesson)
        self._copying.setEnabled(has_lesson or tab.has_grid)
        self._begin_lesson.setVisible(not has_lesson)
        for action, alone, in_lesson in [
            (self.save, tr("&Save…"), tr("&Save the lesson")),
            (self._printing, tr("&Print…"), tr("&Print the lesson, or save a PDF…")),
        ]:
            action.setText(in_lesson if has_lesson else alone)
            action.setEnabled(has_lesson or tab.has_grid)
        self.slide.update()
        self.after_update()

    def _show_manual(self, page: str) -> None:
        from magicgui.gui.window.manual import Manual  # Start-up does not need it.

        open_once(Manual(self.window, page))

    def _show_assignment(self) -> None:
        from magicgui.gui.window.reading.assignment import AssignmentDialog

        # It is kept, so that closing it loses no marks.
        (self.window.findChild(AssignmentDialog) or AssignmentDialog(self.window)).open()

    def _show_about(self) -> None:
        from magicgui.gui.window.help import show_about

        show_about(self.window)

    def _save(self) -> None:
        (self.lesson_file.save if self.slides.current else self._save_the_grid)()

    def _print(self) -> None:
        if self.slides.current:
            from magicgui.gui.window.lesson.print_dialog import ask_to_print_lesson

            lesson, name = self.slides.lesson, self.lesson_file.name
            ask_to_print_lesson(self.window, lesson, name, self.files)
        else:
            self.files.print_picture(self.stack.tab.scenes)

    def _save_as_page(self) -> None:
        from magicgui.gui.window.lesson.print_dialog import ask_to_save_page

        ask_to_save_page(self.window, self.slides.lesson, self.lesson_file.name, self.files)

    def _save_the_grid(self) -> None:
        is_puzzle = isinstance(self.stack.tab.work, PuzzleWork)
        self.files.save(
            self.stack.board, replace(self.on_tabs.on_show(), notes="") if is_puzzle else None
        )

    def _list_examples(self, menu: QMenu) -> None:
        if menu.isEmpty():
            for name, title in json.loads(asset("lessons/titles.json").read_text("utf-8")).items():
                opening = partial(self.lesson_file.open, asset("lessons") / name, title)
                self._add(menu, translated(title), opening)

    def _toggle_hidden(self) -> None:
        self.stack.tab.hide_answers(not self.stack.tab.is_hiding)

    def _export_steps(self) -> None:
        tab = self.stack.tab
        self.files.export_steps(tab.work.order, tab.slides_to_export())

    def _copy(self, key: str | None = None) -> None:
        among_slides = isinstance(self.window.focusWidget(), QListWidget)
        if key is None and (among_slides or not self.stack.tab.has_grid):
            self.on_tabs.copy()
        elif key is None and self.stack.tab.frame.working:
            self.clipboard.copy_working(self.stack.tab.explanation, self.stack.tab.view)
        else:
            self.clipboard.copy(self.stack.board, key)

    def _paste(self) -> None:
        if not self.on_tabs.paste():
            self.clipboard.paste(self.stack.room_to_paste)

    def _list_recent(self) -> None:
        self.recent.clear()
        self.recent.setEnabled(bool(self.files.recent))
        for name in self.files.recent:
            self._add(self.recent, name.replace("&", "&&"), partial(self.files.open, Path(name)))

    def _list_formats(self) -> None:
        from magicgui.formats.write import FORMATS

        if (menu := self.copy_as).isEmpty():
            for key, kind in FORMATS.items():
                if kind.is_text:
                    self._add(menu, str(kind.label), partial(self._copy, key))
            menu.addSeparator()
            self._add(
                menu, tr("Picture"), lambda: self.clipboard.copy_picture(self.stack.tab.scenes)
            )
