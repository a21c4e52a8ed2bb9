"""A puzzle's rule, its levels and its mistakes, in words."""

from magicgui.core.exact import Maths, Number
from magicgui.core.grid import Cell, Line, place
from magicgui.core.puzzles.statement import Statement
from magicgui.core.solve.ranks import Run
from magicgui.core.text import Message, Paragraph, Plural, TellsTotal, Words, listed

LEVEL_NAMES = {
    "gentle": Message("Gentle"),
    "easy": Message("Easy"),
    "medium": Message("Medium"),
    "hard": Message("Hard"),
}
DIAGONAL_ARROWS = {"diagonal": "↘", "antidiagonal": "↗"}  # in the empty boxes for their sums
NOT_THE_TOTAL = Message("That is not the total.")
LOOK_FOR_REPEAT = Message("Look for a repeated number.")
Value = Number | Maths | Words  # Words can keep the place of a number that is not known yet.
Advice = tuple[Words, Words]  # where to look, and why


def target(puzzle: Statement) -> Words:
    """The task in two or three words."""
    if puzzle.terms.task:
        return puzzle.terms.task
    if names := sorted({name for _, written in puzzle.letters for name in written.weights}):
        return Message("Find {letters}", letters=listed(names))
    if puzzle.total is None:
        return Message("Find the total")
    if puzzle.rules.product:
        shown = Message("Multiply to {total}", total=puzzle.total)
        return TellsTotal(shown, Message("Find the product"))
    return TellsTotal(Message("Make {total}", total=puzzle.total), Message("Find the total"))


def rule(puzzle: Statement) -> Words:
    """All that is needed, beside the grid, for there to be one answer."""
    if puzzle.run:
        return run_rule(puzzle.run, puzzle.order)
    if puzzle.terms.rule:
        return puzzle.terms.rule
    same = Message("Every row, column and diagonal makes the same total.")
    if puzzle.total is None:
        return Paragraph(same, Message("{task}.", task=target(puzzle)))
    facts = {"total": puzzle.total}
    lines = TellsTotal(all_agree(puzzle.total), same)
    if puzzle.rules.product:
        lines = TellsTotal(
            Message("Every row, column and diagonal multiplies to {total}.", **facts),
            Message("Every row, column and diagonal multiplies to the same product."),
        )
    if not puzzle.numbers:
        return lines
    return Paragraph(Message("Use {numbers} once each.", numbers=listed(puzzle.numbers)), lines)


def run_rule(run: Run, order: int) -> Words:
    first, second, third, *_, last = run.numbers(order)
    facts = {"first": first, "second": second, "third": third, "last": last, "step": run.step}
    numbers = Message("{first}, {second}, {third}, …, {last} (in steps of {step})", **facts)
    if run.step == 1 and run.start.denominator == 1:
        numbers = Message("{first} to {last}", **facts)
    total = TellsTotal(Message("{total}", total=run.total(order)), Message("the same total"))
    return Message(
        "Use the numbers {numbers} once each, so that every row, every column and both diagonals "
        "add up to {total}.",
        numbers=numbers,
        total=total,
    )


def sum_name(line: Line | None) -> Words:
    return Message("Sum of {line}", line=line.name) if line else Message("Total")


def stranger(value: Value, cell: Cell) -> Advice:
    return _look(cell), Message("{value} is not one of this puzzle's numbers.", value=value)


def repeat(value: Number, cells: list[Cell]) -> Advice:
    where = listed(Message("in {place}", place=place(cell)) for cell in cells)
    why = Message(
        "{value} is {where}, but each number is used only once.", value=value, where=where
    )
    return LOOK_FOR_REPEAT, why


def wrong_line(line: Line, terms: Value, made: Value, total: Value | None, product: bool) -> Advice:
    facts = {"line": line.name, "sum": terms, "made": made}
    if product:
        return Message("Multiply {line} again.", **facts), Message(
            "{line:capital} makes {sum} = {made}, which is not the product.", **facts
        )
    why: Words = Message("{line:capital} makes {sum} = {made}, which is not the total.", **facts)
    if total is not None:
        shown = Message(
            "{line:capital} makes {sum} = {made}, but it must make {total}.", **facts, total=total
        )
        why = TellsTotal(shown, why)
    return Message("Add up {line} again.", **facts), why


def to_go(blanks: int) -> Words:
    if not blanks:
        return Message("The lines agree, but the letters do not fit.")
    return Plural("{count} card to go.", "{count} cards to go.", blanks)


def all_agree(total: Number) -> Words:
    return Message("Every row, column and diagonal makes {total}.", total=total)


def changed_clue(value: Number, cell: Cell) -> Advice:
    facts = {"value": value, "place": place(cell)}
    return _look(cell), Message("The puzzle gives {value} in {place}. Put it back.", **facts)


def take_out(why: Words | None, value: Value, cell: Cell) -> Words:
    facts = {"value": value, "place": place(cell)}
    return Paragraph(why, Message("Take out the {value} in {place}.", **facts))


def dead_end(value: Value, cell: Cell, failure: Words | None, from_clues: bool) -> Advice:
    facts = {"value": value, "place": place(cell), "failure": failure}
    why: Words = Message("With {value} in {place}, {failure}. Take it out.", **facts)
    if not failure:
        why = Message(
            "The {value} in {place} breaks no rule yet, but the square cannot be finished with it "
            "there. Take it out.",
            **facts,
        )
    elif from_clues:
        why = Paragraph(Message("Start again from the given numbers alone."), why)
    return Message("Look again at {place}.", **facts), why


def _look(cell: Cell) -> Words:
    return Message("Look at {where}.", where=place(cell))
