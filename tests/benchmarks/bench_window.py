"""How long the window ever stalls, and what a full repaint costs beside a bare QPainter loop."""

import os
import statistics
import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QApplication, QWidget

from magicgui.core.check import check
from magicgui.core.construct import build, steps
from magicgui.core.explain.scene import Scene
from magicgui.gui.board import ink
from magicgui.gui.board.layout import font_size
from magicgui.gui.board.view import Board
from magicgui.gui.startup import app
from tests.gui.stalls import StallWatch
from tests.gui.user import User


class Bare(QWidget):
    """The same numbers in the same places, and nothing else."""

    def __init__(self, board):
        super().__init__()
        self.rows, self.places = board.scene.grid.tolist(), board.places
        self.face = ink.font(font_size(board.scene, self.places.cell))

    def paintEvent(self, event):
        side, x, y = self.places.cell, self.places.origin.x(), self.places.origin.y()
        centre = int(Qt.AlignmentFlag.AlignCenter)
        with QPainter(self) as painter:
            painter.setFont(self.face)
            for r, row in enumerate(self.rows):
                for c, value in enumerate(row):
                    painter.drawText(
                        QRectF(x + c * side, y + r * side, side, side), centre, str(value)
                    )


def repaint():
    square = build(30)
    scene = Scene(square, check(square), colouring="colours")
    board = Board("", replace(scene, step=list(steps(30))[-1]))
    board.resize(1920, 1080)
    board.show()
    QApplication.processEvents()
    bare = Bare(board)
    bare.resize(1920, 1080)
    bare.show()
    QApplication.processEvents()

    def seconds(widget):
        start = time.perf_counter()
        widget.grab()
        return time.perf_counter() - start

    pairs = [(seconds(board), seconds(bare)) for _ in range(60)]
    ours, plain = map(statistics.median, zip(*pairs, strict=True))
    print(f"30x30 repaint {ours * 1000:.1f} ms: {ours / plain:.2f}x a bare loop (target 2x)")


def stalls(folder):
    user = User(folder / "state", (1920, 1080))
    watch = StallWatch(user)

    def measure(name, *actions):
        print(f"  {name:44}{watch.longest(*actions):4.0f} ms")

    def click(name):
        return lambda: user.click(name)

    def view(name):
        return lambda: user.choose("View", name)

    print("longest stall (target 100 ms)")
    for order in (9999, 9998, 10_000):
        measure(f"build {order}", lambda order=order: user.build(order))
    measure("scroll", *["PgDown"] * 10, "Ctrl+End", "Ctrl+Home")
    measure("select all, copy", "Ctrl+A", "Ctrl+C", "Esc")
    measure("zoom out and in", *["Ctrl+-"] * 8, "Ctrl+0", *["Ctrl+="] * 16)
    changes = map(click, ("Change…", "Turn", "Complement", "Another"))
    measure("turn, complement, another, undo", *changes, "Ctrl+Z")
    measure("odd and even, colour map", view("Odd and even"), view("Colour map"), view("Numbers"))
    measure("order 50: steps and path", lambda: user.build(50), "Left", "Left", view("Path"))
    measure("first look at each tab", "Ctrl+2", "Ctrl+3", "Ctrl+4", "Ctrl+1")
    measure("presenter mode", "F5", "F5")
    measure("order 2000 sent to Check", view("Numbers"), lambda: user.build(2000), "Shift+F3")
    measure("edit it", "7", "Return", "Del", "Ctrl+Z")
    user.press("Ctrl+2")
    began = time.perf_counter()
    measure("the first proof, at order 5", lambda: user.fill("Order", "5\n"))
    print(f"    which took {time.perf_counter() - began:.2f} s (target 2)")
    for order in (4, 5, 10):
        measure(
            f"forming cost at order {order}", lambda order=order: user.fill("Order", f"{order}\n")
        )
    user.window.close()


def main():
    if sys.platform == "linux" and "DISPLAY" not in os.environ:
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    app.prepare(QApplication([]))
    repaint()
    with tempfile.TemporaryDirectory() as folder:
        stalls(Path(folder))


if __name__ == "__main__":
    main()
