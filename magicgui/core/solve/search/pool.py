"""The numbers that a search has yet to place, for thousands of part-filled squares at a time."""

from collections.abc import Iterable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from magicgui.core.solve.linear import Formula
from magicgui.core.solve.ranks import Ranks

Array = NDArray[Any]
_LARGEST_TABLE = 100_000


class Batch(NamedTuple):
    squares: Array  # a row of ranks for each square; 0 is a blank
    unused: Array  # a set of ranks for each square, as bits

    def taken(self, which: Array) -> "Batch":
        return Batch(*[part.take(which, axis=0) for part in self])


def members(sets: Array) -> tuple[Array, Array]:
    """Each set's index beside each bit in it, in rising order."""
    bits = np.unpackbits(sets.astype("<u8").view(np.uint8), bitorder="little")
    found = bits.view(np.bool_).nonzero()[0]
    return found >> 6, found & 63


class Pool:
    """Ranks of any size, perhaps repeated. Bit i stands for the i-th smallest."""

    def __init__(self, clues: Ranks, spare: Ranks, formulas: Iterable[Formula]) -> None:
        largest = max([*clues, *spare])
        sizes = (
            abs(int(f.constant)) + f.divisor + largest * sum(map(abs, f.weights.values()))
            for f in formulas
        )
        # Wide enough that none of the formulas overflows.
        wide: Any = np.int64 if max([largest * len(clues), *sizes]) < 2**62 else object
        self.wide, self.ranks = wide, np.array(spare, dtype=wide)
        self._different = np.array([0, *sorted(set(spare))], dtype=wide)
        bits = [sum(1 << i for i, r in enumerate(spare) if r == rank) for rank in self._different]
        self._bits = np.array(bits, dtype=np.uint64)
        self._table = None
        if wide is not object and self._different[-1] < _LARGEST_TABLE:
            self._table = np.zeros(self._different[-1] + 2, dtype=np.uint64)
            self._table[self._different] = self._bits
        everything = np.array([sum(bits)], dtype=np.uint64)
        self.root = Batch(np.array([clues], dtype=wide), everything)

    def put(self, batch: Batch, spot: int, ranks: Array) -> Array:
        """Write the ranks in, and say where they were there to be had."""
        copies: Array = batch.unused & self._bits_of(ranks)
        batch.squares[:, spot] = ranks
        np.bitwise_xor(batch.unused, copies & -copies, out=batch.unused)
        return np.asarray(copies.astype(np.bool_))

    def choices(self, batch: Batch, following: Iterable[tuple[Array, int]]) -> tuple[Array, Array]:
        """Each square's index beside each unused x for which every base + sign × x is unused."""
        owners, which = (batch.unused[:, None] & self._bits).nonzero()
        ranks = self._different[which]
        for base, sign in following:
            good = (self._bits_of(base[owners] + sign * ranks) & batch.unused[owners]).nonzero()[0]
            owners, ranks = owners[good], ranks[good]
        return owners, ranks

    def has_pair(self, batch: Batch, sums: Array) -> Array:
        # The pairs are listed once for each different sum, which is far fewer than the squares.
        different, which = np.unique(sums, return_inverse=True)
        partners = self._bits_of(different[:, None] - self._different)
        partners[different[:, None] < 2 * self._different] = 0
        found = np.zeros(len(sums), dtype=np.bool_)
        for i in np.flatnonzero(partners.any(axis=0)):
            mine, theirs = batch.unused & self._bits[i], batch.unused & partners[:, i][which]
            found |= (mine != 0) & ((theirs & ~(mine & np.negative(mine))) != 0)
        return found

    def _bits_of(self, ranks: Array) -> Array:
        if self._table is not None:
            return self._table.take(ranks, mode="clip")
        nearest = np.searchsorted(self._different, ranks).clip(max=len(self._different) - 1)
        return np.asarray(self._bits[nearest] * (self._different[nearest] == ranks))
