"""What the window remembers between runs: a file of settings, and a file for each tab's work.

A file's first line is a JSON object with a "version". A grid's rows follow, a line each, so that a
large grid is written and read in small pieces. docs/reference.md has the details.
"""

import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field
from itertools import islice
from pathlib import Path

from magicgui.core.errors import Progress, quoted, unwatched
from magicgui.core.text import Message
from magicgui.core.work.tabs import Work, suits
from magicgui.formats.atomic import replacing
from magicgui.formats.stored import Record, Unusable, checking, require, value, version_of
from magicgui.formats.work_json import work_from_json, work_to_json

VERSION = 2
SETTINGS_FILE = "state.jsonl"
LESSON_FILE = "unsaved.magic"


@dataclass(frozen=True)
class Settings:
    geometry: str = ""  # Qt's, in hexadecimal
    theme: str = "system"
    recent: tuple[str, ...] = ()
    preferences: dict[str, str] = field(default_factory=dict)


def work_file(tab: str) -> str:
    return f"{tab}.jsonl"


def save_settings(settings: Settings, path: Path, progress: Progress = unwatched) -> None:
    _write(path, asdict(settings))


def load_settings(path: Path, progress: Progress = unwatched) -> Settings:
    with _reading(path) as (head, rows):
        settings = Settings(
            bytes.fromhex(value(head, "geometry", str)).hex(),
            value(head, "theme", str).lower(),
            tuple(map(str, value(head, "recent", list))),
            {name: str(each) for name, each in value(head, "preferences", dict, {}).items()},
        )
        if head["version"] == 1:
            _split_version_1(value(head, "tabs", dict), rows, path.parent)
    if head["version"] == 1:
        save_settings(settings, path)
    return settings


def _split_version_1(tabs: dict[str, Record], rows: Iterator[bytes], folder: Path) -> None:
    """Version 1 kept all tabs in one file. Their rows are copied unread, which is quick."""
    for tab, head in tabs.items():
        require(tab.isalpha(), "tabs")
        height = head.pop("grid", {}).get("$grid", 0)
        head.setdefault("order", height)
        if title := head.pop("title", ""):
            head["origin"] = "another" if title.startswith("Another") else "transformed"
        own = list(islice(rows, height))
        require(len(own) == height and all(row.rstrip().endswith(b"]") for row in own), "grid")
        _write(folder / work_file(tab), head, own)


def save_work(work: Work, path: Path, progress: Progress = unwatched) -> None:
    head, rows = work_to_json(work)

    def lines() -> Iterator[bytes]:
        for r, row in enumerate(rows):
            progress(r / work.order)
            yield f"{json.dumps(row)}\n".encode()

    _write(path, head, lines())


def saved_order(path: Path) -> int:
    with _reading(path) as (head, _):
        return value(head, "order", int)


def load_work(path: Path, progress: Progress = unwatched) -> Work:
    with _reading(path) as (head, rows):
        work = work_from_json(head, map(json.loads, rows), progress)
        require(suits(path.stem, work), "order")
        return work


def _write(path: Path, head: Record, rows: Iterable[bytes] = ()) -> None:
    with replacing(path) as file:
        file.write(f"{json.dumps({'version': VERSION, **head})}\n".encode())
        file.writelines(rows)


@contextmanager
def _reading(path: Path) -> Iterator[tuple[Record, Iterator[bytes]]]:
    """The first line and the rest."""
    name = quoted(path.name)
    damaged = Message("{name} is damaged.", name=name)
    try:
        with path.open("rb") as file, checking(damaged):
            version_of(head := json.loads(file.readline()), VERSION, name)
            yield head, filter(bytes.strip, file)
    except OSError as error:
        raise Unusable(damaged) from error
