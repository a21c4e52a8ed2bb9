"""Load the teaching programs from resources/listings/. Nothing else is ever shown or run."""

from collections.abc import Sequence
from functools import cache

from magicgui.core.construct.step import Step
from magicgui.core.errors import InputError, Progress, quoted, unwatched
from magicgui.core.listings import LANGUAGES, PROGRAMS
from magicgui.core.listings.bugs import Bug
from magicgui.core.listings.listing import Listing, parse_listing
from magicgui.core.listings.playback import Playback, following, watching
from magicgui.core.listings.trace import trace
from magicgui.core.text import listed, tr
from magicgui.formats.assets import asset

WITH_BUGS = "siamese"


@cache
def read_listing(
    program: str, language: str = "python", bug: str = "", inner: bool = False
) -> Listing:
    """With `inner`, it shows the function that the main one calls."""
    if program not in PROGRAMS:
        facts = {"name": quoted(program), "choices": listed(PROGRAMS, either=True)}
        raise InputError(tr("There is no program called {name}. Choose {choices}.", **facts))
    if language not in LANGUAGES:
        facts = {"name": quoted(language), "choices": listed(LANGUAGES, either=True)}
        raise InputError(tr("There is no listing in {name}. Choose {choices}.", **facts))
    (path,) = asset(f"listings/{program}").glob(f"*{LANGUAGES[language].suffix}")
    listing = parse_listing(program, language, path.name, path.read_text("utf-8"), inner)
    return listing.with_line(read_bug(bug).mark, read_bug(bug).lines[language]) if bug else listing


@cache
def read_bug(key: str) -> Bug:
    import tomllib

    entry = tomllib.loads(asset(f"listings/{WITH_BUGS}/bugs.toml").read_text("utf-8"))[key]
    return Bug(entry.pop("mark"), entry.pop("order"), entry)


def method_run(
    program: str, order: int, steps: Sequence[Step], progress: Progress = unwatched
) -> Playback:
    return following(program, steps, trace(read_listing(program), order, progress=progress))


@cache
def bug_run(key: str, language: str = "python") -> Playback:
    return watching(trace(read_listing(WITH_BUGS, "python", key), read_bug(key).order), language)
