"""What the window remembers between runs, as one file of JSON lines.

The first line is an object with a "version". In it each grid stands as {"$grid": order}, and the
grids' rows follow, a line each, so that a large grid is written and read in small pieces.
"""

import json
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from typing import Any

from magicgui.core.errors import Progress, unwatched
from magicgui.core.exact import plain
from magicgui.core.grid import Grid, as_grid
from magicgui.formats.atomic import replacing

VERSION = 1

State = dict[str, Any]


class UnusableState(Exception):
    """The file is damaged, or from a newer release. The message says which."""


def save(state: State, path: Path, progress: Progress = unwatched) -> None:
    grids: list[Grid] = []

    def set_apart(grid: Grid) -> dict[str, int]:
        grids.append(grid)
        return {"$grid": len(grid)}

    head = json.dumps({"version": VERSION, **state}, default=set_apart)
    with replacing(path) as file:
        file.write(f"{head}\n".encode())
        for grid in grids:
            for r, row in enumerate(grid):
                progress(r / len(grid))
                file.write(f"{json.dumps(row.tolist(), default=plain)}\n".encode())


def load(path: Path, progress: Progress = unwatched) -> State:
    try:
        with path.open("rb") as file:
            head = file.readline()
            version = json.loads(head)["version"]
            if version > VERSION:
                raise UnusableState("is from a newer version of Magic Squares")
            state: State = json.loads(
                head, object_hook=lambda item: _with_grid(item, file, progress)
            )
            if version != VERSION or file.read(64).strip():
                raise ValueError
    except (OSError, ValueError, LookupError, TypeError, RecursionError, StopIteration) as error:
        raise UnusableState("could not be read") from error
    return state


def _with_grid(item: State, rows: Iterator[bytes], progress: Progress) -> State | Grid:
    if "$grid" not in item:
        return item
    table = []
    for r in range(item["$grid"]):
        progress(r / item["$grid"])
        table.append(json.loads(next(rows)))
    return as_grid(table)


def set_aside(path: Path) -> Path:
    """Move an unusable file to a name that nothing else has."""
    names = (path.with_name(f"{path.name}.set-aside-{number}") for number in count(1))
    return path.rename(next(name for name in names if not name.exists()))
