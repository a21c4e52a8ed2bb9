"""A tab's view as JSON values, for a lesson. docs/reference.md has the keys."""

from bisect import bisect_left
from collections.abc import Mapping
from typing import Any, get_args

from magicgui.core import construct
from magicgui.core.grid import Line
from magicgui.core.listings import PROGRAMS
from magicgui.core.listings.bugs import EXPLANATIONS
from magicgui.core.work.tabs import BuildWork, Work
from magicgui.core.work.views import CHAPTERS, INSIDE, PROOFS, VIEWS, WHY, Colouring, View
from magicgui.formats.listings import bug_run, method_run
from magicgui.formats.stored import require

# What is kept, with its type or its choices. A pupil's half-made move is not.
_KEPT: dict[str, Any] = {
    **dict.fromkeys(("hidden", "code", "by_line", "skip", "running_sums"), bool),
    **dict.fromkeys(("step", "line", "chosen", "solution"), int),
    **dict.fromkeys(("pattern", "property_name"), str),
    "topic": (*CHAPTERS, *INSIDE, "working", "patterns", "collecting", *PROOFS),
    "colouring": get_args(Colouring),
    "bug": tuple(EXPLANATIONS),
}


def view_to_json(view: View) -> dict[str, object]:
    usual = vars(type(view)())
    kept = {key: value for key, value in vars(view).items() if key in _KEPT and value != usual[key]}
    return kept | {"tapped": view.tapped} if view.tapped else kept


def view_from_json(tab: str, saved: Mapping[str, Any]) -> View:
    """What the tab does not know is ignored."""
    known = vars(VIEWS[tab]())
    kept = {key: value for key, value in saved.items() if key in known and _fits(key, value)}
    if tab == "build" and saved.get("why") is True and not any(map(kept.get, ("hidden", "code"))):
        kept["topic"] = "" if "step" in kept else WHY  # It was a choice of its own.
    tapped = tuple(Line(kind, int(position)) for kind, position in saved.get("tapped", ()))
    require(all(isinstance(line.kind, str) for line in tapped), "tapped")
    return VIEWS[tab](**kept, tapped=tapped)


def _fits(key: str, value: object) -> bool:
    allowed = _KEPT.get(key, ())
    if isinstance(allowed, tuple):
        return value in allowed
    return type(value) is allowed and not (isinstance(value, int) and value < 0)


def view_from_version_1(slide: Mapping[str, Any], work: Work) -> dict[str, Any]:
    """That version hid three things apart, and each tab counted its steps in its own way."""
    old, hidden = slide.get("view", {}), set(slide.get("hidden", ()))
    require(all(isinstance(value, str | int) for value in old.values()), "view")
    require(hidden <= {"totals", "constant", "answer"}, "hidden")
    numbers = {key: value for key, value in old.items() if type(value) is int}
    view = {**old, "hidden": bool(hidden), "colouring": old.get("view")}
    if isinstance(work, BuildWork):
        view["by_line"] = old.get("by-line")
        if view["by_line"] is True and old.get("code") is True and numbers.get("step", 0) > 0:
            view |= _line_by_step(work, old.get("bug"), numbers["step"] - 1)
    elif slide["tab"] == "puzzles":
        view["step"] = numbers.get("hint")
    elif "pattern" in old:
        collecting = old.get("collecting") is True
        view["topic"] = "collecting" if collecting else "patterns"
        view["step"] = None if collecting else max(numbers.get("group", 0), 0) + 1
    elif slide["tab"] == "check":
        view["topic"] = "working" if "step" in numbers else ""
    elif "chapter" not in old:
        view["step"] = numbers.get("tried") or None
    elif work.order == 3:
        view["topic"] = {1: "early", 2: "compare", 3: "one-square"}.get(
            old["chapter"], "everything"
        )
    else:  # A proof now opens with its question.
        view |= {"step": numbers.get("step", 0) + 1, "code": False}
    return view


def _line_by_step(work: BuildWork, bug: object, moment: int) -> dict[str, int | None]:
    """By line, version 1 counted the lines from the start of the program."""
    if isinstance(bug, str) and bug in EXPLANATIONS:
        run = bug_run(bug)
    elif work.method in PROGRAMS:
        steps = list(construct.steps(work.order, method=work.method))
        run = method_run(str(work.method), work.order, steps)
    else:
        return {}
    step = bisect_left(run.ends, moment) + 1
    lines = run.leading_to(step)
    return {"step": step, "line": lines.index(moment) if moment in lines else None}
