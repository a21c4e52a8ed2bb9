"""The next step of a puzzle in play, or the entry that stands in its way."""

from collections.abc import Iterator, Set
from dataclasses import replace

from magicgui.core.errors import Progress, unwatched
from magicgui.core.exact import Maths, Number
from magicgui.core.grid import Cell, GridLike, Line, lines
from magicgui.core.puzzles import words
from magicgui.core.puzzles.marking import Hint, entries_of, mistakes
from magicgui.core.puzzles.puzzle import Puzzle
from magicgui.core.solve import Solution
from magicgui.core.solve.complete import square_of
from magicgui.core.solve.reason import MOST_BLANKS, PartialSquare, failure
from magicgui.core.solve.words.steps import StepWords
from magicgui.core.solve.words.working import look_at
from magicgui.core.solve.working import WorkedStep, worked
from magicgui.core.text import Message, Paragraph, TellsTotal, Words


def next_hint(puzzle: Puzzle, grid: GridLike, progress: Progress = unwatched) -> Hint | None:
    """A wrong entry if there is one, or else the simplest next step. None once it is solved."""
    progress(0)
    entries = entries_of(puzzle, grid)
    answers = {divmod(spot, puzzle.order): number for spot, number in enumerate(puzzle.answers)}
    for cell in sorted(puzzle.given):
        if entries.get(cell) != answers[cell]:
            advice = words.changed_clue(answers[cell], cell)
            return Hint(*advice, (cell,), cell, answers[cell], mistake=True)
    wrong = {cell: value for cell, value in entries.items() if value != answers[cell]}
    if broken := mistakes(puzzle, grid):
        cell = next(cell for cell in broken[0].cells if cell in wrong)
        why = words.take_out(broken[0].reasoning, wrong[cell], cell)
        return replace(broken[0], reasoning=why, cell=cell)
    if wrong:
        return _dead_end(puzzle, entries, wrong, progress)
    return _next_step(puzzle, entries, progress) if len(entries) < len(answers) else None


def last_blank_hints(puzzle: Puzzle, progress: Progress) -> Iterator[Hint]:
    """For each blank of each line: what is said when it is that line's last."""
    whole = entries_of(puzzle, puzzle.solution)
    for line in lines(puzzle.order):
        for cell in sorted({*line.cells(puzzle.order)} - puzzle.given):
            others = {at: number for at, number in whole.items() if at != cell}
            yield _next_step(puzzle, others, progress, line)


def worked_from(
    puzzle: Puzzle, known: Set[Cell], progress: Progress, first: Line | None = None
) -> Iterator[WorkedStep]:
    """The working from these cells on, without restating the total, or the centre's four lines."""
    cells = [divmod(spot, puzzle.order) for spot in range(len(puzzle.cells))]
    grid = square_of([puzzle.solution.item(cell) if cell in known else None for cell in cells])
    question = replace(puzzle.question, grid=grid)
    solution = Solution("one", question, puzzle.numbers or None, forced=frozenset(cells))
    for step in worked(solution, puzzle.solution, progress, for_pupil=True, first=first):
        if step.cell or (step.lines and step.maths) or step.technique == "algebra":
            yield step


def _next_step(
    puzzle: Puzzle, entries: dict[Cell, Number], progress: Progress, first: Line | None = None
) -> Hint:
    """The first number of the working that the pupil lacks, with the steps that lead up to it."""
    # A cell with a letter is worked out again, since that is how its letter is found.
    known, begun = entries.keys() - puzzle.unknowns.keys(), len(entries) > len(puzzle.given)
    steps: list[WorkedStep] = []
    for step in worked_from(puzzle, known, progress, first):
        if begun and step.technique == "total":  # The pupil has found it already.
            continue
        steps.append(step)
        if step.cell and step.cell not in known and step.grid[step.cell] is not None:
            if step.cell not in entries:
                break
            steps = []
    assert step.cell
    used = list(
        dict.fromkeys(line for each in steps if each.technique != "proof" for line in each.lines)
    )
    lit = {each.cell for each in steps if each.cell}.union(*(u.cells(puzzle.order) for u in used))
    look = step.pointer if step.pointer and len(steps) == 1 else look_at(used)
    if steps[0].technique == "proof":
        look = Message("Look at the centre. Four lines pass through it.")
    cells, value = tuple(sorted(lit)), puzzle.solution.item(step.cell)
    if all(line.is_brief for each in steps for line in each.maths):
        return Hint(look, Paragraph(*map(_in_a_sentence, steps)), cells, step.cell, value)
    why = Paragraph(*(each.words for each in steps))
    return Hint(look, why, cells, step.cell, value, steps=tuple(steps))


def _in_a_sentence(step: WorkedStep) -> Words:
    """Sums of whole numbers need no lines of their own, so the cards can stay in view."""
    if not step.maths:
        return step.words
    *others, last = (Maths(" ".join(line.sides)) for line in step.maths)
    sums = Message("{rest}.", rest=last)
    if others:
        sums = Message("{sum}, and {rest}.", sum=others[0], rest=last)
    result = step.result
    if step.cell and step.technique == "subtraction":
        result = Message("So {value} goes here.", value=step.grid.item(step.cell))
    return Paragraph(TellsTotal(sums, step.heading), result)


def _dead_end(
    puzzle: Puzzle, entries: dict[Cell, Number], wrong: dict[Cell, Number], progress: Progress
) -> Hint:
    """Of the wrong entries that break no rule yet, the one that is quickest to refute."""
    order, cell, why = puzzle.order, min(wrong), None
    if puzzle.run:
        # With several wrong, the pupil cannot tell which are right, so the argument leans on none.
        known = puzzle.given if len(wrong) > 1 else entries.keys() - wrong.keys()
        cells = (divmod(spot, order) for spot in range(order**2))
        ranks = puzzle.ranks(entries[at] if at in known else None for at in cells)
        position, failures = PartialSquare(order, ranks), {}
        for (r, c), rank in zip(wrong, puzzle.ranks(wrong.values()), strict=True):
            progress(0)
            if failed := failure(position.after(r * order + c, rank), most_blanks=MOST_BLANKS):
                failures[r, c] = failed
        if failures:
            cell = min(failures, key=lambda at: len(failures[at].fills))
            why = StepWords(order, puzzle.run).failure(failures[cell])
    advice = words.dead_end(wrong[cell], cell, why, from_clues=len(wrong) > 1)
    return Hint(*advice, (cell,), cell, mistake=True)
