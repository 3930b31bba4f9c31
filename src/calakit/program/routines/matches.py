"""From the end of one round to the first move of the next. engine/rounds.py is the specification.

When the match itself ends the game, ENDED_BY is 0, or BY_THE_TALLY.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from calakit.program.routines.games import begin
from calakit.program.routines.pieces import NORTH, SOUTH
from calakit.program.routines.refills import (
    NOBODY,
    banked,
    chooser,
    clear_board,
    draw_the_border,
    fill_what_is_forced,
    give_pit,
    is_lot,
    pits_filled,
    pits_on_offer,
)
from calakit.program.routines.telling import TOLD_ROUND_END, report
from calakit.program.routines.turns import DRAWN, NORTH_WINS, result_of

if TYPE_CHECKING:
    from calakit.program.routines.generated import (
        BEGAN,
        ENDED_BY,
        FEWEST_TO_GO_ON,
        HAND,
        LAST_ROUND,
        NOWHERE,
        PASSED,
        PIECES,
        RESULT,
        ROUND,
        STARTS_NEXT,
        TERRITORY,
        TURN,
        WINS_NEEDED,
        Array,
    )

# `standing` holds the rounds that South and North have won, and then this:
STARTER = 2  # who is to begin the round while pits are still being chosen, and else NOBODY
BY_THE_TALLY = -1

# Who begins the next round.
ALTERNATE = 0
WINNER = 1
LOSER = 2
LAST_TO_MOVE = 3
NEXT_TO_MOVE = 4
FEWER_PITS = 5


def begin_match(s: Array, standing: Array, past: Array) -> None:
    if is_won_on_tally(s, standing) or s[RESULT]:  # a start position may give the match's result
        return
    if standing[STARTER] != NOBODY:
        make_forced_choices(s, standing)
    if standing[STARTER] != NOBODY or (s[ROUND] > 1 and s[TURN] == s[BEGAN]):
        begin_later_round(s, standing, past)
        return
    moved = 1 - s[TURN] % 2
    begin(s, past)
    go_on(s, standing, past, moved)


def go_on(s: Array, standing: Array, past: Array, moved: int) -> None:
    """If the round is over, lay out the next one or end the match."""
    if not s[RESULT]:
        return
    winner = s[TURN] % 2  # a draw goes by whose turn it was
    if s[RESULT] != DRAWN:
        winner = s[RESULT] == NORTH_WINS
        standing[winner] += WINS_NEEDED > 0
    report(s, TOLD_ROUND_END, 0, 0)
    if is_won_on_tally(s, standing):
        return
    is_last = 0 < LAST_ROUND <= s[ROUND]
    if is_last or banked(s, SOUTH) < FEWEST_TO_GO_ON or banked(s, NORTH) < FEWEST_TO_GO_ON:
        standing[winner] -= WINS_NEEDED > 0 and s[RESULT] != DRAWN
        end_match(s, banked(s, SOUTH) - banked(s, NORTH), 0)
        return
    standing[STARTER] = next_starter(s, winner, moved)
    clear_board(s)
    make_forced_choices(s, standing)
    begin_later_round(s, standing, past)


def is_won_on_tally(s: Array, standing: Array) -> bool:
    if not 0 < WINS_NEEDED <= standing[standing[NORTH] > standing[SOUTH]]:
        return False
    end_match(s, standing[SOUTH] - standing[NORTH], BY_THE_TALLY)
    return True


def end_match(s: Array, lead: int, ended_by: int) -> None:
    s[RESULT] = result_of(lead)
    s[ENDED_BY] = ended_by


def next_starter(s: Array, winner: int, moved: int) -> int:
    if STARTS_NEXT == ALTERNATE:
        return 1 - s[BEGAN] % 2
    if STARTS_NEXT == WINNER or STARTS_NEXT == LOSER:
        return winner ^ (STARTS_NEXT == LOSER)
    if STARTS_NEXT == LAST_TO_MOVE or STARTS_NEXT == NEXT_TO_MOVE:
        return moved ^ (STARTS_NEXT == NEXT_TO_MOVE)
    more = pits_filled(s, SOUTH) - pits_filled(s, NORTH)
    return more > 0 if more else s[TURN] % 2


def make_forced_choices(s: Array, standing: Array) -> None:
    """And hand the turn to whoever is to choose, or to begin."""
    fill_what_is_forced(s, standing[STARTER])
    player = chooser(s, standing[STARTER])
    if player == NOBODY:
        player = standing[STARTER]
        standing[STARTER] = NOBODY
    s[TURN] = s[BEGAN] = s[TURN] + (s[TURN] + player) % 2


def begin_later_round(s: Array, standing: Array, past: Array) -> None:
    """Unless a pit is still to be chosen. A round that is over at once ends the match."""
    if standing[STARTER] != NOBODY:
        return
    s[PIECES] = 0
    for cell in range(HAND):
        s[PIECES] += s[cell]
    begin(s, past)
    if s[RESULT]:
        s[TURN] = s[BEGAN]
        s[PASSED] = 0
        if WINS_NEEDED:
            end_match(s, standing[SOUTH] - standing[NORTH], BY_THE_TALLY)
        else:
            end_match(s, banked(s, SOUTH) - banked(s, NORTH), 0)


def pits_to_choose(s: Array, standing: Array, pits: Array) -> int:
    """Put the mover's options in `pits`, and count them. A lot may also give NOWHERE."""
    count = pits_on_offer(s, s[TURN] % 2, standing[STARTER], pits)
    pits[count] = NOWHERE
    return count + is_lot(s)


def choose_pit(s: Array, standing: Array, past: Array, pit: int) -> None:
    if pit != NOWHERE:
        give_pit(s, s[TURN] % 2, pit)
    if TERRITORY:
        if pit == NOWHERE:
            draw_the_border(s, standing[STARTER])
    make_forced_choices(s, standing)
    begin_later_round(s, standing, past)
