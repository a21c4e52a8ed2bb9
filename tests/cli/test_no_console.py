"""With no console, a failure is shown in a dialog. The installer's smoke test sees the real one."""

import sys

import pytest

from magicgui.cli import no_console


@pytest.fixture
def launch(monkeypatch):
    def run(*words):
        shown = []
        with monkeypatch.context() as patch:
            patch.setattr(no_console, "_show_error", shown.append)
            patch.setattr(sys, "stderr", None)
            patch.setattr(sys, "argv", ["magic-squares-gui", *words])
            return no_console.main(), shown

    return run


@pytest.mark.parametrize(
    ("words", "cause"),
    [(["gone.magic"], "no command or file called"), (["open"], "FILE"), (["--what"], "COMMAND")],
)
def test_an_error_is_shown(launch, words, cause):
    status, (text,) = launch(*words)
    assert (status, cause in text) == (2, True)


def test_so_is_one_that_nobody_expected(launch, monkeypatch):
    monkeypatch.setitem(sys.modules, "magicgui.cli.commands.open", None)
    status, (text,) = launch()
    assert (status, "ModuleNotFoundError" in text.splitlines()[-1]) == (2, True)


def test_a_verdict_is_no_error(launch, tmp_path):
    (tmp_path / "grid.txt").write_text("1 2 3\n4 5 6\n7 8 9\n")
    assert launch("check", str(tmp_path / "grid.txt")) == (1, [])
