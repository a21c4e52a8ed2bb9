"""Every way to finish a grid from a list of ranks, by depth-first search on thousands at a time.

A batch is a random sample of the choices so far, so a sparse grid meets a solution early and
does not sink into one bad beginning; and no choice is skipped, so finding nothing is a proof.
"""

from collections.abc import Iterator
from itertools import count

import numpy as np

from magicgui.core.errors import Progress, unwatched
from magicgui.core.solve.linear import NO_ALGEBRA, Algebra
from magicgui.core.solve.ranks import Ranks, unused_ranks
from magicgui.core.solve.search.lopsided import lopsided_bound
from magicgui.core.solve.search.plan import Stage, numerators, plan
from magicgui.core.solve.search.pool import Array, Batch, Pool, members


def completions(
    order: int, clues: Ranks, *, seed: int = 0, progress: Progress = unwatched
) -> Iterator[list[int]]:
    """Each normal square that keeps the clues, once."""
    ranks, size = range(1, order**2 + 1), 256 if order <= 4 else 4096  # Puzzles' seeds rest on it.
    for batch in batches(order, clues, ranks, seed=seed, size=size, progress=progress):
        yield from batch.tolist()


def batches(
    order: int,
    clues: Ranks,
    ranks: Ranks,
    algebra: Algebra = NO_ALGEBRA,
    *,
    seed: int = 0,
    size: int = 0,
    banned: tuple[int, int] | None = None,
    progress: Progress = unwatched,
) -> Iterator[Array]:
    """Each completion once, a row each. `banned` is a spot and a rank that it may not take."""
    progress(0)
    total, uneven = divmod(sum(ranks), order)
    cells = tuple(rank or None for rank in clues)
    stages = plan(order, cells, total, tuple(algebra.items()), banned[0] if banned else None)
    if uneven or stages is None:
        return
    spare = unused_ranks(ranks, clues)
    pool = Pool(clues, spare, (f for stage in stages for f in stage.following.values()))
    bound = lopsided_bound(order, clues, spare)
    rng = np.random.default_rng(seed)
    visits = count()

    def descend(batch: Batch, depth: int, done: float, share: float) -> Iterator[Array]:
        progress(done)
        batch = _settled(pool, batch, stages[depth], total, spare, banned)
        if not len(batch.squares):
            return
        if depth + 1 == len(stages):
            yield batch.squares
            return
        if bound:
            unused = pool.ranks[members(batch.unused)[1]].reshape(len(batch.squares), -1)
            batch = batch.taken(np.flatnonzero(bound.allows(batch.squares, unused)))
        stage = stages[depth + 1]
        assert stage.free is not None
        following = [
            (numerators(formula, batch.squares, pool.wide), sign)
            for formula in stage.following.values()
            if formula.divisor == 1 and abs(sign := formula.weights[stage.free]) == 1
        ]
        parents, chosen = pool.choices(batch, following)
        shuffled = rng.permutation(len(parents))
        # Small batches reach a first solution sooner, and large ones make a long search quicker.
        width = size or min(4096, (512 if order <= 5 else 4096) + 32 * next(visits))
        for start in range(0, len(parents), width):
            some = shuffled[start : start + width]
            children = batch.taken(parents[some])
            pool.put(children, stage.free, chosen[some])
            each = share / len(parents)
            yield from descend(children, depth + 1, done + each * start, each * len(some))

    yield from descend(pool.root, 0, 0.0, 1.0)


def _settled(
    pool: Pool, batch: Batch, stage: Stage, total: int, spare: Ranks, banned: tuple[int, int] | None
) -> Batch:
    """Fill the spots that follow from the stage's choice, and drop the squares that fail."""
    good = np.ones(len(batch.squares), dtype=np.bool_)
    for spot, formula in stage.following.items():
        top = numerators(formula, batch.squares, pool.wide)
        if formula.divisor > 1:
            good &= top % formula.divisor == 0
            top //= formula.divisor
        good &= pool.put(batch, spot, top)
    if banned:
        good &= batch.squares[:, banned[0]] != banned[1]
    for spots, blanks in stage.unfinished:
        need = np.full(len(good), total, dtype=pool.wide)
        for spot in spots:
            need -= batch.squares[:, spot]
        if blanks == 2:
            good &= pool.has_pair(batch, need)
        else:
            good &= (need >= sum(spare[:blanks])) & (need <= sum(spare[-blanks:]))
    return batch.taken(good.nonzero()[0])
