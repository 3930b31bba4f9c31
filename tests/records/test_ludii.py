"""Ludii's trials. The short ones here were worked out from the rules, in Ludii's format."""

import csv
import io
from pathlib import Path
from random import Random

import pytest
from helpers import run, run_json, write
from ludii_trials import HEADER, line, moved, set_up_lines, sowing

import calakit
from calakit.archive.main_lines import moves_of
from calakit.records.formats.ludii import GAMES
from calakit.records.formats.reader import read_transcripts
from calakit.records.rulebook import Rulebook
from calakit.records.validator import judge

RULES = Rulebook()
with GAMES.open(encoding="utf-8") as table:
    SHARED = {row["ludii"]: row["ruleset"] for row in csv.DictReader(table, delimiter="\t")}


def trial(game, set_up, *lines):
    return HEADER.format(game) + "\n".join([*set_up_lines(set_up), *lines, ""])


def two_rows(game, *lines):
    return trial(f"two_rows/{game}", dict.fromkeys(range(1, 13), 4), *lines)


OWARE = two_rows("Oware", sowing(1, 4, [5, 6, 12, 11]), sowing(2, 7, [1, 2, 3, 4]))
# South relays from the outer row to an empty inner pit, and takes the column that faces it.
RELAY = trial(
    "four_rows/Bao Ki Arabu (Zanzibar 1)",
    dict.fromkeys(range(32), 3),
    sowing(1, 8, [9, 10, 11]),
    sowing(1, 11, [12, 13, 14, 15]),
    sowing(1, 15, [7, 6, 5, 4]),
    sowing(1, 4, [3, 2, 1, 0]),
    sowing(1, 0, [8, 9, 10, 11], moved(19, 32, 3), moved(27, 32, 3)),
)


def verdicts(text):
    games = read_transcripts(io.BytesIO(text.encode()), "trial.txt", Path())
    return [judge(game, RULES) for game in games]


def moves(text):
    [verdict] = verdicts(text)
    assert verdict.diagnostics == []
    return moves_of(verdict.valid)


def test_sites_are_counted_from_souths_left_in_each_row():
    assert moves(OWARE) == ["4", "6"]


def test_the_laps_of_a_relay_are_one_move_and_give_its_direction():
    assert moves(RELAY) == ["16>"]


def test_an_extra_move_is_a_move_of_its_own():
    assert moves(two_rows("Kalah", sowing(1, 3, [4, 5, 6, 13]), sowing(1, 1, [2, 3, 4, 5]))) == [
        "3",
        "1",
    ]


def test_the_sites_of_a_ring_are_not_in_the_order_of_its_pits():
    laps = [(5, [6, 4, 2, 0]), (1, [3, 5, 6, 4]), (2, [0, 1, 3, 5, 6])]
    last = sowing(1, 4, [2, 0, 1, 3, 5, 6], moved(2, 7, 1))
    text = trial("Sat Gol", dict.fromkeys(range(7), 4), *(sowing(1, *lap) for lap in laps), last)
    assert moves(text) == ["4"]


def test_a_trial_can_stop_after_a_capture_from_which_the_move_goes_on():
    ring = [*range(6), *range(11, 5, -1), *range(12, 18)]
    seeds, site, laps = dict.fromkeys(ring, 3), 10, []
    while seeds[site] > 1:
        drops = (ring * 2)[ring.index(site) + 1 :][: seeds[site]]
        laps.append((site, drops))
        seeds |= {site: 0} | {each: seeds[each] + 1 for each in drops}
        site = drops[-1]
    capture = moved(6, 18, seeds[6]), moved(12, 18, seeds[12])
    lines = [*(sowing(1, *lap) for lap in laps[:-1]), sowing(1, *laps[-1], *capture)]
    assert moves(trial("Abalala'e", dict.fromkeys(ring, 3), *lines)) == ["8"]


def test_the_winner_and_the_rules_go_into_a_converted_record():
    text = OWARE + "LEGAL MOVES LIST SIZE = 6\nwinner=2\nrankings=0.0,2.0,1.0\n"
    written = run("convert", "-", "--to", "bcr", stdin=text).stdout
    assert written.startswith('[Ruleset "oware-bennett"]\n[Result "0-1"]\n')


def test_a_folder_is_searched_for_trials():
    write("club/one.txt", OWARE)
    write("club/two.trl", OWARE.replace("\n", "\r\n") + RELAY)
    assert run_json("validate", "club")["games"] == 3


def test_fmt_leaves_a_trial_alone():
    path = write("one.trl", OWARE)
    assert "Ludii's trial format" in run("fmt", path).stdout
    assert path.read_text() == OWARE


@pytest.mark.parametrize(
    ("text", "code", "number"),
    [
        (OWARE.replace("Oware", "Chess"), "unknown-ruleset", 1),
        (OWARE.replace("count=4", "count=3"), "bad-position", 1),
        (OWARE + sowing(2, 8, [7, 1, 2, 3]), "wrong-side", 18),
        (OWARE + sowing(1, 9, [8, 7, 1, 2]), "no-such-move", 18),
        (OWARE + sowing(1, 1, [2, 3, 4, 5, 6], moved(6, 0, 6)), "wrong-landing", 18),
        (OWARE + line(1, 1, "[Select:from=1"), "unreadable-move", 18),
        (OWARE + "winner=3", "unreadable-move", 18),
    ],
)
def test_a_fault_is_shown_at_its_line_and_names_the_format(text, code, number):
    [[error]] = (verdict.diagnostics for verdict in verdicts(text))
    assert error.code == code
    assert error.line == number
    assert "Ludii" in f"{error.message} {error.hint}"


def test_an_error_names_a_pit_on_which_the_programs_differ():
    [verdict] = verdicts(OWARE + sowing(1, 1, [2, 3, 4, 5, 6], moved(6, 0, 6)))
    assert verdict.diagnostics[0].message.endswith("6 seeds in site 6, where Ludii has 0")


def test_an_error_says_why_the_rules_refuse_a_move():
    [verdict] = verdicts(two_rows("Kalah", sowing(1, 3, [4, 5, 6, 13]), sowing(1, 3, [4])))
    assert verdict.diagnostics[0].message.endswith("site 3: South's pit 3 is empty")


def test_a_damaged_trial_is_refused_or_is_the_same_game():
    random, text = Random(1), RELAY + sowing(2, 16, [17, 18, 19], moved(11, 33, 1), moved(3, 33, 4))
    whole = moves(text)
    for _ in range(200):
        at = random.randrange(text.index("Move="), len(text))
        typed = random.choice([*"0123456789[],=-\n", "", "9" * 30])
        [verdict] = verdicts(text[:at] + typed + text[at + random.randrange(3) :])
        assert not verdict.valid or moves_of(verdict.valid) == whole


def test_every_shared_game_has_a_bundled_ruleset():
    assert set(SHARED.values()) <= set(calakit.bundled_rulesets())
