"""Totals and cells, in the pixels."""

from dataclasses import replace
from fractions import Fraction

import numpy as np
import pytest
from PySide6.QtCore import QPointF, QRectF

from magicgui.core.check import examine, examine_question
from magicgui.core.explain.scene import Scene
from magicgui.core.grid import Line, as_grid, blank_grid
from magicgui.core.rules import Question
from magicgui.gui.board.shading import SCALE
from magicgui.gui.export.pictures import image_of
from tests.gui.picture import HUES, Picture, both_themes, cropped, judged, runs, within

pytestmark = pytest.mark.usefixtures("qapp")

LO_SHU = [[8, 1, 6], [3, 5, 7], [4, 9, 2]]
TWELVES = [[7, 0, 5], [2, 4, 6], [3, 8, 1]]
TOP_ROW_WRONG = [[8, 2, 6], [3, 5, 7], [4, 9, 2]]


def is_tick(mask):
    """A short arm down to a foot left of the middle, and a longer one up to the right."""
    if not mask.any():
        return False
    mask = cropped(mask)
    height, width = mask.shape
    left, right = (np.flatnonzero(mask[:, x]).mean() / height for x in (0, -1))
    foot = np.flatnonzero(mask[-1]).mean() / width
    return 0.35 < left < 0.7 and right < 0.2 and 0.25 < foot < 0.5


# Totals


@both_themes
def test_right_totals_are_green_and_wrong_ones_red(colours):
    picture = Picture(judged(TOP_ROW_WRONG), colours)
    lines = [(kind, i) for kind in ("row", "column") for i in range(3)]
    for line in [*lines, ("diagonal", 0), ("antidiagonal", 0)]:
        tones = {name for name in HUES if within(picture.hued(name), picture.total(*line)).any()}
        assert tones == {"red" if line in [("row", 0), ("column", 1)] else "green"}, line


@both_themes
def test_only_a_right_total_has_a_tick(colours):
    picture = Picture(judged(TOP_ROW_WRONG), colours)
    ticked = [is_tick(within(picture.inked, picture.tick_place(row))) for row in range(3)]
    assert ticked == [False, True, True]
    below = [picture.total("column", column) for column in range(3)]
    lower_halves = [rect.adjusted(0, 0.56 * rect.height(), 0, 0) for rect in below]
    assert [is_tick(within(picture.inked, rect)) for rect in lower_halves] == [True, False, True]


def test_an_unfinished_line_and_a_hidden_total_are_not_judged():
    unfinished = judged([[8, None, 6], [3, 5, 7], [4, 9, 2]], running_sums=True)
    for scene in (unfinished, judged(TOP_ROW_WRONG, hidden=True)):
        picture = Picture(scene)
        assert within(picture.inked, picture.total("row")).any()
        assert not within(picture.hued("red") | picture.hued("green"), picture.total("row")).any()
        assert not is_tick(within(picture.inked, picture.tick_place(0)))
    quiet = Picture(replace(unfinished, running_sums=False))
    assert not within(quiet.inked, quiet.total("row").adjusted(5, 0, 0, 0)).any()


def test_an_unfinished_sum_has_more_after_it_than_a_total_of_the_same_number():
    def pieces(top_row, **options):
        picture = Picture(judged([top_row, [3, 5, 7], [4, 9, 2]], **options))
        return runs(within(picture.inked, picture.total("row")).any(axis=0))

    bare = pieces([1, 2, 5], hidden=True, revealed=[Line("row", 0)])
    assert pieces([3, None, 5], running_sums=True) >= bare + 2


def margin(rows, row, **options):
    picture = Picture(judged(rows, **options))
    return within(picture.rgb, picture.total("row", row))


def test_a_hidden_total_leaves_no_trace_in_the_margins():
    assert np.array_equal(margin(LO_SHU, 1, hidden=True), margin(TWELVES, 1, hidden=True))
    assert not np.array_equal(margin(LO_SHU, 1), margin(TWELVES, 1))
    assert np.array_equal(margin(LO_SHU, 0, hidden=True), margin(TOP_ROW_WRONG, 0, hidden=True))


def test_ticks_alone_judge_a_line_without_giving_the_total_or_the_miss():
    assert np.array_equal(margin(LO_SHU, 1, ticks_only=True), margin(TWELVES, 1, ticks_only=True))
    picture = Picture(judged(TOP_ROW_WRONG, ticks_only=True))
    assert is_tick(within(picture.hued("green"), picture.total("row", 1)))
    assert within(picture.hued("red"), picture.total("row", 0)).any()

    def beside_16(wanted, ticks_only):
        grid = as_grid(TOP_ROW_WRONG)
        picture = Picture(Scene(grid, examine(grid, wanted), ticks_only=ticks_only))
        return within(picture.rgb, picture.total("row", 0))

    assert np.array_equal(beside_16(15, True), beside_16(19, True))
    assert not np.array_equal(beside_16(15, False), beside_16(19, False))


# Cells


@both_themes
@pytest.mark.parametrize("rows", [LO_SHU, [[-1000, 25, None], [Fraction(-7, 12), 0, 3], [8, 1, 6]]])
def test_each_number_is_centred_in_its_own_cell(rows, colours):
    picture = Picture(judged(rows), colours)
    for cell, value in np.ndenumerate(as_grid(rows)):
        ink = within(picture.inked, picture.cell(cell, 0.03))
        assert ink.any() == (value is not None)
        if value is not None:
            for across in (ink.any(axis=0), ink.any(axis=1)):
                first, last = np.flatnonzero(across)[[0, -1]]
                assert 0 < first < last < len(across) - 1
                assert abs((first + last) / 2 / len(across) - 0.5) < 0.06


def test_a_cell_shows_its_own_number():
    picture = Picture(Scene(as_grid([[1, 2, 3], [3, 1, 2], [2, 3, 1]])))
    shapes = {}
    for (r, c), value in np.ndenumerate([[1, 2, 3], [3, 1, 2], [2, 3, 1]]):
        shape = cropped(within(picture.inked, picture.cell((r, c), 0.05)))
        shapes.setdefault(shape.tobytes(), set()).add(value)
    assert sorted(map(list, shapes.values())) == [[1], [2], [3]]


@pytest.mark.parametrize(("size", "parts"), [((500, 500), 3), ((110, 110), 1)])
def test_a_fraction_is_stacked_if_the_cell_is_large_enough(size, parts):
    grid = as_grid([[Fraction(3, 4)] * 3] * 3)
    picture = Picture(Scene(grid, margins=False, headers=False), size=size)
    assert runs(within(picture.inked, picture.cell((1, 1), 0.06)).any(axis=1)) == parts


@both_themes
@pytest.mark.parametrize(
    ("mark", "hue"), [("changed", "blue"), ("lit", "yellow"), ("fault", "red")]
)
def test_a_mark_tints_its_cell_and_no_other(mark, hue, colours):
    picture = Picture(Scene(as_grid(LO_SHU), marks={(0, 2): mark}), colours)
    tinted = picture.hued(hue, 25)
    cells = [cell for cell in np.ndindex(3, 3) if within(tinted, picture.cell(cell)).mean() > 0.5]
    assert cells == [(0, 2)]


@both_themes
def test_repeats_are_ringed(colours):
    picture = Picture(judged(TOP_ROW_WRONG, ring_repeats=True), colours)
    red = picture.hued("red")
    ringed = [cell for cell in np.ndindex(3, 3) if within(red, picture.cell(cell)).any()]
    assert ringed == [(0, 1), (2, 2)]
    points = np.argwhere(within(red, picture.cell((0, 1)))) / picture.layout.cell - 0.5
    assert np.ptp(np.hypot(*points.T)) < 0.06
    assert np.ptp(points, axis=0).min() > 0.8


def test_bold_cells_have_more_ink():
    picture = Picture(Scene(as_grid([[8] * 3] * 3), bold=frozenset({(0, 0)})))
    bold, plain = (within(picture.inked, picture.cell((0, c), 0.05)).sum() for c in (0, 1))
    assert bold > 1.15 * plain


def test_rows_and_columns_can_be_labelled_from_0():
    def label(first_label, line):
        picture = Picture(Scene(blank_grid(3), first_label=first_label))
        centre, reach = picture.layout.label_centre(line), QPointF(14, 14)
        return cropped(within(picture.inked, QRectF(centre - reach, centre + reach))).tolist()

    for kind in ("row", "column"):
        assert label(0, Line(kind, 1)) == label(1, Line(kind, 0)) != label(0, Line(kind, 0))


def test_expressions_stand_in_cells_and_margins():
    def lettered(rows):
        texts = dict(np.ndenumerate(np.array(rows, object)))
        report = examine_question(Question(blank_grid(3), unknowns=texts))
        return Picture(Scene(blank_grid(3), report, texts=texts))

    lucas = [["c−b", "c+a+b", "c−a"], ["c−a+b", "c", "c+a−b"], ["c+a", "c−a−b", "c+b"]]
    agreed, open_ = lettered(lucas), lettered([lucas[0], ["c", "c", "a+12"], lucas[2]])
    for row in range(3):
        green = within(agreed.hued("green"), agreed.total("row", row))
        assert is_tick(green[:, np.flatnonzero(np.diff(green.any(axis=0).astype(int)) == 1)[-1] :])
        assert within(open_.inked, open_.total("row", row)).any()
    assert not (open_.hued("green") | open_.hued("red")).any()
    picture = Picture(Scene(blank_grid(3), texts={(0, 0): "c − a − b"}))
    across = within(picture.inked, picture.cell((0, 0), 0.02)).any(axis=0)
    assert runs(across) == 5
    assert not across[[0, -1]].any()


def test_a_caption_stands_above_its_grid_in_a_picture():
    def inked_rows(caption):
        image = image_of([Scene(as_grid(LO_SHU), margins=False, headers=False, caption=caption)])
        pixels = np.frombuffer(image.constBits(), np.uint8).reshape(image.height(), -1, 4)
        return (pixels[..., 0] < 128).any(axis=1)

    plain, short, long = map(inked_rows, ["", "HALF\nTHE WALL", "THE WALL " * 25])
    assert (runs(plain), runs(short)) == (1, 3)
    assert runs(long) > 4
    assert len(plain) < len(short) < len(long)


def test_a_number_too_large_for_a_float_is_the_brightest_in_a_colour_map():
    picture = image_of([Scene(as_grid([[1, 2], [3, 10**399]]), margins=False, colouring="colours")])
    corner = picture.pixelColor(picture.width() - 60, picture.height() - 60)
    assert corner.name() == SCALE[-1]
