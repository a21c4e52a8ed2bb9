"""What `--steps` writes: text, or a picture of each step."""

import sys
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from magicgui.cli.output import promised_format
from magicgui.cli.streams import show_progress
from magicgui.core.errors import InputError, quoted
from magicgui.core.text import tr
from magicgui.formats.atomic import replacing

if TYPE_CHECKING:
    from magicgui.core.explain import Frame

_PICTURES = {"pdf": ".pdf", "gif": ".gif", "latex": ".tex"}


def write_steps(
    lines: Callable[[], Iterable[str]],
    frames: "Callable[[], list[Frame]]",
    path: Path | None,
    key: str | None = None,
) -> None:
    key = key or promised_format(path) or "text"
    if key in _PICTURES:
        _draw(frames, path, _PICTURES[key])
    elif key not in ("text", "markdown"):
        raise InputError(
            tr("--steps writes text, .pdf, .gif or .tex, not {format}.", format=quoted(key))
        )
    elif path is None:
        sys.stdout.writelines(f"{line}\n" for line in lines())
    else:
        with replacing(path) as file:
            file.writelines(f"{line}\n".encode() for line in lines())


def _draw(frames: "Callable[[], list[Frame]]", path: Path | None, suffix: str) -> None:
    from magicgui.gui.startup.qt_check import start_qt

    if path is None:
        raise InputError(
            tr("Pictures of the steps need a file: add -o steps{suffix}", suffix=suffix)
        )
    start_qt(window=False)
    from magicgui.gui.export.steps import save_steps

    def progress(share: float) -> None:
        show_progress(tr("Drawing the steps: {share:.0%}", share=share))

    save_steps(frames(), path, suffix, progress)
    show_progress("")
