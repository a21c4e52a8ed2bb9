"""What stands beside the square: the badge, the magic constant, and the method's rules."""

from PySide6.QtWidgets import QWidget

from magicgui.core.check import Report
from magicgui.core.construct import METHODS
from magicgui.core.grid import magic_constant
from magicgui.core.text import Message, tr
from magicgui.core.work.tabs import BuildWork
from magicgui.gui.kit.widgets import column, group, label, tell

_NO_ORDER_2 = Message(
    "Suppose there were one.\n\nIts top row and its left column would have the same total:"
    "\n\na + b = a + c\n\nTake a from both sides, and b = c.\n\n"
    "But a magic square uses 1, 2, 3 and 4 once each, so no two cells are equal."
)


class Facts(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.badge = label(role="good")
        self.constant = label(role="title")
        self.formula = label(role="muted")
        self.answers = group(self.badge, self.constant, self.formula)
        self.rules = [
            label(role="rule") for _ in range(max(len(m.rules) for m in METHODS.values()))
        ]
        rules = column(*self.rules)
        rules.setSpacing(5)
        self.setLayout(column(self.answers, rules))

    def show_answers(self, work: BuildWork, report: Report | None, checking: bool) -> None:
        n, constant = work.order, magic_constant(work.order)
        tell(self.constant, tr("Magic constant: {constant}", constant=constant))
        tell(self.formula, f"n(n² + 1) / 2 = {n} × {n * n + 1} / 2 = {constant}")
        if work.square is None:
            for widget in (self.badge, self.constant, self.formula):
                tell(widget, "")
        elif report is None:
            tell(
                self.badge, tr("Checking every line…") if checking else tr("Not checked"), "neutral"
            )
        elif report.verdict == "normal":
            tell(self.badge, tr("✓ Magic: all {lines:,} lines agree", lines=2 * n + 2), "good")
            self.badge.setToolTip(
                tr("Computed from the cells, which hold 1 to {last} once each.", last=n * n)
            )
        else:
            tell(self.badge, report.summary, "bad")

    def show_rules(self, work: BuildWork, lit: int | None) -> None:
        rules, role = [_NO_ORDER_2] if work.order == 2 else [], "text"
        if work.method and work.origin == "method":
            rules, role = list(METHODS[work.method].rules), "rule"
        for index, widget in enumerate(self.rules):
            text = str(rules[index]) if index < len(rules) else ""
            tell(widget, text, "rule-lit" if index == lit else role)
