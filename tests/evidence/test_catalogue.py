"""The games follow other engines' random games, as docs/evidence.md says."""

import re
from collections import Counter

import pytest
from helpers import ROOT, in_the_sweep
from traces import CATALOGUE, PEERS, DisagreementError, games_with_evidence, traces_of
from turns import FAMOUS, OfLudiiByTurns

import calakit
from calakit.engine.engine import Engine

pytestmark = pytest.mark.skipif(not CATALOGUE.is_dir(), reason="../shared/catalogue is absent")

PAGE = (ROOT / "docs" / "evidence.md").read_text("utf-8")
ROWS = games_with_evidence("2", "3", "4") if CATALOGUE.is_dir() else []


def listed_under(heading):
    rows = re.findall(r"(?m)^\| (`.*?) \|", PAGE.split(f"## {heading}\n")[1].split("\n## ")[0])
    return set(re.findall(r"`(.*?)`", " ".join(rows)))


PARTLY = listed_under("Rulesets that agree only in part")
LEFT_OUT = listed_under("Games that are left out")
AGREEING = [row for row in ROWS if row["ruleset"] not in PARTLY | LEFT_OUT]


def follow(row, traces):
    engine = Engine(calakit.load_ruleset(row["ruleset"]))
    for trace in traces:
        follower = PEERS[row["sheet"]] if row["rows"] == "2" else OfLudiiByTurns
        follower(engine, trace).follow()


def name_of(row):
    return f"{row['ruleset']}-{row['sheet']}"


@pytest.mark.parametrize("row", AGREEING[::12], ids=name_of)
def test_a_sample_follows_its_last_trace(row):
    follow(row, traces_of(row)[-1:])


@pytest.mark.sweep
@pytest.mark.parametrize("row", AGREEING, ids=name_of)
def test_every_game_follows_every_trace(row):
    follow(row, traces_of(row))


@pytest.mark.sweep
@pytest.mark.parametrize("row", [row for row in ROWS if row["ruleset"] in PARTLY], ids=name_of)
def test_a_game_that_agrees_in_part_does_differ(row):
    with pytest.raises(DisagreementError):
        follow(row, traces_of(row))


@pytest.mark.parametrize("name", ["omweso", "o-an-quan", *in_the_sweep(["bao-la-kiswahili"])])
def test_a_famous_game_follows_every_trace(name):
    engine, traces = (
        Engine(calakit.load_ruleset(name)),
        traces_of({"sheet": "famous", "slug": name}),
    )
    for trace in traces:
        FAMOUS[name](engine, trace).follow()
    assert len(traces) == 12


def test_the_page_has_the_right_counts():
    games, agreeing = (
        Counter((row["sheet"], row["rows"] == "2") for row in rows) for rows in (ROWS, AGREEING)
    )
    for program, rows in ("MancalaGames", "two"), ("Ludii", "two"), ("Ludii", "three or four"):
        key = program.lower(), rows == "two"
        assert f"| {program} | {rows} | {games[key]} | {agreeing[key]} |" in PAGE
    assert LEFT_OUT.isdisjoint(calakit.bundled_rulesets())
