"""Putting a language to use in Qt: the system's choice, Qt's own words, and a font to write it."""

import sys
from itertools import filterfalse

from PySide6.QtCore import QLibraryInfo, QLocale, Qt, QTranslator
from PySide6.QtGui import QFont, QFontMetrics
from PySide6.QtWidgets import QApplication

from magicgui.core.errors import InputError, quoted
from magicgui.core.language import ENGLISH, Language, set_language
from magicgui.core.text import tr
from magicgui.formats.languages import language_codes, load_language, matching_code

SYSTEM = "system"


def language_for(choice: str) -> Language:
    """The language with this code, or the `SYSTEM`'s. An InputError if no font can write it."""
    if choice == SYSTEM:
        codes = map(matching_code, QLocale.system().uiLanguages())
        choice = next(filter(None, codes), ENGLISH.code)
    language = load_language(choice)
    if not can_write(language.name):
        problem = tr("No font on this computer can write {text}.", text=_readable_name(language))
        raise InputError(_with_cure(problem))
    # Spain writes 1,25 and Mexico 1.25. A system with no locale leaves it to the language.
    system = QLocale.system()
    mark = "," if system.decimalPoint() == "," else "."
    if system.language() == QLocale.Language.C or mark == language.decimal_mark:
        return language
    return language._replace(decimal_mark=mark, thousands_mark=system.groupSeparator())


def font_warning(*texts: str) -> str:
    """What to say of a user's own words, such as a title, if they would be printed as boxes."""
    for text in filterfalse(can_write, texts):
        return _with_cure(tr("No font on this computer can write {text}.", text=quoted(text)))
    return ""


def _with_cure(problem: str) -> str:
    if sys.platform != "linux":
        return tr("{problem} Add that language in the system’s settings.", problem=problem)
    return tr(
        "{problem} Install one, such as Noto (fonts-noto-cjk for Chinese), and start again.",
        problem=problem,
    )


def can_write(text: str) -> bool:
    letters = {char for char in text if char.isalpha() and not char.isascii()}
    return all(QFontMetrics(QFont()).inFontUcs4(ord(letter)) for letter in letters)


def language_names() -> dict[str, str]:
    """The name of each, by its code. This reads every catalogue."""
    names = {}
    for code in language_codes():
        try:
            names[code] = _readable_name(load_language(code))
        except InputError:  # Choosing it says what is wrong with its file.
            names[code] = code
    return names


def _readable_name(language: Language) -> str:
    """Its own name, or its English name where that would be boxes."""
    if can_write(language.name):
        return language.name
    return QLocale.languageToString(QLocale(language.code).language())


def use_language(language: Language) -> None:
    """For all that is made from now on, Qt's own dialogs included."""
    set_language(language)
    system = QLocale.system()  # The calendar follows this: its months, and its first weekday.
    is_systems = (matching_code(system.name()) or ENGLISH.code) == language.code
    QLocale.setDefault(system if is_systems else QLocale(language.code))
    app = QApplication.instance()
    for earlier in app.findChildren(QTranslator) if app else ():
        QApplication.removeTranslator(earlier)
        earlier.setParent(None)
    if language.code != ENGLISH.code:
        translator = QTranslator(app)
        folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        if translator.load(QLocale(language.code), "qtbase", "_", folder):
            QApplication.installTranslator(translator)
        # Qt would mirror the window for Arabic, and "up and to the right" must stay true.
        QApplication.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
