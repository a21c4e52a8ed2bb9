"""The controls that play through any explanation, forwards and back."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt, QTimer, Signal
from PySide6.QtWidgets import QSizePolicy, QSlider, QWidget

from magicgui.core.explain import Explanation
from magicgui.core.text import Message, formatted, tr
from magicgui.core.work.views import View
from magicgui.gui.kit import widgets as w
from magicgui.gui.slide.sign_button import SignButton

_SPEEDS = [  # in milliseconds a step
    (Message("Slow"), 3000),
    (Message("Steady"), 1400),
    (Message("Quick"), 450),
    (Message("Racing"), 60),
]
_RACE_TICKS = 80  # in which the top speed gets through a long search


def _button(sign: str, name: str, keys: str, slot: Callable[[], object]) -> SignButton:
    return SignButton(sign, name, f"{name} ({keys})", slot)


class Player(QWidget):
    """It keeps no place of its own: it follows a view, and asks for another."""

    wanted = Signal(object)  # a View
    stepped = Signal(int)  # by a button, which does as the clicker does
    started = Signal()

    explanation: Explanation
    view: View

    def __init__(self) -> None:
        super().__init__()
        self.only_previews = False  # Playing to the end then goes back to where it began.
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._tick)
        self.scrubber = w.described(
            QSlider(Qt.Orientation.Horizontal), tr("Step"), tr("Drag to any step")
        )
        self.scrubber.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.scrubber.valueChanged.connect(self.go)
        self.counter = w.label(role="muted")
        self.counter.setWordWrap(False)
        self.counter.setMinimumWidth(0)
        self.speed = w.chooser(tr("Speed"), tr("How fast the steps play"), _SPEEDS)
        self.speed.setMinimumContentsLength(5)
        self.speed.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.speed.setCurrentIndex(1)
        self.speed.activated.connect(lambda: self._timer.setInterval(self.speed.currentData()))
        self.play = w.button(tr("Play"), tr("Play or pause the steps (Space)"), self.toggle)
        self._steps = w.group(
            w.row(
                self.scrubber,
                self.counter,
                self.speed,
                _button("first", tr("First step"), tr("Home"), lambda: self.go(0)),
                _button(
                    "back", tr("Step back"), tr("Left, PageUp"), partial(self.stepped.emit, -1)
                ),
                self.play,
                _button(
                    "on", tr("Step forward"), tr("Right, PageDown"), partial(self.stepped.emit, 1)
                ),
                _button("last", tr("Last step"), tr("End"), lambda: self.go(self.explanation.end)),
            )
        )
        self.skip = w.toggle(
            tr("Skip ahead"),
            tr("Stop only where something new happens"),
            lambda on: self.wanted.emit(replace(self.view, skip=on)),
        )
        self.by_line = w.toggle(
            tr("By line"),
            tr("Step through the program a line at a time"),
            lambda on: self.wanted.emit(replace(self.view.at_whole_step(), by_line=on)),
        )
        self.code = w.toggle(
            tr("Code"),
            tr("Show the program beside the grid (Alt+C)"),
            lambda on: self.wanted.emit(replace(self.view.at_whole_step(), code=on)),
        )
        self.code.setMinimumWidth(48)  # Unstyled, it would ask for 80, and widen the window.
        w.keep_room(self.code)
        # What comes and goes is at the left, so that the buttons for stepping never move.
        self._row = row = w.row(self.by_line, self.skip, w.STRETCH, self._steps, self.code)
        self.setLayout(row)
        row.setStretchFactor(self._steps, 1000)
        row.setContentsMargins(8, 2, 12, 8)

    def add_toggle(self, toggle: QWidget) -> None:
        """A tab's own way of stepping."""
        self._row.insertWidget(self._row.indexOf(self.skip), toggle)

    def follow(self, explanation: Explanation, view: View, steps: bool, code: bool) -> None:
        """It offers its buttons for `steps`, and the one for `code`, only if told to."""
        self.explanation, self.view = explanation, view
        count, step = explanation.count, explanation.step_of(view)
        done = count if step is None else min(step, count)
        with QSignalBlocker(self.scrubber):
            self.scrubber.setMaximum(count)
            self.scrubber.setValue(done)
        # Figure spaces keep the scrubber from shifting under the pointer.
        whole = formatted(count)
        self.counter.setText(f"{formatted(done):\u2007>{len(whole)}} / {whole}")
        self.counter.setVisible(bool(count) and not explanation.stops)  # A search has its counts.
        self._steps.setVisible(steps)
        for button, offered, on in [
            (self.code, code, view.code),
            (self.by_line, code and view.code, view.by_line),
            (self.skip, bool(explanation.stops), view.skip),
        ]:
            button.setVisible(offered)
            button.setEnabled(offered)
            button.setChecked(on)
        w.set_steady_text(self.play, (tr("Play"), tr("Pause")), self.playing)

    @property
    def playing(self) -> bool:
        return self._timer.isActive()

    def go(self, step: int) -> None:
        self.pause()
        self.wanted.emit(self.view.at(step))

    def toggle(self) -> None:
        if self.playing:
            self.pause()
            if self.only_previews:  # The teacher has chosen this step.
                self.wanted.emit(self.view)
        elif self.explanation.last:
            self._began = self.view.step, self.view.line
            self._timer.start(self.speed.currentData())
            if self.view.step is None or self.view.step >= self.explanation.count:
                self.wanted.emit(self.view.at(0))
            self.started.emit()
            self._tick()

    def pause(self) -> None:
        self._timer.stop()
        self.play.setText(tr("Play"))

    def _tick(self) -> None:
        explanation, view = self.explanation, self.view
        after = explanation.after(view, 1)
        if explanation.stops and self.speed.currentIndex() == len(_SPEEDS) - 1:
            step = (view.step or 0) + explanation.count // _RACE_TICKS
            after = view.at(min(step, explanation.last))
        end = explanation.end, None
        if self.only_previews and (after is None or (view.step, view.line) == end):
            self.pause()
            after = view.at(*self._began)
        elif not self.only_previews and (after is None or (after.step, after.line) == end):
            self.pause()
        if after:
            self.wanted.emit(after)
