"""tournament.yaml: how it is found, read and checked."""

import os

import pytest
from events import column, record, standings
from helpers import findings, run, run_json, write

DRAWN = [record("A", "B", "1/2-1/2", 1), record("A", "B", "1-0", 2)]


@pytest.mark.parametrize(
    "text", ["[3, ½, 0]", "3-0,5-0", "3, 1/2, 0", "{Win: 3, draw: .5}", "\n  win: 3\n  draw: 0,5"]
)
def test_points_as_people_write_them(text):
    assert column(standings(DRAWN, settings=f"points: {text}"), "points") == {"A": 3.5, "B": 0.5}


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("system: swis", ("bad-value", 1, 9)),
        ("name: Cup\nformat: 1\nsystem: swiss", ("unknown-key", 1, 1)),
        ("tiebreaks: [wins]", ("unknown-key", 1, 1)),
        ("tie-breaks: [wins, wins]", ("bad-value", 1, 20)),
        ("points: [0, 1, 2]", ("bad-value", 1, 9)),
        ("points: [1, 0,5, 0]", ("bad-value", 1, 9)),
        ("ratings: {A: 1.500}", ("bad-value", 1, 14)),
        ("players: [Al, AL]", ("bad-value", 1, 15)),
        ("rounds: 0", ("bad-value", 1, 9)),
        ("- swiss", ("bad-value", 1, 1)),
    ],
)
def test_validate_and_standings_refuse_a_slip(text, found):
    assert findings(text, "club/tournament.yaml") == [found]
    write("club/a.bcr", DRAWN[0])
    assert run_json("validate", "club")["errors"] == 1
    assert run("standings", "club").stdout == ""


def test_validate_takes_it_for_no_ruleset_and_other_commands_pass_over_it():
    assert findings("system: swiss", "cup.yaml") == []
    assert findings("rounds: 5", "tournament.yaml") == []
    assert run("stats", "tournament.yaml", write("a.bcr", DRAWN[0])).exit_code == 0
    assert "--settings" in run("standings", "cup.yaml", "a.bcr").stderr
    assert run_json("standings", "a.bcr", "--settings", "cup.yaml")["system"] == "swiss"


def test_a_ruleset_may_have_its_name():
    write("club/tournament.yaml", "name: strict\nextends: kalah")
    assert standings([record("A", "B", "1-0", Ruleset="tournament.yaml")])["games"] == 1
    assert run("validate", "club").exit_code == 0


@pytest.mark.parametrize("path", [".", "a.bcr"])
def test_settings_are_sought_above_the_working_folder_as_far_as_the_top_of_a_repository(path):
    write("tournament.yaml", "tie-breaks: none")
    write("club/.git/HEAD", "")
    write("club/tournament.yaml", "points: 9,1,0")
    write("club/cup/a.bcr", DRAWN[1])
    os.chdir("club/cup")
    table = run_json("standings", path)
    assert table["points"]["win"] == 9
    assert table["tie_breaks"] != []


def test_a_wrong_option_is_an_error_of_usage():
    write("club/games.bcr", record("A", "B", "1-0", 1))
    assert run("standings", "club", "--tie-breaks", "luck").exit_code == 2


@pytest.mark.parametrize("name", ["Tournament.yaml", "tournament.yaml.txt"])
def test_settings_are_found_as_windows_may_name_them(name):
    write(f"club/{name}", "points: [3, 1, 0]")
    assert standings([record("A", "B", "1-0", 1)])["points"]["win"] == 3


@pytest.mark.parametrize("aliases", ["{Zo: Zoë}", "{Zo: Zoe, Zoe: Zoë}", "{Zo: Zoë, Zoë: Zo}"])
def test_a_rating_under_an_alias_is_the_players(aliases):
    games = [record("Zo", "A", "+/-", 1), record("Zoë", "A", "+/-", 2)]
    table = standings(games, settings=f"aliases: {aliases}\nratings: {{Zo: 1800}}")
    assert [(each["points"], each["rating"]) for each in table["players"]] == [(2, 1800), (0, 1500)]


@pytest.mark.parametrize("command", ["standings .", "site . -o ../../public"])
def test_settings_outside_the_archive_are_named_and_not_read(command):
    write("club/tournament.yaml", "players: [Secret]\nvenue: not even valid")
    write("club/cup/a.bcr", DRAWN[1])
    os.chdir("club/cup")
    result = run(*command.split())
    assert result.exit_code == 0
    assert "tournament.yaml is outside the archive" in result.stderr


def test_an_events_elo_keeps_the_clubs_other_choices():
    write("club/cup/tournament.yaml", "elo: {after-each: event}")
    write("club/cup/a.bcr", record("C", "D", "1-0", Event="Cup"))
    table = standings([record("A", "B", "1-0", Event="League")], settings="elo: {k: 20}")
    assert column(table, "rating") == {"A": 1510, "B": 1490, "C": 1510, "D": 1490}
