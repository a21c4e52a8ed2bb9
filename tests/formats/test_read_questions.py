"""Questions as homework words them, and squares as students' programs print them."""

from fractions import Fraction as F

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from magicgui.core.errors import InputError
from magicgui.core.numerals import parse_number
from magicgui.core.rules import Rules, as_numbers
from magicgui.formats.read import Choice, find_grids, read_block, read_grid, read_text
from magicgui.formats.read.rules import possible_rules
from tests.formats.typed import BLANKS, PLAIN, PUZZLE, SQUARE

FLAT = [cell for row in SQUARE for cell in row]
TURNED = [list(column) for column in zip(*SQUARE, strict=True)]
EVENS = tuple(range(2, 19, 2))
HALVES = tuple(F(k, 2) for k in range(1, 10))


def text_of(rows):
    return "\n".join(" ".join("?" if v is None else str(v) for v in row) for row in rows)


@pytest.mark.parametrize(
    ("text", "value"),
    [("7 ½", F(15, 2)), ("7½", F(15, 2)), ("7 1/2", F(15, 2)), ("2^5", 32), ("−4.5", F(-9, 2))],
)
def test_a_number_is_the_same_in_a_cell_a_total_a_list_and_an_option(text, value):
    assert parse_number(text) == value
    assert read_grid(f"{text};1;6\n3;5;7\n4;9;2")[0][0] == value
    assert read_text(f"The magic number is {text}.\n{BLANKS}").total == value
    assert as_numbers(f"1, {text}, 3") == (1, value, 3)


@pytest.mark.parametrize("text", ["2、4、6、8、10、12、14、16、18", "2，4，……，18", "2；4~18"])
def test_a_list_with_chinese_marks(text):
    assert as_numbers(text) == EVENS


def test_spaces_alone_part_a_whole_number_from_a_fraction():
    assert as_numbers("1 1/2 2") == (1, F(1, 2), 2)


@pytest.mark.parametrize(
    ("words", "total"),
    [
        ("Cada fila, columna y diagonal debe sumar 36.", 36),
        ("La constante mágica es 36.", 36),
        ("Completa el cuadrado magico sabiendo que la suma de cada fila es 36", 36),
        ("Completa de modo que todas las filas, columnas y diagonales sumen 36.", 36),
        ("El número mágico es 7,5.", F(15, 2)),
        ("在空格里填数，使每行、每列、每条对角线上的三个数之和都等于36。", 36),
        ("使横行、竖行、斜行三个数的和都是36", 36),
        ("这个三阶幻方的幻和是36，求空格中的数", 36),
        ("La primera fila suma 14", None),
        ("La suma de todos los números es 108", None),
        ("第一行的和是14", None),
        ("九个数的和是108", None),
        ("The sum of the numbers in the square is 45", None),
        ("The magic number is 7 and a half", None),
        ("The magic number is 7 and 1/2", F(15, 2)),
        ("幻和是7又1/2", F(15, 2)),
        ("The magic sum is 3 times the centre.", None),
        ("The total is 12 more than the centre.", None),
    ],
)
def test_a_total_in_any_language_of_the_program(words, total):
    reading = read_text(f"{words}\n{BLANKS}")
    assert (reading.grid.tolist(), reading.total) == (PUZZLE, total)


def test_the_sum_of_all_the_cells_is_no_rule_unless_it_is_said_of_each_line():
    assert read_text(f"{PLAIN}Total: 45").total is None
    assert read_text(f"{PLAIN}Each line adds up to 45").total == 45


@pytest.mark.parametrize(
    ("words", "numbers"),
    [
        ("Usa los números del 1 al 9 sin repetir.", tuple(range(1, 10))),
        ("Coloca los números pares del 2 al 18.", EVENS),
        ("Con los números 2, 4, 6, 8, 10, 12, 14, 16 y 18 completa el cuadrado", EVENS),
        ("Usa 0,5; 1; 1,5; 2; 2,5; 3; 3,5; 4; 4,5", HALVES),
        ("Use ½, 1, 1 ½, 2, 2 ½, 3, 3 ½, 4, 4 ½", HALVES),
        ("Use the even numbers from 1 to 18", EVENS),
        ("Use 2, 4, 6, 8, 10, 12, 14, 16, 18 to make a 3x3 magic square.", EVENS),
        ("把1～9这九个数填入方格。", tuple(range(1, 10))),
        ("将2、4、6、……、18填入", EVENS),
        ("1. 请用2、4、6、8、10、12、14、16、18排成一个三阶幻方。", EVENS),
    ],
)
@pytest.mark.parametrize("grid", [PUZZLE, SQUARE, None])
def test_the_numbers_to_use_with_a_grid_or_without(words, numbers, grid):
    text = f"{words}\n{text_of(grid or [])}"
    for reading in (read_text(text), read_block(text)):
        assert (reading.grid.tolist(), reading.numbers) == (grid or [[None] * 3] * 3, numbers)


def test_a_flat_square_is_no_list_to_use():
    assert read_grid("Numbers: 8 1 6 3 5 7 4 9 2") == SQUARE


def test_a_broken_grid_is_not_replaced_by_an_empty_one():
    with pytest.raises(InputError, match="Row 2 has 2 numbers"):
        read_text("Use the numbers 1 to 9\n8 1 6\n3 5\n4 9 2")


@pytest.mark.parametrize(
    ("text", "offered"),
    [
        (f"Chaque ligne doit faire 36.\n{BLANKS}", [Rules(total=36)]),
        (f"Utilise les nombres 2, 4, ..., 18.\n{BLANKS}", [Rules(EVENS)]),
        (f"Question 3\n{BLANKS}", []),
        (f"Each line adds up to 1,500.\n{BLANKS}", [Rules(total=1500)]),
        (f"The total is 37 and a half\n{BLANKS}", []),
        (f"Voilà, ça fait 15 et 45\n{PLAIN}", []),
        (f"Sum = 36\nPage 112\n{BLANKS}", []),
    ],
)
def test_numbers_in_other_words_are_offered_and_not_assumed(text, offered):
    reading = read_text(text)
    assert possible_rules(reading) == offered
    assert reading.numbers is None
    assert reading.total is None or not offered


@pytest.mark.parametrize(
    "rows",
    [
        [[-1, 8, 0, -1], [0, -1, 8, -1], [8, 0, -1, -1], [-1, -1, -1, 9]],
        [[None, -4, -4, -4], [-4, -4, 1, None], [-4, None, None, 1], [-4, 1, 2, None]],
    ],
)
@pytest.mark.parametrize("turns", range(4))
def test_a_number_repeated_along_two_edges_stays_if_the_whole_square_is_likelier(rows, turns):
    rows = np.rot90(np.array(rows, dtype=object), turns).tolist()
    assert read_grid(text_of(rows)) == rows


@given(st.integers(-30, -1), st.integers(0, 30), st.integers(0, 30))
def test_a_square_whose_rows_and_columns_agree_never_loses_its_edges(edge, a, b):
    inner = [[edge, a, b], [b, edge, a], [a, b, edge]]
    rows = [*([*row, edge] for row in inner), [edge] * 3 + [a + b - edge]]
    try:
        found = [read_grid(text_of(rows))]
    except Choice as choice:
        found = [reading.grid.tolist() for reading in choice.readings]
    assert rows in found


def test_negative_totals_in_the_margins_are_still_totals():
    inner = [[cell - 8 for cell in row] for row in SQUARE]
    reading = read_text(text_of([*([*row, -9] for row in inner), [-9] * 4]))
    assert (reading.grid.tolist(), reading.total) == (inner, -9)


@pytest.mark.parametrize(
    "code",
    ["np.tril({})", "np.square({})", "np.stack({}, axis=1)", "{}.map(f)", "np.array({}).T.dot(b)"],
)
def test_a_call_that_may_change_the_grid_is_refused(code):
    with pytest.raises(InputError, match="part of a calculation"):
        read_grid(code.format(SQUARE))


@pytest.mark.parametrize(
    ("code", "rows", "note"),
    [
        ("np.column_stack({})", TURNED, None),
        ("np.array({}).swapaxes(0,1)", TURNED, None),
        ("np.array({}, dtype=np.int64).astype(int).tolist()", SQUARE, None),
        ("is_magic({})", SQUARE, "Read as 3×3. Left out: on the left, is_magic(…)"),
    ],
)
def test_only_a_known_call_passes_unremarked(code, rows, note):
    reading = read_text(code.format(SQUARE))
    assert (reading.grid.tolist(), reading.note and str(reading.note)) == (rows, note)


@pytest.mark.parametrize(
    "text",
    [
        *(
            prompt + PLAIN
            for prompt in ("Enter n? ", "Enter the size ", "请输入阶数", "> ", "Odd (3-15) >> ")
        ),
        PLAIN.replace(" ", " / "),
        "\n".join(f"Casilla {i // 3 + 1} {i % 3 + 1}: {v}" for i, v in enumerate(FLAT)),
        "\n".join(f"a[{i // 3}][{i % 3}] = {v}" for i, v in enumerate(FLAT)),
        "\n".join(f"x={i % 3}, y={i // 3}: {v}" for i, v in enumerate(FLAT)),
        "\n".join(sorted(f"{v} at ({i // 3},{i % 3})" for i, v in enumerate(FLAT))),
        "<table><tr><td rowspan=3>A<td>8<td>1<td>6<tr><td>3<td>5<td>7<tr><td>4<td>9<td>2</table>",
    ],
)
def test_more_ways_to_write_one_square(text):
    assert read_grid(text) == SQUARE


def test_cells_with_indices_are_no_square_if_one_is_missing():
    with pytest.raises(InputError):
        read_grid("\n".join(f"Cell {i // 3} {i % 3}: {v}" for i, v in enumerate(FLAT) if v != 5))


def test_the_italic_letter_of_a_pdf():
    assert read_text("13 6 11\n? 10 ?\n𝑥 ? 2𝑥").unknowns == {(2, 0): "x", (2, 2): "2x"}


@pytest.mark.parametrize(
    "run",
    [
        lambda cells: f"3\n{' '.join(map(str, cells))}\n",
        lambda cells: f"3 {' '.join(map(str, cells))}\n",
        lambda cells: "".join(f"{i // 3} {i % 3} {v}\n" for i, v in enumerate(cells)),
    ],
)
def test_a_program_that_ran_twice(run):
    found = find_grids(run(FLAT) + run(FLAT[::-1]))
    assert [reading.grid.ravel().tolist() for reading in found] == [FLAT, FLAT[::-1]]


@pytest.mark.parametrize(
    ("line", "is_told"), [("a = np.triu(a)", True), ("幻和为三十", True), ("print(a)", False)]
)
def test_a_later_call_or_a_chinese_numeral_is_not_left_out_in_silence(line, is_told):
    assert (line in str(read_text(f"a = np.array({SQUARE})\n{line}").note)) == is_told


def test_a_rule_that_counts_its_numbers_is_not_also_left_out():
    assert read_text("用1~16这16个数编一个四阶幻方").set_aside == ()
