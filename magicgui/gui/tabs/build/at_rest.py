"""What the Build tab shows while no steps are under way."""

from magicgui.core.check import Report
from magicgui.core.construct import METHODS
from magicgui.core.explain import Frame
from magicgui.core.explain.scene import MAX_PATH_ORDER, Scene
from magicgui.core.grid import blank_grid
from magicgui.core.narration import MAX_STEPS_ORDER
from magicgui.core.text import Message, Paragraph, Words
from magicgui.core.work.tabs import BuildWork
from magicgui.core.work.views import Colouring
from magicgui.gui.board.layout import Layout


def at_rest(
    work: BuildWork, report: Report | None, colouring: Colouring, layout: Layout, for_class: bool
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


def _legend(order: int, colouring: Colouring, layout: Layout) -> Words | None:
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
    if layout.legible:
        return None if colouring == "numbers" else colours
    blend = Message("Neighbours blend at this size.") if layout.cell < 2 else None
    return Paragraph(colours, blend, Message("Double-click to read the numbers."))
