"""The totals, one at a time, judged by Python's own arithmetic."""

import math
import re
from fractions import Fraction
from typing import NamedTuple

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from magicgui.core import construct
from magicgui.core.check import examine, examine_question
from magicgui.core.explain.construction import construction
from magicgui.core.explain.frame import Frame
from magicgui.core.explain.program import program_run
from magicgui.core.explain.scene import Scene
from magicgui.core.explain.totals import totals
from magicgui.core.grid import Line, as_grid, lines, magic_constant
from magicgui.core.listings import PROGRAMS
from magicgui.core.rules import Question, Rules
from magicgui.core.text import Verbatim
from magicgui.core.work.views import View
from magicgui.formats.listings import method_run, read_listing

HIDDEN = View(hidden=True)
_ = None


class Case(NamedTuple):
    rows: list  # of numbers, letters and None
    product: bool = False

    def at_rest(self, **options):
        texts = {
            at: v for at, v in np.ndenumerate(np.array(self.rows, object)) if isinstance(v, str)
        }
        grid = as_grid([[None if isinstance(v, str) else v for v in row] for row in self.rows])
        report = examine_question(Question(grid, Rules(product=self.product), texts))
        return Frame(Verbatim("Is it magic?"), Scene(grid, report, texts=texts, **options))

    def cells(self, line):
        n, i = len(self.rows), line.position
        return {
            "row": [(i, k) for k in range(n)],
            "column": [(k, i) for k in range(n)],
            "diagonal": [(k, k) for k in range(n)],
            "antidiagonal": [(k, n - 1 - k) for k in range(n)],
        }[line.kind]

    def values(self, line):
        held = (self.rows[r][c] for r, c in self.cells(line))
        return [value_of(str(each)) for each in held if each is not None]

    def made(self, line):
        return (math.prod if self.product else sum)(self.values(line))

    @property
    def full(self):
        return [line for line in lines(len(self.rows)) if len(self.values(line)) == len(self.rows)]


def value_of(text):
    """With x and y as numbers so unlike the others that no slip could go unseen."""
    python = re.sub(r"(\d)([xy])", r"\1*\2", text.replace("−", "-").replace("×", "*"))
    names = {"F": Fraction, "x": Fraction(1009), "y": Fraction(1_000_003)}
    return eval(re.sub(r"\d+", r"F(\g<0>)", python), names)


numbers = st.integers(-20, 99) | st.fractions(-3, 3, max_denominator=6)
positive = st.integers(1, 30) | st.fractions(Fraction(1, 6), 3, max_denominator=6)
letters = st.sampled_from(["x", "−x", "2x", "x+1", "y−x", "3−y", "x/2", "x+1/3"])


@st.composite
def cases(draw):
    values, product = draw(
        st.sampled_from([(numbers, False), (numbers | letters, False), (positive, True)])
    )
    n = draw(st.integers(1, 4))
    cells = draw(st.lists(values, min_size=n * n, max_size=n * n))
    blanks = draw(st.sets(st.integers(0, n * n - 1), max_size=2))
    cells = [None if spot in blanks else cell for spot, cell in enumerate(cells)]
    return Case([cells[r * n : (r + 1) * n] for r in range(n)], product)


def taps(case):
    return st.lists(st.sampled_from(list(lines(len(case.rows)))), max_size=3)


def margins(frame):
    every = {line: frame.scene.total(line) for line in lines(frame.scene.order)}
    return {line: total for line, total in every.items() if total}


@given(cases())
def test_each_finished_line_is_lit_and_written_out_truly(case):
    told = totals(case.at_rest(), View())
    assert told.count == len(case.full)
    for step, line in enumerate(case.full, 1):
        frame = told.frame(step)
        terms, total = frame.say(frame.sentence).split(" = ")
        assert value_of(terms) == value_of(total) == case.made(line)
        each = terms.split(" × " if case.product else " + ")
        assert sorted(map(value_of, each)) == sorted(case.values(line))
        assert set(frame.scene.marks) == set(case.cells(line))


@given(cases(), st.data())
def test_no_hidden_frame_gives_a_total_before_its_turn(case, data):
    tapped = tuple(data.draw(taps(case)))
    turns = list(dict.fromkeys(line for line in [*tapped, *case.full] if line in case.full))
    view = View(hidden=True, tapped=tapped)
    told = totals(case.at_rest(running_sums=True), view)
    for step in range(len(turns) + 1):
        frame = told.frame_of(view.at(step)).shown(view)
        shown = margins(frame)
        assert set(shown) == set(turns)
        assert [shown[line].text for line in turns[step:]] == ["?"] * (len(turns) - step)
        assert [value_of(shown[at].text) for at in turns[:step]] == [*map(case.made, turns[:step])]
        assert all(total.right is None and not total.miss for total in shown.values())
        assert step or not frame.say(frame.sentence)
    if turns:
        last = told.frame(told.last).shown(view)
        assert [value_of(margins(last)[line].text) for line in turns] == [*map(case.made, turns)]
        assert last.say(last.sentence)


@given(cases(), st.booleans())
def test_an_unfinished_line_never_shows_a_bare_sum(case, running_sums):
    shown = margins(case.at_rest(running_sums=running_sums))
    for line in set(lines(len(case.rows))) - set(case.full):
        if running_sums and case.values(line):
            text, right, miss = shown[line]
            assert (text[-2:], right, miss) == ("×…" if case.product else "+…", None, "")
            assert value_of(text[:-2]) == case.made(line)
        else:
            assert line not in shown


@pytest.mark.parametrize(
    ("top_row", "product", "text"),
    [
        ([8, _, 7], False, "15+…"),
        (["x", _, "x+2"], False, "2x+2+…"),
        ([8, _, 2], True, "16×…"),
        ([8, "x", 2], True, "16×…"),
    ],
)
def test_an_unfinished_line_is_marked_so_even_if_it_makes_the_total(top_row, product, text):
    case = Case([top_row, [3, 5, 7], [4, 9, 2]], product)
    assert margins(case.at_rest(running_sums=True))[Line("row", 0)] == (text, None, "")


def test_a_long_line_is_cut_short_but_its_total_is_whole():
    frame = totals(Case(construct.build(11).tolist()).at_rest(), View()).frame(1)
    assert frame.say(frame.sentence) == "68 + 81 + 94 + 107 + … + 66 = 671"


@pytest.mark.parametrize(
    ("rows", "magic"),
    [
        ([[8, 1, 6], [3, 5, 7], [4, 9, 2]], True),
        ([[5] * 3] * 3, False),
        ([[3, 5, 7], [8, 1, 6], [4, 9, 2]], False),
        ([[8, 1, 6], [3, 5, 7], [4, 9, _]], False),
    ],
)
def test_only_a_magic_square_is_called_one_at_the_end(rows, magic):
    told = totals(Case(rows).at_rest(), View())
    last = told.frame(told.last).shown(HIDDEN)
    assert (last.say(last.sentence) == "Every line makes 15. It is a magic square.") == magic


@pytest.mark.parametrize("method", construct.METHODS)
def test_a_hidden_construction_gives_no_total_by_step_or_by_line(method):
    order = next(n for n in range(3, 16) if construct.METHODS[method].fits(n))
    square, steps = construct.build(order, method=method), [*construct.steps(order, method=method)]
    rest = Frame(Verbatim(method), Scene(square, examine(square)))
    told = construction(rest, steps)
    if method in PROGRAMS:
        told = program_run(rest, method_run(method, order, steps), read_listing(method), True)
    view = View(hidden=True, code=True, by_line=True)
    frames = [frame.shown(view) for frame in told.then(totals(rest, view)).every_frame(view)]
    first_sum = next(index for index, frame in enumerate(frames) if frame.tone == "sum")
    assert first_sum > len(steps)
    for frame in frames[:first_sum]:
        assert not re.search(rf"\b{magic_constant(order)}\b", frame.say(frame.sentence))
        assert {total.text for total in margins(frame).values()} <= {"?"}
