"""Which moves are legal. engine/legality.py and engine/sources.py are the specification."""

from __future__ import annotations

from typing import TYPE_CHECKING

from calakit.program.routines.answers import copy_answers, following_answers
from calakit.program.routines.orders import first_order, next_order, order_is_chosen, source_cell
from calakit.program.routines.pieces import NORTH, held, holds_pit
from calakit.program.routines.sowing import ENDLESS, LENGTH, ORDER, SOURCE, charge, sow

if TYPE_CHECKING:
    from calakit.program.routines.generated import (
        ASKED,
        ASKS,
        CHOICES_SIZE,
        COUNTS_RULES,
        COURSE,
        FIRED,
        FORBID,
        GIVEN,
        IS_STUCK,
        IS_TOLD,
        KINDS,
        LOOKS_AHEAD,
        METERED,
        MILDEST,
        MISANSWERED,
        MIXED,
        MOVES_CAN_FAIL,
        MOVES_RULE_COUNT,
        MOVES_RULES,
        NEEDED,
        ORDERS_DECIDE,
        OVERWORKED,
        PIE_RULE,
        PIT_SOURCES,
        REMOVED_BY,
        RESTRICTED,
        RESULT,
        SOURCE_CELL,
        SOURCE_PATH,
        SOURCE_SIZE,
        SOURCES,
        SWAP,
        SWAP_OPEN,
        TELLS,
        TERRITORY,
        TURN,
        UNOFFERED,
        WANTS_UNOFFERED,
        WORK,
        Array,
        any_move_is_in_doubt,
        moves_rules,
        moves_rules_after,
        pieces_to_move,
    )

UNKNOWN = 0
FREE = 1
STUCK = 2


def is_legal(s: Array, choices: Array) -> bool:
    """All but whether the move is endless, which sowing it will show."""
    source = choices[SOURCE]
    if s[RESULT]:
        return False
    if PIE_RULE:
        if source == SWAP:
            return may_swap(s)
    cell = source_cell(s, source)
    if s[cell] < SOURCE_SIZE[source]:
        return False
    if TERRITORY:
        if not holds_pit(s, s[TURN] % 2, cell):
            return False
    if source < PIT_SOURCES and choices[LENGTH] and choices[LENGTH] != s[cell]:
        return False
    if MIXED:
        if not order_fits(s, choices, cell):
            return False
    if ASKS:
        trial = s.copy()
        fits = answers_are_legal(trial, source)
        s[OVERWORKED] |= trial[OVERWORKED]
        return fits
    else:
        if MOVES_RULES:
            if suspects(s, source) and not is_unopposed(s, source):
                return is_open(s, source)
        return True


def answers_are_legal(s: Array, source: int) -> bool:
    written = s[GIVEN]
    s[WORK] = 0
    choices = [source, 0]
    found = objections_once_sown(s, choices, suspects(s, source))
    if found == ENDLESS or s[MISANSWERED] or not s[NEEDED] <= written <= s[ASKED]:
        return False
    if not found:
        return True
    if not is_open(s, source):
        return False
    s[WORK] = 0
    return objections(s, source) == found


def may_swap(s: Array) -> bool:
    return s[SWAP_OPEN] == 1 and s[TURN] == NORTH and not s[RESULT]


def order_fits(s: Array, choices: Array, cell: int) -> bool:
    is_chosen = order_is_chosen(s, choices[SOURCE], cell)
    if not choices[LENGTH]:
        return not is_chosen
    used = [0] * KINDS
    previous = 0
    for index in range(ORDER, ORDER + choices[LENGTH]):
        kind = choices[index]
        used[kind] += 1
        if used[kind] > held(s, kind, cell) or (kind < previous and not is_chosen):
            return False
        previous = kind
    return True


def suspects(s: Array, source: int) -> int:
    """A bit for each `moves` rule whose conditions hold, those under `after` aside."""
    player = s[TURN] % 2
    at = player * SOURCES + source
    return moves_rules(s, player, SOURCE_CELL[at], SOURCE_PATH[at])


def objections(s: Array, source: int) -> int:
    """A bit for each `moves` rule that matches a stocked source's mildest move, or ENDLESS."""
    if MOVES_RULES:
        suspected = suspects(s, source)
    else:
        suspected = 0
    if not MOVES_CAN_FAIL:
        if not suspected & LOOKS_AHEAD:
            return suspected
    if ORDERS_DECIDE:
        choices = [0] * CHOICES_SIZE
        choices[SOURCE] = source
        first_order(s, choices)
        mildest = objections_to_order(s, choices, suspected)
        while could_be_milder(mildest) and not s[OVERWORKED] and next_order(s, choices):
            mildest = milder(mildest, objections_to_order(s, choices, suspected))
        return mildest
    else:
        choices = [source, 0]
        return objections_to_order(s, choices, suspected)


def objections_to_order(s: Array, choices: Array, suspected: int) -> int:
    """Those to the mildest way of answering."""
    if ASKS:
        s[GIVEN] = 0
        mildest = objections_once_sown(s, choices, suspected)
        while could_be_milder(mildest) and following_answers(s):
            mildest = milder(mildest, objections_once_sown(s, choices, suspected))
        return mildest
    else:
        return objections_once_sown(s, choices, suspected)


def could_be_milder(found: int) -> bool:
    return found == ENDLESS or found & LOOKS_AHEAD != 0


def milder(first: int, second: int) -> int:
    """The objections that lack the earliest rule in which the two differ."""
    if first == ENDLESS or second == ENDLESS:
        return second if first == ENDLESS else first
    differing = first ^ second
    return second if first & differing & (differing ^ (differing - 1)) else first


def objections_once_sown(s: Array, choices: Array, suspected: int) -> int:
    player = s[TURN] % 2
    trial = s.copy()
    if TELLS:
        trial[IS_TOLD] = 0
    if METERED:
        ending = sow(trial, choices, player)
        charge(s, trial)
        if ASKS:
            copy_answers(trial, s)
            s[MISANSWERED] = trial[MISANSWERED]
        if ending == ENDLESS:
            return ENDLESS
    else:
        sow(trial, choices, player)
    if MOVES_RULES:
        if suspected & LOOKS_AHEAD:
            at = player * SOURCES + choices[SOURCE]
            suspected &= moves_rules_after(trial, player, SOURCE_CELL[at], SOURCE_PATH[at])
    return suspected


def first_legal_answers(s: Array, source: int) -> bool:
    """Write them in the state, for a source that is open. False if that is too much work."""
    s[WORK] = 0
    s[MILDEST] = objections(s, source)
    for wants_unoffered in range(2):
        s[GIVEN] = 0
        s[WANTS_UNOFFERED] = wants_unoffered
        if s[OVERWORKED]:
            return False
        if are_mildest(s, source) or next_legal_answers(s, source):
            return True
    return False


def next_legal_answers(s: Array, source: int) -> bool:
    is_legal_way = False
    while not is_legal_way and following_answers(s):
        is_legal_way = are_mildest(s, source)
    return is_legal_way


def are_mildest(s: Array, source: int) -> bool:
    choices = [source, 0]
    found = objections_once_sown(s, choices, suspects(s, source))
    return found == s[MILDEST] and s[UNOFFERED] == s[WANTS_UNOFFERED] and not s[OVERWORKED]


def is_unopposed(s: Array, source: int) -> bool:
    s[WORK] = 0
    return objections(s, source) == 0


def is_open(s: Array, source: int) -> bool:
    sources = [0] * SOURCES
    index = survey(s, sources, False) - 1
    while index >= 0 and sources[index] != source:
        index -= 1
    return index >= 0


def survey(s: Array, sources: Array, any_will_do: bool) -> int:
    """Put the mover's legal sources in `sources`, and return how many there are."""
    first = s[TURN] % 2 * SOURCES
    count = 0
    for source in range(SOURCES):
        sources[count] = source
        if TERRITORY:
            if not holds_pit(s, s[TURN] % 2, SOURCE_CELL[first + source]):
                continue
        count += s[SOURCE_CELL[first + source]] >= SOURCE_SIZE[source]
    if RESTRICTED:
        s[REMOVED_BY] = 0
        if any_move_is_in_doubt(s, s[TURN] % 2):
            return remove_illegal(s, sources, count, any_will_do)
    return count


def remove_illegal(s: Array, sources: Array, stocked: int, any_will_do: bool) -> int:
    matched = [0] * SOURCES
    count = s[WORK] = 0
    for index in range(stocked):
        found = objections(s, sources[index])
        if s[OVERWORKED] or (any_will_do and not found):
            return 1
        if found != ENDLESS:
            sources[count] = sources[index]
            matched[count] = found
            count += 1
    for bit in range(MOVES_RULE_COUNT):
        count = apply_moves_rule(s, bit, sources, matched, count)
    return count


def apply_moves_rule(s: Array, bit: int, sources: Array, matched: Array, count: int) -> int:
    """Remove what the rule matches, unless it only avoids and would remove all that is left."""
    kept = 0
    for index in range(count):
        if not matched[index] >> bit & 1:
            sources[kept] = sources[index]
            matched[kept] = matched[index]
            kept += 1
    if kept == count or (kept == 0 and COURSE[bit + 1] != FORBID):
        return count
    s[REMOVED_BY] |= 1 << bit
    return kept


def count_removals(s: Array) -> None:
    """A `moves` rule fires when it takes a move away from the player to move."""
    for bit in range(MOVES_RULE_COUNT):
        s[FIRED + 1 + bit] += s[REMOVED_BY] >> bit & 1


def is_stuck(s: Array) -> bool:
    if RESTRICTED:
        if any_move_is_in_doubt(s, s[TURN] % 2):
            return has_no_legal_move(s)
    return not pieces_to_move(s, s[TURN] % 2)


def both_are_stuck(s: Array) -> bool:
    if not is_stuck(s):
        return False
    trial = s.copy()
    trial[TURN] += 1
    trial[IS_STUCK] = UNKNOWN
    other_is_stuck = is_stuck(trial)
    s[OVERWORKED] |= trial[OVERWORKED]
    return other_is_stuck


def has_no_legal_move(s: Array) -> bool:
    if s[IS_STUCK] == UNKNOWN:
        sources = [0] * SOURCES
        s[IS_STUCK] = FREE if survey(s, sources, True) else STUCK
        if COUNTS_RULES:
            if s[IS_STUCK] == STUCK:  # no move will be drawn here
                count_removals(s)
    return s[IS_STUCK] == STUCK
