"""Undo and redo. Positions never change, so a history is a list and an index."""

from collections.abc import Callable
from typing import Generic, Protocol, TypeVar

T = TypeVar("T")

_MAX_POSITIONS = 201  # for 200 steps back
_MAX_CELLS = 150_000_000  # of all but the newest two, which are always kept


class Undoable(Protocol):
    def can_move(self, by: int) -> bool: ...

    def move(self, by: int) -> None: ...


class History(Generic[T]):
    def __init__(self, first: T, cells: Callable[[T], int]) -> None:
        self._positions, self._index, self._cells = [first], 0, cells

    @property
    def now(self) -> T:
        return self._positions[self._index]

    @property
    def so_far(self) -> list[T]:
        return self._positions[: self._index + 1]

    def push(self, position: T, *, amend: bool = False) -> None:
        """Add a position; with `amend`, in place of the current one."""
        kept = [*self._positions[: self._index + (not amend)], position][-_MAX_POSITIONS:]
        while len(kept) > 2 and sum(map(self._cells, kept)) > _MAX_CELLS:
            del kept[0]
        self._positions, self._index = kept, len(kept) - 1

    def replace_first(self, position: T) -> None:
        self._positions[0] = position

    def can_move(self, by: int) -> bool:
        return 0 <= self._index + by < len(self._positions)

    def move(self, by: int) -> None:
        """Undo with −1, redo with +1."""
        if self.can_move(by):
            self._index += by
