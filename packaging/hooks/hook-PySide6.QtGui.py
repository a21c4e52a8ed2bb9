"""Take only the Qt plugins that we use. The rest would bring QML, networking and GTK with them."""

from pathlib import Path

from PyInstaller.utils.hooks.qt import add_qt6_dependencies

_USED = {
    "platforms": ("xcb", "wayland", "offscreen", "windows", "cocoa"),
    "iconengines": ("svg",),
    "imageformats": ("svg",),
    "platforminputcontexts": ("compose", "ibus"),
    "platformthemes": ("xdgdesktopportal",),
    "wayland-decoration-client": ("adwaita", "bradient"),
    "wayland-shell-integration": ("xdg-shell",),
}


def _is_used(file: Path) -> bool:
    if "plugins" not in file.parts[-3:-2]:
        return True
    return any(word in file.name for word in _USED.get(file.parent.name, ()))


hiddenimports, _offered, datas = add_qt6_dependencies(__file__)
binaries = [(source, folder) for source, folder in _offered if _is_used(Path(source))]
