"""The window's longest stall with a lesson of 200 slides, beside one bare repaint of the window."""

import os
import statistics
import sys
import tempfile
import time
from dataclasses import replace
from functools import partial
from itertools import cycle, islice
from pathlib import Path

from PySide6.QtCore import QModelIndex
from PySide6.QtWidgets import QApplication

from magicgui.core.construct import build
from magicgui.core.draft import Draft
from magicgui.core.work.lesson import MAX_SLIDES, Lesson, LessonSlide
from magicgui.core.work.tabs import GridWork
from magicgui.core.work.views import CheckView
from magicgui.formats.assets import asset
from magicgui.formats.lesson import load_lesson, save_lesson
from magicgui.gui.startup import app
from tests.gui.stalls import StallWatch
from tests.gui.user import User


def ordinary():
    """The examples' slides, but for the one that starts a search."""
    lessons = map(load_lesson, sorted(asset("lessons").glob("*.magic")))
    return [
        slide
        for lesson in lessons
        for slide in lesson.slides
        if slide.work.order < 5 or slide.tab != "cost"
    ]


def largest():
    return [LessonSlide("check", GridWork(Draft(build(50))), CheckView())]


def measure(folder, kinds):
    slides = enumerate(islice(cycle(kinds()), MAX_SLIDES))
    lesson = Lesson(tuple(replace(slide, caption=f"Question {n}") for n, slide in slides))
    save_lesson(lesson, path := folder / "long.magic")
    user = User(folder / kinds.__name__, (1920, 1080))
    user.settle()
    watch, window = StallWatch(user), user.window

    def drag():
        window.strip.list.model().moveRow(QModelIndex(), 0, QModelIndex(), MAX_SLIDES)

    def autosave():
        user.wait(lambda: window.autosave.is_idle)

    def repaint():
        start = time.perf_counter()
        window.repaint()
        return 1000 * (time.perf_counter() - start)

    print(f"{kinds.__name__} slides, {path.stat().st_size / 1000:,.0f} kB")
    for name, actions in {
        "open": [partial(window.files.open, path)],
        "drag the first to the end": [drag, autosave],
        "move it 20 places": [*["Ctrl+Shift+PgUp"] * 20, autosave],
        "undo and redo": [*["Ctrl+Z"] * 5, *["Ctrl+Y"] * 5, autosave],
        "save": ["Ctrl+S", autosave],
        "open again": [partial(window.files.open, path)],
    }.items():
        stall, bare = watch.longest(*actions), statistics.median(repaint() for _ in range(5))
        print(f"  {name:30}{stall:4.0f} ms{stall / bare:5.1f}x")
    user.close()


def main():
    if sys.platform == "linux" and "DISPLAY" not in os.environ:
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    app.prepare(QApplication([]))
    print("longest stall (target 100 ms)")
    with tempfile.TemporaryDirectory() as folder:
        for kinds in (ordinary, largest):
            measure(Path(folder), kinds)


if __name__ == "__main__":
    main()
