"""Make a puzzle or open its code, and solve it on the card table with marking and hints."""

import random
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from functools import partial

import numpy as np
from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import QMenu, QWidget

from magicgui.core import puzzles
from magicgui.core.draft import Draft
from magicgui.core.errors import InputError, Progress
from magicgui.core.explain import Explanation, Frame, Scene
from magicgui.core.explain.puzzle import after_hint
from magicgui.core.puzzles import Hint, Puzzle, PuzzleState, Recipe
from magicgui.core.puzzles.harder import step_up
from magicgui.core.text import Plural, tr
from magicgui.core.work.tabs import PuzzleWork
from magicgui.core.work.views import ONLY_EIGHT, PuzzleView
from magicgui.gui.board.editable import EditableBoard
from magicgui.gui.kit import widgets as w
from magicgui.gui.kit.feedback import Feedback
from magicgui.gui.kit.puzzle_form import PuzzleForm
from magicgui.gui.tabs.base import Tab
from magicgui.gui.tabs.puzzles import frames
from magicgui.gui.tabs.puzzles.table import CardTable

_OPENING_CODE = "1W4C-A1E"  # Making a fresh puzzle would hold up the tab's first showing.
_FINGER = 48  # pixels
_UNLIKE = 7  # a new puzzle is unlike so many before it
_UNAIDED = 3  # puzzles in a row, after which a step up is offered


class PuzzlesTab(Tab[PuzzleWork, PuzzleView]):
    board: EditableBoard
    state: PuzzleState

    def __init__(self, feedback: Feedback) -> None:
        super().__init__(
            PuzzleWork.unsolved(puzzles.from_code(_OPENING_CODE)), PuzzleView(), feedback
        )
        self._making = feedback.job(self)
        self.table = CardTable()
        self.board = self.table.board
        self.arrange(self.table, self._make_side())
        self.edit_on(self.board, self._with_draft)
        self.board.edited.connect(lambda: self._after_move())
        self.table.sums.typed.connect(self._write_sums)
        self.table.harder.clicked.connect(self._step_up)
        self.table.next.clicked.connect(self._next)
        self.table.why.clicked.connect(lambda: self.look(topic=ONLY_EIGHT, step=0))
        self.table.yes.clicked.connect(lambda: self._play(replace(self.state, said=True)))
        self.table.no.clicked.connect(lambda: self._play(replace(self.state, said=False)))
        self._dealt: Puzzle | None = None  # the one that the form and the cursor were set for
        self.begin()

    def _make_side(self) -> QWidget:
        self.form = PuzzleForm()
        self.new = w.button(tr("New puzzle"), tr("Make a puzzle like this"), self._make, "primary")
        self.more = w.button(tr("More"), tr("Running sums, start again, solve"), None)
        self.more.setMenu(menu := QMenu(self.more))
        self.running_sums = menu.addAction(
            tr("Show running sums"), lambda: self.look(running_sums=not self.view.running_sums)
        )
        self.running_sums.setCheckable(True)
        menu.addAction(tr("Start again"), self._clear)
        self.solve = menu.addAction(tr("Solve"), lambda: self._play(self.state.solved(), False))
        self.rule = w.label()
        self.hint = w.button(
            tr("Hint"), tr("First where to look, then why (PageDown)"), partial(self.step, 1)
        )
        self.undo = w.button(tr("Undo"), tr("Take back the last move"), self._take_back)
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
        self.code_box.returnPressed.connect(self._open_code)
        self.code_box.textChanged.connect(self._offer_to_open)
        self.form.submitted.connect(self._make)
        first_row = w.row(self.new, self.more)
        first_row.setStretch(0, 2)
        first_row.setStretch(1, 1)
        return w.side_panel(
            self.form,
            first_row,
            self.rule,
            w.STRETCH,
            self.code,
            w.row(self.hint, self.undo, equal=True),
            w.row(self.code_box, self.open, self.worksheet),
        )

    def _offer_to_open(self, code: str) -> None:
        self.open.setVisible(bool(code))
        self.worksheet.setVisible(not code)

    def _make(self) -> None:
        with self.feedback.complaining():
            recipe = self.form.choice()
            latest = dict.fromkeys(work.puzzle for work in reversed(self.history.so_far))
            making = partial(_another, recipe, list(latest)[:_UNLIKE][::-1])
            self._making.run(making, partial(self._deal, recipe=recipe), tr("Making a puzzle"))

    def _open_code(self) -> None:
        def opened(puzzle: Puzzle) -> None:
            self.code_box.clear()
            self._deal(puzzle)

        self._making.run(partial(puzzles.from_code, self.code_box.text()), opened, tr("Opening"))

    def _deal(self, puzzle: Puzzle, recipe: Recipe | None = None) -> None:
        if puzzle == self.work.puzzle:
            self._clear()  # which keeps the shelf of free play
        else:
            self.change(replace(PuzzleWork.unsolved(puzzle), recipe=recipe))
        if self.isVisible() and not self.form.kind.hasFocus():
            self.board.setFocus()

    def _next(self) -> None:
        collection = self.state.collection
        if not collection:
            self._make()
        elif collection.is_complete:
            self.change(PuzzleWork.unsolved(self.work.puzzle))
        else:
            self._clear()

    def _clear(self) -> None:
        work = self.work
        if not self.state.untouched or work.draft.typos or any(work.sums):
            self.change(replace(work, draft=Draft(work.puzzle.clues), said=None, sums=()))

    def _write_sums(self, sums: tuple[str, ...], amend: bool) -> None:
        self.change(replace(self.work, sums=sums), amend=amend, view=self.view)

    @property
    def _recipe(self) -> Recipe:
        return self.work.recipe or Recipe.like(self.work.puzzle)

    def _harder(self) -> Recipe | None:
        score = self.view.score
        is_due = score.unaided >= _UNAIDED and score.recipe == self._recipe
        return step_up(self._recipe) if is_due else None

    def _step_up(self) -> None:
        self.form.show_choice(self._harder() or self._recipe)
        self._make()

    def _with_draft(self, draft: Draft) -> PuzzleWork:
        return replace(self.work, draft=draft, found=self.state.with_grid(draft.grid).found)

    def _play(self, state: PuzzleState, by_pupil: bool = True) -> None:
        self.board.clearSelection()
        self.change(self.work.as_in(state))
        self._after_move(by_pupil)

    def _take_back(self) -> None:
        """In a lesson, the window's Undo might go back to another slide."""
        self.history.move(-1)
        self.amended = False
        self.begin()

    def _after_move(self, by_pupil: bool = True) -> None:
        state = self.state
        if state.won:
            self.table.stars.start()
        if state.finished and not (state.collection or self.lesson_slide):
            won = state.won and by_pupil
            self.look(score=self.view.score.after(state.puzzle.code, self._recipe, won))

    def move_to(self, view: PuzzleView) -> None:
        if view.step and not self.lesson_slide:
            score = view.score._replace(hinted=view.score.hinted | {self.work.puzzle.code})
            view = replace(view, score=score)
        super().move_to(view)

    def show_work(self) -> None:
        work, puzzle, grid = self.work, self.work.puzzle, self.work.draft.grid
        self.state = puzzles.state_of(puzzle, grid, work.found, work.said)
        self.board.set_draft(work.draft)
        if puzzle != self._dealt:
            self._dealt = puzzle
            self.form.show_choice(self._recipe)
            self.board.show_scene(Scene(grid))
            blanks = ((r, c) for r, c in np.ndindex(grid.shape) if grid[r, c] is None)
            self.board.point_to(next(blanks, (0, 0)))

    def _hint(self) -> Hint | None:
        return frames.hint_for(self.state, self.view, self.results)

    def explain(self) -> Explanation:
        caption, for_class = self.caption, self.for_class
        return frames.explain(self.work, self.state, self.view, self.results, caption, for_class)

    def view_beyond(self, by: int) -> PuzzleView | None:
        """A full shelf leads to its proof, and is not wiped by one press too many."""
        is_due = by > 0 and self.state.finished and frames.offers_proof(self.state)
        return (
            replace(self.view.at(0), topic=ONLY_EIGHT) if is_due and not self.view.topic else None
        )

    def go_beyond(self, by: int) -> bool:
        """After the reason comes the card, and after the last the next puzzle. Back undoes."""
        if self.view.topic:
            self.show_view(self.view.for_new_work())
            return not (self.teaching and by > 0)
        if by > 0 and (hint := self._hint()):
            self._play(after_hint(self.state, hint), by_pupil=hint.cell is not None)
            return True
        collecting = self.state.collection and not self.state.collection.is_complete
        if by > 0 and (not self.teaching or (collecting and not self.slides_left)):
            self._next()
            return True
        *_, before, now = [None, *self.history.so_far]
        if undoes := by < 0 and not self.state.untouched:
            undoes = bool(before and now and before.puzzle == now.puzzle)
            undoes &= not self.lesson_slide or now is not self.lesson_slide.work
        if undoes:
            self.move_in_history(-1)
        return undoes

    def coming(self) -> tuple[PuzzleWork, PuzzleView] | None:
        if after := self.explanation.after(self.view, 1) or self.view_beyond(1):
            return self.work, after
        if hint := self._hint():
            return self.work.as_in(after_hint(self.state, hint)), self.view.at(0)
        return None

    @property
    def manual_page(self) -> str:
        return "puzzles"

    def show_controls(self) -> None:
        state, puzzle, table, hint = self.state, self.work.puzzle, self.table, self._hint()
        explained = hint is not None and (self.view.step or 0) >= 2 and self.view.line is None
        self.rule.setText(self.frame.say(puzzles.KINDS[puzzle.kind].instruction))
        self.code.setText(tr("Code: {code}", code=puzzle.code))
        self.running_sums.setChecked(self.view.running_sums)
        self.hint.setText(tr("Why?") if hint else tr("Hint"))
        if hint and self.view.line is not None:
            self.hint.setText(tr("Next line"))
        elif hint and hint.cell and explained:
            self.hint.setText(tr("Take it out") if hint.value is None else tr("Fill it in"))
            self.board.point_to(hint.cell)
        elif explained:
            self.hint.setText(tr("Solve"))
        self.hint.setEnabled(not state.finished)
        self.undo.setEnabled(self.history.can_move(-1))
        self.solve.setEnabled(not state.finished)
        self.board.shows_cursor &= bool(state.report.blanks)
        self.board.table.editable = not self.view.topic
        goes_on = state.collection and not state.collection.is_complete
        table.next.setText(tr("Find another") if goes_on else tr("Next puzzle"))
        answers = [table.yes, table.no] if puzzle.terms.asks_yes_or_no else []
        onwards = [table.next] if goes_on or not self.teaching else []  # A lesson has its own.
        onwards = [table.why, *onwards] if frames.offers_proof(state) else onwards
        onwards += [table.harder] if onwards and self._harder() else []
        table.offered = onwards if state.finished else answers
        solved = 0 if state.collection else self.view.score.solved
        score = Plural("{count} puzzle solved", "{count} puzzles solved", solved)
        table.score.setText(str(score) if solved else "")
        is_covered = state.finished or self.view.topic or self.frame.working
        wanted = {} if is_covered else state.sums_to_find
        table.sums.show_sums(wanted, self.work.sums, marks=not self.view.hidden)

    @property
    def offers_steps(self) -> bool:
        return bool(self.view.topic)  # For a hint, pupils have Hint and Undo, which are larger.

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if w.plain_key(event) in w.ENTER_KEYS and self.table.next.isVisible():
            self._next()
            return True
        return super().eventFilter(watched, event)

    @property
    def scenes(self) -> list[Scene]:
        """The grid as it stands, under its question, and with nothing round it."""
        (scene,), rule = super().scenes, self.frame.say(self.work.puzzle.rule)
        return [replace(scene, marks={}, cards={}, margins=False, headers=False, caption=rule)]

    def frames_to_export(self) -> Callable[[Progress], Iterable[Frame]]:
        if self.view.topic:
            return super().frames_to_export()
        return frames.to_the_end(self.work, self.view, self.caption)

    def ask_for_worksheet(self) -> None:
        choice = None
        with suppress(InputError):  # Half-typed; the worksheet keeps its own.
            choice = self.form.choice()
        self.worksheet_wanted.emit(choice)


def _another(recipe: Recipe, others: list[Puzzle], progress: Progress) -> Puzzle:
    """A repeat if it must be: free play has only the one."""
    rng = random.Random()
    solved = {puzzle.answers for puzzle in others}
    new = puzzles.another_puzzle(recipe, others, rng, progress, lambda p: p.answers in solved)
    return new or puzzles.KINDS[recipe.kind].make(recipe, rng, progress)
