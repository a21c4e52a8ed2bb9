"""The work of the two searches side by side, and what each would need at orders 4 and 5."""

from functools import cache
from math import factorial, floor, log10

from magicgui.core.explain import Explanation, Frame
from magicgui.core.explain.eight import backtracking, brute_force
from magicgui.core.explain.eight.backtracking import estimate_placed
from magicgui.core.explain.figures import Box, Boxes
from magicgui.core.text import Message, formatted

TITLE = Message("Compare")
_ORDERS = 3, 4, 5
_PER_SECOND = 10_000_000
_YEAR = 365.25 * 86_400
_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


@cache
def _work() -> list[tuple[int, float]]:
    """Of each search, at each order."""
    counted = factorial(9), backtracking.searched().placed()
    return [counted, *((factorial(n * n), estimate_placed(n)) for n in _ORDERS[1:])]


def compare() -> Explanation:
    work = _work()
    headings = [
        Box("", "", "heading", 0.42),
        Box(Message("arrangements tried"), brute_force.TITLE, "heading"),
        Box(Message("numbers placed"), backtracking.TITLE, "heading"),
    ]

    def frame(done: int) -> Frame:
        rows = [headings]
        for index, (order, (everything, early)) in enumerate(zip(_ORDERS, work, strict=True)):
            boxes = [_box(everything, False), _box(early, estimated=index > 0)]
            name = Box("", Message("Order {order}", order=order), "heading", 0.42)
            rows.append([name, *(boxes if index <= done else [Box("", "?")] * 2)])
        if done == len(_ORDERS):
            said = Message(
                "Backtracking saves more at each order, yet neither could finish order 5. "
                "That takes a bound."
            )
        else:
            said = Message(
                "At order {order}, backtracking does about {times:,} times less work "
                "than brute force. Times are for {rate:,} tries a second.",
                order=_ORDERS[done],
                times=_rounded(work[done][0] / work[done][1]),
                rate=_PER_SECOND,
            )
        return Frame(TITLE, None, said, beside=Boxes(rows))

    return Explanation(frame(0), len(_ORDERS) - 1, frame)


def _box(count: float, estimated: bool) -> Box:
    time = _duration(count / _PER_SECOND)
    return Box(Message("an estimate: {time}", time=time) if estimated else time, _figure(count))


def _rounded(number: float) -> int:
    """To two significant figures."""
    return round(round(number, 1 - floor(log10(number))))


def _figure(count: float) -> str:
    power = floor(log10(count))
    if power < 9:
        return formatted(round(count))
    leading = formatted(count / 10**power, ".1f")
    return f"{leading} × 10{str(power).translate(_RAISED)}"


def _duration(seconds: float) -> Message:
    if seconds < 1:
        return Message("under a second")
    if seconds < 86_400:
        return Message("{count:,} minutes", count=round(seconds / 60))
    if seconds < _YEAR:
        return Message("{count:,} days", count=round(seconds / 86_400))
    return Message("{count:,} years", count=_rounded(seconds / _YEAR))
