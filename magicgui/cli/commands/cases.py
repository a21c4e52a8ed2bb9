"""`cases`: the inputs and answers of a programming assignment."""

from argparse import Namespace
from pathlib import Path

from magicgui.cli.parser import Parser
from magicgui.core.assignment import TASKS
from magicgui.core.text import listed, tr
from magicgui.formats.assignment.cases import DEFAULT_SEED, write_cases, written


def add_arguments(parser: Parser) -> None:
    tasks = str(listed(TASKS, either=True))
    parser.add_argument("task", metavar="TASK", type=str.lower, help=tasks)
    about = tr("the folder to write them in")
    parser.add_argument("-o", "--output", metavar="DIR", type=Path, required=True, help=about)
    about = tr("the same seed, the same cases")
    parser.add_argument("--seed", metavar="S", type=int, default=DEFAULT_SEED, help=about)


def run(options: Namespace) -> int:
    print(written(write_cases(options.task, options.output, options.seed), options.output))
    return 0
