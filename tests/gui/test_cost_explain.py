"""Where the eight come from, as a lecturer gives it."""

import re
from dataclasses import replace
from itertools import chain, islice, permutations

import numpy as np
import pytest
from PySide6.QtCore import QPoint, QRect

from magicgui.core.explain.eight.backtracking import searched
from magicgui.core.listings.trace import trace
from magicgui.core.work.views import CHAPTERS, CostView
from magicgui.formats.listings import read_listing
from magicgui.gui.kit import theme
from tests.gui.costs import EIGHT, OPENING, WHERE, figure, forward, small_squares, to_the_end


@pytest.fixture
def user(user):
    user.press("Ctrl+2")
    return user


def open_chapter(user, *buttons):
    for name in buttons:
        user.menu(name, under="More") if name == "One square" else user.click(name)
        user.settle()


def counts(user):
    return [int(box.value.replace(",", "")) for (box,) in user.tab.frame.beside.rows]


def variables(user):
    rows = user.tab.slide.parts["variables"].content.rows
    return {box.name: box.value for box in chain(*rows)}


def found(user):
    return [small.square.tolist() for small in small_squares(user)]


def lit(user):
    code = user.tab.slide.parts["code"].content
    return [code.listing.lines[index].text.strip() for index in code.lit]


def frames_by_line(user, step):
    explanation = user.tab.explanation
    return [*(frame() for frame in explanation.lines(step)), explanation.frame(step)]


def assert_the_blamed_line_is_marked(user):
    if written := re.search(r"makes (\d) \+ (\d) \+ (\d) = (\d+), not 15", user.sentence):
        *numbers, total = map(int, written.groups())
        marks = user.tab.board.scene.marks
        assert [user.cells()[r][c] for r, c in marks] == numbers
        assert sum(numbers) == total != 15


def test_a_clicker_tries_everything_and_the_eight_land(user):
    open_chapter(user, WHERE)
    assert (counts(user), found(user)) == ([0, 0, 0, 0], [])
    forward(user)
    assert user.sentence == "Row 1 makes 1 + 2 + 3 = 6, not 15. Throw it out."
    sentences = []
    for sentence in to_the_end(user):
        assert_the_blamed_line_is_marked(user)
        assert "Keep it" not in sentence or found(user)[-1] == user.cells()
        sentences.append(sentence)
    assert {"Row", "Column", "The", "Every"} < {sentence.split()[0] for sentence in sentences}
    assert (counts(user), found(user)) == ([362_880, 2592, 72, 8], EIGHT)


def test_without_skipping_every_arrangement_is_a_step_and_racing_ends(user):
    open_chapter(user, WHERE)
    user.click("Skip ahead")
    user.press(*["Right"] * 5, "Left")
    assert (counts(user)[0], user.cells()[2]) == (4, [8, 9, 7])
    user.choose("Speed", "Racing")
    user.click("Play")
    player = user.tab.player
    for _ in range(100):
        player._timer.timeout.emit()
    assert (player.playing, found(user)) == (False, EIGHT)


def test_backtracking_fails_backs_up_and_finds_the_same_eight(user):
    open_chapter(user, WHERE, "Backtracking")
    sentences = []
    for sentence in to_the_end(user):
        assert_the_blamed_line_is_marked(user)
        sentences.append(sentence)
    assert "Give up here" in sentences[2]
    assert any("Back up" in sentence for sentence in sentences)
    assert (counts(user)[0], found(user)) == (9505, EIGHT)


def test_backtracking_shows_its_stack_and_what_its_dead_branches_saved(user):
    open_chapter(user, WHERE, "Backtracking", "Skip ahead")
    user.press(*["PgDown"] * 7)
    assert user.cells()[0] == [1, 2, 7]
    calls = "fill(cell=0)  number=1\nfill(cell=1)  number=2\nfill(cell=2)  number=7"
    assert f"{calls}\n5 × 720 arrangements skipped" in user.words()
    open_chapter(user, "Code")
    assert calls in user.words()
    user.choose("Language", "Java")
    user.settle()
    while (
        lit(user) != ["for (int number = 1; number <= square.length; number++)"]
        or "Back up" not in user.sentence
    ):
        user.press("PgDown")
    assert "fill(cell=2)  number=10" in user.words()


def test_a_class_steps_into_three_numbers_then_nine_and_comes_back(user):
    open_chapter(user, "Code", "Step into", "By line")
    assert user.question == "Every arrangement of 1 to 3"
    user.press(*["PgDown"] * 3)
    assert (lit(user), user.sentence[:10]) == (["found.append(square.copy())"], "Keep 1\xa02\xa03")
    assert "arrange(cell=2)  number=3\narrange(cell=3)" in user.words()
    user.press("End", "PgDown")
    user.settle()
    assert user.question == "Every arrangement of 1 to 9"
    user.press("End", "PgDown")
    user.settle()
    assert (user.question, user.find("Step into").isChecked()) == ("Brute force", False)


def test_branch_and_bound_works_on_the_users_own_grid(user):
    user.paste("5 3 4\n1 5 8\n6 4 2")
    open_chapter(user, WHERE, "Branch and bound")
    said = "\n".join(to_the_end(user)).replace("\xa0", " ")
    assert "Pairing them in order costs 1 + 1 + 2 + 2 + 1 = 7." in said
    assert "cut this branch" in said
    assert "the least cost is 7." in said
    assert all(count in user.words() for count in ("986,409", "362,880", "9,505"))


def test_arrows_step_through_branch_and_bound_and_typing_does_nothing(user):
    open_chapter(user, WHERE, "Branch and bound")
    user.type("4")
    user.press("Right", "Right")
    assert user.sentence.startswith("Pairing them")
    user.press("End", "Esc")
    assert user.cells() == OPENING


def test_the_stack_has_the_names_of_the_language_on_show(user):
    open_chapter(user, "Code", "Step into")
    user.choose("Language", "C#")
    assert "Arrange(cell=0)" in user.words()
    open_chapter(user, "Backtracking")
    assert "Fill(cell=0)" in user.words()


def test_the_comparison_calls_only_the_estimates_estimates(user):
    open_chapter(user, WHERE, "Compare")
    assert "362,880" in user.words()
    assert "9,505" in user.words()
    assert "estimate" not in user.words()
    user.press("End")
    _, *orders = user.tab.frame.beside.rows
    estimated = [["an estimate" in str(box.name) for box in boxes] for _, *boxes in orders]
    assert estimated == [[False, False], [False, True], [False, True]]
    assert user.words().count("an estimate") == 2
    assert "2.1 × 10¹³" in user.words()
    assert "1.6 × 10²⁵" in user.words()


def test_one_square_turns_and_flips_into_all_eight(user):
    open_chapter(user, WHERE, "One square")
    met = []
    for move in range(8):
        met.append(user.cells())
        assert found(user)[user.tab.frame.below[0].chosen] == met[-1]
        assert [small.square.tolist() for small in small_squares(user) if small.good] == sorted(met)
        if move:
            expected = np.fliplr(met[-2]) if "Flip" in user.sentence else np.rot90(met[-2], -1)
            assert met[-1] == expected.tolist()
        forward(user)
    assert sorted(met) == EIGHT


@pytest.mark.parametrize("move", [1, 4])
def test_the_animation_goes_from_one_square_to_where_the_next_stands(user, move):
    open_chapter(user, WHERE, "One square")
    board = user.tab.board
    tints = theme.colours(board).lit, theme.colours(board).accent_tint

    def where_1_and_2_are():
        image = board.viewport().grab().toImage()
        spots = [(x, y) for x in range(0, image.width(), 8) for y in range(0, image.height(), 8)]
        names = np.array([image.pixelColor(*spot).name() for spot in spots])
        return np.array([np.array(spots)[names == tint].mean(axis=0) for tint in tints])

    for _ in range(move - 1):
        forward(user)
    before = where_1_and_2_are()
    user.tab.step(1)  # A key would let the clock run.
    assert where_1_and_2_are() == pytest.approx(before, abs=8)
    board.turning.setCurrentTime(board.turning.duration() - 1)
    arriving = where_1_and_2_are()
    user.settle()
    assert arriving == pytest.approx(where_1_and_2_are(), abs=8)
    assert arriving != pytest.approx(before, abs=8)


def test_arrows_give_the_whole_lesson_to_a_class_and_end_at_the_cheapest(user):
    open_chapter(user, WHERE)
    user.press("F5")
    chapters = []
    while topic := user.tab.view.topic:
        assert user.window.minimumSizeHint().width() <= 1024
        chapters.append(CHAPTERS.index(topic))
        assert len(chapters) < 75
        forward(user, "Right")
    assert (sorted(chapters), set(chapters)) == (chapters, {0, 1, 2, 3, 4})
    assert "Square 1 of 8" in user.words()


def place(user, name):
    widget = user.find(name)
    return QRect(widget.mapTo(user.window, QPoint()), widget.size())


@pytest.mark.parametrize("way", ["Step forward", "Step back"])
def test_one_click_too_many_on_leaving_a_chapter_cannot_change_the_grid(user, way):
    open_chapter(user, WHERE, *["One square", "Last step"] * (way == "Step forward"))
    under_the_pointer = place(user, way)
    open_chapter(user, way)
    assert user.cells() == OPENING
    assert not any(place(user, name).intersects(under_the_pointer) for name in ("Clear", "Apply"))


def test_going_back_retraces_every_line(user):
    open_chapter(user, "Code")
    seen = []
    for _ in range(30):
        seen.append((lit(user), user.sentence, variables(user), user.cells()))
        forward(user)
    for before in reversed(seen):
        user.press("PgUp")
        assert (lit(user), user.sentence, variables(user), user.cells()) == before


def test_the_lit_lines_are_those_of_an_unshortened_run(user):
    open_chapter(user, "Code")
    flat = list(chain(*OPENING))
    start = {"permutations": lambda _: islice(permutations(range(1, 10)), 78_000)}
    run = trace(read_listing("forming-cost"), flat, replacing=start)
    turns = [index for index, moment in enumerate(run) if moment.mark == "next"]
    for done in (1, 2, 19_501, 19_877, 69_075, 69_076, 77_577):
        moments = [frame.code.moment for frame in frames_by_line(user, done)]
        assert moments == run[turns[done - 1] : turns[done]]


def test_code_counts_from_0_and_ends_with_the_cost(user):
    open_chapter(user, "Code")
    user.press("PgDown")
    assert lit(user) == ["for square in permutations(9):"]
    assert variables(user)["square"] == "1 2 3 4 5 6 7 8 9"
    assert ("Throw" in user.sentence, "Tried" in user.words()) == (False, False)
    user.press("PgDown", "PgDown")
    assert (lit(user), user.sentence[:5]) == (["continue"], "Row 0")
    assert user.tab.board.scene.first_label == 0
    user.press("End")
    assert (lit(user), variables(user)["best"]) == (["return best"], "19")
    user.click("Code")
    assert not user.tab.slide.views["code"].isVisible()
    assert counts(user) == [362_880, 2592, 72, 8]


def test_each_attempt_ends_where_the_backtracking_program_stands(user):
    open_chapter(user, "Code", "Backtracking")
    explanation = user.tab.explanation
    run = user.tab.results.get("run", pytest.fail)  # A frame for every attempt would be slow.
    for done, (numbers, outcome, _) in enumerate(searched().attempts, 1):
        last = run[done][-1]
        assert tuple(filter(None, chain(*last.rows))) == numbers
        expected = {"fits": ("test", True), "fails": ("test", False), "full": ("show", None)}
        assert (last.mark, last.outcome) == expected.get(outcome, ("next", False))
    for done in [*explanation.stops, explanation.last]:
        frames = frames_by_line(user, done)
        assert [frame.code.moment for frame in frames] == run[done]
        for frame in frames:
            assert frame.say(frame.sentence)
            cells = [cell or 0 for cell in frame.scene.grid.ravel().tolist()]
            assert cells == list(chain(*frame.code.moment.rows))


def test_typing_cannot_reach_the_grid_and_escape_returns_to_it(user):
    open_chapter(user, WHERE)
    user.type("123")
    user.press("Del", "Ctrl+1", "Ctrl+2")
    user.type("4")
    user.press("Esc")
    assert (figure(user), user.cells()) == ("19", OPENING)
    user.type("9\n")
    assert user.cells()[0][0] == 9


def test_hiding_twice_in_a_chapter_leaves_the_answer_shown(user):
    open_chapter(user, WHERE)
    user.press("Ctrl+T", "Ctrl+T", "Esc")
    assert figure(user) == "19"


def test_a_new_grid_closes_the_chapter(user):
    open_chapter(user, "Code")
    user.paste("1 2 3\n4 5 6\n7 8 9")
    assert (figure(user), user.cells()) == ("24", [[1, 2, 3], [4, 5, 6], [7, 8, 9]])
    assert (user.tab.board.isVisible(), user.find("Code").isChecked()) == (True, False)


def test_a_slide_keeps_the_place_and_an_odd_one_does_no_harm(user):
    open_chapter(user, "Code", "Backtracking")
    user.press("End", "Ctrl+L", "Ctrl+D")
    user.wait()
    kept = user.question, user.sentence, lit(user), variables(user)
    assert "found the same 8" in user.sentence
    slides = user.window.slides
    for odd, question in [
        (CostView(topic="nonsense", chosen=99), "What does it cost to make this magic?"),
        (CostView(step=-4), "What does it cost to make this magic?"),
        (CostView(topic="compare", step=10**30, code=True), "Compare"),
        (CostView(topic="everything", step=1, line=99, code=True), "Brute force"),
    ]:
        user.tab.show_slide(replace(slides.current, view=odd))
        user.wait()
        assert user.question == question
    user.press("Ctrl+PgUp")
    user.wait()
    assert (user.question, user.sentence, lit(user), variables(user)) == kept
