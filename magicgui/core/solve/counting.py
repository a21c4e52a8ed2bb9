"""All the solutions of a question that has been answered: how many, and each in turn."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from magicgui.core.errors import Progress, unwatched
from magicgui.core.grid import Grid
from magicgui.core.solve.complete import Solution, examples, square_of
from magicgui.core.solve.ranked_question import RankedQuestion
from magicgui.core.solve.words import reasons
from magicgui.core.text import Words


@dataclass(frozen=True)
class Count:
    found: int | None  # turned and flipped squares count apart; None for endlessly many
    finished: bool = True
    unlike: int | None = None  # apart from turns and flips, where each square has all eight

    @property
    def words(self) -> Words:
        return reasons.count(self.found, self.finished, self.unlike)


def counts(solution: Solution, progress: Progress = unwatched) -> Iterator[Count]:
    """The count so far, again and again, so that whoever stops it has an "at least"."""
    question, numbers = solution.question, solution.listed
    if solution.solutions in ("none", "one") or numbers is None:
        yield Count({"none": 0, "one": 1}.get(solution.solutions))
        return
    found, known = 0, 2 if solution.solutions == "many" else 0
    yield Count(known, finished=False)
    for batch in RankedQuestion(question, numbers).batches(progress):
        found += len(batch)
        yield Count(max(found, known), finished=False)
    blank = not question.algebra and set(question.cells) == {None}
    yield Count(found, unlike=found // 8 if blank and len(set(numbers)) == len(numbers) else None)


def nth_square(solution: Solution, index: int, progress: Progress = unwatched) -> Grid | None:
    """Counting from 0, which is `solution.square`. None when there are no more to show."""
    if index == 0 or solution.solutions != "many":
        return None if index else solution.square
    if solution.listed is None:
        found = next(islice(examples(solution.question, progress), index, None), None)
        return None if found is None else square_of(found)
    ranked = RankedQuestion(solution.question, solution.listed)
    for batch in ranked.batches(progress):
        if index < len(batch):
            return square_of(ranked.numbers(batch[index].tolist()))
        index -= len(batch)
    return None
