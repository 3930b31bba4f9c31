"""One position for each mechanism, with the outcome worked out from the rules."""

from itertools import islice
from math import factorial
from random import Random

import pytest
from helpers import HOUSE, after, game

import calakit

PLAIN = "board: {pits: 3}\nsetup: {pit: 2}\n"
FACING = "A,B,0,0,0,0/0,0,0,BG,BG,O 0/0 0/0 S"


@pytest.mark.parametrize(
    ("variant", "position", "moves", "expected"),
    [
        ("apple-captures", FACING, "2", "A,0,B,0,0,0/0,0,0,BG,BG,O 0/0 0/0 N"),
        (
            "apple-captures",
            "A,0,0,0,0,B/0,0,0,0,BG,O 0/0 0/0 S",
            "1",
            "0,0,0,0,0,B/0,0,0,0,0,O 0/0 BGA/0 N",
        ),
        (
            "apple-again",
            "A,0,0,0,0,B/0,0,0,0,BG,O 0/0 0/0 S",
            "1",
            "0,0,0,0,0,B/0,0,0,0,0,O 0/0 BGA/0 S",
        ),
        ("apple-again", FACING, "2", "A,0,0,0,0,0/0,0,0,0,BG,O 0/0 2BG/0 N"),
        ("banana-gift", FACING, "2", "A,0,0,0,0,0/0,0,0,0,BG,O 0/0 G/2B N"),
        ("cherry", None, "+C", "C,0,0,0,0,0/0,0,0,0,0,0 6B6G6A6OC/6B6G6A6O2C 0/0 N"),
        ("handicap", None, "", "0,0,0,0,0,0/0,0,0,0,0,0 6B6G6A6O/6B6G6A6O 0/3A S"),
    ],
)
def test_house_variants(variant, position, moves, expected):
    assert str(after(HOUSE / f"{variant}.yaml", moves, position)) == expected


def test_sets_and_the_lowest_score():
    end = "0,0,0,0,0,0/0,0,0,0,0,0 0/0 2B3G2A5O/B9G -"
    assert after(HOUSE / "fruit-salad.yaml", "", end).score == (8 + 2 * 2, 8)
    lowest = after(HOUSE / "lowest-wins.yaml", "", end.replace("B9G", "9G"))
    assert (lowest.score, lowest.outcome.result) == ((8, 9), "1-0")


@pytest.mark.parametrize(
    ("change", "position", "moves", "expected"),
    [
        # The other readings of Banan-Cala.
        (
            "sow: {order: fixed}",
            "BGA,0,0,0,0,0/G,0,0,0,0,0 0/0 0/0 S",
            "1",
            "0,B,G,A,0,0/G,0,0,0,0,0 0/0 0/0 N",
        ),
        (
            "sow: {origin: skipped}",
            "14G,0,0,0,0,0/0,0,0,0,0,0 0/0 0/0 S",
            "1",
            "0,2G,G,G,G,G/G,G,G,G,G,G G/G 0/0 N",
        ),
        (
            "landing: {again: {when: {in: own-store}, then: move-again}}",
            "0,0,0,0,0,8G/0,0,0,0,0,0 0/0 0/0 S",
            "6",
            "0,0,0,0,0,0/G,G,G,G,G,G G/G 0/0 S",
        ),
        (
            "sow: {stores: none}\nlanding: {capture: null}\n"
            "end: {repetition: {when: {repeats: 1+}, take: [board], to: owner}}",
            "0,0,0,0,0,G/0,0,0,0,0,G 0/0 0/0 S",
            "6 6 1 1 2 2 3 3 4 4 5 5",
            "0,0,0,0,0,0/0,0,0,0,0,0 0/0 G/G -",
        ),
    ],
)
def test_other_readings(change, position, moves, expected):
    assert str(after(f"extends: banan-cala\n{change}", moves, position)) == expected


def test_the_orders_of_a_huge_pit_are_counted_sampled_and_listed_lazily():
    position = after("banan-cala", "", "12B12G12A11O,0,0,0,0,0/O,0,0,0,0,0 0/0 0/0 S")
    assert position.count_moves() == factorial(47) // (factorial(12) ** 3 * factorial(11))
    assert len(set(islice(position.moves(), 50))) == 50
    assert position.play(position.sample_move(Random(1))).to_move == "North"


@pytest.mark.parametrize(
    ("rules", "position", "move", "error", "code"),
    [
        ("banan-cala", None, "three", calakit.UnreadableMoveError, "unreadable-move"),
        ("banan-cala", None, "+Z", calakit.UnreadableMoveError, "unknown-symbol"),
        ("banan-cala", None, "+BBBBGGG", calakit.IllegalMoveError, "no-such-move"),
        ("banan-cala", None, "3", calakit.IllegalMoveError, "empty-pit"),
        ("banan-cala", FACING, "+A", calakit.IllegalMoveError, "not-in-store"),
        ("banan-cala", FACING.replace(" S", " N"), "4", calakit.AmbiguousMoveError, "order-needed"),
        ("banan-cala", FACING.replace(" S", " N"), "4:BB", calakit.IllegalMoveError, "wrong-order"),
        ("bao-la-kujifunza", None, "12", calakit.AmbiguousMoveError, "direction-needed"),
        ("kalah", None, "3<", calakit.IllegalMoveError, "no-such-move"),
        ("kalah", None, "--", calakit.IllegalMoveError, "no-such-move"),
        (
            "kalah-pie",
            "4,4,4,4,4,4/4,4,4,4,4,4 0/0 0/0 N",
            "swap",
            calakit.IllegalMoveError,
            "no-such-move",
        ),
        (
            "oware",
            "1,0,0,0,0,1/0,0,0,0,0,0 0/0 23/23 S",
            "1",
            calakit.IllegalMoveError,
            "forbidden-move",
        ),
        (
            "oware",
            "1,0,0,0,0,0/0,0,0,0,0,0 0/0 23/24 S",
            "1",
            calakit.IllegalMoveError,
            "game-over",
        ),
    ],
)
def test_three_kinds_of_bad_move(rules, position, move, error, code):
    with pytest.raises(error) as raised:
        after(rules, move, position)
    assert raised.value.code == code


def test_an_order_that_was_legal_in_one_position_is_checked_again_in_the_next():
    rules = game("banan-cala")
    rules.position("BG,0,0,0,0,0/G,0,0,0,0,0 0/0 0/0 S").play("1:GB")
    with pytest.raises(calakit.IllegalMoveError, match="holds 2G, but this move sows GB"):
        rules.position("2G,0,0,0,0,0/G,0,0,0,0,0 0/0 0/0 S").play("1:GB")


RELAY = PLAIN + "landing: {relay: {when: {here: 2+}, take: [here], then: relay}}\n"


def test_a_move_that_comes_full_circle_is_illegal():
    position = after(RELAY, "", "2,0,1/0,2,1 0/0 0/0 S")
    with pytest.raises(calakit.IllegalMoveError, match="same state every 18 laps") as raised:
        position.play("1")
    assert raised.value.code == "endless-move"
    assert calakit.Move.parse("1") not in position.moves()


@pytest.mark.parametrize(("laps", "ends"), [(10_000, True), (10_001, False)])
def test_a_rule_that_counts_laps_can_stop_a_circle_within_the_limit(laps, ends):
    rules = RELAY.replace("{relay:", f"{{tired: {{when: {{lap: {laps}}}}}, relay:")
    position = after(rules, "", "2,0,1/0,2,1 0/0 0/0 S")
    assert (calakit.Move.parse("1") in position.moves()) == ends


def test_a_game_whose_every_move_is_endless_is_over():
    start = game(PLAIN + "landing: {relay: {take: [here], then: relay}}").start
    assert (start.to_move, start.outcome.rule) == (None, None)


def test_a_claimed_pit_may_hold_pieces():
    rules = PLAIN + "landing: {mine: {when: {in: opponent-pits}, then: claim}}\n"
    assert str(after(rules, "2")) == "2,0,3/3T,2,2 0/0 0/0 N"
    rules += "end: {out: {when: {stuck: true}, take: [board], to: owner}}"
    assert after(rules, "", "0,0,0/3T,2,0 0/0 0/0 S").score == (3, 2)


def test_a_pass_that_helps_nobody_ends_the_game():
    end = after(
        PLAIN + "end: {blocked: {when: {stuck: true}, then: pass}}", "", "0,0,0/0,0,0 0/0 0/0 S"
    )
    assert (end.outcome.result, end.outcome.rule) == ("1/2-1/2", None)


def test_repetition_is_counted_through_a_long_game():
    position = after("board: {pits: 1}\nsetup: {pit: 1}\nend: {a: {when: {repeats: 300}}}", "")
    moves = 0
    while position.to_move:
        position, moves = position.play("1"), moves + 1
    # After move 1 it is 0/2, North to move; then 1/1, South to move, as at the start.
    assert moves == 600


def test_no_lane_overflows_at_the_limit():
    end = after("kalah", "", "0,0,0,0,0,0/0,0,0,0,0,9999 0/1 0/0 S")
    assert end.score == (0, 10_000)
    assert str(after("kalah", "1", "9997,0,0,0,0,0/1,0,0,0,0,0 0/0 0/0 S")).startswith("769,769,")


@pytest.mark.parametrize(
    ("rules", "position", "words"),
    [
        ("kalah", "4,4,4/4,4,4 0/0 0/0 S", "6 pits"),
        ("kalah", "4,4,4,4,4,4/4,4,4,4,4,4 0/0 S", "four fields"),
        ("kalah", "4,4,4,4,4,4/4,4,4,4,4,4 0/0 1/0 S", "South's pile"),
        ("kalah", "4,4,4,4,4,4/4,4,4,4,4,4 0/0 0/0 -", "play on"),
        ("kalah", "4,4,T,4,4,4/4,4,4,4,4,4 0/0 0/0 S", "claimed"),
        ("kalah", "4,4,4,4,4,4/4,4,4,4,4,4 9999/0 0/0 S", "limit"),
        ("oware", "4,4,4,4,4,4/4,4,4,4,4,4 0/1 0/0 S", "North's store"),
        ("banan-cala", "2,0,0,0,0,0/0,0,0,0,0,0 0/0 0/0 S", "pit 1"),
        ("tchuka-ruma", "2,2,2,2 0/0 0/0 N", "last field"),
    ],
)
def test_refused_positions(rules, position, words):
    with pytest.raises(calakit.PositionError, match=words):
        after(rules, "", position)
