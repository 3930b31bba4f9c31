"""What a search is built from: its lists of moves, and its keys."""

from random import Random

import pytest
from helpers import game
from random_rulesets import SEEDS, mixed_games, random_ruleset

import calakit
from calakit.engine.engine import Engine
from calakit.program.machines import PythonMachine
from calakit.program.search.merging import Merging
from calakit.program.search.workspace import Purpose, Workspace

PURPOSE = Purpose(("list_moves", "read_listed", "write_key", "is_stuck"), False, 1)


def states_of(engine, seed):
    state, random = engine.start, Random(seed)
    for _ in range(8):
        if state.outcome or max(map(sum, state.cells[: engine.geometry.pit_count])) > 5:
            return
        yield state
        state = engine.play(state, engine.sample_move(state, random))


def listed(workspace, state, telling):
    program, moves = workspace.program, [0] * 2_000_000
    s, choices = program.layout.encode(state), [0] * workspace.move_size
    workspace.search[:] = [0] * len(workspace.search)
    workspace.allow()
    count = program.names["list_moves"](
        workspace.search, moves, s, telling, 0 if telling else 10**4
    )
    for index in range(count):
        program.names["read_listed"](moves, index * workspace.move_size, s, choices)
        yield program.move(s, choices)


@pytest.mark.usefixtures("short_limits")
def test_the_program_lists_the_interpreters_moves_also_where_an_order_decides():
    compared = decided_by_order = 0
    for rules in [*mixed_games(), *(random_ruleset(seed)[0] for seed in range(0, SEEDS, 4))]:
        engine = Engine(rules)
        workspace = Workspace(engine, tuple(map(sum, engine.set_up.counts)), PURPOSE, PythonMachine)
        try:
            for state in states_of(engine, 1):
                legal = sorted(engine.moves(state), key=str)
                assert sorted(listed(workspace, state, False), key=str) == legal, rules
                telling = set(listed(workspace, state, True))
                assert telling <= set(legal)
                assert {move._source for move in telling} == {move._source for move in legal}
                compared, decided_by_order = compared + 1, decided_by_order + bool(engine.listing)
        except calakit.PositionError:  # endless relays that are full of offers
            continue
    assert (compared > 300, decided_by_order > 40) == (True, True)


@pytest.mark.parametrize(
    "name", ["oware", "toguz-kumalak", "bao-la-kiswahili", "o-an-quan", "banan-cala"]
)
def test_positions_that_differ_on_the_board_have_different_keys(name):
    start, seen = game(name).start, {}
    workspace = Workspace(
        start._engine, tuple(map(sum, start._state.counts)), PURPOSE, PythonMachine
    )
    names, random = workspace.program.names, Random(1)
    for _ in range(10):
        position = start
        while position.to_move and len(seen) < 1500:
            key, state = [0] * 40, position._state
            names["write_key"](workspace.program.layout.encode(state), key)
            assert all(0 <= word < 1 << 63 for word in key)
            board = (
                state.cells[: start._engine.geometry.pit_count],
                *state.position[1:],
                position.score[0] - position.score[1],
            )
            assert seen.setdefault(tuple(key), board) == board
            position = position.play(position.sample_move(random))
    assert len(seen) > 200


@pytest.mark.parametrize(
    ("change", "kinds"),
    [
        ("", 2),
        ("pieces: {orange: {value: 2}}", 3),
        ("pieces: {apple: {value: 2}}", 4),  # grapes and oranges are alike, but fall apart
        ("landing: {capture: {when: {piece: orange}}}", 3),
        ("score: {most: {fruit: {of: grape, value: 1}}}", 3),
        ("end: {blocked: {to: both}}", 4),
        ("end: {again: {when: {repeats: 1}}}", 4),
    ],
)
def test_only_kinds_that_nothing_tells_apart_are_merged(change, kinds):
    engine = game(f"extends: banan-cala\n{change}")._engine
    assert sum(map(bool, Merging(engine).pieces(engine.start))) == kinds
