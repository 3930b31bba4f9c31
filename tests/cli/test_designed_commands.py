"""The commands on rulesets with shared rows, counters and pits taken over."""

import re
from pathlib import Path

import pytest
from designed_games import DESIGNED, written
from helpers import run, run_json, write


@pytest.mark.parametrize("name", ["track", "ring", "land"])
def test_every_line_that_rules_new_offers_can_be_used(name):
    assert run("rules", "new", "mine", "--from", written(name)).exit_code == 0
    path = Path("mine.yaml")
    write(path, re.sub(r"(?m)^# (?!yaml-language)", "", path.read_text("utf-8")))
    assert run("validate", path).exit_code == 0


def variant(change):
    return write("variant.yaml", f"name: variant\nextends: {written('ring')}\n{change}")


def test_rules_diff_gives_a_shared_row_to_neither_side():
    report = run_json("rules", "diff", "ring.yaml", variant("setup: {pit: 3}"), "--games", 1)
    assert report["differences"] == [{"key": "setup.pit", "first": 2, "second": 3}]


def test_rules_diff_finds_a_game_in_which_only_a_counter_differs():
    change = "landing: {toll: {add: {chips: {opponent: 3}}}}"
    report = run("rules", "diff", "ring.yaml", variant(change), "--games", 3).stdout
    assert "A game that shows it, in 1 move" in report


def test_the_help_in_play_calls_no_pit_of_a_shared_row_yours():
    assert re.search(r"(?m)^1 +sow pit 1$", run("play", written("ring"), stdin="help\n").stdout)


@pytest.mark.parametrize("name", DESIGNED)
def test_rules_show_writes_the_same_game(name):
    shown = run("rules", "show", written(name)).stdout
    assert run("rules", "show", write("again.yaml", shown)).stdout == shown
