"""A bundle's first step: point Numba at the machine code that was made with the bundle.

Numba's own places for a cache must be writable, and hang on where the program was unpacked.
bundle.py runs this file too, with the folder to fill.
"""

import os
import sys
from pathlib import Path
from typing import Any

FOLDER = "compiled"


class Locator:
    """What Numba asks of a class in NUMBA_CACHE_LOCATOR_CLASSES."""

    @classmethod
    def from_function(cls, function: Any, file: str) -> "Locator":
        return cls()

    def get_cache_path(self) -> str:
        return str(Path(getattr(sys, "_MEIPASS", "") or sys.argv[1], FOLDER))

    def ensure_cache_path(self) -> None:
        Path(self.get_cache_path()).mkdir(exist_ok=True)

    def get_source_stamp(self) -> int:
        return 0  # Each bundle's is made afresh, so it is never stale.

    def get_disambiguator(self) -> str:
        return ""


os.environ.update(
    NUMBA_CACHE_LOCATOR_CLASSES="__main__.Locator", NUMBA_CPU_NAME="generic", NUMBA_CPU_FEATURES=""
)

if not getattr(sys, "frozen", False):
    from magicgui.core.nearest.search.threads import compile_now

    compile_now()
