"""A folder of cases, as contest judges take them: NAME.in, NAME.ans, and the task in words."""

import json
from collections.abc import Iterable, Mapping
from pathlib import Path
from random import Random
from typing import NamedTuple

from magicgui.core.assignment import TASKS
from magicgui.core.assignment.task import Given, Printed, Task
from magicgui.core.errors import InputError, quoted
from magicgui.core.text import Message, Paragraph, listed, tr
from magicgui.formats.atomic import file_bytes, make_folder, name_of, replacing
from magicgui.formats.read.decode import decode
from magicgui.formats.stored import checking, require, value, version_of

RECORD, STATEMENT = "cases.json", "task.txt"
DEFAULT_SEED = 1
_FORMAT, _VERSION = "magic-squares-cases", 1


class Cases(NamedTuple):
    task: Task
    inputs: Mapping[str, Given]  # by name


def as_lines(rows: Printed) -> str:
    return "".join(" ".join("?" if n is None else str(n) for n in row) + "\n" for row in rows)


def write_cases(key: str, folder: Path, seed: int = DEFAULT_SEED) -> Cases:
    """Other cases are never replaced, since a class may have been run on them."""
    if not (task := TASKS.get(key)):
        facts = {"text": quoted(key), "choices": listed(TASKS, either=True)}
        raise InputError(tr("{text} is not a choice: use {choices}.", **facts))
    inputs = {f"{number:02}": given for number, given in enumerate(task.inputs(Random(seed)), 1)}
    record = {"format": _FORMAT, "version": _VERSION, "task": key, "seed": seed}
    texts = {RECORD: json.dumps(record) + "\n"}
    for name, given in inputs.items():
        texts |= {f"{name}.in": as_lines(given), f"{name}.ans": as_lines(task.answer(given))}
    make_folder(folder)
    for path in sorted([*folder.glob("*.in"), *folder.glob("*.ans"), *folder.glob(RECORD)]):
        if file_bytes(path) != texts.get(path.name, "").encode():
            facts = {"folder": name_of(folder), "name": name_of(path)}
            raise InputError(
                tr('"{folder}" holds other cases, such as {name}. Choose a new folder.', **facts)
            )
    if not (folder / STATEMENT).exists():  # The teacher may have reworded it.
        texts[STATEMENT] = _statement(task)
    for name, text in texts.items():
        with replacing(folder / name) as file:
            file.write(text.encode())
    return Cases(task, inputs)


def written(cases: Cases, folder: Path) -> str:
    facts = {"count": len(cases.inputs), "folder": name_of(folder), "name": STATEMENT}
    return tr("Wrote {count} cases in {folder}. The task is in {name}.", **facts)


def _statement(task: Task) -> str:
    streams = Message("Read from standard input, and write to standard output.")
    parts = [
        f"{task.name}\n",
        f"{Paragraph(task.statement, streams)}\n",
        tr("Example input:") + f"\n{as_lines(task.example)}",
        tr("Example output:") + f"\n{as_lines(task.answer(task.example))}",
    ]
    return "\n".join(parts)


def read_cases(folder: Path) -> Cases:
    """A teacher may add cases, or delete some. An answer that is there must be right."""
    paths = sorted(path for path in folder.glob("*.in") if not path.name.startswith("."))
    if not paths:
        raise InputError(tr('There are no cases in "{name}": no .in files.', name=name_of(folder)))
    inputs = {path.stem: _numbers(path) for path in paths}
    task = _task(folder, inputs.values())
    for path, given in zip(paths, inputs.values(), strict=True):
        if not task.accepts(given):
            facts = {"name": name_of(path), "task": task.key}
            raise InputError(tr('"{name}" is not an input for the task {task}.', **facts))
        if (answer := path.with_suffix(".ans")).exists():
            with checking(Message('"{name}" is not the right answer.', name=name_of(answer))):
                passed, why = task.judge(given, _numbers(answer))
                if not passed:
                    raise InputError(why)
    return Cases(task, inputs)


def _numbers(path: Path) -> Given:
    data = file_bytes(path)
    with checking(Message('"{name}" must hold only whole numbers.', name=name_of(path))):
        rows = (tuple(map(int, line.split())) for line in decode(data).splitlines())
        return tuple(filter(None, rows))


def _task(folder: Path, inputs: Iterable[Given]) -> Task:
    """With no record, the inputs may still fit only one."""
    if (path := folder / RECORD).exists():
        with checking(Message('"{name}" is damaged.', name=RECORD)):
            record = json.loads(file_bytes(path))
            version_of(record, _VERSION, RECORD)
            require((key := value(record, "task", str)) in TASKS, "task")
            return TASKS[key]
    given = list(inputs)
    if len(fitting := [task for task in TASKS.values() if all(map(task.accepts, given))]) != 1:
        facts = {"folder": name_of(folder), "name": RECORD}
        raise InputError(tr('"{folder}" has no {name} to say which task it is for.', **facts))
    return fitting[0]
