"""Shared rows, counters and pits taken over, as a program reads them."""

from designed_games import LAND, RING
from helpers import after


def test_a_program_reads_a_shared_row_and_the_counters():
    position = after(RING, "4 2")
    assert position.rows == ((2, 0, 4, 1),)
    assert position.pits == (tuple({"seed": n} for n in (2, 0, 4, 1)), ())
    assert position.owners == ((None,) * 4, ())
    assert position.piles == ({"seed": 0}, {"seed": 2})
    assert position.counters == {"chips": (2, 5)}


def test_a_program_sees_who_has_taken_over_a_pit():
    assert after(LAND, "3").owners == (("South",) * 3, ("South", "North", "North"))
