"""A solution worked out a cell at a time and a move to a line, as a parent would show it."""

from magicgui.core.solve.working.next_step import worked
from magicgui.core.solve.working.step import WorkedStep

__all__ = ["WorkedStep", "worked"]
