"""Tags go to the game that the layout gives them to, and a doubt about that draws a warning."""

from pathlib import Path

import pytest
from helpers import codes, findings, run

import calakit

K = '[Ruleset "kalah"]\n'
ON_TIME = '[Result "1-0"]\n[Termination "time"]\n'
FORFEIT = '[Result "1-0"]\n[Termination "forfeit"]\n[South "A"]\n'


def tag_names(text):
    return [" ".join(record.tags) for record in calakit.parse_records(text)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (f"{K}1. 1 2\n{ON_TIME}\n{K}1. 2", ["Ruleset Result Termination", "Ruleset"]),
        (f"{K}1. 1 2\n{ON_TIME}\n{K}1. 2\n{ON_TIME}\n", ["Ruleset Result Termination"] * 2),
        (f"{K}1. 1 2 1-0\n{ON_TIME}\n{K}{ON_TIME}1. 2", ["Ruleset Result Termination"] * 2),
        (f'{K}1. 1\n[Annotator "x"]\n\n{K}1. 2', ["Ruleset Annotator", "Ruleset"]),
        (
            FORFEIT + '\n[Event "Final"]\n[South "B"]\n1. +A *',
            ["Result Termination South", "Event South"],
        ),
        (
            f'{FORFEIT}\n[Event "x"]\n{FORFEIT}\n{K}[Event "y"]\n1. 1',
            ["Result Termination South", "Event Result Termination South", "Ruleset Event"],
        ),
    ],
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\n\n"])
def test_blank_lines_show_whose_tags_they_are(text, expected, line_end):
    text = text.replace("\n", line_end)
    assert tag_names(text) == expected
    assert findings(text) == []


def test_tags_under_the_last_game_of_a_file_are_its_own():
    text = f'{K}1. 1 2\n{ON_TIME}{{flag}}\n[Annotator "x"]'
    expected = f'{K}{ON_TIME}[Annotator "x"]\n\n1. 1 2 {{flag}} 1-0\n'
    assert run("fmt", "-", stdin=text).stdout == expected


def test_a_tag_under_the_moves_is_checked_at_its_own_place():
    assert findings(f'{K}1. 1\n[Score "9:9"]\n\n{K}1. 2') == [("wrong-score", 3, 1)]


@pytest.mark.parametrize(
    ("text", "line"),
    [
        (f"{K}1. 1 2\n\n{ON_TIME}\n{K}1. 2", 4),
        (f"{K}1. 1 2\n\n{ON_TIME}", 4),
        (f"{K}1. 1 2\n{ON_TIME}{K}1. 2", 3),
        (f"{K}1. 1 2\n{ON_TIME}{K}1. 2".replace("\n", "\n\n"), 5),
        (f"1. +A\n{ON_TIME}{K}1. 2", 2),
        (f"{K}1. 1 2\n{ON_TIME}\n1. +A", 3),
        (f'{K}[Result "*"]\n1. 1 2\n{ON_TIME}\n{K}1. 2', 4),
        (f'{K}1. 1 2\n[South "A"]\n\n{K}1. 2', 3),
        (f'{K}1. 1 2\n[South "A"]', 3),
        (f'{K}1. 1 2\n[Event "x"]\n\n[Site "y"]\n{K}1. 2', 3),
        (f"{FORFEIT}\n{K}1. 2", 1),
        (f'{K}1. 1 *\n\n[South "A"]\n[Result "+/-"]\n\n{K}1. 2', 4),
    ],
)
def test_a_doubt_is_reported_and_fmt_does_not_hide_it(text, line):
    assert findings(text) == [("blank-line", line, 1)]
    assert run("fmt", "game.bcr").exit_code == 1
    assert Path("game.bcr").read_text() == text


@pytest.mark.parametrize(
    "games",
    [
        [f"{K}1. 1\n", f"{ON_TIME}{K}1. 2 1-0\n"],
        [f"{K}1. 1\n", f"{ON_TIME}{K}\n1. 2 1-0\n"],
        [f"{ON_TIME}{K}1. 1\n"] * 2,
        [f"{K}1. 1\n", f"{K}{FORFEIT}", f"{K}1. 2\n"],
        [f"{K}1. 1\n", K + FORFEIT],
        [f'{K}[Event "x"]\n\n[South "A"]\n\n1. 1\n'] * 2,
        [f'{K}{ON_TIME}\n[Annotator "x"]\n1. 1\n'] * 2,
        ["1. +A *\n", '[Result "*"]\n\n1. +B\n'],
    ],
)
@pytest.mark.parametrize("between", ["", "\n"])
@pytest.mark.parametrize("line_end", ["\n", "\n\n"])
def test_games_keep_their_tags_however_the_file_is_spaced(games, between, line_end):
    text = between.join(games).replace("\n", line_end)
    assert tag_names(text) == [tag_names(game)[0] for game in games]
    assert codes(text) == []


def test_a_blank_line_above_a_result_tag_leaves_no_doubt():
    assert findings(f"{K}1. 1 2\n\n{ON_TIME}{K}1. 2") == []


@pytest.mark.parametrize("title", ["End", "END", "The end"])
@pytest.mark.parametrize("above", ["", f"{K}1. 1 2\n", f"{K}1. 1 2 *\n\n"])
def test_the_word_end_above_the_tags_is_a_title(above, title):
    text = f"{above}{title}\n{K}1. 2"
    assert calakit.parse_records(text)[-1].comments == (title,)
    assert findings(text) == []


def test_a_lone_end_under_an_open_game_may_be_its_last_move():
    assert findings(f"{K}1. 1 2\nend\n{K}1. 2") == [("doubtful-title", 3, 1)]
