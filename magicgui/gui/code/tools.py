"""The controls above a listing: its language, Copy and Save."""

from pathlib import Path

from PySide6.QtWidgets import QApplication, QWidget

from magicgui.core.explain.figures import Code
from magicgui.core.listings import LANGUAGES
from magicgui.core.listings.listing import Listing
from magicgui.core.text import tr
from magicgui.formats.atomic import replacing
from magicgui.formats.listings import read_listing
from magicgui.gui.kit import widgets as w
from magicgui.gui.kit.dialogs import ask_to_save
from magicgui.gui.kit.feedback import Feedback
from magicgui.gui.kit.preferences import PREFERENCES

_PREFERENCE = "code-language"


def chosen_listing(program: str, bug: str = "", inner: bool = False) -> Listing:
    key = PREFERENCES.get(_PREFERENCE, "python")
    return read_listing(program, key if key in LANGUAGES else "python", bug, inner)


class CodeTools(QWidget):
    def __init__(self, feedback: Feedback) -> None:
        super().__init__()
        self._feedback, self._saving = feedback, feedback.job(self, writes=True)
        names = [(str(language.name), key) for key, language in LANGUAGES.items()]
        self.language = w.chooser(tr("Language"), tr("The language of the listing"), names)
        self.language.activated.connect(
            lambda: PREFERENCES.set(_PREFERENCE, self.language.currentData())
        )
        copy = w.button(tr("Copy"), tr("Copy the whole program"), self._copy)
        save = w.button(tr("Save…"), tr("Save the whole program"), self._ask_to_save)
        self.setLayout(w.row(self.language, copy, save, w.STRETCH))

    def follow(self, code: Code | None) -> None:
        self.setVisible(code is not None)
        if code:
            self._listing = code.listing
            self.language.setCurrentIndex(self.language.findData(code.listing.language))

    def _copy(self) -> None:
        QApplication.clipboard().setText(self._listing.source)
        self._feedback.noted.emit(tr("Copied the whole program."))

    def _ask_to_save(self) -> None:
        listing, language = self._listing, LANGUAGES[self._listing.language]

        def write(path: Path, *_: object) -> None:
            with replacing(path) as file:
                file.write(listing.source.encode())

        title, kinds = tr("Save the program"), {language.suffix: str(language.name)}
        say = self._feedback.noted.emit
        ask_to_save(self, title, listing.file_name, kinds, self._saving, write, say)
