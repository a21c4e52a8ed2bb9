"""Branch and bound on the user's grid: backtracking that also drops a start which cannot win."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache, partial
from math import factorial
from typing import NamedTuple

from magicgui.core.construct import build
from magicgui.core.exact import Maths, pretty
from magicgui.core.explain import Explanation, Frame, cost
from magicgui.core.explain.eight import backtracking, brute_force, permutations
from magicgui.core.explain.eight.recursion import Attempt, Numbers, Search, fill
from magicgui.core.explain.eight.search import part_filled
from magicgui.core.explain.explanation import Lines
from magicgui.core.explain.figures import Box, Boxes, BoxLook
from magicgui.core.explain.scene import Mark, Scene
from magicgui.core.grid import Cell, Grid
from magicgui.core.text import Message, Paragraph, Words, formatted

TITLE = Message("Branch and bound")
_OPENING = 2  # steps before the search: the bound is asked for, and then worked out


class Start(NamedTuple):
    """Some numbers placed, in place of the first of the grid's entries."""

    entries: Numbers
    numbers: Numbers

    @property
    def cost(self) -> int:
        return sum(abs(a - b) for a, b in zip(self.entries, self.numbers, strict=False))

    @property
    def pairs(self) -> list[tuple[int, int]]:
        """With no lines to get right, it is cheapest to pair the rest in order of size."""
        left = (number for number in range(1, 10) if number not in self.numbers)
        return list(zip(sorted(self.entries[len(self.numbers) :]), left, strict=True))

    @property
    def differences(self) -> list[int]:
        return [abs(entry - number) for entry, number in self.pairs]

    @property
    def bound(self) -> int:
        return sum(self.differences)


@lru_cache(maxsize=2)
def searched(entries: Numbers) -> tuple[Search, list[Start]]:
    """With the cheapest square known before each attempt, and after the last."""

    def judge(numbers: Numbers) -> Attempt:
        attempt, start = backtracking.judge(numbers), Start(entries, numbers)
        if attempt.outcome != "fails" and start.cost + start.bound >= bests[-1].cost:
            return Attempt(numbers, "cut")
        return attempt

    attempts, bests = [], [Start(entries, tuple(build(3).ravel().tolist()))]
    for attempt in fill(9, judge):
        attempts.append(attempt)
        bests.append(Start(entries, attempt.numbers) if attempt.outcome == "full" else bests[-1])
    return Search(9, attempts), bests


def branch_and_bound(grid: Grid) -> Explanation:
    entries = tuple(grid.ravel().tolist())
    search, bests = searched(entries)
    count = len(search.attempts)
    asked = replace(cost.question(Scene(grid)), question=TITLE, reveals=True)

    def unplaced(start: Start) -> Scene:
        marks: dict[Cell, Mark] = {divmod(cell, 3): "lit" for cell in range(len(start.numbers), 9)}
        return Scene(grid, margins=False, headers=False, marks=marks)

    def beside_grid(start: Start, title: Words, said: Words, below: Boxes | None = None) -> Frame:
        shown = cost.beside(asked, part_filled(start.numbers), title)[0]
        if below:
            shown = replace(shown, scene=unplaced(start), below=(below,))
        return replace(shown, sentence=said)

    def opening(step: int) -> Frame:
        if not step:
            said = Message(
                "Begin with any magic square. This one costs {cost}.",
                cost=bests[0].cost,
            )
            return beside_grid(bests[0], Message("Best so far"), said)
        start = Start(entries, ())
        said = Message("Forget the lines. What is the cheapest way to place 1 to 9?")
        if step == _OPENING:
            said = Message(
                "Pairing them in order costs {sum}. No magic square costs less: it is a bound.",
                sum=cost.added_up(start.differences),
            )
        table = _pairs(start, answered=step == _OPENING)
        return Frame(
            TITLE, unplaced(start), said, titles=asked.titles[:1], below=(table,), reveals=True
        )

    def weighing(done: int) -> Frame:
        start = Start(entries, search.attempts[done - 1].numbers)
        said = Message(
            "So far it costs {cost}, and the rest at least {sum}. Can it beat {best}?",
            cost=start.cost,
            sum=cost.added_up(start.differences),
            best=bests[done].cost,
        )
        return beside_grid(start, Message("This branch"), said, _pairs(start))

    def attempted(done: int) -> Frame:
        attempt, best = search.attempts[done - 1], bests[done - 1].cost
        start, scene = Start(entries, attempt.numbers), backtracking.scene_of(attempt)
        scene = replace(scene, notes=cost.compared(grid, scene.grid)[0].notes)
        looks: BoxLook = "good" if attempt.outcome == "full" else "plain"
        bound = "" if attempt.outcome == "fails" else pretty(start.bound)
        figures = [
            [
                Box(Message("So far"), pretty(start.cost)),
                Box(Message("Bound"), bound),
            ],
            [
                Box(Message("To beat"), pretty(bests[done].cost), looks),
                Box(Message("Nodes"), formatted(search.placed(done))),
            ],
        ]
        tree = backtracking.with_skipped(search.tree_after(done))
        said = _in_words(attempt, start, best)
        return Frame(TITLE, scene, said, beside=Boxes(figures), tree=tree, reveals=True)

    def frame(step: int) -> Frame:
        if step <= _OPENING:
            return opening(step)
        if (done := step - _OPENING) <= count:
            return attempted(done)
        if done > count + 1:
            return _counted(search)
        said = Message(
            "Every branch has been searched or cut, so the least cost is {cost}.",
            cost=bests[-1].cost,
        )
        return beside_grid(bests[-1], asked.titles[1], said)

    def lines(step: int) -> Lines:
        """Before a cut, and before the first attempt, the class sees its bound worked out."""
        if not 0 < (done := step - _OPENING) <= count:
            return ()
        numbers, outcome, _ = search.attempts[done - 1]
        is_weighed = done == 1 or (outcome == "cut" and len(numbers) < 9)
        return [partial(weighing, done)] * is_weighed

    stops = [1, 2, *(_OPENING + done for done in _highlights(search)), _OPENING + count + 1]
    return Explanation(
        frame(0), _OPENING + count + 1, frame, stops=stops, lines=lines, always_by_line=True
    )


def _highlights(search: Search) -> list[int]:
    """The first attempt and line to fail, each better square, and the cuts that save most."""
    chosen, shallowest = {1}, 9
    for done, (numbers, outcome, _) in enumerate(search.attempts, 1):
        if outcome == "cut" and len(numbers) < shallowest:
            chosen, shallowest = chosen | {done}, len(numbers)
        elif outcome == "full":
            chosen.add(done)
    fails = (done for done, each in enumerate(search.attempts, 1) if each.outcome == "fails")
    return sorted({*chosen, next(fails, 1)})


def _pairs(start: Start, answered: bool = True) -> Boxes:
    def row(name: Words, values: Iterable[int], look: BoxLook, shown: bool) -> list[Box]:
        boxes = (Box("", pretty(value) if shown else "?", look) for value in values)
        return [Box("", name, "heading", 4), *boxes, *[Box("", "", "heading")] * len(start.numbers)]

    entries, numbers = zip(*start.pairs, strict=True)
    return Boxes(
        [
            row(Message("Yours, sorted"), entries, "changed", True),
            row(Message("Unused numbers"), numbers, "plain", answered),
            row(Message("Difference"), start.differences, "now", answered),
        ]
    )


def _in_words(attempt: Attempt, start: Start, best: int) -> Words:
    least = Maths(
        f"{pretty(start.cost)} + {pretty(start.bound)} = {pretty(start.cost + start.bound)}"
    )
    if attempt.outcome == "full":
        return Paragraph(Message("It is magic."), cost.priced(start.cost, [best, start.cost]))
    if attempt.outcome == "cut":
        return Message(
            "Cost so far plus bound is {sum}. That cannot beat {best}, so cut this branch.",
            sum=least,
            best=best,
        )
    if attempt.outcome == "fits":
        return Message(
            "Cost so far plus bound is {sum}. That might beat {best}, so go on.",
            sum=least,
            best=best,
        )
    return backtracking.in_words(attempt, 0)


def _counted(search: Search) -> Frame:
    def full_grids(each: Search) -> int:
        return sum(len(numbers) == 9 for numbers, _, _ in each.attempts)

    plain = backtracking.searched()
    rows = [
        (brute_force.TITLE, permutations.nodes(9), factorial(9)),
        (backtracking.TITLE, plain.placed(), full_grids(plain)),
        (TITLE, search.placed(), full_grids(search)),
    ]
    table = [
        [
            Box("", name, "heading"),
            Box(Message("Nodes"), formatted(nodes), "now" if name is TITLE else "plain"),
            Box(Message("Full grids"), formatted(grids)),
        ]
        for name, nodes, grids in rows
    ]
    said = Message(
        "A node is one number placed. All three find the same cost. "
        "From order 5 on, this program too uses branch and bound."
    )
    return Frame(TITLE, None, said, beside=Boxes(table), reveals=True)
