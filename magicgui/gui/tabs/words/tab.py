"""A title, and words under it, both typed on the slide."""

from PySide6.QtWidgets import QWidget

from magicgui.core.explain import Explanation, Scene
from magicgui.core.grid import blank_grid
from magicgui.core.text import tr
from magicgui.core.work.tabs import WordsWork
from magicgui.core.work.views import View
from magicgui.gui.board.view import Board
from magicgui.gui.kit.feedback import Feedback
from magicgui.gui.slide.view import Slide
from magicgui.gui.tabs.base import Tab
from magicgui.gui.tabs.words.frames import for_slide


class WordsTab(Tab[WordsWork, View]):
    def __init__(self, feedback: Feedback) -> None:
        super().__init__(WordsWork(), View(), feedback)
        self.board = Board(tr("Slide"), Scene(blank_grid(1)))  # unseen: it takes a clicker's keys
        self.arrange(Slide(self.board), QWidget(maximumWidth=0))
        self.slide.typed.connect(self._type)
        self.begin()

    def _type(self, part: str, text: str) -> None:
        if part == "sentence":
            with self.feedback.complaining():
                self.change(WordsWork(text), amend=True)

    @property
    def own_words(self) -> dict[str, str]:
        return super().own_words | {"sentence": self.work.text}

    @property
    def is_empty(self) -> bool:
        return False

    def explain(self) -> Explanation:
        return for_slide(self.work)

    def show_work(self) -> None:
        """It has no controls."""

    def show_controls(self) -> None:
        """It has none."""
