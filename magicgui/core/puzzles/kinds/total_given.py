"""Total given: fill in the blanks with any numbers."""

from functools import partial

from magicgui.core.puzzles.kinds.blanks import with_blanks
from magicgui.core.puzzles.kinds.kind import BY_LINES, Kind
from magicgui.core.puzzles.statement import Terms
from magicgui.core.text import Message

_TERMS = Terms("total-given", 2, tells_total=True)

KIND = Kind(
    _TERMS,
    Message("Total given"),
    Message("Fill in the blanks. Every row, column and diagonal must make the total."),
    BY_LINES,
    partial(with_blanks, _TERMS),
    hardest=("medium", "hard"),
)
