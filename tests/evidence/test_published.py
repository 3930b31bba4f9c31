"""Figures from publications and other programs, and mistakes that other programs made."""

import csv

import pytest
from helpers import ROOT, after, in_the_sweep, run, run_json, write


def table(name):
    with (ROOT / "tests" / "data" / name).open() as rows:
        return list(csv.DictReader(rows, delimiter="\t"))


def small_kalah(base, pits, seeds):
    return f"extends: {base}\nboard: {{pits: {pits}}}\nsetup: {{pit: {seeds}}}\n"


@pytest.mark.parametrize("deepest", [4, *in_the_sweep([99])])
@pytest.mark.parametrize("row", table("perft.tsv"), ids=lambda row: row["ruleset"])
def test_perft(row, deepest):
    for depth, count in enumerate(["1", *row["counts"].split()[:deepest]]):
        assert run("perft", row["ruleset"], depth).stdout == f"{count}\n"


@pytest.mark.parametrize(
    ("pits", "seeds", "moves", "score"),
    [
        (4, 2, "4 4 3,4,1 3,4,2 2,4,3,4", (11, 5)),
        (5, 4, "2,3 1,5 1,4 3 3,1 5,2 2 5,3 4,3 4 3 5,1 1 2", (26, 14)),
        (6, 4, "3,6 2,1 4 4 6,2,6,4 2 5 6 1,5,6 5 6,4,6,5,6,3 6,4 5 2 4 3 1 6,5 2 4", (29, 19)),
    ],
)
def test_the_perfect_games_of_solving_kalah(pits, seeds, moves, score):
    end = after(small_kalah("kalah-empty-capture", pits, seeds), moves)
    assert (end.score, end.to_move) == (score, None)


# The standard board takes minutes, so benchmarks/solving.py checks that.
SOLVED = [row for row in table("solved.tsv") if (row["pits"], row["seeds"]) != ("6", "4")]
QUICK = [row for row in SOLVED if int(row["pits"]) * int(row["seeds"]) <= 12]
SLOWER = [row for row in SOLVED if row not in QUICK]


@pytest.mark.parametrize(
    "row", [*QUICK, *in_the_sweep(SLOWER)], ids=lambda row: "{ruleset}-{pits}-{seeds}".format(**row)
)
def test_solved_values(row):
    write("k.yaml", "name: k\n" + small_kalah(row["ruleset"], row["pits"], row["seeds"]))
    answer, lead = run_json("solve", "k.yaml"), int(row["lead"])
    assert (answer["value"], answer["bounds"]) == (lead, [lead, lead])
    assert answer["outcome"] == ("win" if lead else "draw")


def test_kalah_ends_although_the_last_seed_earns_another_move():
    end = after("kalah", "6", "0,0,0,0,0,1/1,1,2,0,0,0 22/21 0/0 S")
    assert (end.score, end.outcome.result) == ((23, 25), "0-1")


def test_kalah_skips_the_opponents_store():
    end = after("kalah", "6", "1,0,0,0,0,8/2,2,2,2,2,2 10/17 0/0 S")
    assert str(end) == "2,0,0,0,0,0/3,3,3,3,3,3 11/17 0/0 N"


def test_oware_is_over_when_the_opponent_cannot_be_fed():
    end = after("oware", "", "1,1,0,0,0,0/0,0,0,0,0,0 0/0 23/23 S")
    assert (end.score, end.to_move, end.count_moves()) == ((25, 23), None, 0)


def test_oware_captures_after_a_full_lap():
    end = after("oware", "6", "0,0,0,0,0,13/0,0,0,0,0,0 0/0 15/20 S")
    assert str(end) == "1,1,1,1,1,0/0,0,1,1,1,1 0/0 19/20 N"
