"""For benchmarks: how long the window goes without a turn of its event loop."""

import time
from itertools import pairwise

from PySide6.QtCore import QTimer


class StallWatch:
    def __init__(self, user):
        self.user, self.beats = user, []
        self.heart = QTimer(interval=1)
        self.heart.timeout.connect(lambda: self.beats.append(time.perf_counter()))
        self.heart.start()

    def longest(self, *actions):
        """In milliseconds, during these keys or calls and the work that they start."""
        user, beats = self.user, self.beats
        beats[:] = [time.perf_counter()]
        for action in actions:
            action() if callable(action) else user.press(action)
            user.wait()
            user.wait(lambda seen=len(beats): len(beats) > seen + 5)  # noqa: B008
        return 1000 * max(later - earlier for earlier, later in pairwise(beats))
