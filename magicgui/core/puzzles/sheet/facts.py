"""What a child must be told, beyond the rule, to get through a section."""

from collections.abc import Sequence

from magicgui.core.errors import Progress
from magicgui.core.puzzles.hints import worked_from
from magicgui.core.puzzles.puzzle import Puzzle
from magicgui.core.text import Message, Paragraph, Words

_CENTRE = Message("In a 3×3 magic square, the total is three times the centre.")
_CENTRE_CUBED = Message("In a 3×3 square, the product is centre × centre × centre.")
_LETTER = Message("If you are stuck, write a letter in a blank, and compare two lines.")
_UNUSED = Message("If you are stuck, list the ways to finish a line from the unused numbers.")


def facts_for(puzzles: Sequence[Puzzle], progress: Progress) -> Words:
    """The centre is mentioned just when some puzzle's own working uses it."""
    terms, needed = puzzles[0].terms, set[Words]()
    for puzzle in () if terms.asks_yes_or_no else puzzles:
        ways = {"hint" if terms.lists_numbers else "algebra"}
        if puzzle.order == 3 and (terms.has_letters or puzzle.level in ("medium", "hard")):
            ways = {step.technique for step in worked_from(puzzle, puzzle.given, progress)}
        elif puzzle.level not in ("medium", "hard"):
            continue
        if ways & {"centre", "proof"}:
            needed.add(_CENTRE_CUBED if terms.product else _CENTRE)
        if "algebra" in ways and not terms.has_letters:
            needed.add(_LETTER)
        if "hint" in ways:
            needed.add(_UNUSED)
    return Paragraph(*(f for f in (_CENTRE, _CENTRE_CUBED, _LETTER, _UNUSED) if f in needed))
