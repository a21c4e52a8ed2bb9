"""Remake docs/pictures/ by using the real window, with keys and clicks."""

import shutil
import time
from pathlib import Path

import numpy as np
from PIL import Image
from playwright.sync_api import sync_playwright
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QPushButton

from magicgui.core.puzzles import Range, Recipe
from magicgui.core.puzzles.sheet import Section, Sheet, sheet_parts
from magicgui.formats.assets import asset
from magicgui.gui.export.web.worksheet import worksheet_page
from magicgui.gui.kit.jobs import Job
from magicgui.gui.startup import app
from magicgui.gui.startup.qt_check import start_qt
from magicgui.gui.window.main_window import MainWindow

FOLDER = Path(__file__).parents[1] / "docs" / "pictures"
_LETTERS = "c−b c+a+b c−a\nc−a+b c c+a−b\nc+a c−a−b c+b"
_RANDOM = "17 21 1 21 12\n13 16 8 25 2\n7 10 15 11 4\n2 1 2 4 25\n5 17 19 6 8"


class Camera:
    def __init__(self) -> None:
        self.window = MainWindow()
        self.window.resize(1024, 680)
        self.window.show()
        QTest.qWaitForWindowActive(self.window)

    def press(self, *chords: str) -> None:
        for chord in chords:
            QTest.keySequence(self.window.focusWidget() or self.window, QKeySequence(chord))
            self._settle()

    def click(self, text: str) -> None:
        buttons = self.window.stack.tab.findChildren(QPushButton)
        QTest.mouseClick(next(b for b in buttons if b.text() == text), Qt.MouseButton.LeftButton)
        self._settle()

    def paste(self, rows: str) -> None:
        QApplication.clipboard().setText(rows)
        self.press("Ctrl+V")

    def shot(self) -> Image.Image:
        image = self.window.grab().toImage().convertToFormat(QImage.Format.Format_RGBA8888)
        size = image.width(), image.height()
        return Image.frombytes("RGBA", size, bytes(image.constBits())).convert("RGB")

    def save(self, name: str) -> None:
        self.shot().save(FOLDER / f"{name}.png", optimize=True)

    def _settle(self) -> None:
        quiet_from = time.monotonic() + 0.2
        while time.monotonic() < quiet_from or any(j.busy for j in self.window.findChildren(Job)):
            QApplication.processEvents()
            time.sleep(0.005)


def film_steps(camera: Camera) -> None:
    camera.click("Code")
    shots = []
    for key in ["Right"] * 11 + ["End"]:
        camera.press(key)
        shots.append(camera.shot())
    camera.click("Code")
    # One palette for all frames, or the background would flicker.
    strip = Image.fromarray(np.vstack([np.asarray(shot) for shot in shots]))
    palette = strip.quantize(method=Image.Quantize.FASTOCTREE)
    frames = [shot.quantize(palette=palette, dither=Image.Dither.NONE) for shot in shots]
    pauses = [1500] * (len(frames) - 1) + [3000]
    frames[0].save(
        FOLDER / "steps.gif", save_all=True, append_images=frames[1:], duration=pauses, loop=0
    )


def picture_web_page() -> None:
    chromium = shutil.which("chromium")
    assert chromium, "This needs chromium on the path."
    sheet = Sheet("Year 5 homework", (Section(Recipe("total-given", numbers=Range(1, 50)), 6),), 1)
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium).new_page()
        page.set_viewport_size({"width": 1024, "height": 680})
        page.set_content(worksheet_page(sheet, sheet_parts(sheet)))
        page.add_style_tag(
            content="#unsaved { display: none }"
        )  # It has no address, so no storage.
        for _ in range(5):
            page.click("#hint")
        page.screenshot(path=FOLDER / "web-page.png")


def main() -> None:
    app.prepare(start_qt(window=False))
    FOLDER.mkdir(exist_ok=True)
    picture_web_page()
    camera = Camera()
    camera.click("Build square")
    camera.save("build")
    film_steps(camera)
    camera.press("Ctrl+2")
    camera.save("cost")
    for button in ("Where do the eight come from?", "Backtracking", "Skip ahead"):
        camera.click(button)
    camera.press(*["PgDown"] * 7)
    camera.save("backtracking")
    camera.paste(_RANDOM)
    camera.paste(_RANDOM)  # The first search's plot is mostly of compiling.
    camera.save("proof")
    camera.press("Ctrl+3")
    camera.paste(_LETTERS)
    camera.save("check")
    camera.press("Ctrl+Z", "Ctrl+T", "F5")
    camera.window.showNormal()
    camera.window.resize(1024, 768)
    camera.press("PgDown", "PgDown")
    camera.save("slide")
    camera.press("Ctrl+T", "F5")
    camera.press("Ctrl+3")
    camera.paste("Each line makes 1 1/4\n2/3 ? 1/2\n? 5/12 ?\n? ? ?")
    camera.click("Show how")
    camera.press("F5")
    camera.window.showNormal()
    camera.window.resize(1024, 768)
    camera.press(*["PgDown"] * 5)
    camera.save("working")
    camera.press("F5")
    camera.window.resize(1024, 680)
    camera.press("Ctrl+4")
    camera.click("Hint")
    camera.click("Why?")
    camera.save("puzzle")
    camera.window.resize(1024, 740)
    camera.window.lesson_file.open(asset("lessons/ages-7-9.magic"))
    camera.press("PgDown", "PgUp")  # which gives the small slides time to be painted
    camera.save("lesson")
    camera.window.close()


if __name__ == "__main__":
    main()
