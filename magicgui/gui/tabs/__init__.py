"""The four tabs. None imports another; the window carries grids between them."""

from importlib import import_module
from typing import Any, NamedTuple

from magicgui.core.text import Message
from magicgui.core.work.tabs import COST_ORDERS
from magicgui.formats.limits import MAX_READ_ORDER
from magicgui.gui.kit.feedback import Feedback
from magicgui.gui.tabs.base import Tab


class TabKind(NamedTuple):
    title: Message
    module: str
    class_name: str
    orders: range = range(0)  # of the grids that it takes

    def make(self, feedback: Feedback) -> Tab[Any, Any]:
        """A tab is imported and made when first shown, for a quick start."""
        tab: Tab[Any, Any] = getattr(import_module(self.module, __name__), self.class_name)(
            feedback
        )
        return tab


TABS = {
    "build": TabKind(Message("Build"), ".build.tab", "BuildTab"),
    "cost": TabKind(Message("Forming cost"), ".cost.tab", "CostTab", COST_ORDERS),
    "check": TabKind(Message("Check"), ".check.tab", "CheckTab", range(1, MAX_READ_ORDER + 1)),
    "puzzles": TabKind(Message("Puzzles"), ".puzzles.tab", "PuzzlesTab"),
}
