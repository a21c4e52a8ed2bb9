"""Forming cost: the least Σ|cell − target| over all normal magic squares of a grid's order.

Start with all_eight.py, the whole 3×3 answer. Order 4 prices every square too, and orders 5 to
10 take a search and a proof. docs/search.md explains how.
"""

from magicgui.core.nearest.answer import Nearest, going_on, improving, nearest, prepare_search
from magicgui.core.nearest.best import Milestone
from magicgui.core.nearest.every_square import LISTED_ORDERS, Ranking, all_squares, ranking
from magicgui.core.nearest.problem import MAX_COST_ORDER, MAX_ENTRY, MIN_COST_ORDER, entry_problem

__all__ = [
    "LISTED_ORDERS",
    "MAX_COST_ORDER",
    "MAX_ENTRY",
    "MIN_COST_ORDER",
    "Milestone",
    "Nearest",
    "Ranking",
    "all_squares",
    "entry_problem",
    "going_on",
    "improving",
    "nearest",
    "prepare_search",
    "ranking",
]
