"""A puzzle spelled out as a short code. Printed codes outlive releases: never change a version.

docs/reference.md describes the format.
"""

import unicodedata
from collections import Counter
from collections.abc import Iterable
from fractions import Fraction

from magicgui.core.errors import InputError, quoted
from magicgui.core.exact import simplest
from magicgui.core.puzzles.code.fields import (
    Field,
    Fields,
    letter_fields,
    list_fields,
    number_fields,
    run_fields,
)
from magicgui.core.puzzles.levels import FREE_PLAY_ORDERS, OWN_ORDERS
from magicgui.core.puzzles.statement import PLACE_NUMBERS, Statement, Terms
from magicgui.core.solve.ranks import Ranks, Run
from magicgui.core.text import tr

VERSION = 2

# No two of these look alike; and there is a prime number of them, as the check needs.
_ALPHABET = "0123456789ACDEFGHJKMNPQRTVWXY"
_BASE = len(_ALPHABET)
_LOOK_ALIKES = str.maketrans("OIL|ZSBU", "0111258V")
_LONGEST = 250

# A code holds a place in these: never reorder them.
_LEVELS = ("gentle", "easy", "medium", "hard")


def spell(order: int, run: Run, clues: Ranks) -> str:
    """Version 1, for a run of numbers to place."""
    fields = [(order - 3, 4), *((int(rank > 0), 2) for rank in clues)]
    unused = list(range(1, len(clues) + 1))
    for rank in filter(None, clues):
        fields.append((unused.index(rank), len(unused)))
        unused.remove(rank)
    return _text(1, fields + run_fields(run))


def spell_statement(told: Statement) -> str:
    """The code, in the oldest version that can hold the statement."""
    if told.run and told.terms == PLACE_NUMBERS:
        return spell(told.order, told.run, told.ranks(told.cells))
    fields = [(told.terms.code_number, 16), (told.order - 3, 8)]
    if told.run:
        return _text(2, fields + run_fields(told.run))
    clues = [cell for cell in told.cells if cell is not None]
    fields.append((_LEVELS.index(told.level), 4))
    if not told.terms.asks_yes_or_no:
        fields += [(int(cell is not None), 2) for cell in told.cells]
    cards = sorted((Counter(told.numbers) - Counter(clues)).elements())
    fields += list_fields(clues + cards)
    if told.total is not None and not told.numbers:
        fields += number_fields(told.total)
    if told.terms.has_letters:
        letters = dict(told.letters)
        for spot in (spot for spot, cell in enumerate(told.cells) if cell is None):
            fields += letter_fields(letters.get(spot))
    return _text(2, fields)


def _text(version: int, fields: list[Field]) -> str:
    packed = 0
    for value, choices in reversed(fields):
        packed = packed * choices + value
    digits = [version]
    while packed:
        packed, digit = divmod(packed, _BASE)
        digits.append(digit)
    if len(digits) > _LONGEST:
        raise InputError(tr("These numbers are too many, or too long, for a puzzle's code."))
    text = "".join(_ALPHABET[digit] for digit in [*digits, _check(digits)])
    return "-".join(text[i : i + 4] for i in range(0, len(text), 4))


def read(text: str, kinds: Iterable[Terms]) -> Statement:
    version, *digits = _checked_digits(text)
    if version > VERSION:
        raise InputError(tr("This code comes from a newer Magic Squares: update to open it."))
    fields = Fields(sum(digit * _BASE**i for i, digit in enumerate(digits)))
    try:
        told = _read_2(fields, kinds) if version == 2 else _read_1(fields)
    except (InputError, LookupError):
        raise _mistyped(text) from None
    if fields.packed or not version or not digits[-1]:
        raise _mistyped(text)
    return told


def _read_1(fields: Fields) -> Statement:
    order = 3 + fields.take(4)
    given = [fields.take(2) for _ in range(order * order)]
    unused = list(range(1, order * order + 1))
    ranks = [unused.pop(fields.take(len(unused))) if clue else 0 for clue in given]
    run = fields.run()
    cells = tuple(run.number(rank) if rank else None for rank in ranks)
    return Statement(PLACE_NUMBERS, "", cells, numbers=tuple(run.numbers(order)), run=run)


def _read_2(fields: Fields, kinds: Iterable[Terms]) -> Statement:
    terms = {each.code_number: each for each in kinds}[fields.take(16)]
    order = 3 + fields.take(8)
    if order not in (FREE_PLAY_ORDERS if terms.open_ended else OWN_ORDERS):
        raise LookupError(order)
    if terms.open_ended:
        return Statement(terms, "gentle", (None,) * order**2, run=fields.run())
    level = _LEVELS[fields.take(4)]
    given = [terms.asks_yes_or_no or fields.take(2) for _ in range(order * order)]
    values = fields.numbers(len(given) if terms.lists_numbers else sum(given))
    clues = iter(values)
    cells = tuple(next(clues) if clue else None for clue in given)
    if terms.lists_numbers:
        shared = simplest(sum(values) / Fraction(order))
        return Statement(terms, level, cells, shared, tuple(values))
    total = fields.number() if terms.tells_total else None
    blanks = (spot for spot, clue in enumerate(given) if not clue and terms.has_letters)
    letters = tuple((spot, written) for spot in blanks if (written := fields.expression()))
    return Statement(terms, level, cells, total, letters=letters)


def _check(digits: list[int]) -> int:
    """Changes with any one wrong character, and with any swap of neighbours."""
    state = 0
    for digit in digits:
        state = 2 * (state + digit) % _BASE
    return (1 - state) % _BASE


def _checked_digits(text: str) -> list[int]:
    typed = unicodedata.normalize("NFKC", text).upper().translate(_LOOK_ALIKES)
    chars = [
        char
        for char in typed
        if not (char.isspace() or char in "−_." or unicodedata.category(char) in ("Pd", "Cf"))
    ]
    if not chars:
        raise InputError(tr("Type the code that is printed under the puzzle."))
    for char in chars:
        if char not in _ALPHABET:
            raise InputError(
                tr("A puzzle code has only letters and digits, not {text}.", text=quoted(char))
            )
    *digits, check = map(_ALPHABET.index, chars)
    if not 2 <= len(digits) <= _LONGEST or check != _check(digits):
        raise _mistyped(text)
    return digits


def _mistyped(text: str) -> InputError:
    return InputError(
        tr("The code {text} has a typing mistake: check each character.", text=quoted(text.strip()))
    )
