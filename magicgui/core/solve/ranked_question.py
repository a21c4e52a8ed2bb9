"""A question whose numbers are listed, put into ranks: its solutions, and its forced blanks."""

from collections.abc import Iterator

import numpy as np

from magicgui.core.errors import Progress
from magicgui.core.exact import Number
from magicgui.core.rules import Question
from magicgui.core.solve import products
from magicgui.core.solve.linear import Cells
from magicgui.core.solve.ranks import Ranks, ranked
from magicgui.core.solve.search.listed import batches
from magicgui.core.solve.search.pool import Array


class RankedQuestion:
    """Make one only if every clue is one of the numbers."""

    def __init__(self, question: Question, numbers: tuple[Number, ...]) -> None:
        self.order, algebra = question.order, question.algebra
        summed = list(numbers)
        if question.rules.product:
            logs = products.logarithms([*numbers, *products.numbers_in(question)], self.order)
            summed = [logs[number] for number in numbers]
            algebra = products.as_sums(algebra, logs.__getitem__)
        self.scale, self.ranks = ranked(summed)
        self._numbers = dict(zip(self.ranks, numbers, strict=True))
        self._ranks = dict(zip(numbers, self.ranks, strict=True))
        self.clues = self.ranks_of(question.cells)
        self.algebra = {spot: self.scale.in_ranks(found) for spot, found in algebra.items()}

    def ranks_of(self, cells: Cells) -> list[int]:
        return [0 if cell is None else self._ranks[cell] for cell in cells]

    def numbers(self, square: Ranks) -> list[Number]:
        return [self._numbers[rank] for rank in square]

    def batches(self, progress: Progress) -> Iterator[Array]:
        return batches(self.order, self.clues, self.ranks, self.algebra, progress=progress)

    def forced(self, found: Array, more: Iterator[Array], progress: Progress) -> Iterator[int]:
        """The blanks that never vary, given some solutions and the rest of their search."""
        clues, square = list(self.clues), found[0].tolist()
        same = (found == found[0]).all(axis=0) & (np.array(clues) == 0)
        if self.order <= 4:  # Finishing the search is quicker than starting one for each blank.
            while same.any() and (batch := next(more, None)) is not None:
                same &= (batch == found[0]).all(axis=0)
            yield from np.flatnonzero(same).tolist()
            return

        def report(share: float) -> None:
            progress((spot + share) / len(clues))

        for spot, rank in enumerate(square):
            if not same[spot]:
                continue
            algebra = self.algebra
            others = batches(
                self.order,
                clues,
                self.ranks,
                algebra,
                seed=spot,
                banned=(spot, rank),
                progress=report,
            )
            if (batch := next(others, None)) is None:
                clues[spot] = rank
                yield spot
            else:
                same &= (batch == found[0]).all(axis=0)
