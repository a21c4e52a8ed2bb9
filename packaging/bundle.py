"""Build the downloads in dist/: a folder that needs no Python, its archive, and an installer."""

import os
import platform
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

import deb
import icons
import installer
from contents import ROOT

from magicgui import __version__

BUILD, DIST = ROOT / "build", ROOT / "dist"
_SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
_ARCHIVE = f"magic-squares-{__version__}-{_SYSTEM}-{platform.machine().lower()}"


def freeze() -> Path:
    icons.draw(BUILD / "icon.ico", 256)
    icons.draw(BUILD / "icon.icns", 512)
    shutil.rmtree(BUILD / "compiled", ignore_errors=True)
    subprocess.run([sys.executable, ROOT / "packaging/hooks/compiled_search.py", BUILD], check=True)
    places = ["--workpath", str(BUILD), "--distpath", str(DIST)]
    recipe = str(ROOT / "packaging" / "magic-squares.spec")
    options = ["--noconfirm", "--clean", "--log-level", "WARN"]
    subprocess.run([sys.executable, "-m", "PyInstaller", *options, *places, recipe], check=True)
    folder = DIST / "magic-squares"
    shutil.copytree(BUILD / "licenses", folder / "licenses")
    return folder


def slim(folder: Path) -> None:
    """Strip debugging symbols, but not from libraries that a wheel has patched, which it breaks."""
    patterns = ("libpython3*", "lib-dynload/*.so", "libllvmlite.so", "_python_calamine*.so")
    own = [file for pattern in patterns for file in folder.rglob(pattern)]
    subprocess.run(["strip", "--strip-unneeded", *own], check=True)
    for path in folder.rglob("*"):
        if not path.is_symlink():
            path.chmod(0o755 if path.is_dir() or path == folder / "magic-squares" else 0o644)


def archive(folder: Path) -> Path:
    if _SYSTEM == "windows":
        return Path(shutil.make_archive(str(DIST / _ARCHIVE), "zip", DIST, folder.name))
    parts = [DIST / "Magic Squares.app", folder / "licenses"] if _SYSTEM == "macos" else [folder]
    path = DIST / f"{_ARCHIVE}.tar.gz"
    with tarfile.open(path, "w:gz", compresslevel=6) as tar:
        for part in parts:
            tar.add(part, part.name, filter=_without_owner)
    return path


def _without_owner(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = "root"
    return member


def report(path: Path) -> None:
    size = sum(file.lstat().st_size for file in [path, *path.rglob("*")])
    print(f"{size / 1e6:5.0f} MB  {path}", flush=True)


def main() -> None:
    if _SYSTEM == "linux" and not shutil.which("dpkg-deb"):
        raise SystemExit("On Linux, build the bundle on Debian or Ubuntu.")
    if _SYSTEM == "windows":
        installer.find_nsis()  # before the long part
    os.umask(0o022)
    folder = freeze()
    if _SYSTEM == "linux":
        slim(folder)
    elif _SYSTEM == "windows":
        installer.sign(*folder.rglob("*"))
    report(folder)
    report(archive(folder))
    if _SYSTEM == "linux":
        report(deb.build(folder, BUILD / "deb", DIST))
    elif _SYSTEM == "windows":
        for ending, all_users in ("setup", False), ("setup-all-users", True):
            setup = DIST / f"{_ARCHIVE}-{ending}.exe"
            report(installer.build(folder, BUILD / "icon.ico", BUILD, setup, all_users=all_users))


if __name__ == "__main__":
    main()
