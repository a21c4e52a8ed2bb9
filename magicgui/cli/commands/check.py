"""`check`: the verdict on a grid, and why."""

from argparse import Namespace

from magicgui.cli.parser import Parser
from magicgui.cli.question import add_question, read_question
from magicgui.cli.streams import json_rows, print_json, print_note
from magicgui.core.check import examine_question, zeros_look_blank
from magicgui.core.check.report import LetterReport
from magicgui.core.exact import to_json
from magicgui.core.patterns.order_four import look_up
from magicgui.core.patterns.properties import PROPERTIES
from magicgui.core.patterns.same_square import has_blanks, standard_form
from magicgui.core.text import tr


def add_arguments(parser: Parser) -> None:
    add_question(parser)


def run(options: Namespace) -> int:
    question, set_aside = read_question(options)
    grid, report = question.grid, examine_question(question)
    shared = report.shared if isinstance(report, LetterReport) else None
    if zeros_look_blank(report):
        print_note(tr("If the zeros are blanks, add --blank 0."))
    if options.json:
        listed = look_up(grid)
        print_json(
            verdict=report.verdict,
            total=shared.plain if shared else to_json(report.total),
            faults=report.faults,
            properties=report.properties,
            meets_rules=report.meets_rules,
            swap=report.swap and [[r + 1, c + 1] for r, c in report.swap.cells],
            grid=json_rows(grid),
            set_aside=set_aside,
            standard_form=None if has_blanks(grid) else json_rows(standard_form(grid)),
            frenicle=listed and listed.frenicle,
            dudeney=listed and listed.dudeney,
        )
    else:
        print(report.verdict, report.summary, *report.faults, sep="\n")
        if report.swap:
            print(report.swap.words)
        if report.unused:
            print(tr("Not used yet: {numbers}.", numbers=report.unused))
        for name in report.properties:
            print(f"{name}: {PROPERTIES[name].meaning}")
    return 0 if report.is_right else 1
