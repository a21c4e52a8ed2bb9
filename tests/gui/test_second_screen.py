import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from magicgui.core.errors import unwatched
from magicgui.core.explain import Frame
from magicgui.gui.kit.results import AtOnce
from magicgui.gui.tabs.slide_frames import first_frame
from tests.xvfb import xvfb


@pytest.mark.skipif(not all(map(shutil.which, ("Xvfb", "xrandr"))), reason="needs Xvfb and xrandr")
def test_slides_go_to_the_projector_and_unplugging_it_loses_nothing():
    with xvfb("-screen", 0, "2304x800x24", "-noreset") as display:
        run = subprocess.run(
            [sys.executable, "-m", "tests.gui.two_screens"],
            cwd=Path(__file__).parents[2],
            env=os.environ | {"DISPLAY": display, "QT_QPA_PLATFORM": "xcb"},
            capture_output=True,
            text=True,
            check=False,
        )
    assert (run.stdout, "Traceback" in run.stderr) == ("given\n", False), run.stderr


def seen(frame):
    cells = frame.scene and frame.scene.grid.tolist()
    return frame.say(frame.question), frame.say(frame.sentence), cells


@pytest.mark.parametrize("title", ["negatives and decimals", "algebra and a proof", "and a search"])
def test_the_next_frame_is_what_the_next_press_shows(user, title):
    user.menu("File", "Example lessons", title)
    user.wait()
    user.present()
    presses = 0
    while coming := user.window.second_screen.coming():
        promised = coming if isinstance(coming, Frame) else first_frame(coming, AtOnce(unwatched))
        user.press("PgDown")
        user.settle()
        assert seen(user.tab.frame) == seen(promised), presses
        presses += 1
    user.press("PgDown")
    assert (presses > 20, "That was the last slide." in user.words()) == (True, True)
