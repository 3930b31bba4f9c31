"""Real archives and other engines' games, read where they lie."""

import csv
import re

import pytest
from support import HOUSE, run, run_json

import calakit

KID_CALA = ["", "-king", "-opponent-store", "-quiet-entry"]


def assert_all_valid(paths):
    for path in paths:
        report = run_json("validate", path)
        assert report["diagnostics"] == []
        games = len(re.findall(r"^\[Result ", path.read_text(encoding="utf-8"), re.MULTILINE))
        assert report["games"] == games > 0


def test_the_kid_cala_games_reach_their_final_tags(shared):
    names = [*(f"banan-cala{suffix}" for suffix in KID_CALA), "kid-cala-beginner"]
    assert_all_valid(shared / f"{name}.bcr" for name in names)


def test_the_family_games_reach_their_final_tags(shared):
    files = sorted((shared / "family").rglob("*.bcr"))
    assert len(files) >= 18
    assert_all_valid(files)


def test_other_programs_records_validate(shared):
    ogn = sorted((shared / "ogn").glob("*.ogn"))
    assert_all_valid([shared / "sheets-toguz.txt", shared / "oware-playstrategy.bcr", *ogn])


def test_playok_games_agree_with_an_independent_replay(shared):
    with (shared / "playok-toguz.tsv").open() as table:
        expected = [
            [
                int(row["moves"]),
                row["finished"] == "true",
                int(row["south"]),
                int(row["north"]),
                row["result"],
            ]
            for row in csv.DictReader(table, delimiter="\t")
        ]
    rows = run_json("score", shared / "playok-toguz.txt")
    assert [[r["moves"], r["finished"], *r["score"], r["result"]] for r in rows] == expected
    assert len(expected) == 1600


def test_a_repetition_leaves_each_player_their_own_row(shared):
    [row] = run_json("score", shared / "ogn" / "game-1.ogn")
    assert (row["score"], row["finished"]) == ([22, 26], True)


def results(path):
    return [(r["moves"], r["result"], r["score"], r["position"]) for r in run_json("score", path)]


@pytest.mark.parametrize("target", ["bcr", "json"])
@pytest.mark.parametrize("name", ["sheets-toguz.txt", "ogn/game-3.ogn", "ogn/game-6.ogn"])
def test_conversions_keep_the_games(shared, name, target):
    assert run("convert", shared / name, "--to", target, "-o", "out").exit_code == 0
    assert run("validate", "--strict", "out").exit_code == 0
    assert results("out") == results(shared / name)


def test_ogn_comes_back_word_for_word(shared):
    for path in sorted((shared / "ogn").glob("game-[1-5].ogn")):  # game 6 leaves its leftovers
        bcr = run("convert", path, "--to", "bcr").stdout
        back = run("convert", "-", "--to", "ogn", stdin=bcr).stdout
        assert back.split("\n\n")[1].split() == path.read_text().split("\n\n")[1].split()


def test_the_rulesets_mean_what_the_sketches_do(shared):
    sketches = sorted((shared.parent / "sketches").rglob("*.yaml"))
    assert len(sketches) >= 32
    for sketch in sketches:
        ours = HOUSE / sketch.name if sketch.parent.name == "house" else sketch.stem
        assert calakit.load_ruleset(ours).digest == calakit.load_ruleset(sketch).digest
