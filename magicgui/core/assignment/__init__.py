"""Programming assignments: the table of tasks, each with its cases and its known mistakes."""

from magicgui.core.assignment.forming_cost import FORMING_COST
from magicgui.core.assignment.squares import SIAMESE, SQUARE

TASKS = {task.key: task for task in (SIAMESE, SQUARE, FORMING_COST)}
