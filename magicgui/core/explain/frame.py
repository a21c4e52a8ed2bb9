"""A frame: all that a class sees at one moment. What is hidden from it is decided here."""

from dataclasses import dataclass, field, replace
from typing import Literal

from magicgui.core.explain.figures import Code, Figure, Tree, Working
from magicgui.core.explain.scene import Scene
from magicgui.core.text import Paragraph, Verbatim, Words
from magicgui.core.work.views import View

Tone = Literal["plain", "good", "bad", "sum"]


@dataclass(frozen=True, eq=False)
class Frame:
    question: Words
    scene: Scene | None
    sentence: Words = field(default_factory=Paragraph)
    tone: Tone = "plain"  # of the sentence. A sum is set large.
    second: Scene | None = None  # a grid beside the first
    titles: tuple[Words, ...] = ()  # of the grids
    code: Code | None = None
    working: Working | None = None
    tree: Tree | None = None
    beside: Figure | None = None  # the grid, or in its place; with a tree, under the grid
    below: tuple[Figure, ...] = ()
    below_title: Words | None = None
    words_alone: bool = False  # The question is then a title, and the sentence stands under it.
    reveals: bool = False  # Nothing in it is hidden, as when it answers the question.
    hidden: bool = False  # Set by `shown`.

    def say(self, words: Words) -> str:
        """Beside code, rows and columns count from 0."""
        return words.text(self.hidden, first=0 if self.code else 1)

    def marked(self, words: Words) -> str:
        """The same, for the typesetter."""
        return words.marked(self.hidden, first=0 if self.code else 1)

    def shown(self, view: View, caption: str = "", on_slide: bool = False) -> "Frame":
        """Without what the view hides; and on a slide, with row numbers only if they are used."""
        hidden, scene = view.hidden and not self.reveals, self.scene
        if scene:
            names_a_line = self.sentence.text(hidden, 0) != self.sentence.text(hidden, 1)
            has_labels = bool(self.code or self.working)
            scene = replace(
                scene,
                hidden=hidden,
                revealed=view.tapped if scene.revealed is None else scene.revealed,
                numbered=names_a_line or has_labels or (scene.numbered and not on_slide),
                first_label=0 if self.code else 1,
            )
        question = Verbatim(caption) if caption else self.question
        return replace(self, question=question, scene=scene, hidden=hidden)
