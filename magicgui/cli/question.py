"""What `check` and `solve` share: a grid with its rules, from the input and the options."""

from argparse import Namespace
from contextlib import suppress

from magicgui.cli.parser import Parser
from magicgui.cli.streams import print_note, read_input
from magicgui.core.errors import InputError
from magicgui.core.exact import Number
from magicgui.core.numerals import parse_number
from magicgui.core.rules import Numbers, Question, Rules, numbers_text, with_blanks
from magicgui.core.text import tr


def add_question(parser: Parser) -> None:
    parser.add_grid_file()
    parser.add_json()
    parser.add_argument("--product", action="store_true", help=tr("multiply along each line"))
    parser.add_argument("--blank", metavar="TEXT", help=tr("what marks a blank, such as 0"))


def read_question(
    options: Namespace, numbers: Numbers | None = None, total: Number | None = None
) -> tuple[Question, list[str]]:
    """The question, and the pieces of the input that were set aside."""
    reading = read_input(options.file, options.blank)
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
    return Question(grid, rules, reading.unknowns), [piece.text for piece in reading.set_aside]
