"""The groups of cells that also make the total, and their sums written out."""

from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations

from magicgui.core.errors import InputError, Progress, unwatched
from magicgui.core.exact import Number, joined_terms, term
from magicgui.core.grid import Cell, Grid, lines
from magicgui.core.patterns.shapes import SHAPES, GroupCells, Named
from magicgui.core.rules import NO_RULES, Rules
from magicgui.core.text import Message, TellsTotal, Words, tr

MAX_PATTERN_ORDER = 100
FOURS = "fours"  # the key, beside those of SHAPES, of all the groups of four in a 4×4


@dataclass(frozen=True)
class Group:
    name: Words
    cells: GroupCells
    numbers: tuple[Number, ...]
    total: Number  # of the grid's lines
    rules: Rules  # which say how the numbers are combined
    share: Fraction = Fraction(1)  # of the total, that a group of this size is to make

    @property
    def result(self) -> Number:
        return self.rules.combine(self.numbers)

    @property
    def makes_total(self) -> bool:
        return self.result == self.total

    @property
    def words(self) -> Words:
        facts = {
            "name": self.name,
            "terms": joined_terms(list(map(term, self.numbers)), self.rules.sign),
            "result": self.result,
            "share": self.share,
        }
        if self.makes_total:
            shown = Message("{name:capital}:\n{terms} = {result}", **facts)
            hidden = Message("{name:capital}:\n{terms} makes the total.", **facts)
        elif self.share == 1:
            shown = Message("{terms} = {result}, not {total}.", total=self.total, **facts)
            hidden = Message("{terms} does not make the total.", **facts)
        elif self.share == Fraction(1, 2):
            shown = Message("{name:capital}:\n{terms} = {result}, half the total.", **facts)
            hidden = Message("{name:capital}:\n{terms} makes half the total.", **facts)
        elif self.share < 1:
            shown = Message("{name:capital}:\n{terms} = {result}, {share} of the total.", **facts)
            hidden = Message("{name:capital}:\n{terms} makes {share} of the total.", **facts)
        else:
            shown = Message(
                "{name:capital}:\n{terms} = {result}, {share} times the total.", **facts
            )
            hidden = Message("{name:capital}:\n{terms} makes {share} times the total.", **facts)
        return TellsTotal(shown, hidden)


@dataclass(frozen=True)
class Pattern:
    """The groups of one shape that make the total, or else all make their share of it."""

    name: Message
    groups: list[Group]
    places: int  # how many groups of that shape there are, whatever they make

    @property
    def title(self) -> Words:
        facts = {"name": self.name, "found": len(self.groups), "places": self.places}
        if len(self.groups) < self.places:
            return Message("{name}: {found:,} of {places:,}", **facts)
        return Message("{name}: all {places:,}", **facts) if self.places > 1 else self.name


def patterns(
    grid: Grid, total: Number, rules: Rules = NO_RULES, progress: Progress = unwatched
) -> dict[str, Pattern]:
    """Every pattern that the grid has, by key. A group with a blank makes nothing."""
    n = len(grid)
    if n > MAX_PATTERN_ORDER:
        raise InputError(tr("Patterns are found up to order {limit}.", limit=MAX_PATTERN_ORDER))
    found = {}
    for index, (key, shape) in enumerate(SHAPES.items()):
        progress(index / len(SHAPES))
        if shape.fits(n):
            found[key] = _pattern(shape.name, list(shape.placed(n)), grid, total, rules)
    if n == 4:
        found[FOURS] = _pattern(Message("Groups of four"), _fours(), grid, total, rules)
    return {key: pattern for key, pattern in found.items() if pattern.groups}


def _pattern(
    name: Message, places: list[Named], grid: Grid, total: Number, rules: Rules
) -> Pattern:
    share = Fraction(len(places[0][1]), len(grid))
    groups = []
    for called, cells in places:
        numbers = tuple(map(grid.item, cells))
        if None not in numbers:
            groups.append(Group(called, cells, numbers, total, rules, share))
    # One block that makes 4/5 of the total is chance; that all of them do is a pattern.
    all_share = len(groups) == len(places) and all(g.result == share * total for g in groups)
    if rules.product or not all_share:
        groups = [group for group in groups if group.makes_total]
    return Pattern(name, groups, len(places))


def _fours() -> list[Named]:
    """Any four cells of a 4×4: first the groups that have a name."""
    named: list[Named] = [(line.name, tuple(line.cells(4))) for line in lines(4)]
    named += [each for shape in SHAPES.values() if shape.fits(4) for each in shape.placed(4)]
    everywhere = [divmod(spot, 4) for spot in range(16)]
    plain = Message("Four cells")
    fours: dict[frozenset[Cell], Named] = {}
    for name, cells in [*named, *((plain, cells) for cells in combinations(everywhere, 4))]:
        fours.setdefault(frozenset(cells), (name, cells))
    return list(fours.values())
