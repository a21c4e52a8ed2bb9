"""Moving through an explanation, whatever it explains."""

from dataclasses import replace
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from magicgui.core import construct
from magicgui.core.check import examine
from magicgui.core.explain.construction import construction
from magicgui.core.explain.eight.brute_force import brute_force
from magicgui.core.explain.explanation import Explanation
from magicgui.core.explain.frame import Frame
from magicgui.core.explain.program import bug_hunt, program_run
from magicgui.core.explain.scene import Scene
from magicgui.core.explain.totals import totals
from magicgui.core.listings.bugs import EXPLANATIONS
from magicgui.core.text import Verbatim
from magicgui.core.work.views import LAST, View
from magicgui.formats.listings import bug_run, method_run, read_listing

PROGRAMS = [("siamese", 1), ("siamese", 3), ("complement", 4), ("strachey", 6)]


def labelled(*label):
    return Frame(Verbatim(repr(label)), None)


def label(frame):
    return frame.say(frame.question)


@st.composite
def made_up(draw, name="", skips=True):
    """Of any shape. Each frame says which it is, and one that does not exist raises."""
    count, concludes = draw(st.integers(0, 6)), draw(st.booleans())
    frames = {step: labelled(name, step) for step in range(count + concludes + 1)}
    leading = {
        step: [lambda at=(step, line): labelled(name, *at) for line in range(length)]
        for step in range(1, len(frames))
        for length in [draw(st.integers(0, 3))]
    }
    stops = draw(st.sets(st.integers(1, count))) if count and skips else ()
    asks_at = draw(st.none() | st.sampled_from(list(frames)))
    told = Explanation(labelled(name, "rest"), count, frames.__getitem__, concludes)
    return replace(told, asks_at=asks_at, stops=sorted(stops), lines=leading.__getitem__)


def at_rest(method, order):
    square = construct.build(order, method=method)
    return Frame(Verbatim(method), Scene(square, examine(square)))


@cache
def with_program(program, order, by_line):
    run = method_run(program, order, list(construct.steps(order, method=program)))
    return program_run(at_rest(program, order), run, read_listing(program), by_line)


@cache
def with_bug(bug, by_line):
    run, listing = bug_run(bug), read_listing("siamese", "python", bug)
    return bug_hunt(bug, run, listing, listing.lines[1], by_line)


@cache
def real_ones():
    lux = construction(at_rest("lux", 6), list(construct.steps(6, method="lux")))
    built = [lux, *(with_program(*case, True) for case in PROGRAMS)]
    listing = read_listing("forming-cost")
    return [
        *built,
        *(told.then(totals(told.rest, View())) for told in built),
        *(with_bug(bug, True) for bug in EXPLANATIONS),
        brute_force(construct.build(3), listing, listing),
    ]


flags = st.booleans()
views = st.builds(View, hidden=flags, code=flags, by_line=flags, skip=flags)
stored = st.none() | st.integers(-3, 12) | st.integers() | st.just(LAST)


def walk(told, view, by):
    places = [view]
    while after := told.after(places[-1], by):
        places.append(after)
        assert len(places) < 5000, "It never ends."
    return places


def grid_of(frame):
    return frame.scene.grid.tolist()


@given(made_up(), views)
def test_back_retraces_every_press_forward(told, view):
    places = walk(told, view.at(0), 1)
    assert places[-1] == view.at(told.last)
    assert walk(told, places[-1], -1) == places[::-1]
    assert len({label(told.frame_of(place)) for place in places}) == len(places)


@given(made_up(), views)
def test_forward_visits_each_step_or_each_stop_after_its_lines(told, view):
    steps = range(1, told.last + 1)
    if view.skip and told.stops:
        steps = sorted({*told.stops, told.last})
    expected = [(0, None)]
    for step in steps:
        if view.code and view.by_line:
            expected += [(step, line) for line in range(len(told.lines(step)))]
        expected.append((step, None))
    assert [(place.step, place.line) for place in walk(told, view.at(0), 1)] == expected


@given(made_up(), views, stored)
def test_a_file_holds_what_skipping_shows_from_the_start(told, view, step):
    shown = map(told.frame_of, walk(told, replace(view, skip=True).at(0), 1))
    assert list(map(label, told.every_frame(view.at(step)))) == list(map(label, shown))


@given(made_up(), views)
def test_at_rest_it_asks_only_if_the_answers_are_hidden(told, view):
    asks = view.hidden and told.asks_at is not None
    assert told.frame_of(view) is (told.frame(told.asks_at) if asks else told.rest)


@given(made_up(), views, stored, stored, st.sampled_from([-1, 1]))
def test_from_any_stored_place_a_press_leads_to_a_real_one(told, view, step, line, by):
    real = [view.at(at.step, at.line) for at in walk(told, replace(view, skip=False).at(0), 1)]
    place = view.at(step, line)
    shown = label(told.frame_of(place))
    labels = [label(told.frame_of(each)) for each in real]
    assert shown in [*labels, label(told.rest)]
    after = told.after(place, by)
    assert after is None or after in real
    if step is not None and not (view.skip and told.stops):
        index = labels.index(shown) + by
        assert after == (real[index] if 0 <= index < len(real) else None)


@given(views, stored, stored)
def test_any_stored_place_has_a_frame_in_each_real_explanation(view, step, line):
    for told in real_ones():
        place = view.at(step, line)
        for each in filter(None, (place, told.after(place, 1), told.after(place, -1))):
            frame = told.frame_of(each).shown(each)
            assert frame.say(frame.question)
            assert "{" not in frame.say(frame.sentence)


@given(made_up("first", skips=False), made_up("second", skips=False))
def test_a_second_explanation_takes_over_at_the_last_frame_of_the_first(first, second):
    def labels(told):
        return list(map(label, told.every_frame(View())))

    both = first.then(second)
    assert labels(both) == labels(first)[:-1] + labels(second)
    assert both.rest is first.rest
    if second.asks_at is not None:
        assert both.frame_of(View(hidden=True)) is second.frame(second.asks_at)


@pytest.mark.parametrize("case", [*PROGRAMS, *EXPLANATIONS], ids=str)
def test_by_line_and_by_step_reach_the_same_grids(case):
    def told(by_line):
        return with_bug(case, by_line) if case in EXPLANATIONS else with_program(*case, by_line)

    by_step = list(map(grid_of, told(False).every_frame(View(code=True))))
    places = walk(told(True), View(code=True, by_line=True).at(0), 1)
    whole = [told(True).frame_of(place) for place in places if place.line is None]
    assert list(map(grid_of, whole)) == by_step
    assert len(places) > len(whole)
