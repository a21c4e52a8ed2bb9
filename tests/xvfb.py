"""A virtual X screen of the test's own."""

import os
import subprocess
from contextlib import contextmanager


@contextmanager
def xvfb(*options):
    """Yields the value for DISPLAY. Xvfb chooses a free number, and tells it once it is ready."""
    reader, writer = os.pipe()
    command = ["Xvfb", "-displayfd", str(writer), "-nolisten", "tcp", "-screen", "0", "1280x800x24"]
    with subprocess.Popen(
        [*command, *map(str, options)], pass_fds=[writer], stderr=subprocess.DEVNULL
    ) as server:
        os.close(writer)
        try:
            with os.fdopen(reader) as told:
                number = int(told.readline())
            yield f":{number}"
        finally:
            server.terminate()
