"""What a club's secretary meets between pairing a round and giving out the table."""

import json
from pathlib import Path

import pytest
from events import bye, record
from helpers import run, write

SHEET = '[Ruleset "{}"] [South "Ada"] [North "Bo"] [Termination "resignation"]\n{}\n'


def one_player_in_two_spellings():
    write("club/tournament.yaml", "aliases: {Алия: Әлия}")
    games = record("Әлия", "Bo", "1-0", 1), record("Алия", "Cy", "1-0", 2)
    write("club/cup/games.bcr", "\n".join(games))


@pytest.mark.parametrize("ruleset", ["oware", "oware-play-on"])
def test_an_oware_sheet_may_be_filled_in_with_letters(ruleset):
    write("letters.bcr", SHEET.format(ruleset, "1. B e 2. B d 3. E c+2 0-1"))
    assert run("validate", "--strict", "letters.bcr").exit_code == 0
    converted = run("convert", "letters.bcr", "--to", "bcr").stdout
    assert f'[Ruleset "{ruleset}"]' in converted
    assert "1. 2 5 2. 2 4 3. 5 3x2 0-1" in converted


def test_letters_are_checked_like_numbers():
    write("letters.bcr", SHEET.format("oware", "1. B e 2. B d 3. E c+3 0-1"))
    assert "wrong-capture" in run("validate", "letters.bcr").stdout


def test_letters_are_no_moves_of_another_game():
    write("letters.bcr", SHEET.format("toguz-kumalak", "1. B e 0-1"))
    assert "unreadable-move" in run("validate", "letters.bcr").stdout


@pytest.mark.parametrize(
    ("moves", "hint"),
    [
        ("1. 2 5 2. 2 4 3. 5 1 4. 5 0-1", "an earlier one is wrong"),
        ("1. 2 5 1-0 *", "takes the place of the *"),
    ],
)
def test_a_slip_on_a_sheet_gets_its_hint(moves, hint):
    write("sheet.bcr", SHEET.format("oware", moves))
    assert hint in run("validate", "sheet.bcr").stdout


def test_a_round_can_be_paired_as_the_hint_says_while_a_sheet_is_wrong():
    write("cup/tournament.yaml", "{ruleset: kalah, system: swiss, players: [Ada, Bo, Cy, Di]}")
    other, wrong = record("Cy", "Di", "1-0", 1), record("Ada", "Bo", "1-0", 1, "3,3")
    write("cup/round1.bcr", f"{other}\n{wrong}")
    assert "{braces}" in run("pair", "cup").stderr
    write("cup/round1.bcr", f"{other}\n{wrong.replace('3,3', '{3,3}')}")
    assert '[Round "2"]' in run("pair", "cup").stdout


@pytest.mark.parametrize("option", ["--player", "--winner"])
@pytest.mark.parametrize("name", ["Әлия", "алия"])
def test_find_knows_a_player_by_either_spelling(option, name):
    one_player_in_two_spellings()
    assert "Found 2 of 2" in run("find", "club", option, name).stderr


def test_an_alias_holds_only_in_its_folder():
    one_player_in_two_spellings()
    write("other/games.bcr", record("Алия", "Di", "1-0", 1))
    assert "Found 2 of 3" in run("find", "club", "other", "--player", "Әлия").stderr


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ([], "Found 1 of 1 game, and 2 of 2 byes."),
        (["--player", "Cy"], "Found 0 of 1 game, and 1 of 2 byes."),
        (["--winner", "Ada"], "Found 1 of 1 game, and 0 of 2 byes."),
    ],
)
def test_find_counts_byes_apart_from_games(options, said):
    write("club/a.bcr", record("Ada", "Bo", "1-0", 1) + bye("Cy", 1) + bye("Ada", 2))
    assert run("find", "club", *options).stderr == f"{said}\n"


def test_find_says_why_half_a_name_finds_nothing():
    one_player_in_two_spellings()
    assert "must match whole" in run("find", "club", "--player", "Әли").stderr


def test_stats_counts_both_spellings_as_one_player():
    one_player_in_two_spellings()
    players = json.loads(run("stats", "club", "--format", "json").stdout)["players"]
    assert {each["name"]: each["games"] for each in players} == {"Әлия": 2, "Bo": 1, "Cy": 1}


@pytest.mark.parametrize(("name", "form"), [("t.csv", "csv"), ("t.json", "json"), ("t", "text")])
def test_the_table_is_written_in_the_form_that_its_name_asks_for(name, form):
    one_player_in_two_spellings()
    run("standings", "club", "-o", name)
    shown = run("standings", "club", "--format", form).stdout
    assert Path(name).read_text("utf-8").splitlines() == shown.splitlines()


@pytest.mark.parametrize("source", ["club/cup/games.bcr", "club/tournament.yaml"])
def test_the_table_never_replaces_what_it_is_made_from(source):
    one_player_in_two_spellings()
    before = Path(source).read_bytes()
    assert run("standings", ".", "-o", source, "--force").exit_code == 2
    assert Path(source).read_bytes() == before


def test_annotate_counts_no_bye_as_a_game():
    write("round.bcr", "\n".join([record("Ada", "Bo", "1-0", 1, "1 1"), bye("Cy", 1)]))
    report = run("annotate", "round.bcr", "--effort", "1", "--jobs", "1").stderr
    assert "Game 2: There are no moves to judge." in report
    assert "Ada" in report
    assert "Cy" not in report


def test_annotate_counts_both_spellings_as_one_player():
    write("club/tournament.yaml", "aliases: {Алия: Әлия}")
    write("club/games.bcr", "".join(record(n, "Bo", "1-0", moves="1 1") for n in ("Әлия", "Алия")))
    report = run("annotate", "club", "--effort", "1", "--jobs", "1", "--format", "json").stdout
    players = json.loads(report)["players"]
    assert {each["name"]: each["games"] for each in players} == {"Әлия": 2, "Bo": 2}
