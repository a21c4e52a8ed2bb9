"""The menu of grids worth showing, from resources/cost-examples.json."""

import json
from collections.abc import Callable
from functools import cache, partial
from typing import NamedTuple

from PySide6.QtWidgets import QMenu, QWidget

from magicgui.core.grid import Grid, as_grid
from magicgui.core.nearest.search import process
from magicgui.core.text import tr, translated
from magicgui.formats.assets import asset


class Example(NamedTuple):
    name: str
    lesson: str
    grid: list[list[int]]


@cache
def examples() -> list[Example]:
    return [Example(**each) for each in json.loads(asset("cost-examples.json").read_text("utf-8"))]


def lesson_of(grid: Grid) -> str:
    rows = grid.tolist()
    return next((translated(each.lesson) for each in examples() if each.grid == rows), "")


def examples_menu(
    parent: QWidget, take: Callable[[Grid], None], randomise: Callable[[], None]
) -> QMenu:
    menu = QMenu(parent)
    menu.addAction(tr("Random grid"), randomise)
    menu.addSeparator()
    for name, _, grid in examples():
        n = len(grid)
        action = menu.addAction(f"{n}×{n}   {translated(name)}", partial(take, as_grid(grid)))
        if n > 3:  # The pointer passes these on its way to the orders that need the compiler.
            action.hovered.connect(process.prepare)
    return menu
