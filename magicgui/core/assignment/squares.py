"""Two tasks that read an order and print a square: the Siamese one, or any that is normal."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache, partial
from random import Random

import numpy as np

from magicgui.core.assignment.task import Given, Mistake, Printed, Run, Task, answering
from magicgui.core.check.marking import MarkScheme
from magicgui.core.construct import METHODS, build
from magicgui.core.grid import Grid, as_grid
from magicgui.core.text import Message, Words

MAX_ORDER = 200  # of a teacher's own case


def _orders(usual: Sequence[int], *kinds: range) -> Callable[[Random], list[Given]]:
    """The larger orders come from the seed, so that they cannot be typed in beforehand."""
    return lambda rng: [((n,),) for n in sorted([*usual, *(rng.choice(kind) for kind in kinds)])]


def _is_order(fits: Callable[[int], bool], given: Given) -> bool:
    return [*map(len, given)] == [1] and 3 <= given[0][0] <= MAX_ORDER and fits(given[0][0])


def _built(given: Given, change: Callable[[Grid], Grid] = np.asarray) -> Printed:
    return tuple(map(tuple, change(build(given[0][0])).tolist()))


def _judge(scheme: MarkScheme, given: Given, printed: Printed) -> tuple[bool, Words]:
    if len(printed) != (order := given[0][0]):
        facts = {"printed": len(printed), "order": order}
        return False, Message(
            "The square is of order {printed}, but the input is {order}.", **facts
        )
    return _graded(scheme, printed)


@lru_cache(maxsize=1024)  # Most of a class prints the same squares.
def _graded(scheme: MarkScheme, printed: Printed) -> tuple[bool, Words]:
    _, passed, why = scheme.grade(as_grid(printed))
    return passed, why


def _changing(words: Message, change: Callable[[Grid], Grid]) -> Mistake:
    return answering(words, partial(_built, change=change))


def _from_zero(runs: Sequence[Run]) -> bool:
    def is_one_short(run: Run) -> bool:
        raised = tuple(tuple((cell or 0) + 1 for cell in row) for row in run.printed or ())
        return _judge(MarkScheme(), run.given, raised)[0]

    return all(map(is_one_short, runs))


def _right_only(fits: Callable[[int], bool], runs: Sequence[Run]) -> bool:
    return all(run.passed == fits(run.given[0][0]) for run in runs) and any(r.passed for r in runs)


_FROM_ZERO = Mistake(
    Message("These are the answers of a program that counts from 0, not from 1."), _from_zero
)


@cache
def _siamese_mistakes() -> list[Mistake]:
    off_centre = Message("These are the answers of a program that starts one column off centre.")
    return [
        _FROM_ZERO,
        _changing(
            Message("These are the answers of a program that swaps row and column."), np.transpose
        ),
        _changing(
            Message("These are the answers of a program that moves left, not right."), np.fliplr
        ),
        _changing(
            Message("These are the answers of a program that moves down, not up."), np.flipud
        ),
        *(_changing(off_centre, partial(np.roll, shift=by, axis=1)) for by in (1, -1)),
        _changing(
            Message("These are the answers of a program whose loop stops one number short."),
            lambda square: square % square.size,
        ),
    ]


def _square_mistakes() -> list[Mistake]:
    return [
        _FROM_ZERO,
        Mistake(
            Message("These are the answers of a program that handles only odd orders."),
            partial(_right_only, lambda n: n % 2 == 1),
        ),
        Mistake(
            Message("These are the answers of a program that fails at orders 6, 10, 14 and so on."),
            partial(_right_only, lambda n: n % 4 != 2),
        ),
    ]


SIAMESE = Task(
    key="siamese",
    name=METHODS["siamese"].name,
    statement=Message(
        "Read an odd number n, from 3 to 31, and print the n×n square of the Siamese method, a row "
        "to a line. Put 1 in the middle of the top row. Each next number goes one up and one to "
        "the right, wrapping round the edges. If that cell is taken, it goes below the last one."
    ),
    example=((3,),),
    inputs=_orders((3, 5, 7, 9, 11, 13, 15), range(17, 22, 2), range(23, 28, 2), range(29, 32, 2)),
    accepts=partial(_is_order, lambda n: n % 2 == 1),
    answer=lru_cache(maxsize=256)(_built),
    judge=partial(_judge, MarkScheme(method="siamese")),
    mistakes=_siamese_mistakes,
    prints_a_square=True,
)
SQUARE = Task(
    key="square",
    name=Message("A magic square of any order"),
    statement=Message(
        "Read a number n, from 3 to 30, and print any magic square of order n, a row to a line. "
        "It must hold each of 1 to n² once. Every row, every column and both diagonals must "
        "have the same total."
    ),
    example=((4,),),
    inputs=_orders((*range(3, 13), 14), range(15, 30, 2), range(16, 29, 4), range(18, 31, 4)),
    accepts=partial(_is_order, bool),
    answer=lru_cache(maxsize=256)(_built),
    judge=partial(_judge, MarkScheme()),
    mistakes=_square_mistakes,
    prints_a_square=True,
    has_one_answer=False,
)
