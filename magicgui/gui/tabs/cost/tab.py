"""The Forming cost tab's controls, and how they lead to what it shows."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

import numpy as np

from magicgui.core.draft import Draft
from magicgui.core.errors import InputError
from magicgui.core.grid import Grid, as_grid, blank_grid, in_cell
from magicgui.core.nearest import LISTED_ORDERS, MAX_COST_ORDER, MIN_COST_ORDER, prepare_search
from magicgui.core.text import tr
from magicgui.core.work.tabs import GridWork, SlideView
from magicgui.gui.board.editable import EditableBoard
from magicgui.gui.board.scene import Scene
from magicgui.gui.kit import widgets as w
from magicgui.gui.kit.feedback import Feedback
from magicgui.gui.kit.theme import is_presenting
from magicgui.gui.tabs.base import Tab
from magicgui.gui.tabs.cost import answer
from magicgui.gui.tabs.cost.answer import Answer
from magicgui.gui.tabs.cost.examples import examples, examples_menu, lesson_of
from magicgui.gui.tabs.cost.finder import CostFinder
from magicgui.gui.tabs.cost.pages import Pages
from magicgui.gui.tabs.cost.stage import AnswerStage

if TYPE_CHECKING:
    from magicgui.gui.tabs.cost.explain.page import ExplainPage

_DIFFERENCE = "|\u2060a−b|"  # The word joiner keeps a line from breaking after the bar.


def _load_explanation() -> None:
    """Half the work of a first opening, done while the button is still down."""
    import magicgui.gui.tabs.cost.explain.page  # noqa: F401


class CostTab(Tab[GridWork]):
    hideable = ("answer",)
    board: EditableBoard

    def __init__(self, feedback: Feedback) -> None:
        super().__init__(GridWork(Draft(as_grid(examples()[0].grid))), feedback)
        self._chosen: int | None = None  # the square that was clicked
        self._tried = 0  # how far the walk through the eight has come
        self._hidden_before = self.hidden
        self._hide_next = False  # The class is guessing, so the next grid starts hidden too.
        self.finder = CostFinder(feedback.job(self))

        self.order = w.spinner(
            tr("Order"), tr("The side of the grid"), MIN_COST_ORDER, MAX_COST_ORDER, 3
        )
        self.examples = w.button(tr("Examples"), tr("Grids worth showing"), None)
        self.examples.setMenu(menu := examples_menu(self, self.take, self._randomise))
        menu.triggered.connect(lambda: self.board.setFocus())
        self.heading, self.figure = w.label(role="heading"), w.label(role="huge")
        self.remark, self.rule, self.lesson = w.label(), w.label(), w.label(role="neutral")
        tip = tr("Go through the squares one by one (PageDown, PageUp)")
        self.walk = w.button(tr("Step through"), tip, partial(self.step, 1))
        tip = tr("Watch two searches find the 3×3 magic squares")
        self.eight = w.button(tr("Where do the eight come from?"), tip, self._explain)
        tip = tr("Step through the program that finds this cost")
        self.code = w.button(tr("Code"), tip, partial(self._explain, with_code=True))
        self.stop_button = w.button(
            tr("Stop"), tr("Stop and keep the best so far, or go on"), self._stop_or_resume
        )
        self.apply = w.button(
            tr("Apply"), tr("Make your grid the square shown"), self._apply, "primary"
        )
        self.clear = w.button(tr("Clear"), tr("Empty the grid"), self._clear)
        self.board = EditableBoard(tr("Your grid"), self.work.draft.grid)
        self.stage = AnswerStage(self.board)
        self.target, self.target_title = self.stage.target, self.stage.target_title
        self._arrange()

        self.order.valueChanged.connect(self._reorder)
        self.edit_on(self.board, GridWork)
        for button in (self.eight, self.code):
            button.pressed.connect(_load_explanation)
        self.finder.updated.connect(self.refresh)
        self.stage.candidates.chosen.connect(self._choose)
        self.show_work()

    def _arrange(self) -> None:
        side = w.side_panel(
            w.row(w.named(tr("&Order"), self.order), self.order, self.examples),
            self.heading,
            self.figure,
            self.remark,
            self.rule,
            self.stop_button,
            self.eight,
            self.code,
            self.walk,
            self.lesson,
            w.STRETCH,
            w.hidden_when_presenting(self.apply, self.clear),
        )
        self._pages = Pages(side, self.stage.layout, self.board)
        self.arrange(side, self._pages.layout)

    def take(self, grid: Grid) -> None:
        if not MIN_COST_ORDER <= len(grid) <= MAX_COST_ORDER:
            raise InputError(
                tr(
                    "Forming cost takes orders {least} to {most}, but this grid's is {order}.",
                    least=MIN_COST_ORDER,
                    most=MAX_COST_ORDER,
                    order=len(grid),
                )
            )
        self.board.clearSelection()
        if self._hide_next and "answer" not in self.hidden:
            self.hiding_toggled.emit("answer")
        self.change(GridWork(Draft(grid)))

    def _reorder(self, order: int) -> None:
        if order != self.board.scene.order:
            if order > 3:  # Order 5 is the next click.
                prepare_search()
            self._randomise()

    def _randomise(self) -> None:
        n = self.order.value()
        self.take(np.random.default_rng().integers(1, n * n + 1, (n, n)))

    def _clear(self) -> None:
        self.take(blank_grid(self.order.value()))
        self.board.go_to((0, 0))
        self.board.setFocus()

    def _apply(self) -> None:
        if self.stage.shown.square is not None:
            self.change(GridWork(Draft(as_grid(self.stage.shown.square))))

    def show_work(self) -> None:
        self._close_page()
        self.board.set_draft(draft := self.work.draft)
        self.finder.forget()
        self._chosen, self._tried = None, 0
        problems = answer.unusable_cells(draft.grid)
        notes = {cell: answer.cell_note(draft.grid, cell) for cell in problems}
        scene = self.board.draft_scene(dict.fromkeys(problems, "fault"), notes)
        self.board.show_scene(replace(scene, margins=False, headers=False))
        self._problem = draft.complaint() or (
            str(in_cell(*min(problems.items()))) if problems else ""
        )
        n, rows = len(draft.grid), draft.grid.tolist()
        self.order.setValue(n)
        self.rule.setText(
            tr(
                "Use each of 1 to {last} once; changing a to b costs {cost}.",
                last=n * n,
                cost=_DIFFERENCE,
            )
        )
        if not problems:
            self.finder.start(as_grid(rows))
        self.refresh()

    def _choose(self, number: int) -> None:
        if "answer" in self.hidden:
            self._tried = number + 1
        else:
            self._chosen, self._tried = number, 0
        self.refresh()

    def step(self, by: int) -> None:
        if self.page:
            self.page.step(by)
        elif self.finder.ranking and self.board.scene.order == 3:
            self._chosen, self._tried = None, max(self._tried + by, 0)
            if self._tried > len(self.finder.ranking.costs):
                self._show_winner()
            self.refresh()
        elif by > 0 and self.finder.search and not self.finder.searching:
            self._explain()

    def has_step(self, by: int) -> bool:
        return self.page.has_step(by) if self.page else self._tried > 0

    def _show_winner(self) -> None:
        self._tried = 0
        if "answer" in self.hidden:
            self.hiding_toggled.emit("answer")
            self._hide_next = True

    @property
    def page(self) -> "ExplainPage | None":
        return self._pages.open

    def _explain(self, with_code: bool = False) -> None:
        from magicgui.gui.tabs.cost.explain.page import explain

        page = explain(as_grid(self.work.draft.grid), self.finder.search, self.feedback, with_code)
        page.left.connect(self._close_page)
        page.ended.connect(self._go_on_from_page)
        page.arrow_pressed.connect(self._clicked)
        self._pages.turn_to(page)
        self._pages.layout.insertWidget(0, self.slide_caption)

    def _go_on_from_page(self) -> None:
        self._close_page()
        if self.finder.ranking:
            self._tried = 0
            self.step(1)

    def _close_page(self) -> None:
        if self.page:
            self._pages.turn_to(None)
            self._side.insertWidget(0, self.slide_caption)

    def slide_view(self) -> SlideView:
        return self.page.view() if self.page else {"tried": self._tried}

    def show_view(self, view: SlideView) -> None:
        if not self.finder.ranking or self.board.scene.order != 3:
            return
        if "chapter" in view:
            self._explain()
        if self.page:
            self.page.show_view(view)
        elif type(tried := view.get("tried")) is int and 0 <= tried <= 8:
            self._tried = tried
            self.refresh()

    def stop(self) -> bool:
        if self.page and not is_presenting(self):
            self._close_page()
            return True
        searching = self.finder.searching
        self.finder.stop()
        return searching

    def _stop_or_resume(self) -> None:
        if not self.stop():
            self.finder.start(as_grid(self.work.draft.grid))
            self.refresh()

    def _answer(self) -> Answer:
        ranking, search = self.finder.ranking, self.finder.search
        hidden = "answer" in self.hidden
        if self._problem:
            return Answer(figure="–")
        if ranking and self.board.scene.order == 3 and (self._tried or hidden):
            return answer.walked(ranking, self._tried)
        if hidden:
            return answer.GUESS
        if ranking:
            return answer.ranked(ranking, self._chosen)
        return answer.searched(search, self.finder.searching) if search else Answer(figure="…")

    @property
    def scenes(self) -> list[Scene]:
        if self.page and self.page.chapter.scene:
            return [self.page.chapter.scene]
        return [self.board.scene] + [self.target.scene] * (self.stage.shown.square is not None)

    def refresh(self) -> None:
        if self.hidden != self._hidden_before:  # Hiding or revealing ends a walk.
            self._hidden_before, self._chosen, self._tried = self.hidden, None, 0
            self._hide_next = is_presenting(self)
        shown = self._answer()
        n, finder = self.board.scene.order, self.finder
        self.heading.setText(str(shown.heading))
        w.tell(self.figure, shown.figure, "huge" if len(shown.figure) < 7 else "large")
        w.tell(
            self.remark,
            self._problem or str(shown.remark or ""),
            "bad" if self._problem else "text",
        )
        w.tell(
            self.lesson,
            "" if self._tried or shown.square is None else lesson_of(self.work.draft.grid),
        )
        self.stage.show(self.work.draft.grid, shown, finder)
        self.apply.setEnabled(shown.square is not None)
        listed = n == 3 and not self._problem
        walking = listed and bool(self._tried or "answer" in self.hidden)
        self.walk.setVisible(walking or bool(finder.search and not finder.searching))
        for button in (self.eight, self.code):
            button.setVisible(listed)
        captions = {0: tr("Step through"), 8: tr("Show the winner")}
        self.walk.setText(captions.get(self._tried, tr("Next square")))
        proven = bool(finder.search and finder.search.proven)
        self.stop_button.setVisible(n not in LISTED_ORDERS and not self._problem and not proven)
        self.stop_button.setText(tr("Stop") if finder.searching else tr("Keep going"))
