"""`rules new`, `explain` and `diff`, `simulate` and the bots."""

import os
import re
import signal
import subprocess
from collections import Counter
from pathlib import Path
from random import Random

import pytest
from support import COMMAND, HOUSE, game, heed_signals, run, run_json, spawn, write

import calakit
from calakit.analysis.bots import BOTS
from calakit.analysis.simulation import Plan, Report
from calakit.rules import models, rule_models


def test_new_writes_a_valid_start_and_never_overwrites():
    assert run("rules", "new", "mine", "--from", "kalah").exit_code == 0
    text = Path("mine.yaml").read_text()
    assert Path(re.match(r"# yaml-language-server: \$schema=(.*)", text)[1]).is_file()
    assert calakit.load_ruleset("mine.yaml").digest == calakit.load_ruleset("kalah").digest
    assert run("rules", "new", "mine", "--from", "oware").exit_code == 2
    assert Path("mine.yaml").read_text() == text


@pytest.mark.parametrize("parent", ["banan-cala", "kalah", "oware"])
def test_every_suggestion_in_a_new_file_can_be_switched_on(parent):
    run("rules", "new", "no", "--from", parent)
    head, *sections = Path("no.yaml").read_text().split("\n\n")
    assert len(sections) > 8
    for section in sections:
        write("try.yaml", head + "\n" + re.sub("(?m)^# ", "", section))
        assert run("validate", "try.yaml").exit_code == 0, section


BASE = """name: base
board: {pits: 4, stores: right}
pieces: {a: {symbol: A}, b: {symbol: B}}
setup: {pit: {a: 1, b: 1}}
moves: {m: {when: {here: 9}, then: forbid}}
drop: {d: {when: {here: 7}, take: [here]}}
landing:
  l: {when: {here: 5}, take: [here]}
  r: {when: {here: 6}, take: [here], then: relay}
  c: {when: {in: opponent-pits, here: 3}, then: claim}
end: {e: {when: {board: 1}, take: [board]}}
score: {sets: {s: {of: {a: 2}, value: 1}}}
"""
FOUR = "name: base\nextends: hus\n"
COUNTED = [
    p for p in rule_models.PLACES if p not in ("here", "hand", "behind") and "inner" not in p
]
CHANGES = [
    *(f"board: {{{x}}}" for x in ("pits: 5", "stores: left")),
    *(f"pieces: {{b: {{{x}}}}}" for x in ("symbol: C", "value: 2")),
    *(f"setup: {{{x}}}" for x in ("pit: {a: 2}", "store: {a: 1}", "pile: {a: 1}", "swap: true")),
    *(f"setup: {{{x}: {{pile: {{a: 1}}}}}}" for x in ("south", "north")),
    *(f"enter: {{max: {x}}}" for x in (1, 2)),
    *(f"sow: {{direction: {x}}}" for x in ("clockwise", "chosen")),
    *(f"sow: {{stores: {x}}}" for x in ("own", "opponent", "both")),
    *(f"sow: {{origin: {x}}}" for x in ("first", "skipped")),
    "sow: {order: chosen}\nlanding: {r: null}",
    "landing: {r: null}",
    "moves: {m: {then: avoid}}",
    "drop: {d: {when: {hand: 1+}}}",
    *(
        f"landing: {{l: {{when: {{{x}: 2}}}}}}"
        for x in (*COUNTED, "here", "number", "lap", "sown", "captured")
    ),
    *(
        f"landing: {{l: {{when: {{{x}}}}}}}"
        for x in (
            "in: own-pits",
            "from: here",
            "piece: a",
            "unclaimed: [twin]",
            "after: {board: 2}",
        )
    ),
    *(
        f"landing: {{l: {{{x}}}}}"
        for x in (
            "take: [next]",
            "chain: backward",
            "to: opponent",
            "to: owner",
            "to: {a: opponent}",
            "into: store",
        )
    ),
    *(f"landing: {{l: {{then: {x}}}}}" for x in ("move-again", "win", "lose")),
    *(
        f"landing: {{r: {{{x}}}}}"
        for x in ("restart: own-pits", "direction: clockwise", "before: l")
    ),
    *(
        f"end: {{e: {{{x}}}}}"
        for x in ("when: {stuck: true}", "when: {repeats: 2}", "then: pass", "then: win")
    ),
    *(
        f"score: {{{x}}}"
        for x in (
            "count: [pile]",
            "winner: lowest",
            "sets: {s: {value: 2}}",
            "sets: {s: {of: {b: 1}}}",
        )
    ),
]
FOUR_ROW_CHANGES = [
    f"landing: {{capture: {{when: {{{x}: 2}}}}}}" for x in ("behind", "own-inner", "opponent-inner")
]


@pytest.mark.parametrize(
    ("base", "changes"), [(BASE, CHANGES), (FOUR, FOUR_ROW_CHANGES)], ids=["2", "4"]
)
def test_every_key_that_changes_play_changes_the_explanation_and_the_diff(base, changes):
    write("base.yaml", base)
    texts = {}
    for change in ["", *changes]:
        write("v.yaml", f"name: v\nextends: base.yaml\n{change}")
        result = run("rules", "explain", "v.yaml")
        assert result.exit_code == 0, result.output
        assert texts.setdefault(result.stdout, change) == change
        found = run_json("rules", "diff", "base.yaml", "v.yaml", "--games", 1)["differences"]
        assert bool(found) == bool(change)


def test_those_changes_cover_every_key():
    shapes = [models.Board, models.Piece, models.Setup, models.Enter, models.Sow, models.Score]
    shapes += [models.PieceSet, rule_models.Condition, rule_models.LandingRule]
    keys = {field.alias for shape in shapes for field in shape.model_fields.values()}
    tried = set(re.findall(r"([\w-]+):", " ".join(CHANGES + FOUR_ROW_CHANGES)))
    assert keys - tried == {"about", "rows"}  # rows differ between the two bases


def test_a_designers_words_stay_text_in_markdown():
    write("v.yaml", 'name: "<b>*x*</b>"\nextends: kalah\nabout: {summary: "[a](b)\\n# c"}')
    text = run("rules", "explain", "v.yaml").stdout
    assert text.startswith("# &lt;b&gt;\\*x\\*&lt;/b&gt;\n\n\\[a\\](b) \\# c\n")


@pytest.mark.parametrize(
    ("first", "second", "key", "kind", "longest"),
    [
        ("banan-cala", "banan-cala-king", "pieces.orange.value", "score", 2),
        ("banan-cala", "banan-cala-quiet-entry", "landing.capture.when.from", "position", 2),
        ("kalah", "kalah-pie", "setup.swap", "legality", 2),
        ("oware", "ouril", "moves.single", "legality", 3),
        ("banan-cala", HOUSE / "cherry.yaml", "setup.store.cherry", "position", 0),
    ],
)
def test_diff_finds_a_short_game_and_saves_it(first, second, key, kind, longest):
    found = run_json("rules", "diff", first, second, "-o", "game.bcr")
    assert key in [difference["key"] for difference in found["differences"]]
    assert found["witness"]["kind"] == kind
    assert len(found["witness"]["moves"]) <= longest
    assert run("validate", "--strict", "game.bcr").exit_code == 0
    a, b = (run_json("score", "game.bcr", "--as", rules) for rules in (first, second))
    assert [(r["position"], r["score"]) for r in a] != [(r["position"], r["score"]) for r in b]


def test_diff_says_how_far_it_looked_when_a_mirror_image_plays_the_same():
    result = run("rules", "diff", "dakon", "congkak", "--games", 5, "-o", "game.bcr")
    assert "found in 5 random games" in result.stdout
    assert not Path("game.bcr").exists()


def test_simulate_is_the_same_for_any_jobs_and_its_records_agree_with_it():
    arguments = ["simulate", "kalah", HOUSE / "fruit-salad.yaml", "--games", 45, "--format", "json"]
    one, two = (spawn(*arguments, "--jobs", n, "-o", f"{n}.bcr") for n in (1, 2))
    assert one.stdout == two.stdout
    assert Path("1.bcr").read_text() == Path("2.bcr").read_text()
    reports = run_json(*arguments[:-2], "--jobs", 1)
    results = Counter((row["ruleset"], row["result"]) for row in run_json("score", "1.bcr"))
    for report in reports:
        counted = [results[report["ruleset"], result] for result in ("1-0", "0-1", "1/2-1/2")]
        assert [report["south_wins"], report["north_wins"], report["draws"]] == counted
    assert reports[0]["rules"]["end.out"] == 45
    assert reports != run_json(*arguments[:-2], "--jobs", 1, "--seed", 2)


def test_simulate_flags_the_move_cap_and_idle_rules():
    write("v.yaml", "name: v\nextends: banan-cala\nmoves: {huge: {when: {here: 49+}, then: avoid}}")
    text = run("simulate", "v.yaml", "--games", 4, "--max-moves", 5, "--jobs", 1).stdout
    assert "WARNING: 4 of 4 games of v hit the move cap of 5" in text.split("games  ")[0]
    assert "NEVER FIRED: moves.huge" in text


def test_wilsons_interval():
    # Newcombe, "Two-sided confidence intervals for the single proportion", 1998: 81 of 263.
    report = Report(Plan(calakit.load_ruleset("kalah"), ("random", "random"), 263, 1, 500))
    report.results.update({"1-0": 81, "0-1": 182})
    assert report.interval("1-0") == pytest.approx((0.2553, 0.3662), abs=5e-5)


@pytest.mark.parametrize("bot", ["greedy", "search"])
def test_a_bot_takes_a_large_capture(bot):
    position = game("kalah").position("1,0,2,0,0,1/1,1,1,1,9,1 15/15 0/0 S")
    move = BOTS[bot](position._engine, position._state, Random(1))
    assert move.pit == 1 or position.play(move).to_move == "South"


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["simulate", "kalah", "--games", "9999999"], b"South wins"),
        (["solve", "kalah"], b"at least"),
    ],
    ids=["simulate", "solve"],
)
def test_ctrl_c_prints_what_is_known(arguments, words):
    pty = pytest.importorskip("pty", reason="needs a POSIX terminal")

    screen, terminal = pty.openpty()
    options = {"stdout": subprocess.PIPE, "stderr": terminal, "env": os.environ | {"TERM": "xterm"}}
    with subprocess.Popen([*COMMAND, *arguments], preexec_fn=heed_signals, **options) as process:
        os.close(terminal)
        shown = b""
        while b"%" not in shown:  # the progress bar: work is under way
            shown += os.read(screen, 4096)
        process.send_signal(signal.SIGINT)
        output = process.communicate(timeout=60)[0]
    os.close(screen)
    assert (process.returncode, words in output) == (130, True)


def test_diff_offers_no_swap_once_the_game_is_over():
    # South's only move empties their row, which ends the game before North's first turn.
    for name, base in ("a", "kalah"), ("b", "kalah-pie"):
        write(
            f"{name}.yaml", f"name: {name}\nextends: {base}\nboard: {{pits: 1}}\nsetup: {{pit: 2}}"
        )
    assert run_json("rules", "diff", "a.yaml", "b.yaml", "--games", 2)["witness"] is None
