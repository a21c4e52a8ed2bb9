"""The Slide menu, which is there while a lesson is open."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu

from magicgui.core.text import Message, tr
from magicgui.core.work.tabs import WORDS
from magicgui.gui.window.lesson.on_tabs import SlidesOnTabs
from magicgui.gui.window.lesson.slides import Slides

_NEW_SLIDES = {
    WORDS: Message("Words: a title or a question"),
    "build": Message("Build: a magic square, step by step"),
    "cost": Message("Forming cost: the nearest magic square"),
    "check": Message("Check: a grid or a puzzle of your own"),
    "puzzles": Message("Puzzles: a ready-made card puzzle"),
}


class SlideMenu:
    def __init__(
        self, menu: QMenu, slides: Slides, on_tabs: SlidesOnTabs, add_to: Callable[..., QAction]
    ) -> None:
        self.menu, self._slides, self._on_tabs = menu, slides, on_tabs
        self.kinds, add = menu.addMenu(tr("&New slide")), partial(add_to, menu)
        for key, words in _NEW_SLIDES.items():
            add_to(self.kinds, str(words), partial(on_tabs.new, key))
        self.kinds.addSeparator()
        self._new = add_to(self.kinds, tr("Another of this kind"), on_tabs.new, "Ctrl+M")
        self.duplicate = add(tr("&Duplicate the slide"), on_tabs.duplicate, "Ctrl+D", "Ctrl+L")
        self.remove = add(tr("&Remove the slide"), on_tabs.remove)
        self._earlier = add(tr("Move it &earlier"), partial(self._shift, -1), "Ctrl+Shift+PgUp")
        self._later = add(tr("Move it &later"), partial(self._shift, 1), "Ctrl+Shift+PgDown")
        menu.addSeparator()
        self.back = add(tr("&Previous slide"), partial(on_tabs.click, -1), "Ctrl+PgUp")
        self.forward = add(tr("Ne&xt slide"), partial(on_tabs.click, 1), "Ctrl+PgDown")
        self.present = add(tr("Present from &this slide"), on_tabs.present_from_here, "Shift+F5")

    def _shift(self, by: int) -> None:
        self._slides.reorder(self._slides.index, self._slides.index + by)

    def update(self) -> None:
        slides, editing = self._slides, self._on_tabs.editing
        has_earlier, has_later = slides.index > 0, slides.index + 1 < len(slides.lesson.slides)
        self.menu.menuAction().setVisible(slides.current is not None)
        for action, enabled in [
            (self._new, editing),
            (self.duplicate, slides.current is not None),
            (self._earlier, editing and has_earlier),
            (self._later, editing and has_later),
            (self.back, has_earlier),
            (self.forward, has_later),
            (self.present, editing),
        ]:
            action.setEnabled(enabled)
