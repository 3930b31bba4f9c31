"""The learned evaluation: the network, its training, its cache, and the bots that use it."""

import zlib
from array import array
from pathlib import Path
from random import Random

import pytest
from helpers import game, run, run_json

import calakit
from calakit.compiler.machines import PythonMachine, WasmMachine
from calakit.search import weights_cache
from calakit.search.bots import BOTS, HINT, bot_named
from calakit.search.estimate_table import AT_LEAST, EstimateTable, hash_of
from calakit.search.estimator import Estimator
from calakit.search.kept_tables import KeptTables
from calakit.search.merged_kinds import Merging
from calakit.search.network import ROW_LENGTH, Inputs, Network
from calakit.search.training import train

SMALL = "extends: kalah\nboard: {pits: 3}\nsetup: {pit: 2}"


def rows_of(position):
    engine = position._engine
    inputs = Inputs(engine)
    rows = [0] * inputs.most_rows
    return rows[: inputs.list_rows(engine.snapshots.board(position._state), rows, 0)]


def played(start, moves, seed):
    position, random = start, Random(seed)
    for _ in range(moves):
        if position.to_move:
            position = position.play(position.sample_move(random))
    return position


def estimator(engine, network, machine=None):
    pieces = Merging(engine).pieces(engine.set_up)
    return Estimator(engine, pieces, 1000, plays_to_win=True, network=network, machine=machine)


@pytest.mark.parametrize("name", ["toguz-kumalak", "banan-cala-king"])
def test_the_packed_network_gives_what_plain_sums_give(name):
    engine, random = game(name)._engine, Random(1)
    network = Network(Inputs(engine))
    weights = [random.randint(-200, 200) for _ in range(network.inputs.row_count * ROW_LENGTH)]
    network.load(weights)
    for seed in range(5):
        position = played(game(name).start, 20, seed)
        table, *units = (
            sum(weights[row * ROW_LENGTH + place] for row in rows_of(position))
            for place in range(ROW_LENGTH)
        )
        above_zero = [max(0, unit) for unit in units]
        expected = table + (sum(above_zero[::2]) - sum(above_zero[1::2])) // 2
        assert network.output(engine.snapshots.board(position._state)) == expected


def test_both_players_see_a_board_from_their_own_side():
    rules = game("toguz-kumalak")
    south = rules.position("1,2,0,0,0,0,0,0,5/T,0,0,0,0,0,0,0,4 0/0 73/77 S")
    north = rules.position("T,0,0,0,0,0,0,0,4/1,2,0,0,0,0,0,0,5 0/0 77/73 N")
    assert rows_of(south)[1:] == rows_of(north)[1:]


@pytest.mark.parametrize(
    ("name", "one", "other"),
    [
        ("banan-cala", "B,0,0,0,0,0/G,0,0,0,0,0 0/0", "G,0,0,0,0,0/G,0,0,0,0,0 0/0"),
        ("banan-cala", "G,0,0,0,0,0/G,0,0,0,0,0 G/0", "G,0,0,0,0,0/G,0,0,0,0,0 0/G"),
        ("oware", "41,0,0,0,0,0/1,0,0,0,0,0 0/0", "42,0,0,0,0,0/1,0,0,0,0,0 0/0"),
        (
            "toguz-kumalak",
            "9,0,0,0,0,0,0,0,0/T,9,0,0,0,0,0,0,0 0/0",
            "9,0,0,0,0,0,0,0,0/0,9,0,0,0,0,0,0,0 0/0",
        ),
    ],
    ids=["kinds", "stores", "parity", "claims"],
)
def test_the_network_tells_boards_apart(name, one, other):
    first, second = (rows_of(game(name).position(f"{each} 0/0 S")) for each in (one, other))
    assert first != second


def test_training_is_the_same_in_python_and_in_webassembly():
    engine = game(SMALL)._engine
    python, wasm = (train(engine, 150_000, machine=each) for each in (PythonMachine, WasmMachine))
    assert python == wasm


def test_training_has_not_changed_since_the_weights_were_shipped():
    """If it has, raise `weights_cache.REVISION`, run tools/train.py, and renew these numbers."""
    trained = (train(game(name)._engine, 3_000_000) for name in ("oware", "banan-cala"))
    checksums = [zlib.crc32(weights_cache.packed(weights)) for weights in trained]
    assert (weights_cache.REVISION, checksums) == (2, [2958037083, 3755646926])


@pytest.mark.parametrize("file", sorted(weights_cache.SHIPPED.iterdir()), ids=lambda f: f.name)
def test_shipped_weights_fit_their_ruleset(file):
    assert weights_cache.shipped_weights(game(file.name.split(".")[0])._engine)


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("name", "steps"),
    [("oware", 500_000_000), ("banan-cala-quiet-entry", 1_000_000_000)],
    ids=["points come soon", "points come at the end of a long game"],
)
def test_the_network_beats_the_counts(name, steps):
    engine, points = game(name)._engine, 0
    bots = estimator(engine, train(engine, steps)), estimator(engine, None)
    for number in range(10):
        state, random = played(game(name).start, 2, number // 2)._state, Random(number)
        while not state.outcome and state.turn < 200:
            state = engine.play(state, bots[state.mover ^ number % 2].think(state, 20, random))
        points += engine.lead(state, number % 2) > 0
    assert points >= 8


@pytest.fixture
def trainings(monkeypatch):
    """Forget what this process has learned, and put a quick note in the place of training."""
    noted = []

    def noting(engine, steps, progress):
        noted.append(engine.ruleset.digest)
        size = Inputs(engine).row_count * ROW_LENGTH
        return array("q", Random(engine.ruleset.digest).choices(range(99), k=size))

    monkeypatch.setattr(weights_cache, "train", noting)
    monkeypatch.setattr(weights_cache, "_in_memory", {})
    return noted


def in_a_new_process(rules=SMALL):
    weights_cache._in_memory.clear()
    return weights_cache.learned_weights(game(rules)._engine)


def test_a_second_run_reads_the_cache(trainings):
    assert in_a_new_process() == in_a_new_process()
    assert len(trainings) == 1


def test_a_spoilt_cache_costs_only_the_training(trainings, monkeypatch):
    monkeypatch.setenv("CALAKIT_CACHE", "cache")
    in_a_new_process(SMALL + "\nscore: {winner: lowest}")
    (of_other_rules,) = Path("cache").iterdir()
    expected = in_a_new_process()
    (file,) = set(Path("cache").iterdir()) - {of_other_rules}
    whole = file.read_bytes()
    flipped = whole[:200] + whole[200:210].swapcase() + whole[210:]
    for spoilt in b"", whole[:-9], flipped, b"\xff" * 99, of_other_rules.read_bytes():
        file.write_bytes(spoilt)
        assert in_a_new_process() == expected
        assert file.read_bytes() == whole


def test_a_cache_that_cannot_be_written_costs_only_the_training(trainings, monkeypatch):
    expected = in_a_new_process()
    Path("file").touch()
    monkeypatch.setenv("CALAKIT_CACHE", "file/cache")
    assert in_a_new_process() == expected


def test_training_shows_its_progress(monkeypatch):
    monkeypatch.setattr(weights_cache, "_in_memory", {})
    shares = []
    BOTS["strong"].prepare(game(SMALL)._engine, shares.append)
    assert shares == sorted(shares)
    assert shares[-1] > 0.9


def test_easy_levels_hints_pages_and_shipped_games_never_train(trainings):
    engine = game(SMALL)._engine
    for bot in BOTS["beginner"], BOTS["easy"], BOTS["medium"], HINT:
        bot.prepare(engine, print)
        bot.choose(engine, engine.start, Random(0))
    assert run("play", "tchuka-ruma", "--html", "page.html").exit_code == 0
    BOTS["strong"].prepare(game("oware")._engine, print)
    assert not trainings


def test_a_kept_table_lets_the_next_search_go_deeper():
    engine = game("oware")._engine
    bot, gained = estimator(engine, weights_cache.shipped_weights(engine)), 0
    state, random = engine.start, Random(0)
    for _ in range(8):
        bot.think(state, 300, Random(0))
        gained -= bot._search.depth
        state = engine.play(state, bot.think(state, 300, random))
        gained += bot._search.depth
    assert gained > 0


def test_games_that_are_played_in_turn_do_not_affect_each_other():
    choose, start = calakit.bot("search:5000"), game("toguz-kumalak").start

    def games(order):
        positions, randoms = [start, start], [Random(0), Random(1)]
        for each in order:
            positions[each] = positions[each].play(choose(positions[each], randoms[each]))
        return list(map(str, positions))

    assert games([0] * 6 + [1] * 6) == games([0, 1] * 6)


def test_a_table_is_not_kept_for_a_new_game_with_the_same_random():
    tables, random, start = KeptTables(EstimateTable(0)), Random(0), game("oware").start
    states = (each._state for each in (start, start.play(1), start.play(1), start))
    assert [tables.table_for(random, each)[1] for each in states] == [False, True, False, False]


def test_a_deep_entry_outlasts_shallow_ones_until_the_next_search():
    table, deep = EstimateTable(0), hash_of([1])

    def flood():
        for number in range(2, 3000):
            table.store(hash_of([number]), 0, AT_LEAST, 1, 0)

    table.prepare(0, keeps=False)
    table.store(deep, -7, AT_LEAST, 30, 4)
    flood()
    assert table.value(table.find(deep)) == -7
    table.prepare(0, keeps=True)
    assert table.best_move(table.find(deep)) == 4
    flood()
    assert table.find(deep) < 0


def test_the_endgame_database_gives_a_shallow_search_the_exact_value():
    rules = game("kalah")
    engine, position = rules._engine, rules.position("1,1,0,1,0,0/1,0,1,0,1,0 21/21 0/0 S")
    pieces, weights = Merging(engine).pieces(engine.set_up), weights_cache.shipped_weights(engine)
    bot = Estimator(engine, pieces, 0, plays_to_win=False, network=weights)
    move = bot.best(position._state, 1, Random(0)).move
    assert bot.value_of(position._state, move, 1, 1) == 100 * calakit.solve(position).value


def test_a_timed_bot_plays_whole_games():
    arguments = "--south", "time:0.002", "--north", "random", "--games", 2, "--jobs", 1
    assert run_json("simulate", "kalah", *arguments)[0]["south_wins"] == 2


def test_the_clock_stops_a_search_that_has_steps_left():
    engine = game("toguz-kumalak")._engine
    bot = estimator(engine, weights_cache.shipped_weights(engine))
    bot._pace = 10**12
    move = bot.think(engine.start, bot_named("time:0.01").choose.effort, Random(0), 0.01)
    assert move in list(engine.moves(engine.start))
    assert not bot._search.budget.is_spent


@pytest.mark.sweep
@pytest.mark.parametrize("name", calakit.bundled_rulesets()[3::24])
def test_a_bot_that_learns_plays_the_catalogue(name):
    arguments = "--bot", "search:5000", "--games", 1, "--max-moves", 8, "--jobs", 1
    assert run_json("simulate", name, *arguments)[0]["games"] == 1


@pytest.mark.sweep
def test_guesses_do_not_run_away_where_games_stall():
    engine = game("adi-ii")._engine  # with unequal territories, its last seeds circle for ever
    weights = train(engine, 300_000_000)
    assert max(map(abs, weights)) < Inputs(engine).greatest_weight // 2
