"""`simulate --vary`."""

import csv
import io

import jsonschema
import pytest
from helpers import run, run_json, schema, write

FEW = ("--games", 40, "--jobs", 1)


def figures(row):
    return {key: value for key, value in row.items() if key not in ("ruleset", "varied")}


@pytest.mark.parametrize(
    ("parent", "vary", "files"),
    [
        ("kalah", "setup.pit=2, 5", ["setup: {pit: 2}", "setup: {pit: 5}"]),
        ("kalah", "landing.again=null", ["landing: {again: null}"]),
        ("kalah", "pieces.seed.value=-1", ["pieces: {seed: {value: -1}}"]),
        ("kalah", "landing.capture.optional=null", [""]),
        (
            "oware",
            "landing.capture.when.here=[2,4],3+",
            [f"landing: {{capture: {{when: {{here: {x}}}}}}}" for x in ("[2, 4]", "3+")],
        ),
        (
            "banan-cala",
            "pieces.banana.value.north=0",
            ["pieces: {banana: {value: {south: -1, north: 0}}}"],
        ),
        (
            "banan-cala",
            "setup.store={banana: 2, apple: 5}",  # it replaces the map, where a file would merge
            ["setup: {store: {banana: 2, apple: 5, grape: 0, orange: 0}}"],
        ),
    ],
)
def test_each_row_is_what_a_file_with_that_value_gives(parent, vary, files):
    rows = run_json("simulate", parent, "--vary", vary, *FEW)
    paths = [write(f"{n}.yaml", f"name: v\nextends: {parent}\n{x}") for n, x in enumerate(files)]
    assert list(map(figures, rows)) == list(map(figures, run_json("simulate", *paths, *FEW)))


def test_several_keys_make_a_grid_in_every_format():
    grid = ("simulate", "kalah", "--vary", "board.pits=3,4", "--vary", "setup.pit=1,2,3", *FEW)
    rows = run_json(*grid)
    jsonschema.validate(rows, schema("simulate"))
    pairs = [(pits, seeds) for pits in "34" for seeds in "123"]
    assert [tuple(row["varied"].values()) for row in rows] == pairs
    assert rows[1]["ruleset"] == "kalah board.pits=3 setup.pit=2"

    table = list(csv.DictReader(io.StringIO(run(*grid, "--format", "csv").stdout)))
    assert [(row["board.pits"], row["setup.pit"]) for row in table] == pairs
    assert [int(row["south_wins"]) for row in table] == [row["south_wins"] for row in rows]

    text = run(*grid).stdout
    assert "with board.pits down and setup.pit across" in text
    assert all(f"  {pits}, {seeds}\n" in text for pits, seeds in pairs)


def test_the_plot_puts_a_sure_win_at_its_end():
    # One seed in one pit: South banks it, North's is swept up, and the head start decides.
    write("one.yaml", "name: one\nextends: kalah\nboard: {pits: 1}\nsetup: {pit: 1}")
    sides = ("--vary", "setup.south.store=0,1", "--vary", "setup.north.store=0,1")
    lines = run("simulate", "one.yaml", *sides, *FEW).stdout.replace("●", "o").splitlines()
    dots = {line[-4:]: line.index("o") - 2 for line in lines if line[-3:-1] == ", "}
    assert dots == {"0, 0": 15, "0, 1": 0, "1, 0": 30, "1, 1": 15}


def test_csv_is_never_a_formula():
    write("odd.yaml", "name: '=1+1'\nextends: banan-cala")
    vary = ("--vary", "landing.capture.when.own-score=-1,-1-")
    lines = run("simulate", "odd.yaml", *vary, *FEW, "--format", "csv").stdout.splitlines()
    assert [line.split(",")[:2] for line in lines[1:]] == [
        ["'=1+1 landing.capture.when.own-score=-1", "-1"],
        ["'=1+1 landing.capture.when.own-score=-1-", "'-1-"],
    ]


@pytest.mark.parametrize(
    ("vary", "column", "says"),
    [
        ("setup.pitt=3", 7, "did you mean 'pit'?"),
        ("setup.pit=3,4,x", 15, "expected a whole number"),
        ("setup.pit", 1, "setup.pit=3,4,5"),
        ("setup.pit=", 1, "setup.pit=3,4,5"),
        ("setup.pit=[1,2", 10, "not valid YAML"),
        ("landing.captur.when.here=1", 9, "did you mean 'capture'?"),
        ("landing.capture.take.0=here", 22, "vary it whole"),
        ("name=other", 1, "does not change how the game is played"),
        ("board.stores=right,none", 20, "needs stores"),
        ("setup.pit=" + "1," * 201, 1, "201 variants"),
    ],
)
def test_a_bad_key_or_value_stops_before_any_game(vary, column, says, monkeypatch):
    monkeypatch.delattr("calakit.studies.simulation.simulate")
    result = run("simulate", "kalah", "--vary", vary)
    assert (result.exit_code, result.stdout) == (1, "")
    assert result.stderr.startswith(f"--vary:1:{column}: error")
    assert says in result.stderr


def test_a_key_is_varied_once_and_its_games_are_not_saved():
    twice = run("simulate", "kalah", "--vary", "setup=null", "--vary", "setup.pit=1")
    assert "'setup' is varied already" in twice.stderr
    assert run("simulate", "kalah", "--vary", "setup.pit=1", "-o", "x.bcr").exit_code == 2
