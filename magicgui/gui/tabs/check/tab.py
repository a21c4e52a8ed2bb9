"""The Check tab's controls, and how they lead to what it shows."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import QWidget

from magicgui.core.check import Report
from magicgui.core.draft import Change, Draft
from magicgui.core.explain import Explanation, Frame, Scene
from magicgui.core.explain import patterns as told
from magicgui.core.explain.totals import verdict
from magicgui.core.grid import Cell, Grid, blank_grid
from magicgui.core.patterns.groups import FOURS
from magicgui.core.patterns.properties import witness
from magicgui.core.patterns.shapes import SHAPES
from magicgui.core.patterns.transforms import Transformed
from magicgui.core.rules import Rules, with_blanks
from magicgui.core.text import Message, Paragraph, Words, tr
from magicgui.core.work.tabs import GridWork
from magicgui.core.work.views import LAST, CheckView
from magicgui.formats.limits import MAX_READ_ORDER
from magicgui.gui.board.editable import EditableBoard
from magicgui.gui.kit import widgets as w
from magicgui.gui.kit.feedback import Feedback
from magicgui.gui.kit.jobs import QUICK_CELLS
from magicgui.gui.slide.view import Slide
from magicgui.gui.tabs.base import Tab
from magicgui.gui.tabs.check import maker, patterns
from magicgui.gui.tabs.check.change_form import ChangeForm
from magicgui.gui.tabs.check.findings import Findings
from magicgui.gui.tabs.check.frames import TOPICS, Checked, judge
from magicgui.gui.tabs.check.gallery import Gallery, read_gallery
from magicgui.gui.tabs.check.solver import Solver

_PICKING_KEYS = *w.ENTER_KEYS, Qt.Key.Key_Space
_ADVICE = Message(
    "Type or paste any grid, or one with blanks or letters to solve.\n"
    "Drag a cell onto another to swap them."
)


class CheckTab(Tab[GridWork, CheckView]):
    board: EditableBoard

    def __init__(self, feedback: Feedback) -> None:
        famous = read_gallery()
        super().__init__(GridWork(famous[0].draft), CheckView(), feedback)
        self._report: Report | None = None
        self._refusal = ""  # why the rules cannot judge this grid
        self._checking, self._resizing = feedback.job(self), feedback.job(self)
        self.gallery, self.findings = Gallery(famous, feedback), Findings()
        self.patterns = patterns.PatternsPanel()
        self.solver, self.changer = Solver(self.work, feedback), ChangeForm(self.work, feedback)
        self.maker = maker.Maker(self.work, feedback)
        self.board = EditableBoard(tr("Grid to check"), self.work.draft.grid, swaps=True)
        answers = w.group(self.findings, self.gallery.number)
        self.arrange(Slide(self.board), self._make_side(answers), answers)

        self.order.valueChanged.connect(self._resize)
        self.edit_on(self.board, lambda draft: GridWork(draft, rules=self.work.rules))
        self.board.picked.connect(self._tap)
        self.board.selectionModel().currentChanged.connect(self._cursor_moved)
        self.gallery.chosen.connect(lambda draft: self._take_work(GridWork(draft)))
        self.findings.lit.connect(lambda name: self.look(property_name=name))
        self.findings.zeros_wanted.connect(
            lambda: self._load(Draft(with_blanks(self.work.draft.grid, 0)))
        )
        self.findings.products_wanted.connect(
            lambda: self._take_work(GridWork(self.work.draft, rules=Rules(product=True)))
        )
        self.patterns.wanted.connect(self._open)
        self.patterns.again.clicked.connect(lambda: self.change(replace(self.work, groups=())))
        self.changer.toggle.clicked.connect(self._shut_patterns)
        self.changer.made.connect(self._take_changed)
        self.maker.made.connect(self._take_work)
        self.solver.proposed.connect(self._take_proposal)
        self.solver.working_wanted.connect(self._toggle_working)
        self._checking.stopped.connect(self.refresh)
        self._resizing.stopped.connect(lambda: self.order.setValue(self.work.order))
        self.begin()

    def _make_side(self, answers: QWidget) -> QWidget:
        self.order = w.spinner(tr("Order"), tr("The side of the grid"), 1, MAX_READ_ORDER, 3)
        self.clear = w.button(tr("Clear"), tr("Empty the grid"), self._clear)
        return w.side_panel(
            w.row(w.named(tr("&Order"), self.order), self.order, self.gallery.button),
            self.solver,
            answers,
            w.STRETCH,
            self.maker,
            self.patterns,
            self.changer,
            w.row(self.changer.toggle, self.patterns.toggle, self.clear),
        )

    def blank_work(self) -> GridWork:
        return GridWork(Draft(blank_grid(3)))

    def take(self, grid: Grid) -> None:
        self.board.clearSelection()
        self.change(GridWork(Draft(grid)))

    def _load(self, draft: Draft, cut_from: Draft | None = None) -> None:
        self.board.clearSelection()
        self.change(GridWork(draft, rules=self.work.rules, cut_from=cut_from))

    def _take_changed(self, changed: Transformed) -> None:
        self._take_work(GridWork(changed.draft, rules=changed.rules, about=changed.words))

    def _take_work(self, work: GridWork, amend: bool = False) -> None:
        self.board.clearSelection()
        self.change(work, amend=amend)
        if self.isVisible():
            self.board.setFocus()  # so that Undo takes back the grid, not the typing

    def _take_proposal(self, work: GridWork, amend: bool) -> None:
        if work.solved:
            self._take_work(work, amend)
        else:
            self.change(work, amend=amend)

    def _clear(self) -> None:
        if not self.work.draft.is_empty or self.work.rules != Rules():
            self.take(blank_grid(self.order.value()))
        self.board.setFocus()

    def _resize(self, order: int) -> None:
        old = self.work.cut_from or self.work.draft
        if order != self.work.order:
            kept: list[Change] = [((0, 0), old.grid[:order, :order])]
            kept += [(cell, text) for cell, text in old.typos.items() if max(cell) < order]
            self._resizing.run(
                lambda progress: Draft(blank_grid(order)).changed(kept, progress),
                partial(self._load, cut_from=old),
                tr("Resizing"),
                quick=order**2 <= QUICK_CELLS,
            )

    def show_work(self) -> None:
        work, grid = self.work, self.work.draft.grid
        self.board.set_draft(work.draft)
        self.solver.follow(work)
        self.maker.follow(work)
        self._famous = self.gallery.about(work.draft)
        self._resizing.cancel()
        self.order.setValue(work.order)
        # Fractions, and long numbers to test for primes, are slow from a much smaller size.
        quick = grid.size <= (100 if grid.dtype == object else QUICK_CELLS // 4)
        self._keep_report((None, ""))
        done = self._keep_report if quick else self._checked
        self._checking.run(partial(judge, work), done, tr("Checking"), quick=quick)

    def _keep_report(self, found: tuple[Report | None, str]) -> None:
        self._report, self._refusal = report, _ = found
        self.changer.follow(self.work, report)
        normal = report and report.verdict == "normal"
        self.gallery.number_square(self.work.draft.grid if normal else None)

    def _checked(self, found: tuple[Report | None, str]) -> None:
        self._keep_report(found)
        self.refresh()

    @property
    def _known(self) -> Checked:
        return Checked(self.work, self.view, self._report, self._refusal, self.results)

    def explain(self) -> Explanation:
        return self._known.explain(self._remark(), self.for_class)

    def _remark(self) -> Words:
        report = self._report
        if self.for_class and (slide := self.lesson_slide):  # It says only what was asked.
            mended = report and report.is_right and self.work is not slide.work
            return Paragraph(verdict(report) if report and mended else None)
        if self.for_class:
            return Paragraph(self._famous)
        about = Paragraph(self.work.about, self._famous)
        if report and not self.view.hidden:
            if report.swap:
                about = Paragraph(report.swap.words)
            elif report.is_magic and not report.is_right:
                about = Paragraph(verdict(report))
        return about if about.sentences else _ADVICE

    def with_pupil(self, frame: Frame) -> Frame:
        name, report = self.view.property_name, self._report
        if self.view.topic or self.midway or not (report and name in report.properties):
            return frame
        r, c = (min(index, self.work.order - 1) for index in self.board.cursor_cell)
        cells, written = witness(name, self.work.draft.grid, (r, c))
        advised = Message("{sum}\nClick any other cell.", sum=written)
        return told.lit(frame, cells, written if self.for_class else advised)

    @property
    def manual_page(self) -> str:
        return "patterns" if self.view.topic in ("patterns", "collecting") else "homework"

    def show_controls(self) -> None:
        work, view, report = self.work, self.view, self._report
        if self._refusal or view.topic == "working":
            self.findings.show_instead("")
        elif work.solved and work.solved.solution.square is None:
            self.findings.show_instead(tr("No solution"), "bad")
        elif report is None:
            self.findings.show_instead(
                tr("Checking…") if self._checking.busy else tr("Not checked.")
            )
        else:
            self.findings.show_report(work.draft.grid, report, view.property_name)
            self.findings.details.setVisible(not view.topic)
        if report:
            self.solver.show_if_needed(report.verdict == "unfinished")
        self.solver.how.setChecked(view.topic == "working")
        self.solver.form.hide_total(self.frame.hidden)
        known = self._known
        self.patterns.follow(view, known.pattern_names(), known.pattern_key(), bool(work.groups))
        self.patterns.centre.setVisible(work.order == 3 and not work.rules.product)
        self.maker.setVisible(view.topic not in TOPICS)
        self.board.table.editable = not (
            view.topic in ("working", "collecting") or self.frame.working
        )

    @property
    def offers_steps(self) -> bool:
        return bool(self.view.topic) or super().offers_steps

    def _cursor_moved(self) -> None:
        if self.view.property_name:
            self.refresh()

    def _open(self, view: CheckView) -> None:
        self.changer.toggle.setChecked(False)
        self.player.pause()
        self.move_to(view)

    def _shut_patterns(self) -> None:
        if self.view.topic in TOPICS:
            self.look(topic="", step=None)

    def _toggle_working(self, on: bool) -> None:
        """The working is a view of the question, so an answer gives way to that."""
        work, solved = self.work, self.work.solved
        start = self.view.at(0) if self.lesson_history else self.view.at(1, 0)  # A class guesses.
        view = replace(start, topic="working", solution=solved.position if solved else 0)
        self.board.setFocus()
        if on and work.asked is not work.draft:
            self.change(GridWork(work.asked, rules=work.rules), view=view)
        else:
            self._open(view if on else replace(self.view.at(None), topic=""))

    def view_beyond(self, by: int) -> CheckView | None:
        """One shape leads on to the next. The groups of four are so many that they stand apart."""
        shapes = self._known.patterns()[0] if self.view.topic == "patterns" else {}
        keys, key = [key for key in SHAPES if key in shapes], self._known.pattern_key()
        if key in keys and 0 <= keys.index(key) + by < len(keys):
            return replace(self.view.at(0 if by > 0 else LAST), pattern=keys[keys.index(key) + by])
        return None

    def _tap(self, cell: Cell) -> None:
        work, fours = self.work, self._known.patterns()[0].get(FOURS)
        if self.view.topic != "collecting" or not fours or work.draft.grid[cell] is None:
            return
        view = replace(self.view.at(None), picked=told.after_tap(self.view.picked, cell))
        group = told.group_of(fours, view.picked)
        if group and group.cells not in work.groups:
            found = replace(work, groups=(*work.groups, group.cells))
            self.change(found, view=replace(view, is_new=True))
        else:
            self.show_view(view)

    def arrows_step(self) -> bool:
        if self.view.topic == "collecting" and not self.for_class:
            return False
        return self.view.topic == "working" or bool(self.frame.working) or super().arrows_step()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if self.view.topic == "collecting" and w.plain_key(event) in _PICKING_KEYS:
            self.board.go_to(self.board.cursor_cell)
            self._tap(self.board.cursor_cell)
            return True
        return super().eventFilter(watched, event)

    @property
    def scenes(self) -> list[Scene]:
        (scene,), frame = super().scenes, self.frame
        if self.view.topic in TOPICS:
            return [replace(scene, caption=frame.say(frame.sentence))]
        if self.work.made_for is not None and not frame.hidden:
            title = frame.say(frame.question)
            return [replace(scene, caption=title, headers=False, ring_repeats=False)]
        return [scene]
