"""A construction beside its program: the right one, or one with a bug to spot."""

from dataclasses import replace
from functools import partial

import numpy as np

from magicgui.core.explain import Frame, Scene
from magicgui.core.explain.construction import construction, with_grid
from magicgui.core.explain.explanation import Explanation, Lines
from magicgui.core.explain.figures import Code
from magicgui.core.grid import blank_grid
from magicgui.core.listings.bugs import EXPLANATIONS
from magicgui.core.listings.listing import CodeLine, Listing
from magicgui.core.listings.playback import Playback, cursor
from magicgui.core.rules import with_blanks
from magicgui.core.text import Message, Paragraph, Words, listed


def program_run(rest: Frame, run: Playback, listing: Listing, by_line: bool) -> Explanation:
    plain = construction(rest, run.steps)

    def line_frame(done: int, index: int) -> Frame:
        moment = run.moments[index]
        grid = with_blanks(np.array(moment.rows), 0) if moment.rows else blank_grid(run.order)
        shown = with_grid(plain.frame(0), grid, run.line_step(done, index))
        code = Code(listing, moment)
        if shown.scene and (cell := cursor(code.state)) and max(cell) < run.order:
            shown = replace(shown, scene=replace(shown.scene, marks={cell: "changed"}))
        return replace(shown, code=code)

    def frame(done: int) -> Frame:
        if by_line and 0 < done <= len(run.steps):
            return line_frame(done, run.ends[done - 1])
        return replace(plain.frame(done), code=Code(listing, run.moment(done)))

    def lines(done: int) -> Lines:
        return [partial(line_frame, done, index) for index in run.leading_to(done)]

    return replace(plain, frame=frame, lines=lines)


def bug_hunt(
    key: str, run: Playback, listing: Listing, right: CodeLine, by_line: bool
) -> Explanation:
    """The run, then the question, and then the `right` line."""
    number = list(EXPLANATIONS).index(key) + 1
    title = Message("Bug {number}, with n = {order}", number=number, order=run.order)
    rest = Frame(title, Scene(blank_grid(run.order)), code=Code(listing))
    watched = program_run(rest, run, listing, by_line)
    end, last = watched.frame(watched.last), run.moments[-1]
    assert end.scene
    ending: Words = Message("The program ends, but the square is not magic.")
    if last.failed:
        ending = run.steps[-1].words
    elif end.scene.report and end.scene.report.blanks:
        ending = Message("The program ends, but a cell is still empty.")
    question = replace(
        end,
        scene=replace(end.scene, step=run.steps[-1] if last.failed else None),
        sentence=Paragraph(ending, Message("Which line is at fault? Click it.")),
        code=Code(listing, last._replace(changed=())),
    )
    code = right.text.strip(" {")
    mended = Message("Line {number} should be “{code}”.", number=right.number, code=code)
    answer = replace(
        question,
        sentence=Paragraph(mended, EXPLANATIONS[key]),
        code=Code(listing, last._replace(changed=()), right.mark),
    )
    opening = Message("One line of this program is wrong. Watch what it does.")
    first = replace(watched.frame(0), sentence=opening)
    own: dict[int, Frame] = {0: first, watched.last: question, watched.last + 1: answer}
    return replace(
        watched,
        rest=first,
        count=watched.last,
        answer_waits=True,
        frame=lambda step: own.get(step) or watched.frame(step),
        lines=lambda step: watched.lines(step) if step <= watched.last else (),
    )


def with_guess(frame: Frame, mark: str) -> Frame:
    """After a student has picked the line with that mark."""
    assert frame.code
    if frame.code.fault:
        yes = Paragraph(Message("Yes!"), frame.sentence)
        return replace(frame, sentence=yes, tone="good", code=replace(frame.code, spotted=True))
    numbers = [line.number for line in frame.code.listing.lines if mark and line.mark == mark]
    if frame.code.state.failed and mark == frame.code.state.mark:
        said = Message("No: it crashes there, but the fault is in an earlier line.")
    elif numbers:
        said = Message(
            "No, the fault is not in line {lines}. Try again.", lines=listed(numbers, either=True)
        )
    else:
        said = Message("No, the fault is not in that line. Which other could it be?")
    return replace(frame, sentence=said)
