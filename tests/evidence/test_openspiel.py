"""Kalah and Oware against an independent engine, after every move of seeded random games."""

import re
from random import Random

import pytest
from helpers import game, in_the_sweep

pyspiel = pytest.importorskip("pyspiel", reason="OpenSpiel has no build for this platform")


def kalah_position(state):
    cells = [round(count) for count in state.observation_tensor(0)[:14]]
    rows, stores = [cells[1:7], cells[8:14]], [cells[7], cells[0]]
    if state.is_terminal():  # OpenSpiel counts the leftovers, but leaves them in the pits
        stores = [store + sum(row) for store, row in zip(stores, rows, strict=True)]
        rows = [[0] * 6] * 2
    return rows, "{}/{} 0/0".format(*stores)


def oware_position(state):
    _, south, north, *pits = map(int, re.findall(r"\d+", state.observation_string(0)))
    return [pits[:6], pits[6:]], f"0/0 {south}/{north}"


@pytest.mark.parametrize(
    ("ours", "theirs", "position_of", "pit_of"),
    [
        ("kalah", "mancala", kalah_position, lambda action: action % 7),
        ("oware", "oware", oware_position, lambda action: action + 1),
    ],
    ids=["kalah", "oware"],
)
@pytest.mark.parametrize("games", [40, *in_the_sweep([500])])
def test_random_games_agree(ours, theirs, position_of, pit_of, games):
    rules, reference, random = game(ours), pyspiel.load_game(theirs), Random(7)
    for _ in range(games):
        position, state = rules.start, reference.new_initial_state()
        while not state.is_terminal():
            actions = state.legal_actions()
            assert [move.pit for move in position.moves()] == sorted(map(pit_of, actions))
            action = random.choice(actions)
            state.apply_action(action)
            position = position.play(str(pit_of(action)))
            rows, banks = position_of(state)
            pits = "/".join(",".join(map(str, row)) for row in rows)
            side = "-" if state.is_terminal() else "SN"[state.current_player()]
            assert str(position) == f"{pits} {banks} {side}"
        assert position.outcome.result == {1: "1-0", 0: "1/2-1/2", -1: "0-1"}[state.returns()[0]]
