"""The solver on Kalah, against the published values.

Usage: python benchmarks/solving.py [small]. With the word, it leaves out the standard board.
"""

import csv
import json
import sys
import tempfile
from pathlib import Path

from timing import Run, calakit, run

ROOT = Path(__file__).resolve().parents[1]
EMPTY, PLAIN = "kalah-empty-capture", "kalah"
WHOLE_BOARD = "--memory", 4000, "--max-positions", 10**9
COLUMNS = "Ruleset", "Pits, seeds", "Published", "Found", "Positions", "Peak MB", "Seconds"
MOST_KILOBYTES = 8 * 1024**2
# Each is a ruleset, its pits and its seeds.
SMALL = [(EMPTY, 6, 3), (PLAIN, 6, 3), (EMPTY, 4, 5), (EMPTY, 4, 6), (EMPTY, 5, 4)]
STANDARD = [(EMPTY, 6, 4), (PLAIN, 6, 4)]


def published() -> dict[tuple[str, int, int], int]:
    with (ROOT / "tests" / "data" / "solved.tsv").open() as table:
        rows = list(csv.DictReader(table, delimiter="\t"))
    return {(r["ruleset"], int(r["pits"]), int(r["seeds"])): int(r["lead"]) for r in rows}


def solve(board: tuple[str, int, int]) -> Run:
    options = WHOLE_BOARD if board in STANDARD else ()
    with tempfile.TemporaryDirectory() as scratch:
        file = Path(scratch, "board.yaml")
        file.write_text(
            "name: k\nextends: {}\nboard:\n  pits: {}\nsetup:\n  pit: {}".format(*board)
        )
        return run(calakit(ROOT, "solve", file, "--format", "json", *options))


def main(wanted: list[str]) -> int:
    known, missed = published(), False
    print(f"| {' | '.join(COLUMNS)} |", "|---" * len(COLUMNS) + "|", sep="\n")
    for board in SMALL if "small" in wanted else SMALL + STANDARD:
        (name, pits, seeds), solved = board, solve(board)
        answer = json.loads(solved.output)
        is_right = answer["proven"] and answer["value"] == known.get(board, answer["value"])
        is_missed = not is_right or solved.kilobytes > MOST_KILOBYTES
        cells = [f"`{name}`", f"{pits}, {seeds}", known.get(board, ""), answer["value"]]
        cells += [f"{answer['positions']:,}", f"{solved.kilobytes // 1024:,}"]
        cells += [f"{solved.seconds:.1f}" + " (missed)" * is_missed]
        print(f"| {' | '.join(map(str, cells))} |", flush=True)
        missed |= is_missed
    return int(missed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
