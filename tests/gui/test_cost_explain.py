"""Where the eight come from, and the proof, as a lecturer gives them."""

import re
from itertools import chain, islice, pairwise, permutations

import numpy as np
import pytest
from magicgui.gui.tabs.cost.chart import ticks
from PySide6.QtCore import QAbstractAnimation

from magicgui.core.eight.give_up_early import attempts
from magicgui.core.grid import as_grid
from magicgui.core.listings.trace import trace
from magicgui.formats.listings import read_listing
from tests import naive
from tests.core.nearest.cases import CASES
from tests.gui.test_cost_tab import EIGHT, OPENING

EIGHT = [[list(row) for row in square] for square in EIGHT]
WHERE = "Where do the eight come from?"


@pytest.fixture
def user(user):
    user.press("Ctrl+2")
    return user


def forward(user, key="PgDown"):
    """One click, with any animation run to its end."""
    user.press(key)
    for animation in user.tab.findChildren(QAbstractAnimation):
        if animation.state() == QAbstractAnimation.State.Running:
            animation.setCurrentTime(animation.duration())


def to_the_end(user):
    while not user.tab.page.player.finished:
        forward(user)
        yield said(user)


def said(user):
    return user.tab.page.caption.text().replace("\u00a0", " ")


def counts(user):
    return [count.number for count in user.tab.page.chapter.counts.counts]


def grid(user):
    return user.cells(user.tab.page.chapter.board)


def found(user):
    tiles = user.tab.page.chapter.found.tiles
    return [tile.candidate.square.tolist() for tile in tiles if tile.candidate]


def lit(user):
    scene = user.tab.page.pane.scene
    return [scene.listing.lines[index].text.strip() for index in scene.lit]


def assert_the_blamed_line_is_marked(user):
    if written := re.search(r"makes (\d) \+ (\d) \+ (\d) = (\d+), not 15", said(user)):
        *numbers, total = map(int, written.groups())
        marks = user.tab.page.chapter.board.scene.marks
        assert [grid(user)[r][c] for r, c in marks] == numbers
        assert sum(numbers) == total != 15


def test_a_clicker_tries_everything_and_the_eight_land(user):
    user.click(WHERE)
    assert (counts(user), found(user)) == ([0, 0, 0, 0], [])
    forward(user)
    assert said(user) == "Row 1 makes 1 + 2 + 3 = 6, not 15. Throw it out."
    sentences = []
    for sentence in to_the_end(user):
        assert_the_blamed_line_is_marked(user)
        assert "Keep it" not in sentence or found(user)[-1] == grid(user)
        sentences.append(sentence)
    assert {"Row", "Column", "The", "Every"} < {sentence.split()[0] for sentence in sentences}
    assert (counts(user), found(user)) == ([362_880, 2592, 72, 8], EIGHT)


def test_without_skipping_every_arrangement_is_a_step_and_racing_ends(user):
    user.click(WHERE)
    user.click("Skip ahead")
    user.press(*["Right"] * 5, "Left")
    assert (counts(user)[0], grid(user)[2]) == (4, [8, 9, 7])
    user.choose("Speed", "Racing")
    user.click("Play")
    player = user.tab.page.player
    for _ in range(100):
        player.tick()
    assert (player.playing, found(user)) == (False, EIGHT)


def test_backtracking_fails_backs_up_and_finds_the_same_eight(user):
    user.click(WHERE)
    user.click("Give up early")
    sentences = []
    for sentence in to_the_end(user):
        assert_the_blamed_line_is_marked(user)
        sentences.append(sentence)
    assert "rules out 720 arrangements" in sentences[2]
    assert any("Back up" in sentence for sentence in sentences)
    assert (counts(user)[0], found(user)) == (9505, EIGHT)


def test_the_comparison_calls_only_the_estimates_estimates(user):
    user.click(WHERE)
    user.click("Compare")
    assert "362,880" in user.words()
    assert "9,505" in user.words()
    assert "estimate" not in user.words()
    user.press("End")
    assert user.words().count("an estimate") == user.words().count("about ") == 2
    assert "2.1 × 10¹³" in user.words()
    assert "1.6 × 10²⁵" in user.words()


def test_one_square_turns_and_flips_into_all_eight(user):
    user.click(WHERE)
    user.click("One square")
    chapter, met = user.tab.page.chapter, []
    for move in range(8):
        (tile,) = [tile for tile in chapter.found.tiles if tile.isChecked()]
        met.append(tile.candidate.square)
        assert chapter.square.moves == move
        if move:
            expected = np.fliplr(met[-2]) if "Flip" in said(user) else np.rot90(met[-2], -1)
            assert met[-1].tolist() == expected.tolist()
        forward(user)
    assert sorted(square.tolist() for square in met) == EIGHT


@pytest.mark.parametrize("move", [1, 4])
def test_the_animation_arrives_where_the_next_square_stands(user, move):
    user.click(WHERE)
    user.click("One square")
    square = user.tab.page.chapter.square

    def where_the_1_is(moves):
        square.show_moves(moves)
        image = square.grab().toImage()
        spots = [(x, y) for x in range(0, image.width(), 8) for y in range(0, image.height(), 8)]
        return np.mean([s for s in spots if image.pixelColor(*s).name() == "#ffe48a"], axis=0)

    assert where_the_1_is(move - 0.001) == pytest.approx(where_the_1_is(move), abs=8)


def test_arrows_give_the_whole_lesson_to_a_class_and_end_at_the_cheapest(user):
    user.click(WHERE)
    user.press("F5")
    chapters = []
    while page := user.tab.page:
        assert user.window.minimumSizeHint().width() <= 1024
        chapters.append(page.index)
        forward(user, "Right")
    assert (sorted(chapters), set(chapters), len(chapters) < 60) == (chapters, {0, 1, 2, 3}, True)
    assert "Square 1 of 8" in user.words()


def test_going_back_retraces_every_line(user):
    user.click("Code")
    user.wait()
    seen = []
    for _ in range(30):
        seen.append((lit(user), said(user), counts(user), grid(user)))
        forward(user)
    for before in reversed(seen):
        user.press("PgUp")
        assert (lit(user), said(user), counts(user), grid(user)) == before


def test_the_lit_lines_are_those_of_an_unshortened_run(user):
    user.click("Code")
    chapter, flat = user.tab.page.chapter, list(chain(*OPENING))
    start = {"permutations": lambda numbers: islice(permutations(numbers), 78_000)}
    run = trace(read_listing("forming-cost"), flat, replacing=start)
    turns = [index for index, moment in enumerate(run) if moment.mark == "next"]
    for done in (1, 2, 19_501, 19_877, 69_075, 69_076, 77_577):
        assert chapter.moments(done) == run[turns[done - 1] : turns[done]]


def test_code_counts_from_0_and_ends_with_the_cost(user):
    user.click("Code")
    user.press("PgDown")
    assert lit(user) == ["for square in permutations(range(1, 10)):"]
    assert (counts(user), "Throw" in said(user)) == ([1, 0, 0, 0], False)
    user.press("PgDown", "PgDown")
    assert (lit(user), said(user)[:5]) == (["continue"], "Row 0")
    assert user.tab.page.chapter.board.scene.first_label == 0
    user.press("End")
    assert (lit(user), dict(user.tab.page.pane.scene.variables)["best"]) == (["return best"], "19")
    user.click("Code")
    assert not user.tab.page.pane.isVisible()


def test_each_attempt_ends_where_the_backtracking_program_stands(user):
    user.click("Code")
    user.click("Give up early")
    user.wait()
    chapter = user.tab.page.chapter
    for done, (numbers, outcome, _) in enumerate(attempts(), 1):
        last = chapter.moments(done)[-1]
        assert tuple(filter(None, chain(*last.rows))) == numbers
        expected = {"fits": ("test", True), "fails": ("test", False), "magic": ("show", None)}
        assert (last.mark, last.outcome) == expected.get(outcome, ("next", None))
    for done in [*chapter.highlights, chapter.count + 1]:
        for moment in chapter.moments(done):
            assert str(chapter.show_step(done, moment, True))
            assert [[cell or 0 for cell in row] for row in grid(user)] == list(
                map(list, moment.rows)
            )


def test_typing_cannot_reach_the_grid_and_escape_returns_to_it(user):
    user.click(WHERE)
    user.type("123")
    user.press("Del", "Ctrl+1", "Ctrl+2")
    user.type("4")
    user.press("Esc")
    assert (user.tab.page, user.cells()) == (None, OPENING)
    user.type("9\n")
    assert user.cells()[0][0] == 9


def test_a_new_grid_closes_the_page(user):
    user.click("Code")
    user.paste("1 2 3\n4 5 6\n7 8 9")
    assert (user.tab.page, user.tab.figure.text(), user.tab.board.isVisible()) == (None, "24", True)


def test_a_slide_keeps_the_place_and_an_odd_one_does_no_harm(user):
    user.click("Code")
    user.click("Give up early")
    user.press("End")
    view = user.tab.slide_view()
    for each in ({"chapter": 9, "step": "x"}, {"tried": -4}, {"chapter": 2, "step": 10**30}, view):
        user.tab.show_work()
        user.tab.show_view(each)
    assert (user.tab.slide_view(), found(user)) == (view, EIGHT)


def test_the_proof_goes_from_dearest_to_best_with_the_bound_rising(user):
    user.menu("Nearly magic", under="Examples")
    user.wait()
    yours = user.cells()
    user.click("Step through")
    stages = []
    for _ in to_the_end(user):
        cost, bound = map(int, re.findall(r"\d+", user.tab.page.chapter.chart.accessibleName()))
        assert naive.is_normal(grid(user))
        assert naive.distance(yours, grid(user)) == cost
        stages.append((cost, bound))
    assert all(a != b and a[0] >= b[0] and a[1] <= b[1] for a, b in pairwise(stages[:-1]))
    assert stages[0][0] > 37 > stages[0][1]
    assert (stages[-1], "so 37 is the minimum" in said(user)) == ((37, 37), True)


def test_a_stopped_search_is_not_called_a_proof(user):
    user.tab.take(as_grid(CASES["larger"][-1]["grid"]))  # A paste would wait for the search.
    user.wait(lambda: user.tab.finder.search)
    user.press("Esc", "PgDown", "End")
    assert "stopped before the two met" in said(user)


def test_axes_have_round_numbers():
    assert ticks(63, 121, 6, whole=True) == [70, 80, 90, 100, 110, 120]
    assert ticks(74, 76, 10, whole=True) == [74, 75, 76]
    assert ticks(0, 1.5, 4) == [0, 0.5, 1, 1.5]
