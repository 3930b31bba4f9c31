"""What must hold in every game: the bundled ones, the house variants, and random ones."""

from contextlib import suppress
from itertools import islice
from random import Random

import jsonschema
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from plain_engine import PlainGame, UndecidedError
from random_rulesets import SCHEMA, random_ruleset
from support import HOUSE, game, ruleset

import calakit
from calakit.rules.dumping import resolved, to_yaml
from calakit.views.prose.explanation import explain
from calakit.views.text.board import BoardView
from calakit.views.text.look import Look
from calakit.views.text.narration import events_of, narrate

ALL = [*calakit.bundled_rulesets(), *sorted(HOUSE.glob("*.yaml"))]
FITS_SCHEMA = jsonschema.Draft202012Validator(SCHEMA)


def cells(position):
    engine, board = position._engine, position._state[0]
    return [engine.packing.contents_at(board, cell) for cell in range(engine.geometry.hand + 1)]


def pieces(position):
    return [sum(kind) for kind in zip(*cells(position), strict=True)]


def check_random_game(rules, seed, length):
    position, random, moves = rules.start, Random(seed), []
    while position.to_move and len(moves) < length:
        count, move = position.count_moves(), position.sample_move(random)
        if count <= 200:
            listed = list(position.moves())
            assert len(listed) == len(set(listed)) == count
            assert move in listed
        moves.append(move)
        before, position = position, position.play(str(move))
        assert pieces(position) == pieces(rules.start)
        assert not any(cells(position)[-1]), "the hand is empty between moves"
        assert rules._engine.play(before._state, move, []) == position._state, (
            "events change nothing"
        )
    assert (position.count_moves() == 0) == (position.to_move is None)
    return moves, position


@pytest.mark.parametrize("name", ALL, ids=lambda name: getattr(name, "stem", name))
def test_random_games(name):
    rules = game(name)

    @settings(max_examples=6)
    @given(st.integers(0, 2**32), st.sampled_from([400, 400, 10]))
    def check(seed, length):
        moves, end = check_random_game(rules, seed, length)
        record = calakit.Record.from_moves(rules, moves, tags={"South": 'a "b" \\ c'})
        text = calakit.format_records([record, record])
        assert calakit.parse_records(text) == [record, record]
        assert calakit.format_records(calakit.parse_records(text)) == text
        assert calakit.replay(calakit.parse_records(text)[0]).positions[-1] == end

    check()


def test_the_count_of_entries_equals_their_list():
    position = game("banan-cala").position("0,0,0,0,0,0/0,0,0,0,0,0 3BG2A7O/G 0/0 S")
    listed = list(islice(position.moves(), 5000))
    assert len(listed) == len(set(listed)) == position.count_moves()


def agree_with_the_plain_engine(rules, seed, length):
    """Returns how many moves were compared."""
    position, random, compared = calakit.Game(rules).start, Random(seed), 0
    symbols = position._engine.packing.symbols
    with suppress(UndecidedError):
        plain = PlainGame(rules)
        while True:
            assert cells(position) == [
                tuple(map(cell.count, symbols)) for cell in plain.table.cells
            ]
            assert position.score == plain.score()
            assert (position.outcome and position.outcome.result) == plain.result
            moves = plain.moves()
            assert sorted(map(str, position.moves())) == moves
            if not moves or compared == length:
                break
            assert position.to_move == ("South", "North")[plain.player]
            move = random.choice(moves)
            plain.play(move)
            position, compared = position.play(move), compared + 1
    return compared


@pytest.mark.parametrize("batch", range(10))
def test_random_rulesets(batch):
    compared = 0
    for seed in range(15 * batch, 15 * batch + 15):
        rules, data = random_ruleset(seed)
        FITS_SCHEMA.validate({"name": "test"} | data)
        assert ruleset(to_yaml(resolved(rules)).replace("name: test\n", "")).digest == rules.digest
        compared += agree_with_the_plain_engine(rules, seed, length=12)

        played = calakit.Game(rules)
        moves, _ = check_random_game(played, seed, length=15)
        engine, state = played._engine, played.start._state
        assert explain(engine)
        for move in moves:
            assert narrate(engine, state, events_of(engine, state, move))
            state = engine.play(state, move)
        assert "South" in BoardView(engine, Look()).draw(state)
    assert compared > 20
