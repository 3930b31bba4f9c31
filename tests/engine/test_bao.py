"""Bao is won by the capture that empties the opponent's inner row (Donkers' rule 1.2)."""

import pytest
from helpers import after, codes, game

import calakit

BAO = "bao-la-kiswahili"
BEFORE_A_SAFARI = "0,0,0,0,0,0,0,0,0,0,0,6*house,0,0,0,0/0,0,0,0,0,0,0,0,0,0,0,0,4,0,0,0 5/5 0/0 S"
ENDLESS_ONCE_WON = "1,2,1,2,0,1,0,1,0,3,0,1,0,3,3,1/0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0 1/1 0/0 S"


@pytest.mark.parametrize(
    ("position", "move"),
    [
        ("0,1,4,1,0,1,2,1,3,1,2,1,0,3,0,1/30,0,0,0,0,0,0,0,0,0,0,0,0,0,0,3 5/5 0/0 S", "9<"),
        ("0,0,0,0,0,0,0,0,1,0,0,6*house,0,0,0,0/2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,4 5/5 0/0 S", "9<"),
        (BEFORE_A_SAFARI, "12<"),
        (ENDLESS_ONCE_WON, "15>"),
    ],
)
def test_emptying_the_inner_row_wins_whatever_follows(position, move):
    assert after(BAO, move, position).outcome.result == "1-0"


def test_a_capture_that_wins_is_compulsory_too():
    assert list(map(str, game(BAO).position(ENDLESS_ONCE_WON).moves())) == ["15>"]


@pytest.mark.parametrize("answer", ["~y", "~n"])
def test_a_record_may_answer_the_safari_that_is_no_longer_asked(answer):
    assert codes(f'[Ruleset "{BAO}"] [Position "{BEFORE_A_SAFARI}"] 12<{answer}x4 1-0') == []


@pytest.mark.parametrize(("position", "move"), [(None, "11<~n"), (BEFORE_A_SAFARI, "12<~o1")])
def test_any_other_spare_answer_is_refused(position, move):
    with pytest.raises(calakit.IllegalMoveError, match="no choice to make"):
        after(BAO, move, position)
