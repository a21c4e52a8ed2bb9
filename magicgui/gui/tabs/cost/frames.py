"""The Forming cost tab's frames. They need no widget, so any thread may make them."""

from contextlib import closing
from dataclasses import replace
from functools import partial

import numpy as np

from magicgui.core.draft import Draft
from magicgui.core.errors import Progress
from magicgui.core.explain import Explanation, Frame, cost
from magicgui.core.explain.eight import (
    backtracking,
    branch_and_bound,
    brute_force,
    compare,
    deduce,
    one_square,
    permutations,
)
from magicgui.core.explain.scene import draft_scene
from magicgui.core.grid import Cell, Grid, as_grid, in_cell
from magicgui.core.nearest import LISTED_ORDERS, Nearest, Ranking, entry_problem, ranking
from magicgui.core.nearest.search import process
from magicgui.core.text import Verbatim, tr
from magicgui.core.work.tabs import GridWork
from magicgui.core.work.views import INSIDE, ONLY_EIGHT, CostView, View
from magicgui.formats.listings import read_listing
from magicgui.gui.code.tools import chosen_listing
from magicgui.gui.kit.results import AnyResults, AtOnce

TITLES = {
    "everything": brute_force.TITLE,
    "early": backtracking.TITLE,
    "compare": compare.TITLE,
    "bound": branch_and_bound.TITLE,
    "one-square": one_square.TITLE,
    ONLY_EIGHT: deduce.TITLE,
}
PROGRAM_OF = {"everything": "forming-cost", "early": "backtracking"} | dict.fromkeys(
    INSIDE, "forming-cost"
)
TOPICS = (*TITLES, *INSIDE)

_searched: set[str] = set()  # the chapters whose search has been run, and is cached


def for_slide(work: GridWork, view: CostView, caption: str, results: AtOnce) -> Explanation:
    asked = question(work.draft)
    found: Ranking | Nearest | None = None
    if asked.tone != "bad" and work.order in LISTED_ORDERS:
        found = ranking(as_grid(work.draft.grid.tolist()))
    elif asked.tone != "bad" and results.for_answers:
        with closing(process.searching(as_grid(work.draft.grid.tolist()))) as answers:
            for better in answers:
                found = better
                results.progress(0)
    return explain(asked, view, found, results, brief=True)


def question(draft: Draft) -> Frame:
    """Its tone is bad if the grid has no cost, and its sentence then says why."""
    grid = draft.grid
    every = {(r, c): entry_problem(grid.item(r, c)) for r, c in np.ndindex(grid.shape)}
    problems = {cell: problem for cell, problem in every.items() if problem}
    notes = {cell: _note(grid, cell) for cell in problems}
    asked = cost.question(draft_scene(draft, dict.fromkeys(problems, "fault"), notes))
    if not problems:
        return asked
    why = draft.complaint() or str(in_cell(*min(problems.items())))
    return replace(asked, sentence=Verbatim(why), tone="bad")


def _note(grid: Grid, cell: Cell) -> str:
    if (value := grid.item(cell)) is None:
        return tr("blank")
    return tr("not whole") if value.denominator > 1 else tr("too big")


def explain(
    asked: Frame,
    view: CostView,
    found: Ranking | Nearest | None,
    results: AnyResults,
    *,
    brief: bool,
    searching: bool = False,
) -> Explanation:
    if asked.tone == "bad" or not asked.scene:
        return Explanation.of(asked)
    if asked.scene.order == 3 and view.topic in TOPICS:
        return _chapter(as_grid(asked.scene.grid), view, results)
    if isinstance(found, Ranking):
        return cost.ranked(asked, found, view, brief)
    return cost.searched(asked, found, searching, brief) if found else cost.unknown(asked, asked)


def _chapter(grid: Grid, view: View, results: AnyResults) -> Explanation:
    """Of where the eight come from. Each is made when it is first opened."""
    topic, program = view.topic, PROGRAM_OF.get(view.topic)
    inner = topic in INSIDE
    listing = chosen_listing(program, inner=inner) if program and view.code else None
    python = read_listing(program or PROGRAM_OF["everything"], inner=inner)
    run = None
    if topic == "early" and listing and (topic in _searched or isinstance(results, AtOnce)):
        run = results.get("run", partial(backtracking.program_run, python))

    def make(progress: Progress) -> Explanation:
        told = {
            "everything": lambda: brute_force.brute_force(grid, python, listing),
            "early": lambda: backtracking.backtracking(listing, run or ()),
            "bound": lambda: branch_and_bound.branch_and_bound(grid),
            "compare": compare.compare,
            INSIDE[0]: lambda: permutations.arranging(3, python, listing),
            INSIDE[1]: lambda: permutations.arranging(9, python, listing),
            "one-square": one_square.one_square,
            ONLY_EIGHT: deduce.only_eight,
        }[topic]()
        _searched.add(topic)
        return told

    quick = inner or (topic in _searched and topic != "bound")  # That one is of this grid.
    made = results.get((topic, listing, bool(run)), make, quick=quick)
    return made or Explanation.of(Frame(TITLES[topic], None))
