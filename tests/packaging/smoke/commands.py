"""The bundle's command line, on any system."""

import json
import subprocess
import sys

import pytest
from PIL import Image
from pypdf import PdfReader

from magicgui import __version__
from magicgui.cli.commands import COMMANDS
from tests.packaging.smoke.common import COSTS, ORDER_5, as_a_user, as_text


@pytest.fixture
def command(program, home):
    def run(*arguments, stdin="", note="", **changes):
        user = as_a_user(home) | changes
        result = subprocess.run(
            [program, *arguments], input=stdin, capture_output=True, timeout=180, **user
        )
        assert result.returncode == 0, result.stderr
        assert result.stderr.startswith(note) if note else result.stderr == ""
        return result.stdout

    return run


def _top(program):
    """The folder that was unpacked. On a Mac, the program lies deep inside it."""
    return next(folder for folder in program.resolve().parents if any(folder.glob("licenses")))


def test_every_command_is_there(command):
    for name in COMMANDS:
        assert f"magic-squares {name}" in command(name, "--help")


@COSTS
def test_the_command_proves_a_cost(command, grid, cost):
    answer = json.loads(command("cost", "--json", "--time-limit", "150", stdin=as_text(grid)))
    assert (answer["cost"], answer["proven"]) == (cost, True)


def test_the_search_comes_compiled(command, home):
    user = {"env": as_a_user(home)["env"] | {"NUMBA_DEBUG_CACHE": "1"}}
    said = command("cost", stdin=as_text(ORDER_5), **user)
    assert (said.count("data loaded"), said.count("saved")) == (2, 0)


def test_it_writes_a_web_page(command, home):
    command("worksheet", "--order", "3", "--level", "easy", "--count", "2", "-o", "sheet.html")
    assert "function nextHint" in (home / "sheet.html").read_text("utf-8")


def test_it_writes_a_worksheet(command, home):
    command("worksheet", "--order", "4", "--level", "easy", "--count", "6", "-o", "sheet.pdf")
    sheet, key = PdfReader(home / "sheet.pdf").pages
    assert "Magic squares" in " ".join(sheet.extract_text().split())
    assert "16" in key.extract_text()


def test_workbooks_and_pictures_are_bundled_too(command, home):
    for ending, signature in {"xlsx": b"PK", "png": b"PNG", "svg": b"<svg"}.items():
        command("build", "4", "-o", f"square.{ending}")
        assert signature in (home / f"square.{ending}").read_bytes()[:300]
    assert command("check", "square.xlsx", note="Read as 4").startswith("normal")


def test_it_writes_the_steps_as_a_gif(command, home):
    command("build", "3", "--steps", "-o", "steps.gif")
    with Image.open(home / "steps.gif") as gif:
        assert gif.n_frames >= 9


def test_it_speaks_spanish_and_so_do_qts_dialogs(command, program):
    square = command("build", "3")
    assert "suma 15" in command("check", "--lang", "es", stdin=square)
    assert any(_top(program).rglob("qtbase_es.qm"))


def test_its_listings_run(command):
    listing = command("code", "siamese", "--language", "python")
    printed = subprocess.check_output([sys.executable, "-c", listing], input="3", text=True)
    assert printed == "8 1 6\n3 5 7\n4 9 2\n"


def test_it_has_its_version_and_its_notices(command, program):
    assert command("--version") == f"magic-squares {__version__}\n"
    licenses = _top(program) / "licenses"
    assert "LESSER GENERAL PUBLIC LICENSE" in (licenses / "LGPL-3.0.txt").read_text("utf-8")
    assert "HarfBuzz" in (licenses / "Qt-third-party.txt").read_text("utf-8")
    assert "see rust/calamine.txt" in (licenses / "NOTICE.txt").read_text("utf-8")
    wheels = "numpy numba llvmlite python_calamine xlsxwriter pillow pygments"
    for name in ["python", *wheels.split()]:
        assert any((licenses / name).glob("LICENSE*"))
