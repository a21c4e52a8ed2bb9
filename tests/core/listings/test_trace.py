import sys
from math import inf

import pytest

from magicgui.core.errors import Cancelled
from magicgui.core.listings import LANGUAGES, PROGRAMS
from magicgui.core.listings.trace import trace
from magicgui.formats.listings import read_listing

LO_SHU = (8, 1, 6, 3, 5, 7, 4, 9, 2)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("program", PROGRAMS)
def test_every_language_has_the_same_marks_in_the_same_order(program, language):
    def marks(key):
        parts = {False, program == "forming-cost"}
        lines = (read_listing(program, key, inner=inner).lines for inner in parts)
        return [list(dict.fromkeys(x.mark for x in part if x.mark)) for part in lines]

    assert marks(language) == marks("python")


def test_a_moment_is_how_things_stand_after_its_line():
    moments = trace(read_listing("siamese"), 3)[:12]
    assert [(m.mark, m.changed, m.outcome) for m in moments] == [
        ("check", (), False),
        ("empty", (), None),
        ("start", ("row", "col"), None),
        ("first", (), None),
        ("next", ("number",), True),
        ("aim", ("up", "right"), None),
        ("off-top", (), True),
        ("wrap-top", ("up",), None),
        ("off-right", (), False),
        ("free", (), True),
        ("move", ("row", "col"), None),
        ("write", (), None),
    ]
    assert moments[5].variables == {"n": 3, "number": 2, "row": 0, "col": 1, "up": -1, "right": 2}
    assert moments[10].rows == ((0, 1, 0), (0, 0, 0), (0, 0, 0))
    assert moments[11].rows == ((0, 1, 0), (0, 0, 0), (0, 0, 2))


def test_a_few_turns_of_the_long_loop():
    few = {"permutations": lambda _: [tuple(range(1, 10)), LO_SHU]}
    moments = trace(read_listing("forming-cost"), [5] * 9, replacing=few)
    assert " ".join(m.mark for m in moments) == (
        "no-best next rows bad-row next rows columns diagonals cost cheaper best next return"
    )
    assert (moments[0].variables["best"], moments[-1].variables["best"]) == (inf, 20)


def test_recursion_shows_the_variables_of_each_call():
    moments = trace(read_listing("backtracking"), [8, 1, 6, 3, 5, 7, 4, 0, 0], 7)
    found = [m.mark for m in moments].index("show")
    assert moments[found].rows == (LO_SHU[:3], LO_SHU[3:6], LO_SHU[6:])
    assert [(m.mark, m.variables) for m in moments[found + 1 : found + 3]] == [
        ("return", {"cell": 9}),
        ("erase", {"cell": 8, "number": 2}),
    ]


def test_it_can_be_stopped_and_leaves_no_tracer_behind():
    def stop(share):
        raise Cancelled

    before = sys.gettrace()
    with pytest.raises(Cancelled):
        trace(read_listing("siamese"), 5, progress=stop)
    assert sys.gettrace() is before
