"""The Patterns panel: the groups that make the total, and a pupil's turn at collecting them."""

from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from magicgui.core.patterns.groups import FOURS
from magicgui.core.text import Words, tr
from magicgui.core.work.views import THREE_CENTRES, CheckView
from magicgui.gui.kit import widgets as w
from magicgui.gui.tabs.check.frames import TOPICS


class PatternsPanel(QWidget):
    wanted = Signal(object)  # a CheckView

    def __init__(self) -> None:
        super().__init__()
        self._view, self._offered = CheckView(), list[tuple[str, str]]()
        self.toggle = w.toggle(
            tr("Patterns"),
            tr("Other groups of cells that make the total"),
            lambda on: self._want("patterns", "", 1) if on else self._want("", "", None),
        )
        self.kind = w.chooser(tr("Pattern"), tr("The patterns that this grid has"))
        self.turn = w.toggle(
            tr("Your turn"),
            tr("Tap four cells that make the total"),
            lambda on: self._want(TOPICS[on], self._view.pattern, None if on else 1),
        )
        self.again = w.button(tr("Start again"), tr("Forget the groups found"), None)
        self._pupil = w.group(w.row(self.turn, self.again, equal=True))
        self.centre = w.toggle(
            tr("Why 3 × the centre?"),
            tr("See why the total is three times the centre"),
            lambda on: self._want(THREE_CENTRES, "", 0) if on else self._want("patterns", "", 1),
        )
        self.setLayout(w.column(self._pupil, self.centre, self.kind))
        self.kind.activated.connect(lambda: self._want("patterns", self.kind.currentData(), 1))

    def _want(self, topic: str, pattern: str, step: int | None) -> None:
        self.wanted.emit(replace(self._view.at(step), topic=topic, pattern=pattern))

    def follow(self, view: CheckView, names: dict[str, Words], key: str, found: bool) -> None:
        self._view, collecting = view, view.topic == "collecting"
        self.toggle.setChecked(view.topic in TOPICS)
        self.setVisible(view.topic in TOPICS)
        if (offered := [(str(name), each) for each, name in names.items()]) != self._offered:
            self._offered = offered
            self.kind.clear()
            for item in offered:
                self.kind.addItem(*item)
        self.kind.setCurrentIndex(self.kind.findData(key))
        self.kind.setEnabled(bool(names))
        self._pupil.setVisible(FOURS in names)
        self.turn.setChecked(collecting)
        self.centre.setChecked(view.topic == THREE_CENTRES)
        self.again.setEnabled(collecting and found)
