"""Two-digit notation, OGN and JSON, and converting between them."""

import json
from pathlib import Path

import jsonschema
import pytest
from helpers import GAME, codes, findings, run, run_json, schema, write

import calakit

# Worked from the rules. 7 lands in North's 6, making 10. North's 9 lands in South's 8, making 11.
PLAYOK = '[White "Aida"]\n[Black "Bek"]\n[Result "1-0"]\n\n1. 76(10) 98 1-0 {zero}\n'
TUZDYK = '[Position "1,0,0,0,0,0,0,0,2/2,0,0,0,0,0,0,0,4 0/0 76/77 S"]\n1. 91X(79) 93\n'
# F captures two, which makes 25; South has one seed left over, and North two.
OGN = """[Variant "Oware Abapa"]
[FEN "0-0-0-0-1-1-1-0-0-0-0-2-23-20-S"]
[Result "26-22"]

1. F+3 26-22
"""


@pytest.mark.parametrize(
    ("text", "ruleset", "score", "result"),
    [
        (PLAYOK, "toguz-kumalak", [10, 0], "1-0"),
        (PLAYOK.replace("76(10)", "76\n(10)"), "toguz-kumalak", [10, 0], "1-0"),
        (PLAYOK.replace("1. 76(10) 98 ", ""), "toguz-kumalak", [0, 0], "1-0"),
        (TUZDYK, "toguz-kumalak", [79, 77], "*"),
        (TUZDYK.replace("X(79)", "х"), "toguz-kumalak", [79, 77], "*"),
        ('[Ruleset "bestemshe"]\n1. 21(6)', "bestemshe", [6, 0], "*"),
        ('[Ruleset "hus"]\n1. 18 18', "hus", [0, 0], "*"),
        (OGN, "oware", [26, 22], "1-0"),
        (OGN.replace("26-22", "25-20").replace("+3", "+2"), "oware", [26, 22], "1-0"),
        ("1. D e 2. B f", "oware", [0, 0], "*"),
        ("1. D e 23-25", "oware", [0, 0], "0-1"),
    ],
)
def test_recognised_by_content(text, ruleset, score, result):
    assert findings(text, "any.txt") == []
    [row] = run_json("score", "any.txt")
    assert (row["ruleset"], row["score"], row["result"]) == (ruleset, score, result)


@pytest.mark.parametrize(
    ("text", "code", "place"),
    [
        (PLAYOK.replace("98", "97"), "wrong-landing", (5, 11)),
        (PLAYOK.replace("(10)", "(12)"), "wrong-capture", (5, 4)),
        (PLAYOK.replace("98", "98X"), "wrong-claim-mark", (5, 11)),
        (PLAYOK.replace("98", "9"), "unreadable-move", (5, 11)),
        (PLAYOK.replace("98 1-0", "98 0-1"), "wrong-result", (5, 14)),
        (TUZDYK.replace("X", ""), "wrong-claim-mark", (2, 4)),
        (OGN.replace("+3", "+4"), "wrong-capture", (5, 4)),
        (OGN.replace("F+3", "f"), "wrong-side", (5, 4)),
        (OGN.replace("F+3", "b"), "wrong-side", (5, 4)),
        (OGN.replace("26-22", "27-21"), "wrong-result", (3, 1)),
        (OGN.replace("-20-S", "-S"), "bad-position", (2, 1)),
        (OGN.replace("Oware Abapa", "Ouri"), "unknown-ruleset", (1, 1)),
        ("1. D e 3-2", "wrong-result", (1, 8)),
    ],
)
def test_each_claim_is_checked_at_its_place(text, code, place):
    assert findings(text, "any.txt") == [(code, *place)]


def converted(text, target):
    return run("convert", "-", "--to", target, stdin=text)


def test_playok_to_bcr():
    assert converted(PLAYOK, "bcr").stdout == (
        '[Ruleset "toguz-kumalak"]\n[South "Aida"]\n[North "Bek"]\n[Result "1-0"]\n'
        '[Termination "unrecorded"]\n\n1. 7x10 9 1-0 {zero}\n'
    )


def test_ogn_to_bcr_and_back():
    bcr = converted(OGN.replace("+3", "+3! {done}"), "bcr").stdout
    assert '[Position "0,0,0,0,1,1/1,0,0,0,0,2 0/0 23/20 S"]' in bcr
    assert bcr.endswith('[Result "1-0"]\n[Score "26:22"]\n\n1. 6x2! {done} 1-0\n')
    back = converted(bcr, "ogn").stdout
    assert back.startswith(OGN.split("\n\n")[0])
    assert back.endswith("1. F+3! {done} 26-22\n")


def test_ogn_says_what_it_cannot_hold():
    resigned = converted('[Ruleset "oware"]\n[Termination "resignation"]\n1. 4 (3) 5 1-0', "ogn")
    assert resigned.exit_code == 0
    assert "lossy-conversion" in resigned.stderr
    assert resigned.stdout.endswith('[Result "*"]\n\n1. D (1. C) 1... e\n')
    refused = run("convert", GAME, "--to", "ogn", "-o", "out.ogn")
    assert refused.exit_code == 1
    assert "cannot-convert" in refused.stderr
    assert not Path("out.ogn").exists()


RICH = """[Ruleset "kalah"]
[Event "a \\"b\\" \\\\ ü"]

{before} 1. 1!? {one} {two} ({inside} 1. 2x0 3 (1... 4) {after inner}) {after}
(1. 3,6) 1... 2 ; with a } in it
2. 3 {two
lines} * {closing}
"""


def test_json_holds_everything():
    text = converted(RICH + "\n" + RICH, "json").stdout
    jsonschema.validate(json.loads(text), schema("record"))
    assert calakit.parse_records(text) == calakit.parse_records(RICH) * 2
    for layout in ({"indent": 4, "sort_keys": False}, {"separators": (",", ":")}):
        again = json.dumps(json.loads(text), **layout)
        assert converted(again, "bcr").stdout == RICH + "\n" + RICH


@pytest.mark.parametrize(
    ("text", "code", "line"),
    [
        ('[{"moves": [\n{"move": "+A"},\n{"move": "9"}]}]', "no-such-move", 3),
        ('[{"moves": [{"move": "+A"}],\n"tags": {"Score": "1:1"}}]', "wrong-score", 2),
        ('[{"moves": []},\n{"moves": [}]', "bad-json", 2),
        ('[{"moves": []}', "bad-json", 1),
        ('[{"moves": [], "moves": []}]', "bad-json", 1),
        ('[{"moves": [{"move": 3}]}]', "bad-json", 1),
        ('[{"moves": [], "tags": {"A": "x\\ny"}}]', "bad-tag", 1),
        ("[]", "empty-file", 1),
        ('[{"moves": ' + "[" * 100_000, "limit", 1),
    ],
    ids=lambda value: str(value)[:40],
)
def test_bad_json(text, code, line):
    assert [found[:2] for found in findings(text, "a.json")] == [(code, line)]


def test_a_json_archive_streams_past_the_reading_window():
    write("a.json", json.dumps([{"moves": [{"move": "+A"}], "comments": ["x" * 500]}] * 500))
    assert run_json("validate", "a.json")["games"] == 500


def test_convert_overwrites_only_on_request_and_keeps_paths_working():
    write("in/five.yaml", "name: five\nextends: kalah\n")
    write("in/a.bcr", '[Ruleset "five.yaml"]\n3')
    out = write("out/a.bcr", "precious")
    assert run("convert", "in/a.bcr", "--to", "bcr", "-o", out).exit_code == 2
    assert out.read_text() == "precious"
    assert run("convert", "in/a.bcr", "--to", "bcr", "-o", out, "--force").exit_code == 0
    assert '[Ruleset "../in/five.yaml"]' in out.read_text()


def test_fmt_loses_nothing_and_is_stable():
    path = write("a.bcr", RICH.replace("1... ", "").replace(") {", ")\n\n   {"))
    path.chmod(0o640)
    assert run("fmt", "--check", path).exit_code == 1
    assert run("fmt", path).exit_code == 0
    assert (path.read_text(encoding="utf-8"), path.stat().st_mode & 0o777) == (RICH, 0o640)
    assert run("fmt", "--check", path).exit_code == 0
    assert run("fmt", "-", stdin=RICH.replace("\n", "\r\n")).stdout == RICH


def test_fmt_keeps_a_comment_with_its_untagged_game():
    text = run("fmt", "-", stdin="1. +A * 1. {mine} +B *").stdout
    assert [record.comments for record in calakit.parse_records(text)] == [(), ("mine",)]


def test_renumber_mends_numbers_and_nothing_else():
    path = write("a.bcr", '[Ruleset "kalah"]\n1. 3 2. 6 5. 2')
    assert run("fmt", path).exit_code == 1
    assert run("fmt", "--renumber", path).exit_code == 0
    assert path.read_text().endswith("\n\n1. 3,6 2 *\n")
    assert run("fmt", "--renumber", write("b.bcr", '[Ruleset "kalah"]\n1. 3 6.')).exit_code == 1


def test_fmt_leaves_other_programs_files_alone():
    path = write("a.ogn", OGN)
    assert "cannot-convert" in run("fmt", path).stdout
    assert path.read_text() == OGN
    assert codes(OGN, "a.ogn") == []


def test_fmt_keeps_the_letters_of_a_record_that_names_its_ruleset():
    path = write("a.bcr", '[ruleset "Oware"] [Result "25-23"] D e! (f) A')
    assert run("fmt", path).exit_code == 0
    assert path.read_text().endswith("\n\n1. D e! (1... f) 2. A 1-0\n")
    assert '[Seeds "25:23"]' in path.read_text()
    assert run("fmt", "--check", path).exit_code == 0


def test_stats_follows_an_opening_in_owares_letters():
    shown = run("stats", "-", "--opening", "D", stdin='[Ruleset "oware"] 4 5').stdout
    assert '--opening "D e"' in shown
