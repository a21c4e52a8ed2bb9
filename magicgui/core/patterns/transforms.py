"""Turn, Flip and Complement, for any grid. The Build tab and the Check tab share them."""

from typing import Literal, NamedTuple

from magicgui.core import variety
from magicgui.core.draft import Draft
from magicgui.core.errors import InputError, Progress, unwatched
from magicgui.core.exact import Number, simplest
from magicgui.core.expression import Expression, parse_letters
from magicgui.core.grid import Cell, Grid, bands, symmetries
from magicgui.core.patterns.same_square import standard_symmetry
from magicgui.core.rules import NO_RULES, Rules
from magicgui.core.text import Message, Words, tr

Transform = Literal["turn", "flip", "complement", "standard"]


class Wording(NamedTuple):
    name: Message
    tip: Message

    def texts(self) -> tuple[str, str]:
        return str(self.name), str(self.tip)


TRANSFORMS: dict[Transform, Wording] = {
    "turn": Wording(Message("Turn"), Message("Turn it a quarter clockwise")),
    "flip": Wording(Message("Flip"), Message("Mirror it left to right")),
    "complement": Wording(
        Message("Complement"), Message("Swap low numbers with high ones: 1 with n², and so on")
    ),
    "standard": Wording(
        Message("Standard form"), Message("Turn or flip it into Frénicle’s standard form")
    ),
}
_CLOCKWISE, _MIRRORED = 3, 4  # of the `symmetries`


class Transformed(NamedTuple):
    draft: Draft
    rules: Rules
    words: Words | None = None  # where the change does not speak for itself


def transformed(
    how: Transform, draft: Draft, rules: Rules = NO_RULES, progress: Progress = unwatched
) -> Transformed:
    if how == "complement":
        return _complemented(draft, rules, progress)
    if how != "standard":
        return Transformed(_moved(draft, _CLOCKWISE if how == "turn" else _MIRRORED), rules)
    words = Message(
        "Frénicle’s standard form: the least corner is at the top left, and its smaller "
        "neighbour is to its right."
    )
    return Transformed(_moved(draft, standard_symmetry(draft.grid)), rules, words)


def _moved(draft: Draft, symmetry: int) -> Draft:
    def destination(cell: Cell) -> Cell:
        r, c = cell if symmetry < _MIRRORED else (cell[0], last - cell[1])
        for _ in range(symmetry % 4):
            r, c = last - c, r
        return r, c

    last = len(draft.grid) - 1
    texts = {destination(cell): text for cell, text in draft.typos.items()}
    return Draft(symmetries(draft.grid)[symmetry], texts)


def _complemented(draft: Draft, rules: Rules, progress: Progress) -> Transformed:
    """The letters and the rules change with the numbers, so a question keeps its answers."""
    if rules.product:
        raise InputError(tr("A complement is for lines that add, not for lines that multiply."))
    grid, listed = draft.grid, rules.listed
    low, high = (min(listed), max(listed)) if listed else _ends(grid, progress)
    pair = simplest(low + high)
    result = variety.complement(grid.astype(object) if listed else grid, progress, (low, high))
    mistakes = draft.problems(letters=True)
    letters = parse_letters({at: text for at, text in draft.typos.items() if at not in mistakes})
    texts = {at: (Expression(pair) - found).compact for at, found in letters.items()}
    if listed:
        rules = rules._replace(numbers=tuple(sorted(simplest(pair - v) for v in listed)))
    if rules.total is not None:
        rules = rules._replace(total=simplest(len(grid) * pair - rules.total))
    words = Message("Every number v has become {pair} − v.", pair=pair)
    return Transformed(Draft(result, {**draft.typos, **texts}), rules, words)


def _ends(grid: Grid, progress: Progress) -> tuple[Number, Number]:
    """1 and n² if every number is among those; or else the least and the greatest."""
    ends: list[Number] = []
    whole = True
    for band in bands(len(grid), progress):
        if grid.dtype != object:
            ends += [int(grid[band].min()), int(grid[band].max())]
        elif numbers := [v for v in grid[band].flat if v is not None]:
            ends += [min(numbers), max(numbers)]
            whole = whole and all(v.denominator == 1 for v in numbers)
    if whole and all(1 <= end <= grid.size for end in ends):
        return 1, grid.size
    return min(ends), max(ends)
