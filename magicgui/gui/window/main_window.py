"""The main window: the one place where its parts are wired together."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent
from PySide6.QtWidgets import QMainWindow, QWidget

from magicgui.core.language import current_language
from magicgui.core.text import tr
from magicgui.formats.state import Settings
from magicgui.gui.export.clipboard import Clipboard
from magicgui.gui.export.files import Files
from magicgui.gui.kit import widgets as w
from magicgui.gui.kit.feedback import Feedback
from magicgui.gui.kit.jobs import Job
from magicgui.gui.kit.language import language_for, use_language
from magicgui.gui.kit.preferences import PREFERENCES
from magicgui.gui.tabs import TABS
from magicgui.gui.window.appearance import Appearance
from magicgui.gui.window.autosave import Autosave
from magicgui.gui.window.bars import Banner, StatusBar
from magicgui.gui.window.buttons import StatusButtons
from magicgui.gui.window.lesson.file import LessonFile
from magicgui.gui.window.lesson.on_tabs import SlidesOnTabs
from magicgui.gui.window.lesson.second_screen import SecondScreen
from magicgui.gui.window.lesson.slides import Slides
from magicgui.gui.window.menus import Menus
from magicgui.gui.window.presenter import Presenter
from magicgui.gui.window.reading.line import ReadingLine
from magicgui.gui.window.slide_bar import SlideBar
from magicgui.gui.window.tab_stack import TabStack
from magicgui.gui.window.worksheets import Worksheets

_FRAME = QSize(8, 32)  # room for the title bar on a small screen


class MainWindow(QMainWindow):
    replaced = Signal(object)  # by this window, in another language

    def __init__(
        self, state_folder: Path | None = None, earlier: "MainWindow | None" = None
    ) -> None:
        """With an `earlier` window, it carries on where that one stands."""
        super().__init__()
        self._state_folder = state_folder
        self.setWindowTitle(tr("Magic Squares"))
        self.setAcceptDrops(True)
        self.feedback = feedback = Feedback(self)
        self.stack = stack = TabStack(feedback)
        self.banner, self.status = Banner(feedback), StatusBar(feedback)
        self.reading_line = ReadingLine(stack, feedback)
        self._column = w.column(stack, self.reading_line, self.banner, self.status)
        self._column.setSpacing(0)
        self._column.setStretch(0, 1)
        self.setCentralWidget(w.group(self._column))
        self.presenter, self.appearance = Presenter(self, stack), Appearance(self)
        self.files = Files(self, feedback, stack.open)
        self.clipboard = Clipboard(self, feedback, self.files, stack.paste)
        self.autosave: Autosave = Autosave(
            state_folder, feedback, earlier.autosave if earlier else None
        )
        self.slides = slides = Slides(self)
        self.on_tabs = SlidesOnTabs(stack, slides, self.presenter, feedback)
        self.second_screen = SecondScreen(self, stack, slides, self.on_tabs, self.presenter)
        self.worksheets = Worksheets(self, stack, slides, feedback)
        self.lesson_file = LessonFile(self, slides, self.files, feedback)
        self.strip: QWidget | None = None
        self.slide_bar = SlideBar(stack, self.slides, self.presenter, feedback)
        self._column.addWidget(self.slide_bar)
        self.status.said.connect(self.slide_bar.say)
        self.menus = Menus(
            self,
            stack,
            self.files,
            self.clipboard,
            self.slides,
            self.on_tabs,
            self.lesson_file,
            self.presenter,
            self.appearance,
            feedback,
        )
        self.buttons = StatusButtons(self.status, self.menus)

        stack.made.connect(self._connect_tab)
        for signal in (self.presenter.toggled, stack.currentChanged):
            signal.connect(self.menus.update)
            signal.connect(self.banner.dismiss)
        for signal in (self.presenter.toggled, self.slides.changed):
            signal.connect(self._show_parts)
        self.slides.changed.connect(self.menus.update)
        self.files.was_read.connect(self.reading_line.tell_of)
        self.files.not_read.connect(self.reading_line.offer_a_choice)
        self.files.folder_chosen.connect(self.reading_line.mark)
        self.lesson_file.single_opened.connect(self.on_tabs.open_single)
        self.lesson_file.tab_needed.connect(stack.tab_for)
        self.lesson_file.strip_needed.connect(self._make_strip)
        self.lesson_file.begun.connect(self.on_tabs.begin_typing)
        self.files.lesson_chosen.connect(self.lesson_file.open)
        for signal in (self.appearance.changed, self.files.recent_changed, PREFERENCES.changed):
            signal.connect(self.autosave.save_soon)
        self.menus.languages.chosen.connect(self._change_language)
        settings = self.autosave.keep_settings(self._settings)
        if earlier:
            self._apply(earlier._settings())
            if not earlier.isMaximized():
                self.setGeometry(earlier.geometry())
            stack.take_over(earlier.stack)
            self.lesson_file.take_over(earlier.lesson_file)
            self.worksheets.take_over(earlier.worksheets)
            self.reading_line.take_over(earlier.reading_line)
        else:
            self._apply(settings)
            stack.enter_tab()
        self.lesson_file.keep_a_copy(self.autosave)
        self.menus.update()

    def _change_language(self, choice: str) -> None:
        """A widget takes its words when it is made, so a new window takes this one's place."""
        jobs = self.findChildren(Job)
        if under_way := next((job for job in jobs if job.busy and (job.writes or job.label)), None):
            under_way.after(partial(self._change_language, choice))
            self.feedback.noted.emit(tr("The language will change when this has finished."))
            return
        with self.feedback.complaining():
            language = language_for(choice)
            PREFERENCES.set("language", choice)
            if language is current_language():
                return
            self.autosave.save_now()
            use_language(language)
            window = MainWindow(self._state_folder, self)
            window.show()
            window.reading_line.bring_back_marks(self.reading_line)
            self.replaced.emit(window)
            self.hide()
            for job in jobs:
                job.shut_down()
            self.deleteLater()

    def _show_parts(self) -> None:
        self.status.setVisible(not self.stack.for_class)
        self.appearance.controls_away = self.stack.for_class
        self.appearance.settling.start()
        self.slide_bar.follow()
        if self.on_tabs.editing:
            self._make_strip()
        if self.strip:
            self.strip.setVisible(self.on_tabs.editing)

    def _make_strip(self) -> None:
        if not self.strip:
            from magicgui.gui.window.lesson.strip import Strip

            save, worksheet = self.menus.save.trigger, self.worksheets.show
            self.strip = Strip(self.slides, self.menus.slide, self.feedback, save, worksheet)
            self.strip.hide()
            self._column.insertWidget(2, self.strip)

    def _connect_tab(self, key: str) -> None:
        tab = self.stack.tabs[key]
        if key in TABS:
            self.autosave.keep_tab(key, tab)
        tab.changed.connect(self.banner.dismiss)
        tab.refreshed.connect(self.menus.update)
        tab.refreshed.connect(self.reading_line.refresh)
        tab.worksheet_wanted.connect(self.worksheets.show)
        tab.board.summed.connect(self.status.show_sum)
        tab.board.arranged.connect(self.buttons.update_zoom)

    def _settings(self) -> Settings:
        geometry = bytes(self.presenter.usual_geometry().data()).hex()
        return Settings(geometry, self.appearance.theme, self.files.recent, PREFERENCES.values)

    def _apply(self, settings: Settings) -> None:
        room = self.screen().availableGeometry().size()
        self.resize(room - _FRAME if room.height() <= 800 else room * 0.8)
        self.restoreGeometry(bytes.fromhex(settings.geometry))
        self.files.recent, PREFERENCES.values = settings.recent, settings.preferences
        self.appearance.set_theme(settings.theme)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() != Qt.Key.Key_Escape:
            super().keyPressEvent(event)
            return
        self.banner.close()
        if not (self.status.activity.stop() or self.stack.tab.stop()) and self.presenter.active:
            self.presenter.toggle()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasText():
            event.setDropAction(Qt.DropAction.CopyAction)  # A move would delete the source.
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        self.files.open_dropped(event.mimeData())

    def closeEvent(self, event: QCloseEvent) -> None:
        jobs = self.findChildren(Job)
        if writer := next((job for job in jobs if job.writes and job.busy), None):
            # If the writing fails or is stopped, the window stays open to say so.
            writer.after(self.close)
            self.feedback.noted.emit(tr("The window will close when this has finished."))
            event.ignore()
            return
        if self.lesson_file.unsaved:
            self.lesson_file.after_asking(lambda: QTimer.singleShot(0, self, self.close))
            event.ignore()
            return
        if self.second_screen.view:
            self.second_screen.view.hide()
        self.hide()
        for job in jobs:
            job.cancel()
        self.autosave.save_now()
        for job in jobs:
            job.shut_down()
