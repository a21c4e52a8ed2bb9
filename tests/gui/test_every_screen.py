"""No screen clips a label in any language, and a made-up one shows that all words are marked."""

import os
import re
from gettext import NullTranslations

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import (
    QAbstractButton,
    QCheckBox,
    QComboBox,
    QLabel,
    QLineEdit,
    QMenu,
    QPushButton,
    QScrollArea,
    QTabBar,
    QTextBrowser,
    QToolButton,
    QWidget,
)

from magicgui.core.language import Language
from magicgui.formats.languages import language_codes, load_language
from magicgui.gui.kit.language import use_language
from magicgui.gui.slide.view import PartView
from tests.gui.tour import tour

ACCENTS = str.maketrans("aeiouyAEIOUYcnszgr", "áéíóúýÁÉÍÓÚÝçñšžğř")
NOT_WORDS = re.compile(r"(\{.*?\}|<.*?>|\[\*\]|&.|\n)")
# Key names are Qt's to translate, and the others are names.
SAME_EVERYWHERE = re.compile(
    r"Ctrl\S*|Shift\S*|Alt\S*|Pg\w+|Magic Squares \d\S*|Letter|English|Español"
    r"|(task)?\.txt|NAME\.\w+|<.*?>"
    r"|(?m:^[a-z]+: \d.*)"  # a program's variables
    r"|(fill|arrange)\(cell=.*"  # and its calls
)


class Longer(NullTranslations):
    """Accented, so that plain English stands out, and a third longer."""

    def gettext(self, message):
        parts = NOT_WORDS.split(message)
        parts[::2] = [re.sub("[A-Za-z]+", self._word, part) for part in parts[::2]]
        return "".join(parts)

    def _word(self, match):
        word = match[0].translate(ACCENTS)
        return word + "é" * max(round(len(word) / 3), word.isascii())

    def ngettext(self, one, many, count):
        return self.gettext(one if count == 1 else many)

    def pgettext(self, context, message):
        return self.gettext(message)


PSEUDO = Language("pseudo", "Pseudo", ",", ".", Longer())


def shown(front):
    return [
        widget
        for widget in front.findChildren(QWidget)
        if widget.isVisible() and not isinstance(widget, QToolButton)
    ]


def words_of(front):
    yield front.windowTitle()
    # The calendar's months are Qt's own words.
    menus = [
        menu
        for menu in front.findChildren(QMenu)
        if not menu.parent().objectName().startswith("qt_")
    ]
    yield from (action.text() for menu in menus for action in menu.actions())
    for widget in shown(front):
        yield from (widget.toolTip(), widget.accessibleName())
        if isinstance(widget, QLabel | QAbstractButton):
            yield widget.text()
        elif isinstance(widget, QLineEdit):
            yield widget.placeholderText()
        elif isinstance(widget, QTextBrowser):
            yield widget.toPlainText()
        elif isinstance(widget, QComboBox):
            yield from map(widget.itemText, range(widget.count()))


def english_in(front):
    for text in words_of(front):
        words = re.findall(r"\w+", SAME_EVERYWHERE.sub("", text.replace("&", "")))
        if any(len(word) > 2 and word.isascii() and word[1:].islower() for word in words):
            yield text[:80]


def clipped_in(front):
    if front.width() > 1024 or front.height() > 768:
        yield f"the window is {front.width()}×{front.height()}"
    for widget in shown(front):
        if (
            isinstance(widget, QLabel | QPushButton | QCheckBox)
            and not isinstance(widget, PartView)  # It sizes its own text: see test_slide_text.py.
            and widget.text()
            and not fits(widget)
        ):
            yield widget.text()
        elif isinstance(widget, QTabBar) and widget.sizeHint().width() > widget.width():
            yield "a row of tabs"
        elif isinstance(widget, QComboBox) and not fits(widget):
            yield widget.currentText()
        elif (
            isinstance(widget, QScrollArea) and widget.widget().width() > widget.viewport().width()
        ):
            yield "the side panel"


def fits(widget):
    width_of = widget.fontMetrics().horizontalAdvance
    if widget.mapTo(widget.window(), QPoint(widget.width(), 0)).x() > widget.window().width():
        return False
    if isinstance(widget, QComboBox):
        return width_of(widget.currentText()) + width_of("MM") <= widget.width()
    if isinstance(widget, QPushButton):
        return width_of(widget.text()) + 4 <= widget.width()
    if isinstance(widget, QLabel) and widget.wordWrap():
        return widget.heightForWidth(widget.width()) <= widget.height()
    return widget.sizeHint().width() <= widget.width()


def shared_accelerators(front):
    labels = [widget.text() for widget in shown(front) if isinstance(widget, QLabel)]
    groups = [[action.text() for action in menu.actions()] for menu in front.findChildren(QMenu)]
    bar = front.menuBar().actions() if hasattr(front, "menuBar") else []
    for texts in [*groups, [*labels, *(action.text() for action in bar)]]:
        keys = [QKeySequence.mnemonic(text).toString() for text in texts]
        yield from (t for t, key in zip(texts, keys, strict=True) if key and keys.count(key) > 1)


@pytest.mark.parametrize("code", [*language_codes()[1:], "pseudo"])
def test_every_screen_fits_1024_by_768(start, tmp_path, code):
    """With SCREENS set to a folder, it saves a picture of each there."""
    use_language(PSEUDO if code == "pseudo" else load_language(code))
    user, faults = start(), {}
    for number, (place, front) in enumerate(tour(user, tmp_path)):
        found = [f"clipped: {text}" for text in clipped_in(front)]
        found += [f"shares its key: {text}" for text in shared_accelerators(front)]
        if code == "pseudo":
            found += [f"not marked: {text}" for text in english_in(front)]
        faults = dict.fromkeys(found, place) | faults
        if folder := os.getenv("SCREENS"):
            front.grab().save(f"{folder}/{code}-{number:02}.png")
    assert not faults, "\n".join(f"{place}: {fault}" for fault, place in faults.items())
