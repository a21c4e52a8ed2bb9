"""What the painter really puts in the pixels. Colours are judged by hue, never by the theme's word,
and text by where its ink lies, so that no test depends on a font."""

from dataclasses import replace
from fractions import Fraction
from functools import cached_property, reduce

import numpy as np
import pytest
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from magicgui.core.check import examine
from magicgui.core.construct import build, steps
from magicgui.core.construct.step import Arrow, Patch, replay
from magicgui.core.explain.scene import Scene, TotalText, ghost_room
from magicgui.core.grid import Line, as_grid, blank_grid
from magicgui.gui.board.layout import Layout, fitting_cell
from magicgui.gui.board.painter import paint
from magicgui.gui.export.pictures import image_of
from magicgui.gui.kit.theme import DARK, LIGHT

pytestmark = pytest.mark.usefixtures("qapp")
both_themes = pytest.mark.parametrize("colours", [LIGHT, DARK], ids=["light", "dark"])

LO_SHU = [[8, 1, 6], [3, 5, 7], [4, 9, 2]]
TOP_ROW_WRONG = [[8, 2, 6], [3, 5, 7], [4, 9, 2]]
HUES = {"red": (-12, 12), "orange": (14, 34), "yellow": (38, 60), "green": (100, 170)}
HUES["blue"] = (205, 235)
ARROWS_ONLY = LIGHT._replace(**dict.fromkeys(LIGHT._fields, "#ffffff") | {"move": LIGHT.move})


class Picture:
    def __init__(self, scene, colours=LIGHT, size=(800, 700)):
        room = QRectF(0, 0, *size)
        self.layout = Layout.of(scene, room, fitting_cell(scene, room.size()))
        image = QImage(*size, QImage.Format.Format_RGBA8888)
        image.fill(QColor(colours.page))
        with QPainter(image) as painter:
            paint(painter, scene, self.layout, colours)
        pixels = np.frombuffer(image.constBits(), np.uint8).reshape(size[1], size[0], 4)
        self.rgb = pixels[..., :3].astype(np.int16)
        self.inked = reduce(np.maximum, np.moveaxis(abs(self.rgb - self.rgb[0, 0]), 2, 0)) > 90

    @cached_property
    def _hue_and_strength(self):
        r, g, b = np.moveaxis(self.rgb, 2, 0)
        hue = np.degrees(np.arctan2(3**0.5 * (g - b), 2 * r - g - b))
        return np.where(hue < -30, hue + 360, hue), np.ptp(self.rgb, axis=2)

    def hued(self, name, least_strength=70):
        (hue, strength), (low, high) = self._hue_and_strength, HUES[name]
        return (strength > least_strength) & (hue > low) & (hue < high)

    def cell(self, cell, inset=0.0):
        by = inset * self.layout.cell
        return self.layout.rect(cell).adjusted(by, by, -by, -by)

    def total(self, kind, position=0):
        return self.layout.total_rect(Line(kind, position))

    def tick_place(self, row):
        rect = self.total("row", row)
        rect.setLeft(rect.right() - 1.4 * self.layout.margins.total_font)
        return rect


def within(mask, rect):
    left, top, right, bottom = (max(0, round(edge)) for edge in rect.getCoords())
    return mask[top:bottom, left:right]


def cropped(mask):
    rows, columns = np.nonzero(mask)
    return mask[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1]


def runs(flags):
    """How many separate stretches are true."""
    return int(np.count_nonzero(np.diff(np.r_[0, flags.astype(int)]) == 1))


def judged(rows, **options):
    grid = as_grid(rows)
    return Scene(grid, examine(grid), **options)


def at_step(order, number, method=None):
    every = list(steps(order, method=method))
    grid = replay(order, every[:number])
    return Scene(grid, examine(grid), step=every[number - 1], ghost_room=ghost_room(every, order))


def with_arrows(scene, *arrows, writes=()):
    step = replace(next(steps(3)), writes=writes, arrows=arrows)
    return replace(scene, step=step, ghost_room=ghost_room([step], scene.order))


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
    unfinished = judged([[8, None, 6], [3, 5, 7], [4, 9, 2]])
    for scene in (unfinished, judged(TOP_ROW_WRONG, hide_totals=True)):
        picture = Picture(scene)
        assert within(picture.inked, picture.total("row")).any()
        assert not within(picture.hued("red") | picture.hued("green"), picture.total("row")).any()
        assert not within(picture.inked, picture.tick_place(0)).any()


def test_a_hidden_constant_leaves_no_trace_in_the_margins():
    def margin(rows, row, hide):
        picture = Picture(judged(rows, hide_constant=hide))
        return within(picture.rgb, picture.total("row", row))

    other = [[7, 0, 5], [2, 4, 6], [3, 8, 1]]  # whose lines make 12
    assert np.array_equal(margin(LO_SHU, 1, True), margin(other, 1, True))
    assert not np.array_equal(margin(LO_SHU, 1, False), margin(other, 1, False))
    hidden, shown = (Picture(judged(TOP_ROW_WRONG, hide_constant=hide)) for hide in (True, False))
    assert is_tick(within(hidden.hued("green"), hidden.tick_place(1)))
    assert within(hidden.hued("red"), hidden.total("row", 0)).any()
    assert within(shown.inked, shown.tick_place(0)).any()
    assert not within(hidden.inked, hidden.tick_place(0)).any()


# Arrows and ghosts


def widths_near_the_ends(mask, start, end):
    """How far the ink spreads across a straight arrow, in its first and its last third."""
    way = np.subtract(end, start) / np.hypot(*np.subtract(end, start))
    points = np.argwhere(mask)
    along, across = points @ way, points @ [way[1], -way[0]]
    share = (along - along.min()) / np.ptp(along)
    return np.ptp(across[share < 1 / 3]), np.ptp(across[share > 2 / 3])


@both_themes
@pytest.mark.parametrize("end", [(1, 3), (3, 2), (2, 1), (3, 1), (0, 3)])
def test_an_arrow_joins_its_cells_with_its_head_at_the_end(end, colours):
    picture = Picture(with_arrows(Scene(blank_grid(5)), Arrow((2, 2), end)), colours)
    arrow = picture.hued("orange")
    assert within(arrow, picture.cell((2, 2))).any()
    assert within(arrow, picture.cell(end)).any()
    tail, head = widths_near_the_ends(arrow, (2, 2), end)
    assert head > 1.7 * tail


def test_a_swap_has_two_heads():
    one, two = (
        Picture(with_arrows(Scene(blank_grid(5)), Arrow((1, 1), (3, 1), kind))).hued("orange")
        for kind in ("move", "swap")
    )
    shaft, _ = widths_near_the_ends(one, (1, 1), (3, 1))
    assert min(widths_near_the_ends(two, (1, 1), (3, 1))) > 1.7 * shaft


def test_a_wrap_is_dashed_from_a_numbered_ghost_to_the_new_cell():
    picture = Picture(at_step(5, 2))
    arrows = picture.hued("orange")
    assert all(within(arrows, picture.cell(cell)).any() for cell in [(0, 2), (-1, 3), (4, 3)])
    assert runs(within(arrows, picture.layout.rect((1, 3), (3, 3))).any(axis=1)) > 4
    assert within(picture.inked & ~arrows, picture.cell((-1, 3), 0.3)).any()
    top_edge = picture.cell((-1, 3))
    top_edge.setHeight(0.1 * picture.layout.cell)
    assert runs(within(picture.inked, top_edge).any(axis=0)) > 3
    assert within(picture.hued("blue", 25), picture.cell((4, 3))).mean() > 0.7


def arrows_and_text(scene, size=(800, 700)):
    """The ink of the arrows and ghosts alone, and that of the labels, totals and numbers."""
    plain = replace(scene.step, writes=(), blocked=None)
    colours = LIGHT._replace(rule=LIGHT.page)
    bare = replace(scene, grid=blank_grid(scene.order), report=None, step=plain)
    white = dict.fromkeys(("ink", "good", "bad"), LIGHT.page)
    picture = Picture(replace(scene, step=plain), colours, size)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("magicgui.gui.board.moves.paint_arrows", lambda *_: None)
        text = Picture(replace(scene, step=plain), colours, size).inked
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("magicgui.gui.board.painter.paint_margins", lambda *_: None)
        arrows = Picture(bare, colours._replace(**white), size).inked
    area = picture.layout.area
    frame = np.zeros_like(text)
    within(frame, area.adjusted(-4, -4, 4, 4))[:] = True
    within(frame, area.adjusted(1, 1, -1, -1))[:] = False
    return arrows, text & ~frame, picture


@pytest.mark.parametrize(("method", "order"), [("siamese", 3), ("siamese", 5), ("knight", 5)])
def test_no_arrow_or_ghost_touches_any_text_and_the_grid_stays_still(method, order):
    areas = set()
    for number in range(2, order * order + 1):
        arrows, text, picture = arrows_and_text(at_step(order, number, method))
        assert arrows.any()
        assert not (arrows & text).any(), number
        areas.add(picture.layout.area.getRect())
    assert len(areas) == 1


@pytest.mark.parametrize(
    "ghost", [(-1, 2), (5, 2), (2, -1), (2, 5), (-1, -1), (-1, 5), (5, -1), (5, 5), (-2, 5), (6, 1)]
)
def test_a_ghost_has_room_on_every_side(ghost):
    beside = tuple(min(max(at, 0), 4) for at in ghost)
    wrapped = tuple(at % 5 for at in ghost)
    full = judged(build(5))
    moves = Arrow(beside, ghost, "tried"), Arrow(ghost, wrapped, "tried")
    arrows, text, picture = arrows_and_text(with_arrows(full, *moves))
    rect = picture.cell(ghost)
    assert QRectF(0, 0, 800, 700).contains(rect)
    assert min(cropped(within(arrows, rect)).shape) > 0.85 * picture.layout.cell
    assert not within(text, rect).any()
    for edge in (text[0], text[-1], text[:, 0], text[:, -1]):
        assert not edge.any()
    size = picture.layout.margins.header_font / 2
    for line in [Line(kind, i) for kind in ("row", "column") for i in range(5)]:
        centre = picture.layout.label_centre(line)
        label = QRectF(centre - QPointF(size, size), centre + QPointF(size, size))
        assert within(text, label).any(), line
        assert within(text, picture.layout.total_rect(line)).any(), line


def test_the_corner_step_has_three_arrows_that_never_meet():
    scene = at_step(5, 16)
    step = replace(scene.step, writes=(Patch.of((1, 4), 16),))
    moves = [arrow._replace(kind="wrap") for arrow in step.arrows]
    inks = []
    for move in moves:
        alone = replace(step, arrows=(move,))
        picture = Picture(replace(scene, step=alone), ARROWS_ONLY)
        inks.append(picture.inked)
    assert len(inks) == 3
    assert all(ink.any() for ink in inks)
    assert sum(ink.astype(int) for ink in inks).max() == 1
    picture = Picture(scene)
    assert within(picture.hued("red"), picture.cell((4, 0))).sum() > 4 * picture.layout.cell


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


def test_the_window_draws_each_step_on_a_grid_that_stays_still(user):
    user.build(5)
    user.press(*["PgDown"] * 5)
    board = user.tab.board
    between = (board.places.rect((2, 0)).center() + board.places.rect((1, 1)).center()) / 2
    colour = board.viewport().grab().toImage().pixelColor(between.toPoint())
    assert HUES["orange"][0] < colour.hue() < HUES["orange"][1]
    areas = set()
    for _ in range(20):
        areas.add(board.places.area.getRect())
        user.press("PgDown")
    assert len(areas) == 1


def test_rows_and_columns_can_be_labelled_from_0():
    def label(first_label, line):
        picture = Picture(Scene(blank_grid(3), first_label=first_label))
        centre, reach = picture.layout.label_centre(line), QPointF(14, 14)
        return cropped(within(picture.inked, QRectF(centre - reach, centre + reach))).tolist()

    for kind in ("row", "column"):
        assert label(0, Line(kind, 1)) == label(1, Line(kind, 0)) != label(0, Line(kind, 0))


def test_expressions_stand_in_cells_and_margins():
    totals = {
        Line("row", 0): TotalText("3c", True),
        Line("row", 1): TotalText("3c − a + 12", False),
    }
    totals[Line("row", 2)] = TotalText("a")
    picture = Picture(Scene(blank_grid(3), texts={(0, 0): "c − a − b"}, total_texts=totals))
    assert is_tick(within(picture.hued("green"), picture.tick_place(0)))
    assert (
        within(picture.hued("red"), picture.total("row", 1)).sum() == picture.hued("red").sum() > 0
    )
    assert within(picture.inked, picture.total("row", 2)).any()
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
