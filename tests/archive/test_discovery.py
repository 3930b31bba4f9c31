"""Which files a folder stands for, in which order, and what is said of the others."""

import os
from pathlib import Path

import pytest
from helpers import findings, run, run_json, write

KALAH = '[Ruleset "kalah"]\n'


@pytest.mark.skipif(os.name != "posix", reason="needs links")
def test_a_file_counts_once_whatever_its_names():
    write("d/rules.yaml", "name: v\nextends: kalah\n")
    write("d/m.bcr", '[Ruleset "rules.yaml"] 1')
    Path("d/b").mkdir()
    Path("a.bcr").symlink_to("d/m.bcr")
    os.link("d/m.bcr", "d/n.bcr")
    Path("again").symlink_to("d")
    for paths in (["."], ["d", "again", "d/m.bcr", "./d/../d/n.bcr"]):
        report = run_json("validate", *paths)
        assert (report["games"], report["diagnostics"]) == (1, [])


def test_numbers_in_names_are_in_order():
    names = ["d/round1.bcr", "d/round2.bcr", "d/round10.bcr", "d/week9/a.bcr", "d/week10/a.bcr"]
    for number, name in enumerate(names):
        write(name, f'[Round "{number}"] +A')
    rows = run("find", "d", "--to", "csv").stdout.splitlines()[1:]
    assert [Path(row.split(",")[0]) for row in rows] == list(map(Path, names))


@pytest.mark.parametrize("game", [KALAH + "1. 1 9", '[White "Ada"]\n1. 75 98', "1. 3 4 2. 1 1"])
@pytest.mark.parametrize("command", ["validate", "stats"])
def test_a_game_below_a_long_heading_is_named_as_skipped(command, game):
    write("d/a.bcr", "+A")
    write("d/b.txt", "Club night\nIn the hall\nTable one\n" + game)
    assert "b.txt:4:1: warning[skipped-file]" in run(command, "d").output
    assert run("validate", "d", "--strict").exit_code == 1


def test_a_folder_with_only_skipped_files_does_not_pass():
    write("d/b.txt", "Club night\nIn the hall\nTable one\n" + KALAH + "1")
    for command in ("validate", "stats"):
        result = run(command, "d")
        assert result.exit_code == 1
        assert "skipped-file" in result.output


@pytest.mark.parametrize(
    "first", ['"result": "*"', '"comments": ["a"]', '"closing_comments": []', '"result": null']
)
def test_a_json_game_may_begin_with_any_of_its_keys(first):
    text = f'{{{first}, "moves": [{{"move": "+A"}}]}}'
    write("d/g.json", text)
    for path in ("d", "d/g.json", "-"):
        report = run_json("validate", path, stdin=text)
        assert (report["games"], report["diagnostics"]) == (1, [])


def test_a_json_file_with_a_wrong_first_key_is_told_so():
    assert findings('{"mooves": [{"move": "+A"}]}', "g.json") == [("bad-json", 1, 1)]


def test_a_comment_that_looks_like_json_is_still_a_comment():
    assert findings('{"result": we shall see} +A') == []


@pytest.mark.parametrize("form", ["bcr", "json"])
@pytest.mark.parametrize(
    "command", ["stats -", "find -", "validate -", "score -", "fmt -", "convert - --to json"]
)
def test_what_find_writes_for_no_games_is_no_error(command, form):
    nothing = run("find", write("f.bcr", "+A"), "--player", "Nobody", "--to", form).stdout
    assert run(*command.split(), stdin=nothing).exit_code == 0


def test_no_games_convert_to_an_empty_list_and_count_as_none():
    assert run("convert", "-", "--to", "json", stdin="").stdout.split() == ["[", "]"]
    run("find", write("f.bcr", "+A"), "--player", "Nobody", "-o", "none.bcr")
    assert run_json("stats", "none.bcr")["games"] == 0
    assert run("stats", "none.bcr").exit_code == 0


def test_an_empty_file_or_a_game_that_is_all_comment_still_fails_validation():
    assert findings("") == [("empty-file", 1, 1)]
    assert run("stats", "-", stdin="{1. +A}").exit_code == 1
