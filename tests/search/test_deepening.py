"""The search that ranks a position's moves."""

from functools import cache
from random import Random

import pytest
from helpers import game

import calakit
from calakit.search.deepening import Analyser

ENDING = "1,0,2,1,1,0/2,2,2,2,4,2 14/15 0/0 S"


@cache
def analyser(name):
    engine = game(name)._engine
    return Analyser(engine, engine.start)


def analyses(name, position=None, **limits):
    position = position or game(name).start
    return list(analyser(name).deepen(position._state, **limits))


def test_it_ends_by_itself_with_the_values_that_the_solver_proves():
    position = game("kalah").position(ENDING)
    ranked = analyses("kalah", position, moves=9)[-1].moves
    assert {each.move for each in ranked} == set(position.moves())
    assert ranked[0].value == calakit.solve(position).value
    for each in ranked:
        end = position
        for move in each.line:
            end = end.play(move)
        assert each.proven
        assert end.score[0] - end.score[1] == each.value


def test_it_yields_every_depth_with_different_moves_best_first():
    found = analyses("banan-cala", moves=4, depth=3, proves=False)
    assert [analysis.depth for analysis in found] == [1, 2, 3]
    ranked = found[-1].moves
    assert len({each.move for each in ranked}) == 4
    assert [each.value for each in ranked] == sorted((each.value for each in ranked), reverse=True)
    assert not any(each.proven for each in ranked)
    assert len(ranked[0].line) == 3


@pytest.mark.parametrize("limit", [{"stop": lambda: True}, {"effort": 1}, {"seconds": 1e-9}])
def test_it_yields_once_however_soon_it_is_stopped(limit):
    (analysis,) = analyses("kalah", **limit)
    assert len(analysis.moves) == 3


def test_an_effort_gives_the_same_whatever_came_before():
    first = analyses("kalah", effort=3000)
    analyses("kalah", game("kalah").position(ENDING), effort=3000)
    assert analyses("kalah", effort=3000) == first


@pytest.mark.sweep
def test_it_ranks_the_choices_between_two_rounds():
    name = next(
        n
        for n in calakit.bundled_rulesets()
        if (m := calakit.load_ruleset(n).match) and m.order == "chosen"
    )
    position, random = game(name).start, Random(0)
    while not position._state.is_choosing:
        position = position.play(position.sample_move(random))
    ranked = analyses(name, position, moves=99, depth=2)[-1].moves
    assert {each.move for each in ranked} == set(position.moves())


def test_a_pit_is_valued_and_chosen_with_the_best_one_to_follow_it():
    rules = "extends: kalah\nboard: {pits: 3}\nsetup: {pit: 2}\n"
    match = game(rules + "match: {refill: own-pits, order: chosen, rounds: 3}")
    position = match.position("2,2,2/#,#,# 2/4 0/0 N round=2 starter=S")
    values = {
        first: max(-calakit.solve(after.play(second)).value for second in after.moves())
        for first, after in ((move, position.play(move)) for move in position.moves())
    }
    assert len(set(values.values())) > 1
    found = calakit.analyse(position, effort=3000).moves
    assert {each.move: each.value for each in found} == values
    assert values[calakit.bot("search:3000")(position, Random(0))] == max(values.values())


def test_ending_a_game_that_only_circles_is_among_the_moves():
    rules = (
        "board: {pits: 3}\nsetup: {pit: 1}\n"
        "landing: {capture: {when: {here: 9}, take: [here]}}\n"
        "end: {cycle: {when: {repeats: 9}, take: [board], to: owner}}"
    )
    position = game(rules).position("1,0,0/1,0,0 0/0 2/0 S")
    for pit in "112233" * 3:
        position = position.play(pit)
    first = calakit.analyse(position, effort=100).moves[0]
    assert (str(first.move), first.value, first.proven) == ("end", 2, True)
