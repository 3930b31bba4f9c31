"""`uci:COMMAND`: calakit plays another engine."""

import shlex
import signal
import subprocess
import sys
import time
from pathlib import Path
from random import Random

import pytest
from helpers import COMMAND, game, heed_signals, run, write

import calakit
from calakit.adapters.uci_client import EngineError, OtherEngine
from calakit.adapters.uci_notation import read_fen, write_fen
from calakit.support import limits

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the mock engine needs POSIX")


def mock(*arguments):
    script = Path(__file__).with_name("mock_engine.py")
    return shlex.join([sys.executable, "-S", str(script), *arguments])


def heard(order):
    return [line for line in Path("heard").read_text().splitlines() if line.startswith(order)]


def eventually(condition):
    for _ in range(600):
        if condition():
            return True
        time.sleep(0.05)
    return False


def all_have_ended():
    pids = ",".join(Path("pids").read_text().split())
    states = subprocess.run(["ps", "-o", "stat=", "-p", pids], capture_output=True, text=True)
    return all(state.startswith("Z") for state in states.stdout.split())


def move_of(other, position):
    return other.move(position._engine, position._state, Random(0))


@pytest.mark.parametrize(
    ("rules", "position", "fen"),
    [
        ("oware", "0,1,2,3,4,5/6,0,1,2,3,4 0/0 8/9 N", "0-1-2-3-4-5-6-0-1-2-3-4-8-9-N"),
        ("kalah", "0,1,2,3,4,5/6,0,1,2,3,4 8/9 0/0 S", "0-1-2-3-4-5-6-0-1-2-3-4-8-9-S"),
        ("banan-cala", "A,0,G,G,0,0/G,G,O,G,0,0 6B/5O 0/2A S", None),
        ("toguz-kumalak", "9,9,9,9,9,9,9,9,9/9,9,T,9,9,9,9,9,9 0/0 9/0 S", None),
    ],
)
def test_a_fen_has_dashes_unless_they_would_lose_something(rules, position, fen):
    at = game(rules).position(position)
    assert write_fen(at._engine, at._state) == (fen or position)
    assert read_fen(at._engine, fen or position).position == at._state.position


def test_an_engine_hears_the_moves_that_could_lead_to_a_repetition():
    at = game("oware").start
    with OtherEngine(mock("none", "A", "B", "C"), 0.25) as other:
        for reply in (1, 2, 3):
            at = at.play(move_of(other, at)).play(reply)
    assert heard("position") == [
        "position startpos",
        "position startpos moves Aa",
        "position startpos moves AaBb",
    ]
    assert heard("go") == ["go movetime 250"] * 3
    assert heard("setoption") == ["setoption name EngineTurn value south"]
    assert heard("quit") == ["quit"]
    assert eventually(all_have_ended)


def test_an_engine_is_told_of_each_new_game():
    start = game("oware").start
    with OtherEngine(mock("none", "A", "B", "a"), 1) as other:
        for position in (start, start, start.play(1)):
            move_of(other, position)
    assert len(heard("ucinewgame")) == 3
    assert heard("position")[-1] == "position fen 0-5-5-5-5-4-4-4-4-4-4-4-0-0-N"


def test_an_engine_that_takes_the_game_for_over_is_asked_again_without_its_past():
    start = game("oware").start
    with OtherEngine(mock("none", "A", "0000", "B"), 1) as other:
        later = start.play(move_of(other, start)).play(1)
        assert str(move_of(other, later)) == "2"
    assert heard("position")[-1] == "position fen 0-5-5-5-5-4-0-5-5-5-5-4-0-0-S"


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("dies", "exited with status 1, without answering 'go movetime 1'.*out of beans"),
        ("hangs", "took over 0.201 seconds.*the position was 4,4,"),
        ("floods", "wrote over 4 MB"),
        ("never-ends-a-line", "wrote over 4 MB"),
        ("none a", "played 'a', which is illegal: 'a' is a pit of North's"),
        ("none G", "played 'G', which is illegal"),
        ("none e2e4", "cannot read 'e2e4' as a move"),
        ("none 0000", "found no move, though the game is not over"),
    ],
)
def test_a_faulty_engine_is_reported_and_ended_with_its_child(arguments, complaint, monkeypatch):
    other = OtherEngine(mock(*arguments.split()), 0.001)
    if arguments == "hangs":
        monkeypatch.setattr(limits, "ENGINE_PATIENCE", 0.2)
    with pytest.raises(EngineError, match=complaint):
        move_of(other, game("oware").start)
    assert eventually(all_have_ended)


@pytest.mark.parametrize(
    ("bot", "status", "complaint"),
    [
        ("uci:", 2, "the engine's command is missing"),
        ("uci:'open", 2, "no closing quotation"),
        ("uci:0:engine", 2, "must be from 0.001"),
        ("uci:./absent.py", 1, "cannot start the engine './absent.py': no such file"),
    ],
)
def test_a_bad_command_is_refused(bot, status, complaint):
    result = run("simulate", "oware", "--south", bot)
    assert result.exit_code == status
    assert complaint in result.stderr


def test_a_game_is_kept_when_its_engine_fails_and_does_not_hold_the_command():
    bot = f"uci:{mock('none', 'a', 'z')}"
    result = run("play", "oware", "--north", bot, "-o", "game.bcr", stdin="1\n2\n")
    assert result.exit_code == 1
    assert "error[bot-failed]: the engine 'Mock\\x1b 1' played 'z'" in result.stderr
    (record,) = calakit.read_records("game.bcr")
    assert len(record.moves) == 3
    assert record.tags["North"] == "uci:Mock\\x1b 1 bot"


@pytest.mark.parametrize("jobs", [1, 2])
def test_the_finished_games_of_a_simulation_are_kept_when_an_engine_fails(jobs):
    options = "--games", 9, "--max-moves", 1, "--jobs", jobs, "-o", "games.bcr"
    result = run("simulate", "oware", "--south", f"uci:{mock('none', 'A', 'B', 'z')}", *options)
    assert result.exit_code == 1
    assert "error[bot-failed]" in result.stderr
    kept = len(list(calakit.read_records("games.bcr")))
    assert 2 <= kept <= 2 * jobs
    assert f"this covers the {kept} games" in result.stderr


def test_neither_a_record_nor_the_api_can_name_an_engine():
    bot = f"uci:{mock('none', 'a')}"
    write("game.bcr", f'[Ruleset "oware"]\n[North "{bot}"]\n\n1. 1')
    assert run("play", "--resume", "-o", "game.bcr", stdin="quit\n").exit_code == 0
    with pytest.raises(calakit.CalakitError, match="no bot called"):
        calakit.bot(bot)
    assert not Path("pids").exists()


@pytest.mark.parametrize(
    ("ending", "jobs"), [("SIGKILL", 1), pytest.param("SIGINT", 2, marks=pytest.mark.sweep)]
)
def test_no_engine_outlives_a_run_that_is_stopped(ending, jobs):
    arguments = ["simulate", "oware", "--bot", f"uci:60:{mock('hangs')}", "--jobs", str(jobs)]
    with subprocess.Popen([*COMMAND, *arguments], preexec_fn=heed_signals) as process:
        is_thinking = eventually(lambda: Path("heard").exists() and len(heard("go")) == jobs)
        process.send_signal(getattr(signal, ending))
    assert is_thinking
    assert eventually(all_have_ended)


def test_a_page_cannot_have_a_bot_that_goes_by_the_clock():
    for bot in "time:1", f"uci:{mock('none')}":
        result = run("play", "kalah", "--north", bot, "--html", "page.html")
        assert "a page cannot have the bot" in result.stderr
