"""Speed and memory, as ratios measured in one run. docs/performance.md explains each row.

Usage: python benchmarks/speed.py [FOLDER]. The games are generated, and kept in FOLDER if given.
"""

import compileall
import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random
from statistics import median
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


def in_turns(commands: dict[str, list[str]], rounds: int) -> dict[str, list[Run]]:
    """The commands take turns, so that a slow spell of the machine falls on all alike."""
    results = [{name: run(command) for name, command in commands.items()} for _ in range(rounds)]
    for name in commands:
        seconds, kilobytes = (median(result[name][i] for result in results) for i in (0, 1))
        print(f"{name:14} {seconds:6.2f} s {kilobytes / 1024:6.1f} MB", file=sys.stderr)
    return {name: [result[name] for result in results] for name in commands}


def ratio(runs: dict[str, list[Run]], top: str, bottom: str, field: str = "seconds") -> float:
    """The median over the rounds."""
    pairs = zip(runs[top], runs[bottom], strict=True)
    return median(getattr(a, field) / getattr(b, field) for a, b in pairs)


def measure(folder: Path) -> list[tuple[str, float, str, float]]:
    files = {name: folder / f"{name}.bcr" for name in GAMES}
    validate = {name: [*VALIDATE, "1", str(file)] for name, file in files.items()}
    bare = [sys.executable, str(HERE / "bare_openspiel.py"), str(files["kalah"])]
    games = in_turns({"bare": bare} | validate, 11)
    speed = {
        name: ratio(games, "bare", name) * count_moves(file) / count_moves(files["kalah"])
        for name, file in files.items()
    }
    ten_times = [*VALIDATE, "1", str(folder / "ten-times.bcr")]
    sizes = in_turns({"once": validate["kalah"], "ten times": ten_times}, 3)
    jobs = in_turns({f"jobs {n}": [*VALIDATE, n, str(folder / "many")] for n in "12"}, 3)
    if jobs["jobs 1"][0].output != jobs["jobs 2"][0].output:
        sys.exit("--jobs changed the output")
    score = [*CALAKIT, "score", str(HERE.parent / "records" / "game.bcr")]
    start = in_turns({"score": score, "imports": IMPORTS}, 15)
    memory = ratio(sizes, "ten times", "once", "kilobytes")
    return [
        ("Kalah, speed against the bare script", speed["kalah"], "at least", 0.33),
        ("Toguz Kumalak, the same", speed["toguz-kumalak"], "at least", 0.2),
        ("Banan-Cala, the same", speed["banan-cala"], "at least", 0.12),
        ("Two jobs against one, speed", ratio(jobs, "jobs 1", "jobs 2"), "at least", 1.6),
        ("Ten times the games, time", ratio(sizes, "ten times", "once"), "at most", 11),
        ("Ten times the games, peak memory", memory, "at most", 1.3),
        ("`score` against the imports, time", ratio(start, "score", "imports"), "at most", 2),
    ]


def main() -> int:
    if sys.argv[1:2] == ["--prepare"]:
        prepare(Path(sys.argv[2]))
        return 0
    # As pip does on installing; an editable checkout may have no bytecode yet.
    compileall.compile_dir(Path(calakit.__file__).parent, quiet=1)
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(sys.argv[1] if sys.argv[1:] else scratch)
        folder.mkdir(parents=True, exist_ok=True)
        if not (folder / "many").exists():
            # In another process: a child's peak memory starts from that of its parent.
            subprocess.run([sys.executable, __file__, "--prepare", str(folder)], check=True)
        rows = measure(folder)
    print("| Ratio | Measured | Target |\n|---|---|---|")
    missed = 0
    for name, value, sense, target in rows:
        holds = value >= target if sense == "at least" else value <= target
        missed += not holds
        print(f"| {name} | {value:.2f} | {sense} {target}{'' if holds else ' (MISSED)'} |")
    return min(missed, 1)


if __name__ == "__main__":
    sys.exit(main())
