"""What a shipped Python listing really does, recorded line by line as it runs."""

import sys
from collections.abc import Iterator, Mapping
from contextlib import suppress
from math import inf, isqrt
from types import CodeType, FrameType
from typing import Any, NamedTuple

from magicgui.core.errors import Progress, unwatched
from magicgui.core.listings.listing import Listing

Rows = tuple[tuple[int, ...], ...]
Variables = dict[str, float | tuple[int, ...]]


class Moment(NamedTuple):
    """How things stand just after one line has run."""

    mark: str  # of that line
    variables: Variables  # of its function
    changed: tuple[str, ...] = ()  # the variables that it gave a new value
    rows: Rows = ()  # the program's `square`, with 0 for an empty cell
    outcome: bool | None = None  # of an `if`; or of a `for`, whether it goes round
    failed: bool = False  # it read or wrote outside the grid, which ended the run
    past_end: int | None = None  # the first number after a `range` that it has used up
    passed: frozenset[str] = frozenset()  # the lines that ran unseen, in a step of several


class _Enough(Exception):
    pass


def trace(
    listing: Listing,
    *arguments: object,
    replacing: Mapping[str, object] | None = None,
    most: float = inf,
    progress: Progress = unwatched,
) -> list[Moment]:
    """Call the function that a Python listing shows. Its helpers are stepped over.

    `replacing` stands in for global names, such as to give a long loop only a few turns. The run
    is cut short after the `most` lines.
    """
    names: dict[str, Any] = {"__name__": "listing", "print": lambda *values: None}
    exec(compile(listing.source, listing.file_name, "exec"), names)
    function = names[listing.function]
    recorder = _Recorder(listing, function.__code__, most, progress)
    names.update(replacing or {}, range=recorder.counting)
    debugger = sys.gettrace()
    sys.settrace(recorder.on_call)
    try:
        with suppress(IndexError, _Enough):
            function(*arguments)
    finally:
        sys.settrace(debugger)
    return recorder.moments


class _Recorder:
    """Python reports a line before it runs, so each is recorded when the next one is reported."""

    def __init__(self, listing: Listing, code: CodeType, most: float, progress: Progress) -> None:
        self.moments: list[Moment] = []
        self._code, self._watched, self._progress = code, listing.watched, progress
        self._most = most
        self._marks = {line.number: line.mark for line in listing.lines if line.mark}
        self._forks = {line.number for line in listing.lines if line.text.endswith(":")}
        self._loops = {line.number for line in listing.lines if line.is_loop}
        self._past_end: int | None = None
        self._running: tuple[FrameType, int] | None = None
        self._before: dict[FrameType, Variables] = {}
        self._rows: Rows = ()

    def counting(self, *limits: int) -> Iterator[int]:
        """Stands in for `range`."""
        yield from (numbers := range(*limits))
        self._past_end = max(numbers.start, numbers.stop)

    def on_call(self, frame: FrameType, event: str, value: object) -> Any:
        if frame.f_code is not self._code:
            return None
        self._before[frame] = self._variables(frame.f_locals)
        return self._on_event

    def _on_event(self, frame: FrameType, event: str, value: object) -> Any:
        now = (frame, frame.f_lineno)
        if event == "line" and now == self._running:  # the next turn of a comprehension
            return self._on_event
        if self._running:
            self._record(*self._running, now, failed=event == "exception")
        self._running = now if event == "line" else None
        if event == "return":
            del self._before[frame]
        return self._on_event

    def _record(
        self, frame: FrameType, line: int, following: tuple[FrameType, int], failed: bool
    ) -> None:
        if len(self.moments) % 1000 == 0:
            self._progress(0)
        names = frame.f_locals
        variables, before = self._variables(names), self._before[frame]
        changed = tuple(name for name in variables if variables[name] != before.get(name))
        self._before[frame] = variables = variables if changed else before
        self._look_at_grid(names)
        decided = line in self._forks and following[0] is frame and not failed
        outcome = following[1] == line + 1 if decided else None
        mark, past_end = self._marks[line], self._past_end if line in self._loops else None
        self.moments.append(Moment(mark, variables, changed, self._rows, outcome, failed, past_end))
        self._past_end = None
        if len(self.moments) >= self._most:
            raise _Enough

    def _variables(self, names: dict[str, Any]) -> Variables:
        return {name: names[name] for name in self._watched if name in names}

    def _look_at_grid(self, names: dict[str, Any]) -> None:
        """Moments share the rows that have not changed, or a long run would fill the memory."""
        square = names.get("square", ())
        if square and isinstance(square[0], int):
            n = isqrt(len(square))
            square = [square[at : at + n] for at in range(0, len(square), n)]
        if (rows := tuple(map(tuple, square))) != self._rows:
            old = self._rows or rows
            self._rows = tuple(a if a == b else b for a, b in zip(old, rows, strict=True))
