"""What a frame may show beside its grid, or below it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from math import inf
from typing import TYPE_CHECKING, Literal, NamedTuple

from magicgui.core.equation import Equation, as_text
from magicgui.core.exact import Number
from magicgui.core.explain.scene import CardLook
from magicgui.core.grid import Grid
from magicgui.core.listings.in_language import LARGEST_LONG, in_language
from magicgui.core.listings.listing import Listing
from magicgui.core.listings.trace import Moment
from magicgui.core.text import Paragraph, Words

if TYPE_CHECKING:
    from magicgui.core.nearest import Milestone

BoxLook = Literal["plain", "now", "changed", "good", "bad", "heading"]


class Box(NamedTuple):
    name: Words | str
    value: Words | str
    look: BoxLook = "plain"
    width: float = 1  # beside the others in its row


class Boxes(NamedTuple):
    """Counts, a program's variables, or a table."""

    rows: Sequence[Sequence[Box]]


class SmallSquare(NamedTuple):
    number: int  # its place among all squares of the order
    square: Grid
    cost: int | Literal["?"] | None = None
    good: bool = False  # the cheapest, or one that has been met


class Squares(NamedTuple):
    squares: Sequence[SmallSquare]
    chosen: int | None = None  # a number
    places: int = 0  # Those that wait for a square are outlined.
    clickable: bool = False


class Histogram(NamedTuple):
    costs: Grid


class SearchChart(NamedTuple):
    history: "Sequence[Milestone]"  # so far
    now: float  # in seconds
    seconds: float  # of the whole search
    costs: tuple[float, float]  # the range in view


class Cards(NamedTuple):
    numbers: Sequence[Number]
    looks: Sequence[CardLook]


class Block(NamedTuple):
    heading: Words
    maths: Sequence[Equation] = ()


@dataclass(frozen=True)
class Working:
    """Lines of maths under their headings. Those still to come are here too, but not shown."""

    blocks: Sequence[Block] = ()
    begun: int = 0  # how many of them
    lines: int = 0  # that are shown of the last of those
    lit: Collection[int] = ()  # of those lines
    hidden: bool = False  # The headings do not give the total.
    share: float = 0.52  # of the width, beside a small grid

    @property
    def so_far(self) -> str:
        *whole, (heading, maths) = self.blocks[: self.begun] or [Block(Paragraph())]
        rest = as_text(heading.text(self.hidden), maths).split("\n")[: 1 + self.lines]
        return "\n".join(filter(None, [replace(self, blocks=whole).text, *rest]))

    @property
    def text(self) -> str:
        said = (as_text(heading.text(self.hidden), maths) for heading, maths in self.blocks)
        return "\n".join(filter(None, said))


NodeLook = Literal["open", "done", "found", "dead", "cut"]


class Node(NamedTuple):
    numbers: tuple[int, ...]  # on the way down to it, with its own last
    look: NodeLook
    on_path: bool


@dataclass(frozen=True)
class Tree:
    """A search's choices, cell by cell, and the calls that are under way."""

    levels: Sequence[Sequence[Node]]
    size: int  # how many numbers there are to place
    whole: bool  # Or else it has only the branches that leave the path.
    function: str
    stack: Sequence[tuple[int, object]]  # each call's `cell`, and its `number` or None
    note: Words | None = None


Figure = Boxes | Squares | Histogram | SearchChart | Cards | Tree


@dataclass(frozen=True)
class Code:
    listing: Listing
    moment: Moment | None = None  # of the Python listing
    fault: str = ""  # the mark of a line to show as wrong
    spotted: bool = False  # A student has found that line.

    @property
    def state(self) -> Moment:
        """As the listing's own language has it."""
        return in_language(self.listing, self.moment) if self.moment else Moment("", {})

    @property
    def lit(self) -> list[int]:
        """Which of the shown lines have just run. One line of Python may be two of Java."""
        return self._marked(self.moment.mark if self.moment else "")

    @property
    def faulty(self) -> list[int]:
        return self._marked(self.fault)

    def _marked(self, mark: str) -> list[int]:
        return [i for i, line in enumerate(self.listing.lines) if mark and line.mark == mark]

    @property
    def variables(self) -> Boxes:
        """Every name, so that none moves. One with no value has no text."""
        _, known, changed, *_ = self.state
        boxes = [
            Box(
                name,
                _spelled(known.get(name)),
                "changed" if name in changed else "plain",
                {"square": 15, "best": 4}.get(name, 2),  # in digits
            )
            for name in self.listing.watched
        ]
        return Boxes([boxes])


def _spelled(value: float | tuple[int, ...] | None) -> str:
    if isinstance(value, tuple):
        return " ".join(map(str, value))
    return {None: "", inf: "∞", LARGEST_LONG: "2⁶³−1"}.get(value, str(value))
