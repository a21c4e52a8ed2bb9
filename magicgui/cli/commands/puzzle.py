"""`puzzle`: a puzzle and its code."""

from argparse import Namespace

from magicgui.cli.parser import Parser, number
from magicgui.cli.streams import json_rows, print_json
from magicgui.core.puzzles import LEVELS, ORDERS, Run, make_puzzle
from magicgui.core.text import tr
from magicgui.formats import write


def add_arguments(parser: Parser) -> None:
    add_puzzle_options(parser)
    parser.add_json()


def add_puzzle_options(parser: Parser) -> None:
    orders = tr("{least} to {most}", least=ORDERS[0], most=ORDERS[-1])
    parser.add_argument("--order", metavar="N", type=int, required=True, help=orders)
    parser.add_choice("--level", "L", LEVELS, required=True)
    parser.add_argument("--seed", metavar="S", type=int, help=tr("the same seed, the same puzzles"))
    parser.add_argument("--start", metavar="A", type=number, default=1, help=tr("the first number"))
    parser.add_argument(
        "--step", metavar="D", type=number, default=1, help=tr("from one number to the next")
    )


def run(options: Namespace) -> int:
    numbers = Run(options.start, options.step)
    puzzle = make_puzzle(options.order, options.level, numbers, options.seed)
    if options.json:
        grids = {"grid": json_rows(puzzle.clues), "solution": json_rows(puzzle.solution)}
        print_json(**grids, code=puzzle.code, rule=str(puzzle.rule))
    else:
        print(puzzle.rule, "".join(write.chunks(puzzle.clues, "text")), sep="\n\n")
        print(tr("Code: {code}", code=puzzle.code))
    return 0
