"""A method's steps, and a pupil's turn at them."""

from collections.abc import Sequence
from dataclasses import replace

from magicgui.core.check import examine
from magicgui.core.construct.step import Step, replay
from magicgui.core.explain import Explanation, Frame
from magicgui.core.explain.scene import Mark, Scene, ghost_room
from magicgui.core.explain.totals import verdict
from magicgui.core.grid import Cell, Grid, magic_constant
from magicgui.core.text import Message
from magicgui.core.work.views import BuildView, Turn


def with_grid(frame: Frame, grid: Grid, step: Step | None) -> Frame:
    """The frame part-way through a construction."""
    assert frame.scene
    report = examine(grid, magic_constant(len(grid)))
    scene = replace(frame.scene, grid=grid, report=report, step=step)
    return replace(frame, scene=scene, sentence=step.words if step else frame.sentence)


def construction(rest: Frame, steps: Sequence[Step]) -> Explanation:
    """Of the square in that frame."""
    assert rest.scene
    n = rest.scene.order
    scene = Scene(rest.scene.grid, colouring=rest.scene.colouring, ghost_room=ghost_room(steps, n))
    start = Message(
        "Start with an empty {n}×{n} grid, for the numbers 1 to {last}.", n=n, last=n * n
    )
    empty = replace(rest, scene=scene, sentence=start)

    def frame(done: int) -> Frame:
        step = steps[done - 1] if 0 < done <= len(steps) else None
        shown = with_grid(empty, replay(n, steps[:done]), step)
        if done > len(steps) and shown.scene and shown.scene.report:
            return replace(shown, sentence=verdict(shown.scene.report))
        return shown

    return Explanation(rest, len(steps), frame)


def next_taps(steps: Sequence[Step], view: BuildView) -> list[Cell]:
    """The cells that the pupil is to find; none if it is not their turn."""
    done = view.step or 0
    return steps[done].taps if view.turn is not None and 0 <= done < len(steps) else []


def after_pick(steps: Sequence[Step], view: BuildView, cell: Cell) -> BuildView:
    if view.turn is None or not (wanted := set(next_taps(steps, view))):
        return view
    if cell not in wanted:
        return replace(view, turn=Turn(view.turn.found, missed=cell))
    if (found := view.turn.found | {cell}) != wanted:
        return replace(view, turn=Turn(found))
    return replace(view, step=(view.step or 0) + 1, turn=Turn(right=True))


def with_turn(frame: Frame, steps: Sequence[Step], view: BuildView) -> Frame:
    turn, done, taps = view.turn, view.step or 0, next_taps(steps, view)
    if turn and turn.right and done == len(steps):
        return replace(frame, sentence=Message("Yes! That was the last number."))
    if not (turn and taps and frame.scene):
        return frame
    marks: dict[Cell, Mark] = dict.fromkeys(turn.found, "changed")
    if turn.missed:
        marks[turn.missed] = "fault"
        sentence = Message("Not there. {nudge}", nudge=steps[done].nudge)
    elif turn.found:
        sentence = Message("Yes! Which number does it change places with?")
    elif len(taps) > 1 and turn.right:
        sentence = Message("Yes! Now, which two numbers change places next?")
    elif len(taps) > 1:
        sentence = Message("Your turn: which two numbers change places next?")
    elif turn.right:
        sentence = Message("Yes! Now, where does {number} go?", number=done + 1)
    else:
        sentence = Message("Your turn: where does {number} go?", number=done + 1)
    return replace(frame, scene=replace(frame.scene, marks=marks), sentence=sentence)
