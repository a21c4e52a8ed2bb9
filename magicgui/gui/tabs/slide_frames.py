"""The frames of a lesson's slide that is not on show: for thumbnails, files and the teacher."""

import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from magicgui.core.errors import InputError
from magicgui.core.explain import Explanation, Frame
from magicgui.core.work.lesson import LessonSlide
from magicgui.core.work.tabs import GridWork, PuzzleWork
from magicgui.core.work.views import LAST
from magicgui.gui.kit.results import AtOnce
from magicgui.gui.tabs import SLIDE_KINDS

_PATIENCE = 3  # seconds of solving, for a picture that nobody is waiting for


class Press(NamedTuple):
    frame: Callable[[], Frame]
    is_line: bool = False  # of code or of working, part-way through a step


def presses(slide: LessonSlide, results: AtOnce) -> list[Press]:
    """All that a clicker would show: the steps that are left, what was hidden, or the hints."""
    view, found = replace(slide.view, skip=True), list[Press]()
    if isinstance(slide.work, PuzzleWork) and not view.topic:
        hints = SLIDE_KINDS[slide.tab].module("frames").to_the_end(slide.work, view, slide.caption)
        return [
            Press(partial(frame.shown, view, slide.caption, True))
            for frame in hints(results.progress)
        ]
    told = _explanation(replace(slide, view=view), results)
    while True:
        results.progress(0)
        found.append(Press(partial(_shown, replace(slide, view=view), told), view.line is not None))
        if view.step is None and not view.hidden:
            # A grid to check or to mend stands still, until the teacher gives its answer.
            waits = slide.tab == "check" and len(found) == 1
            answer = printed_frames(slide, results)[1:] if waits else []
            return found + [Press(partial(replace, frame)) for frame in answer]
        if after := told.after(view, 1):
            view = after
        elif found[-1].frame().hidden:
            view = told.hiding(view, False)
            told = _explanation(replace(slide, view=view), results)
        else:
            return found


def first_frame(slide: LessonSlide, results: AtOnce) -> Frame:
    """As a class first sees it."""
    return _shown(slide, _explanation(slide, results))


def printed_frames(slide: LessonSlide, results: AtOnce) -> list[Frame]:
    """The slide with nothing given away; and then, if it is wanted and has one, its answer."""
    work, view = slide.work, replace(slide.view, hidden=True, tapped=())
    if isinstance(work, PuzzleWork):
        return _puzzle_and_solution(slide, work, results)[: 1 + results.for_answers]
    if isinstance(work, GridWork):
        work = replace(work, draft=work.asked, solved=None)
    asked = replace(slide, work=work, view=view)
    told = _explanation(asked, results)
    begins_again = view.topic == "working" or told.answer_waits
    start = view.at(0) if begins_again else told.hiding(view, True)
    question = _shown(replace(asked, view=start), told)
    if not results.for_answers:
        return [question]
    if slide.tab == "check" and not view.topic and _has_blanks(question):
        told = _explanation(replace(asked, view=replace(view, topic="working")), results)
    if not (told.last or (told.rest.reveals and told.rest.scene)):
        return [question]
    end = replace(view.at(None if told.rest.reveals and not view.topic else LAST), hidden=False)
    return [question, _shown(replace(asked, view=end), told)]


def _puzzle_and_solution(slide: LessonSlide, work: PuzzleWork, results: AtOnce) -> list[Frame]:
    """It is not hidden, since its total may be part of the question."""
    from magicgui.core.puzzles import state_of

    fresh, solved = PuzzleWork.unsolved(work.puzzle), state_of(work.puzzle).solved()
    asked = replace(slide, work=fresh, view=slide.view.at(0))
    answered = replace(asked, work=fresh.as_in(solved))
    return [first_frame(asked, results), first_frame(answered, results)]


def _has_blanks(frame: Frame) -> bool:
    return bool(frame.scene and frame.scene.report and frame.scene.report.verdict == "unfinished")


def _explanation(slide: LessonSlide, results: AtOnce) -> Explanation:
    """As on its tab, working that cannot be given leaves the grid at rest."""

    def impatient(share: float) -> None:
        results.progress(share)
        if time.monotonic() > deadline:
            raise InputError

    deadline = time.monotonic() + _PATIENCE
    may_be_slow = slide.view.topic == "working" and not results.for_answers
    first_try = AtOnce(impatient) if may_be_slow else results
    for_slide = SLIDE_KINDS[slide.tab].module("frames").for_slide
    try:
        told: Explanation = for_slide(slide.work, slide.view, slide.caption, first_try)
    except InputError:
        at_rest = replace(slide.view, topic="", code=False).for_new_work()
        told = for_slide(slide.work, at_rest, slide.caption, results)
    return told


def _shown(slide: LessonSlide, told: Explanation) -> Frame:
    return told.frame_of(slide.view).shown(slide.view, slide.caption, on_slide=True)
