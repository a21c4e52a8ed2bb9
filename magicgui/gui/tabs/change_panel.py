"""The buttons that turn, flip or otherwise change a whole grid, alike on Build and on Check."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from magicgui.core.patterns.transforms import TRANSFORMS, Transform
from magicgui.core.text import tr
from magicgui.gui.kit import widgets as w


class ChangePanel(QWidget):
    """It stands above its `toggle`, which is first in the side panel's last row."""

    def __init__(self, transform: Callable[[Transform], None], own: QWidget, *above: w.Part):
        """A tab has one button of its `own`."""
        super().__init__()
        self.toggle = w.button(
            tr("Change…"), tr("Turn, flip or complement the grid, or change its numbers"), None
        )
        self.toggle.setCheckable(True)
        self.toggle.toggled.connect(self.setVisible)
        shared: tuple[Transform, ...] = ("complement", "turn", "flip")
        complement, turn, flip = (
            w.button(*TRANSFORMS[how].texts(), partial(transform, how)) for how in shared
        )
        rows = w.row(complement, own, equal=True), w.row(turn, flip, equal=True)
        self.setLayout(w.column(*above, *rows))
        self.hide()
