"""Gather the licences of whatever the bundle really holds."""

import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator, Sequence
from importlib import metadata
from pathlib import Path
from string import Template

from contents import ROOT, is_system_library

_TEXTS = Path(__file__).with_name("licenses")  # those that their own wheels leave out
_NOTICE = re.compile(r"(?i)(^|/)(licen[cs]e|copying|notice)|\.(cdx|cyclonedx)\.json$")
_WITHOUT_TEXT = {"pyside6_essentials", "shiboken6"}


def write(folder: Path, sources: Sequence[str]) -> None:
    """Fill `folder`, given the path of every file that was bundled."""
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(_TEXTS, folder)
    _copy(ROOT / "LICENSE", folder / "magic-squares" / "LICENSE")
    _copy(_python_licence(), folder / "python" / "LICENSE.txt")
    parts = [f"python {platform.python_version()}"]
    parts += _add_wheels(folder, sources)
    parts += _add_system_libraries(folder, sources)
    index = folder / "NOTICE.txt"
    listing = "\n".join(f"  {part}" for part in sorted(parts))
    qt = metadata.version("PySide6-Essentials")
    index.write_text(Template(index.read_text()).substitute(parts=listing, qt=qt))


def _python_licence() -> Path:
    beside_library = Path(sysconfig.get_path("stdlib"), "LICENSE.txt")
    return beside_library if beside_library.exists() else Path(sys.base_prefix, "LICENSE.txt")


def _add_wheels(folder: Path, sources: Sequence[str]) -> Iterator[str]:
    bundled = set(map(Path, sources))
    for wheel in metadata.distributions():
        name, files = wheel.name.lower().replace("-", "_"), wheel.files or []
        # PyInstaller's own launcher is the program, though it is in no list of files.
        if name != "pyinstaller" and bundled.isdisjoint(Path(file.locate()) for file in files):
            continue
        texts = [
            file for file in files if ".dist-info" in file.parts[0] and _NOTICE.search(str(file))
        ]
        if not texts and name not in _WITHOUT_TEXT:
            raise SystemExit(f"{wheel.name} is bundled, but has no licence file.")
        for text in texts:
            inside = [part for part in text.parts[1:] if part != "licenses"]
            _copy(Path(text.locate()), folder.joinpath(name, *inside))
        yield f"{name} {wheel.version}"


def _add_system_libraries(folder: Path, sources: Sequence[str]) -> Iterator[str]:
    for package in {_debian_package(source) for source in sources if is_system_library(source)}:
        name = package.partition(":")[0]
        _copy(Path("/usr/share/doc", name, "copyright"), folder / name / "copyright")
        query = ["dpkg-query", "--show", "--showformat=${Version}", package]
        yield f"{name} {subprocess.check_output(query, text=True)}"


def _debian_package(library: str) -> str:
    # By its last two names alone, since dpkg may know /usr/lib as /lib, or the other way round.
    pattern = "/".join(["*", *Path(library).parts[-2:]])
    return subprocess.check_output(["dpkg-query", "--search", pattern], text=True).split(": ")[0]


def _copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, target)
