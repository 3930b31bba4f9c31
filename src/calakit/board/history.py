"""The earlier positions of a game, for rules about repetition."""

from collections.abc import Hashable
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from rpds import HashTrieMap


class LastMove(NamedTuple):
    """What an `end` rule can ask about the move that led to a position."""

    mover: int
    turn: int  # the one that is over
    lap: int
    sown: int
    captured: int
    has_fired: frozenset[str]


class History(NamedTuple):
    """The positions since the last change that can never be undone.

    The map is persistent: a longer history shares it with the one it grew from, so any number of
    side lines cost no more than as many moves in one line.
    """

    milestone: Hashable  # equal for all these positions, and for none before them
    seen: "HashTrieMap[Hashable, int]"
    length: int
    repeats: int  # how often the latest position had come before
    last_move: LastMove | None = None  # kept only once a player may be able to end the game


def remember(history: History | None, position: Hashable, milestone: Hashable) -> History:
    if history is None or history.milestone != milestone:
        from rpds import HashTrieMap  # most games have no such rule, and start quicker without

        history = History(milestone, HashTrieMap(), 0, 0)
    repeats = history.seen.get(position) or 0
    seen = history.seen.insert(position, repeats + 1)
    return History(milestone, seen, history.length + 1, repeats)
