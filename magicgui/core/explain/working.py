"""A question's answer on its grid, and the working that leads to it, a line to a press."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import TYPE_CHECKING

import numpy as np

from magicgui.core.check import examine_question
from magicgui.core.explain import Explanation, Frame
from magicgui.core.explain.centre import covered
from magicgui.core.explain.explanation import Lines
from magicgui.core.explain.figures import Block, Working
from magicgui.core.explain.scene import Mark, Scene, draft_scene
from magicgui.core.explain.totals import verdict
from magicgui.core.expression import equations
from magicgui.core.grid import Cell
from magicgui.core.rules import Question
from magicgui.core.text import Message, Paragraph, TellsTotal, Words, listed, tr

if TYPE_CHECKING:
    from magicgui.core.solve import Solution
    from magicgui.core.solve.working import WorkedStep

MISSING = Message("What is missing?")
_LONG_TOTAL = 6  # digits. Beside working, there is no room for longer totals.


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


def block_of(step: "WorkedStep", hidden: bool = False) -> Block:
    if step.technique == "proof" and not step.maths:  # A line is laid on the grid.
        return Block(Paragraph())
    if not step.maths:
        return Block(step.words)
    return Block(step.heading, [m.hiding(step.total) for m in step.maths] if hidden else step.maths)


@dataclass(frozen=True)
class Presses:
    """Steps of working, and what each of their lines changes in a frame."""

    steps: "Sequence[WorkedStep]"
    hidden: bool

    @cached_property
    def blocks(self) -> list[Block]:
        return [block_of(step, self.hidden) for step in self.steps]

    def count(self, index: int) -> int:
        return max(len(self.blocks[index].maths), 1)

    def shown(self, frame: Frame, index: int, lines: int) -> Frame:
        """With so many lines of that step, on the frame's own grid."""
        step, maths, scene = self.steps[index], self.blocks[index].maths[:lines], frame.scene
        assert scene
        is_whole, n = lines == self.count(index), scene.order
        cells = [cell for line in step.lines for cell in line.cells(n)]
        if maths and maths[-1].spots:
            cells = [divmod(spot, n) for spot in maths[-1].spots]
        marks: dict[Cell, Mark] = dict.fromkeys(cells, "lit")
        if step.cell:
            marks[step.cell] = "changed"
        heading = step.heading if maths or not step.result else None  # Reasons stand beside it.
        is_proof = step.technique == "proof"
        return replace(
            frame,
            scene=covered(scene, step.lines) if is_proof else replace(scene, marks=marks),
            sentence=Paragraph(
                (maths[-1].why if maths else None) or heading,
                step.result if is_whole else None,
            ),
            working=Working(self.blocks, index + 1, len(maths), hidden=self.hidden),
        )


def working(
    solution: "Solution", steps: "Sequence[WorkedStep]", hidden: bool = False
) -> Explanation:
    """There is at least one step."""
    question, presses = solution.question, Presses(steps, hidden)
    numbers = [number for number in steps[-1].numbers if number is not None]
    letters, asked = _letters(question), Frame(MISSING, None, titles=_titles(question))

    def after(done: int) -> Scene:
        grid, texts = question.grid, letters
        if done:
            grid = steps[done - 1].grid
            texts = {cell: each.compact for cell, each in steps[done - 1].expressions.items()}
        notes = {cell: text for cell, text in letters.items() if cell not in texts}
        return Scene(grid, margins=False, sized_for=numbers, texts=texts, notes=notes)

    def part_way(done: int, lines: int) -> Frame:
        scene = after(done if lines == presses.count(done - 1) else done - 1)
        return presses.shown(replace(asked, scene=scene), done - 1, lines)

    def frame(done: int) -> Frame:
        if not done:
            begin, empty = Message("Where would you begin?"), Working(presses.blocks, hidden=hidden)
            return replace(asked, scene=after(0), sentence=begin, working=empty)
        if done <= len(steps):
            return part_way(done, presses.count(done - 1))
        scene, answer = after(len(steps)), solution.expressions and solution.shown
        scene = replace(draft_scene(answer, letters=True), sized_for=numbers) if answer else scene
        report = examine_question(Question(scene.grid, question.rules, scene.texts))
        whole = Working([*map(block_of, steps)], len(steps), len(steps[-1].maths))
        checked = replace(
            scene, report=report, margins=replace(scene, report=report).total_digits <= _LONG_TOTAL
        )
        said = solution.words
        if solution.solutions == "one":
            found = equations(solution.letters)
            so = Message("So {letters}.", letters=listed(found)) if found else None
            said = Paragraph(so, verdict(report))
        return replace(asked, scene=checked, sentence=said, working=whole, reveals=True)

    def lines(done: int) -> Lines:
        count = presses.count(done - 1) if done <= len(steps) else 0
        return [partial(part_way, done, shown) for shown in range(1, count)]

    return Explanation(frame(0), len(steps), frame, lines=lines, always_by_line=True)


def _titles(question: Question) -> tuple[Words, ...]:
    """A total that is given stays over the grid, since its line scrolls away."""
    if question.rules.total is None:
        return ()
    told = Message("Each line makes {total}", total=question.rules.total)
    return (
        TellsTotal(Message("Product {total}", **told.values) if question.rules.product else told),
    )


def _letters(question: Question) -> dict[Cell, str]:
    return {divmod(spot, question.order): found.compact for spot, found in question.algebra.items()}
