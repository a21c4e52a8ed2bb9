"""Inside brute force: the recursion that makes every arrangement, of three numbers or of nine."""

from dataclasses import replace
from functools import partial
from itertools import islice
from math import factorial, perm

from magicgui.core.explain import Explanation, Frame, Scene
from magicgui.core.explain.eight.recursion import (
    Attempt,
    Numbers,
    Search,
    backed_up,
    fill,
    filled,
    line_in_words,
    lines_by_step,
)
from magicgui.core.explain.eight.search import part_filled
from magicgui.core.explain.explanation import Lines
from magicgui.core.explain.figures import Box, Boxes, Code
from magicgui.core.explain.scene import Mark
from magicgui.core.grid import Cell
from magicgui.core.listings.listing import Listing
from magicgui.core.listings.trace import Moment, trace
from magicgui.core.text import Message, Paragraph, Words, listed

_ATTEMPTS = 24  # Of nine numbers, these give the first four arrangements.
_LINES = 1000  # are enough for those


def title(size: int) -> Message:
    return Message("Every arrangement of 1 to {size}", size=size)


def nodes(size: int) -> int:
    """How many numbers it places."""
    return sum(perm(size, depth + 1) for depth in range(size))


def arranging(size: int, python: Listing, listing: Listing | None) -> Explanation:
    """The `python` listing is run, and the other is shown."""
    every = fill(size, lambda numbers: Attempt(numbers, "fits" if len(numbers) < size else "full"))
    search = Search(size, islice(every, _ATTEMPTS), (listing or python).function)
    run = lines_by_step(trace(python, [0] * size, 0, [], most=_LINES), size, "write")
    count = len(search.attempts)
    is_whole = search.placed() == nodes(size)

    def framed(numbers: Numbers, cell: int | None, said: Words, moment: Moment | None) -> Frame:
        shown = Frame(title(size), None, said, reveals=True)
        shown = replace(shown, code=Code(listing, moment) if listing else None)
        if size == 9:
            marks: dict[Cell, Mark] = {divmod(at, 3): "changed" for at in range(9) if at == cell}
            return replace(shown, scene=Scene(part_filled(numbers), margins=False, marks=marks))
        texts = [*map(str, numbers), *[""] * (size - len(numbers))]
        row = [
            Box(f"[{at}]", text, "now" if at == cell else "plain") for at, text in enumerate(texts)
        ]
        return replace(shown, beside=Boxes([row]))

    def frame(done: int) -> Frame:
        if done > count and not is_whole:
            return replace(frame(count), sentence=_going_on(size))
        if not 0 < done <= count:
            said = _all_found(search) if done else _opening(size)
            shown = framed((), None, said, None)
            return replace(shown, tree=search.tree_after(done))
        numbers, outcome, _ = search.attempts[done - 1]
        said = Message("Put {number} in cell {cell}.", number=numbers[-1], cell=len(numbers) - 1)
        if outcome == "back":
            said = backed_up(numbers)
        elif outcome == "full":
            facts = {"numbers": _spaced(numbers), "found": search.outcomes(done)["full"]}
            said = Message("Keep {numbers}: that is arrangement {found}.", **facts)
        shown = framed(numbers, len(numbers) - 1, said, run[done][-1])
        tree = search.tree_at(shown.code) if shown.code else search.tree_after(done)
        return replace(shown, tree=tree)

    def line_frame(moment: Moment) -> Frame:
        cell = moment.variables["cell"]
        assert isinstance(cell, int)
        shown = framed(filled(moment), cell, line_in_words(moment), moment)
        return replace(shown, tree=search.tree_at(shown.code or Code(python, moment)))

    def lines(done: int) -> Lines:
        moments = run[done][:-1] if done <= count else run[done] if is_whole else ()
        return [partial(line_frame, m) for m in moments]

    return Explanation(frame(0), count, frame, lines=lines)


def _spaced(numbers: Numbers) -> str:
    return "\N{NO-BREAK SPACE}".join(map(str, numbers))


def _opening(size: int) -> Message:
    if size == 9:
        return Message("The same function fills nine cells. How many calls deep will it go?")
    return Message(
        "Try each unused number in a cell, and let the same function fill the rest. "
        "How many arrangements will it find?"
    )


def _all_found(search: Search) -> Message:
    found = [_spaced(numbers) for numbers, outcome, _ in search.attempts if outcome == "full"]
    return Message(
        "Every call has returned. The {count} are {all}.", count=len(found), all=listed(found)
    )


def _going_on(size: int) -> Words:
    facts = {"all": factorial(size), "nodes": nodes(size)}
    said = Message("And so on, until {nodes:,} numbers placed have made all {all:,}.", **facts)
    return Paragraph(said, Message("Brute force then tests each one."))
