"""Where the eight come from: each chapter's explanation, made when it is first opened."""

from magicgui.core.errors import Progress
from magicgui.core.explain import Explanation, Frame
from magicgui.core.explain.eight import compare, give_up_early, one_square, try_everything
from magicgui.core.grid import Grid
from magicgui.core.work.views import View
from magicgui.formats.listings import read_listing
from magicgui.gui.code.tools import chosen_listing
from magicgui.gui.kit.results import Results

TITLES = {
    "everything": try_everything.TITLE,
    "early": give_up_early.TITLE,
    "compare": compare.TITLE,
    "one-square": one_square.TITLE,
}
PROGRAM_OF = {"everything": "forming-cost", "early": "backtracking"}

_searched: set[str] = set()  # the chapters whose search has been run, and is cached


def chapter(grid: Grid, view: View, results: Results) -> Explanation:
    topic, program = view.topic, PROGRAM_OF.get(view.topic)
    listing = chosen_listing(program) if program and view.code else None
    python = read_listing(program or PROGRAM_OF["everything"])
    run = None
    if topic == "early" and listing and topic in _searched:
        run = results.get("run", lambda progress: give_up_early.lines_by_step(python, progress))

    def make(progress: Progress) -> Explanation:
        told = {
            "everything": lambda: try_everything.try_everything(grid, python, listing),
            "early": lambda: give_up_early.give_up_early(listing, run or ()),
            "compare": compare.compare,
            "one-square": one_square.one_square,
        }[topic]()
        _searched.add(topic)
        return told

    made = results.get((topic, listing, bool(run)), make, quick=topic in _searched)
    return made or Explanation.of(Frame(TITLES[topic], None))
