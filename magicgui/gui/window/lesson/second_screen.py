"""With two screens, a lesson goes to the projector, and the laptop shows the teacher's view."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtGui import QGuiApplication, QScreen
from PySide6.QtWidgets import QMainWindow

from magicgui.core.explain import Frame
from magicgui.core.work.lesson import LessonSlide
from magicgui.gui.window.lesson.on_tabs import SlidesOnTabs
from magicgui.gui.window.lesson.slides import Slides
from magicgui.gui.window.presenter import Presenter
from magicgui.gui.window.tab_stack import TabStack

if TYPE_CHECKING:
    from magicgui.gui.window.lesson.teachers_view import TeachersView


class SecondScreen(QObject):
    def __init__(
        self,
        window: QMainWindow,
        stack: TabStack,
        slides: Slides,
        on_tabs: SlidesOnTabs,
        presenter: Presenter,
    ) -> None:
        super().__init__(window)
        self._window, self._stack, self._slides = window, stack, slides
        self._on_tabs, self._presenter = on_tabs, presenter
        self.view: TeachersView | None = None
        self._swapped = False
        self._placed: tuple[QScreen, QScreen] | None = None
        self._updating = QTimer(self, singleShot=True, interval=30)  # The class's frame goes first.
        self._updating.timeout.connect(self._update)
        presenter.projector = lambda: (self._screens() or [None])[-1]
        presenter.toggled.connect(self._place)
        slides.changed.connect(self._place)
        stack.made.connect(lambda key: stack.tabs[key].refreshed.connect(self._update_soon))
        app = QGuiApplication.instance()
        assert isinstance(app, QGuiApplication)
        for signal in (app.screenAdded, app.screenRemoved, app.primaryScreenChanged):
            signal.connect(self._follow_the_plug, Qt.ConnectionType.QueuedConnection)

    def _screens(self) -> tuple[QScreen, QScreen] | None:
        """The laptop's and the projector. One that mirrors the laptop is no second screen."""
        laptop = QGuiApplication.primaryScreen()
        every = (self._window.screen(), *QGuiApplication.screens())
        others = [each for each in every if not each.geometry().intersects(laptop.geometry())]
        if not (others and self._slides.current):
            return None
        return (others[0], laptop) if self._swapped else (laptop, others[0])

    def _follow_the_plug(self) -> None:
        self._place()
        if self._presenter.active and not self._placed:
            self._presenter.fill(self._window.screen())

    def _swap(self) -> None:
        self._swapped = not self._swapped
        self._place()

    def _place(self) -> None:
        screens = self._screens() if self._presenter.active else None
        if screens != self._placed:
            self._placed = screens
            if self.view:
                self.view.dismiss()
                self.view = None
            if screens:
                self._show(*screens)
        self._update_soon()

    def _show(self, laptop: QScreen, projector: QScreen) -> None:
        from magicgui.gui.window.lesson.teachers_view import TeachersView

        self._presenter.fill(projector)
        self.view = view = TeachersView(self._window)
        view.stepped.connect(lambda by: self._stack.tab.step(by))
        view.skip_wanted.connect(lambda: self._on_tabs.click(1))
        view.swap_wanted.connect(self._swap)
        view.left.connect(self._presenter.toggle)
        view.show_on(laptop)
        self._window.activateWindow()

    def _update_soon(self) -> None:
        if self.view and not self._updating.isActive():
            self._updating.start()

    def _update(self) -> None:
        slides, frame = self._slides, self._stack.tab.frame
        if self.view and slides.current:
            place = slides.index + 1, len(slides.lesson.slides)
            self.view.follow(frame, self.coming(), slides.current.notes, *place)

    def coming(self) -> Frame | LessonSlide | None:
        """What the next press shows. None at the end of the lesson."""
        tab, after = self._stack.tab, self._slides.index + 1
        if isinstance(coming := tab.coming(), Frame):
            return coming
        if coming:
            work, view = coming
            caption = tab.caption if view.topic == tab.view.topic else ""
            return LessonSlide(self._stack.key, work, view, caption)
        return self._on_tabs.slide_at(after) if after < len(self._slides.lesson.slides) else None
