"""Counting, listing and drawing the orders in which mixed pieces can be dropped.

One pit can have millions, so only `each_order` ever makes them, and it does so lazily.
"""

from collections.abc import Iterator
from functools import lru_cache
from math import comb
from random import Random

from calakit.board.state import Contents


def count_orders(pieces: Contents, length: int) -> int:
    """How many different sequences of `length` can be drawn from `pieces`."""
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
    """Every such sequence, in the order of `symbols`."""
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
    """The pieces as they would come out of a bag."""
    return "".join(random.sample(fixed_order(pieces, symbols), length))
