"""Speed and memory, as ratios measured in one run. docs/performance.md explains each row.

Usage: python benchmarks/speed.py [FOLDER]. The games are generated, and kept in FOLDER if given.
"""

import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random
from typing import NamedTuple

import calakit

HERE = Path(__file__).resolve().parent
CALAKIT = [sys.executable, "-m", "calakit"]
VALIDATE = [*CALAKIT, "validate", "--jobs"]
IMPORTS = [sys.executable, "-c", "import yaml, typer; from pydantic import BaseModel"]
# Each comes to about 880,000 moves.
GAMES = {"kalah": 20_000, "toguz-kumalak": 7_000, "banan-cala": 14_000}


class Run(NamedTuple):
    seconds: float
    kilobytes: int
    output: bytes


def random_games(name: str, count: int):
    game, random = calakit.Game(calakit.load_ruleset(name)), Random(1)
    for _ in range(count):
        position, moves = game.start, []
        while position.to_move:
            moves.append(position.sample_move(random))
            position = position.play(moves[-1])
        yield calakit.Record.from_moves(game, moves)


def prepare(folder: Path) -> None:
    for name, count in GAMES.items():
        calakit.write_records(folder / f"{name}.bcr", random_games(name, count))
    games = re.split(r"(?=\[Ruleset)", (folder / "kalah.bcr").read_text())[1:]
    (folder / "ten-times.bcr").write_text("".join(games) * 10)
    (folder / "many").mkdir()
    for index in range(1000):
        start = index * 100 % len(games)
        (folder / "many" / f"{index:04}.bcr").write_text("".join(games[start : start + 100]))


def count_moves(path: Path) -> int:
    with path.open() as lines:
        words = (w for line in lines if line[0] != "[" for w in line.replace(",", " ").split())
        return sum(not word.endswith(".") and "-" not in word for word in words)


def run(command: list[str]) -> Run:
    start = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{command} failed:\n{output.decode()}")
    return Run(time.perf_counter() - start, usage.ru_maxrss, output)


def fastest(commands: dict[str, list[str]], rounds: int) -> dict[str, Run]:
    """The commands take turns, so that a slow spell of the machine falls on all alike."""
    results = [{name: run(command) for name, command in commands.items()} for _ in range(rounds)]
    return {name: min(result[name] for result in results) for name in commands}


def measure(folder: Path) -> list[tuple[str, float, str, float]]:
    files = {name: folder / f"{name}.bcr" for name in GAMES}
    commands = {name: [*VALIDATE, "1", str(file)] for name, file in files.items()}
    commands["bare"] = [sys.executable, str(HERE / "bare_openspiel.py"), str(files["kalah"])]
    runs = fastest(commands, 5)
    long_runs = {
        "ten": [*VALIDATE, "1", str(folder / "ten-times.bcr")],
        "one job": [*VALIDATE, "1", str(folder / "many")],
        "two jobs": [*VALIDATE, "2", str(folder / "many")],
    }
    runs |= fastest(long_runs, 2)
    score = [*CALAKIT, "score", str(HERE.parent / "records" / "game.bcr")]
    runs |= fastest({"score": score, "imports": IMPORTS}, 15)
    if runs["one job"].output != runs["two jobs"].output:
        sys.exit("--jobs changed the output")
    for name, each in runs.items():
        print(f"{name:14} {each.seconds:6.2f} s {each.kilobytes / 1024:6.1f} MB", file=sys.stderr)

    seconds = {name: each.seconds for name, each in runs.items()}
    speed = {name: count_moves(file) / seconds[name] for name, file in files.items()}
    bare = count_moves(files["kalah"]) / seconds["bare"]
    memory = runs["ten"].kilobytes / runs["kalah"].kilobytes
    return [
        ("Kalah, speed against the bare script", speed["kalah"] / bare, "at least", 0.33),
        ("Toguz Kumalak, the same", speed["toguz-kumalak"] / bare, "at least", 0.2),
        ("Banan-Cala, the same", speed["banan-cala"] / bare, "at least", 0.12),
        ("Two jobs against one", seconds["one job"] / seconds["two jobs"], "at least", 1.6),
        ("Ten times the games, time", seconds["ten"] / seconds["kalah"], "at most", 11),
        ("Ten times the games, peak memory", memory, "at most", 1.3),
        ("`score` against the imports, time", seconds["score"] / seconds["imports"], "at most", 2),
    ]


def main() -> int:
    if sys.argv[1:2] == ["--prepare"]:
        prepare(Path(sys.argv[2]))
        return 0
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(sys.argv[1] if sys.argv[1:] else scratch)
        folder.mkdir(parents=True, exist_ok=True)
        if not (folder / "many").exists():
            # In another process: a child's peak memory starts from that of its parent.
            subprocess.run([sys.executable, __file__, "--prepare", str(folder)], check=True)
        rows = measure(folder)
    print("| Ratio | Measured | Target |\n|---|---|---|")
    missed = 0
    for name, ratio, sense, target in rows:
        holds = ratio >= target if sense == "at least" else ratio <= target
        missed += not holds
        print(f"| {name} | {ratio:.2f} | {sense} {target}{'' if holds else ' (MISSED)'} |")
    return min(missed, 1)


if __name__ == "__main__":
    sys.exit(main())
