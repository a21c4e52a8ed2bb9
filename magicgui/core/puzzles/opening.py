"""Open a code: read what it tells, and solve that."""

from itertools import islice

from magicgui.core.errors import InputError, Progress, unwatched
from magicgui.core.puzzles import code
from magicgui.core.puzzles.kinds import KINDS
from magicgui.core.puzzles.levels import MOST_GENTLE_BLANKS
from magicgui.core.puzzles.puzzle import NotOneAnswer, Puzzle, run_puzzle, solved_puzzle
from magicgui.core.solve.reason import PartialSquare, graded
from magicgui.core.solve.search.listed import completions
from magicgui.core.text import tr


def from_code(text: str, progress: Progress = unwatched) -> Puzzle:
    told = code.read(text, (kind.terms for kind in KINDS.values()))
    if told.run is None:
        try:
            return solved_puzzle(told, progress)
        except NotOneAnswer:
            raise InputError(
                tr("This code spells a grid without just one solution: check each character.")
            ) from None
    clues = told.ranks(told.cells)
    if told.terms.open_ended:
        return run_puzzle(told.terms, told.level, told.run, clues)
    if found := graded(PartialSquare(told.order, clues), progress):
        level, solution = found
        gentle = level == "easy" and clues.count(0) <= MOST_GENTLE_BLANKS
        return run_puzzle(told.terms, "gentle" if gentle else level, told.run, clues, solution)
    solutions = list(islice(completions(told.order, clues, progress=progress), 2))
    if not solutions:
        raise InputError(tr("This code spells a grid with no solution: check each character."))
    if len(solutions) > 1:
        raise InputError(
            tr("This code spells a grid with more than one solution: check each character.")
        )
    return run_puzzle(told.terms, "hard", told.run, clues, solutions[0])
