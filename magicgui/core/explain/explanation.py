"""An explanation: frames made on demand, and the one way to move through them."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from magicgui.core.explain.frame import Frame
from magicgui.core.work.views import View

V = TypeVar("V", bound=View)
Lines = Sequence[Callable[[], Frame]]


def _no_lines(step: int) -> Lines:
    return ()


@dataclass(frozen=True)
class Explanation:
    """Frame 0 sets the scene, and frames 1 to `count` are the steps. One more may conclude."""

    rest: Frame  # before it begins
    count: int
    frame: Callable[[int], Frame]
    concludes: bool = True
    asks_at: int | None = None  # the frame that asks what the later ones reveal
    answer_waits: bool = False  # Play and End stop before the last frame.
    stops: Sequence[int] = ()  # the steps worth stopping at, if there are too many for all
    lines: Callable[[int], Lines] = _no_lines  # of a program or of working, up to a step
    always_by_line: bool = False  # and not only beside code

    @classmethod
    def of(cls, *frames: Frame) -> "Explanation":
        """The first is also the one at rest."""
        return cls(frames[0], len(frames) - 1, frames.__getitem__, concludes=False)

    @classmethod
    def proof(cls, question: Frame, *argument: Frame) -> "Explanation":
        """With its answers hidden, it waits on the question."""
        revealed = (replace(frame, reveals=True) for frame in argument)
        return replace(cls.of(question, *revealed), asks_at=0)

    @property
    def last(self) -> int:
        return self.count + self.concludes

    @property
    def end(self) -> int:
        return self.last - self.answer_waits

    def then(self, other: "Explanation") -> "Explanation":
        """The other's opening frame takes the place of this one's last."""
        seam = self.last
        return replace(
            other,
            rest=self.rest,
            count=seam + other.count,
            frame=lambda step: self.frame(step) if step < seam else other.frame(step - seam),
            asks_at=None if other.asks_at is None else seam + other.asks_at,
            lines=lambda step: self.lines(step) if step <= seam else (),
        )

    def step_of(self, view: View) -> int | None:
        """With its answers hidden, a tab rests on the question. A stored step may be anything."""
        if view.step is None:
            return self.asks_at if view.hidden else None
        return min(max(view.step, 0), self.last)

    def frame_of(self, view: View) -> Frame:
        if (step := self.step_of(view)) is None:
            return self.rest
        lines = self._lines(view, step)
        if view.line is not None and 0 <= view.line < len(lines):
            return lines[view.line]()
        return self.frame(step)

    def after(self, view: V, by: int) -> V | None:
        """One press on, or back with −1. None beyond either end."""
        step = self.step_of(view)
        if step is None:  # From the result, forward begins and back takes it apart.
            step = 0 if by > 0 else self.count + 1
        count = len(self._lines(view, step)) if view.step is not None else 0
        line = (count if view.line is None else min(view.line, count)) + by
        if 0 <= line <= count:
            return view.at(step, line if line < count else None)
        stops = [0, *self.stops, self.last] if view.skip and self.stops else [step + by]
        ahead = [stop for stop in stops[::by] if (stop - step) * by > 0 and 0 <= stop <= self.last]
        if not ahead:
            return None
        return view.at(ahead[0], 0 if by > 0 and self._lines(view, ahead[0]) else None)

    def hiding(self, view: V, hidden: bool) -> V:
        """Steps that were revealing the answers begin again."""
        view = replace(view, hidden=hidden, tapped=())
        revealing = self.asks_at is not None and (view.step or 0) >= self.asks_at
        return view.at(None) if revealing else view

    def every_frame(self, view: View) -> Iterator[Frame]:
        """As a class would see them from the start, with a long search thinned out."""
        now: View | None = replace(view.at(0), skip=True)
        while now:
            yield self.frame_of(now)
            now = self.after(now, 1)

    def as_text(self, view: View) -> str:
        """All of the working on show. A proof has its argument in its sentences, so those too."""
        if self.always_by_line:
            working = self.frame_of(view).working
            return working.text if working else ""
        said: list[str] = []
        for frame in self.every_frame(view):
            lines = frame.working.so_far.splitlines() if frame.working else []
            said += [line for line in (*lines, str(frame.sentence)) if line not in said]
        return "\n".join(said)

    def _lines(self, view: View, step: int) -> Lines:
        by_line = self.always_by_line or (view.code and view.by_line)
        return self.lines(step) if by_line and step else ()
