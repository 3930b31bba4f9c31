"""`simulate`."""

from collections import Counter
from pathlib import Path
from statistics import median

import pytest
from helpers import HOUSE, run, run_json, spawn, write

import calakit
from calakit.analysis.bots import BOTS
from calakit.analysis.simulation import Plan, Report
from calakit.support import counting

RANDOM = BOTS["random"], BOTS["random"]


def test_simulate_is_the_same_for_any_jobs_and_its_records_agree_with_it():
    arguments = ["simulate", "kalah", HOUSE / "fruit-salad.yaml", "--games", 45, "--format", "json"]
    one, two = (spawn(*arguments, "--jobs", n, "-o", f"{n}.bcr") for n in (1, 2))
    assert one.stdout == two.stdout
    assert Path("1.bcr").read_text() == Path("2.bcr").read_text()
    reports = run_json(*arguments[:-2], "--jobs", 1)
    results = Counter((row["ruleset"], row["result"]) for row in run_json("score", "1.bcr"))
    for report in reports:
        counted = [results[report["ruleset"], result] for result in ("1-0", "0-1", "1/2-1/2")]
        assert [report["south_wins"], report["north_wins"], report["draws"]] == counted
    assert reports[0]["rules"]["end.out"] == 45
    assert reports != run_json(*arguments[:-2], "--jobs", 1, "--seed", 2)


def test_simulate_flags_the_move_cap_and_idle_rules():
    write("v.yaml", "name: v\nextends: banan-cala\nmoves: {huge: {when: {here: 49+}, then: avoid}}")
    text = run("simulate", "v.yaml", "--games", 4, "--max-moves", 5, "--jobs", 1).stdout
    assert "WARNING: 4 of 4 games of v hit the move cap of 5" in text.split("games  ")[0]
    assert "NEVER FIRED: moves.huge" in text


@pytest.mark.parametrize("bot", ["random", "greedy"])
@pytest.mark.parametrize(
    ("variant", "times"),
    [
        ("extends: kalah\nmoves: {RULE}", 1),
        ("extends: kalah\nmoves: {RULE}\nend: {wait: {when: {stuck: true}, then: pass}}", 2),
        ("extends: banan-cala\nmoves: {RULE, x: {when: {after: {piece: apple}}, then: avoid}}", 1),
    ],
    ids=["ending", "after a pass", "listed"],
)
def test_a_rule_that_leaves_a_player_no_move_has_fired(variant, times, bot):
    rule = "time-up: {when: {turn: 2+}, then: forbid}"
    write("v.yaml", "name: v\n" + variant.replace("RULE", rule))
    [report] = run_json("simulate", "v.yaml", "--games", 5, "--bot", bot, "--jobs", 1)
    assert report["rules"]["moves.time-up"] == 5 * times


def test_wilsons_interval():
    # Newcombe, "Two-sided confidence intervals for the single proportion", 1998: 81 of 263.
    report = Report(Plan(calakit.load_ruleset("kalah"), RANDOM, 263, 1, 500))
    report.results.update({"1-0": 81, "0-1": 182})
    assert report.interval("1-0") == pytest.approx((0.2553, 0.3662), abs=5e-5)


@pytest.mark.parametrize("name", ["oware", "banan-cala", "kalah-pie", "dakon"])
def test_saving_the_games_does_not_change_them(name):
    arguments = ["simulate", name, "--games", 25, "--jobs", 1]
    assert run_json(*arguments) == run_json(*arguments, "-o", "a.bcr")
    assert run("validate", "--strict", "a.bcr").exit_code == 0


@pytest.mark.parametrize(("games", "low"), [(1, -0.587), (5, 0.131)])
def test_a_unanimous_edge_has_a_wide_interval(games, low):
    # Wilson's lower end for n of n is n / (n + 1.96 ** 2), and the edge is twice the share less 1.
    report = Report(Plan(calakit.load_ruleset("kalah"), RANDOM, games, 1, 500))
    report.results["1-0"] = games
    assert report.edge() == pytest.approx((1, low, 1), abs=1e-3)
    assert run_json("simulate", "kalah", "--games", 1)[0]["edge_margin"] > 0.75


def test_the_edge_of_many_games_has_the_usual_margin():
    report = Report(Plan(calakit.load_ruleset("kalah"), RANDOM, 10_000, 1, 500))
    report.results.update({"1-0": 5000, "0-1": 4000, "1/2-1/2": 1000})
    margin = 1.96 * ((0.9 - 0.1**2) / 10_000) ** 0.5
    assert report.edge() == pytest.approx((0.1, 0.1 - margin, 0.1 + margin), abs=2e-4)


def test_the_random_bot_takes_any_pit_or_the_store_alike_and_then_any_size():
    write("v.yaml", "name: v\nextends: kalah\nboard: {pits: 3}\nsetup: {store: 3}\nenter: {max: 2}")
    run("simulate", "v.yaml", "--games", 1600, "--max-moves", 1, "--jobs", 1, "-o", "a.bcr")
    drawn = Counter(str(record.moves[0]) for record in calakit.read_records("a.bcr"))
    expected = {"1": 400, "2": 400, "3": 400, "+S": 200, "+SS": 200}
    assert drawn == pytest.approx(expected, abs=60)  # over three standard deviations


@pytest.mark.parametrize("values", [[3], [1, 4], [1, 1, 9], [2, 5, 5, 8, 9, 9], [7, -2, 7, 0]])
def test_the_median_of_counted_values(values):
    assert counting.median(Counter(values)) == median(values)
