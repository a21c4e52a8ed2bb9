"""The proofs that can be seen say what is so."""

from fractions import Fraction

import pytest

from magicgui.core.construct import METHODS, build
from magicgui.core.explain import Scene
from magicgui.core.explain.centre import three_centres
from magicgui.core.explain.eight.deduce import only_eight
from magicgui.core.explain.why_it_works import why_it_works
from magicgui.core.work.views import View
from tests import naive
from tests.core.solve.naive_maths import value


def frames_of(told):
    return list(told.every_frame(View()))


def assert_true(frames, **letters):
    lines = {m.plain for f in frames if f.working for b in f.working.blocks for m in b.maths}
    assert lines
    for line in lines:
        assert len({value(side, letters) for side in line.split(" = ")}) == 1, line


def test_four_lines_cover_the_centre_four_times():
    frames = frames_of(three_centres())
    assert [frame.scene.text((1, 1)) for frame in frames[:5]] == ["", "×1", "×2", "×3", "×4"]
    assert sorted(frames[-1].scene.texts.values()) == ["×1"] * 8 + ["×4"]
    assert_true(frames, T=21, c=7)


@pytest.mark.parametrize("numbers", [range(1, 10), [Fraction(k, 2) for k in range(-2, 7)]])
def test_the_eight_are_deduced(numbers):
    frames = frames_of(only_eight(numbers))
    assert_true(frames)
    centre = next(frame for frame in frames if frame.scene.text((1, 1)))
    sums = centre.working.blocks[1].maths
    assert (len(sums), centre.scene.grid[1, 1]) == (8, numbers[4])
    assert [numbers[4] in sums[index].left for index in centre.working.lit] == [True] * 4
    squares = [small.square.tolist() for small in frames[-1].below[0].squares]
    assert len({str(square) for square in squares}) == 8
    assert all(len(set(naive.totals(square))) == 1 for square in squares)


@pytest.mark.parametrize(
    ("key", "n"),
    [(key, n) for key, m in METHODS.items() for n in range(3, 17) if m.why_shown and m.fits(n)],
)
def test_why_a_method_works(key, n):
    method = METHODS[key]
    square = build(n, method=key)
    frames = frames_of(why_it_works(method, Scene(square)))
    assert frames[-2].scene.grid.tolist() == square.tolist()
    if method.why_shown == "pairs":
        assert_true(frames)
        joined = [(f.scene.grid, link) for f in frames for link in f.scene.links]
        assert {grid[a] + grid[b] for grid, (a, b) in joined} == {n * n + 1}
        return
    split = next(frame for frame in frames if frame.second)
    halves = split.scene.grid, split.second.grid
    assert sum(halves).tolist() == square.tolist()
    for half in halves:
        assert {len(set(line)) for line in [*half.tolist(), *half.T.tolist()]} == {n}
        assert len(set(naive.totals(half.tolist()))) == 1
