"""Start-up: the application's look, its last-resort error dialog, and the window."""

import signal
import sys
import traceback
from contextlib import suppress
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication, QMessageBox

from magicgui import __version__
from magicgui.core.errors import InputError
from magicgui.core.language import ENGLISH
from magicgui.core.text import tr
from magicgui.formats.assets import asset
from magicgui.formats.state import SETTINGS_FILE, load_settings
from magicgui.formats.stored import Unusable
from magicgui.gui.kit.dialogs import open_once
from magicgui.gui.kit.language import SYSTEM, language_for, use_language
from magicgui.gui.startup.application import Application
from magicgui.gui.startup.single_window import SingleWindow
from magicgui.gui.window.main_window import MainWindow


def prepare(app: QApplication) -> None:
    app.setApplicationName(tr("Magic Squares"))
    app.setApplicationVersion(__version__)
    app.setDesktopFileName("magic-squares")
    app.setWindowIcon(QIcon(str(asset("icon.svg"))))
    if sys.platform != "linux":  # Native styles take no dark palette or large text.
        app.setStyle("Fusion")
    # The GUI thread takes the GIL many times a frame, and waits this long for a busy worker.
    sys.setswitchinterval(0.0005)


def run(app: QApplication, file: Path | None = None, language: str | None = None) -> int:
    """A `language` holds for this run alone."""
    data = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.GenericDataLocation)
    single = SingleWindow(Path(data, "magic-squares"))
    if (claim := single.claim(file)) == "handed-over":
        if sys.stderr:
            print(tr("Magic Squares is already open, so that window is used."), file=sys.stderr)
        return 0
    state_folder = single.folder if claim == "ours" else None
    problem = start_language(language, state_folder)
    prepare(app)
    window = MainWindow(state_folder)

    def adopt(newest: MainWindow) -> None:
        nonlocal window
        window = newest
        window.replaced.connect(adopt)

    window.replaced.connect(adopt)
    sys.excepthook = lambda *failure: report_failure(window, *failure)
    # Python would not see Ctrl+C until Qt next called it. The state is on disk already.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    window.show()
    if problem:
        window.feedback.warned.emit(problem)
    if file:
        window.files.open(file)
    if isinstance(app, Application):
        app.file_opened.connect(single.asked)
    single.asked.connect(lambda file: come_forward(window, file))
    if claim == "ours":
        single.listen()
    else:
        window.feedback.warned.emit(
            tr("Another window is open but does not answer. This one will not be remembered.")
        )
    status = app.exec()
    single.release()
    return status


def start_language(choice: str | None, state_folder: Path | None) -> str:
    """Use this language, or else the menu's, or else the system's. Says why, if it cannot."""
    if state_folder and not choice:
        with suppress(Unusable):  # The window says so.
            choice = load_settings(state_folder / SETTINGS_FILE).preferences.get("language")
    use_language(ENGLISH)  # in which to say that another has no font
    try:
        use_language(language_for(choice or SYSTEM))
    except InputError as error:
        return str(error)
    return ""


def come_forward(window: MainWindow, file: Path | None) -> None:
    window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
    window.raise_()
    window.activateWindow()
    if file:
        window.files.open(file)


def report_failure(
    window: MainWindow, kind: type[BaseException], error: BaseException, trace: TracebackType | None
) -> None:
    """The last resort, for an error that nobody expected."""
    details = "".join(traceback.format_exception(kind, error, trace))
    if sys.stderr:
        print(details, file=sys.stderr)
    if window.findChild(QMessageBox, "failure"):  # An error in painting would repeat for ever.
        return
    details = f"Magic Squares {__version__}, Python {sys.version}\n\n{details}"
    box = QMessageBox(
        QMessageBox.Icon.Warning, tr("Magic Squares"), tr("Something went wrong."), parent=window
    )
    box.setObjectName("failure")
    box.setInformativeText(tr("Your grids are safe, and you can carry on."))
    box.setDetailedText(details)
    copy = box.addButton(tr("Copy details"), QMessageBox.ButtonRole.ActionRole)
    copy.clicked.connect(lambda: QApplication.clipboard().setText(details))
    box.setDefaultButton(box.addButton(QMessageBox.StandardButton.Close))
    open_once(box)
