"""`cost`: the forming cost."""

from argparse import Namespace
from contextlib import closing, suppress

from magicgui.cli.parser import Parser
from magicgui.cli.streams import json_rows, print_json, print_note, read_input, show_progress
from magicgui.core.nearest import improving
from magicgui.core.text import tr


def add_arguments(parser: Parser) -> None:
    parser.add_grid_file()
    parser.add_json()
    parser.add_argument("--time-limit", metavar="S", type=float, help=tr("seconds to search for"))


def run(options: Namespace) -> int:
    with closing(
        improving(read_input(options.file).grid, time_limit=options.time_limit)
    ) as answers:
        best = next(answers)
        with suppress(KeyboardInterrupt):  # Ctrl+C asks for the best so far.
            for best in answers:
                facts = {"stage": best.stage, "cost": best.cost, "bound": best.lower_bound}
                show_progress(tr("{stage}: cost {cost}, bound {bound}", **facts))
    show_progress("")
    if options.json:
        square = json_rows(best.square)
        print_json(cost=best.cost, lower_bound=best.lower_bound, proven=best.proven, square=square)
    else:
        print(best.cost)
    if not best.proven:
        gap = best.cost - best.lower_bound
        print_note(tr("Not proven: best found, at most {gap} above the minimum.", gap=gap))
    return 0
