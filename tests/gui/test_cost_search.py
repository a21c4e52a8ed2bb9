"""The Forming cost tab from order 5, where a search finds the cost and then gives its proof."""

import re
import threading
from itertools import pairwise

import pytest

from magicgui.core.grid import as_grid
from magicgui.core.nearest.search import process
from magicgui.gui.slide.charts import ticks
from tests import naive
from tests.core.nearest.cases import CASES
from tests.gui.costs import figure, target, to_the_end


@pytest.fixture
def user(user):
    user.press("Ctrl+2")
    return user


def begin_a_long_search(user):
    user.tab.take(as_grid(CASES["larger"][-1]["grid"]))  # A paste would wait for the search.
    user.wait(lambda: figure(user).isdigit())


def prove_37(user):
    user.menu("Nearly magic", under="Examples")
    user.wait()


def test_order_5_is_proven_and_an_older_grids_result_never_appears(user):
    user.menu("Counting from 1 to 25", under="Examples")
    user.menu("Nearly magic", under="Examples")

    def proven():
        if figure(user).isdigit():
            assert naive.distance(user.cells(), target(user)) == int(figure(user))
        return "Proven" in user.words()

    user.wait(proven)
    assert figure(user) == "37"


@pytest.mark.parametrize("how", ["button", "Esc", "Esc when presenting"])
def test_stop_keeps_the_best_so_far_and_does_not_call_it_a_proof(user, how):
    threads, presenting = threading.active_count(), how.endswith("presenting")
    begin_a_long_search(user)
    user.press(*["F5"] * presenting)
    user.click("Stop") if how == "button" else user.press("Esc")
    assert user.window.isFullScreen() == presenting
    if presenting:
        user.click("Teacher’s controls")
    assert user.find("Keep going")
    assert naive.is_normal(target(user))
    assert naive.distance(user.cells(), target(user)) == int(figure(user))
    assert "above the minimum" in user.words()
    user.wait(lambda: threading.active_count() <= threads)
    user.press("PgDown", "End")
    assert "stopped before the two met" in user.sentence


def test_a_class_sees_that_the_search_is_running_and_then_that_it_has_stopped(user):
    begin_a_long_search(user)
    user.press("F5")
    assert re.fullmatch(r"Searching \(\d+ s\)\. The least cost is from \d+ to \d+\.", user.sentence)
    user.press("Esc")
    assert user.sentence.startswith("The lowest cost so far")


def test_keep_going_ends_in_a_proof_at_order_6(user):
    # With no turn of the event loop between them, or the proof might come before the stop.
    actions = user.find("Examples").menu().actions()
    next(action for action in actions if action.text() == "6×6   No pattern").trigger()
    user.tab.stop()
    user.click("Keep going")
    user.wait(lambda: "Proven" in user.words())
    assert naive.is_normal(target(user))
    assert naive.distance(user.cells(), target(user)) == int(figure(user)) == 164
    assert not user.tab.stop_button.isVisible()


def test_heading_for_order_5_gets_the_search_ready(user):
    process.end()
    user.menu("All fives", under="Examples")
    assert not process._running
    user.find("Order").setFocus()
    user.press("Up")
    user.wait(lambda: process._running)


def test_the_proof_goes_from_dearest_to_best_with_the_bound_rising(user):
    prove_37(user)
    yours = user.cells()
    user.click("Step forward")
    assert user.sentence.startswith("There are too many squares to try")
    stages = []
    for _ in to_the_end(user):
        cost, bound = map(int, re.findall(r"\d+", user.tab.slide.views["beside"].text()))
        assert naive.is_normal(user.cells())
        assert naive.distance(yours, user.cells()) == cost
        stages.append((cost, bound))
    assert all(a != b and a[0] >= b[0] and a[1] <= b[1] for a, b in pairwise(stages[:-1]))
    assert stages[0][0] > 37 > stages[0][1]
    assert (stages[-1], "so 37 is the minimum" in user.sentence) == ((37, 37), True)


@pytest.mark.parametrize("keys", [["Esc"], ["End", "PgDown"]], ids=["Esc", "past its end"])
def test_leaving_the_proof_returns_to_the_grid_and_its_cost(user, keys):
    prove_37(user)
    yours = user.cells()
    user.press("PgDown", "PgDown")
    assert user.cells() != yours
    user.press(*keys)
    assert (user.cells(), figure(user)) == (yours, "37")


def test_a_proof_kept_as_a_slide_comes_back_at_its_step(user):
    """Only its first steps are the same in every search."""
    prove_37(user)
    yours = user.cells()
    user.press("PgDown", "PgDown", "Ctrl+L", "Ctrl+D")
    user.wait()
    assert user.sentence.startswith("A first magic square costs")
    user.menu("All fives", under="Examples")
    user.press("Ctrl+PgUp")
    user.wait()
    assert user.find("Step").value() == 2
    assert naive.is_normal(user.cells())
    cost = naive.distance(yours, user.cells())
    assert user.sentence.startswith(f"A first magic square costs {cost}.")


def test_axes_have_round_numbers():
    assert ticks(63, 121, 6, whole=True) == [70, 80, 90, 100, 110, 120]
    assert ticks(74, 76, 10, whole=True) == [74, 75, 76]
    assert ticks(0, 1.5, 4) == [0, 0.5, 1, 1.5]
