"""How work ends early: on bad input, or because its caller no longer wants the result."""

from collections.abc import Callable


class InputError(ValueError):
    """Bad input. The message names the cause and the place, so that a pupil could act on it."""

    def __init__(self, *message: object) -> None:
        super().__init__(*map(str, message))


class Cancelled(Exception):
    """Raised by a `Progress` callback to stop the work that called it."""


Progress = Callable[[float], None]
"""Long work calls this often with the share done, 0 to 1. It may raise `Cancelled`."""


def unwatched(share: float) -> None:
    """The `Progress` of work that nobody watches."""


def one_line(text: str, longest: int | None = None) -> str:
    """A user's text with a space for each character that cannot be printed, cut short if long."""
    shown = "".join(char if char.isprintable() else " " for char in text[:longest])
    return shown if len(shown) == len(text) else f"{shown}…"


def quoted(text: str) -> str:
    """A user's text, short enough and plain enough for a one-line message."""
    return f'"{one_line(text, 24)}"'
