"""The rules that come with a grid: its total, at the edge or in words, and the numbers to use."""

from fractions import Fraction as F

import pytest

from magicgui.core.errors import InputError
from magicgui.formats.read import read_text
from tests.formats.typed import BLANKS, PLAIN, PUZZLE, SQUARE, each_row


@pytest.mark.parametrize("rows", [SQUARE, PUZZLE])
@pytest.mark.parametrize("between", [",", " ", "\t"])
@pytest.mark.parametrize(
    "layout",
    [
        "R T/R T/R T/T T T .",
        "R T/R T/R T/T T T T",
        "R T/R T/R T/T T T 45",
        "R T/R T/R T",
        "R = T/R = T/R = T",
        "R/R/R/T T T",
        ". . . T/R T/R T/R T/T T T T",
        "A B C T/R T/R T/R T/T T T T",
        ". R T/. R T/. R T/T T T T T",
        "T . . . T/. R T/. R T/. R T/T T T T T",
        "R . T/R . T/R . T/. . . . ./T T T . T",
        "T T T T/T R/T R/T R",
        ". A B C ./a R T/b R T/c R T/. T T T .",
    ],
)
def test_unlabelled_totals(rows, between, layout):
    blank = "?" if between == " " else ""
    cells = iter(between.join(blank if v is None else str(v) for v in row) for row in rows)
    spell = {"T": "15", ".": ""}
    lines = (
        between.join(next(cells) if x == "R" else spell.get(x, x) for x in line.split())
        for line in layout.split("/")
    )
    reading = read_text("\n".join(lines))
    assert (reading.grid.tolist(), reading.total) == (rows, 15)


@pytest.mark.parametrize("edge", [14, 16])
def test_an_edge_that_the_lines_do_not_add_up_to_is_no_total(edge):
    column = each_row(f"{{}} {edge}")
    reading = read_text(column + "\n" + f"{edge} " * 4)
    assert reading.grid.tolist() == [*([*row, edge] for row in SQUARE), [edge] * 4]
    assert reading.total is None
    with pytest.raises(InputError, match="3 rows of 4"):
        read_text(column)


@pytest.mark.parametrize(
    ("words", "total"),
    [
        *(
            (words, 27)
            for words in [
                "Magic sum = 27",
                "Each line adds up to 27",
                "Each row, column and diagonal must add up to 27.",
                "The magic constant is 27",
                "Total: 27",
                "sum=27",
                "Complete the magic square so that every row sums to 27",
                "The sum of the numbers in each row, column and diagonal is 27",
                "Magic number: 27",
                "(magic total 27)",
                "All lines equal 27",
                "Magic sum,27,",
                "Magische Summe: 27",
                "Q3. Every line totals 27 (2 marks)",
            ]
        ),
        ("Magic sum = -4.5", F(-9, 2)),
        ("Magic sum = 7 1/2", F(15, 2)),
        ("Summe: 7,5", F(15, 2)),
        ("Magic sum = 0", 0),
        *(
            (words, None)
            for words in [
                "Total time: 3 ms",
                "The four corners add up to 20",
                "The top row adds up to 14",
                "Grand total = 45",
                "Sum 2 of 10",
                "rows = 3",
                "Total: 5 marks",
                "Sum of row 1: 14",
                "The sum of all the numbers is 45",
                "Row sums: 14 5 4",
                "Sum = 27\nSum = 28",
                "Sum = 3 * 9",
                "Sum = 3x",
                "Sum = 1,500",
            ]
        ),
    ],
)
def test_a_total_in_words(words, total):
    for grid in (BLANKS, BLANKS.replace(" ", ",").replace("?", "")):
        for text in (f"{words}\n{grid}", grid + words):
            reading = read_text(text)
            assert (reading.grid.tolist(), reading.total) == (PUZZLE, total)
            assert reading.note


def test_a_spreadsheet_s_running_sums_are_no_rule():
    assert read_text("A,B,C,Total\n5,,,5\n,5,,5\n,,5,5\n5,5,5,Total").total is None


@pytest.mark.parametrize(
    ("words", "numbers"),
    [
        ("Use the numbers 1 to 9", range(1, 10)),
        ("Fill in the grid using the digits 1-9 once each", range(1, 10)),
        ("Use each of the integers from -4 to 4.", range(-4, 5)),
        ("Use the even numbers from 2 to 18", range(2, 19, 2)),
        ("Use the numbers 1, 2, 3, 4, 5, 6, 7, 8 and 12.", [*range(1, 9), 12]),
        ("Use 1, 3, 5, …, 17.", range(1, 18, 2)),
        ("Use the numbers 1 to 20", []),
        ("Do not use the numbers 1 to 9", []),
    ],
)
def test_the_numbers_to_use(words, numbers):
    reading = read_text(f"{words}\n{BLANKS}")
    assert (reading.grid.tolist(), list(reading.numbers or [])) == (PUZZLE, list(numbers))
    assert bool(reading.set_aside) == (not numbers)


@pytest.mark.parametrize(("total", "shown"), [(27, "27"), ("4 1/2", "4 1/2")])
def test_a_rule_is_not_also_left_out(total, shown):
    reading = read_text(f"Magic sum = {total}\n{PLAIN}")
    assert (str(reading.note), reading.set_aside) == (f"Read as 3×3. The total is {shown}.", ())
