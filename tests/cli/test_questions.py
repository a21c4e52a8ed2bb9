"""The question that was asked: its rules, its letters, and a class's answers to it."""

import csv
import json
import os
import subprocess
import sys
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from magicgui.core.check import examine_question
from magicgui.core.construct import build
from magicgui.core.expression import parse_expression
from magicgui.core.grid import as_grid
from magicgui.core.rules import Question
from magicgui.core.solve import solve
from magicgui.core.solve.working import worked
from tests.core.solve.homework import line_values

SIX_TO_14 = "13 6 11\n8 10 12\n9 14 7\n"
LO_SHU = "8 1 6\n3 5 7\n4 9 2\n"


def agree(rows):
    return len(set(line_values(rows))) == 1


def text_of(rows):
    return "\n".join(" ".join(map(str, row)) for row in rows)


@pytest.mark.parametrize(
    ("flags", "text", "meets"),
    [
        ("", SIX_TO_14, None),
        ("--numbers any", SIX_TO_14, None),
        ("", "Use the numbers 6 to 14\n" + SIX_TO_14, True),
        ("", "Use the numbers 2, 4, ..., 18\n" + SIX_TO_14, False),
        ("", "Each line adds up to 30\n" + SIX_TO_14, True),
        ("", "Each line adds up to 27\n" + SIX_TO_14, False),
        ("--total 27", SIX_TO_14, False),
        ("--numbers normal", SIX_TO_14, False),
        ("--numbers normal --total 15", LO_SHU, True),
        ("--product --total 215", "2 9 12\n36 6 1\n3 4 18", False),
    ],
)
def test_a_magic_square_may_not_be_the_one_asked_for(run, flags, text, meets):
    status, out, _ = run(f"check --json {flags}", given=text)
    assert json.loads(out)["verdict"] in ("magic", "normal")
    assert (json.loads(out)["meets_rules"], status) == (meets, int(meets is False))
    assert ("not what was asked" in run(f"check {flags}", given=text)[1]) == (meets is False)


def test_the_command_names_the_flag_for_a_line_that_it_left_out(run):
    text = "Chaque ligne doit faire 36.\n9 ? ?\n? ? ?\n? 4 ?"
    assert "add --total 36" in run("solve", given=text)[2]
    assert "--total" not in run("solve --total 36", given=text)[2]
    assert "--numbers=2,4..18" in run("check", given="Avec 2, 4, ..., 18\n" + SIX_TO_14)[2]


def test_check_names_the_two_numbers_that_were_swapped(run):
    text = "16 3 2 13\n10 5 11 8\n9 6 7 12\n4 15 14 1"
    assert json.loads(run("check --json", given=text)[1])["swap"] == [[2, 1], [2, 2]]
    assert "Swap 10 (row 2, column 1) and 5 (row 2, column 2)" in run("check", given=text)[1]
    assert json.loads(run("check --json", given=LO_SHU)[1])["swap"] is None


@given(st.integers(3, 6), st.integers(1, 2), st.randoms())
def test_a_swap_is_found_just_when_trying_every_pair_finds_one(n, swaps, random):
    def swapped(rows, one, other):
        rows = [list(row) for row in rows]
        rows[one[0]][one[1]], rows[other[0]][other[1]] = (rows[r][c] for r, c in (other, one))
        return rows

    rows, cells = build(n).tolist(), [divmod(spot, n) for spot in range(n * n)]
    for _ in range(swaps):
        rows = swapped(rows, *random.sample(cells, 2))
    mends = (pair for pair in combinations(cells, 2) if agree(swapped(rows, *pair)))
    found = examine_question(Question(as_grid(rows))).swap
    assert (found and found.cells) == (None if agree(rows) else next(mends, None))


def test_a_free_letter_is_not_settled_by_one_to_nine(run):
    text = "k+3 ? k+1\n? k ?\n? ? k-3"
    found = json.loads(run("solve --json", given=text)[1])
    rows = [["k+3", "k-4", "k+1"], ["k-2", "k", "k+2"], ["k-1", "k+4", "k-3"]]
    assert (found["solutions"], found["expressions"], found["letters"]) == ("many", rows, {})
    assert [line.split() for line in run("solve", given=text)[1].splitlines()[1:4]] == rows
    found = json.loads(run("solve --json --numbers normal", given=text)[1])
    assert (found["solutions"], found["expressions"], found["letters"]) == ("one", None, {"k": 5})


@given(st.sampled_from([3, 4]), st.randoms())
def test_an_answer_in_letters_is_magic_for_any_values_and_is_worked_in_letters(n, random):
    square, other = build(n), build(n).T
    rows = [
        [f"{square[r, c]}a+b+{other[r, c]}" if random.random() < 0.6 else None for c in range(n)]
        for r in range(n)
    ]
    found = solve(rows, numbers="any", time_limit=0)
    assert found.solutions == "many"
    if found.expressions:
        for a, b in ((0, 0), (1, 0), (7, -3)):
            values = {"a": parse_expression(str(a)), "b": parse_expression(str(b))}
            assert agree([[e.given(values).constant for e in row] for row in found.expressions])
        assert all(step.technique != "choice" for step in worked(found, found.square))


def test_with_no_time_for_friendly_numbers_any_true_example_is_given():
    rows = [[None] * 12 for _ in range(12)]
    rows[0][0] = 1000
    calls = []
    found = solve(rows, numbers="any", time_limit=0, progress=calls.append)
    assert (found.solutions, found.square[0, 0]) == ("many", 1000)
    assert agree(found.square.tolist())
    assert len(calls) < 4


def marks(run, folder, flags=""):
    return json.loads(run(f"mark {folder} --json {flags}")[1])


def test_mark_holds_a_square_to_the_rules_in_its_file(run, tmp_path):
    (tmp_path / "a.txt").write_text("Use the numbers 2, 4, ..., 18\n" + SIX_TO_14)
    (tmp_path / "b.txt").write_text("Magic sum = 16\n" + LO_SHU)
    (tmp_path / "c.txt").write_text(LO_SHU + "Total: 45")
    a, b, c = marks(run, tmp_path, "--expect magic")
    assert [row["passed"] for row in (a, b, c)] == [False, False, True]
    assert "7, 9, 11 and 13 are not among" in a["why"]
    assert "ask for 16" in b["why"]
    (tmp_path / "a.txt").write_text("Use the numbers 6 to 14\n" + SIX_TO_14)
    assert "would pass as any magic square" in marks(run, tmp_path)[0]["why"]


def test_too_small_is_said_only_where_adding_mends_it(run, tmp_path):
    square = build(5)
    (tmp_path / "a.txt").write_text(text_of(square % 25))
    (tmp_path / "b.txt").write_text(text_of(square - 1))
    a, b = marks(run, tmp_path)
    assert "25 is missing: row 5, column 3 has 0" in a["why"]
    assert ["too small" in row["why"] for row in (a, b)] == [False, True]


def test_mark_says_when_it_took_edges_for_totals(run, tmp_path):
    (tmp_path / "a.txt").write_text(LO_SHU.replace("\n", " 15\n") + "15 15 15 15")
    assert "Read as 3×3" in marks(run, tmp_path)[0]["why"]


@pytest.mark.skipif(os.name == "nt", reason="links need a privilege")
def test_a_linked_folder_is_marked_and_a_loop_is_not_followed(run, tmp_path):
    for name in ("class", "elsewhere"):
        (tmp_path / name).mkdir()
        (tmp_path / name / "work.txt").write_text(LO_SHU)
    (tmp_path / "class/bo").symlink_to(tmp_path / "elsewhere")
    (tmp_path / "elsewhere/back").symlink_to(tmp_path / "class")
    rows = marks(run, tmp_path / "class")
    found = [(os.path.relpath(row["file"], tmp_path / "class"), row["passed"]) for row in rows]
    assert found == [("bo/back", False), ("bo/work.txt", True), ("work.txt", True)]


def test_marks_with_semicolons(run, tmp_path):
    (tmp_path / "a.txt").write_text(LO_SHU)
    run(f"mark {tmp_path} --separator ; -o {tmp_path}/marks.csv")
    lines = (tmp_path / "marks.csv").read_text("utf-8-sig").splitlines()
    assert [row[3] for row in csv.reader(lines, delimiter=";")] == ["verdict", "normal"]


@pytest.mark.skipif(os.name == "nt", reason="needs a limit on the size of files")
def test_marks_as_a_workbook_with_no_room_for_its_parts(tmp_path):
    import resource

    (tmp_path / "a.txt").write_text(LO_SHU)
    python = [sys.executable, "-B"]  # The limit would cut its compiled files short too.
    done = subprocess.run(
        [*python, "-m", "magicgui", "mark", tmp_path, "-o", tmp_path / "marks.xlsx"],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000)),
        capture_output=True,
        text=True,
    )
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "too large for this disk" in done.stderr
