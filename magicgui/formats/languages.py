"""The languages: each is one gettext file in resources/translations/, read as it stands."""

from contextlib import suppress
from functools import cache
from gettext import GNUTranslations
from io import BytesIO
from string import Formatter
from typing import TYPE_CHECKING

from magicgui.core.errors import InputError, quoted
from magicgui.core.language import ENGLISH, Language, in_language
from magicgui.core.text import Term, listed, tr
from magicgui.formats.assets import asset

if TYPE_CHECKING:
    from polib import POEntry

_NAME = Term("the name of this language, in this language", "English")
_DECIMAL_MARK = Term("the decimal mark: a point or a comma", ".")
_THOUSANDS_MARK = Term("the mark between thousands", ",")


def language_codes() -> list[str]:
    return [ENGLISH.code, *sorted(path.stem for path in asset("translations").glob("*.po"))]


def matching_code(locale: str) -> str | None:
    """The language for a name such as es, zh-Hans-CN or pt_BR.UTF-8, if there is one."""
    language, *rest = locale.partition(".")[0].lower().replace("-", "_").split("_")
    codes = {code.lower(): code for code in language_codes()}
    names = [*(f"{language}_{part}" for part in rest), language]
    return next((codes[name] for name in names if name in codes), None)


def load_language(locale: str) -> Language:
    if not (code := matching_code(locale)):
        facts = {"name": quoted(locale), "choices": listed(language_codes(), either=True)}
        raise InputError(tr("There is no language called {name}. Choose {choices}.", **facts))
    return ENGLISH if code == ENGLISH.code else _read(code)


@cache
def _read(code: str) -> Language:
    import polib

    path = asset("translations") / f"{code}.po"
    try:
        file = polib.pofile(path.read_text("utf-8-sig"), encoding="utf-8")
        # A slip in one sentence leaves that sentence in English, and cannot stop a lesson.
        file[:] = [entry for entry in file if values_fit(entry)]
        file.metadata["Content-Type"] = "text/plain; charset=UTF-8"  # not translated
        catalogue = GNUTranslations(BytesIO(file.to_binary()))
    except (OSError, ValueError, IndexError) as error:
        raise InputError(tr("{path} could not be read: {why}", path=path, why=error)) from None
    with in_language(ENGLISH._replace(catalogue=catalogue)):
        name = code if str(_NAME) == ENGLISH.name else str(_NAME)
        mark = "," if str(_DECIMAL_MARK) == "," else "."
        thousands = "\N{NO-BREAK SPACE}" if str(_THOUSANDS_MARK) == mark else str(_THOUSANDS_MARK)
    return Language(code, name, mark, thousands, catalogue)


def in_every_language(term: Term) -> list[str]:
    """The term in English, and in each catalogue that has it. Only that entry is parsed."""
    import polib

    found = [term.template]
    for path in sorted(asset("translations").glob("*.po")):
        with suppress(OSError, ValueError):  # Choosing that language says what is wrong.
            entries = path.read_text("utf-8-sig").split("\n\n")
            wanted = "\n\n".join(entry for entry in entries if f'"{term.meaning}"' in entry)
            found += [entry.msgstr for entry in polib.pofile(wanted).translated_entries()]
    return found


def values_fit(entry: "POEntry") -> bool:
    """Whether a translation names the values that the English does, in the same formats."""
    try:
        one, many = _fields(entry.msgid), _fields(entry.msgid_plural or entry.msgid)
        forms = [_fields(text) for text in entry.msgstr_plural.values() or [entry.msgstr]]
    except ValueError:  # a stray brace
        return False
    needed = {name for name, _ in one} & {name for name, _ in many}
    if entry.msgid_plural:
        needed -= {"count"}  # "One cell" needs no figure.
    return all(form <= one | many and needed <= {name for name, _ in form} for form in forms)


def _fields(template: str) -> set[tuple[str, str]]:
    """Word order decides which value takes a capital, so that may differ."""
    return {
        (name, (conversion or "") + (spec or "").replace("capital", ""))
        for _, name, spec, conversion in Formatter().parse(template)
        if name is not None
    }
