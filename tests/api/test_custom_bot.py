"""A bot in a Python file."""

from pathlib import Path

import pytest
from helpers import run, run_json, spawn, write

import calakit

LAST = "def choose(position, random):\n    print('thinking')\n    return list(position.moves())[-1]"


def test_it_plays_in_simulate_and_what_it_prints_stays_out_of_the_report():
    write("last.py", LAST)
    [report] = run_json("simulate", "kalah", "--south", "last.py", "--games", 2, "-o", "a.bcr")
    assert report["games"] == 2
    assert [str(record.moves[0]) for record in calakit.read_records("a.bcr")] == ["6", "6"]


def test_it_plays_in_play():
    write("last.py", LAST)
    assert run("play", "kalah", "--north", "last.py", "-o", "a.bcr", stdin="1\n").exit_code == 0
    assert [str(move) for move in next(calakit.read_records("a.bcr")).moves] == ["1", "6"]


def test_it_can_use_a_file_beside_it_and_the_bundled_bots_in_several_processes():
    write("bots/level.py", "NAME = 'greedy'")
    write("bots/mine.py", "import calakit, level\nchoose = calakit.bot(level.NAME)")
    one, two = (
        spawn("simulate", "kalah", "--bot", "bots/mine.py", "--games", 40, "--jobs", jobs)
        for jobs in (1, 2)
    )
    assert (one.returncode, one.stderr, one.stdout) == (0, b"", two.stdout)


@pytest.mark.parametrize(
    ("source", "place", "cause"),
    [
        ("def choose(p, r):\n    return 1 / 0", "2:12", "raised ZeroDivisionError"),
        ("\ndef choose(p, r):\n    return 9", "2:1", "choose returned 9: South has no pit 9"),
        ("def choose(p, r):\n    pass", "1:1", "choose returned None"),
        ("def choose(p, r):\n    raise SystemExit(0)", "2:5", "raised SystemExit"),
        ("def choose(p):\n    return 1", "1:1", "takes 1 positional argument"),
        ("def choose(p, r)\n    return 1", "1:17", "SyntaxError"),
        ("import no_such_module", "1:1", "ModuleNotFoundError"),
        ("def pick(p, r):\n    return 1", "1:1", "no function 'choose'"),
    ],
)
@pytest.mark.parametrize("command", ["simulate", "play"])
def test_a_fault_is_reported_where_it_is(command, source, place, cause):
    result = run(command, "kalah", "--south", write("bot.py", source), stdin="")
    assert result.exit_code == 1
    assert f"bot.py:{place}: error[bot-failed]" in result.stderr
    assert cause in result.stderr


def test_a_fault_in_another_process_is_reported_too():
    write("bot.py", "def choose(p, r):\n    raise KeyError('x')")
    result = spawn("simulate", "kalah", "--bot", "bot.py", "--jobs", 2, text=True)
    assert result.returncode == 1
    assert "Traceback" not in result.stderr
    assert "bot.py:2:5: error[bot-failed]: the bot raised KeyError: 'x'" in result.stderr


def test_no_record_or_ruleset_has_a_file_run():
    write("mine.py", "open('ran', 'w').close()\n" + LAST)
    write("a.bcr", '[Ruleset "kalah"]\n[South "mine.py bot"]\n[North "mine.py"]\n1 *')
    write("b.bcr", '[Ruleset "mine.py"]\n1 *')
    run("play", "--resume", "-o", "a.bcr", stdin="1\n")
    run("annotate", "a.bcr", "--effort", 1)
    run("validate", "b.bcr", write("a.yaml", "name: a\nextends: mine.py"))
    with pytest.raises(calakit.CalakitError, match="there is no bot called"):
        calakit.bot("mine.py")
    assert not Path("ran").exists()
    run("play", "--resume", "-o", "a.bcr", "--north", "mine.py", stdin="")
    assert Path("ran").exists()
