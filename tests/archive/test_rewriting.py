"""`fmt` and `play` lose nothing: no game, no name, and nothing about the file itself."""

import os
import signal
import subprocess
import time
from pathlib import Path

import pytest
from helpers import COMMAND, heed_signals, run, run_json, write

import calakit
from calakit.archive import saving

OW = '[Ruleset "oware"]\n'
TIDY = OW + "\n1. 4 4 *\n"
REWRITERS = [["fmt", "f.bcr"], ["play", "-o", "f.bcr", "--resume"]]
posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX files and signals")


@pytest.mark.parametrize(
    ("text", "hint"),
    [
        (OW + "1. 4 4 2. 1 1\n\n1. 3 3 2. 2 2", "a second game seems to start"),
        (OW + "1. 4\n\n1. 3", "a second game seems to start"),
        ("1... +AAG 2. +GG", "South's first move seems to be missing, or else a Position tag"),
        (OW + "1. 4 2. 1 1", "is a move missing or extra?"),
    ],
)
def test_renumber_never_joins_games_or_swaps_the_players(text, hint):
    path = write("f.bcr", text)
    for command in (["validate"], ["fmt", "--renumber"]):
        [found] = run_json(*command, path)["diagnostics"]
        assert (found["code"], hint in found["hint"]) == ("move-number", True)
        assert "--renumber" not in found["hint"]
    assert path.read_text() == text


def test_renumber_mends_whole_pairs_quietly_and_single_counts_with_a_warning():
    for text, warnings in ("3. 4 4 7. 1 7... 1", []), ("1. 4 2. 4 3. 1 4. 1", ["changed-mover"]):
        report = run_json("fmt", "--renumber", write("f.bcr", OW + text))
        assert [each["code"] for each in report["diagnostics"]] == warnings
        assert Path("f.bcr").read_text() == OW + "\n1. 4 4 2. 1 1 *\n"


@pytest.mark.parametrize("command", REWRITERS, ids=lambda command: command[0])
@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("Иван", "cp1251"),
        ("Ли И.", "koi8-r"),
        ("Νίκος", "cp1253"),
        ("Łukasz", "cp1250"),
        ("山田", "sjis"),
        ("Ayşe", "cp1254"),
    ],
)
def test_a_name_in_a_guessed_encoding_is_left_alone(command, name, encoding):
    content = f'{OW}[South "{name}"]\n4 4'.encode(encoding)
    write("f.bcr", content)
    result = run(*command, stdin="quit\n")
    assert (result.exit_code, Path("f.bcr").read_bytes()) == (1, content)
    assert "f.bcr:2:" in result.output
    assert "error[encoding]" in result.output


@pytest.mark.parametrize("command", REWRITERS, ids=lambda command: command[0])
def test_western_names_become_utf_8(command):
    name = "Zoë Müller-Núñez, à Århus – “l’été” ½"
    write("f.bcr", f'{OW}[South "{name}"]\n4 4'.encode("cp1252"))
    assert run(*command, stdin="quit\n").exit_code == 0
    assert name in Path("f.bcr").read_text("utf-8")


def test_convert_warns_of_a_guessed_encoding_and_will_not_replace_the_original():
    content = f'{OW}[South "Иван"]\n4 4'.encode("cp1251")
    write("f.bcr", content)
    copy = run("convert", "f.bcr", "--to", "json")
    assert (copy.exit_code, "f.bcr:2:9: warning[lossy-conversion]" in copy.output) == (0, True)
    assert run("convert", "f.bcr", "--to", "bcr", "-o", "f.bcr", "--force").exit_code == 1
    assert Path("f.bcr").read_bytes() == content


def test_resume_does_not_settle_a_doubt_either():
    path = write("f.bcr", OW + "1. 4 4; 2. 1 1")
    assert run("play", "-o", path, "--resume", stdin="quit\n").exit_code == 1
    assert path.read_text().endswith("; 2. 1 1")


@pytest.mark.parametrize("command", REWRITERS, ids=lambda command: command[0])
def test_a_read_only_file_is_refused(command):
    write("f.bcr", OW + "4 4").chmod(0o444)
    result = run(*command, stdin="1\n")
    assert (result.exit_code, "read-only" in result.output) == (2, True)
    assert Path("f.bcr").read_text() == OW + "4 4"


@posix
def test_the_owner_and_the_group_are_kept():
    if os.geteuid():
        pytest.skip("only root can give a file away")
    os.chown(path := write("f.bcr", OW + "4 4"), 1234, 4321)
    assert run("fmt", path).exit_code == 0
    assert (path.read_text(), path.stat().st_uid, path.stat().st_gid) == (TIDY, 1234, 4321)


@posix
@pytest.mark.parametrize("text", ["4 4", "1.   4    4   " + " " * 50])
def test_hard_and_symbolic_links_are_kept(text):
    os.link(write("f.bcr", OW + text), "hard.bcr")
    Path("soft.bcr").symlink_to("f.bcr")
    assert run("fmt", "soft.bcr").exit_code == 0
    assert {path.name: path.read_text() for path in Path().iterdir()} == dict.fromkeys(
        ["f.bcr", "hard.bcr", "soft.bcr"], TIDY
    )
    assert (Path("soft.bcr").is_symlink(), Path("f.bcr").stat().st_nlink) == (True, 2)


@posix
@pytest.mark.parametrize(("blow", "jobs"), [("SIGTERM", "1"), ("SIGHUP", "1"), ("SIGTERM", "2")])
def test_a_stopped_command_leaves_no_draft(blow, jobs):
    command = [*COMMAND, "simulate", "kalah", "--games", "1000000", "--jobs", jobs, "-o", "s.bcr"]
    with subprocess.Popen(command, preexec_fn=heed_signals, stderr=subprocess.PIPE) as process:
        while process.poll() is None and not any(p.stat().st_size for p in Path().iterdir()):
            time.sleep(0.02)
        process.send_signal(getattr(signal, blow))
        assert (process.stderr.read(), process.wait()) == (b"", -getattr(signal, blow))
    assert list(Path().iterdir()) == []


def play_while(meddle, *arguments):
    """Play two moves, with another writer between them. Returns what `play` printed."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "encoding": "utf-8"}
    with subprocess.Popen([*COMMAND, "play", *arguments, "-o", "f.bcr"], **pipes) as process:
        print("1", file=process.stdin, flush=True)
        while "sows" not in process.stdout.readline():
            assert process.poll() is None
        meddle()
        return process.communicate("2\nquit\n")[0]


def moves_in(name):
    return [" ".join(map(str, record.moves)) for record in calakit.read_records(name)]


@pytest.mark.parametrize("resumed", [False, True])
def test_a_game_that_another_writer_adds_is_kept(resumed):
    def add():
        with Path("f.bcr").open("a") as file:
            file.write('\n[Ruleset "kalah"]\n3\n')

    if resumed:
        write("f.bcr", OW + "4 4")
    assert "Something else added to f.bcr" in play_while(add, "--resume" if resumed else "oware")
    assert moves_in("f.bcr") == ["4 4 " * resumed + "1 2", "3"]


def test_after_any_other_change_the_game_goes_to_a_new_file():
    write("f-2.bcr", "taken")
    assert "Saved in f-3.bcr" in play_while(lambda: write("f.bcr", OW + "6 {edited}"), "oware")
    assert (Path("f.bcr").read_text(), moves_in("f-3.bcr")) == (OW + "6 {edited}", ["1 2"])


def test_a_long_game_is_not_rewritten_for_each_move_and_is_valid_after_each(monkeypatch):
    write("v.yaml", "name: v\nboard: {pits: 1}\nsetup: {pit: 1}")
    rewritten, write_game, fsync, lengths = [], saving.write_game, os.fsync, []

    def look(descriptor):
        fsync(descriptor)
        if len(rewritten) > 1 and len(lengths) % 97 == 0:
            lengths.append(len(calakit.replay(next(calakit.read_records("f.bcr"))).positions))
        else:
            lengths.append(0)

    monkeypatch.setattr(saving, "write_game", lambda game: rewritten.append(1) or write_game(game))
    monkeypatch.setattr(saving, "_LONG", 200)
    monkeypatch.setattr(os, "fsync", look)
    assert run("play", "v.yaml", "-o", "f.bcr", stdin="1 " * 500 + "{a} 1\n").exit_code == 0
    assert len(rewritten) < 50
    assert [n for n in lengths if n] == [98, 195, 292, 389, 486]
    assert (run("fmt", "--check", "f.bcr").exit_code, moves_in("f.bcr")) == (
        0,
        [" ".join("1" * 501)],
    )


def test_check_names_line_ends_as_the_cause():
    [found] = run_json("fmt", "--check", write("f.bcr", TIDY.replace("\n", "\r\n")))["diagnostics"]
    assert ("line ends" in found["message"], ".gitattributes" in found["hint"]) == (True, True)
