"""One-line mistakes that students make in the Siamese listing. The lines are in bugs.toml."""

from typing import NamedTuple

from magicgui.core.exact import Maths
from magicgui.core.text import Message


class Bug(NamedTuple):
    mark: str  # of the line that it replaces
    order: int  # at which it goes wrong
    lines: dict[str, str]  # in each language


EXPLANATIONS = {
    "right-edge": Message(
        "The last column is {last}, so column n is already off the edge, and never wraps.",
        last=Maths("n − 1"),
    ),
    "corner": Message(
        "At the corner the move crosses both edges, but this test is skipped once the row wraps."
    ),
    "even-order": Message("The method works only for odd orders, and this test lets even ones in."),
    "off-centre": Message("Columns count from 0, so this starts one to the right of the middle."),
    "one-short": Message("The loop stops one short, so the last number is never written."),
}
