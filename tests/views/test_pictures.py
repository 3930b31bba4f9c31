"""`diagram`, and the worked pictures of rules."""

import re
from pathlib import Path
from xml.etree.ElementTree import fromstring

import pytest
from helpers import FIRST_GAMES, GAME, game, run, write

from calakit.studies.illustrations import illustrations
from calakit.views.picture.move_frames import board_after

TRAP = "</svg><img src=x onerror=alert(1)>&"


def drawn(*arguments):
    result = run("diagram", *arguments)
    assert result.exit_code == 0, result.stderr
    return fromstring(result.stdout)


def shapes_in(picture, cell):
    group = picture.find(f"{{*}}g[@data-cell='{cell}']")
    return [use.get("{http://www.w3.org/1999/xlink}href") for use in group.findall(".//{*}use")]


def captions(picture):
    return [text.text for text in picture.findall("{*}text")]


def test_it_draws_the_board_after_a_move_with_what_that_did():
    picture = drawn(GAME, "--move", 2)
    assert [shapes_in(picture, cell) for cell in (0, 1, 8)] == [
        ["#piece-apple"],
        [],
        ["#piece-orange"],
    ]
    assert captions(picture) == ["South · 0 points · to move", "North · 2 points"]
    touched = [g.get("data-cell") for g in picture.findall("{*}g") if "touched" in g.get("class")]
    assert touched == ["1", "10", "15"]  # South's pit 2, North's pit 5 and North's pile
    assert "North's pile: 2 apples" in picture.get("aria-label")


def test_move_0_is_the_start_and_the_default_is_the_end():
    assert drawn(GAME, "--move", 0).get("aria-label") == drawn("banan-cala").get("aria-label")
    assert captions(drawn(GAME)) == ["South · 6 points", "North · 18 points"]


@pytest.mark.parametrize("rules", [["kalah"], ["--ruleset", "kalah"]])
def test_it_draws_a_position(rules):
    picture = drawn(*rules, "--position", "1,0,0,0,0,2/0,0,0,0,9,0 13/23 0/0 N")
    assert [len(shapes_in(picture, cell)) for cell in (0, 1, 5, 10)] == [1, 0, 2, 9]
    assert captions(picture) == ["South · 13 points", "North · 23 points · to move"]


def test_a_diagram_needs_nothing_else_and_names_stay_text():
    write("a.bcr", f'[Ruleset "kalah"]\n[South "{TRAP[:14]}"]\n1')
    assert run("diagram", "a.bcr", "-o", "a.svg").stdout == "Wrote a.svg\n"
    text = Path("a.svg").read_text("utf-8")
    assert "var(" not in text
    assert set(re.findall(r'href="(.)', text)) == {"#"}
    assert captions(fromstring(text))[0].startswith(f"South ({TRAP[:14]})")


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        ([], 2, "name a record, a ruleset or a --position"),
        ([GAME, "--move", 17], 2, "there is no move 17: the game has 16 moves"),
        ([GAME, "--game", 2], 2, "there is no game 2"),
        ([GAME, "--position", "0"], 2, "--position goes with a ruleset"),
        (["kalah", "--move", 1], 2, "are for a record"),
        (["kalah", "--position", "1,2"], 1, "bad-position"),
        (["kalah", "-o", "a.png"], 2, "a diagram is SVG"),
        (["kalha"], 2, "did you mean 'kalah'"),
        (["bad.bcr"], 1, "empty-pit"),
        (["bad.bcr", "-o", "bad.bcr", "--force"], 2, "would be lost"),
    ],
)
def test_what_cannot_be_drawn_is_refused(arguments, status, words):
    write("bad.bcr", '[Ruleset "kalah"] 3 3')
    result = run("diagram", *arguments)
    assert result.exit_code == status
    assert words in result.stderr
    assert result.stdout == ""


@pytest.mark.parametrize("name", ["banan-cala", "kalah", "toguz-kumalak", "hus"])
def test_each_illustration_shows_its_own_rule_and_loses_no_piece(name):
    engine = game(name)._engine
    found = illustrations(engine)
    assert {rule.path for rule in engine.outline.rules} | {"sow"} <= found.keys()
    for about, (before, _, events) in found.items():
        assert board_after(engine, before, events).pieces == before.pieces
        assert about.startswith(("sow", "enter", "moves.")) or events[-1].rule.path == about


@pytest.mark.sweep
@pytest.mark.parametrize("name", FIRST_GAMES)
def test_the_best_known_games_have_every_picture(name):
    result = run("rules", "explain", name, "--html", "a.html")
    assert (result.exit_code, result.stderr) == (0, "")
