import os
import sys
from pathlib import Path

import pytest
from PySide6.QtGui import QFontDatabase

from magicgui.core.language import ENGLISH
from magicgui.gui.kit import theme
from magicgui.gui.kit.language import use_language
from magicgui.gui.startup import app as start_up
from tests.gui.user import User, breathe


@pytest.fixture(scope="session")
def prepared(qapp):
    # Offscreen on Windows, Qt passes over font collections, and Chinese fonts are collections.
    if sys.platform == "win32":
        for collection in Path(os.environ["QT_QPA_FONTDIR"]).glob("*.ttc"):
            QFontDatabase.addApplicationFont(str(collection))
    start_up.prepare(qapp)
    return qapp


@pytest.fixture
def start(prepared, qtbot, tmp_path):
    """Opens a window. A second call, after the first is closed, is the next start of the app."""
    users = []

    def open_window():
        users.append(User(tmp_path / "state"))
        return users[-1]

    yield open_window
    for user in (user for user in users if user.window):
        user.close()
        user.window.deleteLater()
    breathe()
    theme.choose_theme("system")


@pytest.fixture(autouse=True)
def english_afterwards():
    yield
    use_language(ENGLISH)


@pytest.fixture
def user(start):
    return start()
