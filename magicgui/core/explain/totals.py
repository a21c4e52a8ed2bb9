"""A grid's totals, one line at a time, each lit and written out."""

from dataclasses import replace

from magicgui.core.check.report import Report
from magicgui.core.exact import Maths, joined_terms
from magicgui.core.explain import Explanation, Frame, Scene
from magicgui.core.grid import Line, lines
from magicgui.core.narration import MAX_STEPS_ORDER
from magicgui.core.text import Message, Paragraph, Words
from magicgui.core.work.views import View


def totals(rest: Frame, view: View) -> Explanation:
    """Of the grid in that frame. The lines that were tapped come first."""
    scene = rest.scene
    if not (scene and (report := scene.report)) or scene.order > MAX_STEPS_ORDER:
        return Explanation.of(rest)
    full = [line for line in lines(scene.order) if scene.is_full(line)]
    turns = list(dict.fromkeys([*(line for line in view.tapped if line in full), *full]))
    if not turns:
        return Explanation.of(rest)
    faults = {cell: mark for cell, mark in scene.marks.items() if mark == "fault"}
    question = Message("Add up each line. What do you notice?")
    if report.rules.product:
        question = Message("Multiply along each line. What do you notice?")
    asked = Frame(question if view.hidden else rest.question, scene, code=rest.code)

    def frame(step: int) -> Frame:
        shown = replace(scene, revealed=turns[:step], marks=faults, ring_repeats=False)
        if not step:
            return replace(asked, scene=shown)
        if step > len(turns):
            said = Paragraph(verdict(report), report.swap and report.swap.words)
            return replace(asked, scene=with_swap(scene), sentence=said, reveals=True)
        line = turns[step - 1]
        lit = replace(shown, marks=faults | dict.fromkeys(line.cells(scene.order), "lit"))
        written = _written_out(scene, line, report.rules.sign)
        return replace(asked, scene=lit, sentence=written, tone="sum")

    return Explanation(rest, len(turns), frame, asks_at=0)


def with_swap(scene: Scene) -> Scene:
    """The two cells are lit whose exchange would make the grid magic."""
    swap = scene.report and scene.report.swap
    return (
        replace(scene, marks={**scene.marks, **dict.fromkeys(swap.cells, "lit")}) if swap else scene
    )


def verdict(report: Report) -> Words:
    """In words that any class knows."""
    if report.is_right and type(report) is Report:
        each = Message("Every line makes {total}.", total=report.total)
        return Paragraph(each, Message("It is a magic square."))
    if report.is_magic and report.meets_rules is False:
        return Paragraph(report.summary_words, *report.fault_words[:1])
    return report.summary_words


def _written_out(scene: Scene, line: Line, sign: str) -> Words:
    texts = map(scene.text, line.cells(scene.order))
    terms = [f"({text})" if "−" in text or "+" in text else text for text in texts]
    return Message(
        "{terms} = {result}", terms=joined_terms(terms, sign), result=Maths(scene.made(line))
    )
