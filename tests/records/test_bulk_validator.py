"""Validating in bulk gives the same verdicts as validating one game at a time."""

import io
import re
from collections import Counter
from pathlib import Path
from random import Random

import pytest
from helpers import FAMOUS_GAMES, FIRST_GAMES, ROOT, in_the_sweep, run, run_json, write

from calakit.records import bulk_validator, rulebook
from calakit.records.formats.reader import read_transcripts
from calakit.records.rulebook import Rulebook
from calakit.records.validator import judge
from calakit.support.inputs import Inputs

NAMES = [*FIRST_GAMES, *FAMOUS_GAMES, "game"]
SAMPLES = [(ROOT / "records" / f"{name}.bcr").read_text("utf-8") for name in NAMES]
OTHERS = [
    '[White "a"]\n[Black "b"]\n[Result "1-0"]\n\n1. 76+(10) 98 1-0 {zero}\n',
    '[Position "1,0,0,0,0,0,0,0,2/2,0,0,0,0,0,0,0,4 0/0 76/77 S"]\n1. 91X(79) 93\n',
    '[Variant "Oware Abapa"]\n[FEN "0-0-0-0-1-1-1-0-0-0-0-2-23-20-S"]\n1. F+3 26-22\n',
    '[Variant "Oware"]\n1. f1c2 a2d1\n',
    '[Ruleset "dakon"]\n[Position "1,0,0,0,0,0,0/0,0,0,0,0,0,0 48/49 0/0 S"]\n'
    "1. 1 1... -- 2. 2 3. 3\n",
    '[Ruleset "kalah-pie"]\n1. 1 swap 2. 3 {so far} * {and after}\n',
    '[Ruleset "tsoro-additional-capture"]\n[Position "0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0/'
    '1,2,3,4,5,0,0,0,0,0,0,0,0,0,0,1 0/0 0/0 S"]\n1. 7~o5~o2~o3x12 4\n',
]
WORDS = [
    "1",
    "3",
    "9",
    "--",
    "swap",
    "2.",
    "1...",
    "*",
    "1-0",
    "(2)",
    "{x}",
    "98+",
    "+A",
    "4x2",
    "4~n",
    "oops",
    "",
]


@pytest.fixture(autouse=True)
def _in_bulk_from_the_start(monkeypatch):
    monkeypatch.setattr(bulk_validator, "WORTH_COMPILING", 0)


def slipped(text, random):
    """With one word replaced or added, or one digit changed, as a person might."""
    if random.random() < 0.5:
        digit = random.choice(list(re.finditer("[0-9]", text)))
        return text[: digit.start()] + random.choice("0123456") + text[digit.end() :]
    word = random.choice(list(re.finditer(r"[^\s,]+(?![^\n]*\])", text)))
    return f"{text[: random.choice(word.span())]} {random.choice(WORDS)} {text[word.end() :]}"


def summary(verdict):
    game = verdict.valid
    plies = game and (list(game.turns()), list(game.captures()))
    return verdict.diagnostics, game and (game.result, game.final._replace(history=None)), plies


def both_ways(text):
    def transcripts():
        return read_transcripts(io.BytesIO(text.encode()), "a.bcr", Path())

    rules = Rulebook(inputs=Inputs.given("a.bcr"))
    bulk = list(bulk_validator.judge_all(transcripts(), rules))
    assert list(map(summary, bulk)) == [summary(judge(each, rules)) for each in transcripts()]
    return bulk


@pytest.mark.parametrize("copies", [8, *in_the_sweep([25])])
def test_games_with_slips_get_the_same_reports(copies):
    random = Random(1)
    games = [slipped(text, random) for text in (SAMPLES + OTHERS * 3) * copies]
    verdicts = both_ways("\n".join(games))
    codes = Counter(d.code for verdict in verdicts for d in verdict.diagnostics)
    wanted = ["move-number", "wrong-capture", "wrong-landing", "wrong-final", "wrong-score"]
    wanted += ["wrong-result", "game-over", "empty-pit", "no-such-move", "digest-mismatch"]
    assert [code for code in wanted if not codes[code]] == []
    assert sum(bool(verdict.valid and not verdict.valid.trail) for verdict in verdicts) > 4 * copies


@pytest.mark.parametrize("text", [t for t in SAMPLES + OTHERS if "(5." not in t])
def test_a_right_game_needs_no_second_replay(text):
    last = both_ways(f"{text}\n{text}")[-1]
    assert last.diagnostics == []
    assert last.valid.trail == []


@pytest.mark.parametrize(
    "text",
    [
        '[Variant "Oware"]\n1. f1b2',
        '[Variant "Oware"]\n1. a2e1',
        '[Variant "Oware Abapa"]\n1. d',
        '[Variant "Oware Abapa"]\n1. D+2',
    ],
)
def test_a_false_statement_of_another_notation_is_found_in_bulk(text):
    [verdict] = both_ways(text)
    assert not verdict.valid


def test_an_ogn_game_may_leave_its_leftovers_uncounted():
    text = '[Variant "Oware Abapa"]\n[FEN "1-0-0-0-0-1-1-0-0-0-0-2-23-20-S"]\n1. F+2 25-20\n'
    verdicts = both_ways(text + text.replace("F+2", "F"))
    assert [verdict.valid.result for verdict in verdicts] == ["1-0", "1-0"]


TRIED_ORDERS = (
    "name: v\nextends: banan-cala\nmoves: {x: {when: {after: {piece: apple}}, then: avoid}}"
)


@pytest.mark.parametrize("name", ["ba-awa", "v.yaml", *in_the_sweep(["ali-guli-mane", "bechi"])])
def test_matches_and_games_whose_orders_are_tried_are_checked_in_bulk(name):
    write("v.yaml", TRIED_ORDERS)
    run("simulate", name, "--games", 2, "--max-moves", 150, "--jobs", 1, "-o", "a.bcr")
    text, random = Path("a.bcr").read_text(), Random(1)
    assert [verdict.valid.trail for verdict in both_ways(text)] == [[], []]
    verdicts = both_ways("\n".join(slipped(text, random) for _ in range(8)))
    assert any(not verdict.valid for verdict in verdicts)


def test_the_games_before_broken_json_are_still_reported():
    game = '{"moves": [{"move": "+A"}]}, '
    report = run_json("validate", write("a.json", "[" + game * 3 + game.replace("+A", "9") + "{]"))
    assert report["games"] == 4
    assert [each["code"] for each in report["diagnostics"]] == ["no-such-move", "bad-json"]


def test_score_gives_the_same_rows_as_replay():
    write("a.bcr", "\n".join((SAMPLES[::4] + OTHERS) * 2))
    scored, replayed = run_json("score", "a.bcr"), run_json("replay", "a.bcr")
    assert scored == [{key: game[key] for key in scored[0]} for game in replayed]


def test_going_round_more_rulesets_than_are_kept_does_not_reload_each(monkeypatch):
    loads, load = [], rulebook._load
    monkeypatch.setattr(bulk_validator, "WORTH_COMPILING", 60)
    monkeypatch.setattr(rulebook, "_RULESETS_KEPT", 20)
    monkeypatch.setattr(rulebook, "_load", lambda path: loads.append(path) or load(path))
    for number in range(21):
        write(f"r{number}.yaml", f"name: r{number}\nextends: kalah\n")
    write("a.bcr", "".join(f'[Ruleset "r{number % 21}.yaml"] 3\n' for number in range(210)))
    assert run("validate", "a.bcr").exit_code == 0
    assert 21 <= len(loads) < 60
