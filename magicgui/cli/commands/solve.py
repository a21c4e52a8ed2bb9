"""`solve`: a grid with its blanks filled in."""

import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from magicgui.cli.output import file_or_stdout
from magicgui.cli.parser import Parser
from magicgui.cli.question import add_question, read_question
from magicgui.cli.steps import write_steps
from magicgui.cli.streams import json_rows, print_json, print_note, show_progress
from magicgui.core.equation import as_text
from magicgui.core.errors import InputError
from magicgui.core.exact import to_json
from magicgui.core.grid import place
from magicgui.core.solve import Solution, answer
from magicgui.core.solve.counting import Count, counts
from magicgui.core.solve.working import WorkedStep, worked
from magicgui.core.text import tr
from magicgui.formats import write

if TYPE_CHECKING:
    from magicgui.core.explain import Frame


def add_arguments(parser: Parser) -> None:
    add_question(parser)
    parser.add_argument("--count", action="store_true", help=tr("count the solutions"))
    parser.add_argument("--steps", action="store_true", help=tr("show the working"))
    about = tr("write the working to a .pdf, .gif, .tex or text file")
    parser.add_argument("-o", "--output", metavar="FILE", type=file_or_stdout, help=about)


def run(options: Namespace) -> int:
    if options.output and not options.steps:
        raise InputError(tr("-o writes the working, so add --steps."))
    question, set_aside = read_question(options)
    found = answer(question)
    if found.solutions == "none" and question.cells.count(0) > 1:
        print_note(tr("If the zeros are blanks, add --blank 0."))
    count = _count(found) if options.count else None
    forced = sorted(found.forced) if found.solutions == "many" else []
    steps = [*worked(found, found.square)] if options.steps and found.square is not None else []
    if steps and (options.output or not options.json):
        write_steps(partial(_lines, steps), partial(_frames, found, steps), options.output)
    elif options.output:
        print_note(tr("There is no working to write."))
    if options.json:
        print_json(
            solutions=found.solutions,
            square=None if found.square is None else json_rows(found.square),
            reason=found.reason,
            numbers=found.numbers,
            forced=[[r + 1, c + 1] for r, c in forced],
            letters={name: to_json(value) for name, value in found.letters.items()},
            expressions=found.expressions
            and [[e.plain.replace(" ", "") for e in row] for row in found.expressions],
            set_aside=set_aside,
            **({"working": list(map(_step_json, steps))} if options.steps else {}),
            **({"count": count.found, "count_finished": count.finished} if count else {}),
        )
    else:
        print(found.reason)
        if shown := found.shown:
            sys.stdout.writelines(write.chunks(shown.grid, "text", letters=shown.typos))
        if forced:
            print(tr("Forced: {cells}.", cells="; ".join(str(place(cell)) for cell in forced)))
        if count:
            print(count.words)
    return 1 if found.solutions == "none" else 0


def _lines(steps: list[WorkedStep]) -> Iterator[str]:
    for step in steps:
        yield as_text(str(step.heading if step.maths else step.words), step.maths)
        if step.maths and step.result:
            yield str(step.result)
        yield ""


def _frames(found: Solution, steps: list[WorkedStep]) -> "list[Frame]":
    from magicgui.core.explain.working import working
    from magicgui.core.work.views import View

    frames = working(found, steps).every_frame(View())
    return [frame.shown(View(), on_slide=True) for frame in frames]


def _step_json(step: WorkedStep) -> dict[str, object]:
    cell = step.cell and [step.cell[0] + 1, step.cell[1] + 1]
    # With no mixed numbers, a line that only rewrites one would say nothing.
    maths = [line.plain for line in step.maths if len({*line.plain.split(" = ")}) > 1]
    return {"text": str(step.words), "cell": cell, "maths": maths}


def _count(found: Solution) -> Count:
    """Ctrl+C stops it, with the count so far."""
    count, shown = Count(0, finished=False), ""

    def report(share: float) -> None:
        nonlocal shown
        text = tr("{so_far} {share:.0%} searched; Ctrl+C stops.", so_far=count.words, share=share)
        if text != shown:
            show_progress(shown := text)

    with suppress(KeyboardInterrupt):
        for latest in counts(found, report):
            count = latest
    show_progress("")
    return count
