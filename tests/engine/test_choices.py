"""Choices within a move: optional rules and picks."""

from math import comb

import pytest
from engines import checked_engine
from helpers import after, game, run, write

import calakit

MAY_DECLINE = "extends: kalah\nlanding: {capture: {optional: true}}"
TWO_PICKS = "extends: kalah\nlanding: {capture: {take: [opponent-pits], pick: 2}}"
CAPTURE = "1,0,0,0,0,2/1,0,0,0,3,0 0/0 0/0 S"
PICKS = "1,0,0,0,0,2/1,2,0,0,3,0 0/0 0/0 S"


def listed(position):
    return sorted(map(str, position.moves()))


def test_each_answer_is_a_move():
    position = game(MAY_DECLINE).position(CAPTURE)
    assert (listed(position), position.count_moves()) == (["1~n", "1~y", "6"], 3)
    assert str(position.play("1~n")) == "0,1,0,0,0,2/1,0,0,0,3,0 0/0 0/0 N"
    assert str(position.play("1~Y")) == "0,0,0,0,0,2/1,0,0,0,0,0 4/0 0/0 N"


@pytest.mark.parametrize(
    ("rules", "move", "fix"),
    [
        (MAY_DECLINE, "6~n", "write 6"),
        (MAY_DECLINE, "1~n~y", "write 1~n"),
        ("kalah", "1~y", "write 1"),
    ],
)
def test_an_answer_with_no_offer_is_illegal(rules, move, fix):
    with pytest.raises(calakit.IllegalMoveError) as caught:
        after(rules, move, CAPTURE)
    assert (caught.value.code, caught.value.hint) == ("no-offer", fix)


def test_a_declined_rule_lets_the_next_one_fire():
    rules = MAY_DECLINE[:-1] + ", bonus: {when: {here: 1}, then: move-again}}"
    assert after(rules, "1~n", CAPTURE).to_move == "South"
    assert after(rules, "1~y", CAPTURE).to_move == "North"


def test_every_drop_can_be_an_offer():
    rules = "extends: kalah\ndrop: {two: {when: {here: 2}, take: [here], optional: true}}"
    position = game(rules).position("3,1,0,1,0,0/1,1,1,1,1,1 0/0 0/0 S")
    assert [move for move in listed(position) if move[0] == "1"] == [
        "1~n~n",
        "1~n~y",
        "1~y~n",
        "1~y~y",
    ]
    assert str(position.play("1~n~y")) == "0,2,1,0,0,0/1,1,1,1,1,1 0/0 2/0 N"


def test_a_rule_about_the_whole_move_sees_the_answer():
    rules = MAY_DECLINE + "\nmoves: {greed: {when: {after: {captured: 4+}}, then: forbid}}"
    assert listed(game(rules).position(CAPTURE)) == ["1~n", "6"]


def test_a_stop_that_may_be_declined_makes_each_lap_a_choice():
    rules = """
board: {pits: 2}
setup: {pit: 1}
landing:
  rest: {when: {here: 2+}, optional: true}
  relay: {when: {here: 2+}, take: [here], then: relay}
"""
    # From pit 1 the seed makes two in pit 2. Sown on, they make three in North's pit 2, and those
    # end in North's pit 1, which the second lap had given one.
    moves = listed(game(rules).position("1,1/0,2 0/0 0/0 S"))
    assert {"1~y", "1~n~y", "1~n~n~y"} <= set(moves)


def test_play_asks_and_the_record_shows_the_answer():
    write("may.yaml", f"name: may\n{MAY_DECLINE}")
    typed = "1\nno\nundo\n1\nyes\nundo\n1\nhelp\n1~n\nquit\n"
    result = run("play", "may.yaml", "--position", CAPTURE, "-o", "game.bcr", stdin=typed)
    assert result.stdout.count("South may decline this: capture") == 3
    assert "1~yx4" in result.stdout
    assert "1 is not played" in result.stdout
    assert "capture: South declines." in run("replay", "game.bcr").stdout


def test_answers_survive_every_format():
    write("may.yaml", f"name: may\n{MAY_DECLINE}")
    record = write("game.bcr", f'[Ruleset "may.yaml"]\n[Position "{CAPTURE}"]\n1. 1~N (1~yx4!) *')
    assert run("convert", record, "--to", "json", "-o", "game.json").exit_code == 0
    assert "1. 1~n (1. 1~yx4!)" in run("convert", "game.json", "--to", "bcr").stdout


def test_picks_are_listed_once_and_may_be_written_in_any_order():
    position = game(TWO_PICKS).position(PICKS)
    assert listed(position) == ["1~o1~o2", "1~o1~o5", "1~o2~o5", "6"]
    assert str(position.play("1~O5~o02")) == "0,1,0,0,0,2/1,0,0,0,0,0 5/0 0/0 N"


def test_north_picks_by_the_same_names():
    position = game(TWO_PICKS).position("1,2,0,0,3,0/1,0,0,0,0,2 0/0 0/0 N")
    assert listed(position) == ["1~o1~o2", "1~o1~o5", "1~o2~o5", "6"]
    assert str(position.play("1~o1~o2")) == "0,0,0,0,3,0/0,1,0,0,0,2 0/3 0/0 S"


def test_nothing_is_asked_where_every_pit_must_be_picked():
    position = game(TWO_PICKS).position(CAPTURE)
    assert listed(position) == ["1", "6"]
    assert position.play("1").score == (7, 0)  # North's four, and then the sweep


@pytest.mark.parametrize(
    ("rules", "move", "code", "fix"),
    [
        (MAY_DECLINE, "1", "choice-needed", "write 1~y to accept it, or 1~n to decline"),
        (MAY_DECLINE, "1~o1", "no-offer", "write 1~y to accept it, or 1~n to decline"),
        (TWO_PICKS, "1", "choice-needed", "the options are o1, o2 or o5: write it like 1~o1~o2"),
        (TWO_PICKS, "1~o2", "choice-needed", "the options are o1 or o5: write it like 1~o2~o1"),
        (TWO_PICKS, "1~o2~o2", "no-offer", "the options are o1 or o5: write it like 1~o2~o1"),
        (TWO_PICKS, "1~o3~o1", "no-offer", "the options are o1, o2 or o5: write it like 1~o1~o2"),
        (TWO_PICKS, "1~y~o99", "no-offer", "the options are o1, o2 or o5: write it like 1~o1~o2"),
    ],
)
def test_a_missing_or_wrong_choice_gets_the_options(rules, move, code, fix):
    kind = calakit.AmbiguousMoveError if code == "choice-needed" else calakit.IllegalMoveError
    with pytest.raises(kind) as caught:
        after(rules, move, PICKS)
    assert (caught.value.code, caught.value.hint) == (code, fix)


def test_a_forbidden_pit_is_refused_before_its_choices_are_asked_for():
    rules = TWO_PICKS + "\nmoves: {single: {when: {here: 1}, then: forbid}}"
    with pytest.raises(calakit.IllegalMoveError, match="'single' forbids"):
        after(rules, "1", PICKS)


def test_avoid_weighs_every_way_of_answering_against_the_others():
    rules = TWO_PICKS + "\nmoves: {small: {when: {after: {captured: 0-4}}, then: avoid}}"
    assert listed(game(rules).position(PICKS)) == ["1~o2~o5"]
    with pytest.raises(calakit.IllegalMoveError, match="such as 1~o2~o5"):
        after(rules, "1~o1~o5", PICKS)


def test_the_ways_to_pick_are_the_combinations():
    rules = (
        "board: {pits: 8, rows: 4}\nsetup: {pit: 1}\nlanding: {p: {take: [opponent-pits], pick: 3}}"
    )
    assert game(rules).start.count_moves() == 16 * comb(16, 3)


def test_countless_ways_to_answer_are_refused():
    rules = "board: {pits: 25}\nsetup: {pit: 1}\nlanding: {p: {take: [pits], pick: 12}}"
    with pytest.raises(calakit.PositionError, match="steps to try"):
        game(rules).start.count_moves()


def test_play_asks_for_each_pick_with_the_board_in_view():
    write("two.yaml", f"name: two\n{TWO_PICKS}")
    result = run("play", "two.yaml", "--position", PICKS, stdin="1\n3\n5\no1\nquit\n")
    assert "So far in the move 1:" in result.stdout
    assert "~3 is not on offer here" in result.stdout
    assert "Which pit, o1 or o2?" in result.stdout
    assert "1. 1~o5~o1x4" in result.stdout


def test_play_takes_a_choice_after_a_space_and_asks_again_after_a_typo():
    write("may.yaml", f"name: may\n{MAY_DECLINE}")
    result = run("play", "may.yaml", "--position", CAPTURE, stdin="1 no\nundo\n1\nmaybe\ny\nquit\n")
    assert "1. 1~n\n" in result.stdout
    assert "That is none of the answers" in result.stdout
    assert "1. 1~yx4" in result.stdout
    assert "1. 5>x2" in run("play", "o-an-quan", stdin="5 >\n").stdout


@pytest.mark.parametrize(("text", "fix"), [("11L", "11<"), ("<", "no space"), ("9<y", "9<~y")])
def test_a_mistyped_choice_is_led_to_its_spelling(text, fix):
    with pytest.raises(calakit.UnreadableMoveError) as caught:
        calakit.Move.parse(text)
    assert fix in caught.value.hint


BIG_PITS = "{take: [opponent-pits], where: {here: 9+}, pick: 1, optional: true}"
NOTHING_TO_TAKE = f"extends: kalah\nlanding:\n  again: {BIG_PITS}"
BANANAS_STAY = """extends: banan-cala
landing: {capture: {take: [opponent-pits], pick: 1, to: {banana: stay}}}"""
FIXED_ORDER = BANANAS_STAY + "\nenter: null\nsow: {order: fixed}"
TWO_OFFERS = """extends: kalah
landing:
  capture: {when: {opposite: null}, take: [opposite], optional: true}
  twin: {take: [twin], optional: true}"""


def test_an_optional_rule_with_nothing_to_take_asks_nothing():
    start = game(NOTHING_TO_TAKE).start
    assert listed(start) == ["1", "2", "3", "4", "5", "6"]
    assert start.count_moves() == 6
    assert start.play("3").to_move == "South"


@pytest.mark.parametrize(("move", "to_move"), [("3~y", "South"), ("3~n", "North")])
def test_an_answer_that_was_once_asked_for_keeps_its_meaning(move, to_move):
    engine = checked_engine(game(NOTHING_TO_TAKE).ruleset)
    state = engine.play(engine.start, calakit.Move.parse(move))
    assert calakit.Position(None, state).to_move == to_move


@pytest.mark.parametrize("rules", [BANANAS_STAY, FIXED_ORDER])
@pytest.mark.parametrize(
    ("north", "moves"), [("B,G,0,0,B,0", ["1"]), ("B,G,A,0,B,0", ["1~o2", "1~o3"])]
)
def test_only_pits_that_yield_something_are_offered(rules, north, moves):
    position = game(rules).position(f"G,0,0,0,0,0/{north} 0/0 0/0 S")
    assert listed(position) == moves
    assert position.play(moves[0]).score == (1, 0)
    assert position.play("1~o1").score == (0, 0)


def test_a_hint_names_only_pits_that_yield_something():
    with pytest.raises(calakit.AmbiguousMoveError) as caught:
        after(BANANAS_STAY, "1", "G,0,0,0,0,0/B,G,A,0,B,0 0/0 0/0 S")
    assert caught.value.hint == "the options are o2 or o3: write it like 1~o2"


def test_no_pit_is_picked_to_receive_nothing():
    capture = "{when: {opposite: null}, take: [opposite], into: picked}"
    rules = f"extends: kalah\nlanding:\n  capture: {capture}"
    assert listed(game(rules).position("1,0,0,0,0,0/1,0,0,0,0,0 0/0 0/0 S")) == ["1"]


def test_an_idle_question_is_written_if_a_real_one_follows():
    position = game(TWO_OFFERS).position("1,0,0,0,0,0/1,2,0,0,0,0 0/0 0/0 S")
    assert listed(position) == ["1~n~n", "1~n~y"]
    assert position.play("1~n~y").score == (2, 0)
    assert position.play("1~y").score == (0, 0)
    with pytest.raises(calakit.AmbiguousMoveError, match="capture"):
        position.play("1")


@pytest.mark.parametrize("rules", [BANANAS_STAY, FIXED_ORDER])
def test_ways_that_take_nothing_are_listed_where_they_alone_are_legal(rules):
    rules += "\nmoves: {kind: {when: {after: {captured: 1+}}, then: forbid}}"
    assert listed(game(rules).position("G,0,0,0,0,0/B,G,0,0,B,0 0/0 0/0 S")) == ["1~o1", "1~o5"]


@pytest.mark.parametrize(
    ("rules", "start", "written", "spelt"),
    [
        (TWO_PICKS, PICKS, "1~o5~o1", "1~o1~o5"),
        (TWO_PICKS, PICKS, "1~o1~o5", "1~o1~o5"),
        (NOTHING_TO_TAKE, "4,4,4,4,4,4/4,4,4,4,4,4 0/0 0/0 S", "3~y", "3"),
        (NOTHING_TO_TAKE, "4,4,4,4,4,4/4,4,4,4,4,4 0/0 0/0 S", "3~n", "3~n"),
    ],
)
def test_a_move_has_one_spelling(rules, start, written, spelt):
    position = game(rules).position(start)
    assert str(position._engine.in_full(position._state, calakit.Move.parse(written))) == spelt


@pytest.mark.parametrize("move", ["1~y", "1~n", "1~3", "1~o2", "1~o1~o3"])
@pytest.mark.parametrize("ruling", ["", "moves: {r: {when: {after: {captured: 0}}, then: avoid}}"])
def test_a_wrong_answer_is_refused_also_where_the_move_is_tried_first(move, ruling):
    rules = "board: {pits: 3}\nsetup: {pit: 1}\nlanding: {r: {take: [opponent-pits], pick: 1}}\n"
    with pytest.raises(calakit.IllegalMoveError) as caught:
        after(rules + ruling, move, "1,0,0/1,0,2 0/0 0/0 S")
    assert caught.value.code == "no-offer"
