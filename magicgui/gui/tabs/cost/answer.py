"""The side panel's answer: the least cost, and how it is known."""

from PySide6.QtWidgets import QWidget

from magicgui.core.text import Plural, tr
from magicgui.gui.kit import widgets as w
from magicgui.gui.tabs.cost.finder import CostFinder


class Answer(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.heading, self.figure = w.label(role="heading"), w.label(role="huge")
        self.remark, self.lesson = w.label(), w.label(role="neutral")
        self.setLayout(w.column(self.heading, self.figure, self.remark, self.lesson))

    def follow(self, finder: CostFinder, usable: bool, lesson: str) -> None:
        heading, figure, remark = tr("Minimum cost"), "…" if usable else "–", ""
        if ranking := finder.ranking:
            figure = str(ranking.costs.min())
            tried = Plural(
                "All {all:,} magic squares were tried. None costs less.",
                "All {all:,} magic squares were tried. {count:,} tie for the least.",
                ranking.ties,
                all=len(ranking.costs),
            )
            remark = str(tried)
        elif best := finder.search:
            figure, remark = str(best.cost), tr("Proven: no magic square costs less.")
            if not best.proven:
                heading, gap = tr("Lowest cost so far"), best.cost - best.lower_bound
                remark = tr("Best found, at most {gap} above the minimum.", gap=gap)
        self.heading.setText(heading)
        w.tell(self.figure, figure, "huge" if len(figure) < 7 else "large")
        w.tell(self.remark, remark)
        w.tell(self.lesson, lesson)
