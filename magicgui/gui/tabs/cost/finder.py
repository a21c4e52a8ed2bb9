"""Find a grid's cost in the background, and keep what is known so far."""

from PySide6.QtCore import QObject, Signal

from magicgui.core.grid import Grid
from magicgui.core.nearest import LISTED_ORDERS, Nearest, Ranking, ranking
from magicgui.core.nearest.search.process import searching
from magicgui.gui.kit.jobs import Job


class CostFinder(QObject):
    updated = Signal()

    def __init__(self, job: Job) -> None:
        super().__init__(job)
        self._job = job
        self._listed: set[int] = {3}  # orders whose squares take no time to derive
        self.ranking: Ranking | None = None
        self.search: Nearest | None = None
        self.searching = False

    @property
    def busy(self) -> bool:
        return self.searching or (self._job.busy and not self.ranking)

    def forget(self) -> None:
        self._job.cancel()
        self.ranking, self.search, self.searching = None, None, False

    def start(self, grid: Grid) -> None:
        """Work out the grid's cost. A second search on the same grid goes on from the first."""
        if len(grid) in LISTED_ORDERS:
            self._job.run(lambda _: ranking(grid), self._ranked, quick=len(grid) in self._listed)
            return
        self.searching = True
        self._job.follow(searching(grid, self.search), self._found, self.stop)

    def stop(self) -> None:
        if self.searching:
            self._job.cancel()
            self.searching = False
            self.updated.emit()

    def _ranked(self, result: Ranking) -> None:
        self._listed.add(len(result.squares[0]))
        self.ranking = result
        self.updated.emit()

    def _found(self, found: Nearest) -> None:
        self.search = found
        self.updated.emit()
