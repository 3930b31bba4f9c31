"""The program that `rules compile` prints."""

import ast

import pytest
from helpers import FIRST_GAMES, game, run, write


def printed(rules):
    return run("rules", "compile", rules).stdout


def test_the_printed_program_plays_the_game():
    engine, names = game("kalah")._engine, {}
    exec(printed("kalah"), names)
    board, move = engine.snapshots.board(engine.start), engine.interpreter.new_move()
    move.source = 2
    assert not names["play"](board, move, None, None)
    assert board.cells[:13] == [4, 4, 0, 5, 5, 5, 4, 4, 4, 4, 4, 4, 1]


def test_no_text_of_the_ruleset_is_in_it():
    rules = """name: N
about: N
board: {pits: 2}
pieces: {N: {symbol: Q}, other: {symbol: Z}}
setup: {pit: {N: 1}}
landing: {N: {about: N, when: {piece: N}, take: [here], to: {N: opponent}}}
score: {sets: {N: {of: {N: 2}, value: 1}}}
"""
    plain, hostile = (
        printed(write("v.yaml", rules.replace("N", f'"{name}"')))
        for name in ("plain", "'''; import os # zebra")
    )
    assert "def play(" in plain
    assert hostile == plain


@pytest.mark.parametrize("name", FIRST_GAMES)
def test_it_holds_only_numbers(name):
    nodes = ast.walk(ast.parse(printed(name)))
    kinds = {type(node.value) for node in nodes if isinstance(node, ast.Constant)}
    assert kinds <= {int, bool, type(None)}


def test_what_a_game_does_not_use_is_left_out():
    assert "period" in printed("hus")
    assert "period" not in printed("kalah")
