import csv
import json

import pytest
from python_calamine import CalamineWorkbook

from tests.classwork import hand_in


@pytest.fixture
def folder(tmp_path, monkeypatch):
    folder = hand_in(tmp_path / "class")
    monkeypatch.chdir(folder)
    return folder


def test_every_grid_of_every_file_gets_a_row_in_order(run, folder):
    status, out, err = run("mark --json", folder)
    rows = json.loads(out)
    assert (status, err) == (1, "")
    names = [row["file"].removeprefix(str(folder))[1:].replace("\\", "/") for row in rows]
    facts = [(row["number"], row["order"], row["verdict"], row["passed"]) for row in rows]
    assert list(zip(names, facts, strict=True)) == [
        ("=1+1.txt", (1, 3, "normal", True)),
        ("ann.txt", (1, 3, "normal", True)),
        ("ann.txt", (2, 5, "normal", True)),
        ("bo.txt", (1, 5, "magic", False)),
        ("cy.txt", (None, None, None, False)),
        ("dee/out.bin", (None, None, None, False)),
    ]
    assert "every number is 1 too small" in rows[3]["why"]
    assert all(row["why"] for row in rows)


@pytest.mark.parametrize(
    ("flags", "name", "status", "says"),
    [
        ("", "ann.txt", 0, "2 of 2 passed"),
        ("--expect magic", "bo.txt", 0, "every line makes 60"),
        ("--method Siamese", "=1+1.txt", 1, "transposed"),
    ],
)
def test_what_passes(run, folder, flags, name, status, says):
    got, out, _ = run(f"mark {flags}", folder / name)
    assert (got, says in out) == (status, True)


def test_a_file_name_never_becomes_a_formula_and_old_marks_are_not_marked(run, folder):
    for name in ("marks.csv", "marks.csv"):
        assert run("mark . -o", name)[1] == "3 of 6 passed.\n"
    with (folder / "marks.csv").open(encoding="utf-8-sig", newline="") as file:
        assert next(csv.DictReader(file))["file"] == "'=1+1.txt"
    run("mark . -o ../marks.xlsx")
    with CalamineWorkbook.from_path(folder.parent / "marks.xlsx") as book:
        assert book.get_sheet_by_index(0).to_python()[1][:5] == ["=1+1.txt", 1, 3, "normal", True]


@pytest.mark.parametrize(
    ("words", "says"),
    [
        ("missing", "does not exist"),
        (". --method spiral", "spiral"),
        (". -o a.pdf", ".csv or .xlsx"),
    ],
)
def test_a_bad_request_is_refused(run, folder, words, says):
    status, out, err = run(f"mark {words}")
    assert (status, out, says in err) == (2, "", True)


def test_check_counts_the_grids_and_points_to_mark(run, folder):
    status, _, err = run("check", folder / "ann.txt")
    assert (status, "2 grids" in err, "mark" in err) == (2, True, True)
