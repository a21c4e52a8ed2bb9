"""A step's arrows, and the ghosts of cells beyond the edge, in the pixels."""

from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import QPointF, QRectF

from magicgui.core.check import examine
from magicgui.core.construct import build, steps
from magicgui.core.construct.step import Arrow, Patch, replay
from magicgui.core.explain.scene import Scene, ghost_room
from magicgui.core.grid import Line, blank_grid
from magicgui.gui.kit.theme import LIGHT
from tests.gui.picture import HUES, Picture, both_themes, cropped, judged, runs, within

pytestmark = pytest.mark.usefixtures("qapp")

ARROWS_ONLY = LIGHT._replace(**dict.fromkeys(LIGHT._fields, "#ffffff") | {"move": LIGHT.move})


def at_step(order, number, method=None):
    every = list(steps(order, method=method))
    grid = replay(order, every[:number])
    return Scene(grid, examine(grid), step=every[number - 1], ghost_room=ghost_room(every, order))


def with_arrows(scene, *arrows, writes=()):
    step = replace(next(steps(3)), writes=writes, arrows=arrows)
    return replace(scene, step=step, ghost_room=ghost_room([step], scene.order))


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
