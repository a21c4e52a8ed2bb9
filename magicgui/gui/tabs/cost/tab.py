"""The Forming cost tab's controls, and how they lead to what it shows."""

from dataclasses import replace
from functools import partial

import numpy as np
from PySide6.QtWidgets import QBoxLayout, QMenu, QWidget

from magicgui.core.draft import Draft
from magicgui.core.errors import InputError
from magicgui.core.explain import Explanation, cost
from magicgui.core.grid import Grid, as_grid, blank_grid
from magicgui.core.nearest import LISTED_ORDERS, MAX_COST_ORDER, MIN_COST_ORDER
from magicgui.core.nearest.search import process
from magicgui.core.text import tr
from magicgui.core.work.tabs import GridWork
from magicgui.core.work.views import CHAPTERS, INSIDE, LAST, CostView
from magicgui.gui.board.editable import EditableBoard
from magicgui.gui.kit import widgets as w
from magicgui.gui.kit.feedback import Feedback
from magicgui.gui.slide.view import Slide
from magicgui.gui.tabs.base import Tab
from magicgui.gui.tabs.cost import frames
from magicgui.gui.tabs.cost.answer import Answer
from magicgui.gui.tabs.cost.examples import examples, examples_menu, lesson_of
from magicgui.gui.tabs.cost.finder import CostFinder
from magicgui.gui.tabs.cost.frames import PROGRAM_OF, TITLES, TOPICS

_DIFFERENCE = "|\u2060a−b|"  # The word joiner keeps a line from breaking after the bar.


class CostTab(Tab[GridWork, CostView]):
    board: EditableBoard

    def __init__(self, feedback: Feedback) -> None:
        super().__init__(GridWork(Draft(as_grid(examples()[0].grid))), CostView(), feedback)
        self.finder, self.answer = CostFinder(feedback.job(self)), Answer()
        self.board = EditableBoard(tr("Your grid"), self.work.draft.grid)
        self.arrange(Slide(self.board), self._make_side(), self.answer, self._make_bar())
        self.order.valueChanged.connect(self._reorder)
        self.edit_on(self.board, GridWork)
        self.finder.updated.connect(self.refresh)
        self.slide.square_picked.connect(self._choose)
        self.begin()

    def _make_side(self) -> QWidget:
        self.order = w.spinner(
            tr("Order"), tr("The side of the grid"), MIN_COST_ORDER, MAX_COST_ORDER, 3
        )
        self.examples = w.button(tr("Examples"), tr("Grids worth showing"), None)
        self.examples.setMenu(menu := examples_menu(self, self.take, self._randomise))
        menu.triggered.connect(lambda: self.board.setFocus())
        self.rule = w.label()
        self._typing_hint = w.label(
            tr("Type over your grid. Space goes to the next cell."), "muted"
        )
        tip = tr("Watch searches find the 3×3 magic squares")
        self.eight = w.button(
            tr("Where do the eight come from?"), tip, partial(self._open, CHAPTERS[0])
        )
        self.stop_button = w.button(
            tr("Stop"), tr("Stop and keep the best so far, or go on"), self._stop_or_resume
        )
        self.apply = w.button(tr("Apply"), tr("Make your grid the square shown"), self._apply)
        self.clear = w.button(tr("Clear"), tr("Empty the grid"), self._clear)
        return w.side_panel(
            w.row(w.named(tr("&Order"), self.order), self.order, self.examples),
            self.answer,
            self.rule,
            self._typing_hint,
            w.STRETCH,
            self.stop_button,
            self.eight,
            w.row(self.apply, self.clear, equal=True),
        )

    def _make_bar(self) -> QBoxLayout:
        back = w.button(
            tr("‹ Your grid"), tr("Back to your grid and its cost"), partial(self._open, "", None)
        )
        self._titles = {
            key: w.toggle(str(title), "", lambda _, key=key: self._open(key))  # type: ignore[misc]
            for key, title in TITLES.items()
            if key != CHAPTERS[-1]
        }
        more = w.button(tr("More"), tr("Other things to show with the eight"), None, "menu")
        more.setMenu(menu := QMenu(more))
        menu.addAction(str(TITLES[CHAPTERS[-1]]), partial(self._open, CHAPTERS[-1]))
        menu.addAction(tr("Take the cheapest"), partial(self._open, "", 1))
        tip = tr("See how permutations() makes the arrangements, first of three numbers")
        self._step_into = w.toggle(
            tr("Step into"), tip, lambda on: self._open(INSIDE[0] if on else CHAPTERS[0])
        )
        self.player.add_toggle(self._step_into)
        return w.row(back, w.STRETCH, *self._titles.values(), more)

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
        self.change(GridWork(Draft(grid)))

    def _reorder(self, order: int) -> None:
        if order != self.work.order:
            if order > 3:  # Order 5 is the next click.
                process.prepare()
            self._randomise()

    def _randomise(self) -> None:
        n = self.order.value()
        self.take(np.random.default_rng().integers(1, n * n + 1, (n, n)))

    def _clear(self) -> None:
        if not self.work.draft.is_empty:
            self.take(blank_grid(self.order.value()))
        self.board.go_to((0, 0))
        self.board.setFocus()

    @property
    def _square(self) -> Grid | None:
        """The one that is on show beside the grid."""
        second = self.frame.second
        return second.grid if second and second.grid.item(0) is not None else None

    def _apply(self) -> None:
        if self._square is not None:
            self.change(GridWork(Draft(as_grid(self._square))))

    def show_work(self) -> None:
        draft, n = self.work.draft, self.work.order
        self.board.set_draft(draft)
        self.finder.forget()
        self._asked = frames.question(draft)
        self._problem = self._asked.tone == "bad"
        self.order.setValue(n)
        rule = tr(
            "Use each of 1 to {last} once; changing a to b costs {cost}.",
            last=n * n,
            cost=_DIFFERENCE,
        )
        self.rule.setText(rule)
        if not self._problem:
            self.finder.start(as_grid(draft.grid.tolist()))

    @property
    def _has_eight(self) -> bool:
        return self.work.order == 3 and not self._problem

    @property
    def _chapter(self) -> str:
        return self.view.topic if self._has_eight and self.view.topic in TOPICS else ""

    def explain(self) -> Explanation:
        finder, brief = self.finder, self.for_class
        found = finder.ranking or finder.search
        return frames.explain(
            self._asked, self.view, found, self.results, brief=brief, searching=finder.searching
        )

    def show_controls(self) -> None:
        finder, usable = self.finder, not self._problem
        self.answer.follow(finder, usable, lesson_of(self.work.draft.grid))
        self.board.table.editable = self.frame.second is not None and not self._chapter
        self._typing_hint.setVisible(self.board.table.editable)
        self.apply.setEnabled(self._square is not None)
        self.eight.setVisible(self._has_eight)
        proven = bool(finder.search and finder.search.proven)
        self.stop_button.setVisible(self.work.order not in LISTED_ORDERS and usable and not proven)
        self.stop_button.setText(tr("Stop") if finder.searching else tr("Keep going"))
        chapter = CHAPTERS[0] if self._chapter in INSIDE else self._chapter
        for key, button in self._titles.items():
            button.setChecked(key == chapter)
        self._step_into.setVisible(chapter == CHAPTERS[0])
        self._step_into.setChecked(self._chapter in INSIDE)

    @property
    def is_wide(self) -> bool:
        return bool(self._chapter)

    @property
    def offers_steps(self) -> bool:
        has_proof = bool(self.finder.search and self.explanation.count)
        return has_proof or bool(self._chapter) or super().offers_steps

    @property
    def offers_code(self) -> bool:
        return self._chapter in PROGRAM_OF if self._chapter else self._has_eight

    @property
    def manual_page(self) -> str:
        return "forming-cost"

    @property
    def waiting(self) -> bool:
        return self.finder.busy or super().waiting

    def _choose(self, number: int) -> None:
        if self.frame.reveals:
            self.look(chosen=number)
        else:
            tried = cost.in_turn(self.view)[: self.view.step or 0]
            guessed = (*(each for each in tried if each != number), number)
            self.look(guessed=guessed, step=len(guessed))

    def _open(self, topic: str, step: int | None = 0) -> None:
        self.player.pause()
        self.board.setFocus()
        code = self.view.code and bool(topic and self._chapter)
        self.move_to(replace(self.view.at(step), topic=topic, code=code))

    def move_to(self, view: CostView) -> None:
        if view.code and not view.topic:  # The first chapter's program is the one that finds it.
            view = replace(view.at(0), topic=CHAPTERS[0])
        super().move_to(view)

    def view_beyond(self, by: int) -> CostView | None:
        """One chapter leads to the next. The proof by reasoning stands apart."""
        topics = (*INSIDE, CHAPTERS[0]) if self._chapter in INSIDE else CHAPTERS
        index = topics.index(self._chapter) + by if self._chapter in topics else -1
        if 0 <= index < len(topics):
            return replace(self.view.at(0 if by > 0 else LAST), topic=topics[index])
        return None

    def go_beyond(self, by: int) -> bool:
        """The last chapter, like a proof, leads back to the grid."""
        if self.teaching:
            return False
        if self._chapter:
            self._open("", 1 if by > 0 else None)
        elif self.finder.search:
            self.look(step=None, hidden=self.frame.hidden)
        return bool(self.finder.ranking or self.finder.search)

    def stop(self) -> bool:
        searching = self.finder.searching
        self.finder.stop()
        return searching or super().stop()

    def _stop_or_resume(self) -> None:
        if not self.stop():
            self.finder.start(as_grid(self.work.draft.grid))
            self.look(step=None)
