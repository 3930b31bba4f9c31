"""Speed against OpenSpiel, and how `validate` scales. docs/performance.md explains each row.

Usage: python benchmarks/speed.py [FOLDER]. The games are generated, and kept in FOLDER if given.
"""

import compileall
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from timing import Row, calakit, in_turns, python, ratio, report, run

HERE = Path(__file__).resolve().parent
ALL_CORES = os.sched_getaffinity(0)


def validate(path: Path, jobs: int = 1) -> list[str]:
    return calakit(HERE.parent, "validate", "--jobs", jobs, path)


def against_openspiel(games: Path) -> Iterator[Row]:
    for name in ("kalah", "oware"):
        speed = float(run(python(HERE / "playouts.py", name)).output)
        yield Row(f"random games, `{name}`", "OpenSpiel's, in C++", speed, 5)
    for name in ("kalah", "oware"):
        file = games / f"{name}.bcr"
        runs = in_turns(5, python(HERE / "bare_openspiel.py", name, file), validate(file))
        yield Row(
            f"`validate`, `{name}`", "a bare OpenSpiel script", ratio(*runs, "cpu_seconds"), 1
        )


def scaling(games: Path) -> Iterator[Row]:
    once, tenfold = in_turns(3, validate(games / "kalah.bcr"), validate(games / "ten-times.bcr"))
    yield Row("ten times the games: time", "once", ratio(tenfold, once, "cpu_seconds"), most=11)
    memory = ratio(tenfold, once, "kilobytes")
    yield Row("ten times the games: peak memory", "once", memory, most=1.1)
    os.sched_setaffinity(0, ALL_CORES)
    one, two = in_turns(3, *(validate(games / "many", jobs) for jobs in (1, 2)))
    if one[0].output != two[0].output:
        sys.exit("--jobs changed the output")
    yield Row("two jobs on two cores: speed", "one job", ratio(one, two), 1.6)


def main() -> int:
    with tempfile.TemporaryDirectory() as scratch:
        games = Path(sys.argv[1] if sys.argv[1:] else scratch)
        games.mkdir(parents=True, exist_ok=True)
        if not (games / "many").exists():
            # In another process: a child's peak memory starts from that of its parent.
            subprocess.run(python(HERE / "corpus.py", games), check=True)
        compileall.compile_dir(HERE.parent / "src", quiet=1)  # as pip does on installing
        os.sched_setaffinity(0, {min(ALL_CORES)})
        return report([*against_openspiel(games), *scaling(games)])


if __name__ == "__main__":
    sys.exit(main())
