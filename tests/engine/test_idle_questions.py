"""Neither a player nor a search is offered an answer that takes nothing."""

from random import Random

import pytest
from helpers import ruleset

from calakit import Move
from calakit.engine.engine import Engine
from calakit.engine.position_text import read_start
from calakit.search.bots import BOTS

FRUIT = """
board: {pits: 3}
pieces: {apple: {symbol: A}, banana: {symbol: B}}
setup: {pit: {apple: 1}}
sow: {order: fixed}
landing:
  take: {take: [opponent-pits], pick: 1, to: {banana: stay}}
"""
TWO_OFFERS = """
board: {pits: 3}
setup: {pit: 1}
landing:
  facing: {take: [opposite], optional: true}
  twin: {take: [twin], where: {here: 2+}, optional: true}
  third: {take: [opponent-pits], where: {here: 5}, optional: true}
"""
CASES = [
    (FRUIT, "A,0,0/B,A,B", []),
    (FRUIT, "A,0,0/B,A,A", ["o2", "o3"]),
    (TWO_OFFERS, "1,0,0/1,0,0", []),
    (TWO_OFFERS, "1,0,0/0,1,0", ["y", "n"]),
    (TWO_OFFERS, "1,0,0/5,0,0", ["y", "n"]),
]


@pytest.mark.parametrize(("rules", "pits", "options"), CASES)
def test_the_first_question_has_only_the_options_that_take_something(rules, pits, options):
    engine = Engine(ruleset(rules))
    state = read_start(engine, f"{pits} 0/0 0/0 S")
    question = engine.question(state, Move.parse("1"))
    assert list(question.options if question else ()) == options


@pytest.mark.parametrize(("rules", "pits", "_options"), CASES)
def test_a_searching_bot_plays_a_listed_move(rules, pits, _options):
    engine = Engine(ruleset(rules))
    state = read_start(engine, f"{pits} 0/0 0/0 S")
    assert BOTS["beginner"].choose(engine, state, Random(0)) in list(engine.moves(state))
