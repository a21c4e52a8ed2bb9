"""Start Qt, or say plainly why it cannot start.

On Linux, Qt aborts when it has no display or lacks a library, and blames libxcb-cursor whatever
the cause. So we catch its last message, and find the true cause.
"""

import ctypes
import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from magicgui.core.errors import InputError, quoted
from magicgui.core.language import current_language
from magicgui.core.text import tr
from magicgui.gui.startup import libraries

if TYPE_CHECKING:
    from PySide6.QtWidgets import QApplication


def start_qt(*, window: bool) -> "QApplication":
    """The application object. Without a `window`, it needs no display."""
    application = _application(window)
    if not window:
        from magicgui.gui.kit.language import language_for

        language_for(current_language().code)  # which refuses one that would print as boxes
    return application


def _application(window: bool) -> "QApplication":
    platform = libraries.first_platform() if window else "offscreen"
    try:
        from PySide6.QtCore import QtMsgType, qInstallMessageHandler
        from PySide6.QtWidgets import QApplication

        from magicgui.gui.startup.application import Application
    except ImportError as error:
        raise InputError(_cannot_load(platform, error)) from None
    if isinstance(running := QApplication.instance(), QApplication):
        return running
    if sys.platform != "linux":
        return Application()
    if not window:  # A desktop's own theme plugin, such as GTK's, would still want the display.
        os.environ.update(QT_QPA_PLATFORM="offscreen", QT_QPA_PLATFORMTHEME="generic")

    def explain_fatal(kind: QtMsgType, context: object, message: str) -> None:
        if kind == QtMsgType.QtFatalMsg:
            with suppress(OSError):
                os.write(stderr, f"magic-squares: {_why_not(platform)}\n".encode())
            os._exit(2)  # Qt aborts as soon as this returns.

    with Path(os.devnull).open("wb") as nowhere:
        # The display libraries write complaints of their own straight to standard error.
        stderr = os.dup(2 if sys.__stderr__ else nowhere.fileno())
        os.dup2(nowhere.fileno(), 2)
        qInstallMessageHandler(explain_fatal)
        application = Application()
        qInstallMessageHandler(None)
        os.dup2(stderr, 2)
        os.close(stderr)
    if not libraries.has_font():
        cure = libraries.how_to_install([libraries.FONT])
        raise InputError(tr("This computer has no font to draw numbers with. {cure}", cure=cure))
    return application


def _why_not(platform: str) -> str:
    from PySide6.QtCore import QLibraryInfo

    cure = tr("Start it from a desktop or with ssh -X. The commands in --help need no display.")
    if platform == "xcb" and not os.getenv("DISPLAY"):
        return tr("There is no display for the window: DISPLAY is not set. {cure}", cure=cure)
    plugins = QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath)
    if not os.access(plugin := Path(plugins, "platforms", f"libq{platform}.so"), os.F_OK):
        return tr(
            "Qt has no platform plugin {name}. "
            "Unset QT_QPA_PLATFORM, or install Magic Squares again.",
            name=quoted(platform),
        )
    try:
        ctypes.CDLL(str(plugin))
    except OSError as error:
        return _cannot_load(platform, error)
    display = os.getenv("DISPLAY" if platform == "xcb" else "WAYLAND_DISPLAY") or platform
    return tr(
        "The display {name} is not running, or does not let you in. {cure}",
        name=quoted(display),
        cure=cure,
    )


def _cannot_load(platform: str, error: Exception) -> str:
    """The loader names only the first missing library. One command should install them all."""
    cause = " ".join(str(error).split())
    if isinstance(error, ModuleNotFoundError):
        return tr("Qt is not installed ({cause}). Run: pip install PySide6-Essentials", cause=cause)
    needs = libraries.missing(platform) if sys.platform == "linux" else []
    if needs in ([], [libraries.FONT]):
        return tr("Qt cannot load: {cause}. Install that file again.", cause=cause)
    names = ", ".join(need.name for need in needs)
    return tr("Qt needs {names}. {cure}", names=names, cure=libraries.how_to_install(needs))
