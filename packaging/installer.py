"""Wrap the bundle as a Windows installer, with NSIS, and sign them if there is a way to."""

import os
import shutil
import subprocess
from pathlib import Path

from magicgui import __version__
from magicgui.formats.lesson import LESSON_SUFFIX

_SCRIPT = Path(__file__).with_name("windows") / "installer.nsi"
_SIGNING = "MAGIC_SQUARES_SIGN"  # a command, which signs the file named after it


def find_nsis() -> str:
    # NSIS's own installer does not add it to PATH.
    usual = Path(os.getenv("PROGRAMFILES(X86)", ""), "NSIS")
    if found := shutil.which("makensis") or shutil.which("makensis", path=usual):
        return found
    raise SystemExit("The installer needs NSIS. Run: winget install NSIS.NSIS")


def sign(*files: Path) -> None:
    """Smart App Control checks each library too. One that its maker has signed is left so."""
    if command := os.getenv(_SIGNING):
        for file in files:
            if file.suffix.lower() in (".exe", ".dll", ".pyd") and not _is_signed(file):
                # The command may hold a password, so no error repeats it.
                subprocess.run(f'{command} "{file}"', shell=True)
                if not _is_signed(file):
                    raise SystemExit(f"{_SIGNING} did not sign {file}.")


def _is_signed(file: Path) -> bool:
    import pefile  # PyInstaller brings it, on Windows.

    with pefile.PE(str(file), fast_load=True) as program:
        entry = pefile.DIRECTORY_ENTRY["IMAGE_DIRECTORY_ENTRY_SECURITY"]
        return bool(program.OPTIONAL_HEADER.DATA_DIRECTORY[entry].Size)


def build(bundle: Path, icon: Path, work: Path, output: Path, *, all_users: bool) -> Path:
    contents = sorted(bundle.rglob("*"), reverse=True)  # each folder after what it holds
    removals = work / "removals.nsh"
    removals.write_text("".join(_removal(path, bundle) for path in contents), "utf-8")
    values = {
        "VERSION": __version__,
        "BUNDLE": bundle,
        "ICON": icon,
        "OUTPUT": output,
        "SUFFIX": LESSON_SUFFIX,
        "KILOBYTES": sum(path.stat().st_size for path in contents) // 1024,
        "REMOVALS": removals,
        "ALL_USERS": all_users,
        "SIGN": os.getenv(_SIGNING),
    }
    defines = [f"-D{name}={value}" for name, value in values.items() if value]
    options = ["-V2", "-WX", "-INPUTCHARSET", "UTF8"]
    if subprocess.call([find_nsis(), *options, *defines, _SCRIPT]):
        raise SystemExit("NSIS failed, for the reason above.")
    sign(output)
    return output


def _removal(path: Path, bundle: Path) -> str:
    place = "\\".join(path.relative_to(bundle).parts).replace("$", "$$")
    return f'{"RMDir" if path.is_dir() else "Delete"} "$INSTDIR\\{place}"\n'
