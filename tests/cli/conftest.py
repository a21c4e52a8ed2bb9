import io

import pytest

from magicgui.cli import main


@pytest.fixture
def run(monkeypatch, capfd, qapp):
    """A command's status, output and errors. Starting Python afresh would be most of the work.

    A command that draws would otherwise make an application of its own, for later tests to find.
    """

    def status_and_outputs(words, *paths, given=""):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(given.encode())))
        try:
            status = main([*words.split(), *map(str, paths)])
        except SystemExit as stop:  # from argparse
            status = stop.code
        return status, *(text.replace("\r\n", "\n") for text in capfd.readouterr())

    return status_and_outputs
