"""The Check tab's controls, and how they lead to what the board shows."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt

from magicgui.core.check import Report, examine, examine_question
from magicgui.core.draft import Change, Draft
from magicgui.core.errors import InputError, Progress
from magicgui.core.grid import Grid, blank_grid, lines
from magicgui.core.patterns.properties import witness
from magicgui.core.patterns.transforms import Transformed
from magicgui.core.rules import NO_RULES, Rules, with_blanks
from magicgui.core.text import Paragraph, Words, tr
from magicgui.core.work.tabs import GridWork, SlideView
from magicgui.formats.limits import MAX_READ_ORDER
from magicgui.gui.board.editable import EditableBoard
from magicgui.gui.board.scene import Scene
from magicgui.gui.kit import theme
from magicgui.gui.kit import widgets as w
from magicgui.gui.kit.feedback import Feedback
from magicgui.gui.kit.jobs import QUICK_CELLS
from magicgui.gui.kit.theme import is_presenting
from magicgui.gui.tabs.base import Tab, plain_key
from magicgui.gui.tabs.check.change_form import ChangeForm
from magicgui.gui.tabs.check.findings import Findings
from magicgui.gui.tabs.check.gallery import Gallery, read_gallery
from magicgui.gui.tabs.check.maker import Maker
from magicgui.gui.tabs.check.patterns import PatternsPanel
from magicgui.gui.tabs.check.scenes import step_scene, with_answer, with_report
from magicgui.gui.tabs.check.solver import Solver, question_in

_TAP_KEYS = (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter)


class CheckTab(Tab[GridWork]):
    board: EditableBoard

    def __init__(self, feedback: Feedback) -> None:
        famous = read_gallery()
        super().__init__(GridWork(famous[0].draft), feedback)
        self._report: Report | None = None
        self._refusal = ""  # why the rules cannot judge this grid
        self._famous: Words | None = None  # what the gallery says of it
        self._about: Words | None = None  # what a change says of this grid
        self._resized: tuple[Draft, Draft] | None = None  # before a run of resizings, and after
        self._checking, self._resizing = feedback.job(self), feedback.job(self)

        self.order = w.spinner(tr("Order"), tr("The side of the grid"), 1, MAX_READ_ORDER, 3)
        self.gallery = Gallery(famous, feedback)
        self.patterns = PatternsPanel(feedback)
        self.findings = Findings()
        self.solver, self.changer = Solver(self.work, feedback), ChangeForm(self.work, feedback)
        self.maker = Maker(feedback, self.say)
        self.clear = w.button(tr("Clear"), tr("Empty the grid"), self._clear)
        self.board = EditableBoard(
            tr("Grid to check"), self.work.draft.grid, swaps=True, letters=True
        )
        self.caption = w.Caption(3, "text")
        side = w.side_panel(
            w.row(w.named(tr("&Order"), self.order), self.order, self.gallery.button),
            self.solver,
            self.findings,
            self.gallery.number,
            aside := w.column(),
            w.STRETCH,
            w.hidden_when_presenting(self.maker),
            self.changer,
            self.patterns,
            w.row(self.patterns.toggle, self.changer.toggle, w.hidden_when_presenting(self.clear)),
        )
        stage = w.column(self.board, self.caption, self.solver.player)
        self.arrange(side, stage, self.caption, moved_to=aside)

        self.gallery.chosen.connect(lambda draft: self._take_changed(Transformed(draft, NO_RULES)))
        self.patterns.changed.connect(self.refresh)
        self.board.picked.connect(self.patterns.tap)
        self.patterns.toggle.toggled.connect(self._patterns_toggled)
        self.order.valueChanged.connect(self._resize)
        self.edit_on(self.board, lambda draft: replace(self.work, draft=draft))
        self.board.selectionModel().currentChanged.connect(self._cursor_moved)
        self.board.selectionModel().selectionChanged.connect(self._cursor_moved)
        self.findings.lit.connect(self._show_board)
        self.findings.zeros_wanted.connect(self._blank_zeros)
        self.findings.products_wanted.connect(
            lambda: self._load(self.work.draft, Rules(product=True))
        )
        self.changer.toggle.clicked.connect(self.patterns.shut)
        self.changer.made.connect(self._take_changed)
        self.maker.made.connect(self._take_made)
        self.solver.proposed.connect(self._take_proposal)
        self.solver.changed.connect(self._solver_changed)
        self._checking.stopped.connect(lambda: self.findings.show_instead(tr("Not checked.")))
        self._resizing.stopped.connect(self._show_board)
        self.show_work()

    def take(self, grid: Grid) -> None:
        self._load(Draft(grid), NO_RULES)

    def _load(self, draft: Draft, rules: Rules | None = None) -> None:
        self.board.clearSelection()
        self.change(GridWork(draft, rules=rules or self.work.rules))

    def _take_made(self, made: tuple[Grid, Words]) -> None:
        self._take_changed(Transformed(Draft(made[0]), NO_RULES, made[1]))

    def _take_changed(self, changed: Transformed) -> None:
        self._load(changed.draft, changed.rules)
        self._about = changed.words
        self.refresh()
        self._focus_board()

    def _take_proposal(self, work: GridWork, amend: bool) -> None:
        new_grid = work.draft is not self.work.draft
        self.change(work, amend=amend)
        if new_grid and self.solver.solution:
            self.board.clearSelection()
            self._focus_board()

    def _patterns_toggled(self, on: bool) -> None:
        self.maker.setVisible(not on)
        if on:
            self.changer.toggle.setChecked(False)
            self.solver.stop_working()
            self.board.release_cell()
            self.board.light_line(None)

    def _solver_changed(self) -> None:
        if self.solver.working:
            self.patterns.shut()
        self.refresh()
        if self.solver.working and not self.solver.player.isAncestorOf(self.focusWidget() or self):
            self.board.release_cell()
            self._focus_board()

    def _focus_board(self) -> None:
        if self.isVisible():
            self.board.setFocus()  # so that Undo takes back the grid, not the typing

    def _blank_zeros(self) -> None:
        self._load(Draft(with_blanks(self.work.draft.grid, 0)))

    def _clear(self) -> None:
        self.take(blank_grid(self.order.value()))
        self.board.setFocus()

    def _resize(self, order: int) -> None:
        now = self.work.draft
        # Spinning down and up again brings back the cells that were cut off.
        old = self._resized[0] if self._resized and self._resized[1] is now else now

        def done(draft: Draft) -> None:
            self._resized = old, draft
            self._load(draft)

        if order != len(now.grid):
            kept: list[Change] = [((0, 0), old.grid[:order, :order])]
            kept += [(cell, text) for cell, text in old.typos.items() if max(cell) < order]
            self._resizing.run(
                lambda progress: Draft(blank_grid(order)).changed(kept, progress),
                done,
                tr("Resizing"),
                quick=order**2 <= QUICK_CELLS,
            )

    def show_work(self) -> None:
        draft = self.work.draft
        self.board.set_draft(draft)
        self.solver.follow(self.work)
        self._famous, self._about = self.gallery.about(draft), None
        self._resizing.cancel()
        self.order.setValue(self.work.order)
        # Fractions, and long numbers to test for primes, are slow from a much smaller size.
        quick = draft.grid.size <= (100 if draft.grid.dtype == object else QUICK_CELLS // 4)
        if not quick:
            self._checked((None, ""))
        self._checking.run(partial(_judge, self.work), self._checked, tr("Checking"), quick=quick)

    def _checked(self, found: tuple[Report | None, str]) -> None:
        self._report, self._refusal = found
        self.changer.follow(self.work, self._report)
        self.patterns.follow(self.work.draft.grid, self._report)
        self.refresh()

    def refresh(self) -> None:
        report, solution, draft = self._report, self.solver.solution, self.work.draft
        self._show_board()
        if self._refusal:
            self.findings.show_instead(self._refusal, "bad")
        elif solution and solution.solutions == "none":
            self.findings.show_instead(tr("No solution"), "bad")
        elif self.solver.working:
            self.findings.show_instead("")
        elif "totals" in self.hidden:
            self.findings.show_instead(tr("Is it magic? Add up the lines."))
        elif report is None:
            self.findings.show_instead(tr("Checking…"))
        else:
            self.findings.show_report(draft.grid, report, "constant" in self.hidden)
        self.findings.details.setVisible(not self.patterns.active)
        judged = report and report.verdict == "normal" and "totals" not in self.hidden
        self.gallery.number_square(draft.grid if judged else None)
        if report:
            self.solver.show_if_needed(report.verdict == "unfinished")
        self.solver.form.hide_total("constant" in self.hidden)
        self.maker.follow(draft.grid)

    def _cursor_moved(self) -> None:
        if self.findings.property_name or self.patterns.active:
            self._show_board()

    def _show_board(self) -> None:
        name, grid, words = self.findings.property_name, self.work.draft.grid, self._words()
        solution, step = self.solver.solution, self.solver.step
        scene = with_report(self.board.draft_scene(self.maker.marks(grid)), self._report)
        if solution and step:
            scene = step_scene(solution.question, step)
        elif solution and solution.square is not None and not self.solver.working:
            scene = with_answer(scene, solution)
        if self.patterns.active:
            scene, said = self.patterns.shown_on(scene)
            words = self._say_of_grid(said)
        elif name and self._report and name in self._report.properties:
            r, c = (min(index, len(grid) - 1) for index in self.board.cursor_cell)
            cells, written = witness(name, grid, (r, c))
            scene = replace(scene, marks=dict.fromkeys(cells, "lit"))
            words = f"{self.say(written)}\n" + tr("Click any other cell.")
        # A cursor would look like part of the group, so it waits until a cell is chosen.
        watching = self.patterns.collection or (self.patterns.active and not self.board.blocks())
        self.board.table.editable = not (self.solver.working or watching)
        presenting = theme.is_presenting(self)
        self.board.show_scene(self.for_the_class(scene))
        stepping = self.solver.working or (self.patterns.active and not presenting)
        w.set_role(self.caption, "caption" if stepping else "text")
        self.caption.setText(words)

    def _words(self) -> str:
        solver = self.solver
        if solver.working and not solver.player.finished:
            return self.say(solver.step.words) if solver.step else tr("Where would you begin?")
        if solver.solution:
            return self.say(solver.solution.words)
        if self._about or self._famous:
            return self._say_of_grid(Paragraph(self._about, self._famous))
        if theme.is_presenting(self):
            return ""
        return tr(
            "Type or paste any grid, or one with blanks or letters to solve.\n"
            "Drag a cell onto another to swap them."
        )

    def _say_of_grid(self, words: Words) -> str:
        """With the lines' totals hidden, a story or a group's sum would give them away."""
        return words.text(hide_total=bool(self.hidden & {"totals", "constant"}))

    @property
    def scenes(self) -> list[Scene]:
        title = self.maker.title(self.work.draft.grid)
        scene = self.board.scene
        if self.patterns.active:
            return [replace(scene, caption=self.caption.text())]
        if title:
            return [replace(scene, caption=self.say(title), headers=False, ring_repeats=False)]
        return [scene]

    def step(self, by: int) -> None:
        """Go through the working or the patterns, or else light the lines for the class to add."""
        board, turns = self.board, [None, *lines(self.work.order)]
        if self.solver.working:
            self.solver.player.step(by)
        elif self.patterns.active:
            board.release_cell()
            self.patterns.step(by)
        elif board.overflows:
            board.scroll_page(by)
        else:
            board.release_cell()
            board.light_line(turns[(turns.index(board.lit_line) + by) % len(turns)])

    def has_step(self, by: int) -> bool:
        if not self.solver.working:
            return self.patterns.has_step(by)
        return not self.solver.player.finished if by > 0 else bool(self.solver.player.done)

    def arrows_step(self) -> bool:
        return self.solver.working or super().arrows_step()

    def stop(self) -> bool:
        """While presenting, Esc is left to end the presentation, as its button says."""
        return not is_presenting(self) and (self.solver.stop_working() or self.patterns.shut())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if self.patterns.collection and plain_key(event) in _TAP_KEYS:
            self.board.go_to(self.board.cursor_cell)
            self.patterns.tap(self.board.cursor_cell)
            return True
        return super().eventFilter(watched, event)

    def slide_view(self) -> SlideView:
        if self.patterns.active:
            return self.patterns.slide_view()
        return {"step": self.solver.player.done or 0} if self.solver.working else {}

    def show_view(self, view: SlideView) -> None:
        self.patterns.show_view(view)
        if isinstance(step := view.get("step"), int):
            self.solver.start_working(step)


def _judge(work: GridWork, progress: Progress) -> tuple[Report, str]:
    """The report, and what is wrong if the text or the rules had to be left out of it."""
    try:
        return examine_question(question_in(work), progress), ""
    except InputError as error:
        return examine(work.draft.grid, None, progress), str(error)
