"""Lists, letters and products, and how many solutions they have."""

import math
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from magicgui.core.errors import Cancelled, InputError
from magicgui.core.rules import as_numbers, numbers_text
from magicgui.core.solve import solve
from magicgui.core.solve.counting import counts, nth_square
from tests.core.solve.homework import every_square, flat, grid, is_friendly, keeps, line_values

PRIMES = "5,17,29,47,59,71,89,101,113"
HIGH = [0, 1, 2, 3, 3, 2, 1, 0, 1, 0, 3, 2, 2, 3, 0, 1]  # two Latin squares with good diagonals
LOW = [0, 1, 2, 3, 2, 3, 0, 1, 3, 2, 1, 0, 1, 0, 3, 2]


def count(found):
    return list(counts(found))[-1]


@st.composite
def listed_questions(draw):
    """A magic list, perhaps spoilt, with some of its square as clues."""
    small = st.integers(-4, 9)
    if draw(st.booleans()):
        a, b, c = draw(st.tuples(small, small, small))
        cells = [c - b, c + a + b, c - a, c - a + b, c, c + a - b, c + a, c - a - b, c + b]
    else:
        high, low = (draw(st.lists(small, min_size=4, max_size=4)) for _ in range(2))
        cells = [high[i] + low[j] for i, j in zip(HIGH, LOW, strict=True)]
    n = math.isqrt(len(cells))
    kept = draw(st.sets(st.integers(0, n * n - 1), min_size=6 * (n - 3), max_size=4 * n - 8))
    if draw(st.integers(0, 3)) == 0:
        cells[0], cells[1] = cells[0] + 1, cells[1] - draw(st.integers(0, 1))
    return n, cells, kept


def agrees_with_the_judge(n, cells, kept, product=False):
    clues = [[cells[n * r + c] if n * r + c in kept else None for c in range(n)] for r in range(n)]
    squares = every_square(clues, cells, product)
    found = solve(clues, numbers=cells, product=product)
    assert found.solutions == ["none", "one", "many"][min(len(squares), 2)]
    assert count(found).found == len(squares)
    assert found.reason.endswith(".")
    shown = [nth_square(found, i).tolist() for i in range(min(len(squares), 4))]
    assert all(square in squares and shown.count(square) == 1 for square in shown)
    assert nth_square(found, len(squares)) is None
    same = {s for s in range(n * n) if len({flat(square)[s] for square in squares}) == 1}
    assert found.forced == {divmod(spot, n) for spot in same - kept}


@given(listed_questions(), st.sampled_from([1, Fraction(1, 3), 10**7, 10**40]))
def test_lists_agree_with_the_judge(question, scale):
    n, cells, kept = question
    agrees_with_the_judge(n, [5 + v * scale for v in cells], kept)


@settings(max_examples=20)
@given(st.sampled_from([70, 10**6, 10**30]), st.sets(st.integers(0, 15), min_size=6, max_size=8))
def test_lists_with_wide_gaps_agree_with_the_judge(gap, kept):
    agrees_with_the_judge(4, [gap * i + j for i, j in zip(HIGH, LOW, strict=True)], kept)


@settings(max_examples=30)
@given(listed_questions())
def test_listed_products_agree_with_the_judge(question):
    n, cells, kept = question
    agrees_with_the_judge(n, [7 * Fraction(2, 3) ** v for v in cells], kept, product=True)


@pytest.mark.parametrize(
    ("clues", "numbers", "solutions", "top"),
    [
        (grid("-7 7 / ? -2 ? 1 / 0 / ? ? ? 8"), "-7..8", 1, [-7, 7, 6, -4]),
        (grid("? 2 / ? ? 14", 3), "2,4..18", 1, [16, 2, 12]),
        (grid("17 / ? ? 5", 3), PRIMES, 1, [17, 89, 71]),
        (grid("?", 3), "1,1,1,2,2,2,3,3,3", 4, None),
        (grid("16 3 2 13", 4), "normal", 10, [16, 3, 2, 13]),
        (grid("17 24 1 8 15 / 23 5 7 14 16", 5), "normal", 12, None),
        (grid("?", 4), None, 7040, None),
    ],
)
def test_known_counts(clues, numbers, solutions, top):
    found = solve(clues, numbers=numbers)
    assert count(found).found == solutions
    assert top in (None, found.square[0].tolist())


def test_counts_in_words():
    assert "7,040 solutions (880 apart from turns and flips)" in str(
        count(solve(grid("?", 4))).words
    )
    assert "endlessly many" in str(count(solve(grid("?", 3), numbers="any")).words)


def test_a_count_that_is_stopped_has_said_only_at_least():
    said = []

    def stop_later(share):
        if len(said) == 3:
            raise Cancelled

    with pytest.raises(Cancelled):
        said.extend(counts(solve(grid("?", 5)), stop_later))
    assert all("at least" in str(each.words) for each in said)
    assert said[-1].found > 2


def test_thirty_six_primes():
    primes = [p for p in range(7, 168) if all(p % d for d in range(2, p))]
    square = solve(grid("?", 6), numbers=primes).square
    assert (sorted(flat(square)), line_values(square)) == (primes, {484})


@pytest.mark.parametrize(
    ("clues", "rules", "why"),
    [
        (
            grid("?", 3),
            {"numbers": "1..8,12"},
            "to 48, so each line makes 16 and the centre would be 16/3",
        ),
        (grid("?", 4), {"numbers": "1..15,17"}, "each line would make 137/4"),
        (grid("?", 3), {"numbers": "2..10", "total": 15}, "make the total 18, not 15"),
        (grid("3", 3), {"numbers": "2,4..18"}, "The 3 in row 1, column 1 is not one of"),
        (grid("1 1 1 / 1", 3), {"numbers": "1,1,1,2,2,2,3,3,3"}, "more often than the list"),
        (grid("2 4", 3), {"numbers": "2,4..18"}, "Row 1 needs 24, which is not one of"),
        (grid("y y y / y y y+1", 3), {}, "No values of the letters"),
        (grid("?", 3), {"product": True, "total": 100}, "root"),
        (grid("1 2 3 / ? 4", 3), {"product": True}, "cube of the centre, which is 64"),
        (grid("?", 3), {"product": True, "numbers": "1..9", "total": 72}, "the product 72"),
    ],
)
def test_no_solution_comes_with_its_reason(clues, rules, why):
    found = solve(clues, **rules)
    assert found.solutions == "none"
    assert why in found.reason


@pytest.mark.parametrize(
    ("clues", "rules", "why"),
    [
        (grid("?", 3), {"numbers": "1..8"}, "has 8 numbers, but a 3×3 square needs 9"),
        (grid("?", 3), {"numbers": "1,3..8"}, "steps of 2 from 3 do not lead to 8"),
        (grid("?", 3), {"numbers": "1..1e50"}, "more than 144"),
        (grid("?", 3), {"numbers": "1.."}, "lacks a number"),
        (grid("? x*y", 3), {}, "row 1, column 2, .* multiplies letters"),
        (grid("five", 3), {}, "not a number"),
        (grid("0", 3), {"product": True}, "row 1, column 1, products need a positive"),
        (grid("x+1", 3), {"product": True}, "a letter or a multiple"),
    ],
)
def test_bad_rules_are_named(clues, rules, why):
    with pytest.raises(InputError, match=why):
        solve(clues, **rules)


@pytest.mark.parametrize(
    ("text", "rules", "letters"),
    [
        ("12 5 a / 7 9 b / c d 6", {}, {"a": 10, "b": 11, "c": 8, "d": 13}),
        ("2x 1 x+2 / ? x+1 ? / ? 9 ?", {}, {"x": 4}),
        ("n/2 1 ? / ? 5 ? / n/4 ? ?", {"numbers": "any"}, {"n": 16}),
        ("c-b c+a+b c-a / ? c ? / ? ? ?", {"numbers": "2,4..18"}, {"c": 10}),
        ("8 x x / x 5 x / 4 x x", {}, {}),
        ("3k 1 2k / ? k ? / ? ? ?", {"product": True}, {"k": 6}),
    ],
)
def test_letters_with_one_value_are_given(text, rules, letters):
    found = solve(grid(text), **rules)
    assert found.letters == letters
    assert len(line_values(found.square, math.prod if "product" in rules else sum)) == 1
    assert all(f"{name} = {value}" in found.reason for name, value in letters.items())


@pytest.fixture(scope="module")
def squares():
    return [flat(square) for square in every_square(grid("?", 3), range(2, 11))]


@given(st.permutations(range(9)), st.integers(-8, 8), st.sampled_from([1, -1, 2]))
def test_one_letter_is_one_number_beside_a_list(squares, spots, more, times):
    (a, b), clues = spots[:2], grid("?", 3)
    clues[a // 3][a % 3], clues[b // 3][b % 3] = "y", f"{times}y + {more}"
    wanted = [square for square in squares if square[b] == times * square[a] + more]
    assert count(solve(clues, numbers="2..10")).found == len(wanted)


def test_products_are_exact():
    found = solve(grid("? 1 12 / ? 6", 3), product=True)
    assert found.square.tolist() == [[18, 1, 12], [4, 6, 9], [3, 36, 2]]
    prime = 2**89 - 1
    assert solve(grid("?", 3), product=True, total=prime**3).square[1, 1] == prime


@pytest.mark.parametrize(
    ("clues", "total"), [(grid("?", 3), None), (grid("?", 3), 1000), (grid("2", 4), 5040)]
)
def test_products_are_friendly(clues, total):
    found = solve(clues, product=True, total=total)
    assert is_friendly(found.square)
    assert keeps(found.square, clues)
    assert line_values(found.square, math.prod) == {total or 216}


@pytest.mark.parametrize(
    "text", ["-7..8", "2,4..18", "9,8..1", "0.1,0.2..0.9", "1/2,1..9/2", PRIMES, "any"]
)
def test_lists_are_written_as_they_are_read(text):
    assert numbers_text(as_numbers(text)) == text


def test_a_solution_reads_well_in_a_notebook():
    assert repr(solve(grid("8 1", 3))).startswith(
        "Solution(solutions='one', square=[[8, 1, 6], [3,"
    )


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("1-9", "1..9"),
        ("1 – 9", "1..9"),
        ("-9--1", "-9..-1"),
        ("1-8,10", "1..8,10"),
        ("1 -9", "1,-9"),
    ],
)
def test_a_dash_between_numbers_is_a_range(text, meant):
    assert as_numbers(text) == as_numbers(meant)
