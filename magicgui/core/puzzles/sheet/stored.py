"""A worksheet as JSON values, for a lesson file. docs/puzzles.md describes them."""

from typing import Any, TypeVar

from magicgui.core.errors import InputError, Progress, unwatched
from magicgui.core.exact import plain
from magicgui.core.numerals import parse_number
from magicgui.core.puzzles.kinds import PRINTED_KINDS, require
from magicgui.core.puzzles.kinds.recipe import Recipe
from magicgui.core.puzzles.kinds.squares import parse_range, range_text
from magicgui.core.puzzles.opening import from_code
from magicgui.core.puzzles.puzzle import Puzzle
from magicgui.core.puzzles.sheet import (
    MAX_SECTIONS,
    VERSION_NAMES,
    Section,
    Sheet,
    Swap,
)
from magicgui.core.solve.ranks import Run
from magicgui.core.text import tr

VERSION = 1

_T = TypeVar("_T")


def sheet_to_json(sheet: Sheet) -> dict[str, Any]:
    return {
        "version": VERSION,
        "title": sheet.title,
        "seed": sheet.seed,
        "versions": sheet.versions,
        "working": sheet.working,
        "per_page": sheet.per_page,
        "language": sheet.language,
        "sections": list(map(_section_to_json, sheet.sections)),
    }


def _section_to_json(section: Section) -> dict[str, Any]:
    source = section.source
    if isinstance(source, Puzzle):
        return {"code": source.code, "instruction": section.instruction}
    numbers = source.numbers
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
        "swaps": [
            {"version": swap.version, "place": swap.place, "code": swap.puzzle.code}
            for swap in section.swaps
        ],
    }


def sheet_from_json(stored: object, progress: Progress = unwatched) -> Sheet:
    if _value(stored, "version", int) > VERSION:
        raise InputError(tr("This worksheet comes from a newer Magic Squares: update to open it."))
    sections = _value(stored, "sections", list)[: MAX_SECTIONS + 1]  # enough to be refused
    return Sheet(
        _value(stored, "title", str),
        tuple(_section_from_json(section, progress) for section in sections),
        _value(stored, "seed", int),
        _value(stored, "versions", bool, False),
        _value(stored, "working", bool, False),
        _value(stored, "per_page", int, 6),
        _value(stored, "language", str, ""),
    )


def _section_from_json(stored: object, progress: Progress) -> Section:
    instruction = _value(stored, "instruction", str, "")
    if _value(stored, "code", str, ""):
        return Section(_puzzle(stored, progress), instruction=instruction)
    run = Run(*(parse_number(_value(stored, key, str, "1")) for key in ("start", "step")))
    numbers = parse_range(text) if (text := _value(stored, "range", str, "")) else run
    kind, level = _value(stored, "kind", str), _value(stored, "level", str)
    recipe = Recipe(kind, _value(stored, "order", int), level, numbers)
    require(recipe, PRINTED_KINDS)
    count, swaps = _value(stored, "count", int), {}
    for swap in _value(stored, "swaps", list, []):
        version, place = _value(swap, "version", int), _value(swap, "place", int)
        if version not in VERSION_NAMES or not 0 <= place < count or (version, place) in swaps:
            raise _damaged("swaps")
        swaps[version, place] = Swap(version, place, puzzle := _puzzle(swap, progress))
        if (puzzle.kind, puzzle.order) != (kind, recipe.order):
            raise _damaged("swaps")
    rising = _value(stored, "rising", bool, False)
    return Section(recipe, count, rising, instruction, tuple(swaps.values()))


def _puzzle(stored: object, progress: Progress) -> Puzzle:
    puzzle = from_code(_value(stored, "code", str), progress)
    if puzzle.kind not in PRINTED_KINDS:
        raise _damaged("code")
    return puzzle


def _value(stored: object, key: str, kind: type[_T], default: _T | None = None) -> _T:
    value = stored.get(key, default) if isinstance(stored, dict) else None
    if not isinstance(value, kind) or type(value) is not kind:  # True is no int here.
        raise _damaged(key)
    return value


def _damaged(key: str) -> InputError:
    return InputError(tr("The worksheet is damaged: its “{key}” is missing or wrong.", key=key))
