"""The mover's answers. board/answers.py is their specification.

They wait in the state: GIVEN says how many are written from ANSWERS on, and sowing adds the rest.
An answer is YES, NO, or a pit as the mover counts them: from 0, and their own first.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from calakit.program.routines.telling import TOLD_OPTION, report

if TYPE_CHECKING:
    from calakit.program.routines.generated import (
        ANSWERS,
        ASKED,
        CELLS,
        GIVEN,
        MISANSWERED,
        MOST_CHOICES,
        MOST_STEPS,
        NEEDED,
        NEXT_IN_LINE,
        NOWHERE,
        OTHER_SIDE,
        OVERWORKED,
        RETRY_COST,
        STORES,
        TELLS,
        TO_TELL,
        UNOFFERED,
        WORK,
        Array,
    )

YES = -1
NO = -2
NO_OTHER = 0  # the first pit is never next in line
FRUITLESS = -1  # for a pit that may be picked, though nothing comes of it


def accepts(s: Array, foregone: int, is_idle: int) -> bool:
    """An idle question offers only the `foregone` answer."""
    if TELLS:
        offer(s, YES, NOWHERE)
        offer(s, NO, NOWHERE)
    first = foregone if is_idle else YES
    answer = s[ANSWERS + s[ASKED]] if s[ASKED] < s[GIVEN] else first
    s[MISANSWERED] |= answer >= 0
    note_answer(s, answer, YES + NO - first if answer == first else NO_OTHER)
    if is_idle and answer != first:
        s[UNOFFERED] = 1
    if not is_idle or answer != first:
        s[NEEDED] = s[ASKED]
    return answer == YES


def pick(s: Array, player: int, offered: Array, wanted: int) -> int:
    """Leave set in `offered` only the pits that are picked. Returns the last of them."""
    options = [0] * (STORES + 1)
    useful = 0
    for pit in range(STORES):
        options[useful] = pit
        useful += offered[as_cell(player, pit)] > 0
    count = useful
    for pit in range(STORES):
        options[count] = pit
        count += offered[as_cell(player, pit)] == FRUITLESS
    shown = useful if useful > wanted else wanted
    is_needed = shown > wanted or s[ASKED] < s[GIVEN] < s[ASKED] + wanted
    picked = [0] * CELLS
    at = -1
    for index in range(wanted if wanted < count else count):
        if TELLS:
            for option in range(shown if wanted < count else 0):
                if not picked[as_cell(player, options[option])]:
                    offer(s, options[option], as_cell(player, options[option]))
        at = ask_for_one(s, options, count, wanted - index, at + 1) if wanted < count else index
        cell = as_cell(player, options[at])
        s[MISANSWERED] |= picked[cell] != 0
        picked[cell] = offered[cell]
        if at >= shown:
            s[UNOFFERED] = 1
            is_needed = True
    if is_needed and wanted < count:
        s[NEEDED] = s[ASKED]
    for each in range(CELLS):
        offered[each] = picked[each]
    return as_cell(player, options[at]) if count else NOWHERE


def offer(s: Array, answer: int, cell: int) -> None:
    if s[ASKED] == s[GIVEN] and s[ASKED] < s[TO_TELL]:
        report(s, TOLD_OPTION, answer, cell)


def as_cell(player: int, pit: int) -> int:
    return OTHER_SIDE[pit] if player else pit


def ask_for_one(s: Array, options: Array, count: int, still_wanted: int, at: int) -> int:
    """Where the answer is among the options. Unless one is written, that is `at`."""
    if s[ASKED] < s[GIVEN]:
        at = 0
        while at < count and options[at] != s[ANSWERS + s[ASKED]]:
            at += 1
    if at == count:
        s[MISANSWERED] = 1
        at = 0
    note_answer(s, options[at], options[at + 1] if count - at > still_wanted else NO_OTHER)
    return at


def note_answer(s: Array, answer: int, next_in_line: int) -> None:
    if s[ASKED] < MOST_CHOICES:
        s[ANSWERS + s[ASKED]] = answer
        s[NEXT_IN_LINE + s[ASKED]] = next_in_line
    s[ASKED] += 1


def copy_answers(source: Array, target: Array) -> None:
    """Those with which a move was sown become the ones that are written."""
    count = source[ASKED] if source[ASKED] < MOST_CHOICES else MOST_CHOICES
    target[ASKED] = count
    target[GIVEN] = target[NEEDED] = source[NEEDED] if source[NEEDED] < count else count
    target[UNOFFERED] = source[UNOFFERED]
    for index in range(count):
        target[ANSWERS + index] = source[ANSWERS + index]
        target[NEXT_IN_LINE + index] = source[NEXT_IN_LINE + index]


def following_answers(s: Array) -> bool:
    """Write the next way of answering, if there is one and the work allows."""
    s[GIVEN] = s[ASKED]
    while s[GIVEN] and s[NEXT_IN_LINE + s[GIVEN] - 1] == NO_OTHER:
        s[GIVEN] -= 1
    if s[GIVEN]:
        s[ANSWERS + s[GIVEN] - 1] = s[NEXT_IN_LINE + s[GIVEN] - 1]
        s[WORK] += RETRY_COST
        s[OVERWORKED] |= s[WORK] > MOST_STEPS
    return s[GIVEN] > 0 and not s[OVERWORKED]
