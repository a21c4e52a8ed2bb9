"""What the pane shows for each language is what that language does, line by line."""

import re
from dataclasses import replace
from itertools import permutations

import pytest

from magicgui.core.explain.figures import Code
from magicgui.core.listings import PROGRAMS
from magicgui.core.listings.bugs import EXPLANATIONS
from magicgui.core.listings.trace import trace
from magicgui.formats.listings import bug_run, read_bug, read_listing
from tests.core.listings.probes import reports, with_probes

SPELLED = {"∞": "inf", "2⁶³−1": str(2**63 - 1)}


@pytest.fixture(scope="module")
def commands(language, tmp_path_factory):
    listings = {program: read_listing(program, language) for program in PROGRAMS}
    listings |= {bug: read_listing("siamese", language, bug) for bug in EXPLANATIONS}
    inner = read_listing("forming-cost", language, inner=True)
    for size in (3, 5):  # The program then fails, but only once it has arranged them.
        listings[f"arrange{size}"] = replace(inner, source=inner.source.replace("(9)", f"({size})"))
    # Only the arrangements with 2 first and 5 in the centre, or there would be a million lines.
    whole, both = listings["forming-cost"], " and " if language == "python" else " && "
    only = both.join(["(cell == 0) == (number == 2)", "(cell == 4) == (number == 5)", ""])
    source = re.sub(r"(?=number not in|![cC]ontains)", only, whole.source)
    listings["forming-cost"] = replace(whole, source=source)
    return with_probes(listings, tmp_path_factory.mktemp(language))


def shown(listing, moments):
    for moment in moments:
        code = Code(listing, moment)
        boxes = [box for box in code.variables.rows[0] if box.value]
        values = {box.name: SPELLED.get(box.value, box.value).replace(" ", ",") for box in boxes}
        yield moment.mark, code.state.outcome, values


@pytest.mark.parametrize(
    ("program", "order"),
    [
        ("siamese", 1),
        ("siamese", 3),
        ("siamese", 7),
        ("complement", 4),
        ("complement", 8),
        ("strachey", 6),
        ("strachey", 10),
        ("backtracking", 3),
    ],
)
def test_every_line_of_a_listing(program, order, language, commands):
    arguments = ([0] * 9, 0) if program == "backtracking" else (order,)
    moments = trace(read_listing(program), *arguments)
    real = reports(commands[program], order)[0]
    assert list(shown(read_listing(program, language), moments)) == real
    assert len(real) > 5


@pytest.mark.parametrize("size", [3, 5])
def test_every_line_of_the_recursion_that_arranges(size, language, commands):
    moments = trace(read_listing("forming-cost", inner=True), [0] * size, 0, [])
    real = reports(commands[f"arrange{size}"], "5 " * 9)[0]
    assert list(shown(read_listing("forming-cost", language, inner=True), moments)) == real


def test_every_line_of_forming_cost(language, commands):
    grid = [7, 2, 9, 6, 6, 2, 5, 1, 2]
    some = {
        "permutations": lambda _: (p for p in permutations(range(1, 10)) if (p[0], p[4]) == (2, 5))
    }
    moments = trace(read_listing("forming-cost"), grid, replacing=some)
    real = reports(commands["forming-cost"], " ".join(map(str, grid)))[0]
    assert list(shown(read_listing("forming-cost", language), moments)) == real
    assert real[-1][2]["best"] == "27"


@pytest.mark.parametrize("bug", EXPLANATIONS)
def test_every_line_of_a_bug_and_its_crash(bug, language, commands):
    run = bug_run(bug, language)
    real, error = reports(commands[bug], read_bug(bug).order)
    finished = [moment for moment in run.moments if not moment.failed]
    assert list(shown(read_listing("siamese", language, bug), finished)) == real
    quoted = re.findall("“(.*)”", run.steps[-1].text)
    assert [text in error for text in quoted] == [True] * bool(error)


def test_the_siamese_loop_ends_in_java_because_10_is_more_than_9():
    *_, leaving, returning = trace(read_listing("siamese"), 3)
    java, python = read_listing("siamese", "java"), read_listing("siamese")
    assert list(shown(java, [leaving, returning])) == [
        ("next", False, {"n": "3", "number": "10", "row": "2", "col": "1"}),
        ("return", None, {"n": "3", "row": "2", "col": "1"}),
    ]
    assert Code(python, leaving).state.variables["number"] == 9
