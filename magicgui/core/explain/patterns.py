"""A grid's patterns a group at a time, and a pupil's hunt for the groups of four."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from magicgui.core.explain import Explanation, Frame
from magicgui.core.explain.scene import Mark
from magicgui.core.grid import Cell
from magicgui.core.patterns.groups import Group, Pattern
from magicgui.core.patterns.order_four import complementary_pairs, dudeney_type
from magicgui.core.text import Message, Paragraph, TellsTotal, Words
from magicgui.core.work.views import CheckView

PAIRS = "pairs"  # a key beside those of the patterns
PAIRS_NAME = Message("Complementary pairs")


def lit(frame: Frame, cells: Iterable[Cell], sentence: Words, mark: Mark = "lit") -> Frame:
    assert frame.scene
    faults = {cell: each for cell, each in frame.scene.marks.items() if each == "fault"}
    scene = replace(frame.scene, marks=faults | dict.fromkeys(cells, mark))
    return replace(frame, scene=scene, sentence=sentence, tone="plain")


def _groups(first: Frame, groups: Sequence[Group]) -> Explanation:
    def frame(step: int) -> Frame:
        return lit(first, groups[step - 1].cells, groups[step - 1].words) if step else first

    return Explanation(first, len(groups), frame, concludes=False)


def pattern_tour(rest: Frame, pattern: Pattern) -> Explanation:
    first = lit(replace(rest, question=pattern.name), (), Message("Do they make the total too?"))
    return _groups(first, pattern.groups)


def pairs(rest: Frame) -> Explanation:
    assert rest.scene
    square = rest.scene.grid
    joined = TellsTotal(
        Message("Each line joins two numbers that make 17."),
        Message("Each line joins two numbers that make half the total."),
    )
    kind = Message("This is Dudeney’s type {kind}.", kind=dudeney_type(square))
    scene = replace(rest.scene, links=complementary_pairs(square))
    return Explanation.of(Frame(PAIRS_NAME, scene, Paragraph(joined, kind)))


def group_of(fours: Pattern, cells: Sequence[Cell]) -> Group | None:
    return next((group for group in fours.groups if set(group.cells) == set(cells)), None)


def after_tap(picked: tuple[Cell, ...], cell: Cell) -> tuple[Cell, ...]:
    """A second tap takes a cell back, and a tap after the fourth begins a new group."""
    before = picked if len(picked) < 4 else ()
    return tuple(each for each in before if each != cell) if cell in before else (*before, cell)


def collecting(
    rest: Frame, fours: Pattern, found: Sequence[Sequence[Cell]], view: CheckView
) -> Explanation:
    """At rest, the cells that the pupil has picked. The steps recall the groups found."""
    assert rest.scene
    like, groups = fours.groups[0], [*filter(None, (group_of(fours, each) for each in found))]
    score = Message("Found {found} of {count:,}", found=len(groups), count=len(fours.groups))
    ask = TellsTotal(
        Message("Tap four cells that make {total}.", total=like.total),
        Message("Tap four cells that make the total."),
    )
    first = lit(replace(rest, question=fours.name, titles=(score,)), (), ask)
    cells, numbers = view.picked, tuple(map(rest.scene.grid.item, view.picked))
    picked = replace(like, name=Message("Four cells"), cells=cells, numbers=numbers)
    now = first
    if 0 < len(cells) < 4:
        now = lit(
            first, cells, Message("{terms} and …", terms=like.rules.written(numbers)), "changed"
        )
    elif group := group_of(fours, cells):
        remark = Message("A new one!") if view.is_new else Message("You have that one already.")
        if view.is_new and len(groups) == len(fours.groups):
            remark = Message("That was the last: you have found them all!")
        now = lit(first, cells, Paragraph(remark, group.words))
    elif cells:
        now = lit(first, cells, picked.words, "fault")
    return replace(_groups(first, groups), rest=now)
