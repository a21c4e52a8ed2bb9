"""The command line: finding the command, and how a run ends. With no command, the window."""

import os
import sys
from collections.abc import Sequence
from importlib import import_module

from magicgui import __version__
from magicgui.cli import streams
from magicgui.cli.commands import COMMANDS
from magicgui.core.errors import InputError, quoted
from magicgui.core.language import ENGLISH, set_language
from magicgui.core.text import listed, tr


def main(arguments: Sequence[str] | None = None) -> int:
    # Nothing here multiplies large matrices, and starting BLAS's threads slows every start.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    streams.prepare()
    try:
        try:
            return _run(list(sys.argv[1:] if arguments is None else arguments))
        finally:
            sys.stdout.flush()
    except InputError as error:
        reason = str(error)
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        streams.abandon(sys.stdout)
        if isinstance(error, BrokenPipeError):
            return 141
        reason = error.strerror or str(error)
    finally:
        set_language(ENGLISH)
    streams.print_note(f"magic-squares: {reason}")
    return 2


def _run(words: list[str]) -> int:
    words, language = _without_language(words)
    if language is not None:
        from magicgui.formats.languages import load_language

        set_language(load_language(language))
    if not words:
        from magicgui.cli.commands.open import show_window

        return show_window(None, language)
    from magicgui.cli.parser import Parser

    about = tr("Show, explore and teach magic squares. With no command, open the window.")
    parser = Parser(prog="magic-squares", description=about)
    parser.add_argument("--version", action="version", version=f"magic-squares {__version__}")
    parser.add_language()
    commands = parser.add_subparsers(metavar="COMMAND", required=True)
    words = _with_command(words)
    for name, summary in COMMANDS.items():
        own = commands.add_parser(
            name, help=str(summary), description=str(summary), allow_abbrev=False
        )
        if name == words[0]:
            command = import_module(f"{__name__}.commands.{name}")
            command.add_arguments(own)
            own.add_language()
            own.set_defaults(run=command.run, lang=language)
            words = own.with_values_attached(words)
    options = parser.parse_args(words)
    status: int = options.run(options)
    return status


def _without_language(words: list[str]) -> tuple[list[str], str | None]:
    """`--lang` is taken out first, wherever it stands, since the help is made in that language."""
    kept, language, rest = [], None, iter(words)
    for word in rest:
        flag, attached, value = word.partition("=")
        if flag == "--lang":
            language = value if attached else next(rest, "")
        else:
            kept += [word, *rest] if word == "--" else [word]
    return kept, language


def _with_command(words: list[str]) -> list[str]:
    """A file's name alone means `open`, since that is what a desktop's "Open with" passes."""
    first = words[0]
    if first.lower() in COMMANDS or first.startswith("-"):
        return [first.lower(), *words[1:]]
    if os.access(first, os.F_OK):
        return ["open", *words]
    raise InputError(
        tr(
            "There is no command or file called {name}. The commands are {commands}.",
            name=quoted(first),
            commands=listed(COMMANDS),
        )
    )
