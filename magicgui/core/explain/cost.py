"""A grid beside its nearest magic square, and how that square is known to be the nearest."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

import numpy as np

from magicgui.core.exact import Maths, joined_terms, pretty
from magicgui.core.explain import Explanation, Frame
from magicgui.core.explain.figures import Histogram, SearchChart, SmallSquare, Squares
from magicgui.core.explain.scene import Mark, Scene
from magicgui.core.grid import Cell, Grid, blank_grid
from magicgui.core.nearest import Milestone, Nearest, Ranking
from magicgui.core.text import Message, Words
from magicgui.core.work.views import CostView

_CHEAPEST_SHOWN = 4  # of the 7,040 at order 4
_MAX_TERMS = 25
_QUESTION = Message("What does it cost to make this magic?")
_YOURS, _NEAREST = Message("Your grid"), Message("Nearest magic square")


def question(yours: Scene) -> Frame:
    """The grid, beside an empty place for the answer."""
    empty = Scene(blank_grid(yours.order), margins=False, headers=False)
    yours = replace(yours, margins=False, headers=False)
    return Frame(_QUESTION, yours, second=empty, titles=(_YOURS, _NEAREST))


def compared(grid: Grid, square: Grid) -> tuple[Scene, str]:
    """The square with how far each cell is from the grid's, and the sum of those distances."""
    filled = ((r, c) for r, c in np.ndindex(grid.shape) if square.item(r, c) is not None)
    every = {cell: square.item(cell) - grid.item(cell) for cell in filled}
    changes = {cell: change for cell, change in every.items() if change}
    notes = {cell: pretty(change, signed=True) for cell, change in changes.items()}
    marks: dict[Cell, Mark] = dict.fromkeys(changes, "changed")
    scene = Scene(square, margins=False, headers=False, marks=marks, notes=notes)
    return scene, added_up(list(map(abs, changes.values())))


def added_up(numbers: Sequence[int]) -> Maths:
    terms, total = [pretty(number) for number in numbers if number], pretty(sum(numbers))
    return Maths(f"{joined_terms(terms, most=_MAX_TERMS)} = {total}" if len(terms) > 1 else total)


def beside(asked: Frame, square: Grid, title: Words) -> tuple[Frame, str]:
    assert asked.scene
    second, written = compared(asked.scene.grid, square)
    return replace(asked, second=second, titles=(_YOURS, title)), written


def _least(asked: Frame, square: Grid) -> Frame:
    shown, written = beside(asked, square, _NEAREST)
    said = Message("The least cost is {sum}.", sum=written)
    if shown.second and not shown.second.marks:
        said = Message("Nothing to change: your grid is this square.")
    return replace(shown, sentence=said, reveals=True)


def _guess(asked: Frame) -> Frame:
    return replace(asked, sentence=Message("Have a guess."))


def ranked(asked: Frame, ranking: Ranking, view: CostView, brief: bool) -> Explanation:
    """Every square has been priced. With only eight, the steps try each in turn."""
    costs, squares, count = ranking.costs.tolist(), ranking.squares, len(ranking.costs)
    order = ranking.cheapest_first[: 8 if count == 8 else _CHEAPEST_SHOWN].tolist()
    chosen = view.chosen if view.chosen in order and view.chosen is not None else order[0]
    least = costs[order[0]]
    answer = _least(asked, squares[chosen])
    if extra := costs[chosen] - least:
        title = Message("This one costs {extra} more", extra=extra)
        shown, written = beside(asked, squares[chosen], title)
        answer = replace(shown, sentence=Message("It costs {sum}.", sum=written), reveals=True)
    small = [SmallSquare(i, squares[i], costs[i], costs[i] == least) for i in order]
    cheapest = Squares(small, chosen, clickable=True)
    if count > 8:
        facts = {"few": len(order), "all": count}
        title = Message("The cheapest {few}, and the costs of all {all:,}", **facts)
        whole = replace(answer, below=(cheapest, Histogram(ranking.costs)), below_title=title)
        if not brief:
            return Explanation(whole, 0, (_guess(asked), whole).__getitem__, asks_at=0)
        why = Message("All {all:,} were tried. None costs less than {cost}.", all=count, cost=least)
        frames = _guess(asked), replace(whole, sentence=why), answer
        return Explanation(answer, 1, frames.__getitem__, asks_at=0)
    title = Message("All 8 magic squares, cheapest first")
    answer = replace(answer, below=(cheapest,), below_title=title)
    turns = in_turn(view)
    return Explanation(
        answer, 8, lambda at: _tried(asked, ranking, turns[:at]) if at <= 8 else answer, asks_at=0
    )


def in_turn(view: CostView) -> list[int]:
    return list(dict.fromkeys([*view.guessed, *range(8)]))


def _tried(asked: Frame, ranking: Ranking, tried: list[int]) -> Frame:
    costs = {number: ranking.costs.item(number) for number in tried}
    leader = min(costs, key=costs.__getitem__, default=None)
    small = [
        SmallSquare(i, square, costs.get(i, "?"), i == leader)
        for i, square in enumerate(ranking.squares)
    ]
    below = (Squares(small, tried[-1] if tried else None, clickable=True),)
    if not tried:
        title = Message("Which of the 8 magic squares is nearest?")
        return replace(_guess(asked), below=below, below_title=title)
    title = Message("Square {tried} of {all}", tried=tried[-1] + 1, all=len(small))
    shown, written = beside(asked, ranking.squares[tried[-1]], title)
    title = Message("{tried} of {all} tried", tried=len(tried), all=len(small))
    said = priced(written, [*costs.values()])
    return replace(shown, sentence=said, below=below, below_title=title)


def priced(written: object, costs: Sequence[int]) -> Message:
    """Of the last of these costs, as it is `written`."""
    *before, cost = costs
    facts = {"sum": written, "before": min(before, default=None)}
    if not before:
        return Message("It costs {sum}: the best so far.", **facts)
    if cost < min(before):
        return Message("It costs {sum}: better than {before}.", **facts)
    return Message("It costs {sum}: no better than {before}.", **facts)


def searched(asked: Frame, best: Nearest, running: bool, brief: bool) -> Explanation:
    """The best square so far. Once the search has ended, the steps go through it again."""
    history = best.history
    first, last = history[0], history[-1]
    answer = _least(asked, last.square)
    if not best.proven:
        shown, written = beside(asked, last.square, Message("Nearest found"))
        said = Message("The lowest cost so far is {sum}.", sum=written)
        if running and brief:  # With no chart, only the clock shows that it has not frozen.
            said = Message(
                "Searching ({seconds} s). The least cost is from {bound} to {cost}.",
                seconds=int(best.seconds),
                bound=last.lower_bound,
                cost=last.cost,
            )
        answer = replace(shown, sentence=said, reveals=True)
    if not brief:
        reach = max(4 * (last.cost - last.lower_bound), 12)
        costs = max(first.lower_bound, last.lower_bound - reach), min(first.cost, last.cost + reach)
        title = Message("The best cost, and the lower bound on it")
        if running:
            title = Message("{stage}…", stage=best.stage)
        chart = SearchChart(history, best.seconds, best.seconds, costs)
        answer = replace(answer, below=(chart,), below_title=title)
    if running:
        return unknown(asked, answer)
    # Each square is a step, and so is each unbroken rise of the bound.
    found = [True, *(a.cost != b.cost for a, b in pairwise(history)), True]
    ends = [i for i in range(len(history)) if found[i] or found[i + 1]]

    def frame(step: int) -> Frame:
        if not step:
            return _guess(asked)
        shown = _replayed(asked, best, ends[: max(step - 1, 1)])
        if step == 1:
            opening = Message(
                "There are too many squares to try. So we look for cheaper ones, "
                "and rule out the lowest costs, until the two meet."
            )
            return replace(shown, sentence=opening)
        if step > len(ends) + 1:
            return replace(shown, sentence=_conclusion(last), reveals=True)
        return shown

    return Explanation(answer, len(ends) + 1, frame, asks_at=0)


def unknown(asked: Frame, rest: Frame) -> Explanation:
    """While there is nothing yet to step through."""
    return replace(Explanation.of(_guess(asked)), rest=rest, asks_at=0)


def _replayed(asked: Frame, best: Nearest, ends: Sequence[int]) -> Frame:
    assert asked.scene
    history, (*earlier, end) = best.history, ends
    seconds, cost, bound, square = history[end]
    # The first guesses are far apart, so the chart closes in once both have been bettered.
    first, *later = (history[i] for i in earlier or [end])
    closer = (m for m in later if m.cost < first.cost and m.lower_bound > first.lower_bound)
    widest = next(closer, first)
    now = best.seconds if end == len(history) - 1 else seconds
    facts = {"cost": cost, "bound": bound}
    if not earlier:
        said = Message(
            "A first magic square costs {cost}. Even with no lines to mend, using each number "
            "once costs {bound}: a lower bound.",
            **facts,
        )
    elif cost < history[end - 1].cost:
        said = Message("A cheaper square turns up, so the minimum is at most {cost}.", **facts)
    else:
        said = Message(
            "The search shows that no magic square costs less than {bound}. So the bound rises.",
            **facts,
        )
    return Frame(
        Message("The cost falls, and the bound rises"),
        compared(asked.scene.grid, square)[0],
        said,
        titles=(Message("This square costs {cost}", cost=cost),),
        beside=SearchChart(
            history[: end + 1], now, best.seconds, (widest.lower_bound, widest.cost)
        ),
    )


def _conclusion(last: Milestone) -> Message:
    facts = {"cost": last.cost, "bound": last.lower_bound}
    if last.cost == last.lower_bound:
        return Message(
            "This magic square costs {cost}, and every cost below {cost} has been ruled out, "
            "so {cost} is the minimum: that is the proof.",
            **facts,
        )
    return Message(
        "The search stopped before the two met, so it has shown only that the minimum is "
        "from {bound} to {cost}.",
        **facts,
    )
