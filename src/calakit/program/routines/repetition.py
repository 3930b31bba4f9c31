"""Ending a game that only circles. `Endings.ended_early` in engine/endings.py specifies it.

These take a state that `begin` or `advance` has left, and its round alone: in a match, the caller
goes on to the next.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from calakit.program.routines.legality import UNKNOWN
from calakit.program.routines.turns import end_game, movers_side, souths_result

if TYPE_CHECKING:
    from calakit.program.routines.generated import (
        CAPTURED,
        COUNTS_RULES,
        FIRED,
        IS_STUCK,
        IS_TOLD,
        LANDED,
        LAST_MOVER,
        NOWHERE,
        PASSED,
        REPEATS,
        REPEATS_TO_END,
        RESULT,
        TESTED,
        TURN,
        Array,
        early_end_rules,
    )


def end_by_repetition(s: Array) -> int:
    """End the game and return the number of the rule that did it, or return 0 if none may."""
    if s[RESULT] or s[REPEATS] < REPEATS_TO_END:
        return 0
    s[IS_STUCK] = UNKNOWN
    rule = early_end_rules(s, s[LAST_MOVER])
    if rule:
        if COUNTS_RULES:
            s[FIRED + rule] += 1
        end_game(s, rule, s[TESTED])
        s[CAPTURED] = s[PASSED] = 0
        s[LANDED] = NOWHERE
        s[LAST_MOVER] = s[TURN] % 2
    return rule


def may_end(s: Array) -> bool:
    trial = s.copy()
    trial[IS_TOLD] = 0
    return end_by_repetition(trial) != 0


def should_end(s: Array) -> bool:
    """Whether the player to move may end the game, and would not lose by it."""
    if s[REPEATS] < REPEATS_TO_END:
        return False
    trial = s.copy()
    trial[IS_TOLD] = 0
    if not end_by_repetition(trial):
        return False
    return movers_side(trial) * souths_result(trial) >= 0
