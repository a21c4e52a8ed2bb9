"""`solve`: a grid with its blanks filled in."""

import sys
from argparse import Namespace
from contextlib import suppress

from magicgui.cli.parser import Parser
from magicgui.cli.question import add_question, read_question
from magicgui.cli.streams import json_rows, print_json, print_note, show_progress
from magicgui.core.exact import to_json
from magicgui.core.grid import place
from magicgui.core.solve import Solution, answer
from magicgui.core.solve.counting import Count, counts
from magicgui.core.text import tr
from magicgui.formats import write


def add_arguments(parser: Parser) -> None:
    add_question(parser)
    parser.add_argument("--count", action="store_true", help=tr("count the solutions"))


def run(options: Namespace) -> int:
    question, set_aside = read_question(options)
    found = answer(question)
    if found.solutions == "none" and question.cells.count(0) > 1:
        print_note(tr("If the zeros are blanks, add --blank 0."))
    count = _count(found) if options.count else None
    forced = sorted(found.forced) if found.solutions == "many" else []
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
