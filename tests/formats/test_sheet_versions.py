"""A teacher's printed key must match the stored worksheet in every later release."""

import json
from pathlib import Path

import pytest

from magicgui.core.errors import InputError
from magicgui.core.puzzles import PRINTED_KINDS, RANGES, from_code
from magicgui.core.puzzles.sheet import sheet_parts
from magicgui.formats.sheet_json import sheet_from_json, sheet_to_json

DATA = Path(__file__).parents[1] / "data"
# Sheets that release 2.0.0 stored, each with the codes that it printed for them.
VERSION_1 = list(map(json.loads, (DATA / "sheets-version-1.jsonl").read_text().splitlines()))
STORED = json.loads(
    """{"version": 1, "title": "Year 4", "seed": 7, "versions": true, "working": false,
    "per_page": 6, "language": "es", "sections": [
      {"kind": "numbers", "order": 3, "level": "easy", "start": "0.5", "step": "1/4", "count": 1,
       "rising": false, "instruction": "", "swaps": []},
      {"kind": "total-given", "order": 3, "level": "easy", "range": "fractions", "count": 2,
       "rising": true, "instruction": "Go!",
       "swaps": [{"version": 0, "place": 1, "code": "2YJX-D3WV-63FG-D95J"}]},
      {"code": "2GPN-841W-JJQE-19N2-P", "instruction": ""}]}"""
)
VERSION_2 = json.loads((DATA / "sheet-version-2.json").read_text())
VERSION_3 = json.loads((DATA / "sheet-version-3.json").read_text())


def codes(sheet):
    return [[puzzle.code for puzzle in part.puzzles] for part in sheet_parts(sheet)]


@pytest.mark.parametrize("sample", VERSION_1, ids=lambda sample: sample["sheet"]["title"])
def test_version_1_gives_the_puzzles_that_its_own_release_gave(sample):
    sheet = sheet_from_json(sample["sheet"])
    assert codes(sheet) == sample["codes"]
    assert sheet_from_json(json.loads(json.dumps(sheet_to_json(sheet)))) == sheet


def test_version_2_keeps_its_puzzles_whatever_the_seed_would_give():
    sheet = sheet_from_json(VERSION_2 | {"seed": 8})
    assert codes(sheet) == codes(sheet_from_json(STORED)) != codes(sheet.without_puzzles(8))
    assert sheet_to_json(sheet) == VERSION_2 | {"seed": 8}


def test_version_3_keeps_its_worked_examples_too():
    sheet = sheet_from_json(VERSION_3 | {"seed": 8})
    examples = [part.example and part.example.code for part in sheet_parts(sheet)]
    assert examples[::2] == list(VERSION_3["sections"][0]["examples"].values())
    assert examples[1::2] == [None] * 3
    assert sheet_to_json(sheet) == VERSION_3 | {"seed": 8}


def test_a_version_1_section_that_cannot_be_made_still_opens_and_says_why():
    cramped = {"kind": "total-given", "order": 5, "level": "easy", "range": "to-20", "count": 2}
    sheet = sheet_from_json(STORED | {"sections": [*STORED["sections"], cramped]})
    assert sheet.sections[:3] == sheet_from_json(STORED).sections
    with pytest.raises(InputError, match="needs 25 different numbers"):
        sheet_parts(sheet_from_json(sheet_to_json(sheet)))


def test_the_samples_have_every_kind_with_versions_and_swaps():
    sheets = [sample["sheet"] for sample in VERSION_1 if sample["sheet"]["versions"]]
    swapped = {each["kind"] for sheet in sheets for each in sheet["sections"] if each["swaps"]}
    assert swapped == set(PRINTED_KINDS)


def test_the_stored_form_opens():
    sheet = sheet_from_json(STORED)
    assert sheet.sections[1].source.numbers == RANGES["fractions"][1]
    core = [part for part in sheet_parts(sheet) if part.version == 0]
    assert core[1].puzzles[1] == from_code("2YJX-D3WV-63FG-D95J")
    assert core[1].instruction.endswith("must make the total. Go!")


def places(value, path=()):
    yield path
    keys = (
        value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    )
    for key in keys:
        yield from places(value[key], (*path, key))


@pytest.mark.parametrize("junk", [None, True, -1, 10**9, 1.5, "", "x" * 400, [], [[]], {}, "278"])
@pytest.mark.parametrize("stored", [STORED, VERSION_2, VERSION_3], ids=["1", "2", "3"])
def test_any_damage_is_refused_plainly_or_does_no_harm(stored, junk):
    refused = 0
    for *path, last in list(places(stored))[1:]:
        damaged = holder = json.loads(json.dumps(stored))
        for key in path:
            holder = holder[key]
        holder[last] = junk
        try:
            assert all(part.puzzles for part in sheet_parts(sheet_from_json(damaged)))
        except InputError:
            refused += 1
    assert refused > 20


def test_a_newer_sheet_says_so():
    with pytest.raises(InputError, match="newer"):
        sheet_from_json({"version": 4})
