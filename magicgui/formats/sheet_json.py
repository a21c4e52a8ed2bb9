"""A worksheet as JSON values, for a lesson or the settings. docs/reference.md describes them."""

from contextlib import suppress
from dataclasses import replace

from magicgui.core.errors import InputError, Progress, unwatched
from magicgui.core.exact import plain
from magicgui.core.numerals import parse_number
from magicgui.core.puzzles import PRINTED_KINDS, Puzzle, Recipe, Run, from_code, kinds
from magicgui.core.puzzles.kinds.squares import parse_range, range_text
from magicgui.core.puzzles.sheet import MAX_SECTIONS, Section, Sheet
from magicgui.core.text import Message
from magicgui.formats.stored import Record, checking, optional, require, value, version_of

VERSION = 3
VERSION_KEYS = {-1: "support", 0: "core", 1: "stretch"}


def sheet_to_json(sheet: Sheet) -> Record:
    return {
        # Without a worked example it is as version 2 was, and older releases can open it.
        "version": VERSION if any(section.example for section in sheet.sections) else 2,
        "title": sheet.title,
        "seed": sheet.seed,
        "versions": sheet.versions,
        "working": sheet.working,
        "per_page": sheet.per_page,
        "language": sheet.language,
        "sections": list(map(_section_to_json, sheet.sections)),
    }


def _section_to_json(section: Section) -> Record:
    source = section.source
    if isinstance(source, Puzzle):
        return {"code": source.code, "instruction": section.instruction}
    numbers = source.numbers
    examples = {
        VERSION_KEYS[version]: each.code for version, each in sorted(section.examples.items())
    }
    return {
        "kind": source.kind,
        "order": source.order,
        "level": source.level,
        **(
            {"start": plain(numbers.start), "step": plain(numbers.step)}
            if isinstance(numbers, Run)
            else {"range": range_text(numbers)}
        ),
        "count": section.count,
        "rising": section.rising,
        "instruction": section.instruction,
        "codes": {
            VERSION_KEYS[version]: [puzzle.code for puzzle in puzzles]
            for version, puzzles in sorted(section.puzzles.items())
        },
        **({"examples": examples} if section.example else {}),
    }


def sheet_from_json(stored: object, progress: Progress = unwatched) -> Sheet:
    with checking(Message("The worksheet is damaged.")):
        version = version_of(stored, VERSION, Message("The worksheet"))
        sections = value(stored, "sections", list)[: MAX_SECTIONS + 1]  # enough to be refused
        sheet = Sheet(
            value(stored, "title", str),
            tuple(_section(each, progress) for each in sections),
            value(stored, "seed", int),
            value(stored, "versions", bool, False),
            value(stored, "working", bool, False),
            value(stored, "per_page", int, 6),
            value(stored, "language", str, ""),
        )
        for index, each in enumerate(sections):
            if isinstance(sheet.sections[index].source, Recipe):
                fill = _from_seed if version == 1 else _from_codes
                sheet = fill(sheet, index, each, progress)
        return sheet


def _section(stored: object, progress: Progress) -> Section:
    instruction = value(stored, "instruction", str, "")
    if code := value(stored, "code", str, ""):
        puzzle = from_code(code, progress)
        require(puzzle.kind in PRINTED_KINDS, "code")
        return Section(puzzle, instruction=instruction)
    run = Run(*(parse_number(value(stored, key, str, "1")) for key in ("start", "step")))
    numbers = parse_range(text) if (text := value(stored, "range", str, "")) else run
    kind, level = value(stored, "kind", str), value(stored, "level", str)
    recipe = Recipe(kind, value(stored, "order", int), level, numbers)
    kinds.require(recipe, PRINTED_KINDS)
    count, rising = value(stored, "count", int), value(stored, "rising", bool, False)
    return Section(recipe, count, rising, instruction)


def _from_codes(sheet: Sheet, index: int, stored: Record, progress: Progress) -> Sheet:
    section, puzzles = sheet.sections[index], {}
    for version, key in VERSION_KEYS.items():
        if (codes := optional(value(stored, "codes", dict), key, list)) is not None:
            require(0 < len(codes) <= section.count, "codes")
            puzzles[version] = tuple(_puzzle(section, code, progress) for code in codes)
    if (saved := optional(stored, "examples", dict)) is not None:
        own = {version: value(saved, key, str, "") for version, key in VERSION_KEYS.items()}
        examples = {at: _puzzle(section, code, progress) for at, code in own.items() if code}
        section = replace(section, example=True, examples=examples)
    return sheet.with_section(index, replace(section, puzzles=puzzles))


def _from_seed(sheet: Sheet, index: int, stored: object, progress: Progress) -> Sheet:
    """Version 1 kept only the puzzles that were swapped in. The others are made again."""
    section, swaps = sheet.sections[index], {}
    for swap in value(stored, "swaps", list, []):
        at = version, place = value(swap, "version", int), value(swap, "place", int)
        require(version in VERSION_KEYS and 0 <= place < section.count and at not in swaps, "swaps")
        swaps[at] = _puzzle(section, value(swap, "code", str), progress)
    versions = sorted({*sheet.printed_versions, *(version for version, _ in swaps)})
    with suppress(InputError):  # A section that cannot be made says why when it is shown.
        dealers = {at: replace(sheet.dealer(index, at, progress), others=()) for at in versions}
        puzzles = {at: tuple(dealer.as_in_version_1()) for at, dealer in dealers.items()}
        sheet = sheet.with_section(index, replace(section, puzzles=puzzles))
    for (version, place), puzzle in swaps.items():
        if place < len(sheet.sections[index].puzzles.get(version, ())):
            sheet = sheet.with_puzzle(index, version, place, puzzle)
    return sheet


def _puzzle(section: Section, code: str, progress: Progress) -> Puzzle:
    puzzle = from_code(code, progress)
    require((puzzle.kind, puzzle.order) == (section.source.kind, section.source.order), "code")
    return puzzle
