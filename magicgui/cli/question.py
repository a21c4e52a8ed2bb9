"""What `check` and `solve` share: a grid with its rules, from the input and the options."""

from argparse import Namespace
from contextlib import suppress

from magicgui.cli.parser import Parser, number
from magicgui.cli.streams import print_note, read_input
from magicgui.core.errors import InputError
from magicgui.core.exact import plain
from magicgui.core.numerals import parse_number
from magicgui.core.rules import Question, Rules, as_numbers, numbers_text, with_blanks
from magicgui.core.text import tr
from magicgui.formats.read import Reading
from magicgui.formats.read.rules import possible_rules


def add_question(parser: Parser) -> None:
    parser.add_grid_file()
    parser.add_json()
    parser.add_argument("--product", action="store_true", help=tr("multiply along each line"))
    parser.add_argument("--blank", metavar="TEXT", help=tr("what marks a blank, such as 0"))
    parser.add_argument(
        "--numbers", metavar="LIST", help=tr("normal, any, or a list such as -7..8 or 2,4..18")
    )
    parser.add_argument("--total", metavar="T", type=number, help=tr("what every line must make"))


def read_question(options: Namespace) -> tuple[Question, list[str]]:
    """The question, and the pieces of the input that were set aside."""
    numbers = None if options.numbers is None else as_numbers(options.numbers)
    reading, total = read_input(options.file, options.blank), options.total
    grid, stated = reading.grid, reading.numbers
    with suppress(InputError):  # The reader has seen to a blank that is not a number.
        grid = grid if options.blank is None else with_blanks(grid, parse_number(options.blank))
    if total is not None and reading.total not in (None, total):
        facts = {"stated": reading.total, "total": total}
        raise InputError(tr("The input gives the total {stated}, but --total is {total}.", **facts))
    asked = range(1, grid.size + 1) if numbers == "normal" else numbers
    if stated and asked and (isinstance(asked, str) or sorted(asked) != sorted(stated)):
        said = tr(
            "The input names the numbers {list}, but --numbers differs.", list=numbers_text(stated)
        )
        if isinstance(numbers, tuple):
            raise InputError(said)
        print_note(said)
    rules = Rules(numbers or stated, reading.total if total is None else total, options.product)
    _name_flags(reading, rules)
    (question := Question(grid, rules, reading.unknowns)).require_count()
    return question, [piece.text for piece in reading.set_aside]


def _name_flags(reading: Reading, rules: Rules) -> None:
    for maybe in possible_rules(reading):
        if maybe.numbers and not rules.numbers:
            print_note(
                tr(
                    "If those are the numbers to use, add --numbers={list}.",
                    list=numbers_text(maybe.numbers),
                )
            )
        elif maybe.total is not None and rules.total is None:
            print_note(
                tr(
                    "If {total} is the total, add --total {flag}.",
                    total=maybe.total,
                    flag=plain(maybe.total),
                )
            )
