"""`worksheet`: a PDF of puzzles and their answers, or a web page to work on."""

import json
import random
from argparse import Namespace
from functools import lru_cache

from magicgui.cli.commands.puzzle import add_puzzle_options
from magicgui.cli.output import add_paper, file_or_stdout, paper_of, promised_format
from magicgui.cli.parser import Parser, read_by
from magicgui.cli.streams import json_rows, print_note, show_progress
from magicgui.core.errors import InputError
from magicgui.core.exact import to_json
from magicgui.core.puzzles import (
    KINDS,
    MAX_COUNT,
    PRINTED_KINDS,
    RANGES,
    Puzzle,
    Range,
    Recipe,
    Run,
    roomy_range,
)
from magicgui.core.puzzles.kinds.squares import parse_range
from magicgui.core.puzzles.sheet import Section, Sheet, sheet_parts, shortfalls
from magicgui.core.text import joined_sentences, listed, tr
from magicgui.formats.sheet_json import VERSION_KEYS
from magicgui.gui.startup.qt_check import start_qt

_ASCII = str.maketrans("−,", "-.")


def add_arguments(parser: Parser) -> None:
    add_puzzle_options(parser)
    parser.set_defaults(start=None, step=None)
    parser.add_choice("--kind", "K", PRINTED_KINDS, default=Recipe().kind)
    ranges = tr("such as 1..50; or {names}", names=listed(RANGES, either=True))
    parser.add_argument("--range", metavar="A..B", type=read_by(parse_range), help=ranges)
    counts = tr("{least} to {most}", least=1, most=MAX_COUNT)
    parser.add_argument("--count", metavar="K", type=int, required=True, help=counts)
    parser.add_argument(
        "--per-page", metavar="P", type=int, default=6, help=tr("default: {value}", value=6)
    )
    parser.add_argument("--title", default=tr("Magic squares"))
    add_paper(parser)
    for flag, about in {
        "--rising": tr("start easier, and rise to the level"),
        "--example": tr("open with a worked example"),
        "--versions": tr("support, core and stretch sheets"),
        "--working": tr("show the working in the key"),
    }.items():
        parser.add_argument(flag, action="store_true", help=about)
    parser.add_json()
    parser.add_argument(
        "-o", "--output", metavar="FILE.pdf|.html", type=file_or_stdout, required=True
    )


def run(options: Namespace) -> int:
    kind = promised_format(options.output)
    if options.output is None or kind not in (None, "pdf", "html"):
        raise InputError(
            tr("A worksheet is a PDF or a web page: give -o a name such as a.pdf or a.html")
        )
    section = Section(_recipe(options), options.count, options.rising, example=options.example)
    seed = random.getrandbits(63) if options.seed is None else options.seed
    sheet = Sheet(
        options.title, (section,), seed, options.versions, options.working, options.per_page
    )
    start_qt(window=False)
    from magicgui.gui.export.pages import save_pdf
    from magicgui.gui.export.web.page import save_page
    from magicgui.gui.export.web.worksheet import shapes_note, worksheet_page
    from magicgui.gui.export.worksheet.pages import warning_about, worksheet

    # The search reports thousands of times for each change in its share.
    @lru_cache(maxsize=1)
    def report(share: float) -> None:
        show_progress(tr("Making puzzles: {share:.0%}", share=share))

    parts = sheet_parts(sheet, report)
    if kind == "html":
        save_page(worksheet_page(sheet, parts, report), options.output)
        note = joined_sentences([shapes_note(sheet), str(shortfalls(sheet, parts))])
    else:
        save_pdf(worksheet(sheet, parts, paper_of(options.paper)).pages, options.output)
        note = warning_about(sheet, parts)
    show_progress("")
    if note:
        print_note(note)
    if options.json:
        versions = [(part.version if sheet.versions else None, part.puzzles) for part in parts]
        print(json.dumps([_facts(each, version) for version, own in versions for each in own]))
    return 0


def _recipe(options: Namespace) -> Recipe:
    numbers: Run | Range = Run(*(1 if n is None else n for n in (options.start, options.step)))
    if options.start is not None or options.step is not None:
        if options.range:
            raise InputError(tr("Give either --range, or --start and --step, but not both."))
    elif options.range or not KINDS[options.kind].terms.lists_numbers:
        numbers = options.range or roomy_range(options.kind, options.order)
    return Recipe(options.kind, options.order, options.level, numbers)


def _facts(puzzle: Puzzle, version: int | None) -> dict[str, object]:
    """Keys that do not apply to a puzzle are left out."""
    grid = json_rows(puzzle.clues)
    for (r, c), written in puzzle.unknowns.items():
        grid[r][c] = written.translate(_ASCII)
    facts = {
        "grid": grid,
        "solution": json_rows(puzzle.solution),
        "code": puzzle.code,
        "rule": str(puzzle.rule),
        "level": puzzle.level,
        "total": to_json(puzzle.total),
        "numbers": list(map(to_json, puzzle.numbers)) or None,
        "letters": {name: to_json(value) for name, value in puzzle.letter_values.items()} or None,
        "magic": puzzle.is_magic if puzzle.terms.asks_yes_or_no else None,
        "version": None if version is None else VERSION_KEYS[version],
    }
    return {key: value for key, value in facts.items() if value is not None}
