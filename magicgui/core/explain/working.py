"""A question's answer on its grid, and the working that leads to it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

import numpy as np

from magicgui.core.check import examine_question
from magicgui.core.explain import Explanation, Frame
from magicgui.core.explain.scene import Mark, Scene, draft_scene
from magicgui.core.grid import Cell
from magicgui.core.rules import Question
from magicgui.core.text import Message, tr

if TYPE_CHECKING:
    from magicgui.core.solve import Solution
    from magicgui.core.solve.working import WorkedStep

MISSING = Message("What is missing?")


def with_answer(scene: Scene, solution: "Solution") -> Scene:
    """The cells that the solver filled are marked, and keep their letters as small print."""
    question = solution.question
    forced = solution.forced if solution.solutions == "many" else frozenset()
    blanks = [(r, c) for r, c in np.ndindex(question.grid.shape) if question.grid[r, c] is None]
    if solution.expressions:
        found = (cell for cell in blanks if cell not in question.unknowns)
        return replace(scene, marks=dict.fromkeys(found, "changed"))
    marks: dict[Cell, Mark] = {cell: "lit" if cell in forced else "changed" for cell in blanks}
    notes = dict.fromkeys(forced, tr("forced")) | _letters(question)
    return replace(scene, marks=marks, notes=notes, ring_repeats=solution.listed is None)


def working(rest: Frame, solution: "Solution", steps: "Sequence[WorkedStep]") -> Explanation:
    if not (steps and rest.scene):
        return Explanation.of(replace(rest, sentence=solution.words, reveals=True))
    numbers = [number for number in steps[-1].numbers if number is not None]
    asked = replace(rest.scene, running_sums=False, ring_repeats=False, sized_for=numbers)
    first = Frame(MISSING, asked, Message("Where would you begin?"))

    def frame(done: int) -> Frame:
        if not done:
            return first
        step = steps[min(done, len(steps)) - 1]
        scene = replace(_step_scene(solution.question, step), sized_for=numbers)
        if done > len(steps) and solution.expressions and (shown := solution.shown):
            report = examine_question(Question(shown.grid, unknowns=shown.typos))
            scene = replace(draft_scene(shown, letters=True), report=report, sized_for=numbers)
        if done > len(steps):
            return Frame(MISSING, replace(scene, marks={}), solution.words, reveals=True)
        return Frame(MISSING, scene, step.words)

    return Explanation(first, len(steps), frame)


def _step_scene(question: Question, step: "WorkedStep") -> Scene:
    grid, order = step.grid, question.order
    texts = {cell: written.compact for cell, written in step.expressions.items()}
    marks: dict[Cell, Mark] = {cell: "lit" for line in step.lines for cell in line.cells(order)}
    if step.cell:
        marks[step.cell] = "changed"
    notes = {cell: text for cell, text in _letters(question).items() if cell not in texts}
    if any(number and number.denominator > 1 for number in step.numbers):
        notes = {}  # A stacked fraction needs the whole cell.
    report = examine_question(Question(grid, question.rules._replace(total=step.total), texts))
    return Scene(grid, report, texts=texts, marks=marks, notes=notes)


def _letters(question: Question) -> dict[Cell, str]:
    return {divmod(spot, question.order): found.compact for spot, found in question.algebra.items()}
