"""`annotate`: what it marks, and what it leaves as it was."""

import re
from itertools import pairwise
from pathlib import Path

import pytest
from circling import CIRCLING
from helpers import GAME, ROOT, findings, run, run_json, write
from plain_minimax import souths_lead

import calakit

OTHER_GAMES = "oware", "hus", "kalah-pie", "tchuka-ruma"
SMALL = "name: small\nextends: kalah\nboard: {pits: 3}\nsetup: {pit: 2}"


def annotated(text, *options):
    result = run("annotate", write("in.bcr", text), "--effort", 30, "--jobs", 1, *options)
    assert result.exit_code == 0, result.stderr
    return " ".join(result.stdout.split())


def from_position(position, moves):
    return f'[Ruleset "kalah"]\n[Position "{position}"]\n{moves}'


def test_its_proofs_and_remarks_are_those_of_minimax():
    run("simulate", write("small.yaml", SMALL), "--games", 12, "--jobs", 1, "-o", "games.bcr")
    assert run("annotate", "games.bcr", "-o", "out.bcr").exit_code == 0
    written = re.findall(r"(\?*)\s+\{\[%eval (\S+) proven\]\}", Path("out.bcr").read_text())
    expected = []
    for record in calakit.read_records("games.bcr"):
        positions = calakit.replay(record).positions
        for before, after in pairwise(positions):
            could, has = souths_lead(before), souths_lead(after)
            same_result = (could > 0, could < 0) == (has > 0, has < 0)
            expected.append(("" if could == has else "?" if same_result else "??", f"{has:+}"))
    assert written == expected
    assert {remark for remark, _ in expected} == {"", "?", "??"}


# Pit 1 captures North's last nine, for 25:23. After pit 6 North sows them away.
CAPTURE = "1,0,0,0,0,2/0,0,0,0,9,0 13/23 0/0 S"


def test_a_move_that_throws_away_the_result_gets_the_better_one_as_a_side_line():
    text = annotated(from_position(CAPTURE, "6"))
    assert re.search(r"1\. 6\?\? \{\[%eval -\d+ proven\]\} \(1\. 1x10 \{Blunder \(proven\)", text)
    assert "With this move South wins by 2; with 6, South loses by" in text
    assert (
        "Playing 6 misses the chance to collect 11 more seeds, though most of that evens out later."
        in text
    )


def test_an_estimate_does_not_pass_for_a_proof():
    # Pit 1 would capture fourteen, and the game is far too long to prove at this effort.
    text = annotated(from_position("1,0,5,5,5,5/5,5,5,5,14,5 0/0 0/0 S", "6"))
    assert re.search(r"6\?+ \{\[%eval [-+]\d+\.\d\]\} \(1\. 1x15 \{\w+ \(estimated\)", text)
    assert "proven" not in text


def test_a_game_that_no_score_decides_is_estimated_in_percent():
    assert re.search(r"\[%eval [-+]\d+%\]", annotated('[Ruleset "hus"] 18'))


@pytest.mark.parametrize(
    "name", ["game", *(pytest.param(name, marks=pytest.mark.sweep) for name in OTHER_GAMES)]
)
def test_the_record_stays_whole_and_a_second_run_changes_nothing(name):
    source = ROOT / "records" / f"{name}.bcr"
    assert run("annotate", source, "--effort", 5, "-o", "a.bcr").exit_code == 0
    assert findings(Path("a.bcr").read_bytes()) == []
    for old, new in zip(calakit.read_records(source), calakit.read_records("a.bcr"), strict=True):
        assert new.moves == old.moves
        assert [text for text in new.comments if text in old.comments] == list(old.comments)
        assert new.tags == {**old.tags, "Annotator": "calakit"}
    assert run("annotate", "a.bcr", "--effort", 5).stdout == Path("a.bcr").read_text("utf-8")


def test_a_bye_is_left_as_it_is():
    assert "Annotator" not in annotated('[Ruleset "kalah"] [South "Zoë"] [Termination "bye"] 1-0')


def test_a_game_is_reviewed_alike_whatever_came_before_it():
    first, second = (f'[Ruleset "kalah"] {moves} *\n\n' for moves in ("1 2 3", "6 5 4"))
    assert annotated(first + second).endswith(annotated(second))


def test_a_match_is_reviewed_round_by_round():
    rules = write("match.yaml", SMALL + "\nmatch: {wins: 2}")
    run("simulate", rules, "--games", 1, "-o", "match.bcr")
    assert run("annotate", "match.bcr", "--effort", 2, "-o", "a.bcr").exit_code == 0
    [old], [new] = calakit.read_records("match.bcr"), calakit.read_records("a.bcr")
    assert new.moves == old.moves
    assert calakit.replay(new).positions[-1].round > 1
    assert "the round" in Path("a.bcr").read_text()


@pytest.mark.parametrize("remark", ["!", "??"])
def test_the_players_own_remark_and_side_line_outlast_two_runs(remark):
    once = annotated(from_position(CAPTURE, f"6{remark} {{my idea}} (1 {{too greedy}})"))
    assert annotated(once.replace("] [", "]\n[")) == once
    assert f"6{remark} {{my idea}} {{[%eval" in once
    assert "{too greedy}" in once


@pytest.mark.parametrize("words", ["; i was tired.", " and the cake.", ". Ouch."])
@pytest.mark.parametrize("has_a_loss", [True, False], ids=["today's", "an earlier release's"])
def test_words_that_a_person_adds_to_its_comment_are_kept(words, has_a_loss):
    once = annotated(from_position(CAPTURE, "6"))
    if not has_a_loss:
        plain = re.sub(r" Playing 6 [^}]*", "", once)
        assert annotated(plain) == once != plain
        once = plain
    assert words in annotated(once.replace(".})", words + "})"))


def test_a_game_with_an_error_is_reported_and_nothing_is_written():
    result = run("annotate", write("a.bcr", '[Ruleset "kalah"]\n3 3'), "-o", "out.bcr")
    assert result.exit_code == 1
    assert not Path("out.bcr").exists()
    assert "a.bcr:2:3: error[empty-pit]" in result.stderr


def test_it_overwrites_only_on_request_and_never_drops_the_other_games():
    path = write("a.bcr", GAME.read_bytes() * 2)
    for options in [], ["--force", "--game", 1]:
        assert run("annotate", path, "--effort", 1, "-o", path, *options).exit_code == 2
    assert path.read_bytes() == GAME.read_bytes() * 2


def test_replay_puts_an_evaluation_into_words():
    shown = run("replay", write("a.bcr", '[Ruleset "hus"] 18 {[%eval -35%]}')).stdout
    assert "Estimated: North has the better chances, by about 35%." in shown


def test_it_leaves_a_file_alone_if_rewriting_it_would_hide_a_doubt():
    path = write("a.bcr", text := '[Ruleset "kalah"] 1. 1 ; 2 2. 2\n*')
    assert run("annotate", path, "--effort", 1, "-o", path, "--force").exit_code == 1
    assert path.read_text() == text


def evaluations(text):
    return re.findall(r"\[%eval [^]]*\]", text)


@pytest.mark.parametrize("tag", ["", '[Annotator "Ada"]'])
def test_a_persons_evaluation_outlasts_two_runs(tag):
    once = annotated(f'[Ruleset "kalah"] {tag} 1 {{[%eval +9.5]}}')
    assert annotated(once) == once
    mine, its_own = evaluations(once)
    assert mine == "[%eval +9.5]"
    assert its_own.endswith(" calakit]")


def test_evaluations_of_an_earlier_run_are_replaced_and_those_added_since_are_kept():
    moves = "1 {[%eval +7.7]} 2 {[%eval +1.1]} {[%eval +9.5]} 3 4 {[%eval +8.5]}"
    found = evaluations(annotated(f'[Ruleset "kalah"] [Annotator "calakit"] {moves}'))
    unsigned = [each for each in found if not each.endswith(" calakit]")]
    assert unsigned == ["[%eval +1.1]", "[%eval +9.5]", "[%eval +8.5]"]


def test_an_unsigned_run_under_another_annotator_is_known_by_its_side_lines():
    once = annotated(from_position(CAPTURE, "6"))
    again = annotated(once.replace('[Annotator "calakit"]', '[Annotator "Ada"]'))
    assert len(evaluations(again)) == 1
    assert again.count("Blunder") == 1


def test_an_evaluation_in_a_match_says_that_it_is_the_rounds():
    write("match.yaml", SMALL + "\nmatch: {wins: 2}")
    assert evaluations(annotated('[Ruleset "match.yaml"] 2')) == ["[%eval +4 proven round]"]


@pytest.mark.parametrize(
    ("rules", "comment", "words"),
    [
        ("congkak", "+0 proven", "Proven: with best play the round is a draw."),
        ("congkak", "-2.5", "Estimated: North should finish the round about 2.5 ahead."),
        ("tchuka-ruma", "-100% proven", "Proven: with best play the solitaire is lost."),
    ],
)
def test_a_page_says_what_an_evaluation_is_about(rules, comment, words):
    record = write("a.bcr", f'[Ruleset "{rules}"] 3 {{[%eval {comment}]}}')
    run("replay", record, "--html", "a.html")
    assert words in Path("a.html").read_text("utf-8")


def test_a_saved_game_that_a_bot_ended_is_reviewed_without_its_ending():
    rules = write("v.yaml", f"name: v\n{CIRCLING}")
    [report] = run_json("simulate", rules, "--games", 1, "--jobs", 1, "-o", "game.bcr")
    text = annotated(Path("game.bcr").read_text())
    assert '[Termination "repetition"]' in text
    assert len(evaluations(text)) == report["length"]["median"]
    assert annotated(text) == text
