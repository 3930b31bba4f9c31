"""A command that writes loses nothing: no game, no edit, and nothing about the file itself."""

import os
import signal
import subprocess
import time
from pathlib import Path

import pytest
from helpers import COMMAND, heed_signals, in_the_sweep, run, run_json, spawn, write

import calakit
from calakit.archive import formatter, save_file
from calakit.cli import game_choice
from calakit.records.validator import judge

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
        assert found["code"] == "move-number"
        assert hint in found["hint"]
        assert "--renumber" not in found["hint"]
    assert path.read_text() == text


def test_renumber_mends_whole_pairs_quietly_and_single_counts_with_a_warning():
    for text, warnings in ("3. 4 4 7. 1 7... 1", []), ("1. 4 2. 4 3. 1 4. 1", ["changed-mover"]):
        report = run_json("fmt", "--renumber", write("f.bcr", OW + text))
        assert [each["code"] for each in report["diagnostics"]] == warnings
        assert Path("f.bcr").read_text() == OW + "\n1. 4 4 2. 1 1 *\n"


IN_PLACE = {
    "fmt": ["fmt", "f.bcr"],
    "convert": ["convert", "f.bcr", "--to", "json", "-o", "f.bcr", "--force"],
    "annotate": ["annotate", "f.bcr", "--effort", "1", "-o", "f.bcr", "--force"],
}
EDITS = {
    "a game is added": OW + '4 4\n[Event "new"] +A',
    "a move is changed": OW + "4 5",
    "the file is emptied": "",
}


@pytest.fixture
def meanwhile(monkeypatch):
    """Runs a function once a command has read its first game."""

    def plan(action):
        def judge_and_act(*arguments, **options):
            action()
            return judge(*arguments, **options)

        for module in (formatter, game_choice):
            monkeypatch.setattr(module, "judge", judge_and_act)

    return plan


@pytest.mark.parametrize("edit", EDITS)
@pytest.mark.parametrize("command", IN_PLACE)
def test_an_edit_made_while_a_command_runs_is_kept(command, edit, meanwhile):
    path = write("f.bcr", OW + "4 4")
    times = path.stat().st_atime_ns, path.stat().st_mtime_ns
    meanwhile(lambda: os.utime(write(path, EDITS[edit]), ns=times))
    result = run(*IN_PLACE[command])
    assert result.exit_code == 2
    assert "f.bcr:1:1: error[file-changed]" in result.output
    assert {each.name: each.read_text() for each in Path().iterdir()} == {"f.bcr": EDITS[edit]}


@pytest.mark.parametrize("command", IN_PLACE)
def test_a_file_that_is_deleted_meanwhile_does_not_come_back(command, meanwhile):
    meanwhile(write("f.bcr", OW + "4 4").unlink)
    assert run(*IN_PLACE[command]).exit_code == 2
    assert list(Path().iterdir()) == []


@pytest.mark.parametrize("command", IN_PLACE)
def test_a_file_that_is_only_touched_is_rewritten(command, meanwhile):
    meanwhile(write("f.bcr", OW + "4 4").touch)
    assert run(*IN_PLACE[command]).exit_code == 0
    assert Path("f.bcr").read_text() != OW + "4 4"


def test_the_api_keeps_an_edit_to_the_file_that_it_reads_and_overwrites():
    path = write("f.bcr", OW + "4 4")

    def records():
        yield from calakit.read_records(path)
        write(path, "mine")

    with pytest.raises(calakit.CalakitError, match="file-changed"):
        calakit.write_records(path, records(), overwrite=True)
    assert path.read_text() == "mine"


@pytest.mark.parametrize("command", IN_PLACE)
def test_no_command_hides_a_doubt_by_rewriting_in_place(command):
    path = write("f.bcr", OW + "1. 4 4; 2. 1 1")
    assert run(*IN_PLACE[command]).exit_code == 1
    assert path.read_text().endswith("; 2. 1 1")


def test_a_conversion_that_loses_something_does_not_replace_its_input():
    text = OW + '[Termination "resignation"] 4 4 1-0'
    path = write("f.bcr", text)
    assert run("convert", path, "--to", "ogn", "-o", path, "--force").exit_code == 1
    assert path.read_text() == text


@posix
def test_an_input_is_known_under_its_other_names():
    text = OW + "4 4\n" + OW + "1 1"
    os.link(write("f.bcr", text), "hard.bcr")
    one_game = ["--game", "1", "--to", "bcr", "--force", "-o"]
    assert run("convert", "f.bcr", *one_game, "hard.bcr").exit_code == 2
    assert run("replay", "f.bcr", "--html", "hard.bcr", "--force").exit_code == 2
    with Path("f.bcr").open() as stream:
        assert spawn("convert", "-", *one_game, "f.bcr", stdin=stream).returncode == 2
    assert Path("f.bcr").read_text() == text


def within_eight_kilobytes(*arguments):
    resource = pytest.importorskip("resource", reason="this limit is set the POSIX way")
    write("f.bcr", (OW + "4 4\n") * 3000)
    Path("scratch").mkdir()
    return spawn(
        *arguments,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (8192, 8192)),
        env=os.environ | {"TMPDIR": str(Path("scratch").resolve()), "PYTHONDONTWRITEBYTECODE": "1"},
        text=True,
    )


@pytest.mark.parametrize(
    ("command", "full"),
    [
        ("convert f.bcr --to json -o o.json", "o.json"),
        ("fmt f.bcr", "scratch"),
        pytest.param("convert f.bcr --to json", "scratch", marks=pytest.mark.sweep),
        pytest.param("find f.bcr -o o.bcr", "o.bcr", marks=pytest.mark.sweep),
        pytest.param("find f.bcr -o o.csv", "scratch", marks=pytest.mark.sweep),
        pytest.param("simulate kalah --games 300 -o o.bcr", "o.bcr", marks=pytest.mark.sweep),
        pytest.param("site f.bcr -o public", "public", marks=pytest.mark.sweep),
    ],
)
def test_a_failed_write_names_what_is_full(command, full):
    result = within_eight_kilobytes(*command.split())
    assert result.returncode == 2
    assert f"{full}:1:1: error[cannot-open]: cannot write" in result.stdout + result.stderr
    assert sorted(path.name for path in Path().iterdir()) == ["f.bcr", "scratch"]


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
@pytest.mark.parametrize(
    "command", ["convert f.bcr --to bcr", *in_the_sweep(["find f.bcr", "replay f.bcr"])]
)
def test_a_full_standard_output_is_named(command):
    write("f.bcr", (OW + "4 4\n") * 1000)
    with Path("/dev/full").open("w") as full:
        result = subprocess.run([*COMMAND, *command.split()], stdout=full, stderr=subprocess.PIPE)
    assert result.returncode == 2
    assert b"cannot write to standard output: no space left" in result.stderr


def test_resume_does_not_settle_a_doubt_either():
    path = write("f.bcr", OW + "1. 4 4; 2. 1 1")
    assert run("play", "-o", path, "--resume", stdin="quit\n").exit_code == 1
    assert path.read_text().endswith("; 2. 1 1")


@pytest.mark.parametrize("command", REWRITERS, ids=lambda command: command[0])
def test_a_read_only_file_is_refused(command):
    write("f.bcr", OW + "4 4").chmod(0o444)
    result = run(*command, stdin="1\n")
    assert result.exit_code == 2
    assert "read-only" in result.output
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
    assert Path("soft.bcr").is_symlink()
    assert Path("f.bcr").stat().st_nlink == 2


@posix
@pytest.mark.parametrize(
    ("blow", "jobs"),
    [
        ("SIGTERM", "2"),
        pytest.param("SIGTERM", "1", marks=pytest.mark.sweep),
        pytest.param("SIGHUP", "1", marks=pytest.mark.sweep),
    ],
)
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
    rewritten, write_game, fsync, lengths = [], save_file.write_game, os.fsync, []

    def look(descriptor):
        fsync(descriptor)
        if len(rewritten) > 1 and len(lengths) % 97 == 0:
            lengths.append(len(calakit.replay(next(calakit.read_records("f.bcr"))).positions))
        else:
            lengths.append(0)

    monkeypatch.setattr(
        save_file, "write_game", lambda game: rewritten.append(1) or write_game(game)
    )
    monkeypatch.setattr(save_file, "_LONG", 200)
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
    assert "line ends" in found["message"]
    assert ".gitattributes" in found["hint"]
