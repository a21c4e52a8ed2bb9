"""What is no cell and no rule is mere punctuation, or is set aside and named."""

import pytest

from magicgui.formats.read import read_block, read_text
from tests.formats.typed import BLANKS, CSV, PLAIN, SQUARE, each_row

NAMED = [
    *(
        (f"{label} {grid}", label)
        for label in ["Q1.", "Q.1", "1.", "12)", "(a)", "a)", "b.", "(iv)", "3b)", "Question 3:"]
        for grid in (PLAIN, CSV, "|8|1|6|\n|3|5|7|\n|4|9|2|")
    ),
    *(
        (each_row(f"{bullet} {{}}", between=between), bullet)
        for bullet in "-*•+"
        for between in (" ", ",", ", ", "; ", " | ", "\t")
    ),
    *((each_row(f"{dots}{{}}"), ".") for dots in [". ", ".   ", "... ", "....", ". . "]),
    *(
        (each_row(template, between=between, labels=["top", "mid", "low"]), "mid")
        for template in ["{1}: ({0})", "{1} ({0})", "{1} = [{0}]", "{1}: {{{0}}},", "{1} {0}"]
        for between in (" ", ",", ", ")
    ),
    ("上 8、1、6；中 3、5、7；下 4、9、2。", "中"),
    ("第一行8，1，6；第二行3，5，7；第三行4，9，2", "第二行"),
    ("top 8,1,6; middle 3,5,7; bottom 4,9,2", "middle"),
    ("first row 8, 1, 6; second row 3, 5, 7; third row 4, 9, 2.", "second row"),
    ("oben 8 1 6 / Mitte 3 5 7 / unten 4 9 2", "Mitte"),
    ("top 8 1 6 mid 3 5 7 low 4 9 2", "mid"),
    ("top 8 1 6, mid 3 5 7, low 4 9 2", "mid"),
    ("Row 1: 8 1 6 Row 2: 3 5 7 Row 3: 4 9 2", "Row 2"),
    ("R1: 8,1,6; R2: 3,5,7; R3: 4,9,2", "R2"),
    ("top: (8,1,6) mid: (3,5,7) low: (4,9,2)", "mid"),
    ('{"top": [8,1,6], "mid": [3,5,7], "low": [4,9,2]}', "mid"),
    ("a) |8|1|6|\n|3|5|7|\n|4|9|2|\n|_|_|_|", "|_|_|_|"),
    ("|_|_|_|\n|8|1|6|\n|3|5|7|\n|4|9|2|\n|_|_|_|", "|_|_|_|"),
    ("1 2 3\n" + PLAIN, "1 2 3"),
    ("1,2,3\n" + CSV, "1,2,3"),
    ("3\n" + PLAIN, "3"),
    ("4\n" + PLAIN, "4"),
    (PLAIN + "\n1 2 4", "1 2 4"),
    ("Q1 " + PLAIN, "Q1"),
    ("Column 1: 8 3 4\nColumn 2: 1 5 9\nColumn 3: 6 7 2", "as a column"),
    (PLAIN + "Took 12 ms", "12"),
    (each_row("{1}) {0}") + "\nTime: 0.02 s", "0.02"),
    ("Year 7 homework (page 12)\nMagic square (3, 3)\n" + PLAIN, "page 12"),
    ("2024-05-01\nA,B,C,Total\n" + each_row("{},14", between=","), "2024"),
    ("Enter n (3, 5, 7): " + PLAIN, "3, 5, 7"),
    ("Enter n (3, 5, 7)\n" + PLAIN, "3, 5, 7"),
    ("What size? " + PLAIN, "What size"),
    ("8 1 6 # row 1\n3 5 7\n4 9 2", "row 1"),
    ("8 1 6 <- this is the top row\n3 5 7\n4 9 2", "top row"),
    (each_row("{} | Row sum: 15"), "15"),
    (each_row("{} (15)"), "15"),
    (each_row("[{}] = 15", between=", "), "15"),
    ("s = [[8,1,6],[3,5,7],[4,9,2]]  # sample 7", "sample 7"),
    ("n = 7\ns = [[8,1,6],[3,5,7],[4,9,2]]\nprint(s)", "n = 7"),
    ('{"seed": 77, "grid": [[8,1,6],[3,5,7],[4,9,2]]}', "77"),
    (r"Page 12: \begin{matrix}8&1&6\\3&5&7\\4&9&2\end{matrix}", "12"),
    ("<h1>Year 7</h1><table><tr><td>8<td>1<td>6<tr><td>3<td>5<td>7<tr><td>4<td>9<td>2", "Year 7"),
    ("{|\n|+ Order 3\n|-\n|8||1||6\n|-\n|3||5||7\n|-\n|4||9||2\n|}", "Order 3"),
    (",,,\n,8,1,6\n,3,5,7\n,4,9,2", "empty rows and columns"),
    *((text, "Each digit") for text in ["816\n357\n492", "816 357 492", "816/357/492"]),
    ("8.000\t1.000\t6.000\n3.000\t5.000\t7.000\n4.000\t9.000\t2.000", "may mark thousands"),
]


@pytest.mark.parametrize(("text", "named"), NAMED)
def test_what_is_left_out_is_named(text, named):
    reading = read_text(text)
    assert reading.grid.tolist() == SQUARE
    assert named in str(reading.note)


def test_the_quiet_line():
    reading = read_text("1 2 3\n" + PLAIN)
    assert str(reading.note) == "Read as 3×3. Left out: the first line, 1 2 3"
    assert [piece.text for piece in reading.set_aside] == ["1 2 3"]
    assert "15" not in read_text(BLANKS + "Sum: 15\n15 15 15").note.text(hide_total=True)


def test_headed_labels_and_totals_are_told_in_few_words():
    reading = read_text(",A,B,C,Total\n" + each_row("{1},{0},15", between=",") + "\nTotal,15,15,15")
    assert str(reading.note) == "Read as 3×3. Left out: the labels; the totals"
    assert "15, 15, 15" in [piece.text for piece in reading.set_aside]


def test_a_dash_before_only_some_rows_is_a_sign_and_is_told():
    reading = read_text("2, 7, 6\n- 9, 5, 1\n- 4, 3, 8")
    assert reading.grid[:, 0].tolist() == [2, -9, -4]
    assert "minus sign" in str(reading.note)


def test_a_true_minus_sign_is_no_bullet():
    assert read_text("− 3, 2, 1\n− 4, 0, 4\n− 1, −2, 3").grid[:, 0].tolist() == [-3, -4, -1]


def test_a_dot_that_may_be_padding_is_told():
    assert '".1" was read as a decimal' in str(read_text("18 .1 16\n13 15 17\n14 19 12").note)


DRAWN = [
    "_____________\n| 8 | 1 | 6 |\n|___|___|___|\n| 3 | 5 | 7 |\n|___|___|___|\n| 4 | 9 | 2 |",
    " ___ ___ ___\n|   |   |   |\n| 8 | 1 | 6 |\n|___|___|___|\n|   |   |   |\n| 3 | 5 | 7 |\n"
    "|___|___|___|\n|   |   |   |\n| 4 | 9 | 2 |\n|___|___|___|",
    "8 | 1 | 6\n__|___|__\n3 | 5 | 7\n__|___|__\n4 | 9 | 2",
]
CLEAN = [
    PLAIN,
    "Lo Shu\n\n" + PLAIN,
    " _ _ _\n|8|1|6|\n _ _ _\n|3|5|7|\n _ _ _\n|4|9|2|",
    "|_8_|_1_|_6_|\n|_3_|__5|_7_|\n|_4_|_9_|2__|",
    "8-1-6\n3-5-7\n4-9-2",
    "8 - 1 - 6\n3 - 5 - 7\n4 - 9 - 2",
    "<tr><td><img alt=8><td>1<td>6<tr><td>3<td><input value=5><td>7<tr><td>4<td>9<td>2",
    "8...1...6\n3...5...7\n4...9...2",
    each_row(r"\({}\)", between=r"\) \("),
    each_row(r"\( {} \)", between=r" \), \( "),
    each_row("${}$", between="$ | $").replace("5", r"\frac{10}{2}"),
    "2^3 2^0 6\n3 5 7\n2² 3² 2",
    "2**3,1^99,6¹\n3,5,7\n(-2)^2,3^2,2",
    "[[2^3, 1, 6], [3, 5, 7], [2**2, 3², 2]]",
    r"\begin{array}{ccc}2^{3}&\color{red}{1}&\color{#f00}6\\\rm 3&\mathsf{5}&\Large\bf 7\\"
    r"\textcolor[rgb]{1,0,0}{4}&\bbox[yellow,2px]{9}&{\scriptsize\tt 2}\end{array}",
    "<table><tr><td>2<sup>3</sup><td>1<td>6<tr><td>3<td>5<td>7<tr><td>4<td>9<td>2<br></table>",
    '{| class="wikitable"\n|-\n| 8 || 1 || 6\n|-\n| 3 || 5 || 7\n|-\n| 4 || 9 || 2\n|}',
    "{|\n|8\n|1\n|6\n|- style=\"h:3em\"\n| style=\"a:b\" | 3 ||'''5'''|| 7\n|-\n! 4 !! 9 !! 2\n|}",
    "int m[3][3] = {{8, 1, 6}, {3, 5, 7}, {4, 9, 2}};",
    "m <- matrix(c(8, 1, 6, 3, 5, 7, 4, 9, 2), nrow = 3, byrow = TRUE)",
    "np.array([8, 1, 6, 3, 5, 7, 4, 9, 2], dtype=np.int32).reshape(3, 3)",
]


@pytest.mark.parametrize("text", DRAWN + CLEAN)
def test_drawing_and_syntax_are_punctuation(text):
    reading = read_text(text)
    assert reading.grid.tolist() == SQUARE
    assert text in DRAWN or reading.note is None


@pytest.mark.parametrize("text", [text for text, _ in NAMED[:-4]] + DRAWN + CLEAN)
def test_a_paste_gives_the_square_or_else_keeps_every_number(text):
    block = read_block(text).grid.tolist()
    assert block == SQUARE or block[1:] == SQUARE or block[:-1] == SQUARE
