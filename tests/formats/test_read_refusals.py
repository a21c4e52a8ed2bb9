"""What is broken or ambiguous is refused, with the cause and the place."""

import os
import re
from pathlib import Path

import numpy as np
import pytest

from magicgui.core.errors import InputError
from magicgui.formats.read import (
    MAX_BYTES,
    MAX_READ_ORDER,
    read_bytes,
    read_file,
    read_grid,
    read_text,
)
from tests.formats.typed import each_row

PLAIN = "4 9 2\n3 5 7\n8 1 6\n"
NESTED = "[[4, 9, 2], [3, 5, 7], [8, 1, 6]]"
LATEX = r"\begin{matrix} 4&9&2 \\ 3&5&7 \\ 8&1&6 \end{matrix}"

BROKEN = [
    ("\n \n", "no numbers"),
    ("Hello there", "no numbers"),
    (",,\n,,\n,,", "no numbers"),
    ("[]", "no numbers"),
    (",1,2,3,4,5,6,7,8,9\n" + "aa,1,2,3,4,5,6,7,8,9\n" * 8, "8 rows of 9"),
    ("magic(4)", "no numbers"),
    ("A,B,C,Total\n4,9,2,15\n3,5,7,15\n8,1,6,15\n15,15,14,45", "4 rows of 3"),
    ("Title\n5", "no grid"),
    ("4 9 2\n3 5\n8 1 6", "Row 2 has 2 numbers, but the others have 3"),
    ("4 9 2 1\n3 5 7\n8 1 6", "Row 1 has 4 numbers"),
    ("4,9,2\n3,5,7\n8,1", "Row 3 has 2 numbers"),
    ("4 9 2 / 3 5 / 8 1 6", "Row 2 has 2 numbers"),
    ("[[4, 9, 2], [3, 5], [8, 1, 6, 7]]", "Row 2 has 2 numbers"),
    ("[4 9 2; 3 5; 8 1 6 7]", "Row 2 has 2 numbers"),
    ("4 9 2 7; 3 5; 8 1 6", "Row"),
    ("4 9 2\n3 5 7", "2 rows of 3"),
    ("Title,,\n,,\n4,9,2\n3,5,7", "2 rows of 3"),
    ("1 2 3 4 5 6 7 8\n9 10 11 12 13 14 15 16", "2 rows of 8"),
    ("1 2 3\n4 5 6\n7 8 9\n10 11 12", "4 rows of 3"),
    ("a b c d\n1 2 3 4", "1 row of 4"),
    ("[[1, 2, 3, 4]]", "1 row of 4"),
    ("4 9 2 3 5 7 8 1", "8 numbers do not make a square"),
    ("4 9 2\nfive 5 7\n8 1 6", 'row 2, column 1, "five" is not a number'),
    ("four 9 2\n3 5 7\n8 1 6", 'row 1, column 1, "four"'),
    ("Title\n4,9,2\n3,5,7\n8,1,6o", 'row 3, column 3, "6o"'),
    (",A,B,C\nR1,4,9,2\nR2,3,five,7\nR3,8,1,6", 'row 2, column 2, "five"'),
    ("4 9 2\n3 5/0 7\n8 1 6", "row 2, column 2, .* divides by zero"),
    ("4 9 2\n3 5% 7\n8 1 6", "row 2, column 2"),
    ("4 9 2\n3 1_0 7\n8 1 6", "row 2, column 2"),
    ("4 9 2\n3 5-1 7\n8 1 6", "row 2, column 2"),
    ("4,9,2\n3,02-Jan,7\n8,1,6", "row 2, column 2, .* is a date"),
    (LATEX.replace("5", r"\sqrt{5}"), "row 2, column 2"),
    (LATEX.replace("5", r"\frac{1+4}{2}"), "row 2, column 2"),
    (LATEX.replace("5", r"2\times 5"), "row 2, column 2"),
    (str(np.arange(1600).reshape(40, 40)), "left out"),
    (repr(np.arange(1600).reshape(40, 40)), "left out"),
    (NESTED[:-1], "never closed"),
    (NESTED[:-1] + ", 7]", "After row 3"),
    ("[[4, 9], [3, 5], [8", "After row 2"),
]
AMBIGUOUS = [
    ("4 9 2 15\n3 5 8 16\n8 1 6 15\n15 15 16 46", "may be totals"),
    (PLAIN + "\n" + PLAIN, "There are 2 grids.* mark"),
    (PLAIN + "and then\n1 2\n3 4", "There are 2 grids.* mark"),
    (f"a = {NESTED}\nb = {NESTED}", "There are 2 grids.* mark"),
    ("a = [[1, 2], [3, 4]]\nb = " + NESTED, "There are 2 grids.* mark"),
    (f"[{NESTED}, {NESTED}]", "There are 2 grids.* mark"),
    (f"{NESTED}\n{PLAIN}", "There are 2 grids.* mark"),
    (LATEX + LATEX, "There are 2 grids.* mark"),
    ("1,234;2\n3;4", "row 1, column 1, .* could mean 1234 or 1.234"),
    ("1;2\n3;1.234", "row 2, column 2, .* could mean 1234 or 1.234"),
    ("1.040\t980\n3\t4", "could mean 1040 or 1.04"),
    ("ans =\n   1.0e+03 *\n   0.0040 1.2345\n 0.0030 0.0050", "scaled and rounded"),
    (f"2 * np.array({NESTED})", "calculation"),
    (f"np.array({NESTED}) + 1", "calculation"),
    (f"-{NESTED}", "calculation"),
    (f"np.rot90({NESTED})", "calculation"),
    (f"{NESTED}[::-1]", "calculation"),
    ("[4 9 2; 3 5 7; 8 1 6] / 2", "calculation"),
    (r"\frac{1}{2}" + LATEX, "calculation"),
    (LATEX + "^T", "calculation"),
    (f"matrix(c({', '.join(map(str, range(16)))}), nrow = 2)", "not a square"),
]
PAST_LIMITS = [
    ("1e999999999", "100 digits"),
    ("1 2\n3 1e-999999999", "100 digits"),
    ("1 2\n3 " + "9" * 101, "row 2, column 2, .* 100 digits"),
    ("9" * 5000, "100 digits"),
    ("[" * 10**6, "brackets"),
    ("[" * 1000, "nested"),
    ("1 2\n" * (MAX_READ_ORDER + 1), "2,000"),
    (("1 " * (MAX_READ_ORDER + 1) + "\n") * (MAX_READ_ORDER + 1), "2,000"),
    ("1\n" * 10**6, "lines"),
    ("word\n" * 2000, "lines with no grid"),
]


@pytest.mark.parametrize(("text", "why"), BROKEN + AMBIGUOUS + PAST_LIMITS, ids=lambda t: t[:50])
def test_refusal_gives_its_reason(text, why):
    with pytest.raises(InputError, match=why) as refusal:
        read_grid(text)
    assert re.fullmatch(r"[A-Z].{10,200}\.", str(refusal.value))


@pytest.mark.parametrize(
    ("data", "why"),
    [
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR 1 2\n3 4", "neither text"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "old .xls"),
        ("–1,4,–3\n–2,0,2\n3,–4,1".encode("cp1252"), "row 1, column 1, .* as UTF-8"),
        ("–1,4,3\n–2,0,2\n–3,4,1".encode("cp1252"), "row 1, column 1, .* as UTF-8"),
        (b"PK\x03\x04 and no more", "damaged"),
    ],
)
def test_other_kinds_of_file(data, why):
    with pytest.raises(InputError, match=why):
        read_bytes(data)


def test_missing_file_and_folder(tmp_path):
    with pytest.raises(InputError, match=r'"gone\.csv" does not exist'):
        read_file(tmp_path / "gone.csv")
    with pytest.raises(InputError, match="is a folder"):
        read_file(tmp_path)


def test_file_past_the_limit(tmp_path):
    path = tmp_path / "large.txt"
    path.touch()
    os.truncate(path, MAX_BYTES + 1)
    with pytest.raises(InputError, match="50 MB"):
        read_file(path)


@pytest.mark.skipif(not Path("/dev/zero").exists(), reason="needs an endless device")
def test_endless_device():
    with pytest.raises(InputError, match="50 MB"):
        read_file(Path("/dev/zero"))


@pytest.mark.skipif(os.name != "posix" or os.getuid() == 0, reason="root may read any file")
def test_file_without_permission(tmp_path):
    path = tmp_path / "private.txt"
    path.touch(0)
    with pytest.raises(InputError, match="permission"):
        read_file(path)


def test_bytes_are_not_text():
    with pytest.raises(InputError, match="as text"):
        read_grid(b"1")


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("leer leer leer\nleer 5 1\nleer 3 8", 'row 1, column 1, "leer"'),
        ("eins,zwei,drei\nvier,5,1\nfünf,3,8", 'row 1, column 1, "eins"'),
        ("5 1 vide\n3 8 vide\nvide vide vide", 'row 1, column 3, "vide"'),
        ("leer leer leer leer\n" + each_row("leer {}"), 'row 1, column 1, "leer"'),
        ("Row,A,B,C\nfirst,about 4.5,1,3\nsecond,2,3,4\nthird,2,5,2", 'row 1, column 1, "about'),
        (each_row("{}%", between="%,"), "row 1, column 1, .* Percentages are not read"),
        (each_row("{} %", between=" %;"), "row 1, column 1, .* Percentages are not read"),
        ("A,B,C\n" + "01/02/26,03/04/26,05/06/26\n" * 3, "row 1, column 1, .* is a date"),
        ("8 1 6\n2_ 5 _3\n4 9 2", 'row 2, column 1, "2_"'),
        ("|8|1|6|\n|2_|5|_3|\n|4|9|2|", 'row 2, column 1, "2_"'),
        ("<tr><td><s>1</s>9<td>2<tr><td>3<td>4", "row 1, column 1"),
        ("<tr><td>1<td><b style='display:none'>5</b>5<tr><td>3<td>4", "row 1, column 2"),
        ("8,000 1,000\n3,000 5,000", "8000 or 8.0000"),
        ("8 1 6\n3 x^2 7\n4 9 2", "row 2, column 2, .* not linear"),
        ("8 1 6\n3 9^999999999 7\n4 9 2", "row 2, column 2, .* 100 digits"),
        ("8 1 6\n3 0^-1 7\n4 9 2", "row 2, column 2, .* no value"),
    ],
)
def test_the_refusal_blames_the_right_cell(text, why):
    with pytest.raises(InputError, match=why):
        read_text(text)
