"""A lesson: slides, each a tab's work and view, or words alone."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from magicgui.core.errors import InputError
from magicgui.core.text import tr
from magicgui.core.work.tabs import WORDS, GridWork, WordsWork, Work
from magicgui.core.work.views import View

if TYPE_CHECKING:
    from magicgui.core.puzzles.sheet import Sheet

MAX_SLIDES = 200
MAX_SLIDE_ORDER = 50
MAX_SLIDE_DIGITS = 400
MAX_CAPTION = 200
MAX_WORDS = 500  # in characters, as are the others
MAX_NOTES = 2000


@dataclass(frozen=True)
class LessonSlide:
    tab: str
    work: Work
    view: View
    caption: str = ""  # its question, or its title
    notes: str = ""  # for the teacher alone


BLANK_SLIDE = LessonSlide(WORDS, WordsWork(), View())


@dataclass(frozen=True)
class Lesson:
    slides: tuple[LessonSlide, ...] = ()
    worksheet: "Sheet | None" = None
    single: bool = False  # one saved tab, such as a puzzle, which opens beside any lesson
    copy_of: str = ""  # the lesson's own file, if this is the copy that is kept in case of a crash

    def __post_init__(self) -> None:
        require_slide_count(len(self.slides))

    def own_words(self, notes: bool) -> list[str]:
        """All that the teacher has typed, with or without the notes."""
        words = [each.work.text for each in self.slides if isinstance(each.work, WordsWork)]
        return words + [each.caption + (each.notes if notes else "") for each in self.slides]


def require_slide_count(count: int) -> None:
    if count > MAX_SLIDES:
        raise InputError(tr("A lesson holds up to {limit} slides.", limit=MAX_SLIDES))


def require_slide_order(order: int) -> None:
    if order > MAX_SLIDE_ORDER:
        raise InputError(tr("A slide holds a grid up to order {limit}.", limit=MAX_SLIDE_ORDER))


def within_limits(slide: LessonSlide) -> LessonSlide:
    """Editing and opening both go through here, so whatever was saved will open."""
    require_slide_work(slide.work)
    if len(slide.caption) > MAX_CAPTION:
        raise InputError(tr("A question holds up to {limit} characters.", limit=MAX_CAPTION))
    if len(slide.notes) > MAX_NOTES:
        raise InputError(tr("A slide’s notes hold up to {limit:,} characters.", limit=MAX_NOTES))
    return slide


def require_slide_work(work: Work) -> None:
    require_slide_order(work.order)
    if isinstance(work, WordsWork):
        if len(work.text) > MAX_WORDS:
            raise InputError(tr("A slide holds up to {limit} characters.", limit=MAX_WORDS))
        return
    grid = work.draft.grid if isinstance(work, GridWork) else work.square
    numbers = list(grid.flat) if grid is not None and grid.dtype == object else []
    if isinstance(work, GridWork):
        numbers += [work.rules.total, *work.rules.listed]
    limit = 10**MAX_SLIDE_DIGITS
    if any(max(abs(each.numerator), each.denominator) >= limit for each in filter(None, numbers)):
        raise InputError(
            tr("A slide holds numbers of up to {limit} digits.", limit=MAX_SLIDE_DIGITS)
        )
