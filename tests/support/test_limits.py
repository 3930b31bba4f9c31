"""Past a limit the refusal is clear and cheap, and any input gives a result or a report."""

import io
import os
from contextlib import suppress
from pathlib import Path

import pytest
from helpers import GAME, ROOT, codes, run, run_json, spawn_within_a_gigabyte, write
from hypothesis import given, settings
from hypothesis import strategies as st

import calakit
from calakit.records.examples import check_examples
from calakit.records.formats.reader import read_transcripts
from calakit.records.rulebook import Rulebook
from calakit.records.validator import judge
from calakit.rules.loader import load_stream
from calakit.support import limits

KALAH = "name: x\nextends: kalah\n"
K = '[Ruleset "kalah"]\n'
LAUGHS = "".join(f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12))
TOO_MUCH = {
    "size.yaml": KALAH + "#" * limits.RULESET_BYTES,
    "laughs.yaml": KALAH + "a0: &a0 x\n" + LAUGHS,
    "aliases.yaml": KALAH + "a: &a x\nb: [" + "*a, " * 201 + "]",
    "nesting.yaml": KALAH + "a: " + "[" * 50_000,
    "alias-nesting.yaml": KALAH
    + "a0: &a0 x\n"
    + "".join(f"a{n}: &a{n} [*a{n - 1}]\n" for n in range(1, 40)),
    "pits.yaml": KALAH + "board: {pits: 999999999}",
    "pieces.yaml": KALAH + "setup: {pit: 999999999}",
    "digits.yaml": KALAH + "setup: {pit: " + "9" * 5000 + "}",
    "count.yaml": KALAH + "end: {out: {when: {board: " + "9" * 5000 + "+}}}",
    "rules.yaml": KALAH
    + "end:\n"
    + "".join(f"  r{n}: {{when: {{board: {n}}}}}\n" for n in range(40)),
    "line.bcr": K + "1 " * 3_000_000,
    "comment.bcr": K + "{" + "x\n" * 600_000,
    "moves.bcr": K + "1 " * (limits.GAME_MOVES + 1),
    "depth.bcr": K + "1 " + "(2 (1 " * 5000,
    "digits.bcr": K + "9" * 5000,
    "position.bcr": K + f'[Position "{"9" * 5000},0,0,0,0,0/0,0,0,0,0,0 0/0 0/0 S"]',
}


def test_each_limit_is_refused_within_a_gigabyte():
    for name, text in TOO_MUCH.items():
        write(name, text)
    result = spawn_within_a_gigabyte("validate", *TOO_MUCH, "--jobs", 1)
    refused = [line.split(":")[0] for line in result.stdout.splitlines() if "error[limit]" in line]
    assert (result.returncode, result.stderr, refused) == (1, "", list(TOO_MUCH))
    assert len(result.stdout) < 10_000


def test_the_games_after_an_oversized_one_are_checked():
    report = run_json("validate", write("a.bcr", K + "1 " * 600_000 + "\n\n" + K + "9\n" + K + "1"))
    assert report["games"] == 3
    assert [(d["code"], d["line"]) for d in report["diagnostics"]] == [
        ("limit", 2),
        ("no-such-move", 5),
    ]


def test_side_lines_share_the_history_of_a_long_game():
    unexplored, line = [(calakit.Game("oware").start, "")], ""
    while len(line) < 10_240:  # moves without a capture, any of whose positions could come again
        position, line = unexplored.pop()
        children = ((position.play(move), line + str(move)) for move in position.moves())
        unexplored += [(p, moves) for p, moves in children if p.score == (0, 0) and not p.outcome]
    write("a.bcr", f'[Ruleset "oware"] {" ".join(line)} {f"({line[-1]}) " * 10_000}')
    result = spawn_within_a_gigabyte("validate", "a.bcr")
    assert result.stdout.endswith("1 game, 0 errors, 10,000 warnings\n")


def test_extends_has_a_depth():
    write("0.yaml", KALAH)
    for depth in range(1, limits.EXTENDS_DEPTH + 1):
        write(f"{depth}.yaml", f"name: x\nextends: {depth - 1}.yaml\n")
    assert run("validate", f"{limits.EXTENDS_DEPTH - 1}.yaml").exit_code == 0
    assert "error[limit]" in run("validate", f"{limits.EXTENDS_DEPTH}.yaml").stdout


def test_the_deepest_side_line_survives_every_writer():
    depth = limits.SIDE_LINE_DEPTH
    write("a.bcr", K + "1 " + "(2 (1 " * (depth // 2) + ")" * depth)
    assert run("convert", "a.bcr", "--to", "json", "-o", "a.json").exit_code == 0
    assert list(calakit.read_records("a.json")) == list(calakit.read_records("a.bcr"))
    assert (
        run("replay", "a.bcr").exit_code
        == run("replay", "a.bcr", "--html", "a.html").exit_code
        == 0
    )


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs POSIX pipes and links")
def test_a_record_opens_only_a_regular_yaml_file():
    write("secret.txt", "password: hunter2")
    os.mkfifo("pipe.yaml")
    Path("folder.yaml").mkdir()
    Path("link.yaml").symlink_to("secret.txt")
    Path("loop.yaml").symlink_to("loop.yaml")
    for name in (
        "secret.txt",
        "pipe.yaml",
        "folder.yaml",
        "link.yaml",
        "loop.yaml",
        "x" * 5000 + ".yaml",
    ):
        assert codes(f'[Ruleset "{name}"]\n1') == ["unknown-ruleset"]
        assert codes(f"name: x\nextends: {name}\n", "x.yaml") == ["unknown-ruleset"]


def test_perft_refuses_what_it_could_not_finish():
    for arguments in (["banan-cala", 3], ["kalah", 40], ["kalah", 6, "--max-positions", 100]):
        result = run("perft", *arguments)
        assert result.exit_code == 1
        assert "--max-positions" in result.stderr


RECORD_TEXT = """
( ) { } ; [ ] " , * 1. 1... 2. 1) 3 4 6 3x2 3:BG +A +GO 3< -- swap ! 1-0 ½-½ 26-22
76(10) 98 36X 76+ (4) D e f+2 f1c2 a2d1 moves Ff # $1 $99 $ % 0,5-0,5 - ４ х А : ... \\ \0 \ufeff é
"""
RECORD_WORDS = [
    *RECORD_TEXT.split(),
    *["\n", "\n\n", " ", " ", " ", "\r", K, '[Result "1-0"]\n', '[Variant "Oware Abapa"]'],
    *['[White "a"][Black "b"]', '[Position "', '[FEN "', '[Final "', '"]\n'],
    *['[Variant "Oware"]', '[Variant "kalah"]', '[P1 "a"][P2 "b"]', "9,9/9,9", "\n%"],
    "0,0,1,0,0,2/0,T,0,0,0,1 0/0 0/0 S",
]
YAML_TEXT = """
name extends kalah hus board pits rows pieces symbol setup pit north sow landing end moves when
after take then relay here in to before examples null 0 2 4 1+ [ ] { } &a *a !x ? | " ' # << \\
"""
YAML_WORDS = [
    *YAML_TEXT.split(),
    *[": ", ": ", ": ", ", ", "- ", "\n", "\n", "\n  ", "\n    ", "\t", "---\n", "\x07"],
]
JSON_SAMPLE = (
    '[{"tags": {"A": "b"}, "moves": [{"move": "+A", "side_lines": [{"moves": [{"move": "+B"}]}]}]}]'
)


EXPORTS = [
    '[Variant "Oware"]\n1. f1c2 a2d1',
    "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S moves FfB\nFe",
    '[FEN "4-4-4-4-4-0-5-5-5-5-4-4-0-0-N"]\n1. f B 2. a',
    '[FEN "5,5,5,5,5/5,5,5,5,5 0 0 S 1"]\n[Variant "Bestemshe"]\n1. 32+ 32(6)',
]


@st.composite
def damaged(draw, samples, words):
    text = draw(st.sampled_from(["", *samples]))
    for _ in range(draw(st.integers(1, 4))):
        start = draw(st.integers(0, len(text)))
        new = "".join(draw(st.lists(st.sampled_from(words), max_size=12)))
        text = text[:start] + new + text[start + draw(st.integers(0, 12)) :]
    return text.encode()


RULEBOOK = Rulebook()


@settings(max_examples=500)
@given(
    st.binary(max_size=60)
    | damaged([GAME.read_text(), K + "1. 3,6 2", JSON_SAMPLE, *EXPORTS], RECORD_WORDS)
)
def test_any_record_gives_a_result_or_a_diagnostic(data):
    with suppress(calakit.RecordError):
        for transcript in read_transcripts(io.BytesIO(data), "f", Path()):
            verdict = judge(transcript, RULEBOOK)
            assert verdict.valid or str(verdict.diagnostics[-1]).startswith("f:")
            if verdict.valid:
                text = calakit.format_records([calakit.Record(transcript, RULEBOOK)])
                [again] = calakit.parse_records(text)
                assert calakit.replay(again).result == verdict.valid.result
                assert calakit.format_records([again]) == text


RULESETS = [
    (ROOT / "rulesets" / f"{name}.yaml").read_text("utf-8") for name in ("ouril", "congkak")
]


@settings(max_examples=150)
@given(st.binary(max_size=60) | damaged([KALAH, *RULESETS], YAML_WORDS))
def test_any_yaml_gives_a_ruleset_or_a_diagnostic(data):
    try:
        diagnostics = list(check_examples(load_stream(io.BytesIO(data), "f.yaml")))
    except calakit.RulesetError as error:
        diagnostics = error.diagnostics
        assert diagnostics
    assert all(each.line >= 1 and each.column >= 1 and str(each) for each in diagnostics)
