import json
from fractions import Fraction
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from magicgui.core.check import check, examine
from magicgui.core.construct import build
from magicgui.core.errors import InputError
from magicgui.core.grid import as_grid, symmetries
from magicgui.core.patterns.properties import is_prime, witness
from tests import naive

CASES = json.loads((Path(__file__).parents[2] / "data/verdicts.json").read_text("utf-8"))
LO_SHU = [[4, 9, 2], [3, 5, 7], [8, 1, 6]]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.get("name", case["verdict"]))
def test_known_verdicts(case):
    report = check(case["grid"])
    assert report.verdict == case["verdict"]
    if "total" in case:
        assert (report.total, report.properties) == (case["total"], case["properties"])


@pytest.mark.parametrize("change", [lambda v: v * 10**30, lambda v: Fraction(v, 7), lambda v: -v])
@pytest.mark.parametrize("case", [case for case in CASES if case.get("properties")])
def test_properties_survive_scaling(case, change):
    report = check([[change(value) for value in row] for row in case["grid"]])
    assert report.properties == [name for name in case["properties"] if name != "prime"]
    assert report.total == change(case["total"])


def test_faults_name_each_line_and_how_far_off_it_is():
    assert check([[4, 3, 8], [9, 5, 3], [2, 7, 6]]).faults == [
        "Row 2 makes 17. It needs 2 less.",
        "Column 3 makes 17. It needs 2 less.",
        "3 appears twice.",
    ]


def test_an_unfinished_line_is_no_fault_and_unused_numbers_are_listed():
    report = check([[4, None, 2], [3, 5, 7], [None, 1, 6]])
    assert (report.faults, report.unused, report.total) == ([], "8, 9", None)


def test_a_first_finished_line_is_measured_against_the_constant():
    report = check([[4, 8, 2], [None] * 3, [None] * 3])
    assert report.faults == ["Row 1 makes 14. It needs 1 more."]


def test_a_wanted_total_overrules_the_guess():
    assert examine(as_grid([[4, 8, 2], [None] * 3, [None] * 3]), 14).faults == []


def test_floats_count_as_the_decimals_they_print():
    for kind in (np.float32, np.float64):
        report = check((np.array(LO_SHU) / 10).astype(kind))
        assert (report.verdict, report.total) == ("magic", Fraction(3, 2))
    assert "makes 1.5" in report.summary


@pytest.mark.parametrize("kind", [np.uint8, np.int8, np.int64, np.uint64])
def test_totals_do_not_overflow(kind):
    top = int(np.iinfo(kind).max)
    assert check(np.array([[top - v for v in row] for row in LO_SHU], kind)).total == 3 * top - 15


def test_turned_views_have_the_right_totals():
    grid = np.arange(400).reshape(20, 20) ** 2
    assert all(check(view).totals == naive.totals(view) for view in symmetries(grid))


def test_a_repeat_far_into_a_large_square_is_found():
    square = build(500)
    square[499, 498] = square[0, 1]
    assert np.argwhere(check(square).repeated).tolist() == [[0, 1], [499, 498]]


NUMBERS = st.one_of(
    st.integers(0, 4),
    st.integers(),
    st.fractions(),
    st.integers(1, 10**90).map(lambda bottom: Fraction(1, bottom)),
)


@given(st.data(), st.integers(1, 4))
def test_agrees_with_a_naive_judge(data, n):
    rows = [[data.draw(NUMBERS) for _ in range(n)] for _ in range(n)]
    report, flat = check(rows), [value for row in rows for value in row]
    assert report.totals == naive.totals(rows)
    assert (report.repeated is None) == (len(set(flat)) == n * n)
    assert (report.verdict == "normal") == naive.is_normal(rows)


@pytest.mark.parametrize(
    ("grid", "says"),
    [
        ([], "no numbers"),
        ([[1, 2], [3]], "Row 2 has 1 number"),
        ([[1, 2, 3], [4, 5, 6]], "2 rows of 3"),
        ([[1, "two"], [3, 4]], "row 1, column 2"),
        ([[float("nan")]], "not a number"),
        ([1, 2, 3, 4], "Row 1 must be a list"),
        ("1 2 3 4", "list of rows"),
    ],
)
def test_bad_grids(grid, says):
    with pytest.raises(InputError, match=says):
        check(grid)


def test_primes():
    assert [v for v in range(-3, 2500) if is_prime(v)] == [
        v for v in range(2, 2500) if all(v % d for d in range(2, v))
    ]
    assert is_prime(2**127 - 1)
    assert not is_prime(3317044064679887385961981)  # fools the thirteen fixed bases


def test_a_witness_writes_out_its_sum():
    cells, words = witness("associative", as_grid(LO_SHU), (0, 1))
    assert (cells, str(words)) == ([(0, 1), (2, 1)], "9 + 1 = 10")


@pytest.mark.parametrize(
    ("grid", "target"),
    [
        ([[5, 9, 2], [3, 4, 7], [8, 1, 9]], 15),  # Three lines make 14, by chance.
        ([[14, 1, 14, 4], [11, 7, 6, 9], [8, 10, 10, 5], [13, 2, 3, 15]], 33),
    ],
)
def test_a_slip_does_not_move_the_total_that_lines_are_measured_against(grid, target):
    assert f"not make {target}." in check(grid).summary


def test_floats_are_named_as_the_cause():
    report = check(build(3) / 3)
    assert not report.is_magic
    assert "floats" in report.faults[0]
    assert repr(report).startswith("Report(verdict='not-magic', total=None")
    assert "floats" in repr(report)
    assert "floats" not in " ".join(check([[0.5, 0.25], [0.125, 1.0]]).faults)


@pytest.mark.parametrize("form", [".2f", ".4f", ".9f", ".10g", ".15g"])
def test_thirds_saved_as_decimals_agree_except_for_rounding(form):
    rows = [[format(value / 3, form) for value in row] for row in build(5).tolist()]
    assert "except for rounding" in check(rows).faults[0]
    rows[0][0] = format(float(rows[0][0]) + 0.01, form)
    assert "rounding" not in " ".join(check(rows).faults)
