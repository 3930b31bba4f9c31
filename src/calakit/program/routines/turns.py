"""A whole move, and what follows it. engine/interpreter.py and engine/endings.py specify them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from calakit.program.routines.legality import UNKNOWN, is_stuck
from calakit.program.routines.pieces import NORTH, SOUTH, points
from calakit.program.routines.sowing import ENDLESS, SOURCE, charge, sow

if TYPE_CHECKING:
    from calakit.program.routines.generated import (
        CAPTURED,
        CELLS,
        COUNTS_RULES,
        COUNTS_TURNS,
        COURSE,
        DRAW,
        ENDED_BY,
        FIRED,
        HAND,
        HAS_FIRED,
        HAS_MOVED,
        IS_STUCK,
        LANDED,
        LAP,
        LAST_MOVER,
        LAST_RESORT,
        LOSE,
        METERED,
        MOVE_AGAIN,
        NOWHERE,
        OTHER_SIDE,
        OVERWORKED,
        PASS,
        PASSED,
        PASSES,
        PIE_RULE,
        PLAYERS,
        RECALLS,
        RESTRICTED,
        RESULT,
        RULES_WAIT,
        SCORE,
        SIGN,
        SOWN,
        SWAP,
        SWAP_OPEN,
        TESTED,
        TURN,
        TURN_GOES_ON,
        WIN,
        WORK,
        Array,
        end_rules,
    )

# What RESULT holds once it is no longer 0.
SOUTH_WINS = 1
NORTH_WINS = 2
DRAWN = 3


def make_move(s: Array, choices: Array, mover: int) -> bool:
    """Sow and hand over the turn, or return False if the move is endless. `settle` comes next."""
    if RULES_WAIT:
        s[HAS_MOVED] = 1
    if PASSES:
        s[PASSED] = 0
    if PIE_RULE:
        if mover == NORTH:
            s[SWAP_OPEN] = 0
        if choices[SOURCE] == SWAP:
            swap(s)
            return True
    if METERED:
        s[WORK] = 0
    rule = sow(s, choices, mover)
    if METERED:
        charge(s, s)
        if rule == ENDLESS or s[OVERWORKED]:
            return False
    course = COURSE[rule]
    if COUNTS_TURNS:
        s[TURN_GOES_ON] = course == MOVE_AGAIN
    if course != MOVE_AGAIN:
        s[TURN] += 3 - PLAYERS  # alone, South plays North's turn too
    if course == WIN or course == LOSE:
        s[LAST_MOVER] = mover
        end_game(s, rule, mover)
    return True


def swap(s: Array) -> None:
    before = s.copy()
    for row in range(SWAP_OPEN // CELLS):  # the totals, the kinds and the flags
        for cell in range(HAND):
            s[row * CELLS + cell] = before[row * CELLS + OTHER_SIDE[cell]]
    s[LAP] = s[SOWN] = s[CAPTURED] = s[TURN_GOES_ON] = 0
    if RECALLS:
        s[HAS_FIRED] = 0
    s[LANDED] = NOWHERE
    s[TURN] += 1


def settle(s: Array, moved: int) -> int:
    """Fire the first `end` rule that matches, and return its number or 0. REPEATS must be set."""
    if RESTRICTED:
        s[IS_STUCK] = UNKNOWN
    s[LAST_MOVER] = moved
    rule = end_rules(s, moved)
    if not rule:
        return 0
    if COUNTS_RULES:
        s[FIRED + rule] += 1
    if PASSES:
        if COURSE[rule] == PASS:
            pass_turn(s)
            return rule
    end_game(s, rule, s[TESTED])
    return rule


def pass_turn(s: Array) -> None:
    if s[TURN] % 2 == NORTH:
        s[SWAP_OPEN] = 0
    s[TURN] += 1
    s[PASSED] = 1
    s[IS_STUCK] = UNKNOWN
    if is_stuck(s):
        end_game(s, LAST_RESORT, s[TURN] % 2)


def end_game(s: Array, rule: int, player: int) -> None:
    s[ENDED_BY] = rule
    if COURSE[rule] == SCORE:
        s[RESULT] = result_of(souths_lead(s))
    elif COURSE[rule] == DRAW:
        s[RESULT] = DRAWN
    else:
        winner = player if COURSE[rule] == WIN else 1 - player
        s[RESULT] = SOUTH_WINS if winner == SOUTH else NORTH_WINS


def result_of(lead: int) -> int:
    return SOUTH_WINS if lead > 0 else NORTH_WINS if lead < 0 else DRAWN


def souths_lead(s: Array) -> int:
    return SIGN * (points(s, SOUTH) - points(s, NORTH))


def souths_result(s: Array) -> int:
    """1 for a win, -1 for a loss, and 0 otherwise."""
    return (s[RESULT] == SOUTH_WINS) - (s[RESULT] == NORTH_WINS)


def movers_side(s: Array) -> int:
    """What turns a value for South into one for the player to move."""
    return 1 - s[TURN] % 2 * 2
