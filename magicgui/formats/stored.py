"""The one way to validate stored JSON: settings, a tab's work, lessons and worksheets."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from magicgui.core.errors import InputError
from magicgui.core.text import Message, Paragraph, Verbatim, Words, tr

T = TypeVar("T")
Record = dict[str, Any]

# What using JSON may raise, when it is well-formed and still makes no sense.
_NONSENSE = (ValueError, LookupError, TypeError, AttributeError, ArithmeticError, RecursionError)


class Unusable(InputError):
    """What was stored is damaged."""


class Newer(Unusable):
    """What was stored is from a newer release."""


@contextmanager
def checking(damaged: Words) -> Iterator[None]:
    """Whatever goes wrong inside is `Unusable`: these words, and then the cause if it is known."""
    try:
        yield
    except Unusable:
        raise
    except json.JSONDecodeError as error:
        why = Message("Line {line} is cut short or garbled.", line=error.lineno)
        raise Unusable(Paragraph(damaged, why)) from error
    except _NONSENSE as error:
        known = Verbatim(str(error)) if isinstance(error, InputError) else None
        raise Unusable(Paragraph(damaged, known)) from error


def version_of(record: object, newest: int, name: object) -> int:
    version = value(record, "version", int)
    if version > newest:
        raise Newer(tr("{name} is from a newer Magic Squares: update to open it.", name=name))
    require(version > 0, "version")
    return version


def value(record: object, key: str, kind: type[T], default: T | None = None) -> T:
    """With no `default`, it must be there."""
    found = record.get(key, default) if isinstance(record, dict) else None
    if not isinstance(found, kind) or type(found) is not kind:  # True is no int here.
        raise _wrong(key)
    return found


def optional(record: Record, key: str, kind: type[T]) -> T | None:
    return None if record.get(key) is None else value(record, key, kind)


def require(holds: object, key: str) -> None:
    if not holds:
        raise _wrong(key)


def _wrong(key: str) -> InputError:
    return InputError(tr("Its “{key}” is missing or wrong.", key=key))
