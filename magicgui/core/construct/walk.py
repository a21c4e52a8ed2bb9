"""The walking methods, Siamese and knight's move: one walk, with two different moves."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

import numpy as np

from magicgui.core.construct.step import Arrow, Method, Patch, Step
from magicgui.core.construct.wording import PHRASES, say
from magicgui.core.grid import Cell, Grid

_RULES = {"start": 0, "move": 1, "wrap": 2, "drop": 3}


class Visit(NamedTuple):
    kind: Literal["start", "move", "wrap", "drop"]
    cell: Cell
    came_from: Cell
    aimed_at: Cell  # where the move points, before any wrapping


@dataclass(frozen=True)
class Walk:
    """Start in the middle of the top row; go `rise` up and one right; if blocked, go down one."""

    key: str
    rise: int

    def rows(self, n: int) -> Iterator[Grid]:
        """The finished rows, without walking. Each is overwritten by the next.

        Write a number as n·lap + pace + 1. A pace is (−rise, 1) and a lap (rise + 1, −1), so the
        cell i down and j right of the start has lap = i + rise·j and pace = i + (rise + 1)·j,
        mod n. Each row is then the sum of two windows on fixed tables.
        """
        j = np.arange(2 * n, dtype=np.int32) - n // 2
        laps, paces = self.rise * j % n * n, (self.rise + 1) * j % n + 1
        lap_shift, pace_shift = pow(self.rise, -1, n), pow(self.rise + 1, -1, n)
        row = np.empty(n, dtype=np.int32)
        for i in range(n):
            a, b = i * lap_shift % n, i * pace_shift % n
            yield np.add(laps[a : a + n], paces[b : b + n], out=row)

    def fill(self, square: Grid) -> None:
        for i, row in enumerate(self.rows(len(square))):
            square[i] = row

    def visits(self, n: int) -> Iterator[Visit]:
        cell = (0, n // 2)
        yield Visit("start", cell, cell, cell)
        for placed in range(1, n * n):
            came_from, aim = cell, (cell[0] - self.rise, cell[1] + 1)
            if placed % n == 0:
                cell = (cell[0] + 1, cell[1])
                yield Visit("drop", cell, came_from, aim)
            else:
                cell = (aim[0] % n, aim[1] % n)
                yield Visit("move" if cell == aim else "wrap", cell, came_from, aim)

    def steps(self, n: int) -> Iterator[Step]:
        for number, visit in enumerate(self.visits(n), 1):
            row, column = visit.aimed_at
            facts = {
                "number": number,
                "last": number - 1,
                "taken": number - n,
                "move": PHRASES[self.key],
                "edge": PHRASES["right" if row >= 0 else "top" if column < n else "corner"],
                "place": PHRASES["cell"].format(row=visit.cell[0] + 1, column=visit.cell[1] + 1),
            }
            yield Step(
                say(f"walk.{visit.kind}", **facts),
                _RULES[visit.kind],
                writes=(Patch.of(visit.cell, number),),
                arrows=tuple(_arrows(visit, n)),
                blocked=(row % n, column % n) if visit.kind == "drop" else None,
                nudge=say(f"nudge.{visit.kind}", **facts),
            )


def _arrows(visit: Visit, n: int) -> Iterator[Arrow]:
    start = visit.came_from
    moves = {
        "start": [],
        "drop": [Arrow(start, visit.aimed_at, "tried"), Arrow(start, (start[0] + 1, start[1]))],
    }.get(visit.kind, [Arrow(start, visit.aimed_at)])
    for move in moves:
        yield move
        inside = (move.end[0] % n, move.end[1] % n)
        if inside != move.end:
            yield Arrow(move.end, inside, "tried" if move.kind == "tried" else "wrap")


SIAMESE_WALK = Walk("siamese", rise=1)
_KNIGHT_WALK = Walk("knight", rise=2)

SIAMESE = Method("siamese", lambda n: n % 2 == 1, SIAMESE_WALK.fill, SIAMESE_WALK.steps, walks=True)
KNIGHT = Method(
    "knight",
    lambda n: n >= 5 and n % 6 in (1, 5),
    _KNIGHT_WALK.fill,
    _KNIGHT_WALK.steps,
    walks=True,
)
