"""Text that could be read as another game than was meant draws a warning, or an error."""

from pathlib import Path

import pytest
from helpers import codes, findings, run, run_json, write

import calakit
from calakit.records import bulk_validator

OW = '[Ruleset "oware"]\n'
NORTH_FIRST = "4-4-4-4-4-0-5-5-5-5-4-4-0-0-N"


@pytest.mark.parametrize(
    ("text", "code", "place"),
    [
        ("1. 76 98; 2. 66 87", "doubtful-comment", (1, 9)),
        (OW + "1. 4 4; 2. 1 1", "doubtful-comment", (2, 7)),
        (OW + "4;4\n", "doubtful-comment", (2, 2)),
        (OW + "1. 4 4 *; 1. 3 3 *", "doubtful-comment", (2, 9)),
        (OW + "1. 4 4\n% 2. 1 1 3. 2 2 oops\n", "doubtful-comment", (3, 1)),
        ("1. D e; 2. B f", "doubtful-comment", (1, 7)),
        ('[Ruleset "oware"]; [South "Ada"]\n1. 4', "doubtful-comment", (1, 18)),
        (OW + "4 4\n1 l\n\n" + OW + "3 3", "doubtful-title", (3, 1)),
        (OW + "4 4\nl 1\n" + OW + "3 3", "doubtful-title", (3, 1)),
        (OW + "4 4\nl\n\n" + OW + "3 3", "doubtful-title", (3, 1)),
        (OW + "4 4\n\n1 l\n" + OW + "3 3", "doubtful-title", (4, 1)),
        ('+AAGG +GGOGA\n4 AGA\n\n[Event "2"]\n+B', "doubtful-title", (2, 1)),
        (OW + "4 4 1 1\n\n3 3 2 2", "blank-line", (3, 1)),
        (OW + "1\t4\t4\n2\t3\t3", "row-numbers", (2, 1)),
        (OW + "1,4,4\n2,3,3\n*", "row-numbers", (2, 1)),
        (OW + "1 4 4\n2 3", "row-numbers", (2, 1)),
        (OW + "1\t4\t4", "row-numbers", (2, 1)),
        (OW + f'[FEN "{NORTH_FIRST}"]\n1. 4', "doubtful-tag", (2, 1)),
        (OW + '[Variant "Kalah"]\n1. 4', "doubtful-tag", (2, 1)),
        ('[Variant "Kalah"]\n1. +AAGG', "doubtful-tag", (1, 1)),
        ('[Game "Oware"]\n1. +AAGG', "doubtful-tag", (1, 1)),
        ('[Variant "Eson Xorgol"]\n1. 76 98', "doubtful-tag", (1, 1)),
    ],
)
def test_the_doubt_is_reported_and_fmt_does_not_hide_it(text, code, place):
    assert findings(text) == [(code, *place)]
    run("fmt", "game.bcr")
    assert codes(Path("game.bcr").read_bytes()) == [code]


@pytest.mark.parametrize(
    "text",
    [
        OW + "1. 4 4 ; a remark\n2. 1 1 ; 3 was better",
        OW + "1. 4 4 ; 2. 3 was better\n; 2026\n; 3 or 4",
        OW + '; [South "Ada"]\n1. 4',
        OW + "4 4 1 1\n\n*",
        OW + "4 4\n\n{the rest is lost}",
        OW + "1\n2\n3\n",
        OW + "1 4 4 2 3 3",
        '[Ruleset "v.yaml"]\n' + "1 1 " + "2 2 1 1 " * 5 + "\n2 2",
        OW + "4 4\n\nGame 2\n" + OW + "3",
        OW + "4 4 *\nGame 2\n\n" + OW + "3",
        OW + '[Variant "Oware Abapa"]\n[FEN "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S"]\n4',
        OW + '[Variant "Club rules"]\n[Game "7"]\n4',
        '[Variant "Standard"]\n1. 76 98',
    ],
)
def test_what_is_plain_stays_quiet(text):
    write("v.yaml", "name: v\nboard: {pits: 2}\nsetup: {pit: 40}")
    assert findings(text) == []


@pytest.mark.parametrize("between", [", ", ",\n", ",,,\n", "\n,,,\n"])
def test_commas_between_tags_do_not_part_games(between):
    tags = '[Ruleset "kalah"]', '[South "Ada"]', '[North "Bo"]'
    typed, clean = (each.join([*tags, "1. 3,6 2 *"]) for each in (between, "\n"))
    assert run("fmt", "-", stdin=typed).stdout == run("fmt", "-", stdin=clean).stdout != ""


def test_both_rows_of_a_semicolon_table_are_reported():
    assert codes(OW + "4;4\n1;1") == ["doubtful-comment"] * 2


def test_a_second_start_is_reported():
    position = '[Position "4,4,4,4,4,4/4,4,4,4,4,4 0/0 0/0 S"]\n'
    assert findings(f'{position}[FEN "{NORTH_FIRST}"]\n1... f', "a.ogn") == [("doubtful-tag", 1, 1)]


@pytest.mark.parametrize(
    ("text", "ruleset", "moves"),
    [
        ('[Variant "Bestemshe"]\n1. 32(6) 32(6)', "bestemshe", 2),
        ('[Variant "Oware"]\n1. 64 64', "oware", 2),
        ('[Variant "Oware"]\n1. 6 6', "oware", 2),
        ('[variant "Kalah"]\n1. 3,6 2', "kalah", 3),
        ('[Variant "Togyzkumalak"]\n*', "toguz-kumalak", 0),
    ],
)
def test_a_variant_tag_picks_the_game(text, ruleset, moves):
    assert findings(text) == []
    [row] = run_json("score", "game.bcr")
    assert (row["ruleset"], row["moves"]) == (ruleset, moves)


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("1. 4 4 0,5-0,5", "1. 4 4 1/2-1/2"),
        ("1. 4,4,0,5 - 0,5", "1. 4 4 1/2-1/2"),
        ("1. 4 4 0.5-0.5", "1. 4 4 1/2-1/2"),
        ("1. 4 4 1 - 0", "1. 4 4 1-0"),
        ("1. 4 4 0 – 1", "1. 4 4 0-1"),
        ("1. 4 4 1/2 - 1/2", "1. 4 4 1/2-1/2"),
        ('[Result "0,5-0,5"] 1. 4 4', '[Result "1/2-1/2"] 1. 4 4'),
        ('[Result "0.5 - 0.5"] 1. 4 4 ½-½', '[Result "1/2-1/2"] 1. 4 4'),
        ('[Result "?"] 1. 4 4', '[Result "*"] 1. 4 4'),
        ("1. ４ ４", "1. 4 4"),
        ('[Score "０：０"] １．４，４ｘ０ １－０', '[Score "0:0"] 1. 4 4x0 1-0'),
        ("1. 4х0 4 Х0", "1. 4x0 4x0"),
        ("1. 4 $1 4$6 2. 1 $14 1 $4", "1. 4! 4?! 2. 1 {$14} 1??"),
        ("1. 4\n% note\n4", "1. 4 {note} 4"),
    ],
)
def test_as_people_type_it(typed, clean):
    head = OW + '[Termination "agreement"]\n'
    assert findings(head + typed) == []
    assert run("fmt", "-", stdin=head + typed).stdout == run("fmt", "-", stdin=head + clean).stdout


def test_a_long_dash_between_moves_is_still_a_pass():
    start = '[Ruleset "dakon"]\n[Position "1,0,0,0,0,0,0/0,0,0,0,0,0,0 48/49 0/0 S"]\n'
    assert [str(m) for m in calakit.parse_records(start + "1 – 2")[0].moves] == ["1", "--", "2"]


def test_a_title_keeps_its_own_characters():
    assert calakit.parse_records("第１回 Ada 1 - 0 Ben\n" + OW)[0].comments == (
        "第１回 Ada 1 - 0 Ben",
    )


def test_a_cyrillic_x_marks_a_capture():
    assert codes("1. +AAGG +GGOGAх2") + codes("1. +AAGG +GGOGAх3") == ["wrong-capture"]


@pytest.mark.parametrize(
    ("text", "hint"),
    [
        ("1. +ААGG", "this А is Cyrillic (U+0410): type the Latin A"),
        ('[Variant "Oware Abapa"]\n1. D е 2. B f', "this е is Cyrillic"),
        ('[Position "А,0,0,0,0,0/0,0,0,0,0,G 0/0 0/0 S"]', "this А is Cyrillic"),
        ("1. AG", "an entry starts with +, so write '+AG'"),
        ("1. +2AG", "'+AAG'"),
        ("1. +A +G 2. 1:2A", "'1:AA'"),
        (OW + "1. 4+", "a capture is x and the number of pieces, like '4x2'"),
        (OW + "1. 4+3", "like '4x3'"),
    ],
)
def test_the_hint_names_the_real_cause(text, hint):
    [found] = run_json("validate", write("a.bcr", text))["diagnostics"]
    assert hint in found["hint"]


@pytest.mark.parametrize(
    "text",
    [
        '[Event "x"]\n[Variant "Oware Abapa"]\n1. A',
        '[Event "x"]\n[Variant "Bestemshe"]\n1. 32(6)',
        '[P1 "a"] [P2 "b"]\n[Variant "Oware"]\n1. f1c2',
    ],
)
@pytest.mark.parametrize("seconds_before_bulk", [0, 60])
def test_a_variant_tag_that_overrules_the_given_ruleset_says_so(
    monkeypatch, text, seconds_before_bulk
):
    monkeypatch.setattr(bulk_validator, "WORTH_COMPILING", seconds_before_bulk)
    [found] = run_json("validate", "-", "--ruleset", "kalah", stdin=text)["diagnostics"]
    assert (found["code"], found["line"]) == ("doubtful-tag", 2)
    assert "overrules the ruleset 'kalah'" in found["message"]
    [warning] = calakit.replay(calakit.parse_records(text, ruleset="kalah")[0]).warnings
    assert warning.message == found["message"]


@pytest.mark.parametrize("given", ["oware", "oware-play-on"])
def test_a_given_ruleset_that_is_used_draws_no_warning(given):
    text = '[Variant "Oware Abapa"]\n1. A'
    assert run_json("validate", "-", "--ruleset", given, stdin=text)["diagnostics"] == []


@pytest.mark.parametrize(
    ("text", "excess"),
    [
        ('[Position "0,0,0,0,0,0/0,0,0,0,0,0 8B6G6A6O/6B6G6A6O 0/0 S"] +B', "14 bananas"),
        ('[Position "0,0,0,0,0,0/0,0,0,0,0,0 B/G 0/13O S"] +B', "13 oranges"),
        ('[Position "4,4,4,4,4,4/4,4,4,4,4,4 0/0 1/0 S"] [Ruleset "oware"] 1', "49 seeds"),
        ('[FEN "4-4-4-4-4-4-4-4-4-4-4-44-0-0-S"] 1. A', "88 seeds"),
        ("4-4-4-4-4-4-4-4-4-4-4-4-2-0-S moves Aa", "50 seeds"),
    ],
)
@pytest.mark.parametrize("seconds_before_bulk", [0, 60])
def test_a_start_with_more_pieces_than_its_game(monkeypatch, text, excess, seconds_before_bulk):
    monkeypatch.setattr(bulk_validator, "WORTH_COMPILING", seconds_before_bulk)
    as_json = run("convert", "-", "--to", "json", stdin=text).stdout
    for each in (text, as_json):
        [found] = run_json("validate", "-", stdin=each)["diagnostics"]
        assert found["code"] == "doubtful-position"
        assert excess in found["message"]


def test_a_puzzle_may_have_fewer_pieces_and_an_example_any_number():
    assert codes(OW + '[Position "1,0,0,0,0,1/1,0,0,0,0,0 0/0 0/0 S"] 1') == []
    example = '{position: "99,0,0,0,0,0/1,0,0,0,0,0 0/0 0/0 S", moves: "1"}'
    assert codes(f"name: v\nextends: kalah\nexamples: [{example}]", "v.yaml") == []


@pytest.mark.parametrize("ending", [" 1:0", " ½", "\n0:1", "\n25:23"])
def test_a_result_as_a_score_sheet_has_it_gets_a_hint_about_results(ending):
    text = f'[Ruleset "kalah"]\n1. 3,4 2{ending}\n\n[Ruleset "kalah"]\n*'
    assert "hint: a result is 1-0" in run("validate", "-", stdin=text).stdout
