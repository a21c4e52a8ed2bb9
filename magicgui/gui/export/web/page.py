"""One self-contained web page: markup, style, data and a script, which may fetch nothing."""

import gzip
import json
from base64 import b64encode
from collections.abc import Mapping
from hashlib import sha256
from html import escape
from pathlib import Path
from string import Template

from magicgui.core.language import current_language
from magicgui.core.text import tr
from magicgui.formats.assets import asset
from magicgui.formats.atomic import replacing
from magicgui.gui.kit.theme import DARK, LIGHT, Colours

_LARGE = 240_000  # bytes


class Shared:
    """Values that are written once, and referred to by their index."""

    def __init__(self) -> None:
        self.values: list[object] = []
        self.size = 0  # in characters
        self._indexes: dict[str, int] = {}

    def __call__(self, value: object) -> int:
        if (key := _json(value)) not in self._indexes:
            self._indexes[key] = len(self.values)
            self.values.append(value)
            self.size += len(key.encode()) + 1
        return self._indexes[key]


def web_page(
    name: str, title: str, labels: Mapping[str, str], data: object, *, may_be_dark: bool
) -> str:
    """`name` is that of its files in resources/web/. The `labels` fill in its markup."""
    script, style = _text(f"{name}.js"), f":root {{ {_variables(LIGHT)} }}\n"
    if may_be_dark:
        style += f"@media (prefers-color-scheme: dark) {{ :root {{ {_variables(DARK)} }} }}\n"
    texts = {key: escape(text) for key, text in {**labels, "title": title}.items()}
    return Template(_text("page.html")).substitute(
        language=current_language().code.replace("_", "-"),
        title=texts["title"],
        style=style + _text("page.css") + _text(f"{name}.css"),
        needs_script=escape(tr("To use this page, open it in a web browser.")),
        body=Template(_text(f"{name}.html")).substitute(texts),
        # Nothing in it may end the element, or begin a comment there.
        data=_json(data).replace("</", "<\\/").replace("<!", "\\u003c!"),
        script=script,
        script_hash=b64encode(sha256(script.encode()).digest()).decode(),
    )


def packed_if_large(data: object) -> object:
    """Only then, since a browser from before 2023 may be unable to unpack it."""
    plain = _json(data).encode(errors="replace")
    return data if len(plain) < _LARGE else b64encode(gzip.compress(plain, mtime=0)).decode()


def save_page(page: str, path: Path) -> None:
    with replacing(path) as file:
        file.write(page.encode(errors="replace"))


def page_kinds() -> dict[str, str]:
    return {".html": tr("Web page")}


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def _text(name: str) -> str:
    return asset(f"web/{name}").read_text("utf-8")


def _variables(colours: Colours) -> str:
    return " ".join(f"--{k.replace('_', '-')}: {tone};" for k, tone in colours._asdict().items())
