"""What holds for every grid and for every text."""

import contextlib
import re
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from magicgui.core.errors import Cancelled, InputError
from magicgui.core.exact import DecimalFraction
from magicgui.core.grid import as_grid
from magicgui.formats.read import read_block, read_bytes, read_grid, read_text
from magicgui.formats.write import FORMATS, chunks, write_file

NUMBERS = st.one_of(
    st.integers(-2000, 2000),
    st.integers(-(10**99), 10**99),
    st.fractions(-(10**6), 10**6, max_denominator=10**4),
    st.builds(DecimalFraction, st.integers(-(10**5), 10**5), st.sampled_from([10, 1000, 10**20])),
)
CELLS = st.sampled_from(
    [st.none() | NUMBERS, st.integers(-99, 99), st.sampled_from([None, None, None, 0, 1, 2, 3])]
)
PIECES = [*"0123456789 \t\n\n,;|/.-+?x[](){}\"'&#%=:e", "\\\\", "Total", "Row 1", "c(", "<tr><td>"]


@st.composite
def rectangles(draw, square=True):
    cell, height = draw(CELLS), draw(st.integers(1, 5))
    wide = height if square else draw(st.integers(1, 5))
    return [[draw(cell) for _ in range(wide)] for _ in range(height)]


@pytest.mark.parametrize("key", FORMATS)
@settings(max_examples=25)
@given(rectangles())
@example([[None]])
@example([[None] * 3] * 3)
@example([[None] * 4, [None, 4, 9, 2], [None, 3, 5, 7], [None, 8, 1, 6]])
@example([[3, None, None, None], [None, 4, 9, 2], [None, 3, 5, 7], [None, 8, 1, 6]])
@example([[None, 0, 1, 2], [0, 4, 9, 2], [1, 3, 5, 7], [2, 8, 1, 6]])
@example([[4, 9, 2, 15], [3, 5, 7, 15], [8, 1, 6, 15], [15, 15, 15, 45]])
@example([[DecimalFraction(9, 8), 1000], [Fraction(1, 3), 2**53 + 1]])
def test_what_is_written_reads_back_equal(tmp_path_factory, key, rows):
    path = tmp_path_factory.getbasetemp() / "written"
    write_file(as_grid(rows), path, key)
    assert read_bytes(path.read_bytes()).grid.tolist() == rows


@settings(max_examples=100)
@given(rectangles(square=False))
def test_copied_cells_paste_back_in_the_same_shape(rows):
    copied = "".join(chunks(np.array(rows, dtype=object), "tsv"))
    assert read_block(copied).grid.tolist() == rows


@settings(max_examples=200)
@given(st.text() | st.lists(st.sampled_from(PIECES), max_size=40).map("".join))
def test_any_text_gives_a_grid_or_an_input_error(text):
    with contextlib.suppress(InputError):
        grid = read_grid(text)
        assert {len(row) for row in grid} == {len(grid)}
    with contextlib.suppress(InputError):
        assert read_block(text).grid.ndim == 2


@given(st.binary())
def test_any_bytes_give_a_grid_or_an_input_error(data):
    with contextlib.suppress(InputError):
        height, wide = read_bytes(data).grid.shape
        assert height == wide


@settings(max_examples=100)
@given(st.integers(3, 6), st.randoms(), st.sampled_from(" ,;\t|"), st.sampled_from(["", "five"]))
def test_a_lost_or_spoilt_number_is_never_read_past(order, random, separator, spoilt):
    numbers = [str(number) for number in random.sample(range(1, order**2 + 1), order**2)]
    numbers[random.randrange(order**2)] = spoilt
    rows = (filter(None, numbers[start : start + order]) for start in range(0, order**2, order))
    with pytest.raises(InputError, match=r"[Rr]ow \d"):
        read_grid("\n".join(separator.join(row) for row in rows))


def test_reading_can_be_cancelled():
    def cancel(share):
        if share > 0.6:
            raise Cancelled

    with pytest.raises(Cancelled):
        read_text("1 2 3\n4 5 6\n7 8 9", cancel)


@st.composite
def decorated_grids(draw):
    """A grid, and its text with random blanks, labels, totals, margins and captions."""
    order, random = draw(st.integers(3, 6)), draw(st.randoms(use_true_random=True))
    between, choose = draw(st.sampled_from([",", ";", "\t", " ", " | "])), random.choice
    share, blank = choose([0, 0.2, 0.5]), choose(["?", "_"] + [""] * 2 * (between != " "))
    full = np.array(random.sample(range(7, 99), order**2)).reshape(order, order).tolist()
    grid = [[None if random.random() < share else value for value in row] for row in full]
    for i in range(order):  # an empty edge could not be told from a margin
        grid[i][i] = full[i][i]
    rows = [[blank if value is None else str(value) for value in row] for row in grid]
    series = [None, None, "ABCDEF", "123456", "012345", [f"R{i}" for i in range(1, 7)]]
    across, down = choose(series), choose([*series, ["top", "up", "mid", "low", "end", "foot"]])
    has_totals = choose([False, True]) and across and down and between != " "
    if has_totals:
        rows = [[*row, str(sum(whole))] for row, whole in zip(rows, full, strict=True)]
        rows.append([*(str(sum(column)) for column in zip(*full, strict=True)), ""])
    if across:
        rows.insert(0, [*across[:order], *["Total"] * bool(has_totals)])
    if down:
        labels = [""] * bool(across) + [*down[:order], "Total"]
        rows = [[label, *row] for label, row in zip(labels, rows, strict=False)]
    if between in ",;\t":
        wide, left, right = len(rows[0]), choose([0, 0, 1, 2]), choose([0, 0, 1])
        above = [["Year 7"] + [""] * (wide - 1)] * choose([0, 1]) + [[""] * wide] * choose([0, 1])
        rows = [[""] * left + row + [""] * right for row in above + rows + above[1:]]
    lines = [between.join(row) for row in rows]
    if between == " | ":
        lines = [f"| {line} |" for line in lines]
    first, last = choose(["", "Puzzle 12\n", "Q1.\n"]), choose(["", "\nPage 3", "\n\nWell done"])
    if bool(across) != bool(down):  # or else 1 2 3 beside an empty edge is a grid as it is saved
        first = "Puzzle 12\n"
    return grid, first + "\n".join(lines) + last


@settings(max_examples=300, derandomize=True)
@given(decorated_grids())
def test_a_decorated_grid_gives_that_grid_or_a_refusal(case):
    grid, text = case
    try:
        reading = read_text(text)
    except InputError:
        return
    assert reading.grid.tolist() == grid
    kept = [str(value) for row in grid for value in row if value is not None]
    named = " ".join([*kept, *(piece.text for piece in reading.set_aside)])
    assert sorted(re.findall(r"\d+", named)) == sorted(re.findall(r"\d+", text))
    assert reading.note or not re.search(r"\d", "".join(p.text for p in reading.set_aside))


@pytest.mark.parametrize("key", ["text", "csv", "tsv", "markdown", "latex", "xlsx"])
def test_letters_read_back(tmp_path, key):
    letters = {(0, 1): "a", (0, 2): "b", (1, 0): "c", (2, 0): "d", (2, 2): "2a+1"}
    rows = [[None] * 3, [None, 5, 7], [None, 9, None]]
    write_file(as_grid(rows), tmp_path / "saved", key, letters=letters)
    reading = read_bytes((tmp_path / "saved").read_bytes())
    assert (reading.grid.tolist(), reading.unknowns) == (rows, letters)


@settings(max_examples=150, derandomize=True)
@given(st.integers(3, 5), st.randoms(), st.sampled_from(["box", "md", "headless", "underscores"]))
def test_ruled_cells_count_even_when_empty(order, random, form):
    rows, columns = ([i == 1 or random.random() < 0.6 for i in range(order)] for _ in "rc")
    numbers = iter(range(99, 0, -3))
    grid = [[next(numbers) if row and column else None for column in columns] for row in rows]
    lines = ["|" + "".join(f" {value or '':2} |" for value in row) for row in grid]
    if form == "box":
        rule = "+----" * order + "+"
        lines = [rule, *(f"{line}\n{rule}" for line in lines)]
    elif form == "underscores":
        lines = [f"{line}\n" + "|____" * order + "|" for line in lines]
    else:
        lines = ["|  " * order + "|"] * (form == "md") + lines
        lines.insert(1, "|--" * order + "|")
    assert read_grid("\n".join(lines)) == grid
