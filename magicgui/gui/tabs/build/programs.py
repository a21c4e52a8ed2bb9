"""The Build tab's explanations that run a listing."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from magicgui.core.construct.step import Step
from magicgui.core.explain import Explanation, Frame, Scene
from magicgui.core.explain.construction import construction
from magicgui.core.explain.figures import Code
from magicgui.core.explain.program import bug_hunt, program_run
from magicgui.core.grid import blank_grid
from magicgui.core.listings.bugs import EXPLANATIONS
from magicgui.core.text import Message, tr
from magicgui.core.work.views import BuildView
from magicgui.formats.listings import WITH_BUGS, bug_run, method_run, read_bug
from magicgui.gui.code.tools import chosen_listing
from magicgui.gui.kit.results import Results

_QUICK_ORDER = 15  # which is traced within a few frames


def with_code(
    rest: Frame, program: str, steps: Sequence[Step], view: BuildView, results: Results
) -> Explanation:
    assert rest.scene
    order, listing = rest.scene.order, chosen_listing(program)
    rest = replace(rest, code=Code(listing))
    if not steps:
        return Explanation.of(rest)

    traced = partial(method_run, program, order, steps)
    run = results.get("run", traced, tr("Running the listing"), quick=order <= _QUICK_ORDER)
    return program_run(rest, run, listing, view.by_line) if run else construction(rest, steps)


def with_bug(view: BuildView) -> Explanation:
    key, bug, run = view.bug, read_bug(view.bug), bug_run(view.bug)
    listing = chosen_listing(WITH_BUGS, key)
    facts = {"number": list(EXPLANATIONS).index(key) + 1, "order": bug.order}
    title = Message("Bug {number}, with n = {order}", **facts)
    rest = Frame(title, Scene(blank_grid(bug.order)), code=Code(listing))
    right = next(line for line in chosen_listing(WITH_BUGS).lines if line.mark == bug.mark)
    return bug_hunt(program_run(rest, run, listing, view.by_line), run, right, EXPLANATIONS[key])
