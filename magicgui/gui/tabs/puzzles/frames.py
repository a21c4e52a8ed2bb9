"""The Puzzles tab's frames. They need no widget, so any thread may make them."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from magicgui.core.errors import Progress
from magicgui.core.explain import Explanation, Frame, Scene
from magicgui.core.explain.puzzle import hinted, on_table, solving
from magicgui.core.explain.scene import draft_scene
from magicgui.core.puzzles import KINDS, Hint, PuzzleState, state_of
from magicgui.core.text import Verbatim, tr
from magicgui.core.work.tabs import PuzzleWork
from magicgui.core.work.views import PuzzleView
from magicgui.gui.kit.results import AnyResults, AtOnce


def for_slide(work: PuzzleWork, view: PuzzleView, caption: str, results: AtOnce) -> Explanation:
    state = state_of(work.puzzle, work.draft.grid, work.found, work.said)
    return explain(work, state, view, results, caption, for_class=True)


def explain(
    work: PuzzleWork,
    state: PuzzleState,
    view: PuzzleView,
    results: AnyResults,
    caption: str,
    for_class: bool,
) -> Explanation:
    rest = frame_of(state, draft_scene(work.draft), view, caption, for_class)
    if problem := work.draft.complaint():
        rest = replace(rest, sentence=Verbatim(problem), tone="bad")
    if view.topic and offers_proof(state):
        from magicgui.core.explain.eight.deduce import only_eight

        return only_eight(sorted(state.puzzle.numbers))
    if state.finished:
        return Explanation.of(rest)
    return hinted(rest, hint_for(state, view, results), view.hidden)


def to_the_end(
    work: PuzzleWork, view: PuzzleView, caption: str
) -> Callable[[Progress], Iterator[Frame]]:
    """Every hint that is left, as a class would see it."""

    def frame(at: PuzzleState) -> Frame:
        return frame_of(at, Scene(at.grid), view, caption, for_class=True)

    state = state_of(work.puzzle, work.draft.grid, work.found, work.said)
    return partial(solving, state, frame, view)


def offers_proof(state: PuzzleState) -> bool:
    """That the eight on a full shelf are all that there are."""
    return bool(state.puzzle.order == 3 and state.collection and state.collection.is_complete)


def hint_for(state: PuzzleState, view: PuzzleView, results: AnyResults) -> Hint | None:
    wanted = view.step and not (state.finished or view.topic)
    return results.get("hint", state.hint, tr("Thinking")) if wanted else None


def frame_of(
    state: PuzzleState, typed: Scene, view: PuzzleView, caption: str, for_class: bool
) -> Frame:
    """A class has no side panel to give the rule. Under a caption, the target is a title."""
    frame = on_table(state, typed, view)
    if for_class and state.untouched:
        frame = replace(frame, sentence=KINDS[state.puzzle.kind].instruction)
    return replace(frame, titles=(frame.question,)) if caption else frame
