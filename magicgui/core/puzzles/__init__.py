"""Puzzles with one solution that can be reasoned out, their hints and their codes."""

from magicgui.core.puzzles.kinds import KINDS, PRINTED_KINDS, another_puzzle, roomy_range, state_of
from magicgui.core.puzzles.kinds.recipe import Recipe
from magicgui.core.puzzles.kinds.squares import RANGES, Range
from magicgui.core.puzzles.levels import LEVELS, MAX_COUNT, ORDERS, levels_for
from magicgui.core.puzzles.make import make_puzzle, make_puzzles
from magicgui.core.puzzles.marking import Hint, cards, mistakes, unused
from magicgui.core.puzzles.opening import from_code
from magicgui.core.puzzles.play import PuzzleState
from magicgui.core.puzzles.puzzle import Puzzle
from magicgui.core.puzzles.words import LEVEL_NAMES
from magicgui.core.solve.ranks import Run

__all__ = [
    "KINDS",
    "LEVELS",
    "LEVEL_NAMES",
    "MAX_COUNT",
    "ORDERS",
    "PRINTED_KINDS",
    "RANGES",
    "Hint",
    "Puzzle",
    "PuzzleState",
    "Range",
    "Recipe",
    "Run",
    "another_puzzle",
    "cards",
    "from_code",
    "levels_for",
    "make_puzzle",
    "make_puzzles",
    "mistakes",
    "roomy_range",
    "state_of",
    "unused",
]
