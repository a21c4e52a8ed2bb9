"""Start Qt, or say plainly why it cannot start."""

import os
import sys
from typing import TYPE_CHECKING

from magicgui.core.errors import InputError

if TYPE_CHECKING:
    from PySide6.QtWidgets import QApplication


def start_qt(*, window: bool) -> "QApplication":
    """The application object. Without a `window`, it needs no display."""
    if not window and sys.platform == "linux":
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    try:
        from PySide6.QtWidgets import QApplication
    except ImportError as error:
        raise InputError(f"Qt cannot start: {error}") from None
    running = QApplication.instance()
    return running if isinstance(running, QApplication) else QApplication(["magic-squares"])
