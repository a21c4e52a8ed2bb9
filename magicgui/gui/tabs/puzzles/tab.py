"""Make a puzzle or open its code, and solve it on the card table with marking and hints."""

import random
from contextlib import suppress
from dataclasses import replace
from functools import partial

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu

from magicgui.core import puzzles
from magicgui.core.draft import Draft
from magicgui.core.errors import InputError, Progress
from magicgui.core.exact import as_typed
from magicgui.core.grid import Cell
from magicgui.core.puzzles import Hint, Puzzle, PuzzleState, Recipe, words
from magicgui.core.text import tr
from magicgui.core.work.tabs import PuzzleWork, SlideView
from magicgui.gui.board.scene import Mark, Scene
from magicgui.gui.kit import widgets as w
from magicgui.gui.kit.feedback import Feedback
from magicgui.gui.kit.puzzle_form import PuzzleForm
from magicgui.gui.tabs.base import Tab
from magicgui.gui.tabs.puzzles.board import CardBoard
from magicgui.gui.tabs.puzzles.fitted import FittedWords
from magicgui.gui.tabs.puzzles.shelf import Shelf
from magicgui.gui.tabs.puzzles.table import CardTable

_OPENING_CODE = "1W4C-A1E"  # Making a fresh puzzle would hold up the tab's first showing.
_FINGER = 48  # pixels
_UNLIKE = 6  # a new puzzle is unlike so many before it


class PuzzlesTab(Tab[PuzzleWork]):
    board: CardBoard

    def __init__(self, feedback: Feedback) -> None:
        super().__init__(_unsolved(puzzles.from_code(_OPENING_CODE)), feedback)
        self._hint: Hint | None = None
        self._explained = False  # the hint has gone from pointing to reasoning
        self._dealt: Puzzle | None = None  # the one whose cards are on the table
        self._recipes: dict[Puzzle, Recipe] = {}  # of those made here
        self._making, self._hinting = feedback.job(self), feedback.job(self)
        self.table = CardTable()
        self.board = self.table.board
        self._make_side()
        self.edit_on(self.board, self._with_draft)
        self.board.edited.connect(self._celebrate)
        self.table.next.clicked.connect(self._next)
        self.table.yes.clicked.connect(lambda: self._answer(True))
        self.table.no.clicked.connect(lambda: self._answer(False))
        self.show_work()

    def _make_side(self) -> None:
        self.form = PuzzleForm()
        self.new = w.button(tr("New puzzle"), tr("Make a puzzle like this"), self._make, "primary")
        self.more = w.button(tr("More"), tr("Running sums, start again, solve"), None)
        self.more.setMenu(menu := QMenu(self.more))
        self.running_sums = menu.addAction(tr("Show running sums"), self.refresh)
        self.running_sums.setCheckable(True)
        menu.addAction(tr("Start again"), self._clear)
        self.solve = menu.addAction(tr("Solve"), self._solve)
        self.rule, self.status = w.label(), FittedWords()
        self.score, self.shelf = w.label(role="heading", centred=True), Shelf()
        self.hint = w.button(
            tr("Hint"), tr("First where to look, then why (PageDown)"), self._next_hint
        )
        self.undo = w.button(
            tr("Undo"), tr("Take back the last move"), lambda: self.move_in_history(-1)
        )
        for button in (self.hint, self.undo):
            button.setStyleSheet(f"min-height: {_FINGER - 10}px;")  # not translated
        self.code_box = w.field(
            tr("Puzzle code"), tr("The code under a printed puzzle"), "", tr("Puzzle code")
        )
        self.open = w.button(tr("Open"), tr("Open the puzzle with this code"), self._open_code)
        self.open.hide()
        self.worksheet = w.button(tr("Worksheet…"), tr("Print a class set"), self.ask_for_worksheet)
        self.code = w.label(role="muted")
        self.code.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        # Below the hint button nothing changes its height, and above it the words shrink to fit.
        side = w.side_panel(
            w.hidden_when_presenting(self.form),
            first_row := w.row(self.new, self.more),
            self.rule,
            self.status,
            self.score,
            self.shelf,
            w.hidden_when_presenting(self.code),
            w.row(self.hint, self.undo, equal=True),
            w.hidden_when_presenting(w.row(self.code_box, self.open, self.worksheet)),
        )
        first_row.setStretch(0, 2)
        first_row.setStretch(1, 1)
        w.column_of(side).setStretchFactor(self.status, 1)
        w.column_of(side).setStretchFactor(self.shelf, 2)
        self.arrange(side, stage := w.column(self.table))
        stage.setContentsMargins(0, 0, 0, 0)
        self.code_box.returnPressed.connect(self._open_code)
        self.code_box.textChanged.connect(self._offer_to_open)
        self.form.submitted.connect(self._make)

    def _offer_to_open(self, code: str) -> None:
        self.open.setVisible(bool(code))
        self.worksheet.setVisible(not code)

    def _make(self) -> None:
        def made(puzzle: Puzzle) -> None:
            self._recipes[puzzle] = recipe
            self._begin(puzzle)

        with self.feedback.complaining():
            recipe, latest = self.form.choice(), [*self._recipes][-_UNLIKE:]
            others = [*(each for each in latest if each != self.work.puzzle), self.work.puzzle]
            self._making.run(partial(_another, recipe, others), made, tr("Making a puzzle"))

    def _open_code(self) -> None:
        def opened(puzzle: Puzzle) -> None:
            self.code_box.clear()
            self._begin(puzzle)

        self._making.run(partial(puzzles.from_code, self.code_box.text()), opened, tr("Opening"))

    def _begin(self, puzzle: Puzzle) -> None:
        if puzzle == self.work.puzzle:
            self._clear()  # which keeps the shelf of free play
        else:
            self.change(_unsolved(puzzle))
        if self.isVisible() and not self.form.kind.hasFocus():
            self.board.setFocus()

    def _next(self) -> None:
        collection = self._state.collection
        if not collection:
            self._make()
        elif collection.is_complete:
            self.change(_unsolved(self.work.puzzle))
        else:
            self._clear()

    @property
    def _state(self) -> PuzzleState:
        work = self.work
        return puzzles.state_of(work.puzzle, work.draft.grid, work.found, work.said)

    def _clear(self) -> None:
        self.change(replace(self.work, draft=Draft(self.work.puzzle.clues), said=None))

    def _with_draft(self, draft: Draft) -> PuzzleWork:
        return replace(self.work, draft=draft, found=self._state.with_grid(draft.grid).found)

    def _answer(self, magic: bool) -> None:
        self.change(replace(self.work, said=magic))
        self._celebrate()

    def _celebrate(self) -> None:
        if self.board.solved:
            self.table.stars.start()

    def _solve(self) -> None:
        self.board.clearSelection()
        solved = self._state.solved()
        self.change(PuzzleWork(Draft(solved.grid), solved.puzzle, solved.found, solved.said))

    def show_work(self) -> None:
        puzzle, grid = self.work.puzzle, self.work.draft.grid
        self.board.set_draft(self.work.draft)
        self._hinting.cancel()
        self.board.light_in_turn(())
        self._hint, self._explained = None, False
        if is_new := puzzle != self._dealt:
            self._dealt = puzzle
            self.table.deal(puzzles.cards(puzzle))
            self.form.show_choice(self._recipes.get(puzzle) or Recipe.like(puzzle))
        self.refresh()
        if is_new:
            blanks = ((r, c) for r, c in np.ndindex(grid.shape) if grid[r, c] is None)
            self.board.point_to(next(blanks, (0, 0)))

    def step(self, by: int) -> None:
        if by > 0 and self.hint.isEnabled():
            self._next_hint()

    def has_step(self, by: int) -> bool:
        return by > 0 and self._hint is not None and self.hint.isEnabled()

    def slide_view(self) -> SlideView:
        stage = bool(self._hint) + self._explained
        return {"running_sums": self.running_sums.isChecked(), "hint": stage}

    def show_view(self, view: SlideView) -> None:
        self.running_sums.setChecked(view.get("running_sums") is True)
        self.refresh()
        if view.get("hint") in (1, 2) and self.hint.isEnabled():
            self._find_hint(explained=view["hint"] == 2)

    def _next_hint(self) -> None:
        hint = self._hint
        if hint is None:
            self._find_hint(explained=False)
        elif not self._explained:
            self._show_hint(hint, explained=True)
        elif hint.cell:
            self.board.apply([(hint.cell, "" if hint.value is None else as_typed(hint.value))])

    def _find_hint(self, explained: bool) -> None:
        show = partial(self._show_hint, explained=explained)
        self._hinting.run(self._state.hint, show, tr("Thinking"))

    def _show_hint(self, hint: Hint | None, explained: bool) -> None:
        self._hint, self._explained = hint, explained and hint is not None
        self.board.light_in_turn(hint.in_turn if hint else ())
        if hint and hint.cell and explained:
            self.board.point_to(hint.cell)
        self.refresh()

    def refresh(self) -> None:
        state, puzzle, hint = self._state, self.work.puzzle, self._hint
        marked = "totals" not in self.hidden
        self._show_table(state, marked)
        self.rule.setText(self.say(puzzles.KINDS[puzzle.kind].instruction))
        self.code.setText(tr("Code: {code}", code=puzzle.code))
        if state.finished:
            self.status.tell(self.say(state.praise()), "good" if state.won else "neutral")
        elif hint:
            self.status.tell(self.say(hint.reasoning if self._explained else hint.pointer), "hint")
        elif problem := self.work.draft.complaint():
            self.status.tell(problem, "bad")
        elif marked and state.mistakes:
            self.status.tell(self.say(state.mistakes[0].reasoning), "bad")
        else:
            self.status.tell(self.say(state.prompt()), "neutral")
        collection = state.collection
        self.shelf.setVisible(collection is not None)
        w.tell(self.score, str(collection.score) if collection else "")
        if collection:
            self.shelf.show_squares(collection.squares, collection.on_board)
        self.hint.setText(tr("Why?") if hint else tr("Hint"))
        if hint and hint.cell and self._explained:
            self.hint.setText(tr("Take it out") if hint.value is None else tr("Fill it in"))
        self.hint.setEnabled(not (state.finished or (self._explained and hint and not hint.cell)))
        self.undo.setEnabled(self.can_move_in_history(-1))
        self.solve.setEnabled(not state.finished)

    def _show_table(self, state: PuzzleState, marked: bool) -> None:
        puzzle, grid, table = self.work.puzzle, self.work.draft.grid, self.table
        marks: dict[Cell, Mark] = {}
        if hint := self._hint:
            marks = dict.fromkeys(hint.cells, "fault" if hint.mistake else "lit")
        elif marked:
            wrong = {cell for mistake in state.mistakes for cell in mistake.cells}
            marks = dict.fromkeys(wrong - puzzle.given, "fault")
        covered = {cell: text for cell, text in puzzle.unknowns.items() if grid[cell] is not None}
        bare = {cell: text for cell, text in puzzle.unknowns.items() if cell not in covered}
        scene = self.board.draft_scene(marks, covered)
        self.board.solved = state.won
        self.board.show_scene(
            replace(
                scene,
                texts={**bare, **scene.texts},
                locked=puzzle.given,
                margins=False,
                headers=False,
            )
        )
        goes_on = state.collection and not state.collection.is_complete
        table.next.setText(tr("Find another") if goes_on else tr("Next puzzle"))
        buttons = [table.yes, table.no] if puzzle.terms.asks_yes_or_no else []
        line_marks = state.marks(self.running_sums.isChecked(), "constant" in self.hidden)
        table.show_state(
            self.say(words.target(puzzle)),
            puzzles.unused(puzzle, grid),
            line_marks if marked else {},
            [table.next] if state.finished else buttons,
        )

    @property
    def scenes(self) -> list[Scene]:
        """The grid as it stands, under its question, and with nothing round it."""
        puzzle = self.work.puzzle
        return [replace(self.board.scene, marks={}, caption=self.say(puzzle.rule))]

    def ask_for_worksheet(self) -> None:
        choice = None
        with suppress(InputError):  # Half-typed; the worksheet keeps its own.
            choice = self.form.choice()
        self.worksheet_wanted.emit(choice)


def _another(recipe: Recipe, others: list[Puzzle], progress: Progress) -> Puzzle:
    """A repeat if it must be: free play has only the one."""
    rng = random.Random()
    new = puzzles.another_puzzle(recipe, others, rng, progress)
    return new or puzzles.KINDS[recipe.kind].make(recipe, rng, progress)


def _unsolved(puzzle: Puzzle) -> PuzzleWork:
    return PuzzleWork(Draft(puzzle.clues), puzzle)
