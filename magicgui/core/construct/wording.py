"""Every word that the constructions say, in one place for a translator."""

from typing import NamedTuple


class Words(NamedTuple):
    name: str
    orders: str
    rules: tuple[str, ...]


_START = "Put 1 in the middle of the top row."
_WRAP = "Off an edge? Come back in on the far side."
_DROP = "Cell taken? Go down one instead."

METHODS = {
    "siamese": Words(
        "Siamese method", "odd orders", (_START, "Move up one and right one.", _WRAP, _DROP)
    ),
    "complement": Words(
        "Complement method",
        "orders 4, 8, 12, …",
        (
            "Count from 1, row by row.",
            "Mark both diagonals of each 4×4 block.",
            "Exchange each marked number with the one opposite, through the centre.",
        ),
    ),
    "strachey": Words(
        "Strachey’s method",
        "orders 6, 10, 14, …",
        (
            "Fill each quadrant with a Siamese square, counting on.",
            "The columns are right; the rows are not yet.",
            "Swap the marked cells between the upper and lower halves.",
        ),
    ),
    "lux": Words(
        "Conway’s LUX method",
        "orders 6, 10, 14, …",
        (
            "Letter the 2×2 blocks: rows of L, one row of U, the rest X.",
            "Exchange the middle U with the L above it.",
            "Visit the blocks in Siamese order; write four numbers along each letter’s stroke.",
        ),
    ),
    "knight": Words(
        "Knight’s move",
        "orders from 5 that neither 2 nor 3 divides",
        (_START, "Move like a knight: up two and right one.", _WRAP, _DROP),
    ),
}

PHRASES = {
    "siamese": "up and right",
    "knight": "up two and right one",
    "top": "the top edge",
    "right": "the right edge",
    "corner": "both the top and the right edge",
    "top left": "top left",
    "top right": "top right",
    "bottom left": "bottom left",
    "bottom right": "bottom right",
    "cell": "row {row}, column {column}",
}

SENTENCES = {
    "walk.start": "Put 1 in the middle of the top row.",
    "walk.move": "From {last}, move {move}, and put {number} in {place}.",
    "walk.wrap": "Moving {move} from {last} crosses {edge}, so {number} wraps round to {place}.",
    "walk.drop": "The cell {move} from {last} is taken by {taken}, "
    "so {number} goes below {last}, in {place}.",
    "nudge.start": "1 goes in the middle of the top row.",
    "nudge.move": "From {last}, move {move}.",
    "nudge.wrap": "Moving {move} from {last} crosses {edge}: come back in on the far side.",
    "nudge.drop": "The cell {move} from {last} is taken, so go down one from {last} instead.",
    "turn.ask": "Your turn: where does {number} go?",
    "turn.right": "Yes! Now, where does {number} go?",
    "turn.miss": "Not there. {nudge}",
    "turn.done": "Yes! That was the last number.",
    "intro": "Start with an empty {order}×{order} grid, for the numbers 1 to {last}.",
    "outro": "Every number is in place. Do all the lines agree?",
    "complement.count": "Count from {first} to {last} along row {row}.",
    "complement.mark": "Mark both diagonals of each 4×4 block: that is {count} of the {all} cells.",
    "complement.swap": "Exchange {low} with {high}, its opposite: {low} + {high} = {pair}.",
    "strachey.first": "Fill the {where} quadrant with the {side}×{side} Siamese square, "
    "1 to {last}.",
    "strachey.copy": "Copy that square to the {where} quadrant, "
    "adding {add} to get {first} to {last}.",
    "strachey.wrong": "Each column makes {constant}, "
    "but the upper rows make {upper} and the lower rows {lower}.",
    "strachey.mark": "In each row mark {left} on the left and {right} on the right, "
    "with each half’s middle row moving its first mark to column {column}.",
    "strachey.mark-left": "Mark the first cell of each row, "
    "but in each half’s middle row mark column {column} instead.",
    "strachey.swap": "Swap {upper} and {lower} in column {column}: "
    "row {upper_row} now makes {upper_total} and row {lower_row} makes {lower_total}.",
    "lux.letters": "Letter the 2×2 blocks: {ls} rows of L, then 1 row of U, then {xs} of X.",
    "lux.letters-no-x": "Letter the 2×2 blocks: {ls} rows of L, then 1 row of U.",
    "lux.exchange": "Exchange the U in the middle of block row {row} with the L above it.",
    "lux.start": "Start in the middle of the top row, "
    "and write {first} to {last} along its {letter}.",
    "lux.move": "Move one block up and right, and write {first} to {last} along its {letter}.",
    "lux.wrap": "Move one block up and right, wrapping round, "
    "and write {first} to {last} along its {letter}.",
    "lux.drop": "The block up and right is taken, so go down one, "
    "and write {first} to {last} along its {letter}.",
    "order-2": "There is no magic square of order 2. In a b / c d, the top row and the left column "
    "must agree: a + b = a + c. So b = c, but the four numbers must all differ.",
    "order-2.caption": "b and c would have to be the same number. Try order 3.",
    "order-2.title": "There is no 2×2 magic square",
    "order-2.proof": "Suppose there were one.\n\nIts top row and its left column would have the "
    "same total:\n\na + b = a + c\n\nTake a from both sides, and b = c.\n\n"
    "But a magic square uses 1, 2, 3 and 4 once each, so no two cells are equal.",
}


def say(key: str, **values: object) -> str:
    return SENTENCES[key].format(**values)
