"""A record's digest selects the rules that it was played under, and `fmt --stamp` records it."""

import re
from pathlib import Path

import pytest
from helpers import codes, run, run_json, write

import calakit
from calakit.records import bulk_validator
from calakit.rules.catalogue import EARLIER_FORMS

EARLIER = "93cd30e33f3f133e"
# Pit 6 once made a single lap, which captured. Today it relays, and captures nothing.
OLD_GAME, NEW_GAME = "1. 6x2 *\n", "1. 6x0 *\n"


def hawalis(moves, digest=None, name="hawalis"):
    return f'[Ruleset "{name}"]\n' + f'[RulesDigest "{digest}"]\n' * bool(digest) + f"\n{moves}"


def digests_in(path):
    return re.findall(r'RulesDigest "(\w+)"', Path(path).read_text())


@pytest.mark.parametrize("seconds_before_bulk", [0, 100])
def test_each_game_of_a_file_gets_the_rules_of_its_own_digest(monkeypatch, seconds_before_bulk):
    monkeypatch.setattr(bulk_validator, "WORTH_COMPILING", seconds_before_bulk)
    today = calakit.load_ruleset("hawalis").digest
    games = [hawalis("6", digest) for digest in (EARLIER, today, EARLIER.upper(), None)]
    path = write("f.bcr", "\n".join(games))
    assert [game["score"] for game in run_json("score", path)] == [[2, 0], [0, 0], [2, 0], [0, 0]]
    assert codes(path.read_text()) == []


def test_an_old_game_stays_itself_through_every_command():
    path = write("f.bcr", hawalis(OLD_GAME, EARLIER))
    for command in ("find f.bcr --rules hawalis", "convert f.bcr --to bcr", "fmt - --stamp"):
        assert run(*command.split(), stdin=path.read_text()).stdout == path.read_text(), command
    assert run("site", path, "-o", "public").exit_code == 0
    assert run("play", "hawalis", "-o", path, "--resume", stdin="1\n").exit_code == 0
    [record] = calakit.read_records(path)
    assert (record.tags["RulesDigest"], len(record.moves)) == (EARLIER, 2)
    assert calakit.replay(record).warnings == ()
    without_a_name = f'[RulesDigest "{EARLIER}"] {OLD_GAME}'
    assert run("score", "-", "--ruleset", "hawalis", stdin=without_a_name).exit_code == 0


@pytest.mark.parametrize("seconds_before_bulk", [0, 100])
@pytest.mark.parametrize("moves", [OLD_GAME, '[Score "2:0"] 6'])
def test_without_a_digest_it_gets_todays_rules_and_a_hint(monkeypatch, moves, seconds_before_bulk):
    monkeypatch.setattr(bulk_validator, "WORTH_COMPILING", seconds_before_bulk)
    [error] = run_json("validate", write("f.bcr", hawalis(moves)))["diagnostics"]
    assert "fmt --stamp" in error["hint"]
    assert EARLIER in error["hint"]


def test_a_game_that_fits_no_form_gets_no_such_hint_and_no_digest():
    path = write("f.bcr", hawalis("1. 6x5 *"))
    [error] = run_json("fmt", "--stamp", path)["diagnostics"]
    assert "stamp" not in error["hint"]
    assert digests_in(path) == []


def test_stamp_records_the_form_that_each_game_fits():
    path = write("f.bcr", hawalis(OLD_GAME) + hawalis(NEW_GAME) + hawalis("6 *\n") + "1. +A")
    assert run("fmt", "--stamp", "--check", path).exit_code == 1
    assert run("fmt", "--stamp", path).exit_code == 0
    today, banan_cala = (calakit.load_ruleset(name).digest for name in ("hawalis", "banan-cala"))
    assert digests_in(path) == [EARLIER, today, today, banan_cala]
    assert run("validate", "--strict", path).exit_code == 0
    assert run("fmt", "--stamp", "--check", path).exit_code == 0


def test_a_variant_of_a_corrected_game_still_opens():
    write("then.yaml", (EARLIER_FORMS / f"hawalis.{EARLIER}.yaml").read_text())
    write("v.yaml", "name: v\nextends: then.yaml\npieces: {seed: {value: 3}}")
    digest = calakit.load_ruleset("v.yaml").digest
    write("v.yaml", "name: v\nextends: hawalis\npieces: {seed: {value: 3}}")
    write("w.yaml", "name: w\nextends: v.yaml")
    for name in ("v.yaml", "w.yaml"):
        assert codes(hawalis('[Score "6:0"] 6x2', digest, name)) == []
        assert run("fmt", "--stamp", write("f.bcr", hawalis(OLD_GAME, None, name))).exit_code == 0
        assert digests_in("f.bcr") == [digest]


def edited_variant(before, after):
    write("v.yaml", f"name: v\nextends: kalah\n{before}")
    old = calakit.load_ruleset("v.yaml").digest
    write("v.yaml", f"name: v\nextends: kalah\n{after}")
    return f'[Ruleset "v.yaml"] [RulesDigest "{old}"] ', old, calakit.load_ruleset("v.yaml").digest


def test_after_an_edit_only_the_games_that_replay_the_same_are_renewed():
    tags, old, new = edited_variant("", "landing: {capture: null}")
    changed = f'{tags} [Position "1,0,0,0,0,1/1,0,0,0,3,0 0/0 0/0 S"]   1x4 {{typed  so}}\n'
    path = write("f.bcr", f"{tags} 1 2\n{changed}{tags} 3 * {tags} 4\n")
    assert run("fmt", path).exit_code == 1
    assert digests_in(path) == [old] * 4
    result = run("fmt", "--stamp", path)
    assert result.exit_code == 1
    assert "Renewed 3 digests in f.bcr" in result.stdout
    assert digests_in(path) == [new, old, new, new]
    assert changed in path.read_text()


def test_a_game_that_the_edit_leaves_unfinished_is_not_renewed():
    tags, old, _ = edited_variant("end: {first: {when: {own-store: 1}, then: win}}", "")
    path = write("f.bcr", tags + "3 1-0")
    assert run("fmt", "--stamp", path).exit_code == 1
    assert digests_in(path) == [old]


def test_two_forms_of_one_name_are_told_apart():
    today = calakit.load_ruleset("hawalis").digest
    path = write("f.bcr", hawalis(OLD_GAME, EARLIER) + hawalis(NEW_GAME))
    titles = re.findall(r"^Game .*", run("replay", path).stdout, re.MULTILINE)
    assert titles == ["Game 1: Hawalis (earlier rules)", "Game 2: Hawalis"]
    assert f"in hawalis ({EARLIER})" in run("stats", path).stdout
    assert [row["digest"] for row in run_json("stats", path)["next"]] == [EARLIER, today]
