import json
from fractions import Fraction
from itertools import combinations
from math import prod
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from magicgui.core.construct import build
from magicgui.core.errors import InputError
from magicgui.core.grid import as_grid
from magicgui.core.patterns.groups import FOURS, patterns
from magicgui.core.patterns.shapes import SHAPES
from magicgui.core.rules import Rules

CASES = json.loads((Path(__file__).parents[2] / "data/verdicts.json").read_text("utf-8"))


def famous(name):
    return next(case["grid"] for case in CASES if name in case.get("name", ""))


def counts(rows, total):
    return {key: len(each.groups) for key, each in patterns(as_grid(rows), total).items()}


def test_durer_has_86_groups_of_four_and_the_named_ones_come_first():
    rows = famous("Dürer")
    assert counts(rows, 34) == {
        "quadrants": 4,
        "corners": 1,
        "centre": 1,
        "blocks": 8,
        "broken-diagonals": 2,
        "fours": 86,
    }
    said = [str(group.words) for group in patterns(as_grid(rows), 34)[FOURS].groups]
    assert said[0] == "Row 1:\n16 + 3 + 2 + 13 = 34"
    assert said[10] == "The top left quadrant:\n16 + 3 + 5 + 10 = 34"
    assert said[-1].startswith("Four cells:")


def test_franklin_has_every_bent_diagonal_block_and_half_line():
    found = patterns(as_grid(famous("Franklin")), 260)
    sizes = {key: len(found[key].groups) for key in ("bent-diagonals", "blocks", "half-lines")}
    assert sizes == {"bent-diagonals": 32, "blocks": 64, "half-lines": 32}
    assert "broken-diagonals" not in found
    assert str(found["bent-diagonals"].groups[0].words) == (
        "The bent diagonal pointing down from row 1:\n52 + 3 + 5 + 54 + 43 + 28 + 30 + 45 = 260"
    )
    assert str(found["blocks"].groups[0].words).endswith("52 + 61 + 14 + 3 = 130, half the total.")
    assert str(found["quadrants"].groups[0].words).endswith("= 520, 2 times the total.")


def test_a_share_of_the_total_counts_only_if_every_group_of_the_shape_makes_it():
    assert counts(famous("Lo Shu"), 15) == {"corners": 1, "centre": 1}
    rows = build(8).tolist()
    assert rows[0][0] + rows[0][1] + rows[1][0] + rows[1][1] == 130
    assert "blocks" not in counts(rows, 260)


@pytest.mark.parametrize("name", ["Dürer", "Franklin", "Lo Shu", "Mars"])
def test_hidden_words_give_no_sum(name):
    rows = famous(name)
    for pattern in patterns(as_grid(rows), sum(rows[0])).values():
        assert not any("=" in group.words.text(hide_total=True) for group in pattern.groups)


@pytest.mark.parametrize("n", range(1, 12))
def test_shapes_have_different_cells_within_the_grid_and_different_names(n):
    for shape in (shape for shape in SHAPES.values() if shape.fits(n)):
        placed = list(shape.placed(n))
        assert len({str(name) for name, _ in placed}) == len(placed)
        assert len({frozenset(cells) for _, cells in placed}) == len(placed)
        assert {len(set(cells)) for _, cells in placed} == {len(placed[0][1])}
        assert all(0 <= i < n for _, cells in placed for cell in cells for i in cell)


CELL = st.one_of(st.integers(-2, 4), st.sampled_from([None, Fraction(1, 2), 10**30]))


@given(st.lists(CELL, min_size=16, max_size=16), st.integers(0, 6), st.booleans())
def test_the_groups_of_four_are_those_that_brute_force_finds(flat, total, product):
    wanted = {
        frozenset(divmod(spot, 4) for spot in four)
        for four in combinations(range(16), 4)
        if None not in (numbers := [flat[spot] for spot in four])
        and (prod if product else sum)(numbers) == total
    }
    found = patterns(
        as_grid([flat[i : i + 4] for i in (0, 4, 8, 12)]), total, Rules(product=product)
    )
    groups = found[FOURS].groups if FOURS in found else []
    assert ({frozenset(group.cells) for group in groups}, len(groups)) == (wanted, len(wanted))


@given(st.data(), st.integers(3, 7))
def test_blocks_and_broken_diagonals_are_found_in_any_grid(data, n):
    rows = [[data.draw(st.integers(0, 2)) for _ in range(n)] for _ in range(n)]
    twice = [row * 2 for row in rows] * 2
    blocks = [
        sum(twice[r][c : c + 2] + twice[r + 1][c : c + 2]) for r in range(n) for c in range(n)
    ]
    broken = [sum(twice[i][c + i] for i in range(n)) for c in range(1, n)]
    broken += [sum(twice[i][c + n - i] for i in range(n)) for c in range(n - 1)]
    found = counts(rows, n)
    assert found.get("broken-diagonals", 0) == broken.count(n)
    assert found.get("blocks", 0) == (n * n if set(blocks) == {4} else blocks.count(n))


def test_past_the_limit_it_refuses():
    with pytest.raises(InputError, match="up to order 100"):
        patterns(build(101), 0)
