"""A worksheet as one value, and the puzzles that it stands for."""

import random
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from magicgui.core.errors import InputError, Progress, unwatched
from magicgui.core.puzzles.kinds import KINDS
from magicgui.core.puzzles.kinds.kind import BY_LINES
from magicgui.core.puzzles.kinds.recipe import Recipe
from magicgui.core.puzzles.kinds.squares import Range
from magicgui.core.puzzles.levels import MAX_COUNT
from magicgui.core.puzzles.puzzle import Puzzle
from magicgui.core.puzzles.sheet.deal import (
    CORE,
    STRETCH,
    SUPPORT,
    Dealer,
    is_smaller,
    run_to_place,
    shifted,
    size_of,
)
from magicgui.core.puzzles.sheet.facts import facts_for
from magicgui.core.puzzles.words import run_rule
from magicgui.core.text import Message, Paragraph, Plural, Words, joined_sentences, tr

PER_PAGE = (1, 2, 4, 6)  # with more, a cell of order 6 would be under a centimetre
MAX_TITLE = 200
MAX_INSTRUCTION = 300
MAX_SECTIONS = 12
VERSION_NAMES = {SUPPORT: Message("Support"), CORE: Message("Core"), STRETCH: Message("Stretch")}
# What a child sees in place of those. No shape is better than another.
SYMBOLS = {SUPPORT: "▲", CORE: "●", STRETCH: "■"}


@dataclass(frozen=True)
class Section:
    source: Recipe | Puzzle  # a Puzzle is the teacher's own
    count: int = 1
    rising: bool = False
    instruction: str = ""  # the teacher's words, printed after the rule
    # By version. Once made they are kept, so that a printed key always matches.
    puzzles: Mapping[int, tuple[Puzzle, ...]] = field(default_factory=dict)
    example: bool = False  # It opens with a puzzle that is worked through.
    examples: Mapping[int, Puzzle] = field(default_factory=dict)

    def without_puzzles(self) -> "Section":
        return replace(self, puzzles={}, examples={})

    def questions(self, version: int) -> list[Puzzle]:
        source = self.source
        return [source] if isinstance(source, Puzzle) else list(self.puzzles.get(version, ()))

    def worked(self, version: int) -> Puzzle | None:
        return self.examples.get(version) if self.example else None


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
        return list(VERSION_NAMES) if self.versions else [CORE]

    def without_puzzles(self, seed: int) -> "Sheet":
        return replace(self, sections=tuple(map(Section.without_puzzles, self.sections)), seed=seed)

    def with_puzzle(self, index: int, version: int, place: int, puzzle: Puzzle) -> "Sheet":
        section = self.sections[index]
        old = section.puzzles[version]
        puzzles = {**section.puzzles, version: (*old[:place], puzzle, *old[place + 1 :])}
        return self.with_section(index, replace(section, puzzles=puzzles))

    def with_section(self, index: int, section: Section) -> "Sheet":
        return replace(
            self, sections=(*self.sections[:index], section, *self.sections[index + 1 :])
        )

    def dealer(self, index: int, version: int, progress: Progress) -> Dealer:
        section = self.sections[index]
        recipe = section.source
        assert isinstance(recipe, Recipe)
        # Seeds do not go by position, so that a section gets the same puzzles wherever it stands.
        twins = [each.source for each in self.sections[:index]].count(recipe)
        seed, made = self.seed + 3 * twins + version, list[Puzzle]()
        for each in self.sections:
            made += filter(None, [*each.questions(version), each.examples.get(version)])
        return Dealer(shifted(recipe, version), section.count, section.rising, seed, progress, made)


class Part(NamedTuple):
    """One section of one version, with its puzzles."""

    version: int
    section: int
    rule: Words  # with any facts that the puzzles need
    own_words: str
    puzzles: list[Puzzle]
    example: Puzzle | None = None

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
    recipes = {
        i: each.source for i, each in enumerate(sheet.sections) if isinstance(each.source, Recipe)
    }
    # Core sets the size of the others. A run has the fewest solutions, and so has first pick.
    wanted = [(index, version) for version in sheet.printed_versions for index in recipes]
    wanted.sort(key=lambda at: (at[1] != CORE, isinstance(recipes[at[0]].numbers, Range)))

    def report(share: float) -> None:
        progress((done + share) / len(wanted))

    for done, (index, version) in enumerate(wanted):  # noqa: B007
        if version not in (section := sheet.sections[index]).puzzles:
            dealer, core = sheet.dealer(index, version, report), section.questions(CORE)
            new = tuple(dealer.version(version, core) if core else dealer.core())
            puzzles = {**section.puzzles, version: new}
            sheet = sheet.with_section(index, replace(section, puzzles=puzzles))
    for index, version in wanted:
        if (section := sheet.sections[index]).example and version not in section.examples:
            own = section.questions(version)
            dealer = sheet.dealer(index, version, lambda _: progress(1))
            # It shows the hardest step that the section needs, on its smallest numbers.
            model = replace(min(own, key=size_of), level=own[-1].level)
            if model.level == "easy" and KINDS[model.kind].meanings[:2] == BY_LINES[:2]:
                model = replace(model, level="gentle")  # the same step, fewer times
            if example := dealer.one_like(model, same_size=True):
                examples = {**section.examples, version: example}
                sheet = sheet.with_section(index, replace(section, examples=examples))
    return sheet


def sheet_parts(sheet: Sheet, progress: Progress = unwatched) -> list[Part]:
    def part(version: int, index: int, section: Section) -> Part:
        puzzles, source = section.questions(version), section.source
        run = run_to_place(source) if isinstance(source, Recipe) else None
        rule = run_rule(run, source.order) if run else KINDS[source.kind].instruction
        example = section.worked(version)
        facts = facts_for([*filter(None, [example]), *puzzles], lambda _: progress(1))
        own_words = section.instruction.strip()
        return Part(version, index, Paragraph(rule, facts), own_words, puzzles, example)

    sections = list(enumerate(with_puzzles(sheet, progress).sections))
    return [part(version, *each) for version in sheet.printed_versions for each in sections]


def swapped(sheet: Sheet, part: Part, place: int, progress: Progress = unwatched) -> Sheet:
    """With another puzzle of the same level in place of this one; and size, where that matters."""
    sheet, new = with_puzzles(sheet, progress), None
    if isinstance((section := sheet.sections[part.section]).source, Recipe):
        dealer = replace(
            sheet.dealer(part.section, part.version, progress), seed=random.getrandbits(63)
        )
        new = dealer.one_like(part.puzzles[place], sheet.versions or section.rising)
    if new is None:
        raise InputError(tr("There is no other puzzle like this one."))
    return sheet.with_puzzle(part.section, part.version, place, new)


def shortfalls(sheet: Sheet, parts: list[Part]) -> Words:
    """A note on each section that has too few puzzles, or a version that is too like Core."""
    notes: dict[tuple[int, int], Words] = {}
    core = {part.section: part.puzzles for part in parts if part.version == CORE}
    for part in parts:
        index, version, section = part.section, part.version, sheet.sections[part.section]
        facts = {"number": index + 1, "version": VERSION_NAMES[version]}
        if len(part.puzzles) < section.count:
            notes[index, 0] = Plural(
                "Only {count} puzzle of this kind was found.",
                "Only {count} different puzzles of this kind were found.",
                len(part.puzzles),
            )
        elif version == CORE or not isinstance(recipe := section.source, Recipe):
            continue
        elif isinstance(recipe.numbers, Range):
            if version == SUPPORT and not is_smaller(part.puzzles, core[index]):
                notes[index, version] = Message(
                    "In section {number}, Support’s numbers are not much smaller than Core’s. "
                    "A wider range gives them more room.",
                    **facts,
                )
        elif shifted(recipe, version) == recipe:
            notes[index, version] = Message(
                "Section {number} has no further level, so {version} is like Core.", **facts
            )
    return Paragraph(*notes.values())
