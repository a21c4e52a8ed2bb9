"""Where the reader cannot tell, the user chooses: between readings, or a rectangle by hand."""

import pytest

from magicgui.core.errors import InputError
from magicgui.formats.read import Choice, Refusal, read_rectangle, read_text
from tests.formats.typed import PLAIN, SQUARE


@pytest.mark.parametrize(
    ("text", "corners", "why"),
    [
        ("2.000,250,1.500\n750,1.250,1.750\n1.000,2.250,500", [2, 2000], "may mark thousands"),
        ("7,,,\n,8,1,6\n,3,5,7\n,4,9,2", [8, 7], "more numbers apart"),
        (PLAIN + "\n" + PLAIN.replace("8", "0"), [8, 0], "There are 2 grids"),
    ],
)
def test_two_likely_readings_are_both_offered(text, corners, why):
    with pytest.raises(Choice, match=why) as choice:
        read_text(text)
    assert [reading.grid[0, 0] for reading in choice.value.readings] == corners


def test_choosing_the_grid_by_hand():
    with pytest.raises(Refusal) as refusal:
        read_text("Mine\n8 1 6 0\n3 5 7\n4 9 2 77\n5 5")
    table = refusal.value.table
    assert table.cells(3) == ["4", "9", "2", "77"]
    reading = read_rectangle(table, range(1, 4), range(3))
    assert reading.grid.tolist() == SQUARE
    assert [piece.text for piece in reading.set_aside] == ["Mine", "0, 77", "5 5"]
    assert read_rectangle(table, range(1, 5), range(4)).grid[3].tolist() == [5, 5, None, None]
    with pytest.raises(InputError, match="2 rows of 3"):
        read_rectangle(table, range(1, 3), range(3))
