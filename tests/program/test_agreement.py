"""The interpreter, the generated Python and WebAssembly give the same games."""

from collections import Counter
from itertools import product
from random import Random

import pytest
from engines import all_three
from helpers import FIRST_GAMES, HOUSE, ROOT
from random_rulesets import KEYS, SEEDS, board_that_features, random_compilable

import calakit
from calakit import Move
from calakit.analysis.perft import count_move_by_move
from calakit.board.state import State
from calakit.engine.events import Fired, Stuck
from calakit.engine.engine import Engine
from calakit.engine.moves import MoveError
from calakit.program.engine import CompiledEngine
from calakit.program.machines import PythonMachine, WasmMachine
from calakit.program.perft import can_count, count_sequences
from calakit.program.playouts import Playout, Playouts
from calakit.words.facts import Course, Fact
from calakit.words.word import ACTIONS, CONDITIONS, SEQUELS

FILES = [*sorted(HOUSE.glob("*.yaml")), ROOT / "tests" / "data" / "format-1" / "every-word.yaml"]
NAMED = [*FIRST_GAMES, *FILES]


def wild_move(engine, random):
    """Anything that could be written, legal or not."""
    order = "".join(random.choices(engine.symbols, k=random.choice([0, 0, 1, 2, 3])))
    name = random.choice([source.name for source in engine.sources[0]] + ["swap"])
    answers = "".join(
        random.choices(["~y", "~n", "~1", "~o1", "~o2"], k=random.choice([0, 0, 1, 2]))
    )
    answers *= engine.setting.asks
    if name.startswith("+"):
        return Move.parse("+" + "".join(random.choices(engine.symbols, k=int(name))) + answers)
    return Move.parse(name if name == "swap" else f"{name}{f':{order}' * bool(order)}{answers}")


def words_of(rule):
    words = [getattr(word, "name", word.key) for word in rule.words]
    return words + ["after"] * bool(rule.after)


def note_firings(engine, state, move, seen):
    """Count the words of each rule that fires. Returns the state after the move."""
    events = []
    after = engine.play(state, move, events)
    rules = (
        list(set(engine.legality.survey(state).refused.values())) if engine.ruleset.moves else []
    )
    for event in (event for event in events if isinstance(event, Fired)):
        rules.append(event.rule)
        seen["a chain of several"] += Fact.LINKS in event.rule.writes and len(event.taken) > 2
        seen["a relay's lap"] += event.rule.course is Course.RELAY and bool(event.taken)
    seen.update(word for rule in rules if rule.name for word in words_of(rule))
    seen["a discard"] += after.pieces < state.pieces
    seen["a claimed pit"] += after.claimed != state.claimed
    seen["a repetition"] += bool(after.history and after.history.repeats)
    seen["a choice"] += bool(move.answers)
    seen["a debt"] += min(map(min, after.counts)) < 0
    seen["a named mark"] += any(name for _, name in after.flags.marked ^ state.flags.marked)
    seen["a swap"] += str(move) == "swap"
    seen["an entry"] += str(move).startswith("+")
    seen["a chosen order"] += ":" in str(move)
    return after


def compare(rules, seed, games, length, seen, laid_out=None):
    engines, random = all_three(rules, length), Random(seed)
    specification = engines.pop("interpreter").engine
    compiled = engines["python"].engine if engines and specification.setting.asks else None
    for _ in range(games):
        state = specification.begin(laid_out or specification.set_up)
        for game in engines.values():
            game.begin(laid_out or specification.set_up)
        for _ in range(length):
            sources = [source.name for source in specification.open_sources(state)]
            for name, game in engines.items():
                assert (game.state(), game.open_sources()) == (
                    state._replace(history=None),
                    sources,
                ), name
            if state.outcome:
                break
            for at in range(min(3, len(sources))) if compiled else ():
                ours, theirs = (
                    list(each.answers(state, each.open_sources(state)[at]))
                    for each in (compiled, specification)
                )
                assert ours == theirs
            stocked = (s for s in specification.sources[state.mover] if s.is_stocked(state))
            ruled_out = [source.any_move(state) for source in stocked if source.name not in sources]
            move = specification.sample_move(state, random)
            for tried in [*ruled_out[:2], wild_move(specification, random)]:
                try:
                    specification.play(state, tried)
                    move = tried
                except MoveError as error:
                    seen[error.code] += 1
                    assert [n for n, game in engines.items() if game.play(tried)] == [], tried
            state = note_firings(specification, state, move, seen)
            assert [name for name, game in engines.items() if not game.play(move)] == [], move
            seen["moves"] += 1


@pytest.mark.parametrize("name", NAMED, ids=lambda name: getattr(name, "stem", name))
def test_on_a_bundled_game(name, short_limits):
    short_limits(laps=200, drops=2000)
    seen = Counter()
    compare(calakit.load_ruleset(name), 1, games=3, length=70, seen=seen)
    assert seen["moves"] >= 3


def later_round(rules):
    """A round in which pits are closed or have changed hands, if the match has such."""
    engine, random = CompiledEngine(rules), Random(1)
    state = engine.start
    for _ in range(1000 * bool(rules.match)):
        state = (
            engine.start if state.outcome else engine.play(state, engine.sample_move(state, random))
        )
        if (state.flags.closed or state.flags.turned) and not (state.outcome or state.is_choosing):
            return State(state.counts, turn=state.mover, began=state.mover, flags=state.flags)
    return None


SAMPLE = ["ayo", "bosh", "lami", "pandi", "tegre", "weg", "enkeshui", "kapana-bona", "qelat"]
SAMPLE += ["bao-la-kiswahili", "omweso", "o-an-quan", "chisolo", "choro-acholi", "abalalae"]


@pytest.mark.parametrize(
    "name",
    [
        pytest.param(name, marks=[] if name in SAMPLE else [pytest.mark.sweep])
        for name in calakit.bundled_rulesets()
        if name not in FIRST_GAMES
    ],
)
def test_on_a_game_of_the_catalogue(name, short_limits):
    short_limits(laps=200, drops=2000)
    rules, seen = calakit.load_ruleset(name), Counter()
    compare(rules, 1, games=1, length=60, seen=seen, laid_out=later_round(rules))
    assert seen["moves"] >= 1


@pytest.mark.sweep
@pytest.mark.usefixtures("short_limits")
def test_on_random_rulesets_in_which_every_word_fires():
    seen = Counter()
    for seed in range(SEEDS):
        compare(random_compilable(seed), seed, games=2, length=20, seen=seen)
    for key, seed in product(KEYS, range(20)):  # chance leaves a few keys out
        if seen[key] < 2:
            compare(board_that_features(Random(seed), key)[1], seed, games=2, length=20, seen=seen)
    words = {*CONDITIONS, "after", *ACTIONS, *SEQUELS}
    assert {word: seen[word] for word in words if seen[word] < 2} == {}
    often = {
        "a relay's lap": 500,
        "a chain of several": 10,
        "a claimed pit": 20,
        "a repetition": 10,
    }
    often |= {"a swap": 3, "a discard": 10, "an entry": 30, "a chosen order": 20, "moves": 3000}
    often |= dict.fromkeys(["a choice", "a debt", "a named mark", "choice-needed", "no-offer"], 10)
    often |= dict.fromkeys(["endless-move", "forbidden-move", "wrong-order", "not-in-store"], 10)
    assert {what: seen[what] for what, least in often.items() if seen[what] < least} == {}


@pytest.mark.usefixtures("short_limits")
def test_perft_in_the_program_counts_what_the_interpreter_lists():
    counts = []
    for seed in range(60):
        engine = Engine(random_compilable(seed))
        listed = count_move_by_move(engine, engine.start, 4, 300, lambda visited: None)
        for machine in (PythonMachine, WasmMachine) if can_count(engine) else ():
            assert count_sequences(engine, machine, engine.set_up, 4, 300) == listed, seed
            counts.append(listed)
    assert sum(count or 0 for count in counts) > 1000


def interpreted(engine, playout, most_moves):
    """A playout's ending and firings, as the interpreter finds them."""
    state, events, surveyed, moves = engine.set_up, [], [], 0
    state = engine.begin(state, events)
    while not state.outcome and moves < most_moves:
        move, moves = playout.random_move(), moves + 1
        surveyed.append(state)
        state = engine.play(state, move, events)
        playout.play(move)
    rules = [event.rule for event in events if isinstance(event, Fired) and event.rule.name]
    for each in surveyed + [event.state for event in events if isinstance(event, Stuck)]:
        rules += set(engine.legality.survey(each).refused.values())
    fired = Counter(f"{rule.stage}.{rule.name}" for rule in rules)
    for player in engine.geometry.players:
        earned = zip(
            engine.scoring.bonuses, engine.scoring.times_earned(state, player), strict=True
        )
        fired.update({f"score.{key}.{name}": times for (key, name), times in earned})
    south, north = engine.score(state)
    return (state.result, moves, south - north), fired


@pytest.mark.usefixtures("short_limits")
@pytest.mark.parametrize("batch", range(4))
def test_playouts_are_legal_games_with_the_firings_that_the_interpreter_sees(batch):
    for seed in range(batch * 15, batch * 15 + 15):
        engine = Engine(random_compilable(seed))
        playouts, endings, fired = Playouts(engine, seed, 25), Counter(), Counter()
        for number in range(5, 8):
            ending, firings = interpreted(engine, Playout(playouts, number), 25)
            endings[ending] += 1
            fired.update(firings)
        for machine in (PythonMachine, WasmMachine):
            playouts.machine = machine(playouts.program)
            assert playouts.play(range(5, 8)) == (endings, fired), seed
