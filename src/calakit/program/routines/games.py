"""Whole games inside the program, which then has to remember their positions itself.

`past` is a hash table of positions, whose entries are also a stack: the latest can be forgotten.
`signals` is shared with the caller, who can read how far the work is, and ask it to stop.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from calakit.program.routines.turns import make_move, settle

if TYPE_CHECKING:
    from calakit.program.routines.generated import (
        HASH_FACTOR,
        IS_SETTLED,
        OVERWORKED,
        PASSED,
        POSITION_SIZE,
        REMEMBERS,
        REPEATS,
        RESULT,
        SIZE,
        TURN,
        Array,
    )

STOP_ASKED = 0
PROGRESS = 1

BUCKETS = 1024  # each holds where its latest entry begins
STACKED = BUCKETS  # the slot that says how many numbers the entries take up
# An entry: these four numbers, and then the position.
EARLIER = 0
HASH = 1
TIMES = 2
MOVER = 3
ENTRY_HEAD = 4


def begin(s: Array, past: Array) -> None:
    if REMEMBERS:
        forget(past, 0)
        if s[IS_SETTLED]:
            remember(s, past)
    if not s[IS_SETTLED]:
        conclude(s, 1 - s[TURN] % 2, past)


def recall(past: Array, earlier: Array) -> None:
    """Take up a game that has begun. `earlier` says how many positions it remembers, then each."""
    if REMEMBERS:
        s = [0] * SIZE
        for index in range(earlier[0]):
            for slot in range(TURN + 1):
                s[slot] = earlier[1 + index * (TURN + 1) + slot]
            remember(s, past)
    return


def advance(s: Array, choices: Array, past: Array) -> bool:
    """Play a move that `is_legal`. Returns False if it is endless, or takes too much work."""
    mover = s[TURN] % 2
    if not make_move(s, choices, mover):
        return False
    if not s[RESULT]:
        conclude(s, mover, past)
    return not s[OVERWORKED]


def conclude(s: Array, moved: int, past: Array) -> None:
    if REMEMBERS:
        s[REPEATS] = remember(s, past)
    settle(s, moved)
    if REMEMBERS:
        if s[PASSED]:
            s[REPEATS] = remember(s, past)


def remember(s: Array, past: Array) -> int:
    """Add the position to `past`, and return how often it was there already."""
    entry = STACKED + 1 + past[STACKED]
    past[STACKED] += ENTRY_HEAD + POSITION_SIZE
    hashed = past[entry + MOVER] = s[TURN] % 2
    for slot in range(POSITION_SIZE):
        past[entry + ENTRY_HEAD + slot] = s[slot]
        hashed += s[slot] * HASH_FACTOR[slot]
    past[entry + HASH] = hashed
    earlier = past[entry + EARLIER] = past[hashed % BUCKETS]
    past[hashed % BUCKETS] = entry
    while earlier and not (past[earlier + HASH] == hashed and same_entry(past, earlier, entry)):
        earlier = past[earlier + EARLIER]
    past[entry + TIMES] = past[earlier + TIMES] + 1 if earlier else 0
    return past[entry + TIMES]


def same_entry(past: Array, first: int, second: int) -> bool:
    slot = MOVER
    while slot < ENTRY_HEAD + POSITION_SIZE and past[first + slot] == past[second + slot]:
        slot += 1
    return slot == ENTRY_HEAD + POSITION_SIZE


def forget(past: Array, stacked: int) -> None:
    """Go back to when `past[STACKED]` had this value."""
    while past[STACKED] > stacked:
        past[STACKED] -= ENTRY_HEAD + POSITION_SIZE
        entry = STACKED + 1 + past[STACKED]
        past[past[entry + HASH] % BUCKETS] = past[entry + EARLIER]
