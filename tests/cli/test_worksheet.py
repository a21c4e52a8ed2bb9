import json
from fractions import Fraction

import pytest
from pypdf import PdfReader

from tests import naive
from tests.core.puzzles import judge


def sheet(run, words, folder):
    status, printed, complaint = run(f"worksheet {words} --seed 1 --json -o", folder / "w.pdf")
    assert (status, complaint) == (0, "")
    return json.loads(printed)


@pytest.mark.parametrize("kind", ["numbers", "total-given", "total-hidden", "algebra"])
def test_twelve_puzzles_in_a_range_differ_and_have_one_answer(run, kind, tmp_path):
    puzzles = sheet(run, f"--order 3 --level easy --count 12 --kind {kind} --range 1..50", tmp_path)
    paper = "".join("".join(p.extract_text().split()) for p in PdfReader(tmp_path / "w.pdf").pages)
    assert len({sum(puzzle["solution"][0]) for puzzle in puzzles}) >= 8
    for puzzle in puzzles:
        assert judge.fixed_by_equations(puzzle["grid"], puzzle.get("total")) == puzzle["solution"]
        assert len({n for row in puzzle["solution"] for n in row if 1 <= n <= 50}) == 9
        assert ("total" in puzzle) == (kind in ("numbers", "total-given"))
        assert puzzle["code"] in paper


def test_is_it_magic_with_negatives(run, tmp_path):
    puzzles = sheet(
        run, "--order 4 --level easy --count 6 --kind is-it-magic --range -9..20", tmp_path
    )
    verdicts = [len(set(naive.totals(puzzle["grid"]))) == 1 for puzzle in puzzles]
    assert verdicts == [puzzle["magic"] for puzzle in puzzles]
    assert set(verdicts) == {True, False}


def test_three_rising_versions_of_tenths(run, tmp_path):
    words = "--order 3 --level medium --count 3 --kind total-hidden --range tenths"
    puzzles = sheet(run, f"{words} --versions --rising --working", tmp_path)
    assert [p["level"] for p in puzzles if p["version"] == "stretch"] == ["easy", "medium", "hard"]
    assert all(Fraction(n) * 10 % 1 == 0 for p in puzzles for row in p["solution"] for n in row)


def test_with_no_new_flag_it_is_the_released_sheet(run, tmp_path):
    (first, *_) = sheet(run, "--order 3 --level easy --count 2 --start 5", tmp_path)
    alone = json.loads(run("puzzle --order 3 --level easy --start 5 --seed 1 --json")[1])
    assert alone.items() <= first.items()


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("--order 4 --range 1..10", "needs 16 different numbers, but 1 to 10 has only 10"),
        ("--order 3 --range 50..1", "must go up"),
        ("--order 3 --range lots", "not a range"),
        ("--order 3 --range 1..50 --start 2", "not both"),
        ("--order 3 --kind free-play", "no kind"),
    ],
)
def test_a_request_that_cannot_be_met_says_why_and_writes_nothing(run, words, message, tmp_path):
    status, printed, complaint = run(
        f"worksheet --level easy --count 4 {words} -o", tmp_path / "w.pdf"
    )
    assert (status, printed, list(tmp_path.iterdir())) == (2, "", [])
    assert message in complaint
