"""Counting, listing and drawing the orders in which mixed pieces can be dropped.

One pit can have millions, so only `each_order` ever makes them, and it does so lazily.
"""

from collections.abc import Iterator
from functools import lru_cache
from math import comb
from random import Random

from calakit.board.position import Board
from calakit.board.state import Contents
from calakit.engine.coded_move import CodedMove
from calakit.engine.sources import Sources


def count_orders(pieces: Contents, length: int) -> int:
    """Return how many different sequences of `length` can be drawn from `pieces`."""
    if length < sum(pieces):
        return _count_partial(tuple(sorted(min(count, length) for count in pieces)), length)
    orders, placed = 1, 0
    for count in pieces:
        placed += count
        orders *= comb(placed, count)
    return orders if length == placed else 0


@lru_cache(maxsize=4096)
def _count_partial(pieces: Contents, length: int) -> int:
    ways = [1] + [0] * length  # by length, using only the kinds seen so far
    for count in pieces:
        ways = [
            sum(ways[size - used] * comb(size, used) for used in range(min(count, size) + 1))
            for size in range(length + 1)
        ]
    return ways[length]


def each_order(pieces: Contents, length: int, symbols: str) -> Iterator[str]:
    """Yield every sequence of `length` from `pieces`, in the order of `symbols`."""
    left = list(pieces)
    order: list[int] = []
    kind = 0
    while True:
        if len(order) == length:
            yield "".join([symbols[each] for each in order])
        elif kind < len(left):
            if left[kind]:
                left[kind] -= 1
                order.append(kind)
                kind = 0
            else:
                kind += 1
            continue
        if not order:
            return
        kind = order.pop()
        left[kind] += 1
        kind += 1


def fixed_order(pieces: Contents, symbols: str) -> str:
    return "".join([symbol * count for symbol, count in zip(symbols, pieces, strict=True)])


def random_order(pieces: Contents, length: int, symbols: str, random: Random) -> str:
    """Return the pieces as they would come out of a bag."""
    return "".join(random.sample(fixed_order(pieces, symbols), length))


class Orders:
    """Steps through the orders of a move's pieces, as an odometer turns.

    Orders that differ only in where the kinds that are not `told_apart` fall count as one.
    """

    def __init__(self, sources: Sources, told_apart: tuple[bool, ...]) -> None:
        self._sources, self.told_apart = sources, told_apart

    def fill(self, bag: list[int], board: Board, source: int) -> None:
        """Put in `bag` how many of each kind a source holds."""
        for kind in range(board.shape.kinds):
            bag[kind] = board.held(kind, self._sources.of(board, source).cell)

    def first(self, board: Board, move: CodedMove) -> None:
        """Give a move, whose source is set and stocked, its first order."""
        bag = [0] * board.shape.kinds
        self.fill(bag, board, move.source)
        move.length = self._sources.order_length(board, move.source)
        self._complete(move, bag, 0)

    def next(self, board: Board, move: CodedMove) -> bool:
        """Give it the next one. Returns False after the last."""
        bag = [0] * board.shape.kinds
        self.fill(bag, board, move.source)
        for each in range(move.length):
            bag[move.order[each]] -= 1
        index = move.length
        while index:
            index -= 1
            bag[move.order[index]] += 1
            for kind in range(move.order[index] + 1, board.shape.kinds):
                if self._may_come_next(bag, kind):
                    bag[kind] -= 1
                    move.order[index] = kind
                    self._complete(move, bag, index + 1)
                    return True
        return False

    def _may_come_next(self, bag: list[int], kind: int) -> bool:
        """Return whether to try a kind next. One stands for all that are not told apart."""
        if not bag[kind] or self.told_apart[kind]:
            return bag[kind] > 0
        return not any(bag[other] and not self.told_apart[other] for other in range(kind))

    def _complete(self, move: CodedMove, bag: list[int], start: int) -> None:
        kind = 0
        for index in range(start, move.length):
            while not bag[kind]:
                kind += 1
            bag[kind] -= 1
            move.order[index] = kind
