"""A player may end a game whose position has come three times before."""

import pytest
from engines import checked_engine
from helpers import game, ruleset

from calakit import IllegalMoveError, Move
from calakit.engine.engine import Engine
from calakit.engine.moves import END
from calakit.engine.position_text import read_start
from calakit.views.text.narration import narrate

# Two seeds chase each other round four pits, so a position comes again every four moves.
CHASE = "1,0/1,0 0/0 0/0 S"
LAP = ["1", "1", "2", "2"]
BOARD = """
board: {pits: 2}
setup: {pit: 1}
sow: {stores: none}
landing:
  capture: {when: {here: 9}, take: [here]}
  rest: {when: {in: own-pits}}
"""
SHARE = "cycle: {when: {repeats: 40+}, take: [board], to: owner}"


def rules(*end, more=""):
    return f"{BOARD}{more}\nend:\n" + "".join(f"  {rule}\n" for rule in end)


def circled(engine, moves, position=CHASE):
    state = read_start(engine, position)
    for move in (LAP * 20)[:moves]:
        state = engine.play(state, Move.parse(move))
    return state


def engine_for(text):
    return checked_engine(ruleset(text))


@pytest.mark.parametrize("text", ["end", "END", "End"])
def test_the_move_is_read_in_any_letter_case(text):
    assert Move.parse(text) == END


def test_the_third_repetition_is_the_first_that_may_be_ended():
    engine = engine_for(rules(SHARE))
    assert not engine.may_end(circled(engine, 11))
    assert engine.may_end(circled(engine, 12))
    with pytest.raises(IllegalMoveError, match="has come 2 times before") as refusal:
        engine.play(circled(engine, 11), END)
    assert refusal.value.code == "no-such-move"


def test_the_ending_is_not_a_listed_move():
    engine = engine_for(rules(SHARE))
    state = circled(engine, 12)
    assert list(engine.moves(state)) == [Move.parse("1")]
    assert engine.count_moves(state) == 1


@pytest.mark.parametrize(
    "rule",
    [
        "{when: {repeats: N+}, take: [board], to: owner}",
        "{when: {repeats: N+}, take: [board]}",
        "{when: {repeats: N}, then: lose}",
        "{when: {repeats: N+, player: south}, then: win}",
        "{when: {repeats: N+, sown: 1, lap: 1, captured: 0, turn: 6}, then: win}",
        "{when: {repeats: N+, unfired: [rest]}, then: win}",
        "{when: {repeats: N+, after: {own-pile: 1}}, take: [own-pits]}",
    ],
)
def test_it_ends_as_a_rule_that_waits_for_three_would(rule):
    patient, prompt = (engine_for(rules(f"cycle: {rule.replace('N', n)}")) for n in ("40", "3"))
    ended, expected = patient.play(circled(patient, 12), END), circled(prompt, 12)
    assert expected.outcome
    assert ended.outcome == expected.outcome
    assert ended.counts == expected.counts


@pytest.mark.parametrize(
    ("rule", "cause"),
    [
        ("over: {when: {board: 0}}", "no rule that ends a game on repetition"),
        ("idle: {when: {repeats: 5+}, take: [pits], then: continue}", "no rule that ends"),
        ("idle: {when: {board: 1, repeats: 40+}}", "no rule on repetition applies"),
        ("idle: {when: {fired: [rest], repeats: 40+}}", "no rule on repetition applies"),
    ],
)
def test_some_rule_must_be_waiting_to_end_the_game(rule, cause):
    engine = engine_for(rules(rule))
    with pytest.raises(IllegalMoveError, match=cause):
        engine.play(circled(engine, 12), END)


def test_the_rule_that_would_fire_first_is_the_one():
    engine = engine_for(rules(SHARE, "sooner: {when: {repeats: 9+}, then: draw}"))
    assert engine.play(circled(engine, 12), END).outcome.rule == "sooner"


@pytest.mark.parametrize(("piles", "should"), [("0/0", True), ("2/0", True), ("0/2", False)])
def test_a_bot_ends_the_game_unless_it_would_lose(piles, should):
    engine = engine_for(rules(SHARE))
    assert engine.should_end(circled(engine, 12, f"1,0/1,0 0/0 {piles} S")) is should


def test_a_match_goes_on_to_its_next_round():
    engine = engine_for(rules(SHARE, more="match: {wins: 2}"))
    state = engine.play(circled(engine, 12, "1,0/1,0 0/0 2/0 S"), END)
    assert state.outcome is None
    assert state.standing.round == 2
    assert state.standing.wins == (1, 0)


def test_a_position_offers_it():
    position = game(rules(SHARE)).position(CHASE)
    assert not position.may_end
    for move in LAP * 3:
        position = position.play(move)
    assert position.may_end
    assert position.play("end").score == (1, 1)
    assert not position.play("end").may_end


def test_it_is_told():
    engine = Engine(ruleset(rules(SHARE)))
    state = circled(engine, 12)
    first, second = narrate(engine, state, engine.events(state, END))
    assert first == "South ends the game: this position has come 3 times before."
    assert second.startswith("cycle: South's pile gets 1 seed")
