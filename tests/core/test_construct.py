import json
import re
from itertools import islice
from pathlib import Path

import numpy as np
import pytest

from magicgui.core.construct import METHODS, build, methods_for, steps
from magicgui.core.construct.step import replay
from magicgui.core.errors import InputError
from tests import naive

OCTAVE = json.loads((Path(__file__).parents[1] / "data/octave-magic.json").read_text())["squares"]
EVERY = [(n, method.key) for n in range(1, 51) if n != 2 for method in methods_for(n)]
# Steps are slow to word and replay. Past order 20, each method's last two orders will do.
TOLD = [(n, key) for n, key in EVERY if n <= 20 or sum(m > n and k == key for m, k in EVERY) < 2]


@pytest.mark.parametrize("order", OCTAVE)
def test_defaults_equal_octave(order):
    assert build(int(order)).tolist() == OCTAVE[order]


@pytest.mark.parametrize(("order", "method"), EVERY)
def test_the_square_is_magic(order, method):
    assert naive.is_normal(build(order, method=method))


@pytest.mark.parametrize(("order", "method"), TOLD)
def test_the_steps_replay_to_the_square(order, method):
    square = build(order, method=method)
    told = list(steps(order, method=method))
    assert replay(order, told).tolist() == square.tolist()
    assert {step.rule for step in told} <= set(range(len(METHODS[method].rules)))
    assert all(re.fullmatch(r"[A-Z][^.\n{}]+\.", step.text) for step in told)


@pytest.mark.parametrize("method", METHODS)
def test_orders_whose_constant_passes_32_bits(method):
    order = next(n for n in range(1626, 1640) if METHODS[method].fits(n))
    assert naive.is_large_normal(build(order, method=method))


@pytest.mark.parametrize("order", [5, 7, 11, 25, 35])
def test_the_knights_square_is_pandiagonal(order):
    square = build(order, method="knight")
    assert all(naive.is_normal(np.roll(square, shift, axis=1)) for shift in range(order))


def orders_of(method):
    return [n for n, key in EVERY if key == method]


def test_each_family_has_its_orders():
    every = range(1, 51)
    assert orders_of("pandiagonal") == [n for n in every if n >= 4 and n % 4 != 2]
    assert orders_of("most-perfect") == list(range(4, 51, 4))
    assert orders_of("bordered") == list(range(5, 51))
    assert orders_of("lozenge") == list(range(1, 51, 2))
    assert orders_of("composite") == sorted(
        {a * b for a in every[2:] for b in every[2:]} & {*every}
    )


@pytest.mark.parametrize("order", [*orders_of("pandiagonal"), 81])
def test_every_broken_diagonal_is_magic(order):
    square = build(order, method="pandiagonal")
    assert all(naive.is_large_normal(np.roll(square, shift, axis=1)) for shift in range(order))


@pytest.mark.parametrize("n", orders_of("most-perfect"))
def test_a_most_perfect_square_has_equal_blocks_and_pairs(n):
    square = build(n, method="most-perfect")
    for r, c in np.ndindex(n, n):
        assert square[np.ix_([r - 1, r], [c - 1, c])].sum() == 2 * (n * n + 1)
        assert square[r, c] + square[r - n // 2, c - n // 2] == n * n + 1


@pytest.mark.parametrize("order", [*orders_of("bordered"), 128, 129, 130, 131, 261, 262])
def test_a_bordered_square_stays_magic_as_it_is_peeled(order):
    square = build(order, method="bordered")
    while len(square) > 2:
        assert naive.is_large_normal(square - square.min() + 1)
        square = square[1:-1, 1:-1]


@pytest.mark.parametrize("n", orders_of("lozenge"))
def test_a_lozenge_has_its_odd_numbers_in_a_diamond(n):
    for (r, c), number in np.ndenumerate(build(n, method="lozenge")):
        assert number % 2 == (abs(r - n // 2) + abs(c - n // 2) <= n // 2)


@pytest.mark.parametrize(("across", "side"), [(3, 3), (3, 4), (3, 6), (4, 4), (4, 5), (5, 7)])
def test_a_composite_square_is_a_square_of_squares(across, side):
    blocks = build(across * side, method="composite").reshape(across, side, across, side)
    lowest = blocks.min(axis=(1, 3))
    assert naive.is_normal(lowest // side**2 + 1)
    for r, c in np.ndindex(across, across):
        assert naive.is_normal(blocks[r, :, c] - lowest[r, c] + 1)


@pytest.mark.parametrize("order", [4, 5, 8, 9, 15])
def test_the_pandiagonal_sentences_say_what_the_steps_do(order):
    told = list(steps(order, method="pandiagonal"))
    multiples, square = replay(order, told[:order]), replay(order, told)
    for step in told[1:order]:
        above, row, shift = map(int, re.findall(r"\d+", step.text))
        assert multiples[row - 1].tolist() == np.roll(multiples[above - 1], -shift).tolist()
    for step in told[order + 1 :]:
        row, column = (int(re.search(rf"{word} (\d+)", step.text)[1]) for word in ("row", "column"))
        assert (square - multiples)[row - 1, column - 1] == 1


@pytest.mark.parametrize("order", [3, 5, 9])
def test_a_lozenge_step_moves_on_from_a_number_that_is_there(order):
    told = list(steps(order, method="lozenge"))
    for done, step in enumerate(told):
        if step.arrows:
            last = replay(order, told[:done])[step.arrows[0].start]
            assert re.search(rf"[Ff]rom {last}\b", step.text)
            assert step.arrows[-1].end == step.writes[0].corner


@pytest.mark.parametrize("order", [5, 6, 7, 8])
def test_a_border_has_the_numbers_and_the_total_that_its_sentences_name(order):
    pairs, _, top, left = list(steps(order, method="bordered"))[-4:]
    square = build(order, method="bordered")
    border = sorted({*square.flat} - {*square[1:-1, 1:-1].flat})
    ends = [border[0], border[-1], border[len(border) // 2 - 1], border[len(border) // 2]]
    assert re.findall(r"\d+", pairs.text) == [str(n) for n in (*ends, order**2 + 1)]
    assert all(f" {square[0].sum()}," in step.text for step in (top, left))


def test_a_pupil_taps_the_cells_that_change():
    assert [step.taps for step in steps(3)][:2] == [[(0, 1)], [(2, 2)]]
    assert [step.taps for step in steps(4)][4:6] == [[], [(0, 0), (3, 3)]]


@pytest.mark.parametrize(("order", "method"), [case for case in EVERY if case[0] in (5, 6, 8)])
def test_rows_and_columns_can_count_from_0(order, method):
    for step in steps(order, method=method):
        one, zero = (
            [int(at) for at in re.findall(r"(?:row|column) (\d+)", step.words.text(first=first))]
            for first in (1, 0)
        )
        assert [at - 1 for at in one] == zero


def test_lux_is_conways_square():
    assert build(10, method="lux")[0].tolist() == [68, 65, 96, 93, 4, 1, 32, 29, 60, 57]


@pytest.mark.parametrize(("order", "method"), [(7, "siamese"), (7, "knight"), (11, "knight")])
def test_a_blocked_cell_holds_the_number_that_the_sentence_names(order, method):
    square = build(order, method=method)
    blocked = [step for step in steps(order, method=method) if step.blocked]
    assert len(blocked) == order - 1
    assert all(f"taken by {square[step.blocked]}," in step.text for step in blocked)


@pytest.mark.parametrize("order", [6, 10, 14])
def test_strachey_narrates_true_totals(order):
    told = list(steps(order))
    before = naive.totals(replay(order, told[:4]))
    assert re.findall(r"\d+", told[4].text) == [str(before[i]) for i in (order, 0, order - 1)]
    for done in range(7, len(told) + 1):
        totals = naive.totals(replay(order, told[:done]))
        claims = re.findall(r"row (\d+) (?:now )?makes (\d+)", told[done - 1].text)
        assert [totals[int(row) - 1] for row, _ in claims] == [int(claims[i][1]) for i in (0, 1)]


def test_a_drop_that_first_wraps_says_so():
    told = list(steps(5))
    assert "wraps round to the cell taken by 11" in told[15].text
    assert "wrap" not in told[5].text


@pytest.mark.parametrize(("order", "method"), [case for case in EVERY if 2 < case[0] < 15])
def test_a_hidden_total_stays_out_of_the_steps(order, method):
    total = order * (order**2 + 1) // 2
    for step in steps(order, method=method):
        assert not re.search(rf"\b{total}\b|\?", step.words.text(hide_total=True))


def test_steps_are_lazy():
    assert "put 3" in list(islice(steps(9999), 3))[-1].text


@pytest.mark.parametrize(
    ("order", "method", "says"),
    [
        (2, None, "b = c"),
        (0, None, "from 1 to 10,000"),
        (10_001, None, "from 1 to 10,000"),
        (3.5, None, "whole number"),
        (True, None, "whole number"),
        (6, "siamese", "use strachey, lux or bordered."),
        (9, "knight", "use siamese, pandiagonal, bordered, lozenge or composite."),
        (3, "spiral", "use siamese or lozenge."),
        (3, "pandiagonal", "all nine would be equal"),
        (10, "pandiagonal", "No normal square of order 10 is pandiagonal"),
        (8, "composite", "both 3 or more"),
        (4, "bordered", "orders from 5"),
    ],
)
def test_refusals(order, method, says):
    with pytest.raises(InputError, match=re.escape(says)):
        build(order, method=method)


def test_a_narrow_numpy_integer_is_an_order():
    assert naive.is_normal(build(np.int8(100)))
