"""Three rows, paths, reserves, end cells, named marks and debts, worked out from the rules."""

import pytest
from helpers import after, game, ruleset, run, write

import calakit

THREE = "board: {pits: 2, rows: 3}\nsetup: {pit: 1}\n"
FOUR = "board: {pits: 2, rows: 4}\nsetup: {pit: 2}\n"
KALAH = "extends: kalah\n"
ROW = "0," * 15 + "{}/" + "2," * 15 + "2 0/0 {}/0 S"
RELAY = "take: [here], then: relay"


def test_three_rows_are_sown_through_each_half_of_the_middle_one():
    position = after(THREE, "2", "0,4,0/0,0,0 0/0 0/0 S")
    assert str(position) == "0,0,1/1,1,1 0/0 0/0 N"
    assert position.rows == ((0, 0), (1, 1), (1, 1))


def test_a_path_is_the_same_for_both_players_as_each_sees_it():
    rules = THREE + "sow: {path: [1-3, o3-o2]}"
    assert str(after(rules, "3 1", "0,0,3/4,0,0 0/0 0/0 S")) == "1,1,1/0,2,2 0/0 0/0 S"


def test_a_reserve_does_not_score_and_a_lift_rule_can_sow_in_place_of_the_pit():
    rules = """
board: {pits: 3, stores: reserve}
setup: {pit: 1, store: 5}
lift: {fresh: {take: [own-store], count: 2, restart: here, then: relay}}
"""
    position = after(rules, "2")
    assert (str(position), position.score) == ("1,2,2/1,1,1 3/5 0/0 N", (0, 0))


def test_a_refill_on_credit_is_written_read_and_scored():
    position = after("o-an-quan", "1>", "S,0,0,0,0/0,0,0,0,0 M/M 0/2S S")
    assert str(position) == "0,S,0,0,0/S,S,S,S,S M/M 0/-3S N"
    assert position.score == (0, -3)
    assert game("o-an-quan").position(str(position).replace("-", "\N{MINUS SIGN}")) == position


def test_a_mark_that_no_rule_changes_is_always_there_and_never_written():
    start = game("musoro-tsoro").start
    assert "*" not in str(start)
    assert {"5", "6~n", "6~y"} <= set(map(str, game("musoro-tsoro").position(str(start)).moves()))


def test_a_players_mark_follows_their_pile_and_changes_sides_in_a_swap():
    rules = KALAH + "setup: {swap: true}\nmarks: {begun: {}}\nlift: {b: {mark: {begun: [self]}}}"
    assert str(after(rules, "1")).endswith(" 0*begun/0 N swap=open")
    assert str(after(rules, "1 swap")).endswith(" 0/0*begun S")


def test_the_marks_of_the_set_up_come_back_in_each_round():
    rules = """
extends: kalah
marks: {home: {pits: [6]}}
lift: {leave: {unmark: [here]}}
match: {refill: own-pits, unfilled: open, rounds: 2}
"""
    position = after(rules, "6", "0,0,0,0,0,1*home/0,0,0,0,0,1 23/23 0/0 S")
    assert str(position) == "4,4,4,4,4,4*home/4,4,4,4,4,4*home 0/0 0/0 N round=2"


def test_an_end_rule_that_goes_on_waits_for_a_move():
    rules = game(KALAH + "end: {wage: {take: [own-store], count: 1, to: nobody, then: continue}}")
    text = "1,0,0,0,0,1/1,0,0,0,0,1 5/5 0/0 S"
    assert str(rules.position(text)) == text
    assert str(rules.position(text).play(1)) == "0,1,0,0,0,1/1,0,0,0,0,1 4/4 0/0 N"


def test_a_start_position_with_an_empty_row_is_refilled():
    position = game("o-an-quan").position("0,0,0,0,0/S,0,0,0,0 M/M 7S/0 S")
    assert str(position) == "S,S,S,S,S/S,0,0,0,0 M/M 2S/0 S"


@pytest.mark.parametrize(
    "text",
    [
        "extends: oware\nsow: {path: [1-6]}",
        "extends: bao-la-kiswahili\nmarks: {takasia: null}",
        "extends: o-an-quan\nend: {harvest: {take: [pits, stores]}}",
    ],
)
def test_the_variant_is_blamed_and_not_its_parent(text):
    with pytest.raises(calakit.RulesetError) as caught:
        ruleset(text)
    assert {each.file for each in caught.value.diagnostics} == {"test.yaml"}


def test_a_move_that_asks_without_end_is_endless():
    rules = "board: {pits: 2, rows: 1}\nsetup: {pit: 1}\n"
    rules += f"landing: {{on: {{optional: true, {RELAY}}}}}"
    assert game(rules).start.count_moves() == 2 * 100  # each declines at one of 100 offers
    with pytest.raises(calakit.IllegalMoveError, match="after 100 choices"):
        after(rules, "1" + "~y" * 100 + "~n")


@pytest.mark.parametrize(
    ("rules", "position", "words"),
    [
        ("bao-la-kiswahili", "{start}", "write *house"),
        ("kalah", "4*house,4,4,4,4,4/4,4,4,4,4,4 0/0 0/0 S", "has the mark '*house'"),
        ("bao-la-kiswahili", ROW.format("6*", 0), "write *house or *takasia"),
        ("bao-la-kiswahili", ROW.format("2*t", 0), "write *takasia"),
        ("bao-la-kiswahili", ROW.format("[6]", 0), "any mark, such as *house"),
        ("bao-la-kiswahili", ROW.format(6, "0*house"), "no player of this game"),
        ("oware", "4,4,4,4,4,4/4,4,4,4,4,4 0/0 -1/0 S", "cannot hold fewer than none"),
        ("o-an-quan", "-1S,0,0,0,0/S,0,0,0,0 M/M 0/0 S", "cannot hold fewer than none"),
        ("o-an-quan", "S,0,0,0,0/S,0,0,0,0 M/M -1001S/0 S", "cannot owe over 1,000"),
        ("toguz-kumalak", "1,1,1,1,1,1,1,1,1/1,1,1,1,1,1,1,1,1 0/0 0T/0 S", "it is no pit"),
    ],
)
def test_refused_positions(rules, position, words):
    with pytest.raises(calakit.PositionError) as caught:
        game(rules).position(position.format(start=game(rules).start).replace("6*house", "6*hous"))
    assert words in str(caught.value)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("board: {pits: 5, rows: 3}\nsetup: {pit: 1}", "cannot be halved"),
        (KALAH + "board: {rows: 3}", "no store is sown on three rows"),
        (KALAH + "board: {stores: reserve}", "a reserve is never sown"),
        (KALAH + "board: {stores: shared}", "sown by both players"),
        (THREE + "sow: {path: [1-2, o1]}", "leaves out 3"),
        (THREE + "sow: {path: [1-3, 2]}", "has 2 more than once"),
        (THREE + "sow: {path: [1-3, o4]}", "has o4, which the board has not"),
        (THREE + "sow: {path: [1-o3]}", "a run such as 1-6"),
        (THREE + "sow: {path: [1-3], direction: chosen}", "cannot go with"),
        (THREE + "marks: {home: {pits: [4]}}", "no pit 4"),
        (THREE + "marks: {H: {}}", "three or more"),
        (THREE + "marks: {home: {}}\nlift: {a: {mark: {hom: [here]}}}", "did you mean 'home'"),
        (THREE + "lift: {a: {mark: [self]}}", "only a named mark"),
        (
            FOUR + f"landing: {{relay: {{when: {{fired: [realy]}}, {RELAY}}}}}",
            "did you mean 'relay'",
        ),
        (
            FOUR + "lift: {a: {mark: [here]}}\nmoves: {m: {when: {fired: [a]}, then: avoid}}",
            "'after'",
        ),
        (
            FOUR + f"landing: {{r: {{when: {{lap-ends: {{here: 2}}}}, {RELAY}}}}}",
            "no lap is in hand",
        ),
        (FOUR + "moves: {m: {when: {lifted: 0}, then: forbid}}", "there is none"),
        (FOUR + f"landing: {{r: {{restart: here, restart-after: here, {RELAY}}}}}", "both"),
        (FOUR + f"landing: {{r: {{restart-after: opposite, {RELAY}}}}}", "does not sow there"),
        (FOUR + "landing: {p: {take: [pits], pick: 1, when: {after: {here: 0}}}}", "is picked"),
        (FOUR + "end: {e: {take: [pits], into: picked}}", "the move is over"),
        ("extends: oware\nlanding: {r: {when: {reached: {here: 2}}}}", "cannot use 'reached'"),
        (KALAH + "landing: {capture: {when: {unless: {}}}}", "'unless' has no conditions"),
        (KALAH + "landing: {capture: {when: {fired: [again], unfired: [again]}}}", "both"),
        (KALAH + "lift: {a: {when: {fired: [capture]}, mark: [here]}}", "comes later"),
        (KALAH + "landing: {capture: {when: {lies-in: {pits: next}}}}", "not one cell near"),
        (KALAH + "landing: {again: {mark: [own-store]}}", "has no pits"),
        (KALAH + "landing: {again: {take: [own-store], pick: 1}}", "has no pits"),
        ("extends: o-an-quan\nlanding: {capture: {to: owner}}", "belong to nobody"),
        ("extends: o-an-quan\nlanding: {capture: {into: store}}", "belong to nobody"),
        ("extends: o-an-quan\nlift: {l: {take: [own-pile], into: here}}", "in debt"),
    ],
)
def test_refused_rulesets(text, words):
    with pytest.raises(calakit.RulesetError) as caught:
        ruleset(text)
    assert words in str(caught.value)


def test_the_terminal_draws_the_middle_row_in_halves():
    write("three.yaml", f"name: three\n{THREE}")
    assert (
        "├──3──┼═════┤\n│  1  │  1  │\n├═════┼──3──┤"
        in run("play", "three.yaml", stdin="quit\n").stdout
    )


def test_a_replay_tells_when_a_house_falls():
    write("a.bcr", '[Ruleset "bao-la-kiswahili"]\n11< 11< 13< 11< 12> 14< 9<~y *')
    assert "South's pit 12 loses the mark house" in " ".join(run("replay", "a.bcr").stdout.split())
