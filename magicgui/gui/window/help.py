"""The page of keys and rules, and the About box."""

from collections.abc import Iterable
from html import escape

from PySide6.QtCore import qVersion
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QMainWindow, QMessageBox

from magicgui import __version__
from magicgui.core.construct import METHODS
from magicgui.core.text import Message, tr
from magicgui.gui.kit.dialogs import open_once

_RULES = (
    Message(
        "The <b>order</b> n is the side of a grid. A <b>line</b> is a row, a column or one of the "
        "two long diagonals. In a <b>magic square</b> all lines have the same total and no number "
        "appears twice. It is <b>normal</b> if it holds 1 to n²; its total, the "
        "<b>magic constant</b>, is then n(n² + 1) / 2."
    ),
    Message(
        "A grid’s <b>forming cost</b> is the least cost of turning it into a normal magic square, "
        "where changing a to b costs |a − b|."
    ),
    Message(
        "In the margins, a tick marks a full line that makes the total; +2 or −2 says how far off "
        "one is. On the Check tab, a ring marks a repeated number."
    ),
)
_KEYS = {
    Message("Steps"): {
        Message("Space"): Message("Play or pause the steps, and the code beside them"),
        Message("Arrows, Home, End"): Message(
            "Step, or go to either end. With a cell selected, they move among the cells."
        ),
        Message("Alt+C"): Message("Show or hide the code"),
        Message("A number, then Enter"): Message("Build a square of that order"),
        Message("Arrows, then Enter"): Message("Choose a cell in “Your turn”"),
    },
    Message("Presenting"): {
        Message("PageDown, PageUp"): Message(
            "What a clicker sends: the next step, hidden total or hint. "
            "In a lesson, it then goes on to the next slide."
        ),
        Message("Arrows"): Message("The same, for a clicker that sends arrows"),
        Message("B or full stop"): Message("Blank the screen until the next key"),
        Message("Esc"): Message("Let go of the cell, stop a search, or leave presenter mode"),
    },
    Message("Editing a lesson"): {
        Message("PageDown, PageUp"): Message("The next slide, or the one before"),
        Message("Delete, among the slides"): Message("Take this slide out of the lesson"),
    },
    Message("Typing in a grid"): {
        Message("Tab or Space"): Message("Next cell"),
        Message("Enter"): Message("Next row"),
        Message("F2, Delete"): Message("Correct a cell; empty the selected cells"),
        Message("Shift+arrows"): Message("Select cells and see their sum"),
        Message("Alt+arrows"): Message(
            "Swap with the next cell, as dragging does (Check and Puzzles)"
        ),
        Message("Space, on a card"): Message("Put the card in the selected cell"),
    },
}


def _heading(text: str) -> str:
    return f"<h2>{text}</h2>"


def _key_rows(title: object, keys: Iterable[tuple[object, object]]) -> str:
    return f'<tr><td colspan="2"><h3>{title}</h3></td></tr>' + "".join(
        f"<tr><td><b>{escape(str(key))}</b></td><td>{escape(str(use))}</td></tr>"
        for key, use in keys
    )


def keys_and_rules(window: QMainWindow) -> str:
    native = QKeySequence.SequenceFormat.NativeText
    commands = [(a.shortcut().toString(native), a.iconText()) for a in window.actions()]
    parts = [
        _heading(tr("The rules")),
        *(f"<p>{rule}</p>" for rule in _RULES),
        _heading(tr("Keys")),
        '<table cellpadding="3">',
        *(_key_rows(title, keys.items()) for title, keys in _KEYS.items()),
        _key_rows(tr("Commands"), commands),
        "</table>",
        _heading(tr("The methods")),
    ]
    for method in METHODS.values():
        title = tr("<b>{name}</b>, for {orders}", name=method.name, orders=method.orders)
        parts.append(f"<p>{title}</p><ul><li>{'<li>'.join(map(str, method.rules))}</ul>")
    return "".join(parts)


def show_about(window: QMainWindow) -> None:
    box = QMessageBox(window)
    box.setWindowTitle(tr("About Magic Squares"))
    box.setIconPixmap(window.windowIcon().pixmap(72))
    box.setText(f"<h3>Magic Squares {__version__}</h3>")
    paragraphs = [
        tr("Show, explore and teach magic squares."),
        tr(
            "Free software under the MIT licence. "
            "It uses Qt {version} and PySide6 under the LGPL, version 3.",
            version=qVersion(),
        ),
        # Translators: say here who made your translation.
        tr(
            "The Spanish and Chinese are model-translated, "
            "and have not been reviewed by native speakers."
        ),
    ]
    box.setInformativeText("\n\n".join(paragraphs))
    open_once(box)
