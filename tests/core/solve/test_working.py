from fractions import Fraction
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from magicgui.core.equation import written as written_side
from magicgui.core.exact import DecimalFraction, MixedFraction, plain
from magicgui.core.solve import solve
from magicgui.core.solve.working import worked
from tests.core.solve import naive_maths as naive
from tests.core.solve.homework import flat, keeps

SQUARES = [
    [16, 2, 12, 6, 10, 14, 8, 18, 4],
    [17, 89, 71, 113, 59, 5, 47, 29, 101],
    [2, 1, 3, 3, 2, 1, 1, 3, 2],
    [-7, 7, 6, -4, 4, -2, -1, 1, 0, 2, 3, -3, 5, -5, -6, 8],
    [22, 12, 18, 87, 88, 17, 9, 25, 10, 24, 89, 16, 19, 86, 23, 11],
]
UNITS = [1, -1, Fraction(1, 12), Fraction(-1, 6), MixedFraction(1, 4), DecimalFraction(1, 10)]


def steps_of(text, **rules):
    rows = [[None if cell == "?" else cell for cell in row.split(",")] for row in text.split(";")]
    found = solve(rows, **rules)
    return list(worked(found, found.square))


def shown(step):
    return [" ".join(line.sides).strip() for line in step.maths]


@pytest.mark.parametrize(
    ("text", "total", "lines"),
    [
        ("12,5,?;?,?,?;?,?,?", 27, ["12 + 5 = 17", "27 − 17 = 10"]),
        ("3.6,4.1,?;?,?,?;?,?,?", "9.9", ["3.6 + 4.1 = 7.7", "9.9 − 7.7 = 2.2"]),
        ("-3,-7,?;?,?,?;?,?,?", -3, ["−3 + (−7) = −3 − 7", "= −10", "−3 − (−10) = −3 + 10", "= 7"]),
        (
            "2/3,1/2,?;?,?,?;?,?,?",
            "5/4",
            ["2/3 + 1/2 = 4/6 + 3/6", "= 7/6", "5/4 − 7/6 = 15/12 − 14/12", "= 1/12"],
        ),
        (
            "1/12,5/12,?;?,?,?;?,?,?",
            "5/4",
            ["1/12 + 5/12 = 6/12", "5/4 − 6/12 = 15/12 − 6/12", "= 9/12", "= 3/4"],
        ),
        (
            "1,1 2/3,?;?,?,?;?,?,?",
            3,
            ["1 + 1 2/3 = 2 2/3", "3 − 2 2/3 = 3 − 8/3", "= 9/3 − 8/3", "= 1/3"],
        ),
        ("-2,2,?;?,?,?;?,?,?", -6, ["−2 + 2 = 0", "−6 − 0 = −6"]),
        (
            "1 2/3,2/3,?;?,?,?;?,?,?",
            5,
            ["1 2/3 + 2/3 = 5/3 + 2/3", "= 7/3", "5 − 7/3 = 15/3 − 7/3", "= 8/3", "= 2 2/3"],
        ),
    ],
)
def test_a_last_blank_shows_the_skill(text, total, lines):
    assert shown(steps_of(text, total=total)[1]) == lines


def test_an_equation_is_collected_solved_by_named_moves_and_checked():
    total, step, *_ = steps_of("3x,5,10;x+3,?,?;2x,?,?")
    assert shown(total) == ["3x + 5 + 10 = 3x + 15"]
    assert shown(step)[:2] == ["3x + x + 3 + 2x = 6x + 3", "6x + 3 = 3x + 15"]
    named = [
        (str(m.why), text) for m, text in zip(step.maths, shown(step), strict=True) if m.is_named
    ]
    assert named[2:] == [
        ("Take 3x from both sides.", "3x + 3 = 15"),
        ("Take 3 from both sides.", "3x = 12"),
        ("Divide both sides by 3.", "x = 4"),
        ("Check with x = 4.", "6x + 3 = 6 × 4 + 3"),
    ]


def test_a_negative_multiple_alone_is_divided_at_once():
    assert shown(steps_of("-2x,7,6;9,5,1;?,?,?")[1])[2:4] == ["−2x = 2", "x = −1"]


def test_a_blank_in_letters_has_its_terms_collected():
    lines = shown(steps_of("k+3,?,k+1;?,k,?;?,?,k-3")[1])
    assert lines == ["k + 3 + k + 1 = 2k + 4", "3k − (2k + 4) = 3k − 2k − 4", "= k − 4"]


def test_the_centre_proof_lays_its_four_lines_down_one_by_one():
    steps = steps_of("12,?,?;?,?,?;?,13,?", total=27)[1:]
    assert [len(step.lines) for step in steps[:5]] == [1, 2, 3, 4, 4]
    assert all((1, 1) in line.cells(3) for line in steps[4].lines)
    assert shown(steps[4]) + shown(steps[5]) == ["4T = 3T + 3c", "T = 3c", "27 ÷ 3 = 9"]


def test_the_proof_takes_other_letters_if_the_grid_has_its_own():
    proof = next(s for s in steps_of("c,?,?;?,9,?;?,?,T") if s.technique == "proof" and s.maths)
    assert shown(proof) == ["4S = 3S + 3m", "S = 3m"]


def test_an_unknown_is_named_and_solved_for():
    steps = steps_of("?,13,?;?,?,17;?,21,?")
    assert "write c in row 2, column 2" in str(steps[0].words)
    assert {"c + 34 = 3c", "c = 17"} <= {line for step in steps for line in shown(step)}
    assert "choice" not in {step.technique for step in steps}


def test_products_are_worked_by_dividing():
    steps = steps_of("?,1,12;?,6,?;?,?,?", product=True)
    assert shown(steps[5]) + shown(steps[6]) == ["6 × 6 × 6 = 216", "1 × 12 = 12", "216 ÷ 12 = 18"]


def letters_of(steps, answers):
    """The values that make the grid's expressions, and those that were written in, the answer."""
    n = round(len(answers) ** 0.5)
    known = {"T": sum(answers[:n]), "c": answers[4]}
    written = {(e.plain, answers[r * n + c]) for s in steps for (r, c), e in s.expressions.items()}
    return known, written


def solved_letters(known, written):
    for _ in written:
        for text, answer in written:
            if len(unknown := naive.names(text) - known.keys()) == 1:
                (name,) = unknown
                rest = naive.value(text, {**known, name: 0})
                known[name] = (answer - rest) / naive.linear(text)[name]
    return known


@settings(max_examples=150)
@given(st.sampled_from(SQUARES), st.sampled_from(UNITS), st.booleans(), st.booleans(), st.data())
def test_every_line_is_true_and_makes_one_move(square, unit, listed, with_total, data):
    cells, n = [unit * v for v in square], round(len(square) ** 0.5)
    some = data.draw(st.sampled_from(["##???", "###??a", "##???abh"]))
    kinds = data.draw(st.lists(st.sampled_from(some), min_size=n * n, max_size=n * n))
    forms = {"a": ("a", 3), "b": ("2b - a", 7), "h": ("-a/2", Fraction(-3, 2))}
    written = [
        {"#": v, "?": None}[kind]
        if kind in "#?"
        else f"{forms[kind][0]} + {plain(v - forms[kind][1])}"
        for v, kind in zip(cells, kinds, strict=True)
    ]
    rows = [written[i : i + n] for i in range(0, n * n, n)]
    total = sum(cells[:n]) if with_total else None
    found = solve(
        rows, numbers=cells if listed else "any", total=total, time_limit=None if listed else 0
    )
    steps, answers = list(worked(found, found.square)), flat(found.square.tolist())
    known, expressions = letters_of(steps, answers)
    expressions |= {(w, a) for w, a in zip(written, answers, strict=True) if isinstance(w, str)}
    known = solved_letters(known, sorted(expressions))
    known = solved_letters({"a": 3, **known}, sorted(expressions))

    before = [None if isinstance(v, str) else v for v in written]
    for step in steps:
        assert keeps([answers], [step.numbers])
        assert before.count(None) - step.numbers.count(None) in (0, 1)
        before = list(step.numbers)
        for line in step.maths:
            left, right = line.plain.split(" = ")
            assert naive.value(left, known) == naive.value(right, known), line.plain
            if line.goes_on or naive.linear(left) == naive.linear(right):
                assert len(naive.moves_in(left, right)) <= 1, line.plain
        for above, line in pairwise(step.maths):
            if line.goes_on:
                assert line.sides[1] != f"= {written_side(above.left)}", (
                    "It goes round in a circle."
                )
                assert above.plain.endswith(" = " + line.plain.split(" = ")[0])
            elif line.is_named and "sides" in str(line.why) and not above.goes_on:
                assert naive.is_one_move(above.plain, line.plain), (above.plain, line.plain)
    if found.expressions:  # The working ends in letters, of which `answers` is one case.
        last = {divmod(spot, n): e for spot, e in enumerate(flat(found.expressions))}
        blanks = [cell for cell in last if rows[cell[0]][cell[1]] is None and last[cell].weights]
        values = {cell: naive.value(steps[-1].expressions[cell].plain, known) for cell in blanks}
        assert values == {cell: naive.value(last[cell].plain, known) for cell in blanks}
    else:
        assert before == answers
    if (found.solutions == "one" and not listed) or found.expressions:
        assert "choice" not in {step.technique for step in steps}


@pytest.mark.parametrize(
    "line", ["2/3 + 1/2 = 7/6", "-3 - (-10) = 7", "2 * 4 + 1 = 9", "3/12 + 6/12 = 3/4", "x + 1 = 5"]
)
def test_the_naive_reader_sees_two_moves(line):
    assert len(naive.moves_in(*line.split(" = "))) == 2
    assert not naive.is_one_move("x + 11 = 3x + 3", "8 = 2x")
