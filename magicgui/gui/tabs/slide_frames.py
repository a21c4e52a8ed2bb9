"""The frames of a lesson's slide that is not on show: for thumbnails, paper and the teacher."""

from dataclasses import replace

from magicgui.core.errors import InputError
from magicgui.core.explain import Explanation, Frame
from magicgui.core.work.lesson import LessonSlide
from magicgui.core.work.tabs import GridWork, PuzzleWork
from magicgui.core.work.views import LAST
from magicgui.gui.kit.results import AtOnce
from magicgui.gui.tabs import SLIDE_KINDS


def first_frame(slide: LessonSlide, results: AtOnce) -> Frame:
    """As a class first sees it."""
    return _shown(slide, _explanation(slide, results))


def question_and_answer(slide: LessonSlide, results: AtOnce) -> tuple[Frame, Frame | None]:
    """The slide with nothing given away, and how it ends. Words alone have no answer."""
    work, view = slide.work, replace(slide.view, hidden=True, tapped=())
    if isinstance(work, PuzzleWork):
        return _puzzle_and_solution(slide, work, results)
    if isinstance(work, GridWork):
        work = replace(work, draft=work.asked, solved=None)
    asked = replace(slide, work=work, view=view)
    told = _explanation(asked, results)
    begins_again = view.topic == "working" or told.answer_waits
    start = view.at(0) if begins_again else told.hiding(view, True)
    question = _shown(replace(asked, view=start), told)
    if slide.tab == "check" and not view.topic and _has_blanks(question):
        told = _explanation(replace(asked, view=replace(view, topic="working")), results)
    if not (told.last or (told.rest.reveals and told.rest.scene)):
        return question, None
    end = replace(view.at(None if told.rest.reveals and not view.topic else LAST), hidden=False)
    return question, _shown(replace(asked, view=end), told)


def _puzzle_and_solution(
    slide: LessonSlide, work: PuzzleWork, results: AtOnce
) -> tuple[Frame, Frame]:
    """It is not hidden, since its total may be part of the question."""
    from magicgui.core.puzzles import state_of

    fresh, solved = PuzzleWork.unsolved(work.puzzle), state_of(work.puzzle).solved()
    asked = replace(slide, work=fresh, view=slide.view.at(0))
    answered = replace(asked, work=fresh.as_in(solved))
    return first_frame(asked, results), first_frame(answered, results)


def _has_blanks(frame: Frame) -> bool:
    return bool(frame.scene and frame.scene.report and frame.scene.report.verdict == "unfinished")


def _explanation(slide: LessonSlide, results: AtOnce) -> Explanation:
    """As on its tab, working that cannot be given leaves the grid at rest."""
    for_slide = SLIDE_KINDS[slide.tab].module("frames").for_slide
    try:
        told: Explanation = for_slide(slide.work, slide.view, slide.caption, results)
    except InputError:
        at_rest = replace(slide.view, topic="", code=False).for_new_work()
        told = for_slide(slide.work, at_rest, slide.caption, results)
    return told


def _shown(slide: LessonSlide, told: Explanation) -> Frame:
    return told.frame_of(slide.view).shown(slide.view, slide.caption, on_slide=True)
