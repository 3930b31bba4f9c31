"""`simulate`."""

import csv
from collections import Counter
from pathlib import Path
from random import Random
from statistics import median

import pytest
from circling import CIRCLING
from helpers import HOUSE, game, in_the_sweep, run, run_json, spawn, write

import calakit
from calakit.search.bots import BOTS
from calakit.studies.simulation import Report, Simulation
from calakit.support import averages

RANDOM = BOTS["random"], BOTS["random"]


def test_simulate_is_the_same_for_any_jobs_and_its_records_agree_with_it():
    variant = write("fruit-salad.yaml", (HOUSE / "fruit-salad.yaml").read_bytes())
    arguments = ["simulate", "kalah", variant, "--games", 45, "--format", "json"]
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
    report = Report(Simulation(calakit.load_ruleset("kalah"), RANDOM, 263, 1, 500))
    report.results.update({"1-0": 81, "0-1": 182})
    assert report.interval("1-0") == pytest.approx((0.2553, 0.3662), abs=5e-5)


@pytest.mark.parametrize("name", ["kalah-pie", "dakon", *in_the_sweep(["oware", "banan-cala"])])
def test_saving_the_games_does_not_change_them(name):
    arguments = ["simulate", name, "--games", 25, "--jobs", 1]
    assert run_json(*arguments) == run_json(*arguments, "-o", "a.bcr")
    assert run("validate", "--strict", "a.bcr").exit_code == 0


@pytest.mark.parametrize(("games", "low"), [(1, -0.587), (5, 0.131)])
def test_a_unanimous_edge_has_a_wide_interval(games, low):
    # Wilson's lower end for n of n is n / (n + 1.96 ** 2), and the edge is twice the share less 1.
    report = Report(Simulation(calakit.load_ruleset("kalah"), RANDOM, games, 1, 500))
    report.results["1-0"] = games
    assert report.edge() == pytest.approx((1, low, 1), abs=1e-3)
    assert run_json("simulate", "kalah", "--games", 1)[0]["edge_margin"] > 0.75


def test_the_edge_of_many_games_has_the_usual_margin():
    report = Report(Simulation(calakit.load_ruleset("kalah"), RANDOM, 10_000, 1, 500))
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
    assert averages.median(Counter(values)) == median(values)


FIRST = "def choose(position, random): return next(position.moves())"


def test_one_game_played_a_hundred_times_counts_once():
    arguments = "simulate", "kalah", "--bot", write("first.py", FIRST), "--jobs", 1, "--games"
    [once], [often] = run_json(*arguments, 1), run_json(*arguments, 100)
    assert (often["games"], often["different_games"]) == (100, 1)
    assert often["intervals"] == once["intervals"]
    assert often["edge_margin"] == once["edge_margin"]
    assert "were all the same game" in run(*arguments, 100, "--vary", "setup.pit=3,4").stdout
    [row] = csv.DictReader(run(*arguments, 100, "--format", "csv").stdout.splitlines())
    assert row["different_games"] == "1"


ONE_OPENING = """
from random import Random
made = []
def choose(position, random):
    if position.rows == ((4,) * 6,) * 2:
        made.clear()
    made.append(position)
    return position.sample_move(Random(len(made)) if len(made) <= 12 else random)
"""


def test_games_that_share_their_opening_are_no_evidence_until_that_is_varied():
    arguments = "simulate", "kalah", "--games", 30, "--jobs", 1, "--bot"
    [report] = run_json(*arguments, write("one.py", ONE_OPENING))
    assert (report["different_games"], report["effective_games"]) == (30, 1)
    assert abs(report["edge"]) < report["edge_margin"]
    assert "try --random-moves 2" in " ".join(run(*arguments, "one.py").stdout.split())

    [report] = run_json(*arguments, write("first.py", FIRST), "--random-moves", 2, "-o", "a.bcr")
    openings = Counter(tuple(record.moves[:2]) for record in calakit.read_records("a.bcr"))
    assert 10 < report["different_games"] == len(openings)
    assert report["effective_games"] == round(30**2 / sum(n * n for n in openings.values()))


def test_a_bot_that_often_moves_by_lot_gives_evidence_even_in_a_tiny_game():
    tiny = write("v.yaml", "name: v\nextends: kalah\nboard: {pits: 2}")
    [report] = run_json("simulate", tiny, "--bot", "beginner", "--games", 40, "--jobs", 1)
    assert report["different_games"] < report["effective_games"] == 40


def test_the_different_games_are_those_of_the_saved_records():
    write("v.yaml", "name: v\nextends: kalah\nboard: {pits: 3}\nsetup: {pit: 2}")
    arguments = "simulate", "v.yaml", "--bot", "greedy", "--games", 60, "--jobs", 1, "-o", "a.bcr"
    [report] = run_json(*arguments)
    different = {tuple(record.moves) for record in calakit.read_records("a.bcr")}
    assert 1 < report["different_games"] == len(different) < 60


@pytest.mark.parametrize("name", ["anywoli", "bule-perga", "nsumbi"])
def test_a_long_bundled_game_is_played_to_its_end(name):
    assert run_json("simulate", name, "--games", 200, "--jobs", 1)[0]["unfinished"] == 0


def test_the_usual_cap_never_outgrows_the_memory_for_positions():
    rules = "extends: oware\nboard: {pits: 50}\nmatch: {wins: 1}"
    kinds = ", ".join(f"{letter}: {{symbol: {letter}}}" for letter in "ABCDEFGH")
    write("v.yaml", f"name: v\n{rules}\npieces: {{{kinds}}}\nsetup: {{pit: {{A: 1}}}}")
    [report] = run_json("simulate", "v.yaml", "--games", 1, "--jobs", 1)
    assert 5000 < report["max_moves"] < 25_000


def test_north_wins_no_solitaire():
    arguments = "simulate", "tchuka-ruma", "--games", 50, "--jobs", 1
    [report] = run_json(*arguments, "-o", "a.bcr")
    lost = Path("a.bcr").read_text().count('[Result "0-1"]')
    assert (report["north_wins"], report["solitaires_lost"]) == (0, lost)
    assert "North" not in Path("a.bcr").read_text()
    assert "North" not in run(*arguments).stdout
    assert "North" not in run(*arguments, "--vary", "setup.pit=2,3").stdout


@pytest.mark.parametrize(
    "arguments",
    [
        "kalah --bot greedy --south easy --north random",
        "tchuka-ruma --north greedy",
        "tchuka-ruma --bot greedy --south easy",
    ],
)
def test_a_bot_with_no_side_to_play_is_refused(arguments):
    result = run("simulate", *arguments.split(), "--games", 1)
    assert result.exit_code == 2
    assert "has nobody to play" in result.stderr


@pytest.mark.parametrize("bot", ["greedy", "search", "beginner", "first.py"])
def test_a_bot_ends_a_game_that_circles_and_that_is_no_move(bot):
    write("first.py", FIRST)
    position, moves = game(CIRCLING).start, 0
    while not position.may_end:
        position, moves = position.play(next(position.moves())), moves + 1
    rules = write("v.yaml", f"name: v\n{CIRCLING}")
    [report] = run_json("simulate", rules, "--bot", bot, "--games", 2, "--jobs", 1)
    assert report["length"]["counts"] == [[moves, 2]]
    assert report["rules"]["end.cycle"] == 2


@pytest.mark.parametrize("bot", BOTS)
@pytest.mark.parametrize(("piles", "leader"), [("5/0", "South"), ("0/5", "North")])
def test_a_bot_ends_a_game_unless_it_would_lose(bot, piles, leader):
    position = game(CIRCLING).position(f"1,0/0,0 0/0 {piles} S")
    while not position.may_end:
        position = position.play(next(position.moves()))
    has_ended = str(calakit.bot(bot)(position, Random(1))) == "end"
    assert has_ended is (position.to_move == leader)
