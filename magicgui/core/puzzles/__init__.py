"""Puzzles with one solution that can be reasoned out, hints, and a solver for homework grids."""

from magicgui.core.puzzles.hints import Hint, hint, mistakes, unused
from magicgui.core.puzzles.homework import MAX_SOLVE_ORDER, Solution, solve
from magicgui.core.puzzles.make import make_puzzle, make_puzzles
from magicgui.core.puzzles.puzzle import Puzzle, from_code
from magicgui.core.puzzles.rules import LEVEL_MEANINGS, LEVELS, MAX_COUNT, ORDERS, Run, levels_for

__all__ = [
    "LEVELS",
    "LEVEL_MEANINGS",
    "MAX_COUNT",
    "MAX_SOLVE_ORDER",
    "ORDERS",
    "Hint",
    "Puzzle",
    "Run",
    "Solution",
    "from_code",
    "hint",
    "levels_for",
    "make_puzzle",
    "make_puzzles",
    "mistakes",
    "solve",
    "unused",
]
