"""What is found in a grid, and the words for it."""

from dataclasses import dataclass, field
from itertools import islice
from typing import Literal, NamedTuple

from magicgui.core.check.swap import Swap
from magicgui.core.exact import Number, as_typed
from magicgui.core.expression import Expression
from magicgui.core.grid import Cell, Grid, Line
from magicgui.core.rules import Rules
from magicgui.core.text import Message, Paragraph, Plural, Series, Words, listed, tr

Verdict = Literal["normal", "magic", "repeats", "semi-magic", "not-magic", "unfinished"]

_LISTED = 100  # of the repeated and of the unused numbers
_ROUNDED = {
    "decimals": Message(
        "The lines agree except for rounding. Write fractions exactly, such as 1/3 for 0.333."
    ),
    "floats": Message(
        "The lines agree except for rounding, because floats cannot hold these numbers exactly. "
        "Use fractions.Fraction."
    ),
}


class WrongLine(NamedTuple):
    line: Line
    total: Number
    excess: Number

    @property
    def words(self) -> Words:
        facts = {"line": self.line.name, "total": self.total, "by": abs(self.excess)}
        if self.excess > 0:
            return Message("{line:capital} makes {total}. It needs {by} less.", **facts)
        return Message("{line:capital} makes {total}. It needs {by} more.", **facts)


@dataclass(frozen=True, repr=False)
class Report:
    verdict: Verdict
    total: Number | None  # shared by all rows and columns, if there is one
    properties: list[str]
    target: Number | None  # what the lines are measured against
    totals: list[Number | None]  # by `lines`; None for an empty line
    complete: list[bool]
    wrong_lines: list[WrongLine]
    blanks: int
    repeats: dict[Number, int]  # how often each repeated number appears
    repeated: Grid | None = field(compare=False)  # a mask of their cells
    # Those of 1..n² that are left, if no other number is there.
    unused_numbers: Grid = field(compare=False)

    # Why lines that miss by a hair do so: decimals that were cut short, or Python's floats.
    rounded: Literal["decimals", "floats"] | None = None
    meets_rules: bool | None = None  # None if no total and no numbers were asked for
    strangers: dict[Cell, Number] = field(default_factory=dict)  # not among the numbers asked for
    swap: Swap | None = None  # that would make it magic

    def __repr__(self) -> str:
        facts = f"verdict={self.verdict!r}, total={self.total!r}, properties={self.properties!r}"
        faults = list(map(repr, self.faults[:3]))
        if len(faults) > 2:
            faults[2] = "…"
        return f"Report({facts}, summary={self.summary!r}, faults=[{', '.join(faults)}])"

    @property
    def rules(self) -> Rules:
        """How its lines were combined, and what they were measured against."""
        return Rules(total=self.target, product=isinstance(self, ProductReport))

    @property
    def is_magic(self) -> bool:
        return self.verdict in ("normal", "magic")

    @property
    def is_right(self) -> bool:
        """Magic, and what was asked for."""
        return self.is_magic and self.meets_rules is not False and not self.wrong_lines

    @property
    def faults(self) -> list[str]:
        return list(map(str, self.fault_words))

    @property
    def summary(self) -> str:
        return str(self.summary_words)

    @property
    def unused(self) -> str:
        numbers, more = (
            str(Series(map(as_typed, self.unused_numbers[:_LISTED].tolist()))),
            len(self.unused_numbers) - _LISTED,
        )
        return (
            tr("{numbers} and {more:,} more", numbers=numbers, more=more) if more > 0 else numbers
        )

    @property
    def fault_words(self) -> list[Words]:
        found = self._line_faults()
        if self.total is not None and self.total != self.target:
            facts = {"given": self.target, "total": self.total}
            found.insert(
                0, Message("The rules ask for {given}, but the rows make {total}.", **facts)
            )
        if strangers := sorted({*self.strangers.values()})[:_LISTED]:
            found.insert(
                0,
                Plural(
                    "{numbers} is not among the numbers to use.",
                    "{numbers} are not among the numbers to use.",
                    len(strangers),
                    numbers=listed(strangers),
                ),
            )
        if self.rounded:
            found.insert(0, _ROUNDED[self.rounded])
        for number, count in islice(self.repeats.items(), _LISTED):
            twice = Message("{number} appears twice.", number=number)
            often = Message("{number} appears {count} times.", number=number, count=count)
            found.append(twice if count == 2 else often)
        if (more := len(self.repeats) - _LISTED) > 0:
            found.append(
                Plural(
                    "{count} more number is repeated.", "{count:,} more numbers are repeated.", more
                )
            )
        return found

    def _line_faults(self) -> list[Words]:
        return [wrong.words for wrong in self.wrong_lines]

    @property
    def summary_words(self) -> Words:
        if self.is_magic and self.meets_rules is False:
            return Message("Magic, but not what was asked.")
        if self.verdict == "unfinished":
            return Plural(
                "Unfinished: {count} cell is blank.",
                "Unfinished: {count:,} cells are blank.",
                self.blanks,
            )
        lines = len(self.totals)
        facts = {"total": self.total, "last": (lines // 2 - 1) ** 2, "lines": lines}
        return {
            "normal": Message(
                "A normal magic square: every line makes {total}, with 1 to {last} once each.",
                **facts,
            ),
            "magic": Message(
                "A magic square: every line makes {total}, and no number is repeated.", **facts
            ),
            "repeats": Message(
                "Not quite magic: every line makes {total}, but a number is repeated.", **facts
            ),
            "semi-magic": Message(
                "Semi-magic: every row and column makes {total}, but a diagonal does not.",
                **facts,
            ),
            "not-magic": Plural(
                "Not magic: {count} of the {lines} lines does not make {target}.",
                "Not magic: {count} of the {lines} lines do not make {target}.",
                len(self.wrong_lines),
                lines=lines,
                target=self.target,
            ),
        }[self.verdict]


class ProductReport(Report):
    """Its totals are the products of the lines."""

    def _line_faults(self) -> list[Words]:
        every = (
            {"line": w.line.name, "made": w.total, "total": self.target} for w in self.wrong_lines
        )
        return [
            Message("{line:capital} multiplies to {made}, not {total}.", **facts) for facts in every
        ]

    @property
    def summary_words(self) -> Words:
        if self.verdict == "unfinished" or (self.is_magic and self.meets_rules is False):
            return super().summary_words
        if self.verdict == "not-magic":
            return Message("Not magic: the lines do not all have the same product.")
        said = {
            "semi-magic": Message(
                "Semi-magic: the rows and columns have one product, but a diagonal does not."
            ),
            "repeats": Message(
                "Not quite magic: all lines have the same product, but a number is repeated."
            ),
        }.get(
            self.verdict,
            Message("A magic square for multiplying: all lines have the same product."),
        )
        return Paragraph(said, Message("The product is {total}.", total=self.total))


@dataclass(frozen=True, repr=False)
class LetterReport(Report):
    """Of a grid with letters. Unless its lines agree whatever they stand for, it is unfinished."""

    sums: tuple[Expression | None, ...] = ()  # by `lines`; None for an empty line
    shared: Expression | None = None  # by every line

    @property
    def summary_words(self) -> Words:
        if self.shared is None:
            return Message("Unfinished: the letters have no values yet.")
        facts = {"total": self.shared}
        if self.verdict == "repeats":
            return Message(
                "Every line makes {total} for all values of the letters, but two cells are "
                "the same.",
                **facts,
            )
        return Message("Magic for all values of the letters: every line makes {total}.", **facts)
