"""A grid from another tab, made into a puzzle before it is shown."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from magicgui.core.draft import Draft
from magicgui.core.errors import InputError
from magicgui.core.puzzles import Puzzle
from magicgui.core.puzzles.sheet.own import puzzle_asking
from magicgui.core.rules import Question, Rules
from magicgui.core.text import tr
from magicgui.core.work.tabs import PuzzleWork
from magicgui.gui.export.worksheet.own_grid import OwnGridDialog
from magicgui.gui.kit.dialogs import open_once
from magicgui.gui.kit.jobs import Job


def make_puzzle(
    window: QWidget, job: Job, draft: Draft, rules: Rules, then: Callable[[PuzzleWork], object]
) -> None:
    """If the grid has no blanks, the teacher is asked to choose some."""

    def use(puzzle: Puzzle) -> None:
        then(PuzzleWork.unsolved(puzzle))

    draft.refuse_typos(letters=True)
    if draft.typos:
        raise InputError(tr("A puzzle of your own has numbers and blanks, but no letters."))
    if None in (cells := draft.grid.ravel().tolist()):
        job.run(partial(puzzle_asking, Question(draft.grid, rules)), use, tr("Solving"))
    else:
        open_once(OwnGridDialog(window, cells, set(), None, tr("Make the puzzle"), use))
