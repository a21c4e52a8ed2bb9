"""Turn the teacher's own grid into a puzzle, by tapping the cells that are to be blank."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QDialog, QWidget

from magicgui.core.exact import Number, pretty
from magicgui.core.explain import Scene
from magicgui.core.grid import Cell
from magicgui.core.puzzles import KINDS, Puzzle
from magicgui.core.puzzles.puzzle import left_blank
from magicgui.core.puzzles.sheet.own import OWN_KINDS, likely_kind, own_puzzle
from magicgui.core.solve.complete import square_of
from magicgui.core.text import tr
from magicgui.gui.board.view import Board
from magicgui.gui.kit import widgets as w
from magicgui.gui.kit.jobs import Job


class OwnGridDialog(QDialog):
    def __init__(
        self,
        parent: QWidget,
        square: list[Number],
        blanks: set[int],
        kind: str | None,
        use: str,
        then: Callable[[Puzzle], None],
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("My own grid"))
        self._square, self._blanks = square, blanks
        self._puzzle: Puzzle | None = None
        self._solving = Job(self)
        names = [(KINDS[key].name, key) for key in OWN_KINDS]
        self.kind = w.chooser(tr("Kind"), tr("What the pupil is told"), names)
        self.kind.setCurrentIndex(OWN_KINDS.index(kind or likely_kind(square)))
        self.board = Board(tr("My own grid"), Scene(square_of(square)))
        self.verdict = w.label(role="neutral")
        self.use = w.button(use, tr("Use this puzzle"), self.accept, "primary")
        cancel = w.button(tr("Cancel"), tr("Close this window (Esc)"), self.reject)
        about = w.label(tr("Tap a cell to make it blank. Tap it again to give its number back."))
        side = w.side_panel(self.kind, about, self.verdict, w.STRETCH, self.use, cancel)
        self.setLayout(w.row(side, self.board))
        self.resize(parent.width() - 60, parent.height() * 3 // 4)
        self.board.picked.connect(self._toggle)
        self.board.doubleClicked.connect(lambda: self._toggle(self.board.cursor_cell))
        self.kind.activated.connect(self._try)
        self._solving.refused.connect(lambda why: w.tell(self.verdict, why, "bad"))
        self.finished.connect(self._solving.cancel)
        self.accepted.connect(lambda: self._puzzle and then(self._puzzle))
        self._try()

    def _toggle(self, cell: Cell) -> None:
        self._blanks = self._blanks ^ {cell[0] * self.board.scene.order + cell[1]}
        self._try()

    def _try(self) -> None:
        kind, square, order = self.kind.currentData(), self._square, self.board.scene.order
        blanks = set() if KINDS[kind].terms.asks_yes_or_no else self._blanks
        notes = {divmod(spot, order): pretty(square[spot]) for spot in blanks}
        cells = frozenset(divmod(spot, order) for spot in range(len(square))) - notes.keys()
        grid = square_of(left_blank(square, blanks))
        self.board.show_scene(
            Scene(grid, margins=False, headers=False, notes=notes, locked=frozenset(cells))
        )
        self._puzzle = None
        self.use.setEnabled(False)
        w.tell(self.verdict, tr("Solving…"), "neutral")
        self._solving.run(partial(own_puzzle, square, blanks, kind), self._solved)

    def _solved(self, puzzle: Puzzle) -> None:
        self._puzzle = puzzle
        self.use.setEnabled(True)
        w.tell(self.verdict, tr("✓ It has just one answer."), "good")
