"""Every way to install, for real. Run by `python3 packaging/bootstrap.py installs`."""

import os
import subprocess
import sys
import tarfile
import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from magicgui import __version__

ROOT = Path(__file__).parents[2]
SCRIPTS = "Scripts" if sys.platform == "win32" else "bin"
OPEN_THE_WINDOW = """
import json, sys
from magicgui.gui.startup.qt_check import start_qt
application = start_qt(window=True)
from magicgui.gui.startup import app
from magicgui.formats import assets
from magicgui.gui.window import main_window as window
app.prepare(application)
shown = window.MainWindow(None)
shown.show()
shown.stack.show_tab("check")
application.processEvents()
assert not application.windowIcon().pixmap(32).isNull()
gallery = assets.asset("gallery.json")
assert gallery.is_relative_to(sys.prefix), gallery
print(json.loads(gallery.read_bytes())[0]["name"])
shown.close()
"""


def output(*command, **options):
    return subprocess.check_output(command, text=True, timeout=900, **options)


@pytest.fixture(scope="module")
def sources(tmp_path_factory):
    """The wheel is built from the sdist, so it shows that the sdist is whole."""
    folder = tmp_path_factory.mktemp("built")
    output(sys.executable, "-P", "-m", "build", "--outdir", folder, ROOT)
    wheel, sdist = next(folder.glob("*.whl")), next(folder.glob("*.tar.gz"))
    return {"wheel": wheel, "sdist": sdist, "git": f"git+{ROOT.as_uri()}"}


def with_pip(source, folder):
    output(sys.executable, "-m", "venv", folder / "env")
    scripts = folder / "env" / SCRIPTS
    output(scripts / "pip", "install", "--quiet", "--no-compile", source)
    return scripts, scripts


def with_pipx(source, folder):
    places = {"PIPX_HOME": "pipx", "PIPX_BIN_DIR": "commands", "PIPX_MAN_DIR": "man"}
    env = os.environ | {name: str(folder / place) for name, place in places.items()}
    output(sys.executable, "-m", "pipx", "install", source, env=env)
    return folder / "commands", folder / "pipx" / "venvs" / "magic-squares-gui" / SCRIPTS


def with_uv(source, folder):
    env = os.environ | {"UV_TOOL_DIR": f"{folder}/uv", "UV_TOOL_BIN_DIR": f"{folder}/commands"}
    python = ["--python", sys.executable]
    output(sys.executable, "-m", "uv", "tool", "install", *python, source, env=env)
    return folder / "commands", folder / "uv" / "magic-squares-gui" / SCRIPTS


@pytest.mark.parametrize("install", [with_pip, with_pipx, with_uv])
@pytest.mark.parametrize("source", ["wheel", "sdist", "git"])
def test_it_installs_and_runs_outside_the_checkout(sources, source, install):
    with TemporaryDirectory() as folder:  # pytest would keep its own, and these are large.
        commands, scripts = install(sources[source], Path(folder).resolve())
        grid = "4 8 2\n4 5 7\n6 1 6\n"
        assert output(commands / "magic-squares", "cost", input=grid, cwd=folder) == "4\n"
        assert __version__ in output(commands / "magic-squares-gui", "--version", cwd=folder)
        assert output(scripts / "python", "-c", OPEN_THE_WINDOW, cwd=folder) == "Lo Shu\n"


def test_the_wheel_holds_the_package_and_nothing_else(sources):
    with zipfile.ZipFile(sources["wheel"]) as wheel:
        names = wheel.namelist()
    assert {"magicgui/py.typed", "magicgui/docs/marking.md"} <= {*names}
    tops = {name.split("/")[0] for name in names}
    assert tops == {"magicgui", f"magic_squares_gui-{__version__}.dist-info"}


def test_the_sdist_holds_no_environment_or_bundle(sources):
    with tarfile.open(sources["sdist"]) as sdist:
        tops = {name.split("/")[1] for name in sdist.getnames()}
    assert {"magicgui", "resources", "packaging", "tests", "LICENSE"} <= tops
    assert not any(top.startswith((".venv", "build", "dist")) for top in tops)
