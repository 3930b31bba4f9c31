"""`play`, through a pipe and at a terminal."""

import os
import re
import signal
import subprocess
from pathlib import Path

import pytest
from helpers import COMMAND, heed_signals, run, run_json, write

import calakit

MIXED = "0,0,2BG,0,0,A/0,0,0,0,0,0 0/A 0/0 S"


def play(*arguments, typed):
    result = run("play", *arguments, "-o", "a.bcr", stdin=typed)
    assert result.exit_code == 0, result.output
    assert run("validate", "--strict", "a.bcr").exit_code == 0
    return result.stdout, list(calakit.read_records("a.bcr"))[-1]


def moves(record):
    return " ".join(map(str, record.moves))


def test_a_typo_gets_the_reason_and_another_try():
    shown, record = play("kalah", typed="9\nundoo\n3 3 4\n\n1. 6 2x5\n2 {fine}\n")
    for reason in ("no pit 9", "try: undo", "pit 3 is empty", "skipped: 4", "not 5"):
        assert reason in shown
    assert (moves(record), record.comments) == ("3 6 2", ("fine",))
    assert record.tags["RulesDigest"] == calakit.load_ruleset("kalah").digest


def test_a_mixed_pit_asks_for_its_order():
    shown, record = play("banan-cala", "--position", MIXED, typed="3\nbgg\nb g b\n")
    assert "In which order?" in shown
    assert "BBG, BGB and GBB" in shown
    assert moves(record) == "3:BGB"


def test_the_question_can_be_dropped_for_another_move():
    assert moves(play("banan-cala", "--position", MIXED, typed="3\n6\n")[1]) == "6"


def test_a_direction_is_asked_for():
    assert moves(play("bao-la-kujifunza", typed="12\nleft\n")[1]) == "12<"


def test_undo_takes_back_the_bots_reply_too():
    _, record = play("kalah", "--north", "greedy", typed="undo\n1\nundo\n")
    assert (moves(record), record.tags["North"]) == ("", "greedy bot")


def test_hint_help_tags_comments_and_resigning():
    typed = 'help\nhint\ntag South A "B"\ntag Result 1-0\n1\ncomment odd } text\nresign\n'
    shown, record = play("kalah", typed=typed)
    assert "would play" in shown
    assert "take back" in shown
    assert record.comments == ("odd } text",)
    assert [record.tags[tag] for tag in ("South", "Result", "Termination")] == [
        'A "B"',
        "1-0",
        "resignation",
    ]


def test_a_forced_pass_is_made_and_written():
    position = "1,0,0,0,0,0,0/0,0,0,0,0,0,0 48/49 0/0 S"
    assert moves(play("dakon", "--position", position, typed="1\n2\n--\n3\n")[1]) == "1 -- 2 -- 3"


def test_a_move_after_the_end_is_not_dropped_in_silence():
    shown, record = play("tchuka-ruma", typed="3 4 3 4 2 4\n{solved}\n1\n")
    assert "the game is over" in shown.split("Result")[1]
    assert (record.tags["Result"], record.comments) == ("1-0", ("solved",))


def test_resume_carries_on_and_loses_nothing():
    write("a.bcr", '[Ruleset "oware"]\n1 *\n\n[Ruleset "kalah"]\n[Site "x"]\n1! (2 {or}) * {end}')
    assert run("play", "kalah", "-o", "a.bcr", stdin="1\n").exit_code == 2
    assert run("play", "oware", "-o", "a.bcr", "--resume", stdin="1\n").exit_code == 2
    _, record = play("--resume", typed="2\n")
    assert [row["moves"] for row in run_json("score", "a.bcr")] == [1, 2]
    assert "1. 1! (1. 2 {or}) {end} 1... 2 *" in Path("a.bcr").read_text()
    assert record.tags["Site"] == "x"


def test_a_resigned_game_can_be_reopened():
    play("kalah", typed="1\nresign\n")
    _, record = play("kalah", "--resume", typed="undo\n2\n")
    assert moves(record) == "1 2"
    assert record.tags["Result"] == "*"
    assert "Termination" not in record.tags


def test_without_a_file_the_record_is_printed():
    assert "1. 3,6 *" in run("play", "kalah", stdin="3\r\n6\r\n".encode("utf-16")).stdout


@pytest.mark.parametrize("blow", ["SIGINT", "SIGHUP", "SIGKILL"])
def test_a_terminal_that_dies_loses_nothing(blow):
    pty = pytest.importorskip("pty", reason="needs a POSIX terminal")
    screen, terminal = pty.openpty()
    command = [*COMMAND, "play", "hus", "-o", "a.bcr"]
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), terminal)
    with subprocess.Popen(command, preexec_fn=heed_signals, **streams) as process:
        os.close(terminal)
        for prompt, answer in ((b"South> ", b"18\n"), (b"North> ", b"")):
            shown = b""
            while prompt not in shown:
                shown += os.read(screen, 4096)
            os.write(screen, answer)
        process.send_signal(getattr(signal, blow))
        if blow == "SIGINT":  # a signal just ahead of the wait for a key is noticed after it
            os.write(screen, b"\n")
        process.wait(timeout=60)
    os.close(screen)
    assert [moves(record) for record in calakit.read_records("a.bcr")] == ["18"]
    assert [path.name for path in Path().iterdir()] == ["a.bcr"]


def test_north_can_begin():
    _, record = play("oware", "--first", "north", typed="6\n2\n")
    assert (record.tags["Position"], moves(record)) == ("4,4,4,4,4,4/4,4,4,4,4,4 0/0 0/0 N", "6 2")
    assert "1... 6 2. 2 *" in Path("a.bcr").read_text()
    for arguments in (["tchuka-ruma"], ["oware", "--position", record.tags["Position"]]):
        assert run("play", *arguments, "--first", "north").exit_code == 2


def test_the_points_are_always_in_view():
    shown, _ = play("banan-cala", typed="+BB\n+GGGGB\n")
    assert re.findall(r"North +pile: (\S+) +points: (\S+)", shown) == [("0", "0")] * 2 + [
        ("2B", "-2")
    ]


@pytest.mark.parametrize(
    ("rules", "typed", "moves"),
    [
        ("toguz-kumalak", "76\n", "7"),
        ("toguz-kumalak", "1. 76(10) 98\n9\n", "7 9 9"),
        ("bestemshe", "54\n", "5"),
        ("oware", "D e\nb1f2\n", "4 5 2"),
        ("toguz-kumalak", "75\n", ""),
        ("kalah", "15\n", ""),
    ],
)
def test_a_move_may_be_typed_as_the_games_records_write_it(rules, typed, moves):
    run("play", rules, "-o", "g.bcr", stdin=typed)
    [record] = calakit.read_records("g.bcr")
    assert " ".join(map(str, record.moves)) == moves


def test_no_direction_is_asked_for_a_pit_that_cannot_be_played():
    shown, _ = play("o-an-quan", typed="3<\n3\n")
    assert "North's pit 3 is empty" in shown
    assert "Which way" not in shown


def test_a_player_who_can_only_enter_is_shown_a_move_to_type():
    shown, _ = play("banan-cala", typed="")
    assert re.search(r"an entry of 1 to 6, such as \+[BGAO]\.", shown)


def test_a_piece_that_changes_where_it_lies_is_said_to_turn():
    write(
        "ripe.yaml",
        "format: 1\nname: ripe\nboard: {pits: 3}\nsetup: {pit: {grape: 1}}\n"
        "pieces: {grape: {symbol: G}, raisin: {symbol: R}}\n"
        "landing: {dry: {take: [here], become: {grape: raisin}, into: here}}",
    )
    assert (
        "dry: 2 grapes in South's pit 2 turn into 2 raisins." in play("ripe.yaml", typed="1\n")[0]
    )


@pytest.mark.parametrize(
    ("typed", "played"),
    [
        ("1: 7L* 5R;\n", "10< 12<"),
        ("7<*\n5>\n", "10< 12<"),
        ("A7L\n12>\n", "10< 12>"),
        ("7L 5R 9R 6R\n", "10< 12<"),
        ("6L* 6R 4R 6R 5L 3R\nA8>\n", "11< 11< 13< 11< 12> 14< 9<~y"),
        ("6<* 6> 4> 6> 5< 3>\nA8>\n", "11< 11< 13< 11< 12> 14< 9<~n"),
    ],
)
def test_bao_can_be_typed_in_letters_or_arrows(typed, played):
    assert moves(play("bao-la-kiswahili", typed=typed)[1]) == played


def test_a_bao_player_is_answered_in_their_own_notation():
    shown, _ = play("bao-la-kiswahili", typed="7L*\n5\n5R\nundo\n")
    for answer in ("1. A7L*", "North can play a5L or a5R.", "write a5L or a5R", "Took back a5R."):
        assert answer in shown


def test_a_refused_move_does_not_change_how_the_next_is_read():
    shown, record = play("bao-la-kiswahili", typed="A1<\n7<\n")
    assert "pit 7" in shown
    assert moves(record) == ""
