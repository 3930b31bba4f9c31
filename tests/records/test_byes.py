"""Byes and absences are no games, forfeits are no wins for a side, and `find` knows who won."""

import pytest
from helpers import run, run_json

ROUND = """
[Event "b"] [South "Cy"] [North "BYE"] [Result "1-0"] [Termination "bye"]

[Event "h"] [South "Di"] [Termination "bye"] 1/2-1/2
[Event "a"] [South "Ed"] [Termination "absent"] *
[Event "f"] [South "Al"] [North "Bo"] +/-
[Event "d"] [South "Al"] [North "Cy"] 0-0
[Event "p"] [South "Al"] [North "Bo"] [Termination "resignation"] +A +B 0-1
"""


def found(*options, games=ROUND):
    written = run("find", "-", *options, stdin=games).stdout
    return "".join(line[8] for line in written.splitlines() if line.startswith("[Event"))


@pytest.mark.parametrize(
    ("record", "kind"),
    [
        ('[South "C"] [North "BYE"] [Termination "forfeit"] 1-0', "bye"),
        ('[South "(bye)"] [North "C"] -/+', "bye"),
        ('[South "C"] [North "Freilos"] *', "bye"),
        ('[South "libre"] [North "C"] [Termination "Bye"] 0-1', "bye"),
        ('[South "C"] [North "Bye"] [Termination "bye"] 0-1', "absent"),
        ('[North "C"] [Termination "bye"] 1-0', "bye"),
        *(
            (f'[South "C"] [North "D"] [Termination "{reason}"] 0-1', "forfeit")
            for reason in ("walkover", "Forfeit - no show", "w/o", "C ist nicht angetreten")
        ),
        ('[North "C"] [Termination "withdrew"] *', "withdrawn"),
        ('[South "C"] [North "D"] [Termination "absent"] 1-0', "forfeit"),
        ('[South "C"] [North "Bye"] [Termination "time"] +A 1-0', "south"),
    ],
)
def test_the_ways_to_write_them(record, kind):
    assert found("--player", "C", "--result", kind, games=f'[Event "x"] {record}') == "x"


@pytest.mark.parametrize("reason", ["time forfeit", "forfeit on the clock", "A def. B"])
def test_other_reasons_tell_of_a_game_that_was_played(reason):
    assert found("--result", "forfeit", games=f'[Event "x"] [Termination "{reason}"] 1-0') == ""


def test_only_games_that_were_played_are_in_the_shares_of_the_sides():
    counts = run_json("stats", "-", stdin=ROUND)
    expected = {"games": 3, "south_wins": 0, "north_wins": 1, "draws": 0, "unfinished": 0}
    expected |= {"forfeits": 1, "double_forfeits": 1, "byes": 2, "absences": 1}
    assert {key: counts[key] for key in expected} == expected
    assert "North wins  1  100.0%" in run("stats", "-", stdin=ROUND).stdout


def test_a_bye_earns_its_player_points_and_makes_no_player():
    players = run_json("stats", "-", stdin=ROUND)["players"]
    scores = {each["name"]: each["score"] for each in players}
    assert scores == {"Al": 1 / 3, "Bo": 0.5, "Cy": 0.5, "Di": 0.5, "Ed": None}


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ("--result 1-0", "f"),
        ("--result bye", "bh"),
        ("--result unfinished", ""),
        ("--player bye", ""),
        ("--winner AL", "f"),
        ("--winner cy", ""),
        ("--loser al", "dp"),
        ("--winner bo --loser al", "p"),
        ("--winner al --winner bo", "fp"),
    ],
)
def test_find_selects_by_result(options, expected):
    assert found(*options.split()) == expected


def test_a_date_with_the_day_first_and_a_time_is_found():
    assert found("--date", "2026-03", games='[Event "x"] [Date "21.03.2026 18:30"] *') == "x"
