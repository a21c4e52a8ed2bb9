"""The Build tab's frames. They need no widget, so any thread may make them."""

from dataclasses import replace
from functools import partial

from magicgui.core.check import Report, examine
from magicgui.core.construct import METHODS
from magicgui.core.construct.step import Step
from magicgui.core.explain import Explanation, Frame
from magicgui.core.explain.construction import construction
from magicgui.core.explain.figures import Code
from magicgui.core.explain.program import bug_hunt, program_run
from magicgui.core.explain.scene import MAX_PATH_ORDER, Scene
from magicgui.core.explain.totals import totals
from magicgui.core.explain.why_it_works import why_it_works
from magicgui.core.grid import blank_grid
from magicgui.core.listings import PROGRAMS
from magicgui.core.narration import MAX_STEPS_ORDER
from magicgui.core.text import Message, Paragraph, Words, tr
from magicgui.core.work.tabs import BuildWork
from magicgui.core.work.views import WHY, BuildView, Colouring
from magicgui.formats.listings import WITH_BUGS, bug_run, method_run, read_bug
from magicgui.gui.board.layout import Layout
from magicgui.gui.code.tools import chosen_listing
from magicgui.gui.kit.results import AnyResults, AtOnce

_QUICK_TRACE = 15  # the order up to which a listing is run within a few frames


def for_slide(work: BuildWork, view: BuildView, caption: str, results: AtOnce) -> Explanation:
    report = None if work.square is None else examine(work.square)
    rest = at_rest(work, report, view.colouring, None, for_class=True)
    return explain(work, view, rest, steps_of(work), results)


def steps_of(work: BuildWork) -> list[Step]:
    has_steps = work.method and work.order <= MAX_STEPS_ORDER
    return list(METHODS[str(work.method)].steps(work.order)) if has_steps else []


def explain(
    work: BuildWork, view: BuildView, rest: Frame, steps: list[Step], results: AnyResults
) -> Explanation:
    if view.code and (bug := view.bug):
        lines, mark = chosen_listing(WITH_BUGS).lines, read_bug(bug).mark
        right = next(line for line in lines if line.mark == mark)
        wrong = chosen_listing(WITH_BUGS, bug)
        return bug_hunt(bug, bug_run(bug, wrong.language), wrong, right, view.by_line)
    if view.topic == WHY and work.method and rest.scene and work.origin == "method":
        return why_it_works(METHODS[work.method], rest.scene)
    steps = [] if view.hidden and work.origin != "method" else steps
    # The steps are the method's own, whatever has been done to its square.
    named = replace(rest, question=METHODS[work.method].name) if work.method else rest
    run = None
    if view.code and work.method and work.method in PROGRAMS:
        listing, quick = chosen_listing(work.method), work.order <= _QUICK_TRACE
        named = replace(named, code=Code(listing))
        traced = partial(method_run, work.method, work.order, steps)
        if steps:
            run = results.get("run", traced, tr("Running the listing"), quick=quick)
    if run:
        told = program_run(named, run, listing, view.by_line)
    else:
        told = construction(named, steps) if steps else Explanation.of(named)
    told = replace(told, rest=replace(told.rest, question=rest.question))
    return told.then(totals(told.rest, view)) if view.hidden else told


def at_rest(
    work: BuildWork,
    report: Report | None,
    colouring: Colouring,
    layout: Layout | None,
    for_class: bool,
) -> Frame:
    n = work.order
    if n == 2:
        letters = {(0, 0): "a", (0, 1): "b", (1, 0): "c", (1, 1): "d"}
        return Frame(
            Message("There is no 2×2 magic square"),
            Scene(
                blank_grid(n), margins=False, texts=letters, marks={(0, 1): "lit", (1, 0): "lit"}
            ),
            Message("b and c would have to be the same number. Try order 3."),
        )
    if work.square is None or work.method is None:
        start = Message("Choose an order and press Build square.")
        return Frame(Message("Magic Squares"), Scene(blank_grid(n), margins=False), start)
    name = METHODS[work.method].name
    title = {
        "method": name,
        "transformed": Message("{method}, transformed", method=name),
        "another": Message("Another square of order {order}", order=n),
    }[work.origin]
    too_tangled = colouring == "path" and n > MAX_PATH_ORDER
    scene = Scene(work.square, report, colouring="numbers" if too_tangled else colouring)
    advice = None if for_class else _advice(work)
    return Frame(title, scene, Paragraph(_legend(n, colouring, layout) or advice))


def _advice(work: BuildWork) -> Words:
    if work.order > MAX_STEPS_ORDER:
        return Message(
            "Scroll, or press Fit to see it all. Steps go up to order {limit}.",
            limit=MAX_STEPS_ORDER,
        )
    if work.origin != "method":
        return Message("Play goes back to the method’s own square.")
    return Message("Press Play to see how it is built.")


def _legend(order: int, colouring: Colouring, layout: Layout | None) -> Words | None:
    """None where the board shows plain numbers."""
    last = order**2
    if colouring == "path":
        if order > MAX_PATH_ORDER:
            return Message("Paths go up to order {limit}.", limit=MAX_PATH_ORDER)
        return Message(
            "The path visits the numbers in order, from 1 (ringed) to {last:,} (boxed).", last=last
        )
    colours = Message("From dark purple for 1 to bright yellow for {last:,}.", last=last)
    if colouring == "parity":
        colours = Message("Odd numbers are dark; even numbers are light.")
    if layout is None or layout.legible:
        return None if colouring == "numbers" else colours
    blend = Message("Neighbours blend at this size.") if layout.cell < 2 else None
    return Paragraph(colours, blend, Message("Double-click to read the numbers."))
