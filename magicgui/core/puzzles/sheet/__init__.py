"""A worksheet as one value, and the puzzles that it stands for."""

import random
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import NamedTuple

from magicgui.core.errors import InputError, Progress, unwatched
from magicgui.core.puzzles.kinds import KINDS, PRINTED_KINDS, another_puzzle, require
from magicgui.core.puzzles.kinds.recipe import Recipe
from magicgui.core.puzzles.kinds.squares import Range
from magicgui.core.puzzles.levels import MAX_COUNT
from magicgui.core.puzzles.make import make_puzzles
from magicgui.core.puzzles.puzzle import Puzzle
from magicgui.core.puzzles.words import run_rule
from magicgui.core.solve.ranks import Run
from magicgui.core.text import Message, Paragraph, Plural, Words, joined_sentences, tr

PER_PAGE = (1, 2, 4, 6)  # with more, a cell of order 6 would be under a centimetre
MAX_TITLE = 200
MAX_INSTRUCTION = 300
MAX_SECTIONS = 12
# By how many levels each differs from the sheet as it was composed.
VERSION_NAMES = {-1: Message("Support"), 0: Message("Core"), 1: Message("Stretch")}


@dataclass(frozen=True)
class Section:
    source: Recipe | Puzzle  # a Puzzle is the teacher's own
    count: int = 1
    rising: bool = False
    instruction: str = ""  # the teacher's words, printed after the rule
    # By version. Once made they are kept, so that a printed key always matches.
    puzzles: Mapping[int, tuple[Puzzle, ...]] = field(default_factory=dict)


@dataclass(frozen=True)
class Sheet:
    title: str
    sections: tuple[Section, ...]
    seed: int  # for the puzzles that are still to be made
    versions: bool = False  # support, core and stretch
    working: bool = False  # in the key
    per_page: int = 6
    language: str = ""  # its code, or none for the language in use

    def __post_init__(self) -> None:
        if self.per_page not in PER_PAGE:
            choices = ", ".join(map(str, PER_PAGE))
            raise InputError(
                tr("The number of puzzles on a page must be one of {choices}.", choices=choices)
            )
        if len(self.title) > MAX_TITLE:
            raise InputError(
                tr("The title is longer than the limit of {limit} characters.", limit=MAX_TITLE)
            )
        if not 1 <= len(self.sections) <= MAX_SECTIONS:
            raise InputError(tr("A worksheet has from 1 to {most} sections.", most=MAX_SECTIONS))
        if any(len(section.instruction) > MAX_INSTRUCTION for section in self.sections):
            raise InputError(
                tr(
                    "An instruction is longer than the limit of {limit} characters.",
                    limit=MAX_INSTRUCTION,
                )
            )
        counts = [section.count for section in self.sections]
        if min(counts) < 1 or sum(counts) > MAX_COUNT:
            raise InputError(tr("The number of puzzles must be from 1 to {most}.", most=MAX_COUNT))

    @property
    def printed_versions(self) -> list[int]:
        return list(VERSION_NAMES) if self.versions else [0]

    def without_puzzles(self, seed: int) -> "Sheet":
        sections = tuple(replace(section, puzzles={}) for section in self.sections)
        return replace(self, sections=sections, seed=seed)

    def with_puzzle(self, index: int, version: int, place: int, puzzle: Puzzle) -> "Sheet":
        section = self.sections[index]
        old = section.puzzles[version]
        puzzles = {**section.puzzles, version: (*old[:place], puzzle, *old[place + 1 :])}
        return self.with_section(index, replace(section, puzzles=puzzles))

    def with_section(self, index: int, section: Section) -> "Sheet":
        return replace(
            self, sections=(*self.sections[:index], section, *self.sections[index + 1 :])
        )


class Part(NamedTuple):
    """One section of one version, with its puzzles."""

    version: int
    section: int
    rule: Words
    own_words: str
    puzzles: list[Puzzle]

    @property
    def instruction(self) -> str:
        """The rule, which cannot be edited and so stays true, and then the teacher's words."""
        return joined_sentences([str(self.rule), self.own_words])


def opening_sheet(seed: int) -> Sheet:
    """A little of each kind for ages 7 to 11, growing harder."""
    sections = (
        Section(Recipe("numbers"), 2, rising=True),
        Section(Recipe("total-given", numbers=Range(1, 20)), 4, rising=True),
        Section(Recipe("is-it-magic", numbers=Range(1, 20)), 2),
        Section(Recipe("total-hidden", numbers=Range(1, 50)), 4, rising=True),
    )
    return Sheet(tr("Magic squares"), sections, seed)


def with_puzzles(sheet: Sheet, progress: Progress = unwatched) -> Sheet:
    """With every puzzle that it prints made."""
    index, count = 0, len(sheet.sections)

    def report(share: float) -> None:
        progress((index + share) / count)

    for index in range(count):
        sheet = with_section_made(sheet, index, sheet.printed_versions, report)
    return sheet


def with_section_made(sheet: Sheet, index: int, versions: list[int], progress: Progress) -> Sheet:
    """A stored sheet of version 1 holds only its seed, so what a seed gives must never change."""
    section = sheet.sections[index]
    recipe, puzzles = section.source, dict(section.puzzles)

    def report(share: float) -> None:
        progress((len(puzzles.keys() & versions) + share) / len(versions))

    # Seeds do not go by position, so that a section gets the same puzzles wherever it stands.
    twins = [each.source for each in sheet.sections[:index]].count(recipe)
    for version in versions:
        if isinstance(recipe, Recipe) and version not in puzzles:
            shifted, seed = _shifted(recipe, version), sheet.seed + 3 * twins + version
            puzzles[version] = tuple(_deal(shifted, section.count, section.rising, seed, report))
    return sheet.with_section(index, replace(section, puzzles=puzzles))


def sheet_parts(sheet: Sheet, progress: Progress = unwatched) -> list[Part]:
    sections = with_puzzles(sheet, progress).sections
    return [
        Part(version, index, _rule(each), each.instruction.strip(), _puzzles(each, version))
        for version in sheet.printed_versions
        for index, each in enumerate(sections)
    ]


def _puzzles(section: Section, version: int) -> list[Puzzle]:
    source = section.source
    return [source] if isinstance(source, Puzzle) else list(section.puzzles[version])


def _rule(section: Section) -> Words:
    source = section.source
    if isinstance(source, Recipe) and (run := _run_to_place(source)):
        return run_rule(run, source.order)
    return KINDS[source.kind].instruction


def _run_to_place(recipe: Recipe) -> Run | None:
    """The run whose numbers are the cards of every puzzle, if there is one."""
    lists_numbers = KINDS[recipe.kind].terms.lists_numbers
    return recipe.numbers if lists_numbers and isinstance(recipe.numbers, Run) else None


def _shifted(recipe: Recipe, by: int) -> Recipe:
    """The recipe made `by` levels harder, stopping at the gentlest or the hardest."""
    levels = require(recipe, PRINTED_KINDS).levels(recipe.order)
    place = min(max(levels.index(recipe.level) + by, 0), len(levels) - 1)
    return replace(recipe, level=levels[place])


def _deal(recipe: Recipe, count: int, rising: bool, seed: int, progress: Progress) -> list[Puzzle]:
    """Different puzzles; fewer than `count` if no more are found."""
    ladder = list(dict.fromkeys(_shifted(recipe, by) for by in ((-2, -1, 0) if rising else (0,))))
    ladder = ladder[-count:]
    rng, puzzles = random.Random(f"{seed} {recipe.kind}"), list[Puzzle]()

    def report(_share: float) -> None:
        progress(len(puzzles) / count)

    for step, places in groupby(range(count), lambda place: ladder[place * len(ladder) // count]):
        wanted, before = len(list(places)), len(puzzles)
        if run := _run_to_place(step):
            puzzles += make_puzzles(step.order, step.level, wanted, run, seed, progress)
        else:
            for _ in range(wanted):
                new = another_puzzle(step, puzzles, rng, report)
                if new is None:
                    break
                puzzles.append(new)
        if rising:
            puzzles[before:] = sorted(puzzles[before:], key=lambda puzzle: puzzle.cells.count(None))
    return puzzles


def swapped(sheet: Sheet, part: Part, place: int, progress: Progress = unwatched) -> Sheet:
    """With another puzzle, of the same kind and level, in place of this one."""
    section, new = sheet.sections[part.section], None
    if isinstance(section.source, Recipe):
        recipe = replace(section.source, level=part.puzzles[place].level)
        new = another_puzzle(recipe, part.puzzles, random.Random(), progress)
    if new is None:
        raise InputError(tr("There is no other puzzle like this one."))
    return with_puzzles(sheet, progress).with_puzzle(part.section, part.version, place, new)


def shortfalls(sheet: Sheet, parts: list[Part]) -> Words:
    """A note on each section that has too few puzzles, or no level for one of the versions."""
    notes: dict[tuple[int, int], Words] = {}
    for version, index, *_, puzzles in parts:
        section = sheet.sections[index]
        if len(puzzles) < section.count:
            notes[index, 0] = Plural(
                "Only {count} puzzle of this kind was found.",
                "Only {count} different puzzles of this kind were found.",
                len(puzzles),
            )
        elif (
            version
            and isinstance(recipe := section.source, Recipe)
            and _shifted(recipe, version) == recipe
        ):
            notes[index, version] = Message(
                "Section {number} has no further level, so {version} is like Core.",
                number=index + 1,
                version=VERSION_NAMES[version],
            )
    return Paragraph(*notes.values())
