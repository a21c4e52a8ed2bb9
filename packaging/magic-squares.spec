# PyInstaller's recipe. bundle.py runs it, after drawing the icon and compiling the search.
import sys
from pathlib import Path

sys.path.insert(0, SPECPATH)

import contents
import macos
import notices
from magicgui import __version__

ROOT = Path(SPECPATH).parent
BUILD = Path(workpath).parent

found = Analysis(
    [str(ROOT / "magicgui" / "__main__.py")],
    pathex=[str(ROOT)],
    datas=[(str(ROOT / name), f"magicgui/{name}") for name in ("resources", "docs")]
    + [(str(BUILD / "compiled"), "compiled")],
    runtime_hooks=[str(Path(SPECPATH, "hooks", "compiled_search.py"))],
    hiddenimports=contents.own_modules(),
    hookspath=[str(Path(SPECPATH, "hooks"))],
    excludes=contents.UNUSED_MODULES,
)
binaries, datas = contents.pruned(found.binaries), contents.pruned(found.datas)
notices.write(BUILD / "licenses", [source for _, source, _ in [*found.pure, *binaries]])

code = PYZ(found.pure)
icon = {"win32": str(BUILD / "icon.ico"), "darwin": str(BUILD / "icon.icns")}.get(sys.platform)


def program(name, console):
    return EXE(code, found.scripts, exclude_binaries=True, name=name, console=console, icon=icon)


programs = [program("magic-squares", console=True)]
if sys.platform != "linux":  # Elsewhere, a program for the command line always opens a console.
    programs.append(program("magic-squares-gui", console=False))
folder = COLLECT(*programs, binaries, datas, name="magic-squares")

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Magic Squares.app",
        icon=icon,
        version=__version__,
        bundle_identifier=macos.IDENTIFIER,
        info_plist=macos.INFO,
    )
