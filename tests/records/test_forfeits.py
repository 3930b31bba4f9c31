"""A forfeit is a result in any of its spellings, and no rewriting loses it."""

import pytest
from helpers import codes, run, run_json, write

import calakit

K = '[Ruleset "kalah"]\n'
OVER = K + '[Position "0,0,0,0,0,1/1,1,2,0,0,0 25/18 0/0 S"]\n'
OGN = '[Variant "Oware Abapa"]\n'
SPELLINGS = {
    "1-0": "+/-|+:-|+-|+--|+ - -|+ / -|+/–|1-0 ff|1 - 0 (forfeit)|1-0 w/o|1F-0F|1-0F|1-F|1–0 kl.",
    "0-1": "-/+|-:+|-+|--+|- - +|−/+|0-1 FF|0-1 by default|0F-1F|F-1|0K-1K",
    "0-0": "-/-|-:-|- / -|0-0 ff|0F-0F|0-0 (w.o.)",
}
CASES = [(typed, result) for result, each in SPELLINGS.items() for typed in each.split("|")]


def formatted(text):
    return run("fmt", "-", stdin=text).stdout


@pytest.mark.parametrize(("typed", "result"), CASES)
def test_in_a_tag_it_becomes_a_result_and_a_termination(typed, result):
    text = f'{K}[Result "{typed}"]'
    assert codes(text) == []
    assert formatted(text) == f'{K}[Result "{result}"]\n[Termination "forfeit"]\n\n{result}\n'


@pytest.mark.parametrize(("typed", "result"), CASES)
def test_it_may_close_the_moves(typed, result):
    game = f'{K}[Termination "forfeit"]\n\n1. 1 2 {result}\n'
    assert formatted(f"{K}1. 1 2 {typed}\n" * 2) == f"{game}\n{game}"


@pytest.mark.parametrize("text", ['[Result "0-0"]', "0-0", "1 2 0 – 0", '[Result "- - -"]'])
def test_both_players_can_lose(text):
    assert codes(K + text) == []
    assert run_json("score", "game.bcr")[0]["result"] == "0-0"
    assert "Result: 0-0. Both players lose (forfeit)" in run("replay", "game.bcr").stdout
    assert calakit.replay(calakit.parse_records(K + text)[0]).result == "0-0"


@pytest.mark.parametrize("head", [K, OGN, '[White "a"]\n[Black "b"]\n'])
@pytest.mark.parametrize("target", ["bcr", "json"])
@pytest.mark.parametrize(("signs", "result"), [("+/-", "1-0"), ("-/-", "0-0")])
def test_a_termination_of_its_own_leaves_the_signs_in_the_result_tag(head, target, signs, result):
    write("a.txt", f'{head}[Termination "illness"] {signs}')
    [game] = run_json("replay", "-", stdin=run("convert", "a.txt", "--to", target).stdout)
    assert game["result"] == result
    assert game["tags"]["Result"] == signs
    assert game["tags"]["Termination"] == "illness"


@pytest.mark.parametrize("text", ['[Result "+/-"] 1-0', '[Result "1-0"] +/-'])
def test_the_tag_and_the_closing_result_need_not_be_spelt_alike(text):
    assert formatted(K + text) == f'{K}[Result "1-0"]\n[Termination "forfeit"]\n\n1-0\n'


@pytest.mark.parametrize(
    ("text", "code"),
    [
        (OVER + "6 +/-", "wrong-result"),
        (OVER + '[Result "1-0 ff"] 6 1-0', "wrong-result"),
        (OVER + "6 0-0", "wrong-result"),
        (K + '[Result "+/-"] 0-1', "wrong-result"),
        (K + '[Result "+/+"]', "bad-tag"),
        (K + '[Result "1F-1F"]', "bad-tag"),
        (K + '[Result "--"]', "bad-tag"),
        (K + "1 +/- 2", "game-over"),
    ],
)
def test_what_cannot_be_a_forfeit_is_an_error(text, code):
    assert codes(text) == [code]


def test_a_ruled_line_between_games_is_no_forfeit():
    rows = run_json("score", write("a.bcr", f"{K}1. 1\n\n---\n{K}1. 2"))
    assert [row["result"] for row in rows] == ["*", "*"]


@pytest.mark.parametrize(
    ("text", "result"),
    [("1. D e 0-0", "1/2-1/2"), ("-/-", "0-0"), ('[Termination "Forfeit"] 0-0', "0-0")],
)
@pytest.mark.parametrize("target", ["ogn", "bcr"])
def test_in_ogn_0_0_counts_seeds_unless_it_is_called_a_forfeit(text, result, target):
    converted = run("convert", "-", "--to", target, stdin=OGN + text).stdout
    assert run_json("score", "-", stdin=converted)[0]["result"] == result
