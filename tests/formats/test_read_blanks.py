"""The marks that leave a cell open: blanks, and letters for unknowns."""

import pytest

from magicgui.formats.read import read_text
from tests.formats.typed import BLANKS, PUZZLE


@pytest.mark.parametrize(
    "text",
    [
        "8 [ ] 6\n[ ] 5 [ ]\n4 [ ] [ ]",
        "8,[],6\n[],5,[]\n4,[],[]",
        "8 ( ) 6\n( ) 5 ( )\n4 ( ) ( )",
        "[8] [ ] [6]\n[ ] [5] [ ]\n[4] [ ] [ ]",
        "| 8 | <br> | 6 |\n|---|---|---|\n| <br> | 5 | <br/> |\n| 4 | &nbsp; | <br> |",
        "[(8, ,6), ( ,5, ), (4, , )]",
        "[[8,,6],[,5,],[4,,]]",
        "{{8, , 6}, {, 5, }, {4, , }}",
        "(8, ,6)\n( ,5, )\n(4, , )",
        "[8,,6,,5,,4,,]",
        "8 _ 6 = 15\n_ 5 _ = 15\n4 _ _ = 15",
        "8 x 6 = 15\nx 5 x = 15\n4 x x = 15",
        "8 x 6\nx 5 x\n4 x x",
        "8?6\n?5?\n4??",
        "|8|_|6|\n|_|5|_|\n|4|_|_|\n|_|_|_|",
        "- 8, ?, 6\n- ?, 5, ?\n- 4, ?, ?",
        "top,8,,6\nmid,,5,\nlow,4,,",
        r"\begin{array}{ccc}\sf 8&\null&6\\\phantom{3}&5&\text{ }\\4&\quad&{}\end{array}",
        "{|\n| 8 || || 6\n|-\n| || 5 ||\n|-\n| 4 || &nbsp; || \n|}",
    ],
)
def test_blanks(text):
    reading = read_text(text)
    assert (reading.grid.tolist(), reading.unknowns) == (PUZZLE, {})


def test_a_further_mark_for_a_blank():
    assert read_text(BLANKS.replace("?", "leer"), blank="leer").grid.tolist() == PUZZLE


@pytest.mark.parametrize(
    ("text", "unknowns"),
    [
        ("12 5 a\n7 9 b\nc d 6", "a b c d"),
        ("12 5 a / 7 9 b / c d 6", "a b c d"),
        ("a,b,c\nd,5,7\ne,1,6", "a b c d e"),
        ("a 9 2\nb 5 7\nc 1 6", "a b c"),
        ("[[4, 9, 2], [3, y, 7], [8, 1, 6]]", "y"),
        ("4 9 2\n3 x 7\n8 1 6", "x"),
        ("2x 1 x+2\n? x+1 ?\n? 9 x", "2x x+2 x+1 x"),
        ("2x  1  x + 2\n?  x - 1  ?\n?  9  n/2", "2x x+2 x-1 n/2"),
        (
            "c−b c+a+b c−a\nc−a+b c c+a−b\nc+a c−a−b c+b",
            "c-b c+a+b c-a c-a+b c c+a-b c+a c-a-b c+b",
        ),
        (",A,B,C\nRow 1,a,b,c\nRow 2,3,5,7\nRow 3,4,9,2", "a b c"),
        ("a b c 30\nd 10 e 30\nf g 11 30\n30 30 30", "a b c d e f g"),
    ],
)
def test_letters_are_unknowns(text, unknowns):
    reading = read_text(text)
    assert reading.grid.shape == (3, 3)
    assert list(reading.unknowns.values()) == unknowns.split()
    assert all(reading.grid[cell] is None for cell in reading.unknowns)
