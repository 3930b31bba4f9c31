"""From the third repetition a player may end a game, and its record says so."""

import json
from pathlib import Path

import pytest
from helpers import codes, findings, run, run_json, write

import calakit
from calakit.records import bulk_validator

RULES = """name: v
extends: kalah
board: {pits: 2, stores: none}
setup: {pit: 2}
sow: {stores: none}
landing: null
end: {out: null, cycle: {when: {repeats: 40+}, take: [board], to: owner}}
"""
# Two seeds chase each other, and are back where they began after four moves.
START = '[Ruleset "v.yaml"]\n[Position "1,0/1,0 0/0 3/1 S"]\n'
CIRCLE = "1 1 2 2 "
CLAIM = '[Termination "repetition"]\n'


@pytest.fixture(autouse=True)
def _rules():
    write("v.yaml", RULES)


def test_a_true_claim_is_scored_by_the_rulesets_own_rule():
    path = write("f.bcr", START + CLAIM + '[Score "4:2"]\n' + CIRCLE * 3 + "1-0")
    [game] = run_json("score", path)
    assert game["finished"]
    assert (game["result"], game["score"], game["moves"]) == ("1-0", [4, 2], 12)
    assert run_json("stats", path)["length"]["counts"] == [[12, 1]]
    [record] = calakit.read_records(path)
    assert calakit.replay(record).positions[-1].outcome.rule == "cycle"


@pytest.mark.parametrize("moves", ["", CIRCLE, CIRCLE * 2 + "1 1 2"])
@pytest.mark.parametrize("tag", [CLAIM, '[termination " Repetition"]\n'])
def test_a_claim_before_the_third_repetition_is_an_error_at_its_tag(tag, moves):
    assert findings(START + tag + moves + " 1-0") == [("wrong-termination", 3, 1)]


def test_a_side_line_does_not_count_towards_the_claim():
    assert codes(START + CLAIM + f"1 ({CIRCLE * 4}) 1-0") == ["wrong-termination"]


@pytest.mark.parametrize("result", ["0-1", "1/2-1/2", "*"])
def test_the_players_cannot_choose_the_result(result):
    assert codes(START + CLAIM + CIRCLE * 3 + result) == ["wrong-result"]


def test_the_tag_may_stand_on_a_game_that_the_rule_itself_ended_but_on_no_other():
    assert codes(START + CLAIM + CIRCLE * 40 + "1-0") == []
    ended = '[Ruleset "kalah"] [Position "0,0,0,0,0,1/1,0,0,0,0,0 24/22 0/0 S"]'
    assert codes(ended + CLAIM + "6 1-0") == ["wrong-termination"]


def test_rules_without_a_rule_on_repetition_leave_the_result_to_the_players():
    write("v.yaml", RULES.replace(", cycle: {when: {repeats: 40+}, take: [board], to: owner}", ""))
    start = START.replace("3/1", "0/0")
    assert codes(start + CLAIM + CIRCLE * 3 + "1/2-1/2") == []
    assert codes(start + CLAIM + CIRCLE * 2 + "1/2-1/2") == ["wrong-termination"]


def test_games_checked_in_bulk_are_held_to_the_same(monkeypatch):
    monkeypatch.setattr(bulk_validator, "WORTH_COMPILING", 0)
    true, false = (START + CLAIM + CIRCLE * times + "1-0\n" for times in (3, 2))
    assert codes(true + false + true) == ["wrong-termination"]


def test_the_record_keeps_its_tag_and_gains_no_move_in_any_format():
    path = write("f.bcr", START + CLAIM + CIRCLE * 3 + "{enough} 1-0 {after}")
    assert run("fmt", path).exit_code == 0
    tidy = path.read_text()
    assert tidy.endswith("6. 2 2 {enough} 1-0 {after}\n")
    as_json = run("convert", path, "--to", "json").stdout
    assert len(json.loads(as_json)[0]["moves"]) == 12
    assert run("convert", "-", "--to", "bcr", stdin=as_json).stdout == tidy
    assert run("find", path).stdout == tidy
    for command in ("annotate f.bcr --effort 1 -o a.bcr", "replay f.bcr --html f.html"):
        assert run(*command.split()).exit_code == 0
    assert codes(Path("a.bcr").read_text()) == []
    assert run("site", path, "-o", "public").exit_code == 0


def play(typed, *options, position="1,0/1,0 0/0 3/1 S"):
    return run("play", "v.yaml", "--position", position, "-o", "f.bcr", *options, stdin=typed)


def test_play_offers_the_ending_and_records_it():
    shown = play(CIRCLE * 2 + "\nend\n" + CIRCLE + "\nend\n").stdout
    assert shown.count("Type 'end' to stop here") == 1
    assert "Not done: this position has come 2 times before" in shown
    [record] = calakit.read_records("f.bcr")
    assert (record.tags["Termination"], record.tags["Result"]) == ("repetition", "1-0")
    assert len(record.moves) == 12
    run("play", "-o", "f.bcr", "--resume", stdin="undo\n")
    [record] = calakit.read_records("f.bcr")
    assert "Termination" not in record.tags
    assert len(record.moves) == 12


@pytest.mark.parametrize("bot", ["random", "beginner", "strong"])
@pytest.mark.parametrize(("piles", "ends"), [("3/1", True), ("2/2", True), ("1/3", False)])
def test_a_bot_ends_the_game_unless_it_would_lose(bot, piles, ends):
    play(CIRCLE * 3, position=f"1,0/1,0 0/0 {piles} S")
    run("play", "-o", "f.bcr", "--resume", "--south", bot, stdin="")
    [record] = calakit.read_records("f.bcr")
    assert ("Termination" in record.tags) == ends
    assert len(record.moves) == (12 if ends else 13)


def test_in_a_match_it_ends_the_round_and_the_match_goes_on():
    write("v.yaml", RULES + "match: {wins: 2}")
    play(CIRCLE * 3 + "end 1\n")
    [record] = calakit.read_records("f.bcr")
    assert list(map(str, record.moves[-3:])) == ["2", "end", "1"]
    assert "Termination" not in record.tags
    [game] = run_json("score", write("g.bcr", START + CLAIM + CIRCLE * 3 + "*"))
    assert "round=2 wins=1:0" in game["position"]


def test_a_program_can_record_it_by_the_move_or_by_the_tag():
    game, moves, start = calakit.Game("v.yaml"), (CIRCLE * 3).split(), "1,0/1,0 0/0 3/1 S"
    by_move = calakit.Record.from_moves(game, [*moves, "end"], position=start)
    by_tag = calakit.Record.from_moves(
        game, moves, position=start, tags={"Termination": "repetition"}
    )
    for record in (by_move, by_tag):
        assert calakit.parse_records(calakit.format_records([record])) == [record]
        assert record.tags["Termination"] == "repetition"
        assert calakit.replay(record).result == "1-0"


def test_without_a_rule_on_repetition_the_error_still_names_the_missing_repetitions():
    path = write("f.bcr", '[Ruleset "kalah"]\n' + CLAIM + "1 2 1-0")
    [error] = run_json("validate", path)["diagnostics"]
    assert "has not come 3 times before" in error["message"]
