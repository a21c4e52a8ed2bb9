"""The orders and levels that puzzles come in."""

from magicgui.core.errors import InputError, quoted
from magicgui.core.text import listed, tr

ORDERS = (3, 4, 5, 6)
OWN_ORDERS = range(3, 9)  # of a teacher's own grid
FREE_PLAY_ORDERS = (3, 4)  # whose squares can all be listed
LEVELS = ("gentle", "easy", "medium", "hard")
MOST_GENTLE_BLANKS = 3
MAX_COUNT = 200


def require_order(order: int, offered: tuple[int, ...]) -> None:
    if order not in offered:
        ends = {"least": offered[0], "most": offered[-1]}
        raise InputError(tr("A puzzle's order must be from {least} to {most}.", **ends))


def levels_for(order: int) -> tuple[str, ...]:
    """The levels of a puzzle on a run."""
    require_order(order, ORDERS)
    # Medium reasoning finishes every 3×3 puzzle that has one solution; a test tries them all.
    return LEVELS[:3] if order == 3 else LEVELS


def require_level(order: int, level: str, offered: tuple[str, ...]) -> None:
    if level in offered:
        return
    facts = {
        "order": order,
        "level": level,
        "text": quoted(str(level)),
        "levels": listed(offered, either=True),
    }
    if level in LEVELS:
        raise InputError(tr("Order {order} has no {level} puzzles: choose {levels}.", **facts))
    raise InputError(tr("There is no level {text}: choose {levels}.", **facts))
