"""The puzzles of one section: their levels, the size of their numbers, and no solution twice."""

import random
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from itertools import groupby, islice
from statistics import mean
from typing import NamedTuple

from magicgui.core.errors import Progress
from magicgui.core.exact import Number
from magicgui.core.puzzles.kinds import KINDS, PRINTED_KINDS, another_puzzle, require
from magicgui.core.puzzles.kinds.recipe import Recipe
from magicgui.core.puzzles.kinds.squares import Range
from magicgui.core.puzzles.make import puzzles_on_run
from magicgui.core.puzzles.puzzle import Puzzle
from magicgui.core.solve.ranks import Run

SUPPORT, CORE, STRETCH = -1, 0, 1  # by how many levels each differs from the sheet as composed

_SMALLER = Fraction(4, 5)  # Support's totals average under this share of Core's.
_ROOM = 1.35  # Core's average over the least total, which leaves Support room for that
_NEARBY = 12  # totals to try, when a total's squares have all been used
_LOOK_AHEAD = 16  # puzzles on a run: two rounds of the eight 3×3 squares


class _Wish(NamedTuple):
    """For the numbers of one puzzle."""

    choices: Sequence[Run | Range]  # the best first
    least: Number = 0  # of its size
    most: Number | None = None
    picky: int = 0  # so many choices are first tried for numbers that no other square has


def size_of(puzzle: Puzzle) -> Fraction:
    """Its total, without any minus sign. A square that is not magic has that of its mean row."""
    total = puzzle.target if puzzle.is_magic else Fraction(sum(puzzle.answers), puzzle.order)
    return abs(Fraction(total))


def is_smaller(support: Sequence[Puzzle], core: Sequence[Puzzle]) -> bool:
    small, usual = (list(map(size_of, each)) for each in (support, core))
    return mean(small) < _SMALLER * mean(usual) and max(small) <= max(usual)


def shifted(recipe: Recipe, by: int) -> Recipe:
    """The recipe made `by` levels harder, stopping at the gentlest or the hardest."""
    levels = require(recipe, PRINTED_KINDS).levels(recipe.order)
    place = min(max(levels.index(recipe.level) + by, 0), len(levels) - 1)
    return replace(recipe, level=levels[place])


def run_to_place(recipe: Recipe) -> Run | None:
    """The run whose numbers are the cards of every puzzle, if there is one."""
    lists_numbers = KINDS[recipe.kind].terms.lists_numbers
    return recipe.numbers if lists_numbers and isinstance(recipe.numbers, Run) else None


class _Sizes:
    """The totals that a range offers. A place among them counts from the smallest."""

    def __init__(self, recipe: Recipe, numbers: Range) -> None:
        self._numbers, self._totals = numbers, KINDS[recipe.kind].totals(recipe.order, numbers)
        self.last, least = len(self._totals) - 1, self._totals[0]
        roomy = self.last * (_ROOM - 1) * least / (self._totals[-1] - least or 1)
        self.roomy = roomy if roomy <= self.last else 0  # where Core's average must be, if it can

    def place_of(self, puzzle: Puzzle) -> tuple[int, Number]:
        """With the unit that it counts in."""
        units = self._numbers.units
        unit = next((u for u in units if not any(n % u for n in puzzle.answers)), units[-1])
        return min(bisect_left(self._totals, size_of(puzzle) / unit), self.last), unit

    def total_at(self, place: float) -> int:
        return self._totals[int(place)]

    def wish(self, place: float, unit: Number) -> _Wish:
        near = range(max(int(place) - _NEARBY, 0), min(int(place) + _NEARBY, self.last + 1))
        places = sorted(near, key=lambda at: abs(at - place))[:_NEARBY]
        sized = (replace(self._numbers, units=(unit,), total=self._totals[at]) for at in places)
        return _Wish([*sized, self._numbers])

    def above(self, puzzle: Puzzle) -> _Wish:
        (place, unit), size = self.place_of(puzzle), size_of(puzzle)
        choices = self.wish(0.7 * place + 0.3 * self.last + 0.5, unit).choices
        if size > self._totals[-1] * unit:  # Core was dealt with no total to aim at.
            choices = [replace(self._numbers, units=(unit,), total=int(size / unit)), *choices]
        return _Wish(choices, least=size)


@dataclass
class Dealer:
    """It deals different puzzles; fewer than `count` if no more are found."""

    recipe: Recipe
    count: int
    rising: bool
    seed: int
    progress: Progress
    others: Sequence[Puzzle] = ()  # on the same sheet
    _used_up: set[Run | Range] = field(default_factory=set)  # They have no new solution left.

    def as_in_version_1(self) -> list[Puzzle]:
        """Such a stored sheet holds only its seed, so what this gives must never change."""
        return self._deal([_Wish([self.recipe.numbers])] * self.count, share_solutions=True)

    def core(self) -> list[Puzzle]:
        """Never so small that Support could not be smaller, whether it is asked for yet or not."""
        numbers, rng = self.recipe.numbers, random.Random(self.seed)
        any_total = [_Wish([numbers])] * self.count
        if isinstance(numbers, Run):
            return self._deal(any_total)
        sizes = _Sizes(self.recipe, numbers)
        last, roomy = sizes.last, sizes.roomy
        if not self.rising and roomy <= 0.3 * last:
            puzzles = self._deal(any_total)
            if mean(sizes.place_of(puzzle)[0] for puzzle in puzzles) >= 0.3 * last:
                return puzzles
        middle, unit = max(0.45 * last, roomy), rng.choice(numbers.units)
        reach = 0.8 * min(middle, last - middle) + 0.5
        shares = [(2 * at + rng.uniform(0.8, 1.2)) / self.count - 1 for at in range(self.count)]
        shares = shares if self.rising else rng.sample(shares, len(shares))
        return self._deal([sizes.wish(middle + reach * share, unit) for share in shares])

    def version(self, version: int, core: Sequence[Puzzle]) -> list[Puzzle]:
        """Each puzzle is smaller, or larger, than the one in its place in Core."""
        if isinstance(self.recipe.numbers, Run):
            return self.core()
        sizes = _Sizes(self.recipe, self.recipe.numbers)
        pairs = [core[at * len(core) // self.count] for at in range(self.count)]
        if version == STRETCH:
            return self._deal(list(map(sizes.above, pairs)))
        places, usual = [sizes.place_of(each)[0] for each in pairs], list(map(size_of, core))
        *plainer, finest = self.recipe.numbers.units
        # One kind of fraction throughout: the plainest that keeps the totals small.
        small = [u for u in plainer if sizes.total_at(0.4 * mean(places)) * u < mean(usual)]
        for unit, share, picky in [*((u, 0.4, 3) for u in (*small, finest)), (finest, 0, 0)]:
            wishes = [sizes.wish(share * at, unit) for at in places]
            puzzles = self._deal([each._replace(most=max(usual), picky=picky) for each in wishes])
            if is_smaller(puzzles, core):
                break
        return puzzles

    def one_like(self, model: Puzzle, same_size: bool) -> Puzzle | None:
        wish = _Wish([numbers := self.recipe.numbers])
        if same_size and isinstance(numbers, Range):
            sizes = _Sizes(self.recipe, numbers)
            wish = sizes.wish(*sizes.place_of(model))._replace(picky=4)
        return self._another(model.level, wish, [], random.Random(self.seed))

    def _deal(self, wishes: list[_Wish], share_solutions: bool = False) -> list[Puzzle]:
        recipe, steps = self.recipe, (-2, -1, 0) if self.rising else (0,)
        ladder = list(dict.fromkeys(shifted(recipe, by).level for by in steps))[-self.count :]
        rng, puzzles = random.Random(f"{self.seed} {recipe.kind}"), list[Puzzle]()
        self._used_up = {recipe.numbers} if share_solutions else set()
        for level, places in groupby(
            range(self.count), lambda at: ladder[at * len(ladder) // self.count]
        ):
            own, before = [wishes[at] for at in places], len(puzzles)
            new = (self._another(level, wish, puzzles, rng) for wish in own)
            for puzzle in self._on_run(level, puzzles) if run_to_place(recipe) else new:
                if puzzle:
                    puzzles.append(puzzle)
                if not puzzle or len(puzzles) == before + len(own):
                    break
            if self.rising and own[0].choices == [recipe.numbers]:
                puzzles[before:] = sorted(puzzles[before:], key=lambda p: p.cells.count(None))
        return puzzles

    def _on_run(self, level: str, dealt: list[Puzzle]) -> Iterator[Puzzle]:
        run = run_to_place(self.recipe)
        assert run
        source = puzzles_on_run(self.recipe.order, level, run, self.seed, self._report(dealt))
        waiting: list[Puzzle] = []
        while True:
            used = {p.answers for p in (*self.others, *dealt) if run not in self._used_up}
            while all(p.answers in used for p in waiting) and len(waiting) < _LOOK_AHEAD:
                if not (more := list(islice(source, 1))):
                    break
                waiting += more
            if not waiting:
                return
            waiting.remove(best := min(waiting, key=lambda puzzle: puzzle.answers in used))
            yield best

    def _another(
        self, level: str, wish: _Wish, dealt: list[Puzzle], rng: random.Random
    ) -> Puzzle | None:
        def is_unwanted(puzzle: Puzzle) -> bool:
            size = size_of(puzzle)
            return puzzle.answers in used or not wish.least <= size <= (wish.most or size)

        used, report = {p.answers for p in (*self.others, *dealt)}, self._report(dealt)
        # With the totals in order already, sorting cannot put the blanks in order.
        blanks = dealt[-1].cells.count(None) * (dealt[-1].level == level) if dealt else 0
        on_sheet, sets = [*self.others, *dealt], set(map(frozenset, used))
        for numbers in wish.choices[: wish.picky * (self.recipe.order == 3)]:
            recipe = replace(self.recipe, level=level, numbers=numbers)
            new = another_puzzle(recipe, on_sheet, rng, report, is_unwanted, blanks * self.rising)
            if new and not is_unwanted(new) and frozenset(new.answers) not in sets:
                return new
        for numbers in (each for each in wish.choices if each not in self._used_up):
            recipe = replace(self.recipe, level=level, numbers=numbers)
            is_sized = self.rising and numbers != self.recipe.numbers
            new = another_puzzle(recipe, dealt, rng, report, is_unwanted, blanks * is_sized)
            if new and not is_unwanted(new):
                return new
            if not new or new.answers in used:
                self._used_up.add(numbers)
            elif wish.least:  # It was the nearest total, so the others would fall short too.
                return new
        for numbers in dict.fromkeys([wish.choices[0], self.recipe.numbers]):
            recipe = replace(self.recipe, level=level, numbers=numbers)
            if new := another_puzzle(recipe, on_sheet, rng, report):
                return new
        return None

    def _report(self, dealt: list[Puzzle]) -> Progress:
        return lambda _share: self.progress(len(dealt) / self.count)
