"""A lesson: slides, each a tab as it stood."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from magicgui.core.errors import InputError
from magicgui.core.text import tr
from magicgui.core.work.tabs import Work
from magicgui.core.work.views import View

if TYPE_CHECKING:
    from magicgui.core.puzzles.sheet import Sheet

MAX_SLIDES = 200
MAX_SLIDE_ORDER = 50
MAX_CAPTION = 200


@dataclass(frozen=True, eq=False)
class LessonSlide:
    tab: str
    work: Work
    view: View
    caption: str = ""


@dataclass(frozen=True)
class Lesson:
    slides: tuple[LessonSlide, ...] = ()
    worksheet: "Sheet | None" = None
    single: bool = False  # one saved tab, such as a puzzle, which opens beside any lesson

    def __post_init__(self) -> None:
        require_within_lesson_limits([slide.work.order for slide in self.slides])


def require_within_lesson_limits(orders: list[int]) -> None:
    if len(orders) > MAX_SLIDES:
        raise InputError(tr("A lesson holds up to {limit} slides.", limit=MAX_SLIDES))
    if max(orders, default=0) > MAX_SLIDE_ORDER:
        raise InputError(tr("A slide holds a grid up to order {limit}.", limit=MAX_SLIDE_ORDER))
