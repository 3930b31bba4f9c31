"""The earlier positions of a game, for rules about repetition.

There are two ways to keep them. A `History` never changes, so each `State` can have its own. A
`Past` is a stack, on which compiled code can play millions of moves and take them back.
"""

from collections.abc import Hashable
from random import Random
from typing import TYPE_CHECKING, NamedTuple, Protocol

from calakit.board.position import Board
from calakit.support.structs import Host, Struct, buffer

if TYPE_CHECKING:
    from rpds import HashTrieMap


class Memory(Protocol):
    """What the interpreter needs of either."""

    def remember(self, board: Board) -> int:
        """Add a position, and return how often it was there already."""

    def forget(self) -> None:
        """Begin a new game or round."""


class LastMove(NamedTuple):
    """The fields of a board that an `end` rule can ask about the move that led to it."""

    last_mover: int
    turn_over: int
    lap: int
    sown: int
    captured: int
    has_fired: int


class History(NamedTuple):
    """The positions since the last change that can never be undone.

    The map is persistent: a longer history shares it with the one it grew from, so any number of
    side lines cost no more than as many moves in one line.
    """

    milestone: Hashable  # equal for all these positions, and for none before them
    seen: "HashTrieMap[tuple[int, ...], int]"  # how often each came, by its cells and its side
    length: int
    repeats: int  # how often the latest position had come before
    last_move: LastMove | None = None  # kept only once a player may be able to end the game


def _side(board: Board) -> int:
    """Return what must be equal, besides the cells, for a position to have come again."""
    return board.mover + 2 * board.swap_open


class GrowingHistory(Host):
    """Makes the history of the state after a move, from that of the state before it."""

    def __init__(self, history: History | None, one_way_slots: tuple[int, ...]) -> None:
        """Go on from `history`. The numbers at `one_way_slots` of a board's cells only grow."""
        self.history, self._one_way_slots = history, one_way_slots

    def remember(self, board: Board) -> int:
        history, cells = self.history, board.cells
        milestone = [cells[slot] for slot in self._one_way_slots]
        if history is None or history.milestone != tuple(milestone):
            from rpds import HashTrieMap  # most games have no such rule, and start quicker without

            history = History(tuple(milestone), HashTrieMap(), 0, 0)
        position = (*cells, _side(board))
        repeats = history.seen.get(position) or 0
        seen = history.seen.insert(position, repeats + 1)
        self.history = History(history.milestone, seen, history.length + 1, repeats)
        return repeats

    def forget(self) -> None:
        self.history = None


_BUCKETS = 1024
# An entry of a `Past` is these four numbers, and then the board's cells.
_EARLIER, _HASH, _TIMES, _SIDE, _HEAD = range(5)


class _Sizes(NamedTuple):
    entry: int
    factors: tuple[int, ...]  # one for each number of the cells


class Past(Struct):
    """A hash table of positions whose entries are also a stack, so the latest can be forgotten."""

    def __init__(self, board: Board, most_positions: int) -> None:
        """Make room for so many positions like this one."""
        numbers = len(board.cells)
        self.sizes = _Sizes(_HEAD + numbers, tuple(Random(0).sample(range(1 << 16), numbers)))
        # Each bucket holds where its latest entry begins. The entries follow the buckets.
        self.table = buffer(self.numbers_for(board, most_positions))
        self.end = _BUCKETS

    @staticmethod
    def numbers_for(board: Board, positions: int) -> int:
        """Return the size of the table for so many positions."""
        return _BUCKETS + positions * (_HEAD + len(board.cells))

    @staticmethod
    def listed(history: History | None) -> list[int]:
        """Return a history as `recall` takes it: how many positions it has, and then each."""
        numbers = [history.length if history else 0]
        for position, times in history.seen.items() if history else ():
            numbers += position * times
        return numbers

    def recall(self, board: Board, listed: list[int]) -> None:
        """Forget all, and take up a game that has begun. `board` is any of that game's."""
        self.forget()
        earlier, size = board.copy(), len(board.cells)
        for index in range(listed[0]):
            start = 1 + index * (size + 1)
            for slot in range(size):
                earlier.cells[slot] = listed[start + slot]
            earlier.turn, earlier.swap_open = listed[start + size], listed[start + size] > 1
            self.remember(earlier)

    def remember(self, board: Board) -> int:
        table, entry = self.table, self.end
        self.end += self.sizes.entry
        hashed = _side(board)
        table[entry + _SIDE] = hashed
        for slot, factor in enumerate(self.sizes.factors):
            table[entry + _HEAD + slot] = board.cells[slot]
            hashed += board.cells[slot] * factor
        earlier = table[hashed % _BUCKETS]
        table[entry + _HASH], table[entry + _EARLIER] = hashed, earlier
        table[hashed % _BUCKETS] = entry
        while earlier and not (table[earlier + _HASH] == hashed and self._same(earlier, entry)):
            earlier = table[earlier + _EARLIER]
        table[entry + _TIMES] = table[earlier + _TIMES] + 1 if earlier else 0
        return table[entry + _TIMES]

    def _same(self, first: int, second: int) -> bool:
        slot = _SIDE
        while slot < self.sizes.entry and self.table[first + slot] == self.table[second + slot]:
            slot += 1
        return slot == self.sizes.entry

    def forget(self) -> None:
        self.take_back(_BUCKETS)

    def take_back(self, end: int) -> None:
        """Forget the positions that were added since `self.end` had this value."""
        while self.end > end:
            self.end -= self.sizes.entry
            self.table[self.table[self.end + _HASH] % _BUCKETS] = self.table[self.end + _EARLIER]
