"""Colours and text sizes: light or dark, and each with more contrast for a projector."""

from functools import cache
from string import Template
from typing import NamedTuple

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication, QWidget

from magicgui.core.text import Message
from magicgui.formats.assets import asset
from magicgui.gui.kit.preferences import PREFERENCES

THEMES = {"system": Message("&System"), "light": Message("&Light"), "dark": Message("&Dark")}
TEXT_STEPS = range(-3, 5)


class Colours(NamedTuple):
    page: str
    panel: str
    cell: str
    ink: str
    muted: str
    rule: str
    faint: str  # what is disabled
    accent: str
    on_accent: str
    accent_tint: str
    lit: str
    shade: str
    good: str
    good_tint: str
    bad: str
    bad_tint: str
    move: str


LIGHT = Colours(
    page="#ffffff",
    panel="#f2f4f8",
    cell="#ffffff",
    ink="#171c26",
    muted="#566074",
    rule="#b9c1d0",
    faint="#9aa3b4",
    accent="#1d56c9",
    on_accent="#ffffff",
    accent_tint="#d6e4ff",
    lit="#ffe48a",
    shade="#e4e8f0",
    good="#11683a",
    good_tint="#dcf3e4",
    bad="#b3201b",
    bad_tint="#fde2df",
    move="#d1490a",
)
DARK = Colours(
    page="#15181e",
    panel="#20242d",
    cell="#1c2028",
    ink="#eef1f7",
    muted="#a5aec0",
    rule="#4b5466",
    faint="#667084",
    accent="#84b0ff",
    on_accent="#0c1424",
    accent_tint="#264070",
    lit="#6b5510",
    shade="#333a48",
    good="#74dba0",
    good_tint="#173a28",
    bad="#ff9a90",
    bad_tint="#4f2220",
    move="#ffa257",
)
_STARK_LIGHT = LIGHT._replace(ink="#000000", muted="#454e60", rule="#7d8698")
_STARK_DARK = DARK._replace(cell=DARK.page, ink="#ffffff", muted="#c4cbd9", rule="#8a93a5")


def is_presenting(widget: QWidget) -> bool:
    return bool(widget.window().property("presenting"))


def _is_dark() -> bool:
    return QGuiApplication.palette().window().color().lightness() < 128


def colours(widget: QWidget) -> Colours:
    if is_presenting(widget):
        return _STARK_DARK if _is_dark() else _STARK_LIGHT
    return DARK if _is_dark() else LIGHT


def choose_theme(key: str) -> None:
    """Set the application's palette; `colours` and the style sheet follow it."""
    if key == "system":
        QApplication.setPalette(QPalette())
        # Some desktops announce a dark scheme but supply no palette for it.
        if QGuiApplication.styleHints().colorScheme() != Qt.ColorScheme.Dark:
            return
    tones = LIGHT if key == "light" else DARK
    palette = QPalette(QColor(tones.panel), QColor(tones.panel))
    role = QPalette.ColorRole
    for roles, tone in [
        ((role.WindowText, role.Text, role.ButtonText, role.ToolTipText), tones.ink),
        ((role.Base, role.ToolTipBase), tones.page),
        ((role.Highlight, role.Accent, role.Link), tones.accent),
        ((role.HighlightedText,), tones.on_accent),
        ((role.PlaceholderText,), tones.muted),
    ]:
        for each in roles:
            palette.setColor(each, QColor(tone))
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(tones.faint))
    QApplication.setPalette(palette)


def text_step() -> int:
    """How much larger than usual the user wants the words, in steps of a tenth."""
    return {str(step): step for step in TEXT_STEPS}.get(PREFERENCES.get("text_step", ""), 0)


def style_sheet(window: QSize) -> str:
    """Text grows with the window."""
    scale = min(window.width() / 1024, window.height() / 768)
    control = max(13, min(round(14.4 * scale), 26))
    text = round((control + 1) * 1.1 ** text_step())
    sizes = {
        "control": control,
        "small": control - 1,
        "text": text,
        "title": max(text, round(control * 1.3)),
        "heading": round(text * 1.25),
        "teacher": round(text * 1.6),  # notes, to be read from a step away
        "large": round(control * 2.2),
        "huge": round(text * 3.4),
        "side": control * 21 - 1,  # less a border
    }
    pixels = {f"{name}_px": f"{size}px" for name, size in sizes.items()}
    tones = (DARK if _is_dark() else LIGHT)._asdict()
    return _template().substitute(tones | pixels, assets=asset("").as_posix())


@cache
def _template() -> Template:
    return Template(asset("style.qss").read_text("utf-8"))
