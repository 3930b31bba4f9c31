"""The .bcr format: what is read, what is refused, and where the report points."""

from pathlib import Path

import pytest
from helpers import GAME, codes, findings, run, run_json, write

import calakit

K = '[Ruleset "kalah"]\n'
ENDGAME = K + '[Position "0,0,0,0,0,1/1,1,2,0,0,0 22/21 0/0 S"]\n'
PASSING = '[Ruleset "dakon"]\n[Position "1,0,0,0,0,0,0/0,0,0,0,0,0,0 48/49 0/0 S"]\n'


def games(text):
    return [" ".join(map(str, record.moves)) for record in calakit.parse_records(text)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (K + "3 4\n" + K + "1 2\n", ["3 4", "1 2"]),
        (K + "\n\n\n3 4\n\n" + K + "\n\n\n1 2\n", ["3 4", "1 2"]),
        (K + K + "1", ["", "1"]),
        (K + "3 * " + K.strip() + " 1 *", ["3", "1"]),
        ("1. +A +B * 1. +G *\n1) +O", ["+A +B", "+G", "+O"]),
        (K + '{first} 1. 1 {not 1-0} 2 {a\n[Event "x"]\nb} 2. 3 ; nor { this\n', ["1 2 3"]),
        (
            "Club night 2026\n" + K + "1\n\nGame 2 (final)\n" + K + "2 *\nAda v Ben [blitz]\n" + K,
            ["1", "2", ""],
        ),
        (K + "1) 1 (2 3) 2 2) 3 (4 (5))", ["1 2 3"]),
        (K + "1.1 1...2 2. 3! 2. ... 4 ?!", ["1 2 3 4"]),
        (K + "1 *\n\ufeff" + K + "2 *\n\x1a", ["1", "2"]),
    ],
)
def test_where_games_begin_and_end(text, expected):
    assert games(text) == expected


def test_who_owns_a_comment():
    first, second = calakit.parse_records(
        "{head}\nTitle\n" + K + "1 * {tail}\nNext; one\n" + K + "2"
    )
    assert first.comments == ("head", "Title", "tail")
    assert second.comments == ("Next", "one")


@pytest.mark.parametrize(
    "text",
    [
        K,
        "25 December 2026\n" + K + "1 *\nB\n" + K,
        K + "1. 3,6 2,1 2. 4",
        K + "1. 3 1. 6 1... 2",
        K + "1. 1 (1. 2 3 (1... 4)) 1... 2",
        K + '[Position "4,4,4,4,4,4/4,4,4,4,4,4 0/0 0/0 N"]\n1... 1 2. 1',
        K + '[Termination "time"]\n[Score "1:0"]\n3 0-1',
        ENDGAME + '[Score " 23 : 25"]\n[Final "0, 0,0,0,0,0 / 0,0,0,0,0,0  23/25 0/0 –"]\n6x0',
        PASSING + "1. 1 -- 2. 2",
        PASSING + "1. 1 1... -- 2. 2 3. 3",
        PASSING + "1. 1,2,3",
        '[Ruleset "tchuka-ruma"]\n1. 3,4,3,4,2,4 1-0',
    ],
)
def test_valid(text):
    assert findings(text) == []


@pytest.mark.parametrize(
    ("text", "code", "place"),
    [
        ("", "empty-file", (1, 1)),
        ("{only a comment}\n\n", "empty-file", (1, 1)),
        ("1. +A".encode("utf-16-le"), "encoding", (1, 1)),
        (K + "1. 1 oops 2", "unreadable-move", (2, 6)),
        (K + "1. 1 2\n2. 3 4q\n\n" + K + "1", "unreadable-move", (3, 6)),
        (K + 'stray\n[Event "x"]\n1', "unreadable-move", (2, 1)),
        ("Two\nlines\n" + K + "1", "unreadable-move", (1, 1)),
        (K + "1 {open\n2 3\n", "unclosed-comment", (2, 3)),
        (K + "1 2 }", "unreadable-move", (2, 5)),
        (K + "[Event Club]\n1", "bad-tag", (2, 1)),
        (K + '[Event "The "big" one"]\n1', "bad-tag", (2, 1)),
        (K + '[Result "win"]\n1', "bad-tag", (2, 1)),
        (K + '[Score "1-0"]\n1', "bad-tag", (2, 1)),
        ('[Ruleset "kalha"]\n1', "unknown-ruleset", (1, 1)),
        (K + '[Position "4,4 0/0 0/0 S"]\n', "bad-position", (2, 1)),
        (K + "1. 1 2. 2", "move-number", (2, 6)),
        (K + "1. 1 1. 2", "move-number", (2, 6)),
        (K + "1. 1 2 2. *", "move-number", (2, 8)),
        (K + "1. 1 2 2.", "move-number", (2, 8)),
        (K + "\t1. 1\xa02x3", "wrong-capture", (2, 7)),
        (K + "1 (2 9) 2", "no-such-move", (2, 6)),
        (K + "(1) 2", "side-line", (2, 1)),
        (K + "1 (2 3", "side-line", (2, 3)),
        (K + "1 ({why}) 2", "side-line", (2, 3)),
        (K + "1 2 )", "side-line", (2, 5)),
        (K + "1 * 2", "game-over", (2, 5)),
        (ENDGAME + "1. 6 2. 1", "game-over", (3, 9)),
        (ENDGAME + "6 1-0", "wrong-result", (3, 3)),
        (ENDGAME + '[Result "*"]\n6', "wrong-result", (3, 1)),
        (ENDGAME + '[Result "1-0"]\n6 0-1', "wrong-result", (4, 3)),
        (ENDGAME + '[Score "25:23"]\n6', "wrong-score", (3, 1)),
        (K + '[Final "4,4,0,5,5,5/4,4,4,4,4,4 1/0 0/0 N"]\n3', "wrong-final", (2, 1)),
        (PASSING + "1 -- --", "no-such-move", (3, 6)),
    ],
)
def test_errors(text, code, place):
    path = write("game.bcr", text)
    saved = path.read_bytes()
    assert findings(text)[0] == (code, *place)
    for command in ("validate", "replay", "score", "fmt"):
        result = run(command, path)
        assert result.exit_code == 1
        assert "game.bcr:{}:{}: error[{}]".format(*place, code) in result.output
    assert path.read_bytes() == saved


@pytest.mark.parametrize(
    ("text", "code"),
    [
        (K + "3 1-0", "unfinished-result"),
        (K + '[RulesDigest "0123456789abcdef"]\n3', "digest-mismatch"),
        (K + "1 (1) 2", "doubtful-side-line"),
        (K + "1. 1 1 (2) 3", "doubtful-side-line"),
        ("+AAGG then +GG\n" + K + "3", "doubtful-title"),
        (K + "1 2\n3 4 q\n\n" + K, "doubtful-title"),
        (K + "1 {oops 2 {fine} 3", "doubtful-comment"),
        (K + '[Scroe "9:9"]\n3', "doubtful-tag"),
        ("+A +B\n\n+G +O", "blank-line"),
    ],
)
def test_warnings(text, code):
    assert codes(text) == [code]
    assert run("validate", "game.bcr").exit_code == 0
    assert run("validate", "--strict", "game.bcr").exit_code == 1


def test_an_error_reads_like_a_compilers():
    write("game.bcr", '[Position "0,0,2BG,0,0,0/0,0,0,0,0,0 0/A 0/0 S"]\n\n1. 3:BGG +A\n')
    result = run("replay", "game.bcr")
    assert result.stderr == (
        "game.bcr:3:4: error[wrong-order]: South's pit 3 holds 2BG, but this move sows BGG\n"
        "  1. 3:BGG +A\n"
        "     ^^^^^\n"
        "  hint: the orders open here are BBG, BGB and GBB\n"
    )
    assert "2BG" in result.stdout


CLEAN = """[Ruleset "banan-cala"]
[South "Zoë"]
[Date "2026.12.25"]
[Result "1/2-1/2"]
[Termination "agreement"]
[Score "0:2"]

1. +AAGG +GGOGAx2 {déjà vu} 2. 3 +B 1/2-1/2
"""
AS_SAVED = {
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "UTF-16": CLEAN.encode("utf-16"),
    "UTF-16, big-endian": ("\ufeff" + CLEAN).encode("utf-16-be"),
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "tabs": CLEAN.replace(" +", "\t+").replace(' "', '\t"'),
    "no-break spaces": CLEAN.replace(" +", "\xa0+").replace(' "', '\xa0"'),
    "blank lines": CLEAN.replace(" +", "\n\n+").replace("]\n", "]\n \n"),
    "indented": CLEAN.replace("\n", "  \n  "),
    "one line": CLEAN.replace("\n", " "),
    "letter case": CLEAN.lower()
    .replace("zoë", "Zoë")
    .replace("banan", "BANAN")
    .replace("x2", "X2"),
    "curly quotes": CLEAN.replace(' "', " “").replace('"]', "”]"),
    "en dashes": CLEAN.replace("-", "–"),
    "1.3": CLEAN.replace(". ", "."),
    "1)": CLEAN.replace(". ", ") "),
    "no numbers": CLEAN.replace("1. ", "").replace("2. ", ""),
    "no final newline": CLEAN.rstrip(),
}


@pytest.mark.parametrize("name", AS_SAVED)
def test_a_record_as_people_save_it(name):
    assert findings(AS_SAVED[name]) == []
    assert run("fmt", "game.bcr").exit_code == 0
    assert Path("game.bcr").read_bytes() == CLEAN.encode()


@pytest.mark.parametrize("date", ["2026-12-25", "25/12/2026", "2026.??.??"])
def test_a_date_is_kept_as_text(date):
    [record] = calakit.parse_records(CLEAN.replace("2026.12.25", date))
    assert (record.tags["Date"], calakit.replay(record).warnings) == (date, ())


def test_a_ruleset_path_is_relative_to_the_record():
    write("rules/five.yaml", "name: five\nextends: kalah\nsetup: {pit: 5}\n")
    for reference in ("../rules/five.yaml", "..\\rules\\five.yaml"):
        [row] = run_json("score", write("games/a.bcr", f'[Ruleset "{reference}"]\n2'))
        assert (row["ruleset"], row["score"]) == ("five", [1, 0])


def test_a_broken_ruleset_is_explained_once_and_fails_each_game():
    write("bad.yaml", "name: bad\nextends: kalah\nsow: {x: 1}\n")
    assert codes('[Ruleset "bad.yaml"]\n1\n' * 2) == ["unknown-key", "bad-ruleset", "bad-ruleset"]


def test_the_ruleset_option_serves_only_games_that_name_none():
    write("game.bcr", "1. 3 *\n\n" + '[Ruleset "oware"]\n1')
    rows = run_json("score", "game.bcr", "--ruleset", "kalah")
    assert [row["ruleset"] for row in rows] == ["kalah", "oware"]


def test_score_as_sets_aside_what_the_record_claims():
    # From the record's Final tag, B2G2A3O and 11B10G10A9O, at -1, 0, 1 and 2 points.
    [row] = run_json("score", GAME, "--as", "banan-cala-king")
    assert (row["ruleset"], row["score"], row["result"]) == ("banan-cala-king", [7, 17], "0-1")
    write("game.bcr", K + '[Result "1-0"]\n1. 3,6 (2x9) 1... 1x7 1-0')
    [row] = run_json("score", "game.bcr", "--as", "oware")
    assert (row["moves"], row["result"]) == (3, "*")
