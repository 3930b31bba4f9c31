"""PlayStrategy, Aalina, Aualé and score-sheet readers: their files, and files for them."""

import pytest
from helpers import findings, run, run_json, write

import calakit

START = "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S"
ENDGAME = '[Variant "Oware Abapa"]\n[FEN "0-0-0-0-1-1-1-0-0-0-0-2-23-20-S"]\n'
PLAYED_ON = ENDGAME.replace("0-2-23", "1-1-23") + "1. F f"
NINES = ",".join("9" * 9)


def read(text, *options, name="any.txt"):
    assert run_json("validate", write(name, text), *options)["diagnostics"] == []
    games = run_json("replay", name, *options)
    return [(game["ruleset"], " ".join(step["move"] for step in game["steps"])) for game in games]


@pytest.mark.parametrize(
    ("text", "ruleset", "moves"),
    [
        ('[Variant "Oware"]\n1. f1c2 a2d1', "oware-playstrategy", "6 6"),
        ('[Variant "Togyzqumalaq"]\n1. g1d2 { [%clk 0:05:00] } a2h1 1-0', "toguz-kumalak", "7 9"),
        ('[Variant "Togyzkumalak"]\n1. G1D2', "toguz-kumalak", "7"),
        ('[Variant "Bestemshe"]\n1. c1d2 c2b1', "bestemshe", "3 3"),
        ('[Variant "Oware"]\n[P1 "a"]\n[P2 "b"]\n0-1', "oware-playstrategy", ""),
        ('[FEN "4-4-4-4-4-0-5-5-5-5-4-4-0-0-N"]\n1. f B 2. a', "oware", "6 2 1"),
        ('[FEN "4-4-4-4-4-0-5-5-5-5-4-4-0-0-N"]\n1... f 2. B a', "oware", "6 2 1"),
        (f"# A suite\n\n{START} moves FfB\n", "oware", "6 6 2"),
        (f"{START} FfB", "oware", "6 6 2"),
        ("FfBe\n", "oware", "6 6 2 5"),
        ("1. 76+ 98", "toguz-kumalak", "7 9"),
        ("1. 76+(10) 98", "toguz-kumalak", "7 9"),
        ("1. 76 $1 98", "toguz-kumalak", "7 9"),
        ("1. 76\n% note\n98", "toguz-kumalak", "7 9"),
        (f'[FEN "{NINES}/{NINES} 0,0 -,- w 0"]\n1. 76', "toguz-kumalak", "7"),
        (f'[FEN "{NINES}/{NINES} 0 0 S 1"]\n1. 76'.replace("9", "9S"), "toguz-kumalak", "7"),
        ('[Ruleset "oware"]\n1. 64 (0) 64', "oware", "6 6"),
    ],
)
def test_read(text, ruleset, moves):
    assert read(text) == [(ruleset, moves)]
    assert read(run("convert", "any.txt", "--to", "bcr").stdout, name="a.bcr") == [(ruleset, moves)]


@pytest.mark.parametrize(
    ("text", "code", "place"),
    [
        ('[Variant "Oware"]\n1. f1b2 a2d1', "wrong-landing", (2, 4)),
        ('[Variant "Oware"]\n1. f1c1 a2d1', "wrong-landing", (2, 4)),
        ('[Variant "Oware"]\n1. a2d1', "wrong-side", (2, 4)),
        ('[Variant "Oware"]\n1. f1c2 g2d1', "unreadable-move", (2, 9)),
        ('[Variant "Chess"]\n1. e2e4', "unreadable-move", (2, 4)),
        ("1. f1c2 a2d1", "unknown-ruleset", (1, 1)),
        ("1. 76+ 98+", "wrong-capture", (1, 8)),
        (
            '[FEN "0,0,0,0,0,0,0,0,2/1,0,0,0,0,0,0,0,1 80,78 -,- w 0"]\n1. 98',
            "bad-position",
            (1, 1),
        ),
        (f'[FEN "{NINES}/{NINES} 0,0 -,- b 0"]\n1. 98', "bad-position", (1, 1)),
        (f"{START} moves FfB\n{START} moves Ff7", "unreadable-move", (2, 39)),
        (f"{START} moves FF", "wrong-side", (1, 38)),
        ('[FEN "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S"]\n1. F 1. f', "move-number", (2, 6)),
    ],
)
def test_refused_at_its_place(text, code, place):
    assert findings(text, "any.txt")[-1] == (code, *place)


def test_playstrategys_players_are_south_and_north():
    text = '[P1 "Ada"]\n[P2 "Ben"]\n[Variant "Oware"]\n1. f1c2'
    assert '[South "Ada"]\n[North "Ben"]' in run("convert", "-", "--to", "bcr", stdin=text).stdout


def test_a_game_that_plays_on_past_25_is_led_to_its_variant():
    [found] = run_json("validate", write("a.ogn", PLAYED_ON))["diagnostics"]
    assert (found["code"], found["hint"].split()[-2:]) == (
        "game-over",
        ["--ruleset", "oware-play-on"],
    )
    assert read(PLAYED_ON, "--ruleset", "oware-play-on") == [("oware-play-on", "6 6")]


def test_the_ruleset_option_applies_to_a_form_of_the_variant_and_to_no_other_game():
    write("mine.yaml", "name: mine\nextends: oware\nend: {majority: null}")
    write("alone.yaml", run("rules", "show", "mine.yaml").stdout)
    for rules in ("mine.yaml", "alone.yaml"):
        assert read(PLAYED_ON, "--ruleset", rules) == [("mine", "6 6")]
    [row] = run_json("score", "-", "--ruleset", "kalah", stdin=ENDGAME + "1. F")
    assert row["ruleset"] == "oware"


@pytest.mark.parametrize("moves", ["1. F+2 25-20", "1. F+3 26-22", "1. E a 25-23", "1. E a 23-20"])
def test_ogn_to_bcr_and_back_keeps_the_gains_and_the_result(moves):
    text = ENDGAME + moves
    bcr = run("convert", "-", "--to", "bcr", stdin=text).stdout
    back = run("convert", "-", "--to", "ogn", stdin=bcr)
    assert back.stderr == ""
    assert "Seeds" not in back.stdout
    assert back.stdout.split("\n\n")[1].strip() == text.split("\n")[-1]


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("{Club night} 1. 6 6", "a comment before the first move"),
        ("1. 6 (1. 5 1 (1... 2) 2. 1) 1... 6", "a ) inside a side line"),
        ("1. 6 (1. 5 {or :)}) 1... 6", "a ) inside a side line"),
        ("1. 6 ; a } in it\n", "a brace"),
        ('[Time-Control "5"]\n1. 6', "the tag Time-Control"),
        ('1. 6\n[Ruleset "oware"]\n1. 5\n[Ruleset "oware"]', "one game a file"),
        ("1. 6 {fine :)} (1. 5 {so is this}) 1... 6", None),
    ],
)
def test_what_auale_could_not_load_draws_one_warning(text, why):
    result = run("convert", "-", "--to", "ogn", stdin='[Ruleset "oware"]\n' + text)
    assert (result.exit_code, result.stderr.count("lossy-conversion")) == (0, bool(why))
    assert (why or "") in result.stderr
    assert [r.moves for r in calakit.parse_records(result.stdout)][:1] == [
        r.moves for r in calakit.parse_records('[Ruleset "oware"]\n' + text)
    ][:1]
