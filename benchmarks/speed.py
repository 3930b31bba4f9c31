"""Speed and memory, as ratios measured in one run. docs/performance.md explains each row.

Usage: python benchmarks/speed.py [FOLDER]. The games are generated, and kept in FOLDER if given.
"""

import compileall
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from timing import Row, Run, calakit, in_turns, python, ratio, report, run

HERE = Path(__file__).resolve().parent
BASELINE = "4e58413"
THREE_TIMES = {"oware", "ouril", "nam-nam", "hus", "bao-la-kujifunza"}
ALL_CORES = os.sched_getaffinity(0)


class Benchmark:
    def __init__(self, games: Path, baseline: Path) -> None:
        self._games, self._old, self._new = games, baseline, HERE.parent

    def _both(self, rounds: int, *arguments: object, same: bool = True) -> list[list[Run]]:
        old, new = in_turns(rounds, *(calakit(each, *arguments) for each in (self._old, self._new)))
        if same and old[0].output != new[0].output:
            sys.exit(f"{arguments} does not print what it did at {BASELINE}")
        return [old, new]

    def _validate(self, name: str, jobs: int = 1) -> list[object]:
        return ["validate", "--jobs", jobs, self._games / name]

    def against_the_baseline(self) -> Iterator[Row]:
        for name in sorted(path.stem for path in (self._old / "rulesets").glob("*.yaml")):
            speed = ratio(*self._both(3, *self._validate(f"{name}.bcr")))
            yield Row(f"`validate`, `{name}`", BASELINE, speed, 3 if name in THREE_TIMES else 1)
        speed = ratio(*self._both(3, *self._validate("small")))
        yield Row("`validate`, files of one Kalah game", BASELINE, speed, 1)
        for games, least in (30_000, 10), (1000, None):
            runs = self._both(3, "simulate", "kalah", "--games", games, "--jobs", 1, same=False)
            yield Row(f"`simulate kalah`, {games:,} games", BASELINE, ratio(*runs), least)
        yield Row("`perft oware 9`", BASELINE, ratio(*self._both(3, "perft", "oware", 9)), 10)
        start_up = self._both(41, "score", self._new / "records" / "game.bcr")
        yield Row("start-up: `score` of one game", BASELINE, ratio(*start_up), 1)

    def against_openspiel(self) -> Iterator[Row]:
        for name, least in ("oware", 0.3), ("kalah", None):
            bare = python(HERE / "bare_openspiel.py", name, self._games / f"{name}.bcr")
            runs = in_turns(7, bare, calakit(self._new, *self._validate(f"{name}.bcr")))
            yield Row(f"`validate`, `{name}`", "a bare OpenSpiel script", ratio(*runs), least)
        for name in ("kalah", "oware"):
            speed = float(run(python(HERE / "playouts.py", name)).output)
            yield Row(f"random playouts, `{name}`", "OpenSpiel's, in C++", speed, 2)

    def scaling(self) -> Iterator[Row]:
        old, new = self._both(3, *self._validate("kalah.bcr"))
        old_tenfold, tenfold = self._both(3, *self._validate("ten-times.bcr"))
        growth = ratio(tenfold, new, "kilobytes") / ratio(old_tenfold, old, "kilobytes")
        yield Row("ten times the games: time", "once", ratio(tenfold, new), most=11)
        yield Row("ten times the games: growth of memory", BASELINE, growth, most=1)
        peak = ratio(tenfold, old_tenfold, "kilobytes")
        yield Row("ten times the games: peak memory", BASELINE, peak, most=1)
        os.sched_setaffinity(0, ALL_CORES)
        one, two = in_turns(3, *(calakit(self._new, *self._validate("many", n)) for n in (1, 2)))
        if one[0].output != two[0].output:
            sys.exit("--jobs changed the output")
        yield Row("two jobs on two cores: speed", "one job", ratio(one, two), 1.6)


def check_out(commit: str, folder: Path) -> Path:
    folder.mkdir()
    archive = subprocess.check_output(["git", "-C", HERE.parent, "archive", commit])
    subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
    return folder


def main() -> int:
    with tempfile.TemporaryDirectory() as scratch:
        games = Path(sys.argv[1] if sys.argv[1:] else scratch)
        games.mkdir(parents=True, exist_ok=True)
        if not (games / "many").exists():
            # In another process: a child's peak memory starts from that of its parent.
            subprocess.run(python(HERE / "corpus.py", games), check=True)
        baseline = check_out(BASELINE, Path(scratch, "baseline"))
        for checkout in (baseline, HERE.parent):  # as pip does on installing
            compileall.compile_dir(checkout / "src", quiet=1)
        os.sched_setaffinity(0, {min(ALL_CORES)})
        benchmark = Benchmark(games, baseline)
        rows = [
            *benchmark.against_the_baseline(),
            *benchmark.against_openspiel(),
            *benchmark.scaling(),
        ]
    return report(rows)


if __name__ == "__main__":
    sys.exit(main())
