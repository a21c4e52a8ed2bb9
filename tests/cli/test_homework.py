"""Homework from the command line. The counts in homework.json are by CP-SAT's enumeration."""

import json
from pathlib import Path

import pytest

from magicgui.core.solve import counting
from tests.core.solve.homework import is_friendly, line_values

CASES = json.loads((Path(__file__).parents[1] / "data/homework.json").read_text("utf-8"))
EMPTY = "? ? ? / ? ? ? / ? ? ?"


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_known_answers(run, case):
    status, out, _ = run(" ".join(["solve --json", *case["flags"]]), given=case["text"])
    expected = {key: case[key] for key in case.keys() - {"name", "text", "flags"}}
    assert {key: json.loads(out)[key] for key in expected} == expected
    assert status == (case["solutions"] == "none")


def test_a_list_may_begin_with_a_minus(run):
    assert "There are 8 solutions" in run("solve --numbers -4..4 --count", given=EMPTY)[1]


def test_rules_beside_the_grid_are_used_and_reported(run):
    found = json.loads(
        run("solve --json", given="Sheet 4\nUse the numbers 2 to 10.\n9 2 ?\n? ? ?\n? ? ?")[1]
    )
    assert (found["numbers"], found["square"][0]) == ("list", [9, 2, 7])
    assert found["set_aside"] == ["Sheet 4"]


@pytest.mark.parametrize(
    ("words", "given", "why"),
    [
        ("solve --total 18", "8 ? ?\n? ? ?\n? ? ?\nMagic sum = 27", "total 27, but --total is 18"),
        ("solve --numbers 1..9", "Use the numbers 2 to 10.\n9 ? ?\n? ? ?\n? ? ?", "numbers 2..10"),
        ("solve --numbers 1..8", EMPTY, "has 8 numbers"),
        ("solve --numbers primes", EMPTY, '"primes" is not a number'),
        ("solve", "x*y 1 2\n? ? ?\n? ? ?", "multiplies letters"),
        ("check --product", "0 1 2\n3 4 5\n6 7 8", "positive"),
        ("build 4 --total 50 --method lux", "", "--total and --method cannot"),
        ("build 4 --date 2001-02-29", "", "no day"),
        ("build 4 --date 3/4/2010", "", "year-month-day"),
        ("build 5 --date 2001-02-03", "", "order 4"),
    ],
)
def test_refusals(run, words, given, why):
    status, out, err = run(words, given=given)
    assert (status, out) == (2, "")
    assert why in err


def test_a_count_stopped_by_ctrl_c_says_at_least(run, monkeypatch):
    def interrupted(listing, progress):
        yield [None] * 5
        raise KeyboardInterrupt

    stopping = type("Stopping", (counting.RankedQuestion,), {"batches": interrupted})
    monkeypatch.setattr(counting, "RankedQuestion", stopping)
    assert "There are at least 5 solutions." in run("solve --count", given=EMPTY)[1]


@pytest.mark.parametrize(
    ("flags", "given", "verdict", "total"),
    [
        ("--product", "18 1 12\n4 6 9\n3 36 2", "magic", 216),
        ("--product", "8 1 6\n3 5 7\n4 9 2", "not-magic", None),
        ("--blank 0", "0 4 7\n6 0 6\n5 8 0", "unfinished", None),
        ("--blank #", "# 4 7\n6 # 6\n5 8 #", "unfinished", None),
        ("", "c-b c+a+b c-a\nc-a+b c c+a-b\nc+a c-a-b c+b", "magic", "3c"),
        ("", "12 5 a\n7 9 b\nc d 6", "unfinished", None),
        ("", "x x x\nx x x\nx x x", "unfinished", None),
    ],
)
def test_verdicts_by_the_rules(run, flags, given, verdict, total):
    found = json.loads(run(f"check --json {flags}", given=given)[1])
    assert (found["verdict"], found["total"]) == (verdict, total)


@pytest.mark.parametrize("command", ["check", "solve"])
def test_several_zeros_get_an_offer(run, command):
    assert "--blank 0" in run(command, given="0 4 7\n6 0 6\n5 8 0")[2]


def test_a_stated_total_that_a_square_misses_is_named(run):
    _, out, _ = run("check", given="8 1 6\n3 5 7\n4 9 2\nTotal: 18")
    assert "ask for 18, but the rows make 15" in out


def test_squares_to_order(run):
    square = json.loads(run("build 6 --total 2026 --format json")[1])
    assert is_friendly(square)
    assert line_values(square) == {2026}
    assert "thirds" in run("build 3 --total 100")[2]
    assert run("build 4 --date 1887-12-22")[1].startswith("22 12 18 87\n")
