import csv
import re
from collections import Counter

import jsonschema
import pytest
from club import write_club
from helpers import GAME, run, run_json, schema, write


@pytest.fixture(autouse=True)
def _club():
    write_club()


def rows(entries, *keys):
    return [tuple(entry[key] for key in keys) for entry in entries]


def test_results_lengths_and_players():
    counts = run_json("stats", "club")
    jsonschema.validate(counts, schema("stats"))
    assert rows([counts], "games", "south_wins", "north_wins", "draws", "unfinished") == [
        (5, 2, 1, 1, 1)
    ]
    assert counts["length"] == {
        "mean": 2.4,
        "median": 3,
        "counts": [[0, 1], [2, 1], [3, 2], [4, 1]],
    }
    assert rows(counts["players"], "name", "games", "wins", "draws", "losses", "score") == [
        ("Bo", 3, 0, 0, 2, 0),
        ("Zoë", 3, 2, 1, 0, 2.5 / 3),
        ("Işık", 2, 1, 1, 0, 0.75),
        ("Zoe", 1, 0, 0, 1, 0),
    ]


@pytest.mark.parametrize(
    ("opening", "games", "expected"),
    [
        ("", 5, [("3", 3, "South", 2 / 3), ("2", 1, "South", 0.5)]),
        ("3", 3, [("6", 2, "South", 1), ("1", 1, "South", 0)]),
        ("3 6", 2, [("2", 2, "North", 0)]),
        ("3 6 2", 2, []),
        ("5", 0, []),
    ],
)
def test_each_next_move_is_scored_for_whoever_makes_it(opening, games, expected):
    counts = run_json("stats", "club", "--opening", opening)
    assert counts["games"] == games
    assert rows(counts["next"], "move", "games", "player", "score") == expected


def test_each_ruleset_and_start_has_its_own_tree():
    start = "1,1,1,1,1,1/1,1,1,1,1,1 0/0 0/0 N"
    write("club/3.bcr", f'[Ruleset "oware"] 3\n[Ruleset "kalah"] [Position "{start}"] 3\n')
    counts = run_json("stats", "club", GAME)
    assert rows(counts["next"], "move", "games", "ruleset", "start", "player")[2:] == [
        ("3", 1, "oware", None, "South"),
        ("3", 1, "kalah", start, "North"),
        ("+AAGG", 1, "banan-cala", None, "South"),
    ]


def test_the_text_leads_on_to_the_next_move():
    text = re.sub(" +", " ", run("stats", "club", "--opening", "1. 3").stdout)
    assert "South wins 2 66.7%" in text
    assert "South's move after 3\nmove games won drawn lost score\n6 2 2 0 0 100.0%\n" in text
    assert text.endswith('add --opening "3 6".\n')


def test_a_bad_game_is_not_counted_and_a_name_cannot_steer_the_terminal():
    result = run("stats", "-", stdin='[South "\x1b[2J[red]"] +A\n[South "b"] 9\n')
    assert (result.exit_code, result.stdout.split("\n")[0]) == (1, "1 game of banan-cala")
    assert "\\x1b[2J[red]" in result.stdout
    assert "Skipped 1 game with an error." in result.stderr


def test_the_playok_games_agree_with_an_independent_replay(shared):
    """The table has each game's length and result. A move's first digit is its pit."""
    file = shared / "playok-toguz.txt"
    with (shared / "playok-toguz.tsv").open() as stream:
        table = list(csv.DictReader(stream, delimiter="\t"))
    counts = run_json("stats", file)
    assert dict(counts["length"]["counts"]) == Counter(int(row["moves"]) for row in table)
    assert counts["south_wins"] == sum(row["result"] == "1-0" for row in table)
    third_moves = re.findall(r"\n1\. 76\S* 98\S* 2\. (\d)", file.read_text())
    after = run_json("stats", file, "--opening", "7 9")["next"]
    assert dict(rows(after, "move", "games")) == Counter(third_moves)
