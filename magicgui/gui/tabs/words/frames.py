"""The one frame of a slide of words."""

from magicgui.core.explain import Explanation, Frame
from magicgui.core.text import Paragraph, Verbatim
from magicgui.core.work.tabs import WordsWork


def for_slide(work: WordsWork, *_: object) -> Explanation:
    frame = Frame(Paragraph(), None, Verbatim(work.text), words_alone=True, reveals=True)
    return Explanation.of(frame)
