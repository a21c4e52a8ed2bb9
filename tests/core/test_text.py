from fractions import Fraction

from magicgui.core.grid import Line, place
from magicgui.core.text import Message, Paragraph, Plural, TellsTotal, listed, tr


def test_values_are_typeset_and_never_read_as_templates():
    said = tr("{a}, {b}, {c:,}, {d}", a=-2, b=Fraction(1, 3), c=7040, d="{a} <b>")
    assert said == "−2, 1/3, 7,040, {a} <b>"


def test_a_phrase_can_begin_a_sentence():
    assert tr("{line:capital} is full.", line=Line("row", 1).name) == "Row 2 is full."


def test_rows_can_be_counted_from_0():
    assert Paragraph(place((0, 2))).text(first=0) == "row 0, column 2"


def test_plurals_and_lists():
    counts = [Plural("{count} cell", "{count} cells", count) for count in range(3)]
    assert str(listed(counts)) == "0 cells, 1 cell and 2 cells"
    assert [str(listed(items, either=True)) for items in ([-1], [1, 2])] == ["−1", "1 or 2"]


def test_hiding_the_total_reaches_every_depth_and_no_other_number():
    total = TellsTotal(Message("15"), Message("the total"))
    words = Paragraph(Message("15 is less than {it}.", it=listed([total])), TellsTotal(total))
    assert words.text() == "15 is less than 15. 15"
    assert words.text(hide_total=True) == "15 is less than the total."


def test_a_line_in_a_sentence_counts_from_where_the_rest_do():
    assert Message("Look at {where}.", where=Line("row", 1)).text(first=0) == "Look at row 1."
