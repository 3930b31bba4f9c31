"""Lists of whole moves, for a search. They lie one after another in `moves`, as on a stack.

Each move takes MOVE_SIZE numbers: how promising it is, its choices, and then its answers.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from calakit.program.routines.answers import following_answers
from calakit.program.routines.games import advance, forget
from calakit.program.routines.legality import (
    may_swap,
    objections,
    objections_once_sown,
    survey,
    suspects,
)
from calakit.program.routines.orders import first_order, next_order, source_cell, telling_order
from calakit.program.routines.search import (
    BY_THE_BUDGET,
    HALTED,
    IS_CUT_SHORT,
    MOST_SPENT,
    MOVES_END,
    SPENT,
    charge_search,
)
from calakit.program.routines.sowing import LENGTH, ORDER, SOURCE

if TYPE_CHECKING:
    from calakit.program.routines.generated import (
        ANSWERS,
        ASKS,
        CHOICES_SIZE,
        DROP_COST,
        GIVEN,
        KINDS,
        LISTING_COST,
        MOVE_COST,
        MOVE_SIZE,
        MOVES_ROOM,
        ORDERS_VARY,
        PIE_RULE,
        PIT_SOURCES,
        REMEMBERS,
        SOURCES,
        SWAP,
        UNOFFERED,
        WAYS_DIFFER,
        Array,
    )

PROMISE = 0
CHOICES = 1
TRIED = -(1 << 62)  # in place of a promise
SORTED_MOVES = 40  # so many are tried by their promise, and the rest as they come


def list_moves(search: Array, moves: Array, s: Array, telling: bool, most: int) -> int:
    """List the legal moves, and return how many there are.

    Of a source's orders it lists the telling ones, if asked to, and then every one for as long as
    the list is shorter than `most`.
    """
    first = search[MOVES_END]
    search[IS_CUT_SHORT] = 0
    sources = [0] * SOURCES
    choices = [0] * CHOICES_SIZE
    count = survey(s, sources, False)
    charge_search(search, s, LISTING_COST)
    for index in range(0 if search[HALTED] else count):
        choices[SOURCE] = sources[index]
        if ORDERS_VARY:
            add_source(search, moves, s, choices, telling, first + most * MOVE_SIZE)
        else:
            add_legal_ways(search, moves, s, choices, mildest_of(search, s, sources[index]))
    if PIE_RULE:
        if may_swap(s):
            choices[SOURCE] = SWAP
            choices[LENGTH] = 0
            add_move(search, moves, s, choices)
    return (search[MOVES_END] - first) // MOVE_SIZE


def mildest_of(search: Array, s: Array, source: int) -> int:
    """The objections that the legal moves of an open source have, where its moves can differ."""
    if WAYS_DIFFER:
        mildest = objections(s, source)
        charge_search(search, s, 0)
        return mildest
    else:
        return 0


def add_source(
    search: Array, moves: Array, s: Array, choices: Array, telling: bool, end: int
) -> None:
    first = search[MOVES_END]
    mildest = mildest_of(search, s, choices[SOURCE])
    first_order(s, choices)
    if not choices[LENGTH]:
        add_legal_ways(search, moves, s, choices, mildest)
        return
    for last in range(KINDS * telling):
        for best_first in range(2):
            if telling_order(s, choices, last, best_first):
                add_legal_ways(search, moves, s, choices, mildest)
    first_order(s, choices)
    has_more = True
    while has_more and not search[HALTED]:
        if search[MOVES_END] > first and search[MOVES_END] >= end:
            search[IS_CUT_SHORT] = 1
            return
        add_legal_ways(search, moves, s, choices, mildest)
        if search[SPENT] > search[MOST_SPENT]:
            end = first
        has_more = next_order(s, choices)


def add_legal_ways(search: Array, moves: Array, s: Array, choices: Array, mildest: int) -> None:
    """The move with these choices, once for each legal way of answering."""
    if WAYS_DIFFER:
        if ASKS:
            end = search[MOVES_END]
            if add_ways(search, moves, s, choices, mildest, 0) and search[MOVES_END] == end:
                add_ways(search, moves, s, choices, mildest, 1)
        else:
            add_if_mildest(search, moves, s, choices, mildest)
        charge_search(search, s, MOVE_COST)
    else:
        add_move(search, moves, s, choices)


def add_if_mildest(search: Array, moves: Array, s: Array, choices: Array, mildest: int) -> None:
    if objections_once_sown(s, choices, suspects(s, choices[SOURCE])) == mildest:
        add_move(search, moves, s, choices)


def add_ways(
    search: Array, moves: Array, s: Array, choices: Array, mildest: int, unoffered: int
) -> bool:
    """Add the legal ways that are offered, or the others. Returns whether any was left out."""
    suspected = suspects(s, choices[SOURCE])
    s[GIVEN] = 0
    has_left_out = False
    has_more = True
    while has_more:
        if objections_once_sown(s, choices, suspected) == mildest:
            if s[UNOFFERED] == unoffered:
                add_move(search, moves, s, choices)
            else:
                has_left_out = True
        has_more = following_answers(s)
    return has_left_out


def add_move(search: Array, moves: Array, s: Array, choices: Array) -> None:
    at = search[MOVES_END]
    if at + MOVE_SIZE > MOVES_ROOM:
        search[HALTED] = BY_THE_BUDGET
        return
    search[MOVES_END] += MOVE_SIZE
    moves[at + CHOICES + SOURCE] = choices[SOURCE]
    if ORDERS_VARY:
        search[SPENT] += choices[LENGTH]
        for index in range(LENGTH, ORDER + choices[LENGTH]):
            moves[at + CHOICES + index] = choices[index]
    if ASKS:
        at += CHOICES + CHOICES_SIZE
        moves[at] = s[GIVEN]
        for each in range(s[GIVEN]):
            moves[at + 1 + each] = s[ANSWERS + each]


def read_listed(moves: Array, at: int, s: Array, choices: Array) -> None:
    choices[SOURCE] = moves[at + CHOICES + SOURCE]
    if ORDERS_VARY:
        for index in range(LENGTH, ORDER + moves[at + CHOICES + LENGTH]):
            choices[index] = moves[at + CHOICES + index]
    if ASKS:
        at += CHOICES + CHOICES_SIZE
        s[GIVEN] = moves[at]
        for each in range(s[GIVEN]):
            s[ANSWERS + each] = moves[at + 1 + each]


def play_listed(search: Array, past: Array, moves: Array, s: Array, at: int) -> None:
    """`take_back` must follow, once the state is done with."""
    choices = [0] * CHOICES_SIZE
    read_listed(moves, at, s, choices)
    source = choices[SOURCE]
    lifted = s[source_cell(s, source)] if source < PIT_SOURCES else 0
    advance(s, choices, past)
    charge_search(search, s, MOVE_COST + lifted * DROP_COST)


def take_back(past: Array, stacked: int) -> None:
    if REMEMBERS:
        forget(past, stacked)
    return


def next_to_try(moves: Array, first: int, count: int, tried: int, latest: int) -> int:
    """The number of the move to try after `latest`, which is marked as tried; -1 if none is left.

    Among equally promising moves the last comes first: its pit is nearest the other side.
    """
    chosen = -1
    promise = TRIED
    index = count if tried <= SORTED_MOVES else latest
    while index and (chosen < 0 or tried < SORTED_MOVES):
        index -= 1
        if moves[first + index * MOVE_SIZE + PROMISE] > promise:
            chosen = index
            promise = moves[first + index * MOVE_SIZE + PROMISE]
    if chosen >= 0:
        moves[first + chosen * MOVE_SIZE + PROMISE] = TRIED
    return chosen
