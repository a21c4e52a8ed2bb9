"""What a listing's own language would show, given what the Python listing did."""

import re
from functools import cache
from math import inf

from magicgui.core.listings import LANGUAGES
from magicgui.core.listings.listing import CodeLine, Listing
from magicgui.core.listings.trace import Moment

LARGEST_LONG = 2**63 - 1

_DECLARATION = re.compile(r"\b(?:int|long)[][,]* (\w+)|, (\w+) = ")


def in_language(listing: Listing, moment: Moment) -> Moment:
    """Only the variables in scope, a counter past its end, and the outcome only of a test."""
    line, in_scope = _scopes(listing)[moment.mark]
    is_over = line.is_loop and not moment.outcome
    moment = moment._replace(outcome=moment.outcome if line.is_test else None)
    if not LANGUAGES[listing.language].is_like_c:
        return moment
    values = {name: LARGEST_LONG if v == inf else v for name, v in moment.variables.items()}
    declared = _declared(line)
    if line.counts and moment.past_end is not None:
        values[declared[0]] = moment.past_end
    elif is_over:  # It has no next item.
        in_scope -= {*declared}
    values = {name: value for name, value in values.items() if name in in_scope}
    changed = tuple(name for name in values if name in (*moment.changed, *declared))
    return moment._replace(variables=values, changed=changed)


def _declared(line: CodeLine) -> list[str]:
    return [typed or after_comma for typed, after_comma in _DECLARATION.findall(line.text)]


@cache
def _scopes(listing: Listing) -> dict[str, tuple[CodeLine, frozenset[str]]]:
    """For each mark, its line and the names declared around it. Indentation shows the blocks."""
    scopes = {}
    alive: list[tuple[int, str]] = []  # each name, with the least indentation that it lives at
    for index, line in enumerate(listing.lines):
        opens_block = not index or line.is_loop
        alive = [(indent, name) for indent, name in alive if indent <= line.indent]
        alive += [(line.indent + opens_block, name) for name in _declared(line)]
        scopes[line.mark] = line, frozenset(name for _, name in alive)
    return scopes
