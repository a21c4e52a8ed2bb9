"""Brute force: each arrangement falls through the tests, or is thrown out by one."""

from collections.abc import Sequence
from functools import cache, lru_cache, partial
from itertools import chain
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from magicgui.core.explain import Frame, Scene
from magicgui.core.explain.cost import priced
from magicgui.core.explain.eight.search import TOTAL, kept, line_facts, tested_grid, with_counts
from magicgui.core.explain.explanation import Explanation, Lines
from magicgui.core.explain.figures import BoxLook, Code
from magicgui.core.grid import Grid, Line, blank_grid, lines
from magicgui.core.listings.listing import Listing
from magicgui.core.listings.trace import Moment, trace
from magicgui.core.nearest import ranking
from magicgui.core.text import Message, Paragraph, Words

TITLE = Message("Brute force")
_COUNTED = (
    Message("Tried"),
    Message("Pass rows"),
    Message("Pass columns"),
    Message("Pass diagonals"),
)
_TESTS_RUN = {"next": 0, "rows": 1, "columns": 2}  # by the line of the program that has just run
_PASSED = (
    Message("Take the next arrangement."),
    Message("Every row makes {total}.", total=TOTAL),
    Message("Every column makes {total} too.", total=TOTAL),
)


TESTS = lines(3)[:3], lines(3)[3:6], lines(3)[6:]


class Trial(NamedTuple):
    grid: Grid
    passed: int  # how many of the tests
    wrong: Line | None  # the first line to fail


class Trials:
    """The arrangements in dictionary order, numbered from 1."""

    def __init__(self) -> None:
        self._grids = _arrangements(9).reshape(-1, 3, 3)
        left = np.arange(len(self._grids))
        self.survivors: list[NDArray[np.intp]] = []  # the numbers of those left after each test
        for test in TESTS:
            for line in test:
                left = left[_is_right(self._grids, line)[left]]
            self.survivors.append(left + 1)

    def __len__(self) -> int:
        return len(self._grids)

    def trial(self, number: int) -> Trial:
        grid = self._grids[number - 1].astype(np.int64)
        for passed, test in enumerate(TESTS):
            for line in test:
                if not _is_right(grid, line):
                    return Trial(grid, passed, line)
        return Trial(grid, len(TESTS), None)

    def left(self, tried: int) -> list[int]:
        """How many of the first so many are left after each test."""
        return [int(numbers.searchsorted(tried, side="right")) for numbers in self.survivors]

    def highlights(self) -> list[int]:
        """The first few, the first to pass each test, the magic ones, and the last."""
        firsts = [int(numbers[0]) for numbers in self.survivors]
        return sorted({1, 2, 3, *firsts, *self.survivors[-1].tolist(), len(self)})


@cache
def trials() -> Trials:
    return Trials()


def _arrangements(count: int) -> NDArray[np.int8]:
    """What `itertools.permutations` gives for 1..count, in a twentieth of the time."""
    if count == 0:
        return np.zeros((1, 0), np.int8)
    rest = _arrangements(count - 1)
    firsts = range(1, count + 1)
    return np.vstack([np.insert(rest + (rest >= first), 0, first, axis=1) for first in firsts])


def _is_right(grids: Grid, line: Line) -> NDArray[np.bool_]:
    return np.asarray(sum(grids[..., r, c] for r, c in line.cells(3)) == TOTAL)


def brute_force(grid: Grid, python: Listing, listing: Listing | None) -> Explanation:
    """The `python` listing is run. With a `listing` to show, it prices the squares for the grid."""
    costs, count = ranking(grid).costs.tolist(), len(trials())
    moments = partial(_moments, python, tuple(grid.ravel().tolist()))

    def framed(
        scene: Scene, sentence: Words, tried: int, looks: list[BoxLook], moment: Moment | None
    ) -> Frame:
        # The latest arrangement counts only for the tests that it has been seen to pass.
        left = trials().left(tried - (looks[0] == "now"))
        left = [number + (look == "good") for number, look in zip(left, looks[1:], strict=True)]
        counts = list(zip(_COUNTED, [tried, *left], looks, strict=True))
        if listing:
            return Frame(TITLE, scene, sentence, code=Code(listing, moment), reveals=True)
        return with_counts(TITLE, scene, sentence, counts)

    def frame(done: int, moment: Moment | None = None) -> Frame:
        moment = moment or (moments(done)[-1] if listing else None)
        if not 0 < done <= count:
            said = _conclusion(costs if listing else []) if done else _opening(grid, bool(listing))
            empty = tested_grid(blank_grid(3), (), {})
            return framed(empty, said, min(done, count), ["plain"] * 4, moment)
        square, passed, wrong = trials().trial(done)
        mark = moment.mark if moment else ""
        tests = min(_TESTS_RUN.get(mark, 3), passed + 1)
        wrong, passed = wrong if tests > passed else None, min(passed, tests)
        looks: list[BoxLook] = ["now", "plain", "plain", "plain"]
        for test in range(tests):
            looks[test + 1] = "good" if test < passed else "bad"
        found = trials().left(done)[-1]
        if wrong:
            facts = line_facts(square, wrong)
            said = Message("{line:capital} makes {sum}, not {total}. Throw it out.", **facts)
        elif passed < 3:
            said = _PASSED[passed]
        elif mark == "cost":
            cost = costs[found - 1]
            said = Message("Turning your grid into this magic square costs {cost}.", cost=cost)
        elif listing and mark != "diagonals":
            said = priced(costs[found - 1], costs[:found])
        else:
            said = kept(found)
        faults = wrong.cells(3) if wrong else ()
        scene = tested_grid(square, [*chain(*TESTS[:tests])], dict.fromkeys(faults, "fault"))
        return framed(scene, said, done, looks, moment)

    def lines(done: int) -> Lines:
        return [partial(frame, done, moment) for moment in moments(done)[:-1] if done <= count]

    return Explanation(frame(0), count, frame, stops=trials().highlights(), lines=lines)


@lru_cache(maxsize=4)
def _moments(python: Listing, cells: tuple[int, ...], done: int) -> Sequence[Moment]:
    """The lines run in one step.

    The whole run is over a million lines. Only a magic square leaves anything behind in a variable,
    so a run over the earlier ones of those reaches this arrangement just the same.
    """
    earlier = [number for number in trials().survivors[-1].tolist() if number < done]
    numbers = [*earlier, min(done, len(trials()))] if done else []
    squares = [tuple(trials().trial(number).grid.ravel().tolist()) for number in numbers]
    run = trace(python, list(cells), replacing={"permutations": lambda _: squares})
    turns = [index for index, moment in enumerate(run) if moment.mark == "next"]
    if done > len(trials()):
        return run[turns[-1] :]
    return run[turns[-2] : turns[-1]] if done else run[: turns[0]]


def _opening(grid: Grid, with_code: bool) -> Words:
    opening = Message("There are {all:,} ways to arrange 1 to 9.", all=len(trials()))
    if not with_code:
        return Paragraph(opening, Message("Test each: its rows, columns, then diagonals."))
    rows = " / ".join(" ".join(map(str, row)) for row in grid.tolist())
    aim = Message("Keep the magic ones, and take the nearest to {grid}.", grid=rows)
    return Paragraph(opening, aim)


def _conclusion(costs: list[int]) -> Words:
    rows, columns, magic = trials().left(len(trials()))
    left = Message(
        "Of {all:,}, the rows leave {rows:,}, the columns {columns}, the diagonals {magic}.",
        all=len(trials()),
        rows=rows,
        columns=columns,
        magic=magic,
    )
    if costs:
        return Paragraph(left, Message("The cheapest costs {cost}.", cost=min(costs)))
    return Paragraph(left, Message("Nothing was left untried, so there are no others."))
