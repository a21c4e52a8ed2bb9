"""A construction for a notebook: each step's sentence, with the grid as it then stands."""

from dataclasses import dataclass

from magicgui.core import construct
from magicgui.core.errors import InputError
from magicgui.core.grid import Cell, Grid, blank_grid
from magicgui.core.text import tr

MAX_STEPS_ORDER = 50  # where all the grids together take 50 MB


@dataclass(frozen=True, eq=False)
class NarratedStep:
    text: str
    grid: Grid  # with None in the cells that are still empty
    cell: Cell | None = None  # from (0, 0): the first that it writes, if it writes any

    def __repr__(self) -> str:
        return f"Step({self.text!r})"


def steps(order: int, *, method: str | None = None) -> list[NarratedStep]:
    """How `build` makes its square, a step at a time."""
    told = construct.steps(order, method=method)
    if order > MAX_STEPS_ORDER:
        raise InputError(tr("Steps go up to order {limit}.", limit=MAX_STEPS_ORDER))
    grid, narrated = blank_grid(int(order)), []
    for step in told:
        grid = grid.copy()
        for patch in step.writes:
            for cell, number in zip(patch.cells(), patch.numbers.ravel().tolist(), strict=True):
                grid[cell] = number
        narrated.append(
            NarratedStep(step.text, grid, step.writes[0].corner if step.writes else None)
        )
    return narrated
