"""The set-up script, on a tiny project that installs with no network."""

import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]

BACKEND = """
import os, pathlib, signal, zipfile

def build_editable(folder, config_settings=None, metadata_directory=None):
    if os.getenv("FAIL"):
        raise RuntimeError("no network")
    if os.getenv("INTERRUPT"):
        os.killpg(0, signal.SIGKILL)
    name = "tiny-1-py3-none-any.whl"
    with zipfile.ZipFile(pathlib.Path(folder, name), "w") as wheel:
        wheel.writestr("tiny.pth", os.getcwd())
        about = "Metadata-Version: 2.1\\nName: tiny\\nVersion: 1\\nProvides-Extra: dev"
        wheel.writestr("tiny-1.dist-info/METADATA", about)
        wheel.writestr("tiny-1.dist-info/WHEEL", "Wheel-Version: 1.0\\nRoot-Is-Purelib: true")
        wheel.writestr("tiny-1.dist-info/RECORD", "")
    return name
"""
PROGRAM = """
import os, sys
print(sys.argv[1:], sys.stdin.read(), os.path.basename(os.getcwd()), os.path.basename(sys.prefix))
sys.exit(7)
"""
PYPROJECT = '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n'
EXPECTED = (7, "['cost', 'a b', '--help'] 4 8 2 elsewhere .venv\n")


def lay_out(folder):
    project = folder / "my project"
    shutil.copytree(ROOT / "packaging", project / "packaging")
    shutil.copytree(
        ROOT / "magicgui", project / "magicgui", ignore=shutil.ignore_patterns("__pycache__")
    )
    (project / "requirements.lock").touch()
    (project / "magicgui" / "__main__.py").write_text(PROGRAM)
    (project / "backend.py").write_text(BACKEND)
    (project / "pyproject.toml").write_text(PYPROJECT)
    (folder / "elsewhere").mkdir()
    (folder / "elsewhere" / "magicgui.py").write_text("raise SystemExit('the wrong one')")
    (folder / "sitecustomize.py").write_text("import sys; sys.modules['ensurepip'] = None")
    (folder / "grid.txt").write_text("4 8 2")
    return project


def start(project, **variables):
    # As on Debian, a new environment borrows pip. Installing its own would take seconds.
    borrowing = os.pathsep.join([str(project.parent), sysconfig.get_path("purelib")])
    with (project.parent / "grid.txt").open() as grid:
        return subprocess.Popen(
            [sys.executable, project / "packaging/bootstrap.py", "run", "cost", "a b", "--help"],
            cwd=project.parent / "elsewhere",
            env=os.environ | {"PIP_NO_INDEX": "1", "PYTHONPATH": borrowing} | variables,
            stdin=grid,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            start_new_session=True,
        )


def finish(process):
    output, chatter = process.communicate(timeout=240)
    return (process.returncode, output), chatter


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    project = lay_out(tmp_path_factory.mktemp("bootstrap"))
    outcome, chatter = finish(start(project))
    assert outcome == EXPECTED
    assert "Installing" in chatter
    return project


def change_the_recipe(project, file="pyproject.toml"):
    with (project / file).open("a") as file:
        file.write("# changed\n")


def test_the_second_call_passes_everything_on_and_says_nothing(project):
    assert finish(start(project)) == (EXPECTED, "")


def test_a_changed_recipe_is_installed_in_place_and_a_failure_is_tried_again(project):
    change_the_recipe(project, "requirements.lock")
    outcome, chatter = finish(start(project, FAIL="1"))
    assert outcome == (2, "")
    assert chatter.splitlines()[-1].startswith("bootstrap: pip failed")
    outcome, chatter = finish(start(project))
    assert outcome == EXPECTED
    assert "Installing" in chatter
    assert "Making" not in chatter


@pytest.mark.skipif(sys.platform == "win32", reason="No process groups, and no lock")
def test_after_an_interruption_two_calls_at_once_start_afresh_once(project):
    change_the_recipe(project)
    assert finish(start(project, INTERRUPT="1"))[0] == (-9, "")
    (project / ".venv" / "half-written").touch()
    outcomes, chatter = zip(*map(finish, [start(project), start(project)]), strict=True)
    assert outcomes == (EXPECTED, EXPECTED)
    assert "".join(chatter).count("Making") == 1
    assert not (project / ".venv" / "half-written").exists()


def test_an_environment_that_someone_else_made_is_left_alone(tmp_path):
    project = lay_out(tmp_path)
    theirs = project / ".venv"
    theirs.mkdir()
    (theirs / "pyvenv.cfg").touch()
    (status, output), _ = finish(start(project, PYTHONPATH=""))  # with a pip of its own
    assert (status, output.split()[-1]) == (7, ".venv-bootstrap")
    assert list(theirs.iterdir()) == [theirs / "pyvenv.cfg"]


@pytest.mark.parametrize("arguments", [[], ["rnu"], ["bench", "nothing"]])
def test_a_wrong_command_lists_the_right_ones(arguments):
    command = [sys.executable, ROOT / "packaging" / "bootstrap.py", *arguments]
    result = subprocess.run(command, capture_output=True, text=True)
    assert (result.returncode, result.stdout) == (2, "")
    assert ("puzzles" if "bench" in arguments else "run [ARGUMENTS]") in result.stderr
