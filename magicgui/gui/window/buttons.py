"""The status bar's buttons, which stand in for the menus when those are out of sight."""

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QPushButton, QStatusBar

from magicgui.core.text import tr
from magicgui.gui.kit import widgets as w
from magicgui.gui.window.menus import Menus


def _button(action: QAction, text: str = "") -> QPushButton:
    name, keys = action.iconText(), action.shortcut()
    tip = f"{name} ({keys.toString(keys.SequenceFormat.NativeText)})"
    return w.described(w.button(text or name, tip, action.trigger), name, tip)


class StatusButtons:
    def __init__(self, bar: QStatusBar, menus: Menus) -> None:
        self._menus = menus
        self._last, self._next = (
            _button(menus.slide.back, " ← "),
            _button(menus.slide.forward, " → "),
        )
        self._hide = _button(menus.hide)
        self._carry_on = _button(menus.slide.present, tr("Carry on presenting"))
        tip = tr("Whether the class sees the square finished, or builds it a step at a time")
        self._begin_empty = w.toggle(
            tr("Build it in class"),
            tip,
            lambda on: menus.stack.tab.look(step=0 if on else None, line=None),
        )
        self._puzzle = _button(menus.send["puzzles"], tr("Make it a card puzzle"))
        zooms = {
            menus.zoom_out: " − ",
            menus.zoom_in: " + ",
            menus.fit: tr("Fit"),
            menus.numbers: "123",
        }
        self._zooms = w.group(w.row(*(_button(action, text) for action, text in zooms.items())))
        self._sizes = w.group(w.row(_button(menus.smaller, "A−"), _button(menus.larger, "A+")))
        self._present = _button(menus.present)
        self._slide_row = w.group(w.row(self._last, self._next))
        bar.insertWidget(0, self._slide_row)  # where nothing that comes and goes can move it
        for_a_slide = self._puzzle, self._begin_empty, self._hide
        for part in (self._zooms, *for_a_slide, self._sizes, self._carry_on, self._present):
            bar.addPermanentWidget(part)
        bar.setMinimumWidth(1)  # Its buttons must never make the window wider than the screen.
        menus.after_update = self.update

    def update(self) -> None:
        menus = self._menus
        tab, presenting = menus.stack.tab, menus.presenter.active
        in_lesson = menus.slides.current is not None
        self._slide_row.setVisible(presenting and in_lesson)
        self._last.setEnabled(menus.slide.back.isEnabled())
        self._next.setEnabled(menus.slide.forward.isEnabled())
        # While answers are hidden the button stays in view, so that it is never a mystery.
        self._hide.setVisible(presenting or tab.view.hidden or (in_lesson and tab.has_grid))
        w.set_steady_text(self._hide, (tr("Hide answers"), tr("Reveal answers")), tab.is_hiding)
        is_own_grid = menus.on_tabs.editing and menus.stack.key == "check"
        self._puzzle.setVisible(is_own_grid and menus.send["puzzles"].isEnabled())
        has_steps = menus.on_tabs.editing and menus.stack.key == "build" and tab.offers_steps
        self._begin_empty.setVisible(has_steps and not tab.is_wide)
        self._begin_empty.setChecked(
            bool(tab.lesson_slide and tab.lesson_slide.view.step is not None)
        )
        self._carry_on.setVisible(menus.on_tabs.was_interrupted)
        self._sizes.setVisible(presenting)
        self._present.setText(tr("Leave (Esc)") if presenting else tr("Present (F5)"))
        self.update_zoom()

    def update_zoom(self) -> None:
        if tab := self._menus.stack.tabs.get(self._menus.stack.key):
            too_large = tab.board.overflows or not tab.board.places.legible
            self._zooms.setVisible(too_large and tab.frame.scene is not None)
