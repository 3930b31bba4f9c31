"""Checking recorded games. A script is what a record says, as instructions with their operands."""

from __future__ import annotations

from typing import TYPE_CHECKING

from calakit.program.routines.games import STOP_ASKED, advance, begin
from calakit.program.routines.legality import is_legal
from calakit.program.routines.pieces import points
from calakit.program.routines.sowing import LENGTH, ORDER

if TYPE_CHECKING:
    from calakit.program.routines.generated import (
        ANSWERS,
        ASKS,
        CAPTURED,
        CLAIMED,
        CLAIMS,
        GIVEN,
        HAND,
        LANDED,
        NOWHERE,
        NUMBER,
        OVERWORKED,
        PASSED,
        SIZE,
        STORES,
        TURN,
        Array,
    )

END = 0
DOUBT = 1  # something that only a full replay can judge
START = 2  # a state follows, in place of the set-up
MOVE = 3  # its choices follow; then, where a move can ask, how many answers and those
PASS_WRITTEN = 4
CLOSING = 5
# Each of these is followed by the number that it asserts: of the turn, or of the last move.
IS_TURN = 6
CAPTURES = 7
LANDS_IN_NUMBER = 8
CLAIMS_PITS = 9
BRINGS_POINTS_TO = 10
CAPTURES_WHERE_IT_LANDS = 11

# `notes` has a row for each move and written pass. Its first number is where the next row goes.
NOTED_TURN = 0
NOTED_CAPTURE = 1
NOTED_BOARD = 2
NOTE_SIZE = 3


def check_games(
    signals: Array,
    set_up: Array,
    past: Array,
    choices: Array,
    scripts: Array,
    starts: Array,
    finals: Array,
    notes: Array,
    ends: Array,
    games: int,
) -> None:
    """Each game's last state goes into `finals`, with a TURN of -1 if there is any doubt.

    `ends` gets where its notes end.
    """
    notes[0] = 1
    for game in range(games):
        s = set_up.copy()
        is_sound = follow_script(signals, s, past, choices, scripts, starts[game], notes)
        if not is_sound or s[OVERWORKED]:
            s[TURN] = -1
        ends[game] = notes[0]
        for slot in range(SIZE):
            finals[game * SIZE + slot] = s[slot]


def follow_script(
    signals: Array, s: Array, past: Array, choices: Array, script: Array, at: int, notes: Array
) -> bool:
    if script[at] == START:
        for slot in range(SIZE):
            s[slot] = script[at + 1 + slot]
        at += 1 + SIZE
    begin(s, past)
    mover = claims = 0
    while script[at] > DOUBT and not signals[STOP_ASKED]:
        instruction = script[at]
        at += 1
        if instruction == MOVE:
            for index in range(ORDER + script[at + LENGTH]):
                choices[index] = script[at + index]
            at += ORDER + choices[LENGTH]
            if ASKS:
                s[GIVEN] = script[at]
                for each in range(s[GIVEN]):
                    s[ANSWERS + each] = script[at + 1 + each]
                at += 1 + s[GIVEN]
            turn = s[TURN]
            mover = turn % 2
            claims = claimed_pits(s)
            if not (is_legal(s, choices) and advance(s, choices, past)):
                return False
            note_ply(notes, s, turn)
        elif instruction == PASS_WRITTEN:
            if not s[PASSED]:
                return False
            s[PASSED] = s[CAPTURED] = 0
            s[LANDED] = NOWHERE
            note_ply(notes, s, s[TURN] - 1)
        elif instruction == CLOSING:
            return script[at] == END
        elif instruction == IS_TURN:
            is_turn = script[at] == s[TURN] or script[at] == s[TURN] - s[PASSED]
            at += 1
            if not is_turn or not (script[at] == MOVE or script[at] == PASS_WRITTEN):
                return False
        elif script[at] == last_move_gives(s, instruction, mover, claims):
            at += 1
        else:
            return False
    return script[at] == END


def note_ply(notes: Array, s: Array, turn: int) -> None:
    row = notes[0]
    notes[row + NOTED_TURN] = turn
    notes[row + NOTED_CAPTURE] = s[CAPTURED]
    notes[row + NOTED_BOARD] = fingerprint(s, HAND)
    notes[0] = row + NOTE_SIZE


def fingerprint(counts: Array, cells: int) -> int:
    """Boards that differ seldom have the same one."""
    number = 0
    for cell in range(cells):
        number = (number * 131 + counts[cell]) & 0xFFFFFFFF
    return number


def last_move_gives(s: Array, asked: int, mover: int, claims_before: int) -> int:
    if asked == CAPTURES:
        return s[CAPTURED]
    if asked == LANDS_IN_NUMBER:
        return NUMBER[s[LANDED]]
    if asked == CLAIMS_PITS:
        return claimed_pits(s) != claims_before
    if asked == CAPTURES_WHERE_IT_LANDS:
        if CLAIMS:
            if s[CLAIMED + s[LANDED]]:
                return 0
        return s[CAPTURED] > 0 and not s[s[LANDED]]
    return points(s, mover)


def claimed_pits(s: Array) -> int:
    count = 0
    if CLAIMS:
        for pit in range(STORES):
            count += s[CLAIMED + pit]
    return count
