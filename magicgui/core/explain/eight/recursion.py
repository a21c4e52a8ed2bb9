"""A search that fills one cell with each call: its attempts, its stack and tree, and its lines."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, permutations
from typing import Literal, NamedTuple

from magicgui.core.explain.eight.search import TOTAL
from magicgui.core.explain.figures import Code, Node, NodeLook, Tree
from magicgui.core.grid import Line
from magicgui.core.listings.trace import Moment
from magicgui.core.text import Message

Numbers = tuple[int, ...]  # in the cells filled so far
Outcome = Literal["fits", "fails", "cut", "full", "back"]

_ENDS: dict[Outcome, NodeLook] = {"fails": "dead", "cut": "cut", "full": "found"}
_WHOLE_TREE = 3  # numbers, up to which all of it is shown


class Attempt(NamedTuple):
    """A number is placed; or a cell has run out of numbers, and the search backs up."""

    numbers: Numbers
    outcome: Outcome
    line: Line | None = None  # the one that fails, or else one that has just been filled


def fill(size: int, judge: Callable[[Numbers], Attempt], start: Numbers = ()) -> Iterator[Attempt]:
    for number in range(1, size + 1):
        if number not in start:
            yield (attempt := judge((*start, number)))
            if attempt.outcome == "fits":
                yield from fill(size, judge, attempt.numbers)
                yield Attempt(attempt.numbers, "back")


class Search:
    """The attempts count from 1. With no `function`, it has no program and so shows no stack."""

    def __init__(self, size: int, attempts: Iterable[Attempt], function: str = "") -> None:
        self.size, self.attempts, self._function = size, list(attempts), function
        self._ends: dict[Numbers, NodeLook] = {}
        for numbers, outcome, _ in self.attempts:
            if outcome in _ENDS:
                depths = range(1 if outcome == "full" else len(numbers), len(numbers) + 1)
                self._ends |= {numbers[:depth]: _ENDS[outcome] for depth in depths}

    def outcomes(self, done: int | None = None) -> Counter[Outcome]:
        return Counter(attempt.outcome for attempt in self.attempts[:done])

    def placed(self, done: int | None = None) -> int:
        """How many numbers were put in a cell, which is how many nodes were visited."""
        return sum(attempt.outcome != "back" for attempt in self.attempts[:done])

    def highlights(self) -> list[int]:
        """The opening, the first of each kind, the full grids, and the last."""
        firsts: dict[tuple[Outcome, str | None], int] = {}
        chosen = {1, 2, 3, 4, len(self.attempts)}
        for number, (_, outcome, line) in enumerate(self.attempts, 1):
            firsts.setdefault((outcome, line.kind if line else None), number)
            if outcome == "full":
                chosen.add(number)
        if back_up := firsts.get(("back", None)):
            chosen |= {back_up - 1, min(back_up + 1, len(self.attempts))}
        return sorted(chosen | {*firsts.values()})

    def tree_after(self, done: int) -> Tree:
        if not done:
            return self._tree((0,), 0, None)
        if done > len(self.attempts):
            return replace(self._tree((self.size + 1,), 0, None), stack=())
        numbers, outcome, _ = self.attempts[done - 1]
        if outcome == "back":
            return self._tree((*numbers, self.size + 1), len(numbers), None)
        if outcome == "full":
            return self._tree(numbers, self.size, None, settled=True)
        return self._tree(numbers, len(numbers) - 1, numbers[-1], settled=outcome != "fits")

    def tree_at(self, code: Code) -> Tree:
        """Where the program stands, with the variables of its own language."""
        assert code.moment
        moment, shown = code.moment, code.state.variables.get("number")
        cell, number = moment.variables["cell"], moment.variables.get("number", 0)
        assert isinstance(cell, int)
        assert isinstance(number, int)
        start = filled(moment)[:cell]
        if cell == self.size:
            return self._tree(start, cell, None, settled=moment.mark != "full")
        settled = moment.mark == "erase" or (moment.mark == "test" and not moment.outcome)
        return self._tree((*start, moment.past_end or number), cell, shown, settled)

    def _tree(self, at: Numbers, cell: int, number: object, settled: bool = False) -> Tree:
        """The search has come as far as `at`, in the call for that cell."""

        def node(numbers: Numbers) -> Node:
            on_path = numbers == at[: len(numbers)]
            is_over = settled if numbers == at else numbers < at and not on_path
            return Node(numbers, self._ends.get(numbers, "done") if is_over else "open", on_path)

        every, whole = range(1, self.size + 1), self.size <= _WHOLE_TREE
        levels = [
            [node(numbers) for numbers in permutations(every, depth + 1)]
            if whole
            else [node((*at[:depth], last)) for last in every if last not in at[:depth]]
            for depth in range(self.size if whole else min(cell + 1, self.size))
        ]
        calls = [*enumerate(at[:cell]), (cell, number)] if self._function else []
        return Tree(levels, self.size, whole, self._function, calls)


def filled(moment: Moment) -> Numbers:
    return tuple(filter(None, chain(*moment.rows)))


def lines_by_step(moments: Iterable[Moment], size: int, settles: str) -> list[Sequence[Moment]]:
    """A program's run, cut after each attempt. The line that `settles` one has that mark."""
    steps: list[list[Moment]] = [[], []]
    for moment in moments:
        steps[-1].append(moment)
        goes_on = moment.outcome is not False and moment.variables["cell"] == size - 1
        if moment.mark == "show" or moment.past_end or (moment.mark == settles and not goes_on):
            steps.append([])
    return [*steps[:-1]]


def line_in_words(moment: Moment) -> Message:
    facts = moment.variables
    if moment.mark == "full" and moment.outcome:
        return Message("Every cell is full.")
    if moment.past_end:
        return Message("No number is left for cell {cell}, so this call returns.", **facts)
    if moment.mark == "unused" and moment.outcome:
        return Message("{number} is not used yet.", **facts)
    return {
        "full": Message("A new call begins. Cell {cell} is empty.", **facts),
        "next": Message("Can {number} go in cell {cell}?", **facts),
        "unused": Message("{number} is used already.", **facts),
        "write": Message("Put {number} in cell {cell}.", **facts),
        "test": Message("Every full line makes {total}.", total=TOTAL),
        "deeper": Message("The function calls itself, for the next cell."),
        "erase": Message("Take the {number} out again.", **facts),
        "return": Message("Return, to look for more."),
    }[moment.mark]


def backed_up(numbers: Numbers) -> Message:
    return Message(
        "The next cell has no number left to try. Back up to the {number}.", number=numbers[-1]
    )
