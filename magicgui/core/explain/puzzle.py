"""A puzzle as it stands, and its next hint: where to look, why, and then the card."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

import numpy as np

from magicgui.core import puzzles
from magicgui.core.errors import Progress
from magicgui.core.explain import Explanation
from magicgui.core.explain.figures import Cards, SmallSquare, Squares
from magicgui.core.explain.frame import Frame, Tone
from magicgui.core.explain.scene import CardLook, Mark, Scene
from magicgui.core.explain.working import Presses
from magicgui.core.grid import Cell, lines
from magicgui.core.puzzles import Hint, PuzzleState, words
from magicgui.core.puzzles.play import Collection
from magicgui.core.work.views import PuzzleView

_SHELF = 8  # places for the squares found


def on_table(state: PuzzleState, typed: Scene, view: PuzzleView) -> Frame:
    """`typed` has the grid, with any text that is not a number."""
    puzzle, grid, yes_or_no = state.puzzle, state.grid, state.puzzle.terms.asks_yes_or_no
    mistakes = [] if view.hidden else state.mistakes
    wrong = _suspects(state) if mistakes else set()
    placed = [(r, c) for r, c in np.ndindex(grid.shape) if grid[r, c] is not None]
    looks: dict[Cell, CardLook] = {
        cell: "wrong" if cell in wrong else "right" if state.won else "plain"
        for cell in placed
        if cell not in puzzle.given
    }
    letters, cards = puzzle.unknowns.items(), puzzles.cards(puzzle)
    scene = replace(
        typed,
        report=state.report,
        ticks_only=not yes_or_no,  # or a line that is right might give the total away
        running_sums=view.running_sums,
        numbered=False,
        sized_for=[*cards, *(clue for clue in puzzle.cells if clue is not None)],
        texts={**{cell: text for cell, text in letters if cell not in placed}, **typed.texts},
        notes={**{cell: text for cell, text in letters if cell in placed}, **typed.notes},
        marks={**dict.fromkeys(wrong, "fault"), **typed.marks},
        cards=looks,
        locked=puzzle.given,
    )
    if not state.finished:  # Nobody has asked about a line that is all clues.
        n = puzzle.order
        scene = scene.without_totals(
            [line for line in lines(n) if {*line.cells(n)} <= puzzle.given]
        )
    left = Counter(puzzles.unused(puzzle, grid))
    in_tray = (cards[:index].count(card) < left[card] for index, card in enumerate(cards))
    tray = Cards(cards, ["plain" if there else "gone" for there in in_tray])
    frame = Frame(words.target(puzzle), scene, state.prompt(), beside=tray)
    if found := state.collection:
        frame = replace(frame, below=(_shelf(found),), below_title=found.score)
    if state.finished:
        tone: Tone = "good" if state.won else "plain"
        return replace(frame, sentence=state.praise(), tone=tone, reveals=True)
    return replace(frame, sentence=mistakes[0].reasoning, tone="bad") if mistakes else frame


def _suspects(state: PuzzleState) -> set[Cell]:
    """The cards that break a rule, but for those that the clues leave no doubt of."""
    puzzle = state.puzzle
    cells = {cell for mistake in state.mistakes for cell in mistake.cells} - puzzle.given
    return {c for c in cells if not puzzle.answers or state.grid[c] != puzzle.solution[c]}


def _shelf(found: Collection) -> Squares:
    """The latest that fit, unless an earlier one is on the board."""
    count, lit = len(found.squares), found.on_board
    first = max(min(count - _SHELF, count if lit is None else lit), 0)
    squares = [SmallSquare(*each) for each in enumerate(found.squares)]
    return Squares(squares[first : first + _SHELF], lit, _SHELF)


def hinted(rest: Frame, hint: Hint | None, hidden: bool = False) -> Explanation:
    """Until the hint is ready, its two steps show nothing new."""
    if not (hint and rest.scene):
        return Explanation.of(rest, rest, rest)
    marks: dict[Cell, Mark] = dict.fromkeys(hint.cells, "fault" if hint.mistake else "lit")
    for cell, look in rest.scene.cards.items():
        if cell in marks and look != "wrong" and cell != hint.cell:
            marks[cell] = "lit"
    cards: dict[Cell, CardLook] = {
        cell: "wrong" if marks.get(cell) == "fault" else "plain" for cell in rest.scene.cards
    }
    scene = replace(rest.scene, marks=marks, cards=cards)
    pointer = replace(rest, scene=scene, sentence=hint.pointer, tone="plain")
    if hint.cell and not hint.mistake:
        scene = replace(scene, marks=marks | {hint.cell: "changed"})
    why = replace(pointer, scene=scene, sentence=hint.reasoning)
    *before, last = _worked(why, Presses(hint.steps, hidden)) or [why]
    told = Explanation.of(rest, pointer, last)
    earlier = [partial(replace, frame) for frame in before]
    return replace(told, lines=lambda step: earlier if step == 2 else (), always_by_line=True)


def _worked(why: Frame, presses: Presses) -> list[Frame]:
    """A frame for each line. The lines take the room of the totals and the cards."""
    assert why.scene
    frames, bare = [], why.scene.without_totals(lines(why.scene.order))
    for index, step in enumerate(presses.steps):
        written = {cell: each.compact for cell, each in step.expressions.items()}
        named = {cell: text for cell, text in written.items() if why.scene.grid[cell] is None}
        own = replace(why, scene=replace(bare, texts={**named, **bare.texts}))
        frames += [presses.shown(own, index, n + 1) for n in range(presses.count(index))]
    return frames


def after_hint(state: PuzzleState, hint: Hint) -> PuzzleState:
    """With its card put in or taken out. A hint with no card leads to the answer."""
    if hint.cell is None:
        return state.solved()
    grid = state.grid.astype(object)
    grid[hint.cell] = hint.value
    return state.with_grid(grid)


def solving(
    state: PuzzleState,
    frame_of: Callable[[PuzzleState], Frame],
    view: PuzzleView,
    progress: Progress,
) -> Iterator[Frame]:
    """Every hint from here to the end; and then the other squares, if a shelf holds them all."""
    while not state.finished and (hint := state.hint(progress)):
        yield from hinted(frame_of(state), hint, view.hidden).every_frame(view)
        state = after_hint(state, hint)
    yield frame_of(state)
    while (found := state.collection) and found.possible <= _SHELF and not found.is_complete:
        yield frame_of(state := state.solved())
