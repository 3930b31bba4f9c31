"""Every published value of Kalah up to six pits of three, with the work that each one takes."""

import csv
import json
import os
import subprocess
import sys
from pathlib import Path

VALUES = Path(__file__).resolve().parents[1] / "tests" / "data" / "solved.tsv"
MOST_POSITIONS, MOST_MEGABYTES = 5_000_000, 2000


def solve(row: dict[str, str]) -> tuple[dict, float]:
    rules = "name: k\nextends: {ruleset}\nboard: {{pits: {pits}}}\nsetup: {{pit: {seeds}}}"
    command = [sys.executable, "-m", "calakit", "solve", "-", "--format", "json"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        with process.stdin:
            process.stdin.write(rules.format(**row).encode())
        answer = json.load(process.stdout)
        return answer, os.wait4(process.pid, 0)[2].ru_maxrss / 1024


def main() -> int:
    print("| Ruleset | Pits, seeds | Published | Found | Positions | Peak MB |")
    print("|---|---|---|---|---|---|")
    missed = False
    with VALUES.open() as table:
        for row in csv.DictReader(table, delimiter="\t"):
            answer, megabytes = solve(row)
            cells = [f"`{row['ruleset']}`", f"{row['pits']}, {row['seeds']}", row["lead"]]
            cells += [str(answer["value"]), f"{answer['positions']:,}", f"{megabytes:.0f}"]
            print(f"| {' | '.join(cells)} |", flush=True)
            too_costly = answer["positions"] >= MOST_POSITIONS or megabytes >= MOST_MEGABYTES
            missed |= too_costly or answer["value"] != int(row["lead"])
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
