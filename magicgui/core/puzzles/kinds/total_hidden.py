"""Total not given: the pupil is told only that the lines agree."""

from functools import partial

from magicgui.core.puzzles.kinds.blanks import with_blanks
from magicgui.core.puzzles.kinds.kind import BY_LINES, Kind
from magicgui.core.puzzles.statement import Terms
from magicgui.core.text import Message

_TERMS = Terms("total-hidden", 3)

KIND = Kind(
    _TERMS,
    Message("Total not given"),
    Message(
        "Every row, column and diagonal makes the same total. Find it, and fill in the blanks."
    ),
    BY_LINES,
    partial(with_blanks, _TERMS),
)
