"""Whole events, paired round by round through the command."""

import random
import re
from collections import Counter
from itertools import combinations, permutations
from pathlib import Path

import pytest
from events import bye, column, record
from helpers import run, run_json, write

import calakit


def begin(players, system, more=""):
    names = [f"P{n}" for n in range(1, players + 1)]
    write("cup/tournament.yaml", f"ruleset: kalah\nsystem: {system}\nplayers: {names}\n{more}")
    return names


def paired(*options):
    """Return the next round's records as (round, South, North or else the kind of bye)."""
    result = run("pair", "cup", *options)
    assert result.exit_code == 0, result.stderr
    tags = [each.tags for each in calakit.parse_records(result.stdout)]
    return [(t["Round"], t["South"], t.get("North") or t["Termination"]) for t in tags]


def play(rounds, seed=0):
    """Pair rounds and give their games results. Return each round's (South, North) pairs."""
    chance, boards = random.Random(seed), []

    def result(_):
        return f'[Termination "time"] {chance.choice(["1-0", "0-1", "1/2-1/2"])}'

    for _ in range(rounds):
        path = Path(f"cup/{len(list(Path('cup').iterdir()))}.bcr")
        assert run("pair", "cup", "-o", path).exit_code == 0
        boards.append(re.findall(r'South "(.*)"\]\n\[North "(.*)"', path.read_text()))
        path.write_text(re.sub(r"\n\*", result, path.read_text()))
    return boards


def test_all_play_all_follows_bergers_table_for_four():
    begin(4, "all-play-all")
    rounds = [" ".join(s[1] + n[1] for s, n in each) for each in play(3)]
    assert rounds == ["14 23", "43 12", "24 31"]  # FIDE's handbook, C.05, annex 1


@pytest.mark.parametrize("players", [2, 3, 5])
def test_in_two_cycles_all_meet_once_on_each_side(players):
    names = begin(players, "all-play-all", "cycles: 2")
    rounds = play(2 * (players - 1 + players % 2))
    assert sorted(pair for each in rounds for pair in each) == list(permutations(names, 2))
    assert "have played each other" in run("pair", "cup").stderr


def test_an_all_play_all_that_strayed_from_the_table_is_completed():
    names = begin(4, "all-play-all")
    write("cup/0.bcr", record("P1", "P2", "1-0", 1) + record("P3", "P4", "*", 1))
    met = [("P1", "P2"), ("P3", "P4"), *(tuple(sorted(p)) for each in play(2) for p in each)]
    assert sorted(met) == list(combinations(names, 2))


@pytest.mark.parametrize(
    ("players", "rounds"), [(9, 4), pytest.param(200, 7, marks=pytest.mark.sweep)]
)
def test_a_swiss_has_no_rematch_and_even_sides(players, rounds):
    begin(players, "swiss", f"rounds: {rounds}")
    pairs = [pair for each in play(rounds) for pair in each]
    assert len(set(map(frozenset, pairs))) == rounds * (players // 2)
    souths, norths = map(Counter, zip(*pairs, strict=True))
    assert max(abs(souths[name] - norths[name]) for name in souths | norths) <= 2
    assert max(column(run_json("standings", "cup"), "byes").values()) == players % 2
    assert run("standings", "cup", "--strict").exit_code == 0
    assert "all paired" in run("pair", "cup").stderr


def test_a_swiss_pairs_the_top_half_with_the_bottom_and_then_winners_with_winners():
    begin(5, "swiss")
    assert paired() == [("1", "P1", "P3"), ("1", "P4", "P2"), ("1", "P5", "bye")]
    write("cup/1.bcr", record("P1", "P3", "0-1", 1) + record("P4", "P2", "1-0", 1) + bye("P5", 1))
    assert paired("--absent", "p5") == [("2", "P3", "P4"), ("2", "P2", "P1"), ("2", "P5", "absent")]


def test_those_who_are_away_are_not_paired_and_a_newcomer_is():
    begin(4, "swiss")
    games = record("P1", "P3", "1-0", 1) + record("P4", "P2", "0-1", 1)
    write("cup/1.bcr", games + bye("P1", 1, "withdrawn") + bye("P2", 2, "half-bye"))
    round_ = paired("--player", "New", "--half-bye", "P3")
    assert {name for _, *names in round_ for name in names} == {"P4", "New", "P3", "half-bye"}
    assert {number for number, _, _ in round_} == {"2"}


def test_the_games_of_a_match_change_sides():
    begin(2, "swiss", "games-per-match: 2")
    assert paired() == [("1.1", "P1", "P2"), ("1.2", "P2", "P1")]


def test_the_records_name_a_variant_from_their_own_folder():
    write("cup/ours.yaml", "name: ours\nextends: kalah")
    write("cup/tournament.yaml", "ruleset: ours.yaml\nsystem: swiss\nplayers: [A, 'B \"b\"']")
    Path("cup/rounds").mkdir()
    run("pair", "cup", "-o", "cup/rounds/1.bcr")
    assert [game["ruleset"] for game in run_json("score", "cup/rounds/1.bcr")] == ["ours"]


@pytest.mark.parametrize(
    "games",
    [
        record("P1", "P2", "*", 1),
        record("P1", "P2", "1-0", 1, "3,3"),
        record("P1", "P2", "1-0"),
        record("P1", "P2", "1-0", 1) + record("P1", "P3", "1-0", 1),
        record("P1", "P2", "1-0", 1) + record("P3", "P44", "1-0", 1),
        "".join(record("P1", f"P{n + 1}", "1-0", n) for n in (1, 2, 3)),
    ],
)
def test_a_swiss_is_not_paired_from_doubtful_results_or_with_a_rematch(games):
    begin(4, "swiss")
    write("cup/1.bcr", games)
    assert "error[cannot-pair]" in run("pair", "cup", "-o", "next.bcr").stderr
    assert not Path("next.bcr").exists()


def test_results_without_moves_name_the_game_to_be_paired():
    write("club/1.bcr", record("A", "B", "1-0", 1) + record("C", "D", "1-0", 1))
    assert '[Ruleset "kalah"]' in run("pair", "club", "--system", "swiss").stdout


@pytest.mark.parametrize("arguments", [["--date", "7.3.2026"], ["--date", "soon"], ["nowhere"]])
def test_an_unclear_date_or_a_wrong_path_is_an_error_of_usage(arguments):
    write("club/tournament.yaml", "{ruleset: kalah, system: swiss, players: [A, B]}")
    assert run("pair", "club", *arguments).exit_code == 2


def test_a_newcomer_is_to_be_added_to_the_list_of_players():
    write("club/tournament.yaml", "{ruleset: kalah, system: swiss, players: [A, B]}")
    assert "Add 'C' to 'players'" in run("pair", "club", "--player", "C").stderr


def test_a_withdrawal_needs_no_round():
    begin(3, "all-play-all")
    write("cup/1.bcr", record("P2", "P3", "1-0", 1) + bye("P2", None, "withdrawn"))
    assert [sorted(names) for _, *names in paired()] == [["P1", "P3"]]


def test_a_game_that_will_be_made_up_earns_no_half_bye():
    begin(4, "all-play-all")
    assert "hint: use --absent" in run("pair", "cup", "--half-bye", "P1").stderr


def test_a_newcomer_who_rests_first_stays_in_the_event():
    write("cup/tournament.yaml", "ruleset: kalah\nsystem: all-play-all")
    run("pair", "cup", "--player", "A", "--player", "B", "--player", "C", "-o", "cup/1.bcr")
    assert [sorted(names) for _, *names in paired()] == [["A", "B"]]


def test_one_who_withdrew_can_come_back():
    begin(4, "swiss")
    games = record("P1", "P3", "1-0", 1) + bye("P2", 1) + bye("P4", 1, "withdrawn")
    write("cup/1.bcr", games)
    assert "P4" in {name for _, *names in paired("--player", "P4") for name in names}


def test_the_sides_change_in_the_second_cycle_though_the_first_strayed_from_the_table():
    begin(2, "all-play-all", "cycles: 2")
    write("cup/1.bcr", record("P2", "P1", "1-0", 1))
    assert paired() == [("2", "P1", "P2")]


def test_an_event_is_not_called_complete_while_an_absent_player_has_a_game_left():
    begin(3, "all-play-all")
    write("cup/1.bcr", record("P2", "P3", "1-0", 1) + record("P1", "P2", "1-0", 2))
    assert "pair when they are back" in run("pair", "cup", "--absent", "P1").stderr


def test_one_who_came_back_to_a_bye_stays_and_a_withdrawal_to_come_is_not_overridden():
    begin(3, "swiss")
    games = record("P1", "P2", "1-0", 1) + bye("P3", 1, "withdrawn")
    write("cup/1.bcr", games + bye("P3", 2) + record("P2", "P1", "1-0", 2))
    assert "withdrawn" not in run("pair", "cup").stderr
    write("cup/1.bcr", record("P1", "P2", "1-0", 1) + bye("P3", 2, "withdrawn"))
    assert "Left out, as withdrawn: P3." in run("pair", "cup").stderr
    assert "remove the record" in run("pair", "cup", "--player", "P3").stderr
