"""The four tabs. None imports another; the window carries grids between them."""

from importlib import import_module
from types import ModuleType
from typing import Any, NamedTuple

from magicgui.core.text import Message
from magicgui.core.work.tabs import COST_ORDERS, PUZZLE_ORDERS, WORDS
from magicgui.formats.limits import MAX_READ_ORDER
from magicgui.gui.kit.feedback import Feedback
from magicgui.gui.tabs.base import Tab


class TabKind(NamedTuple):
    """Its folder has `tab.py` and `frames.py`, loaded when first needed, for a quick start."""

    title: Message
    folder: str
    class_name: str
    orders: range = range(0)  # of the grids that can be sent to it

    def make(self, feedback: Feedback) -> Tab[Any, Any]:
        tab: Tab[Any, Any] = getattr(self.module("tab"), self.class_name)(feedback)
        return tab

    def module(self, name: str) -> ModuleType:
        return import_module(f"{__name__}.{self.folder}.{name}")


TABS = {
    "build": TabKind(Message("Build"), "build", "BuildTab"),
    "cost": TabKind(Message("Forming cost"), "cost", "CostTab", COST_ORDERS),
    "check": TabKind(Message("Check"), "check", "CheckTab", range(1, MAX_READ_ORDER + 1)),
    "puzzles": TabKind(Message("Puzzles"), "puzzles", "PuzzlesTab", PUZZLE_ORDERS),
}
SLIDE_KINDS = TABS | {WORDS: TabKind(Message("Words"), WORDS, "WordsTab")}
