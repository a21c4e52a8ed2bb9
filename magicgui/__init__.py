"""Show, explore and teach magic squares. Everything below this module is internal."""

from importlib import import_module
from typing import TYPE_CHECKING

__version__ = "3.0.0"
__all__ = ["InputError", "build", "check", "nearest", "read_grid", "solve", "steps"]

if TYPE_CHECKING:
    from magicgui.core.check import check
    from magicgui.core.construct import build
    from magicgui.core.errors import InputError
    from magicgui.core.narration import steps
    from magicgui.core.nearest import nearest
    from magicgui.core.solve import solve
    from magicgui.formats.read import read_grid
else:
    _HOMES = {
        "InputError": "core.errors",
        "build": "core.construct",
        "check": "core.check",
        "nearest": "core.nearest",
        "read_grid": "formats.read",
        "solve": "core.solve",
        "steps": "core.narration",
    }

    def __getattr__(name: str) -> object:
        """Load each name on first use, so that the window and `--help` do not pay for them all."""
        if name not in _HOMES:
            raise AttributeError(f"module 'magicgui' has no attribute {name!r}")
        return getattr(import_module(f"magicgui.{_HOMES[name]}"), name)

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
