import pytest

from magicgui.core import construct
from magicgui.core.construct.step import replay
from magicgui.core.listings.bugs import EXPLANATIONS
from magicgui.core.listings.playback import following, watching
from magicgui.core.listings.trace import trace
from magicgui.formats.listings import read_bug, read_listing

CASES = [("siamese", 1), ("siamese", 3), ("siamese", 7), ("complement", 4), ("complement", 8)]
CASES += [("strachey", 6), ("strachey", 10)]


def played(program, order):
    steps = list(construct.steps(order, method=program))
    return following(program, steps, trace(read_listing(program), order))


def assert_alike(board, moment):
    held = moment.rows or [[0] * len(board)] * len(board)
    assert [[cell or 0 for cell in row] for row in board.tolist()] == list(map(list, held))


def assert_the_board_shows_the_programs_square(playback):
    for done in range(1, len(playback.steps) + 1):
        assert_alike(replay(playback.order, playback.steps[:done]), playback.moment(done))


def assert_the_lines_lead_through_the_whole_run(playback):
    """Each line comes once, in order, and writes on the board what it wrote in the program."""
    order, count, indices, steps = playback.order, len(playback.steps), [], []
    for done in range(1, count + 2):
        for index in [*playback.leading_to(done), *playback.ends[done - 1 : done]]:
            indices.append(index)
            steps.append(playback.line_step(done, index))
            assert_alike(replay(order, steps), playback.moments[index])
    assert indices == list(range(len(playback.moments)))


@pytest.mark.parametrize(("program", "order"), CASES)
def test_the_grid_and_the_program_agree_at_every_step_and_line(program, order):
    playback = played(program, order)
    assert_the_board_shows_the_programs_square(playback)
    assert_the_lines_lead_through_the_whole_run(playback)


@pytest.mark.parametrize("bug", EXPLANATIONS)
def test_the_grid_follows_a_faulty_program_too(bug):
    playback = watching(trace(read_listing("siamese", "python", bug), read_bug(bug).order))
    assert_the_board_shows_the_programs_square(playback)
    assert_the_lines_lead_through_the_whole_run(playback)


def test_a_step_shows_what_it_changed_and_which_way_it_went():
    drop = played("siamese", 3).moment(4)
    assert drop.variables == {"n": 3, "number": 4, "row": 2, "col": 0, "up": 0, "right": 1}
    assert drop.changed == ("number", "row", "up", "right")
    assert drop.passed == {"next", "aim", "off-top", "off-right", "free", "drop"}
