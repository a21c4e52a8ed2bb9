"""The argument parser, and the kinds of argument that several commands take."""

from argparse import Action, ArgumentParser, ArgumentTypeError
from collections.abc import Callable, Iterable
from typing import Any, NoReturn, TypeVar

from magicgui.core.errors import InputError
from magicgui.core.numerals import parse_number
from magicgui.core.text import listed, tr

_T = TypeVar("_T")


class Parser(ArgumentParser):
    """Complains in one line, and takes an option's value even if it starts with a minus."""

    def __init__(self, **settings: Any) -> None:
        self._takes_value: dict[str, bool] = {}
        super().__init__(**settings)

    def add_argument(self, *names: str, **settings: Any) -> Action:
        action = super().add_argument(*names, **settings)
        self._takes_value |= dict.fromkeys(action.option_strings, action.nargs is None)
        return action

    def add_choice(self, flag: str, letter: str, offered: Iterable[str], **settings: Any) -> None:
        """An option that names a row of a table, in any case. The table's owner refuses others."""
        settings.setdefault("help", str(listed(offered, either=True)))
        self.add_argument(flag, metavar=letter, type=str.lower, **settings)

    def add_grid_file(self) -> None:
        about = tr("the grid (default: standard input)")
        self.add_argument("file", metavar="FILE", nargs="?", default="-", help=about)

    def add_json(self) -> None:
        self.add_argument("--json", action="store_true", help=tr("print JSON"))

    def add_language(self) -> None:
        self.add_argument("--lang", metavar="CODE", help=tr("the language, such as es or zh"))

    def with_values_attached(self, words: list[str]) -> list[str]:
        """`--total -3/2` as `--total=-3/2`, since argparse would take the value for an option."""
        attached = words[:1]
        for word in words[1:]:
            is_value = word.startswith("-") and word.partition("=")[0] not in self._takes_value
            if is_value and word != "--" and self._takes_value.get(attached[-1]):
                attached[-1] += f"={word}"
            else:
                attached.append(word)
        return attached

    def error(self, message: str) -> NoReturn:
        raise InputError(tr("{problem} (see {command} --help)", problem=message, command=self.prog))


def read_by(parse: Callable[[str], _T]) -> Callable[[str], _T]:
    """The `type` of an argument, which passes on the reason for a refusal."""

    def read(text: str) -> _T:
        try:
            return parse(text)
        except InputError as error:
            raise ArgumentTypeError(error) from None

    return read


number = read_by(parse_number)
