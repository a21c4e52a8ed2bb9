"""The steps that a person can take on a grid. They define the levels, and become the hints."""

from collections.abc import Iterator
from functools import cached_property
from itertools import combinations
from typing import NamedTuple

from magicgui.core.errors import Progress, unwatched
from magicgui.core.grid import Line
from magicgui.core.solve.ranks import Ranks, line_spots

# How much a child can keep in mind, and a hint can say.
MOST_BLANKS = 3  # in a line whose ways are listed
MOST_WAYS = 4  # listed for one line
MOST_LINES = 3  # that shut a number out
MOST_CASES = 3  # numbers to try in one cell
MOST_FILLS = 3  # that follow from one try before it fails

CENTRE_LINES = [Line("row", 1), Line("column", 1), Line("diagonal"), Line("antidiagonal")]


class Gap(NamedTuple):
    """A line's blank spots, and what their ranks must add up to."""

    line: Line
    spots: tuple[int, ...]
    need: int


class Ways(NamedTuple):
    """Every set of unused ranks that fills a gap."""

    gap: Gap
    sets: list[tuple[int, ...]]
    ranks: frozenset[int]


class Failure(NamedTuple):
    """Lines that fill up one after another, and the line that then cannot be right."""

    fills: tuple[Gap, ...]
    stuck: Gap


class LastBlank(NamedTuple):
    spot: int
    rank: int
    gap: Gap


class Crossing(NamedTuple):
    """Only one rank suits all these lines through the spot."""

    spot: int
    rank: int
    ways: tuple[Ways, ...]


class OnlyPlace(NamedTuple):
    """These lines cannot take the rank, and they cover every other blank."""

    spot: int
    rank: int
    ways: tuple[Ways, ...]


class Centre(NamedTuple):
    """The centre of a 3×3 square is a third of the total."""

    spot: int
    rank: int


class Cases(NamedTuple):
    """These lines leave a few ranks for the spot, and all but one soon fail."""

    spot: int
    rank: int
    ways: tuple[Ways, ...]
    failures: dict[int, Failure]


Deduction = LastBlank | Crossing | OnlyPlace | Centre | Cases


def lines_of(step: Deduction) -> list[Line]:
    """The lines that the step begins from."""
    if isinstance(step, LastBlank):
        return [step.gap.line]
    if isinstance(step, Centre):
        return CENTRE_LINES
    return [ways.gap.line for ways in step.ways]


class PartialSquare:
    """A square part-way through. `patient` lifts the limits on how much is kept in mind."""

    def __init__(
        self, order: int, ranks: Ranks, allowed: Ranks = (), *, patient: bool = False
    ) -> None:
        self.order, self.ranks, self.patient = order, tuple(ranks), patient
        allowed = allowed or range(1, len(ranks) + 1)
        self.unused = set(allowed).difference(ranks)
        self.total = total = sum(allowed) // order
        self.gaps = [
            Gap(line, tuple(s for s in spots if not ranks[s]), total - sum(ranks[s] for s in spots))
            for line, spots in line_spots(order).items()
        ]

    def after(self, spot: int, rank: int) -> "PartialSquare":
        after = PartialSquare.__new__(PartialSquare)
        after.order, after.total, after.patient = self.order, self.total, self.patient
        after.ranks = (*self.ranks[:spot], rank, *self.ranks[spot + 1 :])
        after.unused = self.unused - {rank}
        after.gaps = [
            Gap(gap.line, tuple(s for s in gap.spots if s != spot), gap.need - rank)
            if spot in gap.spots
            else gap
            for gap in self.gaps
        ]
        return after

    def sets(self, gap: Gap) -> Iterator[tuple[int, ...]]:
        for others in combinations(sorted(self.unused), len(gap.spots) - 1):
            last = gap.need - sum(others)
            if last in self.unused and (not others or last > others[-1]):
                yield (*others, last)

    @cached_property
    def ways(self) -> list[Ways]:
        """The lines whose ways can be listed, those with the fewest first."""
        found = []
        for gap in self.gaps:
            if 2 <= len(gap.spots) <= (self.order if self.patient else MOST_BLANKS):
                sets = list(self.sets(gap))
                if self.patient or len(sets) <= MOST_WAYS:
                    found.append(Ways(gap, sets, frozenset().union(*sets)))
        return sorted(found, key=lambda ways: len(ways.sets) * len(ways.gap.spots))

    @cached_property
    def candidates(self) -> list[tuple[int, frozenset[int], tuple[Ways, ...]]]:
        """Each spot with the ranks that its lines allow, and the fewest lines that show it."""
        found = []
        for spot in sorted({spot for ways in self.ways for spot in ways.gap.spots}):
            through = [ways for ways in self.ways if spot in ways.gap.spots]
            ranks = _shared(tuple(through))
            groups = (g for size in range(len(through)) for g in combinations(through, size + 1))
            found.append((spot, ranks, next(g for g in groups if _shared(g) == ranks)))
        return sorted(found, key=lambda item: (len(item[1]), sum(len(w.sets) for w in item[2])))

    def stuck(self, most_blanks: int) -> Gap | None:
        """The fullest line that can no longer reach the total."""
        for gap in sorted(self.gaps, key=lambda gap: len(gap.spots)):
            if len(gap.spots) > most_blanks:
                break
            if not any(self.sets(gap)) if gap.spots else gap.need:
                return gap
        return None


def _shared(group: tuple[Ways, ...]) -> frozenset[int]:
    return frozenset.intersection(*(ways.ranks for ways in group))


def failure(
    start: PartialSquare, most_fills: int = MOST_FILLS, most_blanks: int = 2
) -> Failure | None:
    """The shortest way in which filling lines' last blanks goes wrong, if there is one."""
    queue: list[tuple[PartialSquare, tuple[Gap, ...]]] = [(start, ())]
    seen = set()
    for position, fills in queue:
        if stuck := position.stuck(most_blanks):
            return Failure(fills, stuck)
        for gap in position.gaps:
            if len(gap.spots) == 1 and len(fills) < most_fills:
                after = position.after(gap.spots[0], gap.need)
                if after.ranks not in seen:
                    seen.add(after.ranks)
                    queue.append((after, (*fills, gap)))
    return None


def _last_blank(position: PartialSquare) -> Deduction | None:
    for gap in position.gaps:
        if len(gap.spots) == 1 and gap.need in position.unused:
            return LastBlank(gap.spots[0], gap.need, gap)
    return None


def _crossing(position: PartialSquare) -> Deduction | None:
    for spot, ranks, ways in position.candidates:
        if len(ranks) == 1:
            return Crossing(spot, min(ranks), ways)
    return None


def _only_place(position: PartialSquare) -> Deduction | None:
    blanks = {spot for spot, rank in enumerate(position.ranks) if not rank}
    for rank in sorted(position.unused):
        closed = [ways for ways in position.ways if rank not in ways.ranks]
        left = blanks.difference(*(ways.gap.spots for ways in closed))
        if len(left) != 1:
            continue
        for size in [len(closed)] if position.patient else range(1, MOST_LINES + 1):
            for group in combinations(closed, size):
                if blanks.difference(*(ways.gap.spots for ways in group)) == left:
                    return OnlyPlace(min(left), rank, group)
    return None


def _centre(position: PartialSquare) -> Deduction | None:
    third = position.total // 3
    open_centre = position.order == 3 and not position.ranks[4] and third in position.unused
    return Centre(4, third) if open_centre else None


def tried(
    position: PartialSquare,
) -> Iterator[tuple[int, set[int], tuple[Ways, ...], dict[int, Failure]]]:
    """Each spot with few candidates: the ranks that survive a try, its lines, and the failures."""
    for spot, ranks, ways in position.candidates:
        if len(ranks) > MOST_CASES:
            break
        tries = {rank: failure(position.after(spot, rank)) for rank in sorted(ranks)}
        failures = {rank: failed for rank, failed in tries.items() if failed}
        yield spot, set(ranks).difference(failures), ways, failures


def _cases(position: PartialSquare) -> Deduction | None:
    found = (
        Cases(spot, min(left), ways, failures)
        for spot, left, ways, failures in tried(position)
        if len(left) == 1
    )
    return min(
        found, key=lambda c: sum(2 + len(f.fills) for f in c.failures.values()), default=None
    )


_TECHNIQUES = {
    "easy": [_last_blank],
    "medium": [_last_blank, _crossing, _centre, _only_place],
    "hard": [_last_blank, _crossing, _centre, _only_place, _cases],
}
LEVELS = tuple(_TECHNIQUES)


def next_step(position: PartialSquare, level: str = "hard") -> Deduction | None:
    """The simplest step that the level allows."""
    return next(filter(None, (technique(position) for technique in _TECHNIQUES[level])), None)


def reasoned(position: PartialSquare, level: str, progress: Progress = unwatched) -> Ranks | None:
    """The solution, if the level's steps reach it. Each step is forced, so it is the only one."""
    while position.unused:
        progress(0)
        step = next_step(position, level)
        if step is None:
            return None
        position = position.after(step.spot, step.rank)
    return None if any(gap.need for gap in position.gaps) else position.ranks


def graded(position: PartialSquare, progress: Progress = unwatched) -> tuple[str, Ranks] | None:
    """The lowest level whose steps solve the square, and the solution."""
    for level in LEVELS:
        if solution := reasoned(position, level, progress):
            return level, solution
    return None
