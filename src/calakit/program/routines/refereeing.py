"""A game that people play, one move at a time, where there is no interpreter: in a browser."""

from __future__ import annotations

from typing import TYPE_CHECKING

from calakit.program.routines.games import advance, begin
from calakit.program.routines.legality import (
    is_open,
    objections,
    objections_once_sown,
    order_fits,
    suspects,
)
from calakit.program.routines.matches import begin_match, go_on
from calakit.program.routines.orders import source_cell
from calakit.program.routines.pieces import holds_pit
from calakit.program.routines.repetition import end_by_repetition
from calakit.program.routines.sowing import ENDLESS, SOURCE

if TYPE_CHECKING:
    from calakit.program.routines.generated import (
        ASKED,
        ASKS,
        CAPTURED,
        GIVEN,
        IS_A_MATCH,
        MISANSWERED,
        MIXED,
        MOVES_RULE_COUNT,
        NEEDED,
        REMOVED_BY,
        TERRITORY,
        TURN,
        WORK,
        Array,
    )


def begin_game(s: Array, standing: Array, past: Array) -> None:
    if IS_A_MATCH:
        begin_match(s, standing, past)
    else:
        begin(s, past)


def is_whole(s: Array, choices: Array) -> bool:
    """Whether a move's order fits its source's pieces, and its answers fit its questions."""
    if MIXED:
        if not order_fits(s, choices, source_cell(s, choices[SOURCE])):
            return False
    if ASKS:
        written = s[GIVEN]
        s[WORK] = 0
        objections_once_sown(s, choices, 0)
        return not s[MISANSWERED] and s[NEEDED] <= written <= s[ASKED]
    else:
        return True


def refusal(s: Array, choices: Array) -> int:
    """Why a whole move from a stocked source is illegal: a `moves` rule's number, or ENDLESS."""
    source = choices[SOURCE]
    s[WORK] = 0
    found = objections_once_sown(s, choices, suspects(s, source))
    if found == ENDLESS or not found:
        return found
    if is_open(s, source):
        s[WORK] = 0
        found ^= found & objections(s, source)
    elif found & s[REMOVED_BY]:
        found &= s[REMOVED_BY]
    for bit in range(MOVES_RULE_COUNT):
        if found >> bit & 1:
            return bit + 1
    return 0


def is_theirs(s: Array, source: int) -> bool:
    """Whether the source's pit is the mover's to play in this round."""
    if TERRITORY:
        return holds_pit(s, s[TURN] % 2, source_cell(s, source))
    else:
        return True


def play_on(s: Array, standing: Array, past: Array, choices: Array) -> int:
    """Play a legal move, and return how many pieces it captured."""
    mover = s[TURN] % 2
    advance(s, choices, past)
    captured = s[CAPTURED]
    if IS_A_MATCH:
        go_on(s, standing, past, mover)
    return captured


def play_end(s: Array, standing: Array, past: Array) -> None:
    """End the game or round by repetition. `may_end` must hold."""
    mover = s[TURN] % 2
    end_by_repetition(s)
    if IS_A_MATCH:
        go_on(s, standing, past, mover)
