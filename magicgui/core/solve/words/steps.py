"""Steps of reasoning in words that a child can follow, with the puzzle's real numbers."""

from collections.abc import Sequence
from dataclasses import dataclass

from magicgui.core.exact import Number
from magicgui.core.grid import place
from magicgui.core.rules import NO_RULES
from magicgui.core.solve import reason
from magicgui.core.solve.ranks import Ranks, Scale
from magicgui.core.text import Message, Paragraph, TellsTotal, Words, listed

_COUNTS = {2: Message("two"), 3: Message("three"), 4: Message("four")}

ListStep = reason.Crossing | reason.OnlyPlace | reason.Cases  # those that list the unused numbers


@dataclass(frozen=True)
class StepWords:
    order: int
    scale: Scale
    allowed: Ranks = ()  # the ranks, if they are not 1..n²

    def pointer(self, step: ListStep) -> Words:
        """Where to look, without the answer."""
        match step:
            case reason.Crossing():
                ask = Message("Which unused numbers could go where they cross?")
            case reason.OnlyPlace():
                ask = Message("Where can {number} still go?", number=self.scale.number(step.rank))
            case reason.Cases():
                ask = Message(
                    "Only {few} numbers could go in {place}: try each one.",
                    few=_COUNTS[len(step.failures) + 1],
                    place=self._place(step.spot),
                )
        return Paragraph(Message("Look at {where}.", where=listed(reason.lines_of(step))), ask)

    def why(self, step: ListStep) -> Words:
        number = self.scale.number(step.rank)
        facts = {"number": number, "lines": listed(reason.lines_of(step))}
        match step:
            case reason.Crossing():
                shared = Message("Only {number} is in both lists.", **facts)
                if len(step.ways) > 2:
                    few = _COUNTS[len(step.ways)]
                    shared = Message("Only {number} is in all {few} lists.", **facts, few=few)
                hidden = Message("Only {number} is still unused and fits {lines}.", **facts)
                return TellsTotal(Paragraph(*map(self._ways, step.ways), shared), hidden)
            case reason.OnlyPlace():
                shut = Message(
                    "There is no {number} in these sums, and only one other blank is left for it.",
                    **facts,
                )
                hidden = Message(
                    "No way to finish {lines} uses {number}, and only one other blank is left for "
                    "it.",
                    **facts,
                )
                return TellsTotal(Paragraph(*map(self._ways, step.ways), shut), hidden)
            case reason.Cases():
                return self.cases(step.spot, [step.rank], step.ways, step.failures)

    def cases(
        self,
        spot: int,
        left: list[int],
        ways: Sequence[reason.Ways],
        failures: dict[int, reason.Failure],
    ) -> Words:
        """What the lines allow in the spot, and how each rank but those left goes wrong."""
        numbers = sorted(map(self.scale.number, [*left, *failures]))
        facts = {
            "choices": listed(numbers, either=True) if numbers else Message("no number"),
            "place": self._place(spot),
            "lines": listed(way.gap.line for way in ways),
        }
        leaves = Message("That leaves {choices} for {place}.", **facts)
        hidden = Message("Finishing {lines} leaves {choices} for {place}.", **facts)
        tries = (
            Message(
                "If it is {number}, {failure}.",
                number=self.scale.number(rank),
                failure=self.failure(failed),
            )
            for rank, failed in failures.items()
        )
        return Paragraph(TellsTotal(Paragraph(*map(self._ways, ways), leaves), hidden), *tries)

    def failure(self, failure: reason.Failure) -> Words:
        """What goes wrong, as a clause with no capital and no full stop."""
        shown, line = self._stuck(failure.stuck), failure.stuck.line
        if not failure.fills:
            return TellsTotal(shown, Message("{line} cannot make the total", line=line))
        chain, *others = (
            Message(
                "{line} needs {need} in {place}",
                line=gap.line,
                need=self._need(gap),
                place=self._place(gap.spots[0]),
            )
            for gap in failure.fills
        )
        for fill in others:
            chain = Message("{first}; then {next}", first=chain, next=fill)
        filled = listed(gap.line for gap in failure.fills)
        return TellsTotal(
            Message("{fills}; but then {stuck}", fills=chain, stuck=shown),
            Message(
                "finishing {lines} stops {line} from making the total", lines=filled, line=line
            ),
        )

    def _stuck(self, gap: reason.Gap) -> Message:
        total, need = self._total(), self._need(gap)
        facts = {"line": gap.line, "need": need, "total": total, "made": total - need}
        if not gap.spots:
            return Message("{line} adds up to {made}, not {total}", **facts)
        if few := _COUNTS.get(len(gap.spots)):
            return Message(
                "{line} needs {need} more, and no {few} unused numbers make that", **facts, few=few
            )
        if gap.need in self._ranks():
            return Message("{line} needs {need}, which is already used", **facts)
        return Message("{line} needs {need}, which is not one of the numbers", **facts)

    def _ways(self, ways: reason.Ways) -> Message:
        gap, sums = (
            ways.gap,
            [NO_RULES.written(map(self.scale.number, ranks)) for ranks in ways.sets],
        )
        facts = {"line": gap.line, "need": self._need(gap), "few": _COUNTS[len(gap.spots)]}
        if len(sums) == 1:
            return Message(
                "{line:capital} needs {need} more from {few} unused numbers: only {sum}.",
                **facts,
                sum=sums[0],
            )
        return Message(
            "{line:capital} needs {need} more from {few} unused numbers: {sums}.",
            **facts,
            sums=listed(sums, either=True),
        )

    def _need(self, gap: reason.Gap) -> Number:
        return self.scale.number(gap.need, len(gap.spots))

    def _ranks(self) -> Ranks:
        return self.allowed or range(1, self.order**2 + 1)

    def _total(self) -> Number:
        return self.scale.number(sum(self._ranks()) // self.order, self.order)

    def _place(self, spot: int) -> Message:
        return place(divmod(spot, self.order))
