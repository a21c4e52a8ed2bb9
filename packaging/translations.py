"""Bring every file in resources/translations/ up to date with the program's sentences.

usage: python3 packaging/bootstrap.py translations [CODE]

With a CODE, such as fr or pt_BR, it also starts that language.
"""

import json
import sys
from collections.abc import Iterator
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po, write_po

ROOT = Path(__file__).resolve().parents[1]
RESOURCES = ROOT / "resources"
FOLDER = RESOURCES / "translations"
_SETTINGS = ROOT / "magicgui" / "formats" / "languages.py"  # Its entries come first.


def sentences() -> Catalog:
    """Every sentence, with the files that it stands in."""
    found = Catalog(project="Magic Squares", fuzzy=False)
    for path in [_SETTINGS, *sorted((ROOT / "magicgui").rglob("*.py"))]:
        for _, text, notes, context in extract_from_file(
            "python",
            path,
            {"tr": (1,), "Message": (1,), "Plural": (1, 2), "Term": ((1, "c"), 2)},
            comment_tags=["Translators:"],
            strip_comment_tags=True,
        ):
            found.add(text, locations=[_place(path)], auto_comments=notes, context=context)
    for path, text in _in_data_files():
        if text:
            found.add(text, locations=[_place(path)])
    for message in found:
        message.flags.discard("python-format")  # Babel takes any per cent sign for one.
    return found


def _place(path: Path) -> tuple[str, int]:
    """With no line, so that an edit elsewhere in the file changes no catalogue."""
    return path.relative_to(ROOT).as_posix(), 0


def _in_data_files() -> Iterator[tuple[Path, str]]:
    for name, keys in {"gallery": ("name", "about"), "cost-examples": ("name", "lesson")}.items():
        path = RESOURCES / f"{name}.json"
        yield from ((path, row[key]) for row in json.loads(path.read_bytes()) for key in keys)
    titles = RESOURCES / "lessons" / "titles.json"
    for name, title in json.loads(titles.read_bytes()).items():
        yield (path := titles.with_name(name)), title
        slides = json.loads(path.read_bytes())["slides"]
        yield from ((path, slide[key]) for slide in slides for key in ("caption", "notes"))


def update(path: Path, template: Catalog) -> int:
    """Rewrite or start one language's file, and give the number of sentences still to do."""
    if path.exists():
        with path.open("rb") as file:
            catalog = read_po(file, abort_invalid=True)
    else:
        catalog = Catalog(Locale.parse(path.stem), header_comment="#", project=template.project)
    catalog.update(template, no_fuzzy_matching=True, update_creation_date=False)
    catalog.fuzzy, catalog.version = False, "1"
    with path.open("wb") as file:
        write_po(file, catalog, width=0, ignore_obsolete=True, include_lineno=False)
    forms = [m.string if isinstance(m.string, tuple | list) else [m.string] for m in catalog]
    return sum(not all(strings) for strings in forms)


def main(codes: list[str]) -> int:
    template = sentences()
    for path in sorted({*FOLDER.glob("*.po"), *(FOLDER / f"{code}.po" for code in codes)}):
        try:
            missing = update(path, template)
        except (UnknownLocaleError, ValueError) as error:
            print(f"{path.name}: {error}", file=sys.stderr)
            return 2
        print(f"{path.name}: {missing} of {len(template)} to translate")
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
