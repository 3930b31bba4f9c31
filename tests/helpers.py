"""What the tests share: running the command, and small rulesets and records."""

import io
import json
import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

import calakit
from calakit.cli.app import build_app
from calakit.rules.loader import load_stream

ROOT = Path(__file__).resolve().parents[1]
SHARED = ROOT.parent / "shared" / "data"
GAME = ROOT / "records" / "game.bcr"
HOUSE = ROOT / "tests" / "data" / "house"
# These have a record in records/ and an example for every rule. The sweep tests the others too.
FIRST_GAMES = sorted(path.stem for path in (ROOT / "rulesets").glob("*.yaml"))
FAMOUS_GAMES = ["bao-la-kiswahili", "omweso", "o-an-quan"]
COMMAND = [sys.executable, "-m", "calakit"]


def in_the_sweep(values):
    return [pytest.param(value, marks=pytest.mark.sweep) for value in values]


def sampled(values, *everyday):
    """Parameters of which only the last arguments are in the everyday tests."""
    names = [getattr(value, "stem", value) for value in values]
    assert set(everyday) <= set(names)
    return [
        pytest.param(value, id=str(name), marks=[] if name in everyday else [pytest.mark.sweep])
        for name, value in zip(names, values, strict=True)
    ]


def run(*arguments, stdin=None):
    """The command line, in this process. A traceback fails the test."""
    arguments = list(map(str, arguments))
    return CliRunner().invoke(build_app(*arguments[:1]), arguments, stdin, catch_exceptions=False)


def run_json(*arguments, **options):
    return json.loads(run(*arguments, "--format", "json", **options).stdout)


def spawn(*arguments, **options):
    """The command line, in a process of its own."""
    command = [*COMMAND, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, timeout=120, **options)


def spawn_within_a_gigabyte(*arguments):
    resource = pytest.importorskip("resource", reason="this limit is set the POSIX way")

    def limit():
        resource.setrlimit(resource.RLIMIT_AS, (1 << 30, 1 << 30))

    return spawn(*arguments, preexec_fn=limit, text=True)


def heed_signals():
    """For a child process: a runner in the background may have been told to ignore these."""
    for number in (signal.SIGINT, signal.SIGHUP):
        signal.signal(number, signal.SIG_DFL)


def write(name, content):
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def findings(content, name="game.bcr"):
    """What `validate` says of a file, as (code, line, column)."""
    report = run_json("validate", write(name, content))
    return [(each["code"], each["line"], each["column"]) for each in report["diagnostics"]]


def codes(content, name="game.bcr"):
    return [code for code, _, _ in findings(content, name)]


def ruleset(text):
    return load_stream(io.BytesIO(f"name: test\n{text}".encode()), "test.yaml").ruleset


def game(name_or_yaml):
    is_yaml = ":" in str(name_or_yaml)
    return calakit.Game(ruleset(name_or_yaml) if is_yaml else calakit.load_ruleset(name_or_yaml))


def after(rules, moves, position=None):
    played = game(rules)
    now = played.position(position) if position else played.start
    for move in moves.replace(",", " ").split():
        now = now.play(move)
    return now


def schema(name):
    return json.loads((ROOT / "schemas" / f"{name}.schema.json").read_text())


def assert_all_valid(paths):
    for path in paths:
        report = run_json("validate", path)
        assert report["diagnostics"] == []
        games = len(re.findall(r"^\[Result ", path.read_text(encoding="utf-8"), re.MULTILINE))
        assert report["games"] == games > 0
