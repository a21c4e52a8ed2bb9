"""A teacher's printed key must match the stored worksheet in every later release."""

import json
from pathlib import Path

import pytest

from magicgui.core.puzzles import PRINTED_KINDS
from magicgui.core.puzzles.sheet import sheet_parts
from magicgui.core.puzzles.sheet.stored import sheet_from_json

DATA = Path(__file__).parents[1] / "data"
# Sheets that release 2.0.0 stored, each with the codes that it printed for them.
VERSION_1 = list(map(json.loads, (DATA / "sheets-version-1.jsonl").read_text().splitlines()))


def codes(sheet):
    return [[puzzle.code for puzzle in part.puzzles] for part in sheet_parts(sheet)]


@pytest.mark.parametrize("sample", VERSION_1, ids=lambda sample: sample["sheet"]["title"])
def test_version_1_gives_the_puzzles_that_its_own_release_gave(sample):
    assert codes(sheet_from_json(sample["sheet"])) == sample["codes"]


def test_the_samples_have_every_kind_with_versions_and_swaps():
    sheets = [sample["sheet"] for sample in VERSION_1 if sample["sheet"]["versions"]]
    swapped = {each["kind"] for sheet in sheets for each in sheet["sections"] if each["swaps"]}
    assert swapped == set(PRINTED_KINDS)
