"""A trace as steps for the player, so that the grid and the listing move together."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from magicgui.core.construct.step import Arrow, Patch, Step
from magicgui.core.grid import Cell, place
from magicgui.core.listings import LANGUAGES
from magicgui.core.listings.trace import Moment, Rows
from magicgui.core.text import Message, Paragraph, Words

# The lines that go with the steps that only explain or mark, and write nothing.
_EXPLAINED_AT = {"complement": ("marked",), "strachey": ("k", "first")}
# The Siamese lines that work on the cell (up, right).
_AIMING = {"aim", "off-top", "wrap-top", "off-right", "wrap-right", "free"}


@dataclass(frozen=True)
class Playback:
    order: int
    moments: Sequence[Moment]
    steps: Sequence[Step]
    ends: Sequence[int]  # for each step, the moment at which it is complete

    def moment(self, done: int) -> Moment | None:
        """After that many steps. What has changed is counted from the step before."""
        if not 0 < done <= len(self.steps):
            return None
        start, end = self.ends[done - 2] if done > 1 else -1, self.ends[done - 1]
        now = self.moments[end]
        before = self.moments[start].variables if done > 1 else {"n": self.order}
        passed = frozenset(moment.mark for moment in self.moments[start + 1 : end])
        changed = (name for name, value in now.variables.items() if value != before.get(name))
        return now._replace(changed=tuple(changed), passed=passed)

    def leading_to(self, done: int) -> range:
        """The moments before that step is complete; after the last step, all that are left."""
        start = self.ends[done - 2] + 1 if done > 1 else 0
        return range(start, self.ends[done - 1] if done <= len(self.steps) else len(self.moments))

    def line_step(self, done: int, index: int) -> Step:
        """What one line does, with the words and the shading of the step that it serves."""
        moment, step = self.moments[index], self.steps[min(done, len(self.steps)) - 1]
        writes = _written(self.moments[max(index - 1, 0)].rows, moment.rows)
        if done > len(self.steps):
            words = Message("The loop ends, and the square is returned.")
        elif index < self.ends[done - 1]:
            words = Message("Next: {step}", step=step.words)
        else:
            return replace(step, writes=writes)
        return replace(step, words=words, writes=writes, arrows=_aim(moment), blocked=None)


def following(program: str, steps: Sequence[Step], moments: Sequence[Moment]) -> Playback:
    """Match each of a method's steps with the line at which the program has done the same."""
    marks, ends, index = iter(_EXPLAINED_AT.get(program, ())), [], 0
    for step in steps:
        mark = "" if step.writes else next(marks)
        while not (moments[index].mark == mark if mark else _holds(moments[index].rows, step)):
            index += 1
        ends.append(index)
    return Playback(len(moments[-1].rows), moments, steps, ends)


def watching(moments: Sequence[Moment], language: str = "python") -> Playback:
    """For a Siamese listing with a bug, which no method describes: a step for each number."""
    steps, ends, rows = [], [], moments[0].rows
    arrows: tuple[Arrow, ...] = ()
    for index, moment in enumerate(moments):
        arrows = _aim(moment) or arrows
        if moment.mark == "drop":
            arrows = (Arrow(arrows[0].start, _cell(moment, "row", "col")),)
        writes, rows = _written(rows, moment.rows), moment.rows
        if writes:
            facts = {"number": writes[0].numbers.item(), "place": place(writes[0].corner)}
            words = Message("The program puts {number} in {place}.", **facts)
            steps.append(Step(words, 0, writes, arrows))
        elif moment.failed:
            missing = _cell(moment, "up", "right")
            steps.append(Step(_crash(language, missing, len(rows)), 0, arrows=arrows))
        else:
            continue
        ends.append(index)
    return Playback(len(rows), moments, steps, ends)


def _crash(language: str, missing: Cell, order: int) -> Words:
    words = Message("The program crashes: there is no cell at {place}.", place=place(missing))
    error = LANGUAGES[language].index_error.format(max(missing), order)
    return Paragraph(words, Message("It prints “{error}”.", error=error) if error else None)


def cursor(moment: Moment) -> Cell | None:
    """The cell that `row` and `col` point at."""
    return _cell(moment, "row", "col") if "col" in moment.variables else None


def _cell(moment: Moment, row: str, column: str) -> Cell:
    r, c = moment.variables[row], moment.variables[column]
    assert isinstance(r, int)
    assert isinstance(c, int)
    return r, c


def _aim(moment: Moment) -> tuple[Arrow, ...]:
    if moment.mark not in _AIMING:
        return ()
    (row, column), aim = _cell(moment, "row", "col"), _cell(moment, "up", "right")
    first = (row - 1, column + 1)
    move = Arrow((row, column), first)
    return (move,) if aim == first else (move, Arrow(first, aim, "wrap"))


def _written(before: Rows, after: Rows) -> tuple[Patch, ...]:
    return tuple(
        Patch.of((r, c), number)
        for r, (old, new) in enumerate(zip(before, after, strict=False))
        if old is not new
        for c, number in enumerate(new)
        if number != old[c]
    )


def _holds(rows: Rows, step: Step) -> bool:
    return bool(rows) and all(
        rows[r][c] == number
        for patch in step.writes
        for (r, c), number in zip(patch.cells(), patch.numbers.flat, strict=True)
    )
