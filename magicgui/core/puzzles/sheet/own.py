"""A teacher's own grid as a puzzle."""

from collections.abc import Set

from magicgui.core.errors import InputError, Progress, unwatched
from magicgui.core.exact import Number
from magicgui.core.grid import Grid
from magicgui.core.puzzles import code
from magicgui.core.puzzles.kinds import KINDS, PRINTED_KINDS
from magicgui.core.puzzles.kinds.blanks import level_of
from magicgui.core.puzzles.levels import ORDERS, OWN_ORDERS
from magicgui.core.puzzles.opening import from_code
from magicgui.core.puzzles.puzzle import Puzzle, puzzle_on
from magicgui.core.puzzles.statement import Terms
from magicgui.core.rules import Question
from magicgui.core.solve import answer, solve
from magicgui.core.solve.ranks import Run
from magicgui.core.text import tr

# A teacher's grid has no letters. The kind that suits any grid comes last.
OWN_KINDS = sorted(
    (key for key in PRINTED_KINDS if not KINDS[key].terms.has_letters),
    key=lambda key: KINDS[key].terms.asks_yes_or_no,
)


def own_square(grid: Grid, progress: Progress = unwatched) -> tuple[list[Number], set[int]]:
    """All the numbers, row by row, and the blanks that the grid came with."""
    if len(grid) not in OWN_ORDERS:
        facts = {"least": OWN_ORDERS[0], "most": OWN_ORDERS[-1], "order": len(grid)}
        raise InputError(
            tr("A worksheet takes orders {least} to {most}, but this grid's is {order}.", **facts)
        )
    cells = grid.ravel().tolist()
    blanks = {spot for spot, cell in enumerate(cells) if cell is None}
    if not blanks:
        return cells, blanks
    found = solve(grid, progress=progress)
    if found.square is None:
        raise InputError(
            tr(
                "“My own grid” takes the grid on the tab behind this window, with every number "
                "now in it, and that grid cannot be finished. Close this window and take out the "
                "wrong number, or type another grid. {why}",
                why=found.words,
            )
        )
    return found.square.ravel().tolist(), blanks


def own_puzzle(
    square: list[Number], blanks: Set[int], kind: str, progress: Progress = unwatched
) -> Puzzle:
    """A puzzle whose one answer is the square; or else an error that says why there is none."""
    terms = KINDS[kind].terms
    puzzle = _whole(square, terms)
    if not terms.asks_yes_or_no:
        if not puzzle.is_magic:
            raise InputError(
                tr("The lines of this grid do not all agree. It can only be “Is it magic?”")
            )
        if not blanks:
            raise InputError(tr("Tap the cells that are to be blank."))
        level = level_of(puzzle.order, blanks, terms.tells_total)
        puzzle = puzzle_on(square, blanks, terms, level, progress)
    _ = puzzle.code  # Numbers that are too long for a code are refused here.
    return puzzle


def puzzle_asking(question: Question, progress: Progress = unwatched) -> Puzzle:
    """The question as a puzzle that tells what its rules tell, and no more than it must."""
    found, rules = answer(question, progress), question.rules
    if found.square is None:
        raise InputError(tr("This grid cannot be a puzzle. {why}", why=found.words))
    if found.solutions != "one":
        raise InputError(
            tr("This grid has more than one answer. Fill in another number to make it a puzzle.")
        )
    if found.numbers == "normal" and question.order in ORDERS and not rules.product:
        clues = [cell or 0 for cell in question.grid.ravel().tolist()]
        return from_code(code.spell(question.order, Run(), clues), progress)
    square = found.square.ravel().tolist()
    blanks = {spot for spot, cell in enumerate(question.grid.flat) if cell is None}

    def misfit(kind: str) -> tuple[bool, ...]:
        terms, lists = KINDS[kind].terms, found.listed is not None
        tells = terms.tells_total != (lists or rules.total is not None)
        return (
            terms.asks_yes_or_no,
            terms.product != rules.product,
            terms.lists_numbers != lists,
            tells,
        )

    return own_puzzle(square, blanks, min(OWN_KINDS, key=misfit), progress)


def likely_kind(square: list[Number]) -> str:
    """The first kind that tells just the total and suits the square, or else the last kind."""
    for kind in OWN_KINDS:
        terms = KINDS[kind].terms
        if terms.tells_total and not terms.lists_numbers and _whole(square, terms).is_magic:
            return kind
    return OWN_KINDS[-1]


def _whole(square: list[Number], terms: Terms) -> Puzzle:
    return Puzzle(terms, "easy", tuple(square), answers=tuple(square))
