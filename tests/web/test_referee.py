"""The page's referee against the engine in Python: legal moves, refusals and boards."""

import json
import re
from pathlib import Path

import pytest
from designed_games import DESIGNED
from helpers import FAMOUS_GAMES, game, in_the_sweep, write
from play_steps import CHASE
from random_rulesets import mixed_games

import calakit
from calakit.engine.engine import Engine
from calakit.engine.moves import Move
from calakit.engine.position_text import read_start
from calakit.search.bots import BOTS
from calakit.views.picture.scene import scene
from calakit.web import play_page

RANDOM_GAME = Path(__file__).with_name("random_game.js").read_text("utf-8")


@pytest.fixture(autouse=True)
def _with_a_quick_bot(monkeypatch):
    monkeypatch.setattr(play_page, "LEVELS", [BOTS["beginner"]])


def check(page, rules, length, refusals=3):
    engine = Engine(rules)
    start = play_page.Start(engine.set_up, bool(rules.setup.random))
    html = play_page.play_page(engine, start, [None, None], rules.name)
    forms_of_the_rules = html.count("<article")
    assert len(html.encode()) < 300_000 + 250_000 * forms_of_the_rules
    page.visit(write("play.html", html))
    page.wait_for("typeof plies !== 'undefined'")
    played = json.loads(page.js(f"{RANDOM_GAME}({length})"))
    dealt = [line.split('"')[1] for line in played["record"].split("\n") if "[Position" in line]
    state = read_start(engine, *dealt) if dealt else engine.start
    for step in played["steps"]:
        if refusals > 0 or state.is_choosing:  # the interpreter is slow to survey a large board
            assert step["open"] == [source.name for source in engine.open_sources(state)]
        for move, rule in step["refused"][: max(0, refusals)]:
            refusals -= 1
            with pytest.raises(calakit.IllegalMoveError) as refusal:
                engine.play(state, Move.parse(move))
            assert not rule or f"'{rule}'" in refusal.value.message or engine.setting.asks
        assert step["mayEnd"] == engine.may_end(state)
        assert step["isAllowed"]
        if step["move"][0] not in "@s":  # a refill or a swap moves pieces without telling of each
            check_story(engine, state, step)
        state = engine.play(state, Move.parse(step["move"]))
        assert step["scene"] == json.loads(json.dumps(scene(engine, state)))
        assert step.get("isAnimatedRightly", True)
    assert len(played["steps"]) == length or state.outcome or engine.tries_orders
    return played["record"], state


def check_story(engine, before, step):
    """The log must account for every piece that a store or a pile gains or loses."""
    geometry, story = engine.geometry, step["story"]
    for cell in (*geometry.stores[: len(geometry.sides)], *geometry.piles, *geometry.stocks):
        told = 0
        for verb, pieces in re.findall(
            rf"(?i){geometry.name(cell)} (gets|gives up) (.*?)(?: from |[;.])", story
        ):
            told += sum(map(int, re.findall(r"\b\d+ ", pieces))) * (1 if verb == "gets" else -1)
        if cell == geometry.entered_from[before.mover] and step["move"][0] == "+":
            told -= len(step["move"].split("~")[0]) - 1
        assert told == sum(step["cells"][cell]) - sum(before.contents(cell)), story


def check_bundled(page, name, length):
    record, state = check(page, game(name).ruleset, length)
    replayed = calakit.replay(*calakit.parse_records(record))
    assert replayed.result == state.result
    assert replayed.warnings == ()
    assert calakit.format_records(calakit.parse_records(record)) == record

    page.js("startGame(game.players.map(() => 'beginner'))")
    page.wait_for("plies.length >= 12 || referee.isOver")
    calakit.replay(*calakit.parse_records(page.js("interrupt(), recordText(game, plies, referee)")))
    assert page.js("replay() !== null")  # or a reload would refuse what the bots have played


QUICK = ["kalah-pie"]
SLOWER = ["oware", "toguz-kumalak", "o-an-quan", "mangala-iv", "adi", "banan-cala", "sungka"]
SLOWER += ["tchuka-ruma", "bao-la-kiswahili", "omweso"]


@pytest.mark.parametrize("name", [*QUICK, *in_the_sweep(SLOWER)])
def test_a_random_game_is_refereed_as_the_interpreter_would(page, name):
    check_bundled(page, name, 40 if name in FAMOUS_GAMES else 250)


@pytest.mark.sweep
@pytest.mark.parametrize("name", calakit.bundled_rulesets())
def test_every_bundled_game_is(page, name):
    check_bundled(page, name, 500 if game(name).ruleset.match else 25)


@pytest.mark.parametrize("name", ["ring", *in_the_sweep(sorted(set(DESIGNED) - {"ring"}))])
def test_shared_rows_counters_and_pits_taken_over_are(page, name):
    record, state = check(page, game(DESIGNED[name]).ruleset, 40)
    write("test.yaml", f"name: test\n{DESIGNED[name]}")
    [read] = calakit.read_records(write("game.bcr", record.replace('"test"', '"test.yaml"')))
    assert calakit.replay(read).result == state.result


MATCHES = [
    f"{{refill: {refill}, starter: {starter}}}"
    for refill, starter in [
        ("set-up, wins: 2", "loser"),
        ("set-up, wins: 3", "last-mover"),
        ("own-pits, order: chosen, remainder: 1", "fewer-pits"),
        ("own-pits, order: inward, unfilled: open, needs: 4", "winner"),
        ("territory, order: chosen, remainder: 2, lot: 1, rounds: 9", "next-mover"),
        ("territory, order: in-turn, unfilled: open, rounds: 9", "alternate"),
    ]
]


@pytest.mark.parametrize("match", [*in_the_sweep(MATCHES[:5]), MATCHES[5]])
def test_each_kind_of_match_is(page, match):
    rules = game(f"extends: kalah\nboard: {{pits: 3}}\nsetup: {{pit: 3}}\nmatch: {match}").ruleset
    assert check(page, rules, 400, refusals=400)[1].standing.round > 1


@pytest.mark.parametrize("match", ["", "match: {refill: set-up, wins: 9, starter: last-mover}"])
def test_games_that_circle_are(page, match):
    record, _ = check(page, game(CHASE.partition("\n")[2] + match).ruleset, 200)
    assert re.search(r'\bend\b|Termination "repetition"', record)


@pytest.mark.sweep
def test_random_rulesets_are(page, short_limits):
    for rules in mixed_games():
        check(page, rules, 15, refusals=15)
