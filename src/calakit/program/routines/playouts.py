"""Random games. `dice` holds the state of a generator that gives the same numbers everywhere."""

from __future__ import annotations

from typing import TYPE_CHECKING

from calakit.program.routines.answers import copy_answers
from calakit.program.routines.games import STOP_ASKED, advance, begin
from calakit.program.routines.legality import (
    count_removals,
    first_legal_answers,
    may_swap,
    next_legal_answers,
    survey,
)
from calakit.program.routines.orders import fill_bag, order_length, source_cell
from calakit.program.routines.pieces import NORTH, SOUTH, points
from calakit.program.routines.repetition import end_by_repetition, should_end
from calakit.program.routines.sowing import LENGTH, ORDER, SOURCE

if TYPE_CHECKING:
    from calakit.program.routines.generated import (
        ASKS,
        BONUSES,
        ENTRIES,
        FIRED,
        HAS_BONUSES,
        KINDS,
        LAST_RESORT,
        MIXED,
        MOVES_RULES,
        OVERWORKED,
        PIE_RULE,
        PIT_SOURCES,
        PLAYERS,
        REMEMBERS,
        RESULT,
        SOURCES,
        SWAP,
        Array,
        times_earned,
    )

LOW_63 = 0x7FFFFFFFFFFFFFFF
OUTCOME_SIZE = 3  # for each game: its result, its moves, and South's points less North's


def seed_dice(dice: Array, seed: int, game: int) -> None:
    """Scramble the two as SplitMix64 does, so that games with near numbers are unrelated."""
    mixed = (seed + game * 0x1E3779B97F4A7C15) & LOW_63
    mixed = (mixed ^ mixed >> 30) * 0x3F58476D1CE4E5B9 & LOW_63
    mixed = (mixed ^ mixed >> 27) * 0x14D049BB133111EB & LOW_63
    dice[0] = mixed ^ mixed >> 31


def roll(dice: Array, sides: int) -> int:
    """A number below `sides`, from the top bits of Knuth's 64-bit congruential generator."""
    dice[0] = (dice[0] * 6364136223846793005 + 1442695040888963407) & LOW_63
    return (dice[0] >> 32) * sides >> 31


def draw_move(s: Array, dice: Array, sources: Array, choices: Array) -> None:
    """Any pit or the store alike; then any size of entry alike; then any order and answers."""
    count = survey(s, sources, False)
    if MOVES_RULES:
        count_removals(s)
    choices[LENGTH] = 0
    if PIE_RULE:
        if may_swap(s) and not roll(dice, count + 1):
            choices[SOURCE] = SWAP
            return
    if ENTRIES:
        pits = count
        while pits and sources[pits - 1] >= PIT_SOURCES:
            pits -= 1
        if pits < count:
            sources[pits] = sources[pits + roll(dice, count - pits)]
            count = pits + 1
    choices[SOURCE] = sources[roll(dice, count)]
    if MIXED:
        if count:
            draw_order(s, dice, choices)
    if ASKS:
        if not s[OVERWORKED]:
            draw_answers(s, dice, choices[SOURCE])


def draw_answers(s: Array, dice: Array, source: int) -> None:
    """Each legal way in turn replaces the one drawn so far, with the chance that it deserves."""
    trial = s.copy()
    ways = 0
    has_more = first_legal_answers(trial, source)
    while has_more:
        ways += 1
        if not roll(dice, ways):
            copy_answers(trial, s)
        has_more = next_legal_answers(trial, source)
    s[OVERWORKED] |= trial[OVERWORKED]


def draw_order(s: Array, dice: Array, choices: Array) -> None:
    """The pieces as they would come out of a bag."""
    source = choices[SOURCE]
    cell = source_cell(s, source)
    bag = [0] * KINDS
    fill_bag(s, source, bag)
    choices[LENGTH] = order_length(s, source)
    for index in range(choices[LENGTH]):
        piece = roll(dice, s[cell] - index)
        kind = 0
        while piece >= bag[kind]:
            piece -= bag[kind]
            kind += 1
        bag[kind] -= 1
        choices[ORDER + index] = kind


def add_firings(s: Array, fired: Array) -> None:
    """`fired` is by the rules' numbers, and after those by the bonuses'."""
    for rule in range(LAST_RESORT):
        fired[rule] += s[FIRED + rule]
    if HAS_BONUSES:
        for bonus in range(BONUSES):
            for player in range(PLAYERS):
                fired[LAST_RESORT + bonus] += times_earned(s, bonus, player)


def play_games(
    signals: Array,
    set_up: Array,
    past: Array,
    choices: Array,
    outcomes: Array,
    fired: Array,
    seed: int,
    first: int,
    games: int,
    most_moves: int,
) -> bool:
    """Returns False if it was stopped, or a position took too much work."""
    for game in range(games):
        s = set_up.copy()
        moves = play_out(signals, s, past, choices, fired, seed, first + game, most_moves)
        if moves < 0:
            return False
        outcomes[game * OUTCOME_SIZE] = s[RESULT]
        outcomes[game * OUTCOME_SIZE + 1] = moves
        outcomes[game * OUTCOME_SIZE + 2] = points(s, SOUTH) - points(s, NORTH)
    return True


def play_out(
    signals: Array,
    s: Array,
    past: Array,
    choices: Array,
    fired: Array,
    seed: int,
    game: int,
    most_moves: int,
) -> int:
    """One game or round, from a state that is laid out. Returns its moves, or -1 as above."""
    dice = [0]
    sources = [0] * SOURCES
    seed_dice(dice, seed, game)
    begin(s, past)
    moves = 0
    while not s[RESULT] and moves < most_moves:
        draw_move(s, dice, sources, choices)
        if signals[STOP_ASKED] or s[OVERWORKED]:
            return -1
        moves += 1
        if REMEMBERS:
            if should_end(s):
                end_by_repetition(s)
                break
        if not advance(s, choices, past):
            return -1
    add_firings(s, fired)
    return -1 if s[OVERWORKED] else moves
