"""A worksheet as a web page: every answer, hint and sentence that worksheet.js may need."""

from dataclasses import replace
from functools import partial
from hashlib import sha256

from magicgui.core.errors import Progress, unwatched
from magicgui.core.exact import DecimalFraction, pretty, style_of
from magicgui.core.explain.puzzle import after_hint
from magicgui.core.grid import lines, place
from magicgui.core.language import current_language, in_language
from magicgui.core.puzzles import Hint, Puzzle, cards, state_of, words
from magicgui.core.puzzles.hints import last_blank_hints
from magicgui.core.puzzles.sheet import SYMBOLS, Part, Sheet
from magicgui.core.puzzles.sheet.deal import CORE, STRETCH, SUPPORT
from magicgui.core.solve.ranks import line_spots
from magicgui.core.text import Message, Paragraph, Verbatim, tr
from magicgui.gui.export.web.page import Shared, packed_if_large, web_page
from magicgui.gui.export.web.words import html_of, maths_html, working_html
from magicgui.gui.export.worksheet.pages import language_of

# What only the pupil's own numbers can tell. The script fills these in.
_VALUE, _SUM, _MADE, _TOTAL = (
    Verbatim(f"{{{name}}}") for name in ("value", "sum", "made", "total")
)
_SHAPE_NAMES = {"●": Message("Circle"), "■": Message("Square"), "▲": Message("Triangle")}


def worksheet_page(sheet: Sheet, parts: list[Part], progress: Progress = unwatched) -> str:
    shared, count, done = Shared(), sum(len(part.puzzles) for part in parts), 0

    def report(_share: float) -> None:
        progress(done / count)

    with in_language(language_of(sheet)):
        made: dict[int, list[dict[str, object]]] = {each: [] for each in sheet.printed_versions}
        for part in parts:
            own, told = made[part.version], html_of(Paragraph(part.rule, Verbatim(part.own_words)))
            for puzzle in filter(None, [part.example, *part.puzzles]):
                report(0)
                facts = _puzzle(puzzle, shared) | {"instruction": shared(told)}
                facts["id"] = f"{part.version} {len(own)}"
                if puzzle is part.example:
                    steps = state_of(puzzle).working(report)
                    facts["working"] = "".join(working_html(*step) for step in steps)
                    facts["question"] = shared(html_of(Message("Example")))
                else:
                    facts["number"] = 1 + sum("number" in each for each in own)
                    facts |= _hints(puzzle, shared, report)
                    done += 1
                own.append(facts)
        symbols = [SYMBOLS[version] if sheet.versions else "" for version in made]
        codes = [p.code for part in parts for p in filter(None, [part.example, *part.puzzles])]
        data = {
            # Pages on one site share their storage.
            "key": "magic-squares-" + sha256(repr([sheet.title, codes]).encode()).hexdigest()[:16],
            "decimalMark": current_language().decimal_mark,
            "words": _words(max(p.cells.count(None) for part in parts for p in part.puzzles)),
            "shapes": [symbols.index(symbol) for symbol in _SHAPE_NAMES if symbol in symbols],
            "versions": [
                {"symbol": symbol, "name": str(_SHAPE_NAMES.get(symbol, "")), "puzzles": own}
                for symbol, own in zip(symbols, made.values(), strict=True)
            ],
            "shared": shared.values,
        }
        title = sheet.title.strip() or tr("Worksheet")
        return web_page("worksheet", title, _labels(), packed_if_large(data), may_be_dark=True)


def shapes_note(sheet: Sheet) -> str:
    """For the teacher, since the page itself names no version."""
    shapes = {"support": SYMBOLS[SUPPORT], "core": SYMBOLS[CORE], "stretch": SYMBOLS[STRETCH]}
    note = tr(
        "Give each pupil a shape: {support} Support, {core} Core, {stretch} Stretch.", **shapes
    )
    return note if sheet.versions else ""


def _puzzle(puzzle: Puzzle, shared: Shared) -> dict[str, object]:
    state, solved = state_of(puzzle), state_of(puzzle).solved()
    facts = {
        "order": puzzle.order,
        "clues": ["" if clue is None else pretty(clue) for clue in puzzle.cells],
        "answers": list(map(pretty, puzzle.answers)),
        "cards": [] if puzzle.terms.asks_yes_or_no else list(map(pretty, cards(puzzle))),
        "target": pretty(puzzle.usual_total),
        "lines": shared(_lines(puzzle)),
        "places": shared(_places(puzzle.order)),
        "question": shared(html_of(words.target(puzzle))),
        "prompt": shared(html_of(state.prompt())),
        "praise": shared(html_of(solved.praise())),
    }
    if puzzle.terms.asks_yes_or_no:
        missed = replace(solved, said=not puzzle.is_magic).praise()
        facts |= {"isMagic": puzzle.is_magic, "missed": shared(html_of(missed))}
    optional = {
        "numbers": list(map(pretty, puzzle.numbers)),
        "letters": {spot: maths_html(written.compact) for spot, written in puzzle.letters},
        "product": puzzle.terms.product,
        "asksTotal": None in state.sums_to_find,
        "decimals": style_of(puzzle.answers) is DecimalFraction,
    }
    return facts | {key: value for key, value in optional.items() if value}


def _hints(puzzle: Puzzle, shared: Shared, progress: Progress) -> dict[str, object]:
    """Each in turn from the clues; and for a pupil who finds another way in, every last blank."""
    state, in_turn = state_of(puzzle), []
    while not state.finished and (hint := state.hint(progress)):
        in_turn.append(hint)
        state = after_hint(state, hint)
    has_one_way = puzzle.level in ("gentle", "easy") or puzzle.letters
    others = () if has_one_way else last_blank_hints(puzzle, progress)
    as_data = partial(_hint, order=puzzle.order, shared=shared)
    return {"hints": list(map(as_data, in_turn)), "lastBlanks": list(map(as_data, others))}


def _hint(hint: Hint, order: int, shared: Shared) -> list[object]:
    """The sheet states the rule about the centre, so its proof is left out, as in the key."""
    steps = [step for step in hint.steps if step.technique != "proof"]
    spot = hint.cell and hint.cell[0] * order + hint.cell[1]
    why = (steps[-1].result or steps[-1].heading) if steps else hint.reasoning
    lit = [r * order + c for r, c in hint.cells]
    facts: list[object] = [spot, lit, shared(html_of(hint.pointer)), shared(html_of(why))]
    if not steps:
        return facts
    working = "".join(
        working_html(step.heading, step.maths)
        + (working_html(step.result, ()) if step.result and step is not steps[-1] else "")
        for step in steps
    )
    written = (each for step in steps for each in step.expressions.items())
    letters = {r * order + c: maths_html(each.compact) for (r, c), each in written}
    return [*facts, shared(working), letters]


def _lines(puzzle: Puzzle) -> list[dict[str, object]]:
    total, facts = None if puzzle.total is None else _TOTAL, list[dict[str, object]]()
    for line in lines(puzzle.order):
        look, why = words.wrong_line(line, _SUM, _MADE, total, puzzle.terms.product)
        facts.append(
            {
                "spots": line_spots(puzzle.order)[line],
                "name": str(words.sum_name(line)),
                "arrow": words.DIAGONAL_ARROWS.get(line.kind, ""),
                "look": html_of(look),
                "why": html_of(why),
            }
        )
    return facts


def _places(order: int) -> list[dict[str, str]]:
    facts = []
    for cell in (divmod(spot, order) for spot in range(order**2)):
        look_again, dead_end = words.dead_end(_VALUE, cell, None, from_clues=False)
        said = {
            "look": words.stranger(_VALUE, cell)[0],
            "lookAgain": look_again,
            "deadEnd": dead_end,
            "takeOut": words.take_out(None, _VALUE, cell),
        }
        facts.append({"name": str(place(cell))} | {k: html_of(each) for k, each in said.items()})
    return facts


def _words(most_blanks: int) -> dict[str, object]:
    counts = {name: Verbatim(f"{{{name}}}") for name in ("solved", "count", "hints")}
    sentences = {
        "notNumber": Message("{text} is not a number", text=_VALUE),
        "stranger": words.stranger(_VALUE, (0, 0))[1],
        "notTotal": words.NOT_THE_TOTAL,
        "findRepeat": words.LOOK_FOR_REPEAT,
        "repeat": Message("{value} is there twice, but each number is used once.", value=_VALUE),
        "score": Message("Solved: {solved} of {count}. Hints: {hints}.", **counts),
    }
    return {key: html_of(each) for key, each in sentences.items()} | {
        "toGo": [html_of(words.to_go(blanks)) for blanks in range(most_blanks + 1)],
        "hint": tr("Hint"),
        "why": tr("Why?"),
        "fillIn": tr("Fill it in"),
        "takeOut": tr("Take it out"),
        "total": tr("Total"),
        "right": tr("Right"),
        "wrong": tr("Not right"),
        "solved": tr("✓ Solved"),
        "missed": tr("✗ Wrong answer"),
        "open": tr("Not finished"),
        "notBegun": tr("Not begun"),
        "restart": tr("Start again"),
        "reallyRestart": tr("Tap again to rub out all your work"),
    }


def _labels() -> dict[str, str]:
    return {
        "summary": tr("Summary"),
        "choose_shape": tr("Tap the shape that your teacher gave you"),
        "other_shape": tr("Choose another shape"),
        "total": tr("Total"),
        "cards": tr("Cards"),
        "yes": tr("Yes"),
        "no": tr("No"),
        "show_teacher": tr("Show this to your teacher"),
        "name": tr("Name"),
        "puzzle": tr("Puzzle"),
        "result": tr("Result"),
        "hints": tr("Hints"),
        "unsaved": tr("This browser will not keep your work, so leave the page open."),
        "too_old": tr("This browser is too old for a worksheet as large as this one."),
        "previous": tr("Previous"),
        "undo": tr("Undo"),
        "next": tr("Next"),
    }
