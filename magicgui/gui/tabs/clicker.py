"""Where a press of a clicker, or of a key that stands in for one, leads on any tab."""

from typing import TYPE_CHECKING, Any

from PySide6.QtCore import Qt

from magicgui.core.explain import Frame
from magicgui.core.text import Message

if TYPE_CHECKING:
    from magicgui.gui.tabs.base import Tab

_Key = Qt.Key
ARROW_STEPS = {_Key.Key_Right: 1, _Key.Key_Down: 1, _Key.Key_Left: -1, _Key.Key_Up: -1}
PAGE_STEPS = {_Key.Key_PageDown: 1, _Key.Key_PageUp: -1}
NOT_READY = Message("Still working. Try again in a moment.")


def step(tab: "Tab[Any, Any]", by: int) -> None:
    tab.player.pause()
    if tab.rush.running:  # Or the class would miss where it lands.
        tab.refresh()
    elif _leaves_at_once(tab, by):
        tab.slide_wanted.emit(by)
    elif by > 0 and tab.waiting:
        tab.feedback.noted.emit(str(NOT_READY))
    elif after := tab.explanation.after(tab.view, by) or tab.view_beyond(by):
        tab.move_to(after)
    elif tab.go_beyond(by):
        return
    elif by > 0 and tab.frame.hidden:
        tab.hide_answers(False)
    elif tab.teaching:
        tab.slide_wanted.emit(by)
    else:
        tab.board.scroll_page(by)


def coming(tab: "Tab[Any, Any]") -> Frame | tuple[Any, Any] | None:
    if _leaves_at_once(tab, 1):
        return None
    if after := tab.explanation.after(tab.view, 1):
        return tab.explanation.frame_of(after).shown(after, tab.caption, on_slide=True)
    revealed = tab.explanation.hiding(tab.view, False) if tab.frame.hidden else None
    return (tab.work, view) if (view := tab.view_beyond(1) or revealed) else None


def _leaves_at_once(tab: "Tab[Any, Any]", by: int) -> bool:
    """A lesson's slide that is at rest, with nothing hidden, has no steps."""
    return tab.teaching and tab.view.step is None and not (tab.view.hidden and by > 0)


def page(tab: "Tab[Any, Any]", by: int) -> None:
    """While a lesson is being edited, a step would change the slide, so these keys leave it."""
    (tab.slide_wanted.emit if tab.lesson_history else tab.step)(by)


def use_key(tab: "Tab[Any, Any]", key: Qt.Key) -> bool:
    """False if it is left for the board."""
    if key in ARROW_STEPS:
        tab.step(ARROW_STEPS[key])
    elif tab.board.table.editable or not tab.offers_steps:
        # A guess that is typed must not overwrite the question.
        return tab.frame.hidden and _Key.Key_0 <= key <= _Key.Key_9
    elif key == _Key.Key_Space:
        tab.player.toggle()
    elif key in (_Key.Key_Home, _Key.Key_End):
        tab.player.go(0 if key == _Key.Key_Home else tab.explanation.end)
    else:
        return False
    return True
