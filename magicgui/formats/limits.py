"""How much the reader takes on. Each limit is tested before the work that it bounds."""

from typing import cast

from magicgui.core.errors import InputError
from magicgui.core.text import Message, Paragraph, tr

MAX_READ_ORDER = 2000
MAX_WORKBOOK_ORDER = 1000
MAX_ORDER_WITH_BARE_TOTALS = 100
MAX_BYTES = 50 * 1024 * 1024
MAX_CELLS = (MAX_READ_ORDER + 100) ** 2  # with room for labels and margins
MAX_LINES = 50_000
MAX_LINE_LENGTH = 1_000_000
MAX_CAPTION_LINES = 1000
MAX_BRACKETS = 100_000
MAX_TAGS = 1_000_000
MAX_NESTING = 20

_TOO_MANY = {
    "rows": Message("There are more than {n:,} rows.", n=MAX_READ_ORDER),
    "columns": Message("There are more than {n:,} numbers in a row.", n=MAX_READ_ORDER),
    "cells": Message("There are more than {n:,} cells.", n=MAX_CELLS),
    "lines": Message("There are more than {n:,} lines.", n=MAX_LINES),
    "characters": Message("There are more than {n:,} characters on one line.", n=MAX_LINE_LENGTH),
    "brackets": Message("There are more than {n:,} brackets or comments.", n=MAX_BRACKETS),
    "tables": Message("There are more than {n:,} separate lists or tables.", n=MAX_READ_ORDER),
    "tags": Message("There are more than {n:,} tags and commands.", n=MAX_TAGS),
}


def too_large() -> InputError:
    return InputError(tr("The input is larger than the limit of {n} MB.", n=MAX_BYTES >> 20))


def too_many(what: str) -> InputError:
    largest = Message(
        "The largest grid that can be read has {order:,} rows of {order:,},"
        " with each row on a line of its own.",
        order=MAX_READ_ORDER,
    )
    return InputError(Paragraph(_TOO_MANY[what], largest))


def require_few(what: str, count: float) -> None:
    if count > cast(int, _TOO_MANY[what].values["n"]):
        raise too_many(what)


def require_short(lines: list[str]) -> None:
    require_few("characters", max(map(len, lines), default=0))
