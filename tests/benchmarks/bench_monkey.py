"""10,000 random actions, failing on any exception or Qt warning, with memory along the way."""

import gc
import os
import sys
import tempfile
import traceback
from pathlib import Path

from PySide6.QtCore import qInstallMessageHandler
from PySide6.QtWidgets import QApplication

from magicgui.gui import app
from tests.gui.monkey import Monkey


def megabytes():
    gc.collect()
    return int(Path("/proc/self/status").read_text().split("VmRSS:")[1].split()[0]) // 1024


def main(seed=1, actions=10_000):
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    app.prepare(QApplication([]))
    problems = []
    sys.excepthook = lambda *error: problems.append("".join(traceback.format_exception(*error)))
    qInstallMessageHandler(
        lambda _, __, text: text.startswith("This plugin does not support") or problems.append(text)
    )
    with tempfile.TemporaryDirectory() as folder:
        monkey = Monkey(Path(folder), seed)
        for done in range(1, actions + 1):
            try:
                monkey.act()
            except Exception:
                problems.append(traceback.format_exc())
            if problems:
                break
            if done % 1000 == 0:
                widgets = len(QApplication.allWidgets())
                print(f"{done:6} actions  {megabytes()} MB  {widgets} widgets", flush=True)
        monkey.close()
    print(*problems, f"{done} actions, {len(problems)} problems", sep="\n")
    return bool(problems)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
