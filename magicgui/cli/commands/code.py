"""`code`: one of the teaching programs, whole."""

from argparse import Namespace

from magicgui.cli.parser import Parser
from magicgui.core.listings import LANGUAGES, PROGRAMS
from magicgui.core.text import listed
from magicgui.formats.listings import read_listing


def add_arguments(parser: Parser) -> None:
    programs = str(listed(PROGRAMS, either=True))
    parser.add_argument("name", metavar="NAME", type=str.lower, help=programs)
    parser.add_choice("--language", "L", LANGUAGES, default="python")


def run(options: Namespace) -> int:
    print(read_listing(options.name, options.language).source, end="")
    return 0
