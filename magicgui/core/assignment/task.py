"""The record that each task is, and how a known mistake is recognised."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from random import Random
from typing import NamedTuple

from magicgui.core.exact import Number
from magicgui.core.text import Message, Words

Given = tuple[tuple[int, ...], ...]  # the lines of an input
Printed = tuple[tuple[Number | None, ...], ...]  # the lines of an answer


class Run(NamedTuple):
    """A student's program, on one case."""

    given: Given
    printed: Printed | None  # None if no one answer could be read
    passed: bool


class Mistake(NamedTuple):
    words: Message
    explains: Callable[[Sequence[Run]], bool]


@dataclass(frozen=True)
class Task:
    key: str
    name: Message
    statement: Message
    example: Given
    inputs: Callable[[Random], list[Given]]
    accepts: Callable[[Given], bool]
    answer: Callable[[Given], Printed]
    judge: Callable[[Given, Printed], tuple[bool, Words]]
    mistakes: Callable[[], Sequence[Mistake]]
    prints_a_square: bool  # or else one number
    has_one_answer: bool = True

    def mistake_in(self, runs: Sequence[Run]) -> Message | None:
        """Only if it explains every answer, and no other mistake does."""
        if all(run.passed for run in runs):
            return None
        read = _read(runs)
        if len({run.printed for run in read}) == 1 < len({self.answer(run.given) for run in read}):
            return Message("These are the answers of a program that ignores its input.")
        found = {each.words.template: each.words for each in self.mistakes() if each.explains(runs)}
        return found.popitem()[1] if len(found) == 1 else None


def answering(words: Message, wrong: Callable[[Given], Printed]) -> Mistake:
    """The mistake of a program that gives those answers."""
    known = lru_cache(maxsize=256)(wrong)

    def explains(runs: Sequence[Run]) -> bool:
        read = _read(runs)
        fits = all(run.printed == known(run.given) for run in read)
        return fits and not all(run.passed for run in read)

    return Mistake(words, explains)


def _read(runs: Sequence[Run]) -> list[Run]:
    """Those with an answer; none if they are too few to tell a mistake by."""
    read = [run for run in runs if run.printed is not None]
    return read if len(read) >= max(len(runs) / 2, 3) else []
