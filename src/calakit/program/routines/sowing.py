"""One sowing. engine/sowing.py is its specification.

A move is an array of choices: its source, how many kinds follow, and those kinds in the order in
which they fall. With none, the pieces fall in the order of the kinds.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from calakit.program.routines.pieces import backward, first_kind, move_all, move_some, onward
from calakit.program.routines.telling import TOLD_DROP, TOLD_LIFT, report

if TYPE_CHECKING:
    from calakit.program.routines.generated import (
        ASKED,
        ASKS,
        CAPTURED,
        CELLS,
        CIRCLES_ARE_ENDLESS,
        CLOSES,
        COUNTS_RULES,
        COURSE,
        DROP_COST,
        DROP_RULES,
        ENTRIES,
        FIRED,
        FIRST_LANDMARK,
        FIRST_PIT,
        FOLLOWING,
        FORBID,
        FORWARD,
        HAND,
        HAS_FIRED,
        IS_TOLD,
        KNOWS_LIFTED,
        LANDED,
        LAP,
        LAP_COST,
        LIFT_RULES,
        LIFTED_FROM,
        LINK_COST,
        LINKS,
        METERED,
        MIXED,
        MOST_CHOICES,
        MOST_DROPS,
        MOST_LAPS,
        MOST_STEPS,
        MOVES_CAN_FAIL,
        NEEDED,
        NOWHERE,
        ONE_BY_ONE,
        ORDER_IS_CHOSEN,
        ORIGIN,
        ORIGIN_FIRST,
        ORIGIN_SKIPPED,
        OVERWORKED,
        PIECE,
        PIT_SOURCES,
        POSITION_SIZE,
        PRECEDING,
        RECALLS,
        RELAY,
        RELAYS,
        RESTART,
        RING,
        SKIP,
        SKIP_RULES,
        SOURCE_CELL,
        SOURCE_PATH,
        SOURCE_SIZE,
        SOURCES,
        SOW,
        SOWN,
        TALLIES,
        TELLS,
        TO_TELL,
        UNOFFERED,
        WORK,
        Array,
        drop_rules,
        landing_rules,
        lift_rules,
        skip_rules,
    )

SOURCE = 0
LENGTH = 1
ORDER = 2
ENDLESS = -1  # or forbidden as it lands


def sow(s: Array, choices: Array, player: int) -> int:
    """Returns the number of the rule that ends the move, 0, or ENDLESS."""
    if ASKS:
        s[ASKED] = s[NEEDED] = s[UNOFFERED] = 0
        if TELLS:
            if s[IS_TOLD]:  # an idle question is put only if one that matters follows it
                trial = s.copy()
                trial[IS_TOLD] = 0
                lift_and_sow(trial, choices, player)
                s[TO_TELL] = trial[NEEDED]
        rule = lift_and_sow(s, choices, player)
        return ENDLESS if s[ASKED] > MOST_CHOICES else rule
    else:
        return lift_and_sow(s, choices, player)


def lift_and_sow(s: Array, choices: Array, player: int) -> int:
    source = choices[SOURCE]
    origin = SOURCE_CELL[player * SOURCES + source]
    path = SOURCE_PATH[player * SOURCES + source]
    s[CAPTURED] = 0
    if TALLIES:
        s[ORIGIN] = origin
        s[LAP] = s[SOWN] = s[LINKS] = 0
    if RECALLS:
        s[HAS_FIRED] = 0
    if KNOWS_LIFTED:
        s[LIFTED_FROM] = origin
    if RELAYS:
        s[FORWARD] = path < 2 * CELLS
    if LIFT_RULES:
        if source < PIT_SOURCES:
            rule = lift_by_the_rules(s, player, origin, path)
            if (rule and COURSE[rule] != SOW) or not s[origin]:
                if RELAYS:
                    return relay(s, choices, player, rule)
                else:
                    return rule
    if ENTRIES:
        if source >= PIT_SOURCES:
            lift_entry(s, choices, origin)
            here = FIRST_PIT[player]
        else:
            move_all(s, origin, HAND)
            here = first_cell(s, path, origin)
    else:
        move_all(s, origin, HAND)
        here = first_cell(s, path, origin)
    if TELLS:
        report(s, TOLD_LIFT, origin, 0)
    if RELAYS:
        return relay(s, choices, player, sow_lap(s, choices, player, path, here, origin))
    else:
        return sow_lap(s, choices, player, path, here, origin)


def lift_by_the_rules(s: Array, player: int, origin: int, path: int) -> int:
    s[LANDED] = s[RESTART] = NOWHERE
    s[PIECE] = -1
    rule = lift_rules(s, player, origin, path)
    if COUNTS_RULES:
        s[FIRED + rule] += 1
    return rule


def lift_entry(s: Array, choices: Array, store: int) -> None:
    for index in range(SOURCE_SIZE[choices[SOURCE]]):
        kind = choices[ORDER + index] if choices[LENGTH] else first_kind(s, store)
        move_some(s, kind, 1, store, HAND)


def first_cell(s: Array, path: int, emptied: int) -> int:
    if CLOSES:
        if ORIGIN_FIRST:
            if s[HAND] > 1:
                return backward(s, path, onward(s, path, emptied, 1), 1)
        return onward(s, path, emptied, 1)
    else:
        if ORIGIN_FIRST:
            if s[HAND] > 1:
                return PRECEDING[path + FOLLOWING[path + emptied]]
        return FOLLOWING[path + emptied]


def next_cell(s: Array, path: int, here: int, emptied: int) -> int:
    """`sow_lap` has this written out, for games in which no pit is closed."""
    if CLOSES:
        here = onward(s, path, here, 1)
    else:
        here = FOLLOWING[path + here]
    if ORIGIN_SKIPPED:
        if here == emptied:
            return next_cell(s, path, here, NOWHERE)
    return here


def first_not_skipped(s: Array, player: int, here: int, path: int, emptied: int) -> int:
    """NOWHERE if every cell is."""
    for _ in range(HAND + 1):
        rule = skip_rules(s, player, here, path)
        if COUNTS_RULES:
            s[FIRED + rule] += 1
        if COURSE[rule] != SKIP:
            return here
        s[LINKS] += 1
        here = next_cell(s, path, here, emptied)
    return NOWHERE


def sow_lap(s: Array, choices: Array, player: int, path: int, here: int, emptied: int) -> int:
    """Drop all that is in hand, from `here` on. Returns the landing rule that fires, or 0."""
    if RELAYS:
        s[RESTART] = NOWHERE
    if LIFT_RULES:
        s[PIECE] = 0
    if TALLIES:
        s[LAP] += 1
    if not ONE_BY_ONE:
        hand = s[HAND]
        s[HAND] = 0
        if TALLIES:
            s[SOWN] += hand
    while True:
        if SKIP_RULES:
            here = first_not_skipped(s, player, here, path, emptied)
            if here == NOWHERE:
                return ENDLESS
        if ONE_BY_ONE:
            drop(s, choices, player, here, path)
            hand = s[HAND]
            if METERED:
                if s[WORK] + steps_taken(s) > MOST_STEPS:
                    return 0
        else:
            s[here] += 1
            hand -= 1
        if not hand:
            break
        if CLOSES:
            here = next_cell(s, path, here, emptied)
        else:
            here = FOLLOWING[path + here]
            if ORIGIN_SKIPPED:
                if here == emptied:
                    here = FOLLOWING[path + here]
    s[LANDED] = here
    rule = landing_rules(s, player, here, path)
    if COUNTS_RULES:
        s[FIRED + rule] += 1
    if MOVES_CAN_FAIL:
        if COURSE[rule] == FORBID:
            return ENDLESS
    return rule


def drop(s: Array, choices: Array, player: int, here: int, path: int) -> None:
    s[HAND] -= 1
    s[here] += 1
    if MIXED:
        is_written = choices[LENGTH] > 0 and s[LAP] == 1
        if LIFT_RULES:
            if not ORDER_IS_CHOSEN:
                # The rule may have changed the pit.
                is_written = is_written and choices[SOURCE] >= PIT_SOURCES
        kind = s[PIECE] = choices[ORDER + s[SOWN]] if is_written else first_kind(s, HAND)
        s[CELLS * (kind + 1) + HAND] -= 1
        s[CELLS * (kind + 1) + here] += 1
    s[SOWN] += 1
    if TELLS:
        report(s, TOLD_DROP, here, s[PIECE])
    if DROP_RULES:
        if COUNTS_RULES:
            s[FIRED + drop_rules(s, player, here, path)] += 1
        else:
            drop_rules(s, player, here, path)


def relay(s: Array, choices: Array, player: int, rule: int) -> int:
    """Sow on for as long as the rules say. Returns what `sow` does."""
    relayed = 0
    if CIRCLES_ARE_ENDLESS:
        landmark = s.copy()
        landmark_lap = FIRST_LANDMARK // 2
        landmark_start = -1
    while rule != ENDLESS and COURSE[rule] == RELAY and s[HAND]:
        if ASKS:
            if s[ASKED] > MOST_CHOICES:
                return ENDLESS
        relayed += s[HAND]
        if s[LAP] >= MOST_LAPS or relayed + s[LINKS] > MOST_DROPS:
            return ENDLESS
        if s[WORK] + steps_taken(s) > MOST_STEPS:
            return ENDLESS
        path = (player + 2 - 2 * s[FORWARD]) * CELLS
        emptied = NOWHERE if s[LIFTED_FROM] == s[RESTART] else s[LIFTED_FROM]
        here = first_cell(s, path, emptied) if s[RESTART] == NOWHERE else s[RESTART]
        if CIRCLES_ARE_ENDLESS:
            # Brent's method: compare with one earlier lap, moved on at every power of two.
            start = path + here
            if ORIGIN_SKIPPED:
                start = start * CELLS + emptied
            if start == landmark_start and same_position(s, landmark):
                return ENDLESS
            if s[LAP] >= 2 * landmark_lap:
                landmark[:] = s
                landmark_lap = s[LAP]
                landmark_start = start
        rule = sow_lap(s, choices, player, path, here, emptied)
    return rule


def sow_at_once(s: Array, path: int) -> int:
    """Deal out the hand as the next lap would, trying no rule. Returns its last cell, if any."""
    here = FOLLOWING[path + s[LIFTED_FROM]] if s[RESTART] == NOWHERE else s[RESTART]
    last = NOWHERE
    for index in range(RING if s[HAND] > RING else s[HAND]):
        s[here] += (s[HAND] - index + RING - 1) // RING
        if index == (s[HAND] - 1) % RING:
            last = here
        here = FOLLOWING[path + here]
    s[HAND] = 0
    return last


def same_position(s: Array, earlier: Array) -> bool:
    slot = 0
    while slot < POSITION_SIZE and s[slot] == earlier[slot]:
        slot += 1
    if ASKS:
        if s[ASKED] != earlier[ASKED]:
            return False
    if RECALLS:
        if s[HAS_FIRED] != earlier[HAS_FIRED]:
            return False
    if KNOWS_LIFTED:
        if s[LIFTED_FROM] != earlier[LIFTED_FROM]:
            return False
    return slot == POSITION_SIZE


def steps_taken(s: Array) -> int:
    return s[SOWN] * DROP_COST + s[LAP] * LAP_COST + s[LINKS] * LINK_COST


def charge(s: Array, sown: Array) -> None:
    """Add the steps of a move to those spent on the question in hand."""
    s[WORK] += steps_taken(sown)
    if s[WORK] > MOST_STEPS:
        s[OVERWORKED] = 1
