"""Random games: they are legal and fairly drawn, and the same in bulk as move by move."""

import os
from collections import Counter

import pytest
from helpers import in_the_sweep, ruleset, spawn, spawn_within_a_gigabyte, write
from random_rulesets import random_playable

import calakit
from calakit.compiler import machines
from calakit.engine.engine import Engine
from calakit.engine.events import Fired, Stuck
from calakit.engine.moves import END
from calakit.search.playouts import Ending, Playout, Playouts
from calakit.support.diagnostics import InputError

TRIED_ORDERS = "extends: banan-cala\nmoves: {x: {when: {after: {piece: apple}}, then: avoid}}"
CIRCLING = (
    "board: {pits: 2}\nsetup: {pit: [1, 0]}\nsow: {stores: none}\n"
    "end: {cycle: {when: {repeats: 40+}, then: score}}"
)


def engine_of(rules):
    return Engine(ruleset(rules) if ":" in rules else calakit.load_ruleset(rules))


def watched(engine, playout, number):
    """Play a game beside the engine, and return its ending and the firings that the engine sees."""
    events, surveyed, moves = [], [], 0
    state = engine.begin(playout.begin(number), events)
    while playout.goes_on:
        move = playout.draw()
        assert (move == END) is engine.should_end(state)
        surveyed.append(state)
        state, moves = engine.play(state, move, events), moves + (move != END)
        playout.play()
    fired = Counter(e.rule.path for e in events if isinstance(e, Fired) and e.rule.name)
    for each in surveyed + [event.state for event in events if isinstance(event, Stuck)]:
        if not (each.is_choosing or engine.setting.moves_can_fail or engine.tries_orders):
            rules = {engine.removing_rule(each, source) for source in engine.stocked_sources(each)}
            fired.update(rule.path for rule in rules if rule)
    for player in engine.geometry.players:
        earned = engine.scoring.times_earned(engine.snapshots.board(state), player)
        fired.update(dict(zip(engine.scoring.paths, earned, strict=True)))
    south, north = engine.score(state)
    return Ending(state.result, moves, south - north, state.standing.round), fired


def assert_alike_every_way(engine, seed, most_moves, numbers):
    playout, endings, fired = Playout(engine, seed, most_moves), Counter(), Counter()
    not_comparable = ("moves.",) * (engine.setting.moves_can_fail or engine.tries_orders)
    not_comparable += ("score.",) * bool(engine.rounds)  # these are counted in each round
    for number in numbers:
        seen_ending, seen = watched(engine, playout, number)
        ending, firings = playout.finish()
        assert ending == seen_ending
        for name in engine.outline.names:
            assert name.startswith(not_comparable) or firings[name] == seen[name], name
        endings[ending] += 1
        fired.update(firings)
    assert Playouts(engine, seed, most_moves).play(numbers) == (endings, fired)
    return endings


@pytest.mark.usefixtures("short_limits")
@pytest.mark.parametrize("seed", [*range(8), *in_the_sweep(range(8, 40))])
def test_games_of_random_rulesets_are_legal_and_fire_the_rules_that_the_engine_sees(seed):
    assert_alike_every_way(Engine(random_playable(seed)), seed, 25, range(5, 8))


@pytest.mark.parametrize(
    "rules", ["oware", "kalah-pie", TRIED_ORDERS, *in_the_sweep(["bao-la-kiswahili", "omweso"])]
)
def test_whole_games_are_the_same_in_bulk_and_move_by_move(rules):
    assert_alike_every_way(engine_of(rules), 1, 500, range(3))


@pytest.mark.parametrize("name", ["ba-awa", *in_the_sweep(["ali-guli-mane", "bechi"])])
def test_a_match_goes_on_past_its_first_round(name):
    endings = assert_alike_every_way(engine_of(name), 1, 300, range(2))
    assert max(ending.rounds for ending in endings) > 1


def test_a_game_that_circles_is_ended_long_before_its_rule_would_end_it():
    endings = assert_alike_every_way(engine_of(CIRCLING), 1, 300, range(5))
    assert {ending.result for ending in endings} == {"1/2-1/2"}
    assert max(ending.moves for ending in endings) < 40


def test_each_game_is_dealt_afresh_with_all_its_pieces():
    engine = engine_of("extends: kalah\nsetup: {random: {least: 1}}")
    playout = Playout(engine, 1, 10)
    deals = {playout.begin(number) for number in range(20)}
    assert len(deals) == 20
    assert {deal.pieces for deal in deals} == {48}
    assert min(min(deal.counts[0][:12]) for deal in deals) == 1
    assert_alike_every_way(engine, 1, 100, range(3))


RELAY = (
    "extends: kalah\nboard: {pits: 4}\nsetup: {store: 3}\nenter: {max: 3}\n"
    "landing: {relay: {when: {here: 9+, in: pits}, take: [here], then: relay}}\n"
)


@pytest.mark.parametrize(
    ("moves_rules", "expected"),
    [
        ("a: {when: {after: {sown: 1-2}}, then: forbid}", ["1", "2", "3", "4", "+SSS"]),
        ("a: {when: {number: 1-2}, then: avoid}, b: {when: {in: own-store}, then: forbid}", "34"),
        (
            "a: {when: {after: {sown: 1-3}}, then: avoid}, b: {when: {number: 1-4}, then: avoid},"
            " c: {when: {number: 1}, then: avoid}",
            "234",
        ),
        (
            "a: {when: {after: {sown: 1+}}, then: avoid}, b: {when: {in: own-store}, then: avoid}",
            "1234",
        ),
    ],
)
def test_open_sources_are_drawn_alike_where_moves_are_tried(moves_rules, expected):
    engine = engine_of(f"{RELAY}moves: {{{moves_rules}}}")
    assert engine.setting.moves_can_fail
    playout, drawn, games = Playout(engine, 1, 1), Counter(), 300 * len(expected)
    for number in range(games):
        playout.begin(number)
        drawn[str(playout.draw())] += 1
    assert drawn == pytest.approx(dict.fromkeys(expected, 300), abs=55)  # 3.5 standard deviations


def test_legal_answers_are_drawn_alike():
    engine = engine_of(
        "extends: kalah\nboard: {pits: 3}\nmoves: {only: {when: {number: 2-3}, then: forbid}}\n"
        "lift: {steal: {take: [opponent-pits], pick: 1}}"
    )
    playout, drawn = Playout(engine, 1, 1), Counter()
    for number in range(900):
        playout.begin(number)
        drawn[str(playout.draw())] += 1
    assert drawn == pytest.approx({"1~o1": 300, "1~o2": 300, "1~o3": 300}, abs=50)


def test_python_plays_the_games_that_webassembly_does(monkeypatch):
    engine = engine_of("ali-guli-mane")
    in_webassembly = Playouts(engine, 1, 200).play(range(3))
    monkeypatch.setattr(machines, "suits_webassembly", lambda program: False)
    playouts = Playouts(engine, 1, 200)
    assert playouts.play(range(3)) == in_webassembly
    assert isinstance(playouts.machine, machines.PythonMachine)


def test_a_cap_whose_positions_do_not_fit_in_memory_is_refused():
    with pytest.raises(InputError, match="too many to remember"):
        Playouts(engine_of("oware"), 1, 1_000_000)


@pytest.mark.parametrize(
    "command",
    [["perft", "oware", 6], *in_the_sweep([["simulate", "oware", "banan-cala", "--games", 120]])],
    ids=lambda command: command[0],
)
def test_the_results_are_the_same_without_wasmtime_and_within_a_gigabyte(command):
    ahead = write("ahead/wasmtime.py", "open('asked', 'w').close(); raise ImportError").parent
    path = os.pathsep.join([str(ahead), os.environ.get("PYTHONPATH", "")])
    usual = spawn(*command, text=True)
    without = spawn(*command, env=os.environ | {"PYTHONPATH": path}, text=True)
    limited = spawn_within_a_gigabyte(*command)
    assert (ahead.parent / "asked").exists(), "this is too little work for WebAssembly"
    assert usual.stderr + without.stderr + limited.stderr == ""
    assert usual.stdout == without.stdout == limited.stdout != ""


def test_jobs_share_out_bulk_games_within_a_gigabyte_and_change_nothing():
    one, two = (
        spawn_within_a_gigabyte("simulate", "kalah", "--games", 30_000, "--jobs", n) for n in (1, 2)
    )
    assert two.stderr == ""
    assert two.stdout == one.stdout != ""


def test_a_huge_program_is_still_played_within_a_gigabyte():
    counts = ", ".join(str(5 + 2 * n) for n in range(4000))
    write("v.yaml", f"name: v\nextends: kalah\nlanding: {{odd: {{when: {{here: [{counts}]}}}}}}")
    result = spawn_within_a_gigabyte("simulate", "v.yaml", "--games", 2, "--jobs", 1)
    assert result.stderr == ""
    assert result.returncode == 0
