"""The project's own virtual environment: made once, and brought up to date when it must be."""

import json
import shutil
import sys
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib.util import find_spec
from pathlib import Path

from system import SetupError, provide_packages, say, succeeds, venv_packages

ROOT = Path(__file__).resolve().parents[1]
_STAMP = "bootstrap.json"  # What is installed. It is empty while that is changing.
_LOCK = ROOT / "requirements.lock"
_COMPILE = "from magicgui.core.nearest.search.threads import compile_now; compile_now()"


def prepared(*extras: str, name: str = ".venv") -> Path:
    """The Python of an environment that has the project, and these extras of it."""
    with _one_at_a_time():
        folder = ROOT / name
        if (folder / "pyvenv.cfg").exists() and not (folder / _STAMP).exists():
            folder = ROOT / f"{name}-bootstrap"  # Someone else made that one, so it is not ours.
        python = folder / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
        _bring_up_to_date(folder, python, set(extras))
        return python


def _bring_up_to_date(folder: Path, python: Path, extras: set[str]) -> None:
    stamp = folder / _STAMP
    # An environment works only where it was made, and with the Python that made it.
    origin = [str(folder), sys.base_prefix, *sys.version_info[:2]]
    recipe = zlib.crc32((ROOT / "pyproject.toml").read_bytes() + _LOCK.read_bytes())
    try:
        had = json.loads(stamp.read_text())
    except (OSError, ValueError):
        had = {}
    if had.get("origin") != origin or not python.exists():
        had = {"origin": origin, "recipe": None, "extras": []}
        _create(folder)
    elif had["recipe"] == recipe and extras <= set(had["extras"]):
        return
    wanted = sorted(extras | set(had["extras"]))
    stamp.write_text("")
    say(f"Installing the Python packages in {folder}. The next start will be quick.")
    project = f"{ROOT}[{','.join(wanted)}]" if wanted else str(ROOT)
    options = ["--quiet", "--disable-pip-version-check", "--no-input", "--prefer-binary"]
    if not succeeds(*_pip(python), "install", *options, "-c", _LOCK, "--editable", project):
        if had["recipe"] is not None:
            stamp.write_text(json.dumps(had))  # Offline, what worked before still works.
        raise SetupError("pip failed, for the reason above. Is this computer online?")
    say("Compiling the forming-cost search, so that no class has to wait for it.")
    succeeds(python, "-P", "-c", _COMPILE)  # If not, the first search tries again.
    stamp.write_text(json.dumps({"origin": origin, "recipe": recipe, "extras": wanted}))


def _create(folder: Path) -> None:
    provide_packages(*venv_packages())
    say(f"Making {folder}.")
    base = Path(sys.executable).resolve()  # Its link may be in the very folder that is remade.
    folder.mkdir(exist_ok=True)
    (folder / _STAMP).write_text("")
    for entry in folder.iterdir():
        if entry.is_dir() and not entry.is_symlink():
            shutil.rmtree(entry)
        elif entry.name != _STAMP:
            entry.unlink()
    borrowed = ["--without-pip"] if find_spec("pip") and not find_spec("ensurepip") else []
    if not succeeds(base, "-m", "venv", *borrowed, folder):
        raise SetupError("This Python cannot make a virtual environment, for the reason above.")


def _pip(python: Path) -> list[str | Path]:
    if any(python.parent.glob("pip*")):
        return [python, "-P", "-m", "pip"]
    return [Path(sys.executable).resolve(), "-P", "-m", "pip", "--python", python]


@contextmanager
def _one_at_a_time() -> Iterator[None]:
    """Both ends of `run build 3 | run check` start at once, and only one may install."""
    with Path(__file__).open() as file:
        if sys.platform != "win32":
            import fcntl

            with suppress(OSError):  # Some network folders have no locks.
                fcntl.flock(file, fcntl.LOCK_EX)
        yield
